"""The sentences of a user's message, and which others each one needs to keep its meaning.

People don't write Markdown, so this goes by lines and marks. Where it is in doubt, it doesn't split.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

LONGEST_ASIDE = 300  # characters; a bracket or a quotation mark that stays open for longer is a stray one
SHORT_PARAGRAPH = 200
MOST_LINES = 12  # of pasted code, that count as the items of the sentence that announces them

_LINE = re.compile(r"[^\n]+|\n[ \t\r]*(?=\n)")
_ITEM = re.compile(r"([ \t]*)(?:[-*+•·◦▪–—☐✗✘❌🚫]\s|[・●]|\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})[.)]\s|\d{1,2}[、．）]|\|)")
_HEADING = re.compile(r"\s*(?:#{1,6} |<[\w -]{1,40}>$|(?:\*\*|__)[^*_]{1,80}(?:\*\*|__)\s*$|[A-Z][A-Z '’/&-]{3,60}$)")
_FENCE = re.compile(r"\s*(?:```|~~~)")
_LOG = re.compile(
    r"\s*(?:\W?(?:\d{4}[-/]\d\d[-/]\d\d[T ]|\w{3} +\d{1,2} )?\d\d:\d\d:\d\d|[{\[]\s*[\"{]|\"[^\"]+\": "
    r"|\W?(?:DEBUG|INFO|WARN|WARNING|ERROR|TRACE|FATAL|PASS|PASSED|FAIL|FAILED)\b(?!: [A-Za-z' ]+\.)|File \"|at \S+ ?\("
    r"|\S+:\d+:|[⏺⎿│├└$]|\d+ [-+ ] |[-+]{3} |@@ |[0-9a-f]{7,40} )"
    r"|.{0,400}?\w=\S+ \w+=\S+ \w+=|.{0,400}[{};]\s*$"
)
_END = re.compile(r"""[.!?…]+["'”’)\]*]*\s+|[。！？؟।]+[”」』）]*\s*""")
_ABBREVIATION = re.compile(
    r"(?<![\w/])(?:(?:[^\W\d]{1,2}\.)*[^\W\d]|\d{1,2}|etc|vs|cf|ex|ej|eg|ie|approx|incl|excl|esp|resp|fig|sec|dept|inc|ltd"
    r"|dr|mrs?|ms|prof|sra?|st|nr|no|bzw|bspw|ca|usw|vgl|ggf|evtl|inkl|напр)\Z",
    re.IGNORECASE,
)
_LEADS = re.compile(r"[:：][*_\s]*\Z")
_POINTS_AHEAD = re.compile(
    r"[:：]\s|\b(?:following|follows|below|these (?:things|\w+ are)|(?:any|none|all|some) of these|here(?:'s| is| are)"
    r"|this (?:applies|holds|goes)|next (?:rule|one|sentence)"
    r"|(?:for|in|on|during) [^.!?]{1,60} only\W*\Z|only (?:for|in|on|during) [^.!?,]{1,40}\W*\Z"
    r"|things (?:I|you|to|that|not)|(?:do|doing) th(?:is|ese)\W*\Z)",
    re.IGNORECASE,
)
_POINTS_BACK = re.compile(
    r"\W*(?:unless|except|but|however|those (?:two|three|are|will)|both of|all of (?:th|the above)"
    r"|only (?:if|when|after)|otherwise|sorry|oops|wait|actually|correction|I meant?|(?:scratch|make) that|or rather)\b"
    r"|(?=.{0,80}\b(?:never|not|don['’]t|none|avoid|forbidden|wrong|bad|off.limits|ignore)\b)"
    r"(?:.{0,60}\b(?:above|(?:of|do|doing|does|want) (?:that|this|these|those|them|it|so)\W*\Z|of (?:these|those))"
    r"|\W*(?:that|those|these)(?:['’]s| is| are| was| would))",
    re.IGNORECASE,
)


@dataclass(slots=True)
class Sentence:
    start: int
    end: int
    paragraph: int  # the index of its first sentence
    pasted: bool = False  # a line of code or of a log
    item: bool = False
    needs: list[int] = field(default_factory=list)  # lead-ins, and what turns it round afterwards


@dataclass(slots=True)
class _Block:
    start: int
    end: int
    kind: str  # "text", "item", "heading" or "pasted"
    indent: int = 0  # or a heading's depth


def sentences(text: str, cautious: bool = True) -> list[Sentence]:
    """If `cautious`, a full stop before a small letter may be an abbreviation that we don't know."""
    outline = _Outline(text)
    for block in _blocks(text):
        whole = block.kind in ("heading", "pasted") or text[block.start] == "|"
        outline.add(block, [(block.start, block.end)] if whole else _split(text, block, cautious))
    return outline.found


