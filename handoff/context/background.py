"""Handoffs that are being made on a snapshot, while their parents work on."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any

import anyio

from handoff.context.handover import Handover
from handoff.providers import tape
from handoff.session.log import Log

if TYPE_CHECKING:
    from handoff.context.conversation import Conversation

MOST_A_SESSION = 64  # one that a rewind or an edited history left behind is never asked for again

Job = Future[Handover | None] | asyncio.Task[Handover | None]


def start(conversation: "Conversation", work: Callable[["Conversation"], Coroutine[Any, Any, Handover | None]]) -> bool:
    """False if the handoff has to be made in the foreground."""
    if not conversation.options.background or tape.current().in_order:
        return False
    snapshot = conversation.snapshot()
    job = conversation.wire.waiting.spawn(lambda: work(snapshot))
    if job is None:
        return False
    job.add_done_callback(lambda done: done.cancelled() or done.exception())  # nobody may ever ask for it
    jobs = conversation.log.pending
    jobs[conversation.tip] = job
    if len(jobs) > MOST_A_SESSION:
        jobs.pop(next(iter(jobs))).cancel()
    return True


def running(conversation: "Conversation") -> int | None:
    """The entry of this generation, on this path, at which one was started."""
    jobs = conversation.log.pending
    return next((entry.id for entry in conversation.generation.entries if entry.id in jobs), None) if jobs else None


async def collect(conversation: "Conversation", at: int, wait: bool) -> Handover | None:
    """The finished handoff, if there is one. Raises what making it raised."""
    jobs: dict[int, Job] = conversation.log.pending
    while wait and at in jobs and not jobs[at].done():
        conversation.shortening = True
        await conversation.wire.waiting.sleep(0.01)
    job = jobs.get(at)
    if job is None or not job.done() or jobs.pop(at, None) is None or job.cancelled():
        return None
    return job.result()


async def abandon(log: Log) -> None:
    """Stop what is still running for a session. A parent that has finished its task needs no child."""
    jobs = list(log.pending.values())
    log.pending.clear()
    for job in jobs:
        job.cancel()
    with anyio.move_on_after(5):
        while not all(job.done() for job in jobs):
            await anyio.sleep(0.01)
