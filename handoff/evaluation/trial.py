"""Runs a strategy on a cut with a real model, and probes what is left. Replies are kept, so a run resumes."""

import math
import re
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from handoff.dialects.parts import Json, Part, Reply, ToolSpec
from handoff.engine import step as steps
from handoff.engine.conversation import Conversation, Engine
from handoff.engine.side import SideRequests
from handoff.evaluation import own_strategy
from handoff.evaluation.probes import KINDS, Cut, Probe
from handoff.evaluation.resuming import KeptReplies, ResumingClient, key_of
from handoff.providers.client import ModelClient
from handoff.providers.failure import ProviderError
from handoff.recall.search import Recall
from handoff.session.disk.store import FileStore
from handoff.session.log import Log, reporting
from handoff.snapshot import Trigger
from handoff.strategies import strategy_for
from handoff.strategies.base import HandoffStrategy
from handoff.transfer.model import SideError

MOST_LOOKUPS = 3
ANSWER_TOKENS = 2_048
_RECALL_SCHEMA = {"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]}


class Variant(NamedTuple):
    strategy: str
    interview: bool = False
    recall: bool = False


VARIANTS = {
    "none": Variant("none"),
    "compact": Variant("compact"),
    "clear": Variant("clear"),
    "note": Variant("handoff"),
    "note+interview": Variant("handoff", interview=True),
    "note+recall": Variant("handoff", recall=True),
    "note+interview+recall": Variant("handoff", interview=True, recall=True),
}


class Model(NamedTuple):
    name: str
    client: ModelClient
    server: str  # a key for all that shapes its replies and isn't in a request


@dataclass
class Score:
    """`low` and `high` bound the rate: a 95% Wilson interval, which takes the probes to be independent."""

    strategy: str
    right: int
    scored: int
    missing: int
    low: float | None
    high: float | None
    by_kind: dict[str, tuple[int, int]]


def score(name: str, marks: Sequence[tuple[Probe, bool | None]]) -> Score:
    given = [(probe.kind, mark) for probe, mark in marks if mark is not None]
    right, count = sum(mark for _, mark in given), len(given)
    by_kind = {kind: (sum(m for k, m in given if k == kind), sum(k == kind for k, _ in given)) for kind in KINDS}
    low, high = wilson(right, count) if count else (None, None)
    return Score(name, right, count, len(marks) - count, low, high, dict(by_kind.items()))


def wilson(right: int, count: int, z: float = 1.96) -> tuple[float, float]:
    middle = (right + z * z / 2) / (count + z * z)
    spread = z * math.sqrt(right * (count - right) / count + z * z / 4) / (count + z * z)
    return max(0.0, middle - spread), min(1.0, middle + spread)


class Trial:
    """One variant on one cut. It is played from its start each time, and `folder` keeps the replies that it has had."""

    def __init__(self, cut: Cut, name: str, engine: Engine, model: Model, judge: Model | None, folder: Path) -> None:
        is_own = own_strategy.is_own(name)
        self._cut, self._variant = cut, Variant(name) if is_own else VARIANTS[name]
        rounds = max(1, engine.options.rounds) if self._variant.interview else 0
        self._options = replace(engine.options, rounds=rounds, policy="budget")
        strategy = own_strategy.load(name) if is_own else strategy_for(self._variant.strategy)
        self._engine = replace(engine, options=self._options, strategy=strategy)
        self._folder = folder
        # Each trial has replies of its own, so that two variants never share a lucky note.
        self._replies = KeptReplies(folder / f"{key_of(cut, name)}.jsonl")
        self._model = self._resuming(model)
        self._judging = self._resuming(judge) if judge else None

    async def run(self, on_probe: Callable[[], None]) -> list[tuple[Probe, bool | None]]:
        """A mark of None is missing: a request failed, a reply was cut off, or no judge gave a verdict."""
        marks = []
        with reporting("write", self._folder):
            self._folder.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._folder.mkdir(0o700, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self._folder) as home:
            conversation = await self._shortened(FileStore(home).create("eval", session_id="eval"))
            self._replies.settle(usable=conversation is not None)
            for probe in self._cut.probes:
                marks.append((probe, await self._mark(conversation, probe) if conversation else None))
                on_probe()
        return marks

    def _resuming(self, model: Model) -> Model:
        return model._replace(client=ResumingClient(model.client, model.server, self._replies))

    async def _mark(self, conversation: Conversation, probe: Probe) -> bool | None:
        judge = self._judging if probe.kind == "question" else None
        if probe.kind == "question" and judge is None:
            return None
        try:
            answer = await self._ask(conversation, probe)
            self._replies.settle(usable=True)
            mark = await self._judge(judge, probe, answer) if judge else probe.matches(answer)
        except ProviderError as failure:
            if failure.unreachable or failure.http in (401, 404):
                raise
            await conversation.report.warn(f"A probe is missing. {failure}")
            mark = None
        self._replies.settle(usable=mark is not None)
        return mark

    async def _shortened(self, log: Log) -> Conversation | None:
        options, dialect = self._options, self._model.client.dialect
        tools = []
        if self._variant.recall:
            tools.append(ToolSpec("recall", options.prompts.say("tools", "recall"), _RECALL_SCHEMA))
        request = dialect.request(self._model.name, options.prompts.say("probes", "system"), tools, None)
        conversation = Conversation(self._engine, log, self._model.client, request, 0)
        await conversation.configure()
        for step in self._cut.steps:
            for text in step.typed:
                await conversation.add([dialect.user(text)], voice="user")
            await conversation.add(step.reply(dialect) + (dialect.results(step.results) if step.results else []))
        strategy = self._engine.strategy
        try:
            if isinstance(strategy, HandoffStrategy):
                await steps.hand_off(conversation, Trigger("requested"))
            elif edit := await strategy.shorten(conversation.state, SideRequests(conversation), "requested"):
                await steps.commit(conversation, edit)
        except SideError as error:
            if error.failure and (error.failure.unreachable or error.failure.http in (401, 404)):
                raise error.failure from None
            await conversation.report.warn(f"The probes of a cut are missing. {error}")
            return None
        return conversation

    async def _ask(self, conversation: Conversation, probe: Probe) -> str:
        dialect, view, options = conversation.state.dialect, conversation.state.view, self._options
        messages = [*view.messages, dialect.user(options.prompts.say("probes", "ask", question=probe.question))]
        for _ in range(MOST_LOOKUPS + 1):
            request = dialect.finish(
                {**conversation.state.request, dialect.history_key: messages},
                opening=view.opening,
                side=True,
                bridge=conversation.state.prompts.notice("bridge"),
            )
            reply = await self._send(self._model, request)
            if not (reply.calls and self._variant.recall):
                break
            queries = [
                str(call.arguments.get("query", "")) if isinstance(call.arguments, dict) else "" for call in reply.calls
            ]
            found = [
                Recall(conversation.log, options.prompts).tell(conversation.state.tip, query, None, 1)
                for query in queries
            ]
            results = [Part("result", text, call.call_id) for call, text in zip(reply.calls, found, strict=True)]
            messages += [*reply.messages, *dialect.results(results)]
        return reply.text

    async def _judge(self, judge: Model, probe: Probe, answer: str) -> bool | None:
        """The judge sees a question, a reference and an answer, and nothing of the strategy."""
        dialect, prompts = judge.client.dialect, self._options.prompts
        prompt = prompts.say("probes", "judge", question=probe.question, reference=probe.expected, answer=answer)
        request = dialect.lone_request(judge.name, prompts.say("probes", "judge_system"), [], None, prompt)
        verdict = re.match(r"\W*(correct|incorrect)\b", (await self._send(judge, request)).text, re.IGNORECASE)
        return verdict[1].lower() == "correct" if verdict else None

    async def _send(self, model: Model, request: Json) -> Reply:
        limit = min(ANSWER_TOKENS, (self._options.window or 1 << 20) // 32)
        request = model.client.dialect.with_limit(request, limit)
        reply = await model.client.side(request, "answer", self._options.timeout)
        if reply.stop != "end":
            raise ProviderError(f"The reply was {reply.cut_off}.")
        return reply
