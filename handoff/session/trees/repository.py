"""The git repository in `trees/` that holds the snapshots of one working folder."""

import hashlib
import os
import shutil
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from handoff.errors import HandoffError
from handoff.files import replace_file
from handoff.git import GitMissing, GitTooSlow, run_git
from handoff.session.secrets import Secrets
from handoff.text import line

SECONDS = 120
PACKING_SECONDS = 900

# No filter or conversion of the user's settings may run, or change a byte.
_SETTINGS = (
    "core.autocrlf=false",
    "core.splitIndex=false",
    "core.trustctime=true",
    "core.checkStat=default",
    "core.ignoreStat=false",
    "core.compression=1",
    "core.quotePath=false",
    "core.sharedRepository=false",
    "pack.packSizeLimit=0",
)
_ATTRIBUTES = "* -text -eol -filter -ident -working-tree-encoding\n"


class NoSnapshot(HandoffError):
    """git has failed, as when a file went away under it."""


class TooMuch(NoSnapshot):
    """The folder is too large, or there is no git, so another try would fail too."""


class Repository:
    """Stores snapshots. It has no refs: `claims.py` says what is needed. Whatever changes it holds `locked`."""

    def __init__(self, path: Path, secrets: Secrets) -> None:
        self.path, self._secrets = path, secrets
        self.last_tree = path / "last-tree"  # names the tree that the index holds

    @staticmethod
    def of(folder: Path, home: Path, secrets: Secrets) -> "Repository":
        return Repository(home.resolve() / "trees" / _name(folder), secrets)

    @staticmethod
    def all_in(home: Path, secrets: Secrets) -> list["Repository"]:
        return [Repository(objects.parent, secrets) for objects in sorted(home.resolve().glob("trees/*/objects"))]

    def with_siblings(self) -> list["Repository"]:
        return Repository.all_in(self.path.parent.parent, self._secrets)

    def is_of(self, folder: str | None) -> bool:
        return folder is not None and _name(Path(folder).resolve()) == self.path.name

    @property
    def exists(self) -> bool:
        return (self.path / "info/attributes").exists()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other sessions out. A failure of the disk meanwhile is raised as `NoSnapshot`."""
        lock = self.path.with_suffix(".lock")
        try:
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            self.path.parent.chmod(0o700)
            with FileLock(lock, timeout=SECONDS, mode=0o600):
                (self.path / "index.lock").unlink(missing_ok=True)  # of a git that was killed
                yield
                if not self.path.exists():
                    with suppress(OSError):
                        lock.unlink()
        except Timeout:
            raise NoSnapshot("another session is busy with the snapshots") from None
        except OSError as error:
            raise NoSnapshot(f"{error.strerror}: {error.filename}") from None

    def make(self) -> None:
        self.run("init", "--quiet", "--bare", "--template=", str(self.path), cwd=self.path.parent)
        (self.path / "info").mkdir(0o700, exist_ok=True)
        replace_file(self.path / "info/attributes", _ATTRIBUTES.encode())

    def delete(self) -> None:
        shutil.rmtree(self.path)

    def present(self, objects: Collection[str]) -> set[str]:
        """Returns those of the objects that are stored."""
        if not objects:
            return set()
        rows = self.git("cat-file", "--batch-check", given=_lines(objects)).decode().splitlines()
        return {row.split()[0] for row in rows if not row.endswith(" missing")}

    def trees(self) -> list[str]:
        rows = self.git("cat-file", "--batch-check", "--batch-all-objects").decode().splitlines()
        return [name for name, kind, _ in map(str.split, rows) if kind == "tree"]

    def reached_from(self, objects: Collection[str]) -> set[str]:
        """These objects, and all that they hold."""
        given = _lines(self.present(objects))
        return set(self.git("rev-list", "--objects", "--no-object-names", "--stdin", given=given).decode().split())

    def read(self, blobs: Sequence[str]) -> list[bytes]:
        output = self.git("cat-file", "--batch", given=_lines(blobs))
        contents, start = [], 0
        for _ in blobs:
            header_end = output.index(b"\n", start)
            size = output[start:header_end].rpartition(b" ")[2]
            if not size.isdigit():
                raise NoSnapshot("the snapshot has been dropped")
            end = header_end + 1 + int(size)
            contents.append(output[header_end + 1 : end])
            start = end + 1  # a line feed follows each
        return contents

    def write(self, data: bytes) -> str:
        return self.git("hash-object", "-w", "--stdin", given=data).decode().strip()

    def keep_only(self, objects: Sequence[str], newest_tree: str | None) -> None:
        """Put these and all that they hold in one pack, as differences from each other, and delete the rest."""
        present, packs = self.present(objects), self.path / "objects/pack"
        if not (self.last_tree.exists() and self.last_tree.read_text().strip() in present):
            # The index names files, and would count on objects that are about to go.
            self.last_tree.unlink(missing_ok=True)
            (self.path / "index").unlink(missing_ok=True)
            if newest_tree in present:
                self.git("read-tree", newest_tree)
        given = _lines(name for name in objects if name in present)
        packing = ("pack-objects", "--quiet", "--revs", "--delta-base-offset", "--window-memory=128m")
        pack = self.git(*packing, str(packs / "pack"), given=given, seconds=PACKING_SECONDS).decode().strip()
        for other in packs.iterdir():
            if other.stem != f"pack-{pack}":
                other.unlink()
        for loose in (self.path / "objects").glob("??"):
            shutil.rmtree(loose)
        self.measure()

    def sizes(self) -> tuple[int, int]:
        """The bytes that it took when it was last measured, and at most how many have been added since."""
        with suppress(OSError, ValueError):
            measured, added = map(int, (self.path / "sizes").read_text().split())
            return measured, added
        unmeasured = self._bytes_on_disk()
        self.set_sizes(0, unmeasured)
        return 0, unmeasured

    def measure(self) -> None:
        self.set_sizes(self._bytes_on_disk(), 0)

    def set_sizes(self, measured: int, added: int) -> None:
        replace_file(self.path / "sizes", f"{measured} {added}".encode())

    def _bytes_on_disk(self) -> int:
        total = 0
        for folder, _, names in os.walk(self.path):
            for name in names:
                with suppress(FileNotFoundError):  # another session is packing
                    status = Path(folder, name).stat()
                    total += max(status.st_size, getattr(status, "st_blocks", 0) * 512)
        return total

    def git(self, *arguments: str, given: bytes = b"", seconds: float = SECONDS) -> bytes:
        """Run git in this repository, with no working folder."""
        return self.run(f"--git-dir={self.path}", *arguments, cwd=self.path.parent, given=given, seconds=seconds)

    def run(
        self, *arguments: str, cwd: Path, given: bytes = b"", seconds: float = SECONDS, statuses: Sequence[int] = (0,)
    ) -> bytes:
        """Run git with none of the user's keys, and raise unless it ends with one of `statuses`."""
        environment = {
            name: value for name, value in self._secrets.environment().items() if not name.startswith("GIT_")
        }
        try:
            done = run_git(arguments, cwd, environment, seconds=seconds, settings=_SETTINGS, given=given, private=True)
        except GitMissing:
            raise TooMuch("git isn't installed") from None
        except GitTooSlow:
            raise TooMuch(f"git took over {seconds:g} seconds") from None
        except FileNotFoundError as error:
            raise NoSnapshot(f"{error.strerror}: {error.filename}") from None
        if done.returncode not in statuses:
            raise NoSnapshot(f"git said: {line(done.stderr.decode(errors='replace'), 200)}")
        return done.stdout


def _name(folder: Path) -> str:
    return hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]


def _lines(objects: Iterable[str]) -> bytes:
    return "".join(f"{name}\n" for name in objects).encode()
