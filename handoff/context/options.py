"""How a `Context` is set up, and how it speaks to its listeners."""

import logging
import warnings
from dataclasses import dataclass, field

from handoff.context.events import Event, Listener, Warned
from handoff.context.meanings import Meanings
from handoff.context.voices import Voices
from handoff.dialects.parts import Usage
from handoff.errors import HandoffWarning, InputError
from handoff.providers import catalog
from handoff.providers.catalog import Rates
from handoff.templates import Prompts

LEAST_BUDGET = 1_000
LEAST_WINDOW = 2_000
MOST_ROUNDS = 10

_logger = logging.getLogger("handoff")


@dataclass(frozen=True)
class Options:
    budget: int | None
    window: int | None
    rounds: int
    timeout: float
    prompts: Prompts
    voices: Voices
    meanings: Meanings
    listeners: tuple[Listener, ...]
    policy: str | None = None  # None leaves it to whoever uses the engine
    strategy: str = "handoff"
    background: bool = False
    rates: Rates | None = None
    windows: dict[str, int] = field(default_factory=dict)  # by model, as learned from errors
    warned: dict[tuple[str, str], None] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name, value, least in (("budget", self.budget, LEAST_BUDGET), ("window", self.window, LEAST_WINDOW)):
            if value is not None and not (isinstance(value, int) and value >= least):
                raise InputError(f"A {name} of {value!r} can't work. Give a whole number of tokens, {least:,} or more.")
        if self.budget and self.window and self.budget >= self.window:
            raise InputError(
                f"A budget of {self.budget:,} leaves no room for a note in a window of {self.window:,}. "
                "Lower the budget, or leave it out."
            )
        if self.policy not in (None, "auto", "budget"):
            raise InputError(f"There is no policy {self.policy!r}. Use auto or budget.")
        if not isinstance(self.rounds, int) or not 0 <= self.rounds <= MOST_ROUNDS:
            raise InputError(f"An interview can't have {self.rounds!r} rounds. Give 0 to {MOST_ROUNDS}.")
        if not isinstance(self.timeout, int | float) or not 0 < self.timeout <= 86_400:
            raise InputError(f"A timeout of {self.timeout!r} can't work. Give seconds, above 0 and up to 86,400.")

    def cost(self, model: str, usage: Usage) -> float | None:
        return self.rates.cost(usage) if self.rates else catalog.cost(model, usage)

    def emit(self, session: str, event: Event) -> None:
        event.session = session
        if _logger.isEnabledFor(logging.DEBUG) and event.type != "text":
            import structlog  # slow to import, and most programs never turn this log on

            fields = {key: value for key, value in event if isinstance(value, int | float) or key == "session"}
            structlog.wrap_logger(_logger, [structlog.processors.JSONRenderer()]).debug(event.type, **fields)
        for listener in self.listeners:
            listener(event)

    def warn(self, session: str, message: str) -> None:
        """Say something once a session."""
        if (session, message) in self.warned:
            return
        if len(self.warned) >= 1_000:
            self.warned.clear()
        self.warned[session, message] = None
        self.emit(session, Warned(message=message))
        if not self.listeners:
            warnings.warn(message, HandoffWarning, stacklevel=2)
