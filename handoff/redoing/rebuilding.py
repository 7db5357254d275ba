"""Rebuilds the parent and the child of a cut, in a copy of its log."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import takewhile

from handoff.budget.clip import clips_for, written_out
from handoff.budget.limits import Limits, limits, reply_limit
from handoff.budget.options import Options
from handoff.dialects import DIALECTS
from handoff.dialects.parts import Json, ToolSpec, without
from handoff.engine.consult import with_config
from handoff.engine.conversation import Conversation, Engine
from handoff.hosts.takeover import HostSnapshot
from handoff.profiles.speakers import Speakers
from handoff.providers.catalog import ModelFacts
from handoff.providers.client import ModelClient
from handoff.providers.endpoints import Endpoint
from handoff.redoing.cuts import Cut, messages_on, replaces_history
from handoff.redoing.logged import after_users_words, focus_of
from handoff.session import recipients
from handoff.session.entries import Config, Edit, Entry, Message, encode
from handoff.session.log import Log
from handoff.session.view import Prefix
from handoff.snapshot import Snapshot, Successor, Trigger
from handoff.withholding.masking import Mask
from handoff.withholding.redacted import Redacted, redacted
from handoff.withholding.secrets import secrets_in

# No log has another agent's tools. How its child was told of ours depends on that agent's version and set-up.
_OUR_TOOLS = re.compile(r"^The `(.+)` tool (searches|puts) ", re.MULTILINE)
_FILES = re.compile(r"^<(working_set|changes_made)>\n.*?^</\1>$", re.MULTILINE | re.DOTALL)
_RUN_CHANGES = re.compile(r"^<changes_made since=.*?^</changes_made>$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class WrittenOut(HostSnapshot):
    """A parent whose messages can't be sent to this model as they are. It gets them as one text."""

    @cached_property
    def view(self) -> Prefix:
        history = as_sent(self)
        told = self.dialect.user(self.prompts.render("own_history", opening=self.opening, history=history))
        return Prefix([*self.builder.instructions, told], self.tokens)

    @cached_property
    def limits(self) -> Limits:
        window = self.learned_window or self.options.window or self.model_facts.window
        return limits(self.options.budget, window, self.dialect.output_limit(self.request), None)


def as_sent(state: Snapshot) -> str:
    """Writes the view's messages out, clipped as a model is sent them."""
    clipped = [entry.changed(message=entry.as_sent(entry.message), clips=None) for entry in state.messages]
    return written_out(clipped, sys.maxsize, state.prompts, state.speakers, users=True)[0]


def shown_to(recipient: str, cut: Cut, options: Options) -> Redacted:
    return redacted(cut.log, cut.end, recipient, options.prompts, options.effects, old_openings=True)


def recorded_parent(cut: Cut, engine: Engine, options: Options) -> tuple[Snapshot, Trigger]:
    """For a handoff whose replies are known, so that no model is needed."""
    assert cut.handoff
    provider = recipients.recipient_at(cut.log, cut.tip)
    recipient = cut.handoff.recipient or provider
    shown, shown_child = _shown_to_both(provider, recipient, cut, options)
    log = _copy(cut, shown, engine, keeps_thinking=True)

    def state(config: Config) -> Snapshot:
        dialect = DIALECTS[config.dialect]
        request = {dialect.history_key: [], **config.request}
        kind = HostSnapshot if config.imported else Snapshot
        extra = {"provider": provider, **_extra(cut)}
        return kind(log, cut.tip, dialect, request, options, ModelFacts(), engine.report, **extra)

    return state(cut.config), _trigger(cut, options, recipient, shown_child, state(cut.childs_config))


def live_parent(
    cut: Cut, engine: Engine, parent: tuple[Endpoint, ModelClient], child: tuple[Endpoint, ModelClient]
) -> tuple[Conversation, Conversation, Trigger]:
    """The parent and the child on these models. All that they write goes to a new log in the engine's store."""
    (parents_model, parents_client), (childs_model, childs_client) = parent, child
    shown, shown_child = _shown_to_both(parents_model.recipient, childs_model.recipient, cut, engine.options)
    request = _request(cut.config, parents_model, shown, engine)
    keeps_thinking = all(request.get(key) == value for key, value in cut.config.request.items())
    log = _copy(cut, shown, engine, keeps_thinking)

    asked = Conversation(engine, log, parents_client, request, log.head, **_extra(cut))
    if cut.stretch or cut.config.imported or asked.state.must_go_as_text:
        asked.state = WrittenOut(**{field.name: getattr(asked.state, field.name) for field in fields(Snapshot)})
    childs_request = _request(cut.childs_config, childs_model, shown_child, engine)
    reading = Conversation(engine, log, childs_client, childs_request, log.head, **_extra(cut))
    trigger = _trigger(cut, engine.options, childs_model.recipient, shown_child, reading.state)
    return asked, reading, replace(trigger, focus=trigger.focus and shown.mask(trigger.focus))


def _shown_to_both(parent: str, child: str, cut: Cut, options: Options) -> tuple[Redacted, Redacted]:
    """They are usually one recipient, and a redaction goes through the whole log."""
    shown = shown_to(parent, cut, options)
    return shown, shown if child == parent else shown_to(child, cut, options)


def _trigger(cut: Cut, options: Options, recipient: str, shown: Redacted, child: Snapshot) -> Trigger:
    handoff = cut.handoff
    if handoff is None:
        return Trigger("budget", recipient=recipient)
    return Trigger(
        handoff.reason,
        focus=focus_of(cut.log, handoff) or None,
        recipient=recipient,
        successor=Successor(handoff.agent, child, handoff.assignment) if handoff.agent else None,
        instructions=handoff.instructions if handoff.reason == "provider" else None,
        files_shown=_files_shown(cut, options, shown),
        changes_shown=_changes_shown(cut, shown),
    )


