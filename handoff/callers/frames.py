"""An HTTP response read as JSON, whole or frame by frame. Its bytes are kept, to pass on."""

import json
import re
import sys
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from handoff.providers.bridge import AWAITING, END, Waiting, drive
from handoff.providers.failure import ProviderError, origin_of
from handoff.providers.stream import ResponseStream

if TYPE_CHECKING:
    import httpx2

_END_OF_FRAME = re.compile(rb"\r?\n\r?\n")


def library_of(http: object) -> Any:
    """The module of an HTTP client or response: httpx2, or httpx under an older SDK. None for any other object.

    The two have the same interface, so annotations name only httpx2, but neither takes the other's objects.
    """
    for name in ("httpx2", "httpx"):
        library = sys.modules.get(name)
        if library and isinstance(http, library.Client | library.AsyncClient | library.Response):
            return library
    return None


def broken(where: str, error: Exception, http: int | None) -> ProviderError:
    failure = ProviderError(f"The connection to {where} failed. Check that it is up.", http=http, retryable=True)
    failure.original = error
    return failure


class Parsed(dict[str, Any]):
    """JSON with the bytes that it came as: a whole response, or one frame of a stream."""

    raw: bytes
    response: "httpx2.Response"


class Frames:
    """The server-sent events of a response. One that holds no JSON, such as a comment, is empty."""

    def __init__(self, response: "httpx2.Response", waiting: Waiting) -> None:
        self.response = response
        self._waiting = waiting
        self._chunks = response.aiter_bytes() if waiting is AWAITING else response.iter_bytes()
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
        return self.response.aclose() if self._waiting is AWAITING else self.response.close()

    async def _next(self) -> Parsed | None:
        while not self._ready:
            try:
                chunk = await self._waiting.next(self._chunks)
            except library_of(self.response).TransportError as error:
                raise broken(origin_of(self.response.url), error, 200) from error
            if chunk is END and not self._rest:
                return None
            data, start = self._rest + (b"\n\n" if chunk is END else chunk), 0
            for found in _END_OF_FRAME.finditer(data, max(0, len(self._rest) - 3)):
                self._ready.append(data[start : found.end()])
                start = found.end()
            self._rest = b"" if chunk is END else data[start:]
        raw = self._ready.popleft()
        return parsed(b"\n".join(line[5:] for line in raw.splitlines() if line.startswith(b"data:")), raw)


def parsed(data: bytes, raw: bytes) -> Parsed:
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        value = None
    found = Parsed(value if isinstance(value, dict) else {})
    found.raw = raw
    return found


async def next_frame(stream: ResponseStream) -> bytes | None:
    """A stream that upstream ended early ends as early here. One that broke raises, so that the client sees it."""
    try:
        frame = (await stream.next())[0]
    except ProviderError as failure:
        if isinstance(failure.original, Exception):
            raise failure.original from None
        return None
    return None if frame is END else bytes(frame.raw)


def body_of(library: Any, stream: ResponseStream, read: Callable[[], Awaitable[bytes | None]]) -> Any:
    """The body of a new response in `library`: what `read` gives, until that is None."""
    return _body_class(library)(stream, read)


@cache
def _body_class(library: Any) -> type:
    """A client refuses a stream that doesn't derive from its own library's classes."""
    return type("Stream", (_Body, library.SyncByteStream, library.AsyncByteStream), {})


class _Body:
    def __init__(self, stream: ResponseStream, read: Callable[[], Any]) -> None:
        self._stream, self._read = stream, read

    def __iter__(self) -> Iterator[bytes]:
        while (frame := drive(self._read())) is not None:
            yield frame

    async def __aiter__(self) -> AsyncIterator[bytes]:
        while (frame := await self._read()) is not None:
            yield frame

    def close(self) -> None:
        drive(self.aclose())

    async def aclose(self) -> None:
        await self._stream.close()
