"""Keeps track of the handoffs that are being made on a snapshot, while their parents work on."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

import anyio

from handoff.providers.bridge import Waiting
from handoff.snapshot import Snapshot
from handoff.transfer.draft import Draft

T = TypeVar("T")

MOST_JOBS = 64  # one that a rewind or an edited history left behind is never asked for again


class IdleDraft(NamedTuple):
    """A handoff that was made in a pause."""

    draft: Draft
    cache_expires: float


class _Job(NamedTuple, Generic[T]):
    prompt_hash: str
    task: Future[T | None] | asyncio.Task[T | None]


class Jobs(Generic[T]):
    """The jobs of one session, by the entry at which each began."""

    def __init__(self) -> None:
        self._jobs: dict[int, _Job[T]] = {}

    def start(self, state: Snapshot, waiting: Waiting, work: Callable[[], Coroutine[Any, Any, T | None]]) -> bool:
        """Starts `work`. Gives False if it has to be done in the foreground."""
        task = waiting.spawn(work)
        if task is None:
            return False
        task.add_done_callback(lambda done: done.cancelled() or done.exception())  # nobody may ever ask for it
        self._jobs[state.tip] = _Job(state.prompt_hash, task)
        if len(self._jobs) > MOST_JOBS:
            self.cancel(next(iter(self._jobs)))
        return True

    def running(self, state: Snapshot) -> int | None:
        """The entry of this generation at which one began, under the same system prompt or before a reply of ours."""
        if not self._jobs:
            return None
        replied_at = next((entry.id for entry in reversed(state.messages) if entry.model), 0)
        for entry in state.generation.entries:
            job = self._jobs.get(entry.id)
            if job and (replied_at > entry.id or job.prompt_hash == state.prompt_hash):
                return entry.id
        return None

    async def collect(self, began_at: int, waiting: Waiting | None) -> T | None:
        """A job's result, if it has finished. With `waiting`, that is waited for. Raises what the job raised."""
        while waiting and (job := self._jobs.get(began_at)) and not job.task.done():
            await waiting.sleep(0.01)
        job = self._jobs.get(began_at)
        if job is None or not job.task.done():
            return None
        taken_by_another_thread = self._jobs.pop(began_at, None) is None
        if taken_by_another_thread or job.task.cancelled():
            return None
        return job.task.result()

    def cancel(self, began_at: int) -> None:
        if job := self._jobs.pop(began_at, None):
            job.task.cancel()

    async def abandon(self) -> None:
        """Stops them all. A parent that has finished its task needs no child."""
        tasks, self._jobs = [job.task for job in self._jobs.values()], {}
        for task in tasks:
            task.cancel()
        with anyio.move_on_after(5):
            while not all(task.done() for task in tasks):
                await anyio.sleep(0.01)


class BackgroundJobs(Jobs[Draft]):
    """A session's background handoffs."""

    @cached_property
    def idle(self) -> Jobs[IdleDraft]:
        """Those that wait for a pause."""
        return Jobs()

    async def abandon(self) -> None:
        await self.idle.abandon()
        await super().abandon()
