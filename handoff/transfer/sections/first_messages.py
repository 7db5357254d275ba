"""The user's first two messages, which most often set the task."""

from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection, fit_messages
from handoff.transfer.snapshot import Snapshot


class FirstMessages(OpeningSection):
    rank = 30
    shares = (0.15, 0.5, 1)

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        return fit_messages(state, draft, draft.before_request[:2], limit, always=2)
