"""The ledger: what code can tell from the calls alone. It grows from one generation to the next."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from handoff.dialects.parts import Part
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Command, Ledger, Message
from handoff.text import line

MOST_READ = 200
MOST_CHANGED = 2_000
MOST_COMMANDS = 10
MOST_PLAN_STEPS = 100

_FAILED = re.compile(
    r"\s*(error\b|<tool_use_error>|apply_patch verification failed|failed to"
    r"|patch rejected|aborted\b|no replacement was performed|file already exists)",
    re.I,
)
_EXIT = re.compile(r"""(?:exit[ _]code["']?:?|exited with code|exit status) *(-?\d+)""", re.IGNORECASE)


class Step(NamedTuple):
    """A call, with its result and that result's entry if it has one."""

    call: Part
    result: Part | None
    entry: int


def steps(messages: Iterable[Message]) -> Iterator[Step]:
    """Ids can repeat, so a result belongs to the nearest open call."""
    waiting: dict[str, list[tuple[Part, int]]] = {}
    for entry in messages:
        for part in entry.parts:
            if part.kind == "call":
                waiting.setdefault(part.call_id, []).append((part, entry.id))
            elif part.kind == "result" and waiting.get(part.call_id):
                yield Step(waiting[part.call_id].pop()[0], part, entry.id)
    yield from (Step(call, None, entry) for calls in waiting.values() for call, entry in calls)


def extended(ledger: Ledger, messages: Iterable[Message], effects: ToolEffects) -> Ledger:
    """`ledger`, and what these messages did. Jobs and git are of the moment, and don't carry over."""
    read, changed = dict.fromkeys(ledger.read), dict.fromkeys(ledger.changed)
    commands, plan = list(ledger.commands), ledger.plan
    for call, result, entry in steps(messages):
        effect = effects.effect(call)
        failed = result is not None and not succeeded(result, reading=bool(effect.read))
        if effect.command or failed:
            command = effect.command or f"{call.name} {' '.join(effect.read + effect.changed)}"
            commands.append(Command(command=line(command, 160), ending=_ending(result), entry=entry))
        if result is None or failed:
            continue
        for paths, files in ((effect.read, read), (effect.changed, changed)):
            for path in (line(path, 400) for path in paths):
                files.pop(path, None)
                files[path] = None
        if effect.plan is not None:
            plan = [(line(status, 20), line(step, 200)) for status, step in effect.plan[:MOST_PLAN_STEPS]]
    only_read = [path for path in read if path not in changed]
    return Ledger(
        read=only_read[-MOST_READ:],
        changed=list(changed)[-MOST_CHANGED:],
        commands=commands[-MOST_COMMANDS:],
        plan=plan,
    )


def succeeded(result: Part, reading: bool = False) -> bool:
    """OpenAI's dialects have no flag for it. A file that was read can hold anything, so only its start counts."""
    if result.failed or _FAILED.match(result.text):
        return False
    return reading or _exit_code(result.text) in (None, "0")


def _exit_code(text: str) -> str | None:
    # Harnesses put it in the last line, or in a short head.
    found = _EXIT.findall(text[-200:].rstrip().rpartition("\n")[2]) or _EXIT.findall(text[:200])
    return str(found[-1]) if found else None


def _ending(result: Part | None) -> str:
    if result is None:
        return "no result"
    code = _exit_code(result.text)
    if code == "0":
        return "exit 0"
    text = result.text
    if text.startswith('{"output":'):  # Codex wraps a command's output in JSON
        with suppress(ValueError, RecursionError):
            text = str(json.loads(text)["output"])
    last = next((each for each in reversed(text[-2_000:].splitlines()) if each.strip() and not _EXIT.search(each)), "")
    status = f"exit {code}" if code else "failed" if result.failed else ""
    return ": ".join(filter(None, (status, line(last, 100)))) or "no output"
