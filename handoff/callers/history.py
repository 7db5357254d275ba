"""Reads the history in a caller's request, and hashes each message so that it can be found in a log.

A caller sends all of it at every step, so only what has changed since its last request is read again.
"""

import copy
import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from pydantic import BaseModel

from handoff.callers.live_text import Additions
from handoff.callers.system_messages import SystemMessage, for_child
from handoff.dialects.base import Dialect
from handoff.dialects.parts import Json, weigh
from handoff.dialects.prose import without_prewarming
from handoff.errors import InputError
from handoff.session.entries import Message
from handoff.session.plain import plain, storable
from handoff.session.secrets import MASK
from handoff.session.tree import Generation
from handoff.session.view import Row, SystemMessages, spelled

# Besides its messages, these parts of a request tell a model whom it serves.
_PROMPT_KEYS = ("system", "instructions", "tools")
# Any other field may do so too, unless it is known to say only how a reply is to be made or sent.
_NEUTRAL_KEYS = {
    *("model", "max_tokens", "max_completion_tokens", "max_output_tokens", "temperature", "top_p", "top_k", "seed"),
    *("stop", "stop_sequences", "tool_choice", "parallel_tool_calls", "thinking", "reasoning", "reasoning_effort"),
    *("stream", "stream_options", "timeout", "extra_headers", "cache_control", "service_tier", "store", "include"),
}
_WORD = re.compile(r"[\w:-]+")

DROPPED: Json = {}  # stands for a message that the log has and its caller no longer sends


def digest(*texts: str) -> bytes:
    """A short hash of the texts, one after the other."""
    hasher = hashlib.blake2b(digest_size=16)
    for text in texts:
        hasher.update(text.encode(errors="replace"))
    return hasher.digest()


def fingerprint(entry: Message) -> bytes:
    """Hash what a message says: roles, text, call ids, arguments and results, and not the shape of their JSON."""
    texts = []
    if entry.user_texts:
        texts.append(str(entry.message.get("name") or ""))
    for part in entry.parts:
        text = part.text
        if part.kind == "thinking" or (part.kind == "reply" and not text.strip()):
            continue
        if part.kind == "call":
            text = json.dumps(part.arguments, sort_keys=True)
        elif part.kind == "attachment":
            text = ""  # its checksum covers that
        elif part.kind == "hosted" and part.name == "item_reference":
            text = str(entry.message.get("id"))
        elif part.kind == "hosted":
            text = "\n".join(sorted(text.split()))
        texts += [f"{part.kind} {part.call_id} {part.name} {len(text)} ", text]
    return digest(*texts)


def reply_hash(entry: Message) -> bytes:
    """Hash what is left of a reply when a caller has tidied it: its calls, or else its words.

    Empty if it has neither, or isn't a reply.
    """
    if not entry.from_model:
        return b""
    calls, words = [], []
    for part in entry.parts:
        if part.kind == "call":
            calls.append(f"{part.call_id} {part.name} {json.dumps(part.arguments, sort_keys=True)}")
        elif part.kind == "reply":
            words += part.text.split()
    if not (calls or words):
        return b""
    return digest(" ".join(calls or words))


@dataclass(frozen=True, slots=True)
class HistoryItem:
    """One message of a caller's history, as we read it."""

    message: Json
    fingerprint: bytes  # empty for a system message; that of the log's message, if the caller has edited it since
    sent_fingerprint: bytes  # of the message as it is now
    reply_hash: bytes
    from_model: bool
    keys: tuple[str, ...]  # the secrets in it
    has_mask: bool  # as the caller wrote it

    # The rest tells whether the caller has changed its object since.
    given: Any  # a copy of that object
    original: Any  # the object itself, if it holds one of an SDK's
    containers: list[Any]  # each dict and list in that,
    contents: list[Any]  # and a shallow copy of each, since pydantic is slow to compare

    @property
    def is_only_thinking(self) -> bool:
        return self.from_model and self.fingerprint == digest()


class Reading(NamedTuple):
    """Items of an earlier request, and how they were read."""

    dialect: str = ""
    keys: Sequence[str] = ()
    items: Sequence[HistoryItem] = ()


