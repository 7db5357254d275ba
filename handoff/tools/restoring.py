"""What it takes to make the whole working folder as it was at an entry, and what of it can't be had."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from handoff.session.entries import Head, Message, TreeState
from handoff.session.tree import Tree
from handoff.tools.snapshots import CHANGED_MEANWHILE, FileState, Restoration, Snapshots, content_hash
from handoff.tools.tool import ToolError
from handoff.tools.trees import MOST_FILE_MIB, Trees, is_left_out
from handoff.tools.workspace import Workspace
from handoff.tools.writing_back import PRIVATE_FILE, WriteBack, folders_above

MOST_LOOKED_AT = 20_000  # files in one ignored folder
READ_AT_ONCE = 32  # files

_IGNORED_THEN = "it was ignored then"
_LEFT_OUT = f"snapshots leave out files over {MOST_FILE_MIB} MiB, nested repositories, and files that hold a key"


class Contents:
    """One snapshot, read."""

    def __init__(self, trees: Trees, state: TreeState) -> None:
        self.trees, self.state = trees, state
        self.files, self.notes = trees.files(state), trees.notes(state)
        self.folder_modes = self.notes.modes if self.notes else {}

    def mode(self, path: str) -> int | None:
        """Of a regular file or a folder. None if it isn't there, or its mode wasn't kept."""
        stored = self.files.get(path)
        if stored and self.notes and not stored.is_link:
            return self.notes.mode(path, stored.executable)
        return self.folder_modes.get(path) if path.endswith("/") else None

    def differing(self, other: "Contents") -> set[str]:
        """The files that differ in any way, and the folders that both have with different modes."""
        paths = self.trees.differing(self.state, other.state)
        if self.notes and other.notes:
            same_umask = self.notes.umask == other.notes.umask
            for path in self.notes.other_modes(other.notes).union(() if same_umask else self.files):
                modes = self.mode(path), other.mode(path)
                if None not in modes and modes[0] != modes[1]:
                    paths.add(path)
        return paths


@dataclass(frozen=True)
class Plan:
    """Without `wanted` there is no snapshot of that place, and only what `write` and `edit` did can be undone."""

    files: list[Restoration]
    wanted: Contents | None = None
    now: Contents | None = None
    dropped: bool = False  # there was a snapshot once


def plan(
    log: Tree,
    trees: Trees | None,
    state_now: TreeState | None,
    snapshots: Snapshots,
    workspace: Workspace,
    target: int,
    undoing: Head | None,
) -> Plan:
    undone = (undoing.changes or ()) if undoing else ()
    by_tools = {restoration.path: restoration for restoration in snapshots.plan(target, undone)}
    state = (undoing.tree_before or _as_left(log, target)) if undoing else state_at(log, target)
    if not (trees and state_now and state):
        return Plan(list(by_tools.values()))
    if not trees.has(state):
        return Plan(list(by_tools.values()), dropped=True)
    wanted, now = Contents(trees, state), Contents(trees, state_now)
    differing = wanted.differing(now)
    theirs = _holding_others_work(wanted, now, differing, undoing)
    found = {path: kept for path, kept in by_tools.items() if not (path in wanted.files and path in now.files)}
    rules_changed = any(Path(path).name == ".gitignore" for path in differing)
    hidden = trees.ignored_by(state, differing - wanted.files.keys()) if rules_changed else set()
    for path in sorted(differing):
        problem = _IGNORED_THEN if path in hidden else _problem(workspace, path, wanted, now, differing)
        if not (problem and path in found):
            contested = path in theirs and not _only_tools_wrote(by_tools.get(path), wanted)
            deletes = path not in wanted.files and not path.endswith("/")
            found[path] = Restoration(path, deletes, contested, problem)
    for paths, why in (({*state.left_out, *state_now.left_out}, _LEFT_OUT), (trees.ignored(), "it is ignored")):
        for path in sorted(paths):
            if path not in found and _touched(workspace.folder / path, state.time):
                found[path] = Restoration(path, False, False, why)
    return Plan(list(found.values()), wanted, now)


def restore(
    plan: Plan, chosen: Sequence[Restoration], state_now: TreeState | None, snapshots: Snapshots, workspace: Workspace
) -> list[Restoration]:
    """Restore these, and return each with its problem, if it had one. `state_now` was taken after they were chosen."""
    problems: dict[str, str] = {}
    writing = WriteBack(workspace.files)
    try:
        if from_tree := [restoration.path for restoration in chosen if not restoration.wanted]:
            assert plan.wanted and plan.now and state_now
            changed = plan.now.differing(Contents(plan.now.trees, state_now))
            for path in from_tree:
                if path in changed or is_left_out(path, state_now):
                    problems[path] = CHANGED_MEANWHILE
            _from_snapshot(
                [path for path in from_tree if path not in problems], plan.wanted, plan.now, writing, problems
            )
        for restoration in chosen:
            if restoration.wanted:
                with _noting(restoration.path, problems):
                    problems[restoration.path] = snapshots.restore(restoration, writing)
    finally:
        writing.finish()
    return [replace(restoration, problem=problems.get(restoration.path, "")) for restoration in chosen]


def _from_snapshot(
    paths: list[str], wanted: Contents, now: Contents, writing: WriteBack, problems: dict[str, str]
) -> None:
    """A folder gets its mode before any file is put in it, and what goes makes room for what comes."""
    written = [path for path in paths if path in wanted.files]
    deleted = [path for path in paths if path not in wanted.files and not path.endswith("/")]
    for path in paths:
        if path.endswith("/"):
            with _noting(path, problems):
                writing.folder_mode(path, wanted.folder_modes[path])
    for path in deleted:
        with _noting(path, problems):
            writing.delete(path)
    there_then = {folder for path in written for folder in folders_above(path)} | wanted.folder_modes.keys()
    writing.delete_empty({folder for path in deleted for folder in folders_above(path)} - there_then)
    for start in range(0, len(written), READ_AT_ONCE):
        group = written[start : start + READ_AT_ONCE]
        contents = wanted.trees.repository.read([wanted.files[path].blob for path in group])
        for path, data in zip(group, contents, strict=True):
            with _noting(path, problems):
                if wanted.files[path].is_link:
                    writing.link(path, data, wanted.folder_modes)
                else:
                    writing.file(path, data, _mode_to_restore(path, wanted, now), wanted.folder_modes)


def _mode_to_restore(path: str, wanted: Contents, now: Contents) -> int:
    """A snapshot of an earlier release knows only whether a file could be run."""
    if (kept := wanted.mode(path)) is not None:
        return kept
    mode = now.mode(path) or PRIVATE_FILE
    return mode | (mode & 0o444) >> 2 if wanted.files[path].executable else mode & ~0o111


@contextmanager
def _noting(path: str, problems: dict[str, str]) -> Iterator[None]:
    """One file that can't be restored doesn't stop the others."""
    try:
        yield
    except OSError as error:
        problems[path] = error.strerror or "it can't be written"
    except ToolError:
        problems[path] = "it can't be written"


def state_at(log: Tree, target: int) -> TreeState | None:
    """As the user found it when they next typed, or when they rewound from there, or else as the last step left it."""
    after = next((each for each in log.back(log.head) if each.parent == target), None)
    if type(after) is Message and after.voice == "user" and after.tree:
        return after.tree
    if after is None and (left := _as_left(log, target)):
        return left
    ran = False  # there were calls. Of one step's results, only the first entry has the snapshot.
    for each in log.back(target):
        if type(each) is Message and (each.tree or (ran and each.from_model)):
            return each.tree
        ran = ran or (type(each) is Message and any(part.kind == "result" for part in each.parts))
    return None


def _as_left(log: Tree, target: int) -> TreeState | None:
    """Just before the last rewind from there that changed files."""
    rewinds = (each for each in reversed(log.order) if type(each) is Head and each.left == target)
    return next(filter(None, (each.tree_before for each in rewinds)), None)


def _holding_others_work(wanted: Contents, now: Contents, differing: set[str], undoing: Head | None) -> set[str]:
    """Those of the differing paths that hold, or may hold, a change which isn't the agent's and isn't in `wanted`."""
    rewound = undoing.tree if undoing else None
    if not (wanted.notes and now.notes and wanted.notes.began == now.notes.began):
        # Nobody watched all the way from there. Only what the rewind that is being undone wrote is known to be ours.
        if rewound and now.trees.has(rewound):
            return now.differing(Contents(now.trees, rewound))
        return differing
    kept = {edit for held in wanted.notes.edits.values() for edit in held}
    if rewound:  # if it couldn't tell whose work it brought back, it has marked that with its own time
        kept |= {(rewound.time, path) for path in differing}
    return {path for path in differing if not kept.issuperset(now.notes.edits.get(path, ()))}


