"""Puts the engine under an SDK client that a framework owns, by way of the client's HTTP transport."""

import json
from collections.abc import AsyncIterator, Callable, Iterator
from typing import Any

import httpx2

from handoff.context.engine import Context
from handoff.errors import InputError
from handoff.integrations.gateway import Answer, Gateway, dialect_of
from handoff.integrations.upstream import Http, waiting_for
from handoff.providers.bridge import drive

MOST_MODELS = 32


class Rerouter:
    """What the three adapters share."""

    def __init__(self, context: Context | None) -> None:
        self.gateway = Gateway(context or Context())
        self.description = self.gateway.context._options.prompts.say("tools", "recall")
        self._models: dict[int, tuple[Any, Any]] = {}

    def model(self, original: Any, copy: Callable[[Any], Any]) -> Any:
        """A copy of a framework's model that goes through the engine. The original is left as it is."""
        if id(original) not in self._models:
            if len(self._models) >= MOST_MODELS:
                self._models.clear()
            self._models[id(original)] = original, copy(original)
        return self._models[id(original)][1]

    def client(self, sdk: Any, owner: object) -> Any:
        http = getattr(sdk, "_client", None)
        if not (
            isinstance(http, Http)
            and type(sdk).__name__.removeprefix("Async") in ("Anthropic", "OpenAI", "AzureOpenAI")
        ):
            raise InputError(
                f"handoff can't go under {type(owner).__name__}. Use a model on the anthropic or openai SDK."
            )
        kind = httpx2.AsyncClient if isinstance(http, httpx2.AsyncClient) else httpx2.Client
        return sdk.with_options(http_client=kind(transport=_Transport(self.gateway, http), trust_env=False))


class _Transport(httpx2.BaseTransport, httpx2.AsyncBaseTransport):
    def __init__(self, gateway: Gateway, http: Http) -> None:
        self._gateway = gateway
        self._http = http
        self._waiting = waiting_for(http)

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        return drive(self.handle_async_request(request))

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        dialect = dialect_of(request.method, request.url.path)
        guest = dialect and self._gateway.admit(
            dialect, json.loads(request.content), self._http, request.url, request.headers
        )
        if not guest:
            response: httpx2.Response = await self._waiting.result(self._http.send(request, stream=True))
            return response
        answer = await self._gateway.exchange(guest)
        if answer.reading:
            return httpx2.Response(answer.status, headers=answer.headers, stream=_Stream(answer))
        return httpx2.Response(answer.status, headers=answer.headers, content=answer.body)


class _Stream(httpx2.SyncByteStream, httpx2.AsyncByteStream):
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
        assert self._answer.reading
        await self._answer.reading.close()