class _Outline:
    """What governs the next block. All numbers are indexes of sentences."""

    def __init__(self, text: str) -> None:
        self.found: list[Sentence] = []
        self._text = text
        self._headings: list[tuple[int, int]] = []  # each after its depth
        self._lead: list[int] = []  # of the list or the paragraphs that follow
        self._above: list[int] = []  # a lead-in to other lead-ins
        self._announced = False  # the lead-in says that something follows
        self._items: list[tuple[int, int]] = []  # those of a list that are open, each after its indent
        self._listed: list[Sentence] = []

    def add(self, block: _Block, spans: Iterable[tuple[int, int]]) -> None:
        text, found, first = self._text, self.found, len(self.found)
        self._headings = [each for each in self._headings if block.kind != "heading" or each[0] < block.indent]
        self._items = [each for each in self._items if block.kind == "item" and each[0] < block.indent]
        needs = [index for _, index in self._headings]
        is_item = block.kind == "item" or (
            block.kind == "pasted" and self._announced and len(self._listed) < MOST_LINES
        )
        if is_item or (block.kind == "text" and self._announced and not self._listed):
            needs += [*self._above, *self._lead, *(index for _, index in self._items)]
        for start, end in spans:
            index = len(found)
            after_list = bool(self._listed) and index == first and block.kind == "text"
            back = index and block.kind != "pasted" and _POINTS_BACK.match(text, start, min(end, start + 200))
            # A list that nothing announced may be explained afterwards, in words that we don't know.
            if back or (after_list and not self._announced and end - start <= SHORT_PARAGRAPH):
                for each in self._listed if after_list else found[-1:]:
                    each.needs = [*each.needs, index]
            found.append(Sentence(start, end, first, block.kind == "pasted", is_item, needs))
            if block.kind != "pasted" and len(needs) < 8 and _POINTS_AHEAD.search(text, start, min(end, start + 400)):
                needs = [*needs, index]

        last = len(found) - 1
        if is_item:
            header = text[block.start] == "|" and not self._listed  # governs the rows of its table
            self._items += [(-1 if header else block.indent, last)] * (block.kind == "item")
            self._listed += found[first:]
        elif block.kind == "heading":
            self._headings.append((block.indent, last))
            self._above = [*self._above, *self._lead][:2] if self._announced and not self._listed else self._above
            self._lead, self._announced, self._listed = [], False, []
        elif block.kind == "text":
            self._after_text(block, [each for each in needs if each >= first], last)

    def _after_text(self, block: _Block, pointing: list[int], last: int) -> None:
        short = block.end - block.start <= SHORT_PARAGRAPH
        if _LEADS.search(self._text, max(block.start, block.end - 8), block.end) or last in pointing:
            self._above = [*self._above, *self._lead][:2] if self._announced and not self._listed else self._above
            self._lead, self._announced = sorted({*pointing, last}), True
        elif self._announced and short and self._listed:  # a remark, after which the list may go on
            self._above, self._lead, self._announced = [*self._above, *self._lead][:2], [], False
        elif not (self._announced and short):
            self._above, self._lead, self._announced = [], [last], False
        self._listed = []


def with_needs(found: list[Sentence], indexes: list[int]) -> list[int]:
    """These sentences and those that they need, in order."""
    direct = {*indexes, *(each for index in indexes for each in found[index].needs)}
    return sorted(direct | {each for index in direct for each in found[index].needs})


def _blocks(text: str) -> Iterator[_Block]:
    """Paragraphs, items, headings and pasted lines. A line goes on with the block before it, unless a mark says no."""
    block, fenced = None, False
    for found in _LINE.finditer(text):
        line = found[0].rstrip()
        start, end = found.start() + len(line) - len(line.lstrip()), found.start() + len(line)
        fence, item = _FENCE.match(line), _ITEM.match(line)
        fenced ^= bool(fence) and line.count("```") != 2
        pasted = fenced or fence or (not item and _LOG.match(line))
        kind = "pasted" if pasted else "item" if item else "heading" if _HEADING.match(line) else "text"
        if line and block and kind == "text" and block.kind in ("text", "item"):
            leads = _LEADS.search(text, max(block.start, block.end - 8), block.end)
            if not leads and (block.kind == "text" or start > found.start() or text[block.end - 1] not in ".!?"):
                block.end = end
                continue
        if block:
            yield block
        depth = len(line) - len(line.lstrip("#")) or 7
        block = _Block(start, end, kind, len(item[1].expandtabs(4)) if item else depth) if line else None
    if block:
        yield block


def _split(text: str, block: _Block, cautious: bool) -> Iterator[tuple[int, int]]:
    start = block.start
    for found in _END.finditer(text, block.start, block.end):
        if found.end() == block.end:
            break
        if found[0][0] in ".!?…":
            before = text[max(start, found.start() - LONGEST_ASIDE) : found.end()]
            is_open = before.count("(") > before.count(")") or before.count('"') % 2 or before.count("`") % 2
            short = found[0][0] == "." and _ABBREVIATION.search(text, max(start, found.start() - 12), found.start())
            number = short and short[0].isdigit() and short.start() > start + 1  # but not an item's own
            follows = cautious and text[found.end()].islower() and "\n" not in found[0]
            if follows or (short and not number) or (is_open and found.end() - start < LONGEST_ASIDE):
                continue
        yield start, found.start() + len(found[0].rstrip())
        start = found.end()
    yield start, block.end
