"""The JSON values in a file, one at a time, however it is laid out: lines, joined lines, an array, or indented."""

import codecs
import json
import re
from collections.abc import Callable, Iterator
from typing import IO, Any

from handoff.errors import InputError
from handoff.files import encoding_of

CHUNK = 1 << 20
MOST_RECORD = 256 << 20  # characters
MOST_DAMAGE_IN_A_ROW = 200

DAMAGED = object()
_BETWEEN = re.compile(r"[\s,\]\0\ufeff]*")
_DECODE = json.JSONDecoder().raw_decode


def records(file: IO[bytes], on_read: Callable[[int], None] = lambda count: None) -> Iterator[Any]:
    """Yields `DAMAGED` for each stretch that isn't JSON. The items of an outermost array come one by one."""
    source = _Source(file, on_read)
    damaged = 0
    while damaged < MOST_DAMAGE_IN_A_ROW and source.skip_to_value():
        if source.text[source.at] == "[":
            source.at += 1
            damaged += 1  # it counts until something in it has been read
            continue
        try:
            value, source.at = _DECODE(source.text, source.at)
        except (ValueError, RecursionError) as error:
            # A record can look broken only because the rest of it hasn't been read yet.
            cut = isinstance(error, json.JSONDecodeError) and source.text.find("\n", error.pos) < 0
            if cut and source.read_more():
                continue
            source.skip_to_next_record()
            value = DAMAGED
        damaged = 0 if isinstance(value, dict) else damaged + 1
        yield value
    if damaged >= MOST_DAMAGE_IN_A_ROW:
        raise NotRecords


class NotRecords(Exception):
    """A long stretch of the file holds no JSON object."""


class _Source:
    def __init__(self, file: IO[bytes], on_read: Callable[[int], None]) -> None:
        self.text = ""
        self.at = 0
        self._file = file
        self._on_read = on_read
        self._decoder: codecs.IncrementalDecoder | None = None

    def read_more(self) -> bool:
        held = len(self.text) - self.at
        if held > MOST_RECORD:
            raise InputError("A record is past the limit of 256 MiB. Save the messages one a line, as JSONL.")
        data = self._file.read(max(CHUNK, held))
        if not data:
            return False
        self._on_read(len(data))
        self._decoder = self._decoder or codecs.getincrementaldecoder(_encoding(data))("replace")
        self.text, self.at = self.text[self.at :] + self._decoder.decode(data), 0
        return True

    def skip_to_value(self) -> bool:
        while True:
            found = _BETWEEN.match(self.text, self.at)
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
