"""Reads the replies of an interview, however they are laid out: read-back and questions, corrections and answers."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from handoff.carry.markdown import blocks, interview_parts, items_in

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

_READY_LINE = re.compile(r"^\W*ready\W*$|(?<=[.!] )READY\W*\Z", re.I | re.M)
_NONE = re.compile(
    r"[\W_]*(?:none|n/a|nothing|nenhuma?|ningun[oa]|aucune?|keine|nessuna|нет|无|没有|なし|없음"
    r"|no (?:more |further )?(?:corrections?|questions?)(?: (?:to|for|on) [^.,:;]+)?)"
    r"(?: needed| found| to correct| so far)?[*_]*(?:[.,;:!。)]| [-–—(]|\s*\Z)",
    re.I,
)
_AGREES = re.compile(
    r"[\W_]*(?:(?:I (?:have|see|found)|there are) no corrections?|(?:all|looks|seems) (?:good|right|correct|fine)"
    r"|(?:(?:your|the|its) (?:read-?back|understanding|summary)|that|this|everything)(?: \w+){0,4}? "
    r"(?:is|are|looks?) (?:all )?(?:accurate|correct|right|good|fine))\b",
    re.I,
)
_RESERVATION = re.compile(r"\b(?:except|but|however|apart from|other than|besides|(?:al)?though)\b", re.I)


class ReadBack(NamedTuple):
    """A reply of the child's."""

    text: str  # what it says besides its questions, unless that is only that it is ready
    questions: list[str]
    ready: bool = False
    follow_up: bool = False  # it will have more to ask


class Answer(NamedTuple):
    """A reply of the parent's."""

    corrections: list[str]
    text: str  # the rest


class _Piece(NamedTuple):
    listed: bool  # it is an item of a list
    text: str


def read_back_in(reply: str) -> ReadBack:
    """Parts a child's questions from the rest. Where they have a heading, the steps above it aren't taken for any."""
    text = _READY_LINE.sub("", FOLLOW_UP.sub("", reply))
    if headed := interview_parts(text, "questions"):
        part = headed[-1]
        before, listed, after = text[: part.start], text[part.body : part.end], text[part.end :]
        questions = questions_in(listed)
        if _NONE.fullmatch(listed.strip()):
            listed = ""
    else:
        before, listed, after = "", text, ""
        questions = questions_in(reply)
        if _items_in_json(reply) is not None and questions:
            listed = ""
    rest = f"{before}{_without(listed, questions)}\n{after}".strip()

    sentences = re.split(r"(?<=[.!?:;,])\s+|\n", rest)
    says_something = any(
        re.search(r"\w", sentence) and not (_READY.search(sentence) or sentence.rstrip("*_ ").endswith(":"))
        for sentence in sentences
    )
    return ReadBack(
        rest if says_something else "", questions, bool(_READY_LINE.search(reply)), bool(FOLLOW_UP.search(reply))
    )


def answer_in(reply: str) -> Answer:
    """Takes the corrections out of a parent's reply. If it says that there are none, its other words there stay."""
    reply = re.sub(r"(?m)^\d+[.)] +(?=#+ )", "", reply)  # it may give the heading as its answer to a question
    corrections, rest, taken_to = [], "", 0
    for part in interview_parts(reply, "corrections"):
        rest += reply[taken_to : part.start]
        taken_to = part.end
        body = reply[part.body : part.end].strip()
        items = [item for item in items_in(body) if re.search(r"\w", item)]
        if not (items and _finds_nothing(items[0])):
            corrections += [item for item in items if not _finds_nothing(item)]
        elif items[1:] or re.search(r"[.,;:!] +\w", body):
            rest += f"{body}\n\n"
    return Answer(corrections, (rest + reply[taken_to:]).strip())


def _finds_nothing(item: str) -> bool:
    return bool(_NONE.match(item) or _AGREES.match(item)) and not _RESERVATION.search(item)


def _without(text: str, questions: list[str]) -> str:
    """Leaves out the lines that hold these questions, but for what a line says before its first."""
    asked = [_letters(question) for question in questions]
    kept = []
    for written in text.split("\n"):
        before, *numbered = _MARKER.split(_BULLET.sub("", written))
        pieces = [_letters(piece) for piece in (before, *numbered)]
        is_asked = [bool(piece) and any(piece in question for question in asked) for piece in pieces]
        if not any(is_asked):
            kept.append(written)
        elif not is_asked[0] and before.strip():
            kept.append(before)
    return "\n".join(kept)


def _letters(text: str) -> str:
    return re.sub(r"[\W\d_]+", "", text)


def questions_in(reply: str) -> list[str]:
    """Finds the listed items that ask something, or else the lines that do, unless the child is ready."""
    pieces = [_Piece(listed, _plain(text)) for listed, text in _pieces(FOLLOW_UP.sub("", reply))]
    ready = any(_READY.search(text) for listed, text in pieces if not listed)
    asked = [text for listed, text in pieces if listed and (_MARK.search(text) or (_ASKS.match(text) and not ready))]
    if not (asked or ready):
        asked = [text for _, text in pieces if _MARK.search(text)]
    return asked[:MOST_QUESTIONS]


def _pieces(reply: str) -> Iterator[_Piece]:
    """Splits a reply into items and other lines. A number with only a title takes the block that follows it."""
    if (items := _items_in_json(reply)) is not None:
        yield from (_Piece(True, item) for item in items)
        return
    title = None
    for block in blocks(reply):
        before, *items = _split_at_numbers(block.kind, reply[block.start : block.end])
        if title is not None and not items and block.kind != "heading":
            before, items = "", [f"{title} {before}"]
        elif block.kind in ("item", "row"):
            before, items = "", [before, *items]
        elif title:
            yield _Piece(True, title)
        yield from (_Piece(False, text) for text in re.split(r"(?<=[?？؟])\s*\n", before) if text.strip())
        title = None
        if items and block.kind in ("heading", "paragraph") and not _MARK.search(items[-1]):
            title = items.pop()
        yield from (_Piece(True, item) for item in items)
    if title:
        yield _Piece(True, title)


def _items_in_json(reply: str) -> list[str] | None:
    """The items of a reply that is a JSON list, or an object that begins with one."""
    try:
        data = json.loads(re.sub(r"\A\s*```\w*|```\s*\Z", "", reply))
        if isinstance(data, dict):
            data = next(iter(data.values()), None)
        if isinstance(data, list):
            return [str(item.get("question", item) if isinstance(item, dict) else item) for item in data]
    except (ValueError, RecursionError):
        pass
    return None


def _split_at_numbers(kind: str, block: str) -> list[str]:
    """The text of a block before its first number, and then each numbered item."""
    text = re.sub(r"(?m)^[ \t]*> ?", "", block).strip()
    if kind == "row":
        text = " ".join(cell for cell in text.split("|") if not cell.strip().isdigit())
    elif kind == "item":
        text = _BULLET.sub("", text)
        first_line, _, _ = text.partition("\n")
        if not _MARK.search(first_line) and not _MARKER.match(text):
            return [text]  # the numbers below it are parts of one question
    return _MARKER.split(text)


def _plain(text: str) -> str:
    """One line, without bold marks around it."""
    flat = " ".join(text.removesuffix("```").split())
    if flat.count("**") % 2:
        return flat.replace("**", "", 1)
    return re.sub(r"^\*\*([^*]+)\*\*$", r"\1", flat)
