"""What a recorded session would have cost under a strategy: the real engine, against the simulator."""

import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from handoff.budget.limits import limits
from handoff.budget.options import Options
from handoff.carry.outcome import succeeded
from handoff.dialects.parts import Json
from handoff.engine import idle, payoff
from handoff.engine.conversation import Conversation, Engine
from handoff.engine.step import commit, step
from handoff.errors import InputError
from handoff.evaluation import own_strategy, simulator
from handoff.evaluation.needs import Needs
from handoff.evaluation.simulator import DIALECT, Simulator
from handoff.evaluation.steps import Step
from handoff.providers import catalog
from handoff.providers.bill import Bill
from handoff.providers.bridge import BLOCKING, drive
from handoff.providers.client import ModelClient, Response
from handoff.reporter import Reporter
from handoff.session.disk.store import FileStore
from handoff.session.entries import Edit, Handoff
from handoff.strategies import strategy_for

# Those that need no model's choices. `auto` is the strategy `handoff` under the policy of that name, and
# `idle` is the same with `--idle`.
REPLAYED = ("none", "handoff", "auto", "idle", "compact", "clear")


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
    rereads: int
    names_missed: int
    expiries: int  # the steps that came after the cache had expired
    sizes: list[int] = field(repr=False)  # by step
    spent: list[float] = field(repr=False)  # by step, so far


def budget_for(model: str, budget: int | None, window: int | None) -> int:
    """The budget that these settings come to for a model."""
    facts = catalog.facts(model)
    return limits(budget, window or facts.window, None, facts.price_step).budget


def replay(steps: Sequence[Step], needs: Sequence[Needs], name: str, options: Options, model: str) -> Outcome:
    facts = catalog.facts(model)
    if not (options.rates or facts.rates):
        raise InputError(f"The prices of {model} aren't known. Name another with --priced-as, or set `prices`.")
    strategy, policy = ("handoff", "auto") if name == "auto" else ("handoff" if name == "idle" else name, "budget")
    options = replace(options, policy=policy, background=False, idle=False)
    chosen = own_strategy.load(name) if own_strategy.is_own(name) else strategy_for(strategy)
    provider, counts = Simulator(), Counter[str]()
    request = {"model": model, "system": simulator.filler(simulator.SYSTEM_TOKENS, 0), "messages": []}

    rereads: set[int] = set()  # their places among the bills

    async def play(home: str) -> Conversation:
        engine = Engine(options, chosen, FileStore(home), Reporter(lambda event: None))
        client = ModelClient(provider.create, DIALECT, BLOCKING)
        conversation = Conversation(engine, engine.store.create("eval"), client, request, 0)
        await conversation.configure()
        provider.lifetime, provider.now = payoff.cache_lifetime(conversation.state), steps[0].time
        for recorded, needed in zip(steps, needs, strict=True):
            await arrive(conversation, recorded)
            for may_reread in (True, False):
                await step(conversation, partial(send, client, recorded, needed, may_reread))
                if provider.step.results:
                    await conversation.add(DIALECT.results(provider.step.results))
                if provider.step is recorded:
                    break
        return conversation

    async def arrive(conversation: Conversation, recorded: Step) -> None:
        """The pause before a step, and what the user then typed."""
        pause, draft = recorded.time - provider.now if recorded.time and provider.now else 0, None
        counts["expiries"] += pause > provider.lifetime
        turn_ended = conversation.state.messages and conversation.state.messages[-1].from_model
        if (
            name == "idle"
            and pause > idle.WAIT * provider.lifetime
            and turn_ended
            and payoff.pays_after_expiry(conversation.state)
        ):
            provider.now += idle.WAIT * provider.lifetime
            draft = await idle.draft_in_pause(conversation, lambda: provider.now)
        provider.now = max(provider.now, recorded.time)
        for text in recorded.typed:
            await conversation.add([DIALECT.user(text)], voice="user")
        if ready := await idle.if_expired(conversation, draft, provider.now):
            await commit(conversation, ready)

    async def send(client: ModelClient, recorded: Step, needed: Needs, may_reread: bool, work: Json) -> Response:
        view = provider.text_of(work) if needed.lines or needed.names else ""
        provider.step = (may_reread and needed.reread(view, len(rereads))) or recorded
        if provider.step is recorded:
            counts["names"] += sum(needed_name not in view for needed_name in needed.names)
        else:
            rereads.add(len(provider.bills))
        return await client.complete(work)

    with tempfile.TemporaryDirectory() as home:
        conversation = drive(play(home))

    bill, sizes, spent = Bill(), [], []
    hourly = catalog.writes_for_hour(model, provider.lifetime)
    for at, (phase, usage) in enumerate(provider.bills):
        for_hour = usage.written if hourly and phase is None else 0  # a side request's own marks are short-lived
        bill.add(catalog.cost(model, replace(usage, written_for_hour=for_hour), options.rates))
        if phase is None and at not in rereads:
            sizes.append(usage.input)
            spent.append(bill.known)
    view = provider.text_of(provider.last_work)
    typed = [text for recorded in steps for text in recorded.typed]
    done = (pair for recorded in steps[:-1] for pair in zip(recorded.calls, recorded.results, strict=True))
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
        rereads=len(rereads),
        names_missed=counts["names"],
        expiries=counts["expiries"],
        sizes=sizes,
        spent=spent,
    )


def _kept(typed: Sequence[str], provider: Simulator) -> int:
    """Whole, and as the user's: "ok" somewhere in a tool's output doesn't count."""
    parts = (part for message in provider.last_work["messages"] for part in DIALECT.parts(message))
    said = "".join(f">\n{part.text}\n</" for part in parts if part.kind == "user")
    return sum(min(typed.count(text), said.count(f">\n{text}\n</")) for text in set(typed))
