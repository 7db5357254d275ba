"""Consent to commands by how they begin, kept for each folder in the home folder, where no repository can add to it."""

import glob
import json
import os
import re
from contextlib import suppress
from pathlib import Path

from handoff.cli.interactive.narrow import narrow_prefix
from handoff.files import replace_file
from handoff.profiles.shell import parse

LONGEST = 10_000  # characters

# How a word may be written: with nothing that any shell would substitute or escape.
_HARMLESS_WORD = re.compile(r"""(?:[\w@%+=:,./*?\[\]~^-]|'[^'\n]*'|"[^"\n$`\\!]*")++""")
_ERRORS_TO_OUTPUT = r"(?:[ \t]+2>&1)*"


def words_of(text: str) -> list[str]:
    """The words of one simple command, and none for any other."""
    if len(text) >= LONGEST:
        return []
    script = parse(text)
    if not script.understood or len(script.commands) != 1:
        return []
    words = script.commands[0].words
    # Consent doesn't rest on the parser alone: harmless words must make up the whole text.
    spelled = r"[ \t]+".join(re.escape(word.written) + _ERRORS_TO_OUTPUT for word in words)
    if not re.fullmatch(rf"[ \t]*{spelled}\s*", text):
        return []
    for word in words:
        if not _HARMLESS_WORD.fullmatch(word.written) or word.expands:
            return []
        # A wildcard can become the name of a file that reads as an option, or `..`.
        if word.wildcard and re.search(r"^[-*?\[]|(?:^|/)\.[*?\[]", word.text):
            return []
    return [word.text for word in words]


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
