"""Rewinds a run together with its worktree and its branch. No other branch moves."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from handoff.agent.spec import outputs
from handoff.agent.spec.checkpoints import WorktreeTrees
from handoff.agent.spec.git import Git
from handoff.agent.spec.ignoring import folders_above
from handoff.agent.spec.memory import Memory
from handoff.agent.spec.survey import is_bytecode
from handoff.agent.spec.worktree import Worktree
from handoff.errors import HandoffError
from handoff.session.entries import Checkout, TreeState
from handoff.session.log import Log
from handoff.session.rewind import rewind
from handoff.session.trees.of_runs import branch_of, worktree_of
from handoff.text import line
from handoff.tools import restoring
from handoff.tools.contents import Contents
from handoff.tools.restoring import Plan
from handoff.tools.rewinding import NOT_HERE, CantRestore, Rewound, workspace_in
from handoff.tools.snapshots import Restoration, Snapshots
from handoff.tools.workspace import Workspace
from handoff.tools.writing_back import WriteBack, folder_of


def rewind_worktree(
    log: Log, store: str, folder: Path, remembered: Memory, target: int, state: TreeState, partly: bool
) -> Rewound:
    """Restores `state`. Unless `partly`, it refuses if work would stay. The caller holds the session's lease."""
    users, left = Git(folder, log.secrets), log.head
    root, branch = worktree_of(log.home.resolve(), log.id), branch_of(log.id)
    was_removed = not users.tip_of(branch) and not root.exists()
    tree = None
    try:
        trees = WorktreeTrees(root, branch, users, log, store)
        if not (state.checkout and trees.has(state) and users.commit_of(state.checkout.commit)):
            raise CantRestore(NOT_HERE)
        tree = Worktree.of(folder, log.home, log.id, log.secrets, remembered.start)
        assert tree
        if was_removed:
            tree.furnish(venvs=not remembered.spec.makes_own_venv)
        if operation := tree.git.operation():
            raise CantRestore(f"a {operation} is in progress in {root}. Finish it, or abort it")
        before = _as_it_is(tree, trees)
        plan = _plan(log, trees, state, before)
        work, others = _what_stays(tree, plan)
        if work and not partly:
            named = line(", ".join(file.path for file in work), 300)
            raise CantRestore(f"{named} would stay as now ({work[0].problem}). With --files, all else is restored")
    except HandoffError as error:
        if tree and was_removed:
            tree.remove()
        raise CantRestore(str(error)) from None

    # The entry comes first. It leads back to the files as they are now, even if this process is killed halfway.
    rewind(log, target, before=before, after=state)
    try:
        restored = _restore(log, tree, plan)
    except HandoffError as error:
        _take_back(log, tree, trees, before, left)
        raise CantRestore(str(error)) from None
    except KeyboardInterrupt:
        _take_back(log, tree, trees, before, left)
        raise
    assert before.checkout
    return Rewound(root, restored, [*work, *others], _merged_into(tree, state.checkout, before.checkout))


def _take_back(log: Log, tree: Worktree, trees: WorktreeTrees, before: TreeState, head: int) -> None:
    """Undoes a rewind that couldn't be finished."""
    try:
        _restore(log, tree, _plan(log, trees, before, trees.take()))
    except HandoffError as error:
        error.add_note(f"The worktree is partly restored. Mend that, and rewind with --to {log.last_id} to undo it.")
        raise
    rewind(log, head)


def _as_it_is(tree: Worktree, trees: WorktreeTrees) -> TreeState:
    """A snapshot that also has what is staged, which may be nowhere else."""
    state = trees.take()
    assert state.checkout
    staged = tree.git.ask("write-tree")
    if staged and staged != tree.git.run("rev-parse", "HEAD^{tree}"):
        trees.anchor(staged)
        state.checkout.staged = staged
    return state


