"""An SDK's `create` with the engine inside it."""

import functools
import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from handoff.context.events import HandedOff, Retrying
from handoff.context.guest import Guest
from handoff.context.relay import relayed
from handoff.dialects import DIALECTS
from handoff.dialects.base import Dialect
from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.providers.bridge import AWAITING, BLOCKING, drive
from handoff.providers.failure import ProviderError
from handoff.providers.stream import Reading
from handoff.providers.wire import Whole, Wire
from handoff.session import view
from handoff.session.plain import plain
from handoff.session.secrets import Secrets, credentials_in

if TYPE_CHECKING:
    from handoff.context.engine import Context

SESSION_HEADER = "x-handoff-session"
_MODULES = {
    ".resources.messages": "anthropic",
    ".beta.messages": "anthropic",
    ".chat.": "chat",
    ".responses": "responses",
}


def wrap(context: "Context", create: Callable[..., Any], session: str | None, dialect: str | None) -> Any:
    wrapped = _Wrapped(context, create, session, dialect)

    def public(work: Callable[..., Any]) -> Any:
        async def awaiting(**request: Any) -> Any:
            return await work(**request)

        def blocking(**request: Any) -> Any:
            return drive(work(**request))

        return awaiting if wrapped.is_async else blocking

    call = public(wrapped.call)
    call.__name__, call.__doc__ = "create", create.__doc__
    call.handoff = public(wrapped.hand_off)
    return call


class _Wrapped:
    def __init__(
        self, context: "Context", create: Callable[..., Any], session: str | None, dialect: str | None
    ) -> None:
        if not callable(create) or getattr(create, "__name__", "") == "stream":
            raise InputError("`wrap` takes an SDK's `create` method. For a stream, call the result with stream=True.")
        if dialect is not None and dialect not in DIALECTS:
            raise InputError(f"There is no dialect {dialect!r}. Use one of: {', '.join(DIALECTS)}.")
        self._bound: Json = {}
        while isinstance(create, functools.partial) and not create.args:
            self._bound, create = {**create.keywords, **self._bound}, create.func
        self._context = context
        self._create = create
        self._session = session
        self._owner = getattr(create, "__self__", None)
        module = type(self._owner).__module__
        self._dialect = dialect or next((name for part, name in _MODULES.items() if part in module), None)
        self._secrets = Secrets()  # the client's keys, and those that it had before
        self._wires: dict[str, Wire] = {}
        candidates = (create, inspect.unwrap(create), type(create).__call__)
        self.is_async = any(map(inspect.iscoroutinefunction, candidates))

    async def call(self, **given: Any) -> Any:
        request, name, wire = self._read(given)
        if held := _held_by_server(wire.dialect, request):
            warn_of_passing(self._context, held)
            return await wire.waiting.result(self._create(**request))
        guest = self._guest(request, name, wire)
        try:
            opened = await guest.send(wire.open)
        except ProviderError as failure:
            original = failure.original
            if original is None:
                raise
            if not isinstance(original, BaseException):
                return relayed(original, self.is_async) if isinstance(original, Reading) else original
            raise original from original.__cause__
        if isinstance(opened, Whole):
            guest.record(opened.reply)
            return opened.response
        opened.on_reply = guest.record
        return relayed(opened, self.is_async)

    async def hand_off(self, *, focus: str | None = None, **given: Any) -> HandedOff:
        request, name, wire = self._read(given)
        if held := _held_by_server(wire.dialect, request):
            raise InputError(f"With `{held}` the server keeps the history, so it can't be handed off. Send all of it.")
        guest = self._guest(request, name, wire)
        if view.open_calls(guest.generation.messages) or wire.dialect.hosted_tool_open(guest.view().messages):
            raise InputError("The history ends in a tool call that has no result. Add the result, then hand off.")
        return await guest.hand_off("requested", focus)

    def _read(self, given: Json) -> tuple[Json, str | None, Wire]:
        request = {
            key: value
            for key, value in (self._bound | given).items()
            if type(value).__name__ not in ("Omit", "NotGiven")
        }
        name = request.pop("session", None)
        headers = {}
        for header, value in (request.get("extra_headers") or {}).items():
            if header.lower() == SESSION_HEADER:
                name = name or value
                continue
            headers[header] = value
        if "extra_headers" in request:
            request["extra_headers"] = headers
        client = getattr(self._owner, "_client", None)
        self._secrets.learn(getattr(client, "api_key", None), getattr(client, "auth_token", None))
        for key in ("system", "tools"):
            if key in request and not isinstance(request[key], str | list):
                request[key] = plain(request[key])  # a generator can be read only once
        return request, str(name) if name else self._session, self._wire(self._dialect or _guess(request))

    def _wire(self, dialect: str) -> Wire:
        def on_retry(message: str, seconds: float) -> None:
            self._context._options.emit("", Retrying(message=message, seconds=seconds))

        if dialect not in self._wires:
            waiting = AWAITING if self.is_async else BLOCKING
            self._wires[dialect] = Wire(
                self._create, DIALECTS[dialect], waiting, secrets=self._secrets, on_retry=on_retry
            )
        return self._wires[dialect]

    def _guest(self, request: Json, name: str | None, wire: Wire) -> Guest:
        if wire.dialect.history_key not in request:
            raise InputError(f"The request has no `{wire.dialect.history_key}`. Pass the whole history, by keyword.")
        keys = [*self._secrets.keys, *credentials_in(request.get("extra_headers") or {})]
        return self._context._guest(wire, request, name, keys)


def warn_of_passing(context: "Context", argument: str) -> None:
    context._options.warn(
        "", f"With `{argument}` the server keeps or rewrites the history, so such requests pass through."
    )


def _held_by_server(dialect: Dialect, request: Json) -> str | None:
    return dialect.held_by_server(request | dict(request.get("extra_body") or {}))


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
