"""What can be told from a shell command and its output: the files that it shows or writes, and where it runs."""

import json
import posixpath
import re
from contextlib import suppress

from handoff.profiles.effect import FileText, Removed, Shown

_PATH = r"""(?P<quote>['"]?)(?P<path>[\w./~@][\w./~@+-]{0,400})(?P=quote)"""
_LINES = r"""sed -n ['"]?(?P<start>\d{1,7}),\d+p['"]?"""
_CD = re.compile(
    r"""\s*(?:cd|pushd)\s+(?:"([^"$`\n]+)"|'([^'\n]+)'|([^\s;&|$`()-][^\s;&|$`()]*))\s*(?:&&|;|\n|\Z)\s*"""
)
_SHOWING = [
    re.compile(each)
    for each in (
        rf"(?P<whole>cat(?: -n)?|nl -ba) {_PATH}",
        rf"(?:cat(?: -n)?|nl -ba) {_PATH} *\| *(?:{_LINES}|head(?: -n)? -?\d+)",
        rf"(?:{_LINES}|head(?: -n)? -?\d+) {_PATH}",
    )
]
_HEREDOC = re.compile(rf"""cat *> *{_PATH} *<< *['"]?(?P<end>\w+)['"]?\n(?P<text>.*?)\n(?P=end)(?:\n|\Z)""", re.DOTALL)
_REMOVING = re.compile(rf"(?:git )?rm(?: -f)? {_PATH}")
_FRAME = re.compile(
    r"\A(?:OBSERVATION:\n|(?:Command: .*\n)?(?:Chunk ID|Exit code): (?:.*\n){1,5}?Output:\n)|\n?\[exit code -?\d+\]\Z"
)


def output_of(result: str) -> str:
    """Without what a harness puts around it."""
    if result.startswith('{"output":'):
        with suppress(ValueError, RecursionError):
            return str(json.loads(result)["output"])
    return _FRAME.sub("", result)


def split_cd(command: str) -> tuple[str, str]:
    """The folder that a command first changes to, and the rest of it."""
    found = _CD.match(command)
    return (found[1] or found[2] or found[3], command[found.end() :]) if found else ("", command)


def folders_entered(command: str) -> list[tuple[str, bool]]:
    """The target of each `cd` outside a subshell, and whether the command ends with it."""
    text = re.sub(r"<<.*|\([^()]*\)", "", command[:4_000], flags=re.DOTALL)
    found = filter(None, (_CD.match(text, each.end()) for each in re.finditer(r"\A|&&|[;\n]", text)))
    return [(each[1] or each[2] or each[3], each.end() == len(text)) for each in found]


def within(folder: str, path: str) -> str:
    return posixpath.normpath(path if path.startswith("~") else posixpath.join(folder, path))


def file_texts(command: str, result: str) -> list[FileText]:
    """Only for a command that plainly shows, writes or removes one file."""
    folder, rest = split_cd(command)
    if found := _HEREDOC.match(rest):
        return [Shown(within(folder, found["path"]), found["text"], whole=True, written=True)]
    if found := _REMOVING.fullmatch(rest.strip()):
        return [Removed(within(folder, found["path"]))]
    for found in filter(None, (pattern.fullmatch(rest.strip()) for pattern in _SHOWING)):
        groups = found.groupdict()
        return [
            Shown(within(folder, found["path"]), output_of(result), int(groups.get("start") or 1), "whole" in groups)
        ]
    return []
