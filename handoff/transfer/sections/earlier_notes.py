"""The decisions and dead ends of earlier notes. Each is whole or absent, the oldest and the newest going in first."""

from handoff.dialects.estimate import size
from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection, from_both_ends
from handoff.transfer.snapshot import Snapshot


class EarlierNotes(OpeningSection):
    rank = 45
    shares = (0.05, 0.2)
    place = "document"

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        limit = min(limit, int(self.shares[-1] * state.limits.opening_bytes))
        kept = from_both_ends(draft.decisions, lambda each: size(each.text) + 24, limit)
        text = [state.options.prompts.render("earlier_notes", decisions=kept)] if kept else []
        return Content(appended=text, shortened=["earlier decisions"] * (len(kept) < len(draft.decisions)))
