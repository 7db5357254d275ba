"""Where the session's input comes from, and the version of that for a pipe."""

import re
import sys
from collections import deque
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager

import anyio

from handoff.providers.bridge import in_thread
from handoff.session.entries import Header


class User:
    """Lines from a pipe: one message or command each, read when the last one is done with. It can't be asked."""

    present = False

    def __init__(self) -> None:
        self.queue: deque[str] = deque()
        self.session: Header | None = None  # the one that is being typed into
        self.on_interrupt: Callable[[], bool] = lambda: False  # says whether there was something to stop

    @asynccontextmanager
    async def attending(self) -> AsyncIterator[None]:
        yield

    async def next(self) -> str | None:
        """The next thing typed, or None at the end."""
        while not self.queue:
            data = await _read_line()
            if not data:
                return None
            if text := data.decode(errors="replace").removeprefix("\ufeff").strip():
                return text
        return self.queue.popleft()

    async def choose(
        self, question: str, options: Mapping[str, str], default: str, words: re.Pattern[str] | None = None
    ) -> str:
        """A key of `options`, or a text that begins as `words` says. Someone who can't be asked takes `default`."""
        return default

    async def pick(self, question: str, rows: Sequence[str]) -> int | None:
        """The index of one of the rows. None if the user backs out."""
        return None

    async def ask(self, question: str) -> str:
        """Any text. Empty if there is none to be had."""
        return ""

    async def outside_prompt(self, work: Callable[[], int]) -> int:
        """Let another program have the terminal."""
        return work()

    def offer(self, text: str) -> None:
        """Put text where the user can change it and send it."""


async def _read_line() -> bytes:
    async def read() -> bytes:
        # Unbuffered, since a thread that is left inside a buffered read holds up the interpreter's exit.
        line: bytes = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer).readline()
        return line

    reading = in_thread(read)
    while not reading.done():
        await anyio.sleep(0.01)
    return reading.result()
