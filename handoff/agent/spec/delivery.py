"""What becomes of a run's work, once the agent has stopped."""

import os
from contextlib import suppress
from pathlib import Path

import yaml

from handoff.agent.spec.file import Spec
from handoff.agent.spec.ignoring import folders_above
from handoff.agent.spec.merging import merge
from handoff.agent.spec.run import Verdict
from handoff.agent.spec.survey import Survey
from handoff.agent.spec.worktree import Worktree
from handoff.errors import HandoffError
from handoff.text import counted, line
from handoff.tools.confined import ConfinedFolder

MOST_NAMED = 20


def deliver(verdict: Verdict, spec: Spec, path: Path | None, tree: Worktree | None, folder: Path, merging: bool) -> str:
    """Says where the work is. Raises if a check still fails, or if a merge is asked for and can't be made."""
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
    try:
        left = tree.commit(line(spec.task, 72))
    except HandoffError as error:
        raise HandoffError(
            f"{passed} But nothing is committed or merged: {error} The work is in {tree.root}."
        ) from None
    if merging:
        return _merge(tree, left, verdict.needs_uncommitted, passed)
    if named := _named(left):
        return f"{passed} The commit on the branch {tree.branch} lacks {named}. All of the work is in {tree.root}."
    return f"{passed} The work is on the branch {tree.branch}, checked out in {tree.root}."


def _merge(tree: Worktree, left: Survey, needs_uncommitted: bool, passed: str) -> str:
    """Merges only what has passed the checks by itself, and removes the worktree only if no work would go with it."""
    named, branch = _named(left, with_folders=needs_uncommitted), tree.start.branch
    if left.submodules or left.repositories or needs_uncommitted:
        raise HandoffError(
            f"{passed} But nothing was merged, since a commit can't hold {named}. "
            f"All of the work is kept in {tree.root}, and the rest is also on the branch {tree.branch}."
        )
    try:
        merge(tree)
    except HandoffError as error:
        lacking = f", but for {named}, kept in {tree.root}" if named else ""
        raise HandoffError(
            f"{passed} But nothing was merged: {str(error).rstrip('.')}. "
            f"The work is on the branch {tree.branch}{lacking}. Merge it yourself, or mend that and go on."
        ) from None
    if named:
        return (
            f"{passed} Only part of the work is now on {branch}, and it passes the checks by itself. "
            f"It lacks {named}, which is kept in {tree.root}."
        )
    merged = "The work is merged."
    if tree.users_git.branch() != branch:
        merged = f"The work is merged into {branch}, where the run started. That branch isn't checked out."
    try:
        tree.remove()
    except HandoffError as error:
        return f"{passed} {merged} Its worktree is left, since {error}"
    return f"{passed} {merged}"


def _named(left: Survey, with_folders: bool = False) -> str:
    """Names the work that isn't in the commit."""
    kinds = (
        ("the work in the submodule {}", left.submodules),
        ("the nested repository {}", left.repositories),
        ("what git ignores ({})", left.ignored),
        ("the empty folder {}", left.empty_folders if with_folders else []),
    )
    return " and ".join(words.format(_in_short(paths)) for words, paths in kinds if paths)


def _in_short(paths: list[str]) -> str:
    """Lists paths. Where there are many, a folder stands for what is in it, so that one doesn't crowd out the rest."""
    depth = max(path.count("/") for path in paths)
    while len(paths) > MOST_NAMED and depth:
        paths = list(dict.fromkeys(folders_above(path)[depth] if path.count("/") >= depth else path for path in paths))
        depth -= 1
    more = f", and {len(paths) - MOST_NAMED} more" if len(paths) > MOST_NAMED else ""
    return ", ".join(line(path, 200) for path in paths[:MOST_NAMED]) + more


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
