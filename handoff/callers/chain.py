"""Finds a caller's place in a session's tree, from the history that it sends."""

import threading
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from handoff.callers.history import fingerprint, reply_hash
from handoff.session.entries import Config, Edit, Handoff, Head, Message
from handoff.session.tree import Tree

RECENT = 3  # replies


class Place(NamedTuple):
    """How far a history leads in a log."""

    tip: int
    matched: int  # how many messages of the history the log has
    above_handoff: bool  # going on from here leaves a handoff behind
    current: bool  # it is at the newest request that the log has, or in the reply to that
    at_end: bool  # no newer message is in the log
    refused: bool = False  # a handoff on the way isn't this caller's to use


class Chain:
    """Indexes a log's messages by their fingerprints.

    A message is known by the one before it and its fingerprint. Equal messages in one place count as one.
    Another strategy's edit counts as a handoff here.
    """

    def __init__(self, tree: Tree) -> None:
        self.last_reply: set[bytes] = set()  # the hashes of the newest reply that we returned
        self.recent: list[bytes] = []  # the last hash of each of the newest few
        self.replies_after: dict[int, set[bytes]] = {}  # the hashes of all those after a handoff, up to the next
        self._tree = tree
        self._lock = threading.Lock()
        self._seen = 0
        self._link: dict[int, int] = {0: 0}  # an entry's nearest message or handoff, the first of its equals
        self._next: dict[tuple[int, bytes], int] = {}
        self._handoffs: dict[int, list[int]] = {}
        self._since: dict[int, int] = {0: 0}  # the nearest handoff, by link
        self._request: dict[int, int] = {0: 0}  # the nearest message that isn't the model's, by link
        self._above_handoff: set[int] = set()
        self._retired: set[int] = set()  # handoffs that the user rewound past
        self._walked: tuple[Sequence[bytes], int, int] = [], 0, 0  # the last search, which the next most likely extends
        self._head = self._end = self._reply_end = 0

    def find(self, fingerprints: Sequence[bytes], allowed: Callable[[int, int], bool] | None = None) -> Place:
        """Follow a history through the log as far as it goes.

        `allowed` is asked about the last handoff on the way, with the number of messages before it.
        """
        with self._lock:
            self._catch_up()
            return self._find(fingerprints, allowed)

    def handoff_before(self, tip: int) -> bool:
        return bool(self._since[tip])

    def _find(self, fingerprints: Sequence[bytes], allowed: Callable[[int, int], bool] | None) -> Place:
        skipped = self._retired
        while True:
            walked, at, before_handoff = self._walked
            if skipped is not self._retired or fingerprints[: len(walked)] != walked:
                walked, at, before_handoff = [], 0, 0
            matched = len(walked)
            for wanted in fingerprints[matched:]:
                if at in self._handoffs:
                    following = (self._next.get((start, wanted)) for start in self._starts(at, skipped))
                    found = next(filter(None, following), 0)
                    if found and self._since[found] != self._since[at]:
                        before_handoff = matched
                else:
                    found = self._next.get((at, wanted), 0)
                if not found:
                    break
                at, matched = found, matched + 1
            if skipped is self._retired:
                self._walked = fingerprints[:matched], at, before_handoff
            tip = next(self._starts(at, skipped))
            handoff = self._since[tip]
            if not (handoff and allowed) or allowed(handoff, matched if tip != at else before_handoff):
                current, refused = self._request[at] == self._request[self._end], skipped is not self._retired
                return Place(tip, matched, tip in self._above_handoff, current, at == self._end, refused)
            skipped = skipped | {handoff}

    def _starts(self, at: int, skipped: set[int]) -> Iterator[int]:
        """Where the message after `at` may hang: under a handoff made there, the newest first, or under `at`."""
        for handoff in reversed(self._handoffs.get(at, ())):
            if handoff not in skipped:
                yield from self._starts(handoff, skipped)
        yield at

    def _catch_up(self) -> None:
        tree = self._tree
        for entry in tree.order[self._seen :]:
            before = self._link[entry.parent]
            if isinstance(entry, Handoff | Edit | Head) or before in self._handoffs or before == self._since[before]:
                self._walked = [], 0, 0  # there is a new way to go
            if type(entry) is Message:
                self._add_message(entry, before)
            elif type(entry) is Config:
                self._link[entry.id] = before
            elif isinstance(entry, Handoff | Edit):
                self._link[entry.id] = self._since[entry.id] = entry.id
                self._request[entry.id] = self._request[before]
                self._handoffs.setdefault(before, []).append(entry.id)
                for ancestor in tree.back(entry.parent):
                    self._above_handoff.add(self._link[ancestor.id])
                    if isinstance(ancestor, Handoff | Edit):
                        break
            elif type(entry) is Head:
                self._retired |= {left.id for left in tree.back(self._head) if isinstance(left, Handoff | Edit)}
                self._retired -= {kept.id for kept in tree.back(entry.parent)}
            if type(entry) is Head:
                self._head = entry.parent
            elif entry.id in self._link:
                self._head = entry.id
            self._seen += 1

    def _add_message(self, entry: Message, before: int) -> None:
        its_fingerprint, hash_as_reply = _hashes(entry)
        link = self._link[entry.id] = self._next.setdefault((before, its_fingerprint), entry.id)
        if link == entry.id:
            self._end, self._since[link] = link, self._since[before]
            self._request[link] = self._request[before] if entry.from_model else link
        # Only the first message of a reply names its model.
        if entry.model is not None or (entry.from_model and entry.parent == self._reply_end != 0):
            hashes = {hash_as_reply} - {b""}
            begins_reply = entry.model is not None
            self.last_reply = hashes if begins_reply else self.last_reply | hashes
            if link == entry.id:
                if begins_reply:
                    self.recent = [*self.recent, b""][-RECENT:]
                self.recent[-1:] = hashes or self.recent[-1:]
            self.replies_after.setdefault(self._since[link], set()).update(hashes)
            self._reply_end = entry.id


def _hashes(entry: Message) -> tuple[bytes, bytes]:
    """Its fingerprint and reply hash. They are kept on the entry, as its `parts` are, for other logs that share it."""
    kept = vars(entry)
    if "hashes" not in kept:
        kept["hashes"] = fingerprint(entry), reply_hash(entry)
    hashes: tuple[bytes, bytes] = kept["hashes"]
    return hashes
