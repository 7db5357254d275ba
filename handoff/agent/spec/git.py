"""Asks git about a run's checkouts, and changes them. This happens outside the sandbox."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from handoff.git import GitError, join_paths, run_git, split_output
from handoff.session.secrets import Secrets

_SETTINGS = ("commit.gpgSign=false", "submodule.recurse=false")
_SUBMODULE_MODE = "160000"

# By the file that git keeps for as long as each lasts.
_OPERATIONS = {
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "sequencer": "cherry-pick or revert",
    "BISECT_LOG": "bisection",
}


class Tracked(NamedTuple):
    """What a commit holds. Both map a path to an object's id."""

    files: dict[str, str]
    submodules: dict[str, str]


@dataclass(frozen=True)
class Git:
    """Git in one folder."""

    folder: Path
    secrets: Secrets  # kept from git, whose filters can run any program
    bare: bool = False  # the folder is a repository's own, and its checkout may be gone
    variables: Mapping[str, str] = field(default_factory=dict)  # git's own, such as where to put new objects
    own: Path | None = None  # stands in for the checkout's own folder, with its index

    def at(self, folder: Path, bare: bool = False) -> "Git":
        return Git(folder, self.secrets, bare)

    def run(self, *arguments: str, settings: Iterable[str] = (), paths: Iterable[str] = (), text: str = "") -> str:
        """Returns what the command prints. Its input is `text`, or for `-z --stdin` the `paths`."""
        git_folder = "." if self.bare else self.own
        options = [f"--git-dir={git_folder}", "--work-tree=."] if git_folder else []
        try:
            done = run_git(
                [*options, *arguments],
                self.folder,
                {**self.secrets.environment(), **self.variables},
                seconds=None,  # a checkout or a clone takes as long as the repository is large
                settings=[*_SETTINGS, *settings],
                given=text.encode() or join_paths(paths),
            )
        except FileNotFoundError:
            raise GitError(f"{self.folder} is gone.") from None
        none_ignored = "check-ignore" in arguments and done.returncode == 1
        if done.returncode and not none_ignored:
            lines = [line for line in done.stderr.decode(errors="replace").splitlines() if not line.startswith("hint")]
            said = " ".join(" ".join(lines).split())[:300]
            raise GitError(f"git {arguments[0]} failed in {self.folder}: {said}")
        return os.fsdecode(done.stdout).removesuffix("\n")

    def ask(self, *arguments: str) -> str | None:
        """Returns what the command prints, or None if it fails."""
        try:
            return self.run(*arguments)
        except GitError:
            return None

    def listed(self, *arguments: str, paths: Iterable[str] = ()) -> list[str]:
        """Returns the items that a command with `-z` prints."""
        return split_output(self.run(*arguments, paths=paths))

    def own_folder(self) -> Path:
        """Where git keeps what belongs to this checkout alone."""
        return Path(self.run("rev-parse", "--absolute-git-dir"))

    def shared_folder(self) -> Path:
        """Where git keeps what all checkouts of the repository share."""
        return (self.folder / self.run("rev-parse", "--git-common-dir")).resolve()

    def commit_of(self, name: str) -> str | None:
        return self.ask("rev-parse", "--verify", "--quiet", f"{name}^{{commit}}")

    def tip_of(self, branch: str | None) -> str | None:
        return self.commit_of(f"refs/heads/{branch}") if branch else None

    def branch(self) -> str | None:
        """The branch that is checked out, or None if HEAD is detached."""
        name = self.ask("symbolic-ref", "--quiet", "HEAD")
        return name.removeprefix("refs/heads/") if name else None

    def is_ancestor(self, older: str, newer: str) -> bool:
        return self.ask("merge-base", "--is-ancestor", older, newer) is not None

    def tracked(self, commit: str) -> Tracked:
        found = Tracked({}, {})
        for entry in self.listed("ls-tree", "-r", "-z", "--full-tree", commit):
            about, _, path = entry.partition("\t")
            mode, _, object_id = about.split()
            if mode == _SUBMODULE_MODE:
                found.submodules[path] = object_id
            else:
                found.files[path] = object_id
        return found

    def operation(self) -> str | None:
        """What has been begun in this checkout and not finished, such as a rebase."""
        own = self.own_folder()
        for marker, name in _OPERATIONS.items():
            if (own / marker).exists():
                return name
        return None
