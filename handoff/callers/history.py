"""A caller's request, read again at every step without reading what hasn't changed."""

import copy
import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import BaseModel

from handoff.dialects.base import Dialect
from handoff.dialects.parts import Json
from handoff.dialects.prose import without_prewarming
from handoff.errors import InputError
from handoff.session.entries import Message
from handoff.session.plain import plain, storable
from handoff.session.secrets import MASK
from handoff.session.tree import Generation
from handoff.session.view import Row, spelled

# Besides its messages, these parts of a request tell a model whom it serves.
_PROMPT_KEYS = ("system", "instructions", "tools")
# Any other field may do so too, unless it is known to say only how a reply is to be made or sent.
_NEUTRAL_KEYS = {
    *("model", "max_tokens", "max_completion_tokens", "max_output_tokens", "temperature", "top_p", "top_k", "seed"),
    *("stop", "stop_sequences", "tool_choice", "parallel_tool_calls", "thinking", "reasoning", "reasoning_effort"),
    *("stream", "stream_options", "timeout", "extra_headers", "cache_control", "service_tier", "store", "include"),
}
_WORD = re.compile(r"[\w:-]+")

REMINDER_START = 30  # characters
DROPPED: Json = {}  # stands for a message that the log has and its caller no longer sends


def digest(*texts: str) -> bytes:
    made = hashlib.blake2b(digest_size=16)
    for text in texts:
        made.update(text.encode(errors="replace"))
    return made.digest()


def fingerprint(entry: Message) -> bytes:
    """Covers roles, text, call ids, arguments and results, and nothing of how they are spelled."""
    texts = [str(entry.message.get("name") or "")] if entry.user_texts else []
    for part in entry.parts:
        text = part.text
        if part.kind == "thinking" or (part.kind == "reply" and not text.strip()):
            continue
        if part.kind == "call":
            text = json.dumps(part.arguments, sort_keys=True)
        elif part.kind == "hosted":
            text = str(entry.message.get("id")) if part.name == "item_reference" else "\n".join(sorted(text.split()))
        texts += [f"{part.kind} {part.call_id} {part.name} {len(text)} ", text]
    return digest(*texts)


def gist(entry: Message) -> bytes:
    """What is left of a reply when a caller has tidied it: its calls, or else its words. Empty if it has neither."""
    parts = entry.parts if entry.from_model else ()
    calls = [f"{p.call_id} {p.name} {json.dumps(p.arguments, sort_keys=True)}" for p in parts if p.kind == "call"]
    texts = calls or [word for part in parts if part.kind == "reply" for word in part.text.split()]
    return digest(" ".join(texts)) if texts else b""


@dataclass(frozen=True, slots=True)
class Seen:
    """One item of a history."""

    given: Any  # a copy of the caller's object, to tell whether it has changed since
    message: Json
    fingerprint: bytes  # empty for a system message
    spelled: bytes  # the same, unless the caller has edited the message: then `fingerprint` is that of the log's
    gist: bytes
    from_model: bool
    keys: tuple[str, ...]  # the secrets in it
    has_mask: bool  # as the caller wrote it
    original: Any  # the caller's object, if it holds one of an SDK's
    containers: list[Any]  # each dict and list in that,
    contents: list[Any]  # and a shallow copy of each, since pydantic is slow to compare

    @property
    def is_only_thinking(self) -> bool:
        return self.from_model and self.fingerprint == digest()


