"""A model's Markdown for the terminal, block by block as it streams."""

import re

from markdown_it import MarkdownIt
from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import Markdown
from rich.segment import Segment

from handoff.text import safe

# With HTML on, anything in angle brackets would vanish.
_PARSER = MarkdownIt("commonmark", {"html": False}).enable(["strikethrough", "table"])
_FENCE = re.compile(r"\s*(`{3,}|~{3,})")


class Rendered:
    def __init__(self, text: str) -> None:
        self._markdown = Markdown("", hyperlinks=False, code_theme="ansi_dark")
        self._markdown.parsed = _PARSER.parse(safe(text))

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        # Again afterwards, since an entity such as `&#x202E;` is decoded on the way.
        for segment in console.render(self._markdown, options):
            yield Segment(safe(segment.text), segment.style)


def settled(text: str) -> int:
    """How much of a growing text is whole blocks: up to the last blank line outside code that no indent follows."""
    end = at = 0
    fence, blank = "", False
    for line in text.split("\n"):
        if blank and not fence and line[:1].strip():
            end = at
        if (found := _FENCE.match(line)) and (not fence or line.strip().startswith(fence)):
            fence = "" if fence else found[1]
        blank = not line.strip()
        at += len(line) + 1
    return end
