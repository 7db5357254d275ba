"""The engine as an HTTP server, for agents that we don't control."""

import asyncio
import ipaddress
import json
from collections.abc import AsyncIterator, Collection
from contextlib import suppress
from http.cookiejar import DefaultCookiePolicy
from urllib.parse import urlsplit

import anyio
import httpx2
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from handoff.callers.conversation import ClientConversation
from handoff.callers.identity import SESSION_HEADER
from handoff.callers.service import check_no_tools_needed
from handoff.context import Context
from handoff.dialects import dialect_of
from handoff.dialects.base import Dialect
from handoff.dialects.parts import Json
from handoff.errors import HandoffError
from handoff.integrations import bodies, gateway, health
from handoff.integrations.bodies import Refusal
from handoff.integrations.gateway import HOP_HEADERS, Answer
from handoff.providers.client import Response as WholeResponse
from handoff.providers.failure import origin_of
from handoff.providers.stream import ResponseStream
from handoff.session.log import StoreError

KEEP_ALIVE_SECONDS = 10.0


class Proxy:
    """An ASGI application. `names` are those, besides addresses and localhost, that a client may call it by."""

    def __init__(
        self, context: Context, upstream: str, names: Collection[str] = (), keep_alive: float = KEEP_ALIVE_SECONDS
    ) -> None:
        check_no_tools_needed(context.engine())
        self._context = context
        self._upstream = httpx2.URL(upstream)
        self._names = {"localhost", *(name.lower() for name in names)}
        self._keep_alive = keep_alive
        self._health = health.Health(context.engine())
        self._exchanges: set[asyncio.Task[Answer]] = set()
        self._http = httpx2.AsyncClient(
            timeout=httpx2.Timeout(600, connect=10), limits=httpx2.Limits(max_connections=None)
        )
        self._http.cookies.jar.set_policy(
            DefaultCookiePolicy(allowed_domains=[])
        )  # or one client's would be sent with another's request

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        dialect = dialect_of(request.method, scope["path"])
        try:
            self._check_origin(request)
            response = await self._respond(request, dialect)
        except ClientDisconnect:
            return
        except (Refusal, HandoffError, httpx2.TransportError) as error:
            status, body = self._complaint(error)
            response = Response(body, status, media_type="application/json")
        await response(scope, receive, send)

    def _check_origin(self, request: Request) -> None:
        """A web page can reach loopback, under a name of its own or with its Origin."""
        try:
            host = urlsplit(f"//{request.headers.get('host', '')}").hostname or ""
            origin = urlsplit(request.headers["origin"]).hostname or "" if "origin" in request.headers else "localhost"
        except ValueError:
            host = origin = ""
        if not (self._is_ours(host, request) and self._is_ours(origin, request)):
            raise Refusal(403, "The request names a foreign Host or Origin. To allow a name, give --allow-host.")

    def _is_ours(self, name: str, request: Request) -> bool:
        with suppress(ValueError):
            return ipaddress.ip_address(name).is_loopback or name == request.scope["server"][0] or name in self._names
        return name in self._names

    async def _respond(self, request: Request, dialect: Dialect | None) -> Response:
        if request.scope["path"].rstrip("/") == health.PATH:
            if request.method in ("GET", "HEAD"):
                return await self._health.response()
            status, complaint = self._complaint(Refusal(405, f"{health.PATH} is the proxy's own. Ask for it with GET."))
            return Response(complaint, status, {"allow": "GET, HEAD"}, "application/json")
        raw, url = await bodies.read(request), self._url(request)
        data = bodies.decompressed(raw, request.headers.get("content-encoding", "").lower()) if dialect else None
        if dialect is None or data is None:
            return await self._pass_on(request, url, raw)
        try:
            body = json.loads(data)
        except (ValueError, RecursionError):
            raise Refusal(400, "The body isn't valid JSON, or is nested too deeply.") from None
        conversation = await gateway.admit(self._context, dialect, body, self._http, url, request.headers)
        return (
            await self._through_engine(request, conversation)
            if conversation
            else await self._pass_on(request, url, raw)
        )

    def _url(self, request: Request) -> httpx2.URL:
        base, path, query = (
            self._upstream.raw_path.partition(b"?")[0].rstrip(b"/"),
            request.scope["raw_path"],
            request.scope["query_string"],
        )
        if not path.startswith(b"/") or not (path + query).isascii():
            raise Refusal(400, "The request's target isn't a path. Use the proxy as a base URL.")
        # An upstream may be given with the /v1 that its clients send too.
        base = base.removesuffix(b"/v1") if path.startswith(b"/v1/") else base
        return self._upstream.copy_with(raw_path=base + path + (b"?" + query if query else b""))

    async def _pass_on(self, request: Request, url: httpx2.URL, body: bytes) -> Response:
        headers = [
            (name, value) for name, value in request.headers.items() if name not in (*HOP_HEADERS, SESSION_HEADER)
        ]
        sent = httpx2.Request(
            request.method, url, headers=headers, content=body, extensions={"timeout": self._http.timeout.as_dict()}
        )
        sending, leaving = (
            asyncio.ensure_future(self._http.send(sent, stream=True)),
            asyncio.ensure_future(request.receive()),
        )
        await asyncio.wait([sending, leaving], return_when=asyncio.FIRST_COMPLETED)
        leaving.cancel()
        if sending.cancel():
            raise ClientDisconnect
        upstream = sending.result()

        async def chunks(response: httpx2.Response) -> AsyncIterator[bytes]:
            try:
                async for chunk in response.aiter_raw():
                    yield chunk
            finally:
                with anyio.CancelScope(shield=True):
                    await response.aclose()

        kept = [(name, value) for name, value in upstream.headers.multi_items() if name not in HOP_HEADERS]
        return _with_headers(StreamingResponse(chunks(upstream), upstream.status_code), kept)

    async def _through_engine(self, request: Request, conversation: ClientConversation) -> Response:
        """The exchange is a task of its own, so that a handoff outlives its client. Only the work request doesn't."""
        working = anyio.CancelScope()
        gone = False

        async def open_for_client(work: Json) -> WholeResponse | ResponseStream:
            nonlocal working
            with anyio.CancelScope() as working:
                if not gone:
                    return await conversation.client.open(work)
            raise ClientDisconnect

        def hang_up() -> None:
            nonlocal gone
            gone = True
            working.cancel()

        exchange = asyncio.create_task(gateway.answer(conversation, open_for_client))
        self._exchanges.add(exchange)
        exchange.add_done_callback(self._forget)
        leaving = asyncio.ensure_future(request.receive())
        try:
            while not (exchange.done() or leaving.done()):
                await asyncio.wait([exchange, leaving], timeout=self._keep_alive, return_when=asyncio.FIRST_COMPLETED)
                if conversation.shortening and conversation.state.request.get("stream"):
                    break
            if leaving.done():
                hang_up()
                if not exchange.done():
                    raise ClientDisconnect
        finally:
            leaving.cancel()

        async def frames() -> AsyncIterator[bytes]:
            answer = None
            try:
                while not exchange.done():
                    yield conversation.client.dialect.keep_alive
                    await asyncio.wait([exchange], timeout=self._keep_alive)
                answer = exchange.result()
                # Once keep-alives have gone out the status is 200, so an error has to be an event.
                if not answer.stream:
                    yield conversation.client.dialect.error_event(answer.body)
                while answer.stream and (frame := await answer.next()) is not None:
                    yield frame
            except (HandoffError, httpx2.TransportError) as error:
                yield conversation.client.dialect.error_event(self._complaint(error)[1])
            finally:
                hang_up()
                if answer and answer.stream:
                    await answer.stream.close()

        if not exchange.done():
            return StreamingResponse(frames(), media_type="text/event-stream")
        done = exchange.result()
        return _with_headers(
            StreamingResponse(frames(), done.status) if done.stream else Response(done.body, done.status), done.headers
        )

    def _forget(self, exchange: asyncio.Task[Answer]) -> None:
        self._exchanges.discard(exchange)
        if not exchange.cancelled():
            exchange.exception()  # there may be no client left to be told of it

    def _complaint(self, error: Exception) -> tuple[int, bytes]:
        status, message = 502 if getattr(error, "http", None) else 500, str(error)
        if isinstance(error, Refusal | StoreError):
            status = error.status if isinstance(error, Refusal) else 503
        elif isinstance(error, httpx2.TransportError):
            where = origin_of(self._upstream)
            status, message = 502, f"The upstream {where} didn't answer. Check that it is up, and --upstream."
        kind = {400: "invalid_request_error", 403: "permission_error", 413: "request_too_large"}.get(
            status, "api_error"
        )
        # Anthropic's shape, which is OpenAI's with a `type` added.
        return status, json.dumps({"type": "error", "error": {"type": kind, "message": f"handoff: {message}"}}).encode()


def _with_headers(response: Response, headers: list[tuple[str, str]]) -> Response:
    response.raw_headers += [(name.encode(), value.encode()) for name, value in headers]
    return response
