"""A conversation at one entry of its log. It never changes, so a handoff can be made while the parent works on."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Protocol, Self, TypeVar

from handoff.budget import meter
from handoff.budget.limits import CARRY, Limits, limits
from handoff.budget.options import Options
from handoff.dialects.attachments import attachments_in, respelled, sees_images
from handoff.dialects.base import Dialect
from handoff.dialects.estimate import bytes_in
from handoff.dialects.parts import Json
from handoff.profiles.speakers import Speakers
from handoff.profiles.user_messages import Said, said_on
from handoff.providers.catalog import ModelFacts
from handoff.reporter import Reporter
from handoff.session import recipients
from handoff.session.entries import Config, Message
from handoff.session.tree import Generation, Tree
from handoff.session.view import Row, from_log, split_last_step
from handoff.transfer import recall_tool
from handoff.transfer.model import Prefix
from handoff.transfer.transcript import written_out
from handoff.withholding.redacted import Redacted, redacted

T = TypeVar("T")


class Item(Protocol):
    @property
    def message(self) -> Json: ...


class CallersHistory(Protocol):
    """The request of a caller that keeps its own history."""

    edited: bool  # it has changed or dropped messages that the log has

    def stable(self, text: str) -> str:
        """A user text without what the caller added for one request."""

    def live_texts(self, generation: Generation) -> list[str]:
        """The present value of what the caller keeps rewriting in messages that were handed off."""

    @property
    def seen(self) -> Sequence[Item]:
        """All of it, with the system messages and what has been handed off."""

    def rows(self, generation: Generation) -> tuple[list[Row], list[Json]]:
        """The messages as the caller spells them, and its system messages that stood before them."""

    def setting(self, turns: int) -> str:
        """A hash of what a model sees besides the messages."""


class Transfer(NamedTuple):
    """Makes a handoff one to another agent."""

    to: str
    child: "Snapshot"  # the same place, with that agent's instructions and tools
    assignment: str = ""
    must_succeed: bool = False  # the parent can't go on in its place


@dataclass(frozen=True)
class Snapshot:
    """What a section or a strategy is shown. `docs/extending.md` lists the attributes that are public."""

    log: Tree
    tip: int
    dialect: Dialect
    request: Json  # without the history: under its key there are only the system messages that lead
    options: Options
    model_facts: ModelFacts
    report: Reporter
    learned_window: int | None = None
    spelling: CallersHistory | None = None  # None sends the log's own messages
    surroundings: Callable[[], Json] = dict  # jobs and git, for the ledger
    on_disk: Callable[[list[str]], dict[str, list[str | None]]] | None = None  # a file now, and before we changed it
    reader: str | None = None  # for a brief: how its reader can search the session
    paused: bool = False  # the caller's edits have made handoffs useless
    stopped: bool = False  # the user has just cut the turn short, which the log doesn't show
    only_try: bool = False  # if this handoff fails, no later step will make it
    transfer: Transfer | None = None
    provider: str = ""  # who is sent the view, where more is known of that than the model's name
    child_recipient: str = ""  # who is sent a handoff's opening, if that is someone else
    whole_log: Tree | None = None  # where `log` is a redacted copy

    @property
    def session(self) -> str:
        return self.report.session

    @property
    def model(self) -> str:
        return str(self.request.get("model", ""))

    @property
    def recipient(self) -> str:
        """Who is sent the view, as `session/recipients.py` names them."""
        return self.provider or recipients.of_model(self.model)

    def redacted_for(self, reader: str, tip: int = 0) -> Redacted:
        """What `reader` may be shown. A later `tip` knows of more text that the caller has replaced."""
        if self.whole_log is not None:
            return Redacted(self.log)
        return redacted(self.log, tip or self.tip, reader, self.options.prompts, self.options.effects)

    @cached_property
    def redacted(self) -> Redacted:
        """What this conversation's own model may be shown of the log."""
        return self.redacted_for(self.recipient)

    def showing(self, shown: Redacted) -> Self:
        """This place in a redacted copy of the log. Its sizes stay those of what was sent."""
        if not shown.changed:
            return self
        state = replace(self, log=shown.log, whole_log=self.log)
        vars(state).update(tokens=self.tokens, overhead=self.overhead)
        return state

    @cached_property
    def generation(self) -> Generation:
        return self.log.generation(self.tip)

    @property
    def messages(self) -> Sequence[Message]:
        """Those in the view, after its opening."""
        return self.generation.messages

    @cached_property
    def last_step(self) -> Sequence[Message]:
        """The last reply and all after it. If this generation has made none, that is an earlier one's."""
        messages = self.generation.logged
        if self.generation.handoff and not any(each.from_model for each in messages):
            earlier = [each for each in self.log.path(self.tip) if type(each) is Message]
            messages = earlier if any(each.from_model for each in earlier) else messages
        return split_last_step(messages)[1]

    @property
    def opening(self) -> str:
        """The text that stands for all before `messages`: a handoff's opening, or the lead of the last edit."""
        return "\n".join(self.generation.opening)

    @cached_property
    def speakers(self) -> Speakers:
        stable = self.spelling.stable if self.spelling else None
        return Speakers(self.log, self.options.harness, self.options.effects, stable=stable)

    @cached_property
    def said(self) -> Said:
        return said_on(self.log.path(self.tip), self.speakers)

    @cached_property
    def tokens(self) -> int:
        return meter.size(self.log, self.generation)

    @cached_property
    def overhead(self) -> int:
        """The tokens of the system prompt and tools, which no handoff removes."""
        return meter.overhead(self.log, self.generation)

    @cached_property
    def limits(self) -> Limits:
        window = self.learned_window or self.options.window or self.model_facts.window
        return limits(self.options.budget, window, self.dialect.output_limit(self.request), self.model_facts.price_step)

    @property
    def budget(self) -> int:
        return self.limits.budget

    @property
    def carry(self) -> int:
        """The tokens for the working set and the index of names, if the rest of the opening leaves that many."""
        return int(CARRY * self.budget) if self.options.carry is None else self.options.carry

    @property
    def cache_lifetime(self) -> float:
        return self.options.cache_lifetime or self.marked_lifetime

    @cached_property
    def marked_lifetime(self) -> float:
        """What the request itself asks of the cache. A caller's marks are near the two ends of its history."""
        seen = self.spelling.seen if self.spelling else ()
        ends = [each.message for each in (*seen[:4], *seen[-8:])] or self.instructions
        return self.dialect.cache_lifetime({**self.request, self.dialect.history_key: ends})

    @cached_property
    def foreign(self) -> bool:
        """Whether the view can't be sent as it is, being another provider's or tool's. A model then gets it as text."""
        if self.spelling or self.reader:
            return self.reader is not None
        imported = any(type(entry) is Config and entry.imported for entry in self.generation.entries[:1])
        return imported or any(entry.dialect != self.dialect.name for entry in self.messages) or self._holds_withheld()

    def _holds_withheld(self) -> bool:
        """Whether the view was sent to another provider, and has something that this one mustn't get."""
        handoff, entries = self.generation.handoff, self.generation.entries
        sent_to = {recipients.recipient_from(entry) for entry in entries if type(entry) is Config}
        if handoff:
            sent_to.add(recipients.recipient_at(self.log, handoff.id))
        if sent_to <= {self.recipient}:
            return False
        return any(entry and entry.id in self.redacted.changed for entry in (handoff, *entries))

    @cached_property
    def setting(self) -> str:
        """Only a request with the same one, or with a later reply of ours, may use a handoff that is made here."""
        return self.spelling.setting(sys.maxsize) if self.spelling else ""

    @property
    def instructions(self) -> list[Json]:
        found: list[Json] = self.request[self.dialect.history_key]
        return found

    @cached_property
    def recall_tool(self) -> str | None:
        if self.transfer:
            return self.transfer.child.recall_tool
        history = (each.message for each in (self.spelling.seen if self.spelling else ()))
        return self.reader or recall_tool.find(self.dialect, self.request, history)

    @property
    def can_ask_parent(self) -> bool:
        reader = self.transfer.child if self.transfer else self
        return "ask_parent" in reader.dialect.tool_names(reader.request)

    @cached_property
    def view(self) -> Prefix:
        """All that the next work request would hold."""
        return self._prefix(len(self._rows[0]), self.tokens)

    @property
    def hosted_tool_open(self) -> bool:
        return self.dialect.hosted_tool_open(self.view.messages)

    def longest_prefix(self, tokens: int) -> tuple[Prefix, int] | None:
        """The most messages that fit and end as an earlier request did, and their last entry."""
        used, best, last, replying = self.generation.opening_weight, None, 0, False
        for index, (entry, _) in enumerate(self._rows[0]):
            if entry is None:
                continue
            if entry.from_model and not replying and last:
                best = index, last
            used += entry.weight
            if used > tokens:
                break
            last, replying = entry.id, entry.from_model
        return best and (self._prefix(best[0], self.overhead + tokens), best[1])

    def transcript(self, messages: Sequence[Message], tokens: int, result_bytes: int | None = None) -> str:
        """Messages as text, in at most so many tokens. The longest are clipped, and then the oldest left out."""
        return written_out(
            self.redacted.messages(messages),
            bytes_in(tokens),
            self.options.prompts,
            self.speakers,
            users=True,
            results=result_bytes,
        )[0]

    async def offload(self, work: Callable[[], T]) -> T:
        """For work that grows with the history, so that an event loop can serve others meanwhile."""
        return await self.report.waiting.offload(work)

    def notice(self, name: str, **values: Any) -> str:
        return self.options.prompts.say("notices", name, **values)

    @cached_property
    def _rows(self) -> tuple[list[Row], list[Json]]:
        if self.spelling:
            rows, hoisted = self.spelling.rows(self.generation)
            if live := self.spelling.live_texts(self.generation):
                rows = [(None, self.dialect.user(self.notice("live", texts=live))), *rows]
            return rows, hoisted
        return [] if self.foreign else from_log(self.dialect, self.log, self.generation, self.notice), []

    @cached_property
    def _attached(self) -> list[Json]:
        """What follows the opening's text, as far as this model and this dialect take it."""
        handoff, blocks = self.generation.handoff, []
        for each in handoff.attachments if handoff and self.generation.opening is handoff.opening else ():
            entry, config = (
                self.log.entries.get(each.entry),
                self.log.config(each.entry) if self.log.can_end(each.entry) else None,
            )
            if type(entry) is Message and (
                sees_images(self.model) or (config and config.request.get("model") == self.model)
            ):
                found = list(attachments_in(entry.message))[each.ordinal : each.ordinal + 1]
                blocks += [respelled(block, entry.dialect, self.dialect.name) for block in found]
        return list(filter(None, blocks))

    def _prefix(self, count: int, tokens: int) -> Prefix:
        rows, hoisted = self._rows
        opening = self.dialect.user(*self.generation.opening) if self.generation.opening else None
        if opening and (attached := self._attached):
            opening = {**opening, "content": [*opening["content"], *attached]}
        first = self.dialect.first_messages(opening, hoisted) if opening else []
        return Prefix([*self.instructions, *first, *[message for _, message in rows[:count]]], tokens, opening)
