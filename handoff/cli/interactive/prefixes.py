"""Consent to commands by how they begin, kept for each folder in the home folder, where no repository can add to it."""

import json
import re
import shlex
from contextlib import suppress
from pathlib import Path

from handoff.files import replace_file

# Words, and nothing that joins, redirects or substitutes. Standard error may go to standard output.
_WORD = r"""(?:[\w@%+=:,./*?\[\]~^-]|'[^'\n]*'|"[^"\n$`\\!]*")++"""
_ONE_COMMAND = re.compile(rf"[ \t]*{_WORD}(?:[ \t]+(?:2>&1(?!\S)|{_WORD}))*+\s*")
_PLAIN = re.compile(r"[\w./][\w./:+-]*|-m")
# By themselves these run anything, so a prefix has to go on to what they run.
_RUNS_ANYTHING = re.compile(
    r"(?:\S*/)?(?:(?:ba|z|da|k|fi)?sh|python[\d.]*(?: -m)?|node|deno|bun|ruby|perl|php|npx|uvx|pipx|bunx"
    r"|git|go|cargo|npm|pnpm|yarn|uv|poetry|pip3?|docker|kubectl|gh|dotnet|make|just|bundle"
    r"|(?:uv|poetry|pipenv|pdm|hatch|npm|pnpm|yarn|bun|pipx) (?:run|exec|dlx)|bundle exec)"
)
_WRAPPERS = {"sudo", "doas", "su", "env", "eval", "exec", "command", "builtin", "source", ".", "xargs", "find", "ssh"}
_WRAPPERS |= {"timeout", "time", "nice", "nohup", "watch", "setsid", "stdbuf", "awk", "sed", "rm", "trap", "coproc"}


def words_of(command: str) -> list[str]:
    """Empty unless it is one simple command."""
    return shlex.split(command) if len(command) < 10_000 and _ONE_COMMAND.fullmatch(command) else []


def prefix_of(command: str) -> str | None:
    """What to offer: the program, and its subcommand or script where it has one."""
    words, start = words_of(command), 0
    for end, word in enumerate(words, 1):
        if not _PLAIN.fullmatch(word) or (end == start + 1 and Path(word).name in _WRAPPERS) or word == ".":
            return None
        if not _RUNS_ANYTHING.fullmatch(" ".join(words[start:end])):
            return " ".join(words[:end])
        start = end if word in ("run", "exec", "dlx") else start
    return None


class Prefixes:
    def __init__(self, home: Path, folder: Path) -> None:
        self._file, self._folder = home / "allowed-commands.json", str(folder)

    def listed(self) -> list[str]:
        found = self._all().get(self._folder)
        return [each for each in found if isinstance(each, str) and each.strip()] if isinstance(found, list) else []

    def cover(self, command: str) -> bool:
        words = words_of(command)
        return any(words[: len(each.split())] == each.split() for each in self.listed())

    def set(self, prefixes: list[str]) -> None:
        self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
        replace_file(self._file, json.dumps(self._all() | {self._folder: prefixes}, indent=2).encode())

    def _all(self) -> dict[str, object]:
        with suppress(OSError, ValueError):
            if isinstance(found := json.loads(self._file.read_bytes()), dict):
                return found
        return {}
