"""What a run has changed since its start, whatever did it."""

from pathlib import Path

from pydantic import BaseModel

from handoff.agent.loop import Loop
from handoff.agent.spec.file import Spec
from handoff.agent.spec.worktree import Worktree
from handoff.session.log import Log


class ChangedFile(BaseModel):
    path: str
    change: str  # "added", "changed" or "deleted"
    added: int | None = None  # lines, unless it isn't text
    removed: int | None = None


async def show_to_agents(loop: Loop, spec: Spec, tree: Worktree | None) -> None:
    """Has the run's openings give the true diff from here on."""


def changed_files(log: Log, folder: Path, tree: Worktree | None) -> list[ChangedFile] | None:
    """Returns None if that can't be told."""
    return None
