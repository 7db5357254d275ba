"""Kills a run at 200 seeded moments, and checks the session each time: uv run python -m benchmarks.kills"""

import tempfile
from collections import Counter
from pathlib import Path

from tests.stage.killing import kill_once


def main():
    landed = Counter()
    for seed in range(200):
        with tempfile.TemporaryDirectory() as folder:
            landed[kill_once(seed, Path(folder))] += 1
    for (phase, last), count in sorted(landed.items()):
        print(f"aimed at {phase}, last event {last}: {count}")
    print(f"{landed.total()} sessions opened whole and went on")


if __name__ == "__main__":
    main()
