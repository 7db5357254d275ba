"""Shortens a text to its head and tail, with a pointer to the entry that has all of it."""

from collections.abc import Callable, Mapping, Sequence

from handoff.budget.limits import Limits
from handoff.dialects.estimate import bytes_in, size
from handoff.dialects.parts import Part
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Message
from handoff.templates import Prompts

FILES = 0.45  # of the budget; a child starts with at most half of it used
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


def clips_for(
    parts: list[Part], limits: Limits, entry: int, prompts: Prompts, files: Mapping[str, int]
) -> dict[int, str] | None:
    """What to send in place of a message's long results, and of a user's text that no window could hold.

    `files` has the bytes that a result may take, by call id, where it is a file that was asked for.
    """
    clips = {}
    for ordinal, part in enumerate(part for part in parts if part.kind in ("user", "result")):
        if part.kind == "result" and size(part.text) > (most := max(limits.result_bytes, files.get(part.call_id, 0))):
            clips[ordinal] = clip(part.text, most, entry, prompts)
        elif part.kind == "user" and size(part.text) > limits.ceiling * _BYTES_A_TOKEN_AT_BEST:
            clips[ordinal] = clip(part.text, bytes_in(limits.budget // 2), entry, prompts)
    return clips or None


def space_for_files(messages: Sequence[Message], tokens: int, limits: Limits, effects: ToolEffects) -> dict[str, int]:
    """By call id, for the long files among these steps' results. `tokens` is the size of the view without them.

    The files of one step share what a fresh child could read, and the window has to hold them for the note.
    """
    reads: list[list[Part]] = []
    calls: dict[str, Part] = {}
    for part in (part for entry in messages for part in entry.parts):
        if part.kind == "call":
            calls[part.call_id] = part
            reads += [[]] * (not reads or bool(reads[-1]))
        elif part.kind == "result" and size(part.text) > limits.result_bytes and part.call_id in calls:
            reads[-1] += [part] * bool(effects.reads(calls[part.call_id]))
    total = bytes_in(min(FILES * limits.budget, limits.ceiling - tokens - limits.budget // 8))
    return {part.call_id: level([size(each.text) for each in step], total) for step in reads for part in step}


def as_recorded(entry: Message, recorded: Callable[[str], str | None]) -> dict[int, str] | None:
    """The clips of a cassette that another release made. With a marker of the user's own they can't be found there."""
    texts = (part.text for part in entry.parts if part.kind in ("user", "result"))
    return (entry.clips or {}) | {at: found for at, text in enumerate(texts) if (found := recorded(text))} or None
