"""Text as one line or made safe to print, counted nouns, amounts, and where two texts part."""

import re

# It is compiled at its first use, so that `--help` doesn't wait for that.
_CONTROL = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


def safe(text: str) -> str:
    """Returns `text` with a visible stand-in for each character that a terminal would obey."""
    return re.sub(_CONTROL, lambda found: found[0].encode("unicode_escape").decode(), text.replace("\r\n", "\n"))


def line(text: str, most: int) -> str:
    """`text` as one line of at most so many characters."""
    flat = " ".join(text[: 20 * most].split())
    return flat if len(flat) <= most else f"{flat[: most - 1]}…"


def shared_start(*texts: str) -> str:
    """The longest text that all of these begin with."""
    first, last = min(texts), max(texts)
    return next((first[:at] for at, (a, b) in enumerate(zip(first, last, strict=False)) if a != b), first)


def around(text: str, words: str) -> tuple[str, str] | None:
    """What `text` has before and after `words`, if it holds them. Where they come twice, an end of the text counts."""
    if text.lstrip().startswith(words) and not text.rstrip().endswith(words):
        before, found, after = text.partition(words)
    elif words:
        before, found, after = text.rpartition(words)
    else:
        return text, ""
    return (before, after) if found else None


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def dollars(amount: float | None) -> str:
    if amount is None:
        return "unknown"
    return f"${amount:.2f}" if amount >= 1 else f"${amount:.4f}"
