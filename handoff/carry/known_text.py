"""The newest known text of one file, from what was read and written, and the edits that could be followed."""

import ast
import json
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any, NamedTuple

from handoff.profiles.command_output import output_of
from handoff.profiles.effect import NUMBERINGS, Replaced, Shown

MOST_LINES = 200_000  # of a file
MOST_UNPLACED = 100  # stretches
MOST_PLACES = 200  # at which one edit is applied
USUAL_LIMIT = 2_000  # lines, after which tools that number them stop without a word

_CUT_SHORT = re.compile(r"\n+\[[^\n]{0,200}(?:more lines|offset=|[Tt]runcated)[^\n]{0,200}\]\s*\Z")
_KEEPS_END = re.compile(r"\b(?:last|tail|full output)\b", re.IGNORECASE)
# A line above or below the text, in which any tool may say that it has left something out.
_CUT_NOTICE = re.compile(
    r"(?:[\[(<…]|\.\.\.|---|(?=Warning|Note|Output|File|Full|Showing|Truncated)).{0,200}?"
    r"(?i:\b(?:truncated|too (?:large|long)|full output|showing (?:lines|first|last)|more lines|omitted|elided)\b)"
)
# What tools put around a text, in forms that we can't take off exactly.
_FRAME = re.compile(
    r"\s*(?:<(?:\w+[-_])?(?:output|result|contents?|file|stdout|returncode)(?:[-_]\w+)?[ >]"
    r"|Process exited with code"
    r"|(?:Command|Output|Stdout|STDOUT|Exit [Cc]ode|File|(?:File c|C)ontents?(?: of .{1,400})?):\s)"
)
_TEXT_KEYS = ("content", "contents", "text", "stdout", "output", "result", "data")
# Any other field beside the text may say that it is a part, or is encoded.
_PLAIN_KEYS = {"path", "file_path", "success", "ok", "size", "exit_code", "returncode"}
_HOLDS_JSON = re.compile(r"\.(?:\w*json\w*|ipynb|webmanifest)\Z")
_CUT_INSIDE = re.compile(
    r"^.{0,80}(?:\d+ (?:tokens|characters|chars|lines|bytes) (?:truncated|clipped|of output dropped)"
    r"|<response clipped>)",
    re.MULTILINE,
)
_CUT_REMARK = re.compile(r"truncated|partial|offset|more lines|showing lines", re.IGNORECASE)
_REMINDER = re.compile(r"\s*<system-reminder>(?:(?!<system-reminder>).)*</system-reminder>\s*\Z", re.DOTALL)
_LINE_END = re.compile(r"[ \t]*$", re.MULTILINE)
_NO_TEXT = re.compile(
    r"\s*(?:File unchanged since|Wasted call|\(empty\)|\(no output\)|<persisted-output>"
    r"|Read image file|(?:Image|PDF) read successfully"
    r"|IMPORTANT: The file content has been truncated|The user denied|The tool execution failed)"
)
_NOT_SHOWN = re.compile(r"\s*(?:cat|nl|sed|head): [^\n]*(?:No such file|Is a directory|Permission denied)")


