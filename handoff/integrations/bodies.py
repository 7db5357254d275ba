"""A request's body, within a limit whether or not it is compressed."""

import io
import zlib

import zstandard
from starlette.requests import Request

MOST_BYTES = 64 << 20


class Refusal(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def _too_large() -> Refusal:
    return Refusal(413, f"The request is past the proxy's limit of {MOST_BYTES >> 20} MiB. Send less.")


async def read(request: Request) -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > MOST_BYTES:
        raise _too_large()
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_BYTES:
            raise _too_large()
    return bytes(body)


def decompressed(body: bytes, encoding: str) -> bytes | None:
    """None for an encoding that we can't read."""
    try:
        if encoding in ("gzip", "deflate"):
            body = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(body, MOST_BYTES + 1)
        elif encoding == "zstd":
            body = (
                zstandard.ZstdDecompressor()
                .stream_reader(io.BytesIO(body), read_across_frames=True)
                .read(MOST_BYTES + 1)
            )
        elif encoding not in ("", "identity"):
            return None
    except (zlib.error, zstandard.ZstdError):
        raise Refusal(400, f"The body isn't valid {encoding}. Check its Content-Encoding.") from None
    if len(body) > MOST_BYTES:
        raise _too_large()
    return body
