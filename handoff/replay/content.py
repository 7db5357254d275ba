"""Compares the caller's own content in two requests, and passes over what is ours."""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import cached_property
from itertools import zip_longest

from handoff.dialects.parts import Json, Part, without
from handoff.replay.difference import NOTHING, Difference, differences, place_of
from handoff.replay.request import HttpRequest, ReadMessage
from handoff.replay.settings import UnrecordedOverrides
from handoff.replay.wording import Wording
from handoff.session.entries import Message
from handoff.text import shared_start

_ADDED_FIELDS = ("stream_options", "cache_control")
_OUR_TOOLS = re.compile(r"(?:.*_)?(?:recall|ask_parent)")  # whatever prefix the caller gave them
_SECTION_TAG = "application_state"
_HEAD = 200  # characters, by which a message is known where it may have been clipped


class CallersContent:
    """What the caller has given this run, and where a request has it otherwise than the recorded one."""

    def __init__(self, recording: Sequence[HttpRequest], wording: Wording) -> None:
        self.built_in_tools: set[str] = set()
        self.unrecorded_overrides: list[UnrecordedOverrides] = []
        self._recording = recording
        self._wording = wording
        self._mask = wording.mask
        self._messages: set[str] = set()  # the user's, up to each handoff so far
        self._recent_messages: set[str] = set()  # those that a parent was sent
        self._with_harness_text: set[str] = set()
        self._sections: set[tuple[str, str]] = set()  # by name and text
        self._agreed: set[tuple[str, str]] = set()  # an opening comes again in each later request

    def add_messages(self, messages: Sequence[str], recent: Sequence[str], whole: Sequence[str]) -> None:
        """Keep what the user has said before a handoff. `whole` has each message with its harness's text too."""
        self._messages.update(map(self._mask, messages))
        self._recent_messages.update(map(self._mask, recent))
        self._with_harness_text.update(set(map(self._mask, whole)) - self._messages)

    def add_section(self, name: str, text: str) -> None:
        self._sections.add((name, self._mask(text)))

    def differences(self, recorded: HttpRequest, sent: HttpRequest) -> Iterator[Difference]:
        if not (recorded.dialect and sent.dialect):
            yield from differences(recorded.json, sent.json)
            return
        yield from differences(self._fields(recorded), self._fields(sent), self._wording.same)
        yield from self._in_history(recorded, sent)

    def _fields(self, request: HttpRequest) -> Json:
        """All but the history, our cache marks and our tools."""
        assert request.dialect
        body, dialect = request.json, request.dialect
        tools = [tool for tool in body.get("tools") or [] if isinstance(tool, dict)]
        named = zip(tools, dialect.tool_names(body), strict=True)
        own_tools = [without(tool, ["cache_control"]) for tool, name in named if name not in self.built_in_tools]
        system = dialect.parts({"role": "system", "content": body.get("system") or body.get("instructions")})
        fields = {"model": body.get("model"), "system": [part.text for part in system], "tools": own_tools}
        # We choose the other fields of a side request, and of our own agent's.
        if request.phase == "work" and len(own_tools) == len(tools):
            fields |= without(body, [*fields, *_ADDED_FIELDS, dialect.history_key, "instructions"])
        return fields

    def _in_history(self, recorded: HttpRequest, sent: HttpRequest) -> Iterator[Difference]:
        old, new = self._without_bridges(recorded), self._without_bridges(sent)
        if sent.phase != "work" and new and self._has_our_words(new[-1]):
            old_prompt = _blocks_of(old.pop()) if old else []
            prompt = new.pop()
            yield from self._in_our_message(old_prompt, _text_of(prompt), _place(sent, prompt.index), has_prompt=True)
            # The interview repeats a history that was compared in the request for the note.
            if sent.phase in ("ask", "answer"):
                return
            # Where a history is past the window, we choose how much of it the first piece holds.
            if self._is_one_of_several_notes(recorded):
                count = min(len(old), len(new))
                old, new = old[:count], new[:count]

        our_calls = _calls_of_our_tools(sent.parts)
        for old_message, message in zip(old, new, strict=False):
            if self._has_our_words(message):
                yield from self._in_our_message(_blocks_of(old_message), _text_of(message), _place(sent, message.index))
                continue
            for old_part, part in zip_longest(old_message.parts, message.parts, fillvalue=Part("user", NOTHING)):
                if old_part != part and not (old_part.kind == part.kind == "result" and part.call_id in our_calls):
                    yield from self._in_part(old_part, part, _place(sent, message.index, part.text))
            if message.parts[0].kind == "user":
                old_fields = _own_fields(recorded.messages[old_message.index])
                fields = _own_fields(sent.messages[message.index])
                if old_fields != fields:
                    yield from differences(old_fields, fields, place=_place(sent, message.index))
        for old_message in old[len(new) :][:1]:
            yield Difference("the end of the history", _text_of(old_message), NOTHING)
        for message in new[len(old) :][:1]:
            yield Difference(_place(sent, message.index), NOTHING, _text_of(message))

    def _in_part(self, recorded: Part, sent: Part, place: str) -> Iterator[Difference]:
        if not self._wording.same(recorded.text, sent.text):
            yield Difference(place, recorded.text, sent.text)
            return
        yield from differences(without(asdict(recorded), ["text"]), without(asdict(sent), ["text"]), place=place)

    def _in_our_message(
        self, blocks: list[str], sent: str, place: str, has_prompt: bool = False
    ) -> Iterator[Difference]:
        """An opening or a prompt is ours, but for what it quotes of the caller. `blocks` are the recorded texts."""
        recorded = "\n".join(blocks)
        if recorded == sent or (recorded, sent) in self._agreed:
            return
        found = [*self._in_users_words(recorded, sent), *self._in_values(recorded, sent)]
        found += self._in_sections(recorded, sent)
        for overrides in self.unrecorded_overrides:
            sections = {name for name, _ in self._sections}
            opening = blocks[:-1] if has_prompt else blocks
            found += overrides.differences(recorded, sent, self._recorded_text, sections, opening)
        if not found:
            self._agreed.add((recorded, sent))
        for difference in found:
            yield difference._replace(place=f"{place}, in {difference.place}")

    def _in_users_words(self, recorded: str, sent: str) -> Iterator[Difference]:
        """Releases differ in which messages they quote, and how much of each. So both are held to what was said."""
        is_excerpt = self._wording.is_excerpt
        old_quotes, quotes = _quoted(recorded, "user_message", " entry="), _quoted(sent, "user_message", " entry=")
        for quote in old_quotes:
            if quote in quotes or any(is_excerpt(quote, message) for message in self._messages):
                continue
            # Releases differ in what they take for a harness's part of a message.
            if not any(_has_start(whole, quote) for whole in self._with_harness_text):
                unknown = self._messages - set(old_quotes)
                yield Difference("a message of the user", quote, _nearest(quote, unknown))
        for message in sorted(self._recent_messages):
            if not (message in sent or any(is_excerpt(quote, message) for quote in quotes)):
                continue
            if not (_has_start(self._recorded_text, message) or any(is_excerpt(old, message) for old in old_quotes)):
                yield Difference("a message of the user", NOTHING, message)

    def _in_values(self, recorded: str, sent: str) -> Iterator[Difference]:
        """A focus, or a question to the parent."""
        given = [value for value in map(self._mask, list(self._wording.callers_values)) if _holds(sent, value)]
        new = [value for value in given if not _holds(recorded, value)]
        gone = [focus for focus in _quoted(recorded, "user_message", ">") if not _holds(sent, focus)]
        if new or gone:
            old = gone or _quoted(recorded, "child_questions", ">")
            yield Difference("your focus or question", "\n".join(old) or NOTHING, "\n".join(new) or NOTHING)

    def _in_sections(self, recorded: str, sent: str) -> Iterator[Difference]:
        old_texts = list(map(_undefused, _quoted(recorded, _SECTION_TAG, ">")))
        texts = list(map(_undefused, _quoted(sent, _SECTION_TAG, ">")))
        sections = sorted((name, _undefused(text)) for name, text in self._sections)

        def has(message: str, fenced: list[str], text: str) -> bool:
            return _holds(message, text) or any(self._wording.is_excerpt(excerpt, text) for excerpt in fenced)

        changed = False
        for old in old_texts:
            if old not in texts and not any(self._wording.is_excerpt(old, text) for _, text in sections):
                changed = True
                yield Difference("a section of yours", old, _nearest(old, set(texts) - set(old_texts)))
        for name, text in sections:
            if changed or not has(sent, texts, text):
                continue
            if not has(recorded, old_texts, text):
                yield Difference(f"your section {name}", NOTHING, text)
            elif name in sent and not re.search(rf"(?<!\w){re.escape(name)}(?!\w)", recorded):
                yield Difference("the name of a section of yours", NOTHING, name)

    def _has_our_words(self, message: ReadMessage) -> bool:
        return any(part.kind == "user" and self._wording.is_prompt(part.text) for part in message.parts)

    def _without_bridges(self, request: HttpRequest) -> list[ReadMessage]:
        bridges = [[Part("reply", text)] for text in self._wording.bridges]
        return [message for message in request.read_messages if message.parts not in bridges]

    def _is_one_of_several_notes(self, recorded: HttpRequest) -> bool:
        following = self._recording[self._recording.index(recorded) + 1 :][:1]
        return any(later.phase == "note" and len(later.parts) < len(recorded.parts) for later in following)

    @cached_property
    def _recorded_text(self) -> str:
        """Each text in the recorded requests, once."""
        return "\n".join({part.text for request in self._recording for part in request.parts})


