"""A spec of two functions, and the moves of a model that writes a solution."""

from tests.stage.model import Say

SPEC = """\
task: Build the sums.
specification:
  - name: double
    description: Twice a number.
    input: &number {type: integer}
    output: *number
    examples:
      - {input: 2, output: 4}
  - name: add
    description: The sum.
    input: {type: object}
    output: *number
    examples:
      - {input: {a: 1, b: 2}, output: 3}
"""


def write(code, path="solution.py"):
    return [Say("", [("write", {"path": path, "content": code})]), "It is done."]
