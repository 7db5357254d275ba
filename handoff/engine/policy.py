"""When to shorten a view. Each function decides from a snapshot alone."""

import math
from collections.abc import Container, Iterable

from handoff.providers import catalog
from handoff.session.entries import Entry, Message
from handoff.snapshot import Snapshot

LONGEST_WAIT = 16  # steps


def due(state: Snapshot, share: float = 1.0) -> bool:
    """Whether the view is past this share of its budget, and at a point where it can be shortened."""
    if state.tokens <= share * state.budget:
        return False
    # A share is of what a handoff can remove, or a child could start above it.
    threshold = state.overhead + int(share * (state.limits.threshold(state.overhead) - state.overhead))
    if state.builder.passing_system_tokens > state.budget // 3:  # worth a handoff, however much else stays
        threshold = min(threshold, state.budget)
    if state.tokens <= threshold or not state.generation.has_worked or not between_steps(state):
        return False
    # Whoever rewinds wants to hear from the parent.
    wait = state.log.rewound or state.paused or _backing_off(state)
    return state.tokens > state.limits.ceiling or not wait


def between_steps(state: Snapshot) -> bool:
    """Whether the view ends where a request would be sent."""
    return not (state.messages[-1].from_model or hosted_tool_open(state))


def hosted_tool_open(state: Snapshot) -> bool:
    """Whether the provider is in the middle of a tool of its own, so that nothing may be added."""
    return state.dialect.hosted_tool_open(state.view.messages)


def can_shrink(state: Snapshot) -> bool:
    """Whether a view that has overflowed could be made shorter."""
    if hosted_tool_open(state):
        return False
    return state.generation.has_worked or state.tokens - state.overhead > state.budget // 4


def budget_warnings(state: Snapshot) -> Iterable[str]:
    """What was assumed of the model, and why the budget that was asked for doesn't hold."""
    yield from _assumptions(state)
    if state.options.budget and state.budget < state.options.budget:
        yield f"The budget is more than a window of {state.limits.window:,} allows, so it is {state.budget:,}."
    if state.tokens > state.budget and state.paused:
        yield (
            "Handoffs have stopped, since they don't shorten the next request: each request changes earlier messages "
            "in a way that can't be followed. Append to the history, or name the text that changes with `harness`."
        )
    if state.builder.earlier_systems.left_out:
        yield (
            "The system messages that were added along the way take too much of the budget, so the older ones of a "
            "series are no longer sent. Put what must always hold in the system prompt."
        )
    if state.tokens > state.budget and state.limits.crowded(state.overhead):
        lasting = "The system prompt and tools"
        if state.builder.lasting_systems.messages:
            lasting += ", with the system messages that were added later,"
        yield (
            f"{lasting} take most of the budget of {state.budget:,} tokens, so a handoff would "
            "free little. Work goes on while the window allows. Raise the budget, or shorten them."
        )


def _assumptions(state: Snapshot) -> Iterable[str]:
    options, window = state.options, state.limits.window
    stated = options.window or state.learned_window
    if state.model_facts.window and (relative := catalog.relative(state.model)):
        taken = []
        if not stated:
            taken.append(f"the window ({window:,} tokens)")
        if not options.rates:
            taken.append("the prices")
        if taken:
            yield (
                f"{state.model} isn't in the price list, so it is assumed to have {' and '.join(taken)} of {relative}. "
                "If it differs, set `window` or `prices`."
            )
    elif not (state.model_facts.window or stated or options.budget):
        yield f"The window of {state.model} isn't known, so it is assumed to be {window:,} tokens. Set `window`."


def steps_since(entries: Iterable[Entry], marked: Container[int], most: float = math.inf) -> int | None:
    """The replies after the newest marked entry, given entries newest first. None if over `most` come first."""
    steps, replying = 0, False
    for entry in entries:
        if entry.id in marked:
            return steps
        if type(entry) is Message:
            if entry.from_model and not replying:
                steps += 1
            replying = entry.from_model
        if steps > most:
            break
    return None


def _backing_off(state: Snapshot) -> bool:
    """After a failed handoff the parent takes 2 steps before the next try, then 4, and so on."""
    steps = steps_since(reversed(state.generation.entries), state.log.failures, LONGEST_WAIT)
    return steps is not None and steps < min(2 ** state.log.failed_handoffs(state.generation), LONGEST_WAIT)
