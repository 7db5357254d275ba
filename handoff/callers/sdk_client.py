"""Stands between an SDK's client and the engine: takes a model's requests out of it, and gives its responses back.

Every method of both SDKs ends in the client's `request`. That is above the retries, and above the signing and the
rewriting that the Bedrock, Vertex and Azure clients do, so side requests get all of those too.
"""

import copy
import inspect
from collections.abc import Callable, Coroutine
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from handoff.callers.frames import Frames, Parsed, body_of, library_of, next_frame, parsed
from handoff.callers.relay import relayed
from handoff.dialects import dialect_of
from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.providers.bridge import AWAITING, BLOCKING, Waiting, drive
from handoff.providers.client import PHASE_HEADER
from handoff.providers.stream import ResponseStream

_KEYS = ("api_key", "auth_token", "aws_secret_key", "aws_session_token", "access_token")
_from_engine = ContextVar("handoff is sending", default=False)


@dataclass(frozen=True, slots=True)
class Route:
    """How a request is sent. `sdk` is the client, if it is known."""

    create: Callable[..., Any]
    waiting: Waiting
    dialect: str | None
    sdk: Any


Serve = Callable[[Route, Json], Coroutine[Any, Any, Any]]


def is_client(value: object) -> bool:
    bases = ("anthropic._base_client", "openai._base_client")
    return any(kind.__name__ == "BaseClient" and kind.__module__ in bases for kind in type(value).__mro__)


def keys_of(sdk: object) -> list[str]:
    return [key for name in _KEYS if isinstance(key := getattr(sdk, name, None), str) and key]


def intercepted(sdk: Any, serve: Serve) -> Any:
    """A copy of the client that gives each request for a model to `serve`, as its own copies do."""
    check_not_intercepted(sdk)
    # Not the SDK's own `copy`: that of some cloud clients forgets the HTTP client and the AWS profile.
    made = copy.copy(sdk)
    for name, value in list(vars(made).items()):
        ours = isinstance(getattr(value, "__self__", None), _Interceptor)
        if ours or isinstance(getattr(type(sdk), name, None), cached_property):
            delattr(made, name)
        elif any(kind.__name__.endswith("APIResource") for kind in type(value).__mro__):
            setattr(made, name, type(value)(made))
    _Interceptor(made, serve).install()
    return made


def check_not_intercepted(sdk: object) -> None:
    if (found := _interceptor_of(sdk)) and found.serve:
        raise InputError("This client goes through handoff already. Give the one that it was made from.")


def cover_if_patched(sdk: Any, resource: Any, dialect: str, wrapped: Any, serve: Serve) -> None:
    """If a program assigns `wrapped` to `resource.create`, then `stream` and the rest go to `serve` from there on.

    They don't call `create`, and nothing tells us of the assignment, so the client looks for it at each request.
    """
    if is_client(sdk):
        wrapped.handoff_serve = serve
        found = _interceptor_of(sdk) or _Interceptor(sdk, None).install()
        found.resources[id(resource)] = dialect, resource


def not_intercepted(create: Callable[..., Any], waiting: Waiting) -> Callable[..., Any]:
    """`create` for the engine to call: its request has been through the engine once."""

    async def send(request: Json) -> Any:
        before = _from_engine.set(True)
        try:
            return await waiting.result(create(**request))
        finally:
            _from_engine.reset(before)

    return as_create(send, waiting)


def as_create(send: Callable[[Json], Coroutine[Any, Any, Any]], waiting: Waiting) -> Callable[..., Any]:
    """A function that takes a request by keyword, and is to be awaited only if the caller is async."""
    if waiting is AWAITING:
        return lambda **request: send(request)
    return lambda **request: drive(send(request))


def readable(create: Callable[..., Any], waiting: Waiting) -> Callable[..., Any]:
    """Make `create` give JSON or a stream of events in place of an SDK's raw response. `as_given` undoes that."""

    async def send(request: Json) -> Any:
        given = await waiting.result(create(**request))
        http = getattr(given, "http_response", None)
        if http is None or not library_of(http):
            return given
        found: Any
        if not request.get("stream"):
            body = await waiting.result(http.aread() if waiting is AWAITING else http.read())
            found = parsed(body, body)
        elif "amazon.eventstream" in http.headers.get("content-type", ""):
            found = given.parse()
            if inspect.isawaitable(found):
                found = await found
        else:
            found = Frames(http, waiting)
        found.raw_response = given
        return found

    return as_create(send, waiting)


