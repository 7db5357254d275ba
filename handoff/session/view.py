"""What a model sees: the messages of one generation, made into a valid history."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol

from handoff.dialects.attachments import attachments_in, respelled, sees_images
from handoff.dialects.base import Dialect
from handoff.dialects.parts import Json, Part
from handoff.session.entries import Config, Message
from handoff.session.tree import Generation, Tree
from handoff.templates import Prompts

# Thinking is signed against these, and against the messages before it.
_BINDING = ("model", "system", "instructions", "tools", "messages", "input")

# A message to send, and the entry that it comes from, unless the view had to make it up.
Row = tuple[Message | None, Json]


class Prefix(NamedTuple):
    """Messages that a request begins with. A side request that goes on from them reads the provider's cache."""

    messages: Sequence[Json]
    tokens: int
    opening: Json | None = None  # the one among them that is a handoff's opening


class SystemMessages(NamedTuple):
    """A caller's system messages that stood among handed-off ones, as a child gets them."""

    messages: Sequence[Json] = ()
    tokens: int = 0
    left_out: int = 0  # how many had no room


class CallersMessage(Protocol):
    @property
    def message(self) -> Json: ...


class CallersHistory(Protocol):
    """The request of a caller that keeps its own history."""

    edited: bool  # it has changed or dropped messages that the log has

    def users_part(self, text: str) -> tuple[str, str]:
        """What of a user text the caller surely didn't add for one request, and the wider part that it may not have."""

    def live_texts(self, generation: Generation) -> list[str]:
        """The present value of what the caller keeps rewriting in messages that were handed off."""

    @property
    def seen(self) -> Sequence[CallersMessage]:
        """All of it, with the system messages and what has been handed off."""

    def rows(self, generation: Generation) -> list[Row]:
        """The messages as the caller spells them."""

    def systems_before(self, messages: int, budget: int) -> SystemMessages:
        """What a child gets of the system messages, if all but so many of the last messages are handed off."""

    def system_tokens(self, generation: Generation) -> Mapping[int, int]:
        """By the id of each of the generation's messages, the tokens of the system messages that follow it."""

    def prompt_hash(self, turns: int) -> str:
        """A hash of what a model sees besides the messages."""


@dataclass(frozen=True)
class ViewBuilder:
    """Builds the messages of a request: the system messages, the opening, and what came after it."""

    dialect: Dialect
    request: Json
    log: Tree
    generation: Generation
    callers_history: CallersHistory | None
    prompts: Prompts
    as_text: bool  # the log's messages can't be sent as they are, so there are none
    budget: int

    @property
    def instructions(self) -> list[Json]:
        """The system messages that lead."""
        found: list[Json] = self.request[self.dialect.history_key]
        return found

    @cached_property
    def earlier_systems(self) -> SystemMessages:
        """The system messages that are sent with the opening."""
        if self.callers_history is None:
            return SystemMessages()
        return self.callers_history.systems_before(len(self.generation.messages), self.budget)

    @cached_property
    def lasting_systems(self) -> SystemMessages:
        """The system messages that would be sent with the opening of a handoff made now."""
        if self.callers_history is None:
            return SystemMessages()
        return self.callers_history.systems_before(0, self.budget)

    @cached_property
    def system_tokens(self) -> Mapping[int, int]:
        """By entry, the tokens of the system messages that follow it. The log has no entries for those."""
        return self.callers_history.system_tokens(self.generation) if self.callers_history else {}

    @property
    def passing_system_tokens(self) -> int:
        """The tokens of the system messages that are sent now, and that a handoff would leave out."""
        return self.earlier_systems.tokens + sum(self.system_tokens.values()) - self.lasting_systems.tokens

    def whole(self, tokens: int) -> Prefix:
        return self._prefix(len(self._rows), tokens)

    def longest_prefix(self, tokens: int, overhead: int) -> tuple[Prefix, int] | None:
        """The most messages that fit in `tokens` and end as an earlier request did, and the id of their last entry."""
        used = self.generation.opening_weight
        count = end = previous = 0
        replying = False
        for index, (entry, _) in enumerate(self._rows):
            if entry is None:
                continue
            if entry.from_model and not replying and previous:
                count, end = index, previous
            used += entry.weight + self.system_tokens.get(entry.id, 0)
            if used > tokens:
                break
            previous, replying = entry.id, entry.from_model
        if not end:
            return None
        return self._prefix(count, overhead + tokens), end

    @cached_property
    def cache_lifetime(self) -> float:
        """What the request itself asks of the cache. A caller's marks are near the two ends of its history."""
        seen = self.callers_history.seen if self.callers_history else ()
        ends = [item.message for item in (*seen[:4], *seen[-8:])] or self.instructions
        return self.dialect.cache_lifetime({**self.request, self.dialect.history_key: ends})

    def _prefix(self, count: int, tokens: int) -> Prefix:
        messages = [message for _, message in self._rows[:count]]
        if not self.generation.opening:
            return Prefix([*self.instructions, *messages], tokens)
        opening = self.dialect.user(*self.generation.opening)
        if attached := self._attached():
            opening = {**opening, "content": [*opening["content"], *attached]}
        first = self.dialect.first_messages(opening, list(self.earlier_systems.messages))
        return Prefix([*self.instructions, *first, *messages], tokens, opening)

    @cached_property
    def _rows(self) -> list[Row]:
        """The messages after the opening."""
        if self.callers_history is None:
            return [] if self.as_text else self._rows_from_log()
        rows = self.callers_history.rows(self.generation)
        if live := self.callers_history.live_texts(self.generation):
            rows = [(None, self.dialect.user(self.prompts.notice("live", texts=live))), *rows]
        return rows

    def _rows_from_log(self) -> list[Row]:
        """The view of a caller that keeps no history. A crash, a rewind or damage can't make it invalid."""
        entries = list(_without_empty_replies(self.generation.messages))
        unbound_to = _last_rebinding(self.log, self.generation)
        rows = spelled(self.dialect, entries, [entry.message for entry in entries], unbound_to)
        rows = list(_with_calls_paired(self.dialect, rows, self.prompts))
        if rows and not self.generation.opening:
            first, _ = rows[0]
            if first is None or first.from_model:
                rows.insert(0, (None, self.dialect.user(self.prompts.notice("lost_start"))))
        return rows

    def _attached(self) -> list[Json]:
        """The images and files that follow the opening's text, as far as this model and this dialect take them."""
        handoff = self.generation.handoff
        if handoff is None or self.generation.opening is not handoff.opening:
            return []
        model = str(self.request.get("model", ""))
        blocks = []
        for attachment in handoff.attachments:
            entry = self.log.entries.get(attachment.entry)
            if type(entry) is not Message:
                continue
            config = self.log.config(entry.id)
            if sees_images(model) or (config and config.request.get("model") == model):
                found = list(attachments_in(entry.message))[attachment.ordinal : attachment.ordinal + 1]
                blocks += [respelled(block, entry.dialect, self.dialect.name) for block in found]
        return [block for block in blocks if block]


