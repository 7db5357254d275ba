"""What a list of sessions says of each, in a form that a store keeps beside the log so as not to read it."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_json
from typing_extensions import TypedDict

from handoff.session.entries import Config, Edit, Entry, Handoff, Head, Message, Side

TitleOf = Callable[[Message], str]  # empty for a message that gives the session no title


class Summary(NamedTuple):
    stamp: str  # names the state of the log that the rest is true of
    entries: int
    handoffs: int  # on the path to the head
    title: str | None = None  # None until a listing has read the start of the log for this and the next two
    folder: str | None = None
    forked_from: str | None = None

    def encode(self) -> bytes:
        return to_json(tuple(self))


_SUMMARY = TypeAdapter(Summary)


def current_summary(stored: bytes | str, stamp: str) -> Summary | None:
    """The summary in `stored`, if it is readable and of the log as it is now."""
    try:
        summary = _SUMMARY.validate_json(stored)
    except ValidationError:
        return None
    return summary if summary.stamp == stamp else None


class _Unread(TypedDict):
    """Any JSON object."""


@cache
def skimming_reader() -> TypeAdapter[Entry]:
    """Accepts the same lines as `ENTRY`, but leaves out what a message says. That is enough to count entries."""

    class Skimmed(Message):
        message: _Unread  # type: ignore[assignment]

    return TypeAdapter(Annotated[Config | Skimmed | Side | Handoff | Edit | Head, Field(discriminator="type")])


def first_title(entries: Iterable[Entry], title_of: TitleOf) -> str:
    """No entry is read after the one that gives the title."""
    return next(filter(None, (title_of(entry) for entry in entries if type(entry) is Message)), "")
