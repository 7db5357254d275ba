"""The tree that a log's entries form, and the paths through it."""

from collections.abc import Iterator
from dataclasses import dataclass

from handoff.dialects.parts import Usage
from handoff.session.entries import Config, Entry, Handoff, Head, Message, Side


@dataclass(frozen=True, slots=True)
class Generation:
    """One agent's stretch of a path: the handoff that opened it, if any, and all that came after."""

    handoff: Handoff | None
    entries: list[Entry]

    @property
    def number(self) -> int:
        return self.handoff.generation if self.handoff else 1

    @property
    def messages(self) -> list[Message]:
        return [entry for entry in self.entries if type(entry) is Message]


class Tree:
    """Entries by id, and what is looked up at every step."""

    def __init__(self) -> None:
        self.entries: dict[int, Entry] = {}
        self.order: list[Entry] = []
        self.head = 0
        self.last_id = 0
        self.measured: dict[int, Usage] = {}  # the provider's count for the request that ended at an entry
        self.setbacks: dict[int, int] = {}  # how many handoffs failed at an entry
        self.orphans: set[int] = set()  # entries whose parent was damaged
        self.rewound = False  # and no reply has come since
        self._configs: dict[int, Config | None] = {0: None}

    def add(self, entry: Entry) -> None:
        if entry.parent not in self._configs:
            # The lost entry most likely followed the head of its time.
            entry.parent = self.head
            self.orphans.add(entry.id)
        self.entries[entry.id] = entry
        self.order.append(entry)
        self.last_id = max(self.last_id, entry.id)
        if type(entry) is Side:
            if entry.gave_up:
                self.setbacks[entry.parent] = self.setbacks.get(entry.parent, 0) + 1
        elif type(entry) is Head:
            self.head, self.rewound = entry.parent, True
        else:
            self.head = entry.id
            self._configs[entry.id] = entry if type(entry) is Config else self._configs[entry.parent]
            if type(entry) is Message and entry.model is not None:
                self.rewound = False
                if entry.usage and not entry.usage.untrue:
                    self.measured[entry.parent] = entry.usage

    def can_end(self, entry_id: int) -> bool:
        """Whether a path can end at this entry."""
        return entry_id in self._configs

    def config(self, tip: int) -> Config | None:
        """The config in force at `tip`."""
        return self._configs[tip]

    def back(self, tip: int) -> Iterator[Entry]:
        """`tip` and its ancestors, newest first."""
        while tip:
            entry = self.entries[tip]
            yield entry
            tip = entry.parent

    def path(self, tip: int) -> list[Entry]:
        return list(self.back(tip))[::-1]

    def handoffs(self, tip: int) -> list[Handoff]:
        return [entry for entry in self.path(tip) if type(entry) is Handoff]

    def generation(self, tip: int) -> Generation:
        entries: list[Entry] = []
        for entry in self.back(tip):
            if type(entry) is Handoff:
                return Generation(entry, entries[::-1])
            entries.append(entry)
        return Generation(None, entries[::-1])
