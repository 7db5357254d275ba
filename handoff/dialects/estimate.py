"""A cautious guess at tokens, for text that no provider has counted yet."""

import math
from collections.abc import Iterable

from handoff.dialects.parts import Part

# On real agent steps, a token for every 3 characters is too low at the median. Bytes keep it true of Chinese too.
BYTES_PER_TOKEN = 2.5
ATTACHMENT_TOKENS = 1_600
MESSAGE_TOKENS = 4


def size(text: str) -> int:
    """The length of a text in UTF-8."""
    return len(text) if text.isascii() else len(text.encode(errors="replace"))


def tokens(text: str) -> int:
    return math.ceil(size(text) / BYTES_PER_TOKEN)


def bytes_in(count: float) -> int:
    """How much text fits in so many tokens."""
    return int(count * BYTES_PER_TOKEN)


def weigh(parts: Iterable[Part]) -> int:
    """The tokens of one message."""
    weight = MESSAGE_TOKENS
    for part in parts:
        weight += ATTACHMENT_TOKENS if part.kind == "attachment" else tokens(part.name + part.text)
    return weight
