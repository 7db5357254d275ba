"""Remembers that a session's caller sends our replies back in its own words. Every process sees the marks.

A request without our last reply may be a stranger's, so the first one starts a new session, which is marked. Later ones
stay in it until a request is sent twice: from then on two callers may be waiting there.
"""

from handoff.session.log import Log

_REWORDS, _REPEATED = "rewords", "repeated"


def is_marked(log: Log) -> bool:
    """Whether a request with other words in place of our last reply may stay in this session."""
    marks = log.kept_names()
    return _REWORDS in marks and _REPEATED not in marks


def mark(log: Log) -> None:
    log.keep(_REWORDS, b"")


def mark_repeated(log: Log) -> None:
    """Take note that a request was sent twice."""
    if is_marked(log):
        log.keep(_REPEATED, b"")
