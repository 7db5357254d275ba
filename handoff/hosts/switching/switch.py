"""Moves a session to another agent. The handoff is made in a copy, so the old session never changes."""

from collections.abc import Mapping
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from handoff.carry import ledger
from handoff.engine import consult, step
from handoff.engine.conversation import Engine
from handoff.engine.side import SideRequests
from handoff.errors import HandoffError, InputError
from handoff.hosts import takeover
from handoff.hosts.following import Place, follow_from_outside
from handoff.hosts.host import Answer, Host, HostSession, NoAnswer
from handoff.hosts.installing import install
from handoff.hosts.switching import instructions
from handoff.hosts.switching.choosing import Choice
from handoff.hosts.text_client import Question, Send, through
from handoff.providers.endpoints import Endpoint
from handoff.session import recipients, secrets
from handoff.session.entries import Handoff, Instructions, Ledger
from handoff.session.log import Log
from handoff.session.rewind import rewind
from handoff.session.summary import OWN_AGENT
from handoff.snapshot import Snapshot, Trigger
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


def source_of(choice: Choice, engine: Engine, folder: Path, hosts: Mapping[str, Host]) -> Source:
    """Brings our log up to date with the session that was chosen."""
    if choice.transcript:
        return Source(follow_from_outside(choice.transcript, choice.session, engine, folder, hosts), choice.transcript)
    log = engine.store.open(choice.session)
    config = log.config(log.head)
    return Source(Place(log, log.head, choice.agent, log.id, str(config and config.request.get("model"))), None)


async def hand_over(engine: Engine, source: Source, old: Host | None, new: Host | Endpoint, folder: Path) -> Switched:
    """`old` is None for our own agent, and for one that we can't ask."""
    name = source.place.session or str(source.transcript)
    log = engine.store.fork(source.place.log, folder, source.place.tip, switched_from=name)
    try:
        return await _hand_over_in(log, engine, source, old, new, folder)
    except BaseException:
        with suppress(HandoffError):
            engine.store.delete(log)  # it holds nothing that the original doesn't
        raise


def take_back(done: Switched) -> None:
    """Leaves the conversation with the old agent, since the new one didn't start. The opening stays in the log."""
    rewind(done.log, done.entry.parent)


async def _hand_over_in(
    log: Log, engine: Engine, source: Source, old: Host | None, new: Host | Endpoint, folder: Path
) -> Switched:
    place = source.place._replace(log=log)
    seconds = engine.options.timeout
    session = HostSession(place.session, folder, source.transcript or Path(), place.model)
    recall, ask_parent = _tools(new, log, folder)
    parent = takeover.conversation_at(engine, place, folder, _old_agent(old, session, seconds), recall)
    parent.state = replace(parent.state, ask_parent_name=ask_parent)
    trigger = Trigger(
        "provider",
        recipient=recipients.of_agent(new.name) if isinstance(new, Host) else new.recipient,
        in_other_agent=True,
        origin=takeover.origin_of(old, session) if old and source.transcript else None,
        instructions=_instructions(parent.state, source, old, new, folder),
    )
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


def _instructions(
    state: Snapshot, source: Source, old: Host | None, new: Host | Endpoint, folder: Path
) -> list[Instructions]:
    earlier = state.generation.handoff
    used = ledger.extended(earlier.ledger if earlier else Ledger(), state.generation.logged, state.options.effects)
    version = None
    with suppress(InputError):
        version = old.version if old else None
    found = instructions.to_carry(
        instructions.Agent(source.place.agent, version, source.transcript),
        instructions.Agent(new.name, new.version) if isinstance(new, Host) else instructions.Agent(OWN_AGENT),
        folder,
        [*used.read, *used.changed],
        (earlier.instructions or []) if earlier else [],
        state.prompts.notice("withheld"),
    )
    return [Instructions(path=file.path, text=source.place.log.secrets.mask(file.text)) for file in found]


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
        if not settings.get("model"):
            raise InputError("Only handoff's own log has this session as it stands, so there is no agent to ask.")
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


def _tools(new: Host | Endpoint, log: Log, folder: Path) -> tuple[str, str | None]:
    """How the new agent can search the session, and its tool for asking the parent, if it has one."""
    if isinstance(new, Endpoint):
        return "recall", "ask_parent"
    with suppress(InputError):
        if any(install.is_installed(new.every_change(project)) for project in (None, folder)):
            return new.recall_for(log.id), new.ask_parent_tool
    return f"handoff recall {log.id}", None
