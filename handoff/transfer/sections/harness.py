"""The standing instructions that another agent's harness put into user messages."""

from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection, fit_messages
from handoff.transfer.snapshot import Snapshot


class Harness(OpeningSection):
    rank = 90
    shares = (0, 0.3, 1)

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        fitted = fit_messages(state, draft.harness, limit).words
        shortened = ["harness instructions"] * (fitted != draft.harness)
        return Content(harness=[each.text for each in fitted], shortened=shortened)
