"""Finds the session that a request belongs to. `docs/sessions.md` gives the rules, under "Whose request is it"."""

import hashlib
import os
import time
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from handoff.budget.limits import MOST_BUDGET
from handoff.callers import rewording
from handoff.callers.cache import MOST_A_HINT, OpenSession, SessionCache
from handoff.callers.chain import Place
from handoff.callers.edits import Habits, follow
from handoff.callers.history import History, HistoryReader, Seen
from handoff.callers.identity import Identity
from handoff.dialects.base import Dialect
from handoff.dialects.estimate import bytes_in
from handoff.engine.conversation import Engine
from handoff.session.entries import Edit, Handoff, Header, Message, Side
from handoff.session.log import Gone

MOST_SCANNED = 16  # of the sessions that begin alike, the latest so many are searched for a caller's last reply
ENOUGH_NEAR = 2  # the session that a history leads to, and the one that this parted from
_FAMILY = 10  # they share so many characters of their ids


class Match(NamedTuple):
    session: OpenSession
    place: Place
    prompt_change: int  # in words
    holds_reply: bool  # the request's last reply is the last that we returned in this session
    own: bool  # the request may be added to the session

    @property
    def rewords(self) -> bool:
        """Whether the request goes on from the session's last one, with something else in place of our reply."""
        return self.place.current and not (self.place.at_end or self.holds_reply)


