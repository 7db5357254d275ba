"""Moves the branch that a run started on, and no other."""

from handoff.agent.spec.worktree import Worktree
from handoff.errors import HandoffError


def merge(tree: Worktree) -> None:
    """Fast-forwards it, since any other merge would be a tree that was never checked. Raises with the reason not to."""
    users, branch, began_at = tree.users_git, tree.start.branch, tree.start.commit
    tip, work = users.tip_of(branch), tree.git.run("rev-parse", "HEAD")
    if branch is None or tip is None:
        raise HandoffError(f"the branch that the run started on, {branch}, is gone.")
    if users.is_ancestor(work, tip):
        return
    would_undo_reset = users.is_ancestor(began_at, work) and not users.is_ancestor(began_at, tip)
    if would_undo_reset or not users.is_ancestor(tip, work):
        raise HandoffError(f"{branch} has moved since the run started.")
    if users.branch() != branch:
        # Git refuses this if the branch is checked out in another worktree, or is being rebased.
        users.run("branch", "--force", "--no-track", "--", branch, work)
        return
    if operation := users.operation():
        raise HandoffError(f"a {operation} is in progress in {tree.origin}.")
    # Without `--no-overwrite-ignore`, git replaces an ignored file that is in the way.
    options = ("--ff-only", "--no-squash", "--no-overwrite-ignore", "--quiet")
    users.run("merge", *options, work, settings=["merge.autoStash=false"])
    if users.tip_of(branch) != work:
        raise HandoffError(f"git left {branch} where it was.")
