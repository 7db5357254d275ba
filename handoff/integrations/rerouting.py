"""Puts the engine under an SDK client that a framework owns."""

import json
import threading
from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import dataclass, replace
from typing import Any
from weakref import WeakKeyDictionary

import httpx2

from handoff.callers import sdk_client
from handoff.callers.conversation import ClientConversation
from handoff.callers.frames import body_of, library_of
from handoff.callers.identity import scope_of
from handoff.callers.service import check_no_tools_needed
from handoff.callers.wrap import Sender
from handoff.context import Context
from handoff.dialects import dialect_of
from handoff.dialects.parts import Json, Usage
from handoff.errors import InputError
from handoff.integrations import gateway
from handoff.integrations.upstream import Http, waiting_for
from handoff.integrations.usage import frame_with_usage_added, with_usage_added
from handoff.providers.bridge import Waiting, drive
from handoff.session.entries import Side

MOST_MODELS = 32
MOST_SESSIONS = 1_000  # with side requests that no reply has counted yet

# The SDK client that each of our HTTP clients was made for, so that a model is never rerouted twice over.
_ORIGINALS: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()


@dataclass
class ModelCall:
    """One call of a model by a framework. Without `count`, side requests are added to the usage in the reply."""

    thread: str = ""  # the framework's id for the conversation
    count: Callable[[Usage], None] | None = None
    answered: bool = False  # by a request that came through us


class Rerouter:
    """What the three adapters share. `call_of` tells which of the framework's calls a request belongs to.

    It is given the request's body and headers, and takes out of them what the adapter put there to tell that.
    `before_step` is awaited with each conversation, before its request is measured.
    """

    def __init__(
        self,
        context: Context | None,
        call_of: Callable[[Json, MutableMapping[str, str]], ModelCall],
        before_step: Callable[[ClientConversation], Awaitable[None]] | None = None,
    ) -> None:
        self.context = context or Context()
        self.call_of = call_of
        check_no_tools_needed(self.context.engine())
        self.description = self.context.engine().options.prompts.say("tools", "recall")
        self.answers = 0
        self._before_step = before_step
        self._models: dict[int, tuple[Any, Any]] = {}
        self._uncounted: dict[str, list[Usage]] = {}
        self._lock = threading.Lock()

    def recall(self, call_id: str, query: str, entry: int, page: int) -> str:
        return self.context.callers.recall_for_call(self.context.engine(), call_id, query, entry, page)

    def model(self, original: Any, copy: Callable[[Any], Any]) -> Any:
        """A copy of a framework's model that goes through the engine. The original is left as it is."""
        if not (found := self._models.get(id(original))):
            if len(self._models) >= MOST_MODELS:
                self._models.clear()
            found = self._models[id(original)] = original, copy(original)
        return found[1]

    def client(self, sdk: Any, owner: object) -> Any:
        """A copy of the SDK's client. Where it can, the engine sits in the transport, which sees the keys in use."""
        if not sdk_client.is_client(sdk):
            raise InputError(
                f"handoff can't go under {type(owner).__name__}. Use a model on the anthropic or openai SDK."
            )
        sdk_client.check_not_intercepted(sdk)
        if type(sdk).__name__.removeprefix("Async") not in ("Anthropic", "OpenAI", "AzureOpenAI"):
            return self._above_signing(sdk)
        sdk = _ORIGINALS.get(_http_of(sdk), sdk)
        library = library_of(_http_of(sdk))
        kind = library.AsyncClient if isinstance(_http_of(sdk), library.AsyncClient) else library.Client
        http = kind(transport=_Transport(self, sdk), trust_env=False)
        _ORIGINALS[http] = sdk
        return sdk.with_options(http_client=http)

    async def warn_of_bypass(self, waiting: Waiting, advice: str) -> None:
        report = replace(self.context.engine().report, waiting=waiting)
        await report.warn(f"A model was called without handoff, so its history isn't kept within the budget. {advice}")

    async def begin(self, conversation: ClientConversation, call: ModelCall) -> None:
        def on_side(entry: Side) -> None:
            if entry.usage and call.count:
                call.count(entry.usage)
            elif entry.usage:
                with self._lock:
                    self._uncounted.setdefault(conversation.log.id, []).append(entry.usage)
                    if len(self._uncounted) > MOST_SESSIONS:
                        del self._uncounted[next(iter(self._uncounted))]

        conversation.on_side = on_side
        if self._before_step:
            await self._before_step(conversation)

    def answered(self, call: ModelCall, session: str | None = None) -> list[Usage]:
        """Take note of a reply. It gives the side requests that this reply is to count."""
        call.answered = True
        with self._lock:
            self.answers += 1
            return self._uncounted.pop(session or "", [])

    def _above_signing(self, sdk: Any) -> Any:
        """A cloud's client rewrites and signs each request, so its transport is too late to change one."""
        sender = Sender(self.context.engine, self.context.callers, None)

        async def serve(route: sdk_client.Route, given: Json) -> Any:
            headers = given["extra_headers"] = dict(given.get("extra_headers") or {})
            call = self.call_of(given, headers)
            account = [getattr(route.sdk, name, None) for name in ("aws_profile", "project_id")]
            scope = scope_of([str(route.sdk.base_url), account, sdk_client.keys_of(route.sdk)])
            received = await sender.receive(None, route, given, call.thread, scope)
            if received.conversation is not None:
                await self.begin(received.conversation, call)
            response = await sender.respond(route, received)
            self.answered(call)
            return response

        return sdk_client.intercepted(sdk, serve)


def _http_of(sdk: Any) -> Http:
    http: Http = getattr(sdk, "_client")  # noqa: B009  # the SDKs give no public way to it
    return http


class _Transport(httpx2.BaseTransport, httpx2.AsyncBaseTransport):
    def __init__(self, rerouter: Rerouter, sdk: Any) -> None:
        self._rerouter = rerouter
        self._sdk = sdk  # and not its HTTP client, which Pydantic AI replaces for each event loop
        self._library = library_of(_http_of(sdk))
        self._waiting = waiting_for(_http_of(sdk))

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        return drive(self.handle_async_request(request))

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        rerouter, http = self._rerouter, _http_of(self._sdk)
        dialect = dialect_of(request.method, request.url.path)
        body = json.loads(request.content) if dialect else {}
        fields = len(body)  # `call_of` may take some out
        call = rerouter.call_of(body, request.headers)
        conversation = None
        if dialect:
            conversation = await gateway.admit(
                rerouter.context, dialect, body, http, request.url, request.headers, call.thread
            )
        if not (dialect and conversation):
            if len(body) < fields:
                del request.headers["content-length"]
                request = self._library.Request(
                    "POST", request.url, headers=request.headers, json=body, extensions=request.extensions
                )
            response: httpx2.Response = await self._waiting.result(http.send(request, stream=True))
            if response.is_success:
                rerouter.answered(call)
            return response
        await rerouter.begin(conversation, call)
        session = conversation.log.id
        answer = await gateway.answer(conversation)
        spent = rerouter.answered(call, session) if answer.status < 300 else []
        kind: type[httpx2.Response] = self._library.Response
        if not answer.stream:
            content = with_usage_added(dialect.name, answer.body, spent) if spent else answer.body
            return kind(answer.status, headers=answer.headers, content=content)

        async def read() -> bytes | None:
            frame = await answer.next()
            return frame_with_usage_added(dialect.name, frame, spent) if frame and spent else frame

        return kind(answer.status, headers=answer.headers, stream=body_of(self._library, answer.stream, read))
