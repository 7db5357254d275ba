"""Shows which session `handoff switch` will move, and at a terminal lets the user agree or choose another."""

import shutil
import sys
import time
from pathlib import Path

from rich.cells import cell_len, set_cell_size

from handoff.cli.terminal import err
from handoff.errors import Interruption
from handoff.hosts.agents.known import HOSTS
from handoff.hosts.switching.choosing import Choice
from handoff.text import counted, line, safe

_UNITS = (("day", 86_400), ("hour", 3_600), ("minute", 60))
_SHORTEST_ID = 8  # characters


def agreed(choices: list[Choice], new_title: str, folder: Path) -> Choice | None:
    """The session to switch from, which is the first unless the user picks another. None if they decline."""
    attended = sys.stdin.isatty() and sys.stderr.isatty()
    chosen, *others = choices
    _show(chosen, others, new_title, folder, attended)
    while attended:
        answer = _ask(f"Enter switches, {'a number picks that one, ' * bool(others)}n cancels: ")
        if answer in ("", "y", "yes"):
            break
        if answer in ("n", "no", "q"):
            return None
        if answer in map(str, range(1, len(others) + 1)):
            chosen = others[int(answer) - 1]
            others = [other for other in choices if other is not chosen]
            err("")
            _show(chosen, others, new_title, folder, attended)
    return chosen


def title_of(agent: str) -> str:
    return HOSTS[agent].title if agent in HOSTS else agent


def _ask(question: str) -> str:
    try:
        print(question, end="", file=sys.stderr, flush=True)
        answer = sys.stdin.readline()
    except KeyboardInterrupt:
        answer = ""
    if not answer:
        err("")
        raise Interruption("Nothing was switched.")
    return answer.strip().lower()


def _show(chosen: Choice, others: list[Choice], new_title: str, folder: Path, attended: bool) -> None:
    width = max(40, shutil.get_terminal_size().columns - 1)
    err(f"Switching from {title_of(chosen.agent)} to {new_title}:")
    err(_fitted(f"  {_remark(chosen)}{_words(chosen)}", 2 * width))
    err(f"  Last used {_age(chosen)}. Session {line(chosen.name, 200)}")
    if chosen.folder and Path(chosen.folder) != folder:
        err(f"  It began in {line(chosen.folder, 200)}, and will go on in this folder.")
    if not others:
        return
    if attended:
        err("\nThis folder's other sessions:")
        labels = [str(number) for number in range(1, len(others) + 1)]
    else:
        err("\nThis folder's other sessions, for --from:")
        labels = [_short_name(other, [chosen, *others]) for other in others]
    rows = [(label, title_of(other.agent), _age(other)) for label, other in zip(labels, others, strict=True)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for cells, other in zip(rows, others, strict=True):
        start = "  " + "".join(f"{cell:<{wide}}  " for cell, wide in zip(cells, widths, strict=True))
        err(start + _fitted(f"{_remark(other)}{_words(other)}", max(20, width - len(start))))
    err("")


def _words(choice: Choice) -> str:
    return line(choice.first_message, 400) or "(its first message is in another file, or has no text)"


def _remark(choice: Choice) -> str:
    if choice.unopened:
        return "(unopened parent) "
    if choice.left_behind:
        return "(already switched) "
    return "(one-shot) " if choice.one_shot else ""


def _age(choice: Choice) -> str:
    seconds = time.time() - choice.time
    for unit, length in _UNITS:
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"


def _short_name(choice: Choice, among: list[Choice]) -> str:
    """Some agents' ids begin with the time, and so are alike for long."""
    if not choice.session:
        return choice.name
    others = [other.name for other in among if other is not choice]
    length = _SHORTEST_ID if choice.transcript else len(choice.name)
    while length < len(choice.name) and any(other.startswith(choice.name[:length]) for other in others):
        length += 5
    return line(choice.name[:length], 80)


def _fitted(text: str, cells: int) -> str:
    shown = safe(text)
    return shown if cell_len(shown) <= cells else f"{set_cell_size(shown, cells - 1)}…"
