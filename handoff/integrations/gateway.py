"""One HTTP request through the engine. The proxy and the framework adapters are both built on this."""

import hashlib
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

import httpx2

from handoff.context.engine import Context
from handoff.context.guest import Guest
from handoff.context.wrap import SESSION_HEADER, warn_of_passing
from handoff.dialects import DIALECTS
from handoff.dialects.base import Dialect
from handoff.dialects.parts import Json, Reply
from handoff.errors import InputError
from handoff.integrations.upstream import Http, Parsed, Upstream
from handoff.providers.bridge import END
from handoff.providers.failure import ProviderError
from handoff.providers.stream import Reading
from handoff.providers.wire import PHASE_HEADER, Whole, Wire
from handoff.session.secrets import Secrets, credentials_in

_ROUTES = {"/v1/messages": "anthropic", "/chat/completions": "chat", "/responses": "responses"}
# These describe one connection or one spelling of a body, and the next hop has its own.
HOP_HEADERS = {
    "host",
    "connection",
    "keep-alive",
    "proxy-authorization",
    "te",
    "trailer",
    "transfer-encoding",
    "upgrade",
    "expect",
}
_BODY_HEADERS = {"content-length", "content-encoding", "accept-encoding"}
MOST_OPEN_CALLS = 10_000

Opener = Callable[[Json], Awaitable[Whole | Reading]]


def dialect_of(method: str, path: str) -> Dialect | None:
    return next((DIALECTS[name] for end, name in _ROUTES.items() if method == "POST" and path.endswith(end)), None)


@dataclass
class Answer:
    """What goes back to the client: a whole body, or a stream that has begun."""

    status: int
    headers: list[tuple[str, str]]
    body: bytes = b""
    reading: Reading | None = None

    async def next(self) -> bytes | None:
        """A stream that upstream ended early ends as early here. One that broke raises, so that the client sees it."""
        assert self.reading
        try:
            frame = (await self.reading.next())[0]
        except ProviderError as failure:
            if isinstance(failure.original, Exception):
                raise failure.original from None
            return None
        return None if frame is END else bytes(frame.raw)


class Gateway:
    def __init__(self, context: Context) -> None:
        context._check_needs_no_tools()
        self.context = context
        self._recalling: dict[str, set[tuple[str, int, int]]] = {}

    def admit(
        self, dialect: Dialect, body: Any, http: Http, url: httpx2.URL, headers: Mapping[str, str]
    ) -> Guest | None:
        """None for a request that is to be passed on untouched. `headers` has lower-case names."""
        if not isinstance(body, dict) or PHASE_HEADER.lower() in headers:
            return None
        keys = credentials_in(headers) + credentials_in(url.params)
        scope = hashlib.sha256(ascii(keys).encode()).hexdigest()
        kept = {
            name: value for name, value in headers.items() if name not in (*HOP_HEADERS, *_BODY_HEADERS, SESSION_HEADER)
        }
        upstream = Upstream(http, url, kept)
        try:
            if held := dialect.held_by_server(body):
                warn_of_passing(self.context, held)
                return None
            if not (isinstance(body.get(dialect.history_key), list | str) and body[dialect.history_key]):
                return None
            guest = self.context._guest(
                Wire(upstream.create, dialect, upstream.waiting, secrets=Secrets(*keys)),
                body,
                headers.get(SESSION_HEADER),
                keys,
                scope,
            )
            dialect.finish(guest.compose(guest.view().messages[-1:]), opening=None, side=True, bridge="")
        except (InputError, AttributeError, TypeError, KeyError):
            return None  # the provider has the last word on a shape that we don't know
        return guest

    async def exchange(self, guest: Guest, opener: Opener | None = None) -> Answer:
        """Raises what the HTTP client raised, if upstream can't be reached."""
        try:
            opened: Any = await guest.send(opener or guest.wire.open)
        except ProviderError as failure:
            if isinstance(failure.original, Exception):
                raise failure.original from None
            if failure.original is None:
                raise
            opened = failure.original
        if isinstance(opened, Whole):
            self._record(guest, opened.reply)
            opened = opened.response
        if isinstance(opened, Parsed):
            return Answer(opened.response.status_code, _passed_on(opened.response), opened.raw)
        opened.on_reply = lambda reply: self._record(guest, reply)
        return Answer(opened.stream.response.status_code, _passed_on(opened.stream.response), reading=opened)

    def recall(self, call_id: str, query: str, entry: int, page: int) -> str:
        """For a framework's tool, which runs apart from the request. The call's id tells whose it is."""
        options, places = self.context._options, self._recalling.pop(call_id, set())
        if len(places) != 1:  # some servers give every conversation the same ids
            return options.prompts.say("tools", "unplaced")
        session, tip, room = places.pop()
        hosted = self.context._guests.hosting(self.context._store, session)
        return hosted.recall.tell(tip, query, entry or None, page, options, room)

    def _record(self, guest: Guest, reply: Reply) -> None:
        guest.record(reply)
        for call in reply.calls:
            if call.name == "recall":
                self._recalling.setdefault(call.call_id, set()).add(
                    (guest.log.id, guest.tip, guest.limits.result_bytes)
                )
        if len(self._recalling) > MOST_OPEN_CALLS:
            self._recalling.pop(next(iter(self._recalling)), None)


def _passed_on(response: httpx2.Response) -> list[tuple[str, str]]:
    dropped = HOP_HEADERS | _BODY_HEADERS
    return [(name, value) for name, value in response.headers.multi_items() if name not in dropped]
