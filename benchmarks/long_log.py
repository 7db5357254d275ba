"""Opening and searching a session of 100,000 entries: uv run python -m benchmarks.long_log"""

import json
import subprocess
import tempfile

from benchmarks.timing import medians, report
from handoff import Session
from handoff.session.disk.store import FileStore
from handoff.session.entries import Message
from tests.stage import prose


def make(home):
    log = FileStore(home).create("agent")
    for start in range(0, 50_000, 1_000):
        messages = []
        for step in range(start, start + 1_000):
            call = {"type": "tool_use", "id": f"t{step}", "name": "read", "input": {"path": f"src/file{step}.py"}}
            result = {"type": "tool_result", "tool_use_id": f"t{step}", "content": f"value_{step} {prose(300, step)}"}
            messages += [{"role": "assistant", "content": [call]}, {"role": "user", "content": [result]}]
        log.append(log.head, [Message(dialect="anthropic", message=message) for message in messages])
    return log.id, log.file


def main():
    with tempfile.TemporaryDirectory() as home:
        name, path = make(home)

        def parse():
            with path.open("rb") as lines:
                for line in lines:
                    json.loads(line)

        report("open / json.loads", *medians(3, lambda: Session(name, home=home), parse), 3)
        session = Session(name, home=home)
        assert "value_31337" in session.recall("value_31337")
        for query in ("value_31337", "src/file777.py", "absent_word", "amber"):
            grep = ["grep", "-cF", query, path]
            times = medians(
                9,
                lambda query=query: session.recall(query),
                lambda grep=grep: subprocess.run(grep, capture_output=True),
            )
            report(f"recall / grep, {query}", *times, 1)


if __name__ == "__main__":
    main()
