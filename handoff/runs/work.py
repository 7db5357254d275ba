"""Does a run's work from where its record stands, and delivers it. A local run and a worker's attempt are both this."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import anyio

from handoff.agent.loop import Loop
from handoff.agent.recipe import begin_run
from handoff.agent.runner import Runner
from handoff.agent.spec import changes, stages
from handoff.agent.spec.delivery import deliver
from handoff.agent.spec.messages import Messages
from handoff.agent.spec.resuming import Request
from handoff.agent.spec.run import SpecRun, Verdict
from handoff.agent.spec.worktree import Worktree
from handoff.agent.steering import Steering
from handoff.errors import HandoffError, with_notes
from handoff.providers.bridge import task_group
from handoff.runs import wording
from handoff.runs.events import Outbox
from handoff.runs.record import Ending, Run, Standing
from handoff.runs.report import Report, report_of

TICK_SECONDS = 0.1


@dataclass(frozen=True)
class Stops:
    """Where whoever does the work can end it early. The last two do that by raising."""

    at_once: Callable[[], bool]
    between_steps: Callable[[], None] = lambda: None
    after_handoff: Callable[[Loop], None] = lambda loop: None


class Work:
    """For whoever holds the session's lease."""

    def __init__(self, run: Run, request: Request, tree: Worktree | None, outbox: Outbox) -> None:
        self._run = run
        self._request = request
        self._spec = request.memory.spec
        self._tree = tree
        self._outbox = outbox
        self._folder = Path(run.job.folder)
        self._standing = run.get(Standing) or Standing(began=time.time())
        self._report = self._standing.report

    @property
    def verdict_so_far(self) -> Verdict | None:
        """That of an earlier attempt which passed, and died before it had delivered."""
        return Verdict({}, None, self._standing.recheck) if self._standing.passed else None

    async def until_verdict(self, agent: Runner, stops: Stops) -> Verdict | None:
        """Returns None if it was stopped at once."""

        async def watch() -> None:
            while not stops.at_once():
                await anyio.sleep(TICK_SECONDS)
                self._outbox.flush()
            group.cancel_scope.cancel()

        self._stand()
        stages.settle(agent, self._spec, Path(self._run.log.header.folder or ""), self._folder, self._tree)
        verdict = None
        async with task_group() as group:
            group.start_soon(watch)
            async with agent.working_in(self._run.log) as loop:
                verdict = await self._work(loop, stops)
            group.cancel_scope.cancel()
        return verdict

    def deliver(self, verdict: Verdict) -> Ending:
        """Commits and merges the work. Raises if it hasn't passed, or can't be merged."""
        job = self._run.job
        self._report = report = self._report or self._report_on(verdict)
        # This is also the last look at the lease: git can't refuse an attempt that has been superseded.
        if verdict.failures:
            self._stand()
        else:
            self._stand(passed=True, recheck=verdict.recheck, report=report)
        path = Path(job.path) if job.path else None
        message = deliver(verdict, self._spec, path, self._tree, self._folder, job.merge, wording.as_text(report))
        return Ending(status=0, message=message, report=report)

    def ended_by(self, error: HandoffError) -> Ending:
        """A run that never took a step has nothing to report."""
        if self._report is None and self._run.log.steps_since(0):
            with suppress(HandoffError):  # most likely the same one again
                self._report = self._report_on(None)
        return Ending(status=error.status, message=with_notes(str(error), error), report=self._report)

    def _report_on(self, verdict: Verdict | None) -> Report:
        self._outbox.flush()
        log, found = self._run.log, self._run.findings(verdict, working=True)
        files = changes.changed_files(log, self._folder, self._tree)
        merged = self._tree.merged_commits(since=log.header.created) if self._tree else []
        return report_of(log, self._spec, replace(found, files=files, merged=merged))

    def _stand(self, **fields: object) -> None:
        self._standing = self._standing.model_copy(update=fields)
        self._run.put(self._standing)

    async def _work(self, loop: Loop, stops: Stops) -> Verdict:
        run = self._run

        async def between_steps() -> None:
            stops.between_steps()
            if asked := run.unmet_request():
                await Steering(loop).hand_off(asked.focus)

        begin_run(loop, self._request.message or self._spec.task)
        stages.note_instructions(loop.runtime, self._spec)
        loop.limits.count_from(run.job.after, self._standing.began)
        loop.after_handoff = lambda: stops.after_handoff(loop)
        return await SpecRun(
            loop,
            self._request,
            self._tree,
            Messages(run.log, run.job.epoch),
            self._standing.position,
            lambda position: self._stand(position=position),
            between_steps,
            run.job.after,
        ).run()
