"""Tells our words from the caller's, by watching what the templates give during a replay.

Nothing here knows how a prompt is worded. Today's words come from today's templates, and the recorded ones from the
templates that the cassette holds.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from handoff.errors import InputError
from handoff.replay.difference import Difference
from handoff.templates import Prompts
from handoff.transfer.template_check import fits

# Most of what these give is the caller's, so their text is compared, in the recorded wording.
_SYSTEM_TEMPLATES = ("system", "servers")
_STARTS_OF_PROMPTS = ("read_back",)  # the notices that stand before a template's text
_CALLERS_VALUES = ("focus", "question")
_COUNT, _ENTRY = 987654321, 123456789  # to find where a marker has its numbers
_NUMBER = re.compile(r"\d+")

Render = Callable[[Prompts], str]


class Wording:
    """What is known of our own words, then and now."""

    def __init__(self, shipped_then: Mapping[str, str], mask: Callable[[str], str]) -> None:
        self.shipped_then = shipped_then
        self.mask = mask  # hides keys, as they are hidden in every request that is compared
        self.prompts: set[str] = set()  # what whole templates have given: side prompts, and the blocks of openings
        self.callers_values: set[str] = set()  # what the caller had us put into one of those
        self.changed_by_caller: list[Difference] = []  # where their templates gave other text than the recorded ones
        self.bridges: set[str] = set()  # the replies that we put before a prompt, where a provider needs one
        self.with_our_counts: set[str] = set()  # what macros have given that were passed a number of ours
        self._recorded_for: dict[str, str] = {}  # by today's text of a system prompt or a macro, where that differs
        self._markers: dict[str, re.Pattern[str]] = {}  # which stand for text that was left out

    def watching(self, overrides: Mapping[str, str], overrides_then: Mapping[str, str]) -> "WatchedPrompts":
        """Today's templates, for one `Context`."""
        for layers in ([overrides], [overrides_then, self.shipped_then]):
            self._learn_notices(layers)
        return WatchedPrompts(self, overrides, overrides_then)

    def rendered(self, text: str, recorded: str | None) -> None:
        """Keep how the recording words a system prompt or a macro."""
        if text and recorded is not None and recorded != text:
            self._recorded_for[text] = recorded

    def is_prompt(self, text: str) -> bool:
        return text.startswith(tuple(self.prompts))

    def same(self, recorded: str, sent: str) -> bool:
        """Whether two texts differ only in our words, and in where we clipped them."""
        if self.same_but_for_clips(recorded, sent):
            return True
        if sent in self.with_our_counts:
            return _NUMBER.sub("", recorded) == _NUMBER.sub("", self.as_recorded(sent))
        return self.same_but_for_clips(recorded, self.as_recorded(sent))

    def as_recorded(self, text: str) -> str:
        """The text, with our words in it as they were then."""
        pairs = ((self.mask(today), then) for today, then in list(self._recorded_for.items()))
        reworded = {today: self.mask(then) for today, then in pairs if today in text}
        if not reworded:
            return text
        longest_first = sorted(reworded, key=len, reverse=True)
        return re.sub("|".join(map(re.escape, longest_first)), lambda found: reworded[found[0]], text)

    def whole_length(self, text: str) -> int:
        """The length that a text had before it was clipped."""
        return self._ends(text)[1]

    def is_excerpt(self, excerpt: str, text: str) -> bool:
        """Whether we could have made this of a text: by clipping it, or by leaving sentences or secrets out."""
        if self.same_but_for_clips(excerpt, text):
            return True
        pieces = [excerpt]
        for marker in list(self._markers.values()):
            pieces = [part for piece in pieces for part in marker.sub("\0", piece).split("\0")]
        only_clipped = len(pieces) == 2 and self.whole_length(excerpt) != len(excerpt)
        if len(pieces) == 1 or only_clipped:
            return False
        position = 0
        for piece in map(str.strip, pieces):
            position = text.find(piece, position)
            if position < 0:
                return False
            position += len(piece)
        return True

    def same_but_for_clips(self, first: str, second: str) -> bool:
        """Whether two texts could be one, clipped at different places or not at all."""
        if first == second:
            return True
        head, length, tail = self._ends(first)
        other_head, other_length, other_tail = self._ends(second)
        heads_agree = head.startswith(other_head) or other_head.startswith(head)
        tails_agree = tail.endswith(other_tail) or other_tail.endswith(tail)
        return length == other_length and heads_agree and tails_agree

    def _ends(self, text: str) -> tuple[str, int, str]:
        """What a clip kept of a text's start, the length of the whole, and what it kept of the end."""
        for marker in list(self._markers.values()):
            if marker.groups and (found := marker.search(text)):
                head, tail = text[: found.start()].removesuffix("\n"), text[found.end() :].removeprefix("\n")
                return head, len(head) + int(found[1]) + len(tail), tail
        return text, len(text), text

    def _learn_notices(self, layers: list[Mapping[str, str]]) -> None:
        def say(macro: str, **values: int) -> str:
            return _try("notices.j2", layers, lambda prompts: prompts.notice(macro, **values)) or ""

        self.bridges.add(say("bridge"))
        markers = [say("clipped", characters=_COUNT, entry=_ENTRY), say("cut", characters=_COUNT)]
        for marker in filter(None, [*markers, say("gap"), say("withheld")]):
            pattern = re.escape(marker).replace(str(_COUNT), r"(\d{1,12})").replace(str(_ENTRY), r"\d+")
            self._markers.setdefault(pattern, re.compile(pattern))


