"""The entry point: it chooses the command, and turns an error into a line and a status."""

import os
import re
import sys

import typer

from handoff.cli import invocation
from handoff.cli.terminal import err
from handoff.errors import HandoffError, Interruption, with_notes

# A URL that was typed in the wrong place is quoted by whatever refuses it.
_PASSWORD = re.compile(r"(\b[a-z]+://?[^\s:/@]*:)\S*(?=@)|([?&]password=)[^\s&'\"]*")


def main(arguments: list[str] | None = None) -> None:
    """Runs the command. Every expected failure ends in one line and a status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    app, arguments = _route(arguments)
    invocation.begin()
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    ends_in_event = "--json" in arguments and arguments[0] == "run"
    try:
        status = app(arguments, prog_name="handoff", standalone_mode=False) or 0
        if status == Interruption.status and ends_in_event:
            raise Interruption("Interrupted.")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    except Exception as error:
        explanation, status = _explained(error)
        message = _PASSWORD.sub(r"\1\2***", with_notes(explanation or repr(error), error))
        if ends_in_event or ("--json" in arguments and invocation.told_with_error()):
            import json  # here, so that `--help` doesn't wait for it

            event = {"type": "error", "session": "", "message": message} | invocation.told_with_error()
            print(json.dumps(event), flush=True)
        if not explanation:
            raise
        err(f"handoff: {message}")
    sys.exit(status)


def _route(arguments: list[str]) -> tuple[typer.Typer, list[str]]:
    """Chooses between a command and the agent, whose prompt is a first word that isn't a command."""
    # `--store` may come before a command.
    start = 0
    if arguments and arguments[0] == "--store":
        start = 2
    elif arguments and arguments[0].startswith("--store="):
        start = 1
    store, rest = arguments[:start], arguments[start:]
    # Only the one that runs is imported, since Typer's flags take time to make.
    if rest and not rest[0].startswith("-"):
        from handoff.cli import commands

        if app := commands.named(rest[0]):
            return app, [rest[0], *store, *rest[1:]]
    from handoff.cli.agent_command import agent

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
