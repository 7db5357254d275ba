"""The user's messages between the first two and the current request."""

from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection, fit_messages
from handoff.transfer.snapshot import Snapshot


class OtherMessages(OpeningSection):
    rank = 80
    shares = (0, 1)

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        return fit_messages(state, draft.before_request[2:], limit)
