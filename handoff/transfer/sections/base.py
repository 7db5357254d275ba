"""What a section of the opening is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from handoff.carry.excerpts import Excerpts, frame_bytes
from handoff.dialects.estimate import size
from handoff.profiles.user_messages import UserMessage
from handoff.session.entries import Exchange, Rule
from handoff.transfer.draft import Draft
from handoff.transfer.snapshot import Snapshot

T = TypeVar("T")


@dataclass(frozen=True)
class Content:
    """What sections give to the opening's templates, and to the loss report. Two add up field by field."""

    words: list[UserMessage] = field(default_factory=list)
    unanswered: list[UserMessage] = field(default_factory=list)
    harness: list[str] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    note: list[str] = field(default_factory=list)
    ledger: list[str] = field(default_factory=list)
    interview: list[Exchange] = field(default_factory=list)
    last_step: list[str] = field(default_factory=list)
    appended: list[str] = field(default_factory=list)  # by a section that has a template of its own

    clipped: list[int] = field(default_factory=list)  # the entries of the user's messages
    omitted: list[int] = field(default_factory=list)
    shortened: list[str] = field(default_factory=list)  # the names of other sections

    def __add__(self, other: "Content") -> "Content":
        return Content(**{name: items + getattr(other, name) for name, items in vars(self).items()})


class OpeningSection(ABC):
    rank: int  # the lowest is served first
    shares: Sequence[float]  # of the opening, the most that it gets in each round of sharing out
    # The first block is the `first` sections, handoff.md, and the `carried` ones, whose shares are of `carry`.
    place: Literal["first", "document", "carried", "second"] = "first"

    @abstractmethod
    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        """The section, shrunk to about `limit` bytes."""

    def claims(self, state: Snapshot, draft: Draft, limit: int, measure: Callable[[Content], int]) -> list[int]:
        """The bytes that it asks for in each round, in an opening of `limit` bytes."""
        need = measure(self.render(state, draft, limit))
        return [min(need, int(share * limit)) for share in self.shares]


def from_both_ends(items: Sequence[T], cost: Callable[[T], int], limit: int) -> list[T]:
    """Those that fit, in order. The oldest and the newest go in first, by turns."""
    kept = []
    for index in sorted(range(len(items)), key=lambda index: min(index, len(items) - index - 0.5)):
        if cost(items[index]) <= limit:
            kept.append(index)
            limit -= cost(items[index])
    return [items[index] for index in sorted(kept)]


def fit_messages(
    state: Snapshot, draft: Draft, messages: Sequence[UserMessage], limit: int, always: int = 0
) -> Content:
    """Whole if they fit, or else by what binds. The newest `always` are never left out."""
    if sum(size(each.text) + frame_bytes(each) for each in messages) <= limit:
        return Content(words=list(messages))
    pairs = list(zip(messages, excerpts_of(draft, messages).fitted(limit, always, state.options.prompts), strict=True))
    return Content(
        words=[fitted for _, fitted in pairs if fitted],
        clipped=[each.entry for each, fitted in pairs if fitted and fitted != each],
        omitted=[each.entry for each, fitted in pairs if not fitted],
    )


def excerpts_of(draft: Draft, messages: Sequence[UserMessage]) -> Excerpts:
    if (key := tuple(messages)) not in draft.excerpts:
        draft.excerpts[key] = Excerpts(key)
    return draft.excerpts[key]