class Line(NamedTuple):
    text: str
    seen: int  # the number of the last call that showed or wrote it, or 0 if only the disk has it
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
    differs_on_disk: bool = False
    from_disk: bool = False
    original: str | None = None  # before the built-in agent first changed it

    def doubt(self, entry: int) -> None:
        """Notes that the file may have changed at this entry."""
        self.doubted, self.doubted_call = entry, self.seen

    def show(self, shown: Shown, now: int, entry: int) -> None:
        """Takes in text that a call showed or wrote."""
        is_bare = True
        if shown.written:
            first, texts, whole = 1, shown.text.replace("\r\n", "\n").removesuffix("\n").split("\n"), True
        else:
            shown, is_bare = _unwrapped(shown)
            first, texts, whole = _parsed(shown)
        if not texts or first + len(texts) > MOST_LINES:
            if shown.written or not shown.text.lstrip().startswith(("File unchanged", "Wasted call")):
                self.doubt(entry)  # it may be empty by now, or gone
            return

        if (whole or not first) and not shown.written and (place := self._place_of_part(texts)) is not None:
            if whole:  # either the result was cut, or the file was
                self.doubt(self.doubted or entry)
            first, whole = place, False

        new: Lines = [Line(text, now, now) for text in texts]
        if shown.written:
            self.edited = now
        else:
            earlier = self._same_lines(first, texts)
            new = [Line(text, now, same and same.edited) for text, same in zip(texts, earlier, strict=True)]
        if whole:
            self.lines, self.unplaced, self.whole = new, [], True
        else:
            self._add_part(first, new, entry)
        self.entry, self.seen = entry, now
        if self.doubted and all(line.seen > self.doubted_call for line in chain(self.lines, *self.unplaced) if line):
            self.doubted = 0
        if not is_bare:
            self.doubt(entry)

    def replace(self, edit: Replaced, now: int, entry: int) -> None:
        """Applies an edit where its old text is known exactly. Any other puts what it may touch in doubt."""
        old, new = edit.old.replace("\r\n", "\n"), edit.new.replace("\r\n", "\n")
        edit = edit._replace(old=old, new=new)
        texts = [_joined(lines) for lines in (self.lines, *self.unplaced)]
        is_ambiguous = bool(old) and self._is_ambiguous(edit, texts)
        placed = bool(old) and _replace_in(self.lines, texts[0], edit, now)
        unplaced = zip(self.unplaced, texts[1:], strict=True)
        missed = [lines for lines, text in unplaced if not (old and _replace_in(lines, text, edit, now))]
        found = placed or len(missed) < len(self.unplaced)
        if not placed:
            missed.append(self.lines)

        # Where only a part of the old text is known, or the tool matched it loosely, what is known is out of date.
        if not old or (self.whole and not placed) or any(_may_overlap(lines, old) for lines in missed):
            self.doubt(entry)
            for lines in missed:
                _forget(lines, {text.strip() for text in old.split("\n")})
        if not placed:
            self.whole = False
            if not old or old.count("\n") != new.count("\n"):
                self._lose_places()
        if new and not found:
            self.unplaced.append([Line(text, now, now) for text in new.removesuffix("\n").split("\n")])
        del self.unplaced[:-MOST_UNPLACED]
        if old or new:
            self.entry, self.seen = entry, now
        self.edited = now
        if is_ambiguous:
            self.doubt(entry)

    def may_hold(self, old: str) -> bool:
        """Whether an edit of this text may touch what is known of the file."""
        if not old:
            return True
        if self.whole:
            text = _joined(self.lines)
            return all(quoted.strip() in text for quoted in old.split("\n"))
        return any(_may_overlap(lines, old) for lines in (self.lines, *self.unplaced))

    def compare_with_disk(self, text: str) -> None:
        """Ends or raises the doubt by the file's present text, and takes nothing from it."""
        on_disk = "\n" + text.removesuffix("\n") + "\n"
        known = [
            "\n".join(line.text for line in run) for lines in (self.lines, *self.unplaced) for _, run in runs(lines)
        ]
        if self.whole:
            self.differs_on_disk = [f"\n{stretch}\n" for stretch in known] != [on_disk]
        else:
            # An edit may quote a part of a line, so what has no place needn't begin or end with one.
            placed = sum(1 for _ in runs(self.lines))
            wanted = [*(f"\n{stretch}\n" for stretch in known[:placed]), *known[placed:]]
            self.differs_on_disk = not all(stretch in on_disk for stretch in wanted)
        if not self.differs_on_disk and all(f"\n{stretch}\n" in on_disk for stretch in known):
            self.doubted = 0

    def read_from_disk(self, text: str | None, original: str | None) -> bool:
        """Takes the text from the disk, or returns False if the file is gone. Lines keep what is known of their use."""
        if text is None:
            return False
        texts = text.removesuffix("\n").split("\n")[:MOST_LINES]
        self.lines = [same or Line(current, 0) for current, same in zip(texts, self._same_lines(1, texts), strict=True)]
        self.unplaced, self.whole, self.doubted, self.from_disk, self.original = [], True, 0, True, original
        return True

    def _is_ambiguous(self, edit: Replaced, texts: list[str]) -> bool:
        """Whether the tool may have made an edit at other places than we do. `texts` are the parts that are known."""
        if edit.after is None:
            return sum(text.count(edit.old) for text in texts) > (MOST_PLACES if edit.everywhere else 1)
        if edit.at_end:
            return not (self.whole and texts[0].rstrip().endswith(edit.old.rstrip()))
        # A patch takes the first place below the texts that it comes after, so all above that has to be known.
        if self.whole and all(anchor.strip() in texts[0] for anchor in edit.after):
            return False
        return sum(1 for text in texts for _ in _starts_of_lines(text, edit.old, 0)) > 1

    def _place_of_part(self, texts: Sequence[str]) -> int | None:
        """The line at which these stand in the known text, if they are less than half of it. 0 if it has no number."""
        if 2 * len(texts) > sum(map(bool, chain(self.lines, *self.unplaced))) or not any(map(is_distinctive, texts)):
            return None
        part = "\n".join(["", *texts, ""])
        for lines in (self.lines, *self.unplaced):
            known = f"\n{_joined(lines)}"
            if known.count(part) == 1:
                return known.count("\n", 0, known.find(part)) + 1 if lines is self.lines else 0
        return None

    def _add_part(self, first: int, new: Lines, entry: int) -> None:
        """Adds lines that were read. `first` is 0 if their place isn't known."""
        texts = {line.text.strip() for line in new if line}
        start, end = first - 1, first - 1 + len(new)
        overlap = [(was.text, line.text) for was, line in zip(self.lines[start:end], new, strict=False) if was and line]
        if first and any(was != text for was, text in overlap):  # it has changed unseen
            self.doubt(self.doubted or entry)
            self.lines[start:end] = [None] * len(new)
            self._lose_places()
        for lines in self.unplaced:
            _forget(lines, texts)
        self.unplaced = [lines for lines in self.unplaced if any(line and is_distinctive(line.text) for line in lines)]

        if first:
            self.whole = self.whole and end <= len(self.lines)
            self.lines += [None] * (end - len(self.lines))
            self.lines[start:end] = new
        else:
            self.unplaced.append(new)
        del self.unplaced[:-MOST_UNPLACED]

    def _lose_places(self) -> None:
        """For when lines have moved, and we don't know which."""
        self.unplaced = [*(list[Line | None](run) for _, run in runs(self.lines)), *self.unplaced]
        self.lines, self.whole = [], False

    def _same_lines(self, first: int, texts: Sequence[str]) -> Lines:
        """The known line that each text is: the one at its place, or else the only one with that text."""
        only: dict[str, Line | None] = {}
        unique = {text for text, count in Counter(texts).items() if count == 1 and is_distinctive(text)}
        for line in chain(self.lines, *self.unplaced):
            if line and line.text in unique:
                only[line.text] = None if line.text in only else line
        same = [only.get(text) for text in texts]
        for at, (line, text) in enumerate(zip(self.lines[first - 1 :] if first else [], texts, strict=False)):
            if line and line.text == text:
                same[at] = line
        return same


