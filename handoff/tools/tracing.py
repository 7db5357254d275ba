"""Looks, by their content, for the files that no snapshot holds and that have gone or changed."""

import os
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from handoff.tools.confined import ConfinedFolder
from handoff.tools.notes import Unheld, Version
from handoff.tools.snapshots import Restoration, content_hash

CLOCK_LAG = 0.01  # seconds by which a file's clock can run behind


class Lost(NamedTuple):
    path: str
    is_text: bool  # or may be


class Tracer:
    """For one rewind. `doomed` is what it would delete or overwrite, and `now` what the snapshot of now lacks."""

    def __init__(self, files: ConfinedFolder, doomed: Mapping[str, Restoration], now: Unheld) -> None:
        self._files, self._doomed = files, doomed
        self._by_size: dict[int, list[str]] = {}
        self._digests: dict[tuple[str, int], str | None] = {}
        for path in sorted({*doomed, *now.files}):
            if status := self.status(path):
                self._by_size.setdefault(status.st_size, []).append(path)

    def trace(self, history: Iterable[tuple[float, Unheld]]) -> tuple[dict[str, str], list[Lost]]:
        """By doomed path, what it is the only copy of. And what isn't found anywhere.

        `history` begins at the rewind's target, and has each snapshot since.
        """
        versions, replaced, unlisted = _at_stake(history)
        found: dict[str, str] = {}
        lost = [
            Lost(folder or "./", is_text=True)
            for folder, since in unlisted.items()
            if touched(self._files.root / folder, since)
        ]
        for original, version in versions:
            if self._is_safe_in_place(original, version):
                continue
            copies = [path for path in self._by_size.get(version.size, ()) if self._begins_with(path, version)]
            if not copies and (original, version) not in replaced:
                lost.append(Lost(original, version.is_text))
            elif all(path in self._doomed for path in copies):
                found |= dict.fromkeys(copies, original)
        return found, lost

    def _is_safe_in_place(self, path: str, version: Version) -> bool:
        restoration = self._doomed.get(path)
        if restoration and not restoration.wanted:
            return False
        # What `write` and `edit` kept has its own record of whose work would be overwritten.
        comes_back = restoration.wanted.content if restoration and restoration.wanted else None
        if restoration and comes_back and comes_back == version.digest and not restoration.contested:
            return True
        return self._begins_with(path, version)

    def _begins_with(self, path: str, version: Version) -> bool:
        """Whether a file holds this version. It may have grown since, as a log does."""
        status = self.status(path)
        if not status or status.st_size < version.size:
            return False
        return version.is_of(status) or (bool(version.digest) and self._digest(path, version.size) == version.digest)

    def _digest(self, path: str, size: int) -> str | None:
        if (path, size) not in self._digests:
            self._digests[path, size] = None
            with suppress(OSError):
                start = self._files.read_start(self._files.root / path, size)
                self._digests[path, size] = content_hash(start)
        return self._digests[path, size]

    def status(self, path: str) -> os.stat_result | None:
        """Of a regular file that is reached through no link."""
        with suppress(OSError):
            status = self._files.status(self._files.root / path)
            return status if stat.S_ISREG(status.st_mode) else None
        return None


class _AtStake(NamedTuple):
    versions: list[tuple[str, Version]]  # the files that were there at first, or that others made later
    replaced: set[tuple[str, Version]]  # those that others have saved over, so that no command has packed them away
    unlisted: dict[str, float]  # when each folder was first seen


def _at_stake(history: Iterable[tuple[float, Unheld]]) -> _AtStake:
    versions: set[tuple[str, Version]] = set()
    replaced: set[tuple[str, Version]] = set()
    unlisted: dict[str, float] = {}
    before: dict[str, Version] = {}
    for number, (time, unheld) in enumerate(history):
        for path, version in unheld.files.items():
            if version.size and (number == 0 or not version.by_us):
                versions.add((path, version))
            if not version.by_us and before.get(path, version) != version:
                replaced.add((path, before[path]))
        for folder in unheld.unlisted:
            unlisted.setdefault(folder, time)
        before = unheld.files
    return _AtStake(sorted(versions, key=lambda pair: pair[0]), replaced, unlisted)


def touched(path: Path, since: float, most: int | None = None) -> bool:
    """Whether it, or anything in it, has changed or gone since then. It looks at no more than `most` things."""
    with suppress(OSError):
        if not os.path.lexists(path):
            return path.parent.lstat().st_ctime >= since - CLOCK_LAG
        return any(found.lstat().st_ctime >= since - CLOCK_LAG for found in islice(_with_contents(path), most))
    return True


def _with_contents(path: Path) -> Iterator[Path]:
    yield path
    if not path.is_symlink():
        for top, folders, names in os.walk(path):
            # Merely to look at a repository can write to it.
            folders[:] = [name for name in folders if name != ".git"]
            yield from (Path(top, name) for name in (*names, *folders))
