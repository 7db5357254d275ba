"""The text that a caller has replaced in its own history, and what would show a copy of it."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from handoff.dialects.parts import Json, Part
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Config, Entry, Message
from handoff.session.tree import Tree
from handoff.withholding.phrases import Phrase, Phrases, fields_of, runs_of, values_of
from handoff.withholding.secrets import secrets_in

MOST_BRANCHES = 20  # that are followed back, for a caller that rewrites its history again and again
LEAST_CLEARED = 3  # results, for a caller to be clearing old ones and not picking some out
SHORT = 4_000  # characters


class Replacement(NamedTuple):
    old: Message
    new: Message
    on_path: bool  # otherwise the old one is on a branch that the caller has left


def present_spellings(path: Sequence[Entry]) -> dict[int, Json]:
    """By entry, the message that the caller now sends in its place."""
    found: dict[int, Json] = {}
    for entry in path:
        if isinstance(entry, Message | Config) and entry.replaced:
            found |= entry.replaced
    return found


def replacements(log: Tree, path: Sequence[Entry]) -> list[Replacement]:
    spellings = _unmarked_commands(log, path) | present_spellings(path)
    messages = {entry.id: entry for entry in path if type(entry) is Message}
    found = [
        Replacement(old, old.changed(message=spellings[old.id], clips=None), on_path=True)
        for old in messages.values()
        if old.id in spellings
    ]
    present = list((messages | {change.new.id: change.new for change in found}).values())
    for branch in _left_branches(log, path):
        left = [entry for entry in branch if type(entry) is Message and entry.id not in messages]
        shared = {entry.id for entry in branch}
        taken = [entry for entry in present if entry.id not in shared]
        matcher = SequenceMatcher(None, list(map(_shape, left)), list(map(_shape, taken)), autojunk=False)
        for old_start, new_start, count in matcher.get_matching_blocks():
            pairs = zip(left[old_start : old_start + count], taken[new_start:], strict=False)
            found += [Replacement(old, new, on_path=False) for old, new in pairs if old.parts != new.parts]
    return found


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


def secrets_replaced(changes: Sequence[Replacement]) -> set[str]:
    return {
        secret
        for change in changes
        for part in _gone(change)
        for secret in secrets_in(part.readable)
        if not any(secret in kept.readable for kept in change.new.parts)
    }


def phrases_replaced(changes: Sequence[Replacement], messages: Sequence[Message], effects: ToolEffects) -> set[Phrase]:
    """Those that can only have come from the replaced text. `messages` are the path's, as the caller now sends them."""
    clearing = _clears_old_results(changes, messages)
    first_at: dict[Phrase, int] = {}
    values: set[Phrase] = set()
    for change in sorted(changes, key=lambda change: change.new.id):
        lost: set[Phrase] = set()
        for part in _gone(change):
            if part.kind == "user" and change.on_path:
                continue  # a reminder or live state, whose words come again
            text = _said(part)
            values |= (own_values := values_of(text))
            lost |= runs_of(text) | own_values
            if len(text) <= SHORT and not clearing:
                lost |= fields_of(text)
        lost -= {phrase for phrase, _, _ in Phrases(lost).find("\n".join(map(_said, change.new.parts)))}
        for phrase in lost:
            first_at.setdefault(phrase, change.new.id)

    candidates, has_other_source = Phrases(first_at), set[Phrase]()
    for entry in messages:
        for part in entry.parts:
            for phrase, _, _ in candidates.find(_said(part)):
                came_first = entry.from_model and entry.id < first_at[phrase]
                # A caller that only saves space has nothing against a later read of the same code, or an edit of it.
                used_again = part.kind == "result" or (part.kind == "call" and phrase not in values)
                if part.kind == "user" or came_first or (clearing and used_again):
                    has_other_source.add(phrase)
    # The ledger has to go on naming the files.
    for entry in (*messages, *(change.old for change in changes)):
        for effect in (effects.effect(part) for part in entry.parts if part.kind == "call"):
            paths = "\n".join([*effect.read, *effect.changed])
            has_other_source.update(phrase for phrase, _, _ in candidates.find(paths))
    return first_at.keys() - has_other_source


def _left_branches(log: Tree, path: Sequence[Entry]) -> Iterator[list[Entry]]:
    """The paths that hold earlier spellings of this one's messages, the newest first."""
    waiting, done = _rewritten(path), set[int]()
    while waiting and len(done) < MOST_BRANCHES:
        done.add(tip := max(waiting))
        if log.can_end(tip):  # a copy of a session has only the one path
            yield (branch := log.path(tip))
            waiting |= _rewritten(branch)
        waiting -= done


def _rewritten(path: Sequence[Entry]) -> set[int]:
    return {entry.rewrites for entry in path if type(entry) is Message and entry.rewrites}


def _shape(entry: Message) -> tuple[object, ...]:
    """What stays of a message when its text is replaced."""
    return entry.from_model, *(part.call_id for part in entry.parts if part.kind in ("call", "result"))


def _gone(change: Replacement) -> list[Part]:
    return [part for part in change.old.parts if part.readable and part not in change.new.parts]


def _said(part: Part) -> str:
    """Of a call only the values, since its tool's name and its arguments' names are no text of the conversation's."""
    arguments = part.arguments if part.kind == "call" else None
    return "\n".join(map(str, arguments.values())) if isinstance(arguments, dict) else part.readable


def _clears_old_results(changes: Sequence[Replacement], messages: Sequence[Message]) -> bool:
    """Whether most results have gone, up to the newest that has. Then it is for their age, not for what they say."""
    cleared = {(change.new.id, part.call_id) for change in changes for part in _gone(change) if part.kind == "result"}
    newest = max((entry for entry, _ in cleared), default=0)
    results = sum(part.kind == "result" for entry in messages if entry.id <= newest for part in entry.parts)
    return len(cleared) >= LEAST_CLEARED and 2 * len(cleared) >= results
