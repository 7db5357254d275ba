"""Keeps the state of a run's files, for a rewind to bring back."""

from handoff.agent.loop import Loop
from handoff.agent.spec.worktree import Worktree


async def keep(loop: Loop, tree: Worktree | None) -> None:
    """Has the run keep them from here on."""
