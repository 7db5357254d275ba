"""One step of any conversation: measure, shorten, send, record. A view changes here and nowhere else."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from handoff import telemetry
from handoff.budget import meter
from handoff.budget.limits import LEAST_WINDOW
from handoff.dialects.parts import Json, Reply
from handoff.engine import below_budget, idle, policy
from handoff.engine.conversation import Conversation
from handoff.engine.side import LEAST_OUTPUT, SideRequests
from handoff.errors import InputError
from handoff.events import HandoffEvent, HandoffFailedEvent, ShortenedEvent, StepEvent
from handoff.providers.client import Response
from handoff.providers.failure import ProviderError
from handoff.providers.stream import ResponseStream
from handoff.session.entries import Edit, Handoff, Reason, Side
from handoff.snapshot import Snapshot, Trigger
from handoff.transfer import run
from handoff.transfer.draft import Draft
from handoff.transfer.model import SideError

R = TypeVar("R", bound=Response | ResponseStream)


async def step(conversation: Conversation, send: Callable[[Json], Awaitable[R]]) -> R:
    """Gives `send` the next work request, and logs its reply. That of a stream is logged when the stream ends."""
    strategy = conversation.engine.strategy
    if conversation.state.must_go_as_text:  # the history is another provider's, so only an opening can be sent
        await hand_off(conversation, Trigger("provider"))
    upkeep = await strategy.upkeep(conversation.state, SideRequests(conversation))
    if upkeep.edit:
        await commit(conversation, upkeep.edit)

    # Measure
    due = upkeep.shorten
    if strategy.shortens:
        due = due or strategy.is_due(conversation.state, policy.due(conversation.state))
        for warning in policy.budget_warnings(conversation.state):
            await conversation.report.warn(warning)

    # Shorten
    shortened = await _shorten(conversation, "budget" if due else None) or bool(upkeep.edit)
    if reminder := strategy.reminder(conversation.state):
        await conversation.add([conversation.state.dialect.user(reminder)], voice="harness")

    # Send, and after an overflow shorten and send once more
    sent_at = time.monotonic()
    try:
        response = await send(await _work_request(conversation))
    except ProviderError as failure:
        if not failure.overflow:
            raise
        output_limit = _output_limit(conversation.state)
        await _learn_window(conversation, failure.overflow.window)
        may_shorten = not shortened and policy.can_shrink(conversation.state)
        shorter_now = may_shorten and await _shorten(conversation, "overflow")
        if not shorter_now and _output_limit(conversation.state) == output_limit:
            raise  # the same request would fail again
        response = await send(await _work_request(conversation))

    # Record
    if isinstance(response, Response):
        await _record(conversation, sent_at, response.reply)
    else:
        response.on_reply = partial(_record, conversation, sent_at)
    return response


async def _shorten(conversation: Conversation, reason: Reason | None) -> bool:
    """Tells whether the view has changed. If `reason` is None, only a draft from below the budget is committed."""
    early = conversation.engine.starts_below_budget
    if early:
        try:
            if draft := await below_budget.ready_draft(conversation, wait=reason is not None):
                await commit(conversation, draft)
                return True
        except SideError as error:
            await postpone(conversation, error)
            if reason != "overflow" and not policy.due(conversation.state):
                reason = None
    try:
        if reason:
            return await _shorten_now(conversation, reason)
        if early and (draft := await below_budget.start(conversation)):
            await commit(conversation, draft)
            return True
    except SideError as error:
        await postpone(conversation, error)
    return False


async def _shorten_now(conversation: Conversation, reason: Reason) -> bool:
    """Has the strategy shorten the view. The default one does that by `transfer.run.prepare`."""
    async with conversation.turn_to_hand_off(reason) as made_meanwhile:
        if made_meanwhile:
            return True
        change = await conversation.engine.strategy.shorten(conversation.state, SideRequests(conversation), reason)
        if change:
            await commit(conversation, change)
        return change is not None


async def hand_off(conversation: Conversation, trigger: Trigger) -> HandoffEvent:
    """Hands off now, whatever the size and the strategy. Raises `SideError` if the parent is left as it was."""
    async with conversation.turn_to_hand_off(trigger.reason) as made_meanwhile:
        entry = made_meanwhile or await commit_handoff(conversation, await draft_handoff(conversation, trigger))
    return await event_for(conversation, entry)


async def hand_off_to(parent: Conversation, child: Conversation, trigger: Trigger) -> HandoffEvent:
    """Hands off now to a different agent. `child` is the same place, with that agent's instructions and tools."""
    entry = await commit_handoff(parent, await draft_handoff(parent, trigger, child))
    return await event_for(parent, entry)


