"""A run from its task to its verdict: setup, each stage in turn, and the checks. The log tells where it stands."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

import anyio

from handoff.agent.loop import Between, Loop
from handoff.agent.progress import Progress
from handoff.agent.spec import checks, examples, stages, watched
from handoff.agent.spec.file import Spec, Stage
from handoff.agent.spec.items import ATTEMPTS, Items, Position
from handoff.agent.spec.refining import Failures, reworded
from handoff.agent.team import holder, transfers
from handoff.errors import HandoffError, InputError, LimitError
from handoff.session.entries import Handoff, Message
from handoff.session.plain import whole

MOST_RETURNS = 3  # from one stage, in one start of a run
MOST_IDLE_TURNS = 3


@dataclass(frozen=True)
class Verdict:
    failures: Failures  # what still fails at the end, by item, stage or "check"
    refined: Spec | None


class SpecRun:
    """A run that is picked up gives its `position`, and the entry that it began after."""

    def __init__(
        self,
        loop: Loop,
        spec: Spec,
        position: Position | None = None,
        on_move: Callable[[Position], None] = lambda position: None,
        between_steps: Between | None = None,
        began_after: int | None = None,
    ) -> None:
        self._loop = loop
        self._log = loop.team.log
        self._spec = spec
        self._items = Items(loop, spec, position or Position(), on_move, between_steps)
        self._between_steps = between_steps
        self._began_after = self._log.last_id if began_after is None else began_after
        self._say = partial(loop.runtime.options.prompts.say, "spec")

    async def run(self) -> Verdict:
        loop, log, spec = self._loop, self._log, self._spec
        if spec.stages and (name := holder(log, log.head)) and not loop.team.named(name):
            raise InputError(
                f"The run is in the stage {name}, which the spec no longer has. Put it back, or leave out -r."
            )
        fresh = not any(type(entry) is Message for entry in log.back(log.head))
        if not self._items.at.set_up:
            await self._set_up(try_checks=fresh)
        task = log.secrets.mask(whole(spec.task)).strip()
        told = (each.text.strip() for each in loop.conversation.state.said.user)
        await loop.tell(None if task in told else spec.task)  # it may have been changed
        watched.remember(log, loop.runtime.workspace.folder, spec.all_checks)
        self._items.move(set_up=True)

        failures = await loop.within_limits(self._stages if spec.stages else partial(self._until_done, None))
        if changed := watched.changed(log, loop.runtime.workspace.folder, spec.all_checks):
            await loop.runtime.report.warn(watched.told(changed))
        refined = await reworded(loop.conversation, await self._items.corrected(failures), failures)
        return Verdict(failures, refined if refined != spec else None)

    async def _set_up(self, try_checks: bool) -> None:
        """All that can be found wrong before a request is paid for."""
        runtime, spec = self._loop.runtime, self._spec
        for fault in examples.faults(spec):
            await runtime.report.warn(fault)
        with anyio.move_on_after(self._loop.limits.seconds_left):
            if failed := await checks.run_commands(runtime, spec.setup):
                said = " ".join(failed[0].split())[-400:]
                raise HandoffError(f"The spec's setup failed. {said} Mend it, or --allow what it needs.")
            for command in dict.fromkeys(spec.all_checks if try_checks else ()):
                await checks.try_out(runtime, command)
            return
        raise self._loop.limits.out_of_time()

    async def _stages(self) -> Failures:
        loop, all_stages = self._loop, self._spec.stages
        names = [each.name for each in all_stages]
        while True:
            at = names.index(loop.runtime.config.label)
            stage, failures = all_stages[at], await self._until_done(all_stages[at])
            if not failures and stage is all_stages[-1]:
                return {}
            if failures and not (stage.on_failure and self._returns(stage) < MOST_RETURNS):
                return failures
            following = all_stages[names.index(stage.on_failure) if failures and stage.on_failure else at + 1]
            await loop.runtime.stop_jobs()
            self._items.move(item=0, failed=[], broken=[], turns=0)
            focus = self._say("begin_stage", task=following.task, by=stage.name, failures=failures)
            await loop.transfer(loop.team.runtimes[names.index(following.name)], focus)

    async def _until_done(self, stage: Stage | None) -> Failures:
        """The agent at work takes turns until its checks pass. What fails is given back once it may try no more."""
        loop, spec = self._loop, self._spec
        builds = stage is None or stage is spec.last_to_write
        again = stage and stage.check and stage is spec.stages[-1]  # its own commands may have changed the folder
        commands = [*(stage.check if stage else ()), *(spec.check if builds or again else ())]
        if stage is None and spec.specification:
            return await self._items.build(commands)
        progress, idle = Progress(self._log, self._log.last_id), 0
        while True:
            done = progress.steps
            if not self._items.at.turns and loop.standing_answer() is None:
                await loop.work(self._between_steps)
            if stage and (
                reasons := stages.objections(self._log, loop.runtime.options.prompts.say("tools", "sent_back"))
            ):
                return await checks.told(loop.runtime, stage.name, reasons)
            if builds and spec.specification:
                return await self._items.build(commands)
            failures = await checks.run_check(loop.runtime, commands)
            gives_up = stage and stage.on_failure and self._turns() >= ATTEMPTS
            if not failures or gives_up or loop.runtime.config.read_only:
                return failures
            if (idle := 0 if progress.steps > done else idle + 1) >= MOST_IDLE_TURNS and not (
                stage and stage.on_failure
            ):
                raise LimitError(f"The check still fails, and {idle} turns in a row did nothing new.")
            await loop.tell(self._say("failed", failures=failures), "harness")

    def _turns(self) -> int:
        """That the stage has had since it last began."""
        back = takewhile(lambda each: not (type(each) is Handoff and each.agent), self._log.back(self._log.head))
        return 1 + sum(type(each) is Message and each.voice == "harness" for each in back)

    def _returns(self, stage: Stage) -> int:
        made = transfers(self._log, self._log.head)
        return sum(
            (by, each.agent) == (stage.name, stage.on_failure) and each.id > self._began_after for by, each in made
        )
