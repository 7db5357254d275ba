"""One run's sandbox, which follows the repositories that the user adds while it lasts."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

import anyio

from handoff.tools.git_guard import GitGuard
from handoff.tools.process import Process


class Jail:
    """Starts commands under bubblewrap. `arguments` makes its command line from the paths to keep read-only."""

    def __init__(self, arguments: Callable[[Iterable[Path]], list[str]], guard: GitGuard) -> None:
        self.guard = guard
        self._arguments = arguments
        self._started: list[Process] = []  # since the last search
        self._searching = anyio.Lock()

    def prefix(self) -> list[str]:
        """What goes before a command."""
        return self._arguments(self.guard.paths())

    async def start(self, launch: Callable[[list[str]], Process]) -> Process:
        """`launch` gets the prefix, which covers the repositories that have appeared since the last command."""
        async with self._searched():
            self._started.append(launch(self.prefix()))
            return self._started[-1]

    async def after_command(self) -> None:
        """Note the repositories that it made, so that they aren't taken for the user's."""
        async with self._searched():
            pass

    @asynccontextmanager
    async def _searched(self) -> AsyncIterator[None]:
        async with self._searching:
            # A command that still runs could swap a new path for a link just as bubblewrap mounts it.
            if not any(process.lingering for process in self._started):
                await anyio.to_thread.run_sync(self.guard.search, bool(self._started))
                self._started.clear()
            yield
