"""Puts the engine inside an SDK's client, or one `create` of it.

A call goes to `Sender.send`. That has `service.py` find its conversation, and then takes one step of the engine.
"""

import functools
import inspect
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, Protocol, TypeVar

from handoff.callers import sdk_client
from handoff.callers.conversation import ClientConversation
from handoff.callers.identity import SESSION_HEADER, identify
from handoff.callers.recalling import Call
from handoff.callers.sdk_client import Route
from handoff.callers.service import Callers, exchange, passing_through
from handoff.dialects import DIALECTS
from handoff.dialects.parts import Json
from handoff.dialects.prose import as_sent
from handoff.engine.conversation import Engine
from handoff.engine.policy import hosted_tool_open
from handoff.engine.step import hand_off, hand_off_to
from handoff.errors import InputError
from handoff.events import HandoffEvent, RetryEvent
from handoff.providers.bridge import AWAITING, BLOCKING, ON_THIS_THREAD, drive
from handoff.providers.client import ModelClient
from handoff.session.plain import plain
from handoff.session.secrets import Secrets, credentials_in
from handoff.session.view import open_calls
from handoff.snapshot import Successor, Trigger

# By a part of the name of the SDK's module that a `create` is in.
_DIALECT_BY_MODULE = {
    ".resources.messages": "anthropic",
    ".beta.messages": "anthropic",
    ".chat.": "chat",
    ".responses": "responses",
}
F_co = TypeVar("F_co", bound=Callable[..., Any], covariant=True)


class Wrapped(Protocol[F_co]):
    """What `wrap` returns, to a type checker: the function that it was given, overloads and all, with `handoff`."""

    @property
    def __call__(self) -> F_co: ...

    def handoff(self, *, focus: str | None = None, child: Mapping[str, Any] | None = None, **request: Any) -> Any: ...


def wrap_client(engine: Callable[[], Engine], callers: Callers, client: Any, session: str | None) -> Any:
    """Make a copy of the client whose requests for a model go through the engine."""
    sender = Sender(engine, callers, session)
    return sdk_client.intercepted(client, sender.serve)


def wrap(
    engine: Callable[[], Engine], callers: Callers, create: Callable[..., Any], session: str | None, dialect: str | None
) -> Any:
    """Make a function that is called as `create` is, and goes through the engine."""
    if dialect is not None and dialect not in DIALECTS:
        raise InputError(f"There is no dialect {dialect!r}. Use one of: {', '.join(DIALECTS)}.")
    inner, bound_arguments = _without_partials(create)
    resource = _resource_of(inner)
    route = _route_of(inner, resource, dialect)
    sender = Sender(engine, callers, session)

    def like_create(work: Callable[[Call, Route, Json], Coroutine[Any, Any, Any]]) -> Any:
        """`work` as a function that takes a request by keyword, and is async only if `create` is."""

        async def run(call: Call, /, **request: Any) -> Any:
            try:
                return await work(call, route, bound_arguments | request)
            finally:
                call.done = True

        def blocking(**request: Any) -> Any:
            return drive(run(callers.begin(), **request))

        if route.waiting is AWAITING:
            return _Async(run, callers)
        return blocking

    wrapped = like_create(sender.send)
    wrapped.__name__ = "create"
    wrapped.__doc__ = create.__doc__
    wrapped.handoff = like_create(sender.hand_off)
    if route.sdk and route.dialect:
        sdk_client.cover_if_patched(route.sdk, resource, route.dialect, wrapped, sender.serve)
    return wrapped


class Received(NamedTuple):
    """A caller's request, and the conversation that it goes on with."""

    request: Json  # without the arguments that are meant for us
    conversation: ClientConversation | None  # None if the server keeps the history
    held_by: str = ""  # the argument that makes it do so


