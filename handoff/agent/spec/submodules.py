"""Fills a worktree's submodules from the user's own copies, with no network."""

import shutil
import tempfile
from pathlib import Path

from handoff.agent.spec.git import Git
from handoff.git import GitError


def fill(checkout: Git, users: Git, scratch: Path) -> dict[Path, str]:
    """Fills those that are empty, and theirs in turn. Returns the ones that stay empty, each with the reason."""
    empty = {}
    for path, commit in checkout.tracked("HEAD").submodules.items():
        folder = checkout.folder / path
        if not folder.is_dir() or folder.resolve() != folder:
            continue
        source, is_empty = _copy_of(users, path), not any(folder.iterdir())
        if is_empty and source and source.commit_of(commit):
            try:
                _clone(source, commit, checkout, scratch)
                scratch.rename(folder)  # in one step, so that it is never filled by half
            except GitError as error:
                shutil.rmtree(scratch, ignore_errors=True)
                empty[folder] = str(error)
        elif is_empty:
            empty[folder] = "you don't have its commit. `git submodule update --init --recursive` fetches it."
        if source and is_ours(checkout, folder):
            empty |= fill(checkout.at(folder), source, scratch)
    return empty


def is_ours(checkout: Git, folder: Path) -> bool:
    """Whether a submodule's settings are out of the sandbox's reach. Those of any other may name a program to run."""
    marker = folder / ".git"
    if folder.resolve() != folder or marker.is_symlink() or not marker.is_file():
        return False
    own = checkout.at(folder).ask("rev-parse", "--absolute-git-dir")
    return own is not None and Path(own).is_relative_to(checkout.own_folder() / "modules")


def _copy_of(users: Git, path: str) -> Git | None:
    """Finds the user's repository of a submodule. It may be there though the submodule isn't checked out."""
    if (users.folder / path / ".git").exists():
        return users.at(users.folder / path)
    declared = users.ask("config", "--blob", "HEAD:.gitmodules", "-z", "--get-regexp", r"^submodule\..*\.path$") or ""
    for setting in declared.split("\0"):
        key, _, value = setting.partition("\n")
        if value != path:
            continue
        for folder in (users.own_folder(), users.shared_folder()):
            stored = (folder / "modules" / key.removeprefix("submodule.").removesuffix(".path")).resolve()
            if stored.is_relative_to(folder / "modules") and (stored / "HEAD").is_file():
                return users.at(stored, bare=True)
    return None


def _clone(source: Git, commit: str, checkout: Git, folder: Path) -> None:
    """Checks the commit out in a new folder. Git's own files for it go with those of the checkout."""
    modules = checkout.own_folder() / "modules"
    modules.mkdir(exist_ok=True)
    own, clone = tempfile.mkdtemp(dir=modules), checkout.at(folder)
    shutil.rmtree(folder, ignore_errors=True)
    local = ["protocol.allow=never", "protocol.file.allow=always"]
    options = ["--quiet", "--no-checkout", "--origin=origin", f"--separate-git-dir={own}/git"]
    checkout.run("clone", *options, "--", str(source.shared_folder()), str(folder), settings=local)
    if clone.commit_of(commit) is None:  # of a shallow repository, only the branches are cloned
        clone.run("fetch", "--quiet", "--update-shallow", "origin", commit, settings=local)
    clone.run("checkout", "--quiet", "--detach", commit)
    # A push from the run mustn't reach the user's copy.
    clone.run("config", "remote.origin.url", source.ask("config", "remote.origin.url") or "")
    clone.ask("submodule", "init")  # so that `git submodule update --init --recursive` has nothing to write
