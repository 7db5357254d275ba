"""The scripted replies in the README's pictures, for the demo's project."""

from cassettes.record_demo import MONTHS
from tests.stage import Model, Say

NOTE = """## Goal
Make `total` in invoice.py agree with accounting's figures.
## Rules
- "Don't edit the files in expected/"
## Progress
`total` now uses Decimal in place of float. That wasn't the whole cause: check.py still fails.
## Decisions
Agent: keep Decimal, since floats can't hold cents exactly.
## Dead ends
Changing the number type alone.
## Next
Round the way accounting does, then run check.py."""
READ_BACK = """## The user wants
Totals that agree with accounting's, with expected/ left alone.
## I will
Round the total half up, then run check.py.
## I assume
The change to Decimal stays.
## Questions
1. Is there anything that you never verified?"""
ANSWERS = """## Corrections
- "Round the total half up": accounting rounds the VAT of each line, before adding the lines. See docs/accounting.md.
## Answers
1. Credit notes. They have negative prices and must cancel their invoice exactly, and \
accounting's files have none."""
CREDIT = """python3 -c "from invoice import total; print(total(['2.50', '7.13']), total(['-2.50', '-7.13']))\""""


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
    return Model(work, [NOTE], [READ_BACK, "READY"], [ANSWERS])
