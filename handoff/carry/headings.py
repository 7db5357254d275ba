"""The parts of a note, under its headings. Models number, reword and translate them."""

import re
from collections import Counter
from typing import NamedTuple

from handoff.carry.markdown import blocks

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


class NotePart(NamedTuple):
    """`name` is that of the template's heading, or "". It is `sure` unless a reworded heading only suggests it."""

    name: str
    start: int
    body: int
    end: int
    sure: bool


class _Heading(NamedTuple):
    title: str
    start: int
    body: int
    depth: int

    @property
    def name(self) -> str:
        return next((name for name, pattern in _EXACT.items() if pattern.fullmatch(self.title)), "")


def parts_of(note: str) -> list[NotePart]:
    found = _headings(note)
    known = Counter(each.depth for each in found if each.name) or Counter(each.depth for each in found)
    depth = min(known, key=lambda each: (-known[each], each), default=0)  # at which the template's headings stand
    # Among the text of another part, "Rules:" is a heading only if a quotation follows.
    found = [
        each
        for each in found
        if each.depth <= depth
        or (each.name == "rules" and re.search('["“「«]', note[each.body :][:200].lstrip().partition("\n")[0]))
    ]
    level = [each for each in found if each.depth == depth]
    in_order = len(level) == len(_NAMES) and all(e.name in ("", name) for e, name in zip(level, _NAMES, strict=True))
    by_place = dict(zip(level, _NAMES, strict=True)) if in_order else {}
    parts = []
    for each, end in zip(found, [*(each.start for each in found[1:]), len(note)], strict=False):
        suggested = next((name for name, pattern in _WITHIN.items() if pattern.search(each.title)), "")
        name = each.name or by_place.get(each) or suggested
        parts.append(
            NotePart(name, each.start, each.body, end, bool(each.name) or by_place.get(each) == suggested != "")
        )
    return parts


def _headings(note: str) -> list[_Heading]:
    found = []
    for block in blocks(note):
        if block.kind == "heading":
            title, colon, rest = note[block.start : block.end].partition("\n")[0].partition(":")
            inline = colon and _Heading(_bare(title), 0, 0, 0).name and rest.strip("*_ \r")
            body = block.start + len(title) + 1 if inline else block.end
            found.append(_Heading(_bare(title), block.start, body, block.depth))
        elif block.kind != "code":
            for label in _LABEL.finditer(note, block.start, block.end):
                heading = _Heading(_bare(label["a"] or label["b"]), *label.span(), _BOLD if label["a"] else _PLAIN)
                alone = label["a"] and note[label.end() : label.end() + 1] in "\r\n"
                found += [heading] if heading.name or alone else []
    return found


def _bare(title: str) -> str:
    return re.sub(r"^[\W\d_]+|[\W_]+$", "", re.sub(r"\(.*", "", title[:200])).lower()
