"""Reads from a log how one of its handoffs was made."""

import re
from collections.abc import Sequence

from handoff.session.entries import Handoff, Side
from handoff.session.log import Log

_FOCUS = re.compile(r"^<(user_message(?:_\d+)?)>\n(.*?)\n</\1>$", re.MULTILINE | re.DOTALL)


def requests_for(log: Log, handoff: Handoff) -> list[Side]:
    """The requests that made a handoff, without those of earlier tries."""
    generation = log.generation(handoff.parent)
    places = {entry.id for entry in (generation.handoff, *generation.entries) if entry}
    found: list[Side] = []
    for entry in reversed(log.order[: log.position(handoff.id) - 1]):
        if type(entry) is not Side or entry.parent not in places or entry.phase not in ("note", "ask", "answer"):
            continue
        if entry.gave_up or (found and entry.parent != found[-1].parent):
            break
        if found and found[-1].phase == "note" and not _leads_to(entry, found[-1]):
            break
        found.append(entry)
    return found[::-1]


def after_users_words(opening: Sequence[str]) -> str:
    """The rest of an opening's first block. Only there is each tag sure to be ours."""
    return opening[0].rpartition("</user_")[2] if opening else ""


def was_edited(log: Log, handoff: Handoff) -> bool:
    """Whether the user saved their own `handoff.md`, which the entry then has in place of the note."""
    if not (handoff.note and handoff.document.startswith(handoff.note)):
        return False
    return handoff.note.partition("\n")[0] not in written_note(log, handoff)


def written_note(log: Log, handoff: Handoff) -> str:
    """As the parent sent it."""
    notes = [side.text for side in requests_for(log, handoff) if side.phase == "note" and not side.error]
    return notes[-1].strip() if notes else ""


def focus_of(log: Log, handoff: Handoff) -> str:
    """A handoff from before the focus was kept has it in the request for its note."""
    if handoff.settings:
        return handoff.focus
    prompts = [side.prompt for side in requests_for(log, handoff) if side.phase == "note"]
    return focus_in(prompts[-1]) if prompts else ""


def focus_in(note_prompt: str) -> str:
    found = _FOCUS.search(note_prompt)
    return found[2] if found else ""


def _leads_to(earlier: Side, note: Side) -> bool:
    """Whether a request was a failed try at this note, or an earlier piece of it."""
    return earlier.phase == "note" and (bool(earlier.error) or "<transcript>" in note.prompt)
