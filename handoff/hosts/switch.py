"""Moves a folder's newest session to another agent. The handoff is made in a copy, so the old session never changes."""

from collections.abc import Mapping
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from handoff.engine import consult, step
from handoff.engine.conversation import Engine
from handoff.engine.side import SideRequests
from handoff.errors import HandoffError, InputError
from handoff.hosts import install, takeover
from handoff.hosts.following import Place, follow_from_outside
from handoff.hosts.host import Answer, Host, HostSession, NoAnswer
from handoff.hosts.text_client import Question, Send, through
from handoff.providers.endpoints import Endpoint
from handoff.session import recipients, secrets
from handoff.session.entries import Handoff
from handoff.session.log import Log
from handoff.snapshot import Trigger
from handoff.transcripts import places
from handoff.transfer import run
from handoff.transfer.draft import Draft
from handoff.transfer.model import Model


class Source(NamedTuple):
    place: Place
    transcript: Path | None  # None for a session of our own agent


class Switched(NamedTuple):
    log: Log
    entry: Handoff
    unfinished: bool  # the new agent has work to go on with


def newest(engine: Engine, folder: Path, hosts: Mapping[str, Host]) -> Source:
    """The latest conversation in `folder`, in another agent or in ours."""
    ours, theirs = _newest_of_ours(engine, folder), None
    with suppress(InputError):
        theirs = places.newest_with_time(folder)
    if ours and not (theirs and theirs[1] > ours.entries[ours.head].time):
        config = ours.config(ours.head)
        return Source(Place(ours, ours.head, "handoff", ours.id, str(config and config.request.get("model"))), None)
    if not theirs:
        raise InputError(f"No agent has a session for {folder}, so there is nothing to switch. Run this in its folder.")
    return Source(follow_from_outside(theirs[0], engine, folder, hosts), theirs[0])


async def hand_over(engine: Engine, source: Source, old: Host | None, new: Host | Endpoint, folder: Path) -> Switched:
    """`old` is None for our own agent, and for one that we can't ask."""
    log = engine.store.fork(source.place.log, folder, source.place.tip)
    place = source.place._replace(log=log)
    seconds = engine.options.timeout
    session = HostSession(place.session, folder, source.transcript or Path(), place.model)
    recall = _recall(new, log, folder)
    parent = takeover.conversation_at(engine, place, folder, _old_agent(old, session, seconds), recall)
    recipient = recipients.of_agent(new.name) if isinstance(new, Host) else new.recipient
    origin = takeover.origin_of(old, session) if old and source.transcript else None
    trigger = Trigger("provider", recipient=recipient, in_other_agent=True, origin=origin)
    async with AsyncExitStack() as closing:
        if isinstance(new, Host):
            child = SideRequests(parent.through(new.name, through(new, None, seconds)))
        else:
            log.secrets.learn(*new.secrets.keys)
            child = SideRequests(consult.reader_at(engine, log, place.tip, new.client(closing), new.model))
        if source.transcript:
            draft = await takeover.draft_handoff(parent, trigger, child)
        else:
            draft = await _from_our_agent(engine, log, parent.state, child, trigger, closing)
    dialogue = draft.facts.dialogue
    unfinished = bool(draft.first.unanswered) or not (dialogue.finished or dialogue.stopped)
    return Switched(log, await step.commit_handoff(parent, draft), unfinished)


def _old_agent(host: Host | None, session: HostSession, seconds: float) -> Send:
    def send(question: Question) -> Answer:
        if host is None:
            raise NoAnswer("handoff can read that agent's sessions, but can't ask it anything.")
        try:
            host.check()
        except InputError as error:
            raise NoAnswer(str(error)) from None
        return through(host, session, seconds)(question)

    return send


async def _from_our_agent(
    engine: Engine, log: Log, state: takeover.HostSnapshot, child: Model, trigger: Trigger, closing: AsyncExitStack
) -> Draft:
    config = log.config(state.tip)
    settings = config.settings if config else {}
    try:
        if settings.get("base_url") == secrets.MASK:
            raise InputError("This session's base URL may hold a secret, so it wasn't stored.")
        endpoint = Endpoint(settings.get("model", ""), settings.get("base_url"))
        client = endpoint.client(closing)
    except HandoffError as error:
        return await run.without_model(state, trigger, str(error))
    log.secrets.learn(*endpoint.secrets.keys)
    parent = consult.as_it_was(engine, log, state.tip, client, endpoint.model)
    # The parent's own view is sent, for its cache, and the opening is made for the new agent.
    state = replace(state, own_view=parent.state.view, forkable=not parent.state.must_go_as_text)
    return await engine.strategy.prepare(state, SideRequests(parent), child, trigger)


def _recall(new: Host | Endpoint, log: Log, folder: Path) -> str:
    if isinstance(new, Endpoint):
        return "recall"
    with suppress(InputError):
        if any(install.is_installed(new.every_change(project)) for project in (None, folder)):
            return new.recall_for(log.id)
    return f"handoff recall {log.id}"


def _newest_of_ours(engine: Engine, folder: Path) -> Log | None:
    """The latest in which our own agent has the last word."""
    for session in engine.store.ids():
        header = engine.store.header(session)
        if header and header.folder == str(folder) and header.source not in ("wrap", "spec"):
            log = engine.store.open(session)
            if (config := log.config(log.head)) and not config.imported and not _was_switched(log):
                return log
    return None


def _was_switched(log: Log) -> bool:
    last = log.entries[log.head]
    return type(last) is Handoff and last.reason == "provider"
