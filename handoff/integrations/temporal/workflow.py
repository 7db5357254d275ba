"""A run as Temporal knows it. Its history holds ids and numbers, and nothing that a user or a model said.

Runs in flight replay this code after an upgrade. `tests/samples/` has a history that has to go on fitting it.
"""

from dataclasses import dataclass, replace
from datetime import timedelta

from temporalio import workflow
from temporalio.common import RetryPolicy
from temporalio.exceptions import ApplicationError, CancelledError

ACTIVITY = "handoff.work"
MOST_ATTEMPTS = 20
BEAT_SECONDS = 5  # the most between two heartbeats that reach Temporal, and so before a cancellation is heard of


@dataclass(frozen=True)
class Leg:
    """The stretch of a run that one activity does: up to a handoff, or to the end."""

    session: str
    epoch: int  # which start of the session this run is
    number: int
    entry: int  # the last one before it
    heartbeat: int  # seconds


@dataclass(frozen=True)
class Outcome:
    entry: int
    status: int | None  # the run's exit status, once it has ended


@workflow.defn(name="handoff.run", sandboxed=False)
class Relay:
    @workflow.run
    async def run(self, leg: Leg) -> Outcome:
        outcome: Outcome = await workflow.execute_activity(
            ACTIVITY,
            leg,
            result_type=Outcome,
            start_to_close_timeout=timedelta(days=365),  # the heartbeat is what finds a lost worker
            heartbeat_timeout=timedelta(seconds=leg.heartbeat),
            retry_policy=RetryPolicy(maximum_interval=timedelta(minutes=1), maximum_attempts=MOST_ATTEMPTS),
            cancellation_type=workflow.ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
        )
        if outcome.status == 0:
            return outcome
        if workflow.cancellation_reason() is not None:  # the next leg would know nothing of it
            raise CancelledError
        if outcome.status is None:
            workflow.continue_as_new(replace(leg, number=leg.number + 1, entry=outcome.entry))
        raise ApplicationError(f"The run ended with status {outcome.status}, at entry {outcome.entry}.", outcome)
