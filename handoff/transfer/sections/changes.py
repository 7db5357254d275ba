"""For the built-in agent, the diff of what it has changed. The files that it used last go in first."""

from difflib import unified_diff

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
        shown, diffs = set(draft.first.text.split("\n")), []
        for file in (each for each in reversed(draft.files) if each.original and len(each.lines) <= MOST_LINES):
            old, new = (file.original or "").removesuffix("\n").split("\n"), [each.text for each in file.lines if each]
            lines = list(unified_diff(old, new, n=0, lineterm=""))[2:]
            text = "\n".join(each for each in lines if not (each.startswith("+") and each[1:] in shown))
            if text and size(text) + size(file.path) <= limit:
                diffs.append((line(file.path, 400), text))
                limit -= size(text) + size(file.path)
        return Content(appended=[state.options.prompts.render("changes", diffs=diffs)] if diffs else [])