class WatchedPrompts(Prompts):
    """Renders today's templates, and tells a `Wording` what they gave."""

    def __init__(self, wording: Wording, overrides: Mapping[str, str], overrides_then: Mapping[str, str]) -> None:
        super().__init__(overrides)
        self._wording = wording
        self.overrides_then = overrides_then

    def attempt(self, name: str, /, **values: Any) -> str:
        text = super().attempt(name, **values)

        def render(prompts: Prompts) -> str:
            return prompts.attempt(name, **values)

        self._check_override(f"{name}.j2", text, render)
        if name in _SYSTEM_TEMPLATES:
            self._wording.rendered(text, self._as_recorded(f"{name}.j2", render))
        elif text:
            self._wording.prompts.add(self._wording.mask(text))
            self._wording.callers_values.update(values[key] for key in _CALLERS_VALUES if values.get(key))
        return text

    def say(self, name: str, macro: str, /, **values: Any) -> str:
        text = super().say(name, macro, **values)

        def render(prompts: Prompts) -> str:
            return prompts.say(name, macro, **values)

        self._check_override(f"{name}.j2", text, render)
        self._wording.rendered(text, self._as_recorded(f"{name}.j2", render))
        if text and name == "notices" and macro in _STARTS_OF_PROMPTS:
            self._wording.prompts.add(self._wording.mask(text))
        if any(type(value) is int for value in values.values()):
            self._wording.with_our_counts.add(text)
        return text

    def _as_recorded(self, file: str, render: Render) -> str | None:
        return _try(file, [self.overrides_then, self._wording.shipped_then], render)

    def _check_override(self, file: str, text: str, render: Render) -> None:
        """Both templates are given the same values, so no change of ours can come between them."""
        if self.overrides.get(file) == self.overrides_then.get(file):
            return
        if file in self.overrides_then and not fits(file, self.overrides_then[file]):
            return  # a change of ours made the caller remove or rewrite it
        recorded, if_unchanged = self._as_recorded(file, render), _try(file, [self.overrides_then], render)
        if text not in (recorded, if_unchanged):
            self._wording.changed_by_caller.append(Difference(file, recorded or if_unchanged or "", text))


def _try(file: str, layers: list[Mapping[str, str]], render: Render) -> str | None:
    """What one template gives from these layers. None if it needs a value or a filter that we no longer have."""
    try:
        return render(Prompts(*({file: layer[file]} for layer in layers if file in layer)))
    except InputError:
        return None
