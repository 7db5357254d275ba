"""The folders that hold what sessions share, and the marks that let a killed process's work be finished."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from handoff.session.log import StoreError, reporting
from handoff.session.shared import Piece, holder, unneeded


class SharedFolder:
    """Its names begin with `_`, as no session's id does."""

    def __init__(self, sessions: Path) -> None:
        self._folder = sessions / "_shared"
        self._unfinished = sessions / "_unfinished"

    def read(self, family: str, name: str) -> bytes | None:
        path = self._folder / family / name
        with reporting("read", path), suppress(FileNotFoundError):
            return path.read_bytes()
        return None

    @contextmanager
    def changing(self, family: str, session: str, patience: float) -> Iterator[Path]:
        """Be the only one who adds sessions to a family, or deletes them.

        It gives a path for the session's log while that is being made or deleted. One rename then does either, and a
        file that stays at this path shows that there is something to tidy.
        """
        with reporting("write", self._unfinished):
            self._unfinished.mkdir(0o700, exist_ok=True)
            self._folder.mkdir(0o700, exist_ok=True)
            # A lock's file can't safely be deleted, so there are a few that all families use.
            lock = FileLock(self._folder / f"{family[:2]}.lock", patience, mode=0o600)
            try:
                lock.acquire()
            except Timeout:
                raise StoreError(
                    f"Another process still holds {lock.lock_file} after {patience:g} seconds. "
                    "Resume or end that process, and try again."
                ) from None
            try:
                yield self._unfinished / f"{family}-{session}"
            finally:
                lock.release()

    def unfinished(self) -> list[tuple[str, str]]:
        """The family and the id of each session that is being made or deleted, or was when its process ended."""
        names = (path.name.partition("-") for path in self._unfinished.glob("?*-?*"))
        return [(family, session) for family, _, session in names]

    def keep(self, family: str, session: str, pieces: Sequence[Piece]) -> None:
        folder = self._folder / family
        folder.mkdir(0o700, exist_ok=True)
        for piece in pieces:
            if not os.path.exists(f"{folder}/{piece.name}"):  # noqa: PTH110
                # Synced, since a handoff that is synced later has to outlast a power cut with all that led to it.
                write_file(folder / "new", piece.packed(), sync=True)
                (folder / "new").replace(folder / piece.name)
        (folder / holder(session, pieces[-1])).touch(0o600)

    def sweep(self, family: str, existing: Callable[[list[str]], set[str]]) -> None:
        """Delete all of a family's files to which no session leads."""
        folder = self._folder / family
        if not folder.is_dir():
            return
        names = [path.name for path in folder.iterdir()]
        spare = unneeded(names, existing)
        for name in spare:
            (folder / name).unlink()
        if len(spare) == len(names):
            folder.rmdir()


def write_file(path: Path, data: bytes, sync: bool = False) -> None:
    with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(data)
        if sync:
            file.flush()
            os.fsync(file.fileno())
