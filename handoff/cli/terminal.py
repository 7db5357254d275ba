"""Writing to a terminal. Whatever a model or a file says stays text."""

import re
import sys

# It is compiled at its first use, so that `--help` doesn't wait for that.
_CONTROL = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


def safe(text: str) -> str:
    """Returns `text` with a visible stand-in for each character that a terminal would obey."""
    return re.sub(_CONTROL, lambda found: found[0].encode("unicode_escape").decode(), text.replace("\r\n", "\n"))


def out(text: str = "") -> None:
    print(safe(text), flush=True)


def err(text: str) -> None:
    print(safe(text), file=sys.stderr, flush=True)
