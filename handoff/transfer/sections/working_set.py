"""The newest known text of the files in use. The lines that the next edits are likeliest to need go in first."""

import re
from dataclasses import replace
from typing import NamedTuple

from handoff.carry.headings import parts_of
from handoff.carry.known_text import KnownFile, Line, Lines, runs, telling
from handoff.carry.names import MOST_READ, names_in
from handoff.dialects.estimate import size
from handoff.text import line
from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection
from handoff.transfer.snapshot import Snapshot

BLOCK = 10  # lines; fewer seldom show where they stand
NEVER = 500  # calls ago, for what was never edited
HEADING_BYTES = 40
NAMED_FILE, NAMED_LINES = 2, 2  # how many times likelier to be needed
MOST_PLACES = 12  # that are named with their line
NEAR_PLACE = 6  # lines, to either side
MOST_LINE = 2_000  # characters; a longer one is data, such as a minified script

_PLACE = re.compile(r"""(?<![\w./@-])([\w./@-]{1,400}\.\w{1,5})(?:[:(]|", line )(\d{1,7})\b""")


class Ahead(NamedTuple):
    """What the current request, the note's next steps and the plan's open items name, and where a check fails."""

    files: tuple[str, ...]  # the ends of their paths
    identifiers: set[str]
    places: list[tuple[str, int]]  # the path of a known file, and a line


class Block(NamedTuple):
    worth: float
    file: int
    part: int  # 0 for the lines whose place is known
    first: int
    lines: list[Line]


class Stretch(NamedTuple):
    first: int  # 0 where its place in the file isn't known
    last: int
    text: str


class ShownFile(NamedTuple):
    path: str
    stretches: list[Stretch]
    whole: bool
    entry: int
    doubted: int
    from_disk: bool


class WorkingSet(OpeningSection):
    rank = 110
    shares = (1,)
    place = "carried"

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        files = [
            replace(each, lines=_short(each.lines), unplaced=list(map(_short, each.unplaced))) for each in draft.files
        ]
        unread = sum(part.kind == "call" for entry in draft.last_step for part in entry.parts)
        ahead = _named_ahead(draft)
        blocks = [block for at, file in enumerate(files) for block in _blocks(at, file, draft.calls, unread, ahead)]
        kept: dict[int, dict[tuple[int, int], Block]] = {}
        for block in sorted(blocks, key=lambda each: -each.worth):
            others = kept.get(block.file, {})
            joins = (block.part, block.first - BLOCK) in others or (block.part, block.first + BLOCK) in others
            cost = sum(size(each.text) + 1 for each in block.lines) + HEADING_BYTES * (not joins)
            if (cost := cost + (0 if others else size(files[block.file].path) + 2 * HEADING_BYTES)) <= limit:
                kept.setdefault(block.file, {})[block.part, block.first] = block
                limit -= cost
            elif limit < 400:
                break
        shown = [_shown(files[at], kept[at]) for at in sorted(kept)]
        return Content(appended=[state.options.prompts.render("working_set", files=shown)] if shown else [])


def _short(lines: Lines) -> Lines:
    return [each if each and len(each.text) <= MOST_LINE else None for each in lines]


def _named_ahead(draft: Draft) -> Ahead:
    texts = [each.text for each in (*draft.answered, *draft.unanswered) if each.current] * (not draft.finished)
    texts += [draft.note[each.body : each.end] for each in parts_of(draft.note) if each.name == "next"]
    texts += [draft.assignment, *(text for status, text in draft.ledger.plan if status != "done")]
    found = [each for text in texts for each in names_in(text)]
    failing = draft.ledger.failure.lines if draft.ledger.failure else []
    pointed = [each for text in (*texts, *failing) for each in _PLACE.findall(text[:MOST_READ])][: 20 * MOST_PLACES]
    places = [(each.path, int(at)) for name, at in pointed for each in draft.files if _is_named(each.path, name)]
    return Ahead(
        tuple(f"/{folder.removeprefix('./').lstrip('/')}{name}" for name, kind, folder in found if kind == "file"),
        {name for name, kind, _ in found if kind == "identifier"},
        list(dict.fromkeys(places))[:MOST_PLACES],
    )


def _is_named(path: str, name: str) -> bool:
    short, long = sorted((f"/{each.lstrip('./')}" for each in (path, name)), key=len)
    return long.endswith(short)


def _blocks(at: int, file: KnownFile, now: int, unread: int, ahead: Ahead) -> list[Block]:
    """An agent edits what it has lately looked at closely, what it wrote itself, edited files, and short ones.

    The exponents are rounded from a fit on nine public sessions. What the last `unread` calls gave comes before all,
    and so do lines that are named by their number.
    """
    length = sum(map(bool, file.lines)) + 20
    named = NAMED_FILE if f"/{file.path}".endswith(ahead.files) else 1
    places = [number for path, number in ahead.places if path == file.path]

    def age(call: int | None) -> int:
        return NEVER if call is None else 1 + min(now - call, NEVER // 2)

    def worth(each: Line) -> float:
        fitted: float = (age(each.seen) * each.among * age(each.edited) * length) ** -0.3 * age(file.edited) ** -0.15
        return named * fitted + (now - each.seen < unread)

    blocks = []
    for part, lines in enumerate((file.lines, *file.unplaced)):
        for first, run in runs(lines):
            if part and not any(telling(each.text) or each.edited for each in run):
                continue  # a bracket or two, from who knows where
            cut = [run[start : start + BLOCK] for start in range(0, len(run), BLOCK)]
            naming = [any(ahead.identifiers.intersection(re.findall(r"\w+", e.text)) for e in each) for each in cut]
            for number, each in enumerate(cut):
                # The block after too, since a definition goes on below its name.
                factor = NAMED_LINES if any(naming[max(0, number - 1) : number + 1]) else 1
                start = first + number * BLOCK
                meant = not part and any(start - NEAR_PLACE <= place < start + BLOCK + NEAR_PLACE for place in places)
                blocks.append(Block(factor * max(map(worth, each)) + meant, at, part, start, each))
    return blocks


def _joined(blocks: dict[tuple[int, int], Block]) -> list[Stretch]:
    found: list[Stretch] = []
    end = (-1, 0)
    for _, block in sorted(blocks.items()):
        text, last = "\n".join(each.text for each in block.lines), block.first + len(block.lines) - 1
        if end == (block.part, block.first - 1):
            found[-1] = Stretch(found[-1].first, last, f"{found[-1].text}\n{text}")
        else:
            found.append(Stretch(0 if block.part else block.first, last, text))
        end = block.part, last
    return [each for each in found if each.text.strip()]


def _shown(file: KnownFile, blocks: dict[tuple[int, int], Block]) -> ShownFile:
    stretches = _joined(blocks)
    older = any(each.seen <= file.doubted_call for block in blocks.values() for each in block.lines)
    whole = file.whole and [each[:2] for each in stretches] == [(1, len(file.lines))]
    return ShownFile(line(file.path, 400), stretches, whole, file.entry, file.doubted * older, file.from_disk)
