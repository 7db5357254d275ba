"""A run's events on their way from whoever does it, through the store, to whoever follows it."""

import json
import time
from typing import get_args

from handoff.events import Event, HandoffEvent, TextEvent, ToolResultEvent
from handoff.runs.record import Run
from handoff.session.entries import Handoff

MOST_OF_A_RESULT = 4_000  # characters; the log has all of it


class Outbox:
    """A listener. Its events are posted in batches, so that no step waits for them."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._waiting: list[Event] = []
        self._text: list[str] = []

    def __call__(self, event: Event) -> None:
        if isinstance(event, TextEvent):  # joined, or a key that came in two pieces would get past the mask
            self._text.append(event.text)
            return
        if self._text:
            self._waiting.append(TextEvent(text="".join(self._text), session=self._run.log.id))
            self._text.clear()
        if isinstance(event, ToolResultEvent) and len(event.text) > MOST_OF_A_RESULT:
            event = event.model_copy(update={"text": f"{event.text[:MOST_OF_A_RESULT]}…"})
        event.session = self._run.log.id
        self._waiting.append(event)

    def flush(self) -> None:
        batch, self._waiting = self._waiting, []
        if batch:
            now = {"time": round(time.time(), 1)}  # all that tells how long a run worked, if it is killed
            self._run.log.post(self._run.events, *(event.model_dump() | now for event in batch))


class Inbox:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.count = 0
        self._kinds = {kind.model_fields["type"].default: kind for kind in get_args(Event)}

    def take(self) -> list[Event]:
        """Those that have come since the last call. A kind that only a newer worker knows is left out."""
        posted = [json.loads(line) for line in self._run.log.posts(self._run.events, self.count)]
        self.count += len(posted)
        events = [self._kinds[event["type"]].model_validate(event) for event in posted if event["type"] in self._kinds]
        for event in events:
            if isinstance(event, HandoffEvent):  # its path may be on another machine
                self._run.log.refresh()
                if type(entry := self._run.log.entries.get(event.entry)) is Handoff:
                    event.path = str(self._run.log.document(entry))
        return events
