"""The agents that handoff can run inside."""

from handoff.errors import InputError
from handoff.hosts.agents.claude_code import ClaudeCode
from handoff.hosts.agents.codex import Codex
from handoff.hosts.agents.opencode import Opencode
from handoff.hosts.agents.pi import Pi
from handoff.hosts.host import Host

HOSTS: dict[str, type[Host]] = {each.name: each for each in (ClaudeCode, Codex, Pi, Opencode)}


def host_named(name: str, others: tuple[str, ...] = ()) -> Host:
    """By our name for it, its title or its program. `others` are further names that the caller takes."""
    given = name.strip().lower()
    for each in HOSTS.values():
        if given in (each.name, each.title.lower(), each.program):
            return each()
    raise InputError(f"There is no agent {name!r}. Name one of: {', '.join([*HOSTS, *others])}.")
