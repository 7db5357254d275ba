"""The JSON values in a file, one at a time, however it is laid out: lines, joined lines, an array, or indented."""

import codecs
import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from handoff.errors import InputError
from handoff.files import encoding_of
from handoff.session.entries import MOST_ENTRY_BYTES
from handoff.transcripts.compressed import Readable, Unpacking

CHUNK = 1 << 20
MOST_RECORD = 256 << 20  # characters
MOST_WHOLE_BODY = 8 << 20  # characters; a longer request's body is read message by message
MOST_DAMAGE_IN_A_ROW = 200

DAMAGED = object()
_BETWEEN = re.compile(r"[\s,\]\0\ufeff]*")
_BETWEEN_MESSAGES = re.compile(r"[\s,]*")
_KEY = re.compile(r'\s*[{,]\s*"([^"\\]*)"\s*:\s*')
_LIST = re.compile(r"\[(?=\s*\{)")
_DECODE = json.JSONDecoder().raw_decode


def records(file: Readable, on_read: Callable[[int], None] = lambda count: None) -> Iterator[Any]:
    """Yields `DAMAGED` for each stretch that isn't JSON, and raises `InputError` for a record past the limits.

    The items of an outermost array come one by one, and so do the messages of a long request's body. Those
    follow the fields that stand before them, as a body with no messages.
    """
    source = _Source(file, on_read)
    damaged = 0
    in_body = after_body = False
    while damaged < MOST_DAMAGE_IN_A_ROW and source.skip(_BETWEEN_MESSAGES if in_body else _BETWEEN):
        if source.text[source.at] == "]":
            # The body's other fields are read as an object of their own, and left out.
            source.text, source.at = '{"messages": [' + source.text[source.at :], 0
            in_body, after_body = False, True
        elif source.text[source.at] == "[" and not in_body:
            source.at += 1
            damaged += 1  # it counts until something in it has been read
            continue
        try:
            value, source.at = _DECODE(source.text, source.at)
        except (ValueError, RecursionError) as error:
            # A record can look broken only because the rest of it hasn't been read yet.
            cut = isinstance(error, json.JSONDecodeError) and source.is_cut(error)
            if cut and not (in_body or after_body) and (start := source.enter_long_body()):
                in_body = True
                yield start
                continue
            if cut and source.read_more():
                continue
            source.skip_to_next_record()
            value = DAMAGED
        damaged = 0 if isinstance(value, dict) else damaged + 1
        if not after_body or value is DAMAGED:
            yield value
        after_body = False
    if damaged >= MOST_DAMAGE_IN_A_ROW:
        raise NotRecords


class NotRecords(Exception):
    """A long stretch of the file holds no JSON object."""


class _Source:
    def __init__(self, file: Readable, on_read: Callable[[int], None]) -> None:
        self.text = ""
        self.at = 0
        self._file = Unpacking(file, on_read)
        self._decoder: codecs.IncrementalDecoder | None = None

    def read_more(self) -> bool:
        held = len(self.text) - self.at
        if held > MOST_RECORD:
            raise InputError("A record is past the limit of 256 MiB. Shorten it, or take it out of the file.")
        # Each read has the record parsed again. Shorter steps at first notice a text that is too long sooner.
        step = held // 2 if held < MOST_ENTRY_BYTES else held
        data = self._file.read(max(CHUNK, min(step, MOST_RECORD + 1 - held)))
        if not data:
            return False
        self._decoder = self._decoder or codecs.getincrementaldecoder(_encoding(data))("replace")
        self.text, self.at = self.text[self.at :] + self._decoder.decode(data), 0
        return True

    def is_cut(self, error: json.JSONDecodeError) -> bool:
        """Whether more text could mend the record. A string that no entry could hold is refused before its end."""
        if self.text.find("\n", error.pos) >= 0:
            return False
        if error.msg.startswith("Unterminated string") and len(self.text) - error.pos > MOST_ENTRY_BYTES:
            raise InputError("A text in a record is past the limit of 64 MiB. Shorten it, or take the record out.")
        return True

    def enter_long_body(self) -> dict[str, Any] | None:
        """If the record at hand is a body too long to be held whole, move to its first message, and give its start."""
        at = self.at
        start: dict[str, Any] = {}
        with suppress(ValueError, RecursionError):
            while len(self.text) - self.at > MOST_WHOLE_BODY and (key := _KEY.match(self.text, at)):
                if key[1] in ("type", "role"):
                    break
                if key[1] in ("messages", "input") and _LIST.match(self.text, key.end()):
                    self.at = key.end() + 1
                    return start | {"messages": []}
                start[key[1]], at = _DECODE(self.text, key.end())
        return None

    def skip(self, between: re.Pattern[str]) -> bool:
        """To the next value. False at the end of the file."""
        while True:
            found = between.match(self.text, self.at)
            self.at = found.end() if found else self.at
            if self.at < len(self.text):
                return True
            if not self.read_more():
                return False

    def skip_to_next_record(self) -> None:
        """To the next line that opens an object, and is indented as the broken one was."""
        line_start = self.text.rfind("\n", 0, self.at) + 1
        indent = self.text[line_start : self.at]
        opener = f"\n{indent if indent.isspace() else ''}{{"
        while (found := self.text.find(opener, self.at)) < 0:
            self.at = max(self.at, len(self.text) - len(opener))
            if not self.read_more():
                self.at = len(self.text)
                return
        self.at = found + 1


def _encoding(start: bytes) -> str:
    # JSON begins in ASCII, so UTF-16 shows even without its mark.
    if len(start) >= 4 and start[:4].count(0) == 2 and (start[0] == start[2] == 0 or start[1] == start[3] == 0):
        return "utf-16-le" if start[0] else "utf-16-be"
    return encoding_of(start)
