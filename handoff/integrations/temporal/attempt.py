"""One try at a leg of a run: the ordinary loop, on a thread of its own, from where the log stands."""

import logging
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import anyio
from temporalio.exceptions import ApplicationError

from handoff.agent.loop import Loop
from handoff.agent.runner import Runner
from handoff.agent.spec import memory
from handoff.agent.spec.file import Spec
from handoff.agent.spec.memory import Memory
from handoff.agent.spec.resuming import Request
from handoff.agent.spec.worktree import Worktree, why_unusable
from handoff.dialects.parts import Json
from handoff.errors import HandoffError, InputError, with_notes
from handoff.events import PickedUpEvent, WarningEvent
from handoff.integrations.temporal.workflow import BEAT_SECONDS, MOST_ATTEMPTS, Leg, Outcome
from handoff.providers.failure import ProviderError
from handoff.reporter import Listener
from handoff.runs.events import Outbox
from handoff.runs.record import Ending, Run, Standing, cancellation
from handoff.runs.work import Stops, Work
from handoff.session.log import StoreError
from handoff.session.postgres.log import PostgresLog, Superseded
from handoff.session.postgres.store import PostgresStore

Builder = Callable[[Json, Listener, Spec], Runner]


class _LegEnds(Exception):
    """The run is to go on in another activity."""


class _TryAgain(HandoffError):
    """Another attempt may do better."""


class Attempt:
    """`run` is called on the attempt's thread, and the rest from the worker's."""

    def __init__(
        self, store: PostgresStore, build: Builder, leg: Leg, picked_up: PickedUpEvent, say: Callable[[str], None]
    ) -> None:
        self._store = store
        self._build = build
        self._leg = leg
        self._picked_up = picked_up
        self._say = say
        self.entry = leg.entry
        self.leaving = False  # after the step in hand
        self.stopping = False  # at once
        self.cancelled = False  # by the user, for good
        self.disowned = False  # Temporal has given up on it
        self._heard = time.monotonic()  # Temporal has had a heartbeat since then

    def beat(self, confirmed: float | None = None) -> None:
        """Note a heartbeat that is handed to the SDK now, or one sent at the time `confirmed` that Temporal answered.

        The SDK holds heartbeats back, so the last that Temporal had of those can be a whole interval old.
        """
        held_back = min(BEAT_SECONDS, 0.8 * self._leg.heartbeat)
        heard = time.monotonic() - held_back if confirmed is None else confirmed
        self.disowned = self._lapsed()
        self._heard = max(self._heard, heard)

    def _lapsed(self) -> bool:
        """A worker that thaws can tell by the clock, even if no other attempt has taken the lease yet."""
        return self.disowned or time.monotonic() - self._heard > self._leg.heartbeat

    def run(self) -> Outcome:
        """What this raises goes into the workflow's history, so it never quotes the error that lies behind it."""
        try:
            return self._under_lease()
        except ApplicationError:
            raise
        except (StoreError, _TryAgain) as error:
            self._say(str(error))
        except Exception:
            logging.getLogger("handoff").exception("An attempt at the run %s failed", self._leg.session)
        raise ApplicationError(f"The worker {self._picked_up.worker} couldn't go on. Its own output says why.")

    def _under_lease(self) -> Outcome:
        leg = self._leg
        with ExitStack() as holding:
            try:
                run = Run.latest(self._store, leg.session)
                assert isinstance(run.log, PostgresLog)
                holding.enter_context(run.log.leased((leg.epoch, leg.number, self._picked_up.attempt)))
            except (InputError, Superseded) as error:
                self._say(str(error))
                lacking = f"The worker {self._picked_up.worker} can't read the run. Give it the run's --store."
                raise ApplicationError(
                    str(error) if isinstance(error, Superseded) else lacking, non_retryable=True
                ) from None
            run.log.lapsed = self._lapsed
            # An attempt can die between the run's end and Temporal's hearing of it.
            ending = run.get(Ending)
            if ending is None and (ending := self._until_end_of_leg(run)):
                run.put(ending)
            return Outcome(run.log.last_id, ending.status if ending else None)

    def _until_end_of_leg(self, run: Run) -> Ending | None:
        outbox, work = Outbox(run), None
        outbox(self._picked_up)
        try:
            request = Request(memory.recall(run.log) or Memory(spec=run.job.spec), run.job.message)
            standing = run.get(Standing)
            agent = None if standing and standing.passed else self._agent(run, request, outbox)
            work = Work(run, request, _worktree(run, request), outbox)
            verdict = anyio.run(work.until_verdict, agent, self._stops(run)) if agent else work.verdict_so_far
            if verdict is None and self.cancelled:
                raise cancellation()
            if verdict is None:
                raise _TryAgain(f"The worker {self._picked_up.worker} was stopped in the middle of a step.")
            return work.deliver(verdict)
        except _LegEnds:
            return None
        except HandoffError as error:
            if self._may_pass(error, run):
                outbox(WarningEvent(message=f"{error} The run will be tried again."))
                raise _TryAgain(str(error)) from None
            return work.ended_by(error) if work else Ending(status=error.status, message=with_notes(str(error), error))
        except Exception as error:  # it would come again, and each try would pay for a request
            logging.getLogger("handoff").exception("The run %s failed", run.log.id)
            return Ending(status=1, message=f"The worker {self._picked_up.worker} failed: {error!r}.")
        finally:
            outbox.flush()

    def _may_pass(self, error: HandoffError, run: Run) -> bool:
        if self._picked_up.attempt >= MOST_ATTEMPTS:
            return False
        if isinstance(error, ProviderError):  # one that has never answered is most likely misnamed
            return error.retryable and run.log.steps_since(run.job.after) > 0
        return isinstance(error, StoreError | _TryAgain)

    def _agent(self, run: Run, request: Request, outbox: Outbox) -> Runner:
        job = run.job
        try:
            for folder in (Path(run.log.header.folder or ""), Path(job.folder)):
                if not folder.is_dir():
                    raise InputError(f"There is no folder {folder}. Workers need the run's folders, at the same paths.")
            return self._build(job.setup, outbox, request.memory.spec)
        except HandoffError as error:
            error.add_note(f"That is on the worker {self._picked_up.worker}.")
            raise

    def _stops(self, run: Run) -> Stops:
        def at_once() -> bool:
            self.entry = run.log.last_id
            return self.stopping

        def between_steps() -> None:
            if self.leaving:
                raise _LegEnds

        def after_handoff(loop: Loop) -> None:
            if not loop.runtime.has_jobs:  # a job outlives a handoff, and can't be moved to another worker
                raise _LegEnds

        return Stops(at_once, between_steps, after_handoff)


def _worktree(run: Run, request: Request) -> Worktree | None:
    """Opens the run's worktree, if it has one, and notes in the request where that started."""
    if not run.job.home:
        return None
    origin = Path(run.log.header.folder or "")
    tree = Worktree.of(origin, Path(run.job.home), run.log.id, run.log.secrets, request.memory.start)
    if tree is None:
        cause = why_unusable(origin, run.log.secrets) or f"{origin} is no longer in one."
        raise InputError(f"The worker can't use the run's repository: {cause}")
    request.memory.start = tree.start
    return tree
