"""The interview. The longest answers are clipped first, and then the last rounds are left out."""

from collections.abc import Callable

from handoff.budget.clip import clip, level
from handoff.carry.excerpts import LEAST_TEXT
from handoff.dialects.estimate import size
from handoff.session.entries import Exchange
from handoff.text import line
from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection
from handoff.transfer.snapshot import Snapshot

ROUND_BYTES = 2_500  # kept for each round that is still to come


class Interview(OpeningSection):
    rank = 60
    shares = (0.15, 0.3, 1)
    place = "second"

    def claims(self, state: Snapshot, draft: Draft, limit: int, measure: Callable[[Content], int]) -> list[int]:
        if draft.interview or draft.first.text:
            return super().claims(state, draft, limit, measure)
        expected = min(state.options.rounds * ROUND_BYTES * (not draft.degraded), max(limit // 7, 2 * LEAST_TEXT))
        return [min(expected, int(share * limit)) for share in self.shares]

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        rounds = [([line(q, 300) for q in each.questions], each.answer, entry) for each, entry in draft.interview]
        while sum(size("".join(asked)) + min(size(answer), LEAST_TEXT) for asked, answer, _ in rounds) > limit:
            rounds.pop()
        most = level([size(answer) for _, answer, _ in rounds], limit - sum(size("".join(each[0])) for each in rounds))
        prompts = state.options.prompts
        kept = [Exchange(questions=asked, answer=clip(answer, most, at, prompts)) for asked, answer, at in rounds]
        whole = [each.answer for each in kept] == [each.answer for each, _ in draft.interview]
        return Content(interview=kept, shortened=["interview"] * (not whole))
