"""Opens a stored session, a cassette or another agent's transcript, and changes none of them."""

import re
import sys
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from handoff.dialects.parts import Json
from handoff.errors import HandoffError, InputError
from handoff.files import encoding_of
from handoff.hosts import marker
from handoff.hosts.agents.known import HOSTS
from handoff.redoing import cuts, from_cassette
from handoff.redoing.cuts import Cut
from handoff.session.disk.store import FileStore
from handoff.session.entries import OPENING, Handoff, Head
from handoff.session.log import Log
from handoff.session.store import Store
from handoff.text import counted
from handoff.transcripts import places
from handoff.transcripts.importer import Imported, import_file, import_unstored

KEPT = "evals"  # the folder for probes and replies
_CASSETTE = re.compile(r"^(?:handoff|interactions):", re.MULTILINE)


@dataclass(frozen=True)
class Source:
    name: str
    logs: list[Log]
    cuts: list[Cut]  # its handoffs, or else its agent's own compactions
    kept: Path  # replies quote the source, so those of a stored session are deleted with it
    files: list[Path]  # that no output may replace
    stored: bool = False  # so the address of its model's server is the user's own
    arguments: Json = field(default_factory=dict)  # for `Context`, as far as a cassette has them
    reworded: bool = False  # it is a cassette that replays with other words of ours than it has
    remarks: list[str] = field(default_factory=list)  # on what couldn't be read

    def cut(self, number: int | None) -> Cut:
        """The last, if there is no number."""
        if not self.cuts:
            raise InputError(self._why_no_handoff())
        if number is not None and number not in range(1, len(self.cuts) + 1):
            raise InputError(
                f"There is no handoff {number!r} in {self.name}, which has {counted(len(self.cuts), 'handoff')}. "
                f"Give a number from 1 to {len(self.cuts)}, or none for the last."
            )
        return self.cuts[(number or len(self.cuts)) - 1]

    def _why_no_handoff(self) -> str:
        if any(type(entry) is Handoff for log in self.logs for entry in log.order):
            return f"{self.name} has handed off only on a branch that it has left. `handoff show --all` lists those."
        return (
            f"{self.name} never handed off or compacted, so there is nothing to redo. "
            "`handoff eval -m MODEL --budget TOKENS` can cut it where it passes a budget."
        )


class Sources:
    """Opens sources by name. What has to be unpacked goes under `scratch`. The store is opened only if need be."""

    def __init__(self, store: Callable[[], Store], home: Path, scratch: Path, timed: bool = False) -> None:
        self._store = store
        self._home = home
        self._scratch = scratch
        self._timed = timed
        self._unpacked = 0

    async def open(self, name: str) -> Source:
        path = Path(name)
        if log := self._stored(name):
            return self.of_session(log)
        if name != "-" and _is_cassette(path):
            return await self._cassette(path)
        return self._transcript(path)

    def _stored(self, name: str) -> Log | None:
        """The session that has this id, or whose log this file is."""
        path = Path(name)
        if name == "-":
            return None
        if not path.is_file():
            try:
                return self._store().open(name)
            except InputError:
                if path.exists() or "/" in name or path.suffix:  # it was meant as a path
                    return None
                raise
        files = FileStore(self._home)
        is_log = any(found.id == path.stem and path.samefile(str(found.path)) for found in files.listing(path.stem))
        return files.open(path.stem) if is_log else None

    def of_session(self, log: Log) -> Source:
        # A rewind may have undone them all. A caller's edit may have too, but then it took something back.
        left = next((entry.left for entry in reversed(log.order) if type(entry) is Head and entry.left), 0)
        handoffs = log.handoffs(log.head) or log.handoffs(left)
        found = [cuts.at_handoff(number, log, entry) for number, entry in enumerate(handoffs, 1)]
        remarks = [log.damage_report] if log.damage_report else []
        found = found or cuts.at_compactions(log)
        return Source(f"session {log.id}", [log], found, log.folder / KEPT, [log.file], stored=True, remarks=remarks)

    def _transcript(self, path: Path) -> Source:
        log, facts = self._imported(path)
        found, kept = [], self._home / KEPT
        for cut in cuts.at_compactions(log, set(facts.compacted.values())):
            # Where a plugin of ours made the handoff, the store has its note and its interview.
            if OPENING.search(cut.summary) and (ours := marker.find(cut.summary, self._store())):
                found.append(replace(cuts.at_handoff(cut.number, ours.log, ours.entry), later=cut.later))
                kept = ours.log.folder / KEPT
            else:
                found.append(cut)
        remarks = list(facts.warnings)
        if facts.damaged:
            remarks.append(f"Skipped {counted(facts.damaged, 'record')} of {path} as broken JSON. The rest was read.")
        return Source(str(path), [log], found, kept, [path], remarks=remarks)

    def _imported(self, path: Path) -> tuple[Log, Imported]:
        piped = str(path) == "-"
        try:
            opened = nullcontext(sys.stdin.buffer) if piped else places.opened(path, Path.cwd().resolve())
        except OSError as error:
            raise InputError(f"Can't read {path}: {error.strerror}. Check the path and its permissions.") from None
        store = self._new_store()
        with opened as file:
            facts = import_file(file, "Standard input" if piped else str(path), store, timed=self._timed)
        return store.open(facts.id), facts

    async def _cassette(self, path: Path) -> Source:
        found = await from_cassette.sessions_in(path, self._new_store(), self._new_store())
        made = [cuts.at_handoff(number, log, handoff) for number, (log, handoff) in enumerate(found.handoffs, 1)]
        kept = self._home / KEPT
        return Source(str(path), found.logs, made, kept, [path], arguments=found.arguments, reworded=found.reworded)

    def _new_store(self) -> FileStore:
        self._unpacked += 1
        return FileStore(self._scratch / f"source-{self._unpacked}")


def with_later_work(cut: Cut) -> Cut:
    """Inside another agent, our log learns what a child did only at the next handoff. That agent's record has it."""
    origin = cut.handoff.origin if cut.handoff else None
    if cut.later or not (origin and origin.agent in HOSTS):
        return cut
    assert cut.handoff
    tag = marker.enclosed(cut.log, cut.handoff, "").partition(">")[0]
    path = Path(origin.transcript) if origin.transcript else None
    with suppress(HandoffError, OSError), HOSTS[origin.agent]().transcript(origin.session, path) as file:
        log, facts = import_unstored(file, origin.session)
        for theirs in cuts.at_compactions(log, set(facts.compacted.values())):
            if tag in theirs.summary:
                return replace(cut, later=theirs.later)
    return cut


def _is_cassette(path: Path) -> bool:
    if path.suffix.lower() in (".yaml", ".yml"):
        return True
    if not path.is_file():  # a pipe can be read only once
        return False
    with suppress(OSError), path.open("rb") as file:
        start = file.read(1_000)
        return bool(_CASSETTE.search(start.decode(encoding_of(start), "ignore")))
    return False
