"""Copies of a Claude Code session that end at an earlier point, which is the `uuid` of one of its records.

Claude Code's own `--resume-session-at` works only with `-p`, and takes the system prompt from the session's end.
"""

import json
import shutil
import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from handoff.dialects.parts import Json
from handoff.files import replace_file
from handoff.hosts.host import NoFork

# In Claude Code's folder, each of these has a folder for each session: the backups for /rewind, and the task list.
_KEPT_BY_SESSION = ("file-history", "tasks")


def newest_point(transcript: Path) -> str:
    points = [record["uuid"] for record in _records(transcript) if _is_in_conversation(record)]
    return points[-1] if points else ""


def write_copy(transcript: Path, point: str, folder: Path) -> Path:
    """Saves the session up to `point` in `folder`, as a session with an id of its own."""
    records, session = list(_records(transcript)), str(uuid.uuid4())
    kept = records[: _end(records, point) + 1]
    # Claude Code resumes on the branch that the last of these records names.
    kept.append({"type": "last-prompt", "leafUuid": kept[-1]["uuid"], "sessionId": session})
    for record in kept:
        for key in record.keys() & {"sessionId", "session_id"}:
            record[key] = session
    copy = folder / f"{session}.jsonl"
    _write(copy, kept)
    return copy


def mark_first_message_as_summary(transcript: Path) -> None:
    """Has Claude Code show that message as it shows a summary of its own. The model gets the same text."""
    records = list(_records(transcript))
    for record in filter(_is_in_conversation, records):
        if record.get("type") == "user" and not record.get("isMeta"):
            record |= {"isCompactSummary": True, "isVisibleInTranscriptOnly": True}
            _write(transcript, records)
            return


def copy_belongings(home: Path, session: str, copy: str) -> None:
    """Gives a copy what Claude Code keeps for the session outside its transcript."""
    for name in _KEPT_BY_SESSION:
        with suppress(OSError):  # most sessions have none, and the conversation doesn't need them
            shutil.copytree(home / name / session, home / name / copy)


def _end(records: list[Json], point: str) -> int:
    """Finds the parent's last record.

    The compaction that followed the point knows it best. The file may have lacked the last records then, or ended in
    a notice of ours, or in turns that the user had taken back.
    """
    places: dict[str, int] = {}
    for at, record in enumerate(records):
        if _is_in_conversation(record):
            places.setdefault(record["uuid"], at)
    if point not in places:
        raise NoFork("Claude Code's file of that session no longer holds the parent.")
    for record in filter(_is_in_conversation, records[places[point] + 1 :]):
        if record.get("type") == "assistant":  # the parent went on, so a later compaction is another one
            break
        if record.get("subtype") == "compact_boundary":
            return places.get(str(record.get("logicalParentUuid")), places[point])
    return places[point]


def _is_in_conversation(record: Json) -> bool:
    return isinstance(record.get("uuid"), str) and "parentUuid" in record and not record.get("isSidechain")


def _write(transcript: Path, records: list[Json]) -> None:
    # Claude Code looks for some keys in the file's bytes, so there must be no spaces.
    replace_file(transcript, "".join(f"{json.dumps(record, separators=(',', ':'))}\n" for record in records).encode())


def _records(transcript: Path) -> Iterator[Json]:
    with transcript.open("rb") as file:
        for text in file:
            try:
                record = json.loads(text)
            except (ValueError, RecursionError):  # the last line may be half written
                continue
            if isinstance(record, dict):
                yield record
