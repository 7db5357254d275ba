"""Where the files are that releases have stored. They must never be made again."""

from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "samples"
