"""Puts files back into the working folder with their whole modes. None is ever more open than it is meant to be."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from handoff.tools.confined import ConfinedFolder

PRIVATE_FILE = 0o600  # for one that is made again, and whose mode an earlier release didn't keep
PRIVATE_FOLDER = 0o700


class WriteBack:
    """Folders stay writable until `finish`. A method that raises `OSError` has left what was in its way."""

    def __init__(self, files: ConfinedFolder) -> None:
        self._files = files
        self._final_modes: dict[Path, int] = {}

    def folder_mode(self, path: str, mode: int) -> None:
        target = self._files.root / path
        self._files.set_folder_mode(target, mode | PRIVATE_FOLDER)
        self._final_modes[target] = mode

    def folder(self, path: str, folder_modes: Mapping[str, int]) -> None:
        self._make_folders([*folders_above(path), path], folder_modes)
        self.folder_mode(path, folder_modes[path])

    def delete(self, path: str) -> None:
        if path.endswith("/"):
            self._files.remove_folder(self._files.root / path)
        else:
            self._files.remove(self._files.root / path)

    def delete_empty(self, folders: Iterable[str]) -> None:
        for folder in sorted(folders, reverse=True):
            with suppress(OSError):
                self._files.remove_folder(self._files.root / folder)

    def file(self, path: str, data: bytes, mode: int, folder_modes: Mapping[str, int]) -> None:
        self._files.write(self._make_way(path, folder_modes), data, mode)

    def link(self, path: str, to: bytes, folder_modes: Mapping[str, int]) -> None:
        self._files.link(self._make_way(path, folder_modes), to)

    def move(self, source: str, path: str, folder_modes: Mapping[str, int]) -> None:
        self._make_folders(folders_above(path), folder_modes)
        self._files.move(self._files.root / source, self._files.root / path)

    def finish(self) -> None:
        for folder, mode in sorted(self._final_modes.items(), reverse=True):
            with suppress(OSError):
                self._files.set_folder_mode(folder, mode)

    def _make_folders(self, folders: Iterable[str], folder_modes: Mapping[str, int]) -> None:
        for folder in folders:
            if self._files.make_private_folder(self._files.root / folder):
                self._final_modes[self._files.root / folder] = folder_modes.get(folder, PRIVATE_FOLDER)

    def _make_way(self, path: str, folder_modes: Mapping[str, int]) -> Path:
        self._make_folders(folders_above(path), folder_modes)
        target = self._files.root / path
        if target.is_dir() and not target.is_symlink():
            for inner, _, _ in os.walk(target, topdown=False):
                self._files.remove_folder(Path(inner))
        return target


def folders_above(path: str) -> list[str]:
    """The outermost first, each with a slash at its end."""
    return [f"{folder.as_posix()}/" for folder in reversed(Path(path).parents[:-1])]


def folder_of(path: str) -> str:
    """The innermost of `folders_above`, or "" for the working folder."""
    above = folders_above(path)
    return above[-1] if above else ""
