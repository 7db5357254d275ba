"""Says where a request differs from the recorded one."""

import json
from typing import Any

from handoff.errors import HandoffError

_AROUND = 60


class CassetteError(HandoffError):
    """A replay left the recorded path."""


def difference(recorded: str, sent: str) -> str:
    try:
        place, old, new = _first(json.loads(recorded), json.loads(sent), "")
    except ValueError:
        place, old, new = "", recorded, sent
    if old == new:
        place, old, new = "", recorded, sent  # the same JSON, spelled another way
    same = next(
        (at for at, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]), min(len(old), len(new))
    )
    start = max(0, same - _AROUND)
    old, new = (("…" if start else "") + text[start : start + 3 * _AROUND] for text in (old, new))
    return f"at {place.lstrip('.') or 'the body'}\n  recorded: {old!r}\n  sent:     {new!r}"


def _first(old: Any, new: Any, place: str) -> tuple[str, str, str]:
    if isinstance(old, list) and isinstance(new, list):
        old, new, form = dict(enumerate(old)), dict(enumerate(new)), "[{}]"
    elif isinstance(old, dict) and isinstance(new, dict):
        form = ".{}"
    else:
        return place, _shown(old), _shown(new)
    for key in old | new:
        if key not in old or key not in new or old[key] != new[key]:
            return _first(old.get(key, "(nothing)"), new.get(key, "(nothing)"), place + form.format(key))
    return place, "", ""


def _shown(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
