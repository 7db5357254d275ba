"""Says where a request differs from the recorded one."""

import json
import operator
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from handoff.errors import HandoffError
from handoff.text import shared_start

_AROUND = 60


class CassetteError(HandoffError):
    """A replay left the recorded path."""


class Difference(NamedTuple):
    place: str
    recorded: str
    sent: str

    def __str__(self) -> str:
        start = max(0, len(shared_start(self.recorded, self.sent)) - _AROUND)
        old, new = (("…" if start else "") + text[start : start + 3 * _AROUND] for text in self[1:])
        return f"at {self.place.lstrip('.') or 'the body'}\n  recorded: {old!r}\n  sent:     {new!r}"


def differences(
    old: Any, new: Any, same_text: Callable[[str, str], bool] = operator.eq, place: str = ""
) -> Iterator[Difference]:
    """Of two JSON values, in order."""
    if old == new or (isinstance(old, str) and isinstance(new, str) and same_text(old, new)):
        return
    if isinstance(old, list) and isinstance(new, list):
        old, new, form = dict(enumerate(old)), dict(enumerate(new)), "[{}]"
    elif isinstance(old, dict) and isinstance(new, dict):
        form = ".{}"
    else:
        yield Difference(place, _shown(old), _shown(new))
        return
    for key in old | new:
        yield from differences(
            old.get(key, "(nothing)"), new.get(key, "(nothing)"), same_text, place + form.format(key)
        )


def _shown(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
