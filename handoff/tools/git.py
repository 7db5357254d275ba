"""Reads the state of the working folder's repository, for the ledger."""

from pathlib import Path

from handoff.dialects.parts import Json
from handoff.git import GitError, run_git
from handoff.session.secrets import Secrets
from handoff.text import line
from handoff.tools.jail import Jail

MOST_DIRTY = 50


def state(folder: Path, secrets: Secrets, jail: Jail | None = None) -> Json:
    """Returns the branch and the changed paths, or nothing where there is no repository or no git."""
    try:
        done = run_git(
            ["--no-optional-locks", "status", "--porcelain", "--branch", "--ignore-submodules", "."],
            folder,
            secrets.environment(),
            seconds=10,
            settings=["core.quotePath=false"],
            sandbox=jail.prefix() if jail else (),
        )
    except (OSError, GitError):
        return {}
    if done.returncode:
        return {}
    heading, *changes = done.stdout.decode(errors="replace").splitlines()
    branch = heading.removeprefix("## ").removeprefix("No commits yet on ").partition("...")[0]
    # Each path follows two letters for its status, and a space.
    return {"branch": branch, "dirty": [line(change[3:], 200) for change in changes[:MOST_DIRTY]]}
