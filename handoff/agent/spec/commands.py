"""What can be told of a spec's shell commands from their words, and from what they print."""

import re
import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress

_SEPARATORS = {"&&", "||", ";", "|", "&", "(", ")"}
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
    lexer = shlex.shlex(command.replace("\n", " ; "), posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    with suppress(ValueError):
        return list(lexer)
    return command.split()


def programs_in(commands: Sequence[str]) -> Iterator[str]:
    """The first word of each simple command."""
    for command in commands:
        begins = True
        for word in words_of(command):
            if word in _SEPARATORS:
                begins = True
            elif begins and not re.match(r"\w+=", word):
                begins = False
                yield word


def surely_run(command: str) -> list[str]:
    """The programs on the PATH that must be there for it to pass, where it is plain enough to tell."""
    programs = list(programs_in([command]))
    plain = not re.search(r"\|\||[;$`\n(]|\bPATH=", command) and not {".", "source", "export", "eval"} & {*programs}
    return [each for each in programs if re.fullmatch(r"\w[\w.+-]*", each)] if plain else []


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
