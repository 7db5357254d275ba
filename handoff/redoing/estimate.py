"""What the requests of a redo or an evaluation will come to. It errs high: nothing is taken to be cached or kept."""

import math
from dataclasses import dataclass, field

from handoff.budget import meter
from handoff.budget.limits import ASSUMED_WINDOW, MOST_BUDGET
from handoff.budget.options import Options
from handoff.dialects.parts import Usage, tokens
from handoff.providers import catalog
from handoff.providers.bill import Bill
from handoff.providers.endpoints import Endpoint
from handoff.redoing.cuts import Cut
from handoff.redoing.judge import Judge
from handoff.redoing.models import Models
from handoff.text import counted
from handoff.transfer.note import MOST_PIECES

REPLY_TOKENS = 2_000
PROMPT_TOKENS = 1_000
OPENING_SHARE = 0.35  # of the budget
PIECE_SHARE = 0.35  # of the window, for a history that is past it


@dataclass
class Estimate:
    requests: int = 0
    input: int = 0
    bill: Bill = field(default_factory=Bill)

    def __str__(self) -> str:
        size = f"About {counted(self.requests, 'request')}, of up to {round(self.input, -3):,} tokens in all"
        if self.bill.total is None:
            return f"{size}. What they cost isn't known."
        return f"{size}, will cost about ${max(self.bill.total, 0.01) if self.bill.total else 0:.2f}."

    def add_shortening(self, cut: Cut, options: Options, models: Models, rounds: int) -> None:
        assert models.parent and models.child
        history = size_of(cut, options)
        window = options.window or catalog.facts(models.parent.model).window or ASSUMED_WINDOW
        pieces = min(math.ceil(history / (PIECE_SHARE * window)), MOST_PIECES) if history > window else 1
        for _ in range(pieces):
            self._add(models.parent, options, history // pieces)
        for _ in range(rounds):
            self._add(models.child, options, _opening_size(options, history))
            self._add(models.parent, options, history // pieces + REPLY_TOKENS)

    def add_judging(self, judge: Judge, options: Options, openings: int) -> None:
        history = tokens(judge.evidence.history)
        if not judge.probes:
            self._add(judge.endpoint, options, history + tokens(judge.evidence.future))
        self._add(judge.endpoint, options, history)
        for _ in range(openings):
            self._add(judge.endpoint, options, _opening_size(options, history))
        self._add(judge.endpoint, options, (openings + 2) * REPLY_TOKENS)

    def _add(self, model: Endpoint, options: Options, context: int) -> None:
        usage = Usage(context + PROMPT_TOKENS, output=REPLY_TOKENS, tier=catalog.LOCAL_TIER if model.local else None)
        self.requests += 1
        self.input += usage.input
        self.bill.add(catalog.cost(model.model, usage, options.rates))


def size_of(cut: Cut, options: Options) -> int:
    """The tokens of the parent's view."""
    if cut.handoff:
        return cut.handoff.before or meter.size(cut.log, cut.log.generation(cut.tip))
    if cut.stretch:
        return int(1.1 * (options.budget or MOST_BUDGET))
    return sum(entry.weight for entry in cut.messages if entry.id >= cut.view_from)


def _opening_size(options: Options, history: int) -> int:
    return min(int(OPENING_SHARE * (options.budget or MOST_BUDGET)), history + REPLY_TOKENS)
