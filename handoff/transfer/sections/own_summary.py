"""The summary that another agent last made of its own history, where no model has written a note."""

from handoff.budget.clip import clip
from handoff.carry.excerpts import LEAST_TEXT
from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection
from handoff.transfer.snapshot import Snapshot


class OwnSummary(OpeningSection):
    rank = 42
    shares = (0.12, 0.4, 1)
    place = "document"

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        summary = draft.summary
        if summary is None or limit < LEAST_TEXT:
            return Content(shortened=["the agent's own summary"] * bool(summary))
        text = clip(summary.text, limit, summary.entry, state.options.prompts)
        rendered = state.options.prompts.render("own_summary", entry=summary.entry, text=text)
        return Content(appended=[rendered], shortened=["the agent's own summary"] * (text != summary.text))
