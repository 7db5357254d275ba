"""Records `demo.yaml`: a model works on a small project, with the real tools.

Run it from the root of a clone: uv run python -m cassettes.record_demo "WHAT WROTE THE REPLIES" [--base-url URL]
"""

import argparse
import random
import tempfile
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

import anyio

from handoff import Agent, Context
from handoff.testing import cassette

REVIEW = "I'm new here. Read every file, accounting's too, and tell me in a few lines what this project does."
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
MONTHS = {f"expected/2026-{month:02}.csv": month for month in range(1, 12)}


def expected(month):
    chance = random.Random(month)
    rows = ["invoice,prices,total"]
    for number in range(month * 36, month * 36 + 36):
        prices = [Decimal(chance.randrange(100, 9_999)) / 100 for _ in range(chance.randint(2, 4))]
        gross = sum(price + (price * Decimal("0.19")).quantize(Decimal("0.01"), ROUND_HALF_UP) for price in prices)
        rows.append(f"INV-{number:04},{' '.join(f'{price:.2f}' for price in prices)},{gross:.2f}")
    return "\n".join(rows) + "\n"


def lay_out(folder):
    files = {"invoice.py": INVOICE, "check.py": CHECK, "docs/accounting.md": ACCOUNTING}
    for file, text in (files | {file: expected(month) for file, month in MONTHS.items()}).items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(text)


def record(path, source, base_url):
    with tempfile.TemporaryDirectory() as name, cassette(path, record=True, source=source):
        lay_out(Path(name))
        agent = Agent(
            "anthropic:claude-sonnet-5-5",
            context=Context(budget=7_000, policy="budget", timeout=600),
            folder=name,
            consent=True,
            sandbox=True,
            base_url=base_url,
            max_steps=20,
        )
        for task in (REVIEW, TASK):
            anyio.run(agent.run, task)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("source")
    parser.add_argument("--base-url")
    record(Path(__file__).with_name("demo.yaml"), **vars(parser.parse_args()))
