"""Finds git repositories, and the paths from which git takes programs to run."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from handoff.git import SWITCHED_OFF, GitError, run_git
from handoff.tools.confined import ConfinedFolder


def find(roots: Iterable[Path]) -> tuple[set[Path], int]:
    """Each `.git` and bare repository under the roots, and how many folders were searched.

    A folder that can't be listed may hold one, so it counts as one.
    """
    found, waiting, searched = set(), [str(root) for root in roots], 0
    while waiting:
        folder = waiting.pop()
        searched += 1
        try:
            with os.scandir(folder) as listing:
                entries = {entry.name: entry.is_dir(follow_symlinks=False) for entry in listing}
        except OSError as error:
            if isinstance(error, PermissionError):
                found.add(Path(folder))
            continue
        if ".git" in entries:
            found.add(Path(folder, ".git"))
        if "HEAD" in entries and ("commondir" in entries or {"objects", "refs"} <= entries.keys()):
            found.add(Path(folder))
        else:
            waiting += [f"{folder}/{name}" for name, is_folder in entries.items() if is_folder and name != ".git"]
    return found, searched


def enclosing(folder: Path) -> Path | None:
    """The `.git` of the repository that a folder is in."""
    for candidate in (folder, *folder.parents):
        if os.path.lexists(candidate / ".git"):
            return candidate / ".git"
    return None


def needed_to_read(marker: Path) -> list[Path]:
    """What git must see to work with a `.git`. One that an agent has forged doesn't get just any folder shown."""
    own, common = _git_folders(marker)
    if own != common and _named(own / "gitdir") == _real(marker) and own.parent.parent == common:
        return [_real(marker), common]
    is_repository = all(os.path.lexists(marker / name) for name in ("HEAD", "objects", "refs"))
    return [_real(marker)] if is_repository or _real(marker) == marker else []


def controls(marker: Path, environment: Mapping[str, str]) -> tuple[set[Path], set[Path]]:
    """The paths that hold a repository's settings and hooks, and which of them `core.hooksPath` names."""
    own, common = _git_folders(marker)
    top = marker.parent if marker.name == ".git" else marker
    paths, hooks = {marker, own, common, common / "config", common / "hooks"}, set()
    for origin, name, value in _settings(own, environment):
        paths.add(origin)
        with suppress(RuntimeError):  # an unknown ~user
            if value and name == "core.hookspath":
                hooks.add(_real(top / Path(value).expanduser()))
            elif value and name.startswith(("include.", "includeif.")) and name.endswith(".path"):
                paths.add(origin.parent / Path(value).expanduser())
    for folder in (common / "hooks", *hooks):
        with suppress(OSError):  # a hook is often a link to a script in the working tree
            paths.update(hook for hook in folder.iterdir() if hook.is_symlink())
    return set(map(_real, paths)) | hooks, hooks


def _git_folders(marker: Path) -> tuple[Path, Path]:
    """The folder that a `.git` stands for, and the one that it shares with other worktrees."""
    own = _named(marker, "gitdir:") or _real(marker)
    return own, _named(own / "commondir") or own


def _named(file: Path, prefix: str = "") -> Path | None:
    """The path that one of git's one-line files holds."""
    with suppress(OSError, ValueError):
        target = _real(file)
        text = os.fsdecode(ConfinedFolder(target.parent).read(target, 8_192))
        if text.startswith(prefix) and (name := text.removeprefix(prefix).strip()):
            return _real(file.parent / name)
    return None


def _settings(git_folder: Path, environment: Mapping[str, str]) -> list[tuple[Path, str, str]]:
    """The file, name and value of each setting, the user's own included. Listing them runs no other program."""
    arguments = [f"--git-dir={git_folder}", "config", "--list", "--show-origin", "--null"]
    try:
        # What git lists before it meets a broken file counts too, so its status doesn't matter.
        output = run_git(arguments, Path("/"), environment, seconds=5).stdout
    except (OSError, GitError):
        return []
    fields = os.fsdecode(output).split("\0")
    found = []
    for origin, setting in zip(fields[::2], fields[1::2], strict=False):
        name, _, value = setting.partition("\n")
        is_ours = origin == "command line:" and SWITCHED_OFF.get(name) == value
        if not is_ours:
            found.append((Path("/", origin.removeprefix("file:")), name, value))
    return found


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
