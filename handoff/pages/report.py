"""`handoff report`: one page about one session."""

from dataclasses import dataclass, field, replace
from itertools import accumulate

from handoff.dialects.parts import Usage
from handoff.pages.chart import Chart, Series
from handoff.pages.html import page
from handoff.pages.outline import outline
from handoff.pages.words import interview_summary, loss_lines
from handoff.profiles.speakers import Speakers
from handoff.profiles.user_messages import said_on
from handoff.providers.bill import Bill, cost_at
from handoff.session.entries import Edit, Handoff, Message, Side
from handoff.session.log import Log
from handoff.text import line


@dataclass
class Steps:
    """The counted requests on the path to the head. Each list has one item for each work request."""

    usages: list[Usage] = field(default_factory=list)
    costs: list[float | None] = field(default_factory=list)  # with the side requests that came before
    unshortened: list[float | None] = field(default_factory=list)
    budgets: list[int | None] = field(default_factory=list)
    marks: list[int] = field(default_factory=list)
    peaks: list[int] = field(default_factory=list)  # for each mark, the size that was shortened


def steps_of(log: Log) -> Steps:
    """Never shortening is taken to have the same steps, each reading all of the one before from cache."""
    sides: dict[int, list[Side]] = {}
    for entry in log.order:
        if type(entry) is Side and entry.usage:
            sides.setdefault(entry.parent, []).append(entry)
    steps = Steps()
    owed: list[float | None] = []
    dropped = previous = 0
    handed_off: Handoff | Edit | None = None
    for entry in log.path(log.head):
        if isinstance(entry, Handoff | Edit):
            steps.marks.append(len(steps.usages))
            steps.peaks.append(entry.before)
            handed_off = handed_off or entry
        elif type(entry) is Message and (usage := entry.usage):
            dropped += max(0, handed_off.before - usage.input) if handed_off else 0
            whole, handed_off = usage.input + dropped, None
            kept = _never_shortened(usage, whole, min(previous, whole)) if dropped else usage
            steps.usages.append(usage)
            config = log.config(entry.id)
            steps.budgets.append((config.budget or config.settings.get("budget")) if config else None)
            steps.costs.append(Bill().add(*owed, cost_at(log, entry, usage)).total)
            steps.unshortened.append(cost_at(log, entry, kept))
            owed, previous = [], whole
        owed += [cost_at(log, side, side.usage) for side in sides.get(entry.id, ()) if side.usage]
    if steps.costs:
        steps.costs[-1] = Bill().add(steps.costs[-1], *owed).total
    return steps


def _never_shortened(usage: Usage, whole: int, cached: int) -> Usage:
    """A step's count with a longer prompt, which is written to the cache as the real one was."""
    written = whole - cached if usage.written else 0
    for_hour = written if usage.written_for_hour else 0
    return replace(usage, input=whole, cached=cached, written=written, written_for_hour=for_hour)


def _generations(log: Log) -> list[tuple[str, str, int]]:
    """Each one's agent, model and number of steps. None are listed if one agent on one model had them all."""
    found = []
    for tip in (*(each.parent for each in log.handoffs(log.head)), log.head):
        config, generation = log.config(tip), log.generation(tip)
        models = [each.model for each in generation.logged if each.model]
        taking_over = generation.handoff and not generation.entries and generation.handoff.agent
        found.append((taking_over or (config and config.agent) or "", models[-1] if models else "", len(models)))
    return found if len({name for name, _, _ in found}) > 1 or len({each for _, each, _ in found} - {""}) > 1 else []


def render(log: Log) -> str:
    speakers, steps = Speakers(log), steps_of(log)
    usages, words = steps.usages, said_on(log.path(log.head), speakers).user
    sizes = [
        Series("not cached", [usage.input for usage in usages], 2, filled=True),
        Series("read from cache", [usage.cached for usage in usages], 1, filled=True),
    ]
    sizes += [Series("budget", [each or 0 for each in steps.budgets], 4)] if usages and all(steps.budgets) else []
    charts = [Chart("Context by step, in tokens", sizes, steps.marks, peaks=steps.peaks)] if usages else []
    cost, unshortened = Bill().add(*steps.costs).total, Bill().add(*steps.unshortened).total
    if usages and cost is not None:
        spent = [
            Series(name, list(accumulate(each or 0 for each in costs)), colour)
            for name, costs, colour in (
                ("never shortening (estimate)", steps.unshortened, 2),
                ("this session", steps.costs, 1),
            )
        ]
        charts.append(Chart("Cost so far", spent, steps.marks, "$"))
    live = {entry.id for entry in log.back(log.head)}
    return page(
        "report.html",
        log=log,
        title=line(words[0].text, 120) if words else f"Session {log.id}",
        steps=len(usages),
        peak=max([*(usage.input for usage in usages), *steps.peaks], default=0),
        hits=sum(usage.cached for usage in usages) / max(1, sum(usage.input for usage in usages)),
        cost=cost if usages else None,
        unshortened=unshortened,
        charts=charts,
        generations=_generations(log),
        rows=outline(log, speakers),
        handoffs=[
            (entry, entry.id in live, loss_lines(entry.loss), interview_summary(entry))
            for entry in log.order
            if type(entry) is Handoff
        ],
    )
