"""One handoff, from a snapshot to the entry that is logged. Nothing here changes what the parent sees."""

from dataclasses import replace
from functools import partial

from handoff import telemetry
from handoff.carry.facts import collect
from handoff.carry.rules import typed_into
from handoff.events import HandoffStartedEvent, NoteEvent
from handoff.session.entries import Handoff, Rule
from handoff.snapshot import Snapshot, Trigger
from handoff.transfer import opening, own_sections
from handoff.transfer.draft import Draft, FirstBlock
from handoff.transfer.interview import interview
from handoff.transfer.model import Model
from handoff.transfer.note import checked_note, write_note


async def prepare(state: Snapshot, parent: Model, child: Model, trigger: Trigger) -> Draft:
    """Makes a handoff that is ready to commit.

    If a request fails, this raises `SideError`, and the parent goes on as it was. Where the parent can't go on, the
    child gets what there is.
    """
    report, offload = state.report, state.report.waiting.offload  # long work mustn't hold up an event loop
    if trigger.reason in ("overflow", "provider") or state.tokens > state.limits.ceiling:
        trigger = replace(trigger, must_succeed=True)

    with telemetry.handoff(state.session, state.model, trigger.reason, state.tokens, state.budget) as span:
        await report.emit(
            HandoffStartedEvent(
                reason=trigger.reason,
                tokens=state.tokens,
                budget=state.budget,
                generation=state.generation.number,
                agent=trigger.successor.name if trigger.successor else None,
            )
        )
        facts = await offload(partial(collect, state, trigger))
        note = await write_note(state, parent, trigger, facts)
        first = await _first_block(Draft(trigger, facts, note), child.limits.opening_bytes)
        rounds = []
        if not note.failure:
            await report.emit(NoteEvent(text=first.document, note=note.text))
            rounds = await interview(parent, child, Draft(trigger, facts, note, first))
        span.set({"handoff.degraded": bool(note.failure), "handoff.rounds": len(rounds)})
        span.set({"handoff.corrections": sum(len(round_.corrections) for round_ in rounds)})
        return Draft(trigger, facts, note, first, rounds, span.trace)


def finish(state: Snapshot, draft: Draft) -> Handoff:
    """Adds the opening's second block, and makes the entry. The handoff counts once that is in the log."""
    note, successor = draft.parent_note, draft.trigger.successor
    second, loss = opening.second_block(draft)
    unverified = [*note.unverified, *(name for round_ in draft.rounds for name in round_.unverified)]
    loss.unverified = list(dict.fromkeys(unverified))
    entry = Handoff(
        reason=draft.reason,
        generation=state.generation.number + 1,
        opening=[draft.first.text, second],
        document=draft.document,
        note=note.text,
        rules=draft.rules,
        interview=[round_.exchange for round_ in draft.rounds],
        ledger=draft.facts.ledger,
        loss=loss,
        before=state.tokens,
        degraded=note.failure,
        setting=(successor.state if successor else state).prompt_hash,
        agent=successor.name if successor else None,
        assignment=draft.facts.assignment,
        attachments=list(draft.facts.attachments.crossing),
        recipient=draft.trigger.recipient or draft.facts.state.recipient,
        origin=draft.trigger.origin,
        instructions=draft.facts.instructions,
        focus=draft.trigger.focus or "",
        settings={"budget": state.budget, "rounds": state.options.rounds, "carry": state.options.carry},
    )
    entry.after = state.overhead + entry.weight
    return entry


async def without_model(state: Snapshot, trigger: Trigger, cause: str = "No model was asked.") -> Draft:
    """Makes a handoff of only what code can carry, as for a brief."""
    offload = state.report.waiting.offload
    facts = await offload(partial(collect, state, trigger))
    note = await offload(partial(checked_note, facts, [], cause))
    first = await _first_block(Draft(trigger, facts, note), state.limits.opening_bytes)
    return Draft(trigger, facts, note, first)


async def catch_up(state: Snapshot, draft: Draft, opening_bytes: int) -> Draft:
    """Brings a draft from the background to where the parent now is, for an opening of so many bytes."""
    offload = state.report.waiting.offload
    facts = await offload(partial(collect, state, draft.trigger, draft.facts.noted_at))
    note = await offload(partial(checked_note, facts, draft.parent_note.replies, draft.parent_note.failure))
    # The caller may since have replaced text that the interview repeats.
    rounds = [
        replace(
            round_,
            read_back=facts.mask(round_.read_back),
            questions=list(map(facts.mask, round_.questions)),
            corrections=list(map(facts.mask, round_.corrections)),
            answer=facts.mask(round_.answer),
        )
        for round_ in draft.rounds
    ]
    later = replace(draft, facts=facts, parent_note=note, rounds=rounds)
    return replace(later, first=await _first_block(later, opening_bytes))


def with_document(draft: Draft, document: str, shown: str = "") -> Draft:
    """Gives the child the user's own version of `handoff.md`. Its rules and corrections are those that hold.

    `shown` is what the user began from, if the draft has been made again since.
    """
    original = shown or draft.document

    def stays(text: str) -> bool:
        return text in document or text not in original

    rules = [rule for rule in draft.rules if stays(rule.text)]
    for text in typed_into(document, original):
        rules.append(Rule(text=text, entry=draft.facts.state.tip))
        tagged = draft.prompts.notice("pinned", rule=text)
        if tagged.partition(">")[2] not in document:  # the child is told that only these tags hold the user's words
            document += f"\n\n{tagged}"
    rounds = [replace(round_, corrections=list(filter(stays, round_.corrections))) for round_ in draft.rounds]
    edited = replace(draft, parent_note=replace(draft.parent_note, text=document, rules=rules), rounds=rounds)
    return replace(edited, first=opening.first_block(edited, draft.first.limit, document=document))


async def _first_block(draft: Draft, opening_bytes: int) -> FirstBlock:
    state = draft.facts.state
    # A program's own sections are asked on its own thread.
    own = await own_sections.rendered(draft, opening_bytes) if state.options.sections else []
    return await state.report.waiting.offload(partial(opening.first_block, draft, opening_bytes, own))
