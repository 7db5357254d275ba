"""Tells a program's listener of events. A listener that fails never stops the work."""

import asyncio
import inspect
import logging
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from handoff.errors import HandoffWarning
from handoff.events import Event, WarningEvent
from handoff.providers.bridge import AWAITING, Waiting

Listener = Callable[[Event], object]

_MOST_REMEMBERED = 1_000
_logger = logging.getLogger("handoff")


@dataclass(frozen=True)
class Reporter:
    """Copies made with `dataclasses.replace` share what has been warned of."""

    listener: Listener | None = None
    session: str = ""
    waiting: Waiting = AWAITING
    warned: set[tuple[str, str]] = field(default_factory=set)

    async def emit(self, event: Event) -> None:
        event.session = self.session
        if _logger.isEnabledFor(logging.DEBUG) and event.type != "text":
            import structlog  # slow to import, and most programs never turn this log on

            fields = {key: value for key, value in event if isinstance(value, int | float) or key == "session"}
            structlog.wrap_logger(_logger, [structlog.processors.JSONRenderer()]).debug(event.type, **fields)
        try:
            if self.listener and inspect.isawaitable(returned := self.listener(event)):
                await self.waiting.finish(returned)
        except (Exception, asyncio.CancelledError) as error:
            if not isinstance(error, Exception) and _being_cancelled():
                raise
            message = f"on_event raised {type(error).__name__} for a `{event.type}` event: {error}. Work goes on."
            _logger.debug(message, exc_info=True)
            if self._is_new(f"{type(error)} {event.type}"):
                with suppress(HandoffWarning):  # where warnings are errors, a reply that was paid for would be lost
                    warnings.warn(message, HandoffWarning, stacklevel=2)
                if event.type != "warning":
                    await self.emit(WarningEvent(message=message))

    async def warn(self, message: str) -> None:
        """Say something once a session: to the listener, or without one to Python's `warnings`."""
        if self._is_new(message):
            await self.emit(WarningEvent(message=message))
            if not self.listener:
                warnings.warn(message, HandoffWarning, stacklevel=2)

    def _is_new(self, message: str) -> bool:
        if len(self.warned) >= _MOST_REMEMBERED:
            self.warned.clear()
        new = (self.session, message) not in self.warned
        self.warned.add((self.session, message))
        return new


def _being_cancelled() -> bool:
    """False if only something that the listener awaited was cancelled."""
    with suppress(RuntimeError):
        return bool((task := asyncio.current_task()) and task.cancelling())
    return False
