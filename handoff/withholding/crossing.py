"""Finds the secrets that one provider has been sent, and that another mustn't be."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from handoff.dialects.parts import Part
from handoff.profiles.effect import Replaced, Shown
from handoff.profiles.speakers import Speakers
from handoff.profiles.tool_effects import ToolEffects
from handoff.profiles.user_messages import said_on
from handoff.session.entries import Config, Entry, Handoff, Message
from handoff.session.recipients import recipients_along
from handoff.session.tree import Tree
from handoff.withholding.folder_secrets import secrets_under
from handoff.withholding.phrases import Literals
from handoff.withholding.secrets import Secret, is_secret_file, search, secrets_in

_ATTACHED_FILE = re.compile(r'<attachment file="([^\n]*)">\n(.*)\n</attachment>', re.DOTALL)


class SecretFile(NamedTuple):
    """A file's text as a call wrote it, or as a result showed it."""

    entry: int
    part: Part
    path: str
    text: str
    secrets: frozenset[str]


class _Found(NamedTuple):
    secrets: set[Secret]
    files: list[SecretFile]


# Searching is slow, and an entry never changes.
_searched: WeakKeyDictionary[Tree, dict[int, _Found]] = WeakKeyDictionary()


def unknown_to(
    recipient: str, log: Tree, path: Sequence[Entry], effects: ToolEffects
) -> tuple[set[str], list[SecretFile]]:
    """The secrets in the entries that only others have been sent, and the files there that hold them."""
    searched = _searched.setdefault(log, {})
    first_at: dict[Secret, int] = {}
    files: list[SecretFile] = []
    own: list[str] = []  # the texts that the recipient has been sent
    calls: dict[str, Part] = {}
    before = ""  # the text of the user's role just before, such as a command that they ran
    for entry, sent_to in recipients_along(path):
        parts = entry.parts if type(entry) is Message else []
        calls |= {part.call_id: part for part in parts if part.kind == "call"}
        if sent_to == recipient:
            own += [part.text for part in parts]
            continue
        if entry.id not in searched:
            searched[entry.id] = _search(entry, calls, before, effects)
        before = "\n".join(part.text for part in parts if part.kind == "user")
        for secret in searched[entry.id].secrets:
            first_at.setdefault(secret, entry.id)
        files += searched[entry.id].files

    sure = {secret.value for secret in first_at if secret.sure} | _from_the_folder(log, path)
    doubtful = {secret.value: entry for secret, entry in first_at.items() if secret.value not in sure}
    secrets = Literals(sure | _without_ordinary(doubtful, log, path, effects)).missing_from("\n".join(own))
    return secrets, [file for file in files if file.secrets & secrets or is_secret_file(file.path)]


def _from_the_folder(log: Tree, path: Sequence[Entry]) -> set[str]:
    """An imported agent may have had them from an attached file or from a subagent, which the log lacks."""
    if not (log.working_folder and any(type(entry) is Config and entry.imported for entry in path)):
        return set()
    texts = [_as_lines(part) for entry in path if type(entry) is Message for part in entry.parts]
    return secrets_under(Path(log.working_folder), "\n".join(texts))


def _without_ordinary(first_at: dict[str, int], log: Tree, path: Sequence[Entry], effects: ToolEffects) -> set[str]:
    """What only may be a secret is none if the user speaks of it freely, or if it was in use before it was found."""
    if not first_at:
        return set()
    typed = "\n".join(message.text for message in said_on(path, Speakers(log, effects=effects)).user)
    typed_as_secrets = secrets_in(typed)
    texts = [(entry.id, part.text) for entry in path if type(entry) is Message for part in entry.parts]
    return {
        value
        for value, found_at in first_at.items()
        if value in typed_as_secrets
        or not (value in typed or any(value in text for at, text in texts if at < found_at))
    }


def _search(entry: Entry, calls: dict[str, Part], before: str, effects: ToolEffects) -> _Found:
    if type(entry) is Handoff:  # an opening can have a file's text from the disk, which is in no message
        return _Found(search("\n".join(entry.opening)), [])
    found = _Found(set(), [])
    if type(entry) is not Message:
        return found
    for part in entry.parts:
        call = calls.get(part.call_id) if part.kind in ("call", "result") else None
        rest = _as_lines(part)
        ran = before if part.kind == "user" else ""
        files = _files_in(part, call, effects) if call else _attached_file(part)
        for path, text in files:
            secrets = search(text, path)
            sure = frozenset(secret.value for secret in secrets if secret.sure)
            found.secrets.update(secrets)
            if text.strip() and (sure or is_secret_file(path)):
                found.files.append(SecretFile(entry.id, part, path, text, sure))
            rest = rest.replace(text.strip(), "", 1)
        found.secrets.update(search(rest, command=call.readable if call and part.kind == "result" else ran))
    return found


def _files_in(part: Part, call: Part, effects: ToolEffects) -> Iterator[tuple[str, str]]:
    """The path and the text of each file that a call writes, or that a result shows."""
    is_call = part is call
    for change in effects.effect(call, None if is_call else part).texts:
        if isinstance(change, Shown) and change.written == is_call and not part.failed:
            yield change.path, change.text
        elif isinstance(change, Replaced) and is_call:
            yield from ((change.path, change.old), (change.path, change.new))


def _attached_file(part: Part) -> Iterator[tuple[str, str]]:
    """The same for a file that was attached to a message, as a reader of transcripts writes it down."""
    if part.kind == "user" and (found := _ATTACHED_FILE.fullmatch(part.text)):
        yield found[1], found[2]


def _as_lines(part: Part) -> str:
    arguments = part.arguments if part.kind == "call" else None
    if isinstance(arguments, dict):
        return "\n".join(f"{name}: {value}" for name, value in arguments.items())
    return part.text
