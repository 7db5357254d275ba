"""Marks each name, link or quotation that a note or an answer gives as a fact, and that the log doesn't hold."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from urllib.parse import quote, unquote

from handoff.carry.markdown import parts_of
from handoff.session.entries import Config, Entry, Handoff, Message
from handoff.snapshot import Snapshot

MOST_LITERALS = 1_000  # that are looked up; the rest are marked

# A link may hold brackets in pairs. It ends before punctuation, and before Chinese or Japanese, which has no spaces.
_IN_LINK = r"""[^\s<>"`()\[\]|\u2013-\u2026\u3000-\u9fff\uff00-\uffef]"""
_LINK = (
    r"(?:https?://|(?<![\w@/.-])(?=www\.|[\w.-]{1,80}\.(?:com|org|net|gov|edu|io)/))"
    rf"(?:{_IN_LINK}|\({_IN_LINK}{{1,80}}\)){{3,1000}}(?<![.,;:!?*_'])"
)
# What a system gives out, and nobody can choose: a ticket's or an order's id, a booking code, a UUID, an address.
_ID = (
    r"(?<![\w/.@-])(?:[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)*\.[A-Za-z]{2,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}"
    r"|[A-Z]{2,10}-\d{2,}(?:-[A-Z\d]+)*|(?=[A-Z\d-]{0,40}\d{3})[A-Z][A-Z\d]*(?:-[A-Z\d]+)+"
    r"|(?=[A-Z\d]{0,40}\d[A-Z]{0,40}\d)(?=\d{0,40}[A-Z][A-Z\d]{2})[A-Z\d]{6,40}|(?<=#)\d{3,}"
    r"|[A-Za-z]{2,10}-(?:\d{5,}|(?!19|20|\d000)\d{4}))"  # but not "mid-2024" or "top-1000"
    r"(?![\w/-]|\.\w)"
)
# A paper's DOI, or its number at arXiv.
_PAPER = (
    rf"(?<![\w/.])10\.\d{{4,9}}/(?:{_IN_LINK}|\({_IN_LINK}{{1,80}}\)){{1,200}}(?<![.,;:!?*_'])"
    r"|(?i:(?<=arxiv[: ])|(?<=arxiv: ))\d{4}\.\d{4,5}(?:v\d+)?"
)
_REFERENCE = re.compile(rf"(?P<link>{_LINK})|(?P<id>{_PAPER}|{_ID})", re.ASCII)
_STANDARD = re.compile(r"(?:UTF|SHA|ISO|AES|RSA|RFC|PEP|HTTP|IEEE|CRC|COVID|BASE|ARM|AMD|U?INT|FLOAT|X86)-?\d")
_LOCAL = re.compile(r"(?:localhost|127\.|0\.0\.0\.0|(?:[\w-]+\.)*example\.(?:com|org)$)")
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
_LONG_NUMBER = re.compile(r"\d{6,}(?<!000)")  # more likely an id than a sum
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


def checked_against(state: Snapshot, text: str, quotable: str = "") -> tuple[str, list[str]]:
    """Checks a model's text against the whole log up to a snapshot, with nothing withheld.

    `quotable` is what it answers. Like an earlier note, that may be quoted, and vouches for no name.
    """
    answered = Handoff(reason="requested", generation=0, opening=[], document="", note=quotable)
    path = chain([answered], state.unredacted.log.back(state.tip), _system_messages(state))
    return checked(text, path, state.prompts.notice("unverified"))


def checked(text: str, path: Iterable[Entry], mark: str) -> tuple[str, list[str]]:
    """Puts `mark` after each claim that has a literal which `path` lacks. Gives the text, and those literals."""
    # Work that is still to do may need a new name, but a link or an id is never made up, so those count anywhere.
    references = list(_REFERENCE.finditer(text))
    claims = [(_end_of_markup(text, match.end()), _referred_to(match)) for match in references]
    without_references = _REFERENCE.sub(lambda match: "…" * len(match[0]), text)
    for start, end in _about_the_past(without_references):
        claims += [(match.end(), _literals(match)) for match in _CLAIM.finditer(without_references, start, end)]
    wanted = list(dict.fromkeys(literal for _, literals in claims for literal in literals))
    absent = dict.fromkeys([*_missing(wanted[:MOST_LITERALS], path, mark), *wanted[MOST_LITERALS:]])

    marked_at = set()
    for end, literals in claims:
        if any(literal in absent for literal in literals) and not text.startswith(f" {mark}", end):
            marked_at.add(end)
    pieces = [text[start:end] for start, end in pairwise([0, *sorted(marked_at), len(text)])]
    return f" {mark}".join(pieces), list(absent)


def _system_messages(state: Snapshot) -> Iterator[Message]:
    """A caller's system messages, which the model has seen and the log may lack."""
    for item in state.callers_history.seen if state.callers_history else ():
        if state.dialect.is_instruction(item.message):
            yield Message(dialect=state.dialect.name, message=item.message)


def _referred_to(reference: re.Match[str]) -> list[str]:
    """What to look up for a link or an id. A link is the same page with any scheme, and with any place in it."""
    if reference.lastgroup == "id":
        return [] if _STANDARD.match(reference[0].upper()) else [reference[0]]
    link = reference[0].partition("#")[0].rstrip("/")
    return [] if _LOCAL.match(_bare(link)) or _PATTERN.search(link) or "$" in link or not _bare(link) else [link]


def _bare(link: str) -> str:
    return re.sub(r"^(?:https?://)?(?:www\.)?", "", link)


def _end_of_markup(text: str, end: int) -> int:
    """Where a mark can go after a reference: outside the brackets or the backticks that end with it."""
    closing = re.match(r"[)>`\"]|\*\*|\]\([^\s)]*\)", text[end : end + 1_000])
    return end + len(closing[0]) if closing else end


def _missing(literals: list[str], path: Iterable[Entry], mark: str) -> list[str]:
    """The literals that no entry holds. Entries are read in batches, and only until all are found."""
    unfound = {literal: _forms(literal) for literal in literals}
    sources = _sources(path, mark)
    while unfound and (batch := list(islice(sources, 200))):
        exact = "\n".join(text for text, is_note in batch if not is_note)
        words = ""
        if any(" " in literal for literal in unfound):
            words = _words("\n".join(text for text, _ in batch))
        for literal, forms in list(unfound.items()):
            haystack = words if " " in literal else exact
            unfound[literal] = [[text for text in form if not _holds(haystack, text)] for form in forms]
            if not all(unfound[literal]):
                del unfound[literal]
    return list(unfound)


def _about_the_past(text: str) -> Iterator[tuple[int, int]]:
    """The spans of the clauses that tell of what is or was. Under Goal and Next, a clause has to show that it does."""
    headings = {part.start: part.name for part in parts_of(text) if part.name}
    looks_ahead = False
    for start, end in pairwise([0, *(gap.end() for gap in _CLAUSE.finditer(text)), len(text)]):
        if start in headings:
            looks_ahead = headings[start] in ("goal", "next")
        undone = _UNDONE.search(text, start, end)
        stop = undone.start() if undone else end
        # "Added X, which should help" tells of X all the same, where "X was not created" doesn't.
        denied = undone and re.search(r"\b(?:was|were|been|I|we) $", text[max(start, stop - 6) : stop])
        done = _DONE.search(text[start:stop]) and not denied
        if done or not (undone or looks_ahead):
            yield start, stop


def _literals(claim: re.Match[str]) -> list[str]:
    """What to look up for a claim: a quotation's stretches of words, and of code only its names, as it is often cut."""
    text = claim[claim.lastgroup or 0].strip()
    if claim.lastgroup in ("quotation", "curly") and " " in text:
        stretches = re.split(r"\.\.\.|…|<[^>]*>|%\w", text)
        return [stretch.strip() for stretch in stretches if len(_words(stretch).split()) > 2]
    if _VERSION.fullmatch(text):
        return [text.removeprefix("v")]

    found = []
    for token in _TOKEN.findall(text):
        if token.startswith("**"):
            token = token.strip("*")
        token = re.sub(r"^\./|[/.]+$", "", token)
        if _PATTERN.search(token):
            continue
        if _is_path(token):
            found.append(token)
            continue
        for piece in token.split("/"):  # alternatives, as in read/write
            if _FILE.search(piece) and len(piece) > 4:
                found.append(piece)
            else:
                found += [name for name in piece.split(".") if _NAME.search(name) or _LONG_NUMBER.fullmatch(piece)]
    return found


def _is_path(token: str) -> bool:
    folders, _, last = token.rpartition("/")
    if not folders or any(_FILE.search(folder) for folder in folders.split("/")):
        return False
    return bool(_FILE.search(last) or re.match(r"[~.]*/\w.*/", token))


def _forms(literal: str) -> list[list[str]]:
    """The ways in which a log can hold a literal. All the texts of one way must be there."""
    if " " in literal:
        return [[_words(literal)]]
    if reference := _REFERENCE.fullmatch(literal):
        if reference.lastgroup == "link":
            link = _bare(literal)
            spellings = [
                link,
                unquote(link),
                quote(link, safe="/?&=%:+,()@~", errors="replace"),
                link.replace("&", "&amp;"),
            ]
        else:
            spellings = [literal, literal.lower(), literal.upper(), literal.replace("-", " "), literal.replace("-", "")]
        return [[spelling] for spelling in dict.fromkeys(spellings)]
    if re.fullmatch(r"[1-9]\d{3,30}", literal):
        return [[literal], [f"{int(literal):,}"]]
    forms, pieces = [[literal]], literal.split("/")
    # A long path may have been seen only from inside one of its folders, and a short one only in a listing.
    for cut in range(2, len(pieces) - 1):
        forms.append(["/".join(pieces[:cut]), "/".join(pieces[cut:])])
    if len(pieces) == 2:
        folder, name = pieces
        forms += [[f"{folder}/", name], [f"ls {folder}", name]]
    return forms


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
    """Whether the literal is there, and not only as a part of a longer name. A hash may have been shortened."""
    is_hash = re.fullmatch(r"[\da-f]+", literal) and not (literal.isdigit() and len(literal) != 7)
    is_page = re.match(r"[\w.-]+\.[a-z]{2,}/", literal)
    start = haystack.find(literal)
    while start >= 0:
        end = start + len(literal)
        after_escape = haystack[start - 2 : start - 1] == "\\"
        begins = after_escape or not _joined(haystack[max(0, start - 1) : start], literal[0])
        ends = is_hash or not _joined(haystack[end : end + 1], literal[-1])
        if is_page and re.match(r"[-_]?[^\W_]", haystack[end : end + 2], re.ASCII):
            ends = False  # `/report` isn't `/report-2024`
        if begins and ends:
            return True
        start = haystack.find(literal, start + 1)
    return False


def _joined(neighbour: str, edge: str) -> bool:
    if edge.isdigit():
        return neighbour.isdigit()
    return edge.isascii() and edge.isalpha() and neighbour.isascii() and neighbour.isalpha()
