"""The rows that hold what sessions share: the files of a session row that is never listed, one for each family."""

from collections.abc import Sequence
from typing import Any

from psycopg import Connection

from handoff.session.postgres.database import Database
from handoff.session.shared import Piece, holder, unneeded

EXISTING = "SELECT id FROM handoff_sessions WHERE id = ANY (%s) AND updated IS NOT NULL"
_MAKE_AND_LOCK = """
INSERT INTO handoff_sessions (id, header) VALUES (%s, '{}')
ON CONFLICT (id) DO UPDATE SET header = excluded.header RETURNING key
"""


def read(database: Database, family: str, name: str) -> bytes | None:
    query = "SELECT data FROM handoff_files JOIN handoff_sessions ON session = key WHERE id = %s AND name = %s"
    return next((bytes(data) for (data,) in database.rows(query, [_row_id(family), name])), None)


def keep(connection: Connection[Any], family: str, session: str, pieces: Sequence[Piece]) -> None:
    """In the transaction that makes the session."""
    [(key,)] = connection.execute(_MAKE_AND_LOCK, [_row_id(family)]).fetchall()
    query = "SELECT name FROM handoff_files WHERE session = %s AND name = ANY (%s)"
    there = {name for (name,) in connection.execute(query, [key, [piece.name for piece in pieces]])}
    rows = [(key, piece.name, piece.packed()) for piece in pieces if piece.name not in there]
    rows.append((key, holder(session, pieces[-1]), b""))
    with connection.cursor() as cursor:
        cursor.executemany("INSERT INTO handoff_files VALUES (%s, %s, %b) ON CONFLICT DO NOTHING", rows)


def sweep(connection: Connection[Any], family: str) -> None:
    """Delete all of a family's rows to which no session leads, in the transaction that has deleted one."""

    def existing(sessions: list[str]) -> set[str]:
        return {session for (session,) in connection.execute(EXISTING, [sessions])}

    row = connection.execute("SELECT key FROM handoff_sessions WHERE id = %s FOR UPDATE", [_row_id(family)]).fetchone()
    if row is None:
        return
    names = [name for (name,) in connection.execute("SELECT name FROM handoff_files WHERE session = %s", row)]
    spare = unneeded(names, existing)
    if len(spare) == len(names):
        connection.execute("DELETE FROM handoff_sessions WHERE key = %s", row)
    else:
        connection.execute("DELETE FROM handoff_files WHERE session = %s AND name = ANY (%s)", [*row, list(spare)])


def _row_id(family: str) -> str:
    return f"_shared/{family}"
