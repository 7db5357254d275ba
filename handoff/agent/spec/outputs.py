"""Tells the files that a run's own commands made from the agent's work, by when they changed and not by their names."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from handoff.agent.spec import environment
from handoff.files import replace_file

Stamps = dict[str, str]  # by path from the worktree's root; a stamp changes when the file does


def stamps(root: Path) -> Stamps:
    """Lists every file and link in a worktree, and each empty folder with a slash after it."""
    found, waiting = Stamps(), [""]
    while waiting:
        folder = waiting.pop()
        try:
            with os.scandir(root / folder) as listing:
                entries = list(listing)
            if folder and not entries:
                found[folder] = "empty"
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(f"{folder}{entry.name}/")
                elif entry.is_symlink() or entry.is_file():
                    status = entry.stat(follow_symlinks=False)
                    found[folder + entry.name] = f"{status.st_size} {status.st_mtime_ns} {status.st_mode}"
        except OSError:  # it counts as a file, so that it isn't overlooked
            found[folder.removesuffix("/")] = "unreadable"
    found.pop(".git", None)
    return found


class Outputs:
    """The files that handoff copied in, or that `setup` or a check wrote, and that nobody has changed since."""

    def __init__(self, root: Path, origin: Path, notes: Path) -> None:
        self._root = root
        self._origin = origin
        self._notes = notes  # out of the sandbox's reach

    def begin(self) -> None:
        """Start the notes of a new worktree."""
        self._save({})

    def among(self, files: Stamps) -> set[str]:
        try:
            noted = json.loads(self._notes.read_bytes())
        except FileNotFoundError:  # the release that made this worktree kept no notes
            return {path for path in files if environment.is_copied(path, self._origin)}
        return {path for path, stamp in files.items() if noted.get(path) == stamp}

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Note what is written meanwhile. A file of the agent's stays the agent's, even if a command changes it."""
        before = stamps(self._root)
        others = before.keys() - self.among(before)
        try:
            yield
        finally:
            self._save({path: stamp for path, stamp in stamps(self._root).items() if path not in others})

    def add(self, paths: Iterable[str]) -> None:
        files = stamps(self._root)
        self._save({path: files[path] for path in self.among(files).union(paths) if path in files})

    def _save(self, noted: Stamps) -> None:
        replace_file(self._notes, json.dumps(noted).encode())
