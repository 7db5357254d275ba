"""For the built-in agent, the diff of what it has changed. The files that it used last go in first."""

import re
from difflib import unified_diff

from handoff.carry.known_text import telling
from handoff.dialects.estimate import size
from handoff.text import line
from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection
from handoff.transfer.snapshot import Snapshot

MOST_LINES = 5_000  # of a file, since comparing takes long


class Changes(OpeningSection):
    rank = 115
    shares = (0, 0.15)
    place = "carried"

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        diffs = []
        for file in (each for each in reversed(draft.files) if each.original and len(each.lines) <= MOST_LINES):
            old, new = (file.original or "").removesuffix("\n").split("\n"), [each.text for each in file.lines if each]
            hunks = re.split(r"\n(?=@@ )", "\n".join(unified_diff(old, new, n=0, lineterm="")))[1:]
            text = "\n".join(filter(None, (_not_shown(each, draft.first.text) for each in hunks)))
            if text and size(text) + size(file.path) <= limit:
                diffs.append((line(file.path, 400), text))
                limit -= size(text) + size(file.path)
        return Content(appended=[state.options.prompts.render("changes", diffs=diffs)] if diffs else [])


def _not_shown(hunk: str, opening: str) -> str:
    """A hunk keeps all of its added lines or none, since one line alone may be in the opening for another place."""
    lines = hunk.split("\n")
    added = "\n".join(each[1:] for each in lines if each.startswith("+")).strip("\n")
    if not telling(added) or f"\n{added}\n" not in opening:
        return hunk
    rest = [each for each in lines if not each.startswith("+")]
    return "\n".join(rest) if rest[1:] else ""
