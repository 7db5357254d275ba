"""Reads the structure of a model's reply: its Markdown blocks, and its parts under their headings."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# The headings of the note's template. Models number, reword and translate them.
_NAMES = {
    "goal": "goals?|objectives?|task|objetivos?|objectifs?|ziele?|obiettivo|цель|目标|目標|목표",
    "rules": "rules|constraints|instructions|regras|reglas|règles|regeln|regole|правила|规则|規則|ルール|규칙",
    "progress": "progress|status|progresso|progreso|progrès|avancement|fortschritt|прогресс|进展|进度|進捗",
    "findings": "findings|learnings|descobertas|hallazgos|constats|erkenntnisse|scoperte|находки|发现|発見",
    "decisions": "decisions?|decisões|decisiones|décisions|entscheidungen|decisioni|решения|决定|决策|決定事項|결정",
    "dead ends": "dead[- ]ends?|failed \\w+|what (?:failed|didn't work)|becos sem saída"
    "|callejones sin salida|impasses|sackgassen",
    "next": "next|próximos passos|próximos pasos|prochaines étapes|nächste schritte"
    "|prossimi passi|дальше|下一步|次のステップ",
}
# Those of the interview's templates
_INTERVIEW_NAMES = {
    "questions": "questions?|perguntas|preguntas|fragen|domande|вопросы|问题|質問|질문",
    "corrections": "corrections?|correções|correcciones|korrekturen|correzioni|исправления|更正|纠正|訂正|정정",
    "additions": "additions?|missing|what (?:it|you|the child) lacks?",
    "answers": "answers?|respostas|respuestas|réponses|antworten|risposte|ответы|回答|답변",
}
_QUALIFIERS = r"(?:(?:the|user['’]?s?|standing|current|key|main|important|design) )*"
_EXACT = {name: re.compile(rf"{_QUALIFIERS}(?:{words})(?: steps| made| so far)?") for name, words in _NAMES.items()}
_INTERVIEW = {
    name: re.compile(rf"(?:my |open |numbered )?(?:{words})(?: (?:to|for|of) [\w' -]+)?")
    for name, words in _INTERVIEW_NAMES.items()
}
_WITHIN = {name: re.compile(rf"\b(?:{words})\b") for name, words in _NAMES.items()}
_LABEL = re.compile(
    r"^[ \t]*+(?:\d[.)] +)?(?:(?P<bold>\*\*|__)(?P<a>[^\n*_]{1,60})(?P=bold):?"
    r"|(?P<b>[^\W\d][^\n:：]{0,40})(?:[:：]|$))[ \t]*",
    re.MULTILINE,
)
_BOLD, _PLAIN = 7, 8  # depths below those of Markdown's headings
_KINDS = {"heading_open": "heading", "paragraph_open": "paragraph", "list_item_open": "item", "fence": "code"}
_FENCED_REPLY = re.compile(r"((?:[^\n`#]*\n){0,3}?\s*+```(?i:markdown|md|text)?\s*?\n)(.*)\n```[^`]{0,200}", re.DOTALL)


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
    name: str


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
    headings = _headings(note, _EXACT)
    depths = Counter(heading.depth for heading in headings if heading.name)
    depths = depths or Counter(heading.depth for heading in headings)
    depth = min(depths, key=lambda depth: (-depths[depth], depth), default=0)  # at which the template's headings stand
    headings = [heading for heading in headings if heading.depth <= depth or _leads_rules(heading, note)]

    # As many headings as the template has, and none out of place, are taken to be its headings in other words.
    at_depth = [heading for heading in headings if heading.depth == depth]
    names = [name for name in _NAMES if name != "findings" or len(at_depth) == len(_NAMES)]  # a template may lack it
    by_place = dict(zip(at_depth, names, strict=True)) if len(at_depth) == len(names) else {}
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


def interview_parts(reply: str, name: str) -> list[NotePart]:
    """The parts of a reply in an interview that stand under the heading `name`, however that is marked up."""
    headings = _headings(reply, _INTERVIEW)
    parts = []
    for index, heading in enumerate(headings):
        if heading.name == name:
            later = (other for other in headings[index + 1 :] if other.name or other.depth <= heading.depth)
            end = next((other.start for other in later), len(reply))
            parts.append(NotePart(name, heading.start, heading.body, end, True))
    return parts


def items_in(text: str) -> list[str]:
    """The outermost items of a list, or else its paragraphs, without their bullets."""
    pieces: list[str] = []
    for piece in re.split(r"(?<=\n)(?= ?(?:[-*•]|\d+[.)]) )|(?<=\n\n)(?=\S)", text.replace("\r\n", "\n")):
        is_code = pieces and (pieces[-1].count("```") % 2 or piece.startswith("```"))
        if is_code:  # which belongs to the item above it
            pieces[-1] += piece
        else:
            pieces.append(piece)
    items = (re.sub(r"^(?:[-*•]|\d+[.)]) ", "", piece.strip()) for piece in pieces)
    return [item for item in items if item]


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


def _headings(note: str, names: Mapping[str, re.Pattern[str]]) -> list[_Heading]:
    """Markdown's own headings, and labels in bold or before a colon."""
    found = []
    for block in blocks(note):
        if block.kind == "heading":
            first_line, _, _ = note[block.start : block.end].partition("\n")
            title, colon, rest = first_line.partition(":")
            name = _name_of(title, names)
            text_follows_colon = colon and name and rest.strip("*_ \r")
            body = block.start + len(title) + 1 if text_follows_colon else block.end
            found.append(_Heading(_bare(title), block.start, body, block.depth, name))
        elif block.kind != "code":
            for label in _LABEL.finditer(note, block.start, block.end):
                bold = label["a"]
                title = bold or label["b"]
                heading = _Heading(_bare(title), *label.span(), _BOLD if bold else _PLAIN, _name_of(title, names))
                stands_alone = bold and note[label.end() : label.end() + 1] in "\r\n"
                if heading.name or stands_alone:
                    found.append(heading)
    return found


def _leads_rules(heading: _Heading, note: str) -> bool:
    """Among the text of another part, "Rules:" is a heading only if a quotation follows."""
    next_line, _, _ = note[heading.body : heading.body + 200].lstrip().partition("\n")
    return heading.name == "rules" and bool(re.search('["“「«]', next_line))


def _name_of(title: str, names: Mapping[str, re.Pattern[str]]) -> str:
    bare = _bare(title)
    return next((name for name, pattern in names.items() if pattern.fullmatch(bare)), "")


def _bare(title: str) -> str:
    return re.sub(r"^[\W\d_]+|[\W_]+$", "", re.sub(r"\(.*", "", title[:200])).lower()
