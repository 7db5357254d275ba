"""Adds marks up to scores, and says how sure a difference between two of them is."""

import math
from collections.abc import Mapping, Sequence

from handoff.evaluation.results import KINDS, Difference, MarkedProbe, Score, Scoring

_LEAST_HANDOFFS = 3  # from which their spread says something


def summed_up(
    judge: str, cost: float | None, probes: list[MarkedProbe], names: Sequence[str], tried: str, ceiling: str
) -> Scoring:
    """A score for each name and for the ceiling, and how `tried` differs from each of the other names."""
    totals = {name: score(name, probes) for name in (*names, ceiling)}
    differences = [difference(tried, other, probes) for other in names if other != tried]
    return Scoring(judge, ceiling, totals, list(filter(None, differences)), probes, cost)


def score(name: str, probes: Sequence[MarkedProbe]) -> Score:
    asked = [probe for probe in probes if name in probe.given]
    marks = [(probe.kind, mark) for probe in asked if (mark := probe.given[name].mark) is not None]
    by_kind: dict[str, tuple[float, int]] = {}
    for kind in KINDS:
        of_kind = [mark for its_kind, mark in marks if its_kind == kind]
        by_kind[kind] = (sum(of_kind), len(of_kind))
    if not marks:
        return Score(name, 0, 0, len(asked), None, None, None, by_kind)
    right, count = sum(mark for _, mark in marks), len(marks)
    return Score(name, right, count, len(asked) - count, right / count, *wilson(right, count), by_kind)


def wilson(right: float, count: int, z: float = 1.96) -> tuple[float, float]:
    middle = (right + z * z / 2) / (count + z * z)
    spread = z * math.sqrt(right * (count - right) / count + z * z / 4) / (count + z * z)
    return max(0.0, middle - spread), min(1.0, middle + spread)


def difference(name: str, against: str, probes: Sequence[MarkedProbe]) -> Difference | None:
    """Compares probe by probe. None if no probe has a mark for both."""
    by_handoff: dict[tuple[str, int], list[float]] = {}
    for probe in probes:
        one, other = probe.given.get(name), probe.given.get(against)
        if one and other and one.mark is not None and other.mark is not None:
            by_handoff.setdefault((probe.source, probe.handoff), []).append(one.mark - other.mark)
    gains = [gain for of_handoff in by_handoff.values() for gain in of_handoff]
    if not gains:
        return None
    mean = sum(gains) / len(gains)
    error = max(_error_over_probes(gains), _error_over_handoffs(list(by_handoff.values())))
    return Difference(name, against, len(gains), mean, min(error, 1), abs(mean) <= error)


def too_few_marks(totals: Mapping[str, Score]) -> str | None:
    """Says why the scores are no result, if half of the marks for any are missing."""
    for name, total in totals.items():
        if total.missing >= total.scored:
            asked = total.missing + total.scored
            return f"There are marks for only {total.scored} of {asked} probes for `{name}`. Run it again for the rest."
    return None


def _error_over_probes(gains: Sequence[float]) -> float:
    """As Agresti and Min do, it adds half a win, half a loss and a tie, so that no error is zero.

    Half a mark is added to the result, since marks come in steps.
    """
    count = len(gains) + 2
    variance = (sum(gain * gain for gain in gains) + 1) / count - (sum(gains) / count) ** 2
    return _students_t(len(gains)) * math.sqrt(variance / (count - 1)) + 0.5 / len(gains)


def _error_over_handoffs(handoffs: Sequence[Sequence[float]]) -> float:
    """The probes of one handoff share a note, so they may all go one way by chance."""
    if len(handoffs) < _LEAST_HANDOFFS:
        return 0
    count, freedom = sum(map(len, handoffs)), len(handoffs) - 1
    mean = sum(map(sum, handoffs)) / count
    squares = sum((sum(gains) - mean * len(gains)) ** 2 for gains in handoffs)
    return _students_t(freedom) * math.sqrt(squares * len(handoffs) / freedom) / count


def _students_t(freedom: int) -> float:
    """The standard errors on each side of a 95% interval, by the first terms of the series for it."""
    return 1.96 + 2.37 / freedom + 2.82 / freedom**2 + 2.56 / freedom**3
