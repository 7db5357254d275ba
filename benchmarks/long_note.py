"""Reading a model's reply, per byte at 400 KB against 40 KB: uv run python -m benchmarks.long_note"""

import re
from functools import partial

from benchmarks.timing import medians, report
from handoff import Context
from handoff.context.checks import checked
from handoff.context.interview import questions_in
from handoff.context.opening import Cargo, first_block
from handoff.context.rules import sift
from handoff.context.voices import Word
from handoff.session.entries import Ledger, Loss, Message

LONG, SHORT = 400_000, 40_000
SAID = " ".join(f"Never touch file {number}." for number in range(20_000))
PATH = [Message(dialect="chat", message={"role": "user", "content": SAID[:20_000]})]
OPTIONS = Context()._options

# What a reply begins with, and what it repeats.
REPLIES = {
    "identifiers": ("", "name_{} "),
    "true rules": ("## Rules\n", '- "Never touch file {}."\n'),
    "quotations on one line": ("## Rules\n", '"Never touch file {}." '),
    "unclosed quotations": ("## Rules\n", "“a "),
    "headings": ("", "## Rules\n## Goal\nx\n"),
    "questions": ("", "1. What is in file {}?\n"),
    "spaces": ("", " "),
    "#": ("", "#"),
    "backticks": ("", "`"),
}


def reply(start, piece, length):
    text = start + "".join(piece.format(number) for number in range(length // len(piece.format(""))))
    return text.encode()[:length].decode(errors="ignore")


def read(text):
    """All that a handoff does with a note, or with the child's questions."""
    re.purge()
    sifted = sift(text, [], [Word(1, SAID)])
    note, _ = checked(sifted.note, PATH, "(unverified)")
    questions_in(text)
    cargo = Cargo(2, [], [], [], sifted.rules, note, 2, False, Ledger(), Loss(), [], True, None)
    first_block(cargo, 50_000, 2, OPTIONS)


def main():
    for name, shape in REPLIES.items():
        long, short = medians(5, *(partial(read, reply(*shape, length)) for length in (LONG, SHORT)))
        report(f"{name}: 400 KB / ten times 40 KB", long, short * LONG / SHORT, 1.2)


if __name__ == "__main__":
    main()
