"""Commands under bubblewrap: they write only the working folder, and see no home folder and no network."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from handoff.errors import HandoffError, InputError
from handoff.session.secrets import Secrets
from handoff.tools import repositories
from handoff.tools.git_guard import GitGuard
from handoff.tools.jail import Jail

_PRIVATE = (Path("/tmp"), Path("/run"), Path("/var/tmp"))  # other programs keep their sockets here
_APPARMOR_SIGNS = ("setting up uid map: Permission denied", "RTM_NEWADDR: Operation not permitted")


class Sandbox:
    def __init__(self, readable: Iterable[Path] = (), writable: Iterable[Path] = (), network: bool = False) -> None:
        self.readable, self.writable = ([path.expanduser().resolve() for path in each] for each in (readable, writable))
        self.network = network
        if missing := [path for path in self.readable + self.writable if not path.exists()]:
            raise InputError(f"{missing[0]} doesn't exist, so the sandbox can't be given it. Create it first.")
        if sys.platform != "linux":
            raise HandoffError(
                "The sandbox needs Linux. Run handoff in a Linux container or virtual machine, or choose --no-sandbox."
            )
        program = shutil.which("bwrap")
        if program is None:
            raise HandoffError("The sandbox needs bubblewrap (bwrap). Install it, or choose --no-sandbox.")
        self._program = program

    def jail(self, folder: Path, sessions: Path, secrets: Secrets) -> Jail:
        """The sandbox of one run. It is tried once, so that a sandbox that can't work stops the run."""
        import pwd  # POSIX only

        homes = {Path.home().resolve(), Path(pwd.getpwuid(os.getuid()).pw_dir).resolve(), sessions.resolve()}
        if any(home.is_relative_to(folder) for home in homes - {sessions.resolve()}):
            raise InputError(f"A sandbox that can write {folder} wouldn't hide the home folder. Work in a subfolder.")
        # What surrounds a folder in /tmp would otherwise seem writable.
        around = {each / folder.relative_to(each).parts[0] for each in _PRIVATE if each in folder.parents} - {folder}
        hidden = [path for path in homes | around if path.is_dir() and path.parent != path and path not in _PRIVATE]
        python = {Path(sys.prefix).resolve(), Path(sys.base_prefix).resolve()}  # a spec's examples run on it
        names = [Path("/run/systemd/resolve")] * self.network
        mounts = [(path, ["--tmpfs"]) for path in (*_PRIVATE, *hidden) if path.is_dir() and not path.is_symlink()]
        readable = [path for path in (*python, *names) if not path.is_relative_to(folder)]
        mounts += [(path, ["--ro-bind-try", str(path)]) for path in (*readable, *self.readable)]
        mounts += [(path, ["--bind", str(path)]) for path in (folder, *self.writable)]
        marker = repositories.enclosing(folder)
        mounts += [(path, ["--ro-bind", str(path)]) for path in (repositories.needed_to_read(marker) if marker else ())]
        bound = {path for path, how in mounts if how != ["--tmpfs"]}
        options = [word for path in hidden if path not in bound for word in ("--remount-ro", str(path))]
        options += ["--unshare-all", *["--share-net"] * self.network, "--cap-drop", "ALL", "--die-with-parent"]
        options += ["--setenv", "HOME", "/tmp", "--setenv", "TMPDIR", "/tmp", "--chdir", str(folder), "--"]

        def arguments(guarded: Iterable[Path]) -> list[str]:
            return [
                self._program,
                "--ro-bind",
                "/",
                "/",
                "--dev",
                "/dev",
                "--proc",
                "/proc",
                *_mounting(mounts, guarded),
                *options,
            ]

        jail = Jail(arguments, GitGuard([folder, *self.writable], secrets.environment()))
        tried = subprocess.run(
            [*jail.prefix(), "true"], capture_output=True, text=True, env=secrets.environment(), check=False
        )
        if tried.returncode:
            cause = " ".join(tried.stderr.split())
            raise HandoffError(f"bubblewrap can't run here: {cause}. {self._cure(cause)}")
        return jail

    def _cure(self, cause: str) -> str:
        if not any(sign in cause for sign in _APPARMOR_SIGNS):
            return "Mend that, or choose --no-sandbox."
        profile = f"abi <abi/4.0>, profile bwrap {Path(self._program).resolve()} flags=(unconfined) {{ userns, }}"
        return (
            "On Ubuntu 24.04 and later, AppArmor causes that. Choose --no-sandbox, or give bubblewrap a profile:\n"
            f"  echo {shlex.quote(profile)} | sudo tee /etc/apparmor.d/bwrap\n"
            "  sudo apparmor_parser -r /etc/apparmor.d/bwrap"
        )


def _mounting(mounts: list[tuple[Path, list[str]]], guarded: Iterable[Path]) -> list[str]:
    """The arguments for the mounts, for the guarded paths, and for keeping each of them where it is."""
    top = dict(mounts)

    def how_mounted(path: Path) -> str:
        return next((top[each][0] for each in (path, *path.parents) if each in top), "")

    # What is hidden stays hidden.
    read_only = [(path, ["--ro-bind", str(path)]) for path in sorted(guarded) if how_mounted(path) != "--tmpfs"]
    top |= read_only
    # A mount point can't be renamed, so no folder above a mount can be swapped for another, or for a link.
    above = {parent for path in top for parent in path.parents} - top.keys()
    pins = [(path, ["--bind", str(path)]) for path in sorted(above) if how_mounted(path) == "--bind"]
    ordered = sorted([*mounts, *read_only, *pins], key=lambda mount: len(mount[0].parts))  # a deeper one goes on top
    return [word for path, how in ordered for word in (*how, str(path))]
