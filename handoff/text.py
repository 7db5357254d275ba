"""Text as one line, and counted nouns, for messages and listings."""


def line(text: str, most: int) -> str:
    """`text` as one line of at most so many characters."""
    flat = " ".join(text[: 20 * most].split())
    return flat if len(flat) <= most else f"{flat[: most - 1]}…"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