class HistoryReader:
    """Reads the items of one request on demand, each at most once. `keys` are masked before an item is hashed."""

    def __init__(self, dialect: Dialect, request: Json, keys: list[str]) -> None:
        self.keys = keys
        self._dialect = dialect
        self._request = request
        self._given = dialect.history(request)
        self._items: dict[int, HistoryItem] = {}

    def can_reuse(self, earlier: Reading) -> bool:
        """Whether those items were read as this request's would be."""
        return earlier.dialect == self._dialect.name and earlier.keys == self.keys

    def beginning(self, earlier: Sequence[HistoryItem]) -> list[HistoryItem]:
        """Read up to the first reply, and that reply. Items of `earlier` that haven't changed are used again."""
        items = []
        for index, given in enumerate(self._given):
            unchanged = index < len(earlier) and earlier[index].given == given
            item = earlier[index] if unchanged else self._item(index)
            items.append(item)
            if item.from_model:
                break
        return items

    def last_exchange(self) -> tuple[bytes, bytes]:
        """The fingerprint of the message before the last reply, and the last `reply_hash` in that reply."""
        passed_reply = False
        last_hash = b""
        for index in reversed(range(len(self._given))):
            item = self._item(index)
            if passed_reply and item.fingerprint and not item.from_model:
                return item.fingerprint, last_hash
            passed_reply = passed_reply or item.from_model
            last_hash = last_hash or item.reply_hash
        return b"", last_hash

    def whole(self, earlier: Sequence[HistoryItem]) -> "History":
        """Read all of it. Items of `earlier` that haven't changed are used again."""
        items = list(earlier[: len(self._given)])
        for index, (old, given) in enumerate(zip(earlier, self._given, strict=False)):
            unchanged = old.containers == old.contents if old.original is given else old.given == given
            if not unchanged:
                items[index] = self._item(index)
        for index in range(len(items), len(self._given)):
            items.append(self._item(index))
        return History(self._dialect, self._request, items)

    def _item(self, index: int) -> HistoryItem:
        if index in self._items:
            return self._items[index]
        given = self._given[index]
        message = plain(given)
        if not isinstance(message, dict):
            raise InputError(f"The history holds a {type(given).__name__} where a message should be. Give a dict.")
        try:
            entry = Message(dialect=self._dialect.name, message=storable(message, self.keys))
            its_fingerprint = b"" if self._dialect.is_instruction(message) else fingerprint(entry)
        except (AttributeError, KeyError, TypeError) as error:
            raise InputError(
                f"A message isn't in the {self._dialect.name} dialect ({error}). Check its shape."
            ) from None

        keys: tuple[str, ...] = ()
        if entry.message != message:  # something was masked
            keys = tuple(key for key in self.keys if key in str(message))
        given_copy, original, containers = message, message, []
        if message != given:  # it holds an SDK's object
            given_copy = _copy(given)
            containers = list(_containers(given))
            if containers and None not in containers:
                original = given
        self._items[index] = HistoryItem(
            message=message,
            fingerprint=its_fingerprint,
            sent_fingerprint=its_fingerprint,
            reply_hash=reply_hash(entry),
            from_model=entry.from_model,
            keys=keys,
            has_mask=any(MASK in part.text for part in entry.parts),
            given=given_copy,
            original=original,
            containers=containers,
            contents=list(map(copy.copy, containers)),
        )
        return self._items[index]


class LastReply(NamedTuple):
    end: int  # the number of turns up to its end; 0 if there is no reply
    hashes: set[bytes]  # the `reply_hash` of each of its messages