def _plan(log: Log, trees: WorktreeTrees, wanted: TreeState, now: TreeState) -> Plan:
    return restoring.between(log, Contents(trees, wanted), Contents(trees, now), workspace_in(trees.folder), {}, None)


def _what_stays(tree: Worktree, plan: Plan) -> tuple[list[Restoration], list[Restoration]]:
    """Of what can't be restored, the run's work, and the rest that is worth naming: not what a tool makes again."""
    assert plan.wanted
    paths = {file.path for file in plan.files if file.problem}
    # A folder stands for what is in it.
    problems = [file for file in plan.files if file.problem and paths.isdisjoint(folders_above(file.path.rstrip("/")))]
    if not problems:
        return [], []
    found, files = tree.survey(), outputs.stamps(tree.root)
    tracked = tree.git.tracked(tree.base()).files
    work = _with_folders([*tracked, *found.new, *found.repositories, *(f"{path}/" for path in found.submodules)])
    by_agent = _with_folders([path for path in files.keys() - tree.outputs.among(files) if not is_bytecode(path)])
    stays, others = [], []
    for file in problems:
        is_gone = not os.path.lexists(tree.root / file.path)
        if file.path in work:
            stays.append(file)
        elif file.path in by_agent or (is_gone and file.path not in plan.wanted.unheld.caches):
            others.append(file)
    return stays, others


def _with_folders(paths: Collection[str]) -> set[str]:
    return {*paths, *(folder for path in paths for folder in folders_above(path))}


def _restore(log: Log, tree: Worktree, plan: Plan) -> int:
    """Returns how many files that took. It raises if one can't be written."""
    assert plan.wanted and plan.now and plan.wanted.state.checkout
    _check_out(tree, plan.wanted.state.checkout)
    files = outputs.stamps(tree.root)
    made_by_commands = tree.outputs.among(files)
    workspace, chosen = workspace_in(tree.root), [file for file in plan.files if not file.problem]
    _delete_new_bytecode(workspace, files.keys() - plan.now.files.keys(), plan.wanted)
    tried = restoring.restore(plan, chosen, plan.now.state, Snapshots(log, workspace), workspace)
    tree.outputs.add(made_by_commands)  # an older version of a check's output is no work of the agent's either
    for file in tried:
        if file.problem:
            raise HandoffError(f"{line(file.path, 200)} can't be restored ({file.problem}).")
    return len(tried)


def _delete_new_bytecode(workspace: Workspace, unheld: Collection[str], wanted: Contents) -> None:
    """No snapshot holds it, and it would keep the folder of a discarded package, which Python can then import."""
    writing = WriteBack(workspace.files)
    new = [path for path in unheld if is_bytecode(path) and folder_of(path) not in wanted.folder_modes]
    for path in new:
        with suppress(OSError):
            writing.delete(path)
    writing.delete_empty(set(map(folder_of, new)))


def _check_out(tree: Worktree, wanted: Checkout) -> None:
    """Sets HEAD, the run's branch and the index, and touches no file."""
    git = tree.git
    git.run("read-tree", "--reset", wanted.staged or wanted.commit)
    git.run("update-ref", "--no-deref", "HEAD", wanted.commit)
    if git.tip_of(tree.branch) != wanted.tip:
        # Unlike `update-ref`, this refuses a branch that the user has checked out elsewhere.
        git.run("branch", "--force", "--no-track", "--", tree.branch, wanted.tip)
    if wanted.on_branch:
        git.run("symbolic-ref", "HEAD", f"refs/heads/{tree.branch}")


def _merged_into(tree: Worktree, wanted: Checkout, before: Checkout) -> str | None:
    """The user's branch, if it has commits that the rewind has taken off the run's."""
    tip = tree.git.tip_of(tree.start.branch)
    shared = tree.git.ask("merge-base", before.commit, tip) if tip else None
    return tree.start.branch if shared and not tree.git.is_ancestor(shared, wanted.commit) else None
