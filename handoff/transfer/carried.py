"""What code carries across a handoff, whatever the note says: the user's words, the rules and the ledger."""

from collections.abc import Sequence
from dataclasses import replace

from handoff.dialects.estimate import tokens
from handoff.profiles.user_messages import UserMessage
from handoff.session.entries import Entry, Ledger, Left, Loss, Message
from handoff.session.view import split_last_step
from handoff.text import line
from handoff.transfer import attachments, ledger, policy, requests, rules
from handoff.transfer.checks import checked
from handoff.transfer.decisions import earlier_decisions
from handoff.transfer.draft import Draft
from handoff.transfer.known_files import known_files
from handoff.transfer.names import names_used
from handoff.transfer.snapshot import Snapshot

MOST_LISTED = 20  # of the results that stay behind
MOST_FROM_DISK = 30  # files
MOST_RECENT = 1_500  # messages, from which files and names are taken


def add_to(draft: Draft, state: Snapshot) -> Draft:
    """The draft with its note checked, and with all that the log gives."""
    options, path = state.options, state.log.path(state.tip)
    earlier, messages = state.generation.handoff, state.generation.logged
    said = state.said.user

    sifted = rules.Sifted("", rules.standing(path), [])
    for reply in draft.replies:
        sifted = rules.sift(reply, sifted.rules, said)
    if draft.degraded and earlier:
        draft = replace(draft, note=earlier.note, note_entry=earlier.id, stale=True)
    else:
        note, missing = checked(sifted.note, reversed(path), state.notice("unverified"))
        draft = replace(draft, note=note, unverified=[*draft.unverified, *missing])

    # The parent may have worked on while its note was written, and the child needs all of that.
    noted = [entry for entry in messages if entry.id <= draft.noted_at]
    before = split_last_step(noted)[0]
    work = ledger.extended(earlier.ledger if earlier else Ledger(), messages, options.effects)

    parts = [part for entry in before for part in entry.parts]
    results = [(tokens(step.result.text), step) for step in ledger.steps(before) if step.result]
    largest = sorted(results, key=lambda pair: -pair[0])[:MOST_LISTED]
    loss = Loss(
        replies=sum(part.kind == "reply" for part in parts),
        results=len(results),
        attachments=sum(part.kind == "attachment" for entry in messages for part in entry.parts),
        tokens=sum(tokens(part.text) for part in parts if part.kind in ("reply", "call", "result")),
        largest=[Left(entry=step.entry, call=line(step.call.readable, 80), tokens=n) for n, step in largest],
        dropped_rules=sifted.dropped,
        one_off=list(sifted.one_off),
        set_aside=_set_aside(state),
    )
    lately = recent(path) if state.carry else []
    files, calls = known_files(lately, options.effects)
    if state.on_disk and files:
        on_disk = state.on_disk([each.path for each in files[-MOST_FROM_DISK:]])
        files = [each for each in files if each.path not in on_disk or each.read_from_disk(*on_disk[each.path])]
    draft = requests.marked(draft, state)
    request = next((each.entry for each in [*draft.answered, *draft.unanswered][::-1] if each.current), 0)
    # An opening that has overflowed by itself is made again without them.
    any_cross = not state.reader and (draft.reason != "overflow" or policy.worked(state))
    attached, left = attachments.chosen(state, path, request, any_cross)
    standing = earlier.assignment if earlier and request < earlier.id else ""
    return replace(
        draft,
        transfer=state.transfer,
        assignment=state.transfer.assignment if state.transfer else standing,
        finished=draft.finished and not (state.transfer and state.transfer.assignment),
        attachments=attached,
        attachments_left=left,
        previous_answer=_answer_before(path, request),
        decisions=earlier_decisions(path, draft.note),
        files=files,
        calls=calls,
        names=names_used(lately, options.effects),
        rules=rules.not_dropped(sifted.rules, path),
        harness=[*state.said.instructions, *_text_of_command(state, path, request)],
        summary=None if draft.note else state.said.summary,
        # Each command of our own agent starts in its folder.
        ledger=work.model_copy(update=state.surroundings() | ({"folder": ""} if state.on_disk else {})),
        loss=loss.model_copy(update={"attachments": max(0, loss.attachments - len(attached))}),
        last_step=messages[len(before) :] if policy.worked(state) else state.last_step,
        meanwhile=len(noted) < len(messages),
    )


def recent(path: Sequence[Entry]) -> list[Message]:
    return [entry for entry in path[-MOST_RECENT:] if type(entry) is Message]


def _text_of_command(state: Snapshot, path: Sequence[Entry], request: int) -> list[UserMessage]:
    """What the harness made of the current request, if that is a slash command. The child can't work without it."""
    if not any(each.entry == request and each.text.startswith("/") for each in state.said.user):
        return []
    replies = (each.id for each in path if each.id > request and type(each) is Message and each.from_model)
    span = range(request, next(replies, state.tip + 1))
    found = ((entry, each) for entry, each in state.said.set_aside if entry in span)
    return [UserMessage(entry, each.text) for entry, each in found if each.about in ("skill", "message")]


def _set_aside(state: Snapshot) -> dict[str, list[int]]:
    """By what it is, the entries in which text in the user's role wasn't taken for the user's. Our own is no news."""
    entries = {each.id for each in state.generation.logged if not (each.voice and each.time)}
    found: dict[str, dict[int, None]] = {}
    for entry, passage in state.said.set_aside:
        if entry in entries:
            found.setdefault("instructions" if passage.kind == "instruction" else passage.about, {})[entry] = None
    return {label: list(each) for label, each in found.items()}


def _answer_before(path: Sequence[Entry], request: int) -> tuple[int, str]:
    replies = (each for each in reversed(path) if each.id < request and type(each) is Message and each.from_model)
    last = next(replies, None)
    return (last.id, "\n".join(part.text for part in last.parts if part.kind == "reply")) if last else (0, "")
