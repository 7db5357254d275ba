"""The limits of one run, and what is left for the user when one is reached."""

import math
import time
from dataclasses import dataclass
from pathlib import Path

from handoff.budget.options import Options
from handoff.dialects.parts import Usage
from handoff.engine.consult import brief_of
from handoff.engine.conversation import Conversation
from handoff.errors import InputError, LimitError
from handoff.providers import catalog
from handoff.providers.bill import Bill
from handoff.providers.endpoints import Endpoint
from handoff.session.log import Log


@dataclass(frozen=True)
class RunLimits:
    steps: int | None = None
    cost: float | None = None
    seconds: float | None = None

    def __post_init__(self) -> None:
        for name, value in (("steps", self.steps), ("cost", self.cost), ("time", self.seconds)):
            if value is not None and not (isinstance(value, int | float) and 0 < value < math.inf):
                raise InputError(f"A limit on {name} of {value!r} can't work. Give a number above 0.")

    def check_prices(self, endpoint: Endpoint, options: Options) -> None:
        model = endpoint.model
        if self.cost and not endpoint.local and catalog.cost(model, Usage(1), options.rates) is None:
            raise InputError(f"The prices of {model} aren't known, so its cost can't be limited. Set `prices`.")


class LimitTracker:
    """Counts a run's steps, cost and time against its limits."""

    def __init__(self, limits: RunLimits, log: Log, options: Options, endpoint: Endpoint) -> None:
        limits.check_prices(endpoint, options)
        self._limits = limits
        self._log = log
        self._deadline = time.monotonic() + (limits.seconds or math.inf)
        self._counted = len(log.order)
        self._steps = 0
        self._bill = Bill()

    def count_from(self, entry: int, began: float) -> None:
        """For a run that is picked up again: it began after this entry, at this time."""
        self._counted = self._log.position(entry)
        self._steps = self._log.steps_since(entry)
        self._deadline -= max(0.0, time.time() - began)

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def out_of_time(self) -> LimitError:
        return LimitError(f"The run reached its limit of {self._limits.seconds:g} seconds.")

    def spend_step(self) -> None:
        limits = self._limits
        if self.seconds_left <= 0:
            raise self.out_of_time()
        added = self._log.order[self._counted :]
        self._counted += len(added)
        self._bill.add_entries(self._log, added if limits.cost else ())
        if limits.cost and self._bill.known >= limits.cost:
            raise LimitError(f"The run reached its limit of ${limits.cost:g}, at ${self._bill.known:.4f}.")
        if limits.steps and self._steps >= limits.steps:
            raise LimitError(f"The run reached its limit of {limits.steps} steps.")
        self._steps += 1


async def leave_brief(conversation: Conversation) -> Path:
    """Written by code, since a limit leaves nothing to pay a model with. The session isn't handed off."""
    text = conversation.secrets.mask(f"{await brief_of(conversation.state)}\n")
    return await conversation.storing(lambda: conversation.log.derive("handoff.md", text.encode()))
