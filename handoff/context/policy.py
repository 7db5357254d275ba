"""When to hand off."""

import math
from collections.abc import Container, Iterable

from handoff.context.limits import Limits
from handoff.session.entries import Entry, Message
from handoff.session.tree import Generation, Tree

LONGEST_WAIT = 16  # steps


def due(tree: Tree, generation: Generation, size: int, threshold: int, limits: Limits) -> bool:
    """Whether the request that is about to be sent should be a child's."""
    messages = generation.messages
    if size <= threshold or not worked(generation) or messages[-1].from_model:
        return False
    if size > limits.ceiling:
        return True
    # Whoever rewinds wants to hear from the parent.
    return not (tree.rewound or _waiting(tree, generation) or _shows_something(messages, size, threshold))


def worked(generation: Generation) -> bool:
    """No two automatic handoffs come without work between them."""
    return any(entry.from_model for entry in generation.messages)


def failures(tree: Tree, generation: Generation) -> int:
    return sum(tree.setbacks.get(entry.id, 0) for entry in generation.entries)


def steps_since(entries: Iterable[Entry], marked: Container[int], most: float = math.inf) -> int | None:
    """The replies after the newest marked entry, given entries newest first. None if over `most` come first."""
    steps, replying = 0, False
    for entry in entries:
        if entry.id in marked:
            return steps
        if type(entry) is Message:
            steps += entry.from_model and not replying
            replying = entry.from_model
        if steps > most:
            break
    return None


def _waiting(tree: Tree, generation: Generation) -> bool:
    """After a failed handoff the parent takes 2 steps before the next try, then 4, and so on."""
    steps = steps_since(reversed(generation.entries), tree.setbacks, LONGEST_WAIT)
    return steps is not None and steps < min(2 ** failures(tree, generation), LONGEST_WAIT)


def _shows_something(messages: list[Message], size: int, threshold: int) -> bool:
    """A child gets only text. So the parent answers the message that crossed the budget, if it holds an image."""
    kinds = {part.kind for part in messages[-1].parts}
    before = next(entry for entry in reversed(messages) if entry.from_model)
    crossed_now = size - sum(entry.weight for entry in messages if entry.id >= before.id) <= threshold
    return "attachment" in kinds and "result" not in kinds and crossed_now
