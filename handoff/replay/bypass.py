"""Keeps the traffic with MCP servers away from vcrpy, which would record it, and wait for an event stream to end."""

import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest import mock

from handoff.tools.servers import TALKING_TO_SERVER

Send = Callable[[Any, Any], Awaitable[Any]]

_METHOD = "handle_async_request"


@contextmanager
def except_for_servers(patching: Any) -> Iterator[Any]:
    """Enters vcrpy's cassette, and gives it. A cassette needs only the results of a server's tools."""
    # vcrpy has imported those that are installed.
    transports = [sys.modules[name].AsyncHTTPTransport for name in ("httpx", "httpx2") if name in sys.modules]
    unpatched = {transport: getattr(transport, _METHOD) for transport in transports}
    with patching as cassette, ExitStack() as undoing:
        for transport, directly in unpatched.items():
            undoing.enter_context(mock.patch.object(transport, _METHOD, _either(directly, getattr(transport, _METHOD))))
        yield cassette


def _either(directly: Send, recorded: Send) -> Send:
    async def send(transport: Any, request: Any) -> Any:
        if TALKING_TO_SERVER.get():
            return await directly(transport, request)
        return await recorded(transport, request)

    return send
