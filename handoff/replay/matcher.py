"""Finds the recorded request that answers a sent one, and keeps track of what has been played."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from handoff.dialects.parts import Json
from handoff.replay.action import Span
from handoff.replay.content import CallersContent, likeness_of_openings
from handoff.replay.difference import CassetteError, Difference, place_of
from handoff.replay.request import HttpRequest, key_of
from handoff.replay.wording import Wording

MOST_SHOWN = 5  # differences of one request
_ADVICE = "If the change is meant, record it again."


class Matcher:
    """A request matches if the caller's content is the same. With `loose`, its order and phase are enough."""

    def __init__(
        self,
        path: Path,
        requests: Sequence[HttpRequest],
        timeouts: Sequence[int],
        wording: Wording,
        content: CallersContent,
        loose: bool,
    ) -> None:
        self.path = path
        self.requests = requests
        self.loose = loose
        self.wording = wording
        self.content = content
        self.played: list[tuple[HttpRequest, HttpRequest]] = []  # each sent request, and the recorded one
        self.passed: dict[object, str] = {}  # the differences that a loose replay let pass, each once
        self.reworded = False  # our own words differed somewhere
        self.span: Span | None = None  # of the action that is being repeated
        self._unplayed = {request: index for index, request in enumerate(requests)}
        self._timeouts = timeouts  # which side requests, counted from 1, got no reply in time
        self._side_requests = 0
        self._in_settings: list[Difference] = []  # found since the last request

    def unplayed(self) -> list[HttpRequest]:
        """Those of later actions are left out, so that the user's next command isn't taken for a part of this one."""
        end = self.span.requests if self.span else len(self.requests)
        return [request for request, index in self._unplayed.items() if index < end]

    @property
    def is_cut_short(self) -> bool:
        """Whether the action failed or was stopped in the recording, with no more replies than have been played."""
        return bool(self.span and self.span.ending) and not self.unplayed()

    def was_stopped_here(self) -> bool:
        """Whether the action was stopped during the side request just counted. If so, its failed tries are passed."""
        if not (self.span and self.span.in_side_request and self.span.side_requests == self._side_requests):
            return False
        for request in self.unplayed():
            del self._unplayed[request]
        return True

    def match(self, sent: HttpRequest) -> HttpRequest | None:
        """Take the recorded request whose response answers this one."""
        candidates = [old for old in self.unplayed() if self._same_route(old, sent)]
        recorded = self._in_order(candidates, sent) if self.loose else self._by_content(candidates, sent)
        if recorded:
            del self._unplayed[recorded]
            self.played.append((sent, recorded))
        return recorded

    def last_played(self, start: int, phase: str, text: str, history: Sequence[Json]) -> HttpRequest | None:
        """The recorded request that answered a side request with this text, among those played from `start` on."""
        mask = self.wording.mask

        def likeness(pair: tuple[HttpRequest, HttpRequest]) -> int:
            sent = pair[0]
            parts = [part for message in history for part in sent.dialect.parts(message)] if sent.dialect else []
            return (mask(text) in sent.user_text) + len(sent.part_keys & {mask(key_of(part)) for part in parts})

        # Another conversation may have sent one of its own meanwhile.
        played = [pair for pair in reversed(self.played[start:]) if pair[0].phase == phase]
        return max(played, key=likeness)[1] if played else None

    def starts_afresh(self, recorded: HttpRequest) -> bool:
        """Whether it holds no reply, but for any that the caller's own function puts before every request."""
        return recorded.reply_keys <= self.requests[0].reply_keys

    def mismatch(self, sent: HttpRequest) -> CassetteError:
        """Why nothing matches."""
        recorded = next(iter(self.unplayed()), None)
        if recorded is None and self._unplayed:
            return self._error(next(iter(self._unplayed)), f"in that another request ({sent.phase}) comes before it")
        if recorded is None:
            return CassetteError(f"The run sent a request after the last one in {self.path}. Record it again.")
        if difference := next(self._outside_requests(sent), None):
            return self._error(recorded, difference)
        if not self._same_route(recorded, sent):
            return self._error(recorded, f"in its path, {sent.path}")
        if recorded.phase != sent.phase:
            return self._error(recorded, f"in its phase, {sent.phase}")
        spelling = Difference("", recorded.body, sent.body)
        return self._error(recorded, next(self.content.differences(recorded, sent), spelling))

    def differs(self, difference: Difference) -> None:
        """Keep a difference that no request shows. The next one fails with it."""
        self._in_settings.append(difference)

    def skip(self, recorded: HttpRequest) -> None:
        """Go past a side request that today's handoff doesn't make."""
        del self._unplayed[recorded]
        self._side_requests += 1
        if self.loose:
            self.passed[recorded] = f"{self._name(recorded)} wasn't sent."
        else:
            self.reworded = True

    def finish(self) -> None:
        """Raises `CassetteError` if the run left a request unplayed, or differed after its last one."""
        for difference in self._outside_requests(None):
            if not self.loose:
                raise CassetteError(f"The run no longer matches {self.path}. {_ADVICE} It differs {difference}")
            self.passed.setdefault(difference[1:], f"The run differs {difference}")
        if left := self.unplayed():
            number = self.requests.index(left[0]) + 1
            raise CassetteError(f"The run ended before request {number} of {self.path}. Record it again.")

    @property
    def timeout_is_next(self) -> bool:
        if self.span and self._side_requests >= self.span.side_requests:
            return False  # the next one is a later action's
        return self._side_requests + 1 in self._timeouts

    def times_out(self) -> bool:
        """Count one side request, and say whether the recording has no reply to it."""
        unanswered = self.timeout_is_next
        self._side_requests += 1
        return unanswered

    def _same_route(self, recorded: HttpRequest, sent: HttpRequest) -> bool:
        # An action's models may have been on several servers of one dialect, and a replay has one address for all.
        if self.span and sent.dialect:
            return recorded.dialect is sent.dialect
        return (recorded.method, recorded.path) == (sent.method, sent.path)

    def _by_content(self, candidates: list[HttpRequest], sent: HttpRequest) -> HttpRequest | None:
        if any(self._outside_requests(sent)):
            return None
        candidates = [old for old in candidates if old.phase == sent.phase]
        for old in candidates:
            if old.body == sent.body:
                return old
        if sent.phase == "work":
            candidates = [old for old in candidates if old.call_ids == sent.call_ids]  # which is quick to tell
        elif sent.phase == "ask":  # only the first round has the opening, which holds the caller's content
            candidates = [old for old in candidates if self.starts_afresh(old) == self.starts_afresh(sent)]
        alike = [old for old in candidates if not any(self.content.differences(old, sent))]
        if not alike:
            return None
        self.reworded = True
        # Conversations that ran side by side may differ only inside our messages. Of equals, the first is taken.
        if sent.phase == "note":
            return min(alike, key=lambda old: len(old.reply_keys ^ sent.reply_keys))
        return min(alike, key=lambda old: (len(old.reply_keys ^ sent.reply_keys), -likeness_of_openings(old, sent)))

    def _in_order(self, candidates: list[HttpRequest], sent: HttpRequest) -> HttpRequest | None:
        if not candidates or candidates[0].phase != sent.phase:
            return None
        recorded = candidates[0]
        found = list(islice(chain(self._outside_requests(sent), self.content.differences(recorded, sent)), MOST_SHOWN))
        self._in_settings.clear()
        self.wording.changed_by_caller.clear()
        for difference in found:
            # A history repeats its differences in every later request.
            self.passed.setdefault(difference[1:], f"{self._name(recorded)} differs {difference}")
        self.reworded |= not self.passed and recorded.body != sent.body
        return recorded

    def _outside_requests(self, sent: HttpRequest | None) -> Iterator[Difference]:
        """The caller's changes to their settings and templates."""
        yield from dict.fromkeys(self._in_settings)
        # A template is tried many times while an opening is fitted, and its last text is the one that counts.
        by_file = {change.place: change for change in self.wording.changed_by_caller}
        for file, change in by_file.items():
            place = place_of(change.sent, sent.json) if sent else None
            yield change._replace(place=f"{place}, in your template {file}" if place else f"your template {file}")

    def _name(self, recorded: HttpRequest) -> str:
        return f"Request {self.requests.index(recorded) + 1} ({recorded.phase})"

    def _error(self, recorded: HttpRequest, where: object) -> CassetteError:
        return CassetteError(f"{self._name(recorded)} no longer matches {self.path}. {_ADVICE} It differs {where}")
