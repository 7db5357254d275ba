"""Finds the text that a caller has replaced in its own history, and what would show a copy of it.

`redacted.py` comes here only for a path with an entry that passes its `_may_replace_text`.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from handoff.dialects.parts import Json, Part
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Config, Entry, Message
from handoff.session.tree import Tree
from handoff.withholding.phrases import (
    Literals,
    Phrase,
    Phrases,
    fields_of,
    runs_of,
    values_of,
    words_of,
    words_removed,
)
from handoff.withholding.secrets import secrets_in

LEAST_CLEARED = 3  # results, for a caller to be clearing old ones and not picking some out
LEAST_SAVING = 1_000  # characters, for a text to have been shortened for its length
SHORT = 4_000  # characters

_MARKER = re.compile(r"[\[<(][^\[\]<>()\n]{1,200}[\]>)]|[*█•x]{3,}|redacted", re.IGNORECASE)
_REDACTION = re.compile(r"redact|secret|sensitive|confidential|private|\bPII\b|\*\*\*|█", re.IGNORECASE)


class Replacement(NamedTuple):
    old: Message
    new: Message
    followed: bool  # as an edit that the caller keeps making; otherwise it has made a branch

    @property
    def is_masking(self) -> bool:
        """Whether text was only taken out or covered over, and not corrected."""
        old, new = _text_of(self.old), _text_of(self.new)
        return new.strip() in old or bool(_new_markers(old, new))

    @property
    def is_covered(self) -> bool:
        """Whether something such as `[email]` now stands in it."""
        return bool(_new_markers(_text_of(self.old), _text_of(self.new)))

    @property
    def saves_space(self) -> bool:
        """Whether much has gone, and nothing in its place says that it was hidden."""
        old, new = _text_of(self.old), _text_of(self.new)
        return len(old) - len(new) > LEAST_SAVING and not any(map(_REDACTION.search, _new_markers(old, new)))


def present_spellings(path: Sequence[Entry]) -> dict[int, Json]:
    """By entry, the message that the caller now sends in its place."""
    found: dict[int, Json] = {}
    for entry in path:
        if isinstance(entry, Message | Config) and entry.replaced:
            found |= entry.replaced
    return found


def replacements(log: Tree, path: Sequence[Entry]) -> list[Replacement]:
    messages = _unmarked_commands(log, path) | present_spellings(path)
    return [
        Replacement(old, old.changed(message=messages[old.id], clips=None), followed=True)
        for old in path
        if type(old) is Message and old.id in messages
    ]


def logged_copies(path: Sequence[Entry]) -> set[Phrase]:
    """The copies of text that was replaced on a branch, or in a session, that the caller has left."""
    return {words_of(text) for entry in path if type(entry) is Message for text in entry.copies or ()} - {()}


def secrets_replaced(changes: Sequence[Replacement]) -> set[str]:
    replaced = set[str]()
    for change in changes:
        secrets = {secret for part in _gone(change) for secret in secrets_in(part.readable)}
        replaced |= Literals(secrets).missing_from("\0".join(part.readable for part in change.new.parts))
    return replaced


def phrases_replaced(changes: Sequence[Replacement], messages: Sequence[Message], effects: ToolEffects) -> set[Phrase]:
    """Those that can only have come from the replaced text. `messages` are the path's, as the caller now sends them."""
    clearing = _clears_old_results(changes, messages)
    first_at: dict[Phrase, int] = {}
    values, hidden = set[Phrase](), set[Phrase]()
    for change in sorted(changes, key=lambda change: change.new.id):
        for_space = clearing or change.saves_space
        lost, own_values = _phrases_lost(change, for_space)
        values |= own_values
        if not for_space:
            hidden |= lost
        for phrase in lost:
            first_at.setdefault(phrase, change.new.id)

    candidates, has_other_source = Phrases(first_at), set[Phrase]()
    for entry in messages:
        for part in entry.parts:
            for phrase, _, _ in candidates.find(said(part)):
                came_first = entry.from_model and entry.id < first_at[phrase]
                # A caller that only saves space has nothing against a later read of the same code, or an edit of it.
                used_again = part.kind == "result" or (part.kind == "call" and phrase not in values)
                if part.kind == "user" or came_first or (used_again and phrase not in hidden):
                    has_other_source.add(phrase)
    # The ledger has to go on naming the files.
    for entry in (*messages, *(change.old for change in changes)):
        for effect in (effects.effect(part) for part in entry.parts if part.kind == "call"):
            paths = "\n".join([*effect.read, *effect.changed])
            has_other_source.update(phrase for phrase, _, _ in candidates.find(paths))
    return first_at.keys() - has_other_source


def said(part: Part) -> str:
    """Of a call only the values, since its tool's name and its arguments' names are no text of the conversation's."""
    arguments = part.arguments if part.kind == "call" else None
    return "\n".join(map(str, arguments.values())) if isinstance(arguments, dict) else part.readable


def _phrases_lost(change: Replacement, for_space: bool) -> tuple[set[Phrase], set[Phrase]]:
    """All that the old message has and the new one lacks, and which of them are values."""
    # What keeps changing in a user's message is a reminder or live state, whose words come again.
    old = "\n".join(said(part) for part in _gone(change) if not (part.kind == "user" and change.followed))
    new = _text_of(change.new)
    values = values_of(old)
    lost = runs_of(old) | values
    if not for_space and len(old) <= SHORT:
        lost |= fields_of(old)
    if not for_space and change.is_masking:
        lost |= words_removed(old, new)
    return lost - {phrase for phrase, _, _ in Phrases(lost).find(new)}, values


def _new_markers(old: str, new: str) -> set[str]:
    """What may stand in place of text that was taken out, such as `[email]`."""
    return set(_MARKER.findall(new)) - set(_MARKER.findall(old))


def _gone(change: Replacement) -> list[Part]:
    return [part for part in change.old.parts if part.readable and part not in change.new.parts]


def _text_of(entry: Message) -> str:
    return "\n".join(map(said, entry.parts))


def _unmarked_commands(log: Tree, path: Sequence[Entry]) -> dict[int, Json]:
    """Blanks the commands that stored sessions of pi hold as `$ command`, since each may have been a `!!command`."""
    found: dict[int, Json] = {}
    in_pi = False
    for entry in path:
        if type(entry) is Config:
            in_pi = entry.imported and (entry.agent or log.source) == "pi"
        if not (in_pi and type(entry) is Message and entry.voice == "harness"):
            continue
        if "".join(entry.user_texts).startswith("$ "):
            found[entry.id] = {"role": "user", "content": "$ […]"}
    return found


def _clears_old_results(changes: Sequence[Replacement], messages: Sequence[Message]) -> bool:
    """Whether most results have gone, up to the newest that has. Then it is for their age, not for what they say."""
    cleared = {(change.new.id, part.call_id) for change in changes for part in _gone(change) if part.kind == "result"}
    newest = max((entry for entry, _ in cleared), default=0)
    results = sum(part.kind == "result" for entry in messages if entry.id <= newest for part in entry.parts)
    return len(cleared) >= LEAST_CLEARED and 2 * len(cleared) >= results
