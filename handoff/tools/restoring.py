"""What it takes to make the whole working folder as it was at an entry, and what of it can't be had."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, pairwise
from pathlib import Path

from handoff.session.entries import Entry, Head, Message, TreeState
from handoff.session.tree import Tree
from handoff.tools.snapshots import Restoration, Snapshots
from handoff.tools.trees import MOST_FILE_MIB, Trees
from handoff.tools.workspace import Workspace

MOST_LOOKED_AT = 20_000  # files in one ignored folder

_IGNORED_THEN = "it was ignored then"
_LEFT_OUT = f"snapshots leave out files over {MOST_FILE_MIB} MiB, nested repositories, and files that hold a key"


@dataclass(frozen=True)
class Plan:
    """Without `wanted` there is no snapshot of that place, and only what `write` and `edit` did can be undone."""

    files: list[Restoration]
    wanted: TreeState | None = None
    from_tree: set[str] = field(default_factory=set)  # the paths that the snapshot restores


def plan(
    log: Tree,
    trees: Trees | None,
    now: TreeState | None,
    snapshots: Snapshots,
    workspace: Workspace,
    target: int,
    undoing: Head | None,
) -> Plan:
    by_tools = {each.path: each for each in snapshots.plan(target, (undoing.changes or ()) if undoing else ())}
    wanted = (undoing.tree_before or _as_left(log, target)) if undoing else state_at(log, target)
    if not (trees and now and wanted and trees.has(wanted)):
        return Plan(list(by_tools.values()))
    then, present = trees.files(wanted), trees.files(now)
    differing, theirs = trees.differing(wanted, now), _changed_by_others(log, trees, now, target, undoing)
    found = {path: each for path, each in by_tools.items() if not (path in then and path in present)}
    rules_changed = any(Path(each).name == ".gitignore" for each in differing)
    from_tree, hidden = set(), trees.ignored_by(wanted, differing - then) if rules_changed else set()
    for path in sorted(differing):
        problem = _IGNORED_THEN if path in hidden else _problem(workspace, path, wanted, now, path in then, differing)
        if not problem:
            from_tree.add(path)
        if not (problem and path in found):
            found[path] = Restoration(path, wanted.id if path in then else None, path in theirs, problem)
    for paths, why in (({*wanted.left_out, *now.left_out}, _LEFT_OUT), (trees.ignored(), "it is ignored")):
        for path in sorted(paths):
            if path not in found and _touched(workspace.folder / path, wanted.time):
                found[path] = Restoration(path, wanted.id, False, why)
    return Plan(list(found.values()), wanted, from_tree)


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


def _changed_by_others(log: Tree, trees: Trees, now: TreeState, target: int, undoing: Head | None) -> set[str]:
    """Between the agent's steps: while the user had the turn, and since the last snapshot."""
    there = {each.id for each in log.back(target)}
    leaving = [] if undoing else [each for each in log.path(log.head) if each.id not in there]
    taken = [each for each in log.order if _state_of(each)]
    following = {later.id: earlier for earlier, later in pairwise(taken)}
    typed = [each for each in leaving[1:] if type(each) is Message and each.voice == "user" and each.id in following]
    pairs = [(_state_of(following[each.id]), each.tree) for each in typed] + [(_state_of(taken[-1]), now)]
    return {path for one, other in pairs if one and other and trees.has(one) for path in trees.differing(one, other)}


def _state_of(entry: Entry) -> TreeState | None:
    return entry.tree if isinstance(entry, Message | Head) else None


def _problem(
    workspace: Workspace, path: str, wanted: TreeState, now: TreeState, was_there: bool, differing: set[str]
) -> str:
    """Nothing is overwritten or deleted that the snapshot of now doesn't hold."""
    place = workspace.folder / path
    left_out = {each.removesuffix("/") for each in (*wanted.left_out, *now.left_out)}
    if left_out & {path, *map(str, Path(path).parents)}:
        return _LEFT_OUT
    if workspace.is_guarded(place):
        return "the sandbox keeps it read-only"
    if not was_there and not _touched(place, wanted.time):
        return _IGNORED_THEN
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
