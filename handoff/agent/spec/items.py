"""Works through a spec's items. One is done when code says so, never when the model does."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from pydantic import BaseModel

from handoff.agent.loop import Between, Loop
from handoff.agent.spec import checks, examples
from handoff.agent.spec.file import Item, Spec
from handoff.agent.spec.refining import Failures
from handoff.session.entries import Message

ATTEMPTS = 3

RunCheck = Callable[[Sequence[str]], Awaitable[Failures]]


class Position(BaseModel):
    """How far a run has come, for one that is to be picked up just where it was left. The log tells its stage."""

    set_up: bool = False
    item: int = 0  # the one in hand, by index; past the last come the final checks
    failed: list[str] = []  # given up on
    broken: list[str] = []  # by later work, as the final checks last found
    turns: int = 0  # that have been begun on it
    after: int = 0  # the last entry before the latest of them


class Items:
    """From a fresh `Position` it starts at the top, and finds out what is done by checking."""

    def __init__(
        self,
        loop: Loop,
        spec: Spec,
        position: Position,
        on_move: Callable[[Position], None],
        between: Between | None,
        run_check: RunCheck,
    ) -> None:
        self._run_check = run_check
        self.at = position
        self._loop = loop
        self._spec = spec
        self._on_move = on_move
        self._between_steps = between
        self._say = partial(loop.runtime.say, "spec")

    async def build(self, commands: Sequence[str]) -> Failures:
        """What still fails in the end, of the items and then of the commands."""
        items = self._spec.specification
        self.move()
        for item in items[self.at.item :]:
            failed_now = await self._until_right(partial(self._check, [item]), self._say("item", name=item.name))
            self.move(item=self.at.item + 1, failed=[*self.at.failed, *failed_now], turns=0)
        # Later work can break earlier work, so everything is checked again. What was given up on gets no more tries.
        if self.at.failed:
            return await self.check_all(commands)
        return await self._until_right(partial(self.check_all, commands), None)

    async def corrected(self, failures: Failures) -> Spec:
        """The spec with the broken examples of the items that passed put right."""
        spec = self._spec.model_copy(deep=True)
        for item in spec.specification:
            if item.name not in failures and examples.has_faults(item):
                problems, results = await checks.run_examples(self._loop.runtime, item, item.file or spec.file)
                item.examples = item.examples if problems else examples.corrected(item, results)
        return spec

    def move(self, **changes: Any) -> None:
        at = self.at.model_copy(update=changes)
        if at != self.at:
            self._on_move(at)
        self.at = at
        for index, item in enumerate(self._spec.specification):
            past = "failed" if item.name in (*at.failed, *at.broken) else "done"
            self._loop.runtime.items[item.name] = (
                past if index < at.item else "in hand" if index == at.item else "to do"
            )
        if self._spec.specification:
            self._loop.journal.note("items", states=self._loop.runtime.items)

    async def _until_right(self, check: Callable[[], Awaitable[Failures]], opening: str | None) -> Failures:
        loop = self._loop
        if self.at.turns:
            await self._pick_up()
        while (failures := await check()) and self.at.turns < ATTEMPTS:
            text = opening if opening and not self.at.turns else self._say("failed", failures=failures)
            self.move(turns=self.at.turns + 1, after=loop.runtime.log.last_id)
            await loop.tell(text, "harness")
            await loop.work(self._between_steps)
        return failures

    async def _pick_up(self) -> None:
        """The position was saved before the turn's first message, so the log tells how much of the turn took place."""
        log = self._loop.runtime.log
        said = [entry for entry in log.since(self.at.after) if type(entry) is Message]
        if not said:
            self.move(turns=self.at.turns - 1)
        elif not said[-1].from_model:
            await self._loop.work(self._between_steps, since=self.at.after)

    async def check_all(self, commands: Sequence[str]) -> Failures:
        """Checks every item, and then runs the commands."""
        failures = await self._check(self._spec.specification)
        self.move(broken=list(failures))
        return failures or await self._run_check(commands)

    async def _check(self, items: list[Item]) -> Failures:
        runtime, failures = self._loop.runtime, Failures()
        for item in items:
            problems = (await checks.run_examples(runtime, item, item.file or self._spec.file))[0]
            failures |= await checks.told(runtime, item.name, problems)
        return failures
