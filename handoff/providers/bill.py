"""What requests have cost. Every total that a user is shown is added up here."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from handoff.dialects.parts import Usage
from handoff.providers import catalog
from handoff.session.entries import Entry, Message, Side
from handoff.session.tree import Tree


@dataclass
class Bill:
    known: float = 0.0  # in US dollars, for the requests whose prices are known
    complete: bool = True

    @property
    def total(self) -> float | None:
        return self.known if self.complete else None

    def add(self, *costs: float | None) -> "Bill":
        self.known += sum(cost or 0 for cost in costs)
        self.complete = self.complete and None not in costs
        return self

    def add_entries(self, log: Tree, entries: Iterable[Entry]) -> "Bill":
        billed = (entry for entry in entries if isinstance(entry, Message | Side))
        return self.add(*(cost_at(log, entry, entry.usage) for entry in billed if entry.usage))


def cost_at(log: Tree, entry: Message | Side, usage: Usage) -> float | None:
    """At the prices that the session had then: the user's own, or else those of the entry's model on that day."""
    config = log.config(entry.parent)
    rates = catalog.Rates(**config.prices) if config and config.prices else None
    return catalog.cost(entry.model or "", usage, rates, datetime.fromtimestamp(entry.time, UTC))
