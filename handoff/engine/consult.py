"""What is asked about a session without changing any agent's view: a retired parent's answer, and a brief."""

from dataclasses import replace

from handoff.budget.clip import written_out
from handoff.carry.facts import recent
from handoff.carry.known_files import known_files
from handoff.dialects import DIALECTS
from handoff.dialects.parts import Json, bytes_in, without
from handoff.engine.conversation import Conversation, Engine
from handoff.engine.side import SideRequests
from handoff.providers.client import ModelClient
from handoff.recall.search import Recall
from handoff.session.entries import Config, Handoff, Head, Phase, Side
from handoff.session.log import Log
from handoff.session.recipients import UNKNOWN
from handoff.snapshot import Project, Snapshot, Trigger
from handoff.text import line
from handoff.transfer import run
from handoff.transfer.checks import checked_against
from handoff.transfer.interview import with_quotations
from handoff.transfer.note import is_a_note
from handoff.withholding.redacted import Redacted
from handoff.withholding.secrets import secrets_in

_PROMPT_TOKENS = 1_000


def as_it_was(
    engine: Engine, log: Log, tip: int, client: ModelClient, model: str, usual: Json | None = None
) -> Conversation:
    """The agent at an earlier entry. Its thinking and its cache need the system prompt and tools of that time.

    `usual` is a caller's request, which has what the log doesn't: its headers, and how it is sent.
    """
    config, request = log.config(tip), dict(usual or _reader_request(engine, client, model))
    if config and usual and any(secret not in str(usual) for secret in secrets_in(config.system_prompt)):
        # The caller has since taken a secret out of its system prompt, so the history goes as text under the new one.
        return Conversation(engine, log, client, request, tip, recall_name="recall")
    if config and config.dialect == client.dialect.name and not config.imported:
        request = without(request, ("system", "instructions", "tools") if usual else ("system",))
        request = with_config(request, config, model)
    return Conversation(engine, log, client, request, tip)


def with_config(request: Json, config: Config, model: str) -> Json:
    """A request in the config's dialect, with its system prompt, tools and effort."""
    dialect = DIALECTS[config.dialect]
    request = {**request, dialect.history_key: [], **config.request, "model": model}
    effort = config.settings.get("effort")
    return dialect.with_effort(request, effort) if effort else request


def reader_at(
    engine: Engine, log: Log, tip: int, client: ModelClient, model: str, recall: str = "recall"
) -> Conversation:
    """A model that had no part in the session, and gets it as text."""
    return Conversation(engine, log, client, _reader_request(engine, client, model), tip, recall_name=recall)


async def ask(conversation: Conversation, question: str, asked_at: int = 0, recipient: str = "") -> str:
    """The checked answer of the agent at this place, which may have retired long ago.

    It is shown nothing that its caller had replaced by the entry `asked_at`. `recipient` is who is sent the answer.
    """
    state, offload = conversation.state, conversation.client.waiting.offload
    sent = told = await offload(lambda: state.redacted_for(state.recipient, asked_at))
    if recipient not in ("", state.recipient):
        told = await offload(lambda: state.redacted_for(recipient, asked_at))
    return await _consult(conversation, "answer", question, sent, told, "question", question=sent.mask(question))


async def sum_up_branch(conversation: Conversation, since: str) -> str:
    """What was tried after the user's message `since`, for an agent that is about to forget it."""
    shown = await conversation.state.report.waiting.offload(lambda: conversation.state.redacted)
    return await _consult(conversation, "note", since, shown, shown, "branch", since=line(shown.mask(since), 300))


async def brief(
    engine: Engine,
    log: Log,
    recall: str,
    client: ModelClient | None = None,
    model: str = "",
    tip: int = 0,
    project: Project | None = None,
) -> str:
    """The opening that a child would get, for an agent that isn't ours. `recall` says how it can search the session."""
    tip, report = tip or _end_of_import(log) or log.head, replace(engine.report, session=log.id)
    if client is None:
        facts = engine.recorder.facts("")
        return await brief_of(
            Snapshot(log, tip, DIALECTS["chat"], {}, engine.options, facts, report, project=project, recall_name=recall)
        )
    conversation = reader_at(engine, log, tip, client, model, recall)
    conversation.state = replace(conversation.state, project=project)
    reader = SideRequests(conversation)
    draft = await engine.strategy.prepare(conversation.state, reader, reader, Trigger("provider", recipient=UNKNOWN))
    if failure := draft.parent_note.failure:
        await report.warn(f"The brief holds only what code could carry. {failure}")
    return "\n\n".join(run.finish(conversation.state, draft).opening)


async def brief_of(state: Snapshot) -> str:
    """A brief that no model is asked for."""
    draft = await run.without_model(state, Trigger("requested", recipient=UNKNOWN))
    return "\n\n".join(run.finish(state, draft).opening)


async def _consult(
    conversation: Conversation, phase: Phase, subject: str, sent: Redacted, told: Redacted, template: str, **values: str
) -> str:
    """From the agent's own context. Where that can't be sent, from what bears on the subject and the end of it.

    `sent` is what the agent may be shown of the log, and `told` what the reader of its reply may.
    """
    whole, options, limits = conversation.state, conversation.state.options, conversation.state.limits
    state = whole.showing(sent)
    after, history = state.view, ""
    if as_text := state.must_go_as_text or state.tokens + _PROMPT_TOKENS > limits.window:
        free = bytes_in(max(0, min(limits.budget, limits.ceiling) - state.overhead - _PROMPT_TOKENS))
        recall = Recall(conversation.log, options.prompts, state.speakers)
        hits = await conversation.storing(lambda: recall.search(state.tip, subject, min(1_500, free // 20), sent))
        found = [f"{state.prompts.notice('label', kind=hit.kind, entry=hit.entry)} {hit.excerpt}" for hit in hits]
        history = "\n".join([*found, written_out(state.messages, free // 2, options.prompts, state.speakers)[0]])
    prompt = options.prompts.render(template, history=history, **values)
    accept = is_a_note if phase == "note" else bool
    reply = await SideRequests(conversation).ask(phase, prompt, None if as_text else after, accept=accept)

    def finished() -> str:
        text, _ = checked_against(whole, told.mask(reply.text))
        lately = recent(whole.log.path(whole.tip)) if "[quote " in text.lower() else []
        return with_quotations(text, whole.showing(told), known_files(lately, options.effects, told)[0])

    return await state.report.waiting.offload(finished)


def _reader_request(engine: Engine, client: ModelClient, model: str) -> Json:
    return client.dialect.request(model, engine.options.prompts.notice("briefing"), [], None)


def _end_of_import(log: Log) -> int:
    """Where the other tool's session stood, whatever has been done with it here since. Only our entries have a time."""
    last = next((entry for entry in reversed(log.order) if not entry.time), None)
    if last is None or isinstance(last, Side | Handoff) or not log.imported:
        return 0
    return last.parent if isinstance(last, Head) else last.id
