"""How long the command takes to start: uv run python -m benchmarks.start"""

import subprocess
import sys

from benchmarks.timing import medians, report


def python(*arguments):
    return lambda: subprocess.run([sys.executable, *arguments], check=True, capture_output=True)


def main():
    works = python("-m", "handoff", "--help"), python("-c", "import anthropic")
    medians(1, *works)  # for the bytecode
    report("handoff --help / import anthropic", *medians(7, *works), 1 / 3)


if __name__ == "__main__":
    main()
