"""Text as one line, counted nouns, and where two texts part."""


def line(text: str, most: int) -> str:
    """`text` as one line of at most so many characters."""
    flat = " ".join(text[: 20 * most].split())
    return flat if len(flat) <= most else f"{flat[: most - 1]}…"


def shared_start(*texts: str) -> str:
    """The longest text that all of these begin with."""
    first, last = min(texts), max(texts)
    return next((first[:at] for at, (a, b) in enumerate(zip(first, last, strict=False)) if a != b), first)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