class HistoryReader:
    """Reads the items of one request on demand, each at most once. `keys` are masked before an item is hashed."""

    def __init__(self, dialect: Dialect, request: Json, keys: list[str]) -> None:
        self.keys = keys
        self._dialect = dialect
        self._request = request
        self._given = dialect.history(request)
        self._read: dict[int, Seen] = {}

    def beginning(self, earlier: Sequence[Seen]) -> list[Seen]:
        """All that came before the first reply, and that reply."""
        found = []
        for index, item in enumerate(self._given):
            found.append(earlier[index] if index < len(earlier) and earlier[index].given == item else self._see(index))
            if found[-1].from_model:
                break
        return found

    def last_exchange(self) -> tuple[bytes, bytes]:
        """The fingerprint of the message before the last reply, and that reply's last gist."""
        replied, said = False, b""
        for seen in map(self._see, reversed(range(len(self._given)))):
            if replied and seen.fingerprint and not seen.from_model:
                return seen.fingerprint, said
            replied, said = replied or seen.from_model, said or seen.gist
        return b"", said

    def whole(self, earlier: Sequence[Seen]) -> "History":
        pairs = enumerate(zip(earlier, self._given, strict=False))
        seen = [
            old if (old.containers == old.contents if old.original is item else old.given == item) else self._see(index)
            for index, (old, item) in pairs
        ]
        return History(self._dialect, self._request, seen + list(map(self._see, range(len(seen), len(self._given)))))

    def _see(self, index: int) -> Seen:
        if index not in self._read:
            item, message = self._given[index], plain(self._given[index])
            if not isinstance(message, dict):
                raise InputError(f"The history holds a {type(item).__name__} where a message should be. Give a dict.")
            try:
                entry = Message(dialect=self._dialect.name, message=storable(message, self.keys))
                mark = b"" if self._dialect.is_instruction(message) else fingerprint(entry)
            except (AttributeError, KeyError, TypeError) as error:
                raise InputError(
                    f"A message isn't in the {self._dialect.name} dialect ({error}). Check its shape."
                ) from None
            keys = () if entry.message == message else tuple(key for key in self.keys if key in str(message))
            has_mask = any(MASK in part.text for part in entry.parts)
            given = message if message == item else _copy(item)
            containers = [] if given is message else list(_containers(item))
            watched = item if containers and None not in containers else message
            contents = [copy.copy(each) for each in containers]
            self._read[index] = Seen(
                given, message, mark, mark, gist(entry), entry.from_model, keys, has_mask, watched, containers, contents
            )
        return self._read[index]


