"""The current request: what the parent hasn't answered yet, or else the user's last message."""

from dataclasses import replace

from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection, fit_messages
from handoff.transfer.snapshot import Snapshot


class Request(OpeningSection):
    rank = 10
    shares = (0.4, 1)

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        if not draft.unanswered:
            return fit_messages(state, [replace(each, current=True) for each in draft.answered[-1:]], limit, always=1)
        fitted = fit_messages(state, draft.unanswered, limit, always=1)
        return replace(fitted, words=[], unanswered=fitted.words)
