"""How long the command takes to start: uv run python -m benchmarks.start"""

import os
import signal
import subprocess
import sys
import tempfile

from benchmarks.timing import medians, report
from tests.stage.terminal import Terminal


def python(*arguments):
    return lambda: subprocess.run([sys.executable, *arguments], check=True, capture_output=True)


def until_prompt(folder):
    """Until the status line has its figures, which is after the prompt takes input."""
    terminal = Terminal([], folder, rows=24, ANTHROPIC_API_KEY="none")
    terminal.wait("/160,000").process.kill(signal.SIGKILL)
    terminal.process.ptyproc.delayafterclose = 0


def main():
    works = python("-m", "handoff", "--help"), python("-c", "import anthropic")
    medians(1, *works)  # for the bytecode
    report("handoff --help / import anthropic", *medians(7, *works), 1 / 3)
    with tempfile.TemporaryDirectory() as home:
        os.environ["HANDOFF_HOME"] = home
        report("the interactive prompt / import anthropic", *medians(7, lambda: until_prompt(home), works[1]), 1)


if __name__ == "__main__":
    main()
