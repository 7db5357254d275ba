"""Holds and checks the settings that a `Context` was given."""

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
from handoff.settings import EngineSettings
from handoff.templates import Prompts

MOST_ROUNDS = 10
MOST_SECONDS = 86_400
MOST_CARRY = 1 << 29  # where no budget is given


@dataclass(frozen=True, kw_only=True)
class Options(EngineSettings):
    """The engine's settings, and the objects that `Context` made of its other arguments."""

    prompts: Prompts = field(default_factory=Prompts)
    harness: Sequence[re.Pattern[str]] = ()
    effects: ToolEffects = field(default_factory=ToolEffects)
    rates: Rates | None = None
    sections: Sequence[Any] = ()  # a program's own, each a `Section`

    def speakers(self, log: Tree) -> Speakers:
        return Speakers(log, self.harness, self.effects)

    def __post_init__(self) -> None:
        _check_size("budget", self.budget, LEAST_BUDGET)
        _check_size("window", self.window, LEAST_WINDOW)
        if self.budget and self.window and self.budget >= self.window:
            raise InputError(
                f"A budget of {self.budget:,} leaves no room for a note in a window of {self.window:,}. "
                "Lower the budget, or leave it out."
            )
        most_carry = self.budget // 2 if self.budget else MOST_CARRY
        if self.carry is not None and not _is_count(self.carry, most_carry):
            raise InputError(
                f"A carry of {self.carry!r} can't work. Give a whole number of tokens, from 0 to half of the budget."
            )
        if self.cache_lifetime is not None and not _is_duration(self.cache_lifetime):
            raise InputError(f"A cache lifetime of {self.cache_lifetime!r} can't work. Give seconds, above 0.")
        if self.policy not in (None, "auto", "budget"):
            raise InputError(f"There is no policy {self.policy!r}. Use auto or budget.")
        if not _is_count(self.rounds, MOST_ROUNDS):
            raise InputError(f"An interview can't have {self.rounds!r} rounds. Give 0 to {MOST_ROUNDS}.")
        if not _is_duration(self.timeout) or self.timeout > MOST_SECONDS:
            raise InputError(
                f"A timeout of {self.timeout!r} can't work. Give seconds, above 0 and up to {MOST_SECONDS:,}."
            )


def _check_size(name: str, value: object, least: int) -> None:
    if value is not None and not (isinstance(value, int) and value >= least):
        raise InputError(f"A {name} of {value!r} can't work. Give a whole number of tokens, {least:,} or more.")


def _is_count(value: object, most: int) -> bool:
    return isinstance(value, int) and 0 <= value <= most


def _is_duration(value: object) -> bool:
    return isinstance(value, int | float) and value > 0
