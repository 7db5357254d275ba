"""One snapshot, read: its files, its folders, and what it doesn't hold."""

from functools import cached_property
from pathlib import Path

from handoff.session.entries import TreeState
from handoff.tools.notes import Unheld
from handoff.tools.tracing import touched
from handoff.tools.trees import Trees
from handoff.tools.writing_back import folder_of, folders_above


class Contents:
    def __init__(self, trees: Trees, state: TreeState) -> None:
        self.trees, self.state = trees, state
        self.files, self.notes = trees.files(state), trees.notes(state)
        modes = self.notes.modes if self.notes else {}
        self.folder_modes = {path: mode for path, mode in modes.items() if path.endswith("/")}
        self.unheld = self.notes.unheld if self.notes else Unheld()

    def mode(self, path: str) -> int | None:
        """Of a regular file or a folder. None if it isn't there, or its mode wasn't kept."""
        stored = self.files.get(path)
        if stored and self.notes and not stored.is_link:
            return self.notes.mode(path, stored.executable)
        return self.folder_modes.get(path)

    def differing(self, other: "Contents") -> set[str]:
        """The files that differ in any way, the folders whose modes do, and the empty ones that only one has."""
        paths = self.trees.differing(self.state, other.state)
        if self.notes and other.notes:
            same_umask = self.notes.umask == other.notes.umask
            for path in self.notes.other_modes(other.notes).union(() if same_umask else self.files):
                modes = self.mode(path), other.mode(path)
                if None not in modes and modes[0] != modes[1]:
                    paths.add(path)
            paths.update(filter(other.lacks_folder, self.unheld.empty), filter(self.lacks_folder, other.unheld.empty))
        return paths

    @cached_property
    def holding(self) -> set[str]:
        """The folders above its files, with the working folder itself."""
        return {"", *(folder for path in self.files for folder in folders_above(path))}

    def beside_files(self) -> dict[tuple[str, int], str]:
        """By name and inode, the files and whole folders that it doesn't hold, in folders that it does."""
        inodes = self.unheld.inodes | {path: version.inode for path, version in self.unheld.files.items()}
        return {(Path(path).name, inode): path for path, inode in inodes.items() if folder_of(path) in self.holding}

    def holds_another(self, path: str, other: "Contents") -> bool:
        """Whether it holds a file there, and `other` holds none or a different one."""
        return path in self.files and self.files[path] != other.files.get(path)

    def lacks_folder(self, path: str) -> bool:
        return path not in self.folder_modes and not self._is_unseen(path)

    def passed_over(self, path: str, place: Path) -> bool:
        """Whether the file at `place` was there, though this snapshot doesn't hold it."""
        if path in self.unheld.files:
            return True
        return (not self.notes or self._is_unseen(path)) and not touched(place, self.state.time)

    def _is_unseen(self, path: str) -> bool:
        unlisted = self.unheld.unlisted
        # In a folder that it holds files of, the inner folders were looked into.
        closed = [folder for folder in unlisted if folder not in self.holding]
        return path.startswith((*self.unheld.caches, *closed)) or (path[-1] != "/" and folder_of(path) in unlisted)
