"""One handoff: note, checks, interview, opening."""

from dataclasses import replace
from functools import partial

from handoff import telemetry
from handoff.events import HandoffStartedEvent, NoteEvent
from handoff.session.entries import Exchange, Handoff, Reason
from handoff.transfer import carried, opening, policy
from handoff.transfer.draft import Draft
from handoff.transfer.interview import answer, questions_of
from handoff.transfer.model import Model, SideError, SideReply
from handoff.transfer.note import write_note
from handoff.transfer.sections import application
from handoff.transfer.snapshot import Snapshot


async def prepare(state: Snapshot, parent: Model, child: Model, reason: Reason, focus: str | None = None) -> Draft:
    """Raises `SideError` if the parent can go on as it is. If it can't, the child gets what there is."""
    with telemetry.handoff(state.session, state.model, reason, state.tokens, state.budget) as operation:
        draft = await _prepare(state, parent, child, reason, focus)
        operation.set({"handoff.degraded": bool(draft.degraded), "handoff.rounds": len(draft.interview)})
        return replace(draft, trace=operation.trace)


async def _prepare(state: Snapshot, parent: Model, child: Model, reason: Reason, focus: str | None) -> Draft:
    report, rounds = state.report, state.options.rounds
    must_succeed = reason in ("overflow", "provider") or state.tokens > state.limits.ceiling
    must_succeed |= bool(state.transfer and state.transfer.must_succeed)
    await report.emit(
        HandoffStartedEvent(reason=reason, tokens=state.tokens, budget=state.budget, generation=state.generation.number)
    )

    # The note
    written: list[SideReply] = []
    try:
        note = await write_note(state, parent, focus, written)
        draft = Draft(reason, state.tip, [each.text for each in written], note.entry, note.prefix)
    except SideError as error:
        if not (must_succeed or state.tokens > parent.limits.ceiling):
            raise
        draft = Draft(reason, state.tip, [each.text for each in written], degraded=str(error))

    # The checks, what code carries, and the opening's first block
    draft = await assemble(state, draft, child.limits.opening_bytes)
    if draft.degraded:
        return draft
    await report.emit(NoteEvent(text=draft.first.document, note=draft.note))

    # The interview
    asked = None
    try:
        for _ in range(rounds):
            questions, asked, follows_up = await questions_of(state, child, draft, asked)
            if questions:
                draft = await answer(state, parent, draft, questions)
            if not (questions and follows_up):
                break
    except SideError as error:
        # A note is worth more than a third try at its interview.
        if not (must_succeed or state.only_try or error.overflowed or policy.failures(state)):
            raise
        await report.warn(f"The interview ended early. {error}")
    return draft


async def assemble(state: Snapshot, draft: Draft, limit: int) -> Draft:
    """Check the note, add what code carries, and fit the first block to an opening of `limit` bytes.

    On a later snapshot, this moves a draft that was made in the background to where the parent now is.
    """
    draft = await state.offload(partial(_redacted, state, draft))
    state = state.showing(draft.shown)
    draft = await state.offload(partial(carried.add_to, draft, state))
    draft = replace(draft, application=await application.texts(state, draft, limit))
    return replace(draft, first=await state.offload(partial(opening.first_block, state, draft, limit)))


def _redacted(state: Snapshot, draft: Draft) -> Draft:
    """The draft with what the child may be shown of the log. Copies of the rest are masked in the note."""
    recipient = state.child_recipient or state.recipient
    shown = state.redacted if recipient == state.recipient else state.redacted_for(recipient)
    interview = [
        (Exchange(questions=list(map(shown.mask, said.questions)), answer=shown.mask(said.answer)), entry)
        for said, entry in draft.interview
    ]
    replies = list(map(shown.mask, draft.replies))
    return replace(draft, recipient=recipient, shown=shown, replies=replies, interview=interview)


async def without_model(state: Snapshot, reason: Reason = "requested", cause: str = "No model was asked.") -> Draft:
    """A brief: only what code can carry."""
    draft = Draft(reason, state.tip, degraded=cause)
    return await assemble(state, draft, state.limits.opening_bytes)


def with_document(state: Snapshot, draft: Draft, document: str) -> Draft:
    """Give the child the user's own version of `handoff.md`. A rule that they took out of it is dropped."""
    kept = [rule for rule in draft.rules if rule.text in document or rule.text not in draft.first.document]
    draft = replace(draft, rules=kept, note=document)
    return replace(draft, first=opening.first_block(state.showing(draft.shown), draft, draft.first.limit, document))


def finish(state: Snapshot, draft: Draft) -> Handoff:
    """The entry that makes a draft count, once it is in the log. It has the whole opening."""
    second, loss = opening.second_block(state, draft)
    entry = Handoff(
        reason=draft.reason,
        generation=state.generation.number + 1,
        opening=list(draft.recorded_opening or (draft.first.text, second)),
        document=draft.first.document,
        note=draft.note,
        rules=draft.rules,
        interview=[exchange for exchange, _ in draft.interview],
        ledger=draft.ledger,
        loss=loss.model_copy(update={"unverified": list(dict.fromkeys(draft.unverified))}),
        before=state.tokens,
        degraded=draft.degraded,
        setting=(draft.transfer.child if draft.transfer else state).setting,
        agent=draft.transfer.to if draft.transfer else None,
        assignment=draft.assignment,
        attachments=list(draft.attachments),
        recipient=draft.recipient,
    )
    entry.after = state.overhead + entry.weight
    return entry
