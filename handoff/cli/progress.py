"""Shows a run's events as they happen."""

import json
import os
import sys

from rich.console import Console
from rich.padding import Padding
from rich.text import Text as Styled

from handoff import events
from handoff.cli.terminal import err
from handoff.pages.words import call_summary, loss_lines, read_back_lines
from handoff.providers.bill import Bill
from handoff.text import line, safe

_REASONS = {
    "budget": "the context is past its budget",
    "overflow": "the context is past the model's window",
    "cost": "that is now cheaper than going on",
    "requested": "as asked",
    "provider": "the history is another provider's or another tool's",
}


def print_json(event: events.Event) -> None:
    try:
        print(json.dumps(event.model_dump(mode="json")), flush=True)
    except BrokenPipeError:  # a listener's ordinary error wouldn't stop the run, and nobody reads its events
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def print_warnings(event: events.Event) -> None:
    if isinstance(event, events.WarningEvent):
        err(f"warning: {event.message}")


class Progress:
    """`answers` also shows what ends a turn, and `paths` where each `handoff.md` is."""

    def __init__(self, console: Console, answers: bool = False, paths: bool = True) -> None:
        self.console = console
        self.bill = Bill()
        self._answers = answers
        self._paths = paths
        self.tokens = 0
        self.hits = 0.0
        self.decision = ""
        self.budget = 0
        self.generation = 1
        self._said = ""
        self._was_read_back = False  # in the round that the parent answers next

    def __call__(self, event: events.Event) -> None:
        match event:
            case events.TextEvent():
                self._said += event.text
            case events.StepEvent():
                self.budget, self.generation, self._said = event.budget, event.generation, ""
            case events.UsageEvent():
                self.bill.add(event.cost)
                if event.phase == "work":
                    self.tokens, self.hits = event.input, event.cached / max(1, event.input)
                    self._stepped()
            case events.ToolCallEvent():
                self._flush()
                self.show(f"> {call_summary(event.name, event.arguments)}", "cyan")
            case events.ToolResultEvent() if event.failed:
                self.show(line(event.text, 200), "red", 2)
            case events.DoneEvent() if self._answers:
                self._flush()
            case events.CheckedEvent():
                self.show(f"{event.name}: {'passed' if event.passed else 'failed'}", "green" if event.passed else "red")
                for problem in event.problems[:3]:
                    self.show(line(problem, 200), "dim", 2)
            case events.PrefetchEvent():
                rate = event.hits / max(1, event.guesses)
                self.show(
                    f"Prefetch: {event.hits} of {event.guesses} guesses used ({rate:.0%}).",
                    "dim",
                )
            case events.RetryEvent():
                self._said = ""
                self.show(f"{event.message.partition('. ')[0]}. Retrying in {event.seconds:.1f} s.", "yellow")
            case events.ClippedEvent():
                self.show(
                    f"Entry {event.entry} ({event.tokens:,} tokens) is sent clipped. The log has all of it.", "dim", 2
                )
            case events.WarningEvent():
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

    def _took_over(self, event: events.HandoffEvent, gap: str = "\n") -> None:
        sizes = f"{event.before:,} tokens became {event.after:,}"
        who = f" ({event.agent})" if event.agent else ""
        self.show(f"{gap}Generation {event.generation}{who} takes over: {sizes}.", "bold magenta")
        if event.degraded:
            self.show(f"Degraded: it got only what code could carry. {event.degraded}", "yellow", 2)

    def _child_said(self, event: events.QuestionEvent) -> None:
        self._was_read_back = bool(event.read_back)
        if event.read_back:
            self.show(f"\nThe child reads back (round {event.round}):", "bold green")
            self.show("\n".join(read_back_lines(event.read_back)), "dim", 4)
        if event.questions:
            self.show("It asks:" if event.read_back else f"\nThe child asks (round {event.round}):", "bold green")
            numbered = [f"{number}. {question}" for number, question in enumerate(event.questions, 1)]
            self.show("\n".join(numbered), "green", 4)

    def _parent_said(self, event: events.AnswerEvent) -> None:
        if event.corrections:
            self.show("The parent corrects:", "bold yellow")
            self.show("\n".join(f"- {correction}" for correction in event.corrections), "yellow", 4)
        elif self._was_read_back:
            self.show("The parent corrects nothing.", "bold blue")
        if event.rest:
            self.show("It says:" if event.corrections or self._was_read_back else "The parent answers:", "bold blue")
            self.show(event.rest, "", 4)

    def _handoff(self, event: events.Event) -> None:
        match event:
            case events.HandoffStartedEvent():
                why = _REASONS.get(event.reason, event.reason)
                self.show(f"\nHanding off: {why} ({event.tokens:,} of {event.budget:,} tokens).", "bold magenta")
            case events.NoteEvent():
                self.show(event.text, "", 4)
            case events.QuestionEvent():
                self._child_said(event)
            case events.AnswerEvent():
                self._parent_said(event)
            case events.HandoffEvent():
                self._took_over(event)
                self.show("\n".join([*loss_lines(event.loss), *[event.path] * self._paths, ""]), "dim", 2)
            case events.DecisionEvent():
                # The sums change a little at every step, so only a new kind of reason is shown.
                if event.reason.partition(":")[0] != self.decision.partition(":")[0]:
                    self.show(event.reason, "dim")
                self.decision = event.reason
            case events.ShortenedEvent():
                self.show(f"{event.strategy}: {event.before:,} tokens became {event.after:,}.", "magenta")
            case events.HandoffFailedEvent():
                self.show(f"The handoff failed, so the parent goes on for now. {event.message}", "yellow")

    @property
    def status(self) -> str:
        cost = f"${self.bill.known:.4f}" if self.bill.complete else "cost unknown"
        return (
            f"context {self.tokens:,}/{self.budget:,} · {self.hits:.0%} cached · {cost} · generation {self.generation}"
        )

    def _stepped(self) -> None:
        self.show(self.status, "dim")

    def _flush(self) -> None:
        if self._said.strip():
            self.show(self._said.strip())
        self._said = ""
