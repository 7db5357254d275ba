"""The one way to reach a file whose path the model or a repository has chosen.

`resolve` works out where a path leads. Everything else takes its answer and goes there folder by folder, following no
link at all. So an answer that is wrong, or that a background job has made wrong since, fails instead of leading out.
"""

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from handoff.files import NEW_FILE, replace_file

_BY_DESCRIPTOR = os.open in os.supports_dir_fd  # Windows has only paths, and no sandbox to escape from
_NO_LINK = getattr(os, "O_NOFOLLOW", 0)
_LIST = os.O_RDONLY | _NO_LINK | getattr(os, "O_DIRECTORY", 0)
_ENTER = _LIST | getattr(os, "O_PATH", 0)
_READ = os.O_RDONLY | _NO_LINK | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)

UMASK = os.umask(0o022)
os.umask(UMASK)


class OutsideError(OSError):
    """The path leads out of the folder."""


class NotAFileError(OSError):
    """It is a folder, a pipe, a socket or a device."""


class TooLargeError(OSError):
    """The file has more bytes than the caller will take."""


class ConfinedFolder:
    """The files under one folder. Every failure is an `OSError`."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()

    def resolve(self, path: str | Path) -> Path:
        """Where a path leads once every link is followed. It need not exist."""
        try:
            target = Path(os.path.realpath(self.root / path))
        except (OSError, RecursionError, ValueError):
            raise _unusable() from None
        if not target.is_relative_to(self.root):
            raise OutsideError(errno.EXDEV, "it leads out of the folder")
        # At a loop, `realpath` gives up and leaves the links that come after it in its answer.
        if any(map(os.path.islink, (target, *target.parents))):
            raise _unusable()
        return target

    def status(self, target: Path) -> os.stat_result:
        with self._parent(target) as (parent, name):
            return os.stat(name, dir_fd=parent, follow_symlinks=False)

    def is_folder(self, path: Path) -> bool:
        """Whether a path leads to a folder inside this one."""
        try:
            return stat.S_ISDIR(self.status(self.resolve(path)).st_mode)
        except OSError:
            return False

    def names(self, target: Path) -> list[str]:
        """What a folder holds, sorted, with a slash after each folder."""
        with self._parent(target) as (parent, name):
            handle = None if parent is None else os.open(name, _LIST, dir_fd=parent)
        try:
            with os.scandir(name if handle is None else handle) as entries:
                return sorted(
                    each.name
                    + "/"
                    * (self.is_folder(target / each.name) if each.is_symlink() else each.is_dir(follow_symlinks=False))
                    for each in entries
                )
        finally:
            if handle is not None:
                os.close(handle)

    def read(self, target: Path, limit: int) -> bytes:
        """A regular file of at most `limit` bytes. It never waits for a pipe."""
        data = self.read_start(target, limit + 1, limit)
        if len(data) > limit:
            raise TooLargeError(errno.EFBIG, os.strerror(errno.EFBIG))
        return data

    def read_start(self, target: Path, size: int, limit: int = sys.maxsize) -> bytes:
        """The first `size` bytes of a regular file of at most `limit` bytes."""
        with self._parent(target) as (parent, name):
            # Looked at first, since merely opening a pipe or a device can have effects.
            _check(os.stat(name, dir_fd=parent, follow_symlinks=False), limit)
            with open(name, "rb", opener=lambda name, _: os.open(name, _READ, dir_fd=parent)) as file:
                _check(os.fstat(file.fileno()), limit)
                return file.read(size)

    def may_write(self, target: Path) -> bool:
        """Whether the permissions of an existing file allow it."""
        with self._parent(target) as (parent, name):
            return os.access(name, os.W_OK, dir_fd=parent)

    def mode(self, target: Path) -> int | None:
        """The whole mode of a regular file. None if there is no such file."""
        with suppress(FileNotFoundError, NotADirectoryError):
            found = self.status(target).st_mode
            return stat.S_IMODE(found) if stat.S_ISREG(found) else None
        return None

    def folder_modes(self, target: Path) -> dict[str, int]:
        """The mode of each folder between the root and `target`, as far as they exist."""
        modes = {}
        with suppress(FileNotFoundError, NotADirectoryError):
            for folder in reversed(target.relative_to(self.root).parents[:-1]):
                modes[f"{folder.as_posix()}/"] = stat.S_IMODE(self.status(self.root / folder).st_mode)
        return modes

    def write(self, target: Path, data: bytes, mode: int | None = None) -> None:
        """Put a new file there in one step, with the old one's owner, and its mode unless one is given.

        Hard links to the old one keep its content.
        """
        with self._parent(target, making=True) as (parent, name):
            usual, owner = 0o666 & ~UMASK, None
            with suppress(FileNotFoundError):
                old = os.stat(name, dir_fd=parent, follow_symlinks=False)
                if stat.S_ISREG(old.st_mode):
                    usual, owner = stat.S_IMODE(old.st_mode), (old.st_uid, old.st_gid)
            replace_file(Path(name), data, usual if mode is None else mode, parent, owner)

    def link(self, target: Path, to: bytes) -> None:
        """Put a symbolic link there, in place of any file."""
        self.remove(target)
        with self._parent(target) as (parent, name):
            os.symlink(os.fsdecode(to), name, dir_fd=parent)

    def create(self, target: Path, data: bytes) -> None:
        """Write a new file. Raises `FileExistsError` if anything has its name, even a broken link."""
        with (
            self._parent(target) as (parent, name),
            os.fdopen(os.open(name, NEW_FILE, 0o666, dir_fd=parent), "wb") as file,
        ):
            file.write(data)

    def make_folder(self, target: Path) -> None:
        """Make a folder and those above it, where they are missing."""
        with self._parent(target / "_", making=True):
            pass

    def make_private_folder(self, target: Path) -> bool:
        """Make one folder that only its owner can enter. False if something has its name already."""
        with suppress(FileExistsError), self._parent(target) as (parent, name):
            os.mkdir(name, 0o700, dir_fd=parent)
            return True
        return False

    def set_folder_mode(self, target: Path, mode: int) -> None:
        with self._parent(target) as (parent, name):
            if parent is None:
                Path(name).chmod(mode)
                return
            handle = os.open(name, _LIST, dir_fd=parent)
            try:
                os.fchmod(handle, mode)
            finally:
                os.close(handle)

    def move(self, source: Path, target: Path) -> None:
        """Give a file or a folder another name. Raises `FileExistsError` if anything has that name."""
        with self._parent(source) as (old_parent, old_name), self._parent(target) as (parent, name):
            with suppress(FileNotFoundError):
                os.stat(name, dir_fd=parent, follow_symlinks=False)
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
            os.rename(old_name, name, src_dir_fd=old_parent, dst_dir_fd=parent)

    def remove_folder(self, target: Path) -> None:
        """Delete a folder that is empty."""
        with self._parent(target) as (parent, name):
            os.rmdir(name, dir_fd=parent)

    def remove(self, target: Path) -> None:
        """Delete a file, if it is there."""
        with suppress(FileNotFoundError), self._parent(target) as (parent, name):
            os.unlink(name, dir_fd=parent)

    @contextmanager
    def _parent(self, target: Path, making: bool = False) -> Iterator[tuple[int | None, str]]:
        """A descriptor of the folder that holds `target`, and its name in there."""
        if not target.is_relative_to(self.root) or ".." in target.parts:
            raise OutsideError(errno.EXDEV, "it leads out of the folder")
        if not _BY_DESCRIPTOR:
            if making:
                self.resolve(target).parent.mkdir(parents=True, exist_ok=True)
            yield None, str(self.resolve(target))
            return
        *folders, name = target.relative_to(self.root).parts or (".",)
        handle = os.open(self.root, _ENTER)
        try:
            for folder in folders:
                if making:
                    with suppress(FileExistsError):
                        os.mkdir(folder, dir_fd=handle)
                outer, handle = handle, os.open(folder, _ENTER, dir_fd=handle)
                os.close(outer)
            yield handle, name
        finally:
            os.close(handle)


def _check(status: os.stat_result, limit: int) -> None:
    if not stat.S_ISREG(status.st_mode):
        raise NotAFileError(errno.EINVAL, "it isn't a regular file")
    if status.st_size > limit:
        raise TooLargeError(errno.EFBIG, os.strerror(errno.EFBIG))


def _unusable() -> OSError:
    return OSError(errno.EINVAL, "not a usable path")