def _only_tools_wrote(kept: Restoration | None, wanted: Contents) -> bool:
    """Whether `write` and `edit` account for all that has become of a file since the snapshot."""
    if not (kept and kept.wanted and kept.found) or kept.contested:
        return False
    stored = wanted.files.get(kept.path)
    if stored is None:
        return kept.wanted.content is None
    if stored.is_link or stored.executable != bool((kept.found.mode or 0) & 0o100):
        return False
    (data,) = wanted.trees.repository.read([stored.blob])
    return kept.wanted.matches(FileState(content_hash(data), wanted.mode(kept.path)))


def _problem(workspace: Workspace, path: str, wanted: Contents, now: Contents, differing: set[str]) -> str:
    """Nothing is overwritten or deleted that the snapshot of now doesn't hold."""
    place, was_there = workspace.folder / path, path in wanted.files
    if is_left_out(path, wanted.state, now.state):
        return _LEFT_OUT
    if workspace.is_guarded(place):
        return "the sandbox keeps it read-only"
    if path.endswith("/"):
        return ""
    if not was_there and not _touched(place, wanted.state.time):
        return _IGNORED_THEN
    if was_there and path not in now.files and (place.is_symlink() or place.is_file()):
        return "it is ignored now"
    in_the_way = [*_within(place), *(each for each in place.parents if each.is_symlink() or each.is_file())]
    inside = (each for each in in_the_way if each.is_relative_to(workspace.folder))
    if was_there and any(str(each.relative_to(workspace.folder)) not in differing for each in inside):
        return "an ignored file is in its way"
    return ""


def _touched(path: Path, since: float) -> bool:
    """Whether it, or anything in it, has changed or gone since then. A file's clock runs a little behind."""
    with suppress(OSError):
        if not os.path.lexists(path):
            return path.parent.lstat().st_ctime >= since - 0.01
        return any(each.lstat().st_ctime >= since - 0.01 for each in (path, *islice(_within(path), MOST_LOOKED_AT)))
    return True


def _within(path: Path) -> Iterator[Path]:
    for top, folders, names in os.walk(path) if not path.is_symlink() else ():
        yield from (Path(top, each) for each in (*names, *(each for each in folders if Path(top, each).is_symlink())))
