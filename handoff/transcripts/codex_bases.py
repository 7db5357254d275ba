"""Finds the earlier history of a Codex thread that was edited or forked. Its file holds only what came after."""

import os
from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple

from pydantic import BaseModel, NonNegativeInt, ValidationError

from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.text import line
from handoff.transcripts.compressed import Unpacking
from handoff.transcripts.records import NotRecords, records

_FOLDERS = ("sessions", "archived_sessions")
_UNREADABLE = (OSError, InputError, NotRecords)


class _Pointer(BaseModel):
    """A header's `history_base`. Its id is that of a file: the last one in the file's name."""

    thread_id: str
    end_ordinal_exclusive: NonNegativeInt | None = None
    end_byte_offset: NonNegativeInt | None = None


class _Base(NamedTuple):
    path: Path
    pointer: _Pointer
    numbered: bool  # its records have ordinals


class _Lost(Exception):
    """Says why a base can't be had."""


def home() -> Path:
    return Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex")


def base_of(record: Any) -> Any:
    """What a header says of its base. None for any other record."""
    return record["payload"].get("history_base") if _is_header(record) else None


def earlier_records(header: Json, source: Path | None, warn: Callable[[str], None]) -> Iterator[Any]:
    """Yields what came before the file that has this header, oldest first, without what an edit cut off."""

    def tell(error: _Lost) -> None:
        warn(f"This Codex thread was edited or forked, and some of its earlier history is missing: {error}")

    bases: list[_Base] = []
    try:
        for base in _chain(header, source):
            bases.append(base)
    except _Lost as error:
        tell(error)
    for base in reversed(bases):
        try:
            yield from (record for record in _records_of(base) if not _is_header(record))
        except _Lost as error:
            tell(error)


def moved(path: Path) -> Path:
    """Where a file is now, if Codex has archived or compressed it since."""
    if path.is_file():
        return path
    return _named(_files_near(path), path.name.partition(".")[0][-36:]) or path


def _chain(header: Any, source: Path | None) -> Iterator[_Base]:
    """Yields the base of this header, then that file's base, and so on."""
    files, seen = _files_near(source), [header]
    while given := base_of(header):
        try:
            pointer = _Pointer.model_validate(given)
        except ValidationError:
            raise _Lost("a `history_base` is damaged. Use another copy of the file.") from None
        if not (path := _named(files, pointer.thread_id)):
            raise _Lost(
                f"no file's name ends in {line(pointer.thread_id, 80)}.jsonl, beside this one or under {home()}. "
                "Put that file in either place."
            )
        try:
            with path.open("rb") as file:
                header = next(records(file), None)
        except _UNREADABLE as error:
            raise _unreadable(path, error) from None
        if header in seen:
            raise _Lost(f"{path} is named as a base of itself. Use another copy of the file.")
        seen.append(header)
        yield _Base(path, pointer, isinstance(header, dict) and "ordinal" in header)


def _files_near(source: Path | None) -> list[Path]:
    """Lists the files beside `source`, those of the Codex home that it is in, and those of the user's."""
    around = source.parents if source else ()
    homes = [*(folder.parent for folder in around if folder.name in _FOLDERS), home()]
    files = sorted(source.parent.glob("*.jsonl*")) if source else []
    for root in dict.fromkeys(homes):
        for name in _FOLDERS:
            files += sorted((root / name).rglob("rollout-*"))
    return files


def _named(files: list[Path], rollout: str) -> Path | None:
    endings = tuple(f"{mark}{rollout}.jsonl{packed}".lower() for mark in "-_" for packed in ("", ".zst"))
    return next((path for path in files if f"-{path.name}".lower().endswith(endings) and path.is_file()), None)


def _records_of(base: _Base) -> Iterator[Any]:
    """Goes by ordinals where it can, since they still hold in a file that was saved with other line ends."""
    ordinal, offset = base.pointer.end_ordinal_exclusive, base.pointer.end_byte_offset
    try:
        with base.path.open("rb") as file:
            if ordinal is not None and (base.numbered or offset is None):
                whole = yield from _before_ordinal(file, ordinal)
            elif offset is not None:
                start = _Start(file, offset)
                yield from records(start)
                whole = not start.left
            else:
                raise _Lost("a `history_base` doesn't say where its base ends. Use another copy of the file.")
    except _UNREADABLE as error:
        raise _unreadable(base.path, error) from None
    if not whole:
        raise _Lost(f"{base.path} ends too soon. Use another copy of it.")


def _before_ordinal(file: IO[bytes], end: int) -> Generator[Any, None, bool]:
    """Yields the records before this ordinal, and returns whether the file reaches that far."""
    ordinal = -1
    for record in records(file):
        given = record.get("ordinal") if isinstance(record, dict) else None
        ordinal = given if isinstance(given, int) else ordinal + 1
        if ordinal < end:
            yield record
        if ordinal >= end - 1:
            return True
    return False


class _Start:
    """Reads only the first bytes of a file's content."""

    def __init__(self, file: IO[bytes], size: int) -> None:
        self.left = size
        self._content = Unpacking(file, lambda count: None)

    def read(self, size: int, /) -> bytes:
        data = self._content.read(size)[: self.left] if self.left else b""
        self.left -= len(data)
        return data


def _is_header(record: Any) -> bool:
    return isinstance(record, dict) and record.get("type") == "session_meta" and isinstance(record.get("payload"), dict)


def _unreadable(path: Path, error: Exception) -> _Lost:
    cause = error.strerror if isinstance(error, OSError) else str(error) or "It isn't JSON"
    return _Lost(f"{path} can't be read. {str(cause).rstrip('.')}.")
