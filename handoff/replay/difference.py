"""Says where a run differs from the recorded one."""

import json
import operator
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from handoff.errors import HandoffError
from handoff.text import shared_start

NOTHING = "(nothing)"
_AROUND = 60  # characters


class CassetteError(HandoffError):
    """A replay left the recorded path."""


class Difference(NamedTuple):
    place: str
    recorded: str
    sent: str

    def __str__(self) -> str:
        start = max(0, len(shared_start(self.recorded, self.sent)) - _AROUND)
        lead = "…" if start else ""
        recorded, sent = (lead + text[start : start + 3 * _AROUND] for text in (self.recorded, self.sent))
        return f"at {self.place.lstrip('.') or 'the body'}\n  recorded: {recorded!r}\n  sent:     {sent!r}"


def differences(
    recorded: Any, sent: Any, same_text: Callable[[str, str], bool] = operator.eq, place: str = ""
) -> Iterator[Difference]:
    """Each difference between two JSON values, in order."""
    if recorded == sent or (isinstance(recorded, str) and isinstance(sent, str) and same_text(recorded, sent)):
        return
    if isinstance(recorded, list) and isinstance(sent, list):
        recorded, sent, form = dict(enumerate(recorded)), dict(enumerate(sent)), "[{}]"
    elif isinstance(recorded, dict) and isinstance(sent, dict):
        form = ".{}"
    else:
        yield Difference(place, shown(recorded), shown(sent))
        return
    for key in recorded | sent:
        yield from differences(recorded.get(key, NOTHING), sent.get(key, NOTHING), same_text, place + form.format(key))


def place_of(text: str, value: Any, place: str = "") -> str | None:
    """The path to the last string in a JSON value that holds `text`."""
    if isinstance(value, str):
        return place if text and text in value else None
    inner = []
    if isinstance(value, list):
        inner = [(item, f"{place}[{index}]") for index, item in enumerate(value)]
    elif isinstance(value, dict):
        inner = [(item, f"{place}.{key}") for key, item in value.items()]
    for item, path in reversed(inner):
        if found := place_of(text, item, path):
            return found
    return None


def shown(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