class History:
    """A whole request, as we read it.

    `seen` has all its messages. `turns` lacks the system messages, since the log has no entries for those.
    """

    def __init__(self, dialect: Dialect, request: Json, seen: list[HistoryItem]) -> None:
        self.dialect = dialect
        self.seen = seen
        self.turns = [item for item in seen if item.fingerprint]
        self.fingerprints = [turn.fingerprint for turn in self.turns]
        leading_systems: list[Json] = []
        self.later_systems: list[tuple[int, Json]] = []  # each after the number of turns before it
        if len(self.turns) < len(seen):
            system_places = [index for index, item in enumerate(seen) if not item.fingerprint]
            for systems_before, index in enumerate(system_places):
                turns_before = index - systems_before
                if turns_before:
                    self.later_systems.append((turns_before, seen[index].message))
                else:
                    leading_systems.append(seen[index].message)
        self.request = {**request, dialect.history_key: leading_systems}

        # `edits.py` sets the rest.
        self.edited = False  # its caller has changed or dropped messages that the log has
        self.kept: dict[str, str] = {}  # by a user text in the log, what of it wasn't the caller's passing addition
        self.additions = Additions()  # the newest of those
        self.live: list[tuple[int, str]] = []  # text that the caller keeps rewriting, after the place of its turn

    def extended(self, replies: list[Json], keys: list[str]) -> "History":
        """Make a longer history, with a reply that has just come."""
        added = HistoryReader(self.dialect, {self.dialect.history_key: replies}, keys).whole(())
        longer = History(self.dialect, self.request, self.seen + added.seen)
        longer.edited = self.edited
        longer.kept = self.kept
        longer.additions = self.additions
        longer.live = self.live
        return longer

    def users_part(self, text: str) -> tuple[str, str]:
        """What of a user text is surely not its caller's passing addition, and the wider part that may not be."""
        if text in self.kept:
            return self.kept[text], self.kept[text]
        if not any(self.additions):
            return text, text
        return self._newest_texts.get(text, (text, text))

    @cached_property
    def _newest_texts(self) -> dict[str, tuple[str, str]]:
        """The user's part of each text of the newest step that has any, judged by the earlier additions."""
        texts: list[str] = []
        for turn in reversed(self.turns):
            if turn.from_model and texts:
                break
            if turn.message is not DROPPED:
                texts[:0] = [part.text for part in self.dialect.parts(turn.message) if part.kind == "user"]
        cleared = set(self.kept.values())  # the caller has taken its addition off these
        left = self.additions.taken_from(texts)
        return {text: rest for text, rest in zip(texts, left, strict=True) if text not in cleared}

    def live_texts(self, generation: Generation) -> list[str]:
        """The text that the caller keeps rewriting in messages that have been handed off."""
        handed_off = len(self.turns) - len(generation.messages)
        return [text for turn_number, text in self.live if turn_number < handed_off]

    @cached_property
    def last_reply(self) -> LastReply:
        end = len(self.turns)
        while end and not self.turns[end - 1].from_model:
            end -= 1
        start = end
        while start and self.turns[start - 1].from_model:
            start -= 1
        return LastReply(end, {turn.reply_hash for turn in self.turns[start:end] if turn.reply_hash})

    @property
    def last_reply_hash(self) -> bytes:
        """That of the last message that has one."""
        return next((turn.reply_hash for turn in reversed(self.turns) if turn.reply_hash), b"")

    def ends_in(self, replies: Sequence[bytes]) -> bool:
        """Whether its last replies are these. A reply of several messages is known by the last hash among them."""
        hashes = []
        current = b""
        for turn in self.turns:
            current = turn.reply_hash or current
            if current and not turn.from_model:
                hashes.append(current)
                current = b""
        if current:
            hashes.append(current)
        wanted = list(filter(None, replies))
        return hashes[-len(wanted) :] == wanted

    def prompt_change(self, logged: Json, keys: list[str]) -> int:
        """In how many words the system prompt and tools of a logged request differ from this one's. 0 if in nothing."""
        names = (*_PROMPT_KEYS, self.dialect.history_key)
        old = [logged.get(name) for name in names]
        new = [self.request.get(name) or None for name in names]
        if old == new:
            return 0
        new = storable(plain(new), keys)
        if old == new:
            return 0
        differing_words = set(_WORD.findall(str(old))) ^ set(_WORD.findall(str(new)))
        return max(1, len(differing_words))

    def prompt_hash(self, turns: int) -> str:
        """A hash of what a model sees with the first so many turns: the system prompt, the tools, and so on."""
        request = without_prewarming(self.request)
        fields = {key: value for key, value in sorted(request.items()) if value and key not in _NEUTRAL_KEYS}
        later = [message for turns_before, message in self.later_systems if turns_before <= turns]
        return digest(json.dumps(plain([fields, later]), default=str)).hex()

    def rows(self, generation: Generation) -> list[Row]:
        """The generation's messages in the caller's own JSON, with the system messages among them.

        The log decides which messages are sent, and which are clipped.
        """
        entries = generation.messages
        handed_off = len(self.turns) - len(entries)
        turns = self.turns[handed_off:]
        messages = [turn.message for turn in turns]
        if generation.as_logged and not (self.later_systems or self.edited):
            return list(zip(entries, messages, strict=True))
        if self.edited:
            entries = list(map(self._as_edited, entries, turns))

        rows: list[Row] = []
        start = 0
        for turns_before, system in self.later_systems:
            end = turns_before - handed_off
            if end > 0:
                rows += spelled(self.dialect, entries[start:end], messages[start:end], generation.edited_at)
                rows.append((None, system))
                start = end
        rows += spelled(self.dialect, entries[start:], messages[start:], generation.edited_at)
        return [(entry, message) for entry, message in rows if message is not DROPPED]

    def systems_before(self, messages: int, budget: int) -> SystemMessages:
        """The later system messages that a child gets, if all but so many of the last turns are handed off."""
        turns = len(self.turns) - messages
        handed_off = [system for system in self._weighed_systems if system.turns_before <= turns]
        if not handed_off:
            return SystemMessages()
        last_reply = next((count for count in range(turns, 0, -1) if self.turns[count - 1].from_model), 0)
        return for_child(handed_off, last_reply, budget)

    def system_tokens(self, generation: Generation) -> Counter[int]:
        """By the id of each of the generation's messages, the tokens of the system messages that follow it."""
        handed_off = len(self.turns) - len(generation.messages)
        after: Counter[int] = Counter()
        for system in self._weighed_systems:
            if system.turns_before > handed_off:
                after[generation.messages[system.turns_before - handed_off - 1].id] += system.tokens
        return after

    @cached_property
    def _weighed_systems(self) -> list[SystemMessage]:
        systems = []
        for turns_before, message in self.later_systems:
            parts = self.dialect.parts(message)
            # They are compared by text and not by their JSON, since a cache mark comes and goes.
            text = "\n".join(part.text for part in parts) if "content" in message else None
            systems.append(SystemMessage(turns_before, message, text, weigh(parts)))
        return systems

    def _as_edited(self, entry: Message, turn: HistoryItem) -> Message:
        """Drop the entry's clips of text that the caller no longer sends. A clip stands for the log's text."""
        unchanged = turn.sent_fingerprint == turn.fingerprint and turn.message is not DROPPED
        if unchanged or not entry.clips:
            return entry
        logged = [part.text for part in entry.parts if part.kind in ("user", "result")]
        sent = [part.text for part in self.dialect.parts(turn.message) if part.kind in ("user", "result")]
        clips = {}
        for number, clip in entry.clips.items():
            if number < len(sent) and len(sent[number]) > len(clip) and sent[number][:200] == logged[number][:200]:
                clips[number] = clip
        return entry.model_copy(update={"clips": clips or None})


def _containers(value: Any) -> Iterator[Any]:
    """Each dict and list in the value. None stands for something that could change without any of them changing."""
    if isinstance(value, BaseModel):
        if value.model_config.get("validate_assignment"):
            yield None
        yield from _containers(vars(value))
        yield from _containers(value.model_extra)
    elif isinstance(value, dict | list):
        yield value
        items = value.values() if isinstance(value, dict) else value
        for item in items:
            yield from _containers(item)
    elif not isinstance(value, str | int | float | None):
        yield None


def _copy(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return value.model_copy(deep=True)
    if isinstance(value, dict):
        return {key: _copy(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_copy(item) for item in value]
    return value
