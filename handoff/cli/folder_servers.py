"""Which MCP servers a command starts. Those of a folder's `.mcp.json` need trust, each for itself."""

import hashlib
import os
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from handoff.cli.trust import Claim, Trust
from handoff.tools.server_config import Server, expand, read_file

MCP_JSON = ".mcp.json"
_SCRIPTS = {".py", ".js", ".mjs", ".cjs", ".ts", ".mts", ".sh", ".bash", ".rb", ".pl", ".php", ".go", ".jar", ".dll"}


def claims(path: Path) -> list[Claim]:
    """One for each server that the file would start."""
    servers = read_file(path) if path.is_file() else {}
    return [_claim(name, server, path.parent) for name, server in servers.items() if not server.disabled]


def chosen(
    named: Iterable[Path], home: Path, folder: Path, warn: Callable[[str], object]
) -> tuple[list[Path], list[str]]:
    """The files to read, and the hashes of the servers in a `.mcp.json` that the user has trusted or named."""
    named, brought, trust = [path.absolute() for path in named], folder / MCP_JSON, Trust(home, folder)
    files = [home / "mcp.json"] if (home / "mcp.json").is_file() else []
    vouched = [claim.digest for path in named if path.name == MCP_JSON for claim in claims(path)]
    if brought.is_file() and not any(path.resolve() == brought.resolve() for path in named):
        if trust.given:
            files.append(brought)
            vouched += trust.names(MCP_JSON).values()
        else:
            warn("Didn't start the servers in this folder's .mcp.json. If they are yours, run `handoff trust`.")
    return [*files, *named], vouched


def read(files: Sequence[Path], vouched: Container[str], warn: Callable[[str], object]) -> dict[str, Server]:
    """The servers to start. They are checked here, since a worker reads the files long after they were chosen."""
    found = {}
    for path in files:
        for name, server in read_file(path).items():
            if path.name != MCP_JSON or server.disabled or _claim(name, server, path.parent).digest in vouched:
                found[name] = server
            else:
                warn(
                    f"Didn't start the server {name!r} in {MCP_JSON}, which you haven't trusted as it now is. "
                    "If it is yours, run `handoff trust`."
                )
    return found


def _claim(name: str, server: Server, folder: Path) -> Claim:
    """Variables count by name: their values are the user's own, from the environment."""
    written = server.model_dump(exclude_defaults=True, exclude={"timeout"})
    return Claim(MCP_JSON, name, written, dict(_programs(server, folder.resolve())))


def _programs(server: Server, folder: Path) -> Iterator[tuple[str, str]]:
    """The programs and scripts in the folder that its command line names, each with its hash."""
    for word in (server.command, *server.args):
        with suppress(OSError, ValueError):
            path = Path(os.path.normpath(folder / expand(server.cwd) / expand(word)))
            is_program = path.suffix.lower() in _SCRIPTS or os.access(path, os.X_OK)
            if is_program and path.is_relative_to(folder) and path.is_file():
                with path.open("rb") as file:
                    yield word, hashlib.file_digest(file, "sha256").hexdigest()
