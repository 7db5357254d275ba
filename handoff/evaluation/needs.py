"""What each recorded step needed from its context: the lines that its edits quote, and the names that its calls use."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from handoff.dialects.parts import Part
from handoff.evaluation.steps import Step
from handoff.profiles.effect import Replaced, Shown
from handoff.profiles.tool_effects import ToolEffects

SHORTEST_LINE = 16  # characters; a shorter one turns up anywhere
SHORTEST_NAME = 6
MOST_READ = 60_000  # characters, of each text

_WORD = re.compile(
    r"(?<![\w-])(?:((?:[\w.@~-]{0,80}/){1,12})?(\w[\w.-]{0,80}\.[a-z]{1,5})\b(?![(\w-]))|\b(\w{6,120})\b", re.ASCII
)
_ESCAPE = re.compile(r"\\[nrt]|\x1b\[[\d;]*m")
_UNGUESSABLE = re.compile(r"[^\W_]_+[^\W_]|[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|^(?=.*\d)(?=.*[a-f])[\da-f]{7,40}$")
_EXTENSIONS = re.compile(
    r"\.(?:[chm]|cc|cpp|cs|css|csv|exs?|go|html|hpp|java|[cm]?[jt]sx?|jsonl?|kt|lock|log|md|mod|php|png|py|rb|rs|sh|sql|swift|toml|txt|vue|xml|ya?ml)$"
)


class Source(NamedTuple):
    path: str
    text: str  # the newest that held the line


class Needs(NamedTuple):
    """Only what the session had shown before counts, so a view that is never shortened lacks none of it."""

    lines: dict[str, Source]
    names: list[str]

    def reread(self, view: str, number: int) -> Step | None:
        """The step that fetches the lines that `view` lacks."""
        wanted: dict[str, dict[str, None]] = {}
        for source in (source for line, source in self.lines.items() if line not in view):
            wanted.setdefault(source.path, {})[source.text] = None
        step = Step()
        for at, (path, texts) in enumerate(wanted.items()):
            step.calls.append(Part("call", json.dumps({"path": path, "limit": 2_000}), f"again_{number}_{at}", "read"))
            step.results.append(Part("result", "\n".join(texts), f"again_{number}_{at}"))
        return step if wanted else None


def needs_of(steps: Sequence[Step], effects: ToolEffects) -> Iterator[Needs]:
    shown: list[str] = []
    known: set[str] = set()
    for step in steps:
        shown += step.typed
        known.update(name for text in step.typed for name in names_in(text))
        texts = [text for call in step.calls for text in effects.effect(call).texts]
        lines = {}
        for edit in (text for text in texts if isinstance(text, Replaced)):
            for line in (quoted.strip() for quoted in edit.old.split("\n") if len(quoted.strip()) >= SHORTEST_LINE):
                if source := next((text for text in reversed(shown) if line in text), None):
                    lines[line] = Source(edit.path, source)
        used = {name for call in step.calls for name in names_in(argument_values(call.arguments))}
        yield Needs(lines, sorted(used & known))
        shown += [
            text.new
            for text in texts
            if isinstance(text, Replaced) and any(text.new in call.readable for call in step.calls)
        ]
        shown += [
            call.readable
            for call in step.calls
            if any(isinstance(text, Shown) and text.written for text in effects.effect(call).texts)
            or "*** Begin Patch" in call.text
        ]
        shown += [result.readable for result in step.results]
        known |= used | {
            name for text in (step.text, *(result.readable for result in step.results)) for name in names_in(text)
        }


def argument_values(arguments: object) -> str:
    """Writes out a call's arguments without their keys. Those are the tool's, and a child has them."""
    if isinstance(arguments, dict):
        arguments = list(arguments.values())
    if isinstance(arguments, list):
        return "\n".join(map(argument_values, arguments))
    return str(arguments)


def names_in(text: str) -> Iterator[str]:
    """The names in a text that a model can't guess: of files, identifiers and hashes."""
    for folder, file, word in dict.fromkeys(_WORD.findall(_ESCAPE.sub(" ", text[:MOST_READ]))):
        if file and _EXTENSIONS.search(file):
            yield file
            continue
        if len(file) >= SHORTEST_NAME and file.count(".") == 1:
            yield file  # a member, or a host
        for name in re.findall(r"\w+", f"{folder} {file} {word}"):
            if len(name) >= SHORTEST_NAME and _UNGUESSABLE.search(name):
                yield name
