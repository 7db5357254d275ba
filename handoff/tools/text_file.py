"""Changes a text file, and keeps how it was saved: its encoding, its byte order mark and the end of each line."""

import codecs
import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import takewhile

from handoff.session.plain import whole

# With these handlers, bytes that the encoding doesn't allow are written back as they came.
_ENCODINGS = (
    (codecs.BOM_UTF8, "utf-8", "surrogateescape"),
    (codecs.BOM_UTF16_LE, "utf-16-le", "surrogatepass"),
    (codecs.BOM_UTF16_BE, "utf-16-be", "surrogatepass"),
    (b"", "utf-8", "surrogateescape"),
)
_LINE_END = re.compile(r"\r?\n")


@dataclass(frozen=True)
class TextFile:
    """`read` shows line feeds whatever a file has, so that is how the model writes every line end."""

    text: str
    mark: bytes
    encoding: str
    errors: str

    @staticmethod
    def of(data: bytes) -> "TextFile":
        """Raises `UnicodeError` if it isn't text."""
        mark, encoding, errors = next(known for known in _ENCODINGS if data.startswith(known[0]))
        text = data.removeprefix(mark).decode(encoding, errors)
        if "\0" in text:
            raise UnicodeError("it holds a NUL")
        return TextFile(text, mark, encoding, errors)

    def count(self, old: str) -> int:
        return len(_pattern(old).findall(self.text)) if old else 0

    def edited(self, old: str, new: str) -> bytes:
        """The file with `new` in place of each `old`."""
        last_feed = self.text.rfind("\n")

        def replacement(found: re.Match[str]) -> str:
            feed = self.text.find("\n", found.start()) if found.start() < last_feed else last_feed
            return self._in_place_of(found[0], new, feed)

        return self._encoded(_pattern(old).sub(replacement, self.text))

    def rewritten(self, content: str) -> bytes:
        """The file with `content` in place of all its text."""
        if self.mark:
            content = content.removeprefix("\ufeff")
        return self._encoded(self._in_place_of(self.text, content, self.text.find("\n")))

    def _in_place_of(self, old: str, new: str, feed: int) -> str:
        """Spells `new` like `old`. `feed` is where the line feed is that tells how the lines around them end."""
        end = "\r\n" if feed > 0 and self.text[feed - 1] == "\r" else "\n"
        if "\r\n" in new and "\r\n" not in old and end == "\n":
            return new  # the model has asked for these line ends
        if old.count("\r\n") in (0, old.count("\n")) and whole(old) == old:
            return _LINE_END.sub(end, new)
        return _line_by_line(old, new, end)

    def _encoded(self, text: str) -> bytes:
        return self.mark + text.encode(self.encoding, self.errors)


def _pattern(old: str) -> re.Pattern[str]:
    """Finds `old` with either end to each of its lines."""
    lines = [re.escape(line) for line in old.split("\n")]
    return re.compile(_LINE_END.pattern.join(lines))


def _line_by_line(old: str, new: str, end: str) -> str:
    """A line that stays keeps its bytes. Another ends like the one that it replaces, or else like the one before it."""
    old_lines, old_ends, lines = _LINE_END.split(old), _LINE_END.findall(old), _LINE_END.split(new)
    shown = [whole(line) for line in old_lines]
    # The matcher is slow on a long text, most of which is usually the same at the start.
    same = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(shown[:-1], lines[:-1], strict=False)))
    spelled = [old_lines[at] + old_ends[at] for at in range(same)]
    end = old_ends[same - 1] if same else end
    for kind, start, stop, new_start, new_stop in SequenceMatcher(None, shown[same:], lines[same:]).get_opcodes():
        for offset, line in enumerate(lines[same + new_start : same + new_stop]):
            at = same + start + offset
            if at < min(same + stop, len(old_ends)):
                end = old_ends[at]
            spelled.append((old_lines[at] if kind == "equal" else line) + end)
    return "".join(spelled).removesuffix(end)
