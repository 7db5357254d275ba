"""Reads files as people save them, writes them so that none is ever half written, and compares their paths."""

import codecs
import os
import posixpath
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from handoff.errors import InputError

NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)

_MARKS = ((codecs.BOM_UTF8, "utf-8-sig"), (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"))


def encoding_of(data: bytes) -> str:
    """The encoding that a byte order mark names, or UTF-8."""
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "utf-8")


def read_text(path: Path, limit: int = 1 << 20) -> str:
    """A user's text file, without its byte order mark and with plain line feeds."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}. Check the path and its permissions.") from None
    if len(data) > limit:
        raise InputError(f"{path} is larger than the limit of {limit >> 20} MiB. Use a smaller file.")
    return text_of(data, path)


def text_of(data: bytes, path: Path) -> str:
    """What `read_text` makes of the bytes that were read from `path`."""
    try:
        return data.decode(encoding_of(data)).replace("\r\n", "\n")
    except UnicodeDecodeError:
        raise InputError(f"{path} isn't UTF-8 or UTF-16 text. Save it as UTF-8.") from None


def replace_file(
    path: Path, data: bytes, mode: int = 0o600, dir_fd: int | None = None, owner: tuple[int, int] | None = None
) -> None:
    """Put `data` at `path` in one step. With `dir_fd`, the path is relative to that open folder.

    `owner` is a user and a group, and the file gets each of them if we may give it.
    """
    temporary = path.parent / f".handoff-{os.urandom(8).hex()}"
    handle = os.open(temporary, NEW_FILE, 0o600, dir_fd=dir_fd)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()  # a later write would clear the set-user-id bit
            if owner and not _give(handle, *owner):
                mode &= 0o777
            # By descriptor, since the name may be a link by now.
            os.chmod(handle if os.chmod in os.supports_fd else temporary, mode)  # noqa: PTH101
        os.replace(temporary, path, src_dir_fd=dir_fd, dst_dir_fd=dir_fd)
    except BaseException:
        with suppress(FileNotFoundError):
            os.unlink(temporary, dir_fd=dir_fd)
        raise


def _give(handle: int, user: int, group: int) -> bool:
    """Whether an open file now belongs to both. Only root can give a file away, but any member can set its group."""
    if hasattr(os, "fchown"):
        with suppress(OSError):
            os.fchown(handle, -1, group)
            os.fchown(handle, user, -1)
            return True
    return False


def check_output(path: Path, sources: Iterable[Path] = ()) -> None:
    """Raises if a command's output can't go there. It is for before any work that has to be paid for."""
    if path.exists() and any(source.exists() and path.samefile(source) for source in sources):
        raise InputError(f"{path} is the input, and would be overwritten. Choose another name for the output.")
    if path.is_dir() or not path.parent.is_dir():
        cause = "it is a folder" if path.is_dir() else f"there is no folder {path.parent}"
        raise InputError(f"Can't write {path}: {cause}. Choose another place.")


def save_output(path: Path, text: str, sources: Iterable[Path] = ()) -> None:
    """Write what a command made to where the user asked, which must not be what it was made from."""
    check_output(path, sources)
    try:
        path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise InputError(f"Can't write {path}: {error.strerror}. Choose another place.") from None


# A conversation names one file in several ways: in full, and from one folder or another. These compare such names as
# text, by whole parts, and never look at the disk.


def path_ends_with(path: str, end: str) -> bool:
    """Whether `end` is the last parts of `path`, as `src/a.py` is of `/app/src/a.py`."""
    return _parts(path).endswith(_parts(end)) and _parts(end) != "/"


def may_be_same_path(one: str, other: str) -> bool:
    """Whether two names could be of one file, each from some folder."""
    one, other = _parts_below(one), _parts_below(other)
    return path_ends_with(one, other) or path_ends_with(other, one)


def may_be_inside(path: str, folder: str) -> bool:
    """Whether a path could be that folder or in it. The working folder, which has no name, may hold anything."""
    return _parts_below(folder) in _parts_below(path)


def _parts(path: str) -> str:
    """The path with a slash before and after each part."""
    parts = posixpath.normpath(path).strip("/")
    return "/" if parts in ("", ".") else f"/{parts}/"


def _parts_below(path: str) -> str:
    """The same without a leading `..`, which could be any folder."""
    return "/" + _parts(path).rpartition("/../")[2].lstrip("/")
