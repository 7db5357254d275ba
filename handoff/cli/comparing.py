"""Prints the comparisons of `handoff redo` and `handoff eval -m`."""

import sys

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from handoff.cli.terminal import out
from handoff.evaluation.results import Comparison, Scoring
from handoff.pages import comparison as pages
from handoff.pages import scoring as scores
from handoff.text import counted, safe

_DIFF_STYLES = {"+": "green", "-": "red", "@": "dim"}


def print_comparison(comparison: Comparison) -> None:
    """The longest parts come first, so that the verdict is still on the screen at the end."""
    for pair in pages.pairs(comparison):
        _print_pair(pair)
    if comparison.played:
        _print_changes(comparison.changes)
    if comparison.scoring:
        print_missed(comparison.scoring, with_place=False)
    out(pages.facts(comparison).text)
    if comparison.scoring:
        print_scores(comparison.scoring)
    if comparison.remarks:
        out("".join(f"\n- {remark}" for remark in comparison.remarks))


def print_scores(scoring: Scoring) -> None:
    out(f"\n{scores.score_table(scoring).text}")
    if verdicts := scores.verdicts(scoring):
        out("\n" + "\n".join(verdicts))


def print_missed(scoring: Scoring, with_place: bool) -> None:
    missed = scores.missed(scoring)
    out(f"{counted(len(missed), 'probe')} missed" if missed else "No probe was missed.")
    for probe in missed:
        place = f", handoff {probe.handoff} of {probe.source}" if with_place else ""
        out(f"\n{probe.question} ({probe.kind}{place})\n  the right answer: {probe.answer}")
        for name, answer in probe.given.items():
            if answer.mark != 1:
                out(f"  {scores.label(name, scoring)}, {scores.mark_of(answer)}: {answer.text or '(no answer)'}")
    out()


def _print_pair(pair: pages.Pair) -> None:
    """In two columns on a terminal. Elsewhere no line is broken, so that it can be searched."""
    if pair.old == pair.new:
        out(f"{pair.title}, the same in both:\n{_indented(pair.new)}\n")
    elif not sys.stdout.isatty():
        out(f"{pair.title}, old:\n{_indented(pair.old)}\n\n{pair.title}, new:\n{_indented(pair.new)}\n")
    else:
        table = Table(box=box.MINIMAL, expand=True, show_edge=False, pad_edge=False)
        for side in ("old", "new"):
            table.add_column(f"{pair.title}, {side}", ratio=1, overflow="fold")
        table.add_row(Text(safe(pair.old)), Text(safe(pair.new)))
        Console(highlight=False).print(table, "")


def _print_changes(changes: str) -> None:
    if not changes:
        out("The opening is the same as it was.\n")
        return
    out("What changed in the opening:")
    console = Console(highlight=False)
    for line in changes.split("\n"):
        console.print(Text(safe(line), _DIFF_STYLES.get(line[:1], "")), soft_wrap=True)
    out()


def _indented(text: str) -> str:
    return "\n".join(f"  {line}".rstrip() for line in text.split("\n"))
