"""Sends requests through an SDK's `create`, and tries again where that can help."""

import random
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from handoff.dialects.base import Dialect, FailedResponse
from handoff.dialects.parts import Json, Reply
from handoff.providers import tape
from handoff.providers.bridge import AWAITING, END, Waiting
from handoff.providers.failure import ProviderError, from_exception, from_response
from handoff.providers.stream import MALFORMED, Reading
from handoff.session.plain import plain
from handoff.session.secrets import Secrets, credentials_in

PHASE_HEADER = "X-Handoff-Phase"
SIDE_RETRIES = 2
UNREACHABLE_RETRIES = 2  # while the server has never answered, the address is most likely wrong
LONGEST_WAIT = 300.0

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Whole:
    """A response that came in one piece: as the SDK gave it, and as we read it."""

    response: Any
    reply: Reply


class Wire:
    """`retries` is for a client that retries nothing itself. Without it, only failures inside a stream are retried."""

    def __init__(
        self,
        create: Callable[..., Any],
        dialect: Dialect,
        waiting: Waiting = AWAITING,
        *,
        secrets: Secrets | None = None,
        retries: int | None = None,
        on_retry: Callable[[str, float], None] = lambda cause, seconds: None,
    ) -> None:
        self.dialect = dialect
        self.waiting = waiting
        self._create = create
        self._secrets = secrets
        self._retries = retries
        self._on_retry = on_retry
        self._answered = False
        self._usage_refused = False

    async def open(self, request: Json) -> Whole | Reading:
        """The response, or its stream once the first content is there."""
        return await self._retrying(request, lambda: self._open(request), self._retries)

    async def complete(self, request: Json, on_text: Callable[[str], None] | None = None) -> Reply:
        """The finished reply. A stream that breaks is started over."""
        return await self._retrying(request, lambda: self._complete(request, on_text), self._retries)

    async def side(self, request: Json, phase: str, seconds: float) -> Reply:
        """The reply to one of our own requests, within a deadline."""
        request = {**request, "extra_headers": {**(request.get("extra_headers") or {}), PHASE_HEADER: phase}}
        if not request.get("stream") and (self.dialect.output_limit(request) or 0) > 16_000:
            request["timeout"] = max(seconds, 600)  # without one, Anthropic's SDK refuses so high a limit
        retries = None if self._retries is None else min(self._retries, SIDE_RETRIES)
        try:
            with tape.current().deadline():
                return await self.waiting.within(
                    seconds, lambda: self._retrying(request, lambda: self._complete(request, None), retries)
                )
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
                allowed = retries if retries is not None else SIDE_RETRIES if failure.in_stream else 0
                if failure.unreachable and not self._answered:
                    allowed = min(allowed, UNREACHABLE_RETRIES)
                wait = failure.retry_after or min(60.0, 0.5 * 2**failures) * random.uniform(0.75, 1)
                if not failure.passing or failures >= allowed or wait > LONGEST_WAIT:
                    raise
                failures += 1
                self._on_retry(str(failure), wait)
                await self.waiting.sleep(0 if tape.current().replaying else wait)

    async def _complete(self, request: Json, on_text: Callable[[str], None] | None) -> Reply:
        opened = await self._open(request)
        if isinstance(opened, Whole):
            return opened.reply
        try:
            while (step := await opened.next())[0] is not END:
                if on_text and step[1]:
                    on_text(step[1])
        finally:
            await opened.close()
        if opened.reply is None:
            assert opened.failure
            raise opened.failure
        return _unless_overflowing(opened.reply, None)

    async def _open(self, request: Json) -> Whole | Reading:
        counted = request if self._usage_refused else self.dialect.with_usage(request)
        try:
            response = await self.waiting.result(self._create(**counted))
        except Exception as error:
            tape.current().explain(error)
            failure = from_exception(error, streaming=False)
            if failure is None:
                raise
            if counted is not request and failure.http in (400, 422) and "stream_options" in str(error):
                self._usage_refused = True
                return await self._open(request)
            if failure is error:
                raise
            raise failure from error
        self._answered = True
        if request.get("stream"):
            reading = Reading(response, self.dialect, self.waiting, hiding_usage=counted is not request)
            await reading.begin()
            return reading
        try:
            return Whole(response, _unless_overflowing(self.dialect.reply(plain(response)), response))
        except FailedResponse as error:
            failure = from_response(error)
        except MALFORMED:
            failure = ProviderError("The reply isn't in the expected dialect. Check the base URL.", http=200)
        failure.original = response
        raise failure


def _unless_overflowing(reply: Reply, response: Any) -> Reply:
    if reply.stop != "overflow":
        return reply
    failure = from_response(FailedResponse("model_context_window_exceeded"))
    failure.original = response
    raise failure