def checksums(messages: Sequence[Message], as_stored: Callable[[str], str]) -> dict[str, str]:
    """The caller's texts in these messages, by checksum. A note in pieces shows them only inside our own words."""
    parts = [part for message in messages if not message.voice for part in message.parts if part.kind != "thinking"]
    our_calls = _calls_of_our_tools(parts)
    texts = [as_stored(part.text) for part in parts if part.call_id not in our_calls]
    return {hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]: text for text in texts}


def checksum_differences(recorded: Sequence[list[str]], today: dict[str, str]) -> Iterator[Difference]:
    """Between a history and the nearest of the recorded ones."""
    nearest = min(map(set, recorded), key=lambda old: len(old ^ today.keys()))
    place = "a history that is too long for one request"
    if added := [text for checksum, text in today.items() if checksum not in nearest]:
        yield Difference(place, "(another text, or none)", added[0])
    elif nearest != today.keys():
        yield Difference(place, "(a text that is now missing)", NOTHING)


def _calls_of_our_tools(parts: Sequence[Part]) -> set[str]:
    return {part.call_id for part in parts if part.kind == "call" and _OUR_TOOLS.fullmatch(part.name)}


def likeness_of_openings(recorded: HttpRequest, sent: HttpRequest) -> int:
    """How much two requests share of what every opening has: the note, and the user's first and current message."""
    notes = _quoted(sent.user_text, "parent_note", ">")
    lines = {line for note in notes for line in note.splitlines()}
    first = _quoted(sent.user_text, "user_message", " entry=")[:1]
    current = _quoted(sent.user_text, "user_message", r' [^>\n]*request="current"')
    return sum(text[:_HEAD] in recorded.user_text for text in (*lines, *first, *current))


