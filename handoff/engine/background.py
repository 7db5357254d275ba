"""Handoffs that are being made on a snapshot, while their parents work on."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from functools import cached_property
from typing import Any

import anyio

from handoff.providers.bridge import Waiting
from handoff.transfer.draft import Draft
from handoff.transfer.snapshot import Snapshot

MOST_JOBS = 64  # one that a rewind or an edited history left behind is never asked for again


class BackgroundJobs:
    """Those of one session, by the entry at which each began."""

    def __init__(self) -> None:
        self._jobs: dict[int, tuple[str, Future[Draft | None] | asyncio.Task[Draft | None]]] = {}

    @cached_property
    def idle(self) -> "BackgroundJobs":
        """Those that wait for a pause."""
        return BackgroundJobs()

    def start(self, state: Snapshot, waiting: Waiting, work: Callable[[], Coroutine[Any, Any, Draft | None]]) -> bool:
        """False if the handoff has to be made in the foreground."""
        if (job := waiting.spawn(work)) is None:
            return False
        job.add_done_callback(lambda done: done.cancelled() or done.exception())  # nobody may ever ask for it
        self._jobs[state.tip] = state.setting, job
        if len(self._jobs) > MOST_JOBS:
            self._jobs.pop(next(iter(self._jobs)))[1].cancel()
        return True

    def running(self, state: Snapshot) -> int | None:
        """The entry of this generation at which one began, under the same system prompt or before a reply of ours."""
        replied_at = next((each.id for each in reversed(state.messages) if each.model), 0) if self._jobs else 0
        for entry in state.generation.entries if self._jobs else ():
            if (found := self._jobs.get(entry.id)) and (replied_at > entry.id or found[0] == state.setting):
                return entry.id
        return None

    async def collect(self, at: int, waiting: Waiting | None) -> Draft | None:
        """The finished draft, if there is one. With `waiting`, it is waited for. Raises what making it raised."""
        while waiting and (found := self._jobs.get(at)) and not found[1].done():
            await waiting.sleep(0.01)
        found = self._jobs.get(at)
        if found is None or not found[1].done() or self._jobs.pop(at, None) is None or found[1].cancelled():
            return None
        return found[1].result()

    def cancel(self, at: int) -> None:
        if found := self._jobs.pop(at, None):
            found[1].cancel()

    async def abandon(self) -> None:
        """Stop them all. A parent that has finished its task needs no child."""
        if "idle" in vars(self):
            await self.idle.abandon()
        jobs, self._jobs = [job for _, job in self._jobs.values()], {}
        for job in jobs:
            job.cancel()
        with anyio.move_on_after(5):
            while not all(job.done() for job in jobs):
                await anyio.sleep(0.01)
