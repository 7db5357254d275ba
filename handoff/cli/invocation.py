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
_told: dict[str, object] = {}
_reviewed: set[Path] = set()


def begin() -> None:
    _flags.clear()
    _told.clear()
    _reviewed.clear()
    store.cache_clear()
    secrets.cache_clear()


def name_store(url: str | None) -> None:
    if url is not None:
        _flags["store"] = url


def tell_with_error(**fields: object) -> None:
    """Has the command end in an `error` event with these fields, if it fails under `--json`."""
    _told.update(fields)


def told_with_error() -> dict[str, object]:
    return _told


def names_store() -> bool:
    return "store" in _flags


def store_url() -> str | None:
    from handoff.cli import settings
    from handoff.session.store import home_folder

    return _flags.get("store") or settings.store(Path.cwd(), home_folder())


def review_trust() -> None:
    """At a terminal, asks about what has changed in a trusted folder. Only once, before a prompt is drawn."""
    from handoff.cli import trusting
    from handoff.session.store import home_folder

    if Path.cwd() not in _reviewed:
        _reviewed.add(Path.cwd())
        trusting.ask_about_changes(home_folder(), Path.cwd())


@cache
def secrets() -> "Secrets":
    """The keys that the command's own settings hold. Its store masks them in every session."""
    from handoff.session.secrets import Secrets

    return Secrets()


@cache
def store() -> "Store":
    """One that can't be reached says so now, before any work."""
    from handoff.cli import settings
    from handoff.session.store import home_folder
    from handoff.session.stores import store_at

    if not names_store() and settings.store_has_changed(Path.cwd(), home_folder()):
        review_trust()
        if settings.store_has_changed(Path.cwd(), home_folder()):
            err("warning: This folder's store isn't the one that was trusted. If that is right, run `handoff trust`.")
    chosen = store_at(store_url(), secrets=secrets())
    chosen.connect(lambda message: err(f"warning: {message}"))
    return chosen


def command() -> str:
    """This program as the user can start it again. Under `uv run` it isn't on their own PATH."""
    program = "uv run handoff" if os.environ.get("UV_RUN_RECURSION_DEPTH") else "handoff"
    return f"{program} --store {shlex.quote(store().url)}" if names_store() else program