def _changes_shown(cut: Cut, shown: Redacted) -> str | None:
    """What the recorded opening says that its run had changed. Nothing else in the log tells."""
    found = _RUN_CHANGES.search(after_users_words(cut.opening))
    return shown.mask(found[0]) if found else None


def _files_shown(cut: Cut, options: Options, shown: Redacted) -> str | None:
    """The recorded opening's working set, where the disk had a say in it and nothing that shapes it has changed."""
    knew_disk = cut.config.imported or bool(cut.config.settings.get("model"))
    same_room = (options.budget, options.carry) == (cut.settings.get("budget"), cut.settings.get("carry"))
    if not (knew_disk and same_room) or options.prompts.overrides.keys() & {"working_set.j2", "changes.j2"}:
        return None
    text = "\n\n".join(found[0] for found in _FILES.finditer(after_users_words(cut.opening)))
    return text if shown.mask(text) == text else None


def _extra(cut: Cut) -> Json:
    """The fields of a snapshot that stand for the world outside the log."""
    extra: Json = {}
    if cut.handoff:
        ledger = cut.handoff.ledger
        extra["surroundings"] = lambda: {name: getattr(ledger, name) for name in ("branch", "dirty", "jobs", "items")}
    if cut.config.settings.get("model"):
        extra["on_disk"] = lambda paths: {}
    if cut.config.imported:
        first_lines = "".join(cut.opening).partition("<")[0]
        named = {verb: name for name, verb in _OUR_TOOLS.findall(first_lines)}
        extra["recall_name"] = named.get("searches", "recall")
        extra["ask_parent_name"] = named.get("puts") if cut.handoff else "ask_parent"
    return extra


def _copy(cut: Cut, shown: Redacted, engine: Engine, keeps_thinking: bool) -> Log:
    """The parent's path as it may be shown. Entries keep their ids, so that pointers to them stay true.

    Thinking is signed for one model, system prompt and set of tools, and can be sent only with those.
    """
    path, options = shown.log.path(cut.tip), engine.options
    if cut.stretch:
        path = _stretch_alone(path, cut.stretch[0].id, options.speakers(shown.log))
    sizes = limits(options.budget, options.window, None, None)
    callers_own = _callers_own(cut)
    entries: list[Entry] = []
    for entry in path:
        changes: Json = {"parent": entries[-1].id if entries else 0}
        if isinstance(entry, Message | Config):
            changes["replaced"] = None  # `shown` has done that
        if type(entry) is Message:
            if entry.id in callers_own:
                changes["voice"] = "harness"
            changes["unbound"] = entry.unbound or (entry.from_model and not keeps_thinking)
            if cut.handoff is None:
                changes |= {"usage": None, "clips": clips_for(entry.parts, sizes, entry.id, options.prompts, {})}
        entries.append(entry.changed(**changes) if type(entry) is Message else entry.model_copy(update=changes))
    if cut.view_from:
        weight = sum(entry.weight for entry in messages_on(entries) if entry.id >= cut.view_from)
        entries.append(Edit(id=cut.tip + 1, parent=cut.tip, first_kept=cut.view_from, weight=weight))

    log = engine.store.create(cut.log.source)
    log.header.folder = cut.log.header.folder
    log.write([encode(entry, []) for entry in entries], sync=False)
    return log


def _callers_own(cut: Cut) -> set[int]:
    """The newest messages that the recorded opening didn't take for the user's, as only the caller's request showed."""
    opening = "\n".join(cut.opening)
    if cut.log.source != "wrap" or "<user_message entry=" not in opening:
        return set()
    newest = takewhile(lambda entry: not entry.from_model, reversed(cut.messages))
    return {entry.id for entry in newest if not re.search(rf'<user_message\w* entry="{entry.id}"', opening)}


def _stretch_alone(path: Sequence[Entry], first: int, speakers: Speakers) -> list[Entry]:
    """The messages from `first` on, after the config and the user's request that held there."""
    before = [entry for entry in path if entry.id < first]
    config = [entry for entry in before if type(entry) is Config][-1:]
    request = [entry for entry in messages_on(before) if speakers.user_text(entry)][-1:]
    stretch = [entry for entry in messages_on(path) if entry.id >= first and not replaces_history(entry)]
    return [*config, *request, *stretch]


def _request(config: Config, model: Endpoint, shown: Redacted, engine: Engine) -> Json:
    """A config's system prompt and tools, for this model."""
    dialect, prompts = model.dialect, engine.options.prompts
    limit = reply_limit(engine.options.window or engine.recorder.facts(model.model).window)
    system = shown.mask(config.system_prompt)
    if model.recipient != recipients.recipient_from(config):
        system = Mask(secrets_in(system), (), prompts.notice("withheld")).text(system)
    same_model = (config.dialect, config.request.get("model")) == (dialect.name, model.model)
    # The provider would run the tools of a remote MCP server by itself.
    reaches_servers = any(str(tool.get("type")).startswith("mcp") for tool in config.request.get("tools", ()))
    if same_model and system == config.system_prompt and not reaches_servers:
        return with_config(without(dialect.request(model.model, "", [], limit), ["system"]), config, model.model)

    tools = []
    for name, tool in DIALECTS[config.dialect].declared_tools(config.request, []).items():
        if schema := tool.get("input_schema") or tool.get("parameters"):  # a provider's own tool has none
            tools.append(ToolSpec(name, tool.get("description", ""), schema))
    return dialect.request(model.model, system or prompts.notice("briefing"), tools, limit)
