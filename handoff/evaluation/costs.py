"""What a recorded session would have cost under a strategy: the real engine, against the simulator."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from handoff.engine.conversation import Conversation, Engine
from handoff.engine.step import step
from handoff.errors import InputError
from handoff.evaluation import own_strategy, simulator
from handoff.evaluation.simulator import DIALECT, Simulator
from handoff.evaluation.steps import Step
from handoff.providers import catalog
from handoff.providers.bill import Bill
from handoff.providers.bridge import BLOCKING, drive
from handoff.providers.client import ModelClient
from handoff.reporter import Reporter
from handoff.session.disk.store import FileStore
from handoff.session.entries import Edit, Handoff
from handoff.strategies import strategy_for
from handoff.transfer.options import Options
from handoff.transfer.outcome import succeeded

# Those that need no model's choices. `auto` is the strategy `handoff` under the policy of that name.
REPLAYED = ("none", "handoff", "auto", "compact", "clear")


@dataclass
class Outcome:
    strategy: str
    cost: float
    hit_rate: float
    peak: int
    mean: int
    shortenings: int
    fits_window: bool
    user_messages: int
    user_messages_kept: int
    files_changed: int
    files_changed_kept: int
    sizes: list[int] = field(repr=False)  # by step
    spent: list[float] = field(repr=False)  # by step, so far


def replay(steps: Sequence[Step], name: str, options: Options, model: str) -> Outcome:
    facts = catalog.facts(model)
    if not (options.rates or facts.rates):
        raise InputError(f"The prices of {model} aren't known. Name another with --priced-as, or set `prices`.")
    strategy, policy = ("handoff", "auto") if name == "auto" else (name, "budget")
    options = replace(options, policy=policy, background=False)
    chosen = own_strategy.load(name).strategy if own_strategy.is_own(name) else strategy_for(strategy)
    provider = Simulator()
    request = {"model": model, "system": simulator.filler(simulator.SYSTEM_TOKENS, 0), "messages": []}

    async def play(home: str) -> Conversation:
        engine = Engine(options, chosen, FileStore(home), Reporter(lambda event: None))
        client = ModelClient(provider.create, DIALECT, BLOCKING)
        conversation = Conversation(engine, engine.store.create("eval"), client, request, 0)
        await conversation.configure()
        for provider.step in steps:
            for text in provider.step.typed:
                await conversation.add([DIALECT.user(text)], voice="user")
            await step(conversation, client.complete)
            if provider.step.results:
                await conversation.add(DIALECT.results(provider.step.results))
        return conversation

    with tempfile.TemporaryDirectory() as home:
        conversation = drive(play(home))

    bill, sizes, spent = Bill(), [], []
    for phase, usage in provider.bills:
        bill.add(catalog.cost(model, usage, options.rates))
        if phase is None:
            sizes.append(usage.input)
            spent.append(bill.known)
    view = "\n".join(part.readable for message in provider.last_work["messages"] for part in DIALECT.parts(message))
    typed = [text for each in steps for text in each.typed]
    done = (pair for each in steps[:-1] for pair in zip(each.calls, each.results, strict=True))
    changed = {path for call, result in done if succeeded(result) for path in options.effects.changes(call)}
    return Outcome(
        strategy=name,
        cost=bill.known,
        hit_rate=sum(usage.cached for _, usage in provider.bills) / sum(usage.input for _, usage in provider.bills),
        peak=max(sizes),
        mean=sum(sizes) // len(sizes),
        shortenings=sum(isinstance(entry, Handoff | Edit) for entry in conversation.log.order),
        fits_window=max(sizes) <= conversation.state.limits.window,
        user_messages=len(typed),
        user_messages_kept=_kept(typed, provider),
        files_changed=len(changed),
        files_changed_kept=sum(path in view for path in changed),
        sizes=sizes,
        spent=spent,
    )


def _kept(typed: Sequence[str], provider: Simulator) -> int:
    """Whole, and as the user's: "ok" somewhere in a tool's output doesn't count."""
    parts = (part for message in provider.last_work["messages"] for part in DIALECT.parts(message))
    said = "".join(f">\n{part.text}\n</" for part in parts if part.kind == "user")
    return sum(min(typed.count(text), said.count(f">\n{text}\n</")) for text in set(typed))
