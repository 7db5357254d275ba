"""Messages as text, for a reader that can't take them as they are: a child, or another provider."""

from collections.abc import Sequence

from handoff.dialects.estimate import size
from handoff.session.entries import Message
from handoff.transfer.clip import clip, level
from handoff.transfer.options import Options

LEAST_PASSAGE = 100


def written_out(
    messages: Sequence[Message],
    limit: int,
    options: Options,
    users: bool = False,
    results: int | None = None,
) -> tuple[str, bool]:
    """What the model and its tools said, in `limit` bytes, and whether that is all of it. The newest has priority.

    `users` adds what the user said, and `results` is the most bytes of each result.
    """
    prompts = options.prompts
    found = [
        (
            prompts.say("notices", "label", kind=kind, entry=entry.id),
            clip(text, results, entry.id, prompts) if results and kind == "result" else text,
            entry.id,
        )
        for entry in messages
        for kind, text in options.profile.passages(entry)
        if users or kind != "user"
    ]
    kept, least = [], 0
    for label, text, entry in reversed(found):
        least += size(label) + 2 + min(size(text), LEAST_PASSAGE)
        if least > limit:
            break
        kept.append((label, text, entry))
    kept.reverse()
    sizes = [size(text) for _, text, _ in kept]
    most = level(sizes, limit - sum(size(label) + 2 for label, _, _ in kept))
    text = "\n".join(f"{label} {clip(text, most, entry, prompts)}" for label, text, entry in kept)
    return text, len(kept) == len(found) and max(sizes, default=0) <= most
