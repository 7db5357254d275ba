"""Tells a file's format from its content."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from handoff.dialects.parts import without
from handoff.transcripts.claude_code import ClaudeCode
from handoff.transcripts.cline import Cline
from handoff.transcripts.cline_cli import ClineCli
from handoff.transcripts.codex import Codex
from handoff.transcripts.gemini import Gemini
from handoff.transcripts.message_lists import MessageList
from handoff.transcripts.opencode import Opencode
from handoff.transcripts.pi import Pi
from handoff.transcripts.reader import Reader

READERS: tuple[type[Reader], ...] = (ClaudeCode, Codex, Pi, Cline, ClineCli, Gemini, Opencode, MessageList)
AGENTS = "Cline, Gemini CLI, opencode, Claude Code, Codex and pi"
KNOWN = f"{AGENTS} sessions, and lists of Anthropic, OpenAI Chat or OpenAI Responses messages"
MOST_BEFORE_THE_FIRST = 5_000  # records
_RECORDS_TO_TELL_CLINE = 6
_LISTS = ("messages", "input", "history")


def recognise(found: Iterator[Any]) -> tuple[Reader | None, Iterator[Any]]:
    """The reader for the first record that tells, and all the records again."""
    found, seen = _unwrapped(found), []
    for record in islice(found, MOST_BEFORE_THE_FIRST):
        seen.append(record)
        if reader := _reader_for(record):
            if reader is MessageList and Cline.may_begin(record):
                seen += islice(found, _RECORDS_TO_TELL_CLINE)
                reader = Cline if any(isinstance(each, dict) and Cline.has_result(each) for each in seen) else reader
            return reader(), chain(seen, found)
    return None, iter(())


def _reader_for(record: Any) -> type[Reader] | None:
    return next((reader for reader in READERS if reader.knows(record)), None) if isinstance(record, dict) else None


def _unwrapped(found: Iterator[Any]) -> Iterator[Any]:
    """A request's body stands for the messages in it. A session's other fields come first, as a record."""
    for record in found:
        bare = isinstance(record, dict) and "type" not in record and "role" not in record
        lists = [record[key] for key in _LISTS if isinstance(record.get(key), list)] if bare else []
        if not lists:
            yield record
            continue
        if _reader_for(header := without(record, _LISTS)):
            yield header
        yield from next(filter(None, lists), [])
