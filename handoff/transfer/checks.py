"""Looks up each literal of a note or an answer in the log, and marks those that aren't there."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from handoff.session.entries import Config, Entry, Message

MOST_LITERALS = 400

_LITERAL = re.compile(
    r"`(?P<code>[^`\n]{2,200})`"
    r'|"(?P<quotation>[^"\n]{4,300})"'
    r"|“(?P<curly>[^”\n]{4,300})”"
    r"|(?<![\w/.~@-])(?P<word>[\w/.~@](?:[\w/.~@:+-]{0,300}[\w/])?)",
    re.ASCII,
)
_SPECIFIC = re.compile(
    r"^[~.]*/\w|\w/[\w.-]+/\w"  # a path
    r"|\w\w\.[A-Za-z]\w*|/\w\.\w"  # a file or a dotted name
    r"|[A-Za-z0-9]_[A-Za-z0-9]|[a-z]{2}[A-Z][a-z]"  # an identifier
    r"|\d\d|\d\.\d|[A-Za-z]\d[A-Za-z]"  # a number, a version or a hash
)
_DECORATION = re.compile(r"^\./|\(\)$|(?<=[A-Za-z]):\d+(?:[:-]\d+)?$|[/.,]$")


def checked(text: str, path: Iterable[Entry], mark: str) -> tuple[str, list[str]]:
    """`text` with `mark` after each literal that `path` doesn't hold, and those literals."""
    found = [(match.end(), literal) for match in _LITERAL.finditer(text) if (literal := _literal(match))]
    wanted = list(dict.fromkeys(literal for _, literal in found))
    missing = wanted[:MOST_LITERALS]
    sources = _sources(path)
    while missing and (batch := list(islice(sources, 200))):
        haystack = "\n".join(batch)
        missing = [literal for literal in missing if not _holds(haystack, literal)]
    missing += wanted[MOST_LITERALS:]
    absent = set(missing)
    ends = [end for end, literal in found if literal in absent and not text.startswith(f" {mark}", end)]
    return f" {mark}".join(text[start:end] for start, end in pairwise([0, *ends, len(text)])), missing


def _literal(match: re.Match[str]) -> str:
    text = match[match.lastgroup or 0].strip()
    if match.lastgroup == "word":
        numbering = text.isdigit() and match.string.startswith((". ", ") "), match.end()) and len(text) < 3
        if numbering or not _SPECIFIC.search(text):
            return ""
    return _DECORATION.sub("", text)


def _sources(path: Iterable[Entry]) -> Iterator[str]:
    """Notes and answers are no source: they would vouch for one another."""
    for entry in path:
        if type(entry) is Message:
            yield from (part.readable for part in entry.parts)
        elif type(entry) is Config:
            yield str(entry.request)


def _holds(haystack: str, literal: str) -> bool:
    words = literal.split()
    if not words or max(words, key=len) not in haystack:
        return not words
    # The literal leads the pattern, which is what lets the search skip ahead.
    pattern = re.compile(r"\s+".join(map(re.escape, words)))
    return any(
        not _joined(haystack[max(0, each.start() - 1) : each.start()], literal[0])
        and not _joined(haystack[each.end() : each.end() + 1], literal[-1])
        for each in pattern.finditer(haystack)
    )


def _joined(neighbour: str, edge: str) -> bool:
    """Whether a match is only a part of a longer number or name."""
    if edge.isdigit():
        return neighbour.isdigit()
    return edge.isascii() and edge.isalpha() and neighbour.isascii() and neighbour.isalpha()
