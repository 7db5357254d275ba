"""What can be done with a handoff in another agent afterwards: read it, undo it, or ask its parent."""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from handoff.dialects.parts import Json
from handoff.engine import retired_parent
from handoff.engine.conversation import Engine
from handoff.errors import HandoffError, InputError
from handoff.hosts import budget, following, takeover, wording
from handoff.hosts.agents.known import host_named
from handoff.hosts.following import Place
from handoff.hosts.host import Answer, Host, HostSession, NoAnswer
from handoff.hosts.replies import Progress, replaying
from handoff.hosts.text_client import Question, Send, through
from handoff.providers.bridge import drive
from handoff.session.entries import Handoff, Origin
from handoff.session.log import Log
from handoff.session.recipients import recipient_at


class Undone(NamedTuple):
    message: str
    command: str | None = None  # for a shell
    point: str | None = None  # where the plugin is to go back to, in this session
    copy: Json | None = None  # {session, tokens, message}, for a plugin that can open what the command resumes


class _ForkFailed(HandoffError):
    """Ends the first way of asking a parent, so that the second is tried."""


def show(place: Place, typed: str | None) -> tuple[str, Path | None]:
    """The newest handoff for the user to read, and its handoff.md. `typed` is our command in that agent."""
    entry = place.log.generation(place.tip).handoff
    if entry is None:
        return f"There has been no handoff in this session. `{typed}` makes one now.", None
    return wording.in_full(place.log, entry), place.log.document(entry)


def undo(host: Host, engine: Engine, place: Place, in_place: bool = False) -> Undone:
    """Gives the parent of the newest handoff back. With `in_place`, the plugin can go back within a session."""
    entry = place.log.generation(place.tip).handoff
    if entry is None:
        raise InputError("There has been no handoff in this session, so there is nothing to undo.")
    origin = entry.origin
    back = f"The parent is back, with its {entry.before:,} tokens of history. Files were not changed."
    if in_place and origin and origin.point and (origin.agent, origin.session) == (host.name, place.session):
        return Undone(back, point=origin.point)
    command, session = _restore(engine, place.log, entry, host)
    copy = None
    if origin and origin.agent == host.name and session != place.session:
        copy = {"session": session, "tokens": entry.before, "message": back}
    message = f"To go on with the parent, quit and run this. Files are not changed.\n{command}"
    return Undone(message, command, copy=copy)


def parent_command(engine: Engine, log: Log, entry: Handoff, near: Host | None = None) -> str:
    """The one line for a shell that resumes a handoff's parent in its own agent."""
    command, _ = _restore(engine, log, entry, near)
    return command


def _restore(engine: Engine, log: Log, entry: Handoff, near: Host | None) -> tuple[str, str]:
    """Gives that line, and the id of the session that it resumes."""
    origin = entry.origin
    if origin is None:
        config = log.config(entry.parent)
        if config and not config.imported:
            number = len(log.handoffs(entry.id))
            return f"handoff rewind {log.id} --before-handoff {number} && handoff -r {log.id}", log.id
        raise InputError("This handoff has no record of where its parent is. Go back with the agent's own command.")
    host = _host_of(origin, near)
    host.check()
    threshold = budget.after_going_back(entry.before, budget.threshold(engine.options, origin.model))
    restored = host.restore(_session_at(origin), threshold, engine.options.timeout)
    following.remember_copy(engine.store, host.name, restored.session, log)
    command = shlex.join(restored.command)
    if Path(origin.folder) != Path.cwd().resolve():
        command = f"cd {shlex.quote(origin.folder)} && {command}"
    return command, restored.session


def ask_parent(
    host: Host, engine: Engine, folder: Path, place: Place, question: str, progress: Progress, direct: bool
) -> str:
    """The retired parent's answer, from a fork at its last point. If that fails, from its history as text.

    Unless it is `direct`, the plugin sends each request, so this raises `Unanswered` until all have their reply.
    """
    log, entry = place.log, place.log.generation(place.tip).handoff
    if entry is None:
        return engine.options.prompts.notice("no_parent")
    origin = entry.origin
    recipient = recipient_at(log, place.tip)  # without an origin, the asker's own model reads the history
    ask: Send | None = None
    if origin:
        recipient = recipient_at(log, entry.parent)
        if direct or (origin.agent, origin.session) != (host.name, place.session):
            ask = through(_host_of(origin, host), _session_at(origin), engine.options.timeout)
    elif direct:
        ask = through(host, HostSession(place.session, folder, Path(), place.model), engine.options.timeout)

    with replaying(progress, ask) as send:

        def send_or_give_up(asked: Question) -> Answer:
            try:
                return send(asked._replace(point=origin.point if origin else ""))
            except NoAnswer as error:
                if asked.to == "parent":
                    raise _ForkFailed(str(error)) from error
                raise

        then = place._replace(tip=entry.parent, model=origin.model if origin else place.model)
        parent = takeover.conversation_at(engine, then, folder, send_or_give_up, "recall", recipient=recipient)
        parent.logged = progress.logged

        def answer(forkable: bool) -> str:
            parent.state = replace(parent.state, forkable=forkable)
            return drive(retired_parent.ask_parent(engine, log, place.tip, question, lambda tip: parent))

        try:
            return answer(forkable=bool(origin and origin.point))
        except _ForkFailed:
            return answer(forkable=False)


def _host_of(origin: Origin, near: Host | None) -> Host:
    if near and near.name == origin.agent:
        return near
    host = host_named(origin.agent)
    if near:
        host.environment = near.environment
    return host


def _session_at(origin: Origin) -> HostSession:
    return HostSession(origin.session, Path(origin.folder), Path(origin.transcript), origin.model, origin.point)
