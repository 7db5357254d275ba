"""The results of `handoff eval`, as tables and as a page."""

from collections.abc import Mapping, Sequence

from handoff.evaluation.costs import Outcome
from handoff.evaluation.results import Evaluation
from handoff.pages import scoring
from handoff.pages.chart import Chart, Series
from handoff.pages.html import page
from handoff.pages.table import Table

TITLE = "Strategies compared"


def cost_table(name: str, outcomes: Sequence[Outcome]) -> Table:
    rows = [
        [
            "strategy",
            "cost",
            "hit rate",
            "peak",
            "mean",
            "shortenings",
            "re-reads",
            "names missed",
            "user messages kept",
            "changed files kept",
        ]
    ]
    for each in outcomes:
        peak = f"{each.peak:,}{'' if each.fits_window else ' (past the window)'}"
        kept = [f"{each.user_messages_kept}/{each.user_messages}", f"{each.files_changed_kept}/{each.files_changed}"]
        rows.append(
            [
                each.strategy,
                f"${each.cost:.2f}",
                f"{each.hit_rate:.1%}",
                peak,
                f"{each.mean:,}",
                *map(str, (each.shortenings, each.rereads, each.names_missed)),
                *kept,
            ]
        )
    title, costs = f"{name}: {len(outcomes[0].sizes):,} steps", {each.strategy: each.cost for each in outcomes}
    if outcomes[0].expiries:
        title += f", {outcomes[0].expiries:,} of them after the cache had expired"
    if {"handoff", "idle"} <= costs.keys():
        saved = costs["handoff"] - costs["idle"]
        title += f". --idle would have {'saved' if saved >= 0 else 'cost'} ${abs(saved):.2f}"
    return Table(title, rows)


def render_scores(evaluation: Evaluation, assumptions: Sequence[str]) -> str:
    values = {"tables": [scoring.size_table(evaluation)], "scoring": evaluation.scoring, "scores": scoring}
    return page("eval.html", title=TITLE, charts=[], failure=evaluation.failure, assumptions=assumptions, **values)


def render_costs(replays: Mapping[str, Sequence[Outcome]], assumptions: Sequence[str]) -> str:
    charts = []
    for name, outcomes in replays.items():
        for title, field, unit in (("context by step, in tokens", "sizes", ""), ("cost so far", "spent", "$")):
            series = [Series(each.strategy, getattr(each, field), at % 6 + 1) for at, each in enumerate(outcomes)]
            charts.append(Chart(f"{name}: {title}", series, unit=unit))
    tables = [cost_table(name, outcomes) for name, outcomes in replays.items()]
    return page("eval.html", title=TITLE, tables=tables, charts=charts, scoring=None, assumptions=assumptions)
