"""What a tool call did, in terms that are the same for every agent."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

# What tools put before each line of a file.
TAB_NUMBERS = r" *(\d{1,7})(?:[\t→]|$)"
BAR_NUMBERS = r" *(\d{1,7}) ?\|(?: |$)"
COLON_NUMBERS = r" *(\d{1,7}):(?: |$)"
NUMBERINGS = (TAB_NUMBERS, BAR_NUMBERS, COLON_NUMBERS)


class Shown(NamedTuple):
    """Text of a file, perhaps with line numbers. `whole` is true if all of the file was asked for, or written."""

    path: str
    text: str
    first_line: int = 1  # 0 if it isn't known
    whole: bool = False
    written: bool = False
    numbering: str = ""  # the pattern of what the tool is known to put before each line. Its group is the number.


class Replaced(NamedTuple):
    """An edit. Without `old` it is an insertion, or a change that can't be followed."""

    path: str
    old: str
    new: str
    everywhere: bool = False
    after: Sequence[str] | None = None  # for whole lines in a patch: the texts that it comes after, in order
    at_end: bool = False  # a patch says that these are the file's last lines


class Removed(NamedTuple):
    path: str


class Moved(NamedTuple):
    path: str
    to: str


class Task(NamedTuple):
    """One item of a plan that is kept by ids. What is empty hasn't changed."""

    id: str
    status: str = ""
    subject: str = ""


class Finding(NamedTuple):
    """What one subagent has reported."""

    source: str
    text: str


FileText = Shown | Replaced | Removed | Moved


@dataclass(frozen=True, slots=True)
class CallEffect:
    """What one call did, if it succeeded."""

    read: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    texts: Sequence[FileText] = ()
    commands: Sequence[str] = ()
    conditional: int = 0  # so many of the last commands may not have run
    folder: str = ""  # where the commands ran, if the call says
    follows_shell: bool = False  # a file tool takes relative paths from wherever the shell is
    detached: bool = False  # its commands may go on after the result
    plan: list[tuple[str, str]] | None = None
    plan_in_doubt: bool = False  # it may have set a plan other than the last that we know
    task: Task | None = None
    proposal: str = ""  # a plan that is put to the user
    proposal_file: str = ""
    started: tuple[str, str] | None = None  # the id and the purpose of work in the background
    also_started: Sequence[tuple[str, str]] = ()  # a script can start several
    ended: Sequence[str] = ()
    reports: bool = False  # the result is the output of what has ended
    piece_of: str = ""  # the id of a job that goes on, if the result is a piece of its output
    writes_first: bool = False  # its files are written, however the rest of the command ends
    loaded: Sequence[str] = ()  # skills and tools, which a fresh context lacks
    subagent: str = ""  # the name or the task of one that it starts, or hears from
    findings: Sequence[Finding] = ()
    reply: str = ""  # what the agent says to the user, where it does that through a tool
    known: bool = True
    harmless: bool = False  # all that is known of it is that it changes no file


Arguments = Mapping[str, Any]
Meaning = Callable[[Arguments, str], CallEffect]  # from a call's arguments and its result
