"""Asks a model whether a spec's descriptions are why its items failed."""

import json
from contextlib import suppress
from functools import partial

from pydantic import BaseModel, ConfigDict, ValidationError

from handoff.agent.spec.file import Spec
from handoff.agent.typed import json_in
from handoff.engine.conversation import Conversation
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


async def reworded(conversation: Conversation, spec: Spec, failures: Failures) -> Spec:
    """The spec, with clearer descriptions if the model finds that they are what went wrong."""
    say = partial(conversation.state.prompts.say, "spec")
    failed = [json.dumps(item.shown, ensure_ascii=False) for item in spec.specification if item.name in failures]
    if not failed:
        return spec
    # A request of its own has no cached prefix to move, so it can be held to a schema.
    dialect, prompt = conversation.state.dialect, say("refine", items="\n".join(failed), failures=failures)
    request = dialect.lone_request(
        conversation.state.model, say("refiner"), [], conversation.state.limits.reserve, prompt
    )
    with suppress(SideError, ValidationError):
        held = dialect.with_schema(request, Refinement.model_json_schema())
        reply = await SideRequests(conversation).send("answer", held)
        refinement = Refinement.model_validate_json(json_in(reply.text))
        new = {unclear.name: unclear.description for unclear in refinement.unclear}
        refined = spec.model_copy(deep=True)
        for item in (listed for listed in refined.specification if listed.name in failures):
            item.description = new.get(item.name, item.description)
        return refined
    await conversation.report.warn("No usable reply came to the question of whether the spec is unclear.")
    return spec
