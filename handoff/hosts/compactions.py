"""Remembers which handoff was made for a compaction, since the opening reaches Codex's transcript only a turn later."""

import hashlib
from pathlib import Path

from handoff.files import replace_file
from handoff.hosts import marker
from handoff.session.entries import Handoff
from handoff.session.log import Log
from handoff.session.store import Store


def folder_for(store: Store, name: str) -> Path:
    """Gives a folder for what hooks keep. It is deleted with the session whose id begins its file `place`."""
    return store.home / "openings" / hashlib.sha256(name.encode(errors="replace")).hexdigest()[:24]


def remember(store: Store, compaction: str, log: Log, entry: Handoff) -> None:
    folder = folder_for(store, compaction)
    folder.mkdir(0o700, parents=True, exist_ok=True)
    replace_file(folder / "place", f"{log.id} {marker.enclosed(log, entry, '')}".encode())


def handoff_for(store: Store, compaction: str) -> marker.Found | None:
    try:
        tag = (folder_for(store, compaction) / "place").read_text("utf-8", "replace").partition(" ")[2]
    except FileNotFoundError:
        return None
    return marker.find(tag, store)
