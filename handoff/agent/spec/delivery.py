"""What becomes of a run's work, once the agent has stopped."""

from itertools import count
from pathlib import Path

import yaml

from handoff.agent.spec.file import Spec
from handoff.agent.spec.run import Verdict
from handoff.agent.spec.worktree import Worktree
from handoff.errors import HandoffError
from handoff.text import counted, line


def deliver(verdict: Verdict, spec: Spec, path: Path, tree: Worktree | None, folder: Path, merging: bool) -> str:
    """Says where the work is. Raises if a check still fails."""
    if verdict.failures:
        proposal = f" The spec may be unclear: see {_propose(path, verdict.refined)}." if verdict.refined else ""
        raise HandoffError(f"Still failing: {', '.join(verdict.failures)}.{proposal} The work is in {folder}.")
    passed = f"Every check passed, for {counted(len(spec.specification), 'item')}."
    if tree is None:
        return f"{passed} The work is in {'this folder' if folder == Path.cwd().resolve() else folder}."
    tree.commit(line(spec.task, 72))
    if not merging:
        return f"{passed} The work is on the branch {tree.branch}, checked out in {tree.root}."
    try:
        tree.merge()
    except HandoffError as error:
        error.add_note(f"Every check passed, and the work is on the branch {tree.branch}: merge it yourself.")
        raise
    return f"{passed} The work is merged."


def _propose(original: Path, refined: Spec) -> Path:
    """In a new file, whatever is there already."""
    names = (original.with_name(f"{original.stem}.refined{'' if n == 1 else f'-{n}'}.yaml") for n in count(1))
    path = next(each for each in names if not each.exists())
    with path.open("x", encoding="utf-8") as file:
        yaml.safe_dump(refined.model_dump(exclude_defaults=True), file, sort_keys=False, allow_unicode=True)
    return path
