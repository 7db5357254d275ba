"""A provider on loopback that refuses invalid requests and keeps a prefix cache. A token is 3 bytes."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import accumulate

from tests.stage import reading, writing
from tests.stage.model import Fail, Say

ROUTES = {"/v1/messages": "anthropic", "/v1/chat/completions": "chat", "/v1/responses": "responses"}


def base_url(url, dialect):
    """What the dialect's SDK is given for a server."""
    return url if dialect == "anthropic" else f"{url}/v1"


@dataclass
class Service:
    """Where one service differs from the rest. No client can know of it, so such a refusal is no `problem`."""

    refuses: tuple = ()  # fields, wherever in a request they are
    most_output: int | None = None
    adds: dict = field(default_factory=dict)  # to each reply in Chat Completions
    marks_results_whole: bool = False  # takes a cache mark on a `tool` message, but not in its content

    def refusal(self, body):
        text = json.dumps(body) if self.refuses else ""
        if name := next((each for each in self.refuses if f'"{each}":' in text), None):
            return f"Unsupported parameter: '{name}' is not supported with this model."
        if "include" in body and body["model"].startswith("gpt-4"):
            return "Encrypted content is not supported with this model."
        for key in ("max_tokens", "max_completion_tokens", "max_output_tokens"):
            if self.most_output and body.get(key, 0) > self.most_output:
                return f"{key} is too large: {body[key]}. This model supports at most {self.most_output} tokens."
        results = [each["content"] for each in body.get("messages", ()) if each["role"] == "tool"]
        if self.marks_results_whole and '"cache_control":' in json.dumps(results):
            return "cache_control may not be specified within `tool_result.content`."
        return None


@dataclass(eq=False)
class Request:
    dialect: str
    headers: dict = field(repr=False)
    raw: bytes = field(repr=False)
    body: dict = field(repr=False)
    items: list = field(repr=False)
    phase: str | None
    tokens: int
    problem: str | None
    cached: int = 0
    reported: int = 0
    output: int = 0
    status: int = 0
    service: Service = field(default_factory=Service, repr=False)

    @property
    def turns(self):
        return self.body["input" if self.dialect == "responses" else "messages"][self._leading :]

    @property
    def _leading(self):
        first = self.body["input" if self.dialect == "responses" else "messages"][0]
        return int(isinstance(first, dict) and first.get("role") in ("system", "developer"))

    @property
    def text(self):
        return "\n".join(item.text for item in self.items if item.role != "system")

    @property
    def system(self):
        return "\n".join(item.text for item in self.items if item.role == "system" and item.kind == "text")

    @property
    def results(self):
        return [item.text for item in self.items if item.kind == "result"]

    @property
    def tools(self):
        return [tool.get("function", tool).get("name") for tool in self.body.get("tools") or []]

    def extends(self, earlier):
        return reading.prefixes(earlier.items)[-1] in reading.prefixes(self.items)


class Provider:
    def __init__(self, model, window=1_000_000, keep=True):
        self.model = model
        self.window = window
        self.service = Service()
        self.requests = []
        self.crashes = []
        self._keep = keep
        self._count = 0
        self._cache = set()
        self._lock = threading.Lock()
        self._closing = threading.Event()

    def __enter__(self):
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.provider = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()
        assert not self.crashes
        assert not [request.problem for request in self.requests if request.problem]

    def base_url(self, dialect):
        return base_url(self.url, dialect)

    def of(self, phase):
        return [request for request in self.requests if request.phase == phase]

    @property
    def work(self):
        return self.of(None)

    @property
    def phases(self):
        return [request.phase or "work" for request in self.requests]

    def respond(self, path, headers, raw):
        """(status, headers, a JSON body or the events of a stream)"""
        dialect, body = ROUTES[path.partition("?")[0]], json.loads(raw)
        items = reading.items_of(dialect, body)
        tokens = sum(item.size for item in items) // 3
        problem = reading.problem(dialect, body, items)
        request = Request(dialect, headers, raw, body, items, headers.get("x-handoff-phase"), tokens, problem)
        request.service = self.service
        with self._lock:
            self._count += 1
            number = self._count
            self.requests += [request] if self._keep or problem else []
        if refusal := problem or self.service.refusal(body):
            move = Fail(400, {"error": {"message": refusal}})
        elif tokens > self.window:
            move = Fail(400, {"error": {"message": f"prompt is too long: {tokens} tokens > {self.window} maximum"}})
        else:
            move = self.model(request)
        request.status = move.status if isinstance(move, Fail) else 200
        if request.status != 200:
            return move.status, move.headers, move.body or {"error": {"message": "scripted failure"}}
        say = Say(move.text) if isinstance(move, Fail) else move
        self._use_cache(request)
        request.reported = tokens if isinstance(say.counted, bool) else say.counted
        request.cached = min(request.cached, request.reported)
        request.output = len(say.text + json.dumps(say.calls)) // 3
        whole, events, closing = getattr(writing, dialect)(say, request, number, reading.signature(items))
        self._closing.wait(say.delay)
        if isinstance(move, Fail):
            return 200, {}, (*events, *filter(None, [move.body])) if body.get("stream") else move.body
        if say.stalls:
            return 200, {"x-stalls": "1"}, tuple(events)
        return 200, {"set-cookie": "visitor=crumb-1234"}, (*events, *closing) if body.get("stream") else whole

    def _use_cache(self, request):
        settings = json.dumps([request.body.get(key) for key in ("model", "tool_choice", "thinking", "reasoning")])
        keys = [settings + key for key in reading.prefixes(request.items)]
        sizes = list(accumulate(item.size for item in request.items))
        written = read = range(len(keys))
        if reading.is_claude(request.dialect, request.body):
            written = [at for at, item in enumerate(request.items) if item.marked]
            written += [len(keys) - 1] * ("cache_control" in request.body)
            read = [at for mark in written for at in range(max(0, mark - 20), mark + 1)]
        with self._lock:
            request.cached = max((sizes[at] // 3 for at in read if keys[at] in self._cache), default=0)
            self._cache.update(keys[at] for at in written)


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, request, address):
        pass  # a client may hang up at any time


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_GET(self):
        self._answer(200, {"x-seen": self.headers.get("authorization", "")}, {"path": self.path})

    def do_POST(self):
        length = int(self.headers["content-length"])
        raw = self.rfile.read(length)
        if len(raw) < length:
            raise ConnectionError
        if self.path.partition("?")[0] not in ROUTES or not raw.startswith(b"{"):
            return self._answer(404, {}, {"path": self.path, "body": raw.decode(errors="replace")[:100]})
        provider = self.server.provider
        try:
            status, headers, content = provider.respond(self.path, {k.lower(): v for k, v in self.headers.items()}, raw)
        except Exception as crash:
            provider.crashes.append(crash)
            status, headers, content = 400, {}, {"error": {"message": repr(crash)}}
        return self._answer(status, headers, content)

    def _answer(self, status, headers, content):
        streamed = isinstance(content, tuple)
        data = ("".join(map(frame, content)) if streamed else json.dumps(content)).encode()
        self.send_response(status)
        kind = "text/event-stream" if streamed else "application/json"
        for name, value in {
            **headers,
            "content-type": kind,
            "content-length": len(data) + ("x-stalls" in headers),
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)


def frame(event):
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event)}\n\n"
