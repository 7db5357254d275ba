"""The secrets that one provider has been sent, and that another mustn't be."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from handoff.dialects.parts import Part
from handoff.profiles.effect import Replaced, Shown
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Entry, Handoff, Message
from handoff.session.recipients import recipient_from, recipients_along
from handoff.session.tree import Tree
from handoff.withholding.secrets import is_secret_file, secrets_in

_PATH = re.compile(r"[\w./~-]{1,400}")


class SecretFile(NamedTuple):
    """A file's text as a call wrote it, or as a result showed it."""

    entry: int
    part: Part
    path: str
    text: str
    secrets: frozenset[str]


class Found(NamedTuple):
    secrets: set[str]
    files: list[SecretFile]


# Searching is slow, and a message never changes.
_searched: WeakKeyDictionary[Tree, dict[int, Found]] = WeakKeyDictionary()


def unknown_to(reader: str, log: Tree, path: Sequence[Entry], effects: ToolEffects) -> Found:
    """What is secret in the messages that only others have been sent."""
    if set(map(recipient_from, path)) <= {"", reader}:
        return Found(set(), [])
    searched = _searched.setdefault(log, {})
    secrets, files, own = set[str](), list[SecretFile](), list[str]()
    calls: dict[str, Part] = {}
    for entry, recipient in recipients_along(path):
        if type(entry) is Handoff and recipient != reader:
            # An opening can have a file's text from the disk, which is in no message.
            if entry.id not in searched:
                opening = "\n".join(entry.opening)
                searched[entry.id] = Found(secrets_in(opening) | _settings_of_secret_file(opening, opening), [])
            secrets |= searched[entry.id].secrets
        if type(entry) is not Message:
            continue
        calls |= {part.call_id: part for part in entry.parts if part.kind == "call"}
        if recipient == reader:
            own += [part.text for part in entry.parts]
            continue
        if entry.id not in searched:
            searched[entry.id] = _search(entry, calls, effects)
        secrets |= searched[entry.id].secrets
        files += searched[entry.id].files
    known = "\n".join(own) if secrets else ""
    secrets = {secret for secret in secrets if secret not in known}
    return Found(secrets, [file for file in files if file.secrets & secrets or is_secret_file(file.path)])


def _search(entry: Message, calls: dict[str, Part], effects: ToolEffects) -> Found:
    found = Found(set(), [])
    for part in entry.parts:
        call = calls.get(part.call_id) if part.kind in ("call", "result") else None
        found.secrets.update(secrets_in(_as_lines(part)))
        for path, text in _files_in(part, call, effects) if call else ():
            secrets = frozenset(secrets_in(text, path))
            found.secrets.update(secrets)
            if text.strip() and (secrets or is_secret_file(path)):
                found.files.append(SecretFile(entry.id, part, path, text, secrets))
        if call and part.kind == "result":
            found.secrets.update(_settings_of_secret_file(call.readable, part.text))
    return found


def _files_in(part: Part, call: Part, effects: ToolEffects) -> Iterator[tuple[str, str]]:
    """The path and the text of each file that a call writes, or that a result shows."""
    is_call = part is call
    for change in effects.effect(call, None if is_call else part).texts:
        if isinstance(change, Shown) and change.written == is_call and not part.failed:
            yield change.path, change.text
        elif isinstance(change, Replaced) and is_call:
            yield from ((change.path, change.old), (change.path, change.new))


def _settings_of_secret_file(naming: str, text: str) -> set[str]:
    """Where `naming` names such a file, `text` may have its settings among other things, as a command's output does."""
    path = next(filter(is_secret_file, (word for word in _PATH.findall(naming) if "." in word or "/" in word)), None)
    settings = re.findall(r"(?:^|[\s:])([A-Z][A-Z\d_]+=.*)", text, re.MULTILINE) if path else []
    return secrets_in("\n".join(settings), path) if path else set()


def _as_lines(part: Part) -> str:
    arguments = part.arguments if part.kind == "call" else None
    if isinstance(arguments, dict):
        return "\n".join(f"{name}: {value}" for name, value in arguments.items())
    return part.text
