"""Deletes the snapshots that no session needs, and the oldest of those that are over the cap."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from handoff.errors import HandoffError
from handoff.session.disk.store import FILES, FileStore
from handoff.session.entries import Header
from handoff.session.log import Log
from handoff.session.store import Store
from handoff.session.trees.claims import Claim, Claims, key_of, objects_of, snapshots_in
from handoff.session.trees.repository import NoSnapshot, Repository

MOST_BYTES = 2 << 30  # of all snapshots in a home folder
LEAST_TO_PACK = 4 << 20
MOST_UNPACKED = 128 << 20


def after_deleting(store: Store, deleted: Sequence[Log]) -> None:
    """Delete what only these sessions needed, and what was left by others that are gone."""
    sessions, failure = _Sessions(store), None
    for repository in Repository.all_in(store.home, store.secrets):
        try:
            with repository.locked():
                if repository.path.exists():
                    _sweep(repository, sessions, deleted)
        except NoSnapshot as error:
            failure = f"its snapshots in {repository.path} may remain: {error}"
    if failure:
        which = f"The session {deleted[0].id}" if len(deleted) == 1 else f"Each of {len(deleted)} sessions"
        raise HandoffError(
            f"{which} is deleted, but {failure}. Delete that folder, or mend the cause "
            "and the next `handoff sessions rm` will remove them."
        )


def after_growing(repository: Repository, added: int, newest: float, most_bytes: int) -> None:
    """Pack the repository if enough was added, and keep to the cap. Snapshots from the time `newest` stay."""
    with repository.locked():
        measured, unpacked = repository.sizes()
        unpacked += added
        repository.set_sizes(measured, unpacked)
        # Packing copies all that is there, so it waits for growth in proportion.
        if unpacked > min(max(LEAST_TO_PACK, measured // 2), MOST_UNPACKED):
            repository.set_sizes(measured + unpacked, 0)  # so that a failure isn't repeated at every step
            Claims(repository).pack()
    while True:
        repositories = repository.with_siblings()
        if sum(sum(other.sizes()) for other in repositories) <= most_bytes:
            return
        if not (_pack_all(repositories) or _drop_oldest(repositories, newest)):
            return


def _pack_all(repositories: Sequence[Repository]) -> bool:
    """Whether any had something to pack."""
    unpacked = [repository for repository in repositories if repository.sizes()[1]]
    for repository in unpacked:
        with repository.locked():
            Claims(repository).pack()
    return bool(unpacked)


def _drop_oldest(repositories: Sequence[Repository], newest: float) -> bool:
    """Drop the oldest quarter of all snapshots, of any folder. False if there is none to drop."""
    times: list[float] = []
    for repository in repositories:
        with repository.locked():
            times += [state.time for claim in Claims(repository).all() for state in claim.states()]
    times = sorted(time for time in times if time < newest)
    if not times:
        return False
    last_dropped = times[len(times) // 4]
    for repository in repositories:
        with repository.locked():
            claims = Claims(repository)
            old = [claim for claim in claims.all() if any(state.time <= last_dropped for state in claim.states())]
            for claim in old:
                claim.set(claim.store, [state for state in claim.states() if state.time > last_dropped])
            if old:
                claims.pack()
    return True


def _sweep(repository: Repository, sessions: "_Sessions", deleted: Sequence[Log]) -> None:
    claims, keys = Claims(repository), {key_of(log.header) for log in deleted}
    named = objects_of([state for log in deleted for state in snapshots_in(log)])
    gone = [claim for claim in claims.all() if claim.key in keys or sessions.is_gone(claim)]
    unknown = claims.unknown.file.exists()
    if not (gone or unknown or repository.present(named)):
        return
    for store, header in sessions.headers:
        # Any other session has claimed each snapshot as it took it.
        may_lack_claim = unknown or header.forked_from or repository.is_of(header.folder)
        if may_lack_claim and header.source != "wrap" and not claims.of(header).file.exists():
            with suppress(HandoffError):  # it has just been deleted too
                claims.adopt(store.open(header.id), store.url)
    if unknown and sessions.may_be_more:
        reached = repository.reached_from(named + [name for claim in gone for name in objects_of(claim.states())])
        claims.unknown.set("", [state for state in claims.unknown.states() if state.id not in reached])
    elif unknown:
        gone.append(claims.unknown)
    claims.pack(without=gone)


class _Sessions:
    """The sessions that can be seen from here: those of the store in use, and those in the home folder's files."""

    def __init__(self, store: Store) -> None:
        self._home = store.home
        self._stores = {FILES: FileStore(store.home, store.secrets), store.url: store}

    @cached_property
    def headers(self) -> list[tuple[Store, Header]]:
        found = ((store, store.header(session)) for store in self._stores.values() for session in store.ids())
        return [(store, header) for store, header in found if header]

    def is_gone(self, claim: Claim) -> bool:
        """False if its store is another than those that are seen."""
        store = self._stores.get(claim.store)
        return store is not None and not store.existing([claim.session])

    @cached_property
    def may_be_more(self) -> bool:
        """Whether anything says that sessions of this machine are in a database that isn't in use now."""
        if len(self._stores) > 1:
            return False
        return os.environ.get("HANDOFF_STORE", "").strip() not in ("", FILES) or (self._home / "derived").exists()
