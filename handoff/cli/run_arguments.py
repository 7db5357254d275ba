"""What the arguments of `handoff run` ask for, with what a run that is resumed remembers."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from handoff.agent.spec import memory, resuming
from handoff.agent.spec.resuming import Request
from handoff.agent.spec.worktree import Worktree
from handoff.cli import invocation
from handoff.cli.launch import Setup, as_flags, context_for
from handoff.cli.run_display import RunDisplay
from handoff.cli.setting_files import NAMES, prefixed
from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.providers.endpoints import may_hold_secret
from handoff.runs.control import still_running
from handoff.runs.record import Job, Run
from handoff.session.log import Log
from handoff.session.secrets import MASK
from handoff.session.store import home_folder

_OF_ONE_START = ("max_steps", "max_time")
_REPEATED = ("yes", "max_cost", "prompts")  # settings that count as flags of a start
_OPENING_THE_SANDBOX = ("allow_read", "allow_write", "allow_network")
_PATHS = ("allow_read", "allow_write", "mcp", "prompts", "record")


@dataclass(frozen=True)
class Asked:
    resumed: Log | None
    earlier: Job | None  # its last start
    request: Request
    setup: Setup
    flags: Mapping[str, Any]

    def job(self, tree: Worktree | None, **kept_by: Any) -> Job:
        """`kept_by` are the fields that say what keeps the run going."""
        store, settings = invocation.store(), self.setup.settings
        if settings.base_url and may_hold_secret(settings.base_url, store.secrets):
            settings = replace(settings, base_url=MASK)
        return Job(
            spec=self.request.memory.spec,
            message=self.request.message,
            path=str(self.request.memory.spec_path or ""),
            folder=str(tree.folder if tree else Path.cwd().resolve()),
            home=str(store.home) if tree else None,
            merge=bool(self.flags["merge"]),
            setup=self.setup.model_copy(update={"settings": settings}).model_dump(mode="json"),
            **kept_by,
        )


def read(task: str | None, resume: str | None, flags: Mapping[str, Any], display: RunDisplay) -> Asked:
    if resume is not None:
        return _resumed(task, _opened(resume), flags, display)
    if task is None:
        raise InputError('There is no task. Give one, as in: handoff run "TASK" --check "pytest -q", or give -r ID.')
    request = resuming.begun(task, flags["check"] or ())
    return Asked(None, None, request, Setup.of(flags, None, display, sandboxed=True), flags)


def _opened(name: str) -> Log:
    log = invocation.store().open(name)
    if log.header.source != "spec":
        raise InputError(f"The session {log.id} isn't a run of a spec. Leave out -r, or name the run itself.")
    return log


def _resumed(task: str | None, log: Log, flags: Mapping[str, Any], display: RunDisplay) -> Asked:
    last = Run.of(log)
    if last and last.job.process and log.lives(last.job.process.token):
        raise still_running(log.id)
    if task is None:
        flags = _move_to_folder_of(log, flags)
    elif log.header.folder != str(Path.cwd().resolve()):
        raise InputError(f"The run {log.id} began in {log.header.folder}. Resume it from that folder, or leave out -r.")
    settings: Json = {}
    if last:
        before = Setup.model_validate(last.job.setup)
        settings, repeated = _settings_of(before), _flags_of(before, last.job, flags)
        if task is None:
            flags = {**flags, **repeated}
        elif left_out := as_flags({name: value for name, value in repeated.items() if flags[name] in (None, False)}):
            display.warn(f"The run last had{left_out}. Only `run -r ID` with no TASK takes those by itself.")
    setup = Setup.of(flags, log, display, sandboxed=True, remembered=settings)
    checks = flags["check"] or ()
    if remembered := memory.recall(log):  # only now, since a check may hold a key of .env
        request = resuming.resumed(log, remembered, task, checks, display.warn)
    else:
        prompts = context_for(setup.settings, display).engine().options.prompts
        request = resuming.resumed_without_memory(log, task, checks, prompts, display.warn)
    return Asked(log, last.job if last else None, request, setup, flags)


def _move_to_folder_of(log: Log, flags: Mapping[str, Any]) -> Mapping[str, Any]:
    """Goes where the run began. Returns the flags with their paths made to lead where they did."""
    flags = dict(flags)
    for name in _PATHS:
        if isinstance(flags[name], list):
            flags[name] = [path.expanduser().absolute() for path in flags[name]]
        elif flags[name]:
            flags[name] = flags[name].absolute()
    if os.environ.get("HANDOFF_HOME"):
        os.environ["HANDOFF_HOME"] = str(home_folder())
    try:
        os.chdir(log.header.folder or ".")
    except OSError as error:
        raise InputError(f"The run {log.id} began in {log.header.folder}: {error.strerror}. Put it back.") from None
    return flags


def _settings_of(before: Setup) -> Json:
    """Those that hold at every resume, unless a flag or a variable says otherwise."""
    values = {name: getattr(before.settings, name) for name in NAMES if name not in (*_OF_ONE_START, *_REPEATED)}
    return {name: value for name, value in values.items() if value is not None and value is not False}


def _flags_of(before: Setup, job: Job, flags: Mapping[str, Any]) -> Json:
    """The flags of the last start, such as what it was allowed and where it ran, unless `flags` say otherwise."""
    values: Json = {"mcp": before.named(home_folder()), "merge": job.merge, "prefetch": before.prefetch}
    values |= {name: getattr(before.settings, name) for name in _REPEATED if name not in prefixed(os.environ)}
    if before.settings.templates is not None:  # they are the folder's, and have to be trusted as they now are
        values.pop("prompts", None)
    if flags["sandbox"] is not False:
        values |= before.model_dump(include=set(_OPENING_THE_SANDBOX))
    if job.process is None:
        values |= {"temporal": job.address, "queue": job.queue, "heartbeat": job.heartbeat}
    repeated: Json = {}
    for name, value in values.items():
        if isinstance(value, list) and value:
            repeated[name] = list(dict.fromkeys([*value, *(flags[name] or ())]))
        elif value and (flags[name] is None or name == "allow_network"):
            repeated[name] = value
    if flags["sandbox"] is None and not before.sandbox:
        repeated["sandbox"] = False
    return repeated
