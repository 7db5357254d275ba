"""`handoff rewind`."""

from handoff.cli.browse import opened
from handoff.cli.invocation import command
from handoff.cli.models import engine_for_agents
from handoff.cli.terminal import out
from handoff.hosts import looking_back
from handoff.hosts.known import HOSTS
from handoff.session.entries import Handoff
from handoff.session.log import Log
from handoff.session.rewind import parent_of_handoff


def rewind(name: str, to: int | None, before_handoff: int | None) -> None:
    session = opened(name)
    log = session.log
    # First, so that the head stays where it is if the other agent can't go back.
    parent = _parent_in_other_agent(log, to, before_handoff)
    left = session.rewind(to=to, before_handoff=before_handoff)
    if parent:
        out(f"To go on with the parent, quit the agent and run this. Files were not changed.\n{parent}")
        return
    out(f"Session {session.id} now goes on from entry {session.head}. Files were not changed.")
    config = log.config(session.head)
    if config and config.imported and (host := HOSTS.get(config.agent or "")):
        out(f"That holds only in handoff's own agent. {host.title}'s own session is as it was.")
    if log.source == "spec":
        out(f"To go on:  the `{command()} run` that began it, with -r {session.id}")
    else:
        out(f"To go on:  {command()} -r {session.id} -p PROMPT")
    out(f"To undo:   {command()} rewind {session.id} --to {left}")


def _parent_in_other_agent(log: Log, to: int | None, before_handoff: int | None) -> str | None:
    """The command that resumes it, if the target is the parent of a handoff that was made in another agent."""
    if (to is None) == (before_handoff is None):
        return None
    target = to if to is not None else parent_of_handoff(log, before_handoff or 0)
    for entry in reversed(log.order):
        if type(entry) is Handoff and entry.parent == target and entry.origin:
            host = HOSTS[entry.origin.agent]()  # before the settings are read
            return looking_back.parent_command(engine_for_agents({}, lambda event: None), log, entry, host)
    return None
