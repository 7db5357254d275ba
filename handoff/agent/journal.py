"""What was done to an agent, in order, for a cassette. `replay/actor.py` does it again.

A replay runs neither a spec nor the interactive session. It repeats only their calls to `Loop` and `Steering`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from handoff.dialects.parts import Json
from handoff.providers.client import Recorder
from handoff.providers.endpoints import Endpoint, may_hold_secret
from handoff.session.entries import Edit, Handoff, Message
from handoff.session.log import Log
from handoff.session.plain import storable
from handoff.session.secrets import MASK

# A rewind's target is counted in these, since another release may log more or fewer of the other entries.
LANDMARKS = (Message, Handoff, Edit)


@dataclass
class _Underway:
    action: Json
    pauses: int = 0  # that have ended
    paused: bool = False


class Journal:
    """One run's actions. It keeps nothing unless a cassette is being recorded."""

    def __init__(self, recorder: Recorder, log: Log) -> None:
        self._recorder = recorder
        self._log = log
        self._run: Json | None = None
        self._underway: list[_Underway] = []

    def begin(self, recipe: Callable[[], Json]) -> None:
        """Starts a run on the cassette. `recipe` describes its agents."""
        self._run = self._recorder.began(recipe)

    @contextmanager
    def action(self, do: str, **arguments: Any) -> Iterator[None]:
        """Around one thing that the agent is made to do. What that does by itself in turn isn't kept."""
        if self._run is None or self._is_busy:
            yield
            return
        action = self._add(self._run, do, arguments)
        self._underway.append(_Underway(action))
        try:
            with self._recorder.span(action):
                yield
        finally:
            self._underway.pop()
            self._run["left_at"] = self._log.last_id

    @contextmanager
    def pause(self) -> Iterator[None]:
        """Around a point inside an action at which others may come, such as a message that was typed meanwhile."""
        if not self._underway:
            yield
            return
        outer = self._underway[-1]
        outer.paused = True
        try:
            yield
        finally:
            outer.paused = False
            outer.pauses += 1

    def note(self, do: str, **arguments: Any) -> None:
        """Keeps something that changes no session, such as a line that was typed."""
        if self._run is not None:
            self._add(self._run, do, arguments)

    def typed(self, text: str) -> None:
        self.note("typed", text=text)

    def endpoint(self, endpoint: Endpoint | None) -> Json | None:
        """A model as an action's argument, without its key."""
        if endpoint is None:
            return None
        url = endpoint.base_url
        if url and may_hold_secret(url, self._log.secrets):
            url = MASK
        return {"model": endpoint.name, "base_url": url, "effort": endpoint.effort}

    def place(self, entry: int) -> Json:
        """An entry as an action's argument."""
        return {"entry": entry, "landmark": landmark_at(self._log, entry)}

    @property
    def _is_busy(self) -> bool:
        return bool(self._underway) and not self._underway[-1].paused

    def _add(self, run: Json, do: str, arguments: Json) -> Json:
        given = {name: value for name, value in arguments.items() if value not in (None, (), [], {})}
        action: Json = {"do": do, **storable(given, self._log.secrets.keys)}
        if self._underway:
            outer = self._underway[-1]
            action["pause"] = outer.pauses
            outer.action.setdefault("during", []).append(action)
        else:
            run["actions"].append(action)
        return action


def landmark_at(log: Log, tip: int) -> int:
    """The number, among all of the log's, of the last landmark on the way to `tip`. It is 0 if there is none."""
    last = next((entry.id for entry in log.back(tip) if isinstance(entry, LANDMARKS)), 0)
    return sum(isinstance(entry, LANDMARKS) and entry.id <= last for entry in log.order)
