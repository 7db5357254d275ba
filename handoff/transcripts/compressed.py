"""Reads a file that may be compressed with Zstandard, as Codex's older sessions are."""

import io
from collections.abc import Callable, Iterator
from typing import Protocol

from handoff.errors import InputError

MOST_GROWTH = 200  # times the compressed size, beyond the allowance
ALLOWANCE = 256 << 20
_MAGIC = b"\x28\xb5\x2f\xfd"
_CHUNK = 1 << 20
_STEP = 256  # bytes, which can unpack to 8 MiB at most


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


class Unpacking:
    """A file's content. `on_read` is told of the bytes of the file itself."""

    def __init__(self, file: Readable, on_read: Callable[[int], None]) -> None:
        self._file = file
        self._on_read = on_read
        self._begun = False
        self._pieces: Iterator[bytes] | None = None

    def read(self, size: int) -> bytes:
        """About `size` bytes, and none only at the end."""
        if self._pieces is None:
            data, first, self._begun = self._raw(size), not self._begun, True
            if not (first and data.startswith(_MAGIC)):
                return data
            self._pieces = self._unpacked(data)
        joined = io.BytesIO()
        for piece in self._pieces:
            joined.write(piece)
            if joined.tell() >= size:
                break
        return joined.getvalue()

    def _raw(self, size: int) -> bytes:
        data = self._file.read(size)
        self._on_read(len(data))
        return data

    def _unpacked(self, data: bytes) -> Iterator[bytes]:
        # The library's own reader takes a file that was cut short for a whole one.
        import zstandard

        frame, at, allowed = zstandard.ZstdDecompressor().decompressobj(), 0, ALLOWANCE
        while data:
            if frame.eof:
                frame = zstandard.ZstdDecompressor().decompressobj()
            step = data[at : at + _STEP]
            try:
                piece = frame.decompress(step)
            except zstandard.ZstdError as error:
                raise InputError(f"The file's Zstandard data is damaged ({error}). Use another copy.") from None
            used = len(step) - len(frame.unused_data)
            at, allowed = at + used, allowed + used * MOST_GROWTH - len(piece)
            if allowed < 0:
                raise InputError(
                    f"The file unpacks past the limit of 256 MiB plus {MOST_GROWTH} times its size. "
                    "If you trust it, unpack it with zstd first."
                )
            yield piece
            if at == len(data):
                data, at = self._raw(_CHUNK), 0
        if not frame.eof:
            raise InputError("The file's Zstandard data is cut short. Use another copy.")
