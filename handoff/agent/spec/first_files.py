"""For a run outside a repository: the folder as it first was. It is kept with the session, where any worker finds it.

A state of the folder is written as input for `git fast-import`, and lives in a scratch repository while it is compared.
"""

import hashlib
import os
import stat
import zlib
from collections.abc import Collection
from pathlib import Path

from handoff.agent.spec import ignoring
from handoff.agent.spec.comparing import MOST_TEXT, compared, scratch_repository
from handoff.agent.spec.git import Git
from handoff.errors import HandoffError
from handoff.session.log import Log
from handoff.session.secrets import MASK
from handoff.session.trees.repository import Repository
from handoff.snapshot import FileChange
from handoff.tools.confined import ConfinedFolder
from handoff.withholding.secrets import is_secret_file

MOST_FILES = 50_000
MOST_MIB = 128  # of text

_KEPT_AS = "first-files"
_NO_WORK = {".git", "node_modules", "__pycache__"}
_MARKS_OF_NO_WORK = {"pyvenv.cfg", "CACHEDIR.TAG"}


def are_kept(log: Log) -> bool:
    return _KEPT_AS in log.kept_names()


def keep(log: Log, folder: Path) -> None:
    """Raises `HandoffError` if the folder is too large."""
    with scratch_repository(log.secrets) as scratch:
        _load(scratch, "first", b"")
        log.keep(_KEPT_AS, zlib.compress(_state(log, folder, scratch), level=1))


def changed_since(log: Log, folder: Path, moves: bool) -> list[FileChange]:
    if not are_kept(log):
        raise HandoffError("The files weren't kept when the run began.")
    with scratch_repository(log.secrets) as scratch:
        _load(scratch, "first", zlib.decompress(log.kept(_KEPT_AS)))
        _load(scratch, "now", _state(log, folder, scratch))
        return compared(scratch, "refs/heads/first", "refs/heads/now", moves)


def _load(scratch: Repository, branch: str, state: bytes) -> None:
    commit = f"commit refs/heads/{branch}\ncommitter handoff <> 0 +0000\ndata 0\n"
    scratch.git("fast-import", "--quiet", given=commit.encode() + state)


def _state(log: Log, folder: Path, scratch: Repository) -> bytes:
    """The folder's files, but for the new ones that are ignored now or by the rules of the branch `first`."""
    git = Git(scratch.path, log.secrets, bare=True)
    paths = _paths(folder, log.home.resolve())
    new = paths - git.tracked("refs/heads/first").files.keys()
    paths -= ignoring.ignored(new, git, "refs/heads/first", folder)
    files, keys = ConfinedFolder(folder), log.secrets.keys
    state = bytearray()
    for path in sorted(paths):
        try:
            mode, content = _read(files, path, keys)
        except FileNotFoundError:  # a job has just deleted it
            continue
        quoted = b"".join(b"\\%03o" % byte for byte in os.fsencode(path))
        state += b'M %b inline "%b"\ndata %d\n%b\n' % (mode, quoted, len(content), content)
        if len(state) > MOST_MIB << 20:
            raise HandoffError(f"The folder has over {MOST_MIB} MiB of text.")
    return bytes(state)


def _paths(folder: Path, home: Path) -> set[str]:
    """Lists files and links, without what is installed or cached, and our own."""
    found: set[str] = set()
    waiting = [folder]
    while waiting:
        inside = waiting.pop()
        try:
            with os.scandir(inside) as listing:
                entries = [entry for entry in listing if entry.name not in _NO_WORK]
        except OSError:
            continue
        if inside != folder and (inside == home or any(entry.name in _MARKS_OF_NO_WORK for entry in entries)):
            continue
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                waiting.append(Path(entry))
            elif entry.is_symlink() or entry.is_file():
                found.add(Path(entry).relative_to(folder).as_posix())
        if len(found) > MOST_FILES:
            raise HandoffError(f"The folder has over {MOST_FILES:,} files.")
    return found


def _read(files: ConfinedFolder, path: str, keys: Collection[str]) -> tuple[bytes, bytes]:
    """A file's mode and text. For what is secret or no text, a few binary bytes that change when the file does."""
    target = files.root / path
    status = target.lstat()
    mode = b"100755" if status.st_mode & stat.S_IXUSR else b"100644"
    if stat.S_ISLNK(status.st_mode):
        mode, content = b"120000", os.fsencode(target.readlink())
    elif status.st_size > MOST_TEXT or is_secret_file(str(target)) or not os.access(target, os.R_OK):
        content = b"\0%d %d" % (status.st_size, status.st_mtime_ns)
    else:
        content = files.read(target, MOST_TEXT)
    if b"\0" in content:
        return mode, b"\0" + hashlib.sha256(content).digest()
    for key in keys:
        content = content.replace(key.encode(), MASK.encode())
    return mode, content
