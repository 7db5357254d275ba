"""What a user's type checker is told."""

from pathlib import Path

import pytest

api = pytest.importorskip("mypy.api", reason="they need mypy")

PROGRAM = """
import anthropic
from handoff import Context, needs_consent
from handoff.events import Event


def listen(event: Event) -> None:
    if event.type == "usage":
        cost: float | None = event.cost
    event.cost  # wrong


create = Context(on_event=listen).wrap(anthropic.Anthropic().messages.create)
message: anthropic.types.Message = create(model="m", max_tokens=1, messages=[])
create(model="m", max_tokens=1, messages=[], stream=True).close()
create.handoff(model="m", messages=[], focus="x")
create(modle="m", max_tokens=1, messages=[])  # wrong

client: anthropic.AsyncAnthropic = Context().wrap(anthropic.AsyncAnthropic(), session="s")
Context().wrap(anthropic.Anthropic()).messages.stream(model="m", max_tokens=1, messages=[])
Context().wrap(anthropic.Anthropic()).mesages  # wrong
Context().wrap(anthropic.Anthropic().messages)  # wrong

Context(60_000, rounds=1, timeout=30, idle=True)
Context(rounds="1")  # wrong
Context(round=1)  # wrong


@needs_consent
def refund(cents: int) -> str:
    return ""


receipt: str = refund(5)
refund("5")  # wrong
"""


def test_wrap_keeps_the_sdks_signature_and_events_narrow_by_type(folder, monkeypatch):
    root = Path(__file__).parent.parent
    monkeypatch.setenv("MYPYPATH", str(root))
    (folder / "program.py").write_text(PROGRAM)
    report = api.run(["program.py", "--follow-imports=silent", f"--cache-dir={root / '.mypy_cache' / 'users'}"])[0]
    wrong = {number for number, text in enumerate(PROGRAM.splitlines(), 1) if text.endswith("# wrong")}
    assert {int(text.split(":")[1]) for text in report.splitlines() if ": error:" in text} == wrong, report
