"""Remembers that a session's caller sends our replies back in its own words. Every process sees the marks.

A request without our last reply may be a stranger's, so the first one starts a new session, which is marked. Later ones
stay in it until a request is sent twice: from then on two callers may be waiting there.
"""

from handoff.session.log import Log

_REWORDS, _REPEATED = "rewords", "repeated"


def is_habit(log: Log) -> bool:
    marks = log.kept_names()
    return _REWORDS in marks and _REPEATED not in marks


def start_habit(log: Log) -> None:
    log.keep(_REWORDS, b"")


def end_habit(log: Log) -> None:
    if is_habit(log):
        log.keep(_REPEATED, b"")
