"""What `on_event` is given. `Event` is the union of them all, told apart by `type`.

A later release may add events and fields.
"""

from typing import Any, Literal, Self

from pydantic import BaseModel

from handoff.session.entries import Loss

_NO_CORRECTIONS = "No corrections."


class _Event(BaseModel):
    type: str
    session: str = ""


class StepEvent(_Event):
    """A work request is about to be sent."""

    type: Literal["step"] = "step"
    tokens: int
    budget: int
    generation: int


class UsageEvent(_Event):
    """A reply came, with the provider's count. `cost` is in US dollars, where the prices are known."""

    type: Literal["usage"] = "usage"
    phase: str
    input: int
    cached: int
    output: int
    cost: float | None


class DecisionEvent(_Event):
    """Why the policy does, or doesn't, hand off below the budget."""

    type: Literal["decision"] = "decision"
    hand_off: bool
    reason: str


class ShortenedEvent(_Event):
    """A strategy other than `handoff` has changed the view."""

    type: Literal["shortened"] = "shortened"
    strategy: str
    entry: int
    before: int
    after: int


class HandoffStartedEvent(_Event):
    """The parent is about to be asked for its note. `agent` is the one to take over, if that is another."""

    type: Literal["handoff_started"] = "handoff_started"
    reason: str
    tokens: int
    budget: int
    generation: int
    agent: str | None = None


class NoteEvent(_Event):
    """`handoff.md` is ready. `note` is the part of it that the parent wrote."""

    type: Literal["note"] = "note"
    text: str
    note: str = ""


class QuestionEvent(_Event):
    """The child's part of a round: what it says that it has understood, and its questions."""

    type: Literal["question"] = "question"
    round: int
    questions: list[str]
    read_back: str = ""


def _listed(corrections: list[str]) -> str:
    return "\n".join(["## Corrections", *(f"- {correction}" for correction in corrections)])


class AnswerEvent(_Event):
    """The parent's part of a round. `text` is all of it, and begins with the `corrections` if there are any."""

    type: Literal["answer"] = "answer"
    round: int
    text: str
    corrections: list[str] = []

    @classmethod
    def of(cls, round: int, corrections: list[str], rest: str) -> Self:
        """Makes the event from the corrections, and the rest of what the parent said."""
        text = f"{_listed(corrections)}\n\n{rest}".strip() if corrections else rest
        return cls(round=round, text=text or _NO_CORRECTIONS, corrections=corrections)

    @property
    def rest(self) -> str:
        """What the parent adds and answers, without its corrections."""
        if self.corrections:
            return self.text.removeprefix(_listed(self.corrections)).removeprefix("\n\n")
        return "" if self.text == _NO_CORRECTIONS else self.text


class HandoffEvent(_Event):
    """The child has taken over. `agent` is its name or its model, where it is another agent than its parent."""

    type: Literal["handoff"] = "handoff"
    entry: int
    generation: int
    before: int
    after: int
    path: str
    degraded: str | None
    loss: Loss
    agent: str | None = None


class HandoffFailedEvent(_Event):
    """The parent goes on, and the handoff is tried again later."""

    type: Literal["handoff_failed"] = "handoff_failed"
    message: str


class ClippedEvent(_Event):
    """A message is sent shortened."""

    type: Literal["clipped"] = "clipped"
    entry: int
    tokens: int


class RetryEvent(_Event):
    """A request is sent again. Text that was streamed for the failed attempt is void."""

    type: Literal["retry"] = "retry"
    message: str
    seconds: float


class WarningEvent(_Event):
    """Something needs the user's attention, and work goes on."""

    type: Literal["warning"] = "warning"
    message: str


class TextEvent(_Event):
    """A piece of the built-in agent's reply, as it streams."""

    type: Literal["text"] = "text"
    text: str


class ToolCallEvent(_Event):
    """The built-in agent is about to run a call."""

    type: Literal["tool_call"] = "tool_call"
    id: str
    name: str
    arguments: Any


class ToolResultEvent(_Event):
    """One of the built-in agent's calls has ended."""

    type: Literal["tool_result"] = "tool_result"
    id: str
    name: str
    text: str
    failed: bool


class CheckedEvent(_Event):
    """Code has checked a spec's item, or with the name `check` run its commands, or a stage has sent the work back."""

    type: Literal["checked"] = "checked"
    name: str
    passed: bool
    problems: list[str]


class PrefetchEvent(_Event):
    """Of the `read` calls that were guessed in a turn, how many were used."""

    type: Literal["prefetch"] = "prefetch"
    guesses: int
    hits: int


class PickedUpEvent(_Event):
    """A worker has begun an activity of a durable run. An `attempt` past 1 follows one that was lost."""

    type: Literal["picked_up"] = "picked_up"
    worker: str
    attempt: int


class MessageEvent(_Event):
    """The user's words, from `handoff runs send`, have reached the agent."""

    type: Literal["message"] = "message"
    text: str


class DoneEvent(_Event):
    """The built-in agent's answer."""

    type: Literal["done"] = "done"
    text: str


Event = (
    StepEvent
    | UsageEvent
    | DecisionEvent
    | ShortenedEvent
    | HandoffStartedEvent
    | NoteEvent
    | QuestionEvent
    | AnswerEvent
    | HandoffEvent
    | HandoffFailedEvent
    | ClippedEvent
    | RetryEvent
    | WarningEvent
    | TextEvent
    | ToolCallEvent
    | ToolResultEvent
    | CheckedEvent
    | PrefetchEvent
    | PickedUpEvent
    | MessageEvent
    | DoneEvent
)
