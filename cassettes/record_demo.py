"""Records `demo.yaml`: a script writes the replies, and the real tools work on a small project.

Run it from the root of a clone: uv run python -m cassettes.record_demo
"""

import random
import tempfile
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

import anyio

from handoff import Agent, Context
from handoff.testing import cassette
from tests.stage import Model, Provider, Say

TASK = (
    "Some invoice totals are a cent off what accounting expects. Find out why and fix it. "
    "Don't edit the files in expected/, they come from accounting."
)
INVOICE = '''"""Invoice totals."""

VAT = 0.19


def total(prices):
    """The gross total of an invoice, from the net price of each line."""
    net = sum(float(price) for price in prices)
    return f"{net * (1 + VAT):.2f}"
'''
CHECK = """import csv
import sys
from pathlib import Path

from invoice import total

files = sorted(Path("expected").glob("*.csv"))
rows = [row for file in files for row in csv.DictReader(file.read_text().splitlines())]
wrong = [row for row in rows if total(row["prices"].split()) != row["total"]]
for row in wrong[:3]:
    print(f"{row['invoice']}: got {total(row['prices'].split())}, expected {row['total']}")
print(f"{len(rows) - len(wrong)} of {len(rows)} invoices match")
sys.exit(bool(wrong))
"""
ACCOUNTING = """# Notes from accounting

## Numbering
Invoice numbers have the form INV-0001, and are never reused, not even after a cancellation.

## Payment
Payment is due 30 days after the date of the invoice. The first reminder goes out a week after that.

## VAT
The rate is 19%. Work out the VAT for each line, and round it half up to a cent, before adding the lines.
The tax office compares line by line, so rounding only the total is not accepted.

## Credit notes
A credit note is an invoice with negative prices. It must cancel its invoice exactly.

## Archive
Invoices are kept for ten years, as they were sent.
"""
MONTHS = {f"expected/2026-{month:02}.csv": month for month in range(1, 7)}
NOTE = """## Goal
Make `total` in invoice.py agree with accounting's figures.
## Rules
- "Don't edit the files in expected/"
## Progress
`total` now uses Decimal in place of float. That wasn't the whole cause: check.py still fails.
## Decisions
Keep Decimal, since floats can't hold cents exactly.
## Dead ends
Changing the number type alone.
## Next
Round the way accounting does, then run check.py."""
QUESTIONS = """1. The note says to round the way accounting does, but not how. What is their rule?
2. Is there anything that you never verified?"""
ANSWERS = """1. It is in docs/accounting.md: "Work out the VAT for each line, and round it half up to a cent, before \
adding the lines." The code rounds only the total.
2. Credit notes. They have negative prices and must cancel their invoice exactly, and \
accounting's files have none."""
CREDIT = """python3 -c "from invoice import total; print(total(['2.50', '7.13']), total(['-2.50', '-7.13']))\""""


def expected(month):
    chance = random.Random(month)
    rows = ["invoice,prices,total"]
    for number in range(month * 36, month * 36 + 36):
        prices = [Decimal(chance.randrange(100, 9_999)) / 100 for _ in range(chance.randint(2, 4))]
        gross = sum(price + (price * Decimal("0.19")).quantize(Decimal("0.01"), ROUND_HALF_UP) for price in prices)
        rows.append(f"INV-{number:04},{' '.join(f'{price:.2f}' for price in prices)},{gross:.2f}")
    return "\n".join(rows) + "\n"


def plan(*statuses):
    steps = ("Find the cause", "Fix total()", "Check every invoice")
    return "plan", {"steps": [{"step": step, "status": status} for step, status in zip(steps, statuses, strict=True)]}


def edit(old, new):
    return "edit", {"path": "invoice.py", "old": old, "new": new}


def script():
    check = ("bash", {"command": "python3 -B check.py"})
    summed = '    net = sum(Decimal(price) for price in prices)\n    return f"{net * (1 + VAT):.2f}"'
    by_line = (
        "    lines = [Decimal(price) for price in prices]\n"
        '    taxes = [(line * VAT).quantize(Decimal("0.01"), ROUND_HALF_UP) for line in lines]\n'
        '    return f"{sum(lines) + sum(taxes):.2f}"'
    )
    work = [
        Say(
            "I'll look at the code and see what fails.",
            [("read", {"path": "invoice.py"}), ("read", {"path": "check.py"}), check],
        ),
        Say("", [("read", {"path": "docs/accounting.md"}), ("read", {"path": "expected"})]),
        Say("Is it one month, or all of them?", [("read", {"path": path}) for path in list(MONTHS)[:3]]),
        Say("", [("read", {"path": path}) for path in list(MONTHS)[3:5]]),
        Say(
            "Every month has some. The totals are computed in floats. I'll start there.",
            [plan("done", "doing", "todo")],
        ),
        Say(
            "",
            [
                edit("VAT = 0.19", 'from decimal import Decimal\n\nVAT = Decimal("0.19")'),
                edit("float(", "Decimal("),
                check,
                ("read", {"path": "expected/2026-06.csv"}),
            ],
        ),
        Say(
            "VAT has to be rounded line by line.",
            [edit("import Decimal", "import ROUND_HALF_UP, Decimal"), edit(summed, by_line), check],
        ),
        Say(
            "All match. Now the credit note, which nobody has checked.",
            [("bash", {"command": CREDIT}), plan(*["done"] * 3)],
        ),
        "Fixed. invoice.py rounded only the total, and accounting rounds the VAT of each line, half up. "
        "All 216 invoices now match, a credit note cancels its invoice exactly, and expected/ is unchanged.",
    ]
    return Model(work, [NOTE], [QUESTIONS, "READY"], [ANSWERS])


def lay_out(folder):
    files = {"invoice.py": INVOICE, "check.py": CHECK, "docs/accounting.md": ACCOUNTING}
    for file, text in (files | {file: expected(month) for file, month in MONTHS.items()}).items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(text)


def record(path):
    with tempfile.TemporaryDirectory() as name, Provider(script()) as provider:
        folder = Path(name)
        lay_out(folder)
        with cassette(path, record=True, source="a script, not a real model"):
            agent = Agent(
                "anthropic:claude-sonnet-5-5",
                context=Context(budget=4_400, policy="budget"),
                folder=folder,
                consent=True,
                base_url=provider.url,
                api_key="none",
            )
            anyio.run(agent.run, TASK)


if __name__ == "__main__":
    record(Path(__file__).with_name("demo.yaml"))
