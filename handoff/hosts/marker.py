"""An opening as another agent holds it: inside a tag that names its entry, so that we find our place again."""

import hashlib
from typing import NamedTuple

from handoff.errors import HandoffError
from handoff.profiles.speakers import OPENING
from handoff.session.entries import Handoff
from handoff.session.log import Log
from handoff.session.store import Store

_END = "</handoff>"


class Found(NamedTuple):
    log: Log
    entry: Handoff
    rest: str  # what stood around the tag


def enclosed(log: Log, entry: Handoff, text: str, part: str = "") -> str:
    numbered = f' part="{part}"' if part else ""
    return f'<handoff session="{log.id}" entry="{entry.id}" check="{_check(entry)}"{numbered}>\n{text}\n{_END}'


def find(text: str, store: Store) -> Found | None:
    """None also for an opening whose session has been deleted, or is on another machine."""
    if not (start := OPENING.search(text)) or not store.existing([start[1]]):
        return None
    try:
        log = store.create("agent", session_id=start[1])
    except HandoffError:
        return None
    entry = log.entries.get(int(start[2]))
    if type(entry) is not Handoff or _check(entry) != start[3]:
        return None
    after = text.rpartition(_END)[2] if _END in text else ""
    return Found(log, entry, f"{text[: start.start()].strip()}\n{after.strip()}".strip())


def _check(entry: Handoff) -> str:
    return hashlib.sha256("".join(entry.opening).encode()).hexdigest()[:12]
