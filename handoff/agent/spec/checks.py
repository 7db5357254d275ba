"""What code does to find out whether the work is right. The expected values never leave this process for it."""

import inspect
import json
import math
import os
import shlex
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from typing import Any

from handoff.agent.runtime import AgentRuntime
from handoff.agent.spec import trial_script
from handoff.agent.spec.file import Item
from handoff.tools import schemas
from handoff.tools.process import Process

EXAMPLES_SECONDS = 60
COMMAND_SECONDS = 1_800
SHOWN = 3_000  # characters, from the end of an output


async def run_commands(runtime: AgentRuntime, commands: Sequence[str]) -> list[str]:
    """What went wrong with the first that fails, if one does."""
    for command in commands:
        code, output = await _run(runtime, command, COMMAND_SECONDS)
        if code != 0:
            return [
                runtime.options.prompts.say(
                    "spec", "command_failed", command=command, code=code, output=output[-SHOWN:]
                )
            ]
    return []


async def run_examples(runtime: AgentRuntime, item: Item, file: str) -> list[str]:
    def say(macro: str, **values: Any) -> str:
        shown = {name: json.dumps(value, ensure_ascii=False)[:SHOWN] for name, value in values.items()}
        return runtime.options.prompts.say("spec", macro, **shown)

    # The virtual environment that `setup` made, if it made one. Bytecode isn't trusted: it goes by whole seconds.
    python = ".venv/bin/python" if (runtime.workspace.folder / ".venv/bin/python").is_symlink() else sys.executable
    mark = os.urandom(8).hex()
    script = [
        python,
        "-B",
        "-X",
        "pycache_prefix=/nonexistent",
        "-c",
        inspect.getsource(trial_script),
        file,
        item.name,
        mark,
    ]
    code, output = await _run(
        runtime, shlex.join(script), EXAMPLES_SECONDS, json.dumps([each.input for each in item.examples])
    )
    try:
        pairs = list(zip(item.examples, json.loads(output.split(mark)[1].partition("\n")[0]), strict=True))
    except (IndexError, ValueError, TypeError):
        return [say("no_outcome", code=code, output=output[-SHOWN:])]
    problems = []
    for example, outcome in pairs:
        if "value" not in outcome:
            problems.append(say("raised", given=example.input, error=outcome.get("error")))
        elif wrong := schemas.problems(item.output, outcome["value"]):
            problems.append(say("misfit", given=example.input, got=outcome["value"], why=wrong[0]))
        elif not same(outcome["value"], example.output):
            problems.append(say("differs", given=example.input, got=outcome["value"], wanted=example.output))
    return problems


def same(got: Any, wanted: Any) -> bool:
    """As JSON values: true isn't 1, and floats may differ in their last digits."""
    if isinstance(got, dict) and isinstance(wanted, dict):
        return got.keys() == wanted.keys() and all(same(got[key], wanted[key]) for key in got)
    if isinstance(got, list) and isinstance(wanted, list):
        return len(got) == len(wanted) and all(map(same, got, wanted))
    if type(got) is float and type(wanted) is float:
        return math.isclose(got, wanted, rel_tol=1e-9)
    return bool(got == wanted) and isinstance(got, bool) == isinstance(wanted, bool)


async def _run(runtime: AgentRuntime, command: str, seconds: float, given: str = "") -> tuple[int | None, str]:
    with tempfile.TemporaryFile() as stdin:
        stdin.write(given.encode())
        stdin.seek(0)
        launch = partial(Process, command, runtime.workspace.folder, runtime.log.secrets, stdin=stdin)
        process = await runtime.jail.start(launch) if runtime.jail else launch()
        try:
            await process.wait(seconds)
            code = process.code
        finally:
            if process.lingering:
                await process.stop()
    if runtime.jail:
        await runtime.jail.after_command()
    return code, process.take(lambda count: "")
