"""Where a run's worktree is, and what the run keeps in the user's repository: its snapshots and its commits."""

import os
from contextlib import suppress
from pathlib import Path

from handoff.errors import HandoffError
from handoff.git import GitError, run_git
from handoff.session.log import Log
from handoff.session.trees.claims import Claims
from handoff.session.trees.repository import SECONDS, NoSnapshot, Repository


def worktree_of(home: Path, session: str) -> Path:
    return home / "worktrees" / session


def branch_of(session: str) -> str:
    return f"handoff/{session}"


def place_in(git_folder: Path) -> Path:
    """Where the snapshots are. `git_folder` is the one that all checkouts and workers share, and no sandbox writes."""
    return git_folder / "handoff"


def refs_of(session: str) -> str:
    """The start of the names that keep a run's commits from being pruned, once its branch has left them."""
    return f"refs/handoff/{session}/"


def remove(deleted: Log) -> None:
    if deleted.source != "spec" or not deleted.header.folder:
        return
    began_in = Path(deleted.header.folder)
    folder = next(folder for folder in (began_in, *began_in.parents) if folder.is_dir())
    try:
        git_folder = folder / _git(deleted, folder, "rev-parse", "--git-common-dir").removesuffix("\n")
    except (GitError, OSError):  # it is in no repository
        return
    place, refs = place_in(git_folder), refs_of(deleted.id)
    try:
        orders = _git(deleted, folder, "for-each-ref", "--format=delete %(refname)", refs)
        _git(deleted, folder, "update-ref", "--stdin", given=orders)
        for repository in Repository.all_in(place, deleted.secrets):
            with repository.locked():
                # A worktree's snapshots are of one run alone.
                if repository.path.exists() and Claims(repository).of(deleted.header).file.exists():
                    repository.delete()
    except (GitError, NoSnapshot) as error:
        raise HandoffError(
            f"The session {deleted.id} is deleted, but what it kept in {place} and under {refs} may remain: {error}"
        ) from None
    with suppress(OSError):  # other runs have some too
        (place / "trees").rmdir()
        place.rmdir()


def _git(log: Log, folder: Path, *arguments: str, given: str = "") -> str:
    done = run_git(arguments, folder, log.secrets.environment(), seconds=SECONDS, given=given.encode())
    if done.returncode:
        raise GitError(done.stderr.decode(errors="replace").strip())
    return os.fsdecode(done.stdout)
