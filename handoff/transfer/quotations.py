"""Where a parent points at text in place of writing it out, code quotes it."""

import re
from collections.abc import Sequence

from handoff.budget.clip import clip
from handoff.carry.known_text import KnownFile
from handoff.session.entries import Message
from handoff.transfer.snapshot import Snapshot

MOST_QUOTATIONS = 5
MOST_BYTES = 2_000  # of each

_POINTER = re.compile(
    r"\[quote (?:entry (\d{1,9})|`?([^\s\]`]{1,400}?)`?)(?:(?:,? lines? |:)(\d{1,7})(?: ?[-–] ?(\d{1,7}))?)?\]", re.I
)
_NUMBERED = re.compile(r" *(\d{1,7})[\t→]")


def with_quotations(text: str, state: Snapshot, files: Sequence[KnownFile]) -> str:
    """Each `[quote entry N]` or `[quote PATH]`, perhaps with `lines A-B`, followed by that text."""

    def quoted(pointer: re.Match[str]) -> str:
        if pointer[1]:
            entry = next((each for each in state.log.back(state.tip) if each.id == int(pointer[1])), None)
            passages = list(state.speakers.passages(entry)) if type(entry) is Message else []
            lines: list[str | None] = [*"\n".join(each for _, each in passages).split("\n")]
            source = int(pointer[1])
        else:
            named = [each for each in files if f"/{each.path}".endswith(f"/{pointer[2].lstrip('/')}")]
            file = named[0] if len(named) == 1 else next((each for each in named if each.path == pointer[2]), None)
            lines, source = ([each and each.text for each in file.lines], file.entry) if file else ([], 0)
        wanted = lines[max(0, int(pointer[3]) - 1) : int(pointer[4] or pointer[3])] if pointer[3] else lines
        if pointer[1] and pointer[3]:  # where the entry numbers its lines, the parent means those numbers
            span = range(int(pointer[3]), int(pointer[4] or pointer[3]) + 1)
            wanted = [e for e in lines if e and (n := _NUMBERED.match(e)) and int(n[1]) in span] or wanted
        found = "\n".join(each for each in wanted if each is not None)
        if not found.strip():
            return f"{pointer[0]} {state.notice('not_quoted')}"
        shown = clip(found, MOST_BYTES, source, state.options.prompts)
        return state.notice("quoted", pointer=pointer[0], text=shown) + "\n"

    return _POINTER.sub(quoted, text, count=MOST_QUOTATIONS)
