"""What it takes to make the whole working folder as it was at an entry, and what of it can't be had."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from handoff.session.entries import Entry, Handoff, Head, Message, TreeState
from handoff.session.tree import Tree
from handoff.tools.contents import Contents
from handoff.tools.only_copies import only_copies
from handoff.tools.snapshots import CHANGED_MEANWHILE, FileState, Restoration, Snapshots, content_hash
from handoff.tools.tool import ToolError
from handoff.tools.tracing import touched
from handoff.tools.trees import READ_AT_ONCE, Trees, is_left_out
from handoff.tools.workspace import Workspace
from handoff.tools.writing_back import PRIVATE_FILE, WriteBack, folder_of, folders_above

MOST_LOOKED_AT = 20_000  # files in one ignored folder

_IGNORED_THEN = "it was ignored then"
_IN_ITS_WAY = "an ignored file is in its way"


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
    state = state_to_restore(log, target, undoing)
    if not (trees and state_now and state):
        return Plan(list(by_tools.values()))
    if not trees.has(state):
        return Plan(list(by_tools.values()), dropped=True)
    return between(log, Contents(trees, state), Contents(trees, state_now), workspace, by_tools, undoing)


def between(
    log: Tree,
    wanted: Contents,
    now: Contents,
    workspace: Workspace,
    by_tools: dict[str, Restoration],
    undoing: Head | None,
) -> Plan:
    """What it takes to go from one snapshot to another. `by_tools` is what `write` and `edit` can put back."""
    trees, state = wanted.trees, wanted.state
    left_out = _left_out(trees)
    differing = wanted.differing(now)
    theirs = _holding_others_work(wanted, now, differing, undoing)
    found = {path: kept for path, kept in by_tools.items() if not (path in wanted.files and path in now.files)}
    rules_changed = any(Path(path).name == ".gitignore" for path in differing)
    hidden = (
        trees.ignored_by(state, differing - wanted.files.keys() - wanted.folder_modes.keys())
        if rules_changed
        else set()
    )
    only_by_tools = {path for path, kept in by_tools.items() if _only_tools_wrote(kept, wanted)}
    for path in sorted(differing):
        problem = _IGNORED_THEN if path in hidden else _problem(workspace, path, wanted, now, differing)
        if not (problem and path in found):
            contested = path in theirs and path not in only_by_tools
            deletes = path not in wanted.files and path not in wanted.folder_modes
            found[path] = Restoration(path, deletes, contested, problem)
    moves = _moved_with_folders(workspace, wanted, now, theirs)
    found = {move.path: move for move in moves} | found
    moved = {move.moved_to for move in moves}
    for paths, why in (({*state.left_out, *now.state.left_out}, left_out), (trees.ignored(), "it is ignored")):
        for path in sorted(paths):
            if path not in found and path not in moved and touched(workspace.folder / path, state.time, MOST_LOOKED_AT):
                found[path] = Restoration(path, False, False, why)
    for path in _gone(workspace.folder, wanted):
        if found.keys().isdisjoint((path, *folders_above(path))):
            found[path] = Restoration(path, False, False, left_out if is_left_out(path, state) else "it was ignored")
    doomed = {path: restoration for path, restoration in found.items() if not restoration.problem}
    typed = {path for path in doomed if found[path].wanted or path in only_by_tools}
    for path, original in only_copies(log, workspace.files, doomed, typed, wanted, now).items():
        found[path] = replace(found[path], only_copy_of=original)
    return Plan(list(found.values()), wanted, now)


def _left_out(trees: Trees) -> str:
    return f"snapshots leave out files over {trees.most_file_mib} MiB, nested repositories, and files that hold a key"


def _moved_with_folders(workspace: Workspace, wanted: Contents, now: Contents, theirs: set[str]) -> list[Restoration]:
    """What no snapshot holds and has gone to another folder under its own name, as when its folder was renamed."""
    then, later = wanted.beside_files(), now.beside_files()
    disputed = {folder_of(path) for path in theirs}
    places_then, places_now = set(then.values()), set(later.values())
    moves = []
    for identity, path in then.items():
        place = later.get(identity)
        if not place or place in places_then or path in places_now:
            continue
        # A single file that has gone to a folder which was there already may have been put there by anyone.
        contested = folder_of(place) in disputed or folder_of(place) in wanted.holding
        if not (workspace.is_guarded(workspace.folder / path) or workspace.is_guarded(workspace.folder / place)):
            moves.append(Restoration(path, False, contested, moved_to=place))
    return moves


def _gone(root: Path, wanted: Contents) -> Iterator[str]:
    """What was there and wasn't held, and is there no more. A folder that has gone as a whole is named once."""
    for path in (*wanted.unheld.files, *wanted.unheld.unlisted, *wanted.unheld.caches):
        if not os.path.lexists(root / path):
            above = (folder for folder in folders_above(path) if folder not in wanted.holding)
            yield next((folder for folder in above if not os.path.lexists(root / folder)), path)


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
            moves = {restoration.path: restoration.moved_to for restoration in chosen if restoration.moved_to}
            for path in from_tree:
                if path not in moves and (path in changed or is_left_out(path, state_now)):
                    problems[path] = CHANGED_MEANWHILE
            paths = [path for path in from_tree if path not in problems and path not in moves]
            _from_snapshot(paths, moves, plan.wanted, plan.now, writing, problems)
        for restoration in chosen:
            if restoration.wanted:
                with _noting(restoration.path, problems):
                    problems[restoration.path] = snapshots.restore(restoration, writing)
    finally:
        writing.finish()
    return [replace(restoration, problem=problems.get(restoration.path, "")) for restoration in chosen]


