"""An HTTP request on a cassette, and which part of it is the caller's own."""

import json
import re
from collections.abc import Container, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any

from handoff.dialects import dialect_of
from handoff.dialects.base import Dialect
from handoff.dialects.parts import Json, Part, without

_ADDED_FIELDS = ("stream_options", "cache_control")
_CLIPPED = re.compile(r"(.*?)\n?\[… (\d+) characters clipped; entry \d+ has them all …\]\n?(.*)", re.DOTALL)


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
        dialect = dialect_of(self.method, self.path)
        return dialect if dialect and isinstance(self.json, dict) else None

    @cached_property
    def messages(self) -> list[Json]:
        return [each for each in self.dialect.history(self.json) if isinstance(each, dict)] if self.dialect else []

    @cached_property
    def unanswered(self) -> list[Json]:
        """The messages before the first reply."""
        return list(takewhile(lambda each: not {"reply", "call"} & {p.kind for p in self.parts(each)}, self.messages))

    @cached_property
    def beginning(self) -> str:
        return "\n".join(text for each in self.unanswered for text in self.user_texts(each))

    @cached_property
    def opening(self) -> list[str]:
        return self.opening_in(self.unanswered) or self.opening_in(
            [e for e in self.messages if "<user_message entry=" in "".join(self.user_texts(e))]
        )

    @cached_property
    def said(self) -> str:
        return "\n".join(text for each in self.messages for text in self.user_texts(each))

    @property
    def follows_view(self) -> bool:
        """Whether it is a side request that begins with the caller's history."""
        return self.phase in ("note", "decide") and len(self.unanswered) < len(self.messages)

    def opening_in(self, messages: Sequence[Json]) -> list[str]:
        """The two blocks of the first message that has just two."""
        return next((texts for texts in map(self.user_texts, messages) if len(texts) == 2), [])

    @cached_property
    def system(self) -> list[str]:
        return system_of(self.dialect, self.json) if self.dialect else []

    def parts(self, message: Json) -> list[Part]:
        return self.dialect.parts(message) if self.dialect else []

    def user_texts(self, message: Json) -> list[str]:
        return [part.text for part in self.parts(message) if part.kind == "user"]

    def content(self, built_in_tools: Container[str]) -> Json:
        """What no release of handoff changes: without our cache marks, our tools and their wording, or thinking."""
        assert self.dialect
        request, history = self.json, self.history(self.messages)
        tools = [each for each in request.get("tools") or [] if isinstance(each, dict)]
        own = [
            each
            for each, name in zip(tools, self.dialect.tool_names(request), strict=True)
            if name not in built_in_tools
        ]
        rest = without(request, [*_ADDED_FIELDS, self.dialect.history_key, "system", "instructions"])
        fields = {"model": request.get("model")} if len(own) < len(tools) else rest  # the rest is our agent's
        return fields | {
            "system": self.system,
            "tools": [without(each, ["cache_control"]) for each in own],
            "history": history,
        }

    def history(self, messages: list[Json]) -> list[Json]:
        """Each text, call and result. What `recall` returned is ours."""
        parts = [part for message in messages for part in self.parts(message) if part.kind != "thinking"]
        recalls = {part.call_id for part in parts if part.name.rpartition("_")[2] == "recall"}
        return [asdict(part) for part in parts if not (part.kind == "result" and part.call_id in recalls)]


def system_of(dialect: Dialect, request: Json) -> list[str]:
    """The texts of the system prompt."""
    leading = [each for each in dialect.history(request)[:1] if isinstance(each, dict) and dialect.is_instruction(each)]
    given = {"role": "system", "content": request.get("system") or request.get("instructions")}
    return [part.text for each in (given, *leading) for part in dialect.parts(each)]


def same_but_for_clips(first: str, second: str) -> bool:
    """Whether two texts could be one, which two releases have clipped differently."""
    (head, length, tail), (other_head, other_length, other_tail) = _ends(first), _ends(second)
    heads = head.startswith(other_head) or other_head.startswith(head)
    return length == other_length and heads and (tail.endswith(other_tail) or other_tail.endswith(tail))


def is_excerpt(excerpt: str, text: str) -> bool:
    """Whether an opening could have made this of a user's message, by clipping it or by choosing sentences."""
    if "[…]" not in excerpt:
        return same_but_for_clips(excerpt, text)
    at = 0
    for piece in map(str.strip, re.split(r"\[…(?: \d+ characters clipped; entry \d+ has them all …)?\]", excerpt)):
        if (at := text.find(piece, at)) < 0:
            return False
        at += len(piece)
    return True


def users_words(text: str, attributes: bool) -> list[str]:
    """What an opening quotes of the user, or without `attributes`, the focus in a request for a note."""
    rest = r" entry=[^>\n]*" if attributes else ""
    return [each[1] for each in re.findall(rf"^<(user_message(?:_\d+)?){rest}>\n(.*?)\n</\1>$", text, re.M | re.S)]


def clipped_length(text: str) -> int | None:
    """The length that a text had, if it has been clipped."""
    return length if (length := _ends(text)[1]) != len(text) else None


def _ends(text: str) -> tuple[str, int, str]:
    found = _CLIPPED.fullmatch(text) if "characters clipped" in text else None
    return (found[1], len(found[1]) + int(found[2]) + len(found[3]), found[3]) if found else (text, len(text), text)
