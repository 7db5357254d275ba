"""The flags and arguments that several commands share. Those of settings are made from `handoff/settings.py`."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import Field, fields
from pathlib import Path
from typing import Annotated, Any, get_args

from typer import Argument, Option

from handoff.cli import invocation
from handoff.settings import CommandSettings, Flag, marked

PLAIN: dict[str, Any] = {
    "add_completion": False,
    "rich_markup_mode": None,
    "pretty_exceptions_enable": False,
    "context_settings": {"help_option_names": ["-h", "--help"], "max_content_width": 110},
}

Command = Callable[..., None]
SettingFlags = dict[str, Any]  # by setting, the value of its flag, or None if that wasn't given

Id = Annotated[str, Argument(metavar="ID", help="A session's id, or the start of it.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Verbose = Annotated[bool, Option("--verbose", help="Show each handoff in full, and why none is made yet.")]
Harness = Annotated[list[str] | None, Option(metavar="REGEX", help="Text that the agent adds to user messages.")]
ToolMeaning = Annotated[list[str] | None, Option(metavar="TOOL=KIND", help="read, change, command, plan or ask.")]

Sandboxed = Annotated[bool | None, Option("--sandbox/--no-sandbox", help="Run commands under bubblewrap.")]
Readable = Annotated[list[Path] | None, Option(metavar="PATH", help="Let the sandbox read this too.")]
Writable = Annotated[list[Path] | None, Option(metavar="PATH", help="Let the sandbox write here too.")]
Networked = Annotated[bool, Option("--allow-network", help="Give the sandbox the network.")]
Servers = Annotated[list[Path] | None, Option("--mcp", metavar="FILE", help="Use the mcpServers in this JSON file.")]
Prefetch = Annotated[str | None, Option(metavar="PROVIDER:MODEL", help="A small model that guesses the next reads.")]


Stored = Annotated[
    str | None,
    Option(
        "--store", metavar="URL", callback=invocation.name_store, help="Sessions are in this postgresql:// database."
    ),
]
Temporal = Annotated[str | None, Option(metavar="ADDRESS", help="Where Temporal is, if not where the run was started.")]
Queue = Annotated[str | None, Option(metavar="NAME", help="Temporal's task queue.  [default: handoff]")]


def with_settings(name: str, **helps: str) -> Callable[[Command], Command]:
    """Gives the command `name` a flag for each setting that lists it.

    The flags stand where the command has its parameter `settings`, which gets their values. `helps` replaces the
    help of those that mean something else in this command.
    """

    def decorate(command: Command) -> Command:
        flags = marked(CommandSettings, Flag)
        added = []
        for field in fields(CommandSettings):
            flag = flags.get(field.name)
            if flag and name in flag.commands:
                added.append(_parameter(field, flag, helps.get(field.name, flag.help)))

        @functools.wraps(command)
        def with_flags(**arguments: Any) -> None:
            settings = {}
            for parameter in added:
                value = arguments.pop(parameter.name)
                # A switch that is off leaves its setting to the other sources.
                settings[parameter.name] = None if value is False else value
            command(**arguments, settings=settings)

        # Typer finds a command's flags in its signature.
        parameters = []
        for parameter in inspect.signature(command).parameters.values():
            if parameter.name == "settings":
                parameters += added
            else:
                parameters.append(parameter)
        with_flags.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        with_flags.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return with_flags

    return decorate


def all_flags(arguments: dict[str, Any]) -> dict[str, Any]:
    """Puts a command's own flags and those of its settings in one table, by name."""
    flags = dict(arguments)
    flags.update(flags.pop("settings"))
    return flags


def flag_of(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _parameter(setting: Field[Any], flag: Flag, help_text: str) -> inspect.Parameter:
    """Makes the parameter that Typer reads as a setting's flag."""
    kind = get_args(setting.type)[0]
    names = [flag_of(setting.name)]
    if flag.short:
        names.insert(0, flag.short)
    if type(setting.default) in (int, float) and "[default:" not in help_text:
        help_text += f"  [default: {setting.default:g}]"
    option = Option(*names, metavar=flag.metavar, help=help_text)
    parameter = inspect.Parameter(setting.name, inspect.Parameter.KEYWORD_ONLY)
    if kind is bool:
        return parameter.replace(annotation=Annotated[bool, option], default=False)
    return parameter.replace(annotation=Annotated[kind | None, option], default=None)
