"""Where Anthropic's cache breakpoints go."""

from typing import Any

from handoff.dialects.base import role_of
from handoff.dialects.parts import Json, without

MOST = 4
THINKING = ("thinking", "redacted_thinking")
_MARK = {"type": "ephemeral"}


def marked(request: Json, opening: Json | None, replacing: bool) -> Json:
    """Keep the caller's marks, unless `replacing`. Without any, mark the four places that a later request can read."""
    theirs = _marks(request.get("tools")) + _marks(request.get("system"))
    later = _marks(request["messages"]) + ([request["cache_control"]] if request.get("cache_control") else [])
    messages = list(request["messages"])
    first = next((index for index, message in enumerate(messages) if message is opening), None)

    if (theirs or later) and not replacing:
        if first is not None and len(theirs + later) < MOST:
            # A mark may not be shorter-lived than one after it.
            messages[first] = _with_mark(messages[first], 0, later[0] if later else _MARK)
        if first is not None and not later and len(theirs) + 1 < MOST:
            # The caller's mark on its last message went with the handed-off part.
            messages[-1] = _with_mark(messages[-1], -1)
        return {**request, "messages": messages}

    if theirs or later:
        request = without(request, ["cache_control"])
        request |= {key: _unmarked(request[key]) for key in ("tools", "system") if request.get(key)}
        messages = _unmarked(messages)
    if request.get("system"):
        request = {**request, "system": _with_mark({"content": request["system"]}, -1)["content"]}
    ends = {_end_of_previous_request(messages), len(messages) - 1} - {-1}
    if replacing and len(messages) > 1 and role_of(messages[-2]) == "user":
        # Where the side request branches off. The next side request, or the parent's own, reads up to here.
        ends.add(len(messages) - 2)
    if first is not None and len(ends) < MOST - 1:
        messages[first] = _with_mark(messages[first], 0)
    for index in ends:
        messages[index] = _with_mark(messages[index], -1)
    return {**request, "messages": messages}


def last_an_hour(request: Json) -> bool:
    """Whether the caller's marks on its history ask for that."""
    marks = [*_marks(request.get("messages")), request.get("cache_control") or {}]
    return any(each.get("ttl") == "1h" for each in marks)


def _end_of_previous_request(messages: list[Json]) -> int:
    replied = False
    for index in reversed(range(len(messages))):
        if role_of(messages[index]) == "assistant":
            replied = True
        elif replied:
            return index
    return -1


def _with_mark(message: Json, position: int, mark: Json = _MARK) -> Json:
    content = message.get("content")
    if not content:
        return message
    blocks = [{"type": "text", "text": content}] if isinstance(content, str) else list(content)
    if blocks[position].get("type") in THINKING:
        return message
    blocks[position] = {**blocks[position], "cache_control": mark}
    return {**message, "content": blocks}


def _marks(blocks: Any) -> list[Json]:
    """In the order of the prompt. It runs over the whole history at every step, so it seldom calls itself."""
    found: list[Json] = []
    for block in blocks if type(blocks) is list else ():
        if "content" in block and type(content := block["content"]) is list:
            for inner in content:
                if "cache_control" in inner or ("content" in inner and type(inner["content"]) is list):
                    found += _marks([inner])
        if block.get("cache_control"):
            found.append(block["cache_control"])
    return found


def _unmarked(blocks: Any) -> Any:
    if not isinstance(blocks, list):
        return blocks
    bare = [without(block, ["cache_control"]) for block in blocks]
    return [{**block, "content": _unmarked(block["content"])} if "content" in block else block for block in bare]
