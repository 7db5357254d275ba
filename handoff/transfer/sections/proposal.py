"""The last plan that the agent put to the user, and what became of it. A long one keeps its head and its tail."""

from handoff.budget.clip import clip
from handoff.carry.excerpts import LEAST_TEXT
from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection
from handoff.transfer.snapshot import Snapshot


class ProposedPlan(OpeningSection):
    rank = 52
    shares = (0.08, 0.25)
    place = "document"

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        plan = draft.ledger.proposal
        if plan is None or not limit:
            return Content(shortened=["the proposed plan"] * bool(plan))
        most = LEAST_TEXT if plan.state == "not approved" else int(self.shares[-1] * state.limits.opening_bytes)
        text = clip(plan.text, min(limit, most), plan.entry, state.options.prompts)
        rendered = state.options.prompts.render("proposal", plan=plan, text=text)
        return Content(appended=[rendered], shortened=["the proposed plan"] * (text != plan.text))
