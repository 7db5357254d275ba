"""The tool with which a reviewer pages through all that a run has changed."""

import posixpath
from collections.abc import Callable

from handoff.carry.changes import heading
from handoff.dialects.parts import size
from handoff.errors import HandoffError
from handoff.snapshot import DIFF_TOOL, FileChange
from handoff.templates import Prompts
from handoff.tools.tool import Tool, ToolError, from_function

MOST_PAGE_BYTES = 50_000
_FRAME_BYTES = 100  # for what a page says of itself, besides the file that it begins in


def diff_tool(read: Callable[[], list[FileChange]], result_bytes: Callable[[], int | None], prompts: Prompts) -> Tool:
    """`result_bytes` tells the size past which a result is clipped. A page stays below it."""

    def diff(path: str = "", page: int = 1) -> str:
        try:
            files = [file for file in read() if _is_within(file.path, path) or _is_within(file.moved_from, path)]
        except HandoffError as error:
            raise ToolError("no_diff", cause=str(error)) from None
        if not files:
            return prompts.say("tools", "unchanged", path=path)
        pages = _pages(files, min(result_bytes() or MOST_PAGE_BYTES, MOST_PAGE_BYTES) - _FRAME_BYTES, prompts)
        if not 1 <= page <= len(pages):
            raise ToolError("no_diff_page", pages=len(pages))
        return f"{prompts.say('tools', 'diff_page', page=page, pages=len(pages))}\n{pages[page - 1]}"

    return from_function(diff, prompts.say("tools", DIFF_TOOL))


def _is_within(file: str, path: str) -> bool:
    wanted = posixpath.normpath(path)
    return wanted == "." or f"{file}/".startswith(f"{wanted}/")


def _pages(files: list[FileChange], room: int, prompts: Prompts) -> list[str]:
    """The list of the files, and then their diffs. A page that begins inside a diff names its file again."""
    pages = _Pages(room)
    for file in files:
        pages.add(heading(file, prompts))
    for file in files:
        if file.hunks:
            name = prompts.say("tools", "diff_of", path=file.path)
            first, *rest = file.hunks.split("\n")
            pages.add(f"{name}\n{first}")
            for text in rest:
                pages.add(text, under=name)
    return ["\n".join(lines) for lines in pages.lines]


class _Pages:
    def __init__(self, room: int) -> None:
        self.lines: list[list[str]] = [[]]
        self._room = self._left = room

    def add(self, text: str, under: str = "") -> None:
        """Only a line that no page could hold is broken."""
        while size(text) >= self._left:
            if size(under) + size(text) + 1 >= self._room or not self.lines[-1]:
                head = text[: self._left].encode()[: max(0, self._left - 1)].decode(errors="ignore")
                self.lines[-1].append(head)
                text = text[len(head) :]
            self.lines.append([under] if 0 < size(under) < self._room // 2 else [])
            self._left = self._room - sum(size(name) + 1 for name in self.lines[-1])
        self.lines[-1].append(text)
        self._left -= size(text) + 1
