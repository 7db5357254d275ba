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


class Done(Event):
    type: Literal["done"] = "done"
    text: str
