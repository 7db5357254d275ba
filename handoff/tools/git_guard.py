"""Which paths the sandbox keeps read-only, because a hook or a setting written there would later run outside it."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from handoff.tools import repositories
from handoff.tools.confined import ConfinedFolder

MOST_WATCHED = 20_000  # folders; a larger tree is searched only once


class GitGuard:
    """Guards the user's repositories in the writable folders. Those that the agent makes stay its own."""

    def __init__(self, writable: Sequence[Path], environment: Mapping[str, str]) -> None:
        self._writable = writable
        self._environment = environment
        self._paths: frozenset[Path] = frozenset()
        self._seen, searched = repositories.find(writable)
        self._watching = searched <= MOST_WATCHED
        self._guard(self._seen | {marker for root in writable if (marker := repositories.enclosing(root))})

    def search(self, made_by_agent: bool) -> None:
        """Take note of the repositories that have appeared since the last search."""
        if self._watching:
            before, (self._seen, searched) = self._seen, repositories.find(self._writable)
            self._watching = searched <= MOST_WATCHED
            if not made_by_agent:
                self._guard(self._seen - before)

    def paths(self) -> frozenset[Path]:
        """What to mount read-only. A path that is gone is dropped for good, since a command could make it a link."""
        self._paths = frozenset(filter(_is_there, self._paths))
        return self._paths

    def covers(self, target: Path) -> bool:
        """Whether a resolved path is read-only. As with mounts, the deepest rule decides."""
        nearest = (each for each in (target, *target.parents) if each in self._paths or each in self._writable)
        return next(nearest, None) in self._paths

    def _guard(self, markers: set[Path]) -> None:
        for marker in markers:
            paths, hooks = repositories.controls(marker, self._environment)
            for root in self._writable:
                for folder in hooks:
                    if not self.covers(folder):
                        with suppress(OSError):  # only what exists can be mounted
                            ConfinedFolder(root).make_folder(folder)
                # What lies elsewhere is read-only or hidden already, and a mount would show it.
                inside = {path for path in paths if path.is_relative_to(root)}
                for path in sorted(inside):
                    if not self.covers(path):
                        self._paths |= {path}


def _is_there(path: Path) -> bool:
    try:
        path.stat()
    except OSError as error:
        return isinstance(error, PermissionError)  # a command can take the permissions of a folder above it away
    return os.path.realpath(path) == str(path)
