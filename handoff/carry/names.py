"""The names that a session has used, which a model can't guess: identifiers, files and hashes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from handoff.carry.ledger import call_pairs
from handoff.profiles import shell
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Message

HALF_LIFE = 30  # calls
MOST_READ = 60_000  # characters, of each text
SHORTEST = 6

_WORD = re.compile(
    r"(?<![\w-])(?:((?:[\w.@~-]{0,80}/){1,12})?(\w[\w.-]{0,80}\.[a-z]{1,5})\b(?![(\w-]))|\b(\w{6,120})\b", re.ASCII
)
_ESCAPE = re.compile(r"\\[nrt]|\x1b\[[\d;]*m")
_UNGUESSABLE = re.compile(r"[^\W_]_+[^\W_]|[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|^(?=.*\d)(?=.*[a-f])[\da-f]{7,40}$")
_EXTENSIONS = re.compile(
    r"\.(?:[chm]|cc|cpp|cs|css|csv|exs?|go|html|hpp|java|[cm]?[jt]sx?|jsonl?|kt|lock|log|md|mod|php|png|py|rb|rs|sh|sql|swift|toml|txt|vue|xml|ya?ml)$"
)


@dataclass
class Name:
    text: str
    worth: float = 0.0
    kind: str = "identifier"  # or "file", or "hash"
    home: str = ""  # a file's folder, or the file in which an identifier stood
    _home_worth: float = 0.0

    def seen(self, worth: float, home: str) -> None:
        self.worth += worth
        if home and worth > self._home_worth:
            self.home, self._home_worth = home, worth


def names_used(messages: Sequence[Message], effects: ToolEffects) -> list[Name]:
    """Lists the names, with those first that are likeliest to be used next: what the model wrote, often and lately."""
    names: dict[str, Name] = {}
    done = list(call_pairs(messages))
    ages = {pair.entry: len(done) - at for at, pair in enumerate(done)}

    def count(text: str, worth: float, age: int, file: str = "", sharing: bool = False) -> None:
        found = {name: (kind, folder) for name, kind, folder in names_in(text)}
        crowding = 1 + len(found) / 50 if sharing else 1  # one among many names in a text counts less
        worth /= (1 + age / HALF_LIFE) ** 1.5 * crowding
        for name, (kind, folder) in found.items():
            names.setdefault(name, Name(name, kind=kind)).seen(worth, file if kind == "identifier" else folder)

    for pair in done:
        effect = effects.effect(pair.call, pair.result)
        file = next((shell.within("", text.path) for text in effect.texts), "")
        count(argument_values(pair.call.arguments), 1, ages[pair.entry], file)
        count(pair.result.readable if pair.result else "", 0.5, ages[pair.entry], file, sharing=True)
    age = 0
    for entry in reversed(messages):
        age = ages.get(entry.id, age)
        for part in entry.parts:
            if part.kind in ("reply", "user"):
                count(part.text, 0.7, age, sharing=True)
    return sorted(names.values(), key=lambda name: -name.worth / (len(name.text) + 8))


def argument_values(arguments: object) -> str:
    """Writes out a call's arguments without their keys. Those are the tool's, and a child has them."""
    if isinstance(arguments, dict):
        arguments = list(arguments.values())
    if isinstance(arguments, list):
        return "\n".join(map(argument_values, arguments))
    return str(arguments)


def names_in(text: str) -> Iterator[tuple[str, str, str]]:
    """Each name in a text, with its kind and, for a file, its folder."""
    for folder, file, word in dict.fromkeys(_WORD.findall(_ESCAPE.sub(" ", text[:MOST_READ]))):
        if file and _EXTENSIONS.search(file):
            yield file, "file", folder
            continue
        if file and len(file) >= SHORTEST and file.count(".") == 1:
            yield file, "identifier", ""  # a member, or a host
        for name in re.findall(r"\w+", f"{folder} {file} {word}"):
            if len(name) >= SHORTEST and _UNGUESSABLE.search(name):
                kind = "hash" if re.fullmatch(r"[\da-f]+", name) else "identifier"
                yield name, kind, ""
