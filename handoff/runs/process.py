"""A local run is kept going by its own process."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import anyio

from handoff.errors import HandoffError
from handoff.runs.control import POLL_SECONDS
from handoff.runs.record import CANCELLED, CancelRequest, Ending, Process, Run
from handoff.session.log import Log

CANCEL_SECONDS = 15
RELEASE_SECONDS = 2


@contextmanager
def this_process(log: Log) -> Iterator[Process]:
    """Takes the session's lease. Others can tell that this process is at work, until after it has let go of that."""
    with log.living() as token, log.leased():
        yield Process(token=token, name=f"{os.getpid()} on {socket.gethostname()}")


class ProcessKeeper:
    def __init__(self, process: Process) -> None:
        self._process = process

    async def state(self, run: Run) -> str:
        return "working" if run.log.lives(self._process.token) else "stopped"

    async def ending(self, run: Run, state: str) -> Ending:
        return Ending(status=1, message=f"The run has stopped: its process, {self._process.name}, is gone.")

    async def released(self, run: Run) -> None:
        await self._gone(run, RELEASE_SECONDS)

    async def cancel(self, run: Run) -> None:
        run.put(CancelRequest())
        if not await self._gone(run, CANCEL_SECONDS):
            raise HandoffError(
                f"The run {run.log.id} hasn't stopped in {CANCEL_SECONDS} seconds, and will as soon as it can. "
                f"Its process, {self._process.name}, may be suspended."
            )
        if not run.get(Ending):
            run.put(CANCELLED)

    async def _gone(self, run: Run, seconds: float) -> bool:
        with anyio.move_on_after(seconds):
            while run.log.lives(self._process.token):
                await anyio.sleep(POLL_SECONDS)
            return True
        return False
