"""`handoff switch`."""

import os
import shlex
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import anyio
from rich.console import Console

from handoff import rows
from handoff.cli import launch, switch_choice
from handoff.cli.flags import flag_of
from handoff.cli.invocation import command
from handoff.cli.models import engine_for_agents
from handoff.cli.progress import Progress
from handoff.cli.terminal import err, out
from handoff.engine.conversation import Engine
from handoff.errors import InputError, Interruption
from handoff.hosts import takeover, wording
from handoff.hosts.agents.known import HOSTS, host_named
from handoff.hosts.host import Host, NoAnswer
from handoff.hosts.switching import choosing
from handoff.hosts.switching import switch as moving
from handoff.hosts.switching.choosing import Choice
from handoff.providers.endpoints import Endpoint
from handoff.session.store import Store
from handoff.session.summary import OWN_AGENT

MOST_SHOWN = 7  # sessions, so that the question fits a screen of 24 lines


def switch(to: str, named: str | None, flags: Mapping[str, Any]) -> None:
    hosts = {name: kind() for name, kind in HOSTS.items()}  # before the settings are read
    host = None if to.strip().lower() == OWN_AGENT else host_named(to, (OWN_AGENT,))
    if host and (flags["model"] or flags["base_url"]):
        raise InputError(f"-m and --base-url are for --to handoff. {host.title} uses the model that it is set to.")
    progress, folder = Progress(Console(stderr=True, highlight=False)), Path.cwd().resolve()
    # The end of the handoff is told below, with the names of the two agents.
    engine = engine_for_agents(flags, lambda event: None if event.type == "handoff" else progress(event))
    chosen = launch.settings_for(flags, None, lambda event: None, sends=host is None)
    new = host or Endpoint(chosen.model, chosen.base_url)
    if isinstance(new, Host):
        new.check()
    else:
        new.credentials()

    new_title = host.title if host else f"handoff's own agent, on {chosen.model}"
    choice = switch_choice.agreed(_choices(engine.store, folder, named), new_title, folder)
    if choice is None:
        err("Nothing was switched.")
        return
    old, old_title = hosts.get(choice.agent), switch_choice.title_of(choice.agent)
    try:
        source = moving.source_of(choice, engine, folder, hosts)
        for warning in source.place.warnings:
            err(f"warning: {warning}")
        done = anyio.run(moving.hand_over, engine, source, old, new, folder)
        if done.entry.degraded:
            err(f"warning: {old_title} wrote no note, so only what code can carry goes along. {done.entry.degraded}")
        err(wording.told(done.log, done.entry))
        if done.entry.instructions:
            err(f"These instructions go along: {', '.join(file.path for file in done.entry.instructions)}")
        arguments = _begun(host, done, engine, folder) if host else _own(done, flags)
    except KeyboardInterrupt:
        raise Interruption(f"Interrupted. The session in {old_title} is as it was.") from None
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        out(f"To go on: {shlex.join(arguments)}")
    elif host:
        os.execvpe(arguments[0], arguments, host.environment)
    else:
        os.execv(sys.executable, [sys.executable, "-m", "handoff", *arguments[arguments.index("handoff") + 1 :]])


def _choices(store: Store, folder: Path, named: str | None) -> list[Choice]:
    """The session to switch from, and then some others of this folder."""
    first = [] if named is None else [choosing.named(store, folder, named)]
    others = choosing.likeliest(store, folder, MOST_SHOWN)
    choices = [*first, *(other for other in others if not (first and other.name == first[0].name))]
    if not choices:
        raise InputError(f"No agent has a session for {folder}, so there is nothing to switch. Run this in its folder.")
    return choices[:MOST_SHOWN]


def _begun(host: Host, done: moving.Switched, engine: Engine, folder: Path) -> list[str]:
    """The opening goes in through a first turn, since a command line is too short for it, and others can read that."""
    options = engine.options
    opening = takeover.opening_for(done.log, done.entry, options.prompts)
    message = f"{opening}\n\n{options.prompts.say('hosts', 'wait')}"
    title = rows.summary_of(engine.store, done.log.id).title or ""
    try:
        session = host.begin(message, folder, options.timeout, title)
    except (NoAnswer, KeyboardInterrupt) as error:
        moving.take_back(done)
        error.add_note(f"The opening is kept: {command()} show {done.log.id} --entry {done.entry.id}")
        raise
    if done.unfinished:
        err(f'The last request is unfinished. If {host.title} waits, type "go on".')
    return host.resume(session, options.prompts.say("hosts", "start") if done.unfinished else None)


def _own(done: moving.Switched, flags: Mapping[str, Any]) -> list[str]:
    given = []
    for name in ("model", "base_url"):
        if flags[name]:
            given += [flag_of(name), flags[name]]
    return [*shlex.split(command()), "-r", done.log.id, *given]
