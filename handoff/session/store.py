"""What holds the sessions. `stores.py` chooses one."""

import hashlib
import os
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import IO, NamedTuple

import platformdirs

from handoff.errors import InputError
from handoff.session.entries import Beginning, Entry, Head, Header, Message, SharingHeader, Side, encode
from handoff.session.log import Log, StoreError
from handoff.session.marks import SWITCH
from handoff.session.secrets import Secrets
from handoff.session.shared import PIECE_BYTES, Piece, Pieces, family_of
from handoff.session.summary import Summary, TitleOf

# Lower case only, since two names that differ in case are one file on some systems.
_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,79}")
_SCOPED_ID = re.compile(rf"{_ID.pattern}\.[0-9a-f]{{1,10}}")
# One of digits alone is far more likely a customer's number.
_MADE_ID = re.compile(r"(?!\d+$)([0-9a-f]{10}|[0-9a-f]{20})")

TIDY_SECONDS = 60.0
_tidied: dict[tuple[str, Path], float] = {}  # when, by store and home


def home_folder(given: str | os.PathLike[str] | None = None) -> Path:
    usual = os.environ.get("HANDOFF_HOME") or platformdirs.user_data_dir("handoff", appauthor=False)
    return Path(given or usual).expanduser().absolute()


def id_for(name: str, secrets: Secrets) -> str:
    """The id of the session that a caller names. A name that can't be a file's gets one made from it."""
    if _ID.fullmatch(name) and secrets.mask(name) == name:
        return name
    stem = re.sub(r"[^a-z0-9]+", "-", secrets.mask(name).lower()).strip("-")[:40] or "session"
    return f"{stem}-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:16]}"


def scoped_id(name: str, scope: str, secrets: Secrets) -> str:
    """The id for a framework's thread under one set of credentials. `Store.find` finds it by the name alone."""
    return f"{id_for(name, secrets)}.{scope[:10]}"


def is_agents_by_name(header: Header) -> bool:
    """Whether `Agent(session=NAME)` began the session."""
    return header.source == "agent" and header.agent_session is not None


def belongs_to(header: Header, folder: str) -> bool:
    """Whether someone who works in `folder` may mean this session without naming it."""
    return header.folder == folder and header.source not in ("wrap", "spec") and not is_agents_by_name(header)


class Listed(NamedTuple):
    id: str
    updated: float
    path: Path | None  # where the log is a file


