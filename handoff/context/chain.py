"""Finds a caller's place in a session's tree, from the history that it sends."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from handoff.dialects.parts import Part
from handoff.session.entries import Config, Edit, Handoff, Head, Message
from handoff.session.tree import Tree


def fingerprint(parts: Sequence[Part]) -> bytes:
    """Covers roles, text, call ids, arguments and results, and nothing of how they are spelled."""
    digest = hashlib.blake2b(digest_size=16)
    for part in parts:
        text = part.text
        if part.kind == "thinking" or (part.kind == "reply" and not text.strip()):
            continue
        if part.kind == "call":
            text = json.dumps(part.arguments, sort_keys=True)
        elif part.kind == "hosted":
            text = ""
        digest.update(f"{part.kind} {part.call_id} {part.name} {len(text)} {text}".encode(errors="replace"))
    return digest.digest()


class Place(NamedTuple):
    tip: int
    matched: int  # how many messages of the history the log has
    above_handoff: bool  # going on from here leaves a handoff behind


class Chain:
    """A message is known by the one before it and its fingerprint. Equal messages in one place count as one.

    Another strategy's edit counts as a handoff here.
    """

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._seen = 0
        self._link: dict[int, int] = {0: 0}  # an entry's nearest message or handoff, the first of its equals
        self._next: dict[tuple[int, bytes], int] = {}
        self._handoffs: dict[int, list[int]] = {}
        self._above_handoff: set[int] = set()
        self._retired: set[int] = set()  # handoffs that the user rewound past
        self._head = 0

    def find(self, fingerprints: Sequence[bytes]) -> Place:
        self._catch_up()
        at, matched = 0, 0
        for each in fingerprints:
            if at in self._handoffs:
                found = next(filter(None, (self._next.get((start, each)) for start in self._starts(at))), None)
            else:
                found = self._next.get((at, each))
            if found is None:
                break
            at, matched = found, matched + 1
        tip = next(self._starts(at))
        return Place(tip, matched, tip in self._above_handoff)

    def _starts(self, at: int) -> Iterator[int]:
        """Where the message after `at` may hang: under a handoff made there, the newest first, or under `at`."""
        for handoff in reversed(self._handoffs.get(at, ())):
            if handoff not in self._retired:
                yield from self._starts(handoff)
        yield at

    def _catch_up(self) -> None:
        tree = self._tree
        for entry in tree.order[self._seen :]:
            before = self._link[entry.parent]
            if type(entry) is Message:
                self._link[entry.id] = self._next.setdefault((before, fingerprint(entry.parts)), entry.id)
            elif type(entry) is Config:
                self._link[entry.id] = before
            elif isinstance(entry, Handoff | Edit):
                self._link[entry.id] = entry.id
                self._handoffs.setdefault(before, []).append(entry.id)
                for ancestor in tree.back(entry.parent):
                    self._above_handoff.add(self._link[ancestor.id])
                    if isinstance(ancestor, Handoff | Edit):
                        break
            elif type(entry) is Head:
                self._retired |= {each.id for each in tree.back(self._head) if isinstance(each, Handoff | Edit)}
                self._retired -= {each.id for each in tree.back(entry.parent)}
            self._head = entry.parent if type(entry) is Head else entry.id if entry.id in self._link else self._head
            self._seen += 1
