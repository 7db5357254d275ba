"""A provider that only counts: a prefix cache, a bill, and filler for the side requests."""

import math
from dataclasses import dataclass, field
from typing import Any

from handoff.dialects import DIALECTS
from handoff.dialects.parts import Json, Usage
from handoff.evaluation.steps import Step
from handoff.providers.client import PHASE_HEADER

BYTES_PER_TOKEN = 3
SYSTEM_TOKENS = 300
NOTE_TOKENS = 1_500
READ_BACK_TOKENS = 300
QUESTIONS = 3
ANSWER_TOKENS = 400
DIALECT = DIALECTS["anthropic"]
ASSUMPTIONS = [
    "The replies and results are the recorded ones under every strategy.",
    "An edit that quotes a line that its request lacks costs a re-read: a step that fetches the text that held it.",
    "A name is missed if a call uses it, the session had shown it, and the request lacks it.",
    f"A token is {BYTES_PER_TOKEN} bytes. The system prompt and tools take {SYSTEM_TOKENS}. Thinking is left out.",
    "The longest prefix that is still cached is read, and the rest is written. Pauses are the recorded ones.",
    f"A note or a summary is {NOTE_TOKENS:,} tokens.",
    f"The child reads back in {READ_BACK_TOKENS} tokens and asks {QUESTIONS} questions. "
    f"The parent answers in {ANSWER_TOKENS} and corrects nothing, so there is one round.",
    "`decide` says yes.",
    "A note is filler, so the last view is credited only with what code carried.",
]


def filler(tokens: int, seed: int) -> str:
    """Each seed gives another text, so that one note is never read from another's cache."""
    mark = "".join(chr(ord("a") + int(digit)) for digit in str(seed))
    return f"{mark} {'and so on ' * (tokens * BYTES_PER_TOKEN // 10)}"


@dataclass
class Simulator:
    step: Step = field(default_factory=Step)  # the reply to the next work request
    bills: list[tuple[str | None, Usage]] = field(default_factory=list)
    last_work: Json = field(default_factory=dict)
    now: float = 0.0
    lifetime: float = math.inf  # of the cache
    _cache: dict[int, float] = field(default_factory=dict)  # when each prefix was last used
    _texts: dict[int, tuple[Json, str]] = field(default_factory=dict)
    _known: dict[int, tuple[Json, list[tuple[int, int]]]] = field(default_factory=dict)

    def create(self, **request: Any) -> Json:
        phase = request.get("extra_headers", {}).get(PHASE_HEADER)
        (reply,) = DIALECT.assistant(self._side(phase, request), []) if phase else self.step.reply(DIALECT)
        self.last_work = self.last_work if phase else request
        key, size = 0, SYSTEM_TOKENS * BYTES_PER_TOKEN
        cached = size * self._use(key)
        known, self._known = self._known, {}
        for message in request["messages"]:
            self._known[id(message)] = known.get(id(message)) or (message, _blocks(message))
            for identity, length in self._known[id(message)][1]:
                key, size = hash((key, identity)), size + length
                cached = size if self._use(key) else cached
        total, read = size // BYTES_PER_TOKEN, cached // BYTES_PER_TOKEN
        output = sum(length for _, length in _blocks(reply)) // BYTES_PER_TOKEN
        self.bills.append((phase, Usage(total, read, total - read, output)))
        usage = {"cache_read_input_tokens": read, "cache_creation_input_tokens": total - read, "output_tokens": output}
        return {**reply, "stop_reason": "end_turn", "usage": usage}

    def text_of(self, request: Json) -> str:
        known, self._texts = self._texts, {}
        for message in request["messages"]:
            found = known.get(id(message)) or (message, "\n".join(part.readable for part in DIALECT.parts(message)))
            self._texts[id(message)] = found
        return "\n".join(text for _, text in self._texts.values())

    def _use(self, key: int) -> bool:
        last, self._cache[key] = self._cache.get(key), self.now
        return last is not None and self.now - last <= self.lifetime

    def _side(self, phase: str, request: Json) -> str:
        if phase == "ask":
            questions = "\n".join(f"{number + 1}. {filler(25, number)}?" for number in range(QUESTIONS))
            read_back = f"## I will\n{filler(READ_BACK_TOKENS, len(self.bills))}\n## Questions\n{questions}"
            return read_back if len(request["messages"]) == 1 else "READY"
        return (
            "yes" if phase == "decide" else filler(NOTE_TOKENS if phase == "note" else ANSWER_TOKENS, len(self.bills))
        )


def _blocks(message: Json) -> list[tuple[int, int]]:
    return [(hash(part), len((part.name + part.text).encode())) for part in DIALECT.parts(message)]