class Sender:
    """Sends the requests of one wrapped client or `create` through the engine."""

    def __init__(self, engine: Callable[[], Engine], callers: Callers, session: str | None) -> None:
        self._engine = engine
        self._callers = callers
        self._session = session
        self._secrets = Secrets(environment=False)  # the SDK client's keys, and those that it had before
        self._refused: set[str] = set()  # arguments of ours that the caller's function doesn't take

    async def serve(self, route: Route, given: Json) -> Any:
        """Send a request that was intercepted inside a client."""
        call = self._callers.begin()
        try:
            return await self.send(call, route, given)
        finally:
            call.done = True

    async def send(self, call: Call, route: Route, given: Json) -> Any:
        """Take one step, and return what the SDK would have."""
        received = await self.receive(call, route, given)
        return await self.respond(route, received)

    async def receive(
        self, call: Call | None, route: Route, given: Json, thread: str = "", scope: str = ""
    ) -> Received:
        """Find the request's conversation, and log what is new in its history.

        `thread` is a framework's own id for the conversation. Requests in different scopes never share a session.
        """
        request, session_name = _split_request(given)
        dialect = DIALECTS[route.dialect or _guess_dialect(request)]
        if held_by := dialect.held_by_server(as_sent(request)):
            return Received(request, None, held_by)
        if dialect.history_key not in request:
            raise InputError(f"The request has no `{dialect.history_key}`. Pass the whole history, by keyword.")

        engine = self._engine()
        self._secrets.learn(*sdk_client.keys_of(route.sdk))
        header_keys = credentials_in(dict(request.get("extra_headers") or {}))
        secrets = Secrets(*self._secrets.keys, *header_keys, within=engine.store.secrets)
        who = identify(secrets, scope, name=session_name or self._session, thread=thread)

        async def on_retry(message: str, seconds: float) -> None:
            await report.emit(RetryEvent(message=message, seconds=seconds))

        create = sdk_client.readable(route.create, route.waiting)
        client = ModelClient(
            create, dialect, route.waiting, secrets, engine.recorder, refused=self._refused, on_retry=on_retry
        )
        conversation = await self._callers.receive(engine, client, request, who, call)
        report = conversation.report  # a session keeps its last client, which must not keep the conversation too
        return Received(request, conversation)

    async def respond(self, route: Route, received: Received) -> Any:
        """Send what `receive` gave, and return the response as the SDK gives it."""
        if received.conversation is None:
            report = replace(self._engine().report, waiting=route.waiting)
            await report.warn(passing_through(received.held_by))
            return await route.waiting.result(route.create(**received.request))
        response = await exchange(received.conversation)
        return sdk_client.as_given(response, route.waiting)

    async def hand_off(self, call: Call, route: Route, given: Json) -> HandoffEvent:
        """Hand the request's history off now, without sending the request."""
        focus = given.pop("focus", None)
        child_fields = given.pop("child", None)
        if child_fields is not None and not isinstance(child_fields, Mapping):
            raise InputError("`child` holds the fields of the request that differ for the next agent. Give a dict.")
        request, conversation, held_by = await self.receive(call, route, given)
        if conversation is None:
            raise InputError(
                f"With `{held_by}` the server keeps the history, so it can't be handed off. Send all of it."
            )
        if open_calls(conversation.state.messages) or hosted_tool_open(conversation.state):
            raise InputError("The history ends in a tool call that has no result. Add the result, then hand off.")
        if child_fields is None:
            return await hand_off(conversation, Trigger("requested", focus))
        differing = {key: value for key, value in child_fields.items() if key != "session"}
        child_request = {key: value for key, value in (request | differing).items() if value is not None}
        other = conversation.under(child_request)
        successor = Successor(other.state.model, other.state)
        return await hand_off_to(conversation, other, Trigger("requested", focus, successor=successor))


class _Async(functools.partial[Any]):
    """An async function to `inspect`, which knows its caller even if `wait_for` or `gather` runs it as another task."""

    def __call__(self, /, **request: Any) -> Any:
        (callers,) = self.args
        return self.func(callers.begin(), **request)


def _without_partials(create: Callable[..., Any]) -> tuple[Callable[..., Any], Json]:
    """The function inside any `functools.partial`, and the keyword arguments that were bound to it."""
    bound: Json = {}
    while isinstance(create, functools.partial) and not create.args:
        bound = {**create.keywords, **bound}
        create = create.func
    return create, bound


def _resource_of(create: Callable[..., Any]) -> Any:
    """What `create` is a method of, such as `client.messages`, or None. Refuses what can't be wrapped."""
    # The SDKs make `with_raw_response.create` and `with_streaming_response.create` in functions of these names.
    maker = getattr(getattr(create, "__code__", None), "co_qualname", "")
    is_helper = getattr(create, "__name__", "") in ("stream", "tool_runner") or "streamed_response_wrapper" in maker
    if is_helper or not callable(create):
        raise InputError(
            "`wrap` takes an anthropic or openai client, or a `create` method. "
            "For `stream`, `with_streaming_response` or the tool runner, wrap the whole client."
        )
    if "raw_response_wrapper" in maker:
        create = inspect.unwrap(create, stop=inspect.ismethod)
    return getattr(create, "__self__", None)


def _route_of(create: Callable[..., Any], resource: Any, dialect: str | None) -> Route:
    module = type(resource).__module__
    sdk = getattr(resource, "_client", None)
    sdk_client.check_not_intercepted(sdk)
    if any(map(inspect.iscoroutinefunction, (create, inspect.unwrap(create), type(create).__call__))):
        waiting = AWAITING
    elif module.startswith(("anthropic.", "openai.")):
        waiting = BLOCKING
    else:
        # A function of the caller's own may use something that belongs to its thread, such as a SQLite connection.
        waiting = ON_THIS_THREAD
    if dialect is None:
        dialect = next((name for part, name in _DIALECT_BY_MODULE.items() if part in module), None)
    return Route(sdk_client.not_intercepted(create, waiting), waiting, dialect, sdk)


def _split_request(given: Json) -> tuple[Json, object]:
    """The request that is meant for the provider, and the name that it gives its session, if any."""
    request = {key: value for key, value in given.items() if type(value).__name__ not in ("Omit", "NotGiven")}
    session_name = request.pop("session", None)
    headers = dict(request.get("extra_headers") or {})
    for header in list(headers):
        if header.lower() == SESSION_HEADER:
            name_in_header = headers.pop(header)
            session_name = session_name or name_in_header
            request["extra_headers"] = headers
    for key in ("system", "tools"):
        if key in request and not isinstance(request[key], str | list):
            request[key] = plain(request[key])  # a generator can be read only once
    return request, session_name


def _guess_dialect(request: Json) -> str:
    """The dialect of a request that goes through a caller's own function."""
    if "input" in request or "previous_response_id" in request:
        return "responses"
    tools = [tool for tool in request.get("tools") or [] if isinstance(tool, dict)]
    if "system" in request or any("input_schema" in tool for tool in tools):
        return "anthropic"
    if "max_tokens" not in request or any("function" in tool for tool in tools):
        return "chat"
    if str(request.get("model")).startswith("claude"):
        return "anthropic"
    raise InputError("The request could be in more than one dialect. Pass dialect='anthropic' or 'chat' to `wrap`.")
