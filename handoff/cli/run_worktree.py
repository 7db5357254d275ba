"""Gets the place ready where a run is to work."""

from pathlib import Path

from handoff.agent.spec import memory
from handoff.agent.spec.memory import Memory
from handoff.agent.spec.resuming import Request
from handoff.agent.spec.worktree import Worktree, why_unusable
from handoff.cli import invocation
from handoff.errors import InputError
from handoff.events import WarningEvent
from handoff.reporter import Listener
from handoff.session.log import Log


def move_in(resumed: Log | None, request: Request, merging: bool, listener: Listener) -> tuple[Log, Worktree | None]:
    """Returns the run's session, and its worktree if it is to have one. Notes in the request where that started."""
    if resumed is None:
        log = invocation.store().create("spec", Path.cwd().resolve())
        return log, _ready_worktree(log, request.memory, merging, listener, is_new=True)
    if request.memory.start is None and memory.recall(resumed):
        if merging:
            raise InputError(f"The run {resumed.id} changes this folder itself, so has nothing to merge. Drop --merge.")
        return resumed, None
    with resumed.leased():  # the worktree of a run that is still going mustn't be touched
        return resumed, _ready_worktree(resumed, request.memory, merging, listener, is_new=False)


def _ready_worktree(log: Log, remembered: Memory, merging: bool, listener: Listener, is_new: bool) -> Worktree | None:
    store, folder = invocation.store(), Path.cwd().resolve()
    tree = Worktree.of(folder, store.home, log.id, log.secrets, remembered.start)
    if tree is None:
        _without_worktree(why_unusable(folder, log.secrets), remembered.start is not None, merging, listener)
        return None
    if merging and tree.start.branch is None:
        if is_new:
            tree.remove()
            raise InputError("--merge needs a branch to merge into, and HEAD is detached. Check one out first.")
        raise InputError(
            f"No branch is known on which the run started. Drop --merge, and merge {tree.branch} yourself."
        )
    remembered.start = tree.start
    if tree.origin_is_dirty:
        listener(WarningEvent(message="The run starts from your last commit, without your uncommitted changes."))
    for path, why in tree.furnish(venvs=not remembered.spec.makes_own_venv).items():
        listener(WarningEvent(message=f"The submodule {path} is empty in the run's worktree: {why}"))
    return tree


def _without_worktree(cause: str | None, had_one: bool, merging: bool, listener: Listener) -> None:
    """Raises if the run can't do without. `cause` is why git can't use the repository, if there is one."""
    if had_one:
        raise InputError(f"The run's worktree needs its repository: {cause or 'this folder is no longer in one.'}")
    if merging and cause:
        raise InputError(f"--merge needs a repository that git can use: {cause}")
    if merging:
        raise InputError("--merge needs a git repository, and this folder isn't in one. Leave it out.")
    if cause:
        listener(WarningEvent(message=f"There is no worktree, so the run changes this folder itself: {cause}"))
