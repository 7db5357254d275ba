"""Scores several ways of shortening on many handoffs, for `handoff eval -m`."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from statistics import mean

from handoff.dialects.parts import Json
from handoff.engine.conversation import Engine
from handoff.errors import HandoffError, InputError
from handoff.evaluation import own_strategy, scores
from handoff.evaluation.costs import budget_for
from handoff.evaluation.results import Answer, Evaluation, HandoffResult, MarkedProbe
from handoff.providers.bill import Bill
from handoff.redoing import cuts
from handoff.redoing.cuts import Cut
from handoff.redoing.estimate import Estimate
from handoff.redoing.judge import Judge, JudgeError, ends_all, remarks_on
from handoff.redoing.models import Models
from handoff.redoing.plan import Plan
from handoff.redoing.resuming import KeptReplies, key_of
from handoff.redoing.shortening import PlainSummary, as_it_was, shortened
from handoff.redoing.sources import Source
from handoff.transfer.model import SideError

CEILING = "none"
VARIANTS = ("handoff", "shipped", "note", "recorded", "summary", "compact", "clear", CEILING)


@dataclass(frozen=True)
class _Trial:
    """One cut, ready to be shortened and scored."""

    source: Source
    cut: Cut
    models: Models
    engine: Engine
    judge: Judge


class Trials:
    """Making them sends nothing, so that their `estimate` can be shown first.

    Without `names`, a handoff is compared with a plain summary, and with whatever else there is to compare.
    """

    def __init__(self, sources: Sequence[Source], names: Sequence[str], most_cuts: int, plan: Plan) -> None:
        trials = (_trial(source, cut, plan) for source in sources for cut in _cuts(source, most_cuts, plan))
        # A session and its cassette have the same handoffs, which mustn't count twice.
        self._trials = list({trial.judge.file.name: trial for trial in trials}.values())
        if not self._trials:
            raise InputError(f"No session is longer than the budget of {_budget(plan):,} tokens. Lower --budget.")
        self._names = [name for name in names or _usual_names(self._trials, plan) if name != CEILING]
        self._plan = plan
        self._remarks = [remark for source in sources for remark in source.remarks]
        self.estimate = _estimate(self._trials, self._names)

    async def run(self) -> Evaluation:
        """A cut that can't be scored is left out, unless none can."""
        trials, names, plan = self._trials, self._names, self._plan
        probes: list[MarkedProbe] = []
        failures: list[str] = []
        made: dict[str, list[HandoffResult]] = {name: [] for name in names}
        async with AsyncExitStack() as closing:
            for number, trial in enumerate(trials, 1):
                place = f"Handoff {trial.cut.number} of {trial.source.name}"
                self._remarks += [f"{place}: {remark}" for remark in remarks_on(trial.judge)]
                plan.on_step(f"{place} ({number} of {len(trials)} to score)")
                results = await _shortened_by_each(trial, names, plan, closing)
                openings = {name: result.opening for name, result in results.items()}
                try:
                    marked = await trial.judge.marked(CEILING, openings, closing, plan.on_step)
                except JudgeError as error:
                    if ends_all(error.failure) or (number == len(trials) and not probes):
                        raise
                    failures.append(f"{place} isn't scored. {error}")
                    continue
                for name, result in results.items():
                    made[name].append(result)
                failed = {name: Answer(None, None) for name in names if name not in results}
                probes += [replace(probe, given=probe.given | failed) for probe in marked]
        evaluation = _summed_up(trials, probes, made, self._remarks)
        failure = " ".join(failures) or scores.too_few_marks(evaluation.scoring.scores)
        return replace(evaluation, failure=failure)


