"""While the user is away, a handoff is prepared from the warm cache. It is used only if the cache then expires."""

import time
from collections.abc import Callable
from dataclasses import replace

from handoff.engine.conversation import Conversation
from handoff.engine.side import SideRequests
from handoff.events import DecisionEvent
from handoff.transfer import payoff, policy, run
from handoff.transfer.draft import Draft
from handoff.transfer.model import SideError

WAIT = 0.8  # of the cache's lifetime, which runs from the start of the last request


def prepare_later(conversation: Conversation, sent_at: float) -> None:
    """After a reply that ends the turn. `sent_at` is when its request began, by the monotonic clock."""
    if not conversation.engine.options.idle or conversation.engine.recorder.in_order:
        return
    conversation.catch_up()
    state, waiting = conversation.state, conversation.client.waiting
    if not payoff.pays_after_expiry(state):
        return

    async def work() -> Draft | None:
        await waiting.sleep(max(0, sent_at + WAIT * state.cache_lifetime - time.monotonic()))
        if time.monotonic() > sent_at + state.cache_lifetime:  # the machine slept, or the reply took that long
            return None
        return await prepare(conversation, time.monotonic) if conversation.state.tip == state.tip else None

    conversation.jobs.idle.start(state, waiting, work)


async def prepare(conversation: Conversation, clock: Callable[[], float]) -> Draft | None:
    """Nobody is there to watch it, so only its cost is told."""
    model, began = SideRequests(conversation), clock()
    state = replace(conversation.state, report=replace(conversation.report, listener=lambda event: None))
    await conversation.report.emit(
        DecisionEvent(hand_off=False, reason="Preparing a handoff before the cache expires.")
    )
    try:
        draft = await run.prepare(state, model, model, "cost")
    except SideError:
        return None
    return replace(draft, usable_after=began + state.cache_lifetime)  # its requests have kept the cache alive


async def prepared(conversation: Conversation, now: float) -> Draft | None:
    """The draft, brought up to date, if the cache has expired. Otherwise it is dropped."""
    jobs = conversation.jobs.idle
    at = jobs.running(conversation.state)
    if at is None:
        return None
    draft = await jobs.collect(at, None)
    jobs.cancel(at)
    return await if_expired(conversation, draft, now)


async def if_expired(conversation: Conversation, draft: Draft | None, now: float) -> Draft | None:
    state = conversation.state
    if draft is None or now <= draft.usable_after or not policy.between_steps(state):
        return None
    await state.report.emit(DecisionEvent(hand_off=True, reason="The cache has expired, and a handoff is ready."))
    return await run.assemble(state, draft, state.limits.opening_bytes)
