"""Presents a session that another agent holds to the engine, as a conversation that can be handed off."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from pathlib import Path

from handoff.budget import meter
from handoff.budget.limits import Limits, limits
from handoff.dialects.parts import Json
from handoff.engine.conversation import Conversation, Engine
from handoff.engine.side import SideRequests
from handoff.errors import InputError
from handoff.files import encoding_of
from handoff.hosts import budget, marker
from handoff.hosts.following import Place
from handoff.hosts.host import Host, HostSession, NoAnswer, NoFork
from handoff.hosts.text_client import HISTORY, Send, TextClient
from handoff.profiles import codex
from handoff.profiles.user_messages import SortedMessages
from handoff.session.entries import Handoff, Origin, Side
from handoff.session.log import Log
from handoff.session.recipients import recipient_at
from handoff.session.view import Prefix, split_last_step
from handoff.snapshot import Project, Snapshot, Trigger
from handoff.templates import Prompts
from handoff.tools import git
from handoff.tools.confined import ConfinedFolder
from handoff.transfer.draft import Draft
from handoff.transfer.model import Model

LEAST_BUDGET = 16_000  # that a compaction is taken to show, since its size may be only our estimate
MOST_COMPARED = 4 << 20  # bytes of a file


@dataclass(frozen=True)
class HostSnapshot(Snapshot):
    """A snapshot whose view only the other agent can send, by a fork of its session."""

    forkable: bool = True  # if it isn't, the history goes as text
    behind: bool = False  # its fork ends where its last request did, so the step after that is written out
    own_view: Prefix | None = None  # where the agent is ours

    @cached_property
    def must_go_as_text(self) -> bool:
        return not self.forkable

    @cached_property
    def said(self) -> SortedMessages:
        """Leaves out what an agent tells its model of its own permissions. It repeats that, and it fits no other."""
        found = super().said
        kept = [message for message in found.instructions if not codex.OWN_SETUP.match(message.text)]
        return replace(found, instructions=kept)

    @cached_property
    def view(self) -> Prefix:
        _, last_step = split_last_step(self.messages)
        if self.behind and any(part.kind == "call" for entry in last_step for part in entry.parts):
            text = self.transcript(last_step, max(300, self.tokens // 50))
            return Prefix([HISTORY, {"role": "last step", "content": text}], self.tokens)
        return self.own_view or Prefix([HISTORY], self.tokens)

    def longest_prefix(self, tokens: int) -> None:
        """A fork can't be cut short."""

    @cached_property
    def overhead(self) -> int:
        """The log lacks the agent's system prompt and tools, so they are what the first count has besides messages."""
        generation = self.unredacted.generation
        before = generation.opening_weight
        for entry in generation.messages:
            if entry.usage:
                return max(0, entry.usage.input - before)
            before += entry.weight
        earlier = generation.handoff
        if earlier and earlier.reason != "provider":  # nothing is counted yet, but the parent had the same prompt
            return max(0, earlier.after - earlier.weight)
        return 0

    @cached_property
    def tokens(self) -> int:
        is_counted = any(entry.usage for entry in self.unredacted.generation.messages)
        if is_counted or self.original:
            return super().tokens
        return super().tokens + self.overhead

    @cached_property
    def limits(self) -> Limits:
        """An overflow teaches no window here. If the note fails, the agent's own compaction can still run."""
        return limits(self.options.budget, self.options.window, None, None)


class HostConversation(Conversation):
    """Its handoff counts once the agent's transcript holds it. Until then, the next messages branch off before it."""

    snapshot_type = HostSnapshot
    state: HostSnapshot
    client: TextClient

    def __init__(self, engine: Engine, log: Log, client: TextClient, model: str, tip: int, **extra: object) -> None:
        super().__init__(engine, log, client, {"model": model, "messages": []}, tip, **extra)
        self.logged: list[int] = []  # the entry of each side request, those of a plugin's earlier runs included
        self._asked = 0

    def through(self, agent: str, send: Send) -> "HostConversation":
        """The same place, for the default model of another agent."""
        client = TextClient(agent, send, self.state.prompts)
        return HostConversation(self.engine, self.log, client, "", self.state.tip)

    async def configure(self, settings: Json | None = None) -> None:
        """Logs nothing, since the agent's own settings stay in force."""

    async def log_side(self, entry: Side, tip: int) -> Side:
        """Logs and bills a side request, unless an earlier run of the same handoff has."""
        if self._asked == len(self.logged):
            entry.model = self.client.answered_by
            self.logged.append((await super().log_side(entry, tip)).id)
        logged = self.log.entries[self.logged[self._asked]]
        self._asked += 1
        assert type(logged) is Side
        return logged


