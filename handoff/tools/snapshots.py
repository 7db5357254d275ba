"""The states of the files that `write` and `edit` change, kept so that a rewind can restore them."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from handoff.session.entries import Change, Entry, Head, Message
from handoff.session.log import Log
from handoff.tools.confined import UMASK
from handoff.tools.notes import usual_mode
from handoff.tools.tool import ToolError
from handoff.tools.workspace import Workspace
from handoff.tools.writing_back import PRIVATE_FILE, WriteBack, folders_above

MOST_SHOWN = 512 << 10  # bytes, of a file that a handoff reads
CHANGED_MEANWHILE = "it has just been changed"


class FileState(NamedTuple):
    content: str | None  # its hash, or None where there is no file
    mode: int | None = None  # also None where an earlier release didn't keep it

    def matches(self, other: "FileState") -> bool:
        return self.content == other.content and (self.mode == other.mode or None in (self.mode, other.mode))


@dataclass(frozen=True)
class Restoration:
    """A file, an empty folder or a folder's mode that isn't as it was at the place that a rewind goes to."""

    path: str
    deletes: bool  # there was no such file
    contested: bool  # to restore it would undo what someone else has done
    problem: str = ""  # why it can't be restored
    only_copy_of: str = ""  # what it may hold the last of, which no snapshot holds
    moved_to: str = ""  # where it is now, if no snapshot holds it and it only has to be moved back
    # These are for one that is restored from what `write` and `edit` kept, and not from a snapshot of the folder.
    wanted: FileState | None = None
    found: FileState | None = None
    folder_modes: dict[str, int] = field(default_factory=dict)


class Snapshots:
    def __init__(self, log: Log, workspace: Workspace) -> None:
        self._log = log
        self._workspace = workspace
        self._changes: list[Change] = []
        workspace.on_write = self._note

    def take(self) -> list[Change] | None:
        """The changes since the last call, for the log."""
        taken, self._changes = self._changes, []
        return taken or None

    def plan(self, target: int, undoing: Iterable[Change] = ()) -> list[Restoration]:
        """What it takes to go from the head to `target`. `undoing` is what the rewind that is being undone wrote."""
        here, there = self._log.path(self._log.head), self._log.path(target)
        shared = sum(mine is theirs for mine, theirs in zip(here, there, strict=False))
        wanted: dict[str, tuple[FileState, Change]] = {}
        for change in _changes(here[shared:]):
            wanted.setdefault(change.path, (_before(change), change))
        for change in _changes(there[shared:]):
            wanted[change.path] = _after(change), change
        for change in undoing:
            wanted[change.path] = _before(change), change
        history: dict[str, list[tuple[Entry, Change]]] = {}
        for entry in self._log.order:
            if isinstance(entry, Message | Head):
                for change in entry.changes or ():
                    history.setdefault(change.path, []).append((entry, change))
        found = (self._restoration(state, change, history[path]) for path, (state, change) in wanted.items())
        return [restoration for restoration in found if restoration]

    def now_and_at_first(self, path: str) -> list[str | None]:
        """A file's text, and that before our first change to it. None is no file. Empty if it can't be read as text."""
        try:
            target = self._workspace.resolve(path)
            name = target.relative_to(self._workspace.folder).as_posix()
            first = next((change for change in _changes(self._log.path(self._log.head)) if change.path == name), None)
            states = [self._workspace.content(target), self._load(first.before if first else None)]
            if any(each and (len(each) > MOST_SHOWN or b"\0" in each) for each in states):
                return []
            return [
                None if each is None else each.decode("utf-8-sig", "replace").replace("\r\n", "\n") for each in states
            ]
        except (OSError, ToolError):
            return []

    def restore(self, restoration: Restoration, writing: WriteBack) -> str:
        """Says why not, if it wasn't done. What is overwritten is kept too, and `take` then tells of it."""
        assert restoration.wanted
        files, (content, mode) = self._workspace.files, restoration.wanted
        target = self._workspace.resolve_for_writing(restoration.path)
        data, present = self._load(content), self._workspace.content(target)
        found = FileState(self._keep(present), files.mode(target))
        if found != restoration.found:
            return CHANGED_MEANWHILE
        change = Change(
            path=restoration.path,
            before=found.content,
            after=content,
            mode_before=found.mode,
            folder_modes=files.folder_modes(target),
        )
        name = target.relative_to(files.root).as_posix()
        if data is None:
            writing.delete(name)
        else:
            change.mode_after = next(known for known in (mode, found.mode, PRIVATE_FILE) if known is not None)
            writing.file(name, data, change.mode_after, restoration.folder_modes)
        self._changes.append(change)
        return ""

    def _restoration(
        self, wanted: FileState, source: Change, history: list[tuple[Entry, Change]]
    ) -> Restoration | None:
        path, deletes = source.path, wanted.content is None
        try:
            target = self._workspace.resolve_for_writing(path)
            if target != self._workspace.folder / path:
                return Restoration(path, deletes, True, "a link is in its way")
            now = FileState(content_hash(self._workspace.content(target)), self._workspace.files.mode(target))
            if now.matches(wanted):
                return None
            if content_hash(self._load(wanted.content)) != wanted.content:
                return Restoration(path, deletes, True, "it held a key that is no longer known")
        except (OSError, ToolError):
            return Restoration(path, deletes, True, "it, or the copy of it, can't be read")
        contested = _would_undo_others(history, source, now)
        return Restoration(path, deletes, contested, wanted=wanted, found=now, folder_modes=source.folder_modes)

    def _note(self, path: str, before: bytes | None, after: bytes) -> None:
        files, target = self._workspace.files, self._workspace.folder / path
        mode = files.mode(target)
        change = Change(
            path=path,
            before=self._keep(before),
            after=self._keep(after),
            mode_before=mode,
            mode_after=usual_mode(False, UMASK) if mode is None else mode,
            folder_modes=dict.fromkeys(folders_above(path), usual_mode(True, UMASK)) | files.folder_modes(target),
        )
        self._changes.append(change)

    def _keep(self, data: bytes | None) -> str | None:
        name = content_hash(data)
        if data is not None and name:
            for key in self._log.secrets.keys:
                data = data.replace(key.encode(), _stand_in(key))
            self._log.keep(name, data)
        return name

    def _load(self, name: str | None) -> bytes | None:
        if name is None:
            return None
        data = self._log.kept(name)
        for key in self._log.secrets.keys:
            data = data.replace(_stand_in(key), key.encode())
        return data


