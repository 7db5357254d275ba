"""What to leave out of a request, once a server has refused something that we put there."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any

from handoff.dialects import cache_marks
from handoff.dialects.base import Dialect, role_of
from handoff.dialects.openai import BREAKPOINT
from handoff.dialects.parts import Json, without

LEAST_CAP = 256

MARKS = {"cache_control": cache_marks.OURS, "prompt_cache_breakpoint": (BREAKPOINT,)}
_MARK_IN_RESULT = "tool_result.content"  # where some gateways put a mark that is in a `tool` message's content
_NEEDED = {"role", "content", "tool_calls", "type"}  # of a reply that is sent back
_LIMIT = re.compile(r"max\w*[ _]?tokens", re.IGNORECASE)
_INCLUDE = re.compile(r"['\"`]include\b|(parameter|field)\W+include\b|encrypted.content", re.IGNORECASE)
_NUMBER = re.compile(r"(?<![\w.-])\d{3,7}(?![\w-])")


@dataclass(frozen=True, slots=True)
class Refusals:
    """What one model's server won't take. A field that a caller wrote is never touched: its refusal is theirs to see.

    `own` says that the output limit and the replies sent back are ours, as in a side request or the built-in agent's.
    """

    fields: frozenset[str] = frozenset()
    most_output: int | None = None

    def applied(self, dialect: Dialect, request: Json, own: bool) -> Json:
        """The request without what is refused."""
        for name in self.fields & MARKS.keys():
            request = _unmarked(dialect, request, name)
        if _MARK_IN_RESULT in self.fields:
            request = {**request, dialect.history_key: list(map(_marked_outside, request[dialect.history_key]))}
        if not own:
            return request
        echoed = self.fields & _echoed(dialect, request)
        messages = [
            without(message, echoed) if _is_reply(message) else message for message in request[dialect.history_key]
        ]
        request = {**without(request, self.fields & {"include"}), dialect.history_key: messages}
        if (limit := dialect.output_limit(request)) is None:
            return request
        keys = sorted(dialect.limit_keys, key=lambda key: not request.get(key))
        usable = [key for key in keys if key not in self.fields][:1]
        return without(request, keys) | dict.fromkeys(usable, min(limit, self.most_output or limit))

    def after(self, dialect: Dialect, sent: Json, own: bool, status: int | None, body: Any) -> "Refusals | None":
        """Add what this error teaches. None if it names nothing that we added to the request."""
        text = (body if isinstance(body, str) else json.dumps(body, default=str))[:20_000]
        named = [name for name in MARKS if name in text and _unmarked(dialect, sent, name) != sent]
        if named and _MARK_IN_RESULT in text and _MARK_IN_RESULT not in self.fields:
            named = [_MARK_IN_RESULT]
        if own:
            if "include" in sent and _INCLUDE.search(text):
                named.append("include")
            named += [name for name in _echoed(dialect, sent) if re.search(rf"['\"`.]{re.escape(name)}\b", text)]
        if new := set(named) - self.fields:
            return replace(self, fields=self.fields | new)
        limit = dialect.output_limit(sent)
        if not (own and limit and _LIMIT.search(text)):
            return None
        if caps := [cap for cap in map(int, _NUMBER.findall(text)) if LEAST_CAP <= cap < limit and cap != status]:
            return replace(self, most_output=max(caps))
        if dialect.needs_limit:
            return replace(self, most_output=limit // 2) if limit > 4_096 else None
        return replace(self, fields=self.fields | {key for key in dialect.limit_keys if sent.get(key)})


def _is_reply(message: Any) -> bool:
    """An SDK's object in a history is the caller's, and has been accepted before."""
    return isinstance(message, dict) and role_of(message) == "assistant"


def _echoed(dialect: Dialect, request: Json) -> set[str]:
    """The fields that a server has added to its replies, which go back to it unless it objects."""
    return {key for reply in filter(_is_reply, request[dialect.history_key]) for key in reply} - _NEEDED - MARKS.keys()


def _is_ours(block: Any, name: str) -> bool:
    return isinstance(block, dict) and any(block.get(name) is mark for mark in MARKS[name])


def _unmarked(dialect: Dialect, request: Json, name: str) -> Json:
    def content(blocks: Any) -> Any:
        if not (isinstance(blocks, list) and any(_is_ours(block, name) for block in blocks)):
            return blocks
        bare = [without(block, [name]) if _is_ours(block, name) else block for block in blocks]
        was_string = len(bare) == 1 and bare[0].keys() == {"type", "text"} and bare[0]["type"] == "text"
        return bare[0]["text"] if was_string else bare

    def message(item: Any) -> Any:
        item = without(item, [name]) if _is_ours(item, name) else item
        return {**item, "content": content(item["content"])} if isinstance(item, dict) and "content" in item else item

    system = {"system": content(request["system"])} if "system" in request else {}
    return {**request, **system, dialect.history_key: list(map(message, request[dialect.history_key]))}


def _marked_outside(message: Any) -> Any:
    blocks = message.get("content") if isinstance(message, dict) and role_of(message) == "tool" else None
    if not (isinstance(blocks, list) and blocks and _is_ours(blocks[-1], "cache_control")):
        return message
    bare = [*blocks[:-1], without(blocks[-1], ["cache_control"])]
    return {**message, "content": bare, "cache_control": blocks[-1]["cache_control"]}
