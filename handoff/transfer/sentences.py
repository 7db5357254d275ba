"""The sentences of a user's message, and which others each one needs to keep its meaning.

People don't write Markdown, so this goes by lines and marks. Where it is in doubt, it doesn't split.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

LONGEST_ASIDE = 300  # characters; a bracket or a quotation mark that stays open for longer is a stray one
SHORT_PARAGRAPH = 200

_LINE = re.compile(r"[^\n]+|\n[ \t\r]*(?=\n)")
_ITEM = re.compile(r"([ \t]*)(?:[-*+•·◦▪–—☐✗✘❌🚫]\s|[・●]|\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})[.)]\s|\d{1,2}[、．）]|\|)")
_HEADING = re.compile(r"\s*(?:#{1,6} |(?:\*\*|__)[^*_]{1,80}(?:\*\*|__)\s*$|[A-Z][A-Z '’/&-]{3,60}$)")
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
    r"|things (?:I|you|to|that|not)|(?:do|doing) th(?:is|ese)\W*\Z)",
    re.IGNORECASE,
)
_POINTS_BACK = re.compile(
    r"\W*(?:unless|except|but|however|only (?:if|when|after)|otherwise)\b"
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
    indent: int = 0


def sentences(text: str, cautious: bool = True) -> list[Sentence]:
    """If `cautious`, a full stop before a small letter may be an abbreviation that we don't know."""
    found: list[Sentence] = []
    heading: list[int] = []
    lead: list[int] = []  # of the list or the paragraphs that follow
    announced = False  # the lead-in says that something follows
    outer: list[tuple[int, int]] = []  # the open items of a list, as (indent, last sentence)
    listed: list[Sentence] = []
    for block in _blocks(text):
        first = len(found)
        if block.kind == "item":
            outer = [each for each in outer if each[0] < block.indent]
            needs = [*heading, *lead, *(index for _, index in outer)]
        else:
            needs = [*heading, *(lead if announced and not listed else [])] if block.kind == "text" else []
        spans = [(block.start, block.end)] if block.kind in ("heading", "pasted") else _split(text, block, cautious)
        for start, end in spans:
            index = len(found)
            if index and block.kind != "pasted" and _POINTS_BACK.match(text, start, min(end, start + 200)):
                for each in listed if listed and index == first and block.kind == "text" else found[-1:]:
                    each.needs = [*each.needs, index]
            found.append(Sentence(start, end, first, block.kind == "pasted", block.kind == "item", needs))
            if block.kind != "pasted" and len(needs) < 6 and _POINTS_AHEAD.search(text, start, min(end, start + 400)):
                needs = [*needs, index]

        last = len(found) - 1
        if block.kind == "item":
            outer.append((block.indent, last))
            listed += found[first:]
        elif block.kind == "heading":
            heading, lead, announced, outer, listed = [last], [], False, [], []
        elif block.kind == "text":
            if _LEADS.search(text, max(block.start, block.end - 8), block.end) or last in needs:
                lead, announced = [*(each for each in needs if first <= each < last), last], True
            elif listed or not announced or block.end - block.start > SHORT_PARAGRAPH:
                lead, announced = [last], False
            outer, listed = [], []
        else:
            announced = False
    return found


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
        block = _Block(start, end, kind, len(item[1].expandtabs(4)) if item else 0) if line else None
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
