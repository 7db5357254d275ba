"""The results of `handoff eval`, as tables and as a page."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from handoff.evaluation.costs import Outcome
from handoff.evaluation.probes import KINDS
from handoff.evaluation.trial import Score
from handoff.pages.chart import Chart, Series
from handoff.pages.html import page


class Table(NamedTuple):
    title: str
    rows: list[list[str]]

    @property
    def text(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.rows, strict=True)]
        lines = ("  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in self.rows)
        return "\n".join([self.title, *lines])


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


def score_table(scores: Sequence[Score]) -> Table:
    rows = [["strategy", "right", "95% interval", *(f"{kind}s" for kind in KINDS), "missing"]]
    for each in scores:
        interval = "-" if each.low is None else f"{each.low:.0%} to {each.high:.0%}"
        kinds = ("{}/{}".format(*each.by_kind[kind]) for kind in KINDS)
        rows.append([each.strategy, f"{each.right}/{each.scored}", interval, *kinds, str(each.missing)])
    return Table("Probes", rows)


def render(replays: Mapping[str, Sequence[Outcome]], scores: Sequence[Score], assumptions: Sequence[str]) -> str:
    charts = []
    for name, outcomes in replays.items():
        for title, field, unit in (("context by step, in tokens", "sizes", ""), ("cost so far", "spent", "$")):
            series = [Series(each.strategy, getattr(each, field), at % 6 + 1) for at, each in enumerate(outcomes)]
            charts.append(Chart(f"{name}: {title}", series, unit=unit))
    tables = [cost_table(name, outcomes) for name, outcomes in replays.items()] + [score_table(scores)] * bool(scores)
    return page(
        "eval.html", title="Strategies compared", tables=tables, charts=charts, scores=scores, assumptions=assumptions
    )
