"""What the agent adds to the engine's events."""

from typing import Any, Literal

from handoff.context.events import Event


class Text(Event):
    """A piece of a reply, as it streams."""

    type: Literal["text"] = "text"
    text: str


class ToolCalled(Event):
    type: Literal["tool_call"] = "tool_call"
    id: str
    name: str
    arguments: Any


class ToolReturned(Event):
    type: Literal["tool_result"] = "tool_result"
    id: str
    name: str
    text: str
    failed: bool


class Checked(Event):
    """Code has checked a spec's item, or with the name `check`, run its check commands."""

    type: Literal["checked"] = "checked"
    name: str
    passed: bool
    problems: list[str]


class Prefetched(Event):
    """Of the `read` calls that were guessed in a turn, how many were used."""

    type: Literal["prefetch"] = "prefetch"
    guesses: int
    hits: int


class Done(Event):
    type: Literal["done"] = "done"
    text: str
