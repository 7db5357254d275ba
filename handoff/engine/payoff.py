"""Whether a handoff below the budget would pay for itself."""

from dataclasses import dataclass
from itertools import islice, pairwise
from typing import NamedTuple

from handoff.carry import ledger
from handoff.dialects.parts import Usage, tokens
from handoff.engine.policy import steps_since
from handoff.providers.catalog import ModelFacts, writes_for_hour
from handoff.session.entries import Handoff, Message
from handoff.session.view import split_last_step
from handoff.snapshot import Snapshot

SOFT_ZONE = 0.3  # of the budget
NOTE_TOKENS = 1_500
ROUND_TOKENS = 500
FIXED_OPENING_TOKENS = 1_500  # the ledger and the fixed words
REPLIES = 0.06  # of the budget, about the most that the agent's replies and remarks take of an opening
REREAD = 0.15  # of what a handoff removes, the share that a child reads again, until the session shows its own
STEP_TOKENS = 2_000  # what one more step costs about as much as writing to the cache
LEAST_CACHED = 4_096  # some providers cache no shorter prompt
IDLE_MARGIN = 0.9
MOST_WEIGHED = 600  # messages, from which a session's re-reads and pauses are counted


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
    reread: float = REREAD
    cold: float = 0.0  # the share of steps that find the cache expired


def sums(outlook: Outlook, facts: ModelFacts) -> tuple[float, float] | None:
    """In dollars: what a handoff costs once, and what it saves on each later step."""
    size, steps = outlook.size, max(1, outlook.steps)
    reread = int(outlook.reread * max(0, size - outlook.after))
    growth = max(0, size - outlook.after) // steps
    # Both contexts go on growing, and one of them may cross a price step, so price them half way.
    large = size + growth * steps // 2
    small = outlook.after + reread + growth * steps // 2
    parent, child, staying, leaving = map(facts.rates_at, (size, outlook.after, large, small))
    if not (parent and child and staying and leaving):
        return None
    cold = outlook.after - outlook.overhead + reread
    once = parent.cost(Usage(size, size, 0, NOTE_TOKENS)) + child.cost(Usage(cold, 0, cold))
    talk = Usage(size + NOTE_TOKENS, size, NOTE_TOKENS, ROUND_TOKENS)
    once += outlook.rounds * (parent.cost(talk) + child.cost(Usage(outlook.after, outlook.after)))

    def usage_of_step(context: int) -> Usage:
        expired = int(outlook.cold * context)
        return Usage(context + growth, context - expired, growth + expired, growth // 4)

    return once, staying.cost(usage_of_step(large)) - leaving.cost(usage_of_step(small))


def weigh(state: Snapshot) -> Verdict:
    """Tells whether a handoff would pay now, and why."""
    options, generation, limits = state.options, state.generation, state.limits
    size, overhead, messages = state.tokens, state.overhead, generation.messages
    start = overhead + int(SOFT_ZONE * (limits.budget - overhead))
    if size <= start or not messages:
        return Verdict(False, f"Not weighed yet: that begins at {start:,} tokens.")
    steps = steps_since(reversed(generation.entries), {generation.entries[0].id}) or 0
    facts = _prices(state)
    found = sums(Outlook(size, _after(state), overhead, steps, min(1, options.rounds), *_observed(state)), facts)
    if found is None:
        return Verdict(False, f"Only the budget counts: the prices of {state.model} aren't known.")
    once, saving = found
    figures = f"it would cost ${once:.4f}, and save ${max(0.0, saving):.4f} on each of about {steps} steps."
    pays = saving * steps > once
    return Verdict(pays, f"{'A handoff would pay' if pays else 'A handoff would not pay yet'}: {figures}")


def pays_after_expiry(state: Snapshot) -> bool:
    """Whether to hand off from the warm cache costs well under writing the whole context to it again."""
    facts = _prices(state)
    outlook = Outlook(state.tokens, _after(state), state.overhead, 1, min(1, state.options.rounds), reread=0)
    found, rates = sums(outlook, facts), facts.rates_at(state.tokens)
    return bool(found and rates and found[0] < IDLE_MARGIN * rates.cost(Usage(state.tokens, 0, state.tokens)))


def cache_lifetime(state: Snapshot) -> float:
    """The seconds for which the provider keeps a prompt."""
    return state.options.cache_lifetime or state.builder.cache_lifetime


def _prices(state: Snapshot) -> ModelFacts:
    facts = ModelFacts(rates=state.options.rates) if state.options.rates else state.model_facts
    return facts.writing_for_hour() if writes_for_hour(state.model, cache_lifetime(state)) else facts


def _observed(state: Snapshot) -> tuple[float, float]:
    """What this session has shown: the share that children read again, and the share of steps with a cold cache."""
    path = list(islice(state.log.back(state.tip), MOST_WEIGHED))[::-1]
    starts = [at for at, entry in enumerate(path) if type(entry) is Handoff]
    removed = again = cold = counted = 0
    for start, end in pairwise([0, *starts, len(path)]):
        messages = [entry for entry in path[start:end] if type(entry) is Message]
        for before, usage in pairwise(entry.usage for entry in messages if entry.usage and not entry.usage.untrue):
            counted += 1
            if before.input > LEAST_CACHED and usage.cached < before.input / 2:
                cold += 1
        if start < end and type(handoff := path[start]) is Handoff:
            removed += max(0, handoff.before - handoff.after)
            again += _read_again(state, handoff, messages)
    guess = state.budget // 4  # counts for so many tokens of evidence
    return (again + REREAD * guess) / (removed + guess), cold / max(counted, 20)


def _read_again(state: Snapshot, handoff: Handoff, messages: list[Message]) -> int:
    """The tokens that a child spent on files that earlier agents had seen, each with the step that it took."""
    seen, total = {*handoff.ledger.read, *handoff.ledger.changed}, 0
    for call, result, _ in ledger.call_pairs(messages):
        if result and state.options.effects.reads(call) & seen:
            total += tokens(result.text) + STEP_TOKENS
    return total


def _after(state: Snapshot) -> int:
    """The size of the child's first request."""
    messages, budget = state.messages, state.budget
    carried = sum(entry.weight for entry in messages if entry.user_texts) + NOTE_TOKENS + FIXED_OPENING_TOKENS
    carried += sum(entry.weight for entry in split_last_step(messages)[1]) + min(1, state.options.rounds) * ROUND_TOKENS
    replies = sum(tokens(part.text) for entry in messages for part in entry.parts if part.kind == "reply")
    carried += min(replies, int(REPLIES * budget))
    opening = min(carried, budget // 4) + min(state.working_set_tokens, state.generation.weight // 2)
    return state.overhead + min(max(opening, state.generation.opening_weight), budget // 2)
