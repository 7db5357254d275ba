"""The search index of one session, in SQLite FTS5. It is derived from the log, and can be deleted at any time."""

import os
import re
import sqlite3
from collections.abc import Container, Iterator
from contextlib import closing, suppress

from handoff.recall.words import Term, folded, spaced, terms
from handoff.session.entries import Entry, Exchange, Handoff, Message
from handoff.session.log import Log

MOST_RANKED = 500  # of a common word's matches, the newest so many
MOST_FORMS = 60  # of one word, the shortest so many
_SCHEMA = 4  # raise it when the indexed text changes, so that stored indexes are rebuilt

_HUMPED = re.compile(r"\b[A-Za-z][a-z0-9]{0,40}(?:[A-Z][a-z0-9]{1,40}){1,12}\b")
_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")


class Index:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._in_memory: sqlite3.Connection | None = None

    def search(self, query: str, among: Container[int], most: int) -> list[int]:
        """The best entries: those with every term, and if there are none, those with any.

        Entries with the words as they were given come before those with other forms of them.
        """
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
        database.execute("CREATE VIRTUAL TABLE IF NOT EXISTS temp.words USING fts5vocab(main, texts, row)")
        wanted = terms(query)
        if not wanted:
            return []
        exact = [_phrase(term.text) for term in wanted]
        found = _best(database, " AND ".join(exact), most)
        if len(found) == most:
            return found

        any_form = [_any_form(database, term) for term in wanted]
        found += _best(database, " AND ".join(any_form), most)
        if not found:
            found = _best(database, " OR ".join(any_form), most)
        if not found:
            found = _best(database, " OR ".join(_as_a_part(database, term) for term in wanted), most)
        return list(dict.fromkeys(found))[:most]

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
                yield entry.id, f"{spaced(text)}\n{_HUMP.sub(' ', ' '.join(set(_HUMPED.findall(text))))}"


def searched_text(entry: Entry) -> str:
    """The text by which an entry is found."""
    if type(entry) is Handoff:
        return "\n".join([entry.note, *map(round_text, entry.interview)])
    speaker = f"{entry.speaker}\n" if type(entry) is Message and entry.speaker else ""
    # Earlier searches would match every later one.
    return speaker + "\n".join(
        part.readable
        for part in (entry.parts if type(entry) is Message else ())
        if not (part.kind == "call" and part.name.endswith("recall"))
        and not (part.kind == "result" and "<transcript>\n" in part.text[:60])
    )


def round_text(exchange: Exchange) -> str:
    """All that was said in one round of an interview, in order."""
    return "\n".join(filter(None, [exchange.read_back, *exchange.questions, *exchange.corrections, exchange.answer]))


def _best(database: sqlite3.Connection, expression: str, most: int) -> list[int]:
    rows = database.execute(
        "SELECT id FROM (SELECT rowid AS id, bm25(texts) AS score FROM texts "
        "WHERE texts MATCH ? AND ours(rowid) ORDER BY rowid DESC LIMIT ?) ORDER BY score, id DESC LIMIT ?",
        (expression, MOST_RANKED, most),
    )
    return [entry for (entry,) in rows]


def _any_form(database: sqlite3.Connection, term: Term) -> str:
    """An expression for the term, or any form of it that is in the index."""
    forms = [word for word in _words_holding(database, term.stems) if term.has_form(word)]
    return "(" + " OR ".join([_phrase(term.text), *map(_quoted, forms[:MOST_FORMS])]) + ")"


def _as_a_part(database: sqlite3.Connection, term: Term) -> str:
    """An expression for the words that begin with the term, or that hold it however short it is."""
    words = []
    if term.stems and len(term.text.encode()) > 2:
        words = _words_holding(database, {term.text.lower()})
    return " OR ".join([f"{_quoted(term.text)}*", *map(_quoted, words[:MOST_FORMS])])


def _words_holding(database: sqlite3.Connection, pieces: set[str]) -> list[str]:
    """The indexed words that hold any of the pieces, the shortest first."""
    if not pieces:
        return []
    holds = " OR ".join("instr(term, ?)" for _ in pieces)
    rows = database.execute(f"SELECT term FROM temp.words WHERE {holds} ORDER BY length(term), term", list(pieces))
    return [word for (word,) in rows]


def _quoted(term: str) -> str:
    return '"' + " ".join(re.findall(r"[^\W_]+", spaced(term))) + '"'


def _phrase(term: str) -> str:
    """`userName` is also looked for as the two words that it was indexed as, inside longer names too."""
    split = _HUMP.sub(" ", term)
    return _quoted(term) if split == term else f"({_quoted(term)} OR {_quoted(split)})"