class Finder:
    """For one request. Its methods wait for the store."""

    def __init__(
        self,
        cache: SessionCache,
        engine: Engine,
        dialect: Dialect,
        reader: HistoryReader,
        identity: Identity,
        start: Sequence[Seen],
    ) -> None:
        self._cache, self._engine, self._keys = cache, engine, reader.keys
        self._hash = hashlib.sha256(f"{identity.scope} {dialect.name}".encode())
        asked = [each.fingerprint for each in start if each.fingerprint and not each.from_model]
        self._first = self._hash.copy()
        self._first.update(b"".join(asked))
        self._root, self._beginning = self._first.hexdigest()[:20], len(asked)
        self.named = identity.session or (self._root if identity.one_conversation else None)
        if self.named:
            self._likely = [cache.open(engine, self.named)]
        else:
            hinted = map(cache.hinted, self.hints(*reader.last_exchange())) if start and start[-1].from_model else ()
            self._likely = next(filter(None, hinted), [])
        self._absent: set[str] = set()  # the ids that the last search found free
        self.reading = (dialect.name, reader.keys)
        earlier = (each.seen[1] for each in self._likely if each.seen[0] == self.reading)
        self.given = reader.whole(next(earlier, ()))
        self.history: History = self.given  # with all that the log has, once a caller's edits have been followed
        self.habits = Habits()
        self.left: list[OpenSession] = []  # that may have had this conversation before its caller edited it
        self._scope = (engine.store.place, identity.scope, dialect.name, identity.session)

    def trail_hint(self, reply: bytes) -> Hashable:
        """One that holds however the history begins."""
        return self._scope, reply

    def from_a_child(self, place: Place) -> bool:
        """Whether thinking that the session lacks may be a child's, from before a token was refreshed."""
        if place.matched or not (self._scope[1] and self.given.last_reply[0]) or self._engine.recorder.first_format:
            return False
        if any(self._cache.hinted(("child", each)) for each in self.given.last_reply[1]):
            return True
        # After a restart we can't know. A history this long is about to be handed off, so its cache is worth little.
        budget = self._engine.options.budget or MOST_BUDGET
        return sum(len(str(each.message)) for each in self.given.turns) > bytes_in(budget)

    def hints(self, asked: bytes, reply: bytes) -> list[Hashable]:
        family = (self._engine.store.place, self._root)
        return [(family, asked, reply), (family, reply), family]

    def match(self, session: OpenSession) -> Match:
        history, chain, log = self.history, session.chain, session.log

        def allowed(handoff: int, before: int) -> bool:
            """All that its writer saw is in this request, or the request holds a reply that we returned after it."""
            replies = chain.replies_after.get(handoff, ())
            if any(each.gist in replies for each in reversed(history.turns[before:])):
                return True
            entry, config = log.entries[handoff], log.config(handoff)
            if isinstance(entry, Handoff | Edit) and entry.setting:
                return entry.setting == history.setting(before)
            return bool(config and not (history.prompt_change(config.request, self._keys) or history.later_systems))

        place = chain.find(history.fingerprints, None if self.named else allowed)
        if self.named or not log.order:
            return Match(session, place, 0, False, True)
        config = log.config(log.head if place.current else place.tip)
        change = history.prompt_change(config.request if config else {}, self._keys)
        replied_at, gists = history.last_reply
        in_its_place = place.current and all(turn.from_model for turn in history.turns[place.matched : replied_at])
        # Our latest replies, past the place where the two differ, show a caller that has edited its own history.
        holds = bool(gists & chain.last_reply) and (
            in_its_place or (replied_at > place.matched and history.ends_in(chain.recent))
        )
        adds_nothing = place.matched == len(history.turns)
        after_rewind = log.rewound and place.matched >= sum(type(entry) is Message for entry in log.back(log.head))
        fits = place.at_end or adds_nothing or after_rewind or (place.current and rewording.is_habit(log))
        own = not place.refused and (holds or (fits and not change))
        # All thinking has one fingerprint, so that which begins another's reply isn't shared with this request.
        while not own and place.matched and history.turns[place.matched - 1].is_only_thinking:
            place = chain.find(history.fingerprints[: place.matched - 1], allowed)
        return Match(session, place, change, holds, own)

    def best(self) -> Match | None:
        """The request's own session, however its caller has edited it, or else one to start another from."""
        self.history = self.given
        found = self._as_given()
        if found and found.own and found.place.matched >= self.given.last_reply[0]:
            if found.session.trail:  # a request that only appends ends a run of wasted handoffs
                self.habits = replace(found.session.trail.habits, wasted=0)
            return found
        self.left = [*self._cache.hinted(self.trail_hint(self.given.last_gist)), *([found.session] if found else [])]
        found = self._as_edited() or found
        self.given.reminder = self.habits.reminder
        return found

    def _as_edited(self) -> Match | None:
        """Of the conversations that we gave this request's replies, only the nearest to it can be its own."""
        sessions = self._cache.hinted(hint := self.trail_hint(self.given.last_gist))
        if len(sessions) >= MOST_A_HINT or self._engine.recorder.first_format:
            return None
        patterns = self._engine.options.harness
        found = [(one, e, e.trail) for e in sessions if e.trail and (one := follow(e.trail, self.given, patterns))]
        found.sort(key=lambda each: each[0].distance)
        if not found:
            return None
        followed, session, trail = found[0]
        # What was masked or dropped may be all that told two apart. Then none of them is sure of this step, even later.
        step = hint, sum(each.from_model for each in self.given.turns)
        tied = found[1:] and followed.distance == found[1][0].distance
        if self._cache.in_doubt(step, bool(tied) or sum(each[0].history is not None for each in found) > 1):
            self.habits = replace(followed.habits, wasted=followed.habits.wasted + trail.handed_off)
            return None
        if followed.history:
            self.history = followed.history
            for match in self._matches([session]):
                if match.own and match.place.matched >= len(trail.history.turns):
                    self.habits = replace(followed.habits, wasted=0)
                    return match
            self.history = self.given
        self._cache.touch(session, [each for each in session.hints if each != hint])  # it goes on elsewhere
        self.habits = replace(followed.habits, wasted=followed.habits.wasted + trail.handed_off)
        return None

    def _as_given(self) -> Match | None:
        """The request's own session, or else the one that has the most of its history to start another from."""
        if self.named:
            return self.match(self._likely[0])
        matches = self._matches(self._likely)
        sure = [each for each in matches if each.own and each.holds_reply and each.place.current]
        if found := next((each for each in sure if not each.prompt_change), None):
            return found
        if len(sure) == 1 and sure[0].prompt_change <= sure[0].session.prompt_change:
            return sure[0]
        whole = len(self.history.turns)
        for match in matches:  # a request for another reply, which no other session could fit better
            if match.own and match.place.current and match.place.matched == whole and not match.prompt_change:
                return match

        store, replied_at = self._engine.store, self.history.last_reply[0]
        ids = list(self._ids(self._beginning))
        existing = store.existing(ids)
        self._absent = set(ids) - existing
        matches += self._nearest(ids, existing, matches)

        def knows_reply(each: Match) -> bool:
            return not each.prompt_change and (each.holds_reply or each.place.matched >= replied_at)

        if replied_at and matches and not any(map(knows_reply, matches)):
            latest = store.listing(self._root[:_FAMILY])[:MOST_SCANNED]
            matches += self._stored([each.id for each in latest], matches)
        holding = [each for each in matches if each.holds_reply and each.own]
        if holding and not any(map(knows_reply, matches)):
            # Under another system prompt a reply is the only proof, so it proves nothing if several have had it.
            if len(holding) > 1 and any(each.session.chain.handoff_before(each.place.tip) for each in holding):
                return None
            return min(holding, key=lambda each: (not each.place.current, each.prompt_change, -each.place.matched))

        def rank(each: Match) -> tuple[bool, bool, int, bool]:
            going_on = each.own and (each.holds_reply or each.place.current)
            return not each.prompt_change, going_on and knows_reply(each), each.place.matched, each.own

        best = max(matches, key=rank, default=None)
        # A handoff to another agent fits whoever sends that agent's prompt, so it must be the only one to fit.
        if best and best.prompt_change and (handoff := best.session.log.generation(best.place.tip).handoff):
            rivals = [each for each in matches if each.place.matched == best.place.matched]
            return None if handoff.agent and len(rivals) > 1 else best
        return best

    def part_from(self, source: OpenSession | None, tip: int, matched: int, more: Sequence[bytes] = ()) -> OpenSession:
        """A new session, that begins with the path to `tip` in `source`. `more` is what will follow the history."""
        store = self._engine.store
        path = source.log.path(tip) if source else []
        shortened = max((entry.id for entry in path if isinstance(entry, Handoff | Edit)), default=0)
        on_path = {entry.id for entry in path}
        notes = (
            [e for e in source.log.order if type(e) is Side and e.parent in on_path and e.id < shortened]
            if source
            else []
        )
        # To share a greeting doesn't make one a fork of the other.
        forked = source and sum(type(entry) is Message and not entry.from_model for entry in path) > 1
        for session in (
            *self._ids(matched + 1 if path else self._beginning, more),
            *(os.urandom(10).hex() for _ in "abc"),
        ):
            session = self._root[:_FAMILY] + session[_FAMILY:]
            # One that was begun since the search may be this very conversation's.
            if (source or session not in self._absent) and store.existing([session]):
                continue
            header = Header(id=session, created=time.time(), source="wrap", folder=str(Path.cwd()))
            header.forked_from = source.log.id if source and forked else None
            if source and path:
                store.start_with(header, source.log, sorted([*path, *notes], key=lambda entry: entry.id))
            made = self._cache.open(self._engine, session)
            made.log.refresh()
            if not path or made.log.header.created == header.created:
                break
        if source and made.log.shared_bytes:
            self._cache.parted(source, made, tip)
        return made

    def _ids(self, turns: int, more: Sequence[bytes] = ()) -> Iterator[str]:
        """Where its session may be. One that parts from another is named by its history up to there."""
        running, found = self._first.copy(), [(self._beginning, self._root)]
        for count, each in enumerate([*self.history.fingerprints, *more][self._beginning :], self._beginning + 1):
            running.update(each)
            found.append((count, self._root[:_FAMILY] + running.hexdigest()[_FAMILY:20]))
        ids = [session for count, session in found if count >= min(turns, found[-1][0])]
        yield from ids
        setting = self.history.setting(0)
        yield from (
            each[:_FAMILY] + hashlib.sha256(f"{each} {setting}".encode()).hexdigest()[_FAMILY:20] for each in ids
        )

    def _nearest(self, ids: Sequence[str], existing: set[str], known: Sequence[Match]) -> list[Match]:
        """The sessions at these ids, but for those that this history left long ago.

        One is named by the place where it parted from another. So behind a few that have the request's system prompt
        come only those that they parted from, and there may be hundreds.
        """
        found: dict[str, Match] = {}
        known_by_id = {match.session.log.id: match for match in known}
        half = len(ids) // 2  # each place has two ids
        places = zip(ids[:half], ids[half:], strict=True)
        same_prompt = 0
        for place in reversed(list(places)):
            there = existing.intersection(place)
            matches = self._stored(there, known) if there else []
            found |= {match.session.log.id: match for match in matches}
            matches += [known_by_id[session] for session in there if session in known_by_id]
            same_prompt += sum(not match.prompt_change and not match.place.refused for match in matches)
            if same_prompt >= ENOUGH_NEAR:
                break
        return [found[session] for session in sorted(found)]

    def _stored(self, ids: Iterable[str], known: Sequence[Match]) -> list[Match]:
        new = sorted(set(ids) - {each.session.log.id for each in known})
        return self._matches(self._cache.open(self._engine, session, in_passing=True) for session in new)

    def _matches(self, sessions: Iterable[OpenSession]) -> list[Match]:
        found = []
        for session in sessions:
            with suppress(Gone):
                session.log.refresh()
                found.append(self.match(session))
        return found
