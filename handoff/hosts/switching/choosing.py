"""Finds the session to switch from: the one that the user names, or else the likeliest of a folder's."""

import heapq
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from handoff import rows
from handoff.errors import HandoffError, InputError
from handoff.hosts.following import copied_at
from handoff.session.entries import Header
from handoff.session.marks import SWITCH, followed_id
from handoff.session.store import Listed, Store, belongs_to
from handoff.session.summary import OWN_AGENT, Summary
from handoff.text import line
from handoff.transcripts import places
from handoff.transcripts.places import Found


class Choice(NamedTuple):
    """A session that can be switched from."""

    agent: str
    session: str  # the agent's own id, if it has one
    time: float  # of its last change
    first_message: str  # of the whole conversation
    folder: str = ""
    transcript: Path | None = None  # None for one that only our log holds
    one_shot: bool = False
    left_behind: bool = False  # it was switched from, and the user has asked nothing in it since
    unopened: bool = False  # `undo` or `rewind` made it, and the agent hasn't written to it

    @property
    def name(self) -> str:
        """What `--from` takes for it."""
        return self.session or str(self.transcript)


def likeliest(store: Store, folder: Path, most: int, with_ours: bool = True) -> list[Choice]:
    """The folder's newest sessions. Then come those that were left behind, unopened copies, and one-shot calls.

    Without `with_ours`, our own agent's sessions count only if they were switched to.
    """
    choices, real = [], 0
    for choice in _in_folder(store, folder, with_ours):
        choices.append(choice)
        real += not (choice.one_shot or choice.left_behind or choice.unopened)
        if real == most:
            break
    return sorted(choices, key=lambda choice: (choice.one_shot, choice.unopened, choice.left_behind))[:most]


def named(store: Store, folder: Path, name: str) -> Choice:
    """By a transcript's path, by our id, or by the id that an agent gave to a session of this folder."""
    if "/" in name or os.path.isfile(name):  # noqa: PTH113 (a Path raises for a name that is too long)
        return _choice(store, places.at(Path(name), folder))
    if not name:
        raise InputError("--from names no session. Give an id or a transcript's path, or leave it out.")
    ours = store.listing(name)
    if whole := [listed for listed in ours if listed.id == name]:
        return _holder_of(store, whole[0])
    theirs = []
    for found in places.sessions(folder):
        if found.seen.session == name:
            return _choice(store, found)
        if found.seen.session.startswith(name):
            theirs.append(found)
    matches = [*(listed.id for listed in ours), *(found.seen.session for found in theirs)]
    if len(matches) > 1:
        some = ", ".join(line(match, 40) for match in matches[:4])
        raise InputError(f"{name!r} begins {len(matches)} session ids, such as {some}. Give more of it.")
    if not matches:
        raise InputError(
            f"There is no session {line(name, 80)!r}, in `handoff sessions` or among the agents' own for {folder}. "
            "Run this in the session's folder, or give its transcript's path."
        )
    return _holder_of(store, ours[0]) if ours else _choice(store, theirs[0])


def _in_folder(store: Store, folder: Path, with_ours: bool) -> Iterator[Choice]:
    """The newest first."""
    here = []
    for listed in store.listing():
        header = store.header(listed.id)
        if header and belongs_to(header, str(folder)):
            here.append((listed, header))
    copies = [header for _, header in here if header.source == SWITCH]

    def ours() -> Iterator[Choice]:
        for listed, header in here:
            summary = _summary(store, listed.id) if with_ours or header.source == SWITCH else None
            if summary and summary.agent == OWN_AGENT and summary.title:
                left_behind = listed.updated <= _switched_at(store, listed.id, copies)
                yield _of_log(listed, summary)._replace(left_behind=left_behind)

    def theirs() -> Iterator[Choice]:
        openings = set()
        for found in places.sessions(folder):
            # Claude Code goes on in a fork of the session that a switch has begun.
            if found.seen.requests or found.seen.opening not in openings:
                yield _choice(store, found, copies)
            openings |= {found.seen.opening} - {""}

    return heapq.merge(ours(), theirs(), key=lambda choice: -choice.time)


def _choice(store: Store, found: Found, copies: list[Header] | None = None) -> Choice:
    seen = found.seen
    first = seen.first_message
    if seen.opening and (summary := _summary(store, seen.opening)):
        first = summary.title or first
    choice = Choice(seen.agent, seen.session, found.time, store.secrets.mask(first), seen.folder, found.path)
    if found.time <= copied_at(store, seen.agent, seen.session):
        return choice._replace(unopened=True)
    if switched_at := _switched_at(store, choice.name, copies or []):
        # An agent also writes to its file when it is closed, so the file's time doesn't tell.
        asked_at = places.in_full(found).asked_at or found.time
        return choice._replace(left_behind=asked_at <= switched_at)
    return choice._replace(one_shot=seen.one_shot)


def _of_log(listed: Listed, summary: Summary) -> Choice:
    return Choice(summary.agent, listed.id, listed.updated, summary.title or "", summary.folder or "")


def _switched_at(store: Store, name: str, copies: list[Header]) -> float:
    """When the session was last switched from, or 0. The copy of a switch that failed ends before its handoff."""
    for header in sorted(copies, key=lambda header: -header.created):
        if header.agent_session == name:
            log = store.open(header.id)
            if any(entry.time >= header.created for entry in log.handoffs(log.head)):
                return header.created
    return 0


def _holder_of(store: Store, listed: Listed) -> Choice:
    """The other agent's session that goes on with our log, or else the log itself."""
    summary, header = rows.summary_of(store, listed.id), store.header(listed.id)
    if summary.agent != OWN_AGENT and summary.folder and header:
        same = rows.row_of(store, listed.id)
        for found in places.sessions(Path(summary.folder)):
            if found.seen.agent == summary.agent and _goes_on_with(found, header, same):
                return _choice(store, found)
    return _of_log(listed, summary)


def _goes_on_with(found: Found, header: Header, same: list[str]) -> bool:
    """`same` are the logs of that conversation."""
    seen = found.seen
    if header.forked_from:
        return places.in_full(found).opening == header.id
    if seen.session and seen.session == header.agent_session:
        return True
    return followed_id(seen.agent, seen.session) in same or places.in_full(found).opening == header.id


def _summary(store: Store, session: str) -> Summary | None:
    """None for a session that is gone, or can't be read."""
    try:
        return rows.summary_of(store, session)
    except HandoffError:
        return None
