"""A caller's own history, read again at every step without reading what hasn't changed."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from handoff.context.chain import fingerprint
from handoff.dialects.base import Dialect
from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.session.entries import Message
from handoff.session.plain import plain, storable


@dataclass(frozen=True, slots=True)
class Seen:
    given: Any  # a copy of the caller's object, to tell whether it has changed since
    message: Json
    fingerprint: bytes  # empty for a system message
    from_model: bool


@dataclass(frozen=True, slots=True)
class History:
    instructions: list[Json]  # the system messages that lead
    messages: list[Json]
    fingerprints: list[bytes]
    asides: list[tuple[int, Json]]  # later system messages, each with the number of messages before it
    seen: list[Seen]


def read(dialect: Dialect, given: Sequence[Any], earlier: Sequence[Seen], keys: list[str]) -> History:
    seen = [old if old.given == item else _see(dialect, item, keys) for old, item in zip(earlier, given, strict=False)]
    seen += [_see(dialect, item, keys) for item in given[len(seen) :]]
    turns = [each for each in seen if each.fingerprint]
    history = History([], [each.message for each in turns], [each.fingerprint for each in turns], [], seen)
    systems = [at for at, each in enumerate(seen) if not each.fingerprint] if len(turns) < len(seen) else []
    for count, at in enumerate(systems):
        if at == count:
            history.instructions.append(seen[at].message)
        else:
            history.asides.append((at - count, seen[at].message))
    return history


def beginning(dialect: Dialect, given: Sequence[Any], earlier: Sequence[Seen], keys: list[str]) -> list[Seen]:
    """All that came before the first reply, and that reply."""
    found = []
    for index, item in enumerate(given):
        found.append(
            earlier[index] if index < len(earlier) and earlier[index].given == item else _see(dialect, item, keys)
        )
        if found[-1].from_model:
            break
    return found


def session_of(dialect: Dialect, start: Sequence[Seen], scope: str) -> str:
    """The id of the session for a history that begins so."""
    asked = b"".join(each.fingerprint for each in start if not each.from_model)
    return hashlib.sha256(f"{scope} {dialect.name}".encode() + asked).hexdigest()[:20]


def _see(dialect: Dialect, item: Any, keys: list[str]) -> Seen:
    message = plain(item)
    if not isinstance(message, dict):
        raise InputError(f"The history holds a {type(item).__name__} where a message should be. Give a dict.")
    try:
        entry = Message(dialect=dialect.name, message=storable(message, keys))
        mark = b"" if dialect.is_instruction(message) else fingerprint(entry.parts)
    except (AttributeError, KeyError, TypeError) as error:
        raise InputError(f"A message isn't in the {dialect.name} dialect ({error}). Check its shape.") from None
    return Seen(message if message == item else _copy(item), message, mark, entry.from_model)


def _copy(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return value.model_copy(deep=True)
    if isinstance(value, dict):
        return {key: _copy(item) for key, item in value.items()}
    return [_copy(item) for item in value] if isinstance(value, list) else value
