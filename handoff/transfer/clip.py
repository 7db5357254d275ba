"""Shortens a text to its head and tail, with a pointer to the entry that has all of it."""

from collections.abc import Sequence

from handoff.dialects.estimate import bytes_in, size
from handoff.dialects.parts import Part
from handoff.templates import Prompts
from handoff.transfer.limits import Limits

_BYTES_A_TOKEN_AT_BEST = 4


def clip(text: str, limit: int, entry: int, prompts: Prompts) -> str:
    """`text` in at most `limit` bytes, or the marker alone if that takes more."""
    if size(text) <= limit:
        return text
    keep = max(0, limit - size(prompts.say("notices", "clipped", characters=len(text), entry=entry)) - 2)
    ahead, behind = keep - keep // 3, keep // 3
    head = text[:ahead].encode()[:ahead].decode(errors="ignore")
    tail = text[-behind:].encode()[-behind:].decode(errors="ignore") if behind else ""
    marker = prompts.say("notices", "clipped", characters=len(text) - len(head) - len(tail), entry=entry)
    return "\n".join(filter(None, (head, marker, tail)))


def level(sizes: Sequence[int], total: int) -> int:
    """The largest length to which the longest items can be cut for all to fit."""
    for index, each in enumerate(sorted(sizes)):
        if each * (len(sizes) - index) > total:
            return max(0, total // (len(sizes) - index))
        total -= each
    return max(sizes, default=0)


def clips_for(parts: list[Part], limits: Limits, entry: int, prompts: Prompts) -> dict[int, str] | None:
    """What to send in place of a message's long results, and of a user's text that no window could hold."""
    clips = {}
    for ordinal, part in enumerate(part for part in parts if part.kind in ("user", "result")):
        if part.kind == "result" and size(part.text) > limits.result_bytes:
            clips[ordinal] = clip(part.text, limits.result_bytes, entry, prompts)
        elif part.kind == "user" and size(part.text) > limits.ceiling * _BYTES_A_TOKEN_AT_BEST:
            clips[ordinal] = clip(part.text, bytes_in(limits.budget // 2), entry, prompts)
    return clips or None
