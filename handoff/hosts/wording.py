"""What the user is told of a handoff inside another agent."""

from pathlib import Path

from handoff.pages.words import correction_lines, interview_summary
from handoff.session.entries import Handoff
from handoff.session.log import Log
from handoff.text import line

MOST_CORRECTIONS_TOLD = 2

_PHASES = {
    "note": "Handing off: the parent writes its note",
    "ask": "Handing off: the child reads it back",
    "answer": "Handing off: the parent checks the child",
}


def status(phase: str) -> str:
    return _PHASES[phase]


def told(log: Log, entry: Handoff, typed: str | None = None) -> str:
    """A few lines: the sizes, the first corrections, and where handoff.md is. `typed` is our command in that agent."""
    corrections = [line(correction, 160) for correction in correction_lines(entry)[:MOST_CORRECTIONS_TOLD]]
    lines = [_headline(entry), *corrections, short_path(log.document(entry))]
    if typed:
        lines.append(f"{typed} show reads it, and {typed} undo gives the parent back.")
    else:
        lines.append(f"See: handoff show {log.id}")
    return "\n".join(lines)


def in_full(log: Log, entry: Handoff) -> str:
    """The sizes and handoff.md, which ends with the corrections."""
    return f"{_headline(entry)}\n{short_path(log.document(entry))}\n\n{entry.document}"


def drafted(path: Path, typed: str) -> str:
    """For an agent that has no dialog."""
    return (
        f"The handoff is ready for you to read or change:\n{short_path(path)}\n"
        f"Type {typed} to start the child with it. To cancel, just go on with this agent."
    )


def short_path(path: Path) -> str:
    home = Path.home()
    return f"~/{path.relative_to(home)}" if path.is_relative_to(home) else str(path)


def _headline(entry: Handoff) -> str:
    written = "a note"
    if entry.degraded:
        written = f"no note ({entry.degraded})"
    elif held := interview_summary(entry):
        written += f", {held}" if " and " in held else f" and {held}"
    after = f"{entry.after:,}"
    if entry.reason == "provider":  # the new agent's own prompt isn't known
        after = f"an opening of {entry.weight:,}"
    return f"Handed off with {written}: {entry.before:,} tokens became {after}."
