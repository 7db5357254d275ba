"""The limits of one run, and what is left for the user when one is reached."""

import math
import time
from dataclasses import dataclass
from pathlib import Path

from handoff.context.conversation import Conversation
from handoff.context.handover import Handover
from handoff.context.options import Options
from handoff.dialects.parts import Usage
from handoff.errors import InputError, LimitError
from handoff.session.entries import Message, Side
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


class Allowance:
    def __init__(self, limits: RunLimits, log: Log, options: Options, model: str) -> None:
        if limits.cost and options.cost(model, Usage(1)) is None:
            raise InputError(f"The prices of {model} aren't known, so its cost can't be limited. Set `prices`.")
        self._limits = limits
        self._log = log
        self._options = options
        self._deadline = time.monotonic() + (limits.seconds or math.inf)
        self._counted = len(log.order)
        self._steps = 0
        self._cost = 0.0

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
        for entry in self._log.order[self._counted :] if limits.cost else ():
            if isinstance(entry, Message | Side) and entry.usage:
                self._cost += self._options.cost(entry.model or "", entry.usage) or 0
        self._counted = len(self._log.order)
        if limits.cost and self._cost >= limits.cost:
            raise LimitError(f"The run reached its limit of ${limits.cost:g}, at ${self._cost:.4f}.")
        if limits.steps and self._steps >= limits.steps:
            raise LimitError(f"The run reached its limit of {limits.steps} steps.")
        self._steps += 1


def leave_brief(conversation: Conversation) -> Path:
    """Written by code, since a limit leaves nothing to pay a model with. The session isn't handed off."""
    handover = Handover(conversation, conversation, "requested", None)
    handover.without_model()
    return conversation.log.derive(
        "handoff.md", conversation.secrets.mask("\n\n".join(handover.entry().opening) + "\n").encode()
    )
