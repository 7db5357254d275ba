"""Sections of the application's own, at the end of handoff.md. A long one keeps its head."""

import inspect
from collections.abc import Awaitable, Iterable
from typing import Protocol

from handoff.dialects.estimate import BYTES_PER_TOKEN
from handoff.errors import InputError
from handoff.session.plain import whole
from handoff.text import line
from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection
from handoff.transfer.snapshot import Snapshot


class Section(Protocol):
    """Something that your application knows and a child needs, for `Context(sections=[...])`."""

    @property
    def name(self) -> str:
        """Its heading in `handoff.md`."""

    def render(self, state: Snapshot, draft: Draft, tokens: int) -> str | Awaitable[str]:
        """Its text, in at most so many tokens, the most important first. An empty one is left out. It may be async."""


class ApplicationText(OpeningSection):
    rank = 55
    shares = (0.1, 0.25)
    place = "document"

    def __init__(self, name: str, text: str) -> None:
        self._name, self._text = name, text

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        head = self._text.encode()[:limit].decode(errors="ignore")
        text = head if head == self._text else f"{head}\n{state.notice('cut', characters=len(self._text) - len(head))}"
        rendered = state.options.prompts.render("section", name=self._name, text=text)
        return Content(appended=[rendered] * bool(head), shortened=[self._name] * (head != self._text))


def checked_sections(given: Iterable[Section]) -> list[Section]:
    sections = list(given) if isinstance(given, Iterable) else [given]
    for each in sections:
        named = isinstance(getattr(each, "name", None), str) and each.name.strip()
        if isinstance(each, type) or not (named and callable(getattr(each, "render", None))):
            raise InputError(f"{each!r} can't be a section. Give an object with a `name` and a `render` method.")
    return sections


async def texts(state: Snapshot, draft: Draft, limit: int) -> list[tuple[str, str]]:
    """Each is asked once, on the caller's own thread. One that fails is left out, since a handoff mustn't be stuck."""
    found, tokens = [], int(ApplicationText.shares[-1] * limit / BYTES_PER_TOKEN)
    for section in state.options.sections:
        try:
            text = section.render(state, draft, tokens)
            text = await state.report.waiting.finish(text) if inspect.isawaitable(text) else text
            if not isinstance(text, str):
                raise TypeError(f"`render` gave {type(text).__name__}, not str")
            found += [(line(section.name, 100), draft.shown.mask(whole(text.strip())))] if text.strip() else []
        except Exception as error:
            await state.report.warn(f"The section {section.name} was left out: {type(error).__name__}: {error}")
    return found
