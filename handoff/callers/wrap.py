"""An SDK's client, or one `create` of it, with the engine inside."""

import functools
import inspect
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import replace
from typing import Any, Protocol, TypeVar

from handoff.callers import sdk_client
from handoff.callers.conversation import ClientConversation
from handoff.callers.identity import SESSION_HEADER, identify
from handoff.callers.recalling import Call
from handoff.callers.sdk_client import Route, as_given, readable
from handoff.callers.service import Callers, exchange, passing_through
from handoff.dialects import DIALECTS
from handoff.dialects.parts import Json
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

_MODULES = {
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
    sender = Sender(engine, callers, session)
    return sdk_client.intercepted(client, sender.serve)


def wrap(
    engine: Callable[[], Engine], callers: Callers, create: Callable[..., Any], session: str | None, dialect: str | None
) -> Any:
    sender, (route, bound, resource) = Sender(engine, callers, session), _route_of(create, dialect)

    def public(work: Callable[..., Coroutine[Any, Any, Any]]) -> Any:
        async def run(call: Call, /, **request: Any) -> Any:
            try:
                return await work(call, route, bound | request)
            finally:
                call.done = True

        def blocking(**request: Any) -> Any:
            return drive(run(callers.begin(), **request))

        return _Async(run, callers) if route.waiting is AWAITING else blocking

    call = public(sender.send)
    call.__name__, call.__doc__ = "create", create.__doc__
    call.handoff = public(sender.hand_off)
    if route.sdk and route.dialect:
        sdk_client.cover_if_patched(route.sdk, resource, route.dialect, call, sender.serve)
    return call


class _Async(functools.partial[Any]):
    """An async function to `inspect`, which knows its caller even if `wait_for` or `gather` runs it as another task."""

    def __call__(self, /, **request: Any) -> Any:
        return self.func(self.args[0].begin(), **request)


def _route_of(create: Callable[..., Any], dialect: str | None) -> tuple[Route, Json, Any]:
    """With the arguments that a `partial` has bound, and the SDK's resource that `create` is a method of."""
    if dialect is not None and dialect not in DIALECTS:
        raise InputError(f"There is no dialect {dialect!r}. Use one of: {', '.join(DIALECTS)}.")
    bound: Json = {}
    while isinstance(create, functools.partial) and not create.args:
        bound, create = {**create.keywords, **bound}, create.func
    # The SDKs make `with_raw_response.create` and `with_streaming_response.create` in functions of these names.
    maker = getattr(getattr(create, "__code__", None), "co_qualname", "")
    helper = getattr(create, "__name__", "") in ("stream", "tool_runner") or "streamed_response_wrapper" in maker
    if helper or not callable(create):
        raise InputError(
            "`wrap` takes an anthropic or openai client, or a `create` method. "
            "For `stream`, `with_streaming_response` or the tool runner, wrap the whole client."
        )
    method = inspect.unwrap(create, stop=inspect.ismethod) if "raw_response_wrapper" in maker else create
    resource = getattr(method, "__self__", None)
    module, sdk = type(resource).__module__, getattr(resource, "_client", None)
    sdk_client.check_not_intercepted(sdk)
    # A function of the caller's own may use something that belongs to its thread, such as a SQLite connection.
    waiting = BLOCKING if module.startswith(("anthropic.", "openai.")) else ON_THIS_THREAD
    if any(map(inspect.iscoroutinefunction, (create, inspect.unwrap(create), type(create).__call__))):
        waiting = AWAITING
    dialect = dialect or next((name for part, name in _MODULES.items() if part in module), None)
    return Route(sdk_client.not_intercepted(create, waiting), waiting, dialect, sdk), bound, resource


class Sender:
    """Sends the requests of one wrapped client or `create` through the engine."""

    def __init__(self, engine: Callable[[], Engine], callers: Callers, session: str | None) -> None:
        self._engine, self._callers, self._session = engine, callers, session
        self._secrets = Secrets(environment=False)  # the SDK client's keys, and those that it had before
        self._refused: set[str] = set()

    async def serve(self, route: Route, given: Json) -> Any:
        """For a request that was intercepted inside a client."""
        call = self._callers.begin()
        try:
            return await self.send(call, route, given)
        finally:
            call.done = True

    async def send(self, call: Call, route: Route, given: Json) -> Any:
        return await self.finish(route, *await self.receive(call, route, given))

    async def finish(self, route: Route, request: Json, conversation: ClientConversation | str) -> Any:
        """Send what `receive` gave."""
        if isinstance(conversation, str):
            await replace(self._engine().report, waiting=route.waiting).warn(passing_through(conversation))
            return await route.waiting.result(route.create(**request))
        return as_given(await exchange(conversation), route.waiting)

    async def hand_off(self, call: Call, route: Route, given: Json) -> HandoffEvent:
        focus, child = given.pop("focus", None), given.pop("child", None)
        if child is not None and not isinstance(child, Mapping):
            raise InputError("`child` holds the fields of the request that differ for the next agent. Give a dict.")
        request, conversation = await self.receive(call, route, given)
        if isinstance(conversation, str):
            raise InputError(
                f"With `{conversation}` the server keeps the history, so it can't be handed off. Send all of it."
            )
        if open_calls(conversation.state.messages) or hosted_tool_open(conversation.state):
            raise InputError("The history ends in a tool call that has no result. Add the result, then hand off.")
        if child is None:
            return await hand_off(conversation, Trigger("requested", focus))
        differing = {key: value for key, value in child.items() if key != "session"}
        other = conversation.under({key: value for key, value in (request | differing).items() if value is not None})
        successor = Successor(other.state.model, other.state)
        return await hand_off_to(conversation, other, Trigger("requested", focus, successor=successor))

    async def receive(
        self, call: Call | None, route: Route, given: Json, thread: str = "", scope: str = ""
    ) -> tuple[Json, ClientConversation | str]:
        """The request, and its conversation or else the argument with which the server keeps the history.

        `thread` is a framework's own id for the conversation. Requests in different scopes never share a session.
        """
        request = {k: v for k, v in given.items() if type(v).__name__ not in ("Omit", "NotGiven")}
        name, headers = request.pop("session", None), dict(request.get("extra_headers") or {})
        for header in [each for each in headers if each.lower() == SESSION_HEADER]:
            value = headers.pop(header)
            name, request["extra_headers"] = name or value, headers
        for key in ("system", "tools"):
            if key in request and not isinstance(request[key], str | list):
                request[key] = plain(request[key])  # a generator can be read only once
        dialect = DIALECTS[route.dialect or _guess(request)]
        if held := dialect.held_by_server(request | dict(request.get("extra_body") or {})):
            return request, held
        if dialect.history_key not in request:
            raise InputError(f"The request has no `{dialect.history_key}`. Pass the whole history, by keyword.")

        engine = self._engine()
        self._secrets.learn(*sdk_client.keys_of(route.sdk))
        secrets = Secrets(*self._secrets.keys, *credentials_in(headers), within=engine.store.secrets)

        async def on_retry(message: str, seconds: float) -> None:
            await report.emit(RetryEvent(message=message, seconds=seconds))

        create = readable(route.create, route.waiting)
        client = ModelClient(
            create, dialect, route.waiting, secrets, engine.recorder, refused=self._refused, on_retry=on_retry
        )
        who = identify(secrets, scope, name=name or self._session, thread=thread)
        conversation = await self._callers.receive(engine, client, request, who, call)
        report = conversation.report  # a session keeps its last client, which must not keep the conversation too
        return request, conversation


def _guess(request: Json) -> str:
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
