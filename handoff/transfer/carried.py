"""What code carries across a handoff, whatever the note says: the user's words, the rules and the ledger."""

from collections.abc import Sequence
from dataclasses import replace

from handoff.carry import ledger, rules
from handoff.carry.decisions import earlier_decisions
from handoff.carry.known_files import known_files
from handoff.carry.known_text import KnownFile
from handoff.carry.names import names_used
from handoff.dialects.estimate import tokens
from handoff.profiles.user_messages import UserMessage
from handoff.session.entries import Entry, Ledger, Left, Loss, Message
from handoff.session.recipients import recipient_from
from handoff.session.view import split_last_step
from handoff.text import line
from handoff.transfer import attachments, policy, requests
from handoff.transfer.checks import checked
from handoff.transfer.draft import Draft
from handoff.transfer.snapshot import Snapshot
from handoff.withholding.secrets import is_secret_file, secrets_in

MOST_LISTED = 20  # of the results that stay behind
MOST_FROM_DISK = 30  # files
MOST_RECENT = 1_500  # messages, from which files and names are taken


def add_to(draft: Draft, state: Snapshot) -> Draft:
    """The draft with its note checked, and with all that the log gives."""
    options, path = state.options, state.log.path(state.tip)
    earlier, messages = state.generation.handoff, state.generation.logged
    said, mask = state.said.user, draft.shown.mask
    whole_path = state.whole_log.path(state.tip) if state.whole_log else path

    sifted = rules.Sifted("", rules.standing(path), [])
    for reply in draft.replies:
        sifted = rules.sift(reply, sifted.rules, said)
    if draft.degraded and earlier:
        draft = replace(draft, note=earlier.note, note_entry=earlier.id, stale=True)
    else:
        note, missing = checked(sifted.note, reversed(whole_path), state.notice("unverified"))
        draft = replace(draft, note=note, unverified=[*draft.unverified, *missing])

    # The parent may have worked on while its note was written, and the child needs all of that.
    noted = [entry for entry in messages if entry.id <= draft.noted_at]
    before = split_last_step(noted)[0]
    work = _ledger(state, draft, path)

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
    files, calls = known_files(recent(whole_path) if state.carry else [], options.effects, draft.shown)
    if state.on_disk and files:
        files = _from_disk(files, state.on_disk([file.path for file in files[-MOST_FROM_DISK:]]), state, draft)
    draft = requests.marked(draft, state)
    request = next((each.entry for each in [*draft.answered, *draft.unanswered][::-1] if each.current), 0)
    # An opening that has overflowed by itself is made again without them.
    any_cross = not state.reader and (draft.reason != "overflow" or policy.worked(state))
    attached, left = attachments.chosen(state, path, request, any_cross)
    around = state.surroundings()
    if "jobs" in around:
        around = around | {"jobs": list(map(mask, around["jobs"]))}
    standing = earlier.assignment if earlier and request < earlier.id else ""
    return replace(
        draft,
        transfer=state.transfer,
        assignment=mask(state.transfer.assignment) if state.transfer else standing,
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
        ledger=work.model_copy(update=around | ({"folder": ""} if state.on_disk else {})),
        loss=loss.model_copy(update={"attachments": max(0, loss.attachments - len(attached))}),
        last_step=messages[len(before) :] if policy.worked(state) else state.last_step,
        meanwhile=len(noted) < len(messages),
    )


def _ledger(state: Snapshot, draft: Draft, path: Sequence[Entry]) -> Ledger:
    """Where text is withheld it is made from the start, since an earlier one quotes the results as they were."""
    effects = state.options.effects
    generation = state.whole_log.generation(state.tip) if state.whole_log else state.generation
    whole = ledger.extended(generation.handoff.ledger if generation.handoff else Ledger(), generation.logged, effects)
    if not state.whole_log:
        return whole
    shown = ledger.extended(Ledger(), [entry for entry in path if type(entry) is Message], effects)
    # Only the whole results say which calls succeeded.
    shown.read, shown.changed = list(map(draft.shown.mask, whole.read)), list(map(draft.shown.mask, whole.changed))
    return shown


def _from_disk(
    files: list[KnownFile], on_disk: dict[str, list[str | None]], state: Snapshot, draft: Draft
) -> list[KnownFile]:
    """The files as they are now. The disk may have secrets that no message has, which another provider mustn't get."""
    crossing = any(recipient_from(entry) not in ("", draft.recipient) for entry in state.log.back(state.tip))

    def is_withheld(path: str, text: str) -> bool:
        return draft.shown.mask(text) != text or (crossing and (is_secret_file(path) or bool(secrets_in(text, path))))

    withheld = {path for path, texts in on_disk.items() if any(is_withheld(path, text or "") for text in texts)}
    files = [file for file in files if file.path not in withheld]
    return [file for file in files if file.path not in on_disk or file.read_from_disk(*on_disk[file.path])]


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
