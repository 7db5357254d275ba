"""The user's rules. Each is whole or absent, and the oldest and the newest go in first, by turns."""

from handoff.carry.excerpts import TAGS
from handoff.dialects.estimate import size
from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection, from_both_ends
from handoff.transfer.snapshot import Snapshot


class Rules(OpeningSection):
    rank = 20
    shares = (0.15, 1)
    place = "document"

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        kept = from_both_ends(draft.rules, lambda each: size(each.text + each.about) + TAGS, limit)
        return Content(rules=kept, shortened=["rules"] * (len(kept) < len(draft.rules)))
