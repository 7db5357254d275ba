"""Reads an SDK's stream once, for whoever wants its events and for the log."""

from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from handoff.dialects.base import Assembler, FailedResponse
from handoff.dialects.parts import Json, Reply
from handoff.providers.bridge import END, Waiting
from handoff.providers.failure import ProviderError, from_exception, from_response
from handoff.session.plain import plain

MALFORMED = (AttributeError, KeyError, IndexError, TypeError)


class ResponseStream:
    """A stream that has begun. `read` gets the assembled response. `hiding_usage` holds back a chunk we asked for."""

    def __init__(
        self, stream: Any, assembler: Assembler, read: Callable[[Json], Reply], waiting: Waiting, hiding_usage: bool
    ) -> None:
        self.stream = stream
        self.reply: Reply | None = None
        self.failure: ProviderError | None = None
        self.on_reply: Callable[[Reply], Awaitable[None]] | None = None
        self._read_reply = read
        self._waiting = waiting
        self._hiding_usage = hiding_usage
        self._assembler = assembler
        self._ahead: deque[tuple[Any, str]] = deque()
        self._ended = False
        self._reported = False  # an error event went to the reader, who needs no exception as well

    async def begin(self) -> None:
        """Read up to the first content. A failure before it can be retried without anyone seeing."""
        try:
            while not (self._assembler.started or self._ended or self.failure):
                await self._read()
        except BaseException:
            await self.close()
            raise
        if self.failure:
            await self.close()
            if self._reported:
                self.failure.original = self
            raise self.failure

    async def next(self) -> tuple[Any, str]:
        """The next event and the reply text in it. The event is `END` once the stream has ended well."""
        while not self._ahead and not self._ended:
            await self._read()
        # Told before the last event goes out, because many readers stop at that one.
        if self.reply and self.on_reply and len(self._ahead) <= 1:
            tell, self.on_reply = self.on_reply, None
            await tell(self.reply)
        if self._ahead:
            return self._ahead.popleft()
        if self.failure and not self._reported:
            raise self.failure
        return END, ""

    async def close(self) -> None:
        self._ended = True
        await self._waiting.close(self.stream)

    async def _read(self) -> None:
        try:
            event = await self._waiting.next(self.stream)
        except Exception as error:
            self._ended, self.failure = True, from_exception(error, streaming=True)
            if self.failure is None:
                raise
            return
        self._ended = event is END
        text, fields = "", {} if self._ended else plain(event)
        try:
            if not self._ended:
                text = self._assembler.feed(fields)
            if (self._ended or self._assembler.done) and not (self.reply or self.failure):
                self.reply = self._read_reply(plain(self._assembler.response()))
        except FailedResponse as failure:
            self.failure, self._reported = from_response(failure), not self._ended
        except MALFORMED:
            self.failure = ProviderError("The stream isn't in the expected dialect. Check the base URL.", http=200)
        if not self._ended and not (self._hiding_usage and fields.get("usage") and not fields.get("choices")):
            self._ahead.append((event, text))
