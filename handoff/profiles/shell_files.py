"""The files that a shell command plainly shows, writes, moves or removes, and which part of its output is whose."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from handoff.profiles.effect import FileText, Moved, Removed, Shown
from handoff.profiles.shell import output_of, split_cd, within

LONGEST = 4_000  # characters, of a command that shows files

_NAME = r"[\w./~@][\w./~@+-]{0,400}"
_PATH = rf"""(?P<quote>['"]?)(?P<path>{_NAME})(?P=quote)"""
_LINES = r"""sed -n ['"]?(?P<start>\d{1,7}),(?:\d+|\$)p['"]?"""
_ERRORS = r"(?: 2>(?:&1| ?/dev/null))?"
_SHOWING = [
    re.compile(each)
    for each in (
        rf"(?P<whole>cat(?: -n)?|nl -ba) {_PATH}{_ERRORS}",
        rf"(?:cat(?: -n)?|nl -ba) {_PATH}{_ERRORS} *\| *(?:{_LINES}|head(?: -n)? -?\d+)",
        rf"(?:{_LINES}|head(?: -n)? -?\d+) {_PATH}{_ERRORS}",
    )
]
_SEVERAL = re.compile(rf"cat(?: -n)?((?: {_NAME}){{2,}}){_ERRORS}")
_HEREDOC = re.compile(
    rf"""\s*(?:mkdir -p {_NAME} *(?:&&|[;\n]) *)?cat *> *{_PATH} *"""
    r"""<< *['"]?(?P<end>\w+)['"]?\n(?P<text>.*?)\n(?P=end)(?:\n|\Z)""",
    re.DOTALL,
)
_REMOVING = re.compile(rf"(?:git )?rm(?: -f)? {_PATH}")
_MOVING = re.compile(rf"(?:git )?mv(?: -f)?((?: {_NAME}){{2,}})")
_QUOTED = r"""'[^']*+'|"[^"$`]*+\""""
_SIMPLE = re.compile(rf"""((?:{_QUOTED}|2>&1|\|(?!\|)|[^'"&|;\n(){{}}<`$#\\])++)(?:&&|[;\n]|\Z)\s*""")
_COMPOUND = re.compile(r"(?:if|for|while|until|case|popd|exec)\b")
_HEADING = re.compile(
    r"""echo (?:(['"])(?P<quoted>[^\\]*)\1|(?P<bare>[-=]{2,}[\w ./=-]*))|printf (['"])(?P<format>[^%]*\\n)\4"""
)


class _Stretch(NamedTuple):
    """A part of the output: a heading that the command printed itself, and then what some commands printed."""

    heading: str
    commands: list[list[Shown]]  # the files that each shows


def file_texts(command: str, result: str) -> list[FileText]:
    """A file whose text can't be told from the rest of the output is given with none."""
    folder, rest = split_cd(command)
    if written := list(_heredocs(folder, rest, result)):
        return written
    if found := _REMOVING.fullmatch(rest.strip()):
        return [Removed(within(folder, found["path"]))]
    row = _row(command.strip()) if len(command) <= LONGEST else []
    if moved := [each for folder, simple in row for each in _moved_by(simple, folder)]:
        return [] if re.search(r"(?m)^(?:mv|fatal): ", result[:LONGEST]) else moved
    stretches = _stretches(row)
    if not any(files for each in stretches for files in each.commands):
        return []
    outputs = _cut_at([each.heading for each in stretches[1:]], output_of(result))
    return [
        shown._replace(text=output) if len(each.commands) == len(files) == 1 else shown
        for each, output in zip(stretches, outputs, strict=True)
        for files in each.commands
        for shown in files
    ]


def _heredocs(folder: str, command: str, result: str) -> Iterator[FileText]:
    """Those that a command begins with, unless the shell says that it couldn't write one."""
    at = 0
    while found := _HEREDOC.match(command, at):
        at = found.end()
        if not re.search(rf"(?m)^(?:\S*sh|\(eval\)):.*(?:cd:|{re.escape(found['path'])})", result[:LONGEST]):
            yield Shown(within(folder, found["path"]), found["text"], whole=True, written=True)


def _row(command: str) -> list[tuple[str, str]]:
    """Each simple command, after the folder in which it runs. Empty if there is anything else."""
    row, folder, at = [], "", 0
    while at < len(command):
        if not (found := _SIMPLE.match(command, at)) or _COMPOUND.match(found[1]):
            return []
        simple, at = found[1].strip(), found.end()
        if simple.startswith(("cd ", "pushd ")):
            entered, rest = split_cd(simple)
            if rest:
                return []
            folder = within(folder, entered)
        else:
            row.append((folder, simple))
    return row


def _stretches(row: list[tuple[str, str]]) -> list[_Stretch]:
    stretches = [_Stretch("", [])]
    for folder, simple in row:
        heading = _HEADING.fullmatch(simple)
        printed = heading and (heading["format"] or f"{heading['quoted'] or heading['bare'] or ''}\n")
        if printed and (printed := printed.replace("\\n", "\n")).strip():
            stretches.append(_Stretch(printed, []))
        else:
            stretches[-1].commands.append(_shown_by(simple, folder))
    return stretches


def _moved_by(command: str, folder: str) -> Iterator[FileText]:
    """A name with no extension is taken for a folder."""
    *sources, target = found[1].split() if (found := _MOVING.fullmatch(command)) else [""]
    into = len(sources) > 1 or not posixpath.splitext(target)[1]
    for source in (each for each in sources if posixpath.splitext(each)[1]):
        to = posixpath.join(target, posixpath.basename(source)) if into else target
        yield Moved(within(folder, source), within(folder, to))


def _shown_by(command: str, folder: str) -> list[Shown]:
    for found in filter(None, (pattern.fullmatch(command) for pattern in _SHOWING)):
        groups = found.groupdict()
        return [Shown(within(folder, found["path"]), "", int(groups.get("start") or 1), "whole" in groups)]
    several = _SEVERAL.fullmatch(command)
    return [Shown(within(folder, each), "") for each in several[1].split()] if several else []


def _cut_at(headings: list[str], output: str) -> list[str]:
    """What comes before, between and after them. Nothing if a file, too, has a line like one, or one is missing."""
    pieces, nothing = [], [""] * (len(headings) + 1)
    if any(output.count(each) != "".join(headings).count(each) for each in headings):
        return nothing
    for heading in headings:
        piece, found, output = output.partition(heading)
        if not found:
            return nothing
        pieces.append(piece)
    return [*pieces, output]
