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
from handoff.engine import early, idle
from handoff.engine.conversation import Conversation
from handoff.engine.side import LEAST_OUTPUT, SideRequests
from handoff.errors import InputError
from handoff.events import HandoffEvent, HandoffFailedEvent, ShortenedEvent, StepEvent
from handoff.providers.client import Response
from handoff.providers.failure import ProviderError
from handoff.providers.stream import ResponseStream
from handoff.session.entries import Edit, Handoff, Reason, Side
from handoff.strategies.base import HandoffStrategy
from handoff.strategies.recorded import RecordedHandoffs
from handoff.transfer import policy, run
from handoff.transfer.draft import Draft
from handoff.transfer.model import SideError
from handoff.transfer.snapshot import Snapshot, Transfer

R = TypeVar("R", bound=Response | ResponseStream)


async def step(conversation: Conversation, send: Callable[[Json], Awaitable[R]]) -> R:
    """Give `send` the next work request, and log its reply. That of a stream is logged when the stream ends."""
    strategy = conversation.engine.strategy
    if conversation.state.foreign:
        await hand_off(conversation, "provider")
    upkeep = await strategy.upkeep(conversation.state, SideRequests(conversation))
    if upkeep.edit:
        await commit(conversation, upkeep.edit)

    # Measure
    due = strategy.shortens and policy.due(conversation.state)
    for warning in policy.budget_warnings(conversation.state) if strategy.shortens else ():
        await conversation.report.warn(warning)

    # Shorten
    shortened = await _shorten(conversation, "budget" if due or upkeep.shorten else None) or bool(upkeep.edit)
    if reminder := strategy.reminder(conversation.state):
        await conversation.add([conversation.state.dialect.user(reminder)], voice="harness")

    # Send, and after an overflow shorten and send once more
    sent_at = time.monotonic()
    try:
        response = await send(await _work_request(conversation))
    except ProviderError as failure:
        if not failure.overflow:
            raise
        limit = _output_limit(conversation.state)
        await _learn(conversation, failure.overflow.window)
        again = not shortened and policy.can_shrink(conversation.state) and await _shorten(conversation, "overflow")
        if not again and _output_limit(conversation.state) == limit:
            raise  # the same request would fail again
        response = await send(await _work_request(conversation))

    # Record
    if isinstance(response, Response):
        await _record(conversation, sent_at, response.reply)
    else:
        response.on_reply = partial(_record, conversation, sent_at)
    return response


async def hand_off(conversation: Conversation, reason: Reason, focus: str | None = None) -> HandoffEvent:
    """Hand off now, whatever the size and the strategy. Raises `SideError` if the parent is left as it was."""
    async with conversation.turn_to_hand_off(reason) as made:
        if made is None:
            made = await _commit_handoff(conversation, await prepare(conversation, reason, focus))
    return await _describe(conversation, made)


async def hand_off_to(
    parent: Conversation,
    child: Conversation,
    name: str,
    focus: str | None = None,
    assignment: str = "",
    must_succeed: bool = False,
) -> HandoffEvent:
    """The same to another agent, which asks the questions. `child` is this place with its instructions and tools."""
    transfer = Transfer(name, child.state, assignment, must_succeed)
    draft = await prepare(parent, "requested", focus, child, transfer=transfer)
    return await _describe(parent, await _commit_handoff(parent, draft))


async def prepare(
    conversation: Conversation,
    reason: Reason,
    focus: str | None = None,
    child: Conversation | None = None,
    stopped: bool = False,
    transfer: Transfer | None = None,
) -> Draft:
    """A draft to commit, or to drop. `child` has the model that takes over, if that isn't the parent's."""
    recipient = (child or conversation).state.recipient
    state = replace(conversation.state, stopped=stopped, transfer=transfer, child_recipient=recipient)
    if reason == "requested" and not (policy.worked(state) or (transfer and (state.messages or state.opening))):
        raise InputError("There is nothing to hand off yet. Do some work first.")
    parent = SideRequests(conversation)
    make = RecordedHandoffs(guide).prepare if (guide := conversation.engine.recorder.guide) else run.prepare
    return await make(state, parent, SideRequests(child) if child else parent, reason, focus)


