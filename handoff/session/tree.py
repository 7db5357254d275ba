"""The tree that a log's entries form, and the paths through it."""

import copy
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence

from handoff.dialects.parts import Part, Usage, weigh
from handoff.session.entries import Config, Edit, Entry, Handoff, Head, Message, Side


class Generation:
    """One agent's stretch of a path: the handoff that opened it, if any, and all that came after. It never changes."""

    def __init__(self, handoff: Handoff | None, entries: Iterable[Entry]) -> None:
        self.handoff = handoff
        self.entries: list[Entry] = []
        self.messages: list[Message] = []  # those in the view, as its edits have left them
        self.opening: list[str] = handoff.opening if handoff else []
        self.edit: Edit | None = None  # the latest
        self.edited_at = 0  # the latest that changed what is sent
        self.weight = 0  # of `messages`
        self.as_logged = True  # none of them is clipped, or has lost its thinking
        self._extend(entries)

    @property
    def number(self) -> int:
        return self.handoff.generation if self.handoff else 1

    @property
    def opening_weight(self) -> int:
        if self.handoff and self.opening is self.handoff.opening:
            return self.handoff.weight
        return weigh(Part("user", text) for text in self.opening) if self.opening else 0

    @property
    def logged(self) -> list[Message]:
        """Every message, edits or not."""
        return [entry for entry in self.entries if type(entry) is Message]

    @property
    def has_worked(self) -> bool:
        """Whether its model has replied yet. No two automatic handoffs come without work between them."""
        return any(entry.from_model for entry in self.messages)

    def followed_by(self, entries: Iterable[Entry]) -> "Generation":
        longer = copy.copy(self)
        longer.entries, longer.messages = self.entries.copy(), self.messages.copy()
        Generation._extend(longer, entries)
        return longer

    def _extend(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self.entries.append(entry)
            if type(entry) is Message:
                self.messages.append(entry)
                self.weight += entry.weight
                self.as_logged = self.as_logged and not (entry.clips or entry.unbound)
            elif type(entry) is Edit:
                self.edit, self.opening = entry, [entry.lead] if entry.lead else self.opening
                self.edited_at = entry.id if entry.lead or entry.clips else self.edited_at
                kept = (message for message in self.messages if message.id >= entry.first_kept)
                self.messages = [
                    message.with_clips(entry.clips[message.id]) if message.id in entry.clips else message
                    for message in kept
                ]
                self.weight, self.as_logged = sum(message.weight for message in self.messages), False


class Tree:
    """Entries by id, and what is looked up at every step."""

    def __init__(self) -> None:
        self.entries: dict[int, Entry] = {}
        self.order: list[Entry] = []
        self.head = 0
        self.last_id = 0
        self.measured: dict[int, Usage] = {}  # the provider's count for the request that ended at an entry
        self.failures: dict[int, int] = {}  # how many handoffs failed at an entry
        self.consulted: set[int] = set()  # entries at which a model was asked whether to shorten
        self.orphans: set[int] = set()  # entries whose parent was damaged
        self.rewound = False  # and no reply has come since
        self._latest = 0, Generation(None, ())  # the last that was asked for, by its tip
        self._configs: dict[int, Config | None] = {0: None}
        self._handoff_counts = {0: 0}  # on the path to each entry

    def add(self, entry: Entry) -> None:
        """Other threads read without a lock, so all that is known of an entry is in place before it can be found."""
        if entry.parent not in self._configs:
            # The lost entry most likely followed the head of its time.
            entry.parent = self.head
            self.orphans.add(entry.id)
        if type(entry) is not Side and type(entry) is not Head:
            self._configs[entry.id] = entry if type(entry) is Config else self._configs[entry.parent]
            self._handoff_counts[entry.id] = self._handoff_counts[entry.parent] + (type(entry) is Handoff)
        self.entries[entry.id] = entry
        self.order.append(entry)
        self.last_id = max(self.last_id, entry.id)
        if type(entry) is Side:
            if entry.phase in ("decide", "manage"):
                self.consulted.add(entry.parent)
            if entry.gave_up:
                self.failures[entry.parent] = self.failures.get(entry.parent, 0) + 1
        elif type(entry) is Head:
            self.head, self.rewound = entry.parent, True
        else:
            self.head = entry.id
            if type(entry) is Message and entry.model is not None:
                self.rewound = False
                if entry.usage and not entry.usage.untrue:
                    self.measured[entry.parent] = entry.usage

    def counts(self, added: Sequence[Entry] = ()) -> tuple[int, int]:
        """How many entries there are, and how many handoffs on the path to the head, once `added` are added too."""
        at_head = self._handoff_counts[self.head]
        new: dict[int, int] = {}
        for entry in added:
            at_parent = new.get(entry.parent, self._handoff_counts.get(entry.parent, at_head))
            if type(entry) is Head:
                at_head = at_parent
            elif type(entry) is not Side:
                at_head = new[entry.id] = at_parent + (type(entry) is Handoff)
        return len(self.order) + len(added), at_head

    def position(self, entry_id: int) -> int:
        """Where in `order` the entries after this one begin."""
        return bisect_right(self.order, entry_id, key=lambda entry: entry.id)

    def since(self, entry_id: int) -> list[Entry]:
        """All that was appended after this entry, on any branch."""
        return self.order[self.position(entry_id) :]

    def failed_handoffs(self, generation: Generation) -> int:
        return sum(self.failures.get(entry.id, 0) for entry in generation.entries)

    def steps_since(self, entry_id: int) -> int:
        """How many work requests have been answered after this entry."""
        return sum(type(entry) is Message and entry.model is not None for entry in self.since(entry_id))

    @property
    def source(self) -> str:
        """What began the session: "agent", "wrap", or an imported file's format."""
        return ""

    @property
    def working_folder(self) -> str | None:
        """Where the session works, if that is known."""
        return None

    @property
    def imported(self) -> bool:
        """Whether the session began as another tool's."""
        return any(type(entry) is Config and entry.imported for entry in self.order[:1])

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
        (known, found), entries = self._latest, []
        for entry in self.back(tip):
            if entry.id == known:
                break
            if type(entry) is Handoff:
                found = Generation(entry, ())
                break
            entries.append(entry)
        else:
            found = Generation(None, ())
        found = found.followed_by(reversed(entries)) if entries else found
        self._latest = tip, found
        return found
