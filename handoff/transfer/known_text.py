"""The newest known text of each file, from what was read and written, with every edit applied."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from handoff.profiles import shell
from handoff.profiles.effect import Removed, Replaced, Shown
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Message
from handoff.transfer.ledger import steps, took_effect

MOST_LINES = 200_000  # of a file
MOST_UNPLACED = 100  # stretches
MOST_DRIFT = 300  # lines, by which changes that we didn't see may have moved a text

_NUMBERED = re.compile(r" *(\d{1,7})(?:[\t→]|[|:] ?)(.*)|\s*(\d{1,7})()")
_CUT_SHORT = re.compile(r"\n+\[[^\n]{0,200}(?:more lines|offset=|[Tt]runcated)[^\n]{0,200}\]\s*\Z")
_CUT_INSIDE = re.compile(
    r"^.{0,80}(?:\d+ (?:tokens|characters|chars|lines|bytes) (?:truncated|clipped)|<response clipped>)", re.M
)
_REMINDER = re.compile(r"\s*<system-reminder>(?:(?!<system-reminder>).)*</system-reminder>\s*\Z", re.DOTALL)
_NO_TEXT = re.compile(r"\s*(?:File unchanged since|Wasted call|\(empty\)|\(no output\)|Read image file)")
_REWRITES = re.compile(
    r"\b(?:sed|perl) -\w*i|\s(?:-w|--write|--fix)\b|\bgit (?:checkout|restore|mv)\b|\b(?:mv|cp) |\.write"
)
_REWRITES_ANY = re.compile(
    r"\bgit (?:stash(?! list| show)|reset --hard|pull|merge |rebase|switch(?! -c)|revert|cherry-pick|apply)"
)
_REDIRECTED = re.compile(r"(?:>>?|\btee(?: -a)? ) *['\"]?([\w./@+-]+)")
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
    from_disk: bool = False
    original: str | None = None  # before the built-in agent first changed it

    def show(self, shown: Shown, now: int) -> None:
        first, texts, whole = (1, shown.text.removesuffix("\n").split("\n"), True) if shown.written else _parsed(shown)
        if not texts or first + len(texts) > MOST_LINES:
            return
        if whole and not shown.written and (start := self._part_at(texts)) is not None:
            first, whole = start, False
        edits = {
            each.text: each.edited
            for lines in (self.lines, *self.unplaced)
            for each in lines
            if each and each.edited is not None
        }
        new: Lines = [
            Line(text, now, len(texts), now if shown.written else edits.get(text) if _telling(text) else None)
            for text in texts
        ]
        if whole:
            self.lines, self.unplaced, self.whole, self.doubted = new, [], True, 0
            return
        if not first:
            self.unplaced.append(new)
            self._gather(self.lines)
            if any(each is new for each in self.unplaced):
                self._gather(new)
            del self.unplaced[:-MOST_UNPLACED]
            return
        self._align(first, texts)
        end = first - 1 + len(new)
        self.lines += [None] * (end - len(self.lines))
        last = self.lines[end - 1]
        if last and last.text != texts[-1]:  # it has changed unseen, so what follows may not follow any more
            self.lines[end:], self.whole = [] if first == 1 else [None, *self.lines[end:]], False
        if self.doubted and first > 1 and (before := self.lines[first - 2]) and before.text == texts[0]:
            self.lines[first - 2] = None  # the lines have moved, so the older ones don't lead up to these
        self.lines[first - 1 : end] = new
        self._gather(self.lines)

    def replace(self, edit: Replaced, now: int) -> None:
        old, new = edit.old.replace("\r\n", "\n"), edit.new.replace("\r\n", "\n")
        found = [
            each for each in (self.lines, *self.unplaced) if old and _replace_in(each, old, new, edit.everywhere, now)
        ]
        if not old:  # an insertion
            found = [[Line(text, now, new.count("\n") + 1, now) for text in new.split("\n")]]
            self.unplaced, self.whole = self.unplaced + found, False
        elif not found:
            # We have only a part of that place, or none. The edit itself tells what was there.
            quoted: Lines = [Line(text, now, 1) for text in old.removesuffix("\n").split("\n")]
            self.unplaced.append(quoted)
            self._gather(self.lines)
            place = self._gather(quoted) if any(each is quoted for each in self.unplaced) else self.lines
            if place is quoted:
                self._forget(old, quoted)
            _replace_in(place, old, new, False, now)
            found = [place]
        if any(each is not self.lines for each in found) and old.count("\n") != new.count("\n"):
            # Lines have moved, and we don't know which.
            self.lines, self.unplaced = [], [*(list[Line | None](run) for _, run in runs(self.lines)), *self.unplaced]
        del self.unplaced[:-MOST_UNPLACED]

    def _part_at(self, texts: Sequence[str]) -> int | None:
        """Where a supposed whole begins, if it is plainly a small part of what is known. 0 if that has no place."""
        if self.doubted or 2 * len(texts) > sum(map(bool, chain(self.lines, *self.unplaced))):
            return None
        for lines in (self.lines, *self.unplaced):
            known = [each and each.text for each in lines]
            for at in (at for at, each in enumerate(known) if each == texts[0]):
                if known[at : at + len(texts)] == texts and any(map(_telling, texts)):
                    return at + 1 if lines is self.lines else 0
        return None

    def _gather(self, target: Lines) -> Lines:
        """Join to `target` each unplaced stretch that overlaps it."""
        while True:
            counts = Counter(each.text for each in target if each) if self.unplaced else Counter()
            places = {e.text: at for at, e in enumerate(target) if e and counts[e.text] == 1 and _telling(e.text)}
            others = (each for each in self.unplaced if each is not target)
            joined = next((each for each in others if _join(target, each, places, target is not self.lines)), None)
            if joined is None:
                return target
            self.unplaced = [each for each in self.unplaced if each is not joined]

    def _forget(self, old: str, quoted: Lines) -> None:
        """Lines that are known elsewhere, in other company, are out of date."""
        stale, self.whole = {each.strip() for each in old.split("\n") if _telling(each)}, False
        for lines in (each for each in (self.lines, *self.unplaced) if each is not quoted):
            counts = Counter(each.text.strip() for each in lines if each)
            lines[:] = [None if e and (text := e.text.strip()) in stale and counts[text] < 2 else e for e in lines]

    def read_from_disk(self, text: str | None, original: str | None) -> bool:
        """False if it is gone. Each line keeps what is known of its use, or takes that of the one before it."""
        if text is None:
            return False
        self.original = original
        known = {
            each.text: each for lines in (self.lines, *self.unplaced) for each in lines if each and _telling(each.text)
        }
        texts, before = text.removesuffix("\n").split("\n")[:MOST_LINES], None
        self.lines, self.unplaced, self.whole, self.doubted, self.from_disk = [], [], True, 0, True
        for each in texts:
            before = known.get(each) or (None if _telling(each) else before)
            self.lines.append(before._replace(text=each) if before else Line(each, self.seen, 4 * len(texts)))
        return True

    def _align(self, first: int, texts: Sequence[str]) -> None:
        """Move what is known to where these lines show it to be now."""
        counts = Counter(each.text for each in self.lines if each)
        places = {each.text: at for at, each in enumerate(self.lines, 1) if each and counts[each.text] == 1}
        moves = Counter(at - places[text] for at, text in enumerate(texts, first) if text in places and _telling(text))
        for move, votes in moves.most_common(1):
            if abs(move) < MOST_DRIFT and votes >= max(2, len(texts) // 8):
                self.lines = [*[None] * move, *self.lines[max(0, -move) :]]


def known_files(messages: Iterable[Message], effects: ToolEffects) -> tuple[list[KnownFile], int]:
    """The files, the one that was used last at the end, and the number of the last call."""
    files: dict[str, KnownFile] = {}
    now, folder = 0, ""
    for now, step in enumerate(steps(messages), 1):
        effect = effects.effect(step.call, step.result)
        _doubt(files.values(), effect.commands, step.entry)
        folder = effect.folder or folder
        for text in effect.texts if took_effect(step, effect) else ():
            if isinstance(text, Shown) and not (text.text or text.written):
                continue
            path = shell.within(effect.folder, text.path)
            path = full if (full := shell.within(folder, path)) in files else path  # a patch names no folder
            file = files.pop(_same_file(path, files), KnownFile(path))
            if isinstance(text, Removed):
                continue
            file.show(text, now) if isinstance(text, Shown) else file.replace(text, now)
            file.entry, file.seen = step.entry, now
            file.edited = now if isinstance(text, Replaced) or text.written else file.edited
            files[file.path] = file
            if isinstance(text, Shown) and not text.written:  # the same command may have gone on to change it
                _doubt([file], effect.commands, step.entry)
    return list(files.values()), now


def _doubt(files: Collection[KnownFile], commands: Sequence[str], entry: int) -> None:
    for command in commands:
        words = re.findall(r"[\w./@+-]+", command[:4_000]) if _REWRITES.search(command) else []
        words += _REDIRECTED.findall(re.sub(r"(?s)(<<[^\n]*)\n.*", r"\1", command[:4_000]))
        named = ("",) if _REWRITES_ANY.search(command) else tuple(f"/{each.removeprefix('./')}" for each in words)
        for file in (each for each in files if f"/{each.path}".endswith(named)) if named else ():
            file.doubted = entry


def runs(lines: Lines) -> Iterator[tuple[int, list[Line]]]:
    """Each stretch of known lines, with the number of its first."""
    run: list[Line] = []
    for at, each in enumerate([*lines, None], 1):
        if each:
            run.append(each)
        elif run:
            yield at - len(run), run
            run = []


def _same_file(path: str, files: dict[str, KnownFile]) -> str:
    """One file may be named in full, and from the working folder."""
    for known in () if path in files else reversed(files):
        short, full = sorted((path, known), key=len)
        if "/" in short and full.startswith("/") and full.endswith(f"/{short}"):
            return known
    return path


def _parsed(shown: Shown) -> tuple[int, list[str], bool]:
    """The first line's number, the lines without their numbers or a harness's remarks, and whether that is the file."""
    text = shell.output_of(shown.text) if shown.text.startswith("OBSERVATION") else shown.text
    text = (
        _REMINDER.sub("", text.replace("\r\n", "\n"))
        if "</system-reminder>" in text[-40:]
        else text.replace("\r\n", "\n")
    )
    if _NO_TEXT.match(text) or _NOT_SHOWN.match(text) or not text.strip():
        return 1, [], False
    cut = _CUT_INSIDE.search(text) or _CUT_SHORT.search(text, max(0, len(text) - 500))
    lines = (text[: cut.start()] if cut else text).removesuffix("\n").split("\n")
    for skipped in range(min(3, len(lines))):
        numbered: list[tuple[int, str]] = []
        for each in map(_NUMBERED.fullmatch, lines[skipped:]):
            if not each or (numbered and int(each[1] or each[3]) != numbered[-1][0] + 1):
                break
            numbered.append((int(each[1] or each[3]), each[2] or ""))
        if any(text for _, text in numbered) and len(numbered) >= max(1, len(lines) - skipped - 4, len(lines) // 2):
            return max(1, numbered[0][0]), [text for _, text in numbered], False  # the tool may have a limit of its own
    return shown.first_line, lines, shown.whole and not cut


def _join(target: Lines, other: Lines, places: dict[str, int], at_start_too: bool) -> bool:
    """If the two agree wherever they overlap. `places` has the lines that `target` holds once."""
    start = next((places[e.text] - at for at, e in enumerate(other) if e and e.text in places), None)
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


def _replace_in(lines: Lines, old: str, new: str, everywhere: bool, now: int) -> bool:
    text = "\n".join(each.text if each else "\0" for each in lines) + "\n"
    starts = [each.start() for each in re.finditer(re.escape(old), text)][: 200 if everywhere else 1]
    for start in reversed(starts):
        first, last = text.count("\n", 0, start), text.count("\n", 0, start + len(old))
        before = text[text.rfind("\n", 0, start) + 1 : start]
        rest = lines[last] if last < len(lines) else None  # it may have been changed just now, further along
        column = start + len(old) - text.rfind("\n", 0, start + len(old)) - 1
        texts = (before + new + (rest.text[column:] if rest else "")).split("\n")
        texts = texts if rest or texts[-1] else texts[:-1]
        lines[first : last + bool(rest)] = [Line(each, now, len(texts), now) for each in texts]
    return bool(starts)


def _telling(text: str) -> bool:
    """A short line turns up anywhere."""
    return len(text.strip()) >= 12
