"""Sorts a worktree's files into what its commit can hold, what it can't, and what nobody would miss."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from handoff.agent.spec import ignoring, outputs, submodules
from handoff.agent.spec.git import Git
from handoff.agent.spec.ignoring import folders_above
from handoff.tools.confined import ConfinedFolder

_BYTECODE = re.compile(r"(?:^|/)__pycache__/[^/]+\.pyc$")
_CACHE_TAG = b"Signature: 8a477f597d28d172789f06886806bc55"  # from the Cache Directory Tagging Specification


@dataclass
class Survey:
    """Each path is from the worktree's root."""

    new: list[str] = field(default_factory=list)  # files to commit
    ignored: list[str] = field(default_factory=list)  # files of the agent's that mustn't be
    cached: list[str] = field(default_factory=list)  # ignored too, in a folder that is tagged as a cache
    submodules: list[str] = field(default_factory=list)  # with work in them
    repositories: list[str] = field(default_factory=list)  # that the agent has made inside this one


def survey(
    checkout: Git, commit: str, users_folder: Path, made: outputs.Outputs, handwritten: Collection[str]
) -> Survey:
    """Compares a worktree with the commit that its work began from. A `handwritten` file is work even in a cache."""
    files = outputs.stamps(checkout.folder)
    found = _survey(checkout, commit, users_folder, set(files), made.among(files))
    found.ignored += [path for path in found.cached if path in handwritten]
    return found


def is_bytecode(path: str) -> bool:
    return bool(_BYTECODE.search(path))


def _survey(checkout: Git, commit: str, users_folder: Path, files: set[str], made: set[str]) -> Survey:
    found, tracked = Survey(), checkout.tracked(commit)
    untracked = files - tracked.files.keys() - {".git"}
    for path, pinned in tracked.submodules.items():
        inside = {name.removeprefix(f"{path}/") for name in untracked if name.startswith(f"{path}/")}
        inside.discard("")  # the folder itself, where it is empty
        made_inside = {name for name in inside if f"{path}/{name}" in made}
        untracked -= {path, f"{path}/", *(f"{path}/{name}" for name in inside)}
        submodule = checkout.at(checkout.folder / path)
        if not submodules.is_ours(checkout, submodule.folder):
            changed = path in files or not submodule.folder.is_dir() or inside != made_inside
        elif not (changed := _has_moved_on(submodule, pinned)):
            within = _survey(submodule, pinned, users_folder / path, inside, made_inside)
            changed = bool(set(within.new) - made_inside or within.submodules or within.repositories)
            found.ignored += [f"{path}/{name}" for name in within.ignored]
            found.cached += [f"{path}/{name}" for name in within.cached]
        if changed:
            found.submodules.append(path)

    tracked_folders = {folder for path in (*tracked.files, *tracked.submodules) for folder in folders_above(path)}
    environments = _folders_with("pyvenv.cfg", untracked) - tracked_folders
    tagged = _folders_with("CACHEDIR.TAG", untracked) - tracked_folders - environments
    caches = {folder for folder in tagged if _is_tagged(checkout.folder, folder)}
    # A repository in a folder that this one tracks claims only its own `.git`.
    nested = {f"/{path}/".partition("/.git/")[0][1:] + "/" for path in untracked if "/.git/" in f"{path}/"}
    nested = {f"{folder}.git/" if folder in tracked_folders else folder for folder in nested}

    ignored = ignoring.ignored(untracked, checkout, commit, users_folder)
    for path in sorted(untracked):
        above = folders_above(f"{path}/")
        repository = next((folder for folder in above if folder in nested), None)
        if is_bytecode(path) or path.endswith("/"):
            continue
        if path in ignored or not environments.isdisjoint(above):
            if path not in made:
                (found.ignored if caches.isdisjoint(above) else found.cached).append(path)
        elif repository is None:
            found.new.append(path)
        elif path not in made and repository not in found.repositories:
            found.repositories.append(repository)
    return found


def _has_moved_on(submodule: Git, pinned: str) -> bool:
    """Whether it is at another commit, has a commit or a stash of its own, or has changes to its tracked files."""
    own_commits = submodule.ask("rev-list", "-1", "--branches", "--glob=refs/stas[h]", "--not", "--remotes", pinned)
    unchanged = submodule.ask("diff", "--quiet", "--no-ext-diff", "--ignore-submodules=all", pinned, "--") is not None
    return submodule.commit_of("HEAD") != pinned or own_commits != "" or not unchanged


def _folders_with(name: str, files: Collection[str]) -> set[str]:
    return {path.removesuffix(name) for path in files if path.endswith(f"/{name}")}


def _is_tagged(root: Path, folder: str) -> bool:
    files = ConfinedFolder(root)
    try:
        return files.read(files.root / folder / "CACHEDIR.TAG", 1 << 16).startswith(_CACHE_TAG)
    except OSError:
        return False
