"""The search index of one session, in SQLite FTS5. It is derived from the log, and can be deleted at any time."""

import os
import re
import sqlite3
from collections.abc import Container, Iterator
from contextlib import closing, suppress
from unicodedata import is_normalized, normalize

from handoff.session.entries import Entry, Handoff, Message
from handoff.session.log import Log

MOST_TERMS = 24
MOST_RANKED = 500  # of a common word's matches, the newest so many
_SCHEMA = 2

# These scripts have no spaces, so each character is a token and a word is a phrase.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff"
_CHARACTER = re.compile(f"[{_UNSPACED}]")
_TERM = re.compile(rf"[{_UNSPACED}]+|[^\s{_UNSPACED}]+")
_HUMPED = re.compile(r"\b[A-Za-z][a-z0-9]{0,40}(?:[A-Z][a-z0-9]{1,40}){1,12}\b")
_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")
# A letter with its marks, or one that may have a plainer form. Symbols stay, or "Acme™" would become one word.
_VARIANT = re.compile(
    r"\w[\u0300-\u036f\u1160-\u11ff\u3099\u309a\uff9e\uff9f]{1,8}|[^\W\0-\x7f\u4e00-\u9fff]|[\uff00-\uffef]"
)


def folded(text: str) -> str:
    """The text with full-width, half-width, joined and decomposed letters in their usual form."""
    return text if is_normalized("NFKC", text) else _VARIANT.sub(lambda each: normalize("NFKC", each[0]), text)


def original_offset(text: str, at: int) -> int:
    """The position in `text` of position `at` in `folded(text)`."""
    for each in _VARIANT.finditer(text):
        if each.start() >= at:
            break
        at = max(each.start(), at + len(each[0]) - len(normalize("NFKC", each[0])))
    return at


def terms(query: str) -> list[str]:
    """A query's words. Any text is a valid query, because none of it is read as syntax."""
    found = []
    for term in _TERM.findall(folded(query[:2_000])):
        if _CHARACTER.match(term) and len(term) > 2:
            found += [term[at : at + 2] for at in range(len(term) - 1)]
        elif words := re.findall(r"[^\W_]+", term):
            found.append(term.strip("\"'`.,;:!?()[]{}*") if len(words) > 1 else words[0])
    return list(dict.fromkeys(found))[:MOST_TERMS]


class Index:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._in_memory: sqlite3.Connection | None = None

    def search(self, query: str, among: Container[int], most: int) -> list[int]:
        """The best entries: those with every term, and if there are none, those with any."""
        path = self._log.folder / "recall.sqlite"
        for rebuilding in (False, True):
            # On disk, each of the sessions that share a long beginning would have an index of it.
            if self._in_memory or self._log.shared_bytes > self._log.bytes / 2:
                break
            with suppress(sqlite3.Error, OSError):
                if rebuilding:
                    path.unlink(missing_ok=True)
                self._log.make_folder()
                os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
                with closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as database:
                    return self._search(database, query, among, most)
        self._in_memory = self._in_memory or sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        return self._search(self._in_memory, query, among, most)

    def _search(self, database: sqlite3.Connection, query: str, among: Container[int], most: int) -> list[int]:
        self._catch_up(database)
        database.create_function("ours", 1, among.__contains__, deterministic=True)
        phrases = [_phrase(term) for term in terms(query)]
        attempts = [
            " AND ".join(phrases),
            " OR ".join(phrases),
            " OR ".join(f"{_quoted(term)}*" for term in terms(query)),
        ]
        for expression in dict.fromkeys(attempts) if phrases else ():
            rows = database.execute(
                "SELECT id FROM (SELECT rowid AS id, bm25(texts) AS score FROM texts "
                "WHERE texts MATCH ? AND ours(rowid) ORDER BY rowid DESC LIMIT ?) ORDER BY score, id DESC LIMIT ?",
                (expression, MOST_RANKED, most),
            ).fetchall()
            if rows:
                return [row[0] for row in rows]
        return []

    def _catch_up(self, database: sqlite3.Connection) -> None:
        log = self._log
        order, stamp = log.order, f"{_SCHEMA} {log.header.created}"
        count = len(order)
        if self._state(database, stamp) >= count:
            return
        with database:
            database.execute("BEGIN IMMEDIATE")
            done = self._state(database, stamp)
            if done < 0:
                database.execute("DROP TABLE IF EXISTS texts")
                database.execute("DROP TABLE IF EXISTS state")
                database.execute("CREATE VIRTUAL TABLE texts USING fts5(text, content='')")
                database.execute("CREATE TABLE state (stamp, done)")
            database.executemany(
                "INSERT INTO texts (rowid, text) VALUES (?, ?)", self._rows(order[max(0, done) : count])
            )
            database.execute("DELETE FROM state")
            database.execute("INSERT INTO state VALUES (?, ?)", (stamp, max(count, done)))

    def _state(self, database: sqlite3.Connection, stamp: str) -> int:
        """How many entries are in the index, or -1 if it isn't this log's."""
        if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'state'").fetchone():
            return -1
        row = database.execute("SELECT done FROM state WHERE stamp = ?", (stamp,)).fetchone()
        return int(row[0]) if row else -1

    def _rows(self, entries: list[Entry]) -> Iterator[tuple[int, str]]:
        for entry in entries:
            if isinstance(entry, Handoff | Message):
                text = folded(searched_text(entry))
                yield entry.id, f"{_spaced(text)}\n{_HUMP.sub(' ', ' '.join(set(_HUMPED.findall(text))))}"


def searched_text(entry: Entry) -> str:
    """The text by which an entry is found."""
    if type(entry) is Handoff:
        return "\n".join([entry.note, *(text for said in entry.interview for text in (*said.questions, said.answer))])
    speaker = f"{entry.speaker}\n" if type(entry) is Message and entry.speaker else ""
    # Earlier searches would match every later one.
    return speaker + "\n".join(
        part.readable
        for part in (entry.parts if type(entry) is Message else ())
        if not (part.kind == "call" and part.name.endswith("recall"))
        and not (part.kind == "result" and "<transcript>\n" in part.text[:60])
    )


def _spaced(text: str) -> str:
    return text if text.isascii() else _CHARACTER.sub(r" \g<0> ", text)


def _quoted(term: str) -> str:
    return '"' + " ".join(re.findall(r"[^\W_]+", _spaced(term))) + '"'


def _phrase(term: str) -> str:
    """`userName` is also looked for as the two words that it was indexed as, inside longer names too."""
    split = _HUMP.sub(" ", term)
    return _quoted(term) if split == term else f"({_quoted(term)} OR {_quoted(split)})"