class Store(ABC):
    home: Path  # on this machine
    place: str  # how a message names it
    url: str  # how a command names it, without a password
    secrets: Secrets  # masked in every session, such as the store's own password
    _pieces: Pieces

    # What each store does in its own way

    @abstractmethod
    def connect(self, on_outage: Callable[[str], None]) -> None:
        """Raises if the store can't be reached. `on_outage` is told of each later wait for it."""

    @abstractmethod
    def refuse_when_down(self) -> None:
        """From now on, while the store is known to be down, one caller waits for it and the others get a `StoreError`.

        This is for a server, whose threads would otherwise all end up waiting.
        """

    @abstractmethod
    def check_writable(self) -> None:
        """Raises a `StoreError` if sessions can't be written. It leaves none behind."""

    @abstractmethod
    def summary(self, session: str, title_of: TitleOf) -> Summary:
        """What a listing says of the session with this id. The log is read only as far as no summary is kept of it.

        The title is kept too, so `title_of` has to be the same for every caller.
        """

    @abstractmethod
    def listing(self, prefix: str = "") -> list[Listed]:
        """The sessions whose ids begin so, the latest first."""

    @abstractmethod
    def header(self, session: str) -> Header | None:
        """A log's first line, if this version can read it."""

    @abstractmethod
    def last_posts(self, topic: str) -> dict[str, str]:
        """Of each session that has some on this topic, the latest session first. No log is read."""

    @abstractmethod
    def delete(self, log: Log) -> None:
        """Remove a session, everything derived from it, and all that only it still shared."""

    @abstractmethod
    def last_used(self, session: str) -> float | None:
        """When something was last added to the session with this id. None if there is no such session."""

    @abstractmethod
    def delete_unused(self, logs: Sequence[Log], since: float) -> dict[str, StoreError]:
        """As `delete`, for those of these leased logs that nothing has been added to since that time.

        Nothing can be added between the look and the deletion. Returns the failures by id.
        """

    @abstractmethod
    def tidy(self) -> None:
        """Remove what deleted sessions have left on this machine. What can't be removed now is left for next time."""

    @abstractmethod
    def existing(self, sessions: Sequence[str]) -> set[str]:
        """Those of these ids that name a session."""

    @abstractmethod
    def _log(self, header: Header) -> Log:
        """`header` is for a session that isn't there yet."""

    @abstractmethod
    def _publish(self, header: Header, body: IO[bytes]) -> None:
        """The session appears whole, and never in place of one that came meanwhile."""

    @abstractmethod
    def _publish_parted(self, header: Header, family: str, pieces: Sequence[Piece], body: bytes) -> None:
        """The same, with those of its pieces that the family doesn't have yet. No deletion comes in between."""

    @abstractmethod
    def _extend(self, session: str, body: IO[bytes]) -> bool:
        """Whether the log holds all of `body` and no more of its transcript, once what it lacks has been added."""

    # What is the same for all

    @property
    def _can_share(self) -> bool:
        return True

    def _exists(self, session: str) -> bool:
        return bool(self.existing([session]))

    def create(self, source: str, folder: Path | None = None, session_id: str | None = None) -> Log:
        """The session with this id, whether or not it exists yet. Without an id, a new one."""
        key, now = (self.url, self.home), time.monotonic()
        if key not in _tidied or now - _tidied[key] > TIDY_SECONDS:
            _tidied[key] = now
            self.tidy()
        header = Header(
            id=session_id or os.urandom(5).hex(),
            created=time.time(),
            source=source,
            folder=str(folder) if folder else None,
        )
        return self._log(header)

    def open(self, name: str) -> Log:
        return self.create("agent", session_id=self.find(name))

    def open_id(self, session: str) -> Log:
        """Open an id from a listing. If that session has gone since, no other stands in for it."""
        if not self._exists(session):
            raise self._missing(session)
        return self.create("agent", session_id=session)

    def open_or_begin(self, name: str, folder: Path | None) -> Log:
        """The session with this whole name or id, or else a new one of that name."""
        if session := self._whole(name):
            return self.create("agent", session_id=session)
        log = self.create("agent", folder, id_for(name, self.secrets))
        if not log.order:  # or another process has just begun it
            log.header.agent_session = log.id
        return log

    def find(self, name: str, whole_names: bool = False) -> str:
        """The id that a caller's name for a session, or the start of one id, stands for.

        The name of an `Agent`'s session can't be cut short, so that `user-1` never stands for `user-10`. With
        `whole_names`, nor can one that was given to `wrap`.
        """
        if session := self._whole(name):
            return session
        found = self.listing(f"{id_for(name, self.secrets)}.") if name else []
        if name and not found:
            begun = self.listing(name)
            found = [listed for listed in begun if listed.id == name or self._may_cut(listed.id, whole_names)]
        if len(found) > 1:
            raise InputError(f"{name!r} begins {len(found)} session ids. Give more of it: see `handoff sessions`.")
        if not found:
            raise self._missing(name)
        return found[0].id

    def _whole(self, name: str) -> str | None:
        """The id of the session that has just this name or id."""
        if self._exists(session := id_for(name, self.secrets)):
            return session
        return name if _SCOPED_ID.fullmatch(name) and self._exists(name) else None

    def _may_cut(self, session: str, whole_names: bool) -> bool:
        header = self.header(session)
        if header is None:
            return not whole_names or bool(_MADE_ID.fullmatch(session))
        if whole_names and header.source == "wrap":
            return bool(_MADE_ID.fullmatch(session))
        return not is_agents_by_name(header)

    def _missing(self, name: str) -> InputError:
        return InputError(f"There is no session {name!r} in {self.place}. `handoff sessions` lists those there are.")

    def ids(self) -> list[str]:
        return [listed.id for listed in self.listing()]

    def latest(self, folder: Path) -> Log:
        """The session that last worked in `folder`."""
        for session in self.ids():
            header = self.header(session)
            if header is None:
                self.open(session)  # one of a newer format may be the one that is meant: say so
            elif belongs_to(header, str(folder)):
                return self.open_id(session)
        raise InputError(f"No session has worked in {folder}. Start one without -c, or name one with -r.")

    def fork(self, log: Log, folder: Path | None = None, tip: int = 0, switched_from: str | None = None) -> Log:
        """A new session with the path to `tip`, or the head. Entries keep their ids, so pointers to them stay true.

        With `switched_from`, the old agent's id for the session, it is a switch's copy and no conversation of its own.
        """
        fork = self.create("agent", folder or (Path(log.header.folder) if log.header.folder else None))
        fork.header.forked_from = log.id
        if switched_from is not None:
            fork.header.source, fork.header.agent_session = SWITCH, switched_from
        path = {entry.id for entry in log.back(tip or log.head)}
        kept = [entry for entry in log.order if entry.id in path or (type(entry) is Side and entry.parent in path)]
        fork.write([encode(entry, []) for entry in kept], sync=True)
        # The states of files that only another branch wrote stay behind, and are deleted with their session.
        for name in set(log.kept_names()) - (_file_states(log.order) - _file_states(kept)):
            fork.keep(name, log.kept(name))
        if log.rewound and not tip:
            fork.append(fork.head, [Head()], sync=True)
        return fork

    def start_with(self, header: Header, source: Log, entries: Sequence[Entry]) -> None:
        """Make a session that begins with these entries of `source`, unless one of that id is there."""
        source.pieces = pieces = self._pieces.cut(entries, source.pieces)
        family = family_of(source.header)
        if pieces[0].size < PIECE_BYTES or not self._can_share:
            self._publish_parted(header, family, [], b"".join(encode(entry, []) for entry in entries))
            return
        beginning = Beginning(family=family, piece=pieces[-1].name)
        sharing = SharingHeader(**header.model_dump(exclude={"format"}), beginning=beginning)
        self._publish_parted(sharing, family, pieces, b"")

    def adopt(
        self, ids: Iterable[str], body: IO[bytes], source: str, folder: str | None, agent_session: str | None = None
    ) -> str:
        """Make a session of the entries in `body`, under the first id at which they fit with what is there."""
        for session in ids:
            body.seek(0)
            if not self._exists(session):
                header = Header(
                    id=session, created=time.time(), source=source, folder=folder, agent_session=agent_session
                )
                self._publish(header, body)
            elif not self._extend(session, body):
                continue
            return session
        raise StoreError(
            f"The session {session} no longer holds what was imported. Run `handoff sessions rm {session}` first."
        )


def _file_states(entries: Iterable[Entry]) -> set[str | None]:
    changes = (change for entry in entries if isinstance(entry, Message | Head) for change in entry.changes or ())
    return {state for change in changes for state in (change.before, change.after)}
