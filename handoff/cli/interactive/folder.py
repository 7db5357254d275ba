"""`!command` and `/diff`: the user's own look at the working folder."""

import anyio.to_thread

from handoff.agent.steering import Steering
from handoff.cli.interactive.display import Display
from handoff.errors import InputError
from handoff.session.entries import Message
from handoff.text import counted
from handoff.tools.process import Process

MOST_SHOWN = 2_000  # lines
_STYLES = {"+": "green", "-": "red", "@": "cyan", "d": "bold"}


async def run_command(steering: Steering, display: Display, command: str) -> None:
    """It runs with the user's own rights, and the agent is told of it with their next message."""
    if not command:
        raise InputError("There is no command. Write it after the !, as in: !git status")
    runtime, output = steering.loop.runtime, ""
    process, display.activity = Process(command, runtime.workspace.folder, runtime.log.secrets), "running"
    try:
        pending, ended = "", False
        while not ended:
            ended = process.code is not None
            await process.wait(0.2)
            pending += process.take(lambda count: f"[… {count} bytes dropped …]")
            whole, _, pending = (f"{pending}\n" if ended else pending).rpartition("\n")
            if whole.strip():
                display.show(whole.rstrip("\n"))
                output = f"{output}{whole}\n"[-(1 << 20) :]
    finally:
        if process.code is None:
            await process.stop()
    if process.code:
        display.show(f"It ended with status {process.code}.", "red")
    told = runtime.say("notices", "ran", command=command, output=output.strip(), code=process.code)
    await steering.loop.tell(told, "harness")


async def show_diff(steering: Steering, display: Display) -> None:
    """Of the folder now against the first snapshot of the session, whoever made the changes."""
    runtime, log = steering.loop.runtime, steering.log
    first = next((entry.tree for entry in log.path(log.head) if type(entry) is Message and entry.tree), None)
    now, trees = first and await runtime.snapshot(), runtime.trees
    if not (first and now and trees):
        raise InputError("There is no snapshot to compare with yet. The first is taken at your first message.")
    if not trees.has(first):
        raise InputError("The session's first snapshot has been dropped, or is of another folder. Try !git diff.")
    lines = log.secrets.mask(await anyio.to_thread.run_sync(trees.patch, first, now)).splitlines()
    for text in lines[:MOST_SHOWN] or ["Nothing has changed since this session's first message."]:
        if not text.startswith("index "):
            display.show(text[:1_000], _STYLES.get(text[:1], ""))
    if len(lines) > MOST_SHOWN:
        display.show(f"… and {counted(len(lines) - MOST_SHOWN, 'more line')}", "dim")