def _may_overlap(lines: Lines, old: str) -> bool:
    """Whether any of these lines may hold a part of an edit's old text, however it is indented."""
    quoted = [text.strip() for text in old.strip().split("\n")]
    known = {line.text.strip() for line in lines if line}
    if not known.isdisjoint(filter(None, quoted)):
        return True
    return any(quoted[0] in text or quoted[-1] in text or text in old for text in known if text)


def _forget(lines: Lines, texts: Collection[str]) -> None:
    """Forgets the distinctive lines that have one of these texts, but for their indentation."""
    for at, line in enumerate(lines):
        if line and line.text.strip() in texts and is_distinctive(line.text):
            lines[at] = None


def runs(lines: Lines) -> Iterator[tuple[int, list[Line]]]:
    """Each stretch of known lines, with the number of its first."""
    run: list[Line] = []
    for at, line in enumerate([*lines, None], 1):
        if line:
            run.append(line)
        elif run:
            yield at - len(run), run
            run = []


def fields_of(result: str) -> dict[Any, Any]:
    """The fields of a result that is one object, in JSON or as Python prints it."""
    value = _value_of(result)
    return value if isinstance(value, dict) else {}


def _value_of(result: str) -> object:
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        if result.startswith("{'"):
            return ast.literal_eval(result)
        if result.lstrip().startswith(("{", "[", '"')):
            return json.loads(result)
    return None


def _unwrapped(shown: Shown) -> tuple[Shown, bool]:
    """Takes a file's text out of the data that a tool returned it in, and tells whether it is surely only that."""
    unsure = shown._replace(first_line=0, whole=False)
    value = _value_of(shown.text)
    if value is None:
        if _FRAME.match(output_of(shown.text)) and not shown.numbering:
            return unsure, False
        return shown, True

    fields: dict[Any, Any] = value if isinstance(value, dict) else {"text": value}
    key = next((key for key in _TEXT_KEYS if isinstance(fields.get(key), str)), None)
    if key is None:
        has_blocks = isinstance(fields.get("content"), list)  # as an MCP server's result has
        if _HOLDS_JSON.search(shown.path) and not has_blocks:
            return shown, True
        return unsure, False
    if _HOLDS_JSON.search(shown.path) and not fields[key].lstrip().startswith(("{", "[", "/")):
        return shown, True  # the field is the file's own
    if "\n" not in fields[key] and _PLAIN_KEYS.isdisjoint(fields):
        return unsure, False  # a file of any name may hold such an object
    if all(name == key or name in _PLAIN_KEYS or not given for name, given in fields.items()):
        return shown._replace(text=fields[key]), True
    return unsure._replace(text=fields[key]), False


