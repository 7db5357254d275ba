"""Passes an SDK's stream on to the caller of `wrap`, as if it were that stream."""

from typing import Any, Self

from handoff.providers.bridge import END, drive
from handoff.providers.failure import ProviderError
from handoff.providers.stream import ResponseStream


def relayed(stream: ResponseStream, is_async: bool) -> Any:
    return _AsyncRelay(stream) if is_async else _Relay(stream)


class _StreamProxy:
    def __init__(self, stream: ResponseStream) -> None:
        self._relayed = stream

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(self._relayed.stream)  # so that `isinstance` says what it would without us

    def __getattr__(self, name: str) -> Any:
        return getattr(self._relayed.stream, name)

    async def _next(self) -> Any:
        try:
            return (await self._relayed.next())[0]
        except ProviderError as failure:
            if not isinstance(failure.original, BaseException):
                raise
            raise failure.original from failure.original.__cause__


class _Relay(_StreamProxy):
    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        if (event := drive(self._next())) is END:
            raise StopIteration
        return event

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        drive(self._relayed.close())


class _AsyncRelay(_StreamProxy):
    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Any:
        if (event := await self._next()) is END:
            raise StopAsyncIteration
        return event

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._relayed.close()

    aclose = close
