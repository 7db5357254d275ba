"""The standing instructions that another agent's harness put into user messages."""

from handoff.budget.clip import clip, level
from handoff.carry.excerpts import LEAST_TEXT, TAGS
from handoff.dialects.estimate import size
from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection
from handoff.transfer.snapshot import Snapshot


class Harness(OpeningSection):
    rank = 90
    shares = (0.08, 0.3, 1)

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        """The longest are clipped first, and then the oldest left out."""
        kept = draft.harness
        while sum(min(size(each.text), LEAST_TEXT) + TAGS for each in kept) > limit and kept:
            kept = kept[1:]
        most = max(LEAST_TEXT, level([size(each.text) for each in kept], limit - TAGS * len(kept)))
        texts = [clip(each.text, most, each.entry, state.options.prompts) for each in kept]
        return Content(harness=texts, shortened=["harness instructions"] * (texts != [e.text for e in draft.harness]))
