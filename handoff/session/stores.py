"""Chooses a store."""

import os

from handoff.errors import InputError
from handoff.extras import needing
from handoff.session.disk.store import FILES, FileStore
from handoff.session.secrets import Secrets
from handoff.session.store import Store, home_folder


def store_at(
    url: str | None = None, home: str | os.PathLike[str] | None = None, secrets: Secrets | None = None
) -> Store:
    """A caller that names only a home means the files in it, whatever the environment says."""
    url = (url or (None if home else os.environ.get("HANDOFF_STORE")) or "").strip()
    if url in ("", FILES):
        return FileStore(home, secrets)
    if not url.startswith(("postgresql://", "postgres://")):
        # It isn't quoted, since it may hold a password.
        raise InputError(
            f"The store isn't a Postgres URL. Write it like postgresql://USER@HOST/DATABASE, or as {FILES}."
        )
    with needing("postgres"):
        from handoff.session.postgres.store import PostgresStore

    return PostgresStore(url, home_folder(home), secrets or Secrets())