class History:
    """A whole request. `turns` are its messages but for the system messages, which the log doesn't hold."""

    def __init__(self, dialect: Dialect, request: Json, seen: list[Seen]) -> None:
        self.dialect = dialect
        self.seen = seen
        self.turns = [each for each in seen if each.fingerprint]
        self.fingerprints = [each.fingerprint for each in self.turns]
        systems = [at for at, each in enumerate(seen) if not each.fingerprint] if len(self.turns) < len(seen) else []
        leading = [seen[at].message for count, at in enumerate(systems) if at == count]
        self.request = {**request, dialect.history_key: leading}
        # Each later system message, with the number of turns before it.
        self.later_systems = [(at - count, seen[at].message) for count, at in enumerate(systems) if at != count]
        self.edited = False  # its caller has changed or dropped messages that the log has
        self.kept: dict[str, str] = {}  # by a user text in the log, what of it wasn't the caller's passing addition
        self.reminder = ""  # the newest such addition
        self.live: list[tuple[int, str]] = []  # text that the caller keeps rewriting, after the place of its turn

    def extended(self, replies: list[Json], keys: list[str]) -> "History":
        """With a reply that has just come."""
        added = HistoryReader(self.dialect, {self.dialect.history_key: replies}, keys).whole(()).seen
        longer = History(self.dialect, self.request, self.seen + added)
        longer.edited, longer.kept, longer.reminder, longer.live = self.edited, self.kept, self.reminder, self.live
        return longer

    def stable(self, text: str) -> str:
        """A user text without what its caller adds in passing. A new addition begins like the last one."""
        if text in self.kept or not self.reminder:
            return self.kept.get(text, text)
        start = r"\d+".join(map(re.escape, re.split(r"\d+", self.reminder[:REMINDER_START])))
        lines = self.reminder.count("\n")
        return re.sub(rf"\A\s*{start}.*(?:\n.*){{0,{lines}}}|{start}.*(?:\n.*){{0,{lines}}}\s*\Z", "", text)

    def live_texts(self, generation: Generation) -> list[str]:
        """Those whose messages have been handed off."""
        return [text for at, text in self.live if at < len(self.turns) - len(generation.messages)]

    @cached_property
    def last_reply(self) -> tuple[int, set[bytes]]:
        """The number of turns up to the end of the last reply, and its gists."""
        end = start = next((at + 1 for at in reversed(range(len(self.turns))) if self.turns[at].from_model), 0)
        while start and self.turns[start - 1].from_model:
            start -= 1
        return end, {each.gist for each in self.turns[start:end] if each.gist}

    @property
    def last_gist(self) -> bytes:
        return next((each.gist for each in reversed(self.turns) if each.gist), b"")

    def ends_in(self, replies: Sequence[bytes]) -> bool:
        """Whether its last replies are these, each known by its last gist."""
        found = [b""]
        for each in self.turns:
            found[-1] = each.gist or found[-1]
            found += [b""] * bool(found[-1] and not each.from_model)
        wanted = list(filter(None, replies))
        return list(filter(None, found))[-len(wanted) :] == wanted

    def prompt_change(self, logged: Json, keys: list[str]) -> int:
        """In how many words the system prompt and tools of a logged request differ from this one's. 0 if in nothing."""
        names = (*_PROMPT_KEYS, self.dialect.history_key)
        old, new = [logged.get(key) for key in names], [self.request.get(key) or None for key in names]
        if old == new or old == (new := storable(plain(new), keys)):
            return 0
        return max(1, len(set(_WORD.findall(str(old))) ^ set(_WORD.findall(str(new)))))

    def setting(self, turns: int) -> str:
        """A hash of what a model sees with the first so many turns: the system prompt, the tools, and so on."""
        request = without_prewarming(self.request)
        fields = {key: value for key, value in sorted(request.items()) if value and key not in _NEUTRAL_KEYS}
        later = [message for position, message in self.later_systems if position <= turns]
        return digest(json.dumps(plain([fields, later]), default=str)).hex()

    def rows(self, generation: Generation) -> tuple[list[Row], list[Json]]:
        """The log decides what is sent, and this request how it is spelled."""
        entries, edited = generation.messages, generation.edited_at
        start = len(self.turns) - len(entries)
        messages = [each.message for each in self.turns[start:]]
        if generation.as_logged and not (self.later_systems or self.edited):
            return list(zip(entries, messages, strict=True)), []
        entries = list(map(self._as_edited, entries, self.turns[start:])) if self.edited else entries
        rows: list[Row] = []
        hoisted: dict[object, Json] = {}  # by text, since a cache mark comes and goes
        at = 0
        for position, system in self.later_systems:
            if position <= start:
                # A change to the tools has no content, and each one counts.
                text = "\n".join(part.text for part in self.dialect.parts(system)) if "content" in system else object()
                hoisted.pop(text, None)  # they are a sequence, so it is the last of a repeat that counts
                hoisted[text] = system
                continue
            rows += spelled(self.dialect, entries[at : position - start], messages[at : position - start], edited)
            rows.append((None, system))
            at = position - start
        rows += spelled(self.dialect, entries[at:], messages[at:], edited)
        return [row for row in rows if row[1] is not DROPPED], list(hoisted.values())

    def _as_edited(self, entry: Message, seen: Seen) -> Message:
        """A clip stands for the log's text, so it holds only while the caller sends that."""
        if not entry.clips or (seen.spelled == seen.fingerprint and seen.message is not DROPPED):
            return entry
        logged, sent = (
            [p.text for p in e if p.kind in ("user", "result")] for e in (entry.parts, self.dialect.parts(seen.message))
        )
        clips = {
            at: clip
            for at, clip in entry.clips.items()
            if at < len(sent) and len(sent[at]) > len(clip) and sent[at][:200] == logged[at][:200]
        }
        return entry.model_copy(update={"clips": clips or None})


def _containers(value: Any) -> Iterator[Any]:
    """None stands for something that could change without any of them changing."""
    if isinstance(value, BaseModel):
        yield from [None] * bool(value.model_config.get("validate_assignment"))
        yield from _containers(vars(value))
        yield from _containers(value.model_extra)
    elif isinstance(value, dict | list):
        yield value
        for item in value.values() if isinstance(value, dict) else value:
            yield from _containers(item)
    elif not isinstance(value, str | int | float | None):
        yield None


def _copy(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return value.model_copy(deep=True)
    if isinstance(value, dict):
        return {key: _copy(item) for key, item in value.items()}
    return [_copy(item) for item in value] if isinstance(value, list) else value
