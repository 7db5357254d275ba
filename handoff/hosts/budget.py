"""When to hand off inside another agent, which counts the tokens and compacts when it is told to."""

from typing import NamedTuple

from handoff.budget.limits import Limits, limits
from handoff.budget.options import Options
from handoff.dialects.parts import tokens
from handoff.providers import catalog
from handoff.session.entries import Handoff, Message
from handoff.session.tree import Generation, Tree
from handoff.snapshot import Snapshot

USUAL_WINDOW = 200_000


class Later(NamedTuple):
    """The agent is not to compact until its context has this size."""

    tokens: int
    message: str = ""  # why, for the user


def window_of(options: Options, model: str, window: int | None) -> int:
    """`window` is what the agent says it is."""
    return window or options.window or catalog.facts(model).window or USUAL_WINDOW


def limits_for(options: Options, model: str, window: int | None) -> Limits:
    return limits(options.budget, window_of(options, model, window), None, catalog.facts(model).price_step)


def threshold(options: Options, model: str = "", window: int | None = None) -> int:
    """The size at which to hand off, unless the agent's own threshold is lower. It is the same as under `wrap`."""
    return limits_for(options, model, window).budget


def not_yet(state: Snapshot, allowed: Limits, size: int) -> Later | None:
    """Says why a context of `size`, which has passed only our budget, is better left as it is."""
    if not state.generation.has_worked:
        return Later(max(size, allowed.budget) + 1)
    waits = filter(None, (_crowded(state, allowed), _started_full(state, allowed), _given_back(state, allowed)))
    longest = max(waits, default=None)
    if longest and longest.tokens > max(size, allowed.budget):
        return longest
    return None


def after_failure(state: Snapshot, allowed: Limits, size: int, error: Exception) -> Later:
    """Without us the agent wouldn't compact here, so it goes on. Each failure doubles the wait."""
    failures = max(1, state.log.failed_handoffs(state.generation))
    again = size + min(allowed.budget // 16 * 2**failures, allowed.budget)
    return Later(again, f"No handoff, so the agent goes on. The next try is at {again:,} tokens. {error}")


def last_reply(log: Tree, tip: int) -> int:
    """The id of the model's newest message. What an agent writes down after it, such as a command, is no new work."""
    return next((entry.id for entry in log.back(tip) if type(entry) is Message and entry.from_model), 0)


def first_size(generation: Generation) -> int:
    """The provider's count for a generation's first request, or 0."""
    return next((entry.usage.input for entry in generation.messages if entry.usage), 0)


def after_going_back(size: int, budget: int) -> int:
    """The threshold for a parent of this size that the user has gone back to."""
    return size + budget // 2


def _crowded(state: Snapshot, allowed: Limits) -> Later:
    lasting = state.overhead + sum(tokens(message.text) for message in state.said.instructions)
    wait = allowed.threshold(lasting)
    return Later(
        wait,
        f"The agent's own prompt takes {lasting:,} tokens of the budget of {allowed.budget:,}, so a handoff would free "
        f"little. The next is at {wait:,}. To have it sooner, raise `budget` or shorten the prompt.",
    )


def _started_full(state: Snapshot, allowed: Limits) -> Later | None:
    """An agent adds files and skills of its own to an opening. The child must still have room to work."""
    start = first_size(state.generation)
    if not (state.generation.handoff and start):
        return None
    wait = start + max(allowed.budget // 3, start // 2)
    return Later(wait, f"This agent began with {start:,} tokens, so the next handoff is at {wait:,}.")


def _given_back(state: Snapshot, allowed: Limits) -> Later | None:
    """Whoever goes back to a parent wants to work with it, whether by `undo` or in the agent's own way."""
    in_view = {entry.id for entry in state.messages}
    handoffs = [entry for entry in state.log.order if type(entry) is Handoff]
    sizes = [entry.before for entry in handoffs if last_reply(state.log, entry.parent) in in_view]
    if not sizes:
        return None
    wait = after_going_back(max(sizes), allowed.budget)
    return Later(wait, f"You went back to this parent, so the next handoff is at {wait:,} tokens.")
