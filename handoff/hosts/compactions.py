"""What hooks keep between their runs, such as which handoff was made for a compaction.

The opening reaches Codex's transcript only a turn after that.
"""

import hashlib
from pathlib import Path

from handoff.files import replace_file
from handoff.hosts import marker
from handoff.session.entries import Handoff
from handoff.session.log import Log
from handoff.session.store import Store


def folder_for(store: Store, name: str) -> Path:
    """Gives a folder for what hooks keep. It is deleted with the session whose id begins its file `place`."""
    return store.home / "openings" / digest(name)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]


def waiting_folder(store: Store, agent: str, session: str) -> Path:
    """Where one hook of an agent's session leaves something for another."""
    return folder_for(store, f"{agent} {session}")


def taken(file: Path) -> str:
    """Reads a file and deletes it. Of two that try at once, one gets the text."""
    try:
        text = file.read_bytes().decode()
        file.unlink()
    except FileNotFoundError:
        return ""
    return text


def is_repeat(file: Path, occasion: object) -> bool:
    """Whether the last call with this file was for the same occasion."""
    last = taken(file)
    replace_file(file, str(occasion).encode(errors="replace"))
    return occasion is not None and last == str(occasion)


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
