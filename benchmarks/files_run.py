"""How many of our files one handoff through `wrap` runs code in: uv run python -m benchmarks.files_run"""

import cProfile
import pstats
import tempfile
from pathlib import Path

import handoff
from handoff import Context
from tests.stage import DIALECTS, NOTE, Caller, Model, Provider, Say, client_create

PACKAGE = str(Path(handoff.__file__).parent)
RULE = "Never push to main."


def profiles(dialect):
    """Of the step that makes the first handoff, and of the one that makes the second."""
    model = Model(Say("Next.", [("bash", {"command": f"cat page{number}.py"})]) for number in range(200))
    model.usual["note"] = f'## Rules\n- "{RULE}"\n{NOTE}'
    with Provider(model) as provider, tempfile.TemporaryDirectory() as home:
        create = Context(12_000, home=home).wrap(client_create(provider, dialect))
        caller = Caller(dialect, create, tools=("bash",)).tell(f"Read the pages. {RULE}")
        while (handoffs := len(provider.of("note"))) < 2:
            profile = cProfile.Profile()
            profile.runcall(caller.work, 1, tokens=900)
            if len(provider.of("note")) > handoffs:
                yield pstats.Stats(profile).stats


def main():
    for dialect in DIALECTS:
        for number, calls in enumerate(profiles(dialect), 1):
            ours = {(file, function): counts[0] for (file, _, function), counts in calls.items() if PACKAGE in file}
            files = {file for file, _ in ours}
            rendered = ours[f"{PACKAGE}/templates.py", "attempt"]
            print(f"{dialect}, handoff {number}: {len(files)} files, {rendered} templates rendered")


if __name__ == "__main__":
    main()
