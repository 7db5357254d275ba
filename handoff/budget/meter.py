"""How large a context is: the provider's last count, plus a cautious estimate of what came since."""

from collections import Counter
from collections.abc import Sequence

from handoff.dialects.estimate import weigh
from handoff.dialects.parts import Usage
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


def size(tree: Tree, generation: Generation) -> int:
    row = _row(generation)
    if not row:
        return 0
    since = reply = 0
    for entry in reversed(row):
        if (usage := tree.measured.get(entry.id)) and usage.input:
            grown = _overhead(tree, row[-1]) - _overhead(tree, entry)
            # Hidden thinking shows only in the count of output.
            return usage.input + since + max(0, grown) + (max(0, usage.output - reply) if reply else 0)
        if isinstance(entry, Message | Handoff | Edit):
            since += entry.weight
            reply = reply + entry.weight if type(entry) is Message and entry.from_model else 0
    return _overhead(tree, row[-1]) + since


def overhead(tree: Tree, generation: Generation) -> int:
    """The tokens of system prompt and tools, which no handoff removes."""
    row = _row(generation)
    if not row:
        return 0
    guess, rest = _overhead(tree, row[-1]), 0
    for entry in row:
        rest += entry.weight if isinstance(entry, Message | Handoff | Edit) else 0
        if (usage := tree.measured.get(entry.id)) and _overhead(tree, entry) == guess:
            return min(guess, max(0, usage.input - int(0.7 * rest)))
    return guess


def truncated(generation: Generation, usage: Usage) -> bool:
    """Whether a count is too low for the text that was sent."""
    weight = generation.weight + generation.opening_weight
    if weight < 2 * usage.input:
        return False
    characters = sum(map(len, generation.opening))
    for entry in generation.messages:
        texts = entry.clips.values() if entry.clips else (p.text for p in entry.parts if p.kind != "thinking")
        characters += sum(len(" ".join(text.split())) for text in texts)
    return characters > max(_LEAST_TO_JUDGE, _MOST_CHARACTERS_A_TOKEN * usage.input)


def _row(generation: Generation) -> Sequence[Entry]:
    """From the last entry that changed the view, since no count before that still holds."""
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
    return Counter({"system prompt, tools": fixed} | {kind: round(each * scale) for kind, each in weights.items()})
