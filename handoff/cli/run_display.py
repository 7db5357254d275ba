"""What the user sees of an unattended run: its id, its progress and its end."""

import json
import sys

from rich.console import Console

from handoff import events
from handoff.cli import invocation
from handoff.cli.progress import Progress, print_json
from handoff.cli.terminal import err, out
from handoff.errors import HandoffError
from handoff.runs import wording
from handoff.runs.record import Ending
from handoff.text import counted, line

MOST_CORRECTIONS = 3


class RunProgress(Progress):
    """A few lines for each handoff, unless it is `verbose`."""

    def __init__(self, verbose: bool) -> None:
        super().__init__(Console(stderr=True, highlight=False))
        self._verbose = verbose
        self._worker = ""
        self._corrections: list[str] = []  # in the handoff under way

    def __call__(self, event: events.Event) -> None:
        match event:
            case events.PickedUpEvent() if event.worker != self._worker or event.attempt > 1:
                self._worker = event.worker
                attempt = f", attempt {event.attempt}" if event.attempt > 1 else ""
                self.show(f"On the worker {event.worker}{attempt}.", "dim")
            case events.MessageEvent():
                self.show(f"Your message has arrived: {line(event.text, 200)}", "bold")
            case _:
                super().__call__(event)

    def _handoff(self, event: events.Event) -> None:
        match event:
            case events.HandoffStartedEvent() if event.agent:
                self.show(f"\nHanding off to the stage {event.agent}.", "bold magenta")
            case _ if self._verbose:
                super()._handoff(event)
            case events.NoteEvent():
                self._corrections = []
            case events.AnswerEvent():
                self._corrections += event.corrections
            case events.HandoffEvent():
                self._sum_up(event)
            case events.QuestionEvent() | events.DecisionEvent():
                pass
            case _:
                super()._handoff(event)

    def _sum_up(self, event: events.HandoffEvent) -> None:
        corrections, self._corrections = list(dict.fromkeys(self._corrections)), []
        for correction in corrections[:MOST_CORRECTIONS]:
            self.show(f"The parent corrects: {line(correction, 160)}", "yellow", 2)
        if more := corrections[MOST_CORRECTIONS:]:
            self.show(f"And {counted(len(more), 'more correction')}.", "yellow", 2)
        self._took_over(event, gap="")
        if cut := len({*event.loss.clipped_words, *event.loss.omitted_words}):
            self.show(f"{cut} of your messages had too little room.", "yellow", 2)
        self.show(event.path, "dim", 2)
        self.show("")


class RunDisplay:
    """A listener. It holds events back until it is opened, so that the run's id can come first."""

    def __init__(self, as_json: bool, verbose: bool) -> None:
        self.as_json = as_json
        self._show = print_json if as_json else RunProgress(verbose)
        self._held: list[events.Event] | None = []

    def __call__(self, event: events.Event) -> None:
        if self._held is None:
            self._show(event)
        else:
            self._held.append(event)

    def warn(self, message: str) -> None:
        self(events.WarningEvent(message=message))

    def open(self) -> None:
        held, self._held = self._held or [], None
        for event in held:
            self._show(event)

    def started(self, session: str, remark: str) -> None:
        invocation.tell_with_error(session=session)
        if self.as_json:
            out(json.dumps({"type": "started", "session": session}))
        else:
            err(f"Started the run {session}. {remark}")
        self.open()

    def ended(self, session: str, ending: Ending, advice: str) -> None:
        """Raises unless the run has passed. `advice` follows the error."""
        report = ending.report.model_dump(mode="json", exclude={"entries"}) if ending.report else None
        if ending.report and not self.as_json:
            out(f"{wording.as_text(ending.report)}\n")
            if ending.status and not sys.stdout.isatty():  # whoever reads the report there may not see stderr
                out(ending.message)
        if ending.status:
            invocation.tell_with_error(session=session, report=report)
            error = HandoffError(f"{ending.message} {advice}")
            error.status = ending.status
            raise error
        finished = {"type": "finished", "session": session, "message": ending.message, "report": report}
        out(json.dumps(finished) if self.as_json else ending.message)


def to_go_on(session: str) -> str:
    return f"To go on: {invocation.command()} run -r {session}"


def to(verb: str, session: str) -> str:
    return f"To {verb} it: {invocation.command()} runs {verb} {session}"