def _parsed(shown: Shown) -> tuple[int, list[str], bool]:
    """The first line's number, the lines without a harness's numbers and remarks, and whether that is the file."""
    text = output_of(shown.text) if shown.text.startswith("OBSERVATION") else shown.text
    text = whole_result = text.replace("\r\n", "\n")
    if "</system-reminder>" in text[-40:]:
        text = _REMINDER.sub("", text)
    if _NO_TEXT.match(text) or _NOT_SHOWN.match(text) or not text.strip():
        return 1, [], False
    cut = _CUT_INSIDE.search(text) or _CUT_SHORT.search(text, max(0, len(text) - 500))
    lines = (text[: cut.start()] if cut else text).removesuffix("\n").split("\n")
    whole = shown.whole and not cut
    if not shown.numbering:
        if (uncut := _without_cut_notices(lines)) != lines or (cut and _KEEPS_END.search(cut[0])):
            return 0, uncut, False  # either end may be missing
        # What looks like line numbers stays, as it may be data. But if they begin late, this may be only a part.
        for first, texts in (without_numbers(lines, numbering) for numbering in NUMBERINGS):
            if first > 1 and len(texts) == len(lines):
                return 0, lines, False
        return shown.first_line, lines, whole

    # A remark may stand above the numbered lines.
    skipped = next((at for at, line in enumerate(lines[:4]) if line.endswith("</system-reminder>")), -1) + 1
    first, texts = without_numbers(lines[skipped:], shown.numbering)
    if not texts:
        return shown.first_line, lines, whole
    below = whole_result.split("\n")[skipped + len(texts) :]
    remarks = "\n".join([*lines[:skipped], *below])
    whole = whole and first == 1 and len(texts) < USUAL_LIMIT and len(below) < 10 and not _CUT_REMARK.search(remarks)
    if len(texts) > 1 and not texts[-1] and whole:  # some tools number what follows the last line break
        texts.pop()
    return first, texts, whole


def _without_cut_notices(lines: list[str]) -> list[str]:
    """The lines between the notices of a cut that stand at their start or their end."""
    start = max((at + 1 for at, line in enumerate(lines[:2]) if _CUT_NOTICE.match(line)), default=0)
    if "".join(lines[start:]).strip():
        lines = lines[start:]
    last_lines = range(max(0, len(lines) - 3), len(lines))
    return lines[: next((at for at in last_lines if _CUT_NOTICE.match(lines[at])), None)]


def without_numbers(lines: Sequence[str], numbering: str) -> tuple[int, list[str]]:
    """The first line's number, and the lines without theirs for as long as they count up."""
    first, texts, pattern = 0, list[str](), re.compile(numbering)
    for line in lines:
        number = pattern.match(line)
        if not number or (texts and int(number[1]) != first + len(texts)):
            break
        first = first if texts else int(number[1])
        texts.append(line[number.end() :])
    return first, texts


def _places(text: str, edit: Replaced) -> list[int]:
    """Where an edit's old text starts. To compile a pattern for it would take longer than the search."""
    if edit.after is None:
        return list(islice(_starts(text, edit.old, 0, len(edit.old)), MOST_PLACES if edit.everywhere else 1))
    at = 0
    for anchor in edit.after:
        found = re.compile(rf"^[ \t]*{re.escape(anchor.strip())}", re.MULTILINE).search(text, at)
        at = found.start() if found else at
    starts = _starts_of_lines(text, edit.old, at)
    return list(starts)[-1:] if edit.at_end else list(islice(starts, 1))


def _starts_of_lines(text: str, part: str, first: int) -> Iterator[int]:
    """The offsets from `first` on at which `part` is whole lines."""
    for start in _starts(text, part, first, 1):
        if (start == 0 or text[start - 1] == "\n") and _LINE_END.match(text, start + len(part)):
            yield start


def _starts(text: str, part: str, first: int, step: int) -> Iterator[int]:
    """The offsets of `part` from `first` on, each at least `step` after the last."""
    start = text.find(part, first)
    while start >= 0:
        yield start
        start = text.find(part, start + step)


def _joined(lines: Lines) -> str:
    return "\n".join([line.text if line else "\0" for line in lines]) + "\n"


def _replace_in(lines: Lines, text: str, edit: Replaced, now: int) -> bool:
    """Applies an edit to lines, which make this text."""
    old, new, starts = edit.old, edit.new, _places(text, edit)
    for start in reversed(starts):
        first, last = text.count("\n", 0, start), text.count("\n", 0, start + len(old))
        before = text[text.rfind("\n", 0, start) + 1 : start]
        rest = lines[last] if last < len(lines) else None  # it may have been changed just now, further along
        column = start + len(old) - text.rfind("\n", 0, start + len(old)) - 1
        texts = (before + new + (rest.text[column:] if rest else "")).split("\n")
        if not rest and not texts[-1]:
            texts.pop()
        lines[first : last + bool(rest)] = [Line(changed, now, now) for changed in texts]
    return bool(starts)


def is_distinctive(text: str) -> bool:
    """Whether a line is long enough to mark a place. A short one turns up anywhere."""
    return len(text.strip()) >= 12
