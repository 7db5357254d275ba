"""The changes that an install makes to a TOML file. All other lines stay as they are."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.hosts.installing.changes import SIGNATURE
from handoff.hosts.installing.json_key import value_at

_PAUSED = " # Paused until the hooks of handoff run"
_NOTE = re.compile(rf"[ \t]*# {SIGNATURE} as (?P<value>\S+) (?P<remark>[^\[]*)in place of \[(?P<before>.*)\]$")
_MAY_END_A_VALUE = re.compile(r"\"\"\"|'''|[\]}]\s*(?:#.*)?$")

# For sed, which is there when handoff isn't. It puts back what each key of `TomlKeys` replaced, and leaves a mark.
PAUSING = rf"s/[a-z_]* = \([^ ]*\)  # Written by .handoff install. as \1 [^[]*\[\(.*\)\]/\2{_PAUSED}/"


class _Statement(NamedTuple):
    """A table's header, a key with its value, or a line with neither."""

    text: str
    table: tuple[str, ...]
    key: str | None = None
    is_header: bool = False


@dataclass(frozen=True)
class TomlKeys:
    """Top-level keys. Each line's comment holds the user's line that it replaced, so no other record is needed."""

    path: Path
    values: Mapping[str, int | str]
    remark: str = ""

    @property
    def shown(self) -> str:
        return "".join(f"{key} = {json.dumps(value)}\n" for key, value in self.values.items())

    def added(self, text: str | None) -> str:
        parsed(self.path, text or "")
        statements = list(_statements(self.removed(text or "") or ""))
        top_level = {statement.key for statement in statements if not statement.table}
        lines = [self._replacing(statement) for statement in statements]
        new = [f"{self._line(key, '')}\n" for key in self.values if key not in top_level]
        start = 1 if lines and re.match(r"#:.*\n", lines[0]) else 0  # editors look for `#:schema` on the first line
        added = "".join([*lines[:start], *new, *lines[start:]])
        if text and sorted(text.split("\n")) == sorted(added.split("\n")):  # ours have only moved
            return text
        return added

    def removed(self, text: str) -> str | None:
        if not has_keys(text):
            return text
        parsed(self.path, text)
        return "".join(map(_as_the_user_has_it, _statements(text))) or None

    def _replacing(self, statement: _Statement) -> str:
        if statement.table or statement.key is None or statement.key not in self.values:
            return statement.text
        before = statement.text.removesuffix("\n")
        if "\n" in before:
            raise InputError(f"{self.path} has {statement.key} on several lines. Put it on one.")
        return self._line(statement.key, before) + statement.text.removeprefix(before)

    def _line(self, key: str, before: str) -> str:
        value = json.dumps(self.values[key])
        note = " ".join(filter(None, [SIGNATURE, "as", value, self.remark, f"in place of [{before}]"]))
        return f"{key} = {value}  # {note}"


@dataclass(frozen=True)
class TomlTable:
    """One table. What the agent or the user adds to it, or under it, outlasts an upgrade, and goes with it."""

    path: Path
    header: str
    body: str

    @property
    def shown(self) -> str:
        return f"{self._first_line}{self.body.strip()}\n"

    def added(self, text: str | None) -> str:
        settings = parsed(self.path, text or "")
        if not text:
            return self.shown
        if self.is_in(text):
            return self._renewed(text)
        new = f"{text.rstrip(chr(10))}\n\n{self.shown}"
        try:
            tomllib.loads(new)
        except tomllib.TOMLDecodeError:
            raise InputError(f"{self.path} can't take a table [{self.header}]. {self._obstacle(settings)}") from None
        return new

    def removed(self, text: str) -> str | None:
        if not self.is_in(text):
            return text
        return _without_table(self.path, text, self.header)

    def is_in(self, text: str) -> bool:
        return self._first_line in text

    @property
    def _first_line(self) -> str:
        return f"[{self.header}]  # {SIGNATURE}\n"

    def _obstacle(self, settings: Json) -> str:
        """Says why valid TOML is no longer valid with this table, and what to do."""
        if value_at(settings, self.header.split(".")) is not None:
            return "It has one already. Rename that, or take it out."
        outer = self.header.rpartition(".")[0]
        return (
            f"It has `{outer} = ...`, and TOML lets nothing be added to a value that is written that way. "
            f"Write each of its entries as a table [{outer}.NAME]."
        )

    def _renewed(self, text: str) -> str:
        if self.shown in text:
            return text
        table, our_keys = tuple(self.header.split(".")), tomllib.loads(self.body)
        lines = []
        for statement in _statements(text):
            if statement.text == self._first_line:
                lines.append(self.shown)
            elif statement.table != table or statement.key not in our_keys:
                lines.append(statement.text)
        return "".join(lines)


@dataclass(frozen=True)
class TomlAdditions:
    """What a file adds to a table that we have put into another. Without that one, it would be half a table."""

    path: Path
    header: str
    shown: str = ""

    def added(self, text: str | None) -> str:
        return text or ""

    def removed(self, text: str) -> str | None:
        if self.header not in text:
            return text
        return _without_table(self.path, text, self.header) or ""


def parsed(path: Path, text: str) -> Json:
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path} isn't valid TOML: {error}. Correct it first.") from None


def has_keys(text: str) -> bool:
    """Whether `TomlKeys` has written to the file, even if its keys are paused."""
    return f"{SIGNATURE} as " in text or _PAUSED in text


def _as_the_user_has_it(statement: _Statement) -> str:
    line = statement.text.removesuffix("\n")
    ending = statement.text.removeprefix(line)
    if line.endswith(_PAUSED):
        before = line.removesuffix(_PAUSED)
    elif note := _NOTE.search(line):
        before = line[: note.start()]
        if before == f"{statement.key} = {note['value']}":  # or else the user has changed it, and it is theirs
            before = note["before"]
    else:
        return statement.text
    return before + ending if before else ""


def _without_table(path: Path, text: str, header: str) -> str | None:
    """Takes out the table and all those under it, wherever they stand."""
    parsed(path, text)
    table = tuple(header.split("."))
    kept: list[str] = []
    between: list[str] = []  # comments and empty lines, which belong to what follows them
    for statement in _statements(text):
        if statement.key is None and not statement.is_header:
            between.append(statement.text)
            continue
        if statement.table[: len(table)] != table:
            kept += [*between, statement.text]
        elif statement.is_header:
            if between[-1:] == ["\n"]:
                between.pop()
            kept += between
        between = []
    rest = "".join([*kept, *between])
    return rest if rest.strip() else None


def _statements(text: str) -> Iterator[_Statement]:
    """Cuts valid TOML into statements. One ends at the first line with which it parses."""
    table: tuple[str, ...] = ()
    pending = ""
    for line in re.findall(r".*\n|.+", text):
        is_first_line = not pending
        pending += line
        if not (is_first_line or _MAY_END_A_VALUE.search(line)):
            continue
        try:
            content = tomllib.loads(pending)
        except tomllib.TOMLDecodeError:
            continue
        if pending.lstrip().startswith("["):
            table = _names(content)
            yield _Statement(pending, table, is_header=True)
        else:
            yield _Statement(pending, table, next(iter(content), None))
        pending = ""
    if pending:
        yield _Statement(pending, table)


def _names(header: object) -> tuple[str, ...]:
    """The parts of a header's name, from what the header alone parses to."""
    if not isinstance(header, dict) or not header:
        return ()
    ((name, inner),) = header.items()
    return (name, *_names(inner))
