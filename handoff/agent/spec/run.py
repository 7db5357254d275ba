"""Works through a spec's items. One is done when code says so, never when the model does."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from pydantic import BaseModel, ConfigDict, ValidationError

from handoff.agent.events import Checked
from handoff.agent.loop import Loop
from handoff.agent.spec import checks
from handoff.agent.spec.file import Item, Spec
from handoff.agent.typed import json_in
from handoff.errors import HandoffError
from handoff.providers.failure import ProviderError
from handoff.session.entries import Side
from handoff.templates import Prompts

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


class SpecRun:
    """It keeps no state of its own: a resumed run finds out what is done by checking."""

    def __init__(self, loop: Loop, spec: Spec) -> None:
        self._loop = loop
        self._spec = spec
        self._states = loop.desk.items
        self._say = partial(loop.desk.options.prompts.say, "spec")

    async def run(self) -> Failures:
        """What still fails at the end, by item."""
        loop = self._loop
        loop.tell(None if loop.desk.log.head else self._spec.task)
        return await loop.within_limits(self._run)

    async def _run(self) -> Failures:
        spec, states = self._spec, self._states
        if failed := await checks.run_commands(self._loop.desk, spec.setup):
            raise HandoffError(
                f"The spec's setup failed. {' '.join(failed[0].split())[-400:]} Mend it, or --allow what it needs."
            )
        states |= {item.name: "to do" for item in spec.specification}
        for item in spec.specification:
            states[item.name] = "in hand"
            failed_now = await self._until_right(partial(self._check, [item]), self._say("item", name=item.name))
            states[item.name] = "failed" if failed_now else "done"
        # Later work can break earlier work, so everything is checked again. What was given up on gets no more tries.
        if "failed" in states.values():
            return await self._check(spec.specification)
        return await self._until_right(self._check_all, None)

    async def _until_right(self, check: Callable[[], Awaitable[Failures]], opening: str | None) -> Failures:
        failures = await check()
        for attempt in range(ATTEMPTS):
            if not failures:
                break
            self._loop.tell(opening if opening and not attempt else self._say("failed", failures=failures), "harness")
            await self._loop.work()
            failures = await check()
        return failures

    async def _check_all(self) -> Failures:
        failures = await self._check(self._spec.specification)
        self._states |= {name: "failed" if name in failures else "done" for name in self._states}
        if failures or not self._spec.check:
            return failures
        return self._told("check", await checks.run_commands(self._loop.desk, self._spec.check))

    async def _check(self, items: list[Item]) -> Failures:
        failures: Failures = {}
        for item in items:
            failures |= self._told(
                item.name, await checks.run_examples(self._loop.desk, item, item.file or self._spec.file)
            )
        return failures

    def _told(self, name: str, problems: list[str]) -> Failures:
        self._loop.conversation.emit(Checked(name=name, passed=not problems, problems=problems))
        return {name: problems} if problems else {}

    async def refine(self, failures: Failures) -> Spec | None:
        """The spec with clearer descriptions, if the model finds that they are what went wrong."""
        conversation, spec = self._loop.conversation, self._spec
        failed = [
            json.dumps(item.model_dump(), ensure_ascii=False) for item in spec.specification if item.name in failures
        ]
        if not failed:
            return None
        # A request of its own has no cached prefix to move, so it can be held to a schema.
        dialect = conversation.dialect
        request = dialect.request(conversation.model, self._say("refiner"), [], conversation.limits.reserve)
        request[dialect.history_key].append(
            dialect.user(self._say("refine", items="\n".join(failed), failures=failures))
        )
        with suppress(ProviderError, ValidationError):
            held = dialect.with_schema(request, Refinement.model_json_schema())
            reply = await conversation.wire.side(held, "answer", conversation.options.timeout)
            conversation.log_side(Side(phase="answer", text=reply.text, usage=reply.usage))
            new = {each.name: each.description for each in Refinement.model_validate_json(json_in(reply.text)).unclear}
            refined = spec.model_copy(deep=True)
            for item in (each for each in refined.specification if each.name in failures):
                item.description = new.get(item.name, item.description)
            return refined if refined != spec else None
        conversation.warn("No usable reply came to the question of whether the spec is unclear.")
        return None
