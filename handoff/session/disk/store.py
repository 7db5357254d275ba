"""The folder that holds the sessions' files."""

import math
import os
import shutil
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO

from handoff.errors import HandoffError
from handoff.session.disk.log import SUMMARY_FILE, FileLog, load_summary, require_space, stamp_of
from handoff.session.disk.posts import PostFiles
from handoff.session.disk.shared import SharedFolder, write_file
from handoff.session.entries import Header, encode, is_imported, read_header
from handoff.session.log import PATIENCE_SECONDS, Log, StoreError, reporting
from handoff.session.secrets import Secrets
from handoff.session.shared import Piece, Pieces, family_of
from handoff.session.store import Listed, Store, home_folder
from handoff.session.summary import Summary, TitleOf

FILES = "files"


class FileStore(Store):
    url = FILES

    def __init__(self, home: str | os.PathLike[str] | None = None, secrets: Secrets | None = None) -> None:
        self.secrets = secrets or Secrets()
        self.home = home_folder(home)
        self.place = str(self.home)
        self.patience = PATIENCE_SECONDS  # for the locks of each log that is opened from now on
        self._folder = self.home / "sessions"
        self._shared = SharedFolder(self._folder)
        self._pieces = Pieces(self._shared.read)

    def connect(self, on_outage: Callable[[str], None]) -> None:
        """A folder is made when it is first written to."""
        self.tidy()

    def refuse_when_down(self) -> None:
        """Files have no outage: a lock that is held keeps only its own session waiting."""

    def check_writable(self) -> None:
        with reporting("write", self._folder):
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            require_space(self._folder)
            with tempfile.TemporaryFile(buffering=0, dir=self._folder, prefix=".check-") as trial:
                trial.write(b"\n")
                os.fsync(trial.fileno())

    def summary(self, session: str, title_of: TitleOf) -> Summary:
        path = self._path(session)
        with reporting("read", path):
            if not path.exists():
                raise self._missing(session)
            stamp = stamp_of(path.stat())
        kept = load_summary(str(self._folder / session / SUMMARY_FILE), stamp)
        if kept and kept.title is not None:
            return kept
        return self._unread(Header(id=session)).summarize(stamp, kept, title_of)

    def listing(self, prefix: str = "") -> list[Listed]:
        stamped = []
        for path in self._folder.glob("*.jsonl"):
            with suppress(FileNotFoundError):
                stamped += [(path.stat().st_mtime_ns, path)] if path.stem.startswith(prefix) else []
        return [Listed(path.stem, stamp / 1e9, path) for stamp, path in sorted(stamped, reverse=True)]

    def header(self, session: str) -> Header | None:
        try:
            with self._path(session).open("rb") as file:
                return read_header(file.name, next((line for line in file if line.strip()), b""))
        except (OSError, HandoffError):
            return None

    def last_posts(self, topic: str) -> dict[str, str]:
        with reporting("read", self._folder):
            found = {session: PostFiles(self._folder / session).latest(topic) for session in self.ids()}
        return {session: line for session, line in found.items() if line}

    def delete(self, log: Log) -> None:
        with log.leased():
            if failures := self.delete_unused([log], since=math.inf):
                raise failures[log.id]
        self.tidy()

    def last_used(self, session: str) -> float | None:
        path = self._path(session)
        with reporting("read", path), suppress(FileNotFoundError):
            posts = PostFiles(self._folder / session).folder.glob("*")
            return max(file.stat().st_mtime for file in (path, *posts))
        return None

    def delete_unused(self, logs: Sequence[Log], since: float) -> dict[str, StoreError]:
        failures: dict[str, StoreError] = {}
        families: dict[str, list[str]] = {}
        for log in logs:
            family = family_of(log.header)
            try:
                with self._shared.changing(family, log.id, self.patience) as aside:
                    if log.exclusively(partial(self._set_aside, log, aside, since)):
                        families.setdefault(family, []).append(log.id)
            except StoreError as error:
                failures[log.id] = error
        for family, sessions in families.items():
            try:
                self._clear_up(family, sessions, self.patience)
            except StoreError as error:
                failures |= dict.fromkeys(sessions, error)
        return failures

    def _set_aside(self, log: Log, aside: Path, since: float) -> bool:
        if (self.last_used(log.id) or 0) > since:
            return False
        try:
            log.file.replace(aside)
        except OSError as error:
            raise StoreError(f"Can't delete {log.file}: {error.strerror}. Mend its permissions.") from error
        return True

    def tidy(self) -> None:
        with suppress(OSError):
            for family, session in self._shared.unfinished():
                with suppress(StoreError):  # such as when its process is still at work
                    self._clear_up(family, [session], patience=0)

    def _clear_up(self, family: str, sessions: list[str], patience: float) -> None:
        """Remove what is left of a family's sessions that were deleted, or never came to be."""
        for session in sessions:
            with self._shared.changing(family, session, patience) as aside:
                if session == sessions[0]:  # one sweep does for them all
                    self._shared.sweep(family, self.existing)
                if not self._exists(session):
                    shutil.rmtree(self._folder / session, ignore_errors=True)
                aside.unlink(missing_ok=True)

    def _path(self, session: str) -> Path:
        return self._folder / f"{session}.jsonl"

    def existing(self, sessions: Sequence[str]) -> set[str]:
        # A request can have thousands of ids to try, and to make a Path of one takes longer than to look for it.
        return {session for session in sessions if os.path.isfile(f"{self._folder}/{session}.jsonl")}  # noqa: PTH113

    def _log(self, header: Header) -> FileLog:
        log = self._unread(header)
        log.refresh()
        return log

    def _unread(self, header: Header) -> FileLog:
        return FileLog(self._path(header.id), header, self.home, self.secrets, self.patience, self._pieces)

    def _publish(self, header: Header, body: IO[bytes]) -> None:
        self._folder.mkdir(0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=self._folder, prefix=".import-") as whole:
            whole.write(encode(header, self.secrets.keys))
            shutil.copyfileobj(body, whole, 1 << 20)
            whole.flush()
            with suppress(FileExistsError):
                os.link(whole.name, self._path(header.id))

    def _publish_parted(self, header: Header, family: str, pieces: Sequence[Piece], body: bytes) -> None:
        with self._shared.changing(family, header.id, self.patience) as aside:
            if self._exists(header.id):
                return
            write_file(aside, encode(header, self.secrets.keys) + body)
            if pieces:
                self._shared.keep(family, header.id, pieces)
            log = self._unread(header)
            with log.locked():  # or a first append could make the file meanwhile
                if not log.file.exists():
                    aside.replace(log.file)

    def _extend(self, session: str, body: IO[bytes]) -> bool:
        path = self._path(session)
        with path.open("rb") as stored:
            read_header(path, stored.readline())
            while ours := stored.read(1 << 20):
                theirs = body.read(len(ours))
                if not ours.startswith(theirs):
                    return False
                if len(theirs) < len(ours):
                    stored.seek(len(theirs) - len(ours), os.SEEK_CUR)
                    return not is_imported(stored.readline())
            size = stored.tell()
        if rest := body.read():
            log = self._log(Header(id=session))
            with log.leased(), log.locked():
                if path.stat().st_size != size or log.damage:
                    return False
                log.write([rest], sync=True)
        return True
