"""The folders in which a machine keeps what it derives from sessions in Postgres."""

import hashlib
import shutil
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from handoff.files import replace_file
from handoff.session.entries import Header
from handoff.session.postgres.database import Database

_OWNER = "store"  # a file that tells whose the folder is, since one home can serve several databases


def folder_of(home: Path, session: str, created: float) -> Path:
    # With the time, since another machine may delete the session and make a new one of the same name.
    return home / "derived" / f"{session}-{int(created * 1000)}"


def claim(folder: Path, database: Database) -> None:
    replace_file(folder / _OWNER, _mark(database))


def remove_stale(home: Path, database: Database) -> None:
    """Delete the folders of sessions that the database no longer has."""
    folders = set(home.glob("derived/?*-[0-9]*/"))
    if not folders:
        return
    ids = [folder.name.rpartition("-")[0] for folder in folders]
    for session, line in database.rows("SELECT id, header FROM handoff_sessions WHERE id = ANY (%s)", [ids]):
        with suppress(ValidationError):
            folders.discard(folder_of(home, session, Header.model_validate_json(line).created))
    for folder in folders:
        if _may_be_of(folder, database):
            shutil.rmtree(folder, ignore_errors=True)


def _may_be_of(folder: Path, database: Database) -> bool:
    try:
        return (folder / _OWNER).read_bytes() == _mark(database)
    except FileNotFoundError:
        return True  # if it is another's, it is made again when it is needed


def _mark(database: Database) -> bytes:
    return hashlib.sha256(database.address.public.encode()).hexdigest().encode()
