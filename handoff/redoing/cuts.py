"""Finds the places in a session at which a parent was, or could have been, replaced."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from handoff.budget.limits import MOST_BUDGET
from handoff.dialects.parts import Json, tokens
from handoff.hosts.takeover import LEAST_BUDGET
from handoff.redoing.logged import requests_for
from handoff.session.entries import OPENING, Config, Entry, Handoff, Message
from handoff.session.log import Log
from handoff.session.view import step_starts
from handoff.settings import REMEMBERED

LEAST_STEPS = 4  # in a stretch


@dataclass(frozen=True)
class Cut:
    """A parent's last entry, and what came after it. `log` is only ever read."""

    number: int
    log: Log
    tip: int
    handoff: Handoff | None = None  # the one that was made here
    summary: str = ""  # or else what another agent put in the parent's place
    view_from: int = 0  # the first entry that such an agent still had in view
    stretch: Sequence[Message] = ()  # or else all that the parent is taken to have seen
    later: "Later | None" = None
    settings: Json = field(default_factory=dict)  # those of the engine, as far as they are known

    @property
    def messages(self) -> list[Message]:
        """The parent's history, with the earlier generations'."""
        return list(self.stretch) or messages_on(self.log.path(self.tip))

    @property
    def end(self) -> int:
        """The entry from which to tell what may be shown, since a caller may have taken text back by then."""
        return self.later.end if self.later and self.later.log is self.log else self.tip

    @property
    def noted_at(self) -> int:
        """Where the parent stood when it wrote its note. In the background, it then worked on."""
        requests = requests_for(self.log, self.handoff) if self.handoff else []
        return requests[0].parent if requests else self.tip

    @property
    def opening(self) -> Sequence[str]:
        """The recorded one, block by block."""
        return self.handoff.opening if self.handoff else ()

    @property
    def config(self) -> Config:
        return self.log.config(self.tip) or Config(dialect="chat", request={}, imported=True)

    @property
    def childs_config(self) -> Config:
        """It differs from the parent's where the handoff was to another agent or another provider."""
        if self.handoff and self.later and self.later.log is self.log:
            first_reply = next((entry for entry in self.later.messages if entry.from_model), self.later.messages[0])
            if self.handoff.agent or self.handoff.reason == "provider":
                return self.log.config(first_reply.id) or self.config
        return self.config


@dataclass(frozen=True)
class Later:
    """What really came next. For a handoff in another agent, it may be only in that agent's transcript."""

    log: Log
    messages: Sequence[Message]
    end: int  # the last entry on their path

    @staticmethod
    def of(log: Log, path: Sequence[Entry]) -> "Later | None":
        messages = messages_on(path)
        return Later(log, messages, path[-1].id) if messages else None


def messages_on(path: Sequence[Entry]) -> list[Message]:
    return [entry for entry in path if type(entry) is Message]


def at_handoff(number: int, log: Log, handoff: Handoff) -> Cut:
    config = log.config(handoff.parent)
    settings = {name: config.settings[name] for name in REMEMBERED if name in config.settings} if config else {}
    # A handoff from before they were kept with it had the config's budget, or in another agent about its own size.
    settings |= handoff.settings or {"budget": (config and config.budget) or _budget_for(handoff.before)}
    later = Later.of(log, _after(log, handoff))
    return Cut(number, log, handoff.parent, handoff, later=later, settings=settings)


def at_compactions(log: Log, unreadable_after: Collection[int] = ()) -> list[Cut]:
    """Where another agent replaced its history. `unreadable_after` has the entries that an encrypted one followed."""
    found: list[Cut] = []
    messages = messages_on(log.path(log.head))
    view: list[Message] = []
    for at, entry in enumerate(messages):
        is_compaction = replaces_history(entry) or entry.parent in unreadable_after
        # A summary may come in several messages, and a resumed session may begin with one.
        if is_compaction and any(seen.from_model for seen in view):
            before_reply = takewhile(lambda following: not following.from_model, messages[at:])
            texts = [part.text for told in before_reply if replaces_history(told) for part in told.parts]
            cut = Cut(
                number=len(found) + 1,
                log=log,
                tip=view[-1].id,
                summary="\n\n".join(texts),
                view_from=view[0].id,
                later=Later(log, messages[at:], log.head),
                settings={"budget": _budget_for(sum(seen.weight for seen in view))},
            )
            found.append(cut)
            view = []
        view.append(entry)
    return found


def at_budget(log: Log, budget: int) -> list[Cut]:
    """Divides a session into stretches that are each just past the budget, as if each had begun afresh."""
    messages = [entry for entry in messages_on(log.path(log.head)) if not replaces_history(entry)]
    found: list[Cut] = []
    for start, end in _stretches(messages, budget):
        stretch, later = messages[start:end], Later(log, messages[end:], log.head)
        found.append(Cut(len(found) + 1, log, stretch[-1].id, stretch=stretch, later=later))
    return found


def replaces_history(entry: Message) -> bool:
    """Whether it is another agent's summary, or an opening of ours in that agent's transcript."""
    texts = (part.text for part in entry.parts if part.kind in ("user", "instruction"))
    return entry.summary or any(OPENING.search(text) for text in texts)


def _after(log: Log, handoff: Handoff) -> list[Entry]:
    """The path on from a handoff: to the head, or on a branch that was left, to its newest entry."""
    end = log.head
    if all(entry is not handoff for entry in log.back(end)):
        branch = [handoff.id]
        for entry in log.since(handoff.id):
            if isinstance(entry, Config | Message | Handoff) and entry.parent == branch[-1]:
                branch.append(entry.id)
        end = branch[-1]
    return [entry for entry in log.path(end) if entry.id > handoff.id]


def _budget_for(size: int) -> int:
    """As inside another agent, where the size at a compaction stands for the budget."""
    return min(max(size, LEAST_BUDGET), MOST_BUDGET)


def _stretches(messages: Sequence[Message], budget: int) -> Iterator[tuple[int, int]]:
    starts = [*step_starts(messages), len(messages)]
    start, size, steps = 0, 0, 0
    for begin, end in zip([0, *starts], starts, strict=False):
        # A result counts as far as it would be sent.
        size += sum(min(tokens(part.text), budget // 8) for entry in messages[begin:end] for part in entry.parts)
        steps += any(entry.from_model for entry in messages[begin:end])
        if size > budget and steps >= LEAST_STEPS:
            yield start, end
            start, size, steps = end, 0, 0
