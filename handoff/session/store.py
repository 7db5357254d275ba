"""The folder that holds the sessions."""

import hashlib
import os
import re
import shutil
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import IO

import platformdirs

from handoff.errors import HandoffError, InputError
from handoff.session.entries import Head, Header, Side
from handoff.session.log import Log, StoreError, encode, read_header
from handoff.session.secrets import known, mask

# Lower case only, since two names that differ in case are one file on some systems.
_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,79}")


def default_home() -> Path:
    return Path(os.environ.get("HANDOFF_HOME") or platformdirs.user_data_dir("handoff", appauthor=False))


def id_for(name: str) -> str:
    """The id of the session that a caller names. A name that can't be a file's gets one made from it."""
    if _ID.fullmatch(name) and mask(name) == name:
        return name
    stem = re.sub(r"[^a-z0-9]+", "-", mask(name).lower()).strip("-")[:40] or "session"
    return f"{stem}-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:16]}"


class Store:
    def __init__(self, home: str | os.PathLike[str] | None = None) -> None:
        self.home = Path(home or default_home()).expanduser().absolute()
        self._folder = self.home / "sessions"

    def create(self, source: str, folder: Path | None = None, session_id: str | None = None) -> Log:
        """The session with this id, whether or not it exists yet. Without an id, a new one."""
        header = Header(
            id=session_id or os.urandom(5).hex(),
            created=time.time(),
            source=source,
            folder=str(folder) if folder else None,
        )
        return Log(self._folder / f"{header.id}.jsonl", header)

    def open(self, name: str) -> Log:
        return self.create("agent", session_id=self.find(name).stem)

    def find(self, name: str) -> Path:
        """The log that an id, a caller's name for it, or the start of one id stands for."""
        exact = self._folder / f"{id_for(name)}.jsonl"
        found = [exact] if exact.is_file() else [path for path in self.files() if name and path.stem.startswith(name)]
        if len(found) > 1:
            raise InputError(f"{name!r} begins {len(found)} session ids. Give more of it: see `handoff sessions`.")
        if not found:
            raise InputError(f"There is no session {name!r} in {self.home}. `handoff sessions` lists those there are.")
        return found[0]

    def files(self) -> list[Path]:
        """Every log, the latest first."""
        stamped = []
        for path in self._folder.glob("*.jsonl"):
            try:
                stamped.append((path.stat().st_mtime_ns, path))
            except FileNotFoundError:
                continue
        return [path for _, path in sorted(stamped, reverse=True)]

    def header(self, path: Path) -> Header | None:
        """A log's first line, if this version can read it."""
        try:
            with path.open("rb") as file:
                return read_header(path, next((line for line in file if line.strip()), b""))
        except (OSError, HandoffError):
            return None

    def latest(self, folder: Path) -> Log:
        """The session that last worked in `folder`."""
        for path in self.files():
            header = self.header(path)
            if header is None:
                self.open(path.stem)  # one of a newer format may be the one that is meant: say so
            elif header.folder == str(folder) and header.source not in ("wrap", "spec"):
                return self.open(path.stem)
        raise InputError(f"No session has worked in {folder}. Start one without -c, or name one with -r.")

    def fork(self, log: Log, folder: Path | None = None) -> Log:
        """A new session with the path to `log`'s head. Entries keep their ids, so pointers to them stay true."""
        fork = self.create("agent", folder or (Path(log.header.folder) if log.header.folder else None))
        fork.header.forked_from = log.id
        path = {entry.id for entry in log.back(log.head)}
        kept = [entry for entry in log.order if entry.id in path or (type(entry) is Side and entry.parent in path)]
        fork.write([encode(entry, []) for entry in kept], sync=True)
        if (log.folder / "files").is_dir():
            shutil.copytree(log.folder / "files", fork.folder / "files")
        if log.rewound:
            fork.append(fork.head, [Head()], sync=True)
        return fork

    def adopt(self, ids: Iterable[str], body: IO[bytes], source: str, folder: str | None) -> str:
        """Make a session of the entries in `body`, under the first id at which they fit with what is there."""
        for session_id in ids:
            path = self._folder / f"{session_id}.jsonl"
            body.seek(0)
            if not path.exists():
                header = Header(id=session_id, created=time.time(), source=source, folder=folder)
                self._publish(path, encode(header, known()), body)
            elif not self._extend(path, body):
                continue
            return session_id
        raise StoreError(f"{path} no longer holds what was imported. Run `handoff sessions rm {path.stem}` first.")

    def _publish(self, path: Path, header: bytes, body: IO[bytes]) -> None:
        self._folder.mkdir(0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=self._folder, prefix=".import-") as whole:
            whole.write(header)
            shutil.copyfileobj(body, whole, 1 << 20)
            whole.flush()
            # The session appears whole, and never in place of one that came meanwhile.
            with suppress(FileExistsError):
                os.link(whole.name, path)

    def _extend(self, path: Path, body: IO[bytes]) -> bool:
        """Whether the log holds all of `body`, once what it lacks at its end has been added."""
        with path.open("rb") as stored:
            read_header(path, stored.readline())
            while ours := stored.read(1 << 20):
                theirs = body.read(len(ours))
                if not ours.startswith(theirs):
                    return False
                if len(theirs) < len(ours):
                    return True
            size = stored.tell()
        if rest := body.read():
            log = self.open(path.stem)
            with log.leased(), log.locked():
                if path.stat().st_size != size or log.damage:
                    return False
                log.write([rest], sync=True)
        return True

    def delete(self, log: Log) -> None:
        """Remove a session and everything derived from it."""
        with log.leased(), log.locked():
            try:
                log.file.unlink()
            except OSError as error:
                raise StoreError(f"Can't delete {log.file}: {error.strerror}. Mend its permissions.") from error
        shutil.rmtree(log.folder, ignore_errors=True)
