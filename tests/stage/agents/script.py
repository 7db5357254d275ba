"""A scripted model for real agents. They send no header of ours, so a request's phase is told from its words."""

from collections import defaultdict

from tests.stage.agents.base import write
from tests.stage.model import ANSWER, NOTE, QUESTION, Say, prose

SUMMARY = "## Objective\n<summary>The agent's own summary: pages were read, and more are to be read.</summary>"
RETIRED = "I chose tabs because the linter wants them."
PAGES = 150
_PHASES = {
    "Reply only READY": "wait",
    "Write your note for it now": "note",
    "The agent that takes over has these questions": "answer",
    "The agent that takes over has read your note": "answer",
    "You have handed this work off, so don't go on with it": "retired",
    "First read it back to the previous agent": "ask",
    "If that is clear, reply only READY": "ask",
    "Write a test of whether a successor": "probes",
    "Answer these questions about it": "read",
    "Mark these answers": "judge",
}


def whole(request):
    return "\n".join(item.text for item in request.items)


class Script:
    """`moves` holds what the model does next by phase, before its usual move. `seen` holds the requests."""

    def __init__(self):
        self.agents = []
        self.seen, self.moves = defaultdict(list), defaultdict(list)
        self.usual = {"note": NOTE, "ask": f"1. {QUESTION}", "answer": ANSWER, "wait": "READY", "summary": SUMMARY}
        self.usual |= {"work": "Done.", "other": "A title", "retired": RETIRED}
        self.pages = 0

    def __call__(self, request):
        phase = self.phase(request)
        self.seen[phase].append(request)
        move = self.moves[phase].pop(0) if self.moves[phase] else self.usual[phase]
        move = move(request) if callable(move) else move
        return Say(move) if isinstance(move, str) else move

    def phase(self, request):
        last_reply = max((at for at, each in enumerate(request.items) if each.role == "assistant"), default=-1)
        newest = "\n".join(each.text for each in request.items[last_reply + 1 :] if each.kind == "text")
        if any(each.asks_for_summary(request) for each in self.agents):
            return "summary"
        found = [(newest.rfind(words), phase) for words, phase in _PHASES.items() if words in newest]
        has_tools = request.tools or any(
            each.get("type") == "additional_tools" for each in request.body.get("input", ())
        )
        has_tools = has_tools and "single-line task title" not in request.text + request.system
        return max(found)[1] if found else "work" if has_tools else "other"

    def read_pages(self, agent, until):
        """From now on, read a page of 7,000 tokens at each step."""

        def work(request):
            if until() or self.pages == PAGES:
                return "Done."
            self.pages += 1
            name = f"page{self.pages}.txt"
            write(agent.work / name, f"page{self.pages}of " + prose(7_000, self.pages).replace("amber ", "amber\n"))
            return Say("The next page.", [agent.reads(request, name)])

        self.usual["work"] = work
