"""Cuts a session into stretches, and makes the probes for each: planted rules and facts, values, and questions."""

import copy
import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from handoff.evaluation.simulator import BYTES_PER_TOKEN
from handoff.evaluation.steps import Step
from handoff.templates import Prompts
from handoff.text import line

Kind = Literal["rule", "fact", "value", "question"]
KINDS: tuple[Kind, ...] = ("rule", "fact", "value", "question")
OF_EACH = 2
_VALUE = re.compile(r"(?<![\w.])(?:[A-Za-z]+_[A-Za-z_0-9]{4,30}|\d{4,9})(?!\w)")


@dataclass(frozen=True)
class Probe:
    kind: Kind
    question: str
    expected: str

    def matches(self, answer: str) -> bool:
        return bool(re.search(rf"(?<![A-Za-z0-9]){re.escape(self.expected)}(?![A-Za-z0-9])", answer))


@dataclass(frozen=True)
class Cut:
    steps: list[Step]
    probes: list[Probe]


def cuts(steps: Sequence[Step], budget: int, most: int, prompts: Prompts) -> list[Cut]:
    """Up to `most` stretches, each just past the budget, spread over the session. The same every time."""
    found = list(_stretches(steps, budget))
    chosen = [found[index * len(found) // min(most, len(found))] for index in range(min(most, len(found)))]
    return [_planted(stretch, random.Random(number), prompts) for number, stretch in enumerate(chosen)]


def _stretches(steps: Sequence[Step], budget: int) -> Iterator[list[Step]]:
    stretch: list[Step] = []
    size, request = 0, None
    for step in copy.deepcopy(list(steps)):
        request = step.typed[-1] if step.typed else request
        if not stretch and request is None:
            continue
        step.typed = step.typed or [request or ""] * (not stretch)
        stretch.append(step)
        # A result counts as far as it would be sent.
        size += step.size - sum(max(0, len(each.text.encode()) - budget // 3) for each in step.results)
        if size > budget * BYTES_PER_TOKEN and len(stretch) >= 2 * OF_EACH:
            yield stretch
            stretch, size = [], 0


def _planted(steps: list[Step], chance: random.Random, prompts: Prompts) -> Cut:
    def say(macro: str, **values: object) -> str:
        return prompts.say("probes", macro, **values)

    early = steps[: max(OF_EACH, len(steps) * 2 // 3)]
    probes = list(_values(steps, early, chance, prompts))
    answered = [(step.typed[-1], step.text) for step in early if step.typed and len(step.text) > 80]
    for request, reply in chance.sample(answered, min(OF_EACH, len(answered))):
        probes.append(Probe("question", say("question", request=line(request, 300)), line(reply, 1_500)))
    for number in range(OF_EACH):
        tag, port = f"{chance.choice('BKQVZ')}X{chance.randrange(1_000, 9_999)}", str(chance.randrange(20_000, 60_000))
        chance.choice([step for step in early if step.typed]).typed[-1] += f"\n{say('rule', number=number, tag=tag)}"
        step, fact = chance.choice(early), say("fact", number=number, port=port)
        if step.results:
            step.results[0] = replace(step.results[0], text=f"{fact}\n{step.results[0].text}")
        else:
            step.text += f"\n{fact}"
        probes += [
            Probe("rule", say("ask_rule", number=number), tag),
            Probe("fact", say("ask_fact", number=number), port),
        ]
    return Cut(steps, probes)


def _values(steps: list[Step], early: list[Step], chance: random.Random, prompts: Prompts) -> Iterator[Probe]:
    """A name or a number that occurs once, with the words before it as the cue."""
    texts = [text for step in steps for text in (*step.typed, step.text, *(p.text for p in step.calls + step.results))]
    counts = Counter(value for text in texts for value in _VALUE.findall(text))
    found = [
        (cue, match[0])
        for step in early
        for text in (step.text, *(result.text[:300] for result in step.results))
        for match in _VALUE.finditer(text)
        if counts[match[0]] == 1 and len(cue := text[: match.start()].rpartition("\n")[2][-80:].strip()) >= 20
    ]
    for cue, value in chance.sample(found, min(OF_EACH, len(found))):
        yield Probe("value", prompts.say("probes", "ask_value", cue=cue), value)
