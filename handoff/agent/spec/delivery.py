"""What becomes of a run's work, once the agent has stopped."""

import os
from contextlib import suppress
from pathlib import Path

import yaml

from handoff.agent.spec.file import Spec
from handoff.agent.spec.ignoring import folders_above
from handoff.agent.spec.merging import merge
from handoff.agent.spec.recheck import Recheck
from handoff.agent.spec.run import Verdict
from handoff.agent.spec.survey import Survey
from handoff.agent.spec.worktree import Worktree
from handoff.errors import HandoffError
from handoff.text import counted, line, safe
from handoff.tools.confined import ConfinedFolder

MOST_NAMED = 20


def deliver(
    verdict: Verdict, spec: Spec, path: Path | None, tree: Worktree | None, folder: Path, merging: bool, report: str
) -> str:
    """Says where the work is. Raises if a check still fails, or if a merge is asked for and can't be made.

    `report` goes into the commit's message.
    """
    remarks = ""
    if verdict.refined and path:
        reworded = [each.description for each in verdict.refined.specification] != [
            each.description for each in spec.specification
        ]
        fault = "The spec may be unclear" if reworded else "The spec's examples need correcting"
        remarks = f" {fault}{_propose(path, verdict.refined, folder)}"
    if verdict.failures:
        raise HandoffError(f"Still failing: {', '.join(verdict.failures)}.{remarks} The work is in {folder}.")
    passed = _what_passed(spec, verdict.recheck) + remarks
    if tree is None:
        return f"{passed} The work is in {'this folder' if folder == Path.cwd().resolve() else folder}."
    recheck = verdict.recheck or Recheck()
    try:
        left = tree.commit(safe(line(spec.task, 72)), report, recheck.handwritten)
    except HandoffError as error:
        raise HandoffError(
            f"{passed} But nothing is committed or merged: {error} The work is in {tree.root}."
        ) from None
    copies = ""
    if paths := tree.overwritten.paths():
        copies = (
            f" The agent had written ignored files that `setup` or a check writes too ({_in_short(paths)}). "
            f"Its versions are in {tree.overwritten.folder}."
        )
    if recheck.failure:
        lacking = f" It lacks what isn't committed ({_in_short(recheck.lacking)})." if recheck.lacking else ""
        told = (
            f"The checks passed in the worktree, but{' nothing was merged, since' if merging else ''} on a clean "
            f"checkout of the branch {tree.branch} {recheck.failure}.{lacking} All of the work is kept in {tree.root}."
        )
        if merging:
            raise HandoffError(told + remarks + copies)
        return told + remarks + copies
    if merging:
        return _merge(tree, left, verdict.recheck is not None, passed) + copies
    if named := _named(left):
        where = f"The commit on the branch {tree.branch} lacks {named}. All of the work is in {tree.root}."
    else:
        where = f"The work is on the branch {tree.branch}, checked out in {tree.root}."
    return f"{passed} {where}{copies}"


def _what_passed(spec: Spec, recheck: Recheck | None) -> str:
    """Claims no more for the final files than was checked on them."""
    done = counted(len(spec.stages), "stage") if spec.stages else counted(len(spec.specification), "item")
    if not (spec.specification or spec.all_checks):
        return f"The run went through {done}, with no check."
    unsure = recheck.outdated if recheck else spec.early_checks
    if not unsure:
        return f"Every check passed, for {done}." if spec.stages or spec.specification else "Every check passed."
    named = ", ".join(
        f"`{line(command, 200)}` of the stage {stage.name}"
        for stage in spec.stages
        for command in stage.check
        if command in unsure
    )
    state = "No longer passing" if recheck else "Not run"
    return f"The run went through {done}, and each check passed in its stage. {state} on the final files: {named}."


def _merge(tree: Worktree, left: Survey, rechecked: bool, passed: str) -> str:
    """Merges only what has passed the checks by itself, and removes the worktree only if no work would go with it."""
    named, branch = _named(left), tree.start.branch
    if left.submodules or left.repositories or (left.ignored and not rechecked):
        raise HandoffError(
            f"{passed} But nothing was merged, since a commit can't hold {named}. "
            f"All of the work is kept in {tree.root}, and the rest is also on the branch {tree.branch}."
        )
    unchanged = tree.git.commit_of("HEAD") == tree.start.commit
    try:
        merge(tree)
    except HandoffError as error:
        lacking = f", but for {named}, kept in {tree.root}" if named else ""
        raise HandoffError(
            f"{passed} But nothing was merged: {str(error).rstrip('.')}. "
            f"The work is on the branch {tree.branch}{lacking}. Merge it yourself, or mend that and go on."
        ) from None
    if named and unchanged:
        return f"{passed} There was nothing to merge: the only work is {named}, which is kept in {tree.root}."
    if named:
        return f"{passed} Only part of the work is now on {branch}. It lacks {named}, which is kept in {tree.root}."
    merged = "The work is merged."
    if unchanged:
        merged = f"No file differs from what {branch} had already, so there was nothing to merge."
    elif tree.users_git.branch() != branch:
        merged = f"The work is merged into {branch}, where the run started. That branch isn't checked out."
    try:
        tree.remove()
    except HandoffError as error:
        return f"{passed} {merged} Its worktree is left, since {error}"
    return f"{passed} {merged}"


def _named(left: Survey) -> str:
    """Names the work that isn't in the commit."""
    kinds = (
        ("the work in the submodule {}", left.submodules),
        ("the nested repository {}", left.repositories),
        ("what git ignores ({})", left.ignored),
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
