"""Makes one handoff again, and compares it with the one that was made."""

import difflib
from contextlib import AsyncExitStack
from dataclasses import replace

from handoff.budget.options import Options
from handoff.errors import InputError
from handoff.evaluation import scores
from handoff.evaluation.results import Comparison
from handoff.redoing import recorded
from handoff.redoing.cuts import Cut
from handoff.redoing.estimate import Estimate
from handoff.redoing.judge import Judge, JudgeError, remarks_on
from handoff.redoing.logged import was_edited
from handoff.redoing.plan import Plan
from handoff.redoing.shortening import as_it_was, shortened
from handoff.redoing.sources import Source
from handoff.settings import EngineSettings
from handoff.templates import Prompts

CEILING = "history"
_FOR_REQUESTS = ("note.j2", "ask.j2", "answer.j2")
_OTHER_CAUSES = (
    "The old opening had other templates, another release, an edit, or text that is now withheld or unknown."
)


class Redo:
    """Making one checks all that can be checked, and sends nothing, so that its `estimate` can be shown first."""

    def __init__(self, source: Source, number: int | None, plan: Plan) -> None:
        self._source, self._plan = source, plan
        self._cut = cut = source.cut(number)
        self._engine = engine = plan.engine(source, cut)
        self._models = models = plan.models(source, cut, engine)
        if not (models.parent or cut.handoff):
            raise InputError(
                f"Handoff {cut.number} of {source.name} is that agent's own compaction, so it has no note or interview "
                "to play. Name a model with -m, or see what code alone carries with `handoff brief`."
            )
        self._old = as_it_was(cut, engine)
        self._judge = None
        self.estimate = Estimate()
        if models.parent:
            self.estimate.add_shortening(cut, engine.options, models, engine.options.rounds)
        if models.judge:
            self._judge = Judge(models.judge, engine, source, cut)
            self.estimate.add_judging(self._judge, engine.options, openings=2 if self._old else 1)

    async def run(self) -> Comparison:
        """If the judge fails, the result still has both handoffs, and says why it has no scores."""
        source, cut, engine, old = self._source, self._cut, self._engine, self._old
        played = self._models.parent is None
        remarks = [*source.remarks, *_remarks(source, cut, self._plan, played)]
        before = old.opening if old else ""
        async with AsyncExitStack() as closing:
            if played:
                new = await recorded.played(cut, engine, engine.options)
                unchanged = await recorded.played(cut, engine, _as_recorded(source, cut, engine.options))
                if unchanged.opening not in (before, new.opening):
                    before = unchanged.opening
                    remarks.append(f"{_OTHER_CAUSES} So the changes shown are only yours, from an opening made today.")
                elif unchanged.opening != before:
                    remarks.append(f"{_OTHER_CAUSES} The changes shown come from that.")
            else:
                new = await shortened(cut, engine, self._models, closing)
            changes = _diff(before, new.opening)
            comparison = Comparison(source.name, len(source.cuts), old, new, played, changes, remarks)
            if self._judge is None:
                return comparison
            try:
                return await self._scored(comparison, self._judge, closing)
            except JudgeError as error:
                return replace(comparison, failure=str(error))

    async def _scored(self, comparison: Comparison, judge: Judge, closing: AsyncExitStack) -> Comparison:
        remarks = [*comparison.remarks, *remarks_on(judge)]
        if not self._engine.recorder.in_order:
            remarks.append(f"The probes are kept in {judge.file}, and later variants are scored on the same ones.")
        sides = {"old": comparison.old, "new": comparison.new}
        openings = {name: handoff.opening for name, handoff in sides.items() if handoff}
        probes = await judge.marked(CEILING, openings, closing, self._plan.on_step)

        scoring = scores.summed_up(judge.endpoint.name, judge.bill.total, probes, list(openings), "new", CEILING)
        return replace(comparison, remarks=remarks, scoring=scoring, failure=scores.too_few_marks(scoring.scores))


def _remarks(source: Source, cut: Cut, plan: Plan, played: bool) -> list[str]:
    remarks = []
    if source.reworded:
        remarks.append("The old opening has handoff's words of today, around the recorded replies.")
    if played and (unused := [file for file in _FOR_REQUESTS if file in plan.templates]):
        remarks.append(f"The replies are the recorded ones, so {' and '.join(unused)} had no effect. Add -m MODEL.")
    if "system.j2" in plan.templates:
        remarks.append("The parent and the child have the system prompt of that time, so system.j2 had no effect.")
    if cut.handoff and was_edited(cut.log, cut.handoff):
        remarks.append("The old handoff.md was edited by hand. The new one has none of those edits.")
    if cut.handoff and cut.handoff.degraded:
        remarks.append(f"The old child got only what code could carry. {cut.handoff.degraded}")
    if cut.summary:
        remarks.append("The old one is that agent's summary and the last step. The agent may have kept more than that.")
    elif not cut.handoff:
        remarks.append("That agent's own summary can't be read, so there is no old one to compare with.")
    return remarks


def _as_recorded(source: Source, cut: Cut, options: Options) -> Options:
    """Without the user's changes, as far as the settings and templates of the time are known."""
    return replace(
        options,
        budget=cut.settings["budget"],
        rounds=cut.settings.get("rounds", EngineSettings.rounds),
        carry=cut.settings.get("carry"),
        window=None,
        prompts=Prompts(source.arguments.get("prompts", {})),
    )


def _diff(old: str, new: str) -> str:
    return "\n".join(difflib.unified_diff(old.splitlines(), new.splitlines(), "old", "new", n=2, lineterm=""))
