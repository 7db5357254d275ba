"""Sends requests through an SDK's `create`, and tries again where that can help."""

import math
import random
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from handoff.dialects.base import Dialect, FailedResponse
from handoff.dialects.parts import Json, Reply
from handoff.dialects.refusals import Refusals
from handoff.providers import catalog
from handoff.providers.bridge import AWAITING, END, ON_THIS_THREAD, Waiting
from handoff.providers.failure import ProviderError, from_exception, from_response
from handoff.providers.stream import MALFORMED, ResponseStream
from handoff.session.entries import Message
from handoff.session.plain import plain
from handoff.session.secrets import Secrets, credentials_in

PHASE_HEADER = "X-Handoff-Phase"
SIDE_RETRIES = 2
UNREACHABLE_RETRIES = 2  # while the server has never answered, the address is most likely wrong
LONGEST_WAIT = 300.0

T = TypeVar("T")
OnText = Callable[[str], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Response:
    """A response that came in one piece: as the SDK gave it, and as we read it."""

    original: Any
    reply: Reply


class CutShort(BaseException):
    """A replay has come to where its recording was stopped, or failed. Like a cancellation, it passes every handler."""


class Recorder:
    """Where a run meets the world outside its requests. This one keeps nothing, and `handoff.replay` has the others."""

    replaying = False
    in_order = False  # requests must come in an order that can be repeated
    first_format = False  # its release didn't follow a caller's edits, so each made a handoff

    def value(self, key: str, produce: Callable[[], T]) -> T:
        """JSON that depends on the machine, such as the state of git."""
        return produce()

    async def outcome(self, key: str, produce: Callable[[], Awaitable[T]]) -> T:
        """JSON that comes of an action, such as a tool's result."""
        return await produce()

    def facts(self, model: str) -> catalog.ModelFacts:
        """What is known of a model. That changes with each release of the price list."""
        return catalog.facts(model)

    def began(self, run: Callable[[], Json]) -> Json | None:
        """An agent starts. `run` tells what it takes to start it again. Returns that, if it is kept."""
        return None

    @contextmanager
    def span(self, action: Json) -> Iterator[None]:
        """Around an action of a run that is kept. Adds to it what came meanwhile, and how it ended."""
        yield

    @contextmanager
    def deadline(self) -> Iterator[None]:
        """Around a request that may end in `TimeoutError`, and so leave no exchange to record."""
        yield

    def hide(self, keys: list[str]) -> None:
        """Keep these keys out of what is recorded."""

    def built_in_tools(self, names: Iterable[str]) -> None:
        """These tools are ours, so a replay doesn't compare them."""

    def clips(self, entry: Message) -> dict[int, str] | None:
        """What to send in place of a message's long texts."""
        return entry.clips

    def explain(self, error: Exception) -> None:
        """Raises a better error, if the SDK raised this one because of the cassette."""

    def base_url(self, dialect: str) -> str | None:
        """Where a replayed client is to think that it sends."""
        return None


class ModelClient:
    """Sends requests to one model through its SDK.

    `retries` is for an SDK client that retries nothing itself. Without it, only failures inside a stream are retried.
    `own_requests` says that no caller wrote the requests, so that any field which a server refuses is ours to drop.
    `local` says that the model runs on the user's own machine, where it costs nothing.
    """

    def __init__(
        self,
        create: Callable[..., Any],
        dialect: Dialect,
        waiting: Waiting = AWAITING,
        secrets: Secrets | None = None,
        recorder: Recorder | None = None,
        *,
        retries: int | None = None,
        refused: set[str] | None = None,
        own_requests: bool = False,
        provider: str = "",
        local: bool = False,
        on_retry: Callable[[str, float], Awaitable[None]] | None = None,
    ) -> None:
        self.dialect = dialect
        self.waiting = waiting
        self.provider = provider  # as `session/recipients.py` names it; empty for a caller's own client
        self.create = create
        self.local = local
        self.refusals: dict[tuple[str, str], Refusals] = {}  # by dialect and model
        self._own_requests = own_requests
        self._secrets = secrets
        self._retries = retries
        self._on_retry = on_retry
        self._answered = False
        self._recorder = recorder or Recorder()
        self._refused = set() if refused is None else refused  # arguments of ours that `create` doesn't have

    async def open(self, request: Json) -> Response | ResponseStream:
        """The response, or its stream once the first content is there."""
        return await self._retrying(request, lambda: self._open(request), self._retries)

    async def complete(
        self, request: Json, on_text: OnText | None = None, on_void: Callable[[], None] = lambda: None
    ) -> Response:
        """The finished reply. A stream that breaks is started over, and `on_void` told that its text is void."""

        async def attempt() -> Response:
            try:
                return await self._complete(request, on_text)
            except ProviderError:
                on_void()
                raise

        return await self._retrying(request, attempt, self._retries)

    async def side(self, request: Json, phase: str, seconds: float) -> Reply:
        """The reply to one of our own requests, within a deadline."""
        request = {**request, "extra_headers": {**(request.get("extra_headers") or {}), PHASE_HEADER: phase}}
        if not request.get("stream") and (self.dialect.output_limit(request) or 0) > 16_000:
            request["timeout"] = max(seconds, 600)  # without one, Anthropic's SDK refuses so high a limit
        retries = None if self._retries is None else min(self._retries, SIDE_RETRIES)
        until = time.monotonic() + seconds

        async def attempt() -> Response:
            # A call on the caller's own thread can't be left behind, so it is asked to keep the limit itself.
            timed = self.waiting is ON_THIS_THREAD and "timeout" not in self._refused
            try:
                return await self._complete({**request, "timeout": seconds} if timed else request, None, until)
            except TypeError as error:
                if not (timed and "timeout" in str(error)):
                    raise
                self._refused.add("timeout")
                return await attempt()
            except ProviderError:
                if time.monotonic() >= until:
                    raise TimeoutError from None
                raise

        try:
            with self._recorder.deadline():
                return (await self.waiting.within(seconds, lambda: self._retrying(request, attempt, retries))).reply
        except TimeoutError:
            raise ProviderError(f"No reply came within {seconds:g} seconds. Raise the timeout.") from None

    async def _retrying(self, request: Json, attempt: Callable[[], Awaitable[T]], retries: int | None) -> T:
        failures = 0
        while True:
            try:
                return await attempt()
            except ProviderError as failure:
                # A server may quote the key that it refuses.
                sent = Secrets(*credentials_in(request.get("extra_headers") or {}), within=self._secrets)
                failure.args = (sent.mask(str(failure)),)
                allowed = retries
                if allowed is None:
                    allowed = SIDE_RETRIES if failure.in_stream else 0
                if failure.unreachable and not self._answered:
                    allowed = min(allowed, UNREACHABLE_RETRIES)
                wait = failure.retry_after or min(60.0, 0.5 * 2**failures) * random.uniform(0.75, 1)
                if not failure.retryable or failures >= allowed or wait > LONGEST_WAIT:
                    raise
                failures += 1
                if self._on_retry:
                    await self._on_retry(str(failure), wait)
                await self.waiting.sleep(0 if self._recorder.replaying else wait)

    async def _complete(self, request: Json, on_text: OnText | None, until: float = math.inf) -> Response:
        opened = await self._open(request)
        if isinstance(opened, Response):
            return opened
        try:
            while True:
                event, text = await opened.next()
                if event is END:
                    break
                if time.monotonic() > until:
                    raise TimeoutError
                if on_text and text:
                    await on_text(text)
        finally:
            await opened.close()
        if opened.reply is None:
            assert opened.failure
            raise opened.failure
        return Response(None, _unless_overflowing(opened.reply, None))

    async def _send(self, request: Json) -> tuple[Any, bool]:
        """What `create` gives, and whether we had to ask for usage.

        If the server refuses a field that we added, the request goes again without it. If that helps, so do later ones.
        """
        dialect, key = self.dialect, (self.dialect.name, str(request.get("model")))
        own = self._own_requests or PHASE_HEADER in (request.get("extra_headers") or {})
        refusals = known = self.refusals.get(key, Refusals())
        while True:
            fitting = request
            if refusals.fields or refusals.most_output:
                fitting = refusals.applied(dialect, request, own)
            sent = fitting if "stream_options" in refusals.fields else dialect.with_usage(fitting)
            try:
                response = await self.waiting.result(self.create(**sent))
            except Exception as error:
                self._recorder.explain(error)
                if (failure := from_exception(error, streaming=False)) is None:
                    raise
                if failure.http in (400, 422) and not failure.overflow:
                    if sent is not fitting and "stream_options" in str(failure.body):
                        refusals = replace(refusals, fields=refusals.fields | {"stream_options"})
                        continue
                    if learned := refusals.after(dialect, sent, own, failure.http, failure.body):
                        refusals = learned
                        continue
                if failure is error:
                    raise
                raise failure from error
            if refusals is not known:
                self.refusals[key] = refusals
            return response, sent is not fitting

    async def _open(self, request: Json) -> Response | ResponseStream:
        response, asked_for_usage = await self._send(request)
        self._answered = True
        if request.get("stream"):
            assembler, read = self.dialect.assembler(), partial(self._read, request)
            reading = ResponseStream(response, assembler, read, self.waiting, hiding_usage=asked_for_usage)
            await reading.begin()
            return reading
        try:
            return Response(response, _unless_overflowing(self._read(request, plain(response)), response))
        except FailedResponse as error:
            failure = from_response(error)
        except MALFORMED:
            failure = ProviderError("The reply isn't in the expected dialect. Check the base URL.", http=200)
        failure.original = response
        raise failure

    def _read(self, request: Json, response: Json) -> Reply:
        reply = self.dialect.reply_to(request, response)
        if self.local and reply.usage:
            return replace(reply, usage=replace(reply.usage, tier=catalog.LOCAL_TIER))
        return reply


def _unless_overflowing(reply: Reply, response: Any) -> Reply:
    if reply.stop != "overflow":
        return reply
    failure = from_response(FailedResponse("model_context_window_exceeded"))
    failure.original = response
    raise failure
