"""Works through a spec's items. One is done when code says so, never when the model does."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from handoff.agent.loop import Between, Loop
from handoff.agent.spec import checks
from handoff.agent.spec.file import Item, Spec
from handoff.agent.typed import json_in
from handoff.engine.side import SideRequests
from handoff.errors import HandoffError
from handoff.events import CheckedEvent
from handoff.session.entries import Message
from handoff.templates import Prompts
from handoff.transfer.model import SideError

ATTEMPTS = 3

Failures = dict[str, list[str]]


class Reworded(BaseModel):
    model_config = ConfigDict(extra="forbid")
    name: str
    description: str


class Refinement(BaseModel):
    model_config = ConfigDict(extra="forbid")
    unclear: list[Reworded]


def instructions(spec: Spec, prompts: Prompts) -> str:
    """For the system prompt, where every generation has all of the spec."""
    items = [
        json.dumps(item.model_dump() | {"file": item.file or spec.file}, ensure_ascii=False)
        for item in spec.specification
    ]
    return prompts.say("spec", "instructions", items="\n".join(items), check=spec.check)


class Position(BaseModel):
    """How far a run has come, for one that is to be picked up just where it was left."""

    set_up: bool = False
    item: int = 0  # the one in hand, by index; past the last come the final checks
    failed: list[str] = []  # given up on
    broken: list[str] = []  # by later work, as the final checks last found
    turns: int = 0  # that have been begun on it
    after: int = 0  # the last entry before the latest of them


@dataclass(frozen=True)
class Verdict:
    failures: Failures  # what still fails at the end, by item
    refined: Spec | None


class SpecRun:
    """Without a `position` it starts at the top, and finds out what is done by checking."""

    def __init__(
        self,
        loop: Loop,
        spec: Spec,
        position: Position | None = None,
        on_move: Callable[[Position], None] = lambda position: None,
        between_steps: Between | None = None,
    ) -> None:
        self._loop = loop
        self._spec = spec
        self._at = position or Position()
        self._on_move = on_move
        self._between_steps = between_steps
        self._states = loop.runtime.items
        self._say = partial(loop.runtime.options.prompts.say, "spec")

    async def run(self) -> Verdict:
        loop, log = self._loop, self._loop.runtime.log
        await loop.tell(None if any(type(entry) is Message for entry in log.back(log.head)) else self._spec.task)
        failures = await loop.within_limits(self._run)
        return Verdict(failures, await self._refine(failures))

    async def _run(self) -> Failures:
        spec, items = self._spec, self._spec.specification
        if not self._at.set_up and (failed := await checks.run_commands(self._loop.runtime, spec.setup)):
            raise HandoffError(
                f"The spec's setup failed. {' '.join(failed[0].split())[-400:]} Mend it, or --allow what it needs."
            )
        self._move(set_up=True)
        for item in items[self._at.item :]:
            failed_now = await self._until_right(partial(self._check, [item]), self._say("item", name=item.name))
            self._move(item=self._at.item + 1, failed=[*self._at.failed, *failed_now], turns=0)
        # Later work can break earlier work, so everything is checked again. What was given up on gets no more tries.
        if self._at.failed:
            return await self._check(items)
        return await self._until_right(self._check_all, None)

    def _move(self, **changes: Any) -> None:
        at = self._at.model_copy(update=changes)
        if at != self._at:
            self._on_move(at)
        self._at = at
        for index, item in enumerate(self._spec.specification):
            past = "failed" if item.name in (*at.failed, *at.broken) else "done"
            self._states[item.name] = past if index < at.item else "in hand" if index == at.item else "to do"

    async def _until_right(self, check: Callable[[], Awaitable[Failures]], opening: str | None) -> Failures:
        loop = self._loop
        if self._at.turns:
            await self._pick_up()
        while (failures := await check()) and self._at.turns < ATTEMPTS:
            text = opening if opening and not self._at.turns else self._say("failed", failures=failures)
            self._move(turns=self._at.turns + 1, after=loop.runtime.log.last_id)
            await loop.tell(text, "harness")
            await loop.work(self._between_steps)
        return failures

    async def _pick_up(self) -> None:
        """The position was saved before the turn's first message, so the log tells how much of the turn took place."""
        log = self._loop.runtime.log
        said = [entry for entry in log.since(self._at.after) if type(entry) is Message]
        if not said:
            self._move(turns=self._at.turns - 1)
        elif not said[-1].from_model:
            await self._loop.work(self._between_steps, since=self._at.after)

    async def _check_all(self) -> Failures:
        failures = await self._check(self._spec.specification)
        self._move(broken=list(failures))
        if failures or not self._spec.check:
            return failures
        return await self._told("check", await checks.run_commands(self._loop.runtime, self._spec.check))

    async def _check(self, items: list[Item]) -> Failures:
        failures: Failures = {}
        for item in items:
            failures |= await self._told(
                item.name, await checks.run_examples(self._loop.runtime, item, item.file or self._spec.file)
            )
        return failures

    async def _told(self, name: str, problems: list[str]) -> Failures:
        await self._loop.runtime.report.emit(CheckedEvent(name=name, passed=not problems, problems=problems))
        return {name: problems} if problems else {}

    async def _refine(self, failures: Failures) -> Spec | None:
        """The spec with clearer descriptions, if the model finds that they are what went wrong."""
        conversation, spec = self._loop.conversation, self._spec
        failed = [
            json.dumps(item.model_dump(), ensure_ascii=False) for item in spec.specification if item.name in failures
        ]
        if not failed:
            return None
        # A request of its own has no cached prefix to move, so it can be held to a schema.
        dialect = conversation.state.dialect
        prompt = self._say("refine", items="\n".join(failed), failures=failures)
        request = dialect.lone_request(
            conversation.state.model, self._say("refiner"), [], conversation.state.limits.reserve, prompt
        )
        with suppress(SideError, ValidationError):
            held = dialect.with_schema(request, Refinement.model_json_schema())
            reply = await SideRequests(conversation).send("answer", held)
            new = {each.name: each.description for each in Refinement.model_validate_json(json_in(reply.text)).unclear}
            refined = spec.model_copy(deep=True)
            for item in (each for each in refined.specification if each.name in failures):
                item.description = new.get(item.name, item.description)
            return refined if refined != spec else None
        await conversation.report.warn("No usable reply came to the question of whether the spec is unclear.")
        return None
