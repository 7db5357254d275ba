"""What holds for the whole of one command: its store, and how the user can start the command again."""

import os
import shlex
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from handoff.cli.terminal import err

if TYPE_CHECKING:
    from handoff.session.secrets import Secrets
    from handoff.session.store import Store

_flags: dict[str, str] = {}


def begin() -> None:
    _flags.clear()
    store.cache_clear()
    secrets.cache_clear()


def name_store(url: str | None) -> None:
    if url is not None:
        _flags["store"] = url


def name_session(session: str) -> None:
    """For the event that tells of an error."""
    _flags["session"] = session


def session() -> str:
    return _flags.get("session", "")


def names_store() -> bool:
    return "store" in _flags


def store_url() -> str | None:
    from handoff.cli import settings
    from handoff.session.store import home_folder

    return _flags.get("store") or settings.store(Path.cwd(), home_folder())


@cache
def secrets() -> "Secrets":
    """The keys that the command's own settings hold. Its store masks them in every session."""
    from handoff.session.secrets import Secrets

    return Secrets()


@cache
def store() -> "Store":
    """One that can't be reached says so now, before any work."""
    from handoff.session.stores import store_at

    chosen = store_at(store_url(), secrets=secrets())
    chosen.connect(lambda message: err(f"warning: {message}"))
    return chosen


def command() -> str:
    """This program as the user can start it again. Under `uv run` it isn't on their own PATH."""
    program = "uv run handoff" if os.environ.get("UV_RUN_RECURSION_DEPTH") else "handoff"
    return f"{program} --store {shlex.quote(store().url)}" if names_store() else program
