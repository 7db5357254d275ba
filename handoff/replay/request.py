"""Reads an HTTP request, recorded or sent, as a request to a model."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from handoff.dialects import dialect_of
from handoff.dialects.base import Dialect
from handoff.dialects.parts import Json, Part


@dataclass(frozen=True)
class ReadMessage:
    index: int  # among the request's messages
    parts: list[Part]


@dataclass(frozen=True, eq=False)
class HttpRequest:
    method: str
    path: str
    phase: str  # "work", or that of a side request
    body: str

    @cached_property
    def json(self) -> Any:
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            return self.body

    @cached_property
    def dialect(self) -> Dialect | None:
        """None for whatever else the program sent."""
        if not isinstance(self.json, dict):
            return None
        return dialect_of(self.method, self.path)

    @cached_property
    def messages(self) -> list[Json]:
        if self.dialect is None:
            return []
        return [message for message in self.dialect.history(self.json) if isinstance(message, dict)]

    @cached_property
    def read_messages(self) -> list[ReadMessage]:
        """Each message's texts, calls and results. Thinking is left out."""
        found = []
        for index, message in enumerate(self.messages):
            assert self.dialect
            if parts := [part for part in self.dialect.parts(message) if part.kind != "thinking"]:
                found.append(ReadMessage(index, parts))
        return found

    @cached_property
    def parts(self) -> list[Part]:
        return [part for message in self.read_messages for part in message.parts]

    @cached_property
    def part_keys(self) -> set[str]:
        return set(map(key_of, self.parts))

    @cached_property
    def reply_keys(self) -> set[str]:
        """Those of what a model wrote."""
        return {key_of(part) for part in self.parts if part.kind in ("reply", "call")}

    @cached_property
    def call_ids(self) -> list[str]:
        return [part.call_id for part in self.parts if part.kind == "call"]

    @cached_property
    def user_text(self) -> str:
        return "\n".join(part.text for part in self.parts if part.kind == "user")

    @cached_property
    def system(self) -> list[str]:
        return system_of(self.dialect, self.json) if self.dialect else []

    def goes_on_from(self, earlier: "HttpRequest") -> bool:
        """Whether this holds all of the earlier request's messages, and more."""
        count = len(earlier.parts)
        return len(self.parts) > count and self.parts[:count] == earlier.parts

    def asks_again(self, earlier: "HttpRequest") -> bool:
        """Whether this is the earlier side request with a reminder after its prompt."""
        if self.phase != earlier.phase or not self.parts or self.parts[:-1] != earlier.parts[:-1]:
            return False
        prompt, earlier_prompt = self.parts[-1].text, earlier.parts[-1].text
        return prompt != earlier_prompt and prompt.startswith(earlier_prompt)


def key_of(part: Part) -> str:
    """What a part is known by in any request that holds it, clipped or not."""
    return f"{part.kind} {part.call_id or part.text}"


def system_of(dialect: Dialect, request: Json) -> list[str]:
    """The texts of the system prompt."""
    messages = [{"role": "system", "content": request.get("system") or request.get("instructions")}]
    for first in dialect.history(request)[:1]:
        if isinstance(first, dict) and dialect.is_instruction(first):
            messages.append(first)
    return [part.text for message in messages for part in dialect.parts(message)]
