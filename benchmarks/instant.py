"""A server, in a process of its own, that answers at once without reading the request, so that it adds little."""

import itertools
import json
import multiprocessing
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from tests.stage import NOTE, Say, writing
from tests.stage.provider import ROUTES, Service, base_url, frame

_numbers = itertools.count(1)
_SIDE = {"note": NOTE, "ask": "1. Why?", "answer": "1. Because."}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = 1 << 16

    def log_message(self, *_):
        pass

    def do_POST(self):
        raw = self.rfile.read(int(self.headers["content-length"]))
        number, phase = next(_numbers), self.headers.get("x-handoff-phase")
        say = Say(_SIDE[phase]) if phase else Say("Next.", [("fetch", {"number": number})])
        request = SimpleNamespace(body={"model": "any"}, reported=len(raw) // 3, cached=0, output=10, service=Service())
        request.body["stream_options"] = {"include_usage": True}
        whole, events, closing = getattr(writing, ROUTES[self.path])(say, request, number, "")
        streamed = b'"stream":true' in raw[:200] + raw[-4_000:]
        data = ("".join(map(frame, events + closing)) if streamed else json.dumps(whole)).encode()
        self.send_response(200)
        self.send_header("content-type", "text/event-stream" if streamed else "application/json")
        self.send_header("content-length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)


@contextmanager
def instant():
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
    process = multiprocessing.get_context("fork").Process(target=server.serve_forever, daemon=True)
    process.start()
    url = f"http://127.0.0.1:{server.server_port}"
    try:
        yield SimpleNamespace(url=url, base_url=partial(base_url, url))
    finally:
        process.kill()
        server.server_close()
