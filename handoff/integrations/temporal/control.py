"""What a user does to a run from outside: follow it, ask for a handoff, or cancel it."""

import sys
import time
from contextlib import suppress

import anyio

from handoff.errors import InputError
from handoff.events import WarningEvent
from handoff.integrations.temporal.events import Inbox
from handoff.integrations.temporal.record import CANCELLED, Ending, HandoffRequest, Run
from handoff.integrations.temporal.service import OPEN, Service, ServiceError, State
from handoff.integrations.temporal.workflow import BEAT_SECONDS
from handoff.reporter import Listener
from handoff.session.postgres.log import Superseded

POLL_SECONDS = 0.1
LOOK_SECONDS = 2  # between two questions to Temporal, while no event comes


async def follow(run: Run, service: Service | None, listener: Listener, until_begun: bool = False) -> Ending | None:
    """Tell `listener` of every event from the run's start. Only a run that has ended needs no `service`.

    With `until_begun`, this tells of none, and returns as soon as the run has begun or is known to be waiting.
    """
    inbox, session = Inbox(run), run.log.id
    last_trouble, times_seen = "", 0
    look_at = time.monotonic() + LOOK_SECONDS
    while True:
        ending = run.get(Ending)  # first, since its events were posted before it
        events = inbox.take()
        if events and until_begun:
            return ending
        for event in events:
            listener(event)
        if ending or service is None:
            if service:  # so that the command that resumes it can be given at once
                with suppress(ServiceError):
                    await service.closed(session, LOOK_SECONDS)
            return ending
        if events:
            look_at, times_seen = time.monotonic() + LOOK_SECONDS, 0
        elif time.monotonic() >= look_at:
            try:
                state = await service.state(session)
                if state not in OPEN and not run.get(Ending):
                    return await _unrecorded_ending(service, session, state)
                trouble = _unattended(run) if state == "waiting" else ""
            except ServiceError as error:
                trouble = str(error)
            # Said when it is seen twice running, and then not again.
            times_seen = times_seen + 1 if trouble == last_trouble else 1
            last_trouble = trouble
            if trouble and times_seen == 2:
                listener(WarningEvent(message=trouble, session=session))
            if until_begun and times_seen == 2:
                return None
            look_at = time.monotonic() + LOOK_SECONDS
        await anyio.sleep(POLL_SECONDS)


def _unattended(run: Run) -> str:
    return (
        f"No worker has picked up the run {run.log.id}. It waits on the queue {run.job.queue} of Temporal at "
        f"{run.job.address}, until a `handoff worker` there has a free slot."
    )


async def _unrecorded_ending(service: Service, session: str, state: State) -> Ending:
    if state == "cancelled":
        return CANCELLED
    if state == "unknown":
        return Ending(status=1, message=f"{service.name} knows of no run {session}, and the run hasn't finished.")
    why = await service.closed(session, LOOK_SECONDS) if state == "failed" else None
    return Ending(status=1, message=why or f"The run's workflow was {state} in Temporal.")


async def request_handoff(run: Run, service: Service | None, focus: str | None) -> None:
    """Through the store, since a focus is the user's words."""
    if service is None or await service.state(run.log.id) not in OPEN:
        raise InputError(f"The run {run.log.id} has ended, so it can't hand off. Resume it first.")
    run.log.refresh()
    run.put(HandoffRequest(after=run.log.last_id, focus=focus))


async def cancel(run: Run, service: Service) -> Ending:
    """How the run ended, which is otherwise if it got there first. From now on no attempt of it can append."""
    session = run.log.id
    if (state := await service.state(session)) in OPEN:
        await service.cancel(session)
        if await service.closed(session, 2 * BEAT_SECONDS if state == "working" else LOOK_SECONDS) is None:
            await service.terminate(session)
    with suppress(Superseded), run.log.leased((run.job.epoch, sys.maxsize)):
        if not run.get(Ending):
            run.put(CANCELLED)
    return run.get(Ending) or CANCELLED
