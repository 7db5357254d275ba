"""The user's rules. Each is whole or absent, and the oldest and the newest go in first, by turns."""

from handoff.dialects.estimate import size
from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import TAGS, Content, OpeningSection
from handoff.transfer.snapshot import Snapshot


class Rules(OpeningSection):
    rank = 20
    shares = (0.15, 1)
    place = "document"

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        rules, kept = draft.rules, []
        for index in sorted(range(len(rules)), key=lambda index: min(index, len(rules) - index - 0.5)):
            if (cost := size(rules[index].text) + TAGS) <= limit:
                kept.append(index)
                limit -= cost
        return Content(rules=[rules[index] for index in sorted(kept)], shortened=["rules"] * (len(kept) < len(rules)))
