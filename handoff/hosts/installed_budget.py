"""The budget that an install writes into an agent's settings. A folder's own stays out of the user's files."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from handoff.budget.options import Options
from handoff.errors import InputError
from handoff.files import read_text
from handoff.hosts.host import Host
from handoff.hosts.installing.toml_changes import parsed


def options_for(host: Host, project: Path | None, here: Options, home: Path) -> Options:
    """The options for an install in `project`, or for the user. `here` are those of the current folder."""
    if project or not host.stores_budget:
        return here
    budget, window = _users_number("budget", host, home), _users_number("window", host, home)
    return replace(here, budget=budget, window=window, carry=None)  # the folder's carry may not fit the user's budget


def _users_number(name: str, host: Host, home: Path) -> int | None:
    """A setting as it is in a folder that has none."""
    path = home / "handoff.toml"
    with suppress(OSError, InputError, KeyError, TypeError, ValueError):
        return int(host.environment.get(f"HANDOFF_{name.upper()}") or parsed(path, read_text(path))[name])
    return None
