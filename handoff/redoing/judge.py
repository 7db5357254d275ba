"""Scores what is left of one cut. A model writes probes, answers them from each text alone, and marks that blind.

Each of those is a request of its own, which shares nothing with the others but what it is given.
"""

import json
import string
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack, suppress
from typing import Any, TypeVar

from pydantic import ValidationError

from handoff.budget.limits import ASSUMED_WINDOW
from handoff.dialects.parts import Json
from handoff.engine.conversation import Engine
from handoff.engine.side import MOST_OUTPUT
from handoff.errors import HandoffError
from handoff.evaluation.results import Answer, MarkedProbe
from handoff.providers import catalog
from handoff.providers.bill import Bill
from handoff.providers.endpoints import Endpoint
from handoff.providers.failure import ProviderError
from handoff.redoing import probes
from handoff.redoing.cuts import Cut
from handoff.redoing.probes import Probe
from handoff.redoing.resuming import KeptReplies, key_of, resuming
from handoff.redoing.sources import KEPT, Source, with_later_work
from handoff.text import counted, line

T = TypeVar("T")

LEAST_PROBES = 3  # that a writer has to give
MARKS = (0, 0.5, 1)
MOST_ANSWER = 1_000  # characters
_HISTORY_SHARE = 0.75  # of the window


class JudgeError(HandoffError):
    """A cut can't be scored at all. `failure` is the provider's, if that was the cause."""

    def __init__(self, doing: str, cause: str, failure: ProviderError | None = None) -> None:
        super().__init__(f"The judge failed at {doing}: {cause}")
        self.failure = failure


def ends_all(failure: ProviderError | None) -> bool:
    """Whether every further request would fail alike."""
    return bool(failure and (failure.unreachable or failure.http in (401, 403, 404)))


