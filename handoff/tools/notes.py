"""What a snapshot needs beside git's tree: whole modes, and which files hold changes that the agent didn't make."""

import os
import stat
import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, Field

from handoff.session.entries import TreeState

_CLOCK_SECONDS = 2  # how coarse a file's times can be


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


class Notes(BaseModel):
    """Here and in a rewind, a folder's path ends in a slash."""

    began: float  # the time of the first in an unbroken run of snapshots. Nothing is known of changes before it.
    umask: int
    modes: dict[str, int] = Field(default_factory=dict)  # of folders, and of files whose mode the umask doesn't give
    # By path, the changes of other people that it holds, each named by when and at which path a snapshot found it.
    # They stay through the agent's own changes and moves, and a rewind brings back those of the snapshot it restores.
    edits: Edits = Field(default_factory=dict)

    def mode(self, path: str, executable: bool) -> int:
        return self.modes.get(path, usual_mode(executable, self.umask))

    def other_modes(self, other: "Notes") -> set[str]:
        """The paths whose modes may differ between the two."""
        return {path for path, _ in self.modes.items() ^ other.modes.items()}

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
    """Keeps `Notes.modes` up to date without a look at every file. A change of mode shows in a file's ctime."""

    def __init__(self, root: Path, umask: int) -> None:
        self._root = root
        self._usual = {usual_mode(executable, umask) for executable in (False, True)}
        self._file_modes: dict[str, int] = {}
        self._folders = {""}  # that have held a file
        self._listings: dict[str, tuple[float, list[str]]] = {}
        self._recent: set[str] = set()  # git compares whole seconds, so it may miss the next change of these

    def read(self, changed: Iterable[str], removed: Collection[str]) -> dict[str, int]:
        """`changed` is the files that git has found to be new or touched since the last call, and all at the first."""
        paths, self._recent, now = self._recent.union(changed).difference(removed), set(), time.time()
        for path in (*paths, *removed):
            self._file_modes.pop(path, None)
        for path in paths:
            folder = path.rpartition("/")[0]
            while folder and f"{folder}/" not in self._folders:
                self._folders.add(f"{folder}/")
                folder = folder.rpartition("/")[0]
            with suppress(OSError):
                status = os.lstat(f"{self._root}/{path}")
                if stat.S_ISREG(status.st_mode) and stat.S_IMODE(status.st_mode) not in self._usual:
                    self._file_modes[path] = stat.S_IMODE(status.st_mode)
                if status.st_ctime > now - _CLOCK_SECONDS:
                    self._recent.add(path)
        return dict(sorted((self._file_modes | self._folder_modes()).items()))

    def _folder_modes(self) -> dict[str, int]:
        """Of the folders above the files and of those beside them, so also of some that are empty."""
        modes, waiting = {}, [""]
        while waiting:
            folder = waiting.pop()
            with suppress(OSError):
                status = os.lstat(f"{self._root}/{folder.removesuffix('/')}")
                if stat.S_ISDIR(status.st_mode):
                    modes[folder] = stat.S_IMODE(status.st_mode)
                    if folder in self._folders:
                        waiting += self._inside(folder, status.st_ctime)
        modes.pop("", None)
        return modes

    def _inside(self, folder: str, changed_at: float) -> list[str]:
        """The folders in this one. It is listed again only if it may have changed."""
        listed_at, inner = self._listings.get(folder, (0.0, []))
        if changed_at > listed_at - _CLOCK_SECONDS:
            listed_at = time.time()
            with os.scandir(f"{self._root}/{folder}") as entries:
                names = [entry.name for entry in entries if entry.is_dir(follow_symlinks=False)]
            inner = [f"{folder}{name}/" for name in names if name != ".git"]
            self._listings[folder] = listed_at, inner
        return inner
