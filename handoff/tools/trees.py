"""Snapshots of a whole working folder, in a git repository of our own. The user's, and its index, are only read."""

import hashlib
import os
import stat
import subprocess
import tempfile
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from handoff.errors import HandoffError
from handoff.session.entries import TreeState
from handoff.session.secrets import Secrets
from handoff.text import line
from handoff.tools import repositories

MOST_FILE_MIB = 8
MOST_NEW_FILES = 50_000
MOST_NEW_MIB = 1_024
SECONDS = 120
LISTING_SECONDS = 15

# No hook, filter or conversion of the user's settings may run, or change a byte.
_SETTINGS = (
    "hooksPath=" + os.devnull,
    "fsmonitor=false",
    "autocrlf=false",
    "splitIndex=false",
    "compression=1",
    "quotePath=false",
)
_ATTRIBUTES = "* -text -eol -filter -ident -working-tree-encoding\n"
_USUALLY_IGNORED = ("node_modules/", ".venv/", "venv/", "__pycache__/")  # where there is no repository to say so


class NoSnapshot(HandoffError):
    """git has failed, as when a file went away under it."""


class TooMuch(NoSnapshot):
    """The folder is too large, or there is no git, so another try would fail too."""


class Trees:
    """All of a folder's sessions share one repository, so only the first snapshot copies every file."""

    def __init__(self, folder: Path, home: Path, secrets: Secrets) -> None:
        self.folder, self._home, self._secrets = folder, home.resolve(), secrets
        self._store = self._home / "trees" / hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]
        self._top: Path | None = None
        self._excluding: list[str] = []
        self._ignored: set[str] | None = None  # at the first snapshot

    def take(self) -> TreeState:
        try:
            self._store.parent.mkdir(0o700, parents=True, exist_ok=True)
            with FileLock(f"{self._store}.lock", timeout=SECONDS):
                return self._take()
        except Timeout:
            raise NoSnapshot("another session is busy with the snapshots") from None
        except OSError as error:
            raise NoSnapshot(f"{error.strerror}: {error.filename}") from None

    def has(self, state: TreeState) -> bool:
        """False for a snapshot of another folder or machine."""
        with suppress(NoSnapshot):
            return self._git("cat-file", "-t", "--end-of-options", state.id).strip() == b"tree"
        return False

    def files(self, state: TreeState) -> set[str]:
        return set(_names(self._git("ls-tree", "-r", "-z", "--name-only", state.id)))

    def differing(self, one: TreeState, other: TreeState) -> set[str]:
        listing = ("diff-tree", "-r", "-z", "--name-only", "--relative", one.id, other.id)
        return set() if one.id == other.id else set(_names(self._git(*listing)))

    def patch(self, one: TreeState, other: TreeState) -> str:
        return self._git("diff-tree", "-r", "-p", "--stat", "--relative", one.id, other.id).decode(errors="replace")

    def ignored(self) -> list[str]:
        """The ignored files and folders, with those that were there at this run's first snapshot and are gone."""
        listing = ("ls-files", "-z", "--others", "--ignored", "--directory", *self._excluding)
        now = {each for each in _names(self._git(*listing)) if not self._is_ours(each)}
        self._ignored = now if self._ignored is None else self._ignored
        return sorted(now | {each for each in self._ignored if not self._status(each)})

    def ignored_by(self, state: TreeState, paths: Iterable[str]) -> set[str]:
        """Those of these that the snapshot's own `.gitignore` files leave out."""
        with tempfile.TemporaryDirectory() as scratch:
            for name in (each for each in self.files(state) if Path(each).name == ".gitignore"):
                (rules := Path(scratch, name)).parent.mkdir(parents=True, exist_ok=True)
                rules.write_bytes(self._git("cat-file", "blob", f"{state.id}:./{name}"))
            there = ("-C", scratch, f"--git-dir={self._store}", "--work-tree=.", "check-ignore", "--no-index", "-z")
            given = b"".join(os.fsencode(f"./{each}\0") for each in paths)
            return {each[2:] for each in _names(self._theirs(*there, "--stdin", given=given, fine=(0, 1)))}

    def restore(self, state: TreeState, paths: Sequence[str]) -> None:
        """Make these as they were. One that the snapshot lacks is deleted. A private file stays private."""
        modes = {path: found.st_mode for path in paths if (found := self._status(path)) and stat.S_ISREG(found.st_mode)}
        kept = self.files(state)
        with FileLock(f"{self._store}.lock", timeout=SECONDS):
            for group in ([each for each in paths if each not in kept], [each for each in paths if each in kept]):
                if group:
                    given = ("--pathspec-from-file=-", "--pathspec-file-nul")
                    self._git("restore", f"--source={state.id}", "--worktree", *given, names=group)
        for path, mode in modes.items():
            if (found := self._status(path)) and stat.S_ISREG(found.st_mode) and not mode & 0o077:
                (self.folder / path).chmod(found.st_mode & 0o700)

    def _take(self) -> TreeState:
        first = self._set_up()
        began, known = time.time(), self._store / "last-tree"
        with ThreadPoolExecutor() as pool:
            new = pool.submit(self._git, "ls-files", "-z", "--others", *self._excluding, seconds=LISTING_SECONDS)
            listed = _names(self._git("diff-files", "-z", "--name-status", "--relative"))
            states = dict(zip(listed[1::2], listed[::2], strict=True))
            changed = [path for path, state in states.items() if state != "D"]
            found = [
                each for each in dict.fromkeys([*changed, *first, *_names(new.result())]) if not self._is_ours(each)
            ]
        left_out = self._too_much(found)
        if self._ignored is None:
            self.ignored()
        wanted = [each for each in found if each not in left_out]
        stale = [path for path, state in states.items() if state == "D" or path in left_out]
        if wanted or stale or not known.exists():
            known.unlink(missing_ok=True)
            if stale:
                self._git("update-index", "--force-remove", "-z", "--stdin", names=stale)
            self._git("update-index", "--add", "--remove", "--replace", "-z", "--stdin", names=wanted)
            known.write_bytes(self._git("write-tree"))
        return TreeState(id=known.read_text().strip(), time=began, left_out=sorted(map(_printable, left_out)))

    def _too_much(self, paths: list[str]) -> set[str]:
        """Those that are left out: large ones, nested repositories, and those that hold a known key."""
        if len(paths) > MOST_NEW_FILES:
            raise TooMuch(f"it has over {MOST_NEW_FILES:,} new files")
        sizes = {path: found.st_size for path in paths if (found := self._status(path)) and stat.S_ISREG(found.st_mode)}
        left_out = {path for path in paths if path.endswith("/") or sizes.get(path, 0) > MOST_FILE_MIB << 20}
        if sum(size for path, size in sizes.items() if path not in left_out) > MOST_NEW_MIB << 20:
            raise TooMuch(f"it has over {MOST_NEW_MIB:,} MiB of new files")
        keys = [each.encode() for each in self._secrets.keys]
        for path in sizes.keys() - left_out:
            try:
                with (self.folder / path).open("rb") as file:
                    data = file.read(MOST_FILE_MIB << 20 if keys else 0)
                left_out |= {path} if any(key in data for key in keys) else set()
            except OSError:
                left_out.add(path)
        return left_out

    def _set_up(self) -> list[str]:
        """The first time, gives the files that the user's repository holds though it ignores them."""
        if self._top and (self._store / "info/attributes").exists():
            (self._store / "index.lock").unlink(missing_ok=True)  # of a git that was killed, since we have our lock
            return []
        marker, tracked = repositories.enclosing(self.folder), []
        self._top, self._excluding = self.folder, ["--exclude-standard", *(f"--exclude={e}" for e in _USUALLY_IGNORED)]
        with suppress(NoSnapshot):
            # Its rules hold from its top down, unless they would leave out the whole folder.
            if marker and not (marker.parent != self.folder and self._theirs("check-ignore", ".", fine=(0, 1))):
                own = self.folder / os.fsdecode(self._theirs("rev-parse", "--git-path", "info/exclude").strip())
                tracked = _names(self._theirs("ls-files", "-z", "--cached", "--ignored", "--exclude-standard"))
                self._top, self._excluding = (
                    marker.parent,
                    ["--exclude-standard", *[f"--exclude-from={own}"] * own.is_file()],
                )
        if not (self._store / "info/attributes").exists():
            self._theirs("init", "--quiet", "--bare", "--template=", str(self._store))
            (self._store / "info").mkdir(exist_ok=True)
            (self._store / "info/attributes").write_text(_ATTRIBUTES)
        (self._store / "index.lock").unlink(missing_ok=True)
        return tracked

    def _is_ours(self, path: str) -> bool:
        return self._home.is_relative_to(self.folder) and (self.folder / path).is_relative_to(self._home)

    def _status(self, path: str) -> os.stat_result | None:
        with suppress(OSError):
            return (self.folder / path).lstat()
        return None

    def _git(self, *arguments: str, names: Iterable[str] = (), seconds: float = SECONDS) -> bytes:
        own = ("--literal-pathspecs", f"--git-dir={self._store}", f"--work-tree={self._top or self.folder}")
        return self._theirs(
            *own, *arguments, given=b"".join(os.fsencode(each) + b"\0" for each in names), seconds=seconds
        )

    def _theirs(
        self, *arguments: str, given: bytes = b"", seconds: float = SECONDS, fine: Sequence[int] = (0,)
    ) -> bytes:
        command = ["git", *(word for each in _SETTINGS for word in ("-c", f"core.{each}")), *arguments]
        environment = {
            name: value for name, value in self._secrets.environment().items() if not name.startswith("GIT_")
        }
        try:
            done = subprocess.run(
                command,
                cwd=self.folder,
                env=environment,
                input=given,
                capture_output=True,
                timeout=seconds,
                check=False,
            )
        except FileNotFoundError:
            raise TooMuch("git isn't installed") from None
        except subprocess.TimeoutExpired:
            raise TooMuch(f"git took over {seconds:g} seconds") from None
        if done.returncode not in fine:
            raise NoSnapshot(f"git said: {line(done.stderr.decode(errors='replace'), 200)}")
        return done.stdout


def _names(listing: bytes) -> list[str]:
    return [os.fsdecode(each) for each in listing.split(b"\0") if each]


def _printable(path: str) -> str:
    return path.encode(errors="replace").decode()
