"""Fits texts into a number of bytes. What is cut leaves a pointer to the entry that has all of it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from handoff.budget.limits import Limits
from handoff.dialects.parts import Part, bytes_in, size
from handoff.profiles.command_output import without_colour
from handoff.profiles.speakers import Speakers
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Message
from handoff.templates import Prompts

FILES = 0.45  # of the budget; a child starts with at most half of it used
LEAST_PASSAGE = 100  # bytes
_BYTES_A_TOKEN_AT_BEST = 4


class _Passage(NamedTuple):
    label: str
    text: str
    entry: int


def clip(text: str, limit: int, entry: int, prompts: Prompts) -> str:
    """Cuts `text` to its head and tail, in at most `limit` bytes. If the marker takes more, that is all there is."""
    if size(text) <= limit:
        return text
    keep = max(0, limit - size(prompts.notice("clipped", characters=len(text), entry=entry)) - 2)
    ahead, behind = keep - keep // 3, keep // 3
    head = text[:ahead].encode()[:ahead].decode(errors="ignore")
    tail = text[-behind:].encode()[-behind:].decode(errors="ignore") if behind else ""
    marker = prompts.notice("clipped", characters=len(text) - len(head) - len(tail), entry=entry)
    return "\n".join(filter(None, (head, marker, tail)))


def level(sizes: Sequence[int], total: int) -> int:
    """The largest length to which the longest items can be cut for all to fit."""
    for index, length in enumerate(sorted(sizes)):
        remaining = len(sizes) - index
        if length * remaining > total:
            return max(0, total // remaining)
        total -= length
    return max(sizes, default=0)


def written_out(
    messages: Sequence[Message],
    limit: int,
    prompts: Prompts,
    speakers: Speakers,
    users: bool = False,
    results: int | None = None,
    instead: Mapping[Part, str] | None = None,
    without: Sequence[str] = (),
) -> tuple[str, bool]:
    """Writes out what the model and its tools said, in `limit` bytes, and tells whether that is all of it.

    The longest passages are clipped first, and then the oldest are left out. `users` adds what the user said,
    `results` is the most bytes of each result, `instead` has shorter texts for some parts, and `without` the replies
    and notices that are given elsewhere.
    """
    shorter = {part.readable: text for part, text in (instead or {}).items() if text}
    passages = []
    for entry in messages:
        for kind, text in speakers.passages(entry):
            if kind == "user" and not users:
                continue
            if kind in ("reply", "harness") and any(text.strip() in given or given in text for given in without):
                continue
            if text in shorter:
                text = shorter[text]
            elif kind == "result":
                text = without_colour(text)
            if kind == "result" and results:
                text = clip(text, results, entry.id, prompts)
            passages.append(_Passage(prompts.notice("label", kind=kind, entry=entry.id), text, entry.id))

    kept, needed = [], 0
    for passage in reversed(passages):
        needed += size(passage.label) + 2 + min(size(passage.text), LEAST_PASSAGE)
        if needed > limit:
            break
        kept.append(passage)
    kept.reverse()

    sizes = [size(passage.text) for passage in kept]
    most = level(sizes, limit - sum(size(passage.label) + 2 for passage in kept))
    lines = [f"{label} {clip(text, most, entry, prompts)}" for label, text, entry in kept]
    return "\n".join(lines), len(kept) == len(passages) and max(sizes, default=0) <= most


def clips_for(
    parts: list[Part], limits: Limits, entry: int, prompts: Prompts, files: Mapping[str, int]
) -> dict[int, str] | None:
    """What to send in place of a message's long results, and of a user's text that no window could hold.

    `files` has the bytes that a result may take, by call id, where it is a file that was asked for.
    """
    clips = {}
    for ordinal, part in enumerate(part for part in parts if part.kind in ("user", "result")):
        if part.kind == "result":
            most = max(limits.result_bytes, files.get(part.call_id, 0))
            if size(part.text) > most:
                clips[ordinal] = clip(part.text, most, entry, prompts)
        elif size(part.text) > limits.ceiling * _BYTES_A_TOKEN_AT_BEST:
            clips[ordinal] = clip(part.text, bytes_in(limits.budget // 2), entry, prompts)
    return clips or None


def space_for_files(messages: Sequence[Message], tokens: int, limits: Limits, effects: ToolEffects) -> dict[str, int]:
    """The bytes that each long file among these steps' results may take, by call id.

    The files of one step share what a fresh child could read, and the window has to hold them for the note.
    `tokens` is the size of the view without them.
    """
    reads_by_step: list[list[Part]] = [[]]
    calls: dict[str, Part] = {}
    for part in (part for entry in messages for part in entry.parts):
        if part.kind == "call":
            calls[part.call_id] = part
            if reads_by_step[-1]:
                reads_by_step.append([])
        elif part.kind == "result" and size(part.text) > limits.result_bytes:
            call = calls.get(part.call_id)
            if call and effects.reads(call):
                reads_by_step[-1].append(part)

    total = bytes_in(min(FILES * limits.budget, limits.ceiling - tokens - limits.budget // 8))
    space: dict[str, int] = {}
    for reads in reads_by_step:
        most = level([size(read.text) for read in reads], total)
        space |= {read.call_id: most for read in reads}
    return space
