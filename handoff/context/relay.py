"""Passes an SDK's stream on to the caller of `wrap`, as if it were that stream."""

from typing import Any, Self

from handoff.providers.bridge import END, drive
from handoff.providers.failure import ProviderError
from handoff.providers.stream import Reading


def relayed(reading: Reading, is_async: bool) -> Any:
    return _AsyncRelay(reading) if is_async else _Relay(reading)


class _Disguise:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(self._reading.stream)  # so that `isinstance` says what it would without us

    def __getattr__(self, name: str) -> Any:
        return getattr(self._reading.stream, name)

    async def _next(self) -> Any:
        try:
            return (await self._reading.next())[0]
        except ProviderError as failure:
            if not isinstance(failure.original, BaseException):
                raise
            raise failure.original from failure.original.__cause__


class _Relay(_Disguise):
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
        drive(self._reading.close())


class _AsyncRelay(_Disguise):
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
        await self._reading.close()

    aclose = close
