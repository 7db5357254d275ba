"""Puts the engine under an SDK client that a framework owns, by way of the client's HTTP transport."""

import json
from collections.abc import AsyncIterator, Callable, Iterator
from functools import cache
from typing import Any

import httpx2

from handoff.callers.service import check_no_tools_needed
from handoff.context import Context
from handoff.dialects import dialect_of
from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.integrations import gateway
from handoff.integrations.gateway import Answer
from handoff.integrations.upstream import Http, library_of, waiting_for
from handoff.providers.bridge import drive

MOST_MODELS = 32


class Rerouter:
    """What the three adapters share. `thread_of` gives the framework's id for a request's conversation, if it has one.

    It is given the request's body and headers, and takes out of them what the adapter put there to carry the id.
    """

    def __init__(self, context: Context | None, thread_of: Callable[[Json, httpx2.Headers], str]) -> None:
        self.context = context or Context()
        self.thread_of = thread_of
        check_no_tools_needed(self.context.engine())
        self.description = self.context.engine().options.prompts.say("tools", "recall")
        self._models: dict[int, tuple[Any, Any]] = {}

    def recall(self, call_id: str, query: str, entry: int, page: int) -> str:
        return self.context.callers.recall_for_call(self.context.engine(), call_id, query, entry, page)

    def model(self, original: Any, copy: Callable[[Any], Any]) -> Any:
        """A copy of a framework's model that goes through the engine. The original is left as it is."""
        if id(original) not in self._models:
            if len(self._models) >= MOST_MODELS:
                self._models.clear()
            self._models[id(original)] = original, copy(original)
        return self._models[id(original)][1]

    def client(self, sdk: Any, owner: object) -> Any:
        http: Any = getattr(sdk, "_client", None)
        library = library_of(http)
        if not (library and type(sdk).__name__.removeprefix("Async") in ("Anthropic", "OpenAI", "AzureOpenAI")):
            raise InputError(
                f"handoff can't go under {type(owner).__name__}. Use a model on the anthropic or openai SDK."
            )
        kind = library.AsyncClient if isinstance(http, library.AsyncClient) else library.Client
        return sdk.with_options(http_client=kind(transport=_Transport(self, http), trust_env=False))


class _Transport(httpx2.BaseTransport, httpx2.AsyncBaseTransport):
    def __init__(self, rerouter: Rerouter, http: Http) -> None:
        self._rerouter = rerouter
        self._http = http
        self._library = library_of(http)
        self._waiting = waiting_for(http)

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        return drive(self.handle_async_request(request))

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        dialect = dialect_of(request.method, request.url.path)
        body = json.loads(request.content) if dialect else {}
        fields, thread = len(body), self._rerouter.thread_of(body, request.headers)
        context = self._rerouter.context
        conversation = dialect and await gateway.admit(
            context, dialect, body, self._http, request.url, request.headers, thread
        )
        if not conversation:
            if len(body) < fields:
                del request.headers["content-length"]
                request = self._library.Request(
                    "POST", request.url, headers=request.headers, json=body, extensions=request.extensions
                )
            response: httpx2.Response = await self._waiting.result(self._http.send(request, stream=True))
            return response
        answer = await gateway.answer(conversation)
        kind: type[httpx2.Response] = self._library.Response
        if answer.stream:
            return kind(answer.status, headers=answer.headers, stream=_stream_class(self._library)(answer))
        return kind(answer.status, headers=answer.headers, content=answer.body)


@cache
def _stream_class(library: Any) -> type:
    """A client refuses a stream that doesn't derive from its own library's classes."""
    return type("Stream", (_Stream, library.SyncByteStream, library.AsyncByteStream), {})


class _Stream:
    def __init__(self, answer: Answer) -> None:
        self._answer = answer

    def __iter__(self) -> Iterator[bytes]:
        while (frame := drive(self._answer.next())) is not None:
            yield frame

    async def __aiter__(self) -> AsyncIterator[bytes]:
        while (frame := await self._answer.next()) is not None:
            yield frame

    def close(self) -> None:
        drive(self.aclose())

    async def aclose(self) -> None:
        assert self._answer.stream
        await self._answer.stream.close()
