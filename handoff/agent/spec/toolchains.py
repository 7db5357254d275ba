"""What Go and Rust keep in the home folder, which a sandbox hides. Their logins stay hidden."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from handoff.agent.spec.commands import programs_in


class Needs(NamedTuple):
    programs: list[str]
    readable: list[Path]
    variables: dict[str, str]


def needs(commands: Sequence[str], folders: Sequence[Path], network: bool) -> Needs:
    """With a `network`, packages are fetched afresh, since a read-only cache would keep a new one from being added."""
    programs, found = set(programs_in(commands)), Needs([], [], {})

    def uses(program: str, manifest: str) -> bool:
        return program in programs or any((each / manifest).is_file() for each in folders)

    def show(variable: str, place: Path, *parts: str) -> None:
        if place.is_dir():
            found.variables[variable] = str(place)
            found.readable.extend([place / each for each in parts] or [place])

    if uses("go", "go.mod"):
        found.programs.extend(["go", "gofmt"])
        if not network:
            show("GOMODCACHE", _place("GOMODCACHE", _place("GOPATH", Path.home() / "go") / "pkg/mod"))
    if uses("cargo", "Cargo.toml"):
        found.programs.extend(["cargo", "rustc", "rustdoc", "rustfmt", "cargo-fmt", "cargo-clippy", "clippy-driver"])
        show("RUSTUP_HOME", _place("RUSTUP_HOME", Path.home() / ".rustup"), "settings.toml", "toolchains")
        if not network:
            show("CARGO_HOME", _place("CARGO_HOME", Path.home() / ".cargo"), "registry", "git")
            found.variables["CARGO_NET_OFFLINE"] = "true"
    return found


def _place(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable, "").split(os.pathsep)[0] or default).resolve()
