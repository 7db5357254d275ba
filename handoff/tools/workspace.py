"""`read`, `write` and `edit`, inside one folder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from handoff.tools import pictures
from handoff.tools.confined import ConfinedFolder, NotAFileError, OutsideError, TooLargeError
from handoff.tools.git_guard import GitGuard
from handoff.tools.text_file import TextFile
from handoff.tools.tool import ToolError

MOST_MIB = 16
MOST_LISTED = 1_000


class Workspace:
    def __init__(self, folder: Path, say: Callable[..., str], guard: GitGuard | None = None) -> None:
        self._guard = guard
        self.files = ConfinedFolder(folder)
        self.folder = self.files.root
        self.on_write: Callable[[str, bytes | None, bytes], None] = lambda path, before, after: None
        self.sees_pictures = False  # the model does
        self._say = say

    def resolve(self, path: str) -> Path:
        """Where a path leads once every symlink is followed, if that is inside the folder."""
        with _reporting(path):
            return self.files.resolve(path)

    def resolve_for_writing(self, path: str) -> Path:
        """Like `resolve`, and refuses what the sandbox keeps read-only."""
        target = self.resolve(path)
        if self.is_guarded(target):
            raise ToolError("unusable", path=path, cause="Read-only file system")
        return target

    def is_guarded(self, target: Path) -> bool:
        in_git = ".git" in (part.lower() for part in target.relative_to(self.folder).parts)
        return bool(self._guard and (in_git or self._guard.covers(target)))

    def outside(self, path: str) -> Path | None:
        """Where a path really leads, if that is out of the folder."""
        with _reporting(path):
            named = Path.home() / path[2:] if path.startswith("~/") else self.folder / path
            target = ConfinedFolder(Path(self.folder.anchor)).resolve(named)
        return None if target.is_relative_to(self.folder) else target

    def read_outside(self, target: Path, offset: int, limit: int) -> str:
        """Only the very place that the user has allowed, and no link that has been put there since."""
        anywhere = Workspace(Path(target.anchor), self._say)
        anywhere.sees_pictures = self.sees_pictures
        return anywhere.read_at(target, str(target), offset, limit)

    def content(self, target: Path) -> bytes | None:
        """The bytes of a resolved path, or None if there is no such file."""
        try:
            return self.files.read(target, MOST_MIB << 20)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def read(self, path: str, offset: int = 1, limit: int = 0) -> str:
        return self.read_at(self.resolve(path), path, offset, limit)

    def read_at(self, target: Path, path: str, offset: int, limit: int) -> str:
        with _reporting(path):
            if self.files.is_folder(target):
                names = self.files.names(target)
                return "\n".join(names[:MOST_LISTED] + ["…"] * (len(names) > MOST_LISTED))
            if pictures.is_named_as_one(path) and (url := pictures.as_url(self.files.read(target, MOST_MIB << 20))):
                if not self.sees_pictures:
                    raise ToolError("blind", path=path)
                picture = pictures.Picture(self._say("picture", path=path))
                picture.url = url
                return picture
            text = self._load(target).text.replace("\r\n", "\n")
        if offset <= 1 and limit <= 0:
            return text
        lines = text.removesuffix("\n").split("\n")
        if offset > len(lines):
            raise ToolError("past_end", path=path, lines=len(lines))
        return "\n".join(lines[max(0, offset - 1) :][: limit if limit > 0 else None])

    def write(self, path: str, content: str) -> str:
        with _reporting(path):
            target = self.resolve_for_writing(path)
            data = content.encode()
            with suppress(UnicodeError):  # what isn't text has no ways to keep
                data = TextFile.of(self.content(target) or b"").rewritten(content)
            self._save(target, path, data)
        return self._say("written", path=path, lines=len(content.splitlines()))

    def edit(self, path: str, old: str, new: str, all: bool = False) -> str:
        with _reporting(path):
            target = self.resolve_for_writing(path)
            file = self._load(target)
            count = file.count(old)
            if count == 0 or (count > 1 and not all):
                raise ToolError("occurrences", path=path, count=count)
            self._save(target, path, file.edited(old, new))
        return self._say("edited", path=path, count=count)

    def _load(self, target: Path) -> TextFile:
        return TextFile.of(self.files.read(target, MOST_MIB << 20))

    def _save(self, target: Path, path: str, data: bytes) -> None:
        before = self.content(target)
        if before is not None and not self.files.may_write(target):
            raise ToolError("unusable", path=path, cause="Permission denied")
        self.on_write(target.relative_to(self.folder).as_posix(), before, data)
        self.files.write(target, data)


@contextmanager
def _reporting(path: str) -> Iterator[None]:
    """Errors name the path as the model gave it, and nothing of this machine."""
    try:
        yield
    except OutsideError:
        raise ToolError("outside", path=path) from None
    except TooLargeError:
        raise ToolError("too_large", path=path, limit=MOST_MIB) from None
    except (NotAFileError, UnicodeError):
        raise ToolError("not_text", path=path) from None
    except OSError as error:
        raise ToolError("unusable", path=path, cause=error.strerror) from None
