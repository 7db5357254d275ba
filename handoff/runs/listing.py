"""The rows of `handoff runs`."""

from collections.abc import Callable

from handoff import rows
from handoff.dialects.parts import Json
from handoff.errors import HandoffError
from handoff.runs import control, record, report
from handoff.runs.control import Keeper, KeeperError
from handoff.runs.record import Ending, Job, Run
from handoff.runs.report import Tally
from handoff.session.store import Store
from handoff.text import line


async def listed(store: Store, keeper_of: Callable[[Job], Keeper], warn: Callable[[str], None]) -> list[Json]:
    """The latest first. A run that can't be read is warned of, and stops no other from being listed."""
    found = []
    for session, recorded in record.overview(store).items():
        try:
            if isinstance(recorded, HandoffError):
                raise recorded
            job, ending = recorded
            if ending and ending.report and ending.report.entries == rows.summary_of(store, session).entries:
                state, tally = control.state_after(ending), Tally(**ending.report.model_dump())
            else:
                state, tally = await _from_log(Run(store.open(session), job), keeper_of(job), warn)
            found.append(_row(session, job, ending, state, tally))
        except HandoffError as error:
            warn(str(error))
    return found


async def _from_log(run: Run, keeper: Keeper, warn: Callable[[str], None]) -> tuple[str, Tally]:
    try:
        state = await control.state_of(run, keeper)
    except KeeperError as error:
        warn(str(error))
        state = "unknown"
    return state, report.tally(run.log, run.job.spec, run.seconds(working=state in control.OPEN))


def _row(session: str, job: Job, ending: Ending | None, state: str, tally: Tally) -> Json:
    return {
        "id": session,
        "state": state,
        "status": ending.status if ending else None,
        **tally.model_dump(exclude={"entries"}),
        "queue": job.queue,
        "task": line(job.spec.task, 70),
    }