def _blocks_of(message: ReadMessage) -> list[str]:
    return [part.text for part in message.parts if part.text]


def _text_of(message: ReadMessage) -> str:
    return "\n".join(_blocks_of(message))


def _place(request: HttpRequest, index: int, text: str = "") -> str:
    """The path to a message, and to this text in it."""
    assert request.dialect
    path = f"{request.dialect.history_key}[{index}]"
    return place_of(text, request.messages[index], path) or path


def _own_fields(message: Json) -> Json:
    """Those that no part shows, such as the speaker's name."""
    return without(message, ["role", "type", "content", "cache_control"])


def _quoted(text: str, tag: str, then: str) -> list[str]:
    """The texts inside one of our tags, where its name is followed by `then`."""
    pattern = rf"^<({tag}(?:_\d+)?)(?={then})[^>\n]*>\n(.*?)\n</\1>$"
    return [inside for _, inside in re.findall(pattern, text, re.MULTILINE | re.DOTALL)]


def _undefused(text: str) -> str:
    """Undoes what a fence does to the tags inside it, so that a text has its own length again."""
    return text.replace("&lt;", "<")


def _holds(message: str, text: str) -> bool:
    """Whether the text is there whole, on lines of its own."""
    return f"\n{text}\n" in f"\n{message}\n"


def _has_start(whole: str, text: str) -> bool:
    return all(line in whole for line in text[:_HEAD].splitlines())


def _nearest(text: str, others: set[str]) -> str:
    return max(sorted(others), key=lambda other: len(shared_start(other, text)), default=NOTHING)
