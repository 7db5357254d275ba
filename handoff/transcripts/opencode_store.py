"""opencode's SQLite database, which holds the sessions of all folders."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

from handoff.errors import InputError

_NEWEST = """
    SELECT id, revert, time_updated FROM session
    WHERE directory IN (?, ?) AND parent_id IS NULL AND EXISTS (SELECT 1 FROM message WHERE session_id = session.id)
    ORDER BY time_updated DESC LIMIT 1
"""
_MESSAGES = "SELECT id, data FROM message WHERE session_id = ? ORDER BY time_created, id"
_PARTS = "SELECT id, data FROM part WHERE message_id = ? ORDER BY id"


def is_database(path: Path) -> bool:
    if not path.is_file():  # a pipe can be read only once
        return False
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def updated(path: Path, folder: Path) -> float | None:
    """When the folder's newest session last changed, if it has one."""
    with _reading(path) as database:
        found = database.execute(_NEWEST, (str(folder), folder.as_posix())).fetchone()
        return found[2] / 1000 if found else None


def export(path: Path, folder: Path, output: IO[bytes]) -> None:
    """Write the folder's newest session as lines, each of which is a record of `opencode export`."""
    with _reading(path) as database:
        found = database.execute(_NEWEST, (str(folder), folder.as_posix())).fetchone()
        if not found:
            raise InputError(
                f"{path} has no opencode session for {folder}. "
                "Run this in the session's folder, or import what `opencode export` prints."
            )
        info = {"id": found[0], "directory": str(folder), "revert": json.loads(found[1] or "null")}
        output.write(f"{json.dumps({'info': info})}\n".encode())
        for message, data in database.execute(_MESSAGES, found[:1]):
            try:
                parts = [json.loads(each) | {"id": part} for part, each in database.execute(_PARTS, (message,))]
                line = json.dumps({"info": json.loads(data) | {"id": message}, "parts": parts})
            except (ValueError, TypeError, RecursionError):
                line = "{damaged"  # so that the import reports it
            output.write(f"{line}\n".encode())


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as database:
            database.execute("BEGIN")  # one view of it, while opencode goes on writing
            yield database
    except (sqlite3.Error, ValueError, TypeError) as error:
        raise InputError(
            f"Can't read {path} as opencode's database: {error}. Import what `opencode export` prints."
        ) from None
