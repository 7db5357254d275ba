"""Shows the agent's events in the interactive session."""

import difflib
from collections.abc import Callable

from rich.console import Console

from handoff import events
from handoff.cli.interactive.markdown import Rendered, settled
from handoff.cli.progress import Progress
from handoff.pages.words import loss_lines
from handoff.session.entries import Handoff
from handoff.text import counted, line

MOST_DIFF_LINES = 40
RESULT_LINES = 3
_DIFF_STYLES = {"+": "green", "-": "red"}
_ACTIVITIES = {
    "step": "thinking",
    "text": "writing",
    "tool_call": "running",
    "handoff_started": "the parent is writing its note",
    "note": "the child is reading",
    "question": "the parent is answering",
    "answer": "the child is reading",
    "retry": "waiting to retry",
}


class Display(Progress):
    """Whole blocks are printed. The block that is still streaming is `unsettled`, for the prompt to show."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.quiet = False  # someone is there who can ask for the rest of a handoff
        self.handoff_at: Callable[[int], Handoff | None] = lambda entry: None
        self._details: list[str] = []  # of the last handoff
        self._previewed = False
        self.activity = ""
        self.on_change: Callable[[], None] = lambda: None

    @property
    def unsettled(self) -> str:
        return self._said

    def __call__(self, event: events.Event) -> None:
        super().__call__(event)
        self.activity = _ACTIVITIES.get(event.type, self.activity)
        match event:
            case events.TextEvent() if "\n" in self._said[-len(event.text) - 1 :]:
                whole = settled(self._said)
                self._print(self._said[:whole])
                self._said = self._said[whole:]
            case events.ToolCallEvent(arguments={"old": str(old), "new": str(new)}):
                self._diff(old, new)
            case events.ToolCallEvent(name="write", arguments={"content": str(content)}):
                self._diff("", content)
            case events.ToolCallEvent(name="plan", arguments={"steps": list(steps)}):
                for step in (each for each in steps[:MOST_DIFF_LINES] if isinstance(each, dict)):
                    self.show(f"[{step.get('status')}] {line(str(step.get('step')), 200)}", "dim", 2)
            case events.ToolResultEvent(name="bash", failed=False):
                self.show("\n".join(line(each, 200) for each in event.text.split("\n")[-RESULT_LINES:]), "dim", 2)
            case events.DoneEvent():
                self.finish()
            case events.HandoffEvent():
                self.tokens, self.generation = event.after, event.generation
        self.on_change()

    def show_carried(self, entry: Handoff, path: str = "") -> None:
        """One line, and another for corrections and for any loss of the user's words. `show_details` has the rest."""
        loss, files = entry.loss, {*entry.ledger.read, *entry.ledger.changed}
        self._details = [entry.document, ""]
        for read_back in filter(None, (exchange.read_back for exchange in entry.interview)):
            self._details += ["The child read back:", read_back, ""]
        self._details += [*loss_lines(loss), *[path] * bool(path)]
        self._previewed = not path
        carried = f"Carried: your words, {counted(len(entry.rules), 'rule')}, {counted(len(files), 'path')}."
        left = f"Left: {counted(loss.results, 'result')}."
        self.show(f"{carried} {left} Ctrl-O shows all." if self.quiet else "\n".join(loss_lines(loss)), "dim", 2)
        if entry.corrections:
            self.show(f"handoff.md has {counted(len(entry.corrections), 'correction')} by the parent.", "yellow", 2)
        if self.quiet and (cut := len({*loss.clipped_words, *loss.omitted_words})):
            self.show(f"{cut} of your messages had too little room.", "yellow", 2)

    def show_details(self) -> None:
        self.show("\n".join(self._details) or "There has been no handoff since you started.", "", 2)

    def _handoff(self, event: events.Event) -> None:
        match event:
            case events.DecisionEvent(hand_off=False):
                self.decision = event.reason  # for /context
            case events.NoteEvent() if self.quiet:
                self._details, self._previewed = [event.text], False
                self.show(event.note or event.text, "", 4)
            case events.QuestionEvent() if self.quiet and event.read_back:
                self._details += ["", "The child read back:", event.read_back]
                super()._handoff(event)
            case events.HandoffEvent() if self.quiet and (entry := self.handoff_at(event.entry)):
                self._took_over(event)
                if self._details[:1] == [entry.document] and self._previewed:
                    self._details.append(event.path)
                else:
                    self.show_carried(entry, event.path)
                self.show("")
            case _:
                super()._handoff(event)

    def finish(self) -> None:
        """Print what has streamed, whether or not it was the end."""
        self._flush()

    def _stepped(self) -> None:
        """The status line has the figures."""

    def _flush(self) -> None:
        self._print(self._said)
        self._said = ""

    def _print(self, text: str) -> None:
        if text.strip() and self.console.is_terminal:
            self.console.print(Rendered(text), "")
        elif text.strip():
            self.show(text.strip())

    def _diff(self, old: str, new: str) -> None:
        compared = difflib.unified_diff(old.splitlines()[:2_000], new.splitlines()[:2_000], lineterm="", n=2)
        lines = [each for each in list(compared)[2:] if not each.startswith("@@")]
        for each in lines[:MOST_DIFF_LINES]:
            self.show(each[:400], _DIFF_STYLES.get(each[:1], "dim"), 2)
        if len(lines) > MOST_DIFF_LINES:
            self.show(f"… and {counted(len(lines) - MOST_DIFF_LINES, 'more line')}", "dim", 2)
