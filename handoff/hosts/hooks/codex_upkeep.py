"""Keeps the threshold in Codex's config.toml right after the install. A change counts from Codex's next session."""

import subprocess
import time
from contextlib import suppress
from pathlib import Path

from handoff.engine.conversation import Engine
from handoff.errors import InputError
from handoff.hosts import budget, compactions, installed_budget
from handoff.hosts.agents import codex_config, codex_threshold
from handoff.hosts.agents.codex import server_table
from handoff.hosts.following import Place
from handoff.hosts.host import Host, NoAnswer
from handoff.hosts.installing import install
from handoff.hosts.installing.toml_changes import has_keys

FULL = 0.8  # of the limit. A child that starts above this has room for a step or two.


def follow_budget(host: Host, engine: Engine, folder: Path) -> str:
    """Rewrites our keys if the budget has changed or they are paused. Gives what the user is to be told."""
    project = _project_with_install(host, folder)
    if project not in (None, folder):  # this folder may have another budget than that project
        return ""
    path, before = codex_config.file_of(host, project), codex_threshold.in_force(host, folder)
    prompt = codex_threshold.noted_prompt(path)
    made = _plan(host, project, engine, prompt)
    text = codex_config.text_in(path)
    if has_keys(text):
        with suppress(InputError):  # what is left to do is told below
            _write(made, engine)

    command = "handoff install codex" + " --project" * bool(project)
    server = server_table(path)
    if server.is_in(text) and server.shown not in text:
        return _once(engine, folder, f"The install of handoff is out of date. Run `{command}`, and start Codex again.")
    limit, _ = codex_threshold.in_force(host, folder)
    here = codex_threshold.plan(host, folder, engine.options, prompt)
    if overridden := codex_threshold.overridden(host, folder, here):
        return _once(engine, folder, overridden)
    has_own_budget = here.budget != made.budget
    is_as_planned = limit == here.limit or (limit == made.limit and not has_own_budget)
    if here.own is None and not is_as_planned:
        if has_own_budget or codex_threshold.LIMIT in codex_config.settings_in(codex_config.file_of(host, folder)):
            command = "handoff install codex --project"
        return _once(engine, folder, f"Codex doesn't hand off at the budget of {here.budget:,} here. Run `{command}`.")
    if codex_threshold.in_force(host, folder) != before:
        return f"From Codex's next session on: {codex_threshold.described(made)}"
    return ""


def make_room(host: Host, engine: Engine, folder: Path, place: Place) -> str:
    """Moves a threshold of ours that this child filled as soon as it started. Gives the reason, or nothing."""
    generation = place.log.generation(place.tip)
    start = budget.first_size(generation)
    project = _project_with_install(host, folder)
    limit, scope = codex_threshold.in_force(host, folder)
    path = codex_config.file_of(host, project)
    if not (_is_ours(path) and limit == codex_config.settings_in(path).get(codex_threshold.LIMIT)):
        return ""
    if not (generation.handoff and limit and scope == codex_threshold.WHOLE and start > FULL * limit):
        return ""
    _write(_plan(host, project, engine, start), engine)
    if codex_threshold.in_force(host, folder) == (limit, scope):
        return ""
    return (
        f"Codex's own prompt leaves this agent only {max(0, limit - start):,} tokens of the budget of {limit:,}, so it "
        "would hand off again and again. The threshold has been moved, but Codex has to read it. To go on, quit and "
        f"run:\ncodex fork {place.session}"
    )


def pause_while_untrusted(host: Host, engine: Engine, folder: Path) -> None:
    """Takes our keys out while our hooks don't run, since Codex would only compact early. It returns once they do."""
    paths = {project: codex_config.file_of(host, project) for project in (None, folder)}
    prompts = {project: codex_threshold.noted_prompt(path) for project, path in paths.items() if _is_ours(path)}
    with suppress(NoAnswer, InputError, OSError):
        if not prompts or codex_config.hooks_run(host, folder):
            return
        for project in prompts:
            script = codex_threshold.pausing_script(in_project=bool(project))
            subprocess.run(["sh", "-c", script], cwd=folder, env=host.environment, capture_output=True, input=b"")
        _wait_for_trust(host, folder)
        for project, prompt in prompts.items():
            _write(_plan(host, project, engine, prompt), engine)


def _wait_for_trust(host: Host, folder: Path) -> None:
    record = codex_config.file_of(host, None)  # Codex keeps its record of trust there
    while True:
        changed_at = record.stat().st_mtime_ns
        if codex_config.hooks_run(host, folder):
            return
        while record.stat().st_mtime_ns == changed_at:
            time.sleep(0.5)


def _plan(host: Host, project: Path | None, engine: Engine, prompt: int) -> codex_threshold.Plan:
    options = installed_budget.options_for(host, project, engine.options, engine.store.home)
    return codex_threshold.plan(host, project, options, prompt)


def _write(made: codex_threshold.Plan, engine: Engine) -> None:
    install.apply(install.installing(made.keys), made.keys, engine.store.home)


def _is_ours(path: Path) -> bool:
    """Whether the file's limit is one that we wrote."""
    limit = codex_config.settings_in(path).get(codex_threshold.LIMIT)
    return limit != codex_config.own_settings_in(path).get(codex_threshold.LIMIT)


def _project_with_install(host: Host, folder: Path) -> Path | None:
    for project in (folder, *folder.parents):
        path = codex_config.file_of(host, project)
        text = codex_config.text_in(path)
        if path != codex_config.file_of(host, None) and server_table(path).is_in(text):
            return project
    return None


def _once(engine: Engine, folder: Path, message: str) -> str:
    try:
        compactions.folder_for(engine.store, f"told {folder} {message}").mkdir(0o700, parents=True)
    except FileExistsError:
        return ""
    return message
