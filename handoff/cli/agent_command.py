"""The plain `handoff`, which runs the agent. It is apart from the named commands, so that `--help` is quick."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from handoff.cli.flags import (
    PLAIN,
    Networked,
    Prefetch,
    Readable,
    Sandboxed,
    Servers,
    SettingFlags,
    Stored,
    Writable,
    all_flags,
    with_settings,
)
from handoff.cli.terminal import out
from handoff.errors import InputError

agent = typer.Typer(**PLAIN)

_OVERVIEW = """\b
Other commands, each with its own --help:
  install   Put handoff inside Claude Code, Codex, pi or opencode. Needs no key.
  uninstall Take it out again.
  switch    Move this folder's newest session to another agent.
  run       Work on a task, unattended, until its checks pass.
  worker    Work on the runs that were started with --temporal.
  runs      List those runs, follow one, hand it off, or cancel it.
  demo      Watch a handoff. Needs no key.
  doctor    Check a model with one tiny real handoff.
  replay    Make a recorded run again.
  sessions  List the stored sessions, or delete one.
  show      List a session's entries.
  recall    Search a session's history.
  report    Write a page about a session.
  rewind    Move a session's head back.
  import    Read a session of Claude Code, Codex or another agent.
  brief     Write a handoff.md from one. Needs no key.
  eval      Compare the strategies on sessions of your own.
  proxy     Put the engine under another agent.
  mcp       Serve recall, brief and ask to another agent.
  trust     Let this folder's settings choose a server or give consent.
"""


@agent.command(epilog=_OVERVIEW)
@with_settings("work")
def work(
    prompt: Annotated[
        str | None, Argument(metavar="PROMPT", help="The first message. With -p, it may be piped in.")
    ] = None,
    to_end: Annotated[bool, Option("-p", "--print", help="Run to the end, and print the answer.")] = False,
    as_json: Annotated[bool, Option("--json", help="With -p, print one event a line.")] = False,
    latest: Annotated[bool, Option("-c", "--continue", help="Go on with this folder's latest session.")] = False,
    resume: Annotated[str | None, Option("-r", "--resume", metavar="ID", help="Go on with this session.")] = None,
    fork: Annotated[bool, Option("--fork", help="With -c or -r, work in a copy of the session.")] = False,
    *,
    settings: SettingFlags,
    sandbox: Sandboxed = None,
    allow_read: Readable = None,
    allow_write: Writable = None,
    allow_network: Networked = False,
    mcp: Servers = None,
    prefetch: Prefetch = None,
    record: Annotated[Path | None, Option(metavar="FILE", help="Record the session as a cassette.")] = None,
    verbose: Annotated[bool, Option("--verbose", help="Log each event as JSON on standard error.")] = False,
    version: Annotated[bool, Option("--version", help="Print the version.")] = False,
    store: Stored = None,
) -> None:
    """An agent that hands its work to a fresh one before its context goes stale."""
    flags = all_flags(locals())
    if version:
        from importlib.metadata import version as version_of

        return out(f"handoff {version_of('handoff-context')}")
    from handoff.cli import launch

    if verbose:
        launch.log_verbosely()
    choice = launch.Choice(latest, resume, fork)
    if to_end and settings["idle"]:
        raise InputError("--idle is for the pauses of an interactive session, and -p has none. Leave one out.")
    if to_end:
        from handoff.cli import oneshot

        return oneshot.run(prompt, flags, choice, as_json, record)
    if as_json:
        raise InputError("--json is for a run that nobody attends. Add -p.")
    from handoff.cli.interactive import repl

    return repl.run(prompt, flags, choice, record)