async def commit(conversation: Conversation, change: Draft | Edit) -> None:
    """Make a handoff or an edit count."""
    if isinstance(change, Draft):
        await _commit_handoff(conversation, change)
        return
    state = conversation.state
    change.id, change.before, change.setting = conversation.log.last_id + 1, state.tokens, state.setting
    after = state.generation.followed_by([change])
    change.weight = after.opening_weight + after.weight
    edit = await conversation.append(change)
    await conversation.report.emit(
        ShortenedEvent(strategy=edit.strategy, entry=edit.id, before=edit.before, after=conversation.state.tokens)
    )


async def give_up(conversation: Conversation, error: SideError) -> None:
    """Record that the view couldn't be shortened, so that the next try waits."""
    await _learn(conversation, conversation.engine.windows.get(conversation.state.model))
    await SideRequests(conversation).log(Side(phase=error.phase, error=str(error), gave_up=True))
    await conversation.report.emit(HandoffFailedEvent(message=str(error)))
    if not conversation.report.listener:
        await conversation.report.warn(f"A handoff failed, and will be tried again. {error}")


async def _shorten(conversation: Conversation, reason: Reason | None) -> bool:
    """Whether the view has changed. Without a reason, only a handoff that is early or ready is made."""
    strategy = conversation.engine.strategy
    change: Draft | Edit | None = None
    if isinstance(strategy, HandoffStrategy):
        try:
            change = await idle.prepared(conversation, time.monotonic()) if conversation.engine.options.idle else None
            change = change or await early.finished_in_background(conversation, wait=reason is not None)
        except SideError as error:
            await give_up(conversation, error)
            reason = reason if reason == "overflow" or policy.due(conversation.state) else None
    try:
        if not isinstance(strategy, HandoffStrategy):
            change = await strategy.shorten(conversation.state, SideRequests(conversation), reason) if reason else None
        elif reason and not change:
            await hand_off(conversation, reason)
            return True
        elif not change:
            change = await early.hand_off_early(conversation)
    except SideError as error:
        await give_up(conversation, error)
    if change:
        await commit(conversation, change)
    return change is not None


async def _commit_handoff(conversation: Conversation, draft: Draft) -> Handoff:
    await _learn(conversation, conversation.engine.windows.get(conversation.state.model))
    with telemetry.takeover(conversation.log.id, conversation.state.model, draft.reason, draft.trace) as operation:
        entry = await conversation.append(run.finish(conversation.state, draft))
        operation.took_over(entry)
    await conversation.report.emit(await _describe(conversation, entry))
    if entry.degraded and not conversation.report.listener:
        await conversation.report.warn(f"The child got only what code could carry. {entry.degraded}")
    conversation.after_handoff()
    return entry


async def _describe(conversation: Conversation, entry: Handoff) -> HandoffEvent:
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
    opening, bridge = state.view.opening, state.notice("bridge")
    return conversation.outgoing(
        dialect.finish(request, opening=opening, side=False, bridge=bridge, lifetime=state.marked_lifetime)
    )


def _output_limit(state: Snapshot) -> int | None:
    """The caller's, unless the window has proved too small for it: some servers count it against the window."""
    limit = state.dialect.output_limit(state.request)
    if not (limit and state.learned_window):
        return limit
    return min(limit, max(LEAST_OUTPUT, state.limits.window - state.tokens))


async def _record(conversation: Conversation, sent_at: float, reply: Reply) -> None:
    usage, state = reply.usage, conversation.state
    edited = state.spelling is not None and state.spelling.edited  # then less was sent than the log has
    cut = usage is not None and not edited and meter.truncated(state.generation, usage)
    await conversation.log_reply(reply, replace(usage, untrue=True) if usage and cut else usage)
    await conversation.bill("work", usage, state.model)
    if not reply.calls and isinstance(conversation.engine.strategy, HandoffStrategy):
        idle.prepare_later(conversation, sent_at)
    if usage and cut:
        await conversation.report.warn(
            "The server counted far fewer tokens than were sent: it seems to cut prompts silently. "
            "Set the window to what it has loaded."
        )
        await _learn(conversation, usage.input if usage.input >= LEAST_WINDOW else None)


async def _learn(conversation: Conversation, window: int | None) -> None:
    """Go on with this window, and log it."""
    if window and window != conversation.state.learned_window:
        conversation.engine.windows[conversation.state.model] = window
        await conversation.configure()
