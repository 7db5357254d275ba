"""Makes a handoff, or a draft of one, in another agent's session. Plugins and hooks both come here."""

import sys
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel

from handoff.engine import step
from handoff.engine.conversation import Engine
from handoff.errors import HandoffError
from handoff.hosts import budget, drafts, takeover, wording
from handoff.hosts.budget import Later
from handoff.hosts.following import Place
from handoff.hosts.host import Answer, Host, HostSession
from handoff.hosts.replies import Progress, Unanswered, replaying
from handoff.hosts.text_client import Question, Send, through
from handoff.providers.bridge import drive
from handoff.session.entries import Handoff
from handoff.snapshot import Trigger
from handoff.transfer import run
from handoff.transfer.draft import Draft
from handoff.transfer.model import SideError


class Order(BaseModel):
    """What the agent says of the handoff that it wants."""

    session: str
    transcript: Path | None = None
    model: str = ""
    window: int | None = None
    automatic: bool = False
    early: bool = False  # only our budget makes it due, so the agent can go on without it
    tokens: int | None = None  # the agent's own count
    focus: str | None = None
    behind: bool = False  # the parent is asked after its last request, without the calls and results since
    direct: bool = False  # we ask the models ourselves, by running the agent's program
    prints_status: bool = False  # with `direct`, each phase is printed to standard error as it begins
    added: bool = False  # the agent's own summary stays, and the opening comes after it
    can_stop: bool = False  # with `added`, a failure calls that summary off, so there is no handoff without a note
    most_budget: int | None = None  # the largest whose opening the agent takes whole
    point: str | None = None  # by which the agent finds the parent again
    document: str | None = None  # the user's version of the draft, where that isn't in its file


def hand_off(
    host: Host, engine: Engine, folder: Path, place: Place, order: Order, progress: Progress
) -> Handoff | Later:
    """Commits a handoff, or says that the agent is to go on as it is. It uses the draft, if one is waiting."""
    allowed = budget.limits_for(engine.options, order.model or place.model, order.window)
    draft, document = drafts.waiting(place), order.document
    if draft:
        document = draft.document if document is None else document.strip()
        if not document:
            drafts.discard(place)
            return Later(max(allowed.budget, order.tokens or 0), "handoff.md was saved empty, so there is no handoff.")
        if not progress.replies:
            progress.replies, progress.logged = draft.saved.progress.replies, draft.saved.progress.logged

    session = _session(folder, place, order)
    with replaying(progress, _direct(host, engine, session, order)) as send:
        conversation = _conversation(host, engine, place, order, session, progress, send)
        state = conversation.state
        size = order.tokens or state.tokens
        if order.early and not progress.replies and (later := budget.not_yet(state, allowed, size)):
            return later
        try:
            made = drive(_prepared(conversation, order))
        except Unanswered:
            raise
        except HandoffError as error:
            if order.early:
                return budget.after_failure(state, allowed, size, error)
            if order.can_stop or not (order.added and isinstance(error, SideError)):
                raise
            # The agent writes a summary anyway, and what code carries still adds to that.
            made = drive(run.without_model(state, _trigger(order), str(error)))
        if draft and document and document != draft.saved.shown:
            made = run.with_document(made, document, draft.saved.shown)
        origin = takeover.origin_of(host, session)
        entry = drive(step.commit_handoff(conversation, replace(made, trigger=replace(made.trigger, origin=origin))))
    drafts.discard(place)
    return entry


def not_yet(host: Host, engine: Engine, folder: Path, place: Place, order: Order) -> Later | None:
    """Says ahead what an `early` handoff would, for an agent that can't call off a compaction. It asks no model."""
    allowed = budget.limits_for(engine.options, order.model or place.model, order.window)
    if not host.compacts_by_itself(folder):
        return Later(sys.maxsize)
    progress = Progress()
    with replaying(progress, None) as send:
        state = _conversation(host, engine, place, order, _session(folder, place, order), progress, send).state
    return budget.not_yet(state, allowed, order.tokens or state.tokens)


def draft(host: Host, engine: Engine, folder: Path, place: Place, order: Order, progress: Progress) -> drafts.Waiting:
    """Asks the models as for a handoff, and saves what the child would get for the user to change."""
    if (waiting := drafts.waiting(place)) and waiting.document:
        return waiting
    session = _session(folder, place, order)
    with replaying(progress, _direct(host, engine, session, order)) as send:
        made = drive(_prepared(_conversation(host, engine, place, order, session, progress, send), order))
    return drafts.save(place, progress, made.document)


def _session(folder: Path, place: Place, order: Order) -> HostSession:
    return HostSession(order.session, folder, order.transcript or Path(), order.model or place.model, order.point or "")


def _direct(host: Host, engine: Engine, session: HostSession, order: Order) -> Send | None:
    if not order.direct:
        return None
    send = through(host, replace(session, point=""), engine.options.timeout)

    def send_with_status(question: Question) -> Answer:
        print(f"status: {wording.status(question.phase)}", file=sys.stderr, flush=True)
        return send(question)

    return send_with_status if order.prints_status else send


def _conversation(
    host: Host, engine: Engine, place: Place, order: Order, session: HostSession, progress: Progress, send: Send
) -> takeover.HostConversation:
    if most := order.most_budget:
        capped = replace(engine.options, budget=min(engine.options.budget or most, most), carry=None)
        engine = replace(engine, options=capped)
    conversation = takeover.conversation_at(
        engine,
        place._replace(model=session.model),
        session.folder,
        send,
        host.recall_for(place.log.id),
        order.automatic,
        order.window,
    )
    conversation.state = replace(conversation.state, behind=order.behind, ask_parent_name=host.ask_parent_tool)
    conversation.logged = progress.logged
    return conversation


def _trigger(order: Order) -> Trigger:
    focus = (order.focus or "").strip() or None
    return Trigger("budget" if order.automatic else "requested", focus, in_other_agent=True)


async def _prepared(conversation: takeover.HostConversation, order: Order) -> Draft:
    try:
        return await takeover.draft_handoff(conversation, _trigger(order))
    except SideError as error:
        await step.postpone(conversation, error)
        raise
