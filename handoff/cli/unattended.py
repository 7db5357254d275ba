"""`handoff run`."""

import json
import shlex
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any

import yaml
from rich.console import Console

from handoff.agent.agent import Agent
from handoff.agent.spec import file as spec_file
from handoff.agent.spec.run import Failures, SpecRun, instructions
from handoff.agent.spec.worktree import Worktree
from handoff.cli.launch import Choice, agent_for, safeguards
from handoff.cli.progress import Progress, print_json
from handoff.cli.signals import until_signalled
from handoff.cli.terminal import command, out
from handoff.context.clip import line
from handoff.context.events import Listener, Warned
from handoff.errors import HandoffError, InputError
from handoff.pages.words import counted
from handoff.session.store import Store


def run(path: Path, flags: Mapping[str, Any], resume: str | None, as_json: bool) -> None:
    spec = spec_file.load(path)
    listener: Listener = print_json if as_json else Progress(Console(stderr=True, highlight=False))
    # To run a spec is to consent to its writes and commands. The tools of MCP servers aren't sandboxed.
    agent = agent_for(
        flags, Choice(resume=resume), listener, lambda name, _: name in ("write", "edit", "bash"), sandboxed=True
    )
    agent._outfit.instructions = instructions(spec, agent._context._options.prompts)
    tree = _move_in(agent, bool(flags["merge"]), listener)
    assert agent._log

    async def work() -> tuple[Failures, spec_file.Spec | None]:
        async with agent._working() as loop:
            running = SpecRun(loop, spec)
            failures = await running.run()
            return failures, await running.refine(failures)

    try:
        failures, refined = until_signalled(work)
        if failures:
            proposal = f" The spec may be unclear: see {_propose(path, refined)}." if refined else ""
            raise HandoffError(f"Still failing: {', '.join(failures)}.{proposal} The work is in {agent._folder}.")
    except HandoffError as error:
        if agent._log.order and not isinstance(error, InputError):
            error.add_note(f"To go on: {command()} run {shlex.quote(str(path))} -r {agent._log.id}{safeguards(flags)}")
        raise
    delivered = _deliver(tree, spec, bool(flags["merge"]))
    summary = f"Every check passed, for {counted(len(spec.specification), 'item')}. {delivered}"
    out(json.dumps({"type": "finished", "session": agent._log.id, "message": summary}) if as_json else summary)


def _move_in(agent: Agent, merging: bool, listener: Listener) -> Worktree | None:
    store, folder = Store(), agent._folder
    log = agent._log = agent._log or store.create("spec", folder)
    if (log.header.source, log.header.folder) != ("spec", str(folder)):
        raise InputError(
            f"The session {log.id} isn't a run of a spec from this folder. Leave out -r, or go to its folder."
        )
    tree = Worktree.of(folder, store.home, log.id)
    if tree is None and merging:
        raise InputError("--merge needs a git repository, and this folder isn't in one. Leave it out.")
    if tree and tree.origin_is_dirty:
        listener(Warned(message="The run starts from your last commit, without your uncommitted changes."))
    agent._folder = tree.folder if tree else folder
    return tree


def _deliver(tree: Worktree | None, spec: spec_file.Spec, merging: bool) -> str:
    if tree is None:
        return "The work is in this folder."
    tree.commit(line(spec.task, 72))
    if not merging:
        return f"The work is on the branch {tree.branch}, checked out in {tree.root}."
    try:
        tree.merge()
    except HandoffError as error:
        error.add_note(f"Every check passed, and the work is on the branch {tree.branch}: merge it yourself.")
        raise
    return "The work is merged."


def _propose(original: Path, refined: spec_file.Spec) -> Path:
    """In a new file, whatever is there already."""
    names = (original.with_name(f"{original.stem}.refined{'' if n == 1 else f'-{n}'}.yaml") for n in count(1))
    path = next(each for each in names if not each.exists())
    with path.open("x", encoding="utf-8") as file:
        yaml.safe_dump(refined.model_dump(exclude_defaults=True), file, sort_keys=False, allow_unicode=True)
    return path
