"""The parent's last calls and their results, as text. The longest are clipped first."""

from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection
from handoff.transfer.snapshot import Snapshot
from handoff.transfer.transcript import without_files, written_out


class LastStep(OpeningSection):
    rank = 70
    shares = (0.05, 0.2, 0.2, 1)
    place = "second"

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        instead = without_files(draft.last_step, state.options, draft.first.text)
        text, whole = written_out(draft.last_step, limit, state.options.prompts, state.speakers, instead=instead)
        return Content(last_step=[text], shortened=["last step"] * (not whole))
