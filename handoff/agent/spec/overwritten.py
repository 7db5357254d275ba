"""Keeps the agent's ignored files that a run's commands write too. Nothing tells a log from a database there."""

import filecmp
import shutil
import tempfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from handoff.agent.spec import outputs
from handoff.errors import HandoffError

MOST_BYTES = 64 << 20  # copied before each run of the checks, the smallest files first


class Overwritten:
    """Copies of a worktree's files, in a numbered folder for each time that some were kept."""

    def __init__(self, root: Path, folder: Path) -> None:
        self._root = root
        self.folder = folder

    def paths(self) -> list[str]:
        return sorted({path.partition("/")[2] for path in outputs.stamps(self.folder) if "/" in path} - {""})

    def keep(self, paths: Collection[str]) -> None:
        self._keep(self._root, paths)

    @contextmanager
    def guarding(self, paths: Iterable[str]) -> Iterator[None]:
        """Keeps each of the files as it was, if it is changed or deleted meanwhile."""
        with tempfile.TemporaryDirectory() as before:
            copied = []
            for path in self._smallest(paths):
                with suppress(OSError):  # a job of the agent's may have deleted it
                    _copy(path, self._root, Path(before))
                    copied.append(path)
            try:
                yield
            finally:
                self._keep(Path(before), [path for path in copied if not same(Path(before, path), self._root / path)])

    def _smallest(self, paths: Iterable[str]) -> list[str]:
        sizes = {}
        for path in paths:
            with suppress(OSError):
                sizes[path] = (self._root / path).lstat().st_size
        chosen, total = [], 0
        for path in sorted(sizes, key=lambda path: sizes[path]):
            total += sizes[path]
            if total <= MOST_BYTES:
                chosen.append(path)
        return chosen

    def _keep(self, source: Path, paths: Collection[str]) -> None:
        places = (self.folder / str(number) for number in count(1))
        place = next(place for place in places if not place.exists())
        for path in paths:
            try:
                _copy(path, source, place)
            except OSError as error:
                raise HandoffError(f"Can't keep a copy of {path} in {place}: {error.strerror}.") from None


def same(one: Path, other: Path) -> bool:
    """Whether two files have the same bytes, or two links the same target."""
    try:
        if one.is_symlink() or other.is_symlink():
            return one.readlink() == other.readlink()
        return filecmp.cmp(one, other, shallow=False)
    except OSError:
        return False


def _copy(path: str, source: Path, target: Path) -> None:
    target.mkdir(mode=0o700, parents=True, exist_ok=True)
    (target / path).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy2(source / path, target / path, follow_symlinks=False)
