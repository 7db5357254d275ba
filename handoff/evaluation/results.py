"""What `handoff redo`, `handoff eval -m` and `handoff.testing` give back. `docs/redo.md` describes the fields."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from handoff.session.entries import Exchange

Kind = Literal["needed", "why", "state", "refers back"]
KINDS: tuple[Kind, ...] = get_args(Kind)


@dataclass(frozen=True, kw_only=True)
class HandoffResult:
    """One handoff. Costs are in US dollars, and None where they aren't known."""

    number: int
    opening: str  # all that the child is told
    note: str  # the parent's part of it
    document: str = ""  # handoff.md
    exchange: list[Exchange] = field(default_factory=list)  # each round of the interview
    read_back: str = ""  # the child's first
    corrections: list[str] = field(default_factory=list)
    tokens: int = 0  # of the opening, by a cautious estimate
    parent: str = ""  # the models
    child: str = ""
    cost: float | None = None
    warm_cost: float | None = None  # if the parent's history is read from the cache, as it is in a live run


@dataclass(frozen=True)
class Answer:
    """A reader's answer to one probe. Where no answer or no verdict could be read, the mark is None."""

    text: str | None
    mark: float | None  # 1, 0.5 or 0


@dataclass(frozen=True)
class MarkedProbe:
    source: str
    handoff: int
    kind: Kind
    question: str
    answer: str  # the right one
    given: dict[str, Answer]  # by what the reader was given


@dataclass(frozen=True)
class Score:
    """`low` and `high` bound the share that is right, as a 95% interval."""

    strategy: str
    right: float
    scored: int
    missing: int
    share: float | None
    low: float | None
    high: float | None
    by_kind: dict[str, tuple[float, int]]


@dataclass(frozen=True)
class Difference:
    """How much higher one share is than another, on the probes that both have marks for."""

    strategy: str
    against: str
    probes: int
    difference: float
    error: float  # half of a 95% interval
    within_error: bool


@dataclass(frozen=True)
class Scoring:
    judge: str
    ceiling: str  # the name of the score for the whole history
    scores: dict[str, Score]
    differences: list[Difference]
    probes: list[MarkedProbe]
    cost: float | None  # of the judge's requests that weren't answered before


@dataclass(frozen=True)
class Comparison:
    """One handoff, as it was and as it has been made again."""

    source: str
    handoffs: int  # how many the source has
    old: HandoffResult | None  # None where another agent's summary can't be read
    new: HandoffResult
    played: bool  # no model was asked, so the note and the interview are the recorded ones
    changes: str  # from the old opening to the new, as a unified diff
    remarks: list[str]
    scoring: Scoring | None = None
    failure: str | None = None  # why the judge gave no scores


@dataclass(frozen=True)
class Evaluation:
    """Several ways of shortening, on many handoffs."""

    handoffs: int
    scoring: Scoring
    tokens: dict[str, int]  # by strategy, the mean size of what it leaves
    costs: dict[str, float | None]  # and its mean cost in a live run
    remarks: list[str]
    failure: str | None = None  # why some of the scores are missing
