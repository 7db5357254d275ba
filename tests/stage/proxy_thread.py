"""The proxy on a thread of the test's own process."""

import socket
import threading
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace

import httpx2
import uvicorn

from handoff import Context
from handoff.integrations.proxy import Proxy
from tests.stage.provider import base_url

HELLO = {"model": "gpt-5", "messages": [{"role": "user", "content": "Hello."}]}


@contextmanager
def serving(upstream, events, **settings):
    """In this process, which is quicker to start."""
    application = Proxy(Context(4_000, on_event=events.append), upstream, **settings)
    server = uvicorn.Server(
        uvicorn.Config(application, lifespan="off", ws="none", log_level="error", timeout_graceful_shutdown=1)
    )
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        with httpx2.Client(base_url=url, verify=False, timeout=30) as http:
            try:
                yield SimpleNamespace(url=url, http=http, base_url=partial(base_url, url))
            finally:
                server.should_exit = True
                thread.join()
