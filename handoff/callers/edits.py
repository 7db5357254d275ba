"""Follows a caller that edits its history: it drops a reminder, masks results, slides a window, or keeps live text.

Its place is found by the run of replies that we returned. The log keeps what was first sent, and the caller's present
spelling goes to the model.
"""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from handoff.callers.history import DROPPED, History, HistoryItem
from handoff.callers.live_text import Additions, Frame, frame_of
from handoff.dialects.parts import Part
from handoff.text import around

MASKED = 0.8  # a result that has shrunk to this share of its length was masked, not corrected
MOST_WASTED = 2  # handoffs in a row that the next request couldn't use
LEAST_WINDOW = 2  # earlier steps; with fewer, any conversation that got the same reply would fit
DISTINCTIVE = 100  # characters, for a reply's text to show whose it is
MOST_KEPT = 5_000  # texts

_PLACEHOLDER = re.compile(r"\s*[\[<(].{0,200}[\]>)]\s*", re.DOTALL)
_REMINDER = re.compile(r"<(system-reminder|environment_details)>.*</\1>", re.DOTALL)


@dataclass(frozen=True)
class KnownEdits:
    """The edits that a caller has been seen to make. One to the user's words is followed only from its second time."""

    frames: dict[tuple[int, int], Frame] = field(default_factory=dict)  # by message and part, before the first reply
    additions: Additions = field(default_factory=Additions)
    slides: bool = False  # it drops its oldest steps
    wasted: int = 0  # handoffs in a row that the next request couldn't use


@dataclass(frozen=True)
class LastRequest:
    """A conversation's last request that had a reply."""

    history: History
    known_edits: KnownEdits
    handed_off: bool
    just_now: bool  # at this request


class Followed(NamedTuple):
    """How a request goes on from the last one, edits and all."""

    history: History | None  # with every message that the log has; None if the edit makes a new branch
    known_edits: KnownEdits
    distance: tuple[bool, int]  # whether the system prompt has changed, and how many characters have


def follow(last_request: LastRequest, given: History, patterns: Sequence[re.Pattern[str]]) -> Followed | None:
    """Compare a request with the last one, whose reply it holds. None if nothing more connects the two."""
    return _Follower(last_request, given, patterns).follow()


class _Step(NamedTuple):
    """A reply and what came after it, as places in a history's turns. The first step has no reply."""

    reply: list[int]
    rest: list[int]


def _steps(turns: Sequence[HistoryItem]) -> list[_Step]:
    steps = [_Step([], [])]
    present = (at for at, turn in enumerate(turns) if turn.message is not DROPPED)
    for from_model, group in groupby(present, key=lambda at: turns[at].from_model):
        if from_model:
            steps.append(_Step(list(group), []))
        else:
            steps[-1].rest.extend(group)
    return steps


