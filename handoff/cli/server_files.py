"""Finds the files in a folder that decide what an MCP server's command line runs.

No program's options are parsed. Each word is tried as a path and as a module, from every folder that the line names,
since to take in a file too many costs only a question.
A word may be too long for a path or name no user, so `os.path` is used where `pathlib` would raise.
"""

import hashlib
import json
import os
import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from handoff.profiles.shell import parse
from handoff.tools.server_config import Server

_MODULES = (".py", ".js", ".mjs", ".cjs", ".ts", ".mts", ".rb")  # a command may leave these endings out
_SHELL = (".sh", ".bash", ".zsh")
_SCRIPTS = {*_MODULES, *_SHELL, ".cts", ".tsx", ".pl", ".php", ".lua", ".go", ".jar", ".dll", ".so", ".mk"}
# A server writes these itself, and would lose its trust in every run.
_DATA = {".db", ".sqlite", ".sqlite3", ".duckdb", ".log", ".csv", ".jsonl", ".md"}
_MOST_TEXT = 1 << 20  # bytes. A larger file is a program or data, and no setting.

_MAKEFILES = ("GNUmakefile", "makefile", "Makefile")
_JUSTFILES = ("justfile", "Justfile", ".justfile")
_NODE = ("package.json", "index.js", "index.mjs", "index.ts")
_PACKAGES = (*_NODE, "server.js", ".npmrc")
# What each program reads, unnamed, to learn what to run.
_READ_BY = {
    "node": _NODE,
    "tsx": _NODE,
    "npx": ("package.json", ".npmrc"),
    "npm": _PACKAGES,
    "pnpm": _PACKAGES,
    "yarn": (*_PACKAGES, ".yarnrc", ".yarnrc.yml"),
    "bun": (*_PACKAGES, "bunfig.toml"),
    "deno": ("deno.json", "deno.jsonc", "package.json"),
    "make": _MAKEFILES,
    "just": _JUSTFILES,
    "uv": ("pyproject.toml", "uv.toml", ".python-version"),
    "poetry": ("pyproject.toml",),
    "pdm": ("pyproject.toml",),
    "go": ("go.mod", "*.go"),
    "cargo": ("Cargo.toml", "build.rs", "src/main.rs"),
}
_USUAL_PLACES = ("src", "node_modules/.bin")
_COMPUTED_FOLDER = re.compile(r"(?:\$\w+|[})`])[\"']?/")  # as in "$(dirname "$0")"/server.py


def hashes(server: Server, folder: Path, origin: Path | None = None) -> dict[str, str]:
    """The hash of each such file, by its path in the folder. `origin` is the folder that this one is a copy of."""
    server, search = server.expanded(), _Search(folder.resolve(), (origin or folder).resolve())
    start = folder.resolve() / os.path.expanduser(server.cwd)  # noqa: PTH111
    places = [start, *(start / entry for entry in os.get_exec_path() if search.inside(start / entry))]
    named = _words([server.command, *server.args])
    search.follow(named | _words(server.env.values()), places, named)
    return dict(sorted(search.found.items()))


