"""The ways to shorten a view. Each is shown a snapshot, and returns a change for the step to log."""

import re

from handoff.errors import InputError
from handoff.strategies.base import BuiltIn, Custom, HandoffStrategy, NeverShorten, Strategy
from handoff.strategies.clear import Clear
from handoff.strategies.compact import Compact
from handoff.strategies.managed import Mode, SelfManaged

STRATEGIES = {kind.name: kind for kind in (HandoffStrategy, NeverShorten, Compact, Clear, SelfManaged, Mode)}


def strategy_for(given: str | Strategy) -> BuiltIn:
    """From a strategy's name, or from a program's own object."""
    if not isinstance(given, str):
        return given if isinstance(given, BuiltIn) else Custom(given)
    if tail := re.fullmatch(r"compact:(tokens|rounds)=([1-9]\d{0,8})", given, re.ASCII):
        made = Compact(**{tail[1]: int(tail[2])})
        made.name = given
        return made
    if given not in STRATEGIES:
        known = ", ".join([*STRATEGIES, "compact:tokens=N", "compact:rounds=N"])
        raise InputError(f"There is no strategy {given!r}. Use one of: {known}.")
    return STRATEGIES[given]()
