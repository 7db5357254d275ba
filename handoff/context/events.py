"""What a listener is told. `docs/python.md` lists the events; a later release may add more, and more fields."""

from collections.abc import Callable
from typing import Literal

from pydantic import BaseModel

from handoff.session.entries import Loss


class Event(BaseModel):
    type: str
    session: str = ""


class Stepping(Event):
    """A work request is about to be sent."""

    type: Literal["step"] = "step"
    tokens: int
    budget: int
    generation: int


class Billed(Event):
    """A reply came, with the provider's count."""

    type: Literal["usage"] = "usage"
    phase: str
    input: int
    cached: int
    output: int
    cost: float | None


class Decided(Event):
    """Why the policy does, or doesn't, hand off below the budget."""

    type: Literal["decision"] = "decision"
    hand_off: bool
    reason: str


class Shortened(Event):
    """Another strategy has changed the view."""

    type: Literal["shortened"] = "shortened"
    strategy: str
    entry: int
    before: int
    after: int


class HandoffStarted(Event):
    type: Literal["handoff_started"] = "handoff_started"
    reason: str
    tokens: int
    budget: int
    generation: int


class NoteWritten(Event):
    type: Literal["note"] = "note"
    text: str


class Asked(Event):
    type: Literal["question"] = "question"
    round: int
    questions: list[str]


class Answered(Event):
    type: Literal["answer"] = "answer"
    round: int
    text: str


class HandedOff(Event):
    type: Literal["handoff"] = "handoff"
    entry: int
    generation: int
    before: int
    after: int
    path: str
    degraded: str | None
    loss: Loss


class HandoffFailed(Event):
    type: Literal["handoff_failed"] = "handoff_failed"
    message: str


class Clipped(Event):
    type: Literal["clipped"] = "clipped"
    entry: int
    tokens: int


class Retrying(Event):
    """Text that was streamed for the failed attempt is void."""

    type: Literal["retry"] = "retry"
    message: str
    seconds: float


class Warned(Event):
    type: Literal["warning"] = "warning"
    message: str


Listener = Callable[[Event], None]
