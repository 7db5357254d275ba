"""`read`, `write` and `edit`, inside one folder."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from handoff.files import encoding_of, replace_file
from handoff.tools.tool import ToolError

MOST_MIB = 16
MOST_LISTED = 1_000

_UMASK = os.umask(0o022)
os.umask(_UMASK)


class Workspace:
    def __init__(self, folder: Path, say: Callable[..., str], guarding_git: bool = False) -> None:
        self._guarding_git = guarding_git
        self.folder = folder.resolve()
        self.on_write: Callable[[str, bytes | None, bytes], None] = lambda path, before, after: None
        self._say = say

    def resolve(self, path: str) -> Path:
        """Where a path leads once every symlink is followed, if that is inside the folder."""
        try:
            target = (self.folder / path).resolve()
        except (OSError, RuntimeError, ValueError):
            raise ToolError("unusable", path=path, cause="not a usable path") from None
        if not target.is_relative_to(self.folder):
            raise ToolError("outside", path=path)
        return target

    def read(self, path: str, offset: int = 1, limit: int = 0) -> str:
        with _reporting(path):
            target = self.resolve(path)
            if target.is_dir():
                names = sorted(each.name + "/" * each.is_dir() for each in target.iterdir())
                return "\n".join(names[:MOST_LISTED] + ["…"] * (len(names) > MOST_LISTED))
            text = self._load(target, path)[0].replace("\r\n", "\n")
        if offset <= 1 and limit <= 0:
            return text
        lines = text.removesuffix("\n").split("\n")
        if offset > len(lines):
            raise ToolError("past_end", path=path, lines=len(lines))
        return "\n".join(lines[max(0, offset - 1) :][: limit if limit > 0 else None])

    def write(self, path: str, content: str) -> str:
        with _reporting(path):
            target = self.resolve(path)
            self._save(target, path, content.encode())
        return self._say("written", path=path, lines=len(content.splitlines()))

    def edit(self, path: str, old: str, new: str, all: bool = False) -> str:
        with _reporting(path):
            target = self.resolve(path)
            text, encoding = self._load(target, path)
            # `read` shows line feeds, whatever the file has.
            if "\r\n" in text and (text.count("\r\n") == text.count("\n") or old not in text):
                old, new = (each.replace("\r\n", "\n").replace("\n", "\r\n") for each in (old, new))
            count = text.count(old) if old else 0
            if count == 0 or (count > 1 and not all):
                raise ToolError("occurrences", path=path, count=count)
            self._save(target, path, text.replace(old, new).encode(encoding, "surrogateescape"))
        return self._say("edited", path=path, count=count)

    def _load(self, target: Path, path: str) -> tuple[str, str]:
        if target.stat().st_size > MOST_MIB << 20:
            raise ToolError("too_large", path=path, limit=MOST_MIB)
        if not target.is_file():
            raise ToolError("not_text", path=path)
        data = target.read_bytes()
        encoding = encoding_of(data)
        # Bytes that aren't UTF-8 survive an edit of the text around them.
        text = data.decode(encoding, "surrogateescape")
        if "\0" in text:
            raise ToolError("not_text", path=path)
        return text, encoding

    def _save(self, target: Path, path: str, data: bytes) -> None:
        if self._guarding_git and ".git" in (part.lower() for part in target.relative_to(self.folder).parts):
            raise ToolError("unusable", path=path, cause="Read-only file system")
        exists = target.exists()
        if exists and not target.is_file():
            raise ToolError("not_text", path=path)
        if exists and not os.access(target, os.W_OK):
            raise ToolError("unusable", path=path, cause="Permission denied")
        if exists and target.stat().st_size > MOST_MIB << 20:
            raise ToolError("too_large", path=path, limit=MOST_MIB)
        self.on_write(target.relative_to(self.folder).as_posix(), target.read_bytes() if exists else None, data)
        put(target, data)


def put(target: Path, data: bytes) -> None:
    """Write a user's file in one step, keeping its mode."""
    target.parent.mkdir(parents=True, exist_ok=True)
    replace_file(target, data, target.stat().st_mode & 0o777 if target.exists() else 0o666 & ~_UMASK)


@contextmanager
def _reporting(path: str) -> Iterator[None]:
    """Errors name the path as the model gave it, and nothing of this machine."""
    try:
        yield
    except OSError as error:
        raise ToolError("unusable", path=path, cause=error.strerror) from None
    except UnicodeError:
        raise ToolError("not_text", path=path) from None
