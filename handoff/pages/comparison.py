"""An old handoff beside a new one, in rows for the terminal and as a page."""

from typing import NamedTuple

from handoff.dialects.parts import size
from handoff.evaluation.results import Comparison, HandoffResult
from handoff.pages import scoring
from handoff.pages.html import page
from handoff.pages.table import Table
from handoff.text import dollars

NONE = "(none)"


class Pair(NamedTuple):
    title: str
    old: str
    new: str


def title_of(comparison: Comparison) -> str:
    how = "played with its recorded replies" if comparison.played else "made again"
    return f"Handoff {comparison.new.number} of {comparison.handoffs} in {comparison.source}, {how}"


def facts(comparison: Comparison) -> Table:
    new = _facts(comparison.new)
    old = _facts(comparison.old) if comparison.old else dict.fromkeys(new, "-")
    return Table(title_of(comparison), [["", "old", "new"], *([name, old[name], new[name]] for name in new)])


def pairs(comparison: Comparison) -> list[Pair]:
    """What the models wrote. A part that neither handoff has is left out."""
    old, new = _texts(comparison.old) if comparison.old else {}, _texts(comparison.new)
    found = [Pair(title, old.get(title) or NONE, text or NONE) for title, text in new.items()]
    return [pair for pair in found if (pair.old, pair.new) != (NONE, NONE)]


def render(comparison: Comparison) -> str:
    old = comparison.old
    return page(
        "redo.html",
        title=title_of(comparison),
        comparison=comparison,
        facts=facts(comparison),
        pairs=pairs(comparison),
        openings=Pair("The whole opening", old.opening if old else NONE, comparison.new.opening),
        scoring=comparison.scoring,
        scores=scoring,
        charts=[],
    )


def _facts(handoff: HandoffResult) -> dict[str, str]:
    return {
        "parent": handoff.parent or "-",
        "child": handoff.child or "-",
        "note, in words": f"{len(handoff.note.split()):,}",
        "rounds": str(len(handoff.exchange)),
        "corrections": str(len(handoff.corrections)),
        "opening, in KB": f"{size(handoff.opening) / 1000:.1f}",
        "opening, in tokens": f"{handoff.tokens:,}",
        "cost": dollars(handoff.cost),
        "cost, cache warm": dollars(handoff.warm_cost),
    }


def _texts(handoff: HandoffResult) -> dict[str, str]:
    rounds = handoff.exchange
    questions = [question for exchange in rounds for question in exchange.questions]
    return {
        "Note": handoff.note,
        "Read-back": "\n\n".join(exchange.read_back for exchange in rounds if exchange.read_back),
        "Questions": "\n".join(f"- {question}" for question in questions),
        "Corrections": "\n".join(f"- {correction}" for correction in handoff.corrections),
        "Answers and additions": "\n\n".join(exchange.answer for exchange in rounds if exchange.answer),
    }
