"""The parent's note. A long one keeps its head and its tail."""

from handoff.budget.clip import clip
from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection
from handoff.transfer.snapshot import Snapshot


class Note(OpeningSection):
    rank = 40
    shares = (0.12, 0.4, 1)
    place = "document"

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        note = clip(draft.note, limit, draft.note_entry, state.options.prompts)
        return Content(note=[note], shortened=["note"] * (note != draft.note))
