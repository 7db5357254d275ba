"""Where other agents keep their sessions."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from handoff.errors import InputError
from handoff.transcripts.formats import recognise
from handoff.transcripts.reader import Unknown
from handoff.transcripts.records import NotRecords, records

_RECORDS_TO_TELL = 200


def newest(folder: Path) -> Path:
    """The file of the latest conversation that a person had with one of them in `folder`."""
    for path in sorted(_candidates(folder), key=lambda path: -path.stat().st_mtime_ns):
        if _is_of(path, folder):
            return path
    raise InputError(f"Claude Code, Codex and pi have no session for {folder} in their usual places. Name a file.")


def _candidates(folder: Path) -> Iterator[Path]:
    def home(variable: str, usual: str) -> Path:
        return Path(os.environ.get(variable) or Path.home() / usual)

    for root in (
        home("CLAUDE_CONFIG_DIR", ".claude") / "projects",
        home("PI_CODING_AGENT_DIR", ".pi/agent") / "sessions",
    ):
        for each in root.glob("*"):
            if _dashed(each.name) == _dashed(str(folder)):
                yield from (path for path in each.glob("*.jsonl") if path.is_file())
    yield from (path for path in (home("CODEX_HOME", ".codex") / "sessions").rglob("rollout-*.jsonl") if path.is_file())


def _dashed(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "-", name).strip("-")


def _is_of(path: Path, folder: Path) -> bool:
    """Two folders can have one dashed name, so the file has the last word where it names its folder."""
    with suppress(OSError, NotRecords), path.open("rb") as file:
        reader, spoke = None, False
        try:
            reader, found = recognise(records(file))
            for record in islice(found, _RECORDS_TO_TELL):
                with suppress(Unknown, AttributeError, LookupError, TypeError):
                    spoke = bool(reader and list(reader.read(record))) or spoke
                if reader and spoke and reader.folder:
                    break
        except InputError:
            # A record is past a limit. The import will say so, where an older session would be a wrong answer.
            if reader is None:
                return not path.name.startswith("rollout-")
            spoke = True
        if reader and spoke and not reader.subagent:
            named = reader.folder and "\0" not in reader.folder and Path(reader.folder).resolve()
            return named == folder if named else reader.format != "codex"
    return False
