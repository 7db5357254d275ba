"""Shows a run's events as they happen."""

import json

from rich.console import Console
from rich.padding import Padding
from rich.text import Text as Styled

from handoff.agent import events as agent
from handoff.cli.terminal import err, safe
from handoff.context import events as engine
from handoff.context.clip import line
from handoff.pages.words import call_summary, loss_lines

_REASONS = {
    "budget": "the context is past its budget",
    "overflow": "the context is past the model's window",
    "cost": "that is now cheaper than going on",
    "requested": "as asked",
    "provider": "the history is another provider's or another tool's",
}


def print_json(event: engine.Event) -> None:
    print(json.dumps(event.model_dump(mode="json")), flush=True)


def print_warnings(event: engine.Event) -> None:
    if isinstance(event, engine.Warned):
        err(f"warning: {event.message}")


class Progress:
    """`answers` also shows what ends a turn, and `paths` where each `handoff.md` is."""

    def __init__(self, console: Console, answers: bool = False, paths: bool = True) -> None:
        self.console = console
        self.cost: float | None = 0.0
        self._answers = answers
        self._paths = paths
        self.tokens = 0
        self.hits = 0.0
        self.decision = ""
        self.budget = 0
        self.generation = 1
        self._said = ""

    def __call__(self, event: engine.Event) -> None:
        match event:
            case agent.Text():
                self._said += event.text
            case engine.Stepping():
                self.budget, self.generation, self._said = event.budget, event.generation, ""
            case engine.Billed():
                self.cost = None if None in (self.cost, event.cost) else (self.cost or 0) + (event.cost or 0)
                if event.phase == "work":
                    self.tokens, self.hits = event.input, event.cached / max(1, event.input)
                    self._stepped()
            case agent.ToolCalled():
                self._flush()
                self.show(f"> {call_summary(event.name, event.arguments)}", "cyan")
            case agent.ToolReturned() if event.failed:
                self.show(line(event.text, 200), "red", 2)
            case agent.Done() if self._answers:
                self._flush()
            case agent.Checked():
                self.show(f"{event.name}: {'passed' if event.passed else 'failed'}", "green" if event.passed else "red")
                for problem in event.problems[:3]:
                    self.show(line(problem, 200), "dim", 2)
            case agent.Prefetched():
                rate = event.hits / max(1, event.guesses)
                self.show(
                    f"Prefetch: {event.hits} of {event.guesses} guesses used ({rate:.0%}).",
                    "dim",
                )
            case engine.Retrying():
                self._said = ""
                self.show(f"{event.message.partition('. ')[0]}. Retrying in {event.seconds:.1f} s.", "yellow")
            case engine.Clipped():
                self.show(
                    f"Entry {event.entry} ({event.tokens:,} tokens) is sent clipped. The log has all of it.", "dim", 2
                )
            case engine.Warned():
                self.show(f"warning: {event.message}", "yellow")
            case _:
                self._handoff(event)

    def show(self, text: str, style: str = "", indent: int = 0) -> None:
        styled = Styled(safe(text), style)
        if self.console.is_terminal:
            self.console.print(Padding(styled, (0, 0, 0, indent), expand=False))
        else:
            self.console.print(
                Styled("\n".join(" " * indent + each for each in styled.plain.split("\n"))), soft_wrap=True
            )

    def _handoff(self, event: engine.Event) -> None:
        match event:
            case engine.HandoffStarted():
                why = _REASONS.get(event.reason, event.reason)
                self.show(f"\nHanding off: {why} ({event.tokens:,} of {event.budget:,} tokens).", "bold magenta")
            case engine.NoteWritten():
                self.show(event.text, "", 4)
            case engine.Asked():
                self.show(f"\nThe child asks (round {event.round}):", "bold green")
                self.show("\n".join(f"{number}. {each}" for number, each in enumerate(event.questions, 1)), "green", 4)
            case engine.Answered():
                self.show("The parent answers:", "bold blue")
                self.show(event.text, "", 4)
            case engine.HandedOff():
                sizes = f"{event.before:,} tokens became {event.after:,}"
                self.show(f"\nGeneration {event.generation} takes over: {sizes}.", "bold magenta")
                if event.degraded:
                    self.show(f"Degraded: it got only what code could carry. {event.degraded}", "yellow", 2)
                self.show("\n".join([*loss_lines(event.loss), *[event.path] * self._paths, ""]), "dim", 2)
            case engine.Decided():
                # The sums change a little at every step, so only a new kind of reason is shown.
                if event.reason.partition(":")[0] != self.decision.partition(":")[0]:
                    self.show(event.reason, "dim")
                self.decision = event.reason
            case engine.Shortened():
                self.show(f"{event.strategy}: {event.before:,} tokens became {event.after:,}.", "magenta")
            case engine.HandoffFailed():
                self.show(f"The handoff failed, so the parent goes on for now. {event.message}", "yellow")

    @property
    def status(self) -> str:
        cost = "cost unknown" if self.cost is None else f"${self.cost:.4f}"
        return (
            f"context {self.tokens:,}/{self.budget:,} · {self.hits:.0%} cached · {cost} · generation {self.generation}"
        )

    def _stepped(self) -> None:
        self.show(self.status, "dim")

    def _flush(self) -> None:
        if self._said.strip():
            self.show(self._said.strip())
        self._said = ""
