"""Tells which conversation a call of `recall` comes from, so that it never searches another's history."""

import threading
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from types import MappingProxyType
from weakref import WeakKeyDictionary, ref

from handoff.callers.conversation import Position
from handoff.dialects.parts import Part
from handoff.providers.bridge import loop_is_running
from handoff.session.entries import Message
from handoff.session.tree import Tree
from handoff.session.view import open_calls

MOST_A_THREAD = 8  # conversations that one thread or task has under way, as an agent and its subagents
MOST_WAITING = 10_000


def waiting_calls(log: Tree, tip: int) -> list[Part]:
    return open_calls(log.generation(tip).messages)


def asks(call: Part, tool: str, **arguments: object) -> bool:
    """Whether this is a call of the tool with these arguments. One that is left out is one that is empty."""
    given = call.arguments if isinstance(call.arguments, dict) else {}
    same = all(str(given.get(name) or "") == str(value or "") for name, value in arguments.items())
    return same and f"_{call.name}".endswith(f"_{tool}")


def conversations_in(log: Tree) -> list[int]:
    """The tip of each conversation in a session, that of its head first. An agent and its subagents can share one."""
    roots, tips = {0: 0}, {}
    for entry in log.order:
        roots[entry.id] = roots[entry.parent] or entry.id
        if type(entry) is Message:
            tips[roots[entry.id]] = entry.id
    return [log.head, *sorted((tip for root, tip in tips.items() if root != roots[log.head]), reverse=True)]


@dataclass(eq=False)
class Call:
    """One call of a wrapped `create`. It belongs to the thread or task that made it, whichever task awaits it."""

    overlapping: bool  # it was made while the one before it was under way
    position: Position | None = None
    goes_on_from: Collection[Position] = ()
    done: bool = False


def asker(candidates: Sequence[tuple[Tree, Position]], tool: str, **arguments: object) -> tuple[Position, bool]:
    """Of conversations, the latest first: the one whose model has made this very call, or else the latest.

    A subagent that has finished in its parent's named session gives way to the parent, which waits for a tool.
    The flag says that exactly one has made the call.
    """
    calls = [(position, waiting_calls(log, position.tip)) for log, position in candidates]
    _, latest = candidates[0]
    asking = [position for position, made in calls if any(asks(call, tool, **arguments) for call in made)]
    if asking:
        return asking[0], len(asking) == 1
    if latest.named:
        for position, made in calls:
            if made and position.session == latest.session:
                return position, False
    return latest, False


class _Key:
    """Stands for a thread's or task's calls. A thread that held them itself would keep their clients open for good."""


_keys: ContextVar[Mapping["ref[Senders]", _Key]] = ContextVar("handoff calls", default=MappingProxyType({}))


class Senders:
    """The conversations that each thread or task has sent, and the calls of `recall` that wait for a result."""

    def __init__(self) -> None:
        self._calls: WeakKeyDictionary[_Key, tuple[Call, ...]] = WeakKeyDictionary()
        self._thread = threading.local()  # its last call, for a `recall` after the thread's event loop has ended
        self._lock = threading.Lock()
        self._waiting: dict[str, list[tuple[Part, Position]]] = {}  # by call id, which some servers repeat

    def begin(self) -> Call:
        earlier = self._current()
        self._thread.last = call = Call(overlapping=bool(earlier) and not earlier[0].done)
        key = _Key()
        self._calls[key] = (call, *earlier)[:MOST_A_THREAD]
        _keys.set({owner: its_key for owner, its_key in _keys.get().items() if owner() is not None} | {ref(self): key})
        return call

    def here(self) -> list[Call]:
        """The last call of each conversation of this thread or task, the latest first."""
        if calls := self._current():
            return calls
        return [self._thread.last] if hasattr(self._thread, "last") and not loop_is_running() else []

    def _current(self) -> list[Call]:
        key = _keys.get().get(ref(self))
        calls = self._calls[key] if key else ()
        replaced = {position for call in calls for position in call.goes_on_from}
        return [call for call in calls if call.position not in replaced]

    def sent(self, call: Call, log: Tree, position: Position, added: Iterable[Message]) -> None:
        """A request takes the place of the one that it goes on from, and its results end the wait of their calls."""

        def goes_on_from(earlier: Position) -> bool:
            before = (entry.id for entry in log.back(position.tip) if entry.id <= earlier.tip)
            return earlier.session == position.session and next(before, 0) == earlier.tip

        call.goes_on_from = [
            other.position for other in self._current() if other.position and goes_on_from(other.position)
        ]
        call.position = position
        with self._lock:
            for call_id in {part.call_id for entry in added for part in entry.parts} & self._waiting.keys():
                self._waiting[call_id] = [
                    (part, maker) for part, maker in self._waiting[call_id] if not goes_on_from(maker)
                ]
                if not self._waiting[call_id]:
                    del self._waiting[call_id]

    def replied(self, position: Position, calls: Iterable[Part]) -> None:
        with self._lock:
            for call in calls:
                if call.name == "recall":
                    waiting = [*self._waiting.get(call.call_id, ()), (call, position)]
                    self._waiting[call.call_id] = waiting[-MOST_WAITING:]
            while len(self._waiting) > MOST_WAITING:
                del self._waiting[next(iter(self._waiting))]

    def maker_of(self, call_id: str, query: str, entry: int | None) -> Position | None:
        """For a framework's tool, which runs apart from the request. None unless one conversation made the call."""
        made = [
            maker for call, maker in self._waiting.get(call_id, ()) if asks(call, "recall", query=query, entry=entry)
        ]
        return made[0] if len({(maker.session, maker.tip) for maker in made}) == 1 else None
