"""Finds the recorded request that answers a sent one, and tells what a conversation's recording holds next."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path

from handoff.dialects.parts import Json
from handoff.providers.cassettes.mismatch import CassetteError, Difference, differences
from handoff.providers.cassettes.request import HttpRequest, same_but_for_clips

MOST_SHOWN = 5  # differences of one request


@dataclass
class Matcher:
    path: Path
    requests: Sequence[HttpRequest]
    timeouts: Sequence[int]  # which side requests, counted from 1, got no reply in time
    earlier: bool  # another release recorded it, so only the caller's own content is compared
    loose: bool  # order and phase decide
    reworded: bool  # the user is trying other templates
    played: Callable[[int], bool] = lambda index: False
    built_in_tools: set[str] = field(default_factory=set)
    noted: dict[object, str] = field(default_factory=dict)  # what a loose replay let pass, each once
    _skipped: set[HttpRequest] = field(default_factory=set)
    _deadlines: int = 0

    def unplayed(self) -> Iterator[HttpRequest]:
        return (each for at, each in enumerate(self.requests) if not (self.played(at) or each in self._skipped))

    def match(self, sent: HttpRequest) -> HttpRequest | None:
        candidates = (each for each in self.unplayed() if (each.method, each.path) == (sent.method, sent.path))
        if not self.loose:
            return next((each for each in candidates if self._same(each, sent)), None)
        found = next(candidates, None)
        if found is None or found.phase != sent.phase:
            return None
        for difference in islice(self._differences(found, sent), MOST_SHOWN):
            # A history repeats its differences in every later request.
            self.noted.setdefault(difference[1:], f"{self._name(found)} differs {difference}")
        return found

    def mismatch(self, sent: HttpRequest) -> CassetteError:
        """Why nothing matches."""
        recorded = next(self.unplayed(), None)
        if recorded is None:
            return CassetteError(f"The run sent a request after the last one in {self.path}. Record it again.")
        if recorded.path != sent.path:
            return self._error(recorded, f"in its path, {sent.path}")
        if self.loose:
            return self._error(recorded, f"in its phase, {sent.phase}")
        spelling = Difference("", recorded.body, sent.body)
        return self._error(recorded, next(self._differences(recorded, sent), spelling))

    def upcoming(self, first_message: str, system: list[str]) -> Iterator[HttpRequest]:
        """The unplayed requests of the conversation that began so. Others may have run at the same time."""
        others = [] if self.loose else [each for each in self._first_messages if each != first_message]
        for request in self.unplayed():
            text = "\n".join(request.first_texts)
            theirs = first_message not in text and any(each in text for each in others)
            if (
                request.dialect
                and not theirs
                and (self.loose or request.system == system or system not in self._systems)
            ):
                yield request

    def check_history(self, recorded: HttpRequest, messages: Sequence[Json]) -> None:
        """A side request is sent again as it was recorded, so the history in it is compared with `messages` here."""
        old = recorded.history(recorded.messages[:-1])
        old = old[:-1] if old and old[-1]["kind"] == "reply" else old  # it may only be a bridge to the prompt
        new = recorded.history(list(messages))[: len(old)]
        for difference in differences(old, new, same_but_for_clips, "history"):
            raise self._error(recorded, difference)

    def skip(self, recorded: HttpRequest) -> None:
        self._skipped.add(recorded)
        if self.loose:
            self.noted[recorded] = f"{self._name(recorded)} wasn't sent."

    @property
    def timeout_is_next(self) -> bool:
        return self._deadlines + 1 in self.timeouts

    def times_out(self) -> bool:
        """Count one side request."""
        self._deadlines += 1
        return self._deadlines in self.timeouts

    def _same(self, recorded: HttpRequest, sent: HttpRequest) -> bool:
        if recorded.body == sent.body:
            return True
        return self.earlier and recorded.phase == sent.phase and not any(self._differences(recorded, sent))

    def _differences(self, recorded: HttpRequest, sent: HttpRequest) -> Iterator[Difference]:
        if not (self.earlier and recorded.dialect and sent.dialect):
            return differences(recorded.json, sent.json)
        old, new = recorded.content(self.built_in_tools), sent.content(self.built_in_tools)
        return differences(old, new, same_but_for_clips)

    @cached_property
    def _first_messages(self) -> list[str]:
        """One for each conversation. An opening quotes that of its own."""
        found: list[str] = []
        for request in self.requests:
            text = "\n".join(request.first_texts) if request.phase == "work" else ""
            if text and "<user_message entry=" not in text and not any(each in text for each in found):
                found.append(text)
        return found

    @cached_property
    def _systems(self) -> list[list[str]]:
        return [each.system for each in self.requests if each.dialect]

    def _name(self, recorded: HttpRequest) -> str:
        return f"Request {self.requests.index(recorded) + 1} ({recorded.phase})"

    def _error(self, recorded: HttpRequest, where: object) -> CassetteError:
        return CassetteError(
            f"{self._name(recorded)} no longer matches {self.path}. "
            f"If the change is meant, record it again. It differs {where}"
        )
