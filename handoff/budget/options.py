"""The settings that a `Context` was given."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from handoff.budget.limits import LEAST_BUDGET, LEAST_WINDOW
from handoff.errors import InputError
from handoff.profiles.speakers import Speakers
from handoff.profiles.tool_effects import ToolEffects
from handoff.providers.catalog import Rates
from handoff.session.tree import Tree
from handoff.templates import Prompts

MOST_ROUNDS = 10


@dataclass(frozen=True)
class Options:
    budget: int | None = None
    window: int | None = None
    rounds: int = 2
    timeout: float = 120.0
    prompts: Prompts = field(default_factory=Prompts)
    harness: Sequence[re.Pattern[str]] = ()
    effects: ToolEffects = field(default_factory=ToolEffects)
    policy: str | None = None  # None leaves it to whoever uses the engine
    background: bool = False
    rates: Rates | None = None
    sections: Sequence[Any] = ()  # a program's own, each a `Section`
    carry: int | None = None
    idle: bool = False
    cache_lifetime: float | None = None

    def speakers(self, log: Tree) -> Speakers:
        return Speakers(log, self.harness, self.effects)

    def __post_init__(self) -> None:
        for name, value, least in (("budget", self.budget, LEAST_BUDGET), ("window", self.window, LEAST_WINDOW)):
            if value is not None and not (isinstance(value, int) and value >= least):
                raise InputError(f"A {name} of {value!r} can't work. Give a whole number of tokens, {least:,} or more.")
        if self.budget and self.window and self.budget >= self.window:
            raise InputError(
                f"A budget of {self.budget:,} leaves no room for a note in a window of {self.window:,}. "
                "Lower the budget, or leave it out."
            )
        if self.carry is not None and not (
            isinstance(self.carry, int) and 0 <= self.carry <= (self.budget or 1 << 30) // 2
        ):
            raise InputError(
                f"A carry of {self.carry!r} can't work. Give a whole number of tokens, from 0 to half of the budget."
            )
        if self.cache_lifetime is not None and not (
            isinstance(self.cache_lifetime, int | float) and self.cache_lifetime > 0
        ):
            raise InputError(f"A cache lifetime of {self.cache_lifetime!r} can't work. Give seconds, above 0.")
        if self.policy not in (None, "auto", "budget"):
            raise InputError(f"There is no policy {self.policy!r}. Use auto or budget.")
        if not isinstance(self.rounds, int) or not 0 <= self.rounds <= MOST_ROUNDS:
            raise InputError(f"An interview can't have {self.rounds!r} rounds. Give 0 to {MOST_ROUNDS}.")
        if not isinstance(self.timeout, int | float) or not 0 < self.timeout <= 86_400:
            raise InputError(f"A timeout of {self.timeout!r} can't work. Give seconds, above 0 and up to 86,400.")
