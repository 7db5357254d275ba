"""What a user does to a run from outside: follow it, send it words, ask for a handoff, or cancel it."""

import time
from typing import Protocol

import anyio

from handoff.agent.spec.messages import Messages
from handoff.errors import HandoffError, InputError, Interruption, LimitError
from handoff.events import WarningEvent
from handoff.reporter import Listener
from handoff.runs.events import Inbox
from handoff.runs.record import Ending, HandoffRequest, Run
from handoff.runs.report import report_of, waiting_for

POLL_SECONDS = 0.1
LOOK_SECONDS = 2  # between two questions to the keeper, while no event comes

OPEN = ("working", "waiting", "retrying")
_ENDED = {0: "done", LimitError.status: "at a limit", Interruption.status: "stopped"}


class KeeperError(HandoffError):
    """The keeper can't be asked."""


class Keeper(Protocol):
    """What keeps a run going: its own process, or Temporal. It is asked only of a run that has recorded no ending."""

    async def state(self, run: Run) -> str:
        """One of `OPEN`, or else what became of it."""

    async def ending(self, run: Run, state: str) -> Ending:
        """For a run that is no longer open, and couldn't record why."""

    async def released(self, run: Run) -> None:
        """Waits a little, until a run that has just recorded its ending can be resumed."""

    async def cancel(self, run: Run) -> None:
        """Returns once the run has recorded an ending."""


def still_running(session: str) -> HandoffError:
    return HandoffError(f"The run {session} hasn't ended. `handoff runs` can follow it, send it words, or cancel it.")


def state_after(ending: Ending) -> str:
    return "cancelled" if ending.cancelled else _ENDED.get(ending.status, "failed")


async def state_of(run: Run, keeper: Keeper) -> str:
    state = "" if run.get(Ending) else await keeper.state(run)
    if ending := run.get(Ending):  # it may have come meanwhile
        run.log.refresh()
        return "stopped" if run.is_rewound else state_after(ending)
    return state


async def follow(run: Run, keeper: Keeper, listener: Listener, until_begun: bool = False) -> Ending | None:
    """Tell `listener` of every event from the run's start.

    With `until_begun`, this tells of none, and returns as soon as the run has begun or is known to be waiting.
    """
    inbox, was_open = Inbox(run), False
    last_seen, times_seen = "", 0
    look_at = time.monotonic() + LOOK_SECONDS
    while True:
        ending = run.get(Ending)  # first, since its events were posted before it
        events = inbox.take()
        if events and until_begun:
            return ending
        for event in events:
            listener(event)
        if ending:
            if was_open:
                await keeper.released(run)
            return _with_report(run, ending)
        was_open = True
        if events:
            look_at, times_seen = time.monotonic() + LOOK_SECONDS, 0
        elif time.monotonic() >= look_at:
            try:
                state = await keeper.state(run)
                if state not in OPEN and await _stays_closed(run, keeper):
                    return _with_report(run, await keeper.ending(run, state))
                trouble = _unattended(run) if state == "waiting" else ""
            except KeeperError as error:
                trouble = str(error)
            # Said when it is seen twice running, and then not again.
            times_seen = times_seen + 1 if trouble == last_seen else 1
            last_seen = trouble
            if trouble and times_seen == 2:
                listener(WarningEvent(message=trouble, session=run.log.id))
            if until_begun and times_seen == 2:
                return None
            look_at = time.monotonic() + LOOK_SECONDS
        await anyio.sleep(POLL_SECONDS)


def _with_report(run: Run, ending: Ending) -> Ending:
    """A run that was killed has left none, and a message may have come since one was made."""
    run.log.refresh()
    report = ending.report
    if report:
        report = report.model_copy(update={"waiting": waiting_for(run.log)})
    elif run.log.steps_since(0):
        report = report_of(run.log, run.job.spec, run.findings())
    return ending.model_copy(update={"report": report})


async def _stays_closed(run: Run, keeper: Keeper) -> bool:
    """A local run seems gone for a moment after Postgres has restarted, until it has connected again."""
    await anyio.sleep(LOOK_SECONDS / 2)
    return await keeper.state(run) not in OPEN and not run.get(Ending)


def _unattended(run: Run) -> str:
    return (
        f"No worker has picked up the run {run.log.id}. It waits on the queue {run.job.queue} of Temporal at "
        f"{run.job.address}, until a `handoff worker` there has a free slot."
    )


async def send(run: Run, keeper: Keeper, text: str) -> str | None:
    """Returns the run's state, or None if it has finished and so gets no message."""
    try:
        state = await state_of(run, keeper)
    except KeeperError:  # the message goes through the store
        state = "working"
    epoch = run.job.epoch if state in OPEN else run.job.epoch + 1
    return state if state != "done" and Messages(run.log, epoch).send(text) else None


async def request_handoff(run: Run, keeper: Keeper, focus: str | None) -> None:
    """Through the store, since a focus is the user's words."""
    if await state_of(run, keeper) not in OPEN:
        raise InputError(f"The run {run.log.id} has ended, so it can't hand off. Resume it first.")
    run.log.refresh()
    if (earlier := run.unmet_request()) and earlier.focus and earlier.focus != focus:
        focus = f"{earlier.focus}\n{focus or ''}".strip()
    run.put(HandoffRequest(after=run.log.last_id, focus=focus))


async def cancel(run: Run, keeper: Keeper) -> None:
    if not run.get(Ending):
        await keeper.cancel(run)
    ending = run.get(Ending)
    if ending and not ending.cancelled:
        raise InputError(f"The run {run.log.id} has ended already. {ending.message}")
