"""What the agent had said when the user made the current request, which a short one leans on. It keeps its end."""

from handoff.carry.excerpts import LEAST_TEXT
from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection
from handoff.transfer.snapshot import Snapshot

SHORT_REQUEST = 300  # characters


class PreviousAnswer(OpeningSection):
    rank = 58
    shares = (0.04, 0.06)
    place = "document"

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        (entry, text), request = (
            draft.previous_answer,
            [e for e in [*draft.answered, *draft.unanswered] if e.current][-1:],
        )
        limit = min(limit, int(self.shares[-1] * state.limits.opening_bytes))
        in_last_step = any(each.id == entry for each in draft.last_step)
        if in_last_step or not text.strip() or limit < LEAST_TEXT or len(request[0].text) > SHORT_REQUEST:
            return Content()
        if request[0].about == text.strip():  # it comes with the request
            return Content()
        end = text.encode()[-limit:].decode(errors="ignore")
        return Content(
            appended=[state.options.prompts.render("previous_answer", entry=entry, text=end, whole=end == text)]
        )
