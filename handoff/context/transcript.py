"""Messages as text, for a reader that can't take them as they are: a child, another provider, or `recall`."""

from collections.abc import Iterator, Sequence

from handoff.context.clip import clip
from handoff.context.room import level
from handoff.context.voices import Voices
from handoff.dialects.estimate import size
from handoff.session.entries import Message
from handoff.templates import Prompts

LEAST_PASSAGE = 100


def passages(entry: Message, voices: Voices) -> Iterator[tuple[str, str]]:
    """(kind, text) for each part that has text."""
    for part in entry.parts:
        text = part.readable
        if part.kind == "user" and entry.voice != "user":
            typed = "" if entry.voice else voices.typed(text)
            if typed != text:
                yield "harness", text.replace(typed, "").strip()
            text = typed
        if text.strip() or part.kind == "result":
            yield part.kind, text


def written_out(
    messages: Sequence[Message],
    room: int,
    voices: Voices,
    prompts: Prompts,
    users: bool = False,
    results: int | None = None,
) -> tuple[str, bool]:
    """What the model and its tools said, in `room` bytes, and whether that is all of it. The newest has priority.

    `users` adds what the user said, and `results` is the most bytes of each result.
    """
    found = [
        (
            prompts.say("notices", "label", kind=kind, entry=entry.id),
            clip(text, results, entry.id, prompts) if results and kind == "result" else text,
            entry.id,
        )
        for entry in messages
        for kind, text in passages(entry, voices)
        if users or kind != "user"
    ]
    kept, least = [], 0
    for label, text, entry in reversed(found):
        least += size(label) + 2 + min(size(text), LEAST_PASSAGE)
        if least > room:
            break
        kept.append((label, text, entry))
    kept.reverse()
    sizes = [size(text) for _, text, _ in kept]
    most = level(sizes, room - sum(size(label) + 2 for label, _, _ in kept))
    text = "\n".join(f"{label} {clip(text, most, entry, prompts)}" for label, text, entry in kept)
    return text, len(kept) == len(found) and max(sizes, default=0) <= most
