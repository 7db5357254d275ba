"""Is a note of 30 words, with no interview, as good as the default? This redoes a handoff that way, and scores both.

It replays a cassette, so it needs no key: uv run python examples/compare_notes.py
A real model wrote the recorded replies, probes and marks. For your own models, call `compare` outside the cassette.
"""

from pathlib import Path

from handoff.testing import cassette, redo

HERE = Path(__file__).parent
CASSETTES = HERE.parent / "cassettes"
MODEL = "anthropic:claude-sonnet-5-5"


def compare(**more):
    return redo(CASSETTES / "stock.yaml", model=MODEL, prompts=HERE / "one_sentence", rounds=0, judge=MODEL, **more)


def show(redone):
    print(f"The old note has {len(redone.old.note.split())} words. The new one is:\n  {redone.note}\n")
    for probe in redone.scoring.probes:
        if probe.given["new"].mark != 1:
            print(f"Missed: {probe.question}\n  right: {probe.answer}\n  given: {probe.given['new'].text}\n")
    for name, score in redone.scoring.scores.items():
        print(f"{name}: {score.right:g} of {score.scored}")
    (found,) = redone.scoring.differences
    verdict = "within the error" if found.within_error else "more than the error"
    print(f"The difference is {100 * found.difference:+.0f} points, ± {100 * found.error:.0f}, which is {verdict}.")


if __name__ == "__main__":
    with cassette(CASSETTES / "comparison.yaml"):
        show(compare())
