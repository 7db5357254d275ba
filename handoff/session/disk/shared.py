"""The folders that hold what sessions share, and the marks that let a killed process's work be finished."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import lock_descriptor, unlock_descriptor

from handoff.session.log import StoreError, reporting
from handoff.session.shared import Piece, holder, unneeded

_UNFINISHED = "_unfinished-"


class SharedFolder:
    """Its names begin with `_`, as no session's id does."""

    def __init__(self, sessions: Path) -> None:
        self._sessions = sessions

    def _folder(self, family: str) -> Path:
        return self._sessions / f"_shared-{family}"

    def read(self, family: str, name: str) -> bytes | None:
        path = self._folder(family) / name
        with reporting("read", path), suppress(FileNotFoundError):
            return path.read_bytes()
        return None

    @contextmanager
    def changing(self, family: str, session: str, patience: float) -> Iterator[Path]:
        """Be the only one who adds sessions to a family, or deletes them.

        It gives a path for the session's log while that is being made or deleted. One rename then does either, and a
        file that stays at this path shows that there is something to tidy.
        """
        with reporting("write", self._sessions), _locked(self._sessions / f"_lock-{family}", patience):
            yield self._sessions / f"{_UNFINISHED}{family}-{session}"

    def unfinished(self) -> list[tuple[str, str]]:
        """The family and the id of each session that is being made or deleted, or was when its process ended."""
        paths = self._sessions.glob(f"{_UNFINISHED}?*-[!.]*")
        names = (path.name.removeprefix(_UNFINISHED).partition("-") for path in paths)
        return [(family, session) for family, _, session in names]

    def keep(self, family: str, session: str, pieces: Sequence[Piece]) -> None:
        folder = self._folder(family)
        folder.mkdir(0o700, exist_ok=True)
        for piece in pieces:
            if not os.path.exists(f"{folder}/{piece.name}"):  # noqa: PTH110
                # Synced, since a handoff that is synced later has to outlast a power cut with all that led to it.
                write_file(folder / "new", piece.packed(), sync=True)
                (folder / "new").replace(folder / piece.name)
        (folder / holder(session, pieces[-1])).touch(0o600)

    def sweep(self, family: str, existing: Callable[[list[str]], set[str]]) -> None:
        """Delete all of a family's files to which no session leads."""
        folder = self._folder(family)
        if not folder.is_dir():
            return
        names = [path.name for path in folder.iterdir()]
        spare = unneeded(names, existing)
        for name in spare:
            (folder / name).unlink()
        if len(spare) == len(names):
            folder.rmdir()


@contextmanager
def _locked(path: Path, patience: float) -> Iterator[None]:
    """Its holder deletes the file, so one who has waited has to make sure of holding the one that is there now."""
    until = time.monotonic() + patience
    while True:
        with open(path, "ab", opener=_private) as file:
            if lock_descriptor(file.fileno(), blocking=False) and _is_at(file.fileno(), path):
                try:
                    yield
                finally:
                    with suppress(PermissionError):  # Windows deletes no open file
                        path.unlink()
                    unlock_descriptor(file.fileno())
                return
        if time.monotonic() >= until:
            raise StoreError(
                f"Another process still holds {path} after {patience:g} seconds. Resume or end it, and try again."
            )
        time.sleep(0.005)


def _is_at(handle: int, path: Path) -> bool:
    try:
        return os.path.samestat(os.fstat(handle), path.stat())
    except FileNotFoundError:
        return False


def _private(name: str, flags: int) -> int:
    return os.open(name, flags, 0o600)


def write_file(path: Path, data: bytes, sync: bool = False) -> None:
    with open(path, "wb", opener=_private) as file:
        file.write(data)
        if sync:
            file.flush()
            os.fsync(file.fileno())
