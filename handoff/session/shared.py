"""The beginning that sessions have in common once they have parted ways, kept once for all of them.

It is cut into pieces that never change, and each names the one before it. A log's header names its last piece. No log
depends on another log, so any can be deleted, and a piece goes when no session is left that leads to it.
"""

import gzip
import hashlib
import re
import zlib
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from weakref import WeakValueDictionary

from handoff.session.entries import ENTRY, PIECE_NAME, Beginning, Entry, Header, SharingHeader, encode

# Smaller pieces would waste disk blocks. With larger ones, each parting would store more in its last, short piece.
PIECE_BYTES = 16 << 10
_HOLDER = ".holder"


@dataclass(eq=False)
class Piece:
    """Its name is two hashes: that of the piece before it, and its own. So names alone tell which are needed."""

    name: str
    before: str  # the name of the piece before it, or empty
    entries: Sequence[Entry]
    size: int  # in bytes, before it is packed

    def packed(self) -> bytes:
        lines = [f"{self.before}\n".encode(), *(encode(entry, []) for entry in self.entries)]
        return gzip.compress(b"".join(lines), compresslevel=6, mtime=0)


class Pieces:
    """Cuts and reads the pieces of one store. The logs that are open share their entries in memory too."""

    def __init__(self, read: Callable[[str, str], bytes | None]) -> None:
        """`read` takes a family and a name, and gives None for a piece that isn't there."""
        self._read = read
        self._in_use: WeakValueDictionary[str, Piece] = WeakValueDictionary()
        self._last_loaded: list[Piece] = []  # kept in use, since a listing opens one log of a family after another

    def cut(self, entries: Sequence[Entry], known: Sequence[Piece]) -> list[Piece]:
        """The same entries always give the same pieces. `known` are pieces of the log that the entries are from."""
        pieces: list[Piece] = []
        start, ids = 0, [entry.id for entry in entries]
        for piece in known:
            end = start + len(piece.entries)
            if piece.size < PIECE_BYTES or ids[start:end] != [entry.id for entry in piece.entries]:
                break
            pieces.append(piece)
            start = end
        for group, text in _groups(entries[start:]):
            before = pieces[-1].name if pieces else ""
            own = hashlib.sha256(before.encode() + text).hexdigest()[:32]
            piece = Piece(f"{_own_hash(before) or '0' * 32}-{own}", before, group, len(text))
            pieces.append(self._in_use.setdefault(piece.name, piece))
        return pieces

    def load(self, beginning: Beginning) -> tuple[list[Piece], bool]:
        """The pieces in order, and whether they are all there. If not, they are those after the one that is lost."""
        pieces: dict[str, Piece] = {}
        name = beginning.piece
        while name and name not in pieces:
            piece = self._in_use.get(name) or _unpacked(name, self._read(beginning.family, name))
            if piece is None:
                break
            pieces[name] = self._in_use.setdefault(name, piece)
            name = piece.before
        self._last_loaded = found = list(reversed(pieces.values()))
        return found, not name


def family_of(header: Header) -> str:
    """The name under which the pieces of this session are kept, and those of all that part from it."""
    if isinstance(header, SharingHeader):
        return header.beginning.family
    return hashlib.sha256(header.id.encode(errors="replace")).hexdigest()[:20]


def holder(session: str, last: Piece) -> str:
    """The name of the empty item, kept among the pieces, which says that a session leads to them."""
    return f"{session}.{_own_hash(last.name)}{_HOLDER}"


def unneeded(names: Collection[str], existing: Callable[[list[str]], set[str]]) -> set[str]:
    """Of the names of all that a family keeps, those to which no session leads."""
    holders = {name: name.removesuffix(_HOLDER).rpartition(".") for name in names if name.endswith(_HOLDER)}
    pieces = {_own_hash(name): name for name in names if name not in holders}
    sessions = existing([session for session, _, _ in holders.values()])
    needed = set()
    for name, (session, _, own) in holders.items():
        if session not in sessions:
            continue
        needed.add(name)
        while own in pieces and pieces[own] not in needed:
            needed.add(pieces[own])
            own = pieces[own].partition("-")[0]
    return set(names) - needed


def _own_hash(name: str) -> str:
    return name.partition("-")[2]


def _groups(entries: Sequence[Entry]) -> Iterator[tuple[list[Entry], bytes]]:
    group: list[Entry] = []
    text = bytearray()
    for entry in entries:
        group.append(entry)
        text += encode(entry, [])
        if len(text) >= PIECE_BYTES or entry is entries[-1]:
            yield group, bytes(text)
            group, text = [], bytearray()


def _unpacked(name: str, packed: bytes | None) -> Piece | None:
    """None if it is missing or damaged."""
    try:
        first, _, text = gzip.decompress(packed or b"").partition(b"\n")
        before, entries = first.decode(), [ENTRY.validate_json(line) for line in text.splitlines()]
    except (OSError, EOFError, ValueError, zlib.error):
        return None
    if not entries or (before and not re.fullmatch(PIECE_NAME, before)):
        return None
    return Piece(name, before, entries, len(text))
