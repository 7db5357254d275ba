"""Tells what the user typed from what a harness put into a user message."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from handoff.errors import InputError
from handoff.profiles.known import PROFILES
from handoff.session.entries import Entry, Message

_INSTRUCTION_TAGS = [tag for each in PROFILES for tag in each.instruction_tags]
_NOTICE_TAGS = [tag for each in PROFILES for tag in each.notice_tags]
_INSTRUCTIONS = [pattern for each in PROFILES for pattern in each.instructions]
_NOTICES = [pattern for each in PROFILES for pattern in each.notices]
_MAY_BE_INJECTED = re.compile("|".join((*_INSTRUCTIONS, *_NOTICES)), re.DOTALL)


@dataclass(frozen=True, slots=True)
class UserMessage:
    """One message that the user typed."""

    entry: int
    text: str
    current: bool = False


def _element(tag: str) -> str:
    # From the start of a line, since users speak of these tags too. An unclosed one takes the rest.
    return rf"^[ \t]*<{tag}(?:\s[^>\n]*)?>.*?(?:</{tag}>|\Z)"


class AgentProfile:
    """The table of harness texts, with the user's own patterns added to its instructions."""

    def __init__(self, patterns: Iterable[str] = ()) -> None:
        self.extra = list(patterns)
        instructions = [*self.extra, *_INSTRUCTIONS, *map(_element, _INSTRUCTION_TAGS)]
        try:
            self._instructions = [re.compile(each, re.DOTALL | re.MULTILINE) for each in instructions]
        except re.error as error:
            raise InputError(f"The harness pattern {error.pattern!r} is broken: {error.msg}. Mend it.") from None
        self._notices = [
            re.compile(each, re.DOTALL | re.MULTILINE) for each in (*_NOTICES, *map(_element, _NOTICE_TAGS))
        ]

    def typed(self, text: str) -> str:
        """What is left of a user message's text without the harness's parts."""
        if not (self.extra or "<" in text or _MAY_BE_INJECTED.match(text)):
            return text
        rest = text
        for pattern in (*self._instructions, *self._notices):
            rest = pattern.sub("", rest)
        return text if rest == text else rest.strip()

    def user_text(self, entry: Message) -> str:
        """What the user typed in this message."""
        texts = entry.user_texts
        if not texts or entry.voice == "harness" or entry.pins:
            return ""
        return "\n".join(text for text in (texts if entry.voice else map(self.typed, texts)) if text.strip())

    def user_messages(self, path: Iterable[Entry]) -> list[UserMessage]:
        said = ((entry.id, self.user_text(entry)) for entry in path if type(entry) is Message and entry.user_texts)
        return [UserMessage(entry, text) for entry, text in said if text]

    def passages(self, entry: Message) -> Iterator[tuple[str, str]]:
        """(kind, text) for each part that has text. What the user didn't type is of the kind `harness`."""
        for part in entry.parts:
            text = part.readable
            if part.kind == "user" and entry.voice != "user":
                typed = "" if entry.voice else self.typed(text)
                if typed != text:
                    yield "harness", text.replace(typed, "").strip()
                text = typed
            if text.strip() or part.kind == "result":
                yield part.kind, text

    def instructions(self, path: Iterable[Entry]) -> list[UserMessage]:
        """Of each kind of harness instruction, those in the newest message that has any, and in the first message."""
        newest: dict[int, list[UserMessage]] = {}
        opening: list[UserMessage] = []
        replied = False
        for entry in path:
            if type(entry) is not Message:
                continue
            replied = replied or entry.from_model
            for kind, found in self._instructions_in(entry) if entry.user_texts and entry.voice != "user" else ():
                newest[kind] = found
                # Reminders differ in subject, and the first ones hold the project's instructions.
                opening += found if not replied and "system-reminder" in found[0].text[:40] else []
        distinct = {word.text: word for word in (*opening, *(word for found in newest.values() for word in found))}
        return sorted(distinct.values(), key=lambda word: word.entry)

    def _instructions_in(self, entry: Message) -> Iterator[tuple[int, list[UserMessage]]]:
        texts = entry.user_texts
        for kind, pattern in enumerate(self._instructions):
            found = [
                UserMessage(entry.id, each[0].strip()) for text in texts for each in pattern.finditer(text) if each[0]
            ]
            if found:
                yield kind, found
