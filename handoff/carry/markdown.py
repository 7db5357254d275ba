"""The blocks of a model's reply, as a Markdown parser finds them."""

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


class Block(NamedTuple):
    """`kind` is "heading", "paragraph", "item" (of an outermost list), "row" (of a table's body) or "code"."""

    kind: str
    start: int
    end: int
    depth: int = 0  # of a heading


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Without `code`, a reply that is indented reads like one that isn't.
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "code", "reference"])


def blocks(text: str) -> list[Block]:
    """In order. Quoted blocks count as the others do, and so does what a fence around the whole reply holds."""
    if wrapped := re.fullmatch(
        r"((?:[^\n`]*\n){0,3}?\s*+```(?i:markdown|md|text)?\s*?\n)(.*)\n```[^`]{0,200}", text, re.DOTALL
    ):
        skip = len(wrapped[1])
        inner = [each._replace(start=each.start + skip, end=each.end + skip) for each in _blocks(wrapped[2])]
        return [*_blocks(wrapped[1].rpartition("```")[0]), *inner]
    return _blocks(text)


def _blocks(text: str) -> list[Block]:
    starts = [0, *(each.end() for each in re.finditer(r"\r\n?|\n", text)), len(text)]
    kinds = {"heading_open": "heading", "paragraph_open": "paragraph", "list_item_open": "item", "fence": "code"}
    found: list[Block] = []
    in_body = False
    for token in _parser().parse(text):
        in_body = token.type == "tbody_open" or (in_body and token.type != "tbody_close")
        kind = "row" if token.type == "tr_open" and in_body else kinds.get(token.type)
        if kind and token.map and (not found or starts[token.map[0]] >= found[-1].end):
            depth = int(token.tag[1]) if kind == "heading" else 0
            found.append(Block(kind, starts[token.map[0]], starts[token.map[1]], depth))
    return found
