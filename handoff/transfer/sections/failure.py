"""The failing lines of the newest test or build, unless one has passed since. The middle ones are clipped first."""

from handoff.budget.clip import clip
from handoff.carry.excerpts import LEAST_TEXT
from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection
from handoff.transfer.snapshot import Snapshot


class LastFailure(OpeningSection):
    rank = 54
    shares = (0.08, 0.15)
    place = "document"

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        failure, prompts = draft.ledger.failure, state.options.prompts
        if failure is None or limit < LEAST_TEXT // 2:
            return Content(shortened=["the last failure"] * bool(failure))
        text = clip("\n".join(failure.lines), limit, failure.entry, prompts)
        return Content(appended=[prompts.render("failure", failure=failure, text=text)])
