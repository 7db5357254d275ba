"""Where Claude's cache breakpoints go, in Messages and in Chat Completions."""

from typing import Any

from handoff.dialects.base import role_of
from handoff.dialects.parts import Json, without

MOST = 4
THINKING = ("thinking", "redacted_thinking")
HOUR = 3_600
_SYSTEM = ("system", "developer")
# Ours are these very objects, which tells them from a caller's.
OURS = _MARK, _HOUR_MARK = {"type": "ephemeral"}, {"type": "ephemeral", "ttl": "1h"}


def marked(request: Json, opening: Json | None, replacing: bool, seconds: float = 0) -> Json:
    """Keep the caller's marks, unless `replacing`. Without any, mark the four places that a later request can read.

    `seconds` is how long the caller's own marks last. Ours, which stand in for them after a handoff, last as long.
    """
    messages = list(request["messages"])
    # In Chat Completions the system prompt is the messages that lead.
    leading = next((at for at, message in enumerate(messages) if role_of(message) not in _SYSTEM), len(messages))
    theirs = _marks(request.get("tools")) + _marks(request.get("system")) + _marks(messages[:leading])
    later = _marks(messages[leading:]) + _automatic(request)
    first = next((index for index, message in enumerate(messages) if message is opening), None)
    mark = _HOUR_MARK if seconds >= HOUR else _MARK

    if (theirs or later) and not replacing:
        # A mark may not be shorter-lived than one after it.
        if later or theirs[-1].get("ttl") != "1h":
            mark = _HOUR_MARK if later and later[0].get("ttl") == "1h" else _MARK
        if first is not None and len(theirs + later) < MOST:
            messages[first] = _with_mark(messages[first], 0, mark)
        if first is not None and not later and len(theirs) + 1 < MOST:
            # The caller's mark on its last message went with the handed-off part.
            _mark_end(messages, len(messages) - 1, mark)
        return {**request, "messages": messages}

    if theirs or later:
        request = without(request, ["cache_control"])
        request |= {key: _unmarked(request[key]) for key in ("tools", "system") if request.get(key)}
        if _automatic(request):
            request["extra_body"] = without(request["extra_body"], ["cache_control"])
        messages = _unmarked(messages)
    if request.get("system"):
        request = {**request, "system": _with_mark({"content": request["system"]}, -1, mark)["content"]}
    else:
        _mark_end(messages, leading - 1, mark)
    ends = {_end_of_previous_request(messages), len(messages) - 1}
    if replacing and len(messages) > 1 and role_of(messages[-2]) in ("user", "tool"):
        # Where the side request branches off. The next side request, or the parent's own, reads up to here.
        ends.add(len(messages) - 2)
    elif replacing and len(messages) > 2 and role_of(messages[-3]) == "system":
        ends.add(_end_of_previous_request(messages[:-2]))  # the reply after that one is only our bridge
    ends = {index for index in ends if index >= leading}
    if first is not None and len(ends) < MOST - 1:
        messages[first] = _with_mark(messages[first], 0, mark)
    for index in ends:
        _mark_end(messages, index, _MARK if replacing else mark)  # a side request's branch is soon left
    return {**request, "messages": messages}


def lifetime(request: Json) -> float:
    """That of the caller's last mark, in seconds. None before it may be shorter."""
    marks = [mark for key in ("tools", "system", "messages") for mark in _marks(request.get(key))] + _automatic(request)
    return HOUR if marks and marks[-1].get("ttl") == "1h" else 300


def ends_in_hour_mark(request: Json) -> bool:
    """Whether the last mark lasts an hour, as all before it then do. Only the end of the history is searched."""
    ending = [message for message in request["messages"][-8:] if isinstance(message, dict)]
    return lifetime({**request, "messages": ending}) == HOUR


def _automatic(request: Json) -> list[Json]:
    """A mark on the whole request, which the service puts on the last block."""
    mark = request.get("cache_control") or (request.get("extra_body") or {}).get("cache_control")
    return [mark] if mark else []


def _mark_end(messages: list[Json], index: int, mark: Json) -> None:
    """On the last message up to there that has content, since an empty block is refused."""
    for at in range(index, -1, -1):
        content = messages[at].get("content")
        if content and not (isinstance(content, str) and content.isspace()):
            messages[at] = _with_mark(messages[at], -1, mark)
            return


def _end_of_previous_request(messages: list[Json]) -> int:
    replied = False
    for index in reversed(range(len(messages))):
        if role_of(messages[index]) == "assistant":
            replied = True
        elif replied:
            return index
    return -1


def _with_mark(message: Json, position: int, mark: Json) -> Json:
    content = message.get("content")
    if not content:
        return message
    blocks = [{"type": "text", "text": content}] if isinstance(content, str) else list(content)
    if not isinstance(blocks[position], dict) or blocks[position].get("type") in THINKING:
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
