"""What a snapshot needs beside git's tree: whole modes, what it doesn't hold, and which changes aren't the agent's."""

import os
import stat
import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, Field

from handoff.session.entries import TreeState

CLOCK_SECONDS = 2  # how coarse a file's times can be


@dataclass(frozen=True)
class Cause:
    """What has changed the folder since the last snapshot. A change that this doesn't explain is someone else's."""

    paths: Collection[str] = ()  # that the agent's calls have written, or that were restored
    anywhere: bool = False  # a command of the agent's was running
    restored_from: TreeState | None = None

    def explains(self, path: str) -> bool:
        if self.anywhere or path in self.paths:
            return True
        # Writing a file makes the folders above it.
        return path.endswith("/") and any(written.startswith(path) for written in self.paths)


OTHERS = Cause()

Edits = dict[str, list[tuple[float, str]]]


class Version(NamedTuple):
    """Enough to know a file again, wherever it is moved."""

    inode: int
    modified: int  # in nanoseconds
    size: int  # 0 for anything but a regular file
    digest: str | None  # SHA-256, unless there was too much to read
    is_text: bool  # False too if it wasn't read
    by_us: bool  # the agent or a rewind wrote it

    def is_of(self, status: os.stat_result) -> bool:
        size = status.st_size if stat.S_ISREG(status.st_mode) else 0
        return (status.st_ino, status.st_mtime_ns, size) == (self.inode, self.modified, self.size)


class Unheld(BaseModel):
    """What was in the folder and isn't in git's tree."""

    files: dict[str, Version] = Field(default_factory=dict)
    inodes: dict[str, int] = Field(default_factory=dict)  # of the outermost folders that hold nothing of git's tree
    empty: list[str] = Field(default_factory=list)  # folders
    caches: list[str] = Field(default_factory=list)  # folders that a tool makes again. They aren't looked into.
    unlisted: list[str] = Field(default_factory=list)  # folders with too much in them to list, or that can't be read


class Notes(BaseModel):
    """Here and in a rewind, a folder's path ends in a slash."""

    began: float  # the time of the first in an unbroken run of snapshots. Nothing is known of changes before it.
    umask: int
    modes: dict[str, int] = Field(default_factory=dict)  # of folders, and of files whose mode the umask doesn't give
    # By path, the changes of other people that it holds, each named by when and at which path a snapshot found it.
    # They stay through the agent's own changes and moves, and a rewind brings back those of the snapshot it restores.
    edits: Edits = Field(default_factory=dict)
    unheld: Unheld = Field(default_factory=Unheld)

    def mode(self, path: str, executable: bool) -> int:
        return self.modes.get(path, usual_mode(executable, self.umask))

    def other_modes(self, other: "Notes") -> set[str]:
        """The paths whose modes may differ between the two."""
        return {path for path, _ in self.modes.items() ^ other.modes.items()}

    def all_edits(self) -> set[tuple[float, str]]:
        return {edit for held in self.edits.values() for edit in held}

    def edits_after(self, changed: Iterable[str], cause: Cause, restored: "Notes | None", now: float) -> Edits:
        """`edits`, once these paths have changed. `restored` is of the snapshot that a rewind has put back."""
        edits = dict(self.edits)
        for path in changed:
            if not cause.explains(path):
                edits[path] = [*edits.get(path, ()), (now, path)]
            elif restored:
                edits[path] = restored.edits.get(path, [])
        return {path: held for path, held in sorted(edits.items()) if held}

    def edits_after_moves(self, moves: Iterable[tuple[str, str]]) -> Edits:
        edits = dict(self.edits)
        for source, destination in moves:
            if source in self.edits:
                edits[destination] = sorted({*edits.get(destination, ()), *self.edits[source]})
        return edits


def usual_mode(executable: bool, umask: int) -> int:
    return (0o777 if executable else 0o666) & ~umask


class ModeReader:
    """Keeps the modes of files up to date without a look at each. A change of mode shows in a file's ctime."""

    def __init__(self, root: Path, umask: int) -> None:
        self._root = root
        self._usual = {usual_mode(executable, umask) for executable in (False, True)}
        self._file_modes: dict[str, int] = {}
        self._recent: set[str] = set()  # git compares whole seconds, so it may miss the next change of these

    def read(self, changed: Iterable[str], removed: Collection[str]) -> dict[str, int]:
        """`changed` is the files that git has found to be new or touched since the last call, and all at the first."""
        paths, self._recent, now = self._recent.union(changed).difference(removed), set(), time.time()
        for path in (*paths, *removed):
            self._file_modes.pop(path, None)
        for path in paths:
            with suppress(OSError):
                status = os.lstat(f"{self._root}/{path}")
                if stat.S_ISREG(status.st_mode) and stat.S_IMODE(status.st_mode) not in self._usual:
                    self._file_modes[path] = stat.S_IMODE(status.st_mode)
                if status.st_ctime > now - CLOCK_SECONDS:
                    self._recent.add(path)
        return dict(self._file_modes)
