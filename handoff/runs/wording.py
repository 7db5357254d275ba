"""The closing report as text, for the terminal and for the commit's message."""

from collections.abc import Iterable

from handoff.agent.spec.changes import ChangedFile
from handoff.runs.report import Report
from handoff.text import counted, dollars, line, safe

MOST_OF_A_TEXT = 12_000  # characters
MOST_FILES = 100

_REASONS = {
    "budget": "past the budget",
    "overflow": "past the window",
    "cost": "to save cost",
    "requested": "as you asked",
    "provider": "to another provider",
    "stage": "between stages",
}


def as_text(report: Report) -> str:
    """What a model or a user wrote is indented, so that git takes none of it for a comment, a trailer or a patch."""
    blocks = [f"The run {report.session} worked for {duration(report.seconds)}."]
    if report.messages:
        blocks.append(_block("You said meanwhile", (line(text, 400) for text in report.messages)))
    if report.waiting:
        waiting = (line(text, 400) for text in report.waiting)
        blocks.append(_block("Your words that it gets when you resume it", waiting))
    for reply in report.replies:
        heading = f"The last reply of {reply.stage}" if reply.stage else "The last reply"
        blocks.append(_block(heading, [_clipped(reply.text, f"handoff show {report.session} --entry {reply.entry}")]))
    blocks += _checks(report)
    if report.files is not None:
        blocks.append(_files(report.files, report.merged))
    blocks.append(f"{_handoffs(report)}\n{_cost(report)}")
    return safe("\n\n".join(blocks))


def duration(seconds: float) -> str:
    minutes, hours = int(seconds // 60 % 60), int(seconds // 3_600)
    if hours:
        return f"{hours}h{minutes:02}m"
    return f"{minutes}m{int(seconds % 60):02}s" if minutes else f"{int(seconds)}s"


def _block(heading: str, texts: Iterable[str]) -> str:
    lines = [f"    {row}".rstrip() for text in texts for row in text.split("\n")]
    return "\n".join([f"{heading}:", *lines])


def _clipped(text: str, command: str) -> str:
    """The end stays too, since that is where a caveat tends to be."""
    if len(text) <= MOST_OF_A_TEXT:
        return text
    half = MOST_OF_A_TEXT // 2
    return f"{text[:half]}\n[… `{command}` has all of it.]\n{text[-half:]}"


def _checks(report: Report) -> list[str]:
    rows = []
    for check in report.checks:
        stage = f" ({check.stage})" if check.stage else ""
        rows.append(f"{check.outcome}: {line(check.name, 200)}{stage}")
    blocks = [_block("Checks", [*rows, *report.warnings]) if rows else "There are no checks."]
    for name, problems in report.failures.items():
        blocks.append(_block(f"What failed last ({name})", (problem.strip() for problem in problems[:5])))
    return blocks


def _files(files: list[ChangedFile], merged: list[str]) -> str:
    """Where there are too many, the deleted ones come first: they are the easiest to overlook."""
    since = f" since the work that is merged already ({', '.join(merged)})" if merged else ""
    if not files:
        return f"No file has changed{since}."
    shown = files
    if len(files) > MOST_FILES:
        shown = sorted(files, key=lambda file: file.change != "deleted")[:MOST_FILES]
    rows = []
    for file in shown:
        lines = "" if file.added is None else f" (+{file.added} -{file.removed})"
        rows.append(f"{file.change:<8}{line(file.path, 200)}{lines}")
    if len(files) > len(shown):
        rows.append(f"and {len(files) - len(shown):,} more")
    return _block(f"{counted(len(files), 'file')} changed{since}", rows)


def _handoffs(report: Report) -> str:
    unmet = " The one that you asked for wasn't made: no more calls came." if report.handoff_not_made else ""
    if not report.handoffs:
        return f"No handoffs.{unmet}"
    reasons = ", ".join(f"{count} {_REASONS.get(reason, reason)}" for reason, count in report.handoffs.items())
    text = f"{counted(sum(report.handoffs.values()), 'handoff')}: {reasons}."
    if report.corrections:
        text += f" The parents made {counted(report.corrections, 'correction')}."
    if report.degraded:
        text += f" In {report.degraded}, the child got only what code could carry."
    return text + unmet


def _cost(report: Report) -> str:
    stages = ", ".join(f"{stage} {dollars(cost)}" for stage, cost in report.cost_by_stage.items())
    return f"The cost is {dollars(report.cost)}{f': {stages}' if stages else ''}."
