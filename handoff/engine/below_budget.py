"""Handoffs that begin below the budget: in the background, or because the policy `auto` finds that cheaper."""

import re
import time
from functools import partial

from handoff.engine import idle, payoff, policy
from handoff.engine.conversation import Conversation
from handoff.engine.side import SideRequests
from handoff.events import DecisionEvent
from handoff.session.entries import Side
from handoff.snapshot import Snapshot, Trigger
from handoff.strategies.base import BuiltIn
from handoff.transfer import run
from handoff.transfer.draft import Draft
from handoff.transfer.model import SideError

STEPS_BETWEEN_DECISIONS = 10
HEAD_START = 0.75  # the share of the budget at which a background handoff starts, to be done before the limit


async def start(conversation: Conversation) -> Draft | None:
    """Begins a handoff if it is time. Gives one to commit now, and leaves one in the background to `ready_draft`."""
    state, jobs, strategy = conversation.state, conversation.jobs, conversation.engine.strategy
    model, waiting = SideRequests(conversation), conversation.client.waiting
    in_background = state.options.background and not conversation.engine.recorder.in_order
    if jobs.running(state) is not None:
        return None

    if in_background and policy.due(state, HEAD_START):
        at_budget = partial(strategy.prepare, state, model, model, Trigger("budget"))
        if jobs.start(state, waiting, at_budget):
            return None

    if state.options.policy != "auto":
        return None
    if not (policy.due(state, payoff.SOFT_ZONE) or strategy.asks_model(state, False)):
        return None
    pays, why = payoff.weigh(state)
    steps = policy.steps_since(state.log.back(state.tip), state.log.consulted, STEPS_BETWEEN_DECISIONS - 1)
    if strategy.asks_model(state, pays and steps is None):
        if_agreed = partial(_if_model_agrees, strategy, state, model, why)
        if in_background and jobs.start(state, waiting, if_agreed):
            return None
        return await if_agreed()
    if pays:
        why = "Not now: the model was asked fewer than ten steps ago."
    await state.report.emit(DecisionEvent(hand_off=False, reason=why))
    return None


async def ready_draft(conversation: Conversation, wait: bool) -> Draft | None:
    """The draft that was made in a pause or in the background, brought up to where the parent now is."""
    state = conversation.state
    if state.options.idle and (draft := await idle.ready_draft(conversation, time.monotonic())):
        return draft
    began_at = conversation.jobs.running(state)
    if began_at is None or not policy.between_steps(state):
        return None
    conversation.shortening |= wait
    draft = await conversation.jobs.collect(began_at, conversation.client.waiting if wait else None)
    if draft is None:
        return None
    return await run.catch_up(state, draft, SideRequests(conversation).limits.opening_bytes)


async def _if_model_agrees(strategy: BuiltIn, state: Snapshot, model: SideRequests, why: str) -> Draft | None:
    """Asks whether this is a natural break. The model can only postpone: a reply that can't be read means not now."""
    prompt = state.prompts.render("decide", tokens=state.tokens)
    try:
        said = (await model.ask("decide", prompt, state.view, retry=False)).text
    except SideError as error:
        said = ""
        if state.tip not in state.log.consulted:
            await model.log(Side(phase="decide", error=str(error)))
    if not re.match(r"\W*yes\b", said, re.IGNORECASE):
        why_not = "Not now: the model didn't call this a natural break."
        await state.report.emit(DecisionEvent(hand_off=False, reason=why_not))
        return None
    await state.report.emit(DecisionEvent(hand_off=True, reason=f"{why} The model agrees."))
    return await strategy.prepare(state, model, model, Trigger("cost"))
