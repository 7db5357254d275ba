"""What a plugin says to `handoff plugin AGENT`, and what it is told: one JSON object each way, in each run.

Claude Code can give a program its input only once. So a handoff takes several runs: each goes through it from the
start, with the replies so far, until it needs another. A run that is killed leaves nothing to clean up.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from handoff.dialects.parts import Json, Usage
from handoff.engine.conversation import Engine
from handoff.errors import InputError
from handoff.hosts import takeover
from handoff.hosts.following import Place, follow
from handoff.hosts.host import Answer, Host, HostSession, NoAnswer, NoFork
from handoff.hosts.text_model import Question, Send, TextModel, through
from handoff.providers.bridge import drive
from handoff.recall.search import Recall
from handoff.session.entries import Reason
from handoff.session.recipients import recipient_at
from handoff.transcripts.reader import Edits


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
    replies: list[_Reply] = []
    logged: list[int] = []
    warnings: list[str] = []


class _Request(BaseModel):
    compact: _Compact | None = None
    recall: _Search | None = None
    state: _State | None = None
    reply: _Reply | None = None


class _Unanswered(Exception):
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
        return _hand_off(host, engine, folder, place, begun)
    if (state := request.state) and request.reply:
        state.replies.append(request.reply)
        place = Place(engine.store.open(state.log), state.tip, host.name, state.compact.session, state.compact.model)
        return _hand_off(host, engine, folder, place, state)
    raise InputError(f"The plugin's request isn't one that this handoff knows. Run `handoff install {host.name}`.")


def place_of(
    host: Host, engine: Engine, folder: Path, session: str, transcript: Path | None, edits: Edits | None = None
) -> Place:
    with host.transcript(session, transcript) as file:
        name = f"{host.title}'s session {session}"
        return follow(file, name, engine.store, engine.options.prompts, folder, edits)


def _hand_off(host: Host, engine: Engine, folder: Path, place: Place, progress: _State) -> Json:
    compact, replies = progress.compact, iter(progress.replies)
    compact.model = compact.model or place.model
    place = place._replace(model=compact.model)

    def replayed(question: Question) -> Answer:
        if (reply := next(replies, None)) is None:
            raise _Unanswered(question)
        return reply.answer()

    session = HostSession(compact.session, folder, compact.transcript or Path(), compact.model)
    send: Send = through(host, session, engine.options.timeout) if compact.direct else replayed
    state = takeover.snapshot(engine, place, folder, host.recall_tool, compact.automatic, compact.window)
    state = replace(state, behind=compact.behind)
    model = TextModel(place.log, state, send, compact.model, progress.logged)
    reason: Reason = "budget" if compact.automatic else "requested"
    try:
        draft = drive(takeover.prepare(state, model, model, reason, (compact.focus or "").strip() or None))
    except _Unanswered as waiting:
        progress.logged = model.logged
        return {"ask": waiting.question._asdict(), "state": progress.model_dump(mode="json")}
    entry = takeover.commit(place.log, state, draft)
    opening = takeover.opening_for(place.log, entry, host, engine.options.prompts)
    return {"opening": opening, "message": " ".join([takeover.told(place.log, entry), *progress.warnings])}
