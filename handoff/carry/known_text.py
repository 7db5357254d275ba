"""The newest known text of one file, from what was read and written, with every edit applied."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise
from typing import NamedTuple

from handoff.profiles.command_output import output_of
from handoff.profiles.effect import Replaced, Shown

MOST_LINES = 200_000  # of a file
MOST_UNPLACED = 100  # stretches
MOST_DRIFT = 300  # lines, by which changes that we didn't see may have moved a text
BRIDGED = 12  # lines
LEAST_AGREEMENT = 0.8  # of two readings of one place, the share of lines that are the same

_NUMBERED = re.compile(r" *(\d{1,7})(?:[\t→]|[|:] ?)(.*)|\s*(\d{1,7})()")
_CUT_SHORT = re.compile(r"\n+\[[^\n]{0,200}(?:more lines|offset=|[Tt]runcated)[^\n]{0,200}\]\s*\Z")
_CUT_INSIDE = re.compile(
    r"^.{0,80}(?:\d+ (?:tokens|characters|chars|lines|bytes) (?:truncated|clipped)|<response clipped>)", re.M
)
_REMINDER = re.compile(r"\s*<system-reminder>(?:(?!<system-reminder>).)*</system-reminder>\s*\Z", re.DOTALL)
_LINE_END = re.compile(r"[ \t]*$", re.MULTILINE)
_NO_TEXT = re.compile(r"\s*(?:File unchanged since|Wasted call|\(empty\)|\(no output\)|Read image file)")
_NOT_SHOWN = re.compile(r"\s*(?:cat|nl|sed|head): [^\n]*(?:No such file|Is a directory|Permission denied)")


class Line(NamedTuple):
    text: str
    seen: int  # the number of the last call that showed or wrote it
    among: int  # how many lines that call showed
    edited: int | None = None  # the last call that changed it


Lines = list[Line | None]  # by position; None where the text isn't known


@dataclass
class KnownFile:
    path: str
    lines: Lines = field(default_factory=list)
    unplaced: list[Lines] = field(default_factory=list)  # stretches whose place in the file isn't known
    whole: bool = False  # it ends where `lines` does
    entry: int = 0  # the last that showed or changed it
    seen: int = 0  # and the number of that call
    edited: int | None = None
    doubted: int = 0  # the entry of a later command that may have changed it
    doubted_call: int = 0  # the last call whose lines that concerns
    from_disk: bool = False
    original: str | None = None  # before the built-in agent first changed it

    def doubt(self, entry: int) -> None:
        """Notes that the file may have changed at this entry."""
        self.doubted, self.doubted_call = entry, self.seen

    def forget(self) -> None:
        self.lines, self.unplaced, self.whole = [], [], False

    def show(self, shown: Shown, now: int) -> None:
        """Takes in text that a call showed or wrote."""
        if shown.written:
            first, texts, whole = 1, shown.text.removesuffix("\n").split("\n"), True
        else:
            first, texts, whole = _parsed(shown)
        if not texts or first + len(texts) > MOST_LINES:
            return
        if whole and not shown.written and (start := self._part_at(texts)) is not None:
            first, whole = start, False
        new: Lines = [Line(text, now, len(texts), now if shown.written else None) for text in texts]
        if not shown.written and self.edited is not None:
            for at, earlier in enumerate(self._recognised(texts)):
                if earlier:
                    new[at] = Line(texts[at], now, len(texts), earlier.edited)
        if whole:
            self.lines, self.unplaced, self.whole, self.doubted = new, [], True, 0
            return
        if not first:
            self.unplaced.append(new)
            self._gather(self.lines)
            if any(stretch is new for stretch in self.unplaced):
                self._gather(new)
            del self.unplaced[:-MOST_UNPLACED]
            return
        self._align(first, texts)
        end = first - 1 + len(new)
        self.lines += [None] * (end - len(self.lines))
        last = self.lines[end - 1]
        if last and last.text != texts[-1]:  # it has changed unseen, so what follows may not follow any more
            self.lines[end:], self.whole = [] if first == 1 else [None, *self.lines[end:]], False
        was = self.lines[first - 1]
        if first > 1 and (was.text != texts[0] if was else self.doubted):
            self.lines[first - 2] = None  # the older ones may not lead up to these
        self.lines[first - 1 : end] = new
        self._gather(self.lines)
        self._supersede(set(texts))
        if all(line.seen == now for line in chain(self.lines, *self.unplaced) if line):
            self.doubted = 0

    def replace(self, edit: Replaced, now: int) -> None:
        """Applies an edit to what is known."""
        old, new = edit.old.replace("\r\n", "\n"), edit.new.replace("\r\n", "\n")
        edit = edit._replace(old=old, new=new)
        found = [lines for lines in (self.lines, *self.unplaced) if old and _replace_in(lines, edit, now)]
        if not old:  # an insertion
            found = [[Line(text, now, new.count("\n") + 1, now) for text in new.split("\n")]]
            self.unplaced, self.whole = self.unplaced + found, False
        elif not found:
            # We have only a part of that place, or none. The edit itself tells what was there.
            quoted: Lines = [Line(text, now, 1) for text in old.removesuffix("\n").split("\n")]
            self.unplaced.append(quoted)
            self._gather(self.lines)
            place = self.lines
            if any(stretch is quoted for stretch in self.unplaced):
                place = self._gather(quoted)
            if place is quoted:
                self._forget_elsewhere(old, quoted)
            _replace_in(place, Replaced(self.path, old, new), now)
            found = [place]
        if any(lines is not self.lines for lines in found) and old.count("\n") != new.count("\n"):
            # Lines have moved, and we don't know which.
            self.lines, self.unplaced = [], [*(list[Line | None](run) for _, run in runs(self.lines)), *self.unplaced]
        del self.unplaced[:-MOST_UNPLACED]

    def _part_at(self, texts: Sequence[str]) -> int | None:
        """Where a supposed whole begins, if it is plainly a small part of what is known. 0 if that has no place."""
        if self.doubted or 2 * len(texts) > sum(map(bool, chain(self.lines, *self.unplaced))):
            return None
        for lines in (self.lines, *self.unplaced):
            known = [line and line.text for line in lines]
            for at in (at for at, text in enumerate(known) if text == texts[0]):
                if known[at : at + len(texts)] == texts and any(map(is_distinctive, texts)):
                    return at + 1 if lines is self.lines else 0
        return None

    def _gather(self, target: Lines) -> Lines:
        """Joins to `target` each unplaced stretch that overlaps it."""
        while self.unplaced:
            places = {text: at for text, at in _unique_places(target).items() if is_distinctive(text)}
            for stretch in self.unplaced:
                if stretch is not target and _join(target, stretch, places, target is not self.lines):
                    self.unplaced = [other for other in self.unplaced if other is not stretch]
                    break
            else:
                break
        return target

    def _forget_elsewhere(self, old: str, quoted: Lines) -> None:
        """Forgets the lines of an edit's old text where they are known in other company, as out of date."""
        stale, self.whole = {text.strip() for text in old.split("\n") if is_distinctive(text)}, False
        for lines in (self.lines, *self.unplaced):
            if lines is quoted:
                continue
            texts = [line.text.strip() if line else "" for line in lines]
            counts = Counter(texts)
            hit = [at for at, text in enumerate(texts) if text in stale and counts[text] == 1]
            # So too what lies between two of them that are close.
            for start, following in pairwise([*hit, len(lines) + BRIDGED]):
                end = following if following - start <= BRIDGED else start + 1
                lines[start:end] = [None] * (end - start)

    def read_from_disk(self, text: str | None, original: str | None) -> bool:
        """Takes the text from the disk, or returns False if the file is gone.

        Each line keeps what is known of its use, or takes that of the one before it.
        """
        if text is None:
            return False
        self.original = original
        texts, before = text.removesuffix("\n").split("\n")[:MOST_LINES], None
        known = self._recognised(texts)
        self.lines, self.unplaced, self.whole, self.doubted, self.from_disk = [], [], True, 0, True
        for current, same in zip(texts, known, strict=True):
            if same or is_distinctive(current):
                before = same
            self.lines.append(before._replace(text=current) if before else Line(current, self.seen, 4 * len(texts)))
        return True

    def _recognised(self, texts: Sequence[str]) -> Lines:
        """The known line that each text is. One that a file repeats is told by its neighbours."""
        alone: dict[str, Line | None] = {}
        amid: dict[tuple[str | None, ...], Line] = {}
        for lines in (self.lines, *self.unplaced):
            around = [None, *(line and line.text for line in lines), None]
            for at, line in enumerate(lines):
                if line and is_distinctive(line.text):
                    alone[line.text] = None if line.text in alone else line
                    amid[*around[at : at + 3]] = line
        counts, around = Counter(texts), [None, *texts, None]
        return [
            amid.get((*around[at : at + 3],)) or (alone.get(text) if counts[text] == 1 else None)
            for at, text in enumerate(texts)
        ]

    def _align(self, first: int, texts: Sequence[str]) -> None:
        """Moves what is known to where these lines show it to be now. Code that is only alike moves nothing."""
        places = _unique_places(self.lines)
        moves = Counter(
            at - places[text] for at, text in enumerate(texts, first - 1) if text in places and is_distinctive(text)
        )
        for move, votes in moves.most_common(1):
            if not 0 < abs(move) < MOST_DRIFT or votes < max(2, len(texts) // 8):
                return
            moved: Lines = [*[None] * move, *self.lines[max(0, -move) :]]
            if _agreement(moved, first, texts) >= max(LEAST_AGREEMENT, _agreement(self.lines, first, texts)):
                self.lines = moved

    def _supersede(self, texts: Collection[str]) -> None:
        """Drops each unplaced stretch that is mostly in a newer reading and doesn't join it, as an older form."""

        def is_older(lines: Lines) -> bool:
            repeated = [line.text in texts for line in lines if line and is_distinctive(line.text)]
            return 2 * sum(repeated) > len(repeated)

        self.unplaced = [stretch for stretch in self.unplaced if not is_older(stretch)]


def _unique_places(lines: Lines) -> dict[str, int]:
    """The index of each line whose text comes only once."""
    counts = Counter(line.text for line in lines if line)
    return {line.text: at for at, line in enumerate(lines) if line and counts[line.text] == 1}


def _agreement(lines: Lines, first: int, texts: Sequence[str]) -> float:
    """Of the known lines that `texts` would lie on, the share that are the same."""
    same = [known.text == text for known, text in zip(lines[first - 1 :], texts, strict=False) if known]
    return sum(same) / max(1, len(same))


def runs(lines: Lines) -> Iterator[tuple[int, list[Line]]]:
    """Each stretch of known lines, with the number of its first."""
    run: list[Line] = []
    for at, line in enumerate([*lines, None], 1):
        if line:
            run.append(line)
        elif run:
            yield at - len(run), run
            run = []


def _parsed(shown: Shown) -> tuple[int, list[str], bool]:
    """The first line's number, the lines without their numbers or a harness's remarks, and whether that is the file."""
    text = output_of(shown.text) if shown.text.startswith("OBSERVATION") else shown.text
    has_reminder = "</system-reminder>" in text[-40:]
    text = text.replace("\r\n", "\n")
    if has_reminder:
        text = _REMINDER.sub("", text)
    if _NO_TEXT.match(text) or _NOT_SHOWN.match(text) or not text.strip():
        return 1, [], False
    cut = _CUT_INSIDE.search(text) or _CUT_SHORT.search(text, max(0, len(text) - 500))
    lines = (text[: cut.start()] if cut else text).removesuffix("\n").split("\n")
    for skipped in range(min(3, len(lines))):
        numbered: list[tuple[int, str]] = []
        for found in map(_NUMBERED.fullmatch, lines[skipped:]):
            if not found:
                break
            number = int(found[1] or found[3])
            if numbered and number != numbered[-1][0] + 1:
                break
            numbered.append((number, found[2] or ""))
        if any(text for _, text in numbered) and len(numbered) >= max(1, len(lines) - skipped - 4, len(lines) // 2):
            return max(1, numbered[0][0]), [text for _, text in numbered], False  # the tool may have a limit of its own
    return shown.first_line, lines, shown.whole and not cut


def _join(target: Lines, other: Lines, places: dict[str, int], at_start_too: bool) -> bool:
    """Adds `other` to `target`, if they agree where they overlap. `places` has the lines unique in `target`."""
    start = next((places[line.text] - at for at, line in enumerate(other) if line and line.text in places), None)
    if start is None or (start < 0 and not at_start_too):
        return False
    pairs = zip(target[max(0, start) :], other[max(0, -start) :], strict=False)
    if any(mine and theirs and mine.text != theirs.text for mine, theirs in pairs):
        return False
    target[:0], start = [None] * -start, max(0, start)
    target += [None] * (start + len(other) - len(target))
    for at, theirs in enumerate(other, start):
        target[at] = target[at] or theirs
    return True


def _places(text: str, edit: Replaced) -> list[int]:
    """Where an edit's old text starts. To compile a pattern for it would take longer than the search."""
    if edit.after is None:
        return list(islice(_starts(text, edit.old, 0, len(edit.old)), 200 if edit.everywhere else 1))
    at = 0
    for anchor in edit.after:
        found = re.compile(rf"^[ \t]*{re.escape(anchor.strip())}", re.MULTILINE).search(text, at)
        at = found.start() if found else at
    for start in _starts(text, edit.old, at, 1):
        if (start == 0 or text[start - 1] == "\n") and _LINE_END.match(text, start + len(edit.old)):
            return [start]
    return []


def _starts(text: str, part: str, first: int, step: int) -> Iterator[int]:
    """The offsets of `part` from `first` on, each at least `step` after the last."""
    start = text.find(part, first)
    while start >= 0:
        yield start
        start = text.find(part, start + step)


def _replace_in(lines: Lines, edit: Replaced, now: int) -> bool:
    text = "\n".join(line.text if line else "\0" for line in lines) + "\n"
    old, new, starts = edit.old, edit.new, _places(text, edit)
    for start in reversed(starts):
        first, last = text.count("\n", 0, start), text.count("\n", 0, start + len(old))
        before = text[text.rfind("\n", 0, start) + 1 : start]
        rest = lines[last] if last < len(lines) else None  # it may have been changed just now, further along
        column = start + len(old) - text.rfind("\n", 0, start + len(old)) - 1
        texts = (before + new + (rest.text[column:] if rest else "")).split("\n")
        if not rest and not texts[-1]:
            texts.pop()
        lines[first : last + bool(rest)] = [Line(changed, now, len(texts), now) for changed in texts]
    return bool(starts)


def is_distinctive(text: str) -> bool:
    """Whether a line is long enough to mark a place. A short one turns up anywhere."""
    return len(text.strip()) >= 12
