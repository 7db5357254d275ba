"""The entry point: it chooses the command, and turns an error into a line and a status."""

import os
import re
import sys

import typer

from handoff.cli import invocation
from handoff.cli.commands import agent, commands
from handoff.cli.terminal import err
from handoff.errors import HandoffError, with_notes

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
    try:
        status = app(arguments, prog_name="handoff", standalone_mode=False) or 0
    except HandoffError as error:
        status = _fail(error, str(error), error.status)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    except OSError as error:
        status = _fail(error, f"{error.strerror}: {error.filename}. Check the path and its permissions.", 1)
    except Exception as error:
        if not hasattr(error, "format_message"):  # a mistake on the command line
            raise
        status = _fail(error, f"{error.format_message().rstrip('.')}. See --help.", 2)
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


def _fail(error: BaseException, message: str, status: int) -> int:
    err(_PASSWORD.sub(r"\1\2***", with_notes(f"handoff: {message}", error)))
    return status
