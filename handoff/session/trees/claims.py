"""Which snapshots each session needs. A repository has a file for each, so no other store need be reached to know.

A claim's first line names the session's store. Each later line is a snapshot, in the order that they were taken.
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from handoff.files import replace_file
from handoff.session.entries import Handoff, Head, Header, Message, TreeState
from handoff.session.log import Log
from handoff.session.trees.repository import Repository

UNKNOWN = "unknown"  # claims what a repository held before it had claims, until the sessions have been looked through


def key_of(header: Header) -> str:
    """Names a session on this machine. An id alone may be used again, or be in two stores."""
    return f"{header.id}-{int(header.created * 1000)}"


def snapshots_in(log: Log) -> list[TreeState]:
    states: list[TreeState | None] = []
    for entry in log.order:
        if type(entry) is Head:
            states += [entry.tree_before, entry.tree]
        elif isinstance(entry, Message | Handoff):
            states.append(entry.tree)
    return [state for state in states if state]


def objects_of(states: list[TreeState]) -> list[str]:
    """The git objects that these snapshots are, the newest first."""
    return list(dict.fromkeys(name for state in reversed(states) for name in (state.id, state.notes) if name))


class Claim:
    def __init__(self, file: Path) -> None:
        self.file, self.key = file, file.name
        self.session = self.key.rpartition("-")[0]

    @property
    def store(self) -> str:
        with self.file.open(encoding="utf-8", errors="replace") as lines:
            return lines.readline().strip()

    def states(self) -> list[TreeState]:
        states = []
        with suppress(FileNotFoundError):
            for row in self.file.read_bytes().splitlines()[1:]:
                with suppress(ValidationError):  # it was cut off by a crash
                    states.append(TreeState.model_validate_json(row))
        return states

    def set(self, store: str, states: list[TreeState]) -> None:
        replace_file(self.file, store.encode() + b"".join(map(_row, states)))

    def add(self, state: TreeState) -> None:
        with self.file.open("ab") as file:
            file.write(_row(state))


class Claims:
    """Only for whoever holds the repository's lock."""

    def __init__(self, repository: Repository) -> None:
        self._repository, self._folder = repository, repository.path / "claims"
        self.unknown = Claim(self._folder / UNKNOWN)
        if not self._folder.exists():
            found = [TreeState(id=tree, time=0) for tree in repository.trees()]
            # In one step, since an empty folder would say that nobody needs them.
            draft = repository.path / "claims.new"
            draft.mkdir(0o700, exist_ok=True)
            if found:
                Claim(draft / UNKNOWN).set("", found)
            draft.rename(self._folder)

    def all(self) -> list[Claim]:
        return [Claim(file) for file in self._folder.iterdir() if not file.name.startswith(".")]

    def of(self, header: Header) -> Claim:
        return Claim(self._folder / key_of(header))

    def adopt(self, log: Log, store: str) -> list[TreeState]:
        """Claim for a session what its log names, as a fork's does. Returns all that it has claimed, oldest first."""
        claim = self.of(log.header)
        claimed = claim.states()
        known = {(state.id, state.notes) for state in claimed}
        named = [state for state in snapshots_in(log) if (state.id, state.notes) not in known]
        present = self._repository.present(objects_of(named))
        named = [state for state in named if present.issuperset(objects_of([state]))]
        states = sorted(named, key=lambda state: state.time) + claimed
        claim.set(store, states)
        return states

    def pack(self, without: Sequence[Claim] = ()) -> None:
        """Delete all that nobody claims, and pack the rest. The repository goes with its last snapshot.

        The claims in `without` are removed last, so that what fails is tried again.
        """
        ended = {claim.key for claim in without}
        states = [state for claim in self.all() if claim.key not in ended for state in claim.states()]
        if not states:
            self._repository.delete()
            return
        states.sort(key=lambda state: state.time)
        newest = states[-1]
        # An unknown tree has no time, and may be only a part of a folder.
        self._repository.keep_only(objects_of(states), newest.id if newest.time else None)
        for claim in without:
            claim.file.unlink()

    def when_forked(self, fork: Header) -> list[TreeState]:
        """The parent's last snapshot before a fork, if there is one. It may be of a branch that the fork lacks."""
        parents = [claim for claim in self.all() if claim.session == fork.forked_from]
        return [state for claim in parents for state in claim.states() if state.time <= fork.created][-1:]


def _row(state: TreeState) -> bytes:
    return b"\n" + state.model_dump_json(exclude_defaults=True).encode()
