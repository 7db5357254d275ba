"""The states of the files that `write` and `edit` change, kept so that a rewind can restore them."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass

from handoff.session.entries import Change, Entry, Message
from handoff.session.log import Log
from handoff.tools.tool import ToolError
from handoff.tools.workspace import Workspace

MOST_SHOWN = 512 << 10  # bytes, of a file that a handoff reads


@dataclass(frozen=True)
class Restoration:
    """A file that isn't as it was at the place that a rewind goes to."""

    path: str
    wanted: str | None  # None: there was no such file
    contested: bool  # someone else has changed it too
    problem: str = ""  # why it can't be restored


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
        wanted: dict[str, str | None] = {}
        expected: dict[str, str | None] = {}
        contested = set()
        for change in _changes(here[shared:]):
            wanted.setdefault(change.path, change.before)
            # Someone wrote between two of our changes, and going back past both would undo that too.
            if expected.get(change.path, change.before) != change.before:
                contested.add(change.path)
            expected[change.path] = change.after
        for change in _changes(there[shared:]):
            expected.setdefault(change.path, change.before)
            wanted[change.path] = change.after
        for change in undoing:
            wanted[change.path] = change.before
            expected.setdefault(change.path, change.after)
        found = (self._restoration(path, state, expected[path], path in contested) for path, state in wanted.items())
        return [each for each in found if each]

    def now_and_at_first(self, path: str) -> list[str | None]:
        """A file's text, and that before our first change to it. None is no file. Empty if it can't be read as text."""
        try:
            target = self._workspace.resolve(path)
            name = target.relative_to(self._workspace.folder).as_posix()
            first = next((each for each in _changes(self._log.path(self._log.head)) if each.path == name), None)
            states = [self._workspace.content(target), self._load(first.before if first else None)]
            if any(each and (len(each) > MOST_SHOWN or b"\0" in each) for each in states):
                return []
            return [
                None if each is None else each.decode("utf-8-sig", "replace").replace("\r\n", "\n") for each in states
            ]
        except (OSError, ToolError):
            return []

    def restore(self, restorations: Iterable[Restoration]) -> None:
        """What is overwritten is kept too, and `take` then tells of it."""
        for each in restorations:
            target, data = self._workspace.resolve_for_writing(each.path), self._load(each.wanted)
            change = Change(path=each.path, before=self._keep(self._workspace.content(target)), after=each.wanted)
            if data is None:
                self._workspace.files.remove(target)
            else:
                self._workspace.files.write(target, data)
            self._changes.append(change)

    def _restoration(self, path: str, wanted: str | None, expected: str | None, contested: bool) -> Restoration | None:
        try:
            now = _hash(self._workspace.content(self._workspace.resolve_for_writing(path)))
            if now == wanted:
                return None
            if _hash(self._load(wanted)) != wanted:
                return Restoration(path, wanted, contested, "it held a key that is no longer known")
        except (OSError, ToolError):
            return Restoration(path, wanted, contested, "it, or the copy of it, can't be read")
        return Restoration(path, wanted, contested or now != expected)

    def _note(self, path: str, before: bytes | None, after: bytes) -> None:
        self._changes.append(Change(path=path, before=self._keep(before), after=self._keep(after)))

    def _keep(self, data: bytes | None) -> str | None:
        name = _hash(data)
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


def _hash(data: bytes | None) -> str | None:
    return None if data is None else hashlib.sha256(data).hexdigest()


def _stand_in(key: str) -> bytes:
    """A key is never stored, but it can be put back while it is still known."""
    return f"\0key {_hash(key.encode())}\0".encode()
