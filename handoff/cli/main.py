"""The entry point: it chooses the command, and turns an error into a line and a status."""

import json
import os
import re
import sys

import typer

from handoff.cli import invocation
from handoff.cli.commands import agent, commands
from handoff.cli.terminal import err
from handoff.errors import HandoffError, Interruption, with_notes

# A URL that was typed in the wrong place is quoted by whatever refuses it.
_PASSWORD = re.compile(r"(\b[a-z]+://?[^\s:/@]*:)\S*(?=@)|([?&]password=)[^\s&'\"]*")

_ALSO_PROMPTS = {"worker", "runs", "doctor", "install", "uninstall", "switch", "plugin"}  # with -p, as they once were


def main(arguments: list[str] | None = None) -> None:
    """Every expected failure ends in one line and a status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    app, arguments = _route(arguments)
    invocation.begin()
    for stream in (sys.stdout, sys.stderr):
        getattr(stream, "reconfigure", dict)(errors="backslashreplace")
    ends_in_event = app is commands and "--json" in arguments and arguments[0] == "run"
    try:
        status = app(arguments, prog_name="handoff", standalone_mode=False) or 0
        if status == Interruption.status and ends_in_event:
            raise Interruption("Interrupted.")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    except Exception as error:
        message, status = _explained(error)
        message = _PASSWORD.sub(r"\1\2***", with_notes(message or repr(error), error))
        if ends_in_event:
            print(json.dumps({"type": "error", "session": invocation.session(), "message": message}), flush=True)
        if not _explained(error)[0]:
            raise
        err(f"handoff: {message}")
    sys.exit(status)


def _route(arguments: list[str]) -> tuple[typer.Typer, list[str]]:
    """A first word that isn't a command is a prompt. `--store` may come before a command."""
    names = {each.name or getattr(each.callback, "__name__", "") for each in commands.registered_commands}
    names |= {group.name or "" for group in commands.registered_groups}
    if {"-p", "--print"} & set(arguments):
        names -= _ALSO_PROMPTS
    first = next(iter(arguments), "")
    lead = 2 if first == "--store" else int(first.startswith("--store="))
    if arguments[lead:] and arguments[lead] in names:
        return commands, [arguments[lead], *arguments[:lead], *arguments[lead + 1 :]]
    return agent, arguments


def _explained(error: Exception) -> tuple[str, int]:
    """The message and the status. There is no message for a fault of ours."""
    if isinstance(error, HandoffError):
        return str(error), error.status
    if isinstance(error, OSError):
        return f"{error.strerror}: {error.filename}. Check the path and its permissions.", 1
    if hasattr(error, "format_message"):  # a mistake on the command line
        return f"{error.format_message().rstrip('.')}. See --help.", 2
    return "", 1