def _summed_up(
    trials: Sequence[_Trial], probes: list[MarkedProbe], made: dict[str, list[HandoffResult]], remarks: list[str]
) -> Evaluation:
    judge, cost = trials[0].judge.endpoint.name, Bill().add(*(trial.judge.bill.total for trial in trials)).total
    scoring = scores.summed_up(judge, cost, probes, list(made), next(iter(made), ""), CEILING)
    sizes = {name: round(mean(result.tokens for result in results)) for name, results in made.items() if results}
    costs = {name: _mean_cost(results) for name, results in made.items() if results}
    scored = len({(probe.source, probe.handoff) for probe in probes})
    return Evaluation(scored, scoring, sizes, costs, remarks)


def _cuts(source: Source, most: int, plan: Plan) -> list[Cut]:
    """Its real handoffs, unless it has none or a budget is given. They are spread over it, the same way every time."""
    found = source.cuts
    if "budget" in plan.arguments or not found:
        budget = _budget(plan)
        stretches = [cut for log in source.logs for cut in cuts.at_budget(log, budget)]
        found = [replace(cut, number=number, settings={"budget": budget}) for number, cut in enumerate(stretches, 1)]
    count = min(most, len(found))
    return [found[index * len(found) // count] for index in range(count)]


def _budget(plan: Plan) -> int:
    settings = {**plan.usual, **plan.arguments}
    return budget_for((plan.names.parent or "").partition(":")[2], settings.get("budget"), settings.get("window"))


def _trial(source: Source, cut: Cut, plan: Plan) -> _Trial:
    engine = plan.engine(source, cut)
    models = plan.models(source, cut, engine)
    judge = models.judge or models.parent
    assert judge
    return _Trial(source, cut, models, engine, Judge(judge, engine, source, cut))


def _usual_names(trials: Sequence[_Trial], plan: Plan) -> list[str]:
    names = ["handoff", "summary"]
    if plan.templates:
        names.append("shipped")
    if all(trial.cut.handoff or trial.cut.summary for trial in trials):
        names.append("recorded")
    return names


def _engine(trial: _Trial, name: str, plan: Plan) -> Engine:
    if own_strategy.is_own(name):
        return plan.engine(trial.source, trial.cut, strategy=own_strategy.load(name))
    changes: dict[str, Json] = {
        "handoff": {},
        "shipped": {"prompts": {}},
        "note": {"rounds": 0},
        "summary": {"strategy": PlainSummary()},
    }
    return plan.engine(trial.source, trial.cut, **changes.get(name, {"strategy": name}))


def _estimate(trials: Sequence[_Trial], names: Sequence[str]) -> Estimate:
    estimate = Estimate()
    for trial in trials:
        options = trial.engine.options
        for name in names:
            if name not in ("recorded", "clear"):
                rounds = options.rounds if name in ("handoff", "shipped") else 0
                estimate.add_shortening(trial.cut, options, trial.models, rounds)
        estimate.add_judging(trial.judge, options, len(names))
    return estimate


async def _shortened_by_each(
    trial: _Trial, names: Sequence[str], plan: Plan, closing: AsyncExitStack
) -> dict[str, HandoffResult]:
    """One that fails is left out."""
    results = {}
    for name in names:
        if name == "recorded":
            if result := as_it_was(trial.cut, trial.engine):
                results[name] = result
            continue
        plan.on_step(f"Shortening by {name}")
        # Each variant has replies of its own, so that two never share a lucky note.
        replies = KeptReplies(trial.judge.file.with_name(f"made-{key_of(trial.judge.file.name, name)}.jsonl"))
        try:
            results[name] = await shortened(trial.cut, _engine(trial, name, plan), trial.models, closing, replies)
        except InputError:
            raise
        except HandoffError as error:
            if isinstance(error, SideError) and ends_all(error.failure):
                raise
            place = f"handoff {trial.cut.number} of {trial.source.name}"
            await trial.engine.report.warn(f"The probes of {name} are missing for {place}. {error}")
        replies.settle(usable=name in results)
    return results


def _mean_cost(results: Sequence[HandoffResult]) -> float | None:
    total = Bill().add(*(result.warm_cost for result in results)).total
    return None if total is None else total / len(results)
