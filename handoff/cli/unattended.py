"""`handoff run`, on this machine."""

import json
import shlex
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from rich.console import Console

from handoff.agent.recipe import begin_run
from handoff.agent.runner import Runner
from handoff.agent.spec import memory, resuming, stages
from handoff.agent.spec.delivery import deliver
from handoff.agent.spec.memory import Memory
from handoff.agent.spec.resuming import Request
from handoff.agent.spec.run import SpecRun, Verdict
from handoff.agent.spec.worktree import Worktree, why_unusable
from handoff.cli import invocation
from handoff.cli.launch import Choice, agent_for, context_for, safeguards, settings_for
from handoff.cli.progress import Progress, print_json
from handoff.cli.recording import flag_to_go_on, recording
from handoff.cli.signals import until_signalled
from handoff.cli.terminal import out
from handoff.dialects.parts import Json
from handoff.errors import HandoffError, InputError
from handoff.events import WarningEvent
from handoff.reporter import Listener
from handoff.session.log import Log


def run(task: str, flags: Mapping[str, Any], resume: str | None, as_json: bool, record: Path | None) -> None:
    listener = listener_for(as_json)
    resumed, request = read_arguments(task, flags, resume, listener)
    agent = agent_for(flags, Choice(resume=resume), listener, consent, request.memory.spec)
    try:
        with recording(record, lambda: agent.log):
            log, summary = _work_and_deliver(agent, request, resumed is not None, bool(flags["merge"]), listener)
            say_finished(log.id, summary, as_json)
    except HandoffError as error:
        if agent.log and agent.log.order and not isinstance(error, InputError):
            again = arguments_to_resume(task, agent.log.id, flags)
            error.add_note(f"To go on: {invocation.command()} {again}{flag_to_go_on(record)}")
        raise


def _work_and_deliver(
    agent: Runner, request: Request, resumed: bool, merging: bool, listener: Listener
) -> tuple[Log, str]:
    """Returns the run's session, and what to tell the user."""
    spec = request.memory.spec
    log, tree = move_in(agent.log, request, merging, listener)
    agent.log, origin = log, agent.config.folder
    stages.settle(agent, spec, origin, tree.folder if tree else origin, tree)

    async def work() -> Verdict:
        async with agent.working() as loop:
            if resumed:  # a new run stores it once it is set up, so one that can't start leaves nothing
                memory.store(log, request.memory)
            begin_run(loop, request.message or spec.task)
            stages.note_instructions(loop.runtime, spec)
            return await SpecRun(loop, request, tree).run()

    try:
        verdict = until_signalled(work)
        return log, deliver(verdict, spec, request.memory.spec_path, tree, agent.config.folder, merging)
    except HandoffError:
        if tree and not log.order and not resumed:  # it never began
            with suppress(HandoffError):
                tree.remove()
        invocation.name_session(log.id if log.order else "")
        raise


def read_arguments(
    task: str, flags: Mapping[str, Any], resume: str | None, listener: Listener
) -> tuple[Log | None, Request]:
    """Returns the session that is resumed, if one is, and what is asked of the run."""

    def warn(message: str) -> None:
        listener(WarningEvent(message=message))

    checks, folder = flags["check"] or (), Path.cwd().resolve()
    if resume is None:
        return None, resuming.begun(task, checks)
    log = invocation.store().open(resume)
    if log.header.source != "spec":
        raise InputError(f"The session {log.id} isn't a run of a spec. Leave out -r, or name the run itself.")
    if log.header.folder != str(folder):
        raise InputError(f"The run {log.id} began in {log.header.folder}. Resume it from that folder, or leave out -r.")
    chosen = settings_for(flags, log, lambda event: None)  # it also learns the keys in .env, which a check may hold
    if remembered := memory.recall(log):
        return log, resuming.resumed(log, remembered, task, checks, warn)
    prompts = context_for(chosen, listener).engine().options.prompts
    return log, resuming.resumed_without_memory(log, task, checks, prompts, warn)


def consent(name: str, arguments: Json) -> bool:
    """To run a spec is to consent to its writes and commands. The tools of MCP servers aren't sandboxed."""
    return name in ("write", "edit", "bash")


def listener_for(as_json: bool) -> Listener:
    return print_json if as_json else Progress(Console(stderr=True, highlight=False))


def arguments_to_resume(task: str, session: str, flags: Mapping[str, Any]) -> str:
    return f"run {shlex.quote(task)} -r {session}{safeguards(flags)}"


def say_finished(session: str, summary: str, as_json: bool) -> None:
    out(json.dumps({"type": "finished", "session": session, "message": summary}) if as_json else summary)


def move_in(resumed: Log | None, request: Request, merging: bool, listener: Listener) -> tuple[Log, Worktree | None]:
    """Returns the run's session, and its worktree if it is to have one. Notes in the request where that started."""
    if resumed is None:
        log = invocation.store().create("spec", Path.cwd().resolve())
        return log, _ready_worktree(log, request.memory, merging, listener, is_new=True)
    if request.memory.start is None and memory.recall(resumed):
        if merging:
            raise InputError(f"The run {resumed.id} changes this folder itself, so has nothing to merge. Drop --merge.")
        return resumed, None
    with resumed.leased():  # the worktree of a run that is still going mustn't be touched
        return resumed, _ready_worktree(resumed, request.memory, merging, listener, is_new=False)


def _ready_worktree(log: Log, remembered: Memory, merging: bool, listener: Listener, is_new: bool) -> Worktree | None:
    store, folder = invocation.store(), Path.cwd().resolve()
    tree = Worktree.of(folder, store.home, log.id, log.secrets, remembered.start)
    if tree is None:
        _without_worktree(why_unusable(folder, log.secrets), remembered.start is not None, merging, listener)
        return None
    if merging and tree.start.branch is None:
        if is_new:
            tree.remove()
            raise InputError("--merge needs a branch to merge into, and HEAD is detached. Check one out first.")
        raise InputError(
            f"No branch is known on which the run started. Drop --merge, and merge {tree.branch} yourself."
        )
    remembered.start = tree.start
    if tree.origin_is_dirty:
        listener(WarningEvent(message="The run starts from your last commit, without your uncommitted changes."))
    for path, why in tree.furnish(venvs=not remembered.spec.makes_own_venv).items():
        listener(WarningEvent(message=f"The submodule {path} is empty in the run's worktree: {why}"))
    return tree


def _without_worktree(cause: str | None, had_one: bool, merging: bool, listener: Listener) -> None:
    """Raises if the run can't do without. `cause` is why git can't use the repository, if there is one."""
    if had_one:
        raise InputError(f"The run's worktree needs its repository: {cause or 'this folder is no longer in one.'}")
    if merging and cause:
        raise InputError(f"--merge needs a repository that git can use: {cause}")
    if merging:
        raise InputError("--merge needs a git repository, and this folder isn't in one. Leave it out.")
    if cause:
        listener(WarningEvent(message=f"There is no worktree, so the run changes this folder itself: {cause}"))
