"""As much of WebSocket as Codex's background server needs, over the pipes of `codex app-server proxy`."""

import base64
import os
from collections.abc import Iterator
from itertools import cycle
from typing import IO

_FINAL = _MASKED = 0x80
_TEXT, _CLOSE = 1, 8


def greeting() -> bytes:
    key = base64.b64encode(os.urandom(16)).decode()
    headers = f"Host: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Key: {key}\r\n"
    return f"GET / HTTP/1.1\r\n{headers}Sec-WebSocket-Version: 13\r\n\r\n".encode()


def accepted(pipe: IO[bytes]) -> bool:
    """Reads the reply to the greeting."""
    status = pipe.readline()
    while pipe.readline().strip():
        pass
    return b" 101 " in status


def frame(data: bytes) -> bytes:
    size, mask = len(data), os.urandom(4)
    code, width = (size, 0) if size < 126 else (126, 2) if size < 1 << 16 else (127, 8)
    head = bytes([_FINAL | _TEXT, _MASKED | code]) + (size.to_bytes(width) if width else b"")
    return head + mask + bytes(byte ^ key for byte, key in zip(data, cycle(mask)))


def messages(pipe: IO[bytes]) -> Iterator[bytes]:
    message = b""
    while len(head := pipe.read(2)) == 2 and (kind := head[0] & 0x0F) != _CLOSE:
        width = {126: 2, 127: 8}.get(head[1])
        data = pipe.read(int.from_bytes(pipe.read(width)) if width else head[1])
        if kind <= _TEXT:
            message += data
            if head[0] & _FINAL:
                yield message
                message = b""
