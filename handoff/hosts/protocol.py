"""What a plugin says to `handoff plugin AGENT`, and what it is told: one JSON object each way, in each run.

Claude Code can give a program its input only once. So a handoff takes several runs: each goes through it from the
start, with the replies so far, until it needs another. A run that is killed leaves nothing to clean up.
"""

import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from handoff import telemetry
from handoff.dialects.parts import Json, Usage
from handoff.engine import step
from handoff.engine.conversation import Engine
from handoff.errors import HandoffError, InputError
from handoff.hosts import takeover
from handoff.hosts.following import Place, follow
from handoff.hosts.host import Answer, Host, HostSession, NoAnswer, NoFork
from handoff.hosts.text_client import Question, Send, through
from handoff.providers.bridge import drive
from handoff.recall.search import Recall
from handoff.session.entries import Handoff
from handoff.session.recipients import recipient_at
from handoff.snapshot import Trigger
from handoff.transcripts.reader import Edits
from handoff.transfer.model import SideError


class _Named(BaseModel):
    session: str
    transcript: Path | None = None
    edits: Edits = Field(default={}, exclude=True)  # only the first run reads the transcript


class _Compact(_Named):
    model: str = ""
    window: int | None = None
    automatic: bool = False
    focus: str | None = None
    behind: bool = False  # the parent is asked after its last request, without the calls and results since
    direct: bool = False  # we ask the models ourselves, by running the agent's program


class _Search(_Named):
    query: str | None = None
    entry: int | None = None
    page: int | None = None


class _Reply(BaseModel):
    text: str = ""
    usage: dict[str, int | None] | None = None
    error: str | None = None
    no_fork: bool = False
    arrived: float = Field(default_factory=time.time)

    def answer(self) -> Answer:
        if self.error is not None:
            raise (NoFork if self.no_fork else NoAnswer)(self.error)
        fresh, cached, written, output = (
            (self.usage or {}).get(name) or 0 for name in ("input", "cached", "written", "output")
        )
        return Answer(self.text, Usage(fresh + cached + written, cached, written, output) if self.usage else None)


class _State(BaseModel):
    """The plugin hands it back unread."""

    compact: _Compact
    log: str
    tip: int
    began: float = Field(default_factory=time.time)
    replies: list[_Reply] = []
    logged: list[int] = []
    warnings: list[str] = []


class _Request(BaseModel):
    compact: _Compact | None = None
    recall: _Search | None = None
    state: _State | None = None
    reply: _Reply | None = None


class _Unanswered(HandoffError):
    """Ends a run at the first question that has no reply yet."""

    def __init__(self, question: Question) -> None:
        self.question = question


def respond(host: Host, engine: Engine, folder: Path, said: Any) -> Json:
    try:
        request = _Request.model_validate(said)
    except ValidationError:
        request = _Request()
    if search := request.recall:
        place = place_of(host, engine, folder, search.session, search.transcript, search.edits)
        reader = recipient_at(place.log, place.tip)
        recall = Recall(place.log, engine.options.prompts, engine.options.speakers(place.log), reader)
        return {"text": recall.tell(place.tip, search.query or "", search.entry or None, search.page or 1)}
    if compact := request.compact:
        edits = compact.edits
        if compact.direct:  # its plugin has seen only what was sent, and so not the last results
            session = HostSession(compact.session, folder, compact.transcript or Path())
            edits = {**host.edits(session, engine.options.timeout), **edits}
        place = place_of(host, engine, folder, compact.session, compact.transcript, edits)
        begun = _State(compact=compact, log=place.log.id, tip=place.tip, warnings=list(place.warnings))
        return _run(host, engine, folder, place, begun)
    if (state := request.state) and request.reply:
        state.replies.append(request.reply)
        place = Place(engine.store.open(state.log), state.tip, host.name, state.compact.session, state.compact.model)
        return _run(host, engine, folder, place, state)
    raise InputError(f"The plugin's request isn't one that this handoff knows. Run `handoff install {host.name}`.")


def place_of(
    host: Host, engine: Engine, folder: Path, session: str, transcript: Path | None, edits: Edits | None = None
) -> Place:
    with host.transcript(session, transcript) as file:
        name = f"{host.title}'s session {session}"
        return follow(file, name, engine.store, engine.options.prompts, folder, edits)


def _run(host: Host, engine: Engine, folder: Path, place: Place, progress: _State) -> Json:
    """Goes through the handoff on the replies so far. Gives the next question, or else the opening."""
    compact, replies = progress.compact, list(progress.replies)
    compact.model = compact.model or place.model
    place = place._replace(model=compact.model)

    def replayed(question: Question) -> Answer:
        if not replies:
            raise _Unanswered(question)
        reply = replies.pop(0)
        spans.earlier_time = reply.arrived if replies else None
        return reply.answer()

    session = HostSession(compact.session, folder, compact.transcript or Path(), compact.model)
    send: Send = through(host, session, engine.options.timeout) if compact.direct else replayed
    conversation = takeover.conversation_at(
        engine, place, folder, send, host.recall_tool, compact.automatic, compact.window
    )
    conversation.state = replace(conversation.state, behind=compact.behind)
    conversation.logged = progress.logged
    focus = (compact.focus or "").strip() or None
    trigger = Trigger("budget" if compact.automatic else "requested", focus, in_other_agent=True)

    with telemetry.held_back(progress.began if replies else None) as spans:
        try:
            entry = drive(_hand_off(conversation, trigger))
        except _Unanswered as waiting:
            spans.drop()
            return {"ask": waiting.question._asdict(), "state": progress.model_dump(mode="json")}
    opening = takeover.opening_for(place.log, entry, host, engine.options.prompts)
    return {"opening": opening, "message": " ".join([takeover.told(place.log, entry), *progress.warnings])}


async def _hand_off(conversation: takeover.HostConversation, trigger: Trigger) -> Handoff:
    try:
        draft = await takeover.draft_handoff(conversation, trigger)
    except SideError as error:
        await step.postpone(conversation, error)
        raise
    return await step.commit_handoff(conversation, draft)
