"""Makes and undoes the changes of an install. Every file is checked before any is written."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from handoff.errors import InputError
from handoff.files import encoding_of, replace_file, text_of
from handoff.hosts.installing.changes import Change


class Write(NamedTuple):
    """None is no file."""

    path: Path
    before: bytes | None
    after: bytes | None
    shown: str = ""


class Receipts(BaseModel):
    """What an uninstall needs to leave things exactly as they were. Without it, it takes out only what is ours."""

    files: dict[str, tuple[str | None, str]] = {}  # before and after, in hex
    folders: list[str] = []  # that we made


def installing(changes: Sequence[Change]) -> list[Write]:
    """The writes that are still needed."""
    writes = []
    for change in changes:
        before = _read(change.path)
        text = None if before is None else text_of(before, change.path)
        if (added := change.added(text)) != text:
            writes.append(Write(change.path, before, _saved_like(added, before), change.shown))
    return writes


def uninstalling(changes: Sequence[Change], home: Path) -> list[Write]:
    receipts, writes = _receipts(home), {}
    for change in changes:
        if (now := _read(change.path)) is None:
            continue
        text = text_of(now, change.path)
        if (removed := change.removed(text)) == text:
            continue
        before, after = receipts.files.get(str(change.path), (None, ""))
        if after == now.hex():
            writes[change.path] = Write(change.path, now, None if before is None else bytes.fromhex(before))
        else:
            writes[change.path] = Write(change.path, now, None if removed is None else _saved_like(removed, now))
    return list(writes.values())


def is_installed(changes: Sequence[Change]) -> bool:
    return any(_holds(_read(each.path), each.path, changes) for each in changes)


def apply(writes: Sequence[Write], changes: Sequence[Change], home: Path) -> None:
    """All of them, or else none. `changes` are those that they install."""
    receipts, done = _receipts(home), []
    try:
        for write in writes:
            missing = [each for each in write.path.parents if not each.exists()]
            receipts.folders += map(str, missing)
            _put(write.path, write.after)
            done.append(write)
    except OSError as error:
        for each in reversed(done):
            _put(each.path, each.before)
        _remove_folders(receipts)
        raise InputError(f"Can't write {write.path}: {error.strerror}. Nothing was changed.") from None
    for write in writes:
        before, after = receipts.files.pop(str(write.path), (None, None))
        if write.after is None or not _holds(write.after, write.path, changes):
            continue
        if write.before is None or write.before.hex() != after:
            before = None if write.before is None else write.before.hex()
            if _holds(write.before, write.path, changes):
                continue  # it held an earlier install, so it is no state to go back to
        receipts.files[str(write.path)] = before, write.after.hex()
    _remove_folders(receipts)
    if receipts.files or receipts.folders:
        home.mkdir(0o700, parents=True, exist_ok=True)
        replace_file(home / "installed.json", receipts.model_dump_json().encode())
    else:
        (home / "installed.json").unlink(missing_ok=True)


def _holds(data: bytes | None, path: Path, changes: Sequence[Change]) -> bool:
    text = text_of(data or b"", path)
    return data is not None and any(each.removed(text) != text for each in changes if each.path == path)


def _receipts(home: Path) -> Receipts:
    try:
        return Receipts.model_validate_json((home / "installed.json").read_bytes())
    except (OSError, ValidationError):
        return Receipts()


def _remove_folders(receipts: Receipts) -> None:
    """Those of ours that are empty."""
    for folder in sorted(receipts.folders, key=len, reverse=True):
        with suppress(OSError):
            Path(folder).rmdir()
    receipts.folders = sorted({each for each in receipts.folders if Path(each).is_dir()})


def _read(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}. Check the path and its permissions.") from None


def _saved_like(text: str, before: bytes | None) -> bytes:
    """In the encoding and with the line ends that the file had."""
    encoding = encoding_of(before or b"")
    return text.replace("\n", "\r\n" if "\r\n" in (before or b"").decode(encoding) else "\n").encode(encoding)


def _put(path: Path, data: bytes | None) -> None:
    if data is None:
        path.unlink(missing_ok=True)
        return
    real = Path(os.path.realpath(path))  # people link their settings into a repository of their own
    real.parent.mkdir(parents=True, exist_ok=True)
    replace_file(real, data, real.stat().st_mode & 0o777 if real.exists() else 0o644)
