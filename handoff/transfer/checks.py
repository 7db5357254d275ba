"""Marks each name or quotation that a note or an answer gives as a fact, and that the log doesn't hold."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from handoff.carry.markdown import parts_of
from handoff.session.entries import Config, Entry, Handoff, Message

MOST_LITERALS = 1_000  # that are looked up; the rest are marked

_CLAIM = re.compile(
    r"`(?P<code>[^`\n]{2,200})`"
    r'|(?<!\w)"(?P<quotation>[^"\n]{4,300})"'
    r"|“(?P<curly>[^”\n]{4,300})”"
    r"|(?<![\w/.~@*{}<>…-])(?P<word>[\w/.~@*{<](?:[\w/.~@:+*{}<>,…-]{0,300}[\w/*}>])?)",
    re.ASCII,
)
_TOKEN = re.compile(r"[\w/.~@*{}<>…-]+", re.ASCII)
_PATTERN = re.compile(r"[*{}<>…]|\.\.\.")
_FILE = re.compile(r"[\w-]\.[a-z]{1,5}$")
_NAME = re.compile(r"[A-Za-z\d]_[A-Za-z\d]|[a-z]{2}[A-Z]+[a-z]|^(?=.*\d)(?=.*[a-f])[\da-f]{7,64}$|^--[a-z]")
_VERSION = re.compile(r"v?\d+\.\d+\.\d+")
_CLAUSE = re.compile(r"\n|(?<=[.!?;])\s+(?=[^a-z])|; |, (?=(?:so|but|whereas|because|and the) )")
_DONE = re.compile(r"\b(?:was|were|already|see|ha(?:s|ve) been|wrote|ran|(?:I|we) \w+ed)\b|^\W*\w+ed\b", re.IGNORECASE)
_UNDONE = re.compile(
    r"\b(?:will|would|should|could|might|must|needs?|needed|to be|todo|yet|plann?(?:ed|s)? to"
    r"|propos\w+|suggest\w*|intend\w*|remaining|pending|withdrawn"
    r"|instead of|rather than|considered|rejected|if|e\.g|such as|something like|there (?:is|are|was) no|no such"
    r"|(?:does|did|do)(?: not|n['’]t) exist"
    r"|(?:not|never) (?:created|written|implemented|added|started|chosen|done|read|opened|seen))\b",
    re.IGNORECASE,
)


def checked(text: str, path: Iterable[Entry], mark: str) -> tuple[str, list[str]]:
    """`text` with `mark` after each claim of which `path` lacks a literal, and those literals."""
    claims = [
        (match.end(), _literals(match))
        for start, end in _about_the_past(text)
        for match in _CLAIM.finditer(text, start, end)
    ]
    wanted = list(dict.fromkeys(literal for _, literals in claims for literal in literals))
    missing = {literal: _forms(literal) for literal in wanted[:MOST_LITERALS]}
    sources = _sources(path, mark)
    while missing and (batch := list(islice(sources, 200))):
        haystack = "\n".join(text for text, is_note in batch if not is_note)
        words = _words("\n".join(text for text, _ in batch)) if any(" " in each for each in missing) else ""
        for literal, forms in list(missing.items()):
            forms[:] = [
                [each for each in form if not _holds(words if " " in literal else haystack, each)] for form in forms
            ]
            if not all(forms):
                del missing[literal]
    absent = dict.fromkeys([*missing, *wanted[MOST_LITERALS:]])
    ends = [
        end
        for end, literals in claims
        if any(map(absent.__contains__, literals)) and not text.startswith(f" {mark}", end)
    ]
    return f" {mark}".join(text[start:end] for start, end in pairwise([0, *ends, len(text)])), list(absent)


def _about_the_past(text: str) -> Iterator[tuple[int, int]]:
    """The clauses, but for those that speak of what may be or isn't. Under Goal and Next, that is the rule."""
    headings = {each.start: each.name for each in parts_of(text) if each.name}
    ahead = False
    for start, end in pairwise([0, *(each.end() for each in _CLAUSE.finditer(text)), len(text)]):
        ahead = headings[start] in ("goal", "next") if start in headings else ahead
        undone = _UNDONE.search(text, start, end)
        stop = undone.start() if undone else end
        # "Added X, which should help" tells of X all the same, where "X was not created" doesn't.
        told = _DONE.search(text[start:stop]) and not (
            undone and re.search(r"\b(?:was|were|been|I|we) $", text[max(start, stop - 6) : stop])
        )
        if told or not (undone or ahead):
            yield start, stop


def _literals(claim: re.Match[str]) -> list[str]:
    """A quotation's stretches of words. Of code, only its names, since models shorten it."""
    text = claim[claim.lastgroup or 0].strip()
    if claim.lastgroup in ("quotation", "curly") and " " in text:
        return [each.strip() for each in re.split(r"\.\.\.|…|<[^>]*>|%\w", text) if len(_words(each).split()) > 2]
    found = []
    if _VERSION.fullmatch(text):
        return [text.removeprefix("v")]
    for token in (
        re.sub(r"^\./|[/.]+$", "", each.strip("*") if each.startswith("**") else each) for each in _TOKEN.findall(text)
    ):
        folders, _, last = token.rpartition("/")
        if _PATTERN.search(token):
            continue
        if (
            folders
            and (_FILE.search(last) or re.match(r"[~.]*/\w.*/", token))
            and not any(map(_FILE.search, folders.split("/")))
        ):
            found.append(token)
            continue
        for piece in token.split("/"):  # alternatives, as in read/write
            is_file = _FILE.search(piece) and len(piece) > 4
            found += [piece] if is_file else [each for each in piece.split(".") if _NAME.search(each)]
    return found


def _forms(literal: str) -> list[list[str]]:
    """The ways in which a log can hold it. All the texts of one way must be there."""
    if " " in literal:
        return [[_words(literal)]]
    pieces = literal.split("/")
    # A long path may have been seen only from inside one of its folders.
    halves = [["/".join(pieces[:at]), "/".join(pieces[at:])] for at in range(2, len(pieces) - 1)]
    listed = [[f"{pieces[0]}/", pieces[-1]], [f"ls {pieces[0]}", pieces[-1]]]
    return [[literal], *halves, *listed * (len(pieces) == 2)]


def _sources(path: Iterable[Entry], mark: str) -> Iterator[tuple[str, bool]]:
    """Each text, and whether it is a note. A note can be quoted, but vouches for no name or quotation in it."""
    for entry in path:
        if type(entry) is Message:
            yield from ((part.readable, False) for part in entry.parts)
        elif type(entry) is Config:
            yield str(entry.request), False
        elif type(entry) is Handoff:
            yield re.sub(rf'["“][^"”\n]{{4,300}}["”] {re.escape(mark)}', "", entry.note), True


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def _holds(haystack: str, literal: str) -> bool:
    """Not as a part of a longer name. A hash may have been shortened."""
    at, is_hash = haystack.find(literal), bool(re.fullmatch(r"[\da-f]+", literal))
    while at >= 0:
        before, after = haystack[max(0, at - 1) : at], haystack[at + len(literal) : at + len(literal) + 1]
        if not (_joined(before, literal[0]) and haystack[at - 2 : at - 1] != "\\") and (
            is_hash or not _joined(after, literal[-1])
        ):
            return True
        at = haystack.find(literal, at + 1)
    return False


def _joined(neighbour: str, edge: str) -> bool:
    if edge.isdigit():
        return neighbour.isdigit()
    return edge.isascii() and edge.isalpha() and neighbour.isascii() and neighbour.isalpha()
