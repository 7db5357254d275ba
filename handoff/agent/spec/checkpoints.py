"""Keeps the state of a run's files, for a rewind to bring back."""

import stat
from collections.abc import Iterable
from pathlib import Path

from handoff.agent.loop import Loop
from handoff.agent.spec.git import Git
from handoff.agent.spec.worktree import Worktree
from handoff.git import GitError, split_output
from handoff.session.entries import Checkout, TreeState
from handoff.session.log import Log
from handoff.session.trees import of_runs
from handoff.session.trees.repository import NoSnapshot
from handoff.tools.notes import OTHERS, Cause
from handoff.tools.trees import Trees, is_left_out

# Of the ignored files that are held. A build's output mustn't be copied at every step.
MOST_IGNORED_FILES = 5_000
MOST_IGNORED_BYTES = 64 << 20

_KEPT_AFTER = "snapshots-after"


def keep(loop: Loop, tree: Worktree | None) -> None:
    """Has the run keep them from here on: at each of the user's messages, after each step, and at each handoff."""
    log, store = loop.team.log, loop.runtime.engine.store.url
    log.keep(_KEPT_AFTER, str(log.last_id).encode())  # only the first start counts
    if tree:
        trees: Trees = WorktreeTrees(tree.root, tree.branch, tree.users_git, log, store)
        loop.shares_folder = False
    else:
        trees = Trees(loop.runtime.workspace.folder, log, store)
    for runtime in loop.team.runtimes:
        runtime.trees = trees


def were_kept(log: Log, entry: int) -> bool:
    """Whether the release that made this entry kept the states of a run's files."""
    return _KEPT_AFTER in log.kept_names() and entry > int(log.kept(_KEPT_AFTER))


class WorktreeTrees(Trees):
    """Snapshots of a run's worktree. All in it is the run's, so they also hold ignored files, and where git stands."""

    most_file_mib = 100

    def __init__(self, root: Path, branch: str, users: Git, log: Log, store: str) -> None:
        super().__init__(root, log, store, place=of_runs.place_in(users.shared_folder()))
        self._checkout, self._branch = users.at(root), f"refs/heads/{branch}"
        self._anchored: set[str] = set()

    def take(self, cause: Cause = OTHERS) -> TreeState:
        state, notes = self._take(cause)
        if ignored := self._with_room([path for path in notes.unheld.files if not is_left_out(path, state)]):
            state, _ = self._take(cause, ignored)
        try:
            asked = ("HEAD", self._branch, "--symbolic-full-name", "HEAD", "--")
            commit, tip, name, _ = self._checkout.run("rev-parse", *asked).splitlines()
            self.anchor(commit, tip)
        except GitError as error:
            raise NoSnapshot(str(error)) from None
        return state.model_copy(update={"checkout": Checkout(commit=commit, tip=tip, on_branch=name == self._branch)})

    def anchor(self, *objects: str) -> None:
        """Has the user's repository keep these until the session is deleted."""
        for name in set(objects) - self._anchored:
            self._checkout.run("update-ref", of_runs.refs_of(self._log.id) + name, name)
            self._anchored.add(name)

    def ignored_by(self, state: TreeState, paths: Iterable[str]) -> set[str]:
        """No file is left out just because a rule ignores it."""
        return set()

    def _with_room(self, ignored: list[str]) -> list[str]:
        """Those of these that can be held beside the ignored files that are already, the smallest first."""
        if not ignored:
            return []
        held = self._sizes(split_output(self._git("ls-files", "-z", "--cached", "--ignored", *self._excluding)))
        sizes, room = self._sizes(ignored), MOST_IGNORED_BYTES - sum(held.values())
        chosen: list[str] = []
        for path in sorted(sizes, key=lambda path: sizes[path]):
            room -= sizes[path]
            if room < 0 or len(held) + len(chosen) >= MOST_IGNORED_FILES:
                break
            chosen.append(path)
        return chosen

    def _sizes(self, paths: list[str]) -> dict[str, int]:
        """Of those that git can hold, which sockets and pipes aren't."""
        found = {path: status for path in paths if (status := self._status(path))}
        kinds = (stat.S_IFREG, stat.S_IFLNK)
        return {path: status.st_size for path, status in found.items() if stat.S_IFMT(status.st_mode) in kinds}
