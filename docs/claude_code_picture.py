"""Makes the README's picture of a handoff inside the real Claude Code, with scripted replies. Needs tmux and Chromium.

Run it from the root of a clone, with AGENTS_BIN set as for the tests of real agents:
bwrap --dev-bind / / --unshare-net .venv/bin/python -m docs.claude_code_picture
"""

import html
import random
import tempfile
from itertools import groupby
from pathlib import Path

import pyte

from cassettes import record_demo
from docs import picture_script
from docs.pictures import COLOURS, photograph
from tests.stage import Provider, Say
from tests.stage.agents.base import write
from tests.stage.agents.claude_code import ClaudeCode
from tests.stage.agents.script import Script

ROWS, COLUMNS = 46, 112
BACKGROUND = "#15171b"
BUDGET = 100_000
LOOKALIKES = str.maketrans("⎿⏵", "└▸")  # the font lacks these two
LAST_WORDS = "Fixed. Accounting rounds the VAT of each line, and invoice.py rounded only the total. All invoices match."


class AtHome(ClaudeCode):
    """Keeps the project and the sessions under its home folder, so that every path on the screen begins with ~."""

    def set_up(self):
        self.work = self.home / "invoices"
        record_demo.lay_out(self.work)
        del self.environment["HANDOFF_HOME"]
        super().set_up()


def write_export(path, seed):
    chance = random.Random(seed)
    rows = (f"{seed:02}-{number:04},{chance.uniform(1, 900):.2f},{chance.uniform(0, 170):.2f}" for number in range(900))
    write(path, "invoice,net,vat\n" + "\n".join(rows))


def plan_work(script, claude):
    """The parent reads accounting's exports until the budget is passed. The child then mends the code."""
    invoice = str(claude.work / "invoice.py")
    source = Path(invoice).read_text()
    total = source[source.index("    net = ") :].rstrip("\n")
    by_line = '    return f"{sum(with_rounded_vat(Decimal(price)) for price in prices):.2f}"'
    rounding = (
        "from decimal import ROUND_HALF_UP, Decimal\n\n\ndef with_rounded_vat(net):\n"
        '    return net + (net * Decimal("0.19")).quantize(Decimal("0.01"), ROUND_HALF_UP)\n\n\n'
    )
    write(claude.work / "invoice.py", rounding + source)
    child = [
        Say("VAT has to be rounded line by line.", [claude.reads(None, "invoice.py")]),
        Say("", [("Edit", {"file_path": invoice, "old_string": total, "new_string": by_line})]),
        Say("", [("Bash", {"command": "python3 -B check.py", "description": "Check every invoice"})]),
        LAST_WORDS,
    ]

    def work(request):
        if script.seen["note"]:
            return child.pop(0)
        month = len(script.seen["work"])
        name = f"exports/2026-{month:02}.csv"
        write_export(claude.work / name, month)
        return Say("", [claude.reads(request, name)])

    script.usual |= {"work": work, "note": picture_script.NOTE, "ask": "READY", "answer": picture_script.ANSWERS}
    notes = claude.reads(None, "docs/accounting.md")
    script.moves["work"] = [Say("I'll read accounting's notes, and compare our totals with theirs.", [notes])]
    script.moves["ask"] = [picture_script.READ_BACK]


def css_colour(name, default):
    """pyte gives a colour by its name, or as six hexadecimal digits."""
    if name == "default":
        return default
    return COLOURS.get(name, f"#{name}")


def as_html(coloured_text):
    screen = pyte.Screen(COLUMNS, ROWS)
    pyte.Stream(screen).feed(coloured_text.translate(LOOKALIKES).rstrip("\n").replace("\n", "\r\n"))
    rows = []
    for row in range(ROWS):
        chars = [screen.buffer[row][column] for column in range(COLUMNS)]
        spans = []
        for (foreground, background, bold), run in groupby(chars, lambda char: (char.fg, char.bg, char.bold)):
            style = f"color:{css_colour(foreground, COLOURS['default'])};background:{css_colour(background, 'none')}"
            # Each character gets one cell, also where the font lacks it.
            cells = "".join(f"<i>{html.escape(char.data)}</i>" for char in run)
            spans.append(f'<span style="{style};font-weight:{700 if bold else 400}">{cells}</span>')
        rows.append("".join(spans))
    style = (
        f"pre{{display:inline-block;margin:0;padding:14px;background:{BACKGROUND};"
        "font:13px/1.35 'DejaVu Sans Mono',monospace}"
        "i{display:inline-block;width:1ch;font-style:normal;background:inherit}"
    )
    return f'<meta charset="utf-8"><style>{style}</style><pre>' + "\n".join(rows) + "</pre>"


def main():
    script = Script()
    with tempfile.TemporaryDirectory() as name, Provider(script) as provider:
        claude = AtHome(Path(name), provider.url)
        script.agents.append(claude)
        plan_work(script, claude)
        claude.hand_off_at(BUDGET)
        claude.install()
        with claude.terminal(size=(COLUMNS, ROWS)) as screen:
            claude.wait_until_ready(screen).enter(record_demo.TASK).wait("All invoices match.")
            screen.wait(lambda: "esc to interrupt" not in screen.text)
            assert name not in screen.text, screen.text
            page = Path(name) / "claude-code.html"
            page.write_text(as_html(screen.coloured_text), "utf-8")
        photograph(page, "pre", "claude-code.png")


if __name__ == "__main__":
    main()
