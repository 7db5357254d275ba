"""Finds what to log of the text that a caller has replaced, so that no handoff or search brings it back."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import islice

from handoff.callers.history import DROPPED, History, HistoryItem, fingerprint, reply_hash
from handoff.dialects.base import Clips
from handoff.dialects.parts import Json
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Entry, Message
from handoff.session.plain import storable
from handoff.session.tree import Tree
from handoff.withholding.masking import Mask
from handoff.withholding.replaced import (
    Replacement,
    logged_copies,
    phrases_replaced,
    present_spellings,
    said,
    secrets_replaced,
)

MOST_SEARCHED = 200  # of the newest entries, for a request's last reply


def newly_replaced(log: Tree, tip: int, history: History, keys: list[str]) -> dict[int, Json]:
    """By entry, what the caller now sends in place of a message before `tip`, where the log doesn't say so yet."""
    path = log.path(tip)
    known, found = present_spellings(path), {}
    for entry, turn in zip((entry for entry in path if type(entry) is Message), history.turns, strict=False):
        if turn.message is DROPPED or turn.sent_fingerprint == turn.fingerprint or known.get(entry.id) == turn.message:
            continue
        message = storable(_without_live_text(entry, turn, history), keys)
        logged = entry.changed(message=known[entry.id]) if entry.id in known else entry
        if fingerprint(entry.changed(message=message)) != fingerprint(logged):
            found[entry.id] = message
    return found


def copies_from_branch(
    left: Sequence[Tree], own: Tree, history: History, keys: list[str], effects: ToolEffects
) -> list[str]:
    """What a request that starts a branch or a session repeats of text that it has replaced. The path won't show that.

    `left` are the logs that may have its earlier spelling. Only the request's own text is returned, in case one of
    them is a stranger's.
    """
    for log in left:
        if tip := _last_reply_in(log, history):
            break
    else:
        return []
    path = log.path(tip)
    sent = (turn.message for turn in history.turns if turn.message is not DROPPED)
    new = [
        Message(id=number, dialect=history.dialect.name, message=storable(message, keys))
        for number, message in enumerate(sent, 1)
    ]
    changes = _changes([entry for entry in path if type(entry) is Message], new)
    if log is not own and not all(change.is_masking for change in changes):
        return []  # another conversation, which was given the same reply
    return copies_in(new, changes, path, effects)


def copies_in(
    new: Sequence[Message], changes: Sequence[Replacement], path: Sequence[Entry], effects: ToolEffects
) -> list[str]:
    """What these messages repeat of the text that was replaced on another path."""
    phrases = phrases_replaced(changes, new, effects) | logged_copies(path)
    mask = Mask(secrets_replaced(changes), phrases, "")
    texts = [said(part) for entry in new for part in entry.parts]
    return sorted({text[start:end] for text in texts for start, end in mask.spans(text)})


def _last_reply_in(log: Tree, history: History) -> int:
    newest = islice(reversed(log.order), MOST_SEARCHED)
    replies = (entry for entry in newest if type(entry) is Message and entry.from_model)
    last = history.last_reply_hash
    return next((entry.id for entry in replies if last and reply_hash(entry) == last), 0)


def _changes(old: Sequence[Message], new: Sequence[Message]) -> list[Replacement]:
    """Pairs messages by what stays when their text is replaced, so that one which was dropped pairs with none."""

    def shape(entry: Message) -> tuple[object, ...]:
        return entry.from_model, *(part.call_id for part in entry.parts if part.kind in ("call", "result"))

    def loses_text(was: Message, now: Message) -> bool:
        return not all(any(part.readable in kept.readable for kept in now.parts) for part in was.parts)

    matcher = SequenceMatcher(None, list(map(shape, old)), list(map(shape, new)), autojunk=False)
    return [
        Replacement(was, now, followed=False)
        for old_start, new_start, count in matcher.get_matching_blocks()
        for was, now in zip(old[old_start : old_start + count], new[new_start:], strict=False)
        if was.parts != now.parts and loses_text(was, now)
    ]


def _without_live_text(entry: Message, turn: HistoryItem, history: History) -> Json:
    """Text that changes at every step is no part of the message, or it would be taken for the user's."""
    sent = [part for part in history.dialect.parts(turn.message) if part.kind in ("user", "result")]
    logged = [part for part in entry.parts if part.kind in ("user", "result")]
    if len(sent) != len(logged):
        return turn.message
    lasting = {}
    for number, part in enumerate(logged):
        if part.kind == "user" and part.text in history.kept:
            kept = history.kept[part.text]
            lasting[number] = kept if kept.strip() else part.text
    if not lasting:
        return turn.message
    return history.dialect.clipped(turn.message, Clips(lasting))
