"""The files that a run's checks run, so that the user can be told when the agent has changed them."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from pathlib import Path

from handoff.agent.spec.commands import words_of
from handoff.session.log import Log
from handoff.tools.confined import ConfinedFolder

MOST_NAMED = 10
MOST_BYTES = 16 << 20  # of a file that is compared

_KEPT_AS = hashlib.sha256(b"the files that the checks run").hexdigest()
_SKIPPED = {".git", ".venv", "venv", "node_modules", "__pycache__", "target", "dist", "build"}
_TEST = re.compile(
    r"(?:^|/)(?:tests?|__tests__|spec)/|(?:^|/)(?:tests?[_.-]|conftest\.py)[^/]*$|[._-](?:test|spec)\.\w+$"
)
_SCRIPT = re.compile(r"[\w./-]+\.(?:sh|bash|py|[cm]?js|ts|rb|pl)\b")
_SETTINGS = {
    r"pytest|tox|nox|mypy|ruff": r"pyproject\.toml|pytest\.ini|setup\.cfg|tox\.ini|noxfile\.py|mypy\.ini|\.?ruff\.toml",
    r"npm|npx|pnpm|yarn|bun|jest|vitest|mocha": r"package\.json|(?:jest|vitest)\.config\.\w+|\.mocharc\S*",
    r"make": r"(?:GNUm|M|m)akefile",
    r"just": r"[Jj]ustfile",
}


def remember(log: Log, folder: Path, checks: Sequence[str]) -> None:
    """Only the first call in a session counts, so a resumed run compares with how it all began."""
    if checks and _KEPT_AS not in log.kept_names():
        log.keep(_KEPT_AS, json.dumps(_hashes(folder, checks)).encode())


def remember_added(log: Log, folder: Path, checks: Sequence[str], added: Sequence[str]) -> None:
    """Notes the files that only a check added at a resume runs, so that they aren't taken for new ones."""
    if not added:
        return
    known = _hashes(folder, [command for command in checks if command not in added])
    for command in added:
        hashes = {path: digest for path, digest in _hashes(folder, [command]).items() if path not in known}
        log.keep(_kept_for(command), json.dumps(hashes).encode())


def _kept_for(command: str) -> str:
    return hashlib.sha256(f"the files that {command!a} runs".encode()).hexdigest()


def changed(log: Log, folder: Path, checks: Sequence[str], of_run: Callable[[list[str]], list[str]]) -> list[str]:
    """`of_run` leaves out the paths that only others have changed, as a rebase brings them."""
    try:
        before = json.loads(log.kept(_KEPT_AS))
    except OSError:
        return []
    for command in checks:
        with suppress(OSError):
            before = json.loads(log.kept(_kept_for(command))) | before
    now = _hashes(folder, checks, before)
    paths = sorted(path for path in before | now if before.get(path) != now.get(path))
    return [f"{path}{' (new)' * (path not in before)}{' (deleted)' * (path not in now)}" for path in of_run(paths)]


def told(paths: Sequence[str]) -> str:
    more = f", and {len(paths) - MOST_NAMED} more" * (len(paths) > MOST_NAMED)
    return f"The agent changed files that a check runs: {', '.join(paths[:MOST_NAMED])}{more}. Read those changes."


def _hashes(folder: Path, checks: Sequence[str], also: Container[str] = ()) -> dict[str, str]:
    """Of the files that the commands name, the tests, and the settings of the tools that run them."""
    words = {os.path.normpath(word.partition("::")[0]) for command in checks for word in words_of(command)}
    tools = {Path(word).name for word in words}
    settings = "|".join(names for tool, names in _SETTINGS.items() if any(re.fullmatch(tool, each) for each in tools))
    files, found = ConfinedFolder(folder), {}
    words |= _scripts_behind(files, words, settings)
    for top, folders, names in os.walk(folder):
        folders[:] = [each for each in folders if each not in _SKIPPED and not each.endswith("_cache")]
        for path in (Path(top, name) for name in names):
            name = path.relative_to(folder).as_posix()
            if name in words or name in also or _TEST.search(name) or re.fullmatch(settings, path.name):
                found[name] = ""
                with suppress(OSError):
                    found[name] = hashlib.sha256(files.read(files.resolve(path), MOST_BYTES)).hexdigest()
    return found


def _scripts_behind(files: ConfinedFolder, words: set[str], settings: str) -> set[str]:
    """Those that a package's scripts, a Makefile or a shell script run in turn."""
    runners = [name for name in ("package.json", "Makefile", "justfile") if re.fullmatch(settings, name)]
    found: set[str] = set()
    for name in (*runners, *(word for word in words if word.endswith(".sh"))):
        with suppress(OSError, ValueError, AttributeError):
            text = files.read(files.resolve(name), MOST_BYTES).decode(errors="replace")
            text = str(json.loads(text).get("scripts")) if name == "package.json" else text
            found |= {os.path.normpath(each) for each in _SCRIPT.findall(text)}
    return found