class _Follower:
    def __init__(self, last_request: LastRequest, given: History, patterns: Sequence[re.Pattern[str]]) -> None:
        self._last_request = last_request
        self._given = given
        self._patterns = patterns
        self._old, self._new = last_request.history.turns, given.turns
        self._known_edits = replace(last_request.known_edits, frames=dict(last_request.known_edits.frames))
        self._kept = dict(last_request.history.kept) if len(last_request.history.kept) < MOST_KEPT else {}
        self._places: dict[int, int] = {}  # of each new turn, among the old
        self._distance = 0
        self._same_conversation = True

    def follow(self) -> Followed | None:
        (old_head, *old), (new_head, *new) = _steps(self._old), _steps(self._new)
        gone = len(old) - len(new) + 1
        pairs = list(zip(old[gone:], new[:-1], strict=False))
        if (
            gone < 0
            or not new
            or (gone and len(pairs) < LEAST_WINDOW)
            or not all(self._same_reply(*pair) for pair in pairs)
        ):
            # Anyone may have been told "Done.", so only a reply with a call or some length shows whose request this is.
            reply = [part for at in (new[-1].reply if new else ()) for part in self._parts(self._new[at])]
            distinctive = any(part.kind == "call" or len(part.text) > DISTINCTIVE for part in reply)
            return Followed(None, self._known_edits, (True, sys.maxsize)) if distinctive else None

        before = [*old_head.rest, *(at for step in old[:gone] for at in step.rest)]
        # A caller may keep its addition while the agent works, and take it off once the user speaks again.
        cleared = None
        if self._user_texts(self._new, new[-1]):
            cleared = next((step for step in reversed([old_head, *old]) if self._user_texts(self._old, step)), None)
        if gone or (old and len(new_head.rest) < len(before)):
            self._slide(before, new_head.rest)
        else:
            self._pair(before, new_head.rest, last=not old or cleared is old_head, first=True)
        for was, now in pairs:
            self._places |= dict(zip(now.reply, self._aligned(was.reply, now.reply), strict=False))
            self._pair(was.rest, now.rest, last=was is old[-1] or was is cleared, first=False)

        other_prompt = self._last_request.history.prompt_hash(0) != self._given.prompt_hash(0)
        history = self._whole(new[-1].reply[0]) if self._same_conversation else None
        return Followed(history, self._known_edits, (other_prompt, self._distance))

    def _same_reply(self, was: _Step, now: _Step) -> bool:
        """Whether the replies are the same, but for calls whose arguments were cleared with their results."""
        if _reply_hashes(self._old, was) == _reply_hashes(self._new, now):
            return True
        old, new = self._calls(self._old, was), self._calls(self._new, now)
        return 0 < len(old) == len(new) and all(
            (before.call_id, before.name) == (after.call_id, after.name) and after.arguments in ({}, before.arguments)
            for before, after in zip(old, new, strict=True)
        )

    def _calls(self, turns: Sequence[HistoryItem], step: _Step) -> list[Part]:
        return [part for at in step.reply for part in self._parts(turns[at]) if part.kind == "call"]

    def _user_texts(self, turns: Sequence[HistoryItem], step: _Step) -> list[str]:
        return [part.text for at in step.rest for part in self._parts(turns[at]) if part.kind == "user"]

    def _note_addition(self, text: str, kept: str, **added: str) -> None:
        """An opening that was made just then is made again, if it didn't part the addition from the user's words."""
        surely_users, _ = self._last_request.history.users_part(text)
        taken_for_users = self._without_patterns(surely_users)
        self._same_conversation &= not self._last_request.just_now or taken_for_users == self._without_patterns(kept)
        self._kept[text] = kept
        self._known_edits = replace(self._known_edits, additions=self._known_edits.additions.noting(**added))

    def _aligned(self, was: list[int], now: list[int]) -> list[int]:
        """A reply may have lost its reasoning items, which come first."""
        self._same_conversation &= len(now) <= len(was)
        return was[max(0, len(was) - len(now)) :]

    def _slide(self, before: list[int], head: list[int]) -> None:
        """The oldest steps are gone. What now comes before the first reply must have been there."""
        left = list(before)
        for at in head:
            same = next(
                (place for place in left if self._old[place].sent_fingerprint == self._new[at].fingerprint), None
            )
            if same is None and left:
                same = left[0]
                self._compare(same, at, last=False, head=head.index(at))
            self._same_conversation &= same is not None
            self._places[at] = same or 0
            left = [place for place in left if place > (same or 0)]
        # The first time that a message of the user's goes, it may have been deleted on purpose.
        dropped = set(before) - set(self._places.values())
        if any(part.kind == "user" for at in dropped for part in self._parts(self._old[at])):
            self._same_conversation &= self._known_edits.slides
        self._known_edits = replace(self._known_edits, slides=True)

    def _pair(self, was: list[int], now: list[int], last: bool, first: bool) -> None:
        """Only the last step of a request can lose messages, which were its caller's additions."""
        while last and len(was) > len(now) > 0:
            last_stayed = self._old[was[-1]].sent_fingerprint == self._new[now[-1]].sent_fingerprint
            gone = was[0] if last_stayed else was[-1]
            texts = self._only_text(self._old[gone])
            if not texts:
                break
            for text in texts:
                self._note_addition(text, "", **{"first" if last_stayed else "last": text})
            was = [at for at in was if at != gone]
        self._same_conversation &= len(was) == len(now)
        for number, (old, new) in enumerate(zip(was, now, strict=False)):
            self._places[new] = old
            if self._old[old].sent_fingerprint != self._new[new].fingerprint:
                self._compare(old, new, last and old == was[-1], number if first else None)

    def _compare(self, old: int, new: int, last: bool, head: int | None) -> None:
        was, now = self._parts(self._old[old]), self._parts(self._new[new])
        for number, part in enumerate(was):
            after = now[0] if now and (now[0].kind, now[0].call_id) == (part.kind, part.call_id) else None
            # A block that has gone may stand before one that has stayed.
            if after and part.kind == "user" and after.text != part.text and after in was[number + 1 :]:
                after = None
            if after:
                now = now[1:]
            text = after.text if after else ""
            if after != part and (after is None or text != part.text):
                self._distance += abs(len(part.text) - len(text)) + 1
                if last and part.kind == "user" and after is None and self._without_patterns(part.text):
                    self._note_addition(part.text, "", **{"first" if now else "last": part.text})
                    continue
                self._same_conversation &= self._allowed(part, after, last, None if head is None else (head, number))
        self._same_conversation &= not now

    def _allowed(self, part: Part, after: Part | None, last: bool, place: tuple[int, int] | None) -> bool:
        old, new = part.text, after.text if after else ""
        if part.kind == "attachment":
            return after is None  # old screenshots are dropped like old results
        if part.kind == "result":
            masked = len(new) < MASKED * len(old) or _PLACEHOLDER.fullmatch(new) or (last and new.strip() in old)
            return after is not None and bool(masked)
        if self._without_patterns(old) == self._without_patterns(new):
            return True
        if last and new.strip() and (added := around(old, new.strip())):
            self._note_addition(old, new, before=added[0], after=added[1])
            return True
        return place is not None and after is not None and self._is_live(old, new, place)

    def _is_live(self, old: str, new: str, place: tuple[int, int]) -> bool:
        earlier = self._known_edits.frames.get(place)
        frame = self._known_edits.frames[place] = frame_of(old, new, earlier)
        self._distance += len(frame_of(old, new).inside(new))
        if earlier is None or not earlier.holds(new):
            return False
        if not self._last_request.history.live:
            self._kept[old] = frame.before + frame.after
        return True

    def _whole(self, tail: int) -> History:
        """The old turns in their new spelling, then the new turns, and the system messages where they now stand."""
        seen: list[HistoryItem] = []
        count = done = 0
        for item in self._given.seen:
            if item.fingerprint and count <= tail:
                upto = self._places[count] if count < tail else len(self._old)
                seen += map(_dropped, self._old[done:upto])
                done = upto + 1
            logged = self._old[done - 1].fingerprint if item.fingerprint and count < tail else item.fingerprint
            seen.append(item if logged == item.fingerprint else replace(item, fingerprint=logged))
            count += bool(item.fingerprint)
        whole = History(self._given.dialect, self._given.request, seen)
        whole.edited, whole.kept, whole.additions = True, self._kept, self._known_edits.additions
        whole.live = self._live_texts()
        return whole

    def _live_texts(self) -> list[tuple[int, str]]:
        """Of the messages before the first reply, what changes, with each one's place in the log's history."""
        found = []
        for at in _steps(self._new[:8])[0].rest:
            logged = self._old[self._places[at]].fingerprint != self._new[at].fingerprint
            for number, part in enumerate(self._parts(self._new[at]) if logged else ()):
                frame = self._known_edits.frames.get((at, number))
                texts = [frame.inside(part.text)] if frame else []
                texts = texts or [match[0] for pattern in self._patterns for match in pattern.finditer(part.text)]
                found += [(self._places[at], text) for text in texts if part.kind == "user" and text.strip()]
        return found

    def _parts(self, seen: HistoryItem) -> list[Part]:
        return self._given.dialect.parts(seen.message)

    def _only_text(self, seen: HistoryItem) -> list[str]:
        parts = self._parts(seen)
        return [part.text for part in parts] if all(part.kind == "user" for part in parts) else []

    def _without_patterns(self, text: str) -> str:
        for pattern in (*self._patterns, _REMINDER):
            text = pattern.sub("", text)
        return text.strip()


def _dropped(seen: HistoryItem) -> HistoryItem:
    return seen if seen.message is DROPPED else replace(seen, message=DROPPED, keys=(), has_mask=False)


def _reply_hashes(turns: Sequence[HistoryItem], step: _Step) -> list[bytes]:
    return [turns[at].reply_hash for at in step.reply if turns[at].reply_hash]