def _changes(entries: Iterable[Entry]) -> list[Change]:
    return [change for entry in entries if type(entry) is Message for change in entry.changes or ()]


def _before(change: Change) -> FileState:
    return FileState(change.before, change.mode_before)


def _after(change: Change) -> FileState:
    return FileState(change.after, change.mode_after)


def _would_undo_others(history: list[tuple[Entry, Change]], source: Change, now: FileState) -> bool:
    """Whether a file now holds a change of someone else's that it didn't hold at `source`.

    `history` is every change of ours to it, on any branch. Where one doesn't start from what the last one left,
    someone else wrote between them.
    """
    last = _before(history[0][1])
    held = held_at_source = frozenset[int]()
    held_by_content: dict[str | None, frozenset[int]] = {}
    for number, (entry, change) in enumerate(history):
        if not _before(change).matches(last):
            held |= {number}
        held_by_content.setdefault(change.before, held)
        if change is source:
            held_at_source = held
        if type(entry) is Head:
            held = held_by_content.get(change.after, held)
        last = _after(change)
        held_by_content.setdefault(change.after, held)
    return not now.matches(last) or not held <= held_at_source


def content_hash(data: bytes | None) -> str | None:
    return None if data is None else hashlib.sha256(data).hexdigest()


def _stand_in(key: str) -> bytes:
    """A key is never stored, but it can be put back while it is still known."""
    return f"\0key {content_hash(key.encode())}\0".encode()
