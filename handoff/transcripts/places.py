"""Where other agents keep their sessions."""

import hashlib
import json
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, NamedTuple

import platformdirs

from handoff.errors import InputError
from handoff.transcripts import codex_bases, opencode_store
from handoff.transcripts.formats import AGENTS, KNOWN
from handoff.transcripts.glance import Glance, glance

_EXTENSIONS = ("saoudrizwan.claude-dev", "rooveterinaryinc.roo-cline")


class Found(NamedTuple):
    """One session of another agent."""

    path: Path
    time: float  # of its last change
    seen: Glance


def sessions(folder: Path) -> Iterator[Found]:
    """The conversations that the agents have had in `folder`, the latest first. Each is read when its turn comes."""
    own = set(_of_the_folder(folder))
    stored = [(path.stat().st_mtime, path, "") for path in {*own, *_of_any_folder()} if path.is_file()]
    stored += _in_databases(folder)
    known = set()
    for time, path, session in sorted(stored, key=lambda place: (-place[0], place[1:])):
        try:
            with opened(path, folder, session) as file:
                seen = glance(file, wanted=lambda named: _is_same(named, folder))
        except (OSError, InputError):
            continue
        # Codex starts a new file of the same session when a message is edited.
        if (session or _is_of(seen, folder, likely=path in own)) and (seen.agent, seen.session or path) not in known:
            known.add((seen.agent, seen.session or path))
            yield Found(path, time, seen)


def newest(folder: Path) -> Found:
    """The latest of those. A one-shot call counts only if there is nothing else."""
    one_shots = []
    for found in sessions(folder):
        if not found.seen.one_shot:
            return found
        one_shots.append(found)
    if not one_shots:
        raise no_session(folder)
    return one_shots[0]


def no_session(folder: Path) -> InputError:
    return InputError(f"{AGENTS} have no session for {folder} in their usual places. Name a file.")


def at(path: Path, folder: Path) -> Found:
    """The session in a file that the user names."""
    try:
        time = path.stat().st_mtime
        with opened(path, folder) as file:
            seen = glance(file)
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}. Check the path and its permissions.") from None
    if not (seen.spoke or seen.too_large):
        raise InputError(f"{path} holds no conversation that handoff can read. It reads {KNOWN}.")
    return Found(path.resolve(), time, seen)


def in_full(found: Found) -> Glance:
    """What all of a session's records show."""
    with opened(found.path, Path(found.seen.folder), found.seen.session) as file:
        return glance(file, whole=True)


def opened(path: Path, folder: Path, session: str = "") -> IO[bytes]:
    """A transcript, for reading. A database stands for that `session`, or else for its newest in `folder`."""
    if not opencode_store.is_database(path):
        return path.open("rb")
    if session:
        return opencode_store.opened(session, path)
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


def _in_databases(folder: Path) -> Iterator[tuple[float, Path, str]]:
    """The time, the database and the id of each of opencode's sessions in this folder."""
    for path in opencode_store.databases():
        with suppress(InputError):
            for session, time in opencode_store.sessions_in(path, folder).items():
                yield time, path, session


def _dashed(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "-", name).strip("-")


def _is_of(seen: Glance, folder: Path, likely: bool) -> bool:
    """Two folders can have one dashed name, so the file has the last word where it names its folder."""
    # The import will tell of a record that is too large, where an older session would be a wrong answer.
    if seen.subagent or not (seen.spoke or seen.too_large):
        return False
    return _is_same(seen.folder, folder) if seen.folder else likely


def _is_same(named: str, folder: Path) -> bool:
    return "\0" not in named and Path(named).resolve() == folder