def _from_snapshot(
    paths: list[str],
    moves: dict[str, str],
    wanted: Contents,
    now: Contents,
    writing: WriteBack,
    problems: dict[str, str],
) -> None:
    """A folder gets its mode before any file is put in it, and what goes makes room for what comes."""
    written = [path for path in paths if path in wanted.files]
    deleted = [path for path in paths if path not in wanted.files and path not in wanted.folder_modes]
    folders = [path for path in paths if path in wanted.folder_modes]
    for path in folders:
        if path in now.folder_modes:
            with _noting(path, problems):
                writing.folder_mode(path, wanted.folder_modes[path])
    for path in deleted:
        with _noting(path, problems):
            writing.delete(path)
    for path, place in moves.items():
        with _noting(path, problems):
            writing.move(place, path, wanted.folder_modes)
    there_then = {folder for path in written for folder in folders_above(path)} | wanted.folder_modes.keys()
    writing.delete_empty(
        {folder for path in (*deleted, *moves.values()) for folder in folders_above(path)} - there_then
    )
    for path in folders:
        if path not in now.folder_modes:
            with _noting(path, problems):
                writing.folder(path, wanted.folder_modes)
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


def state_to_restore(log: Tree, target: int, undoing: Head | None) -> TreeState | None:
    return (undoing.tree_before or _as_left(log, target)) if undoing else state_at(log, target)


def state_at(log: Tree, target: int) -> TreeState | None:
    """As the user's next message, a handoff or a rewind from there found it, or else as the last step left it."""
    after = next((each for each in log.back(log.head) if each.parent == target), None)
    if found := _found_by(after):
        return found
    if after is None and (left := _as_left(log, target)):
        return left
    if after is None:  # a rewind has led here already, and may have left files that are wanted now
        for entry in reversed(log.order):
            if entry.parent == target and (found := _found_by(entry)):
                return found
    ran = False  # there were calls. Of one step's results, only the first entry has the snapshot.
    for each in log.back(target):
        if type(each) is Handoff and each.tree:
            return each.tree
        if type(each) is Message and (each.tree or (ran and each.from_model)):
            return each.tree
        ran = ran or (type(each) is Message and any(part.kind == "result" for part in each.parts))
    return None


def _found_by(entry: Entry | None) -> TreeState | None:
    """The snapshot of an entry that changes no file itself."""
    if type(entry) is Handoff or (type(entry) is Message and entry.voice == "user"):
        return entry.tree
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
    kept = wanted.notes.all_edits()
    if rewound:  # if it couldn't tell whose work it brought back, it has marked that with its own time
        kept |= {(rewound.time, path) for path in differing}
    return {path for path in differing if not kept.issuperset(now.notes.edits.get(path, ()))}


def _only_tools_wrote(kept: Restoration, wanted: Contents) -> bool:
    """Whether `write` and `edit` account for all that has become of a file since the snapshot."""
    if not (kept.wanted and kept.found) or kept.contested:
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
    place = workspace.folder / path
    if is_left_out(path, wanted.state, now.state):
        return _left_out(wanted.trees)
    if workspace.is_guarded(place):
        return "the sandbox keeps it read-only"
    if path.endswith("/"):
        return ""
    if path not in wanted.files:
        return _IGNORED_THEN if wanted.passed_over(path, place) else ""
    # Nothing is behind a link or a file, wherever a link leads.
    for above in (folder.removesuffix("/") for folder in folders_above(path)):
        if _is_file_or_link(workspace.folder / above):
            return "" if above in differing else _IN_ITS_WAY
    if path not in now.files and _is_file_or_link(place):
        return "it is ignored now"
    if any(inner.relative_to(workspace.folder).as_posix() not in differing for inner in _within(place)):
        return _IN_ITS_WAY
    return ""


def _is_file_or_link(path: Path) -> bool:
    return path.is_symlink() or path.is_file()


def _within(path: Path) -> Iterator[Path]:
    for top, folders, names in os.walk(path) if not path.is_symlink() else ():
        yield from (Path(top, each) for each in (*names, *(each for each in folders if Path(top, each).is_symlink())))
