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
from handoff.callers.edits import Followed, KnownEdits, LastRequest, follow
from handoff.callers.history import History, HistoryItem, HistoryReader
from handoff.callers.identity import Identity
from handoff.dialects.base import Dialect
from handoff.dialects.parts import bytes_in
from handoff.engine.conversation import Engine
from handoff.session.entries import Edit, Entry, Handoff, Header, Message, Side
from handoff.session.log import Gone

MOST_SCANNED = 16  # of the sessions that begin alike, the latest so many are searched for a caller's last reply
ENOUGH_NEAR = 2  # the session that a history leads to, and the one that this parted from
_FAMILY = 10  # they share so many characters of their ids


class Match(NamedTuple):
    """How well a request fits one session."""

    session: OpenSession
    place: Place
    prompt_change: int  # in words
    holds_reply: bool  # the request's last reply is the last that we returned in this session
    own: bool  # the request may be added to the session

    @property
    def rewords(self) -> bool:
        """Whether the request goes on from the session's last one, with something else in place of our reply."""
        return self.place.current and not (self.place.at_end or self.holds_reply)


class _Candidate(NamedTuple):
    """A session whose last request this one may be an edit of."""

    followed: Followed
    session: OpenSession
    last_request: LastRequest


class Finder:
    """Searches the sessions for one request. Begin with `best`. Its methods wait for the store."""

    def __init__(
        self,
        cache: SessionCache,
        engine: Engine,
        dialect: Dialect,
        reader: HistoryReader,
        identity: Identity,
        start: Sequence[HistoryItem],
    ) -> None:
        self._cache = cache
        self._engine = engine
        self.keys = reader.keys
        self._identity = identity
        self._hint_scope = (engine.store.place, identity.scope, dialect.name, identity.session)

        # An unnamed session's id is a hash of the caller's scope and of all that it sent before the first reply.
        asked = [item.fingerprint for item in start if item.fingerprint and not item.from_model]
        self._first = hashlib.sha256(f"{identity.scope} {dialect.name}".encode() + b"".join(asked))
        self._root = self._first.hexdigest()[:20]
        self._beginning = len(asked)
        self.named = identity.session
        if not self.named and identity.one_conversation:
            self.named = self._root

        self._likely: list[OpenSession] = []
        if self.named:
            self._likely = [cache.open(engine, self.named)]
        elif start and start[-1].from_model:
            hinted = map(cache.hinted, self.hints(*reader.last_exchange()))
            self._likely = next(filter(None, hinted), [])
        earlier = (session.last_reading.items for session in self._likely if reader.can_reuse(session.last_reading))
        self.given = reader.whole(next(earlier, ()))

        self.history: History = self.given  # with all that the log has, once a caller's edits have been followed
        self.known_edits = KnownEdits()
        self.left: list[OpenSession] = []  # that may have had this conversation before its caller edited it
        self._absent: set[str] = set()  # the ids that the last search found free

    def hints(self, asked: bytes, reply: bytes) -> list[Hashable]:
        """The hints of a history that begins like this one and has this last exchange, the surest first."""
        family = (self._engine.store.place, self._root)
        return [(family, asked, reply), (family, reply), family]

    def reply_hint(self, reply: bytes) -> Hashable:
        """The hint of a history that has this last reply, however it begins."""
        return self._hint_scope, reply

    def from_a_child(self, place: Place) -> bool:
        """Whether thinking that the session lacks may be a child's, from before a token was refreshed."""
        if place.matched or not (self._identity.scope and self.given.last_reply.end):
            return False
        if self._engine.recorder.first_format:
            return False
        if any(self._cache.hinted(("child", reply)) for reply in self.given.last_reply.hashes):
            return True
        # After a restart we can't know. A history this long is about to be handed off, so its cache is worth little.
        budget = self._engine.options.budget or MOST_BUDGET
        return sum(len(str(turn.message)) for turn in self.given.turns) > bytes_in(budget)

    def match(self, session: OpenSession) -> Match:
        """Find the request's place in the session, and judge whether it may be added there."""
        history, chain, log = self.history, session.chain, session.log

        def allowed(handoff: int, before: int) -> bool:
            """All that its writer saw is in this request, or the request holds a reply that we returned after it."""
            replies = chain.replies_after.get(handoff, ())
            if any(turn.reply_hash in replies for turn in reversed(history.turns[before:])):
                return True
            entry, config = log.entries[handoff], log.config(handoff)
            if isinstance(entry, Handoff | Edit) and entry.setting:
                return entry.setting == history.prompt_hash(before)
            return bool(config and not (history.prompt_change(config.request, self.keys) or history.later_systems))

        place = chain.find(history.fingerprints, None if self.named else allowed)
        if self.named or not log.order:
            return Match(session, place, 0, False, True)
        config = log.config(log.head if place.current else place.tip)
        change = history.prompt_change(config.request if config else {}, self.keys)
        replied_at, reply_hashes = history.last_reply
        in_its_place = place.current and all(turn.from_model for turn in history.turns[place.matched : replied_at])
        # Our latest replies, past the place where the two differ, show a caller that has edited its own history.
        holds = bool(reply_hashes & chain.last_reply) and (
            in_its_place or (replied_at > place.matched and history.ends_in(chain.recent))
        )
        adds_nothing = place.matched == len(history.turns)
        after_rewind = log.rewound and place.matched >= sum(type(entry) is Message for entry in log.back(log.head))
        fits = place.at_end or adds_nothing or after_rewind or (place.current and rewording.is_marked(log))
        own = not place.refused and (holds or (fits and not change))
        # All thinking has one fingerprint, so that which begins another's reply isn't shared with this request.
        while not own and place.matched and history.turns[place.matched - 1].is_only_thinking:
            place = chain.find(history.fingerprints[: place.matched - 1], allowed)
        return Match(session, place, change, holds, own)

    def best(self) -> Match | None:
        """The request's own session, however its caller has edited it, or else one to start another from."""
        self.history = self.given
        found = self._as_given()
        if found and found.own and found.place.matched >= self.given.last_reply.end:
            if found.session.last_request:  # a request that only appends ends a run of wasted handoffs
                self.known_edits = replace(found.session.last_request.known_edits, wasted=0)
            return found
        self.left = list(self._cache.hinted(self.reply_hint(self.given.last_reply_hash)))
        if found:
            self.left.append(found.session)
        found = self._as_edited() or found
        self.given.additions = self.known_edits.additions
        return found

    def _as_edited(self) -> Match | None:
        """The request's own session, if its caller has edited it. Only the nearest of those with its replies can be."""
        hint = self.reply_hint(self.given.last_reply_hash)
        sessions = self._cache.hinted(hint)
        if len(sessions) >= MOST_A_HINT or self._engine.recorder.first_format:
            return None
        candidates = []
        for session in sessions:
            last_request = session.last_request
            if last_request and (followed := follow(last_request, self.given, self._engine.options.harness)):
                candidates.append(_Candidate(followed, session, last_request))
        if not candidates:
            return None
        candidates.sort(key=lambda candidate: candidate.followed.distance)
        followed, session, last_request = candidates[0]
        wasted = followed.known_edits.wasted + last_request.handed_off  # if the request can't go on there
        # What was masked or dropped may be all that told two apart. Then none of them is sure of this step, even later.
        step = hint, sum(turn.from_model for turn in self.given.turns)
        tied = len(candidates) > 1 and followed.distance == candidates[1].followed.distance
        several_fit = sum(candidate.followed.history is not None for candidate in candidates) > 1
        if self._cache.in_doubt(step, tied or several_fit):
            self.known_edits = replace(followed.known_edits, wasted=wasted)
            return None
        if followed.history:
            self.history = followed.history
            for match in self._matches([session]):
                if match.own and match.place.matched >= len(last_request.history.turns):
                    self.known_edits = replace(followed.known_edits, wasted=0)
                    return match
            self.history = self.given
        self._cache.touch(session, [other for other in session.hints if other != hint])  # it goes on elsewhere
        self.known_edits = replace(followed.known_edits, wasted=wasted)
        return None

    def _as_given(self) -> Match | None:
        """The request's own session, or else the one that has the most of its history to start another from."""
        if self.named:
            return self.match(self._likely[0])
        matches = self._matches(self._likely)
        sure = [match for match in matches if match.own and match.holds_reply and match.place.current]
        if found := next((match for match in sure if not match.prompt_change), None):
            return found
        if len(sure) == 1 and sure[0].prompt_change <= sure[0].session.prompt_change:
            return sure[0]
        whole = len(self.history.turns)
        for match in matches:  # a request for another reply, which no other session could fit better
            if match.own and match.place.current and match.place.matched == whole and not match.prompt_change:
                return match

        store, replied_at = self._engine.store, self.history.last_reply.end
        ids = list(self._ids(self._beginning))
        existing = store.existing(ids)
        self._absent = set(ids) - existing
        matches += self._nearest(ids, existing, matches)

        def knows_reply(match: Match) -> bool:
            return not match.prompt_change and (match.holds_reply or match.place.matched >= replied_at)

        if replied_at and matches and not any(map(knows_reply, matches)):
            latest = store.listing(self._root[:_FAMILY])[:MOST_SCANNED]
            matches += self._stored([listed.id for listed in latest], matches)
        holding = [match for match in matches if match.holds_reply and match.own]
        if holding and not any(map(knows_reply, matches)):
            # Under another system prompt a reply is the only proof, so it proves nothing if several have had it.
            if len(holding) > 1 and any(match.session.chain.handoff_before(match.place.tip) for match in holding):
                return None
            return min(holding, key=lambda match: (not match.place.current, match.prompt_change, -match.place.matched))

        def rank(match: Match) -> tuple[bool, bool, int, bool]:
            going_on = match.own and (match.holds_reply or match.place.current)
            return not match.prompt_change, going_on and knows_reply(match), match.place.matched, match.own

        best = max(matches, key=rank, default=None)
        # A handoff to another agent fits whoever sends that agent's prompt, so it must be the only one to fit.
        if best and best.prompt_change and (handoff := best.session.log.generation(best.place.tip).handoff):
            rivals = [match for match in matches if match.place.matched == best.place.matched]
            return None if handoff.agent and len(rivals) > 1 else best
        return best

    def part_from(self, source: OpenSession | None, tip: int, matched: int, more: Sequence[bytes] = ()) -> OpenSession:
        """Make a session that begins with the path to `tip` in `source`. `more` is what will follow the history."""
        store = self._engine.store
        path: list[Entry] = []
        notes: list[Side] = []
        if source:
            path = source.log.path(tip)
            shortened = max((entry.id for entry in path if isinstance(entry, Handoff | Edit)), default=0)
            on_path = {entry.id for entry in path}
            sides = (entry for entry in source.log.order if type(entry) is Side)
            notes = [side for side in sides if side.parent in on_path and side.id < shortened]
        # To share a greeting doesn't make one a fork of the other.
        forked = sum(type(entry) is Message and not entry.from_model for entry in path) > 1
        own_ids = self._ids(matched + 1 if path else self._beginning, more)
        spare_ids = [os.urandom(10).hex() for _ in range(3)]
        for candidate in (*own_ids, *spare_ids):
            session = self._root[:_FAMILY] + candidate[_FAMILY:]
            # One that was begun since the search may be this very conversation's.
            if (source or session not in self._absent) and store.existing([session]):
                continue
            header = Header(id=session, created=time.time(), source="wrap", folder=str(Path.cwd()))
            if source and forked:
                header.forked_from = source.log.id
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
        running = self._first.copy()
        found = [(self._beginning, self._root)]
        later = [*self.history.fingerprints, *more][self._beginning :]
        for count, fingerprint in enumerate(later, self._beginning + 1):
            running.update(fingerprint)
            found.append((count, self._root[:_FAMILY] + running.hexdigest()[_FAMILY:20]))
        longest, _ = found[-1]
        ids = [session for count, session in found if count >= min(turns, longest)]
        yield from ids
        # Each place has a second id, for a conversation that differs only in its system prompt or tools.
        prompt_hash = self.history.prompt_hash(0)
        for session in ids:
            yield session[:_FAMILY] + hashlib.sha256(f"{session} {prompt_hash}".encode()).hexdigest()[_FAMILY:20]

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
        new = sorted(set(ids) - {match.session.log.id for match in known})
        return self._matches(self._cache.open(self._engine, session, in_passing=True) for session in new)

    def _matches(self, sessions: Iterable[OpenSession]) -> list[Match]:
        found = []
        for session in sessions:
            with suppress(Gone):
                session.log.refresh()
                found.append(self.match(session))
        return found
