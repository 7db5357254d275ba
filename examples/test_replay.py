"""A recorded run as a test. It needs no key and no network, and runs no tool.

Record one of your own with: handoff -p "your task" --record run.yaml
"""

from pathlib import Path

from handoff.testing import replay

CASSETTE = Path(__file__).parent.parent / "cassettes" / "demo.yaml"


def test_the_child_gets_by_asking_what_the_note_left_out():
    run = replay(CASSETTE)
    assert "half up" not in run.notes[0]
    assert "half up" in run.answers[0]
    assert run.text.startswith("Fixed.")
