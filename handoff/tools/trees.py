"""Snapshots of a whole working folder, in a git repository of our own. The user's, and its index, are only read."""

import json
import os
import stat
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from handoff.files import replace_file
from handoff.git import join_paths, split_output
from handoff.session.entries import TreeState
from handoff.session.log import Log
from handoff.session.trees import pruning
from handoff.session.trees.claims import Claims, objects_of
from handoff.session.trees.repository import SECONDS, NoSnapshot, Repository, TooMuch
from handoff.tools import repositories
from handoff.tools.confined import UMASK
from handoff.tools.notes import OTHERS, Cause, ModeReader, Notes, Unheld
from handoff.tools.survey import Survey

MOST_FILE_MIB = 8
MOST_NEW_FILES = 50_000
MOST_NEW_MIB = 1_024
LISTING_SECONDS = 15
READ_AT_ONCE = 32  # objects

_BYTES_BESIDE_A_FILE = 16 << 10  # about what git's trees above it take, and the rest of its last block
_USUALLY_IGNORED = ("node_modules/", ".venv/", "venv/", "__pycache__/")  # where there is no repository to say so


class Stored(NamedTuple):
    """A file of a snapshot."""

    blob: str
    executable: bool
    is_link: bool


class Trees:
    """One session's snapshots. All of a folder's sessions share a repository, so only the first copies every file."""

    most_file_mib = MOST_FILE_MIB

    def __init__(
        self, folder: Path, log: Log, store: str, most_bytes: int = pruning.MOST_BYTES, place: Path | None = None
    ) -> None:
        """`store` is the URL of the one that holds `log`. They are kept in `place`, or else in the home folder."""
        self.folder, self._home = folder, log.home.resolve()
        self.repository = Repository.of(folder, place or log.home, log.secrets)
        self._log, self._store, self._most_bytes = log, store, most_bytes
        self._top: Path | None = None
        self._excluding: list[str] = []
        self._last: tuple[TreeState, Notes] | None = None  # what the next snapshot is compared with
        self._claimed: TreeState | None = None  # the last in our claim
        self._modes: ModeReader | None = None
        self._survey = Survey(folder, self._home)
        self._index_as_left: tuple[int, int] | None = None
        self._claim_size = -1  # as we left it; another session changes it when it drops old snapshots

    def take(self, cause: Cause = OTHERS) -> TreeState:
        return self._take(cause)[0]

    def _take(self, cause: Cause, also: Sequence[str] = ()) -> tuple[TreeState, Notes]:
        """`also` names files to hold from now on, though they are ignored."""
        began = time.time()
        with self.repository.locked():
            is_first = not self.repository.exists
            tracked = self._set_up()
            claims = Claims(self.repository)
            claim = claims.of(self._log.header)
            if not claim.file.exists() or claim.file.stat().st_size != self._claim_size:
                self._pick_up(claims)
            state, modes, added = self._store_files([*tracked, *also], began)
            folder_modes, unheld = self._survey.read(self._last[1].unheld if self._last else Unheld(), cause)
            notes = self._notes_on(state, dict(sorted((modes | folder_modes).items())), cause)
            notes.unheld = unheld
            if self._last and notes == self._last[1]:
                state.notes = self._last[0].notes
            else:
                # Through the standard library, which can write a name that isn't UTF-8.
                data = json.dumps(notes.model_dump()).encode()
                state.notes, added = self.repository.write(data), added + len(data)
            if not self._claimed or (state.id, state.notes) != (self._claimed.id, self._claimed.notes):
                claim.add(state)
                self._claimed = state
            self._last, self._claim_size = (state, notes), claim.file.stat().st_size
            if is_first:
                self.repository.measure()
        if added:
            with suppress(NoSnapshot, OSError):  # the snapshot is good, and a later one tries again
                pruning.after_growing(self.repository, 0 if is_first else added, self._claimed.time, self._most_bytes)
        return state, notes

    def has(self, state: TreeState) -> bool:
        """Whether a snapshot is stored here. It may have been dropped, or be of another folder or machine."""
        with suppress(NoSnapshot):
            objects = objects_of([state])
            return self.repository.present(objects).issuperset(objects)
        return False

    def notes(self, state: TreeState) -> Notes | None:
        """Reads a snapshot's notes. It returns None for one of a release that kept none."""
        if not state.notes:
            return None
        (data,) = self.repository.read([state.notes])
        return Notes.model_validate(json.loads(data))

    def unheld_since(self, state: TreeState) -> Iterator[tuple[float, Unheld]]:
        """What this snapshot doesn't hold, and then the same of each that the session has taken since."""
        times: dict[str, float] = {}
        for taken in (state, *self._taken()):
            if taken.notes and taken.time >= state.time:
                times.setdefault(taken.notes, taken.time)
        present = self.repository.present(times)
        names = [name for name in times if name in present]
        for start in range(0, len(names), READ_AT_ONCE):
            group = names[start : start + READ_AT_ONCE]
            for name, data in zip(group, self.repository.read(group), strict=True):
                yield times[name], Unheld.model_validate(json.loads(data).get("unheld", {}))

    def files_at(self, time: float) -> dict[str, Stored] | None:
        """Lists the files of the snapshot that the session took at just that time, if it still has it."""
        state = next((state for state in self._taken() if state.time == time), None)
        return self.files(state) if state and self.has(state) else None

    def _taken(self) -> list[TreeState]:
        with self.repository.locked():
            return Claims(self.repository).of(self._log.header).states()

    def files(self, state: TreeState) -> dict[str, Stored]:
        files = {}
        for row in split_output(self._git("ls-tree", "-r", "-z", state.id)):
            facts, _, path = row.partition("\t")
            mode, kind, blob = facts.split()
            if kind == "blob":
                files[path] = Stored(blob, mode == "100755", mode == "120000")
        return files

    def differing(self, one: TreeState, other: TreeState) -> set[str]:
        """The files whose content, kind or right to run differs."""
        if one.id == other.id:
            return set()
        listing = ("diff-tree", "-r", "-z", "--name-only", "--relative", one.id, other.id)
        return set(split_output(self._git(*listing)))

    def patch(self, one: TreeState, other: TreeState) -> str:
        return self._git("diff-tree", "-r", "-p", "--stat", "--relative", one.id, other.id).decode(errors="replace")

    def ignored(self) -> list[str]:
        """The files and folders that are ignored now."""
        listing = ("ls-files", "-z", "--others", "--ignored", "--directory", *self._excluding)
        return [path for path in split_output(self._git(*listing)) if not self._is_ours(path)]

    def ignored_by(self, state: TreeState, paths: Iterable[str]) -> set[str]:
        """Those of these that the snapshot's own `.gitignore` files leave out."""
        with tempfile.TemporaryDirectory() as scratch:
            for name, stored in self.files(state).items():
                if Path(name).name == ".gitignore":
                    rules = Path(scratch, name)
                    rules.parent.mkdir(parents=True, exist_ok=True)
                    rules.write_bytes(self.repository.read([stored.blob])[0])
            checking = (f"--git-dir={self.repository.path}", "--work-tree=.", "check-ignore", "--no-index", "-z")
            given = join_paths(f"./{path}" for path in paths)
            listed = self.repository.run(*checking, "--stdin", cwd=Path(scratch), given=given, statuses=(0, 1))
            return {path[2:] for path in split_output(listed)}

    @property
    def _umask(self) -> int:
        """That of the session's first snapshot, so that the notes of its snapshots can be compared."""
        return self._last[1].umask if self._last else UMASK

    def _pick_up(self, claims: Claims) -> None:
        """Find the session's last snapshot. A new fork goes on from its parent's, which knows who had changed what."""
        header = self._log.header
        inherited = [] if claims.of(header).file.exists() else claims.when_forked(header)
        claimed = claims.adopt(self._log, self._store)
        self._claimed = claimed[-1] if claimed else None
        last = inherited[0] if inherited else self._claimed
        notes = self.notes(last) if last and self.has(last) else None
        self._last = (last, notes) if last and notes else None
        self._modes = None

    def _notes_on(self, state: TreeState, modes: dict[str, int], cause: Cause) -> Notes:
        if not self._last:
            return Notes(began=state.time, umask=UMASK, modes=modes)
        last, before = self._last
        notes = Notes(began=before.began, umask=before.umask, modes=modes, edits=before.edits)
        restored = None
        if cause.restored_from:
            restored = self.notes(cause.restored_from)
            if not restored or restored.began != before.began:
                cause, restored = OTHERS, None  # nobody knows whose work has come back
        if cause.anywhere and before.edits and last.id != state.id:
            notes.edits = before.edits_after_moves(self._moves(last, state))
        if cause.anywhere and not last.left_out:
            return notes
        changed = self.differing(last, state) | notes.other_modes(before)
        # Nobody saw who changed a file while it was left out.
        unseen = {path for path in changed if is_left_out(path, last)} if not restored else set()
        notes.edits = notes.edits_after(changed - unseen, cause, restored, state.time)
        notes.edits = notes.edits_after(unseen, OTHERS, None, state.time)
        return notes

    def _moves(self, one: TreeState, other: TreeState) -> list[tuple[str, str]]:
        """From where to where files were moved: those that git takes for renamed, and those put in another's place."""
        fields = iter(
            split_output(self._git("diff-tree", "-r", "-z", "--find-renames", "--relative", one.id, other.id))
        )
        moves, taken_from, put_at = [], {}, {}
        for facts in fields:
            *_, old_blob, new_blob, status = facts.split()
            path = next(fields)
            if status.startswith("R"):
                moves.append((path, next(fields)))
                continue
            if status != "A":
                taken_from[old_blob] = path
            if status != "D":
                put_at[path] = new_blob
        return moves + [(taken_from[blob], path) for path, blob in put_at.items() if blob in taken_from]

    def _store_files(self, tracked: list[str], began: float) -> tuple[TreeState, dict[str, int], int]:
        """The snapshot, the modes of its files, and about how many bytes it has added."""
        # If another session has used the index, it is the one that git has told of what was touched.
        reader = self._modes if self._index_stamp() == self._index_as_left else None
        with ThreadPoolExecutor() as pool:
            others = pool.submit(self._git, "ls-files", "-z", "--others", *self._excluding, seconds=LISTING_SECONDS)
            listed = split_output(self._git("diff-files", "-z", "--name-status", "--relative"))
            new = [path for path in (*tracked, *split_output(others.result())) if not self._is_ours(path)]
        states = dict(zip(listed[1::2], listed[::2], strict=True))
        found = list(dict.fromkeys([*(path for path, state in states.items() if state != "D"), *new]))
        sizes, left_out = self._sizes_and_left_out(found)
        wanted = [path for path in found if path not in left_out]
        stale = [path for path, state in states.items() if state == "D" or path in left_out]
        tree = self._write_tree(wanted, stale)
        if reader:
            changed = wanted
        else:
            changed = split_output(self._git("ls-files", "-z"))
            self._survey = Survey(self.folder, self._home)
        self._survey.update(changed, stale)
        self._modes = reader or ModeReader(self.folder, self._umask)
        self._index_as_left = self._index_stamp()
        added = sum(sizes.get(path, 0) + _BYTES_BESIDE_A_FILE for path in wanted)
        state = TreeState(id=tree, time=began, left_out=sorted(map(_printable, left_out)))
        return state, self._modes.read(changed, stale), added

    def _index_stamp(self) -> tuple[int, int] | None:
        with suppress(FileNotFoundError):
            status = (self.repository.path / "index").stat()
            return status.st_ino, status.st_mtime_ns
        return None

    def _write_tree(self, wanted: list[str], stale: list[str]) -> str:
        last_tree = self.repository.last_tree
        if wanted or stale or not last_tree.exists():
            last_tree.unlink(missing_ok=True)
            if stale:
                self._git("update-index", "--force-remove", "-z", "--stdin", names=stale)
            self._git("update-index", "--add", "--remove", "--replace", "-z", "--stdin", names=wanted)
            replace_file(last_tree, self._git("write-tree"))
        return last_tree.read_text().strip()

    def _sizes_and_left_out(self, paths: list[str]) -> tuple[dict[str, int], set[str]]:
        """Measures the files, and finds what to leave out: large files, nested repositories and files with a key."""
        if len(paths) > MOST_NEW_FILES:
            raise TooMuch(f"it has over {MOST_NEW_FILES:,} new files")
        sizes = {path: found.st_size for path in paths if (found := self._status(path)) and stat.S_ISREG(found.st_mode)}
        left_out = {path for path in paths if path.endswith("/") or sizes.get(path, 0) > self.most_file_mib << 20}
        if sum(size for path, size in sizes.items() if path not in left_out) > MOST_NEW_MIB << 20:
            raise TooMuch(f"it has over {MOST_NEW_MIB:,} MiB of new files")
        keys = [key.encode() for key in self._log.secrets.keys]
        for path in sizes.keys() - left_out:
            try:
                with (self.folder / path).open("rb") as file:
                    data = file.read(self.most_file_mib << 20 if keys else 0)
                if any(key in data for key in keys):
                    left_out.add(path)
            except OSError:
                left_out.add(path)
        return sizes, left_out

    def _set_up(self) -> list[str]:
        """Makes the repository and finds the rules of what to ignore, the first time or when the index is new.

        It returns the files that the user's repository tracks although those rules ignore them.
        """
        if self._top and self.repository.last_tree.exists():
            return []
        marker, tracked = repositories.enclosing(self.folder), []
        self._top = self.folder
        self._excluding = ["--exclude-standard", *(f"--exclude={name}" for name in _USUALLY_IGNORED)]
        with suppress(NoSnapshot):
            # Its rules hold from its top down, unless they would leave out the whole folder.
            if marker and not self._is_ignored_in(marker.parent):
                own = self.folder / os.fsdecode(self._users_git("rev-parse", "--git-path", "info/exclude").strip())
                tracked = split_output(self._users_git("ls-files", "-z", "--cached", "--ignored", "--exclude-standard"))
                self._top, self._excluding = marker.parent, ["--exclude-standard"]
                if own.is_file():
                    self._excluding.append(f"--exclude-from={own}")
        if not self.repository.exists:
            self.repository.make()
        return tracked

    def _is_ignored_in(self, top: Path) -> bool:
        """Whether the user's repository at `top` ignores the whole working folder."""
        return top != self.folder and bool(self._users_git("check-ignore", ".", statuses=(0, 1)))

    def _is_ours(self, path: str) -> bool:
        return self._home.is_relative_to(self.folder) and (self.folder / path).is_relative_to(self._home)

    def _status(self, path: str) -> os.stat_result | None:
        with suppress(OSError):
            return (self.folder / path).lstat()
        return None

    def _git(self, *arguments: str, names: Iterable[str] = (), seconds: float = SECONDS) -> bytes:
        own = ("--literal-pathspecs", f"--git-dir={self.repository.path}", f"--work-tree={self._top or self.folder}")
        return self.repository.run(*own, *arguments, cwd=self.folder, given=join_paths(names), seconds=seconds)

    def _users_git(self, *arguments: str, statuses: Sequence[int] = (0,)) -> bytes:
        return self.repository.run(*arguments, cwd=self.folder, statuses=statuses)


def is_left_out(path: str, *states: TreeState) -> bool:
    """Whether one of these snapshots has left out this path, or a folder above it."""
    left_out = {name.removesuffix("/") for state in states for name in state.left_out}
    place = Path(_printable(path))
    return bool(left_out) and not left_out.isdisjoint(map(str, (place, *place.parents)))


def _printable(path: str) -> str:
    return path.encode(errors="replace").decode()
