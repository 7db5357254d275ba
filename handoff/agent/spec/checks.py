"""What code does to find out whether the work is right. The expected values never leave this process for it."""

import inspect
import json
import os
import shlex
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from handoff.agent.runtime import AgentRuntime
from handoff.agent.spec import examples, trial_script
from handoff.agent.spec.commands import missing, surely_run
from handoff.agent.spec.file import Item
from handoff.errors import InputError
from handoff.events import CheckedEvent
from handoff.text import line
from handoff.tools.process import Process

EXAMPLES_SECONDS = 60
TRIAL_SECONDS = 60  # a check that runs for so long can evidently run
COMMAND_SECONDS = 1_800
SHOWN = 3_000  # characters, from the end of an output


async def run_commands(runtime: AgentRuntime, commands: Sequence[str]) -> list[str]:
    """What went wrong with the first that fails, if one does."""
    for command in commands:
        code, output = await _run(runtime, command, COMMAND_SECONDS)
        if code != 0:
            return [runtime.say("spec", "command_failed", command=command, code=code, output=output[-SHOWN:])]
    return []


async def run_check(runtime: AgentRuntime, commands: Sequence[str]) -> dict[str, list[str]]:
    return await told(runtime, "check", await run_commands(runtime, commands)) if commands else {}


async def told(runtime: AgentRuntime, name: str, problems: list[str]) -> dict[str, list[str]]:
    runtime.journal.note("checked", name=name, problems=problems)
    await runtime.report.emit(CheckedEvent(name=name, passed=not problems, problems=problems))
    return {name: problems} if problems else {}


async def try_out(runtime: AgentRuntime, command: str) -> None:
    """Raises if a check can't run, whatever the agent does. That it fails is only to be expected."""
    absent = [name for name in surely_run(command) if (await _run(runtime, f"command -v {name}", TRIAL_SECONDS))[0]]
    program, file = (absent[0], None) if absent else missing(*await _run(runtime, command, TRIAL_SECONDS))
    if program:
        hidden = ", or if it is in your home folder, add --allow-read FOLDER" if runtime.jail else ""
        raise InputError(f"The check `{line(command, 200)}` can't run: {program} is missing. Install it{hidden}.")
    if file:
        await runtime.report.warn(f"The check `{line(command, 200)}` needs {file}, which the agent has yet to write.")


async def run_examples(runtime: AgentRuntime, item: Item, file: str) -> tuple[list[str], list[Any]]:
    """What is wrong, and what the function gave."""

    def say(macro: str, **values: Any) -> str:
        shown = {name: json.dumps(value, ensure_ascii=False)[:SHOWN] for name, value in values.items()}
        return runtime.say("spec", macro, **shown)

    # The project's own environment, if it has one. Bytecode isn't trusted: it goes by whole seconds.
    own = Path(runtime.config.variables.get("VIRTUAL_ENV") or runtime.workspace.folder / ".venv") / "bin/python"
    python = str(own) if own.is_symlink() or own.exists() else sys.executable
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
        runtime, shlex.join(script), EXAMPLES_SECONDS, json.dumps([each.input for each in examples.usable(item)])
    )
    try:
        pairs = list(zip(examples.usable(item), json.loads(output.split(mark)[1].partition("\n")[0]), strict=True))
    except (IndexError, ValueError, TypeError):
        return [say("no_outcome", code=code, output=output[-SHOWN:])], []
    problems, results = [], [examples.as_output(item, outcome.get("value")) for _, outcome in pairs]
    for (example, outcome), result in zip(pairs, results, strict=True):
        if "value" not in outcome:
            problems.append(say("raised", given=example.input, error=outcome.get("error")))
        elif wrong := item.problems("output", result):
            problems.append(say("misfit", given=example.input, got=outcome["value"], why="; ".join(wrong)))
        elif not examples.agrees(item, example, result):
            problems.append(say("differs", given=example.input, got=outcome["value"], wanted=example.output))
    return problems, results


async def _run(runtime: AgentRuntime, command: str, seconds: float, given: str = "") -> tuple[int | None, str]:
    with tempfile.TemporaryFile() as stdin:
        stdin.write(given.encode())
        stdin.seek(0)
        launch = partial(
            Process,
            command,
            runtime.workspace.folder,
            runtime.log.secrets,
            stdin=stdin,
            variables=runtime.config.variables,
        )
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
