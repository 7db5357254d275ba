"""`handoff rewind`."""

from handoff.cli.browse import opened
from handoff.cli.invocation import command
from handoff.cli.models import engine_for_agents
from handoff.cli.terminal import out
from handoff.hosts import looking_back
from handoff.hosts.agents.known import HOSTS
from handoff.session.entries import Handoff, Head, Side
from handoff.session.log import Log


def rewind(name: str, to: int | None, before_handoff: int | None, files: bool | None) -> None:
    session = opened(name)
    log = session.log
    if (to is None) != (before_handoff is None) and (entry := _handoff_in_other_agent(log, to, before_handoff)):
        assert entry.origin
        host = HOSTS[entry.origin.agent]()  # before the settings are read
        # First, so that the head stays where it is if the other agent can't go back.
        parent = looking_back.parent_command(engine_for_agents({}, lambda event: None), log, entry, host)
        session.rewind(to=entry.parent)
        out(f"To go on with the parent, quit {host.title} and run this. Files were not changed.\n{parent}")
        return
    left = session.rewind(to=to, before_handoff=before_handoff)
    out(f"Session {session.id} now goes on from entry {session.head}. Files were not changed.")
    config = log.config(session.head)
    if config and config.imported and (kind := HOSTS.get(config.agent or "")):
        out(f"That holds only in handoff's own agent. {kind.title}'s own session is as it was.")
    if log.source == "spec":
        out(f"To go on:  the `{command()} run` that began it, with -r {session.id}")
    else:
        out(f"To go on:  {command()} -r {session.id} -p PROMPT")
    out(f"To undo:   {command()} rewind {session.id} --to {left}")


def _handoff_in_other_agent(log: Log, to: int | None, number: int | None) -> Handoff | None:
    """The handoff whose parent is the target, if another agent keeps that parent."""
    if number is None:
        found = [entry for entry in log.order if type(entry) is Handoff and entry.parent == to]
    else:
        # Such an agent stays where it is until the user runs the command, so an earlier rewind changes no number.
        newest = next((entry.id for entry in reversed(log.order) if not isinstance(entry, Head | Side)), 0)
        found = log.handoffs(newest)[number - 1 : number] if number > 0 else []
    return next((entry for entry in reversed(found) if entry.origin), None)
