"""A provider reached over bare HTTP, made to look like an SDK's `create`. Its bytes are kept, to pass on."""

import json
import re
import sys
from collections import deque
from collections.abc import Mapping
from typing import Any

import httpx2
from pydantic_core import to_json

from handoff.dialects.parts import Json
from handoff.providers.bridge import AWAITING, BLOCKING, END, Waiting, drive
from handoff.providers.client import PHASE_HEADER
from handoff.providers.failure import ProviderError, from_status, origin_of
from handoff.session.plain import plain

Http = httpx2.Client | httpx2.AsyncClient
_END_OF_FRAME = re.compile(rb"\r?\n\r?\n")


def library_of(http: object) -> Any:
    """The module that an HTTP client is from: httpx2, or httpx under an older SDK. None for any other object.

    The two have the same interface, so annotations name only httpx2, but neither takes the other's objects.
    """
    loaded = filter(None, map(sys.modules.get, ("httpx2", "httpx")))
    return next((each for each in loaded if isinstance(http, each.Client | each.AsyncClient)), None)


def waiting_for(http: Http) -> Waiting:
    return AWAITING if isinstance(http, library_of(http).AsyncClient) else BLOCKING


class Parsed(dict[str, Any]):
    """JSON with the bytes that it came as: a whole response, or one frame of a stream."""

    raw: bytes
    response: httpx2.Response


class Upstream:
    def __init__(self, http: Http, url: httpx2.URL, headers: Mapping[str, str]) -> None:
        self.waiting = waiting_for(http)
        self.where = origin_of(url)
        self.transport_error: type[Exception] = library_of(http).TransportError
        self._http = http
        self._url = url
        self._headers = dict(headers)

    def create(self, /, **request: Any) -> Any:
        work = self._create(request)
        return work if self.waiting is AWAITING else drive(work)

    async def _create(self, request: Json) -> "Parsed | Frames":
        headers = self._headers
        if PHASE_HEADER in (request.get("extra_headers") or {}):
            headers = {name: value for name, value in headers.items() if name != "idempotency-key"}
            headers |= request.pop("extra_headers")
            request.pop("timeout", None)
        try:
            body = to_json(request)
        except ValueError:
            body = to_json(plain(request))
        try:
            sent = self._http.build_request("POST", self._url, headers=headers, content=body)
            response: httpx2.Response = await self.waiting.result(self._http.send(sent, stream=True))
            if request.get("stream") and response.is_success and "json" not in response.headers.get("content-type", ""):
                return Frames(self, response)
            await self.waiting.result(response.aread() if self.waiting is AWAITING else response.read())
        except self.transport_error as error:
            raise self.broken(error, None) from error
        found = _parsed(response.content, response.content)
        found.response = response
        if response.is_success and not request.get("stream"):
            return found
        failure = from_status(self.where, response.status_code, found or response.text, response.headers)
        failure.original = found
        raise failure

    def broken(self, error: Exception, http: int | None) -> ProviderError:
        failure = ProviderError(
            f"The connection to {self.where} failed. Check that it is up.", http=http, retryable=True
        )
        failure.original = error
        return failure


class Frames:
    """The server-sent events of a response. One that holds no JSON, such as a comment, is empty."""

    def __init__(self, upstream: Upstream, response: httpx2.Response) -> None:
        self.response = response
        self._upstream = upstream
        self._chunks = response.aiter_bytes() if upstream.waiting is AWAITING else response.iter_bytes()
        self._ready: deque[bytes] = deque()
        self._rest = b""

    async def __anext__(self) -> Parsed:
        if (frame := await self._next()) is None:
            raise StopAsyncIteration
        return frame

    def __next__(self) -> Parsed:
        if (frame := drive(self._next())) is None:
            raise StopIteration
        return frame

    def close(self) -> Any:
        return self.response.aclose() if self._upstream.waiting is AWAITING else self.response.close()

    async def _next(self) -> Parsed | None:
        while not self._ready:
            try:
                chunk = await self._upstream.waiting.next(self._chunks)
            except self._upstream.transport_error as error:
                raise self._upstream.broken(error, 200) from error
            if chunk is END and not self._rest:
                return None
            data, start = self._rest + (b"\n\n" if chunk is END else chunk), 0
            for found in _END_OF_FRAME.finditer(data, max(0, len(self._rest) - 3)):
                self._ready.append(data[start : found.end()])
                start = found.end()
            self._rest = b"" if chunk is END else data[start:]
        raw = self._ready.popleft()
        return _parsed(b"\n".join(line[5:] for line in raw.splitlines() if line.startswith(b"data:")), raw)


def _parsed(data: bytes, raw: bytes) -> Parsed:
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        value = None
    found = Parsed(value if isinstance(value, dict) else {})
    found.raw = raw
    return found
