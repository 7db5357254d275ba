"""Reading a model's reply, per byte at 400 KB against 40 KB: uv run python -m benchmarks.long_note"""

import re
from functools import partial

from benchmarks.timing import medians, report
from handoff.carry.facts import Facts
from handoff.carry.rules import take_rules
from handoff.profiles.user_messages import UserMessage
from handoff.session.entries import Message
from handoff.snapshot import Trigger
from handoff.transfer.checks import checked
from handoff.transfer.draft import Draft, Note
from handoff.transfer.opening import first_block
from handoff.transfer.questions import questions_in
from tests.stage.snapshots import empty_snapshot

LONG, SHORT = 400_000, 40_000
SAID = " ".join(f"Never touch file {number}." for number in range(20_000))
PATH = [Message(dialect="chat", message={"role": "user", "content": SAID[:20_000]})]
STATE = empty_snapshot()

# What a reply begins with, and what it repeats.
REPLIES = {
    "identifiers": ("", "name_{} "),
    "true rules": ("## Rules\n", '- "Never touch file {}."\n'),
    "quotations on one line": ("## Rules\n", '"Never touch file {}." '),
    "unclosed quotations": ("## Rules\n", "“a "),
    "headings": ("", "## Rules\n## Goal\nx\n"),
    "questions": ("", "1. What is in file {}?\n"),
    "spaces": ("", " "),
    "a tag and spaces": ("<", " "),
    "#": ("", "#"),
    "backticks": ("", "`"),
}


def reply(start, piece, length):
    text = start + "".join(piece.format(number) for number in range(length // len(piece.format(""))))
    return text.encode()[:length].decode(errors="ignore")


def read(text):
    """All that a handoff does with a note, or with the child's questions."""
    re.purge()
    found = take_rules(text, [], [UserMessage(1, SAID)])
    note, _ = checked(found.note, PATH, "(unverified)")
    questions_in(text)
    first_block(Draft(Trigger("budget"), Facts(STATE), Note(note, rules=found.rules)), 50_000)


def main():
    for name, shape in REPLIES.items():
        long, short = medians(5, *(partial(read, reply(*shape, length)) for length in (LONG, SHORT)))
        report(f"{name}: 400 KB / ten times 40 KB", long, short * LONG / SHORT, 1.2)


if __name__ == "__main__":
    main()
