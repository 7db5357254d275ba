"""Finds out whether work that has passed its checks still does with only what a commit can hold."""

from handoff.agent.runtime import AgentRuntime
from handoff.agent.spec import aside, checks
from handoff.agent.spec.file import Spec
from handoff.agent.spec.worktree import Worktree


async def needs_uncommitted(runtime: AgentRuntime, spec: Spec, tree: Worktree) -> bool:
    """Runs the checks without the agent's ignored files. One that they remake just the same is noted as an output."""
    await runtime.stop_jobs()
    found = tree.survey()
    uncommitted = [*found.ignored, *found.empty_folders]
    if not uncommitted or found.submodules or found.repositories:  # those two stop a merge anyway
        return False
    if not (spec.all_checks or spec.specification):
        return bool(found.ignored)
    await runtime.report.warn("The agent has left ignored files or empty folders. The checks now run without them.")
    try:
        aside.take_out(tree.root, uncommitted)
        tree.make_folder()
        with tree.outputs.noting():
            if await checks.run_commands(runtime, spec.setup) or await _an_item_fails(runtime, spec):
                return True
            failed = [command for command in spec.all_checks if await checks.run_commands(runtime, [command])]
    finally:
        remade = aside.put_back(tree.root)
    for command in failed:
        # An early stage's check, such as that a new test fails, may fail with the files too.
        if command in spec.final_checks or not await checks.run_commands(runtime, [command]):
            return True
    tree.outputs.add(remade)
    return False


async def _an_item_fails(runtime: AgentRuntime, spec: Spec) -> bool:
    for item in spec.specification:
        problems, _ = await checks.run_examples(runtime, item, item.file or spec.file)
        if problems:
            return True
    return False
