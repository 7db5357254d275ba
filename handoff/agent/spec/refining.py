"""Asks a model whether a spec's descriptions are why its items failed."""

import json
from contextlib import suppress
from functools import partial

from pydantic import BaseModel, ConfigDict, ValidationError

from handoff.agent.loop import Loop
from handoff.agent.spec.file import Spec
from handoff.agent.typed import json_in
from handoff.engine.side import SideRequests
from handoff.transfer.model import SideError

Failures = dict[str, list[str]]


class Reworded(BaseModel):
    model_config = ConfigDict(extra="forbid")
    name: str
    description: str


class Refinement(BaseModel):
    model_config = ConfigDict(extra="forbid")
    unclear: list[Reworded]


async def reworded(loop: Loop, spec: Spec, failures: Failures) -> Spec:
    """The spec, with clearer descriptions if the model finds that they are what went wrong."""
    unmet = [json.dumps(item.shown, ensure_ascii=False) for item in spec.specification if item.name in failures]
    if not unmet:
        return spec
    descriptions = await ask_if_unclear(loop, unmet, failures)
    refined = spec.model_copy(deep=True)
    for item in refined.specification:
        if item.name in failures:
            item.description = descriptions.get(item.name, item.description)
    return refined


async def ask_if_unclear(loop: Loop, unmet: list[str], failures: Failures) -> dict[str, str]:
    """New descriptions, by name, for those of the items that the model finds unclear."""
    conversation = loop.conversation
    state = conversation.state
    say = partial(state.prompts.say, "spec")
    with loop.journal.action("refine", unmet=unmet, failures=failures), suppress(SideError, ValidationError):
        # A request of its own has no cached prefix to move, so it can be held to a schema.
        prompt = say("refine", items="\n".join(unmet), failures=failures)
        request = state.dialect.lone_request(state.model, say("refiner"), [], state.limits.reserve, prompt)
        held = state.dialect.with_schema(request, Refinement.model_json_schema())
        reply = await SideRequests(conversation).send("answer", held)
        refinement = Refinement.model_validate_json(json_in(reply.text))
        return {unclear.name: unclear.description for unclear in refinement.unclear}
    await conversation.report.warn("No usable reply came to the question of whether the spec is unclear.")
    return {}
