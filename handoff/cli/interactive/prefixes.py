"""Consent to commands by how they begin, kept for each folder in the home folder, where no repository can add to it."""

import glob
import json
import os
import re
import shlex
from contextlib import suppress
from pathlib import Path

from handoff.cli.interactive.narrow import narrow_prefix
from handoff.files import replace_file

# Words, and nothing that joins, redirects or substitutes. Standard error may go to standard output.
_WORD = r"""(?:[\w@%+=:,./*?\[\]~^-]|'[^'\n]*'|"[^"\n$`\\!]*")++"""
_ONE_COMMAND = re.compile(rf"[ \t]*{_WORD}(?:[ \t]+(?:2>&1(?!\S)|{_WORD}))*+\s*")
_QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"")
_WILDCARD = re.compile(r"[*?\[]")


def words_of(command: str) -> list[str]:
    """The words of one simple command, and none for any other."""
    if len(command) >= 10_000 or not _ONE_COMMAND.fullmatch(command):
        return []
    words = []
    for written in re.findall(rf"2>&1(?!\S)|{_WORD}", command):
        if written == "2>&1":
            continue
        (word,) = shlex.split(written)
        # A wildcard can become the name of a file that reads as an option, or `..`.
        if _WILDCARD.search(_QUOTED.sub("", written)) and re.search(r"^[-*?\[]|(?:^|/)\.[*?\[]", word):
            return []
        words.append(word)
    return words


def prefix_of(command: str) -> str | None:
    """The words that name what a command does, if that is known to be narrow with these arguments."""
    return narrow_prefix(words_of(command))


class Prefixes:
    def __init__(self, home: Path, folder: Path) -> None:
        self._file, self._folder = home / "allowed-commands.json", str(folder)

    def listed(self) -> list[str]:
        """Those that hold. The file may have others, which aren't narrow."""
        found = self._all().get(self._folder)
        stored = found if isinstance(found, list) else []
        return [prefix for prefix in stored if isinstance(prefix, str) and prefix_of(prefix) == prefix]

    def on_offer(self, command: str) -> str | None:
        """The prefix that would cover this command."""
        return None if any(map(self._leads_outside, words_of(command))) else prefix_of(command)

    def cover(self, command: str) -> bool:
        return self.on_offer(command) in self.listed()

    def _leads_outside(self, word: str) -> bool:
        """Whether an argument, or an option's value, may be a path outside the folder."""
        folder = os.path.realpath(self._folder)
        # A value may follow a short option directly, as in -f/etc/passwd or -rf../list.
        attached = [word[start:] for start in range(2, min(len(word), 12))] if re.match(r"-\w", word) else []
        for path in (word, *word.split("=")[1:], *attached):
            if path.startswith("~") or "\0" in path:
                return True
            for match in (path, *glob.iglob(path, root_dir=folder)):  # noqa: PTH207
                if not Path(os.path.realpath(Path(folder, match))).is_relative_to(folder):
                    return True
        return False

    def set(self, prefixes: list[str]) -> None:
        self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
        replace_file(self._file, json.dumps(self._all() | {self._folder: prefixes}, indent=2).encode())

    def _all(self) -> dict[str, object]:
        with suppress(OSError, ValueError):
            if isinstance(found := json.loads(self._file.read_bytes()), dict):
                return found
        return {}
