"""What to log of the text that a caller has replaced, so that no later handoff or search brings it back."""

from collections.abc import Sequence
from itertools import islice

from handoff.callers.history import DROPPED, History, Seen, fingerprint, gist
from handoff.dialects.base import Clips
from handoff.dialects.parts import Json
from handoff.session.entries import Message
from handoff.session.plain import storable
from handoff.session.tree import Tree
from handoff.withholding.replaced import present_spellings

MOST_SEARCHED = 200  # of the newest entries, for a request's last reply


def newly_replaced(log: Tree, tip: int, history: History, keys: list[str]) -> dict[int, Json]:
    """By entry, what the caller now sends in place of a message before `tip`, where the log doesn't say so yet."""
    if not history.edited:
        return {}
    path = log.path(tip)
    known, found = present_spellings(path), {}
    for entry, seen in zip((entry for entry in path if type(entry) is Message), history.turns, strict=False):
        if seen.message is DROPPED or seen.spelled == seen.fingerprint or known.get(entry.id) == seen.message:
            continue
        message = storable(_without_live_text(entry, seen, history), keys)
        logged = entry.changed(message=known[entry.id]) if entry.id in known else entry
        if fingerprint(entry.changed(message=message)) != fingerprint(logged):
            found[entry.id] = message
    return found


def rewritten_branch(log: Tree, new: Sequence[Seen], history: History) -> int:
    """The entry of a request's last reply, if that is about to be logged again after a text that has changed."""
    if not any(seen.from_model for seen in new):
        return 0
    newest = islice(reversed(log.order), MOST_SEARCHED)
    replies = (entry for entry in newest if type(entry) is Message and entry.from_model)
    last = history.last_gist
    return next((entry.id for entry in replies if last and gist(entry) == last), 0)


def _without_live_text(entry: Message, seen: Seen, history: History) -> Json:
    """Text that changes at every step is no part of the message, or it would be taken for the user's."""
    sent = [part for part in history.dialect.parts(seen.message) if part.kind in ("user", "result")]
    logged = [part for part in entry.parts if part.kind in ("user", "result")]
    if len(sent) != len(logged):
        return seen.message
    lasting = {
        at: history.kept[part.text] if history.kept[part.text].strip() else part.text
        for at, part in enumerate(logged)
        if part.kind == "user" and part.text in history.kept
    }
    return history.dialect.clipped(seen.message, Clips(lasting)) if lasting else seen.message
