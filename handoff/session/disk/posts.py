"""Keeps a session's posts, in a file for each topic."""

import os
from pathlib import Path

from pydantic_core import from_json

FOLDER = "posts"


class PostFiles:
    """A line that a crash has torn is no post, and doesn't count."""

    def __init__(self, session_folder: Path) -> None:
        self.folder = session_folder / FOLDER
        self._read: dict[str, tuple[int, int]] = {}  # by topic, how many posts have been read, and their bytes

    def add(self, topic: str, lines: list[str], sync: bool) -> None:
        """The caller keeps other writers out."""
        self.folder.mkdir(0o700, exist_ok=True)
        handle = os.open(self._path(topic), os.O_RDWR | os.O_APPEND | os.O_CREAT, 0o600)
        with os.fdopen(handle, "r+b") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - 1))
            start = "" if file.read(1) in (b"", b"\n") else "\n"
            file.write((start + "\n".join(lines) + "\n").encode())
            file.flush()
            if sync:
                os.fsync(handle)

    def after(self, topic: str, number: int) -> list[str]:
        count, offset = self._read.get(topic, (0, 0))
        if count > number:
            count = offset = 0
        try:
            with self._path(topic).open("rb") as file:
                file.seek(offset)
                whole, newline, _ = file.read().rpartition(b"\n")
        except FileNotFoundError:
            return []
        found = [line.decode() for line in whole.split(b"\n") if _is_json(line)]
        self._read[topic] = count + len(found), offset + len(whole + newline)
        return found[number - count :]

    def latest(self, topic: str) -> str | None:
        return next(reversed(self.after(topic, 0)), None)

    def _path(self, topic: str) -> Path:
        return self.folder / f"{topic.replace(' ', '-')}.jsonl"


def _is_json(line: bytes) -> bool:
    try:
        from_json(line)
    except ValueError:
        return False
    return True