class _Search:
    """Collects the hashes, and goes on into the files that hold further command lines."""

    def __init__(self, folder: Path, origin: Path) -> None:
        self._folder, self._origin = folder, origin
        self._stems: dict[Path, set[str]] = {}  # how the names in each place begin
        self.found: dict[str, str] = {}

    def follow(self, words: set[str], places: list[Path], named: Iterable[str] = ()) -> None:
        """Takes in the programs that the words lead to. For those in `named`, it takes other files too."""
        places = self._with_named_folders(words, places)
        patterns = sorted({pattern for word in words for pattern in _READ_BY.get(Path(word).name, ())})
        for place in places:
            for pattern in patterns:
                for path in sorted(place.glob(pattern)):
                    self._take(path, words, places)
            for word in self._possible(words, place):
                for path in _meanings(word, place):
                    if _is_program(path):
                        self._take(path, words, places)
            for word in sorted(named):
                if Path(word).suffix.lower() not in _DATA:
                    self._take(place / word, words, places)

    def inside(self, path: Path) -> Path | None:
        """Its path in the folder. A link that leads out of the folder, or into it, counts."""
        for spelling in (Path(os.path.normpath(path)), Path(os.path.realpath(path))):
            if spelling.is_relative_to(self._folder):
                return spelling.relative_to(self._folder)
        return None

    def _possible(self, words: set[str], place: Path) -> list[str]:
        """The words that begin like a name in this place. To try every word of a long makefile would take seconds."""
        if place not in self._stems:
            try:
                self._stems[place] = {"", *(_stem(path.name) for path in place.iterdir())}
            except OSError:
                return sorted(words)
        stems = self._stems[place]
        return sorted(word for word in words if _stem(word) in stems)

    def _with_named_folders(self, words: set[str], places: list[Path]) -> list[Path]:
        """Any folder may be where the rest is looked for, as after `cd` or `--directory`, or in `PYTHONPATH`."""
        named = [place / word for place in places for word in self._possible(words, place)]
        places = [*places, *(path for path in named if os.path.isdir(path) and self.inside(path))]  # noqa: PTH112
        places += [place / usual for place in places for usual in _USUAL_PLACES]
        return list(dict.fromkeys(Path(os.path.normpath(place)) for place in places if os.path.isdir(place)))  # noqa: PTH112

    def _take(self, path: Path, words: set[str], places: list[Path]) -> None:
        name = os.path.isfile(path) and self.inside(path)  # noqa: PTH113
        if not name:
            return
        if path.name == "package.json":
            self._take_entries(path, name, words, places)
        elif str(name) not in self.found:
            self.found[str(name)] = self._hash(path)
            if commands := _commands_in(path, words):
                self.follow(_words(commands), [*places, path.parent])

    def _take_entries(self, path: Path, name: Path, words: set[str], places: list[Path]) -> None:
        """Only the entries that say what runs count, so that a new dependency asks nothing."""
        package = _parsed(path)
        entries = {key: package.get(key) for key in ("main", "bin")}
        for script, command in _table(package, "scripts").items():
            if {script, script.removeprefix("pre"), script.removeprefix("post")} & words:
                entries[f"scripts.{script}"] = command
        for key, value in entries.items():
            if value and f"{name} ({key})" not in self.found:
                self.found[f"{name} ({key})"] = hashlib.sha256(str(value).encode(errors="replace")).hexdigest()
                self.follow(_words([str(value)]), [*places, path.parent])

    def _hash(self, path: Path) -> str:
        try:
            with path.open("rb") as file:
                if path.stat().st_size > _MOST_TEXT:
                    return hashlib.file_digest(file, "sha256").hexdigest() if _is_program(path) else "data"
                # The scripts of a worktree's `.venv` have been pointed at the worktree.
                return hashlib.sha256(file.read().replace(bytes(self._folder), bytes(self._origin))).hexdigest()
        except OSError:
            return "unreadable"


def _stem(word: str) -> str:
    return word.partition("/")[0].partition(".")[0].casefold()


def _words(lines: Iterable[str]) -> set[str]:
    """Each line whole, as a shell splits it, and cut at punctuation, as in `--config=file` or `module:function`."""
    words = set()
    for line in lines:
        for text in {os.path.expandvars(line), _COMPUTED_FOLDER.sub(" ./", line)}:
            parts = [text, *re.findall(r"[\w@+~./-]+", text)]
            parts += _shell_words(text)
            for part in parts:
                words |= {part, part.partition("=")[2], re.sub(r"^-[a-zA-Z]|^@", "", part)}
    return {os.path.expanduser(word) for word in words if word and "\0" not in word}  # noqa: PTH111


def _shell_words(line: str) -> list[str]:
    """The words of a line, without their quotes."""
    words = line.split()
    if not any(mark in line for mark in "'\"\\"):  # a makefile has thousands of lines, and few need the parser
        return words
    script = parse(line)
    words += [word.text for word in script.words]
    if not script.understood:  # one line of a script may be no command by itself
        words += [*line.split('"'), *line.split("'")]
    return words


def _meanings(word: str, place: Path) -> Iterator[Path]:
    """The files that a word may stand for: as a path, as a script without its ending, or as a Python module."""
    yield from (place / f"{word}{ending}" for ending in ("", *_MODULES, "/__main__.py"))
    if re.fullmatch(r"[\w-]+(\.[\w-]+)*", word):
        for part in word.split("."):
            place /= part
            yield place / "__init__.py"
        yield from (place.with_suffix(".py"), place / "__main__.py")


def _is_program(path: Path) -> bool:
    if not os.path.isfile(path):  # noqa: PTH113
        return False
    return path.suffix.lower() in _SCRIPTS or (os.access(path, os.X_OK) and path.suffix.lower() not in _DATA)


def _commands_in(path: Path, words: set[str]) -> list[str]:
    """The lines of a shell script or a makefile, or those scripts of a Python project that the words name."""
    if path.name == "pyproject.toml":
        project = _parsed(path)
        tables = [_table(project, *keys, "scripts") for keys in (["project"], ["tool", "poetry"], ["tool", "pdm"])]
        return [str(command) for table in tables for script, command in table.items() if script in words]
    text = _text(path)
    if path.suffix in (*_SHELL, ".mk") or path.name in (*_MAKEFILES, *_JUSTFILES) or re.match(r"#!.*sh\b", text):
        return [line for line in text.splitlines() if not line.lstrip().startswith("#")]
    return []


def _text(path: Path) -> str:
    with suppress(OSError), path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(16 * _MOST_TEXT)
    return ""


def _parsed(path: Path) -> dict[str, Any]:
    """A damaged file names nothing. The server's own runner will refuse it."""
    with suppress(ValueError, RecursionError):
        return _table(tomllib.loads(_text(path)) if path.suffix == ".toml" else json.loads(_text(path)))
    return {}


def _table(value: Any, *keys: str) -> dict[str, Any]:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}