class Judge:
    """Judges one cut, and keeps its probes and the replies that were of use."""

    def __init__(self, endpoint: Endpoint, engine: Engine, source: Source, cut: Cut) -> None:
        self.endpoint = endpoint
        self.bill = Bill()
        # Under a cassette they are kept in its own folder, so that every request is made.
        folder = engine.store.home / KEPT if engine.recorder.in_order else source.kept
        self.file = probes.file_for(cut, folder)
        self.probes = probes.load(self.file) if self.file.exists() else []
        self._engine = engine
        self._prompts = engine.options.prompts
        self._source = source.name
        self._cut = cut
        self._window = engine.options.window or engine.recorder.facts(endpoint.model).window or ASSUMED_WINDOW
        self._replies = KeptReplies(self.file.with_name(f"{self.file.stem.replace('probes', 'judged')}.jsonl"))
        if not self.probes:
            cut = with_later_work(cut)
        self.evidence = probes.evidence_for(cut, endpoint.recipient, engine.options, int(_HISTORY_SHARE * self._window))

    async def marked(
        self, ceiling: str, openings: Mapping[str, str], closing: AsyncExitStack, on_step: Callable[[str], object]
    ) -> list[MarkedProbe]:
        """Scores each opening, and the whole history under the name `ceiling`."""
        client = self.endpoint.client(closing, self._engine.recorder)
        self._client = resuming(client, self.endpoint, self._replies, self._engine)
        mask, history = self.evidence.shown.mask, self._prompts.notice("written", text=self.evidence.history)
        try:
            if not self.probes:
                on_step("The judge writes the probes")
                self.probes = probes.kept(self.file, await self._write(history))
            answers = {}
            for name, context in {ceiling: history, **openings}.items():
                on_step(f"A fresh reader answers from {'the whole history' if name == ceiling else name}")
                answers[name] = await self._read(name, context if name == ceiling else mask(context), name == ceiling)
            on_step("The judge marks the answers")
            marks = await self._mark(answers)
        finally:
            for reply in self._client.paid:
                usage = reply.usage if reply.usage and reply.usage.input else None
                self.bill.add(catalog.cost(self.endpoint.model, usage, self._engine.options.rates) if usage else None)

        found = []
        for number, probe in enumerate(self.probes, 1):
            given = {name: Answer(texts.get(number), marks.get((number, name))) for name, texts in answers.items()}
            found.append(MarkedProbe(self._source, self._cut.number, probe.kind, probe.question, probe.answer, given))
        return found

    async def _write(self, history: str) -> list[Probe]:
        def read(reply: Json) -> dict[int, Probe]:
            listed = reply.get("probes")
            found = {}
            for number, given in enumerate(listed[: probes.USUAL_PROBES] if isinstance(listed, list) else []):
                with suppress(ValidationError):
                    found[number] = Probe.model_validate(given)
            return found

        prompt = self._prompts.render("write_probes", future=self.evidence.future)
        written = await self._ask("probes", "writing the probes", history, prompt, read, LEAST_PROBES, cache=True)
        if len(written) < LEAST_PROBES:
            raise JudgeError("writing the probes", f"it gave only {len(written)}. Try a stronger model.")
        return list(written.values())

    async def _read(self, name: str, context: str, cache: bool) -> dict[int, str]:
        """The answers by their probes' numbers. One reader that fails leaves the others' scores standing."""
        numbers = range(1, len(self.probes) + 1)

        def read(reply: Json) -> dict[int, str]:
            given = {number: reply.get(str(number)) for number in numbers}
            usable = {number: str(text) for number, text in given.items() if isinstance(text, str | int | float)}
            return {number: line(text, MOST_ANSWER) for number, text in usable.items() if text.strip()}

        questions = [line(self.evidence.shown.mask(probe.question), 2_000) for probe in self.probes]
        prompt, doing = self._prompts.render("answer_probes", questions=questions), f"answering from {name}"
        try:
            answers = await self._ask("read", doing, context, prompt, read, len(numbers), cache)
        except JudgeError as error:
            if ends_all(error.failure):
                raise
            await self._warn(f"{error} Those answers count as missing.")
            return {}
        if len(answers) < len(numbers):
            await self._warn(f"The reader of {name} left out {counted(len(numbers) - len(answers), 'answer')}.")
        return answers

    async def _mark(self, answers: Mapping[str, Mapping[int, str]]) -> dict[tuple[int, str], float]:
        """The marks by probe and name. Equal answers are marked once, and their order doesn't tell whose they are."""
        mask = self.evidence.shown.mask
        sheets: list[Json] = []
        whose: dict[tuple[int, str], tuple[str, str]] = {}  # each answer's place in the sheets
        for number, probe in enumerate(self.probes, 1):
            given = {name: texts[number] for name, texts in answers.items() if number in texts}
            shuffled = sorted(set(given.values()), key=lambda text: key_of(probe.question, text))
            letters = dict(zip(shuffled, string.ascii_uppercase, strict=False))
            if letters:
                by_letter = {letter: text for text, letter in letters.items()}
                sheets.append({"question": mask(probe.question), "answer": mask(probe.answer), "given": by_letter})
                whose |= {(number, name): (str(len(sheets)), letters[text]) for name, text in given.items()}
        if not sheets:
            raise JudgeError("answering the probes", "no reader gave an answer that could be read.")

        def read(reply: Json) -> dict[tuple[int, str], float]:
            found = {}
            for answer, (sheet, letter) in whose.items():
                marks = reply.get(sheet)
                if (mark := _mark_in(marks.get(letter) if isinstance(marks, dict) else None)) is not None:
                    found[answer] = mark
            return found

        prompt = self._prompts.render("mark_answers", probes=sheets)
        marks = await self._ask("judge", "marking", "", prompt, read, len(whose))
        if len(marks) < len(whose):
            await self._warn(f"{counted(len(whose) - len(marks), 'answer')} got no verdict that could be read.")
        return marks

    async def _ask(
        self,
        phase: str,
        doing: str,
        context: str,
        prompt: str,
        read: Callable[[Json], dict[T, Any]],
        wanted: int,
        cache: bool = False,
    ) -> dict[T, Any]:
        """What `read` finds in the reply. With fewer items than `wanted` it asks once more, and with none it raises."""
        best: dict[T, Any] = {}
        flaw = "wasn't the JSON that was asked for"
        for text in (prompt, f"{prompt}\n\n{self._prompts.notice('only_json')}"):
            try:
                reply = await self._client.side(
                    self._request(context, text, cache), phase, self._engine.options.timeout
                )
            except ProviderError as failure:
                self._replies.settle(usable=False)
                advice = " Give its window with --window." if failure.overflow else ""
                raise JudgeError(doing, f"{failure}{advice}", failure) from None
            if reply.stop != "end":
                flaw = f"was {reply.cut_off}"
            elif len(found := read(_object_in(reply.text))) > len(best):
                best = found
            if len(best) >= wanted:
                break
        # Probes are kept in their own file alone, so that to delete it brings new ones.
        self._replies.settle(usable=len(best) >= wanted and phase != "probes")
        if not best:
            raise JudgeError(doing, f"its reply {flaw}, twice. Run it again, or try a stronger model.")
        return best

    def _request(self, context: str, prompt: str, cache: bool) -> Json:
        """With `cache`, the context is marked for the provider's cache, since a second request begins with it."""
        dialect, limit = self.endpoint.dialect, min(MOST_OUTPUT, self._window // 8)
        request = dialect.request(self.endpoint.model, self._prompts.notice("examining"), [], limit)
        message = dialect.user(*filter(None, (context, prompt)))
        request[dialect.history_key].append(message)
        if cache:
            return dialect.finish(request, opening=message, side=True, bridge=self._prompts.notice("bridge"))
        return request

    async def _warn(self, message: str) -> None:
        await self._engine.report.warn(f"Handoff {self._cut.number} of {self._source}: {message}")


def remarks_on(judge: Judge) -> Sequence[str]:
    """What limits the probes that are about to be written."""
    remarks = []
    if judge.evidence.left_out:
        oldest = counted(judge.evidence.left_out, "oldest message")
        remarks.append(f"The judge had no room for the {oldest}, so neither the probes nor the ceiling cover those.")
    if not (judge.probes or judge.evidence.future):
        remarks.append("Nothing came after the handoff, so the probes were written from the history alone.")
    return remarks


def _object_in(text: str) -> Json:
    """The JSON object in a reply, which may stand in a code block or between sentences."""
    try:
        found = json.loads(text[text.find("{") : text.rfind("}") + 1], strict=False)
    except (ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}


def _mark_in(given: object) -> float | None:
    if isinstance(given, bool) or not isinstance(given, int | float | str):
        return None
    try:
        return float(given) if float(given) in MARKS else None
    except (ValueError, OverflowError):
        return None
