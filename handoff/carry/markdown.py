"""Reads the structure of a model's reply: its Markdown blocks, and the parts of a note under their headings."""

import re
from collections import Counter
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# The headings of the note's template. Models number, reword and translate them.
_NAMES = {
    "goal": "goals?|objectives?|task|objetivos?|objectifs?|ziele?|obiettivo|цель|目标|目標|목표",
    "rules": "rules|constraints|instructions|regras|reglas|règles|regeln|regole|правила|规则|規則|ルール|규칙",
    "progress": "progress|status|progresso|progreso|progrès|avancement|fortschritt|прогресс|进展|进度|進捗",
    "decisions": "decisions?|decisões|decisiones|décisions|entscheidungen|decisioni|решения|决定|决策|決定事項|결정",
    "dead ends": "dead[- ]ends?|failed \\w+|what (?:failed|didn't work)|becos sem saída"
    "|callejones sin salida|impasses|sackgassen",
    "next": "next|próximos passos|próximos pasos|prochaines étapes|nächste schritte"
    "|prossimi passi|дальше|下一步|次のステップ",
}
_QUALIFIERS = r"(?:(?:the|user['’]?s?|standing|current|key|main|important|design) )*"
_EXACT = {name: re.compile(rf"{_QUALIFIERS}(?:{words})(?: steps| made| so far)?") for name, words in _NAMES.items()}
_WITHIN = {name: re.compile(rf"\b(?:{words})\b") for name, words in _NAMES.items()}
_LABEL = re.compile(
    r"^[ \t]*+(?:\d[.)] +)?(?:(?P<bold>\*\*|__)(?P<a>[^\n*_]{1,60})(?P=bold):?"
    r"|(?P<b>[^\W\d][^\n:：]{0,40})(?:[:：]|$))[ \t]*",
    re.MULTILINE,
)
_BOLD, _PLAIN = 7, 8  # depths below those of Markdown's headings
_KINDS = {"heading_open": "heading", "paragraph_open": "paragraph", "list_item_open": "item", "fence": "code"}
_FENCED_REPLY = re.compile(r"((?:[^\n`]*\n){0,3}?\s*+```(?i:markdown|md|text)?\s*?\n)(.*)\n```[^`]{0,200}", re.DOTALL)


class Block(NamedTuple):
    """A block of Markdown, by where it starts and ends in the text."""

    kind: str  # "heading", "paragraph", "item" (of an outermost list), "row" (of a table's body) or "code"
    start: int
    end: int
    depth: int = 0  # of a heading


class NotePart(NamedTuple):
    """A heading of a note with the text under it."""

    name: str  # of the template's heading that it stands for, or ""
    start: int
    body: int  # where the text starts
    end: int
    sure: bool  # False where a reworded heading only suggests the name


class _Heading(NamedTuple):
    title: str
    start: int
    body: int
    depth: int

    @property
    def name(self) -> str:
        return _exact_name(self.title)


def blocks(text: str) -> list[Block]:
    """The blocks, in order. Quoted ones count as the others do, and so do those in a fence around the whole reply."""
    fenced = _FENCED_REPLY.fullmatch(text)
    if not fenced:
        return _blocks(text)
    before, inside = fenced.groups()
    skip = len(before)
    inner = [block._replace(start=block.start + skip, end=block.end + skip) for block in _blocks(inside)]
    return [*_blocks(before.rpartition("```")[0]), *inner]


def parts_of(note: str) -> list[NotePart]:
    """Splits a note at its headings, and names each part for the template's heading that it stands for."""
    headings = _headings(note)
    depths = Counter(heading.depth for heading in headings if heading.name)
    depths = depths or Counter(heading.depth for heading in headings)
    depth = min(depths, key=lambda depth: (-depths[depth], depth), default=0)  # at which the template's headings stand
    headings = [heading for heading in headings if heading.depth <= depth or _leads_rules(heading, note)]

    # As many headings as the template has, and none out of place, are taken to be its headings in other words.
    at_depth = [heading for heading in headings if heading.depth == depth]
    by_place = dict(zip(at_depth, _NAMES, strict=True)) if len(at_depth) == len(_NAMES) else {}
    if any(heading.name not in ("", name) for heading, name in by_place.items()):
        by_place = {}

    parts = []
    ends = [*(heading.start for heading in headings[1:]), len(note)]
    for heading, end in zip(headings, ends, strict=False):
        suggested = next((name for name, pattern in _WITHIN.items() if pattern.search(heading.title)), "")
        name = heading.name or by_place.get(heading) or suggested
        sure = bool(heading.name) or by_place.get(heading) == suggested
        parts.append(NotePart(name, heading.start, heading.body, end, sure))
    return parts


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Without `code`, a reply that is indented reads like one that isn't.
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "code", "reference"])


def _blocks(text: str) -> list[Block]:
    line_starts = [0, *(line_end.end() for line_end in re.finditer(r"\r\n?|\n", text)), len(text)]
    found: list[Block] = []
    in_table_body = False
    for token in _parser().parse(text):
        if token.type in ("tbody_open", "tbody_close"):
            in_table_body = token.type == "tbody_open"
        kind = "row" if token.type == "tr_open" and in_table_body else _KINDS.get(token.type)
        if not (kind and token.map):
            continue
        start, end = (line_starts[number] for number in token.map)
        if not found or start >= found[-1].end:
            found.append(Block(kind, start, end, int(token.tag[1]) if kind == "heading" else 0))
    return found


def _headings(note: str) -> list[_Heading]:
    """Markdown's own headings, and labels in bold or before a colon."""
    found = []
    for block in blocks(note):
        if block.kind == "heading":
            first_line, _, _ = note[block.start : block.end].partition("\n")
            title, colon, rest = first_line.partition(":")
            text_follows_colon = colon and _exact_name(_bare(title)) and rest.strip("*_ \r")
            body = block.start + len(title) + 1 if text_follows_colon else block.end
            found.append(_Heading(_bare(title), block.start, body, block.depth))
        elif block.kind != "code":
            for label in _LABEL.finditer(note, block.start, block.end):
                bold = label["a"]
                heading = _Heading(_bare(bold or label["b"]), *label.span(), _BOLD if bold else _PLAIN)
                stands_alone = bold and note[label.end() : label.end() + 1] in "\r\n"
                if heading.name or stands_alone:
                    found.append(heading)
    return found


def _leads_rules(heading: _Heading, note: str) -> bool:
    """Among the text of another part, "Rules:" is a heading only if a quotation follows."""
    next_line, _, _ = note[heading.body : heading.body + 200].lstrip().partition("\n")
    return heading.name == "rules" and bool(re.search('["“「«]', next_line))


def _exact_name(title: str) -> str:
    return next((name for name, pattern in _EXACT.items() if pattern.fullmatch(title)), "")


def _bare(title: str) -> str:
    return re.sub(r"^[\W\d_]+|[\W_]+$", "", re.sub(r"\(.*", "", title[:200])).lower()
