"""Gets back to an earlier point of a Codex thread. Codex forks only where a turn ended, so we cut a copy of its file.

A point is a number of records in that file, which still holds after Codex has archived or compressed it.
"""

import json
import os
import re
import time
import uuid
from collections.abc import Iterable
from datetime import datetime
from itertools import islice
from pathlib import Path

from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.files import replace_file
from handoff.hosts.host import HostSession, NoFork
from handoff.transcripts import codex_bases
from handoff.transcripts.records import NotRecords, records

_ID = re.compile(r"[0-9a-f-]{36}")


def file_of(home: Path, thread: str) -> Path | None:
    """The file that a running thread writes to. Each edit of a message begins another."""
    files = (home / "sessions").rglob(f"rollout-*-{thread}*.jsonl") if _ID.fullmatch(thread) else ()
    return max(files, key=lambda path: path.stat().st_mtime_ns, default=None)


def main_thread(home: Path, thread: str) -> tuple[str, Path | None]:
    """The id and the file of the thread that a subagent works for. Any other is its own."""
    if path := file_of(home, thread):
        with path.open("rb") as file:
            match next(records(file), None):
                case {"payload": {"source": {"subagent": _}, "session_id": str(main)}}:
                    return main, file_of(home, main)
    return thread, path


def point(transcript: Path) -> str:
    """The point after the newest item, or after the end of its turn. A turn that only compacts is left out."""
    end = 0
    with transcript.open("rb") as file:
        for number, record in enumerate(filter(_is_record, records(file)), 1):
            if record["type"] in ("response_item", "compacted") or _ends_step(record):
                end = number
    return str(end) if end else ""


def copy_to_fork(session: HostSession, folder: Path) -> Path:
    """Writes the history up to `session.point` into `folder`, as one file that Codex can fork by its path."""
    source, (header, *rest) = _until_point(session)
    missing: list[str] = []
    earlier = list(filter(_is_record, codex_bases.earlier_records(header, source, missing.append)))
    if missing:
        raise NoFork(missing[0])
    # In its newer mode, Codex reads only the files that it has listed.
    header["payload"] |= {"history_mode": "legacy", "history_base": None}
    return _written(folder / source.name.removesuffix(".zst"), [header, *earlier, *rest])


def copy_to_resume(session: HostSession, home: Path) -> str:
    """Makes a thread that ends at `session.point`, and gives its id."""
    _, (header, *rest) = _until_point(session)
    thread, now = _new_id(), datetime.now()
    header["payload"] |= {"id": thread, "session_id": thread, "forked_from_id": session.id}
    for record in rest:
        if record["payload"].get("thread_id") == session.id:  # Codex takes a thread's settings only from its own
            record["payload"]["thread_id"] = thread
    folder = home / "sessions" / f"{now:%Y/%m/%d}"
    folder.mkdir(parents=True, exist_ok=True)
    _written(folder / f"rollout-{now:%Y-%m-%dT%H-%M-%S}-{thread}.jsonl", [header, *rest])
    return thread


def _until_point(session: HostSession) -> tuple[Path, list[Json]]:
    if not session.point.isdecimal():
        raise NoFork("This handoff has no record of where its parent ends.")
    source = codex_bases.moved(session.transcript)
    try:
        with source.open("rb") as file:
            kept = list(islice(filter(_is_record, records(file)), int(session.point)))
    except (OSError, InputError, NotRecords):
        kept = []
    if not kept or len(kept) < int(session.point):
        raise NoFork(f"Codex no longer has the parent's history, which was in {session.transcript}.")
    return source, kept


def _is_record(record: object) -> bool:
    return isinstance(record, dict) and "type" in record and isinstance(record.get("payload"), dict)


def _ends_step(record: Json) -> bool:
    return record["payload"].get("type") in ("token_count", "task_complete", "turn_complete", "turn_aborted")


def _written(path: Path, kept: Iterable[Json]) -> Path:
    replace_file(path, "".join(json.dumps(record) + "\n" for record in kept).encode())
    return path


def _new_id() -> str:
    """A UUID of version 7, as Codex's are: it begins with the time."""
    value = bytearray((time.time_ns() // 1_000_000).to_bytes(6) + os.urandom(10))
    value[6] = 0x70 | value[6] & 0x0F
    value[8] = 0x80 | value[8] & 0x3F
    return str(uuid.UUID(bytes=bytes(value)))
