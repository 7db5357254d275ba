"""Masks secrets and copied phrases in a text, and in the entries of a log."""

import json
import re
from bisect import bisect_left
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from handoff.session.entries import Edit, Entry, Handoff, Message, Side
from handoff.withholding.phrases import Literals, Phrase, Phrases

LEAST_START, MOST_START = 4, 200  # characters of a secret that a clip has left
LEAST_IN_WORD = 8  # characters. A shorter secret counts only as a word of its own.

# A message's fields that say what a block is, or hold what only the provider can read.
_STRUCTURE = {"type", "role", "id", "name", "status", "phase", "signature", "encrypted_content", "cache_control"}
_STRUCTURE |= {"call_id", "tool_use_id", "tool_call_id", "image_url", "file_data", "media_type", "mimeType"}
_CLIP = re.compile(r"\n?\[?…")


class Mask:
    """`marker` stands in for each secret and each phrase."""

    def __init__(self, secrets: Collection[str], phrases: Collection[Phrase], marker: str) -> None:
        self._secrets = sorted({spelling for secret in secrets for spelling in (secret, json.dumps(secret)[1:-1])})
        self._literals = Literals(self._secrets)
        self._phrases = Phrases(phrases)
        self._marker = marker

    def text(self, text: str) -> str:
        pieces, done = list[str](), 0
        for start, end in sorted(self.spans(text)):
            if not pieces or text[done:start].strip():
                pieces += [text[done:start], self._marker]
            done = max(done, end)
        return "".join([*pieces, text[done:]])

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where each thing to be masked starts and ends. They may overlap."""
        spans = [(start, end) for _, start, end in self._phrases.find(text)]
        for secret, start in self._literals.find(text):
            end = start + len(secret)
            in_word = text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()
            if len(secret) >= LEAST_IN_WORD or not in_word:
                spans.append((start, end))
        if self._secrets and "…" in text:
            spans += filter(None, (self._secret_cut_at(text, clip.start()) for clip in _CLIP.finditer(text)))
        return spans

    def entry(self, entry: Entry) -> Entry:
        """The same object, if there is nothing to mask in it."""
        if type(entry) is Message:
            message, clips = self._blocks(entry.message), self._values(entry.clips)
            same = (message, clips) == (entry.message, entry.clips)
            return entry if same else entry.changed(message=message, clips=clips)
        if type(entry) is Handoff:
            texts = ("opening", "document", "note", "rules", "interview", "ledger", "assignment", "instructions")
            return self._fields(entry, *texts, "focus")
        if type(entry) is Edit:
            return self._fields(entry, "lead", "summary", "clips", "note")
        return self._fields(entry, "text") if type(entry) is Side else entry

    def _fields(self, entry: Handoff | Edit | Side, *names: str) -> Entry:
        fields = entry.model_dump()
        masked = fields | {name: self._values(fields[name]) for name in names}
        return entry if masked == fields else type(entry).model_validate(masked)

    def _blocks(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._blocks(item) for item in value]
        if not isinstance(value, dict):
            return self._values(value)
        if "data" in value and value.get("type") != "text":
            return value  # a picture or a file, in base64
        masked = {}
        for name, item in value.items():
            if name in _STRUCTURE:
                masked[name] = item
            else:
                masked[name] = self._arguments(item) if name in ("input", "arguments") else self._blocks(item)
        return masked

    def _arguments(self, arguments: Any) -> Any:
        """Those that are spelled as JSON have to stay valid."""
        if isinstance(arguments, str):
            with suppress(ValueError, RecursionError):
                masked = self._values(values := json.loads(arguments))
                return arguments if masked == values else json.dumps(masked, ensure_ascii=False)
        return self._values(arguments)

    def _values(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {name: self._values(item) for name, item in value.items()}
        if isinstance(value, list | tuple):
            return type(value)(map(self._values, value))
        if type(value) is int and value > 9_999 and self.text(str(value)) != str(value):
            return 0  # a number that is given as one can't hold the marker
        return self.text(value) if isinstance(value, str) else value

    def _secret_cut_at(self, text: str, end: int) -> tuple[int, int] | None:
        """Where the start of a secret stands, if a clip has taken the rest of it."""
        for start in range(max(0, end - MOST_START), end - LEAST_START + 1):
            begins_word = not start or not text[start - 1].isalnum()
            if begins_word and self._begins_a_secret(text[start:end]):
                return start, end
        return None

    def _begins_a_secret(self, text: str) -> bool:
        at = bisect_left(self._secrets, text)
        return at < len(self._secrets) and self._secrets[at].startswith(text)
