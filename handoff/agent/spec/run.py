"""A run from its task to its verdict: setup, each stage in turn, and the checks. The log tells where it stands."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial

import anyio

from handoff.agent.loop import Between, Loop
from handoff.agent.progress import Progress
from handoff.agent.spec import changes, checkpoints, checks, examples, memory, stages, watched
from handoff.agent.spec.file import Spec, Stage
from handoff.agent.spec.items import ATTEMPTS, Items, Position
from handoff.agent.spec.messages import Messages
from handoff.agent.spec.recheck import Recheck, on_clean_checkout
from handoff.agent.spec.refining import Failures, reworded
from handoff.agent.spec.resuming import Request
from handoff.agent.spec.worktree import Worktree
from handoff.agent.team import holder, transfers
from handoff.errors import HandoffError, InputError, LimitError
from handoff.session.entries import Message
from handoff.session.plain import whole

MOST_RETURNS = 3  # from one stage, in one start of a run
MOST_IDLE_TURNS = 3


@dataclass(frozen=True)
class Verdict:
    failures: Failures  # what still fails at the end, by item, stage or "check"
    refined: Spec | None
    recheck: Recheck | None = None  # if the checks were run on a clean checkout
    warnings: list[str] = field(default_factory=list)  # of what the checks are worth


class SpecRun:
    """A run that is picked up goes on from `position`. This start of it began after the entry `began_after`."""

    def __init__(
        self,
        loop: Loop,
        request: Request,
        tree: Worktree | None,
        messages: Messages,
        position: Position,
        on_move: Callable[[Position], None],
        between_steps: Between,
        began_after: int,
    ) -> None:
        self._loop = loop
        self._log = loop.team.log
        self._request = request
        self._spec = request.memory.spec
        self._tree = tree
        self._messages = messages
        self._items = Items(loop, self._spec, position, on_move, between_steps, self._run_check)
        self._between_steps = between_steps
        self._began_after = began_after
        self._say = partial(loop.runtime.say, "spec")

    async def run(self) -> Verdict:
        loop, log, spec = self._loop, self._log, self._spec
        if not self._items.at.set_up:
            await self._set_up()
        checkpoints.keep(loop, self._tree)
        await changes.show_to_agents(loop, self._tree)
        await loop.within_limits(self._return_to_stage)
        await loop.within_limits(self._tell_users_words)
        watched.remember(log, loop.runtime.workspace.folder, spec.all_checks)
        self._items.move(set_up=True)

        loop.before_sending = self._tell_messages
        while True:
            failures = await loop.within_limits(self._stages if spec.stages else partial(self._until_done, None))
            if failures or not self._messages.waiting():
                verdict = await self._verdict(failures)
                if failures or self._messages.close():
                    return verdict
            await loop.within_limits(self._return_to_builder)
            await self._tell_messages()

    async def _verdict(self, failures: Failures) -> Verdict:
        loop, spec, warnings = self._loop, self._spec, []
        of_run = partial(changes.only_the_runs, self._log, self._tree)
        if changed := watched.changed(self._log, loop.runtime.workspace.folder, spec.all_checks, of_run):
            warnings.append(watched.told(changed))
            await loop.runtime.report.warn(warnings[0])
        refined = await reworded(loop, await self._items.corrected(failures), failures)
        recheck = None
        if self._tree and not failures:
            try:
                recheck = await loop.within_limits(partial(on_clean_checkout, loop.runtime, spec, self._tree))
            except HandoffError as error:
                error.add_note(f"Nothing is committed or merged. The work is in {self._tree.root}.")
                raise
        return Verdict(failures, refined if refined != spec else None, recheck, warnings)

    async def _set_up(self) -> None:
        """All that can be found wrong before a request is paid for."""
        runtime, spec, remembered = self._loop.runtime, self._spec, self._request.memory
        fresh = not any(type(entry) is Message for entry in self._log.back(self._log.head))
        for fault in examples.faults(spec):
            await runtime.report.warn(fault)
        with anyio.move_on_after(self._loop.limits.seconds_left), self._noting_outputs():
            if failed := await checks.run_commands(runtime, spec.setup):
                said = " ".join(failed[0].split())[-400:]
                raise HandoffError(f"The spec's setup failed. {said} Mend it, or --allow what it needs.")
            for command in dict.fromkeys(spec.all_checks if fresh else remembered.untried):
                await self._try_out(command)
            watched.remember_added(self._log, runtime.workspace.folder, spec.all_checks, remembered.untried)
            memory.store(self._log, remembered.model_copy(update={"untried": []}))
            return
        raise self._loop.limits.out_of_time()

    async def _try_out(self, command: str) -> None:
        """A check is there for good, so a misspelt one mustn't be added."""
        try:
            await checks.try_out(self._loop.runtime, command)
        except InputError as error:
            if command in self._request.memory.untried:
                memory.store(self._log, self._request.memory.without(command))
                error.add_note("It hasn't been added to the run.")
            raise

    async def _return_to_stage(self) -> None:
        """Hands the session back to its stage, if `handoff -r` has worked in it since."""
        name = stages.last_held(self._log, self._spec)
        if name is not None and name != holder(self._log, self._log.head):
            await self._begin_stage(name, by=name, failures={})

    async def _begin_stage(self, name: str, by: str, failures: Failures) -> None:
        index = [stage.name for stage in self._spec.stages].index(name)
        focus = self._say("begin_stage", task=self._spec.stages[index].task, by=by, failures=failures)
        await self._loop.transfer(self._loop.team.runtimes[index], focus)

    async def _tell_users_words(self) -> None:
        """Tells the task unless it has been told, and then what the user has said since the run last stopped.

        The message of a resume isn't told if it is the last thing that the user said.
        """
        loop, spec, starting = self._loop, self._spec, not self._items.at.set_up
        message = self._request.message if starting else None

        def as_logged(text: str) -> str:
            return self._log.secrets.mask(whole(text)).strip()

        told = [words.text.strip() for words in loop.conversation.state.said.user]
        new = [] if as_logged(spec.task) in told else [spec.task]
        if message and as_logged(message) not in (as_logged(spec.task), *told[-1:]):
            new.append(message)
        elif message and told and loop.standing_answer() is not None:
            await loop.runtime.report.warn("The run has had these words already, so they aren't told again.")
        await loop.tell(None)
        if told and (new or (starting and self._messages.waiting())):
            await self._return_to_builder()
            await self._tell_messages()
        for words in new:
            await loop.tell(words)

    async def _tell_messages(self) -> None:
        await self._messages.tell(self._loop)

    def _is_asked_of_builder(self, tip: int) -> bool:
        """Whether the user has sent a message since the last stage that can write handed on."""
        names, builder = [stage.name for stage in self._spec.stages], self._spec.last_to_write
        later = names[names.index(builder.name) + 1 :] if builder else []
        for entry in self._log.back(tip):
            config = self._log.config(entry.id)
            if config is None or config.agent not in later:
                return False
            if type(entry) is Message and entry.posted:
                return True
        return False

    async def _return_to_builder(self) -> None:
        """Goes back to the last stage that can write, if the run is past it. No later one could do what is asked."""
        builder, present = self._spec.last_to_write, self._loop.runtime.config.label
        names = [stage.name for stage in self._spec.stages]
        if builder is None or names.index(present) <= names.index(builder.name):
            return
        reasons = self._objections()
        await self._begin_stage(builder.name, by=present, failures={present: reasons} if reasons else {})
        self._began_after = self._log.last_id  # it isn't one of the stage's returns

    def _objections(self) -> list[str]:
        return stages.objections(self._log, self._loop.runtime.options.prompts.say("tools", "sent_back"))

    async def _stages(self) -> Failures:
        loop, names = self._loop, [stage.name for stage in self._spec.stages]
        while True:
            stage = self._spec.stages[names.index(loop.runtime.config.label)]
            failures = await self._until_done(stage)
            if not failures and await self._messages.tell(loop):  # one came during the last reply, or the checks
                continue
            name, failures = await self._after(stage, failures)
            if name is None:
                return failures
            await loop.runtime.stop_jobs()
            self._items.move(item=0, failed=[], broken=[], turns=0)
            await self._begin_stage(name, by=stage.name, failures=failures)

    async def _after(self, stage: Stage, failures: Failures) -> tuple[str | None, Failures]:
        """The stage that comes next, unless the run ends here, and what fails."""
        order, builder, back_to = self._spec.stages, self._spec.last_to_write, stage.on_failure
        assert builder
        if self._is_asked_of_builder(self._log.head):  # no later stage could do what the user may want
            return builder.name, failures
        if not failures and stage is not order[-1]:
            return order[order.index(stage) + 1].name, {}
        if not failures and stage is not builder:
            # A resume may have brought a new check or other files, and a later stage's commands can change them.
            built = self._has_handed_on(builder)
            if not built or any(later.check for later in order[order.index(builder) + 1 :]):
                failures = await self._items.check_all([*builder.check, *self._spec.check])
                back_to = back_to if built else builder.name
        if failures and self._returns(stage) < MOST_RETURNS:
            return back_to, failures
        return None, failures

    async def _until_done(self, stage: Stage | None) -> Failures:
        """The agent at work takes turns until its checks pass. What fails is given back once it may try no more."""
        loop, spec = self._loop, self._spec
        builds = stage is None or stage is spec.last_to_write
        commands = [*(stage.check if stage else ()), *(spec.check if builds else ())]
        if stage is None and spec.specification and len(loop.conversation.state.said.user) < 2:
            # After other words of the user's it takes a turn first, since items that pass already would give it none.
            return await self._items.build(commands)
        progress, idle = Progress(self._log, self._log.last_id), 0
        while True:
            done = progress.steps
            if not self._items.at.turns and loop.standing_answer() is None:
                await loop.work(self._between_steps)
            if stage and (reasons := self._objections()):
                return await checks.told(loop.runtime, stage.name, reasons)
            if builds and spec.specification:
                return await self._items.build(commands)
            failures = await self._run_check(commands)
            gives_up = stage and stage.on_failure and self._turns() >= ATTEMPTS
            if not failures or gives_up or loop.runtime.config.read_only:
                return failures
            if (idle := 0 if progress.steps > done else idle + 1) >= MOST_IDLE_TURNS and not (
                stage and stage.on_failure
            ):
                raise LimitError(f"The check still fails, and {idle} turns in a row did nothing new.")
            await loop.tell(self._say("failed", failures=failures), "harness")

    async def _run_check(self, commands: Sequence[str]) -> Failures:
        with self._noting_outputs() if commands else nullcontext():
            return await checks.run_check(self._loop.runtime, commands)

    @contextmanager
    def _noting_outputs(self) -> Iterator[None]:
        if self._tree is None:
            yield
            return
        # While a job of the agent's runs, there is no telling who wrote a file.
        noting = nullcontext() if self._loop.runtime.has_jobs else self._tree.outputs.noting()
        with self._tree.overwritten.guarding(self._tree.survey().ignored), noting:
            yield

    def _has_handed_on(self, stage: Stage) -> bool:
        """Whether the stage has ended in this start of the run. A return to a stage comes before the first step."""
        steps = (entry.id for entry in self._log.since(self._began_after) if type(entry) is Message and entry.model)
        first_step = next(steps, self._log.last_id)
        return any(by == stage.name and handoff.id > first_step for by, handoff in transfers(self._log, self._log.head))

    def _turns(self) -> int:
        """That the stage has had since it last began."""
        return 1 + sum(entry.voice == "harness" for entry in stages.since_stage_began(self._log))

    def _returns(self, stage: Stage) -> int:
        """How often it has sent the work back in this start. A return for the user's sake doesn't count."""
        return sum(
            (by, handoff.agent) == (stage.name, stage.on_failure)
            and handoff.id > self._began_after
            and not self._is_asked_of_builder(handoff.parent)
            for by, handoff in transfers(self._log, self._log.head)
        )
