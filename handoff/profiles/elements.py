"""Finds the elements, such as `<system-reminder>`, that a harness put into a block of the user's text."""

import re

from handoff.profiles.known import PROFILES
from handoff.profiles.profile import Passage

_OWNERS = {tag: profile for profile in PROFILES for tag in profile.tags}
_OPENING = rf"[ \t]*<({'|'.join(_OWNERS)})(?:\s[^>\n]*)?>"
_ON_ITS_LINE = re.compile(f"^{_OPENING}", re.MULTILINE)  # users speak of these tags too, but in a sentence
_NEXT = re.compile(_OPENING)
_FENCE = re.compile(r"^```", re.MULTILINE)


def split_elements(text: str, user_may_be_between: bool) -> list[Passage]:
    """An element reaches to the last closing tag of its name, since what it shows may hold one.

    Between two elements of one name we can't tell a forgery from the user, unless someone must have spoken.
    """
    passages: list[Passage] = []
    lasts: dict[str, int] = {}
    typed, at, fences = "", 0, 0
    while found := (at and _NEXT.match(text, at)) or _ON_ITS_LINE.search(text, at):
        closing = f"</{found[1]}>"
        last = lasts[closing] if closing in lasts else lasts.setdefault(closing, text.rfind(closing))
        last = last if last >= found.end() else -1
        end = len(text) if last < 0 else last + len(closing)
        fences += len(_FENCE.findall(text, at, found.start()))
        if last < 0 and (typed or text[at : found.start()]).strip():  # a harness closes what it adds
            end = found.end()
            typed += text[at:end]
        elif fences % 2 and _FENCE.search(text, end):  # the user has pasted it as code
            typed += text[at:end]
        else:
            typed += text[at : found.start()]
            profile = _OWNERS[found[1]]
            adjoining = re.split(rf"(?<={closing})\s*(?=<{found[1]}>)", text[found.start() : end].strip())
            passages += [profile.element(Passage(profile.tags[found[1]], each, found[1])) for each in adjoining]
        at = end
    if not passages:
        return [Passage("request", text)]
    if (typed := (typed + text[at:]).strip()) or not user_may_be_between:
        return [*passages, Passage("request", typed)]
    return _with_one_gap(passages)


def _with_one_gap(passages: list[Passage]) -> list[Passage]:
    gaps = []
    for at, each in enumerate(passages):
        tag = found[1] if (found := _NEXT.match(each.text)) else ""
        pieces = re.split(rf"(?<=</{tag}>)|(?=<{tag}>)", each.text)
        gaps += [(at, [piece for piece in pieces if piece])] if each.text.count(f"</{tag}>") > 1 else []
    if len(gaps) != 1 or len(gaps[0][1]) != 3 or not _NEXT.match(gaps[0][1][2]):
        return passages
    at, (before, between, after) = gaps[0]
    around = [*split_elements(before, False), *split_elements(after, False)]
    return [*passages[:at], *around, *split_elements(between.strip(), False), *passages[at + 1 :]]
