"""Whether a handoff below the budget would pay for itself."""

from dataclasses import dataclass
from typing import NamedTuple

from handoff.dialects.parts import Usage
from handoff.providers.catalog import Facts
from handoff.session.view import split_last_step
from handoff.transfer.policy import steps_since
from handoff.transfer.snapshot import Snapshot

SOFT_ZONE = 0.3  # of the budget
NOTE_TOKENS = 1_500
ROUND_TOKENS = 500
FIXED_OPENING_TOKENS = 1_500  # the ledger and the fixed words
REREAD = 0.15  # of what a handoff removes, the share that the child reads again


class Verdict(NamedTuple):
    pays: bool
    reason: str


@dataclass(frozen=True)
class Outlook:
    size: int
    after: int  # the child's first request
    overhead: int
    steps: int  # taken in this generation, and so assumed to remain
    rounds: int


def sums(outlook: Outlook, facts: Facts) -> tuple[float, float] | None:
    """In dollars: what a handoff costs once, and what it saves on each later step."""
    size, steps = outlook.size, max(1, outlook.steps)
    reread = int(REREAD * max(0, size - outlook.after))
    growth = max(0, size - outlook.after) // steps
    # Both contexts go on growing, and one of them may cross a price step, so price them half way.
    large, small = (each + growth * steps // 2 for each in (size, outlook.after + reread))
    parent, child, staying, leaving = (facts.rates_at(each) for each in (size, outlook.after, large, small))
    if not (parent and child and staying and leaving):
        return None
    cold = outlook.after - outlook.overhead + reread
    once = parent.cost(Usage(size, size, 0, NOTE_TOKENS)) + child.cost(Usage(cold, 0, cold))
    talk = Usage(size + NOTE_TOKENS, size, NOTE_TOKENS, ROUND_TOKENS)
    once += outlook.rounds * (parent.cost(talk) + child.cost(Usage(outlook.after, outlook.after)))
    step = [Usage(each + growth, each, growth, growth // 4) for each in (large, small)]
    return once, staying.cost(step[0]) - leaving.cost(step[1])


def weigh(state: Snapshot) -> Verdict:
    options, generation, limits = state.options, state.generation, state.limits
    size, overhead, messages = state.tokens, state.overhead, generation.messages
    start = overhead + int(SOFT_ZONE * (limits.budget - overhead))
    if size <= start or not messages:
        return Verdict(False, f"Not weighed yet: that begins at {start:,} tokens.")
    carried = sum(entry.weight for entry in messages if entry.user_texts) + NOTE_TOKENS + FIXED_OPENING_TOKENS
    carried += sum(entry.weight for entry in split_last_step(messages)[1]) + options.rounds * ROUND_TOKENS
    after = overhead + min(max(carried, generation.opening_weight), limits.budget // 4)
    steps = steps_since(reversed(generation.entries), {generation.entries[0].id}) or 0
    facts = Facts(rates=options.rates) if options.rates else state.facts
    found = sums(Outlook(size, after, overhead, steps, options.rounds), facts)
    if found is None:
        return Verdict(False, f"Only the budget counts: the prices of {state.model} aren't known.")
    once, saving = found
    figures = f"it would cost ${once:.4f}, and save ${max(0.0, saving):.4f} on each of about {steps} steps."
    pays = saving * steps > once
    return Verdict(pays, f"{'A handoff would pay' if pays else 'A handoff would not pay yet'}: {figures}")