def conversation_at(
    engine: Engine,
    place: Place,
    folder: Path,
    send: Send,
    recall: str,
    automatic: bool = False,
    window: int | None = None,
    recipient: str = "",
) -> HostConversation:
    """Opens the conversation at a place in another agent's session, whose model `send` asks.

    `recall` is how the child can search the session. An `automatic` compaction shows what the agent's budget is.
    `recipient` is who is asked, if that isn't who held the session there.
    """
    log, options = place.log, engine.options
    size = meter.size(log, log.generation(place.tip))
    allowed = budget.limits_for(options, place.model, window)
    most = allowed.budget
    if automatic:
        most = min(most, max(size, LEAST_BUDGET))
    carry = options.carry and min(options.carry, most // 2)
    # Whether the history still fits is for the agent to say.
    options = replace(options, budget=most, window=max(allowed.window, 2 * size), carry=carry)
    return HostConversation(
        replace(engine, options=options),
        log,
        TextClient(place.agent, send, options.prompts, recipient or recipient_at(log, place.tip)),
        place.model,
        place.tip,
        surroundings=cache(partial(git.state, folder, log.secrets)),
        project=project_in(folder),
        recall_name=recall,
    )


def project_in(folder: Path) -> Project:
    """Lets a handoff compare what the session has seen with the files in this folder, and with no others."""

    def text_of(path: str) -> str | None:
        if path.startswith("~"):  # the shell would have expanded it
            return None
        try:
            files = ConfinedFolder(folder)
            data = files.read(files.resolve(path), MOST_COMPARED)
        except (OSError, ValueError):
            # By its name alone, since a link out of the folder isn't followed.
            named = Path(os.path.normpath(folder / path))
            return "" if named.is_relative_to(folder) or named.is_relative_to(folder.resolve()) else None
        return data.decode(encoding_of(data), "replace").replace("\r\n", "\n")

    return Project(str(folder), text_of)


async def draft_handoff(conversation: HostConversation, trigger: Trigger, child: Model | None = None) -> Draft:
    """Makes the handoff from a fork of the session, or from its text if the agent can't fork it."""
    state, strategy, parent = conversation.state, conversation.engine.strategy, SideRequests(conversation)
    if not (state.opening or state.said.user):
        raise InputError("There is nothing to hand off yet. Do some work first.")
    try:
        return await strategy.prepare(state, parent, child or parent, trigger)
    except NoFork as error:
        await parent.log(Side(phase="note", error=str(error)))
        return await strategy.prepare(replace(state, forkable=False), parent, child or parent, trigger)


def origin_of(host: Host, session: HostSession) -> Origin:
    """Records where the parent is. Without a point it can still be asked, from its history as text."""
    point = session.point
    with suppress(NoAnswer, InputError, OSError):
        point = point or host.point(session)
    transcript = "" if session.transcript == Path() else str(session.transcript)
    return Origin(
        agent=host.name,
        session=session.id,
        folder=str(session.folder),
        transcript=transcript,
        model=session.model,
        point=point,
    )


def opening_text(entry: Handoff, prompts: Prompts, added: bool) -> str:
    """One that is `added` follows the agent's own summary."""
    lead = [prompts.say("hosts", "added")] if added else []
    return "\n\n".join(filter(None, (*lead, *entry.opening)))


def opening_for(log: Log, entry: Handoff, prompts: Prompts, added: bool = False) -> str:
    """The opening inside its tag."""
    return marker.enclosed(log, entry, opening_text(entry, prompts, added))
