"""Handoffs that begin below the budget: in the background, or because the policy `auto` finds that cheaper."""

import re
from collections.abc import Callable, Coroutine
from typing import Any

from handoff.engine.conversation import Conversation
from handoff.engine.side import SideRequests
from handoff.events import DecisionEvent
from handoff.session.entries import Side
from handoff.transfer import payoff, policy, run
from handoff.transfer.draft import Draft
from handoff.transfer.model import SideError
from handoff.transfer.snapshot import Snapshot

STEPS_BETWEEN_DECISIONS = 10
HEAD_START = 0.75  # the share of the budget at which a background handoff starts, to be done before the limit


async def hand_off_early(conversation: Conversation) -> Draft | None:
    """A draft to commit now. One that is begun in the background comes from `finished_in_background` later."""
    state, model, options = conversation.state, SideRequests(conversation), conversation.state.options
    in_background = options.background and not conversation.engine.recorder.in_order

    def start(work: Callable[[], Coroutine[Any, Any, Draft | None]]) -> bool:
        return in_background and conversation.jobs.start(state, conversation.client.waiting, work)

    if conversation.jobs.running(state) is not None:
        return None
    if in_background and policy.due(state, HEAD_START) and start(lambda: run.prepare(state, model, model, "budget")):
        return None
    if options.policy != "auto" or not policy.due(state, payoff.SOFT_ZONE):
        return None
    pays, reason = payoff.weigh(state)
    if pays and policy.steps_since(state.log.back(state.tip), state.log.consulted, STEPS_BETWEEN_DECISIONS - 1) is None:
        return None if start(lambda: _if_agreed(state, model, reason)) else await _if_agreed(state, model, reason)
    reason = "Not now: the model was asked fewer than ten steps ago." if pays else reason
    await state.report.emit(DecisionEvent(hand_off=False, reason=reason))
    return None


async def finished_in_background(conversation: Conversation, wait: bool) -> Draft | None:
    """The draft that was made in the background, brought up to where the parent now is."""
    state = conversation.state
    at = conversation.jobs.running(state)
    if at is None or not policy.between_steps(state):
        return None
    conversation.shortening |= wait
    draft = await conversation.jobs.collect(at, conversation.client.waiting if wait else None)
    limit = SideRequests(conversation).limits.opening_bytes
    return draft and await run.assemble(state, draft, limit)


async def _if_agreed(state: Snapshot, model: SideRequests, reason: str) -> Draft | None:
    """The model can only postpone. A reply that can't be read, or none, means not now."""
    prompt = state.options.prompts.render("decide", tokens=state.tokens)
    try:
        said = (await model.ask("decide", prompt, state.view, retry=False)).text
    except SideError as error:
        said = ""
        if state.tip not in state.log.consulted:
            await model.log(Side(phase="decide", error=str(error)))
    agreed = bool(re.match(r"\W*yes\b", said, re.IGNORECASE))
    reason = f"{reason} The model agrees." if agreed else "Not now: the model didn't call this a natural break."
    await state.report.emit(DecisionEvent(hand_off=agreed, reason=reason))
    return await run.prepare(state, model, model, "cost") if agreed else None
