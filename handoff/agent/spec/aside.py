"""Takes files out of a worktree for a while, to find out whether the checks pass without them."""

import filecmp
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from handoff.agent.spec import outputs
from handoff.errors import HandoffError
from handoff.tools.confined import ConfinedFolder


def take_out(root: Path, paths: Iterable[str]) -> None:
    """Moves them to a folder beside the worktree. A folder that this leaves empty goes too."""
    for path in paths:
        os.renames(root / path, _beside(root) / path)


def put_back(root: Path) -> list[str]:
    """Restores what was taken out, also by a run that died. Returns the files that were remade just the same."""
    aside, worktree, remade = _beside(root), ConfinedFolder(root), []
    if not aside.exists():
        return []
    for path in outputs.stamps(aside):
        original, place = aside / path, root / path
        try:
            # `make_folder` follows no link that a check may have left on the way.
            if path.endswith("/"):
                worktree.make_folder(place)
                continue
            worktree.make_folder(place.parent)
            if _same(original, place):
                remade.append(path)
            original.replace(place)
        except OSError as error:
            raise HandoffError(f"Can't put {original} back at {place}: {error.strerror}. Move it yourself.") from None
    shutil.rmtree(aside)
    return remade


def _beside(root: Path) -> Path:
    return root.with_name(f"{root.name}.aside")


def _same(original: Path, remade: Path) -> bool:
    if original.is_symlink() or remade.is_symlink():
        return original.is_symlink() and remade.is_symlink() and original.readlink() == remade.readlink()
    return remade.is_file() and filecmp.cmp(original, remade, shallow=False)
