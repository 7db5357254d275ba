"""Messages as text, for a reader that can't take them as they are: a child, or another provider."""

from collections.abc import Mapping, Sequence

from handoff.budget.clip import clip, level
from handoff.budget.options import Options
from handoff.carry.ledger import steps, took_effect
from handoff.dialects.estimate import size
from handoff.dialects.parts import Part
from handoff.profiles.effect import Replaced, Shown
from handoff.profiles.shell import output_of, without_colour
from handoff.profiles.speakers import Speakers
from handoff.session.entries import Message
from handoff.templates import Prompts

LEAST_PASSAGE = 100
HEADINGS = 120  # characters that a command may print between files


def written_out(
    messages: Sequence[Message],
    limit: int,
    prompts: Prompts,
    speakers: Speakers,
    users: bool = False,
    results: int | None = None,
    instead: Mapping[Part, str] | None = None,
) -> tuple[str, bool]:
    """What the model and its tools said, in `limit` bytes, and whether that is all of it. The newest has priority.

    `users` adds what the user said, and `results` is the most bytes of each result.
    """
    shorter = {part.readable: text for part, text in (instead or {}).items() if text}
    found = [
        (
            prompts.say("notices", "label", kind=kind, entry=entry.id),
            clip(text, results, entry.id, prompts) if results and kind == "result" else text,
            entry.id,
        )
        for entry in messages
        for kind, said in speakers.passages(entry)
        if users or kind != "user"
        for text in [shorter.get(said, without_colour(said) if kind == "result" else said)]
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


def without_files(messages: Sequence[Message], options: Options, opening: str) -> dict[Part, str]:
    """A pointer for each call or result whose file's text the opening has, and no text for a write's receipt."""
    instead: dict[Part, str] = {}
    for step in steps(messages):
        effect = options.effects.effect(step.call, step.result)
        texts = [
            each.text if isinstance(each, Shown) else each.new
            for each in effect.texts
            if isinstance(each, Shown | Replaced)
        ]
        ends = [each.strip()[-30:] for text in texts for each in text.split("\n") if len(each.strip()) > 40] or texts
        sample = ends[:: len(ends) // 20 + 1]
        if (
            step.result
            and texts
            and took_effect(step, effect)
            and 2 * sum(each in opening for each in sample) >= len(sample)
        ):
            paths = list(dict.fromkeys(each.path for each in effect.texts))
            if not effect.changed:
                if sum(map(len, texts)) + HEADINGS >= len(output_of(step.result.text)):  # or it printed more than files
                    instead[step.result] = _pointer(texts, step.entry, opening, options.prompts)
            elif not effect.commands or "apply_patch" in step.call.text:
                instead[step.call] = options.prompts.say("notices", "applied", tool=step.call.name, paths=paths)
                instead[step.result] = ""
    return instead


def _pointer(texts: Sequence[str], entry: int, opening: str, prompts: Prompts) -> str:
    if all(each in opening for each in {each.strip() for text in texts for each in text.split("\n")}):
        return prompts.say("notices", "in_working_set")
    return prompts.say("notices", "partly_in_working_set", entry=entry)
