"""The sections that the setting `carry` pays for: the files in use, and their diff.

Each leaves out what `draft.first.text`, the opening so far, has already.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import unified_diff
from itertools import pairwise
from typing import NamedTuple

from handoff.budget.options import Options
from handoff.carry.known_text import KnownFile, Line, Lines, is_distinctive, runs
from handoff.carry.ledger import call_pairs, took_effect
from handoff.carry.markdown import parts_of
from handoff.dialects.parts import Part, size
from handoff.files import may_be_same_path
from handoff.profiles.command_output import output_of
from handoff.profiles.effect import Replaced, Shown
from handoff.session.entries import Message
from handoff.text import line
from handoff.transfer.draft import Draft

LONGEST_PIECE = 800  # bytes. A file or a function that is no longer is shown whole, or not at all.
PREFERENCE = 8  # what is preferred counts as this many times as recent
MOST_READ_CLOSELY = 150  # lines. A longer reading says little of which lines matter.
HEADING_BYTES = 40
MOST_READ = 60_000  # characters of a request, in which names are looked for
MOST_PLACES = 12  # that are named with their line
NEAR_PLACE = 6  # lines, to either side
MOST_LINE = 2_000  # characters; a line so long is data, such as a minified script, and some tools cut it there
MOST_COMPARED = 5_000  # lines of a file, since a diff takes long
BETWEEN_FILES = 120  # characters that a command may print besides the files that it shows

_PLACE = re.compile(r"""(?<![\w./@-])([\w./@-]{1,400}\.\w{1,5})(?:[:(]|", line )(\d{1,7})\b""")
_FILE = re.compile(r"(?<![\w./@-])[\w./@-]{1,400}\.\w{1,5}\b")
_IDENTIFIER = re.compile(r"[^\W_]_+[^\W_]|[a-z\d][A-Z]")  # in a word that isn't plain English


class Stretch(NamedTuple):
    """Lines of a file that are shown in a row."""

    first: int  # 0 where their place in the file isn't known
    last: int
    text: str


class ShownFile(NamedTuple):
    """A file as `working_set.j2` is given it."""

    path: str
    stretches: list[Stretch]
    whole: bool
    entry: int
    doubted: int
    from_disk: bool
    differs_on_disk: bool = False


class _NextWork(NamedTuple):
    """What the current request, the note's next steps and the plan's open items name, and where a check fails."""

    files: set[str]
    identifiers: set[str]
    places: list[tuple[str, int]]  # a path, and a line


class _Piece(NamedTuple):
    """Lines that are shown together or not at all: a short file, a function, or a part of a long one."""

    file: int
    part: int  # 0 for the lines whose place is known
    first: int
    lines: list[Line]


def files(draft: Draft, room: int) -> str:
    """The newest known text of the files in use, in whole pieces. What the next edits may need goes in first."""
    known = [_without_long_lines(file) for file in draft.facts.working_set.files]
    longest = min(LONGEST_PIECE, room // 3)
    pieces: list[_Piece] = []
    for index, file in enumerate(known):
        if not (draft.has_run_changes and _is_shown_as_new(file, draft.first.text)):
            pieces += _pieces(index, file, longest)

    kept: dict[int, list[_Piece]] = {}  # by file
    for piece in _in_order(pieces, draft, room):
        beside = [other for other in kept.get(piece.file, []) if _adjoin(other, piece) or _adjoin(piece, other)]
        cost = _size(piece.lines) + HEADING_BYTES * (1 - len(beside))
        if piece.file not in kept:
            cost += size(known[piece.file].path) + 2 * HEADING_BYTES
        if cost <= room:
            kept.setdefault(piece.file, []).append(piece)
            room -= cost
        elif room < longest:  # what would still fit is scraps
            break

    shown = [_shown(known[index], kept[index]) for index in sorted(kept)]
    return draft.prompts.render("working_set", files=shown) if shown else ""


def _is_shown_as_new(file: KnownFile, opening: str) -> bool:
    """Whether the run's diff has all of it."""
    added = "".join(f"+{known.text}\n" for known in file.lines if known)
    return file.whole and f" @@\n{added}" in opening.partition(f"\n==> {file.path} <==\n@@ -0,0 ")[2]


def _without_long_lines(file: KnownFile) -> KnownFile:
    def short(lines: Lines) -> Lines:
        return [known if known and len(known.text) < MOST_LINE else None for known in lines]

    return replace(file, lines=short(file.lines), unplaced=[short(lines) for lines in file.unplaced])


def _pieces(index: int, file: KnownFile, longest: int) -> Iterator[_Piece]:
    for part, lines in enumerate((file.lines, *file.unplaced)):
        for first, run in runs(lines):
            if part and not any(is_distinctive(known.text) or known.edited for known in run):
                continue  # a bracket or two, from who knows where
            for piece_lines in _split(run, longest):
                yield _Piece(index, part, first, piece_lines)
                first += len(piece_lines)


def _split(lines: list[Line], longest: int) -> Iterator[list[Line]]:
    """Cuts a text at its least indented paragraphs, which in code are its definitions, until each part is short."""
    waiting = [lines]
    while waiting:
        lines = waiting.pop()
        if len(lines) == 1 or _size(lines) <= longest:
            yield lines
            continue
        indents = {
            at: len(known.text) - len(known.text.lstrip())
            for at, (above, known) in enumerate(pairwise(lines), 1)
            if known.text.strip() and not above.text.strip()
        }
        least = min(indents.values(), default=0)
        cuts = [at for at, indent in indents.items() if indent == least] or [len(lines) // 2]
        waiting += reversed([lines[start:end] for start, end in pairwise([0, *cuts, len(lines)])])


def _in_order(pieces: list[_Piece], draft: Draft, room: int) -> list[_Piece]:
    """Puts first what the last step used and the lines that are named, then the last edit, then what was used lately.

    It prefers what was edited to what was read, a close reading to a long one, and what the next work names.
    """
    known, now = draft.facts.working_set.files, draft.facts.working_set.last_call
    last_calls = sum(part.kind == "call" for entry in draft.facts.last_step for part in entry.parts)
    of_last_step = [known_line for piece in pieces for known_line in piece.lines if now - known_line.seen < last_calls]
    if _size(of_last_step) > room:  # the child will have to read it again anyway, so it mustn't crowd out the edits
        last_calls = 0
    next_work = _next_work(draft)
    named = [any(may_be_same_path(file.path, name) for name in next_work.files) for file in known]
    places = [[number for path, number in next_work.places if may_be_same_path(file.path, path)] for file in known]
    last_edit = max((file.edited or 0 for file in known), default=0)
    lines_by_call = Counter(known_line.seen for piece in pieces for known_line in piece.lines)

    def rank(piece: _Piece) -> tuple[bool, float]:
        seen = max(known_line.seen for known_line in piece.lines)
        age: float = now + 1 - seen
        near = range(piece.first - NEAR_PLACE, piece.first + len(piece.lines) + NEAR_PLACE)
        is_needed = age <= last_calls or (not piece.part and any(place in near for place in places[piece.file]))
        if lines_by_call[seen] > MOST_READ_CLOSELY:
            age *= PREFERENCE
        if edited := max(known_line.edited or 0 for known_line in piece.lines):
            age = 0 if edited == last_edit else min(age, (now + 1 - edited) / PREFERENCE)
        words = (word for known_line in piece.lines for word in re.findall(r"\w+", known_line.text))
        if named[piece.file] or (next_work.identifiers and not next_work.identifiers.isdisjoint(words)):
            age /= PREFERENCE
        return not is_needed, age

    return sorted(pieces, key=rank)


def _next_work(draft: Draft) -> _NextWork:
    facts = draft.facts
    texts = [] if facts.dialogue.finished else [message.text for message in facts.dialogue.current]
    texts += [draft.note[part.body : part.end] for part in parts_of(draft.note) if part.name == "next"]
    texts.append(facts.assignment)
    texts += [text for status, text in facts.ledger.plan if status != "done"]
    text = "\n".join(text[:MOST_READ] for text in texts)

    failing = facts.ledger.failure.lines if facts.ledger.failure else []
    known = {posixpath.basename(file.path) for file in facts.working_set.files}
    pointed_at = dict.fromkeys(_PLACE.findall("\n".join([text, *failing])))
    return _NextWork(
        {path for path in _FILE.findall(text) if posixpath.basename(path) in known},
        {word for word in re.findall(r"\w{6,}", text) if _IDENTIFIER.search(word)},
        [(path, int(number)) for path, number in pointed_at if posixpath.basename(path) in known][:MOST_PLACES],
    )


def _size(lines: list[Line]) -> int:
    return size("\n".join([known.text for known in lines])) + 1


def _adjoin(above: _Piece, below: _Piece) -> bool:
    return (above.part, above.first + len(above.lines)) == (below.part, below.first)


def _shown(file: KnownFile, pieces: list[_Piece]) -> ShownFile:
    """Joins the pieces of a file that follow each other."""
    pieces = sorted(pieces, key=lambda piece: (piece.part, piece.first))
    stretches: list[Stretch] = []
    for at, piece in enumerate(pieces):
        text = "\n".join(known.text for known in piece.lines)
        last = piece.first + len(piece.lines) - 1
        if at and _adjoin(pieces[at - 1], piece):
            stretches[-1] = Stretch(stretches[-1].first, last, f"{stretches[-1].text}\n{text}")
        else:
            stretches.append(Stretch(0 if piece.part else piece.first, last, text))
    stretches = [stretch for stretch in stretches if stretch.text.strip()]

    whole = file.whole and [(stretch.first, stretch.last) for stretch in stretches] == [(1, len(file.lines))]
    in_doubt = any(known.seen <= file.doubted_call for piece in pieces for known in piece.lines)
    doubted = file.doubted if in_doubt else 0
    if file.differs_on_disk:  # a template that knows only `doubted` has to warn too
        doubted = doubted or file.entry
    return ShownFile(line(file.path, 400), stretches, whole, file.entry, doubted, file.from_disk, file.differs_on_disk)


def changes(draft: Draft, room: int) -> str:
    """For the built-in agent outside a run, the diff of what it has changed. The files used last go in first."""
    if draft.has_run_changes:
        return ""
    diffs = []
    for file in reversed(draft.facts.working_set.files):
        if not file.original or len(file.lines) > MOST_COMPARED:
            continue
        old = file.original.removesuffix("\n").split("\n")
        new = [known.text for known in file.lines if known]
        _, *hunks = re.split(r"\n(?=@@ )", "\n".join(unified_diff(old, new, n=0, lineterm="")))
        text = "\n".join(filter(None, (_without_shown_lines(hunk, draft.first.text) for hunk in hunks)))
        if text and size(text) + size(file.path) <= room:
            diffs.append((line(file.path, 400), text))
            room -= size(text) + size(file.path)
    return draft.prompts.render("changes", diffs=diffs) if diffs else ""


def _without_shown_lines(hunk: str, opening: str) -> str:
    """A hunk keeps all of its added lines or none, since one line alone may be in the opening for another place."""
    lines = hunk.split("\n")
    added = "\n".join(text[1:] for text in lines if text.startswith("+")).strip("\n")
    if not is_distinctive(added) or f"\n{added}\n" not in opening:
        return hunk
    rest = [text for text in lines if not text.startswith("+")]
    return "\n".join(rest) if rest[1:] else ""


def pointers_to_files(messages: Sequence[Message], options: Options, opening: str) -> dict[Part, str]:
    """What to give in place of each call or result whose file's text the opening has. A write's receipt gets none."""
    instead: dict[Part, str] = {}
    for pair in call_pairs(messages):
        effect = options.effects.effect(pair.call, pair.result)
        texts = []
        for file_text in effect.texts:
            if isinstance(file_text, Shown):
                texts.append(file_text.text)
            elif isinstance(file_text, Replaced):
                texts.append(file_text.new)
        if not (pair.result and texts and took_effect(pair, effect) and _is_mostly_in(opening, texts)):
            continue

        if effect.changed:
            if not effect.commands or "apply_patch" in pair.call.text:
                paths = list(dict.fromkeys(file_text.path for file_text in effect.texts))
                instead[pair.call] = options.prompts.notice("applied", tool=pair.call.name, paths=paths)
                instead[pair.result] = ""
        elif sum(map(len, texts)) + BETWEEN_FILES >= len(output_of(pair.result.text)):  # it printed only files
            lines = {text_line.strip() for text in texts for text_line in text.split("\n")}
            if all(text_line in opening for text_line in lines):
                instead[pair.result] = options.prompts.notice("in_working_set")
            else:
                instead[pair.result] = options.prompts.notice("partly_in_working_set", entry=pair.entry)
    return instead


def _is_mostly_in(opening: str, texts: list[str]) -> bool:
    """Goes by the ends of about 20 of their long lines."""
    lines = [text_line.strip() for text in texts for text_line in text.split("\n")]
    ends = [text_line[-30:] for text_line in lines if len(text_line) > 40] or texts
    sample = ends[:: len(ends) // 20 + 1]
    return 2 * sum(end in opening for end in sample) >= len(sample)
