"""What can be told of a spec's shell commands from their words, and from what they print."""

import re
from collections.abc import Iterator, Sequence

from handoff.profiles.shell import parse

_NOT_FOUND = re.compile(
    r"^(?:\S*sh: (?:line \d+: |\d+: )?|(?P<env>\S*env: ))['‘]?(?P<name>[^\s:'’]+)['’]?: "
    r"(?:(?P<command>command not found|not found)|No such file or directory"
    r"|(?P<interpreter>(?:\S+: )?bad interpreter|cannot execute: required file not found))",
    re.MULTILINE,
)
_NO_MODULE = re.compile(r"^\S*python[\d.]*: No module named (\w+)$", re.MULTILINE)
_PYTHON_TOOLS = {"pytest", "mypy", "ruff", "tox", "nox", "coverage", "pylint", "flake8", "black", "pyright", "pip"}
_INSTALLED = re.compile(r"^/|(?:^|/)(?:\.?venv|node_modules)/")


def words_of(command: str) -> list[str]:
    """Every word of a shell text, without its quotes."""
    script = parse(command)
    words = [word.text for word in script.words]
    return words if script.understood else [*words, *command.split()]


def programs_in(commands: Sequence[str]) -> Iterator[str]:
    """The first word of each simple command."""
    for text in commands:
        for command in parse(text).commands:
            if command.words and command.words[0].literal:
                yield command.words[0].text


def surely_run(text: str) -> list[str]:
    """The programs on the PATH that must be there for a shell text to pass, where it is plain enough to tell."""
    script = parse(text)
    if not script.understood or any(command.joined_by in (";", "||") for command in script.commands[1:]):
        return []
    for command in script.commands:
        sets_path = any(word.text.startswith("PATH=") for word in command.assignments)
        if command.nested or command.background or sets_path or command.program in (".", "source", "export", "eval"):
            return []
    return [program for program in programs_in([text]) if re.fullmatch(r"\w[\w.+-]*", program)]


def missing(code: int | None, output: str) -> tuple[str | None, str | None]:
    """From a run that failed: a program or an interpreter that isn't there, or else a file that could be written."""
    if (module := _NO_MODULE.search(output)) and module[1] in _PYTHON_TOOLS:
        return f"the Python module {module[1]}", None
    if code in (126, 127) and (found := _NOT_FOUND.search(output)):
        name = found["name"]
        if found["interpreter"]:
            return f"the interpreter of {name}", None
        on_path = "/" not in name and (found["command"] or found["env"])
        return (name, None) if on_path or _INSTALLED.search(name) else (None, name)
    script = re.search(r"can't open file '([^']+)'|file or directory not found: (\S+)", output)
    return None, script and (script[1] or script[2])