async def draft_handoff(parent: Conversation, trigger: Trigger, child: Conversation | None = None) -> Draft:
    """Makes a draft to commit, or to drop. `child` has the model that takes over, if that isn't the parent's."""
    state, child = parent.state, child or parent
    # A different agent may be handed a task that nobody has begun.
    has_task = trigger.successor and (state.messages or state.opening)
    if trigger.reason == "requested" and not (state.generation.has_worked or has_task):
        raise InputError("There is nothing to hand off yet. Do some work first.")
    trigger = replace(trigger, recipient=child.state.recipient)
    return await parent.engine.strategy.prepare(state, SideRequests(parent), SideRequests(child), trigger)


async def commit(conversation: Conversation, change: Draft | Edit) -> None:
    """Makes a handoff or an edit count, by writing its one entry to the log."""
    if isinstance(change, Draft):
        await commit_handoff(conversation, change)
        return
    state = conversation.state
    change.id, change.before, change.setting = conversation.log.last_id + 1, state.tokens, state.prompt_hash
    after = state.generation.followed_by([change])
    change.weight = after.opening_weight + after.weight
    edit = await conversation.append(change)
    await conversation.report.emit(
        ShortenedEvent(strategy=edit.strategy, entry=edit.id, before=edit.before, after=conversation.state.tokens)
    )


async def commit_handoff(conversation: Conversation, draft: Draft) -> Handoff:
    """Writes and syncs the entry of a handoff. From then on, the view begins with its opening."""
    await _learn_window(conversation, conversation.engine.windows.get(conversation.state.model))
    with telemetry.takeover(conversation.log.id, conversation.state.model, draft.reason, draft.trace) as span:
        entry = run.finish(conversation.state, draft)
        if conversation.snapshot_folder:
            entry.tree = await conversation.snapshot_folder()
        entry = await conversation.append(entry)
        span.took_over(entry)
    await conversation.report.emit(await event_for(conversation, entry))
    if entry.degraded and not conversation.report.listener:
        await conversation.report.warn(f"The child got only what code could carry. {entry.degraded}")
    conversation.after_handoff()
    return entry


async def postpone(conversation: Conversation, error: SideError) -> None:
    """Records that the view couldn't be shortened, so that the next try waits."""
    await _learn_window(conversation, conversation.engine.windows.get(conversation.state.model))
    await SideRequests(conversation).log(Side(phase=error.phase, error=str(error), gave_up=True))
    await conversation.report.emit(HandoffFailedEvent(message=str(error)))
    if not conversation.report.listener:
        await conversation.report.warn(f"A handoff failed, and will be tried again. {error}")


async def event_for(conversation: Conversation, entry: Handoff) -> HandoffEvent:
    """Describes a handoff, and writes the file `handoff.md` that the event names."""
    path = await conversation.storing(lambda: conversation.log.document(entry))
    fields = {name: getattr(entry, name) for name in ("generation", "before", "after", "degraded", "loss", "agent")}
    return HandoffEvent(session=conversation.log.id, entry=entry.id, path=str(path), **fields)


async def _work_request(conversation: Conversation) -> Json:
    if conversation.before_sending:
        await conversation.before_sending()
    await conversation.storing(conversation.log.check_space)
    state, dialect = conversation.state, conversation.state.dialect
    request = {**state.request, dialect.history_key: state.view.messages}
    if limit := _output_limit(state):
        request = dialect.with_limit(request, limit)
    await state.report.emit(StepEvent(tokens=state.tokens, budget=state.budget, generation=state.generation.number))
    bridge, lifetime = state.prompts.notice("bridge"), state.builder.cache_lifetime
    request = dialect.finish(request, opening=state.view.opening, side=False, bridge=bridge, lifetime=lifetime)
    return conversation.outgoing(request)


def _output_limit(state: Snapshot) -> int | None:
    """The caller's output limit, unless the window has proved too small for it: some servers count it against that."""
    limit = state.dialect.output_limit(state.request)
    if not (limit and state.learned_window):
        return limit
    return min(limit, max(LEAST_OUTPUT, state.limits.window - state.tokens))


async def _record(conversation: Conversation, sent_at: float, reply: Reply) -> None:
    """Logs and bills the reply to a work request."""
    usage, state = reply.usage, conversation.state
    edited = state.callers_history and state.callers_history.edited  # then less was sent than the log has
    if usage and not edited and meter.truncated(state.generation, usage):
        usage = replace(usage, untrue=True)
    await conversation.log_reply(reply, usage)
    await conversation.bill("work", usage, state.model)
    if state.options.idle and conversation.engine.starts_below_budget and not reply.calls:
        idle.start_after_turn(conversation, sent_at)
    if usage and usage.untrue:
        await conversation.report.warn(
            "The server counted far fewer tokens than were sent: it seems to cut prompts silently. "
            "Set the window to what it has loaded."
        )
        if usage.input >= LEAST_WINDOW:
            await _learn_window(conversation, usage.input)


async def _learn_window(conversation: Conversation, window: int | None) -> None:
    """Goes on with this window, and logs it."""
    if window and window != conversation.state.learned_window:
        conversation.engine.windows[conversation.state.model] = window
        await conversation.configure()
