"""The steps before the last, without the texts of files. The oldest are left out first."""

from handoff.budget.clip import clip
from handoff.dialects.estimate import size
from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection
from handoff.transfer.snapshot import Snapshot
from handoff.transfer.transcript import without_files

MOST_STEPS = 12  # replies
LEAST_BYTES = {"reply": 900, "call": 160, "result": 240}


class EarlierSteps(OpeningSection):
    rank = 120
    shares = (0, 0.5)
    place = "carried"

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        options, kept, replies = state.options, list[str](), 0
        messages = (
            [each for each in state.generation.logged if each.id < draft.last_step[0].id] if draft.last_step else []
        )
        instead, most = without_files(messages[-8 * MOST_STEPS :], options, draft.first.text), limit // 8
        for entry in reversed(messages):
            texts = [
                f"{state.notice('label', kind=part.kind, entry=entry.id)} "
                + clip(instead.get(part, part.readable), max(most, LEAST_BYTES[part.kind]), entry.id, options.prompts)
                for part in entry.parts
                if part.kind in LEAST_BYTES
                and instead.get(part, part.text).strip()
                and not (part.kind == "reply" and part.text[-80:] in draft.first.text)
            ]
            limit -= sum(size(each) + 1 for each in texts)
            if limit < 0 or (replies := replies + entry.from_model) > MOST_STEPS:
                break
            kept += reversed(texts)
        return Content(
            appended=[options.prompts.render("earlier_steps", steps="\n".join(reversed(kept)))] if kept else []
        )
