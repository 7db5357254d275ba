"""The current request, and all that the user has said since the parent's last reply."""

from dataclasses import replace

from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection, fit_messages
from handoff.transfer.snapshot import Snapshot


class Request(OpeningSection):
    rank = 10
    shares = (0.4, 1)

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        current = [each for each in draft.answered if each.current]
        messages = [*current, *draft.unanswered]
        fitted = fit_messages(state, draft, messages, limit, always=len(messages) if current else 1)
        return replace(fitted, words=fitted.words[: len(current)], unanswered=fitted.words[len(current) :])
