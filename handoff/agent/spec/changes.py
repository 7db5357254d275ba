"""What a run has changed since its start, whatever did it."""

import os
import posixpath
from functools import partial
from pathlib import Path

import anyio.to_thread
from pydantic import BaseModel

from handoff.agent.loop import Loop
from handoff.agent.spec import comparing, first_files
from handoff.agent.spec.worktree import Worktree
from handoff.errors import HandoffError
from handoff.session.log import Log
from handoff.snapshot import FileChange


class ChangedFile(BaseModel):
    path: str  # from the worktree's root, or else from the run's folder
    change: str  # "added", "changed" or "deleted"
    added: int | None = None  # lines, unless it isn't text
    removed: int | None = None


async def show_to_agents(loop: Loop, tree: Worktree | None) -> None:
    """Has the run's openings give the true diff from here on."""
    log, folder = loop.team.log, loop.runtime.workspace.folder
    if not (tree or log.steps_since(0) or first_files.are_kept(log)):
        try:
            await anyio.to_thread.run_sync(first_files.keep, log, folder)
        except (HandoffError, OSError) as error:
            await loop.runtime.report.warn(
                f"The run can't tell what its commands change. Run it in a git repository for that. The cause: {error}"
            )
    for runtime in loop.team.runtimes:
        runtime.read_changes = partial(_seen_from_folder, log, folder, tree)


def changed_files(log: Log, folder: Path, tree: Worktree | None) -> list[ChangedFile] | None:
    """Returns None if that can't be told. A file that was moved counts as deleted and added."""
    try:
        changes = _changes(log, folder, tree, moves=False)
    except HandoffError:
        return None
    files = []
    for file in changes:
        lines = {} if file.binary else {"added": file.added, "removed": file.removed}
        files.append(ChangedFile(path=log.secrets.mask(file.path), change=file.change, **lines))
    return files


def only_the_runs(log: Log, tree: Worktree | None, paths: list[str]) -> list[str]:
    """Leaves out those of the working folder's paths that are just as the user's last commit has them."""
    if tree is None or not paths:
        return paths
    try:
        tracked = tree.git.at(tree.folder).listed("ls-tree", "-r", "-z", "--name-only", tree.base())
        files = _seen_from_folder(log, tree.folder, tree)
    except HandoffError:
        return paths
    differing = {path for file in files for path in (file.path, file.moved_from)}
    untracked = {path for path in paths if os.path.lexists(tree.folder / path)}.difference(tracked)
    return [path for path in paths if path in differing or path in untracked]


def _changes(log: Log, folder: Path, tree: Worktree | None, moves: bool) -> list[FileChange]:
    try:
        if tree:
            return comparing.in_worktree(tree, moves)
        return first_files.changed_since(log, folder, moves)
    except OSError as error:
        raise HandoffError(str(error)) from None


def _seen_from_folder(log: Log, folder: Path, tree: Worktree | None) -> list[FileChange]:
    """The changes, under the paths that the agent's tools take."""
    place = tree.folder.relative_to(tree.root).as_posix() if tree else "."

    def relative(path: str) -> str:
        return path and posixpath.relpath(f"/{path}", f"/{place}")

    changes = _changes(log, folder, tree, moves=True)
    return [file._replace(path=relative(file.path), moved_from=relative(file.moved_from)) for file in changes]
