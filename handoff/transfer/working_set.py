"""The sections that the setting `carry` pays for: the files in use, and their diff.

Each leaves out what `draft.first.text`, the opening so far, has already.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import unified_diff
from typing import NamedTuple

from handoff.budget.options import Options
from handoff.carry.known_text import KnownFile, Line, Lines, is_distinctive, runs
from handoff.carry.ledger import call_pairs, took_effect
from handoff.carry.markdown import parts_of
from handoff.carry.names import MOST_READ, names_in
from handoff.dialects.parts import Part, size
from handoff.files import may_be_same_path, path_ends_with
from handoff.profiles.command_output import output_of
from handoff.profiles.effect import Replaced, Shown
from handoff.session.entries import Message
from handoff.text import line
from handoff.transfer.draft import Draft

BLOCK = 10  # lines; fewer seldom show where they stand
NEVER = 500  # calls ago, for what was never edited
HEADING_BYTES = 40
NAMED_FILE, NAMED_LINES = 2, 2  # how many times likelier to be needed
MOST_PLACES = 12  # that are named with their line
NEAR_PLACE = 6  # lines, to either side
MOST_LINE = 2_000  # characters; a longer one is data, such as a minified script
MOST_COMPARED = 5_000  # lines of a file, since a diff takes long
BETWEEN_FILES = 120  # characters that a command may print besides the files that it shows

_PLACE = re.compile(r"""(?<![\w./@-])([\w./@-]{1,400}\.\w{1,5})(?:[:(]|", line )(\d{1,7})\b""")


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


class _NextWork(NamedTuple):
    """What the current request, the note's next steps and the plan's open items name, and where a check fails."""

    files: tuple[str, ...]  # the ends of their paths
    identifiers: set[str]
    places: list[tuple[str, int]]  # the path of a known file, and a line


class _Block(NamedTuple):
    worth: float
    file: int
    part: int  # 0 for the lines whose place is known
    first: int
    lines: list[Line]


def files(draft: Draft, room: int) -> str:
    """The newest known text of the files in use. The lines that the next edits are likeliest to need go in first."""
    known = [_without_long_lines(file) for file in draft.facts.working_set.files]
    next_work = _next_work(draft)
    blocks = [block for index, file in enumerate(known) for block in _blocks(draft, index, file, next_work)]

    kept: dict[int, dict[tuple[int, int], _Block]] = {}  # by file, and by where in it
    for block in sorted(blocks, key=lambda block: -block.worth):
        of_file = kept.get(block.file, {})
        cost = sum(size(known_line.text) + 1 for known_line in block.lines)
        if (block.part, block.first - BLOCK) not in of_file and (block.part, block.first + BLOCK) not in of_file:
            cost += HEADING_BYTES
        if not of_file:
            cost += size(known[block.file].path) + 2 * HEADING_BYTES
        if cost <= room:
            kept.setdefault(block.file, {})[block.part, block.first] = block
            room -= cost
        elif room < 400:
            break

    shown = [_shown(known[index], list(kept[index].values())) for index in sorted(kept)]
    return draft.prompts.render("working_set", files=shown) if shown else ""


def _without_long_lines(file: KnownFile) -> KnownFile:
    def short(lines: Lines) -> Lines:
        return [known if known and len(known.text) <= MOST_LINE else None for known in lines]

    return replace(file, lines=short(file.lines), unplaced=[short(lines) for lines in file.unplaced])


def _next_work(draft: Draft) -> _NextWork:
    facts = draft.facts
    texts = [] if facts.dialogue.finished else [message.text for message in facts.dialogue.current]
    texts += [draft.note[part.body : part.end] for part in parts_of(draft.note) if part.name == "next"]
    texts.append(facts.assignment)
    texts += [text for status, text in facts.ledger.plan if status != "done"]
    names = [found for text in texts for found in names_in(text)]

    failing = facts.ledger.failure.lines if facts.ledger.failure else []
    pointed_at = [found for text in (*texts, *failing) for found in _PLACE.findall(text[:MOST_READ])]
    places = [
        (file.path, int(number))
        for path, number in pointed_at[: 20 * MOST_PLACES]
        for file in facts.working_set.files
        if may_be_same_path(file.path, path)
    ]
    return _NextWork(
        tuple(folder + name for name, kind, folder in names if kind == "file"),
        {name for name, kind, _ in names if kind == "identifier"},
        list(dict.fromkeys(places))[:MOST_PLACES],
    )


def _blocks(draft: Draft, index: int, file: KnownFile, next_work: _NextWork) -> list[_Block]:
    """Cuts a file into blocks of lines, each with how likely it is to be needed.

    An agent edits what it has lately looked at closely, what it wrote itself, edited files, and short ones. The
    exponents are rounded from a fit on nine public sessions. What the last step's calls gave comes before all, and so
    do lines that are named by their number.
    """
    now = draft.facts.working_set.last_call
    last_calls = sum(part.kind == "call" for entry in draft.facts.last_step for part in entry.parts)
    length = sum(map(bool, file.lines)) + 20
    named = any(path_ends_with(file.path, name) for name in next_work.files)
    file_factor = NAMED_FILE if named else 1
    places = [number for path, number in next_work.places if path == file.path]

    def age(call: int | None) -> int:
        return NEVER if call is None else 1 + min(now - call, NEVER // 2)

    def worth(known: Line) -> float:
        fitted: float = (age(known.seen) * known.among * age(known.edited) * length) ** -0.3 * age(file.edited) ** -0.15
        return file_factor * fitted + (1 if now - known.seen < last_calls else 0)

    def has_name(lines: list[Line]) -> bool:
        return any(next_work.identifiers.intersection(re.findall(r"\w+", known.text)) for known in lines)

    blocks = []
    for part, lines in enumerate((file.lines, *file.unplaced)):
        for first, run in runs(lines):
            if part and not any(is_distinctive(known.text) or known.edited for known in run):
                continue  # a bracket or two, from who knows where
            named_above = False
            for offset in range(0, len(run), BLOCK):
                start, block_lines = first + offset, run[offset : offset + BLOCK]
                total, named = max(map(worth, block_lines)), has_name(block_lines)
                if named or named_above:  # a definition goes on below its name
                    total *= NAMED_LINES
                if not part and any(start - NEAR_PLACE <= place < start + BLOCK + NEAR_PLACE for place in places):
                    total += 1
                blocks.append(_Block(total, index, part, start, block_lines))
                named_above = named
    return blocks


def _shown(file: KnownFile, blocks: list[_Block]) -> ShownFile:
    """Joins the blocks of a file that follow each other."""
    stretches: list[Stretch] = []
    end = (-1, 0)
    for block in sorted(blocks, key=lambda block: (block.part, block.first)):
        text = "\n".join(known.text for known in block.lines)
        last = block.first + len(block.lines) - 1
        if end == (block.part, block.first - 1):
            stretches[-1] = Stretch(stretches[-1].first, last, f"{stretches[-1].text}\n{text}")
        else:
            stretches.append(Stretch(0 if block.part else block.first, last, text))
        end = block.part, last
    stretches = [stretch for stretch in stretches if stretch.text.strip()]

    whole = file.whole and [(stretch.first, stretch.last) for stretch in stretches] == [(1, len(file.lines))]
    in_doubt = any(known.seen <= file.doubted_call for block in blocks for known in block.lines)
    return ShownFile(
        line(file.path, 400), stretches, whole, file.entry, file.doubted if in_doubt else 0, file.from_disk
    )


def changes(draft: Draft, room: int) -> str:
    """For the built-in agent, the diff of what it has changed. The files that it used last go in first."""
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
