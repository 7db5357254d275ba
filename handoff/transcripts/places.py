"""Where other agents keep their sessions."""

import hashlib
import json
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from itertools import islice
from pathlib import Path
from typing import IO

import platformdirs

from handoff.errors import InputError
from handoff.transcripts import codex_bases, opencode_store
from handoff.transcripts.formats import AGENTS, recognise
from handoff.transcripts.reader import Item, Unknown
from handoff.transcripts.records import NotRecords, records

_RECORDS_TO_TELL = 200
_EXTENSIONS = ("saoudrizwan.claude-dev", "rooveterinaryinc.roo-cline")


def newest(folder: Path) -> Path:
    """The file of the latest conversation that a person had with one of them in `folder`."""
    return newest_with_time(folder)[0]


def newest_with_time(folder: Path) -> tuple[Path, float]:
    own, databases = set(_of_the_folder(folder)), dict(_databases(folder))
    times = {path: path.stat().st_mtime for path in (*own, *_of_any_folder()) if path.is_file()} | databases
    for path in sorted(times, key=lambda path: (-times[path], path)):
        if path in databases or _is_of(path, folder, likely=path in own):
            return path, times[path]
    raise InputError(f"{AGENTS} have no session for {folder} in their usual places. Name a file.")


def opened(path: Path, folder: Path) -> IO[bytes]:
    """A transcript, for reading. A database stands for its newest session in `folder`."""
    if not opencode_store.is_database(path):
        return path.open("rb")
    with ExitStack() as on_failure:
        file = on_failure.enter_context(tempfile.TemporaryFile())
        opencode_store.export(path, folder, file)
        file.seek(0)
        on_failure.pop_all()
        return file


def _home(variable: str, usual: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / usual)


def _cline_data() -> Path:
    return Path(os.environ.get("CLINE_DATA_DIR") or _home("CLINE_DIR", ".cline") / "data")


def _of_the_folder(folder: Path) -> Iterator[Path]:
    """The files that an agent keeps for this folder."""
    for root in (
        _home("CLAUDE_CONFIG_DIR", ".claude") / "projects",
        _home("PI_CODING_AGENT_DIR", ".pi/agent") / "sessions",
    ):
        for each in root.glob("*"):
            if _dashed(each.name) == _dashed(str(folder)):
                yield from each.glob("*.jsonl")
    hashed = hashlib.sha256(os.fsencode(folder)).hexdigest()
    for each in (_home("GEMINI_CLI_HOME", "") / ".gemini/tmp").glob("*"):
        with suppress(OSError, ValueError):
            if each.name == hashed or Path((each / ".project_root").read_text("utf-8").strip()) == folder:
                yield from (*each.glob("chats/session-*.json"), *each.glob("chats/session-*.jsonl"))
    for each in _cline_data().glob("sessions/*"):
        with suppress(OSError, ValueError, LookupError, TypeError):
            if Path(json.loads((each / f"{each.name}.json").read_bytes())["cwd"]).resolve() == folder:
                yield each / f"{each.name}.messages.json"


def _of_any_folder() -> Iterator[Path]:
    """The files whose folder only their content tells."""
    for pattern in ("rollout-*.jsonl", "rollout-*.jsonl.zst"):
        yield from (codex_bases.home() / "sessions").rglob(pattern)
    editors = [*platformdirs.user_config_path(roaming=True).glob("*"), Path.home() / ".vscode-server/data"]
    for root in (_cline_data(), *(editor / "User/globalStorage" / name for editor in editors for name in _EXTENSIONS)):
        with suppress(OSError):
            yield from root.glob("tasks/*/api_conversation_history.json")


def _databases(folder: Path) -> Iterator[tuple[Path, float]]:
    """Those that have a session for this folder, with its time."""
    for path in opencode_store.databases():
        with suppress(InputError):
            if (time := opencode_store.updated(path, folder)) is not None:
                yield path, time


def _dashed(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "-", name).strip("-")


def _is_of(path: Path, folder: Path, likely: bool) -> bool:
    """Two folders can have one dashed name, so the file has the last word where it names its folder."""
    with suppress(OSError, NotRecords), path.open("rb") as file:
        reader, spoke = None, False
        try:
            reader, found = recognise(records(file))
            for record in islice(found, _RECORDS_TO_TELL):
                with suppress(Unknown, AttributeError, LookupError, TypeError, ValueError):
                    events = list(reader.read(record)) if reader else []
                    spoke = spoke or any(isinstance(each, Item) and not each.voice for each in events)
                spoke = spoke or bool(reader and reader.base)  # its conversation may all be in the earlier file
                if reader and spoke and reader.folder:
                    break
        except InputError:
            # A record is past a limit. The import will say so, where an older session would be a wrong answer.
            if reader is None:
                return likely
            spoke = True
        if reader and spoke and not reader.subagent:
            named = reader.folder and "\0" not in reader.folder and Path(reader.folder).resolve()
            return named == folder if named else likely
    return False
