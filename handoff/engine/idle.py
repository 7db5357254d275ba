"""While the user is away, a handoff is made from the warm cache. It is used only if the cache then expires."""

import time
from collections.abc import Callable
from dataclasses import replace

from handoff.engine import payoff, policy
from handoff.engine.background import IdleDraft
from handoff.engine.conversation import Conversation
from handoff.engine.side import SideRequests
from handoff.events import DecisionEvent
from handoff.snapshot import Trigger
from handoff.transfer import run
from handoff.transfer.draft import Draft
from handoff.transfer.model import SideError

WAIT = 0.8  # of the cache's lifetime, which runs from the start of the last request


def start_after_turn(conversation: Conversation, sent_at: float) -> None:
    """Starts the wait, after a reply that ends the turn. Its request began at `sent_at`, by the monotonic clock."""
    if conversation.engine.recorder.in_order:
        return
    conversation.include_reply()
    state, waiting = conversation.state, conversation.client.waiting
    if not payoff.pays_after_expiry(state):
        return
    lifetime = payoff.cache_lifetime(state)

    async def wait_and_draft() -> IdleDraft | None:
        await waiting.sleep(max(0, sent_at + WAIT * lifetime - time.monotonic()))
        has_expired = time.monotonic() > sent_at + lifetime  # the machine slept, or the reply took that long
        if has_expired or conversation.state.tip != state.tip:
            return None
        return await draft_in_pause(conversation, time.monotonic)

    conversation.jobs.idle.start(state, waiting, wait_and_draft)


async def draft_in_pause(conversation: Conversation, clock: Callable[[], float]) -> IdleDraft | None:
    """Makes the draft. Nobody is there to watch that, so only its cost is told."""
    model, began = SideRequests(conversation), clock()
    state = replace(conversation.state, report=replace(conversation.report, listener=lambda event: None))
    await conversation.report.emit(
        DecisionEvent(hand_off=False, reason="Preparing a handoff before the cache expires.")
    )
    try:
        draft = await conversation.engine.strategy.prepare(state, model, model, Trigger("cost"))
    except SideError:
        return None
    return IdleDraft(draft, began + payoff.cache_lifetime(state))  # its requests have kept the cache alive


async def ready_draft(conversation: Conversation, now: float) -> Draft | None:
    """The draft of the last pause, if the cache has expired. Otherwise that is dropped."""
    jobs = conversation.jobs.idle
    began_at = jobs.running(conversation.state)
    if began_at is None:
        return None
    made = await jobs.collect(began_at, None)
    jobs.cancel(began_at)
    return await if_expired(conversation, made, now)


async def if_expired(conversation: Conversation, made: IdleDraft | None, now: float) -> Draft | None:
    """Brings the draft up to date, if the cache has expired by `now`."""
    state = conversation.state
    if made is None or now <= made.cache_expires or not policy.between_steps(state):
        return None
    await state.report.emit(DecisionEvent(hand_off=True, reason="The cache has expired, and a handoff is ready."))
    return await run.catch_up(state, made.draft, state.limits.opening_bytes)
