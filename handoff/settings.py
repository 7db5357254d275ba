"""Declares each setting once. Its flag, its variable, its key in `handoff.toml` and its stored form follow from that.

A field of `EngineSettings` is also a keyword of `Context`, whose signature spells it out for a user's editor.
`handoff --help` imports this file, so it imports only the standard library, and its classes leave `==` and `repr`
to their subclasses.
"""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_args


class Flag(NamedTuple):
    """A setting's flag, which has the setting's name."""

    help: str
    commands: tuple[str, ...]  # those that take it. The plain `handoff` is "work".
    metavar: str | None = None  # a switch has none
    short: str | None = None


class NeedsTrust(NamedTuple):
    """Marks a setting that is taken from a folder's files only once the user has trusted them."""

    unless: bool | None = None  # a switch's value that asks for less, which is always allowed


class Remembered:
    """Marks a setting of the engine that a session stores, for whoever resumes or replays it."""


_AGENT = ("work", "run")
_HANDING_OFF = (*_AGENT, "switch", "brief", "redo", "eval", "proxy")
_WITH_MODEL = (*_AGENT, "switch", "brief", "redo", "eval", "doctor", "mcp")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ModelSettings:
    """Which model is asked, and where."""

    model: Annotated[
        str,
        Flag("anthropic:, openai:, chat:, deepseek:, openrouter: or ollama:", _WITH_MODEL, "PROVIDER:MODEL", "-m"),
    ] = "anthropic:claude-sonnet-5-5"
    base_url: Annotated[
        str | None,
        Flag("The server, if it isn't the provider's usual one.", _WITH_MODEL, "URL"),
        NeedsTrust(),
    ] = None
    effort: Annotated[
        str | None,
        Flag("How hard the model thinks: low, medium, high or more.", _AGENT, "LEVEL"),
    ] = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class EngineSettings:
    """The settings that reach the engine just as they are given. `budget/options.py` checks their ranges."""

    budget: Annotated[
        int | None,
        Flag("Hand off past this size.", _HANDING_OFF, "TOKENS"),
        Remembered(),
    ] = None
    window: Annotated[
        int | None,
        Flag("The model's context window.", (*_AGENT, "doctor", "brief", "redo", "eval", "proxy"), "TOKENS"),
        Remembered(),
    ] = None
    rounds: Annotated[
        int,
        Flag("The most rounds of the interview.", _HANDING_OFF, "N"),
        Remembered(),
    ] = 2
    carry: Annotated[
        int | None,
        Flag("For the files in use.  [default: a sixth of the budget, up to 6800]", _HANDING_OFF, "TOKENS"),
        Remembered(),
    ] = None
    timeout: Annotated[
        float,
        Flag("For each request of a handoff.", (*_HANDING_OFF, "doctor", "mcp"), "SECONDS"),
    ] = 120.0
    policy: Annotated[
        str | None,  # None leaves it to whoever uses the engine
        Flag("auto, or budget for the plain limit.", (*_AGENT, "proxy"), "NAME"),
        Remembered(),
    ] = None
    background: Annotated[
        bool,
        Flag("Keep working while a handoff is made.", ("work", "proxy")),
    ] = False
    idle: Annotated[
        bool,
        Flag("In a pause, prepare a handoff for when the cache has expired.", ("work", "proxy")),
        NeedsTrust(unless=False),
    ] = False
    cache_lifetime: Annotated[
        float | None,
        Flag("How long the provider keeps a prompt.", ("work", "eval", "proxy"), "SECONDS"),
    ] = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class CommandSettings(EngineSettings, ModelSettings):
    """All the settings that have a flag of the usual kind. `cli/setting_files.py` adds `prices` and `store`."""

    strategy: Annotated[
        str,
        Flag("handoff, none, compact, clear, self or mode.", ("work", "proxy"), "NAME"),
    ] = "handoff"
    prompts: Annotated[
        Path | None,
        Flag("Templates that override the shipped ones.", (*_HANDING_OFF, "replay"), "FOLDER"),
        NeedsTrust(),
    ] = None
    yes: Annotated[
        bool,
        Flag("Consent to every write and command.", _AGENT, short="-y"),
        NeedsTrust(unless=False),
    ] = False
    read_only: Annotated[
        bool,
        Flag("Offer no tool that writes or runs.", ("work",)),
        NeedsTrust(unless=True),
    ] = False
    max_cost: Annotated[
        float | None,
        Flag("Stop with status 3 past this cost.", _AGENT, "DOLLARS"),
    ] = None
    max_steps: Annotated[
        int | None,
        Flag("Stop with status 3 after so many steps.", _AGENT, "N"),
    ] = None
    max_time: Annotated[
        float | None,
        Flag("Stop with status 3 after this time.", _AGENT, "SECONDS"),
    ] = None


def marked(settings: type[Any], kind: type[Any]) -> dict[str, Any]:
    """Finds the settings of a class that have a mark of one kind, such as a `Flag`. Returns each one's mark by name."""
    return {field.name: mark for field in fields(settings) for mark in get_args(field.type) if isinstance(mark, kind)}


ENGINE_SETTINGS = tuple(field.name for field in fields(EngineSettings))
REMEMBERED = tuple(marked(EngineSettings, Remembered))
