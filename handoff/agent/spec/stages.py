"""The agents of a run: one for each stage, or else one for all of it."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Annotated

from pydantic import Field

from handoff.agent.runner import Runner
from handoff.agent.runtime import AgentRuntime
from handoff.agent.spec import environment, toolchains
from handoff.agent.spec.file import Spec, Stage
from handoff.agent.spec.worktree import Worktree
from handoff.carry import results
from handoff.errors import InputError
from handoff.providers.endpoints import may_hold_secret
from handoff.session.entries import Config, Handoff, Message
from handoff.session.secrets import MASK
from handoff.session.tree import Tree
from handoff.templates import Prompts
from handoff.tools.builtin import MOST_FOCUS
from handoff.tools.tool import Tool, from_function


def staff(agent: Runner, spec: Spec) -> None:
    """Make `agent` the first stage's, with the others behind it. Raises if one of their models can't be reached."""
    base, prompts = agent.config, agent.context.engine().options.prompts
    configs = [replace(base, instructions=instructions(spec, None, prompts))] if not spec.stages else []
    for index, stage in enumerate(spec.stages):
        configs.append(
            replace(
                base,
                name=stage.name,
                endpoint=base.endpoint.sibling(stage.model, base.endpoint.effort) if stage.model else base.endpoint,
                instructions=instructions(spec, stage, prompts),
                read_only=base.read_only or stage.read_only,
                reviews=stage.read_only and not all(earlier.read_only for earlier in spec.stages[:index]),
                tools=[_send_back(stage.on_failure, prompts)] if stage.on_failure else [],
            )
        )
        # A run that is resumed takes these for its defaults, and not the model of the stage that it was in.
        url = base.endpoint.base_url
        usual = {
            "model": base.endpoint.name,
            "base_url": MASK if url and may_hold_secret(url, base.endpoint.secrets) else url,
        }
        configs[-1].remembered = {"of_run": usual} if stage.model else {}
    for config in configs:
        try:
            config.endpoint.credentials()
        except InputError as error:
            if config.name:
                error.add_note(f"The stage {config.name} needs it.")
            raise
    agent.config, *agent.stages = configs


def settle(agent: Runner, spec: Spec, origin: Path, folder: Path, tree: Worktree | None) -> None:
    """Have every agent work in `folder`, with the project's own tools. The user stood in `origin`."""
    variables = environment.variables(folder, tree.origin if tree else folder, tree.root if tree else folder)
    if sandbox := agent.config.sandbox:
        commands, origins = [*spec.setup, *spec.all_checks], [origin, *([tree.origin] if tree else [])]
        tools = toolchains.needs(commands, origins, sandbox.network)
        needed = [*environment.runtimes([*commands, *tools.programs], origins), *tools.readable]
        # What is in the user's checkout has been copied. The rest of the worktree has what a subfolder shares with it.
        readable = [each for each in needed if not each.is_relative_to(tree.origin if tree else folder)]
        readable += [tree.root] if tree and tree.root != folder else []
        sandbox.readable += [each for each in readable if each not in sandbox.readable]
        variables |= tools.variables
    for config in (agent.config, *agent.stages):
        config.folder, config.variables = folder, variables


def instructions(spec: Spec, stage: Stage | None, prompts: Prompts) -> str:
    """For the system prompt, where every generation has all of it."""
    return _instructions(spec, stage, partial(prompts.say, "spec"))


def note_instructions(runtime: AgentRuntime, spec: Spec) -> None:
    """Tells any cassette how they were worded, since that was before the run began."""
    say = partial(runtime.say, "spec")
    for stage in spec.stages:
        _instructions(spec, stage, say)
    if not spec.stages:
        _instructions(spec, None, say)


def _instructions(spec: Spec, stage: Stage | None, say: Callable[..., str]) -> str:
    builds = stage is None or stage is spec.last_to_write
    checks = [*(stage.check if stage else ()), *(spec.check if builds else ())]
    items = [
        json.dumps(each.shown | {"file": each.file or spec.file}, ensure_ascii=False) for each in spec.specification
    ]
    said = [
        say("instructions", items="\n".join(items), check=checks) if items and builds else say("task", check=checks)
    ]
    if stage:
        names = [each.name for each in spec.stages]
        later = "\n".join(items) * (not builds)
        said.append(say("stage", name=stage.name, names=names, task=stage.task, items=later))
    return "\n\n".join(filter(None, [*said, stage.instructions if stage else ""]))


def last_held(log: Tree, spec: Spec) -> str | None:
    """The stage that the log's head is in, though an agent that is no part of the run may have worked since."""
    names = {stage.name for stage in spec.stages}
    held = (entry.agent for entry in log.back(log.head) if isinstance(entry, Config | Handoff))
    return next((name for name in held if name in names), None)


def since_stage_began(log: Tree) -> list[Message]:
    """The messages of the stage that holds the head, since it last began."""
    back = takewhile(lambda entry: not (type(entry) is Handoff and entry.agent), log.back(log.head))
    return [entry for entry in back if type(entry) is Message][::-1]


def objections(log: Tree, accepted: str) -> list[str]:
    """The reasons that the stage which holds the head has given, since it last began, for sending the work back."""
    return [reason for _, reason in results.objections(since_stage_began(log), accepted)]


def _send_back(stage: str, prompts: Prompts) -> Tool:
    async def send_back(reason: Annotated[str, Field(min_length=1, max_length=MOST_FOCUS)]) -> str:
        return prompts.say("tools", "sent_back")

    return from_function(send_back, prompts.say("tools", results.SEND_BACK, stage=stage))
