"""A recorded run as a test. It needs no key and no network, and runs no tool.

Record one of your own with: handoff -p "your task" --record run.yaml
"""

from pathlib import Path

from handoff.testing import replay

CASSETTE = Path(__file__).parent.parent / "cassettes" / "demo.yaml"


def test_the_child_asks_and_finishes_the_work():
    run = replay(CASSETTE)
    assert "half up" in run.notes[0]
    assert run.questions and run.answers
    assert run.text.startswith("Fixed")
