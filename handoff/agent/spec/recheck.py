"""Runs the checks once more on what a run's commit will hold, since that is all that the user gets."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from handoff.agent.runtime import AgentRuntime
from handoff.agent.spec import aside, checks, outputs, overwritten
from handoff.agent.spec.file import Spec
from handoff.agent.spec.survey import is_bytecode
from handoff.agent.spec.worktree import Worktree
from handoff.session.entries import Message
from handoff.text import line


class Recheck(BaseModel):
    """What a clean checkout has shown."""

    failure: str = ""  # of something that passes in the worktree
    lacking: list[str] = []  # what only the worktree had then
    outdated: list[str] = []  # checks of earlier stages that fail on the final files, in the worktree too
    handwritten: list[str] = []  # files that the agent wrote with `write` or `edit`, which are never caches


async def on_clean_checkout(runtime: AgentRuntime, spec: Spec, tree: Worktree) -> Recheck | None:
    """Returns None if there is nothing to check, or if the work can't be committed whole anyway."""
    await runtime.stop_jobs()
    handwritten = _handwritten(runtime, tree.root)
    found = tree.survey(handwritten)
    if found.submodules or found.repositories or tree.git.operation():
        return None
    if not (spec.all_checks or spec.specification):
        return None
    with tree.clean_checkout(found, venvs=not spec.makes_own_venv) as worktree:
        furnished = outputs.stamps(tree.root)
        failure = await _first_failure(runtime, spec)
        outdated = []
        if not failure:
            outdated = [command for command in spec.early_checks if await checks.run_commands(runtime, [command])]
        files = outputs.stamps(tree.root)
        remade = {path for path in found.ignored if files.get(path) != furnished.get(path) and path in files}
        alike = {
            path for path in found.ignored if path in files and overwritten.same(worktree / path, tree.root / path)
        }
        absent = [path for path in outputs.stamps(worktree) if not os.path.lexists(tree.root / path)]
        lacking = sorted({*(path for path in absent if not is_bytecode(path)), *found.ignored} - alike)
    if outdated:
        failure = await _passing_in_worktree(runtime, outdated, tree)
    await checks.told(runtime, "clean checkout", [failure] if failure else [])
    if failure:
        return Recheck(failure=failure, lacking=lacking, handwritten=handwritten)
    made_otherwise = remade - alike - set(handwritten)
    tree.overwritten.keep(made_otherwise)
    tree.outputs.add(alike | made_otherwise)
    return Recheck(outdated=outdated, handwritten=handwritten)


async def _first_failure(runtime: AgentRuntime, spec: Spec) -> str:
    if failed := await checks.run_commands(runtime, spec.setup):
        return f"the setup {_in_short(failed[0])}"
    for item in spec.specification:
        problems, _ = await checks.run_examples(runtime, item, item.file or spec.file)
        if problems:
            return f"the function {item.name} fails: {_in_short(problems[0])}"
    if failed := await checks.run_commands(runtime, list(dict.fromkeys(spec.final_checks))):
        return f"the check {_in_short(failed[0])}"
    return ""


async def _passing_in_worktree(runtime: AgentRuntime, commands: list[str], tree: Worktree) -> str:
    """Names one that fails only for want of what isn't committed. It runs on a copy, since a check may change files."""
    with aside.set_aside(tree.root) as worktree:
        with suppress(shutil.Error):  # for sockets and the like, once all else is copied
            shutil.copytree(worktree, tree.root, symlinks=True, dirs_exist_ok=True)
        for command in commands:
            if not await checks.run_commands(runtime, [command]):
                return f"the check `{line(command, 200)}` fails"
    return ""


def _handwritten(runtime: AgentRuntime, root: Path) -> list[str]:
    parts = (part for entry in runtime.log.order if type(entry) is Message for part in entry.parts)
    names = {
        str(part.arguments.get("path")) for part in parts if part.kind == "call" and part.name in ("write", "edit")
    }
    paths = (Path(os.path.normpath(runtime.workspace.folder / name)) for name in names)
    return sorted(path.relative_to(root).as_posix() for path in paths if path.is_relative_to(root))


def _in_short(problem: str) -> str:
    """Its first line says what failed, and the end of the output why."""
    what, _, output = problem.partition("\n")
    return line(f"{line(what, 300)} {output[-300:]}", 700).rstrip(":. ")
