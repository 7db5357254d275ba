"""An action, as a cassette holds it. `agent/journal.py` writes these, and `actor.py` repeats them."""

from typing import Literal

from pydantic import BaseModel, Field, NonNegativeInt

from handoff.dialects.parts import Json


class Span(BaseModel):
    """Which part of the cassette came during an action, and how that ended."""

    requests: NonNegativeInt  # how many the cassette held at its end
    side_requests: NonNegativeInt = 0  # how many had been begun by then, answered or not
    values: dict[str, tuple[NonNegativeInt, NonNegativeInt]] = Field(default_factory=dict)  # by key, a range
    ending: str | None = None  # the error, if it failed or was stopped
    in_side_request: bool = False  # it was stopped while the last of those waited for its reply


class ModelChoice(BaseModel):
    model: str
    base_url: str | None = None
    effort: str | None = None


class Place(BaseModel):
    entry: NonNegativeInt = 0
    landmark: NonNegativeInt = 0


class MessageFields(BaseModel):
    aside: bool = False
    posted: str | None = None
    pins: str | None = None
    drops: str | None = None


class Action(BaseModel):
    """Each kind has only a few of the arguments."""

    do: Literal[
        "turn",
        "work",
        "tell",
        "take_over",
        "transfer",
        "stop",
        "switch",
        "prepare",
        "edit",
        "question",
        "accept",
        "hand_off",
        "compact",
        "ask",
        "sum_up",
        "go_back",
        "refine",
        "typed",
        "say",
        "checked",
        "items",
    ]
    span: Span | None = None
    during: list["Action"] = []
    pause: int = 0  # of the action during which this one came

    text: str | None = None  # a message, a focus, a question, or the user's version of handoff.md
    voice: Literal["user", "harness"] = "user"
    pictures: list[str] = []
    fields: MessageFields = MessageFields()
    to: int = 0  # an agent, by its place in the team
    of_user: bool = False
    model: ModelChoice | None = None
    shown: str = ""  # the handoff.md that the user edited
    generation: int | None = None
    place: Place = Place()
    unmet: list[str] = []  # the items of a spec that failed, as JSON
    failures: dict[str, list[str]] = {}
    name: str = ""  # of a template, or of what was checked
    macro: str = ""
    values: Json = {}
    problems: list[str] = []
    states: dict[str, str] = {}  # of a spec's items
