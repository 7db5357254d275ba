"""Asks a program's own sections, from `Context(sections=[...])`, for their texts."""

import inspect
from collections.abc import Awaitable, Iterable
from typing import Protocol

from handoff.dialects.parts import BYTES_PER_TOKEN
from handoff.errors import InputError
from handoff.session.plain import whole
from handoff.snapshot import Snapshot
from handoff.text import line
from handoff.transfer.draft import Draft
from handoff.transfer.sections import OWN_SHARES, OwnText


class Section(Protocol):
    """Something that your application knows and a child needs, for `Context(sections=[...])`."""

    @property
    def name(self) -> str:
        """Its heading in `handoff.md`."""

    def render(self, state: Snapshot, draft: Draft, tokens: int) -> str | Awaitable[str]:
        """Its text, in at most so many tokens, the most important first. An empty one is left out. It may be async."""


def checked_sections(given: Iterable[Section]) -> list[Section]:
    sections = list(given) if isinstance(given, Iterable) else [given]
    for section in sections:
        has_name = isinstance(getattr(section, "name", None), str) and section.name.strip()
        can_render = callable(getattr(section, "render", None))
        if isinstance(section, type) or not (has_name and can_render):
            raise InputError(f"{section!r} can't be a section. Give an object with a `name` and a `render` method.")
    return sections


async def rendered(draft: Draft, opening_bytes: int) -> list[OwnText]:
    """Asks each section once. One that fails is left out, since a handoff mustn't be stuck."""
    state = draft.facts.state
    tokens = int(OWN_SHARES[-1] * opening_bytes / BYTES_PER_TOKEN)
    found = []
    for section in state.options.sections:
        try:
            text = section.render(state, draft, tokens)
            if inspect.isawaitable(text):
                text = await state.report.waiting.finish(text)
            if not isinstance(text, str):
                raise TypeError(f"`render` gave {type(text).__name__}, not str")
            if text.strip():
                found.append(OwnText(line(section.name, 100), draft.facts.mask(whole(text.strip()))))
        except Exception as error:
            await state.report.warn(f"The section {section.name} was left out: {type(error).__name__}: {error}")
    return found
