"""The rows of `handoff sessions`: one for each conversation, however many logs hold a part or a copy of it."""

from functools import partial
from typing import NamedTuple

from handoff.errors import HandoffError
from handoff.profiles.speakers import Speakers
from handoff.session import leftovers
from handoff.session.entries import Message
from handoff.session.log import Log
from handoff.session.store import Listed, Store
from handoff.session.summary import Summary
from handoff.text import line


class Summarized(NamedTuple):
    """One log."""

    listed: Listed
    summary: Summary | HandoffError

    @property
    def id(self) -> str:
        return self.listed.id


Row = list[Summarized]  # the first is the log in which the conversation goes on


def summary_of(store: Store, session: str) -> Summary:
    return store.summary(session, partial(_title, Speakers()))


def summarized(store: Store, listed: Listed) -> Summarized:
    try:
        return Summarized(listed, summary_of(store, listed.id))
    except HandoffError as error:
        return Summarized(listed, error)


def rows_in(store: Store) -> list[Row]:
    """All conversations, the latest first."""
    logs = [summarized(store, listed) for listed in store.listing()]
    joined: dict[str, str] = {}  # leads from each mark of a conversation to one that stands for them all

    def standing_for(mark: str) -> str:
        while mark in joined:
            mark = joined[mark]
        return mark

    for log in logs:
        for mark in log.summary.marks if isinstance(log.summary, Summary) else ():
            ours, theirs = standing_for(log.id), standing_for(mark)
            if ours != theirs:
                joined[ours] = theirs
    rows: dict[str, Row] = {}
    for log in logs:
        rows.setdefault(standing_for(log.id), []).append(log)
    ordered = [sorted(row, key=_is_only_imported) for row in rows.values()]
    return sorted(ordered, key=lambda row: -row[0].listed.updated)


def row_of(store: Store, session: str) -> list[str]:
    """The ids of the logs that hold the same conversation as this one, with its own."""
    for row in rows_in(store):
        if session in (ids := [log.id for log in row]):
            return ids
    return [session]


def delete(store: Store, sessions: list[str]) -> None:
    """Deletes the logs of one conversation, or none of them if one is in use."""
    logs = [store.open_id(session) for session in sessions]
    for log in logs:
        with log.leased():
            pass
    for log in copies_first(logs):
        store.delete(log)
        leftovers.remove(store, log)


def copies_first(logs: list[Log]) -> list[Log]:
    """A copy names what it was copied from, so if a deletion in this order is cut short, the rest is still one row."""
    return sorted(logs, key=lambda log: -log.header.created)


def _is_only_imported(log: Summarized) -> bool:
    return isinstance(log.summary, Summary) and log.summary.only_imported


def _title(speakers: Speakers, message: Message) -> str:
    said = speakers.user_text(message)
    return line(said, 70) or said[:1]  # a text that begins with pages of spaces is still the first
