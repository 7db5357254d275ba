"""A run's own checkout. Git runs outside the sandbox here, so with hooks and fsmonitor off."""

import os
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from handoff.agent.spec import environment
from handoff.errors import HandoffError, InputError
from handoff.session.secrets import Secrets
from handoff.text import line
from handoff.tools import repositories
from handoff.tools.confined import ConfinedFolder, OutsideError

_SAFE = ("core.hooksPath=" + os.devnull, "core.fsmonitor=false", "commit.gpgSign=false", "diff.ignoreSubmodules=all")


def _git(secrets: Secrets, folder: Path, *arguments: str, needed: bool = True) -> str | None:
    command = ["git", *(word for setting in _SAFE for word in ("-c", setting)), *arguments]
    try:
        done = subprocess.run(
            command, cwd=folder, env=secrets.environment(), capture_output=True, stdin=subprocess.DEVNULL, check=False
        )
    except FileNotFoundError:
        return None
    if done.returncode and needed:
        said = " ".join(
            line for line in done.stderr.decode(errors="replace").splitlines() if not line.startswith("hint")
        )
        raise HandoffError(f"git {arguments[0]} failed in {folder}: {' '.join(said.split())[:300]}")
    return None if done.returncode else os.fsdecode(done.stdout).removesuffix("\n")


def why_unusable(folder: Path, secrets: Secrets) -> str | None:
    """Why git can't use the repository that a folder is in, such as that it is another user's."""
    if repositories.enclosing(folder) is None:
        return None
    try:
        return None if _git(secrets, folder, "rev-parse", "--show-toplevel") else "git isn't on the PATH."
    except HandoffError as error:
        return str(error)


def _kept_in(root: Path, folder: str) -> Iterator[Path]:
    found = (each for each in (root / folder).rglob("*") if not each.is_dir())
    return (each for each in found if not environment.is_derived(str(each.relative_to(root))))


@dataclass(frozen=True)
class Worktree:
    origin: Path  # the user's checkout
    root: Path
    folder: Path  # where the user stood, in this checkout
    branch: str
    secrets: Secrets  # kept from git, whose filters can run any program

    @staticmethod
    def of(folder: Path, home: Path, session: str, secrets: Secrets) -> "Worktree | None":
        """Made from the last commit, unless an earlier run of this session has made it. None outside a repository."""
        top = _git(secrets, folder, "rev-parse", "--show-toplevel", needed=False)
        if top is None:
            return None
        if _git(secrets, folder, "rev-parse", "--verify", "HEAD", needed=False) is None:
            raise InputError(f"The repository {top} has no commit to work from. Make one first.")
        root = home.resolve() / "worktrees" / session
        made = Worktree(Path(top), root, root / folder.relative_to(Path(top).resolve()), f"handoff/{session}", secrets)
        if not root.exists():
            # The branch is still there if a run died just as it was tidying up.
            left = _git(secrets, folder, "rev-parse", "--verify", f"refs/heads/{made.branch}", needed=False)
            _git(
                secrets,
                folder,
                "worktree",
                "add",
                *([str(root), made.branch] if left else ["-b", made.branch, str(root), "HEAD"]),
            )
        checkout = ConfinedFolder(root)
        try:
            checkout.make_folder(checkout.resolve(made.folder))
        except OutsideError:
            raise InputError(f"{made.folder} leads out of the worktree. Run from the repository's root.") from None
        except OSError as error:
            raise InputError(
                f"Can't work in {made.folder}: {error.strerror}. Run from the repository's root."
            ) from None
        return made

    def furnish(self, venvs: bool) -> None:
        """Give it what the user's checkout has installed, and git doesn't hold."""
        untracked = _git(self.secrets, self.origin, "ls-files", "--others", "--directory", "-z") or ""
        # A file that isn't ignored is the user's own uncommitted work, and would end up in the commit.
        unignored = (
            _git(self.secrets, self.origin, "ls-files", "--others", "--directory", "-z", "--exclude-standard") or ""
        )
        names = {*untracked.split("\0")} - {each for each in unignored.split("\0") if not each.endswith("/")} - {""}
        try:
            environment.copy_installed(self.origin, self.root, sorted(names), venvs)
        except OSError as error:
            raise HandoffError(
                f"Can't copy what {self.origin} has installed to {self.root}: {line(str(error), 300)}"
            ) from None

    def uncommitted(self) -> list[str]:
        """What git ignores here, but for caches and what was installed."""
        listed = _git(
            self.secrets, self.root, "ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "-z"
        )
        names = [each for each in (listed or "").split("\0") if each and not environment.is_derived(each)]
        return [each for each in names if not each.endswith("/") or any(_kept_in(self.root, each))]

    def remove(self) -> None:
        _git(self.secrets, self.origin, "worktree", "remove", "--force", str(self.root))
        _git(self.secrets, self.origin, "branch", "--delete", self.branch)

    @property
    def origin_is_dirty(self) -> bool:
        return bool(_git(self.secrets, self.origin, "status", "--porcelain", "--untracked-files=no"))

    def commit(self, message: str) -> None:
        submodules = self._submodules()
        _git(
            self.secrets,
            self.root,
            "add",
            "--all",
            "--",
            ".",
            ":(exclude,glob)**/__pycache__/**",
            ":(exclude,glob)**/.venv/**",
            *(f":(exclude,literal){path}" for path in submodules),
        )
        if submodules:  # this only reads which commit each is at
            _git(self.secrets, self.root, "update-index", "--", *submodules)
        if _git(self.secrets, self.root, "diff", "--cached", "--quiet", needed=False) is None:
            nobody = (
                []
                if _git(self.secrets, self.root, "config", "user.email", needed=False)
                else ["-c", "user.name=handoff", "-c", "user.email="]
            )
            _git(self.secrets, self.root, *nobody, "commit", "--quiet", "--message", message)

    def _submodules(self) -> list[str]:
        """Those that are checked out. `git add` would run git in each, under settings that may be the agent's."""
        staged = (_git(self.secrets, self.root, "ls-files", "--stage", "-z") or "").split("\0")
        paths = (entry.partition("\t")[2] for entry in staged if entry.startswith("160000 "))
        return [path for path in paths if os.path.lexists(self.root / path / ".git")]

    def merge(self) -> None:
        """Only forwards, since any other merge would be a tree that was never checked."""
        _git(self.secrets, self.origin, "merge", "--ff-only", "--quiet", self.branch)
