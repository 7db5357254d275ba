"""Records `comparison.yaml`, which `examples/compare_notes.py` replays.

Run it from the root of a clone: uv run python -m cassettes.record_comparison "WHAT WROTE THE REPLIES" [--base-url URL]
"""

import argparse
from pathlib import Path

from examples.compare_notes import compare, show
from handoff.testing import cassette

if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("source")
    parser.add_argument("--base-url")
    given = parser.parse_args()
    with cassette(Path(__file__).with_name("comparison.yaml"), record=True, source=given.source):
        show(compare(base_url=given.base_url, timeout=3600))
