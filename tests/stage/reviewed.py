"""A run in three stages whose moves a test gives for each stage, and a plan of a realistic length."""

import json
import re

from tests.stage.model import Say, prose
from tests.stage.staged import stage_of

SPEC = {
    "task": "Move the shop to the new tax rules.",
    "check": "true",
    "stages": [
        {"name": "plan", "task": "Write a numbered plan.", "read_only": True},
        {"name": "build", "task": "Carry out the plan."},
        {"name": "review", "task": "Check the change against the plan.", "read_only": True, "on_failure": "build"},
    ],
}
_PARTS = [
    "cart",
    "invoice",
    "refund",
    "coupon",
    "ledger",
    "export",
    "receipt",
    "quote",
    "audit",
    "report",
    "mail",
    "api",
]
ITEMS = [
    f"Make shop/{part}.py call rate_for. It now multiplies the {part} total by the constant VAT, which is wrong for "
    f"books and food. Keep the rounding of each line as it is, and add a case with two rates to tests/test_{part}.py."
    for part in _PARTS
]
PLAN = "Here is the plan.\n\n" + "\n".join(f"{number}. {item}" for number, item in enumerate(ITEMS, 1))


def call(tool, text="", **arguments):
    return Say(text, [(tool, arguments)])


def long_work(steps, budget, first=0):
    """Calls whose results each fill about a tenth of the budget."""
    words = prose(10, 0)
    return [
        call("bash", command=f"yes '{n} {words}' | head -c {budget * 3 // 10}") for n in range(first, first + steps)
    ]


class Run:
    """Each stage's moves are used up in order. After them it says that it is over."""

    def __init__(self, cli, model, provider, folder):
        self._cli, self._provider, self._file = cli, provider, folder.parent / "spec.json"
        self.moves = {"plan": [], "build": [], "review": []}
        model.usual[None] = self._move

    def _move(self, request):
        moves = self.moves[stage_of(request)]
        move = moves.pop(0) if moves else f"The stage {stage_of(request)} is over."
        return move(request) if callable(move) else move

    def go(self, *flags, spec=SPEC, **moves):
        self.moves |= moves
        self._file.write_text(json.dumps(spec))
        model = ("-m", "chat:gpt-5", "--base-url", self._provider.base_url("chat"))
        return self._cli("run", self._file, *model, "--no-sandbox", *flags)

    def requests(self, stage):
        return [request for request in self._provider.work if stage_of(request) == stage]

    def openings(self, stage):
        """The first request of each of the stage's generations that began with a handoff."""
        firsts = (request for request in self.requests(stage) if not any(map(_is_reply, request.turns)))
        return [request.text for request in firsts if request.text.startswith("You are taking over")]


def changes_in(opening):
    return re.search(r"<changes_made since.*?</changes_made>", opening, re.DOTALL)[0]


def _is_reply(turn):
    return turn.get("role") == "assistant"
