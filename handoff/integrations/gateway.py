"""Takes one HTTP request through the engine. The proxy and the framework adapters are both built on this."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import httpx2

from handoff.callers.conversation import ClientConversation
from handoff.callers.frames import Parsed, next_frame
from handoff.callers.identity import SESSION_HEADER, identify, scope_of
from handoff.callers.service import Send, exchange, passing_through
from handoff.context import Context
from handoff.dialects.base import Dialect
from handoff.errors import InputError
from handoff.integrations.cookies import Cookies
from handoff.integrations.upstream import Http, Upstream
from handoff.providers.client import PHASE_HEADER, ModelClient
from handoff.providers.stream import ResponseStream
from handoff.session.secrets import Secrets, credentials_in

# These describe one connection or one encoding of a body, and the next hop has its own.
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
# Claude Code and Codex say which of their own sessions a request is from.
_CLIENT_SESSION_HEADERS = ("x-claude-code-session-id", "session_id", "session-id")

_cookies = Cookies()


@dataclass
class Answer:
    """What goes back to the client: a whole body, or a stream that has begun."""

    status: int
    headers: list[tuple[str, str]]
    body: bytes = b""
    stream: ResponseStream | None = None

    async def next(self) -> bytes | None:
        assert self.stream
        return await next_frame(self.stream)


async def admit(
    context: Context,
    dialect: Dialect,
    body: Any,
    http: Http,
    url: httpx2.URL,
    headers: Mapping[str, str],
    thread: str = "",
) -> ClientConversation | None:
    """Find the request's conversation. None for a request that is to be passed on untouched.

    `headers` has lower-case names. `thread` is a framework's own id for the conversation.
    """
    if not isinstance(body, dict) or PHASE_HEADER.lower() in headers:
        return None
    engine = context.engine()
    keys = credentials_in(headers) + credentials_in(url.params)
    secrets = Secrets(*keys, within=engine.store.secrets)
    who = identify(
        secrets,
        scope_of(keys),
        name=headers.get(SESSION_HEADER),
        thread=thread,
        logins=_cookies.logins(headers.get("cookie", "")),
        client_session=_client_session(headers),
    )
    dropped = (*HOP_HEADERS, *_BODY_HEADERS, SESSION_HEADER)
    upstream = Upstream(http, url, {name: value for name, value in headers.items() if name not in dropped})
    try:
        if held := dialect.held_by_server(body):
            await replace(engine.report, waiting=upstream.waiting).warn(passing_through(held))
            return None
        if not (isinstance(body.get(dialect.history_key), list | str) and body[dialect.history_key]):
            return None
        client = ModelClient(upstream.create, dialect, upstream.waiting, secrets, engine.recorder)
        conversation = await context.callers.receive(engine, client, body, who)
        last = {**conversation.state.request, dialect.history_key: conversation.state.view.messages[-1:]}
        dialect.finish(last, opening=None, side=True, bridge="")
    except (InputError, AttributeError, TypeError, KeyError) as error:
        # The provider has the last word on a shape that we don't know.
        cause = secrets.mask(f"{type(error).__name__}: {error}")
        await replace(engine.report, waiting=upstream.waiting).warn(
            f"A request couldn't be read, so it passes through whatever its size. {cause}"
        )
        return None
    return conversation


def _client_session(headers: Mapping[str, str]) -> str:
    for name in _CLIENT_SESSION_HEADERS:
        if session := headers.get(name):
            return session
    return ""


async def answer(conversation: ClientConversation, send: Send | None = None) -> Answer:
    """Take one step. Raises what the HTTP client raised, if upstream can't be reached."""
    got = await exchange(conversation, send)
    response = got.response if isinstance(got, Parsed) else got.stream.response
    if set_cookies := response.headers.get_list("set-cookie"):
        _cookies.note(response.request.headers.get("cookie", ""), set_cookies)
    if isinstance(got, Parsed):
        return Answer(response.status_code, _passed_on(response), got.raw)
    return Answer(response.status_code, _passed_on(response), stream=got)


def _passed_on(response: httpx2.Response) -> list[tuple[str, str]]:
    dropped = HOP_HEADERS | _BODY_HEADERS
    return [(name, value) for name, value in response.headers.multi_items() if name not in dropped]
