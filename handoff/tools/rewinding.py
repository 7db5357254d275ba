"""Rewinds a session together with the user's folder, where there is nobody to ask."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from handoff.errors import HandoffError
from handoff.session.entries import Head, TreeState
from handoff.session.log import Log
from handoff.session.rewind import rewind
from handoff.session.trees.repository import NoSnapshot
from handoff.text import line
from handoff.tools import restoring
from handoff.tools.notes import Cause
from handoff.tools.snapshots import Restoration, Snapshots
from handoff.tools.trees import Trees
from handoff.tools.workspace import Workspace

NOT_HERE = "the snapshot of that point has been dropped, or is of another folder or machine"


class CantRestore(HandoffError):
    """Says why, in a clause. The head and the files are as they were."""


@dataclass(frozen=True)
class Rewound:
    folder: Path
    restored: int
    left: list[Restoration]  # that aren't as they were
    merged_into: str | None = None  # the user's branch, if it holds work that the rewind has taken back


def rewind_folder(
    log: Log,
    store: str,
    folder: Path,
    target: int,
    undoing: Head | None,
    in_doubt: Literal["leave", "refuse", "restore"],
) -> Rewound:
    """`in_doubt` is for the files that `/rewind` would ask about. The caller holds the session's lease."""
    workspace = workspace_in(folder)
    trees, snapshots = Trees(workspace.folder, log, store), Snapshots(log, workspace)
    state = restoring.state_to_restore(log, target, undoing)
    if not (state and trees.has(state)):
        raise CantRestore(NOT_HERE)
    try:
        before = trees.take()
    except NoSnapshot as error:
        raise CantRestore(f"the files as they are now can't be kept, since {error}") from None
    plan = restoring.plan(log, trees, before, snapshots, workspace, target, undoing)
    if plan.dropped:
        raise CantRestore(NOT_HERE)
    possible = [file for file in plan.files if not file.problem]
    doubted = [file for file in possible if file.contested or file.only_copy_of]
    if doubted and in_doubt == "refuse":
        named = line(", ".join(file.path for file in doubted), 300)
        raise CantRestore(
            f"that would also undo what may not be the run's work, in {named} ({why_left(doubted[0])}). "
            "--files restores them all the same, which can be undone"
        )
    chosen = [file for file in possible if in_doubt == "restore" or not (file.contested or file.only_copy_of)]
    tried: list[Restoration] = []
    after: TreeState | None = None
    try:
        tried = restoring.restore(plan, chosen, before, snapshots, workspace)
        after = trees.take(Cause({file.path for file in tried if not (file.problem or file.wanted)}, False, state))
    except NoSnapshot:
        if not tried:
            raise
    finally:  # whatever was restored has to be on record, for it to be undone
        rewind(log, target, snapshots.take(), before, after)
    failed = [file for file in tried if file.problem]
    paths = {file.path for file in chosen}
    left = [file for file in plan.files if file.path not in paths]
    return Rewound(workspace.folder, len(tried) - len(failed), [*failed, *left])


def why_left(file: Restoration) -> str:
    if file.problem:
        return file.problem
    if file.only_copy_of:
        return f"it may hold the only copy of {line(file.only_copy_of, 200)}"
    return "someone else may have changed it too"


def workspace_in(folder: Path) -> Workspace:
    """One that no model works in, so it has nothing to say."""
    return Workspace(folder, lambda macro, **values: "")
