"""The state of the working folder's repository, for the ledger."""

import subprocess
from pathlib import Path

from handoff.dialects.parts import Json
from handoff.session.secrets import Secrets
from handoff.text import line
from handoff.tools.jail import Jail

MOST_DIRTY = 50


def state(folder: Path, secrets: Secrets, jail: Jail | None = None) -> Json:
    """Nothing, where there is no repository or no git."""
    # A repository can name a program as its fsmonitor, and nobody has consented to that.
    command = ["git", "--no-optional-locks", "-c", "core.fsmonitor=false", "-c", "core.quotePath=false", "status"]
    try:
        done = subprocess.run(
            [*(jail.prefix() if jail else ()), *command, "--porcelain", "--branch", "--ignore-submodules", "."],
            cwd=folder,
            env=secrets.environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=10,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return {}
    branch, *dirty = done.stdout.decode(errors="replace").splitlines()
    name = branch.removeprefix("## ").removeprefix("No commits yet on ").partition("...")[0]
    return {"branch": name, "dirty": [line(each[3:], 200) for each in dirty[:MOST_DIRTY]]}
