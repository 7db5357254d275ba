"""What becomes of a run's work, once the agent has stopped."""

import os
from contextlib import suppress
from pathlib import Path

import yaml

from handoff.agent.spec.file import Spec
from handoff.agent.spec.run import Verdict
from handoff.agent.spec.worktree import Worktree
from handoff.errors import HandoffError
from handoff.text import counted, line
from handoff.tools.confined import ConfinedFolder


def deliver(verdict: Verdict, spec: Spec, path: Path | None, tree: Worktree | None, folder: Path, merging: bool) -> str:
    """Says where the work is. Raises if a check still fails."""
    remarks = ""
    if verdict.refined and path:
        reworded = [each.description for each in verdict.refined.specification] != [
            each.description for each in spec.specification
        ]
        fault = "The spec may be unclear" if reworded else "The spec's examples need correcting"
        remarks = f" {fault}{_propose(path, verdict.refined, folder)}"
    if verdict.failures:
        raise HandoffError(f"Still failing: {', '.join(verdict.failures)}.{remarks} The work is in {folder}.")
    done = counted(len(spec.stages), "stage") if spec.stages else counted(len(spec.specification), "item")
    passed = f"Every check passed{f', for {done}' if spec.stages or spec.specification else ''}.{remarks}"
    passed = passed if spec.specification or spec.all_checks else f"The run went through {done}, with no check."
    if tree is None:
        return f"{passed} The work is in {'this folder' if folder == Path.cwd().resolve() else folder}."
    tree.commit(line(spec.task, 72))
    if ignored := tree.uncommitted():
        passed += f" Git ignores {line(', '.join(ignored), 200)}, so that isn't committed."
    if not merging:
        return f"{passed} The work is on the branch {tree.branch}, checked out in {tree.root}."
    try:
        tree.merge()
        if not ignored:
            tree.remove()
    except HandoffError as error:
        error.add_note(f"Every check passed, and the work is on the branch {tree.branch}: merge it yourself.")
        raise
    return f"{passed} The work is merged{f', and the rest is kept in {tree.root}' * bool(ignored)}."


def _propose(original: Path, refined: Spec, folder: Path) -> str:
    """Writes the refined spec to a new file beside the original, and says where."""
    data = yaml.safe_dump(refined.model_dump(exclude_defaults=True), sort_keys=False, allow_unicode=True).encode()
    files, beside = ConfinedFolder(folder), original.absolute().parent
    if beside.is_relative_to(files.root / ".."):  # as in ../spec.yaml, which only starts from the working folder
        beside = Path(os.path.normpath(beside))
    # A way that passes through the working folder is the agent's to change, so it has to end there too.
    if not any(Path(os.path.realpath(each)) == files.root for each in (beside, *beside.parents)):
        files = ConfinedFolder(Path(os.path.realpath(beside)))
    elif not files.is_folder(beside):
        beside, original = files.root, files.root / original.name
    number = 0
    try:
        while True:
            number += 1
            path = original.with_name(f"{original.stem}.refined{'' if number == 1 else f'-{number}'}.yaml")
            with suppress(FileExistsError):
                files.create(files.resolve(beside) / path.name, data)
                return f": see {path}."
    except OSError as error:
        return f", but a clearer one can't be written in {beside}: {error.strerror}."
