"""Runs git. It is the only place that does, so that no repository's hook or monitor runs unasked."""

import os
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from handoff.errors import HandoffError

# Through these a repository names programs to run, and nobody has consented to those.
SWITCHED_OFF = {"core.hookspath": os.devnull, "core.fsmonitor": "false"}

# Git sets these for a hook. If the hook starts us, they would lead every command to the hook's repository.
_REDIRECTING = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR")


class GitError(HandoffError):
    """A git command failed."""


class GitMissing(GitError):
    """There is no git to run."""


class GitTooSlow(GitError):
    """Git was ended at its time limit."""


def run_git(
    arguments: Sequence[str],
    folder: Path,
    environment: Mapping[str, str],
    *,
    seconds: float | None,
    settings: Iterable[str] = (),
    given: bytes = b"",
    private: bool = False,
    sandbox: Sequence[str] = (),
) -> subprocess.CompletedProcess[bytes]:
    """Runs one command in a folder, and returns its status and output. It raises `OSError` if the folder is gone.

    Args:
        environment: It should hold no key, since a repository's filters can run any program.
        seconds: The time limit, or None for none.
        settings: Git's own, each as `name=value`.
        given: The command's input.
        private: Let nobody else read the files that git makes.
        sandbox: The command line that runs git in a sandbox.
    """
    command = [*sandbox, "git"]
    for setting in settings:
        command += ["-c", setting]
    for name, value in SWITCHED_OFF.items():
        command += ["-c", f"{name}={value}"]
    try:
        return subprocess.run(
            [*command, *arguments],
            cwd=folder,
            env={name: value for name, value in environment.items() if name not in _REDIRECTING},
            input=given,
            capture_output=True,
            timeout=seconds,
            check=False,
            umask=0o077 if private and os.name == "posix" else -1,
        )
    except FileNotFoundError:
        if folder.is_dir():
            raise GitMissing("git isn't on the PATH.") from None
        raise
    except subprocess.TimeoutExpired:
        raise GitTooSlow(f"git took over {seconds:g} seconds.") from None


def join_paths(paths: Iterable[str]) -> bytes:
    """Makes the input of a command with `-z --stdin`."""
    return b"".join(os.fsencode(path) + b"\0" for path in paths)


def split_output(output: bytes | str) -> list[str]:
    """Splits what a command with `-z` prints into its items."""
    return [item for item in os.fsdecode(output).split("\0") if item]
