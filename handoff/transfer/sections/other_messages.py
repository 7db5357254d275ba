"""The user's messages between the first two and the current request."""

from collections.abc import Callable

from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection, excerpts_of, fit_messages
from handoff.transfer.snapshot import Snapshot


class OtherMessages(OpeningSection):
    rank = 80
    shares = (0.2, 1)  # the first only for the sentences that instruct

    def claims(self, state: Snapshot, draft: Draft, limit: int, measure: Callable[[Content], int]) -> list[int]:
        first, whole = super().claims(state, draft, limit, measure)
        return [
            first if first == whole else min(first, excerpts_of(draft, draft.before_request[2:]).binding_bytes()),
            whole,
        ]

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        return fit_messages(state, draft, draft.before_request[2:], limit)
