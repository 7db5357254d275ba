"""The tables. `docs/postgres.md` describes them for other programs."""

from typing import Any

from psycopg import Connection

from handoff.errors import InputError

VERSION = 1
_CREATING = 0x68616E646F6666  # an advisory lock, held by whoever makes the tables

# A line is text, as jsonb can't hold \u0000 and wouldn't keep the order of keys, on which a provider's cache depends.
_TABLES = """
CREATE TABLE handoff_schema (version integer NOT NULL);
CREATE TABLE handoff_sessions (
    key bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id text COLLATE "C" NOT NULL UNIQUE,
    header text NOT NULL,
    lines integer NOT NULL DEFAULT 0,
    updated timestamptz,
    lease bigint,
    rank bigint[] NOT NULL DEFAULT '{0}'
);
CREATE TABLE handoff_entries (
    session bigint NOT NULL REFERENCES handoff_sessions ON DELETE CASCADE,
    number integer NOT NULL,
    line text NOT NULL,
    PRIMARY KEY (session, number)
);
CREATE TABLE handoff_files (
    session bigint NOT NULL REFERENCES handoff_sessions ON DELETE CASCADE,
    name text NOT NULL,
    data bytea NOT NULL,
    PRIMARY KEY (session, name)
);
CREATE TABLE handoff_posts (
    session bigint NOT NULL REFERENCES handoff_sessions ON DELETE CASCADE,
    topic text NOT NULL,
    number integer NOT NULL,
    line text NOT NULL,
    PRIMARY KEY (session, topic, number)
);
"""
# Not `to_regclass`, whose cache can be stale in a transaction that has just waited for the lock.
_FOUND = "SELECT 1 FROM pg_tables WHERE tablename = 'handoff_schema' AND schemaname = ANY (current_schemas(false))"


def rights_to(connection: Connection[Any], table: str) -> set[str]:
    """A role can append without any right to the posts, where summaries are kept, or to the files."""
    query = "SELECT each FROM unnest('{SELECT,INSERT,UPDATE}'::text[]) each WHERE has_table_privilege(%s, each)"
    return {right for (right,) in connection.execute(query, [table])}


def prepare(connection: Connection[Any], place: str) -> None:
    """Make the tables if they aren't there. Those of a newer version are refused, and left untouched."""
    encoding = connection.info.parameter_status("server_encoding")
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise InputError(f"{place} has the encoding {encoding}, which can't hold all text. Use a UTF8 database.")
    if not connection.execute(_FOUND).fetchone():
        with connection.transaction():
            connection.execute("SELECT pg_advisory_xact_lock(%s)", [_CREATING])
            if not connection.execute(_FOUND).fetchone():
                connection.execute(_TABLES)
                connection.execute("INSERT INTO handoff_schema VALUES (%s)", [VERSION])
    for (version,) in connection.execute("SELECT version FROM handoff_schema WHERE version > %s", [VERSION]):
        raise InputError(
            f"{place} has schema version {version}, and this handoff knows up to {VERSION}. Upgrade handoff to use it."
        )
