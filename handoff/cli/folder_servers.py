"""Which MCP servers a command starts. Those of a folder's `.mcp.json` need trust, each for itself."""

from collections.abc import Callable, Iterable
from pathlib import Path

from pydantic import BaseModel

from handoff.cli import server_files
from handoff.cli.trust import Claim, Trust
from handoff.errors import HandoffError
from handoff.tools.server_config import Server, read_file

MCP_JSON, HOME_JSON = ".mcp.json", "mcp.json"
_OFF = {"disabled": True}


class ServerChoice(BaseModel):
    """Where a run's servers come from, and which of them may start."""

    mcp: list[Path] = []  # the files, since what they say may be secret
    vouched: list[str] = []  # the hashes of the servers that may start, of those in a .mcp.json
    brought: Path | None = None  # the one of `mcp` that is there only by the user's trust
    left_out: dict[Path, list[str]] = {}  # the servers of a file that the trusted folder turned off or replaced

    def named(self, home: Path) -> list[Path]:
        """The files that the user gave with --mcp."""
        return [path for path in self.mcp if path not in (home / HOME_JSON, self.brought)]

    def servers(self, warn: Callable[[str], object]) -> dict[str, Server]:
        """The servers to start. They are checked here, since a worker reads the files long after they were chosen."""
        found: dict[str, Server] = {}
        for path in self.mcp:
            for name, server in read_file(path).items():
                if name in self.left_out.get(path, ()):
                    continue
                if path.name != MCP_JSON or server.disabled:
                    found[name] = server
                elif (claim := _claim(name, server, path.parent)).digest not in self.vouched:
                    warn(
                        f"Didn't start the server {name!r} in {MCP_JSON}, which you haven't trusted as it now is. "
                        "If it is yours, run `handoff trust`."
                    )
                elif path == self.brought:
                    found[name] = _TrustedServer(**server.model_dump(), files=claim.contents, origin=path.parent)
                else:
                    found[name] = server
        return found


class _TrustedServer(Server):
    """Starts only from the files that were trusted. A run's worktree has copies, which the run can change."""

    files: dict[str, str]
    origin: Path

    def check(self, folder: Path) -> None:
        for name, digest in server_files.hashes(self, folder, self.origin).items():
            if self.files.get(name) != digest:
                raise HandoffError(f"{name} isn't as you trusted it, in {folder}.")


def claims(path: Path) -> list[Claim]:
    """One for each server that the file would start or turn off."""
    servers = read_file(path) if path.is_file() else {}
    return [_claim(name, server, path.parent) for name, server in servers.items()]


def turns_off(claim: Claim) -> bool:
    """To ask for less needs no new trust."""
    return claim.file == MCP_JSON and claim.value == _OFF


def removed(home: Path, folder: Path, trust: Trust) -> list[str]:
    """The trusted entries that are gone, and without which a server of the home folder would start."""
    trusted = trust.names(MCP_JSON)
    if not (trusted and (home / HOME_JSON).is_file()):
        return []
    present = read_file(folder / MCP_JSON) if (folder / MCP_JSON).is_file() else {}
    at_home = [name for name, server in read_file(home / HOME_JSON).items() if not server.disabled]
    return [name for name in at_home if name in trusted and name not in present]


def chosen(named: Iterable[Path], home: Path, folder: Path, warn: Callable[[str], object]) -> ServerChoice:
    """`named` are the files that the user gave with --mcp."""
    named, brought, trust = [path.absolute() for path in named], folder / MCP_JSON, Trust(home, folder)
    choice = ServerChoice(vouched=[claim.digest for path in named if path.name == MCP_JSON for claim in claims(path)])
    if (home / HOME_JSON).is_file() and not _is_among(home / HOME_JSON, named):
        choice.mcp.append(home / HOME_JSON)
        choice.left_out[home / HOME_JSON] = list(trust.names(MCP_JSON))
        for name in removed(home, folder, trust):
            warn(
                f"Didn't start the home folder's server {name!r}, which {MCP_JSON} turned off or replaced when you "
                "trusted it. If you want it here, run `handoff trust`."
            )
    if brought.is_file() and not _is_among(brought, named):
        if trust.given:
            choice.brought = brought
            choice.mcp.append(brought)
            choice.vouched += trust.names(MCP_JSON).values()
        else:
            warn("Didn't start the servers in this folder's .mcp.json. If they are yours, run `handoff trust`.")
    choice.mcp += named
    return choice


def _is_among(file: Path, paths: list[Path]) -> bool:
    return any(path.resolve() == file.resolve() for path in paths)


def _claim(name: str, server: Server, folder: Path) -> Claim:
    """Variables count by name: their values are the user's own, from the environment."""
    if server.disabled:
        return Claim(MCP_JSON, name, _OFF)
    written = server.model_dump(exclude_defaults=True, exclude={"timeout"})
    return Claim(MCP_JSON, name, written, server_files.hashes(server, folder) if server.command else {})
