"""opencode's SQLite database, which holds the sessions of all folders. Versions 1 and 2 have tables of their own."""

import base64
import json
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple
from urllib.parse import quote

from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.files import replace_file

_TABLES = {2: ("session_v2", "session_message"), 1: ("session", "message")}
_IN_FOLDER = """
    directory IN (?, ?) AND parent_id IS NULL AND EXISTS (SELECT 1 FROM {messages} WHERE session_id = {sessions}.id)
"""
_NEWEST = f"{_IN_FOLDER} ORDER BY time_updated DESC LIMIT 1"
# How `opencode run` leaves its session: never looked at, or in version 1 with no way to ask the user.
_UNATTENDED = {2: "time_viewed IS NULL", 1: """permission LIKE '%"question","pattern":"*","action":"deny"%'"""}
_MESSAGES_1 = "SELECT id, data FROM message WHERE session_id = ? ORDER BY time_created, id"
_PARTS_1 = "SELECT id, data FROM part WHERE message_id = ? ORDER BY id"
_MESSAGES_2 = "SELECT id, data, type FROM session_message WHERE session_id = ? ORDER BY seq"
_PARTS_2 = "SELECT data FROM session_part WHERE message_id = ? ORDER BY ordinal"


class _Session(NamedTuple):
    time: int
    version: int
    id: str
    folder: str
    parent: str | None
    revert: str | None


def databases() -> list[Path]:
    """Where opencode keeps them. Each of its release channels has one."""
    data = _data_folder()
    return [data / named] if (named := os.environ.get("OPENCODE_DB")) else sorted(data.glob("opencode*.db"))


def recorded_edits(session: str) -> Json:
    """Gives what our plugin saw sent in place of the session's own texts, as `Edits`."""
    path = _edits_path(session)
    try:
        return dict(json.loads(path.read_bytes()))
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, TypeError):
        raise InputError(
            f"Can't read {path}, which says what opencode's plugins hid. Delete it to read the session whole."
        ) from None


def record_edits(session: str, edits: Json) -> None:
    """Writes such a record, for a copy of a session that has one."""
    replace_file(_edits_path(session), json.dumps(edits).encode())


def _edits_path(session: str) -> Path:
    return _data_folder() / "handoff-edits" / f"{quote(session, '')}.json"


def _data_folder() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "opencode"


def is_database(path: Path) -> bool:
    if not path.is_file():  # a pipe can be read only once
        return False
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def sessions_in(path: Path, folder: Path) -> dict[str, float]:
    """The ids of the folder's sessions, and when each last changed."""
    with _reading(path) as database:
        found = _find_all(database, _IN_FOLDER, str(folder), folder.as_posix())
        return {session.id: session.time / 1000 for session in sorted(found)}


def export(path: Path, folder: Path, output: IO[bytes]) -> None:
    """Write the folder's newest session as lines, each of which is a record of `opencode export`."""
    with _reading(path) as database:
        if not (found := _find(database, _NEWEST, str(folder), folder.as_posix())):
            raise InputError(
                f"{path} has no opencode session for {folder}. "
                "Run this in the session's folder, or import what `opencode export` prints."
            )
        _write(database, found._replace(folder=str(folder)), output)


def opened(session: str, path: Path | None) -> IO[bytes]:
    """The same lines for the session with this id, from `path` or else from any of the usual databases."""
    problem = InputError(f"opencode's database has no session {session}.")
    for each in [path] if path and is_database(path) else databases():
        try:
            with _reading(each) as database, ExitStack() as on_failure:
                if found := _find(database, "id = ?", session):
                    file = on_failure.enter_context(tempfile.TemporaryFile())
                    _write(database, found, file)
                    file.seek(0)
                    on_failure.pop_all()
                    return file
        except InputError as error:
            problem = error
    raise problem


def _find(database: sqlite3.Connection, where: str, *values: str) -> _Session | None:
    """An upgrade copies the sessions and leaves the old tables, so the later of the two counts."""
    return max(_find_all(database, where, *values), default=None)


def _find_all(database: sqlite3.Connection, where: str, *values: str) -> list[_Session]:
    found = []
    for version in [each for each, (sessions, _) in _TABLES.items() if _has(database, sessions)] or [1]:
        sessions, messages = _TABLES[version]
        query = f"SELECT time_updated, {version}, id, directory, parent_id, revert FROM {sessions} WHERE {where}"
        found += [
            _Session(*row) for row in database.execute(query.format(sessions=sessions, messages=messages), values)
        ]
    return found


def _is_unattended(database: sqlite3.Connection, session: _Session) -> bool:
    query = f"SELECT 1 FROM {_TABLES[session.version][0]} WHERE id = ? AND {_UNATTENDED[session.version]}"
    try:
        return bool(database.execute(query, (session.id,)).fetchone())
    except sqlite3.OperationalError:  # an older version has no such column
        return False


def _has(database: sqlite3.Connection, table: str) -> bool:
    return bool(database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (table,)).fetchone())


def _write(database: sqlite3.Connection, session: _Session, output: IO[bytes]) -> None:
    info = {"id": session.id, "directory": session.folder, "revert": json.loads(session.revert or "null")}
    info |= {"parentID": session.parent} if session.parent else {}
    if _is_unattended(database, session):
        info["handoffUnattended"] = True
    if edits := recorded_edits(session.id):
        info["handoffEdits"] = edits
    output.write(f"{json.dumps({'info': info})}\n".encode())
    for row in database.execute(_MESSAGES_1 if session.version == 1 else _MESSAGES_2, (session.id,)):
        try:
            line = json.dumps(_message_1(database, *row) if session.version == 1 else _message_2(database, *row))
        except (ValueError, TypeError, AttributeError, RecursionError):
            line = "{damaged"  # so that the import reports it
        output.write(f"{line}\n".encode())


def _message_1(database: sqlite3.Connection, message: str, data: str) -> Json:
    parts = [json.loads(each) | {"id": part} for part, each in database.execute(_PARTS_1, (message,))]
    return {"info": json.loads(data) | {"id": message}, "parts": parts}


def _message_2(database: sqlite3.Connection, message: str, data: str, kind: str) -> Json:
    def with_media(value: Json) -> Json:
        """A picture is kept apart, under its hash."""
        if "mime" in value and str(value.get("uri")).startswith("media:"):
            with suppress(sqlite3.OperationalError):
                for (content,) in database.execute("SELECT data FROM blob WHERE hash = ?", (value["uri"][6:],)):
                    return value | {"data": base64.b64encode(content).decode()}
        return value

    record: Json = json.loads(data, object_hook=with_media) | {"id": message, "type": kind}
    # A reply that was never finished has its parts in a table of their own.
    rows = database.execute(_PARTS_2, (message,)) if kind == "assistant" and _has(database, "session_part") else ()
    parts = [json.loads(each, object_hook=with_media) for (each,) in rows]
    return record | {"content": parts} if parts else record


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
