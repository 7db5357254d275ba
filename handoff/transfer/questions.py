"""The questions in a child's reply, however it lists them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from handoff.carry.markdown import blocks

MOST_QUESTIONS = 5

FOLLOW_UP = re.compile(r"^\W*follow[- ]?up\W*$", re.IGNORECASE | re.MULTILINE)
_NUMBER = (
    r"(?:(?:Q|Question|Pergunta|Pregunta|Frage|Domanda|Вопрос|问题|質問) ?#?(?:\d{1,2}|one|two|three|four"
    r"|five)?(?:[.):：]|(?<=\d)| [-–—])"
    r"|[(（\[]?\d{1,2}(?:[.:/](?!\d)|[)\]）、．]| [-–—]|\ufe0f?\u20e3)|#\d{1,2}[.:]?|\(?(?:[a-e]|i{1,3}|iv|v)[.)](?=\s)"
    r"|[①-⑩•・]|[一二三四五]、|(?:First|Second|Third|Fourth|Fifth|Finally)(?:ly)?[,:])"
)
_MARKER = re.compile(rf"(?:^[#>*_| \t]{{0,8}}|(?<=[?？:]) +[*_]{{0,2}}){_NUMBER}[*_:]*(?: [-–—])?\s*", re.I | re.M)
_BULLET = re.compile(r"\A[>\s]*(?:[-*+]|\d+[.)])\s+(?:\[ \] )?")
_MARK = re.compile(r"[?？؟\u037e]|[かの吗呢]。|[α-ώ];")
_ASKS = re.compile(
    r"\W*(?:please |请|I need (?:the|to know)|it is unclear|tell me|let me know|explain|clarify|describe"
    r"|(?:confirm|give me|show me|quote|provide|share|specify|point me|list (?:the|all|any)|summari[sz]e)\b"
    r"|wh(?:at|ich|y|ere)\b|how\b|did you|have you)",
    re.I,
)
_READY = re.compile(
    r"\bready\b|\bno (?:more |further )?questions\b|\b(?:shall|should|may|can) I (?:start|begin|proceed|go|take)", re.I
)


def questions_in(reply: str) -> list[str]:
    """The listed items that ask something. Without a list, the lines that do, unless the child is ready."""
    pieces = [(listed, _plain(text)) for listed, text in _pieces(FOLLOW_UP.sub("", reply))]
    ready = any(_READY.search(text) for listed, text in pieces if not listed)
    asked = [text for listed, text in pieces if listed and (_MARK.search(text) or (_ASKS.match(text) and not ready))]
    if not (asked or ready):
        asked = [text for _, text in pieces if _MARK.search(text)]
    return asked[:MOST_QUESTIONS]


def may_hold_questions(reply: str) -> bool:
    """A question mark, or a list from a child that doesn't say that it is ready."""
    return bool(_MARK.search(reply)) or (not _READY.search(reply) and any(listed for listed, _ in _pieces(reply)))


def _pieces(reply: str) -> Iterator[tuple[bool, str]]:
    """Each with whether it is an item of a list. A number with only a title takes what follows it."""
    with suppress(ValueError, RecursionError):
        data = json.loads(re.sub(r"\A\s*```\w*|```\s*\Z", "", reply))
        items = next(iter(data.values()), None) if isinstance(data, dict) else data
        if isinstance(items, list):
            yield from ((True, str(e.get("question", e) if isinstance(e, dict) else e)) for e in items)
            return
    title = None
    for block in blocks(reply):
        text = re.sub(r"(?m)^[ \t]*> ?", "", reply[block.start : block.end]).strip()
        if block.kind == "row":
            text = " ".join(cell for cell in text.split("|") if not cell.strip().isdigit())
        elif block.kind == "item":
            text = _BULLET.sub("", text)
        nested = block.kind == "item" and not _MARK.search(text.partition("\n")[0])
        before, *items = [text] if nested and not _MARKER.match(text) else _MARKER.split(text)
        if title is not None and not items and block.kind != "heading":
            before, items = "", [f"{title} {before}"]
        elif block.kind in ("item", "row"):
            before, items = "", [before, *items]
        elif title:
            yield True, title
        yield from ((False, each) for each in re.split(r"(?<=[?？؟])\s*\n", before) if each.strip())
        title = (
            items.pop() if items and block.kind in ("heading", "paragraph") and not _MARK.search(items[-1]) else None
        )
        yield from ((True, each) for each in items)
    yield from [(True, title)] if title else ()


def _plain(text: str) -> str:
    flat = " ".join(text.removesuffix("```").split())
    return flat.replace("**", "", 1) if flat.count("**") % 2 else re.sub(r"^\*\*([^*]+)\*\*$", r"\1", flat)
