"""An SDK's `create` with the engine inside it."""

import functools
import inspect
from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import Any, Protocol, TypeVar

from handoff.callers.conversation import ClientConversation
from handoff.callers.finder import Identity
from handoff.callers.recalling import Call
from handoff.callers.relay import relayed
from handoff.callers.service import SESSION_HEADER, Callers, exchange, passing_through
from handoff.dialects import DIALECTS
from handoff.dialects.parts import Json
from handoff.engine.conversation import Engine
from handoff.engine.step import hand_off
from handoff.errors import InputError
from handoff.events import HandoffEvent, RetryEvent
from handoff.providers.bridge import AWAITING, BLOCKING, ON_THIS_THREAD, drive
from handoff.providers.client import ModelClient
from handoff.providers.stream import ResponseStream
from handoff.session.plain import plain
from handoff.session.secrets import Secrets, credentials_in
from handoff.session.store import id_for
from handoff.session.view import open_calls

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

    def handoff(self, *, focus: str | None = None, **request: Any) -> Any: ...


def wrap(
    engine: Callable[[], Engine], callers: Callers, create: Callable[..., Any], session: str | None, dialect: str | None
) -> Any:
    wrapper = _Wrapper(engine, callers, create, session, dialect)

    def public(work: Callable[..., Coroutine[Any, Any, Any]]) -> Any:
        async def run(call: Call, /, **request: Any) -> Any:
            try:
                return await work(call, **request)
            finally:
                call.done = True

        def blocking(**request: Any) -> Any:
            return drive(run(callers.begin(), **request))

        return _Async(run, callers) if wrapper.waiting is AWAITING else blocking

    call = public(wrapper.call)
    call.__name__, call.__doc__ = "create", create.__doc__
    call.handoff = public(wrapper.hand_off)
    return call


class _Async(functools.partial[Any]):
    """An async function to `inspect`, which knows its caller even if `wait_for` or `gather` runs it as another task."""

    def __call__(self, /, **request: Any) -> Any:
        return self.func(self.args[0].begin(), **request)


class _Wrapper:
    def __init__(
        self,
        engine: Callable[[], Engine],
        callers: Callers,
        create: Callable[..., Any],
        session: str | None,
        dialect: str | None,
    ) -> None:
        if not callable(create) or getattr(create, "__name__", "") == "stream":
            raise InputError("`wrap` takes an SDK's `create` method. For a stream, call the result with stream=True.")
        if dialect is not None and dialect not in DIALECTS:
            raise InputError(f"There is no dialect {dialect!r}. Use one of: {', '.join(DIALECTS)}.")
        self._bound: Json = {}
        while isinstance(create, functools.partial) and not create.args:
            self._bound, create = {**create.keywords, **self._bound}, create.func
        self._engine, self._callers, self._create, self._session = engine, callers, create, session
        self._owner = getattr(create, "__self__", None)
        module = type(self._owner).__module__
        self._dialect = dialect or next((name for part, name in _MODULES.items() if part in module), None)
        self._secrets = Secrets(environment=False)  # the SDK client's keys, and those that it had before
        self._refused: set[str] = set()
        # A function of the caller's own may use something that belongs to its thread, such as a SQLite connection.
        self.waiting = BLOCKING if module.startswith(("anthropic.", "openai.")) else ON_THIS_THREAD
        if any(map(inspect.iscoroutinefunction, (create, inspect.unwrap(create), type(create).__call__))):
            self.waiting = AWAITING

    async def call(self, call: Call, /, **given: Any) -> Any:
        request, conversation = await self._receive(call, given)
        if isinstance(conversation, str):
            await replace(self._engine().report, waiting=self.waiting).warn(passing_through(conversation))
            return await self.waiting.result(self._create(**request))
        response = await exchange(conversation)
        return relayed(response, self.waiting is AWAITING) if isinstance(response, ResponseStream) else response

    async def hand_off(self, call: Call, /, *, focus: str | None = None, **given: Any) -> HandoffEvent:
        conversation = (await self._receive(call, given))[1]
        if isinstance(conversation, str):
            raise InputError(
                f"With `{conversation}` the server keeps the history, so it can't be handed off. Send all of it."
            )
        if open_calls(conversation.state.messages) or conversation.state.hosted_tool_open:
            raise InputError("The history ends in a tool call that has no result. Add the result, then hand off.")
        return await hand_off(conversation, "requested", focus)

    async def _receive(self, call: Call, given: Json) -> tuple[Json, ClientConversation | str]:
        """The request, and its conversation or else the argument with which the server keeps the history."""
        request = {k: v for k, v in (self._bound | given).items() if type(v).__name__ not in ("Omit", "NotGiven")}
        name, headers = request.pop("session", None), dict(request.get("extra_headers") or {})
        for header in [each for each in headers if each.lower() == SESSION_HEADER]:
            value = headers.pop(header)
            name, request["extra_headers"] = name or value, headers
        for key in ("system", "tools"):
            if key in request and not isinstance(request[key], str | list):
                request[key] = plain(request[key])  # a generator can be read only once
        dialect = DIALECTS[self._dialect or _guess(request)]
        if held := dialect.held_by_server(request | dict(request.get("extra_body") or {})):
            return request, held
        if dialect.history_key not in request:
            raise InputError(f"The request has no `{dialect.history_key}`. Pass the whole history, by keyword.")

        engine, sdk = self._engine(), getattr(self._owner, "_client", None)
        self._secrets.learn(getattr(sdk, "api_key", None), getattr(sdk, "auth_token", None))
        secrets = Secrets(*self._secrets.keys, *credentials_in(headers), within=engine.store.secrets)

        async def on_retry(message: str, seconds: float) -> None:
            await conversation.report.emit(RetryEvent(message=message, seconds=seconds))

        client = ModelClient(
            self._create, dialect, self.waiting, secrets, engine.recorder, refused=self._refused, on_retry=on_retry
        )
        session = id_for(str(name or self._session), secrets) if name or self._session else None
        conversation = await self._callers.receive(engine, client, request, Identity(session, "", secrets.keys), call)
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
