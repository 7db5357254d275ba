"""Takes a snapshot on each side of the calls that can write, so that only what changes between is the agent's."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import anyio
import anyio.lowlevel

from handoff.session.entries import TreeState
from handoff.tools.notes import OTHERS, Cause


class Watch:
    """For the calls of one reply. Those that run side by side share a pair of snapshots."""

    def __init__(self, snapshot: Callable[[Cause], Awaitable[TreeState | None]]) -> None:
        self.last: TreeState | None = None  # the folder when the last of them had ended
        self._snapshot = snapshot
        self._taking = anyio.Lock()
        self._running = 0
        self._paths: list[str | None] = []
        self._seen_before = False

    @asynccontextmanager
    async def writing(self, path: str | None) -> AsyncIterator[None]:
        """Around a call that can change this file, or any if it is None."""
        async with self._taking:
            if not self._running:
                self._seen_before, self._paths = await self._snapshot(OTHERS) is not None, []
            self._running += 1
            self._paths.append(path)
        try:
            await anyio.lowlevel.checkpoint_if_cancelled()
            yield
        finally:
            with anyio.CancelScope(shield=True):  # a call that was stopped may have changed files too
                async with self._taking:
                    self._running -= 1
                    if not self._running:
                        cause = Cause(set(filter(None, self._paths)), anywhere=None in self._paths)
                        self.last = await self._snapshot(cause if self._seen_before else OTHERS)
