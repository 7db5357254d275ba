"""Finds the recorded request that answers a sent one, and tells what a conversation's recording holds next."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, pairwise
from pathlib import Path

from handoff.providers.cassettes.mismatch import CassetteError, Difference, differences
from handoff.providers.cassettes.request import HttpRequest, clipped_length, same_but_for_clips

MOST_SHOWN = 5  # differences of one request
_PROMPTS = {"note.j2", "ask.j2", "answer.j2", "decide.j2"}
_OPENING = {
    f"{name}.j2"
    for name in (
        *("handoff.md", "opening", "takeover", "ledger", "notices", "section", "failure", "proposal"),
        *("earlier_notes", "earlier_steps", "working_set", "name_index", "changes", "previous_answer"),
    )
}


@dataclass
class Matcher:
    path: Path
    requests: Sequence[HttpRequest]
    timeouts: Sequence[int]  # which side requests, counted from 1, got no reply in time
    earlier: bool  # another release recorded it, so only the caller's own content is compared
    loose: bool  # order and phase decide
    reworded: set[str]  # the templates that the user is trying in place of the recorded ones
    played: Callable[[int], bool] = lambda index: False
    built_in_tools: set[str] = field(default_factory=set)
    noted: dict[object, str] = field(default_factory=dict)  # what a loose replay let pass, each once
    _skipped: set[HttpRequest] = field(default_factory=set)
    _twins: dict[str, bool] = field(default_factory=dict)  # by first message, whether several conversations have it
    _deadlines: int = 0

    @property
    def remakes_handoffs(self) -> bool:
        """Whether only their places are taken from the recording, so that the user's changes show."""
        return self.remakes_openings or bool(self.reworded & _PROMPTS)

    @property
    def remakes_openings(self) -> bool:
        return not self.earlier or bool(self.reworded & _OPENING)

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
        if self.loose or (self.earlier and recorded.phase != sent.phase):
            return self._error(recorded, f"in its phase, {sent.phase}")
        spelling = Difference("", recorded.body, sent.body)
        return self._error(recorded, next(self._differences(recorded, sent), spelling))

    def upcoming(self, said: Sequence[str], *systems: list[str]) -> Iterator[HttpRequest]:
        """The unplayed requests of the conversation in which the user has said this. Others may have run beside it.

        `systems` has its system prompt, and that of another agent that it is handing off to.
        """
        requests = (each for each in self.unplayed() if each.dialect)
        if self.loose or not said:
            return requests
        others = [each for each in self._beginnings if said[0] not in each]
        others = others if len(others) < len(self._beginnings) else []  # a caller's own function put a preamble first
        if said[0] not in self._twins:
            texts = sorted({each.said for each in self._unshortened if said[0] in each.beginning}, key=len)
            self._twins[said[0]] = not all(later.startswith(each) for each, later in pairwise(texts))
        twins = self._twins[said[0]]

        def is_own(request: HttpRequest) -> bool:
            if said[0] not in request.beginning and any(each in request.beginning for each in others):
                return False
            quoted = said[-1] in request.said or (
                said[-1][:40] in request.said and "characters clipped" in request.said
            )
            in_pieces = request.phase == "note" and not request.follows_view
            same = any(request.system == each or each not in self._systems for each in systems)
            return (quoted or in_pieces or not twins) and same

        return filter(is_own, requests)

    def as_clipped(self, text: str) -> str | None:
        """A text as the recording sent it, if that was clipped."""
        return next((each for each in self._clipped.get(len(text), ()) if same_but_for_clips(each, text)), None)

    def differs(self, recorded: HttpRequest, difference: Difference) -> None:
        """For what no request shows."""
        if not self.loose:
            raise self._error(recorded, difference)
        self.noted.setdefault(difference[1:], f"{self._name(recorded)} differs {difference}")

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
        if recorded.phase != "work":
            return self._side_differences(recorded, sent)
        old, new = recorded.content(self.built_in_tools), sent.content(self.built_in_tools)
        return differences(old, new, same_but_for_clips)

    def _side_differences(self, recorded: HttpRequest, sent: HttpRequest) -> Iterator[Difference]:
        old, new = (each.history(each.messages[:-1]) for each in (recorded, sent))
        if recorded.follows_view:
            old = old[:-1] if old and old[-1]["kind"] == "reply" else old  # it may only be a bridge to the prompt
            yield from differences(old, new[: len(old)], same_but_for_clips, "history")
        elif not self.remakes_handoffs:  # a caller's own function may have put something in front, a second time
            yield from differences(old, new[len(new) - len(old) :], same_but_for_clips, "history")
        (*old_opening, old_prompt), (*opening, prompt) = (
            e.user_texts(e.messages[-1]) or [""] for e in (recorded, sent)
        )
        if self.remakes_openings or not self.remakes_handoffs:
            yield from differences(old_opening, opening, place="the opening")
        if f"{sent.phase}.j2" in self.reworded or not self.remakes_handoffs:
            yield from differences(old_prompt, prompt, place="the prompt")

    @cached_property
    def _unshortened(self) -> list[HttpRequest]:
        return [each for each in self.requests if each.phase == "work" and "<user_message entry=" not in each.said]

    @cached_property
    def _beginnings(self) -> list[str]:
        """One for each conversation. An opening quotes that of its own."""
        found: list[str] = []
        for text in (each.beginning for each in self._unshortened):
            if text and not any(each in text for each in found):
                found.append(text)
        return found

    @cached_property
    def _clipped(self) -> dict[int, set[str]]:
        """By the length of the whole text."""
        found: dict[int, set[str]] = {}
        for request in (each for each in self.requests if "characters clipped" in each.body):
            for part in (part for message in request.messages for part in request.parts(message)):
                if length := clipped_length(part.text):
                    found.setdefault(length, set()).add(part.text)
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
