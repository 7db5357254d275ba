"""A judge's scores in tables and sentences, for `handoff redo` and `handoff eval -m`."""

from handoff.evaluation.results import KINDS, Answer, Difference, Evaluation, MarkedProbe, Scoring
from handoff.pages.table import Table
from handoff.text import counted, dollars

LEAST_CEILING = 0.9
_MARKS = {1: "right", 0.5: "partly right", 0: "missed", None: "not scored"}


def label(name: str, scoring: Scoring) -> str:
    return "the whole history" if name == scoring.ceiling else name


def mark_of(answer: Answer) -> str:
    return _MARKS[answer.mark]


def score_table(scoring: Scoring) -> Table:
    rows = [["", "score", "right", "95% interval", *KINDS, "not scored"]]
    for name, score in scoring.scores.items():
        share, interval = "-", "-"
        if score.share is not None:
            share, interval = f"{score.share:.0%}", f"{score.low:.0%} to {score.high:.0%}"
        kinds = ["{:g}/{}".format(*score.by_kind[kind]) for kind in KINDS]
        rows.append(
            [label(name, scoring), share, f"{score.right:g}/{score.scored}", interval, *kinds, str(score.missing)]
        )
    return Table(f"Scores on {counted(len(scoring.probes), 'probe')}, by {scoring.judge}", rows)


def size_table(evaluation: Evaluation) -> Table:
    rows = [["", "tokens left", "cost, cache warm"]]
    rows += [[name, f"{size:,}", dollars(evaluation.costs[name])] for name, size in evaluation.tokens.items()]
    return Table(f"The mean of {counted(evaluation.handoffs, 'handoff')}", rows)


def verdicts(scoring: Scoring) -> list[str]:
    """What can be concluded, and what can't."""
    found = list(map(_verdict, scoring.differences))
    ceiling = scoring.scores[scoring.ceiling].share
    if ceiling is not None and ceiling < LEAST_CEILING:
        found.append(f"Even the whole history scored only {ceiling:.0%}, so the probes or the judge are weak.")
    return found


def missed(scoring: Scoring) -> list[MarkedProbe]:
    """The probes on which any reader got less than full marks, or none."""
    return [probe for probe in scoring.probes if any(answer.mark != 1 for answer in probe.given.values())]


def _verdict(difference: Difference) -> str:
    points, error = round(100 * difference.difference), round(100 * difference.error)
    name, against = difference.strategy, difference.against
    if points:
        way = "above" if points > 0 else "below"
        found = f"{name} scores {counted(abs(points), 'point')} {way} {against}, ± {error}."
    else:
        found = f"{name} scores the same as {against}, ± {error} points."
    if difference.within_error:
        return f"{found} That is within the error, so {counted(difference.probes, 'probe')} can't tell them apart."
    return f"{found} That is more than the error: {name} is {'better' if points > 0 else 'worse'}."
