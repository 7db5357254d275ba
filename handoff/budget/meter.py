"""How large a context is: the provider's last count, plus a cautious estimate of what came since."""

from collections import Counter
from collections.abc import Mapping, Sequence

from handoff.dialects.parts import Usage, weigh
from handoff.session.entries import Config, Edit, Entry, Handoff, Message
from handoff.session.tree import Generation, Tree

# No tokenizer packs ordinary text this tightly, so a count below it means that the server dropped some.
_MOST_CHARACTERS_A_TOKEN = 7
_LEAST_TO_JUDGE = 6_000
_KINDS = {
    "user": "user messages",
    "reply": "replies",
    "thinking": "thinking",
    "call": "tool calls",
    "result": "tool results",
    "attachment": "images and files",
}


def size(
    tree: Tree, generation: Generation, systems_first: int = 0, systems_after: Mapping[int, int] | None = None
) -> int:
    """The tokens of the next request.

    The log lacks a caller's later system messages. `systems_first` is the tokens of those that go with the opening, and
    `systems_after` of those that follow each entry.
    """
    systems_after = systems_after or {}
    entries = _since_last_change(generation)
    if not entries:
        return 0
    present_overhead = _overhead(tree, entries[-1])
    since = reply = 0
    for entry in reversed(entries):
        if (usage := tree.measured.get(entry.id)) and usage.input:
            grown = max(0, present_overhead - _overhead(tree, entry))
            hidden_thinking = max(0, usage.output - reply) if reply else 0  # it shows only in the count of output
            systems = sum(tokens for follows, tokens in systems_after.items() if follows > entry.id)
            return usage.input + since + systems + grown + hidden_thinking
        if isinstance(entry, Message | Handoff | Edit):
            since += entry.weight
            reply = reply + entry.weight if type(entry) is Message and entry.from_model else 0
    return present_overhead + since + systems_first + sum(systems_after.values())


def overhead(tree: Tree, generation: Generation) -> int:
    """The tokens of system prompt and tools, which no handoff removes."""
    entries = _since_last_change(generation)
    if not entries:
        return 0
    guess, messages = _overhead(tree, entries[-1]), 0
    for entry in entries:
        if isinstance(entry, Message | Handoff | Edit):
            messages += entry.weight
        if (usage := tree.measured.get(entry.id)) and _overhead(tree, entry) == guess:
            return min(guess, max(0, usage.input - int(0.7 * messages)))
    return guess


def truncated(generation: Generation, usage: Usage) -> bool:
    """Whether a count is too low for the text that was sent."""
    weight = generation.weight + generation.opening_weight
    if weight < 2 * usage.input:
        return False
    characters = sum(map(len, generation.opening))
    for entry in generation.messages:
        texts = entry.clips.values() if entry.clips else (part.text for part in entry.parts if part.kind != "thinking")
        characters += sum(len(" ".join(text.split())) for text in texts)
    return characters > max(_LEAST_TO_JUDGE, _MOST_CHARACTERS_A_TOKEN * usage.input)


def _since_last_change(generation: Generation) -> Sequence[Entry]:
    """The entries from the last that changed the view, since no count before that still holds."""
    if edit := generation.edit:
        return [entry for entry in generation.entries if entry.id >= edit.id]
    return [generation.handoff, *generation.entries] if generation.handoff else generation.entries


def _overhead(tree: Tree, entry: Entry) -> int:
    config: Config | None = tree.config(entry.id)
    return config.weight if config else 0


def by_kind(tree: Tree, generation: Generation) -> Counter[str]:
    """The size, shared out by estimate among what fills the context."""
    weights: Counter[str] = Counter({"opening": generation.opening_weight})
    for entry in generation.messages:
        whole = weigh(entry.parts)
        for part in entry.parts:
            weights[_KINDS.get(part.kind, "other")] += weigh([part]) * entry.weight // whole
    fixed = overhead(tree, generation)
    scale = max(0, size(tree, generation) - fixed) / max(1, weights.total())
    return Counter({"system prompt, tools": fixed} | {kind: round(weight * scale) for kind, weight in weights.items()})
