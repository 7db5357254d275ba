"""Puts keys back into a caller's request. Openings and clips come from the log, and an agent would copy their masks."""

import re
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from handoff.callers.history import HistoryItem
from handoff.dialects.parts import strings_in
from handoff.dialects.refusals import MARKS
from handoff.session.secrets import MASK
from handoff.text import shared_start

AROUND = 40  # characters on each side of a mask, by which to tell which key it was
LEAST_ALIKE = 6
MOST_PLACES = 200


class _Place(NamedTuple):
    before: str  # backwards
    after: str
    text: str  # a key, or the mask where the caller wrote that itself


def unmasked(messages: Any, history: Sequence[HistoryItem], held: Collection[str]) -> Any:
    """Put the keys that are `held` in the caller's history, at least one, in place of the masks in our messages.

    With several keys, a mask gets the one that stands between the same words in the history, or stays.
    """
    keys = sorted(held, key=len, reverse=True)
    pattern = re.compile("|".join(map(re.escape, [*keys, MASK])))
    places: list[_Place] = []
    for item in history:
        if item.keys or item.has_mask:
            for text in strings_in(item.message):
                masks = re.finditer(re.escape(MASK), pattern.sub(MASK, text))
                places += [_place(mask, key) for mask, key in zip(masks, pattern.findall(text), strict=True)]
    places = list(dict.fromkeys(places))[:MOST_PLACES]
    several = len({place.text for place in places}) > 1

    def restored(match: re.Match[str]) -> str:
        if not several:
            return keys[0]
        here = _place(match, "")
        scores: dict[str, int] = {}
        for place in places:
            alike = len(shared_start(place.before, here.before)) + len(shared_start(place.after, here.after))
            scores[place.text] = max(scores.get(place.text, 0), alike)
        best, second = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
        return best if scores[best] >= max(LEAST_ALIKE, scores[second] + 1) else MASK

    def restore(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: item if name in MARKS else restore(item) for name, item in value.items()}
        if isinstance(value, list):
            return list(map(restore, value))
        return re.sub(re.escape(MASK), restored, value) if isinstance(value, str) else value

    own = {id(item.message) for item in history}
    return [message if id(message) in own else restore(message) for message in messages]


def _place(match: re.Match[str], text: str) -> _Place:
    start, end = match.span()
    return _Place(match.string[max(0, start - AROUND) : start][::-1], match.string[end : end + AROUND], text)
