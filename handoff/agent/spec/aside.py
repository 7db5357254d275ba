"""Moves a worktree aside for a while, so that the checks can run on other files at the same path."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from handoff.errors import HandoffError


@contextmanager
def set_aside(root: Path) -> Iterator[Path]:
    """Leaves a folder with only git's marker in its place, and yields where the worktree is meanwhile."""
    try:
        root.rename(_beside(root))
        root.mkdir()
        shutil.copy(_beside(root) / ".git", root)
        yield _beside(root)
    except OSError as error:
        raise HandoffError(f"Can't make a checkout for the checks at {root}: {error}") from None
    finally:
        put_back(root)


def put_back(root: Path) -> None:
    """Restores a worktree that was set aside, also by a run that died, and deletes what stood in for it."""
    if not _beside(root).exists():
        return
    try:
        with tempfile.TemporaryDirectory(dir=root.parent, ignore_cleanup_errors=True) as waste:
            if root.exists():
                root.rename(Path(waste, root.name))
            _beside(root).rename(root)
    except OSError as error:
        raise HandoffError(f"Can't put {_beside(root)} back at {root}: {error.strerror}. Move it yourself.") from None


def _beside(root: Path) -> Path:
    return root.with_name(f"{root.name}.aside")
