"""`handoff run`, on this machine."""

import json
import shlex
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from rich.console import Console

from handoff.agent.spec import file as spec_file
from handoff.agent.spec import stages
from handoff.agent.spec.delivery import deliver
from handoff.agent.spec.file import Spec
from handoff.agent.spec.run import SpecRun, Verdict
from handoff.agent.spec.worktree import Worktree, why_unusable
from handoff.cli import invocation
from handoff.cli.launch import Choice, agent_for, safeguards
from handoff.cli.progress import Progress, print_json
from handoff.cli.signals import until_signalled
from handoff.cli.terminal import out
from handoff.dialects.parts import Json
from handoff.errors import HandoffError, InputError
from handoff.events import WarningEvent
from handoff.reporter import Listener
from handoff.session.log import Log


def run(task: str, flags: Mapping[str, Any], resume: str | None, as_json: bool) -> None:
    (spec, path), listener, merging = (
        spec_file.given(task, flags["check"] or ()),
        listener_for(as_json),
        bool(flags["merge"]),
    )
    agent = agent_for(flags, Choice(resume=resume), listener, consent, spec)
    log, tree = move_in(agent.log, spec, merging, listener)
    agent.log, origin = log, agent.config.folder
    stages.settle(agent, spec, origin, tree.folder if tree else origin, tree)

    async def work() -> Verdict:
        async with agent.working() as loop:
            return await SpecRun(loop, spec).run()

    verdict = None
    try:
        verdict = until_signalled(work)
        summary = deliver(verdict, spec, path, tree, agent.config.folder, merging)
    except HandoffError as error:
        if tree and not log.order:  # it never began
            with suppress(HandoffError):
                tree.remove()
        invocation.name_session(log.id if log.order else "")
        if log.order and not isinstance(error, InputError) and (verdict is None or verdict.failures):
            error.add_note(f"To go on: {invocation.command()} {arguments_to_resume(task, log.id, flags)}")
        raise
    say_finished(log.id, summary, as_json)


def consent(name: str, arguments: Json) -> bool:
    """To run a spec is to consent to its writes and commands. The tools of MCP servers aren't sandboxed."""
    return name in ("write", "edit", "bash")


def listener_for(as_json: bool) -> Listener:
    return print_json if as_json else Progress(Console(stderr=True, highlight=False))


def arguments_to_resume(task: str, session: str, flags: Mapping[str, Any]) -> str:
    return f"run {shlex.quote(task)} -r {session}{safeguards(flags)}"


def say_finished(session: str, summary: str, as_json: bool) -> None:
    out(json.dumps({"type": "finished", "session": session, "message": summary}) if as_json else summary)


def move_in(resumed: Log | None, spec: Spec, merging: bool, listener: Listener) -> tuple[Log, Worktree | None]:
    store, folder = invocation.store(), Path.cwd().resolve()
    log = resumed or store.create("spec", folder)
    if (log.header.source, log.header.folder) != ("spec", str(folder)):
        raise InputError(
            f"The session {log.id} isn't a run of a spec from this folder. Leave out -r, or go to its folder."
        )
    tree = Worktree.of(folder, store.home, log.id, log.secrets)
    if tree is None and (cause := why_unusable(folder, log.secrets)):
        if merging:
            raise InputError(f"--merge needs a repository that git can use: {cause}")
        listener(WarningEvent(message=f"There is no worktree, so the run changes this folder itself: {cause}"))
    if tree is None and merging:
        raise InputError("--merge needs a git repository, and this folder isn't in one. Leave it out.")
    if tree and tree.origin_is_dirty:
        listener(WarningEvent(message="The run starts from your last commit, without your uncommitted changes."))
    if tree:
        tree.furnish(venvs=not any("venv" in command for command in spec.setup))  # or else `setup` makes its own
    return log, tree
