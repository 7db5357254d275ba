"""Tells a file's format from its content."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from handoff.transcripts.claude_code import ClaudeCode
from handoff.transcripts.codex import Codex
from handoff.transcripts.message_lists import MessageList
from handoff.transcripts.pi import Pi
from handoff.transcripts.reader import Reader

READERS: tuple[type[Reader], ...] = (ClaudeCode, Codex, Pi, MessageList)
KNOWN = "Claude Code, Codex and pi sessions, and lists of Anthropic, OpenAI Chat or OpenAI Responses messages"
MOST_BEFORE_THE_FIRST = 5_000  # records


def recognise(found: Iterator[Any]) -> tuple[Reader | None, Iterator[Any]]:
    """The reader for the first record that tells, and all the records again."""
    found, seen = _unwrapped(found), []
    for record in islice(found, MOST_BEFORE_THE_FIRST):
        seen.append(record)
        for reader in READERS if isinstance(record, dict) else ():
            if reader.knows(record):
                return reader(), chain(seen, found)
    return None, iter(())


def _unwrapped(found: Iterator[Any]) -> Iterator[Any]:
    """A request's body stands for the messages in it."""
    for record in found:
        bare = isinstance(record, dict) and "type" not in record and "role" not in record
        inner = record.get("messages") or record.get("input") if bare else None
        if isinstance(inner, list):
            yield from inner
        else:
            yield record
