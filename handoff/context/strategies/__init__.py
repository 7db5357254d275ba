"""The ways to keep a view short. Each changes it only by adding an entry to the log."""

import re
from functools import cache

from handoff.context.strategies.base import Strategy
from handoff.context.strategies.clear import Clear
from handoff.context.strategies.compact import Compact
from handoff.context.strategies.handing_off import HandingOff
from handoff.context.strategies.managed import Mode, SelfManaged
from handoff.errors import InputError

STRATEGIES: dict[str, type[Strategy]] = {
    "handoff": HandingOff,
    "none": Strategy,
    "compact": Compact,
    "clear": Clear,
    "self": SelfManaged,
    "mode": Mode,
}


@cache
def strategy_named(name: str) -> Strategy:
    if tail := re.fullmatch(r"compact:(tokens|rounds)=([1-9]\d{0,8})", name, re.ASCII):
        return Compact(**{tail[1]: int(tail[2])})
    if name not in STRATEGIES:
        known = ", ".join([*STRATEGIES, "compact:tokens=N", "compact:rounds=N"])
        raise InputError(f"There is no strategy {name!r}. Use one of: {known}.")
    return STRATEGIES[name]()
