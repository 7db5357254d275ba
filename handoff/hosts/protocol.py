"""What a plugin says to `handoff plugin AGENT`, and what it is told: one JSON object each way, in each run."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from handoff.dialects.parts import Json
from handoff.engine.conversation import Engine
from handoff.errors import InputError
from handoff.hosts import budget, drafts, handing, looking_back, takeover, wording
from handoff.hosts.following import Place, follow
from handoff.hosts.host import Host, HostSession
from handoff.hosts.replies import Progress, Reply, Unanswered
from handoff.recall.search import Recall
from handoff.session.recipients import recipient_at
from handoff.text import safe
from handoff.transcripts.importer import ForeignError
from handoff.transcripts.reader import Edits


class _Fields(handing.Order):
    """All that a request can say. Each kind reads what it needs."""

    edits: Edits = Field(default={}, exclude=True)  # only the first run reads the transcript
    command: str | None = None  # as the user types it, where the usual name was taken
    in_place: bool = False
    question: str = ""
    query: str | None = None
    entry: int | None = None
    page: int | None = None


class _State(BaseModel):
    """A request that needs the models, between two runs. The plugin hands it back unread."""

    kind: Literal["compact", "draft", "ask_parent"]
    fields: _Fields
    log: str
    tip: int
    model: str
    warnings: list[str]
    progress: Progress = Field(default_factory=Progress)


class _Model(BaseModel):
    model: str = ""
    window: int | None = None


class _Request(BaseModel):
    budget: _Model | None = None
    due: _Fields | None = None
    recall: _Fields | None = None
    show: _Fields | None = None
    undo: _Fields | None = None
    discard: _Fields | None = None
    compact: _Fields | None = None
    draft: _Fields | None = None
    ask_parent: _Fields | None = None
    state: _State | None = None
    reply: Reply | None = None


def respond(host: Host, engine: Engine, folder: Path, said: Any) -> Json:
    try:
        request = _Request.model_validate(said)
    except ValidationError:
        request = _Request()
    if request.budget:
        return {"threshold": budget.threshold(engine.options, request.budget.model, request.budget.window)}
    if (state := request.state) and request.reply:
        state.progress.replies.append(request.reply)
        place = Place(engine.store.open(state.log), state.tip, host.name, state.fields.session, state.model)
        return _with_models(host, engine, folder, place, state)
    if fields := request.due:
        place = place_of(host, engine, folder, fields.session, fields.transcript, fields.edits)
        later = handing.not_yet(host, engine, folder, place, fields)
        return {"later": later.tokens, "message": later.message} if later else {}
    for kind, answer in _AT_ONCE.items():
        if fields := getattr(request, kind):
            place = place_of(host, engine, folder, fields.session, fields.transcript, fields.edits)
            return answer(host, engine, place, fields)
    for kind in _WITH_MODELS:
        if fields := getattr(request, kind):
            return _begin(host, engine, folder, kind, fields)
    raise InputError(f"The plugin's request isn't one that this handoff knows. Run `handoff install {host.name}`.")


def place_of(
    host: Host, engine: Engine, folder: Path, session: str, transcript: Path | None, edits: Edits | None = None
) -> Place:
    with host.transcript(session, transcript) as file:
        name = f"{host.title}'s session {session}"
        try:
            place = follow(file, name, engine.store, engine.options.prompts, folder, edits)
        except ForeignError:
            raise InputError("This session has no conversation yet that handoff can read.") from None
    return place._replace(session=session)


def _recall(host: Host, engine: Engine, place: Place, fields: _Fields) -> Json:
    reader = recipient_at(place.log, place.tip)
    recall = Recall(place.log, engine.options.prompts, engine.options.speakers(place.log), reader)
    return {"text": recall.tell(place.tip, fields.query or "", fields.entry or None, fields.page or 1)}


def _show(host: Host, engine: Engine, place: Place, fields: _Fields) -> Json:
    text, path = looking_back.show(place, fields.command or host.typed_handoff)
    return {"text": safe(text), "path": str(path) if path else None}


def _undo(host: Host, engine: Engine, place: Place, fields: _Fields) -> Json:
    undone = looking_back.undo(host, engine, place, fields.in_place)
    return {name: value for name, value in undone._asdict().items() if value}


def _discard(host: Host, engine: Engine, place: Place, fields: _Fields) -> Json:
    drafts.discard(place)
    return {"message": "Cancelled. The parent goes on as it was."}


def _begin(host: Host, engine: Engine, folder: Path, kind: Any, fields: _Fields) -> Json:
    edits = fields.edits
    if fields.direct and kind != "ask_parent":  # its plugin has seen only what was sent, and so not the last results
        session = HostSession(fields.session, folder, fields.transcript or Path())
        edits = {**host.edits(session, engine.options.timeout), **edits}
    place = place_of(host, engine, folder, fields.session, fields.transcript, edits)
    warnings = list(place.warnings)
    state = _State(kind=kind, fields=fields, log=place.log.id, tip=place.tip, model=place.model, warnings=warnings)
    return _with_models(host, engine, folder, place, state)


def _with_models(host: Host, engine: Engine, folder: Path, place: Place, state: _State) -> Json:
    """Goes through the request on the replies so far. Gives the next question, or else the result."""
    try:
        return _WITH_MODELS[state.kind](host, engine, folder, place, state)
    except Unanswered as waiting:
        question = waiting.question
        status = "Asking the parent" if state.kind == "ask_parent" else wording.status(question.phase)
        return {"ask": {**question._asdict(), "status": status}, "state": state.model_dump(mode="json")}


def _compact(host: Host, engine: Engine, folder: Path, place: Place, state: _State) -> Json:
    entry = handing.hand_off(host, engine, folder, place, state.fields, state.progress)
    if isinstance(entry, budget.Later):
        return {"later": entry.tokens, "message": entry.message}
    opening = takeover.opening_for(place.log, entry, engine.options.prompts, state.fields.added)
    told = wording.told(place.log, entry, state.fields.command or host.typed_handoff)
    return {"opening": opening, "message": "\n".join([told, *state.warnings, *drafts.passed_over(place)])}


def _draft(host: Host, engine: Engine, folder: Path, place: Place, state: _State) -> Json:
    draft = handing.draft(host, engine, folder, place, state.fields, state.progress)
    typed = state.fields.command or host.typed_handoff or "/compact"
    message = "\n".join([wording.drafted(draft.path, typed), *state.warnings])
    return {"path": str(draft.path), "document": draft.document, "message": message}


def _ask_parent(host: Host, engine: Engine, folder: Path, place: Place, state: _State) -> Json:
    question, direct = state.fields.question, state.fields.direct
    return {"text": looking_back.ask_parent(host, engine, folder, place, question, state.progress, direct)}


_AT_ONCE: dict[str, Callable[[Host, Engine, Place, _Fields], Json]] = {
    "recall": _recall,
    "show": _show,
    "undo": _undo,
    "discard": _discard,
}
_WITH_MODELS: dict[str, Callable[[Host, Engine, Path, Place, _State], Json]] = {
    "compact": _compact,
    "draft": _draft,
    "ask_parent": _ask_parent,
}