def as_given(response: Any, waiting: Waiting) -> Any:
    """Turn what a step gave into what the caller would have got from the SDK. A raw response is still unread."""
    if isinstance(response, Parsed):
        return getattr(response, "raw_response", response)
    if not isinstance(response, ResponseStream):
        return response
    events = relayed(response, waiting is AWAITING)
    raw = getattr(response.stream, "raw_response", None)
    if raw is None:
        return events
    if isinstance(response.stream, Frames):
        http, library = raw.http_response, library_of(raw.http_response)
        of_old_body = ("content-encoding", "content-length")
        headers = [(name, value) for name, value in http.headers.multi_items() if name not in of_old_body]
        body = body_of(library, response, partial(next_frame, response))
        raw.http_response = library.Response(
            http.status_code, headers=headers, stream=body, request=http.request, extensions=http.extensions
        )
        return raw

    # Only the SDK can decode Bedrock's frames, so they are there as events, and their bytes are spent.
    async def parse() -> Any:
        return events

    raw.parse = parse if inspect.iscoroutinefunction(raw.parse) else lambda: events
    return raw


def _send_whole_histories(messages: Any) -> None:
    """Keep Anthropic's tool runner from leaving its history on the server, where it can't be handed off."""
    if hasattr(messages, "tool_runner") and "thread" in inspect.signature(messages.tool_runner).parameters:
        messages.tool_runner = partial(messages.tool_runner, thread=False)


def _interceptor_of(sdk: object) -> "_Interceptor | None":
    found = getattr(getattr(sdk, "request", None), "__self__", None)
    return found if isinstance(found, _Interceptor) else None


@dataclass(eq=False)
class _Interceptor:
    """Takes the place of a client's `request`, and gives each request for a model to `serve`.

    Without `serve`, it acts only in the dialect of one of `resources` whose `create` has been patched.
    """

    sdk: Any
    serve: Serve | None
    resources: dict[int, tuple[str, Any]] = field(default_factory=dict)

    def install(self) -> "_Interceptor":
        self._send, self._copy = self.sdk.request, self.sdk.copy
        self._waiting = AWAITING if inspect.iscoroutinefunction(self.sdk.post) else BLOCKING
        self.sdk.request = self.request
        self.sdk.copy = self.sdk.with_options = self.copy
        if self.serve and hasattr(self.sdk, "messages"):
            _send_whole_histories(self.sdk.beta.messages)
        return self

    def copy(self, *args: Any, **options: Any) -> Any:
        made = self._copy(*args, **options)
        _Interceptor(made, self.serve, dict(self.resources)).install()
        return made

    def request(self, cast_to: Any, options: Any, *args: Any, **more: Any) -> Any:
        if self.serve is None and _from_engine.get():  # it has come through a wrapped `create` already
            return self._send(cast_to, options, *args, **more)
        dialect = dialect_of(options.method.upper(), options.url.partition("?")[0])
        serve = None
        if dialect and isinstance(options.json_data, dict):
            serve = self.serve or self._patched(dialect.name)
        if not (dialect and serve):
            return self._send(cast_to, options, *args, **more)

        def create(**request: Any) -> Any:
            headers = dict(request.pop("extra_headers", None) or {})
            update: Json = {"headers": headers, "extra_json": request.pop("extra_body", None)}
            if PHASE_HEADER in headers:
                update["post_parser"] = lambda reply: reply  # a note isn't what `parse` expects
                update["timeout"] = request.pop("timeout", options.timeout)
            sent = options.model_copy(update={**update, "json_data": request})
            return self._send(cast_to, sent, *args, **{**more, "stream": bool(request.get("stream"))})

        outside = {"extra_headers": options.headers, "extra_body": options.extra_json}
        given = options.json_data | {name: value for name, value in outside.items() if value}
        work = serve(Route(create, self._waiting, dialect.name, self.sdk), given)
        return work if self._waiting is AWAITING else drive(work)

    def _patched(self, dialect: str) -> Serve | None:
        for resource_dialect, resource in list(self.resources.values()):
            if resource_dialect == dialect:
                serve: Serve | None = getattr(resource.create, "handoff_serve", None)
                if serve:
                    return serve
        return None
