"""Looks over the working folder for all that git's tree doesn't hold: folders, and the files that are left out."""

import os
import stat
import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from handoff.tools.confined import ConfinedFolder
from handoff.tools.notes import CLOCK_SECONDS, Cause, Unheld, Version
from handoff.tools.snapshots import content_hash

MOST_LISTED = 5_000  # files and folders that a snapshot doesn't hold
MOST_LISTED_IN_ONE = 1_000  # of those, in one folder
MOST_HASHED = 8 << 20  # bytes of one file
MOST_HASHED_AT_ONCE = 32 << 20  # bytes for one snapshot
TEXT_SAMPLE = 8_000  # bytes

_CACHE_NAMES = ("__pycache__", "node_modules")
_CACHE_MARKERS = ("CACHEDIR.TAG", "pyvenv.cfg")


class _Listing(NamedTuple):
    time: float
    inode: int
    folders: list[str]
    files: set[str]
    is_empty: bool


class Survey:
    """A folder is listed again only if it may have changed, and a file is read again only if it has."""

    def __init__(self, root: Path, home: Path) -> None:
        self._files, self._root, self._home = ConfinedFolder(root), root, str(home)
        self._held: set[str] = set()
        self._holding = {""}  # the folders that have held a file
        self._listings: dict[str, _Listing] = {}

    def update(self, stored: Iterable[str], removed: Collection[str]) -> None:
        """Take note of the files that the snapshot has gained and lost."""
        self._held.difference_update(removed)
        for path in stored:
            self._held.add(path)
            folder = path.rpartition("/")[0]
            while folder and f"{folder}/" not in self._holding:
                self._holding.add(f"{folder}/")
                folder = folder.rpartition("/")[0]

    def read(self, last: Unheld, cause: Cause) -> tuple[dict[str, int], Unheld]:
        """The modes of the folders, and what the snapshot doesn't hold. `last` is of the snapshot before."""
        found, modes = Unheld(), dict[str, int]()
        files: list[str] = []
        outside, waiting = [], [""]
        while waiting:
            folder = waiting.pop()
            if folder not in self._holding:
                outside.append(folder)
            elif listing := self._list(folder, modes):
                waiting += listing.folders
                loose = listing.files - self._held
                if len(loose) > min(MOST_LISTED_IN_ONE, MOST_LISTED - len(files)):
                    found.unlisted.append(folder)
                else:
                    files += loose
                if listing.is_empty and folder:
                    found.empty.append(folder)
        room = MOST_LISTED - len(files)
        for folder in sorted(outside):
            room -= self._look_into(folder, min(room, MOST_LISTED_IN_ONE), found, files, modes)
        found.files = self._versions(sorted(files), last, cause)
        found.empty.sort()
        modes.pop("", None)
        return modes, found

    def _look_into(self, top: str, room: int, found: Unheld, files: list[str], modes: dict[str, int]) -> int:
        """Add a folder of which the snapshot holds nothing. Returns how much of `room` that took."""
        inner_files: list[str] = []
        empty, waiting, count, is_hollow = [], [top], 0, True
        while waiting:
            folder = waiting.pop()
            listing = self._list(folder, modes)
            if listing and folder == top:
                found.inodes[top] = listing.inode
            if listing and _is_cache(folder, listing):
                found.caches.append(folder)
                is_hollow = False
                continue
            if listing:
                count += len(listing.files) + len(listing.folders)
            if not listing or count > max(room, 0):
                found.unlisted.append(top)
                return min(count, max(room, 0))
            inner_files += listing.files
            waiting += listing.folders
            if listing.is_empty:
                empty.append(folder)
            elif listing.files or not listing.folders:
                is_hollow = False
        files += inner_files
        if is_hollow:  # or else it is ignored, or a nested repository, and so are the empty folders in it
            del found.inodes[top]
            found.empty += empty
        return count

    def _list(self, folder: str, modes: dict[str, int]) -> _Listing | None:
        """What a folder holds, or None if it can't be read. Its mode is put in `modes`."""
        place = f"{self._root}/{folder}".removesuffix("/")
        try:
            status = os.lstat(place)
            if not stat.S_ISDIR(status.st_mode):
                return None
            modes[folder] = stat.S_IMODE(status.st_mode)
            known = self._listings.get(folder)
            if known and status.st_ctime <= known.time - CLOCK_SECONDS and status.st_ino == known.inode:
                return known
            began = time.time()
            with os.scandir(place) as scan:
                entries = list(scan)
        except OSError:
            return None
        wanted = [entry for entry in entries if entry.name != ".git" and entry.path != self._home]
        folders = sorted(f"{folder}{entry.name}/" for entry in wanted if entry.is_dir(follow_symlinks=False))
        files = {folder + entry.name for entry in wanted if not entry.is_dir(follow_symlinks=False)}
        self._listings[folder] = _Listing(began, status.st_ino, folders, files, not entries)
        return self._listings[folder]

    def _versions(self, paths: list[str], last: Unheld, cause: Cause) -> dict[str, Version]:
        versions, allowance = {}, MOST_HASHED_AT_ONCE
        for path in paths:
            try:
                status = os.lstat(f"{self._root}/{path}")
            except OSError:
                continue
            if (known := last.files.get(path)) and known.is_of(status):
                versions[path] = known
                continue
            size, data = status.st_size if stat.S_ISREG(status.st_mode) else 0, b""
            if 0 < size <= min(MOST_HASHED, allowance):
                allowance -= size
                with suppress(OSError):
                    data = self._files.read(self._files.root / path, size)
            digest = content_hash(data) if data else None
            by_us = cause.explains(path) or cause.restored_from is not None
            versions[path] = Version(status.st_ino, status.st_mtime_ns, size, digest, is_text(data), by_us)
        return versions


def is_text(data: bytes) -> bool:
    return bool(data) and b"\0" not in data[:TEXT_SAMPLE]


def _is_cache(folder: str, listing: _Listing) -> bool:
    """Whether a tool makes this folder again from other files, so that nobody's work is in it."""
    return Path(folder).name in _CACHE_NAMES or any(folder + marker in listing.files for marker in _CACHE_MARKERS)
