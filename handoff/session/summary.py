"""What a list of sessions says of each, in a form that a store keeps beside the log so as not to read it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import tee
from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_json
from typing_extensions import TypedDict

from handoff.session.entries import Config, Edit, Entry, Handoff, Head, Header, Message, Side
from handoff.session.marks import marks_of
from handoff.session.recipients import agent_in
from handoff.session.tree import Tree

OWN_AGENT = "handoff"

TitleOf = Callable[[Message], str]  # empty for a message that gives the session no title


class Summary(NamedTuple):
    stamp: str  # names the state of the log that the rest is true of
    entries: int
    handoffs: int  # on the path to the head
    title: str | None = None  # None until a listing has read the start of the log for this and the next three
    folder: str | None = None
    forked_from: str | None = None
    marks: Sequence[str] = ()  # which the other logs of its conversation share
    agent: str = ""  # that holds it at the head. An earlier release kept none.
    only_imported: bool = False  # nothing has been done with it since

    def with_start(self, header: Header, title: str, marks: Sequence[str]) -> "Summary":
        return self._replace(title=title, folder=header.folder, forked_from=header.forked_from, marks=marks)

    def encode(self) -> bytes:
        return to_json(tuple(self))


_SUMMARY = TypeAdapter(Summary)


def current_summary(stored: bytes | str, stamp: str) -> Summary | None:
    """The summary in `stored`, if it is readable and of the log as it is now."""
    try:
        summary = _SUMMARY.validate_json(stored)
    except ValidationError:
        return None
    return summary if summary.stamp == stamp and summary.agent else None


class _Unread(TypedDict):
    """Any JSON object."""


@cache
def skimming_reader() -> TypeAdapter[Entry]:
    """Accepts the same lines as `ENTRY`, but leaves out what a message says. That is enough to count entries."""

    class Skimmed(Message):
        message: _Unread  # type: ignore[assignment]

    return TypeAdapter(Annotated[Config | Skimmed | Side | Handoff | Edit | Head, Field(discriminator="type")])


def summary_at_head(log: Tree, stamp: str, added: Sequence[Entry] = ()) -> Summary:
    """The part of a summary that an append changes, as it is once `added` are added too."""
    chain = [entry for entry in added if type(entry) is not Side]
    tip = log.head
    if chain and log.can_end(chain[0].parent):
        tip = chain[0].parent
    chain = [entry for entry in chain if type(entry) is not Head]
    last = chain[-1] if chain else log.entries.get(tip)
    config = next((entry for entry in reversed(chain) if type(entry) is Config), log.config(tip))

    if log.source == "wrap":
        agent = log.source
    elif type(last) is Handoff and last.recipient:  # after a switch, the new agent has no config yet
        agent = agent_in(last.recipient) or OWN_AGENT
    elif config and config.imported and (config.agent or log.source != "agent"):
        agent = config.agent or log.source
    else:
        agent = OWN_AGENT
    return Summary(stamp, *log.counts(added), agent=agent, only_imported=last is not None and not last.time)


def read_start(header: Callable[[], Header], entries: Iterator[Entry], title_of: TitleOf) -> tuple[str, list[str]]:
    """A log's title and its marks. No entry is read after the last that these need.

    A file's `header` is known only once its entries are being read.
    """
    for_title, for_marks = tee(entries)
    title = next(filter(None, (title_of(entry) for entry in for_title if type(entry) is Message)), "")
    return title, marks_of(header(), for_marks)
