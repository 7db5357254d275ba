"""A scripted model."""

import random
from dataclasses import dataclass, field

NOTE = "## Goal\nFinish the task that the user set.\n## Progress\nThe first part is done.\n## Next\nDo the second part."
QUESTION = "What did you never check?"
ANSWER = "1. I never checked the second part."
READ_BACK = "## The user wants\nIt done.\n## I will\nDo the second part.\n## I assume\nThe first part is checked."
CORRECTION = '"The first part is checked": it was written, and never run.'
_WORDS = ["amber", "basin", "cedar", "delta", "ember", "fjord", "grove", "heath", "inlet", "jetty", "knoll", "ledge"]


@dataclass
class Say:
    text: str = ""
    calls: list = field(default_factory=list)  # (name, arguments)
    thinking: str | None = None
    cut_off: bool = False
    refusal: bool = False
    stop: str | None = None  # a service's own stop reason
    usage: dict = field(default_factory=dict)  # fields that replace those of the count
    delay: float = 0.0
    stalls: bool = False  # its stream stays open after the text
    counted: int | bool = True  # False reports no usage, and a number reports that as the prompt's size


@dataclass
class Fail:
    """With status 200, a stream that ends early: after `text` if there is any, and with `body` as its last event."""

    status: int = 500
    body: object = None
    headers: dict = field(default_factory=lambda: {"retry-after": "0.001"})
    text: str = ""


def prose(tokens, seed=0):
    """Text that the provider counts as about so many tokens."""
    chance = random.Random(seed)
    return " ".join(chance.choice(_WORDS) for _ in range(tokens // 2))


class Model:
    """Each phase has a list of moves, and a usual move for when the list has run out. A move may be a function."""

    def __init__(self, work=(), note=(), ask=(), answer=()):
        self.moves = {None: list(work), "note": list(note), "ask": list(ask), "answer": list(answer)}
        self.usual = {None: Say("Done."), "note": Say(NOTE), "ask": self._ask_once, "answer": Say(ANSWER)}
        self.usual["decide"] = Say("No.")

    def __call__(self, request):
        moves = self.moves.get(request.phase)
        move = moves.pop(0) if moves else self.usual[request.phase]
        move = move(request) if callable(move) else move
        return Say(move) if isinstance(move, str) else move

    @staticmethod
    def _ask_once(request):
        return "READY" if len(request.turns) > 1 else f"1. {QUESTION}"


def reading(folder, count, tokens=700):
    for number in range(count):
        (folder / f"f{number}.txt").write_text(prose(tokens, number))
    return [Say("Next.", [("read", {"path": f"f{number}.txt"})], "Private thought.") for number in range(count)]