def spelled(dialect: Dialect, entries: Sequence[Message], spellings: Sequence[Json], unbound_to: int = 0) -> list[Row]:
    """Each entry in the given spelling, with its clips, and without thinking that no longer follows its prefix."""
    rows: list[Row] = []
    for entry, spelling in zip(entries, spellings, strict=True):
        message = dialect.unbound(spelling) if entry.unbound or entry.id <= unbound_to else spelling
        if message is not None:
            rows.append((entry, entry.as_sent(message) if entry.clips else message))
    return rows


def open_calls(entries: Sequence[Message]) -> list[Part]:
    """The calls of the last reply that have no result yet."""
    calls: list[Part] = []
    answered = set()
    for entry in reversed(entries):
        if not entry.from_model and (calls or any(part.kind == "user" for part in entry.parts)):
            break
        answered |= {part.call_id for part in entry.parts if part.kind == "result"}
        calls = [part for part in entry.parts if part.kind == "call"] + calls
        if entry.model is not None:
            break
    return [call for call in calls if call.call_id not in answered]


def split_last_step(messages: Sequence[Message]) -> tuple[Sequence[Message], Sequence[Message]]:
    """The messages before the last reply, and those from it on."""
    start = max((index for index, entry in enumerate(messages) if entry.replies), default=0)
    while start and messages[start].model is None and messages[start - 1].from_model:
        start -= 1
    return messages[:start], messages[start:]


def opens_turn(entry: Message) -> bool:
    return bool(entry.user_texts) and entry.voice != "harness" and all(part.kind != "result" for part in entry.parts)


def step_starts(messages: Sequence[Message]) -> list[int]:
    """Where a view can be cut so that no call loses its result: at the start of a user's turn or of a reply."""
    return [
        at
        for at, entry in enumerate(messages)
        if opens_turn(entry) or (at and entry.from_model and not messages[at - 1].from_model)
    ]


def _last_rebinding(tree: Tree, generation: Generation) -> int:
    """The id up to which thinking has lost its prefix: to an edit, a new system prompt or tools, or damage."""
    last = generation.edited_at
    for entry in generation.entries:
        if entry.id in tree.orphans:
            return tree.last_id
        if type(entry) is not Config:
            continue
        before = tree.config(entry.parent)
        if before and any(before.request.get(key) != entry.request.get(key) for key in _BINDING):
            last = max(last, entry.id)
    return last


def _without_empty_replies(entries: Sequence[Message]) -> Iterator[Message]:
    """Providers refuse a reply that is empty, or thinking that leads to nothing."""
    thinking: list[Message] = []
    for entry in entries:
        if not entry.from_model or entry.model is not None:
            thinking = []
        if entry.from_model and all(part.kind == "thinking" for part in entry.parts):
            if entry.parts:
                thinking.append(entry)
        else:
            yield from thinking
            yield entry
            thinking = []


def _with_calls_paired(dialect: Dialect, rows: Sequence[Row], prompts: Prompts) -> Iterator[Row]:
    """No call without its result, and no result without its call."""
    owed: list[str] = []
    replying = False

    def settle() -> Iterator[Row]:
        if owed:
            results = [Part("result", prompts.notice("interrupted"), call_id, failed=True) for call_id in owed]
            yield from ((None, message) for message in dialect.results(results))
            owed.clear()

    for entry, message in rows:
        assert entry
        answers = [part.call_id for part in entry.parts if part.kind == "result"]
        if answers:
            if not set(answers) <= set(owed):
                continue
            owed[:] = [call_id for call_id in owed if call_id not in answers]
        elif not (replying and entry.from_model and entry.model is None):
            yield from settle()
        replying = entry.from_model
        owed += [part.call_id for part in entry.parts if part.kind == "call"]
        yield entry, message
    yield from settle()
