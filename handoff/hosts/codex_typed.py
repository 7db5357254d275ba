"""A handoff that the user asks for in Codex's terminal. Codex takes no new slash commands, so a hook reads the prompt.

The hook stops that prompt. Its turn has to end before a compaction can start, so this file, as a program that outlives
the hook, then has Codex's background server compact the session and take the goal as the next message.
"""

import json
import re
import subprocess
import sys
import time
from pathlib import Path

from handoff.dialects.parts import Json
from handoff.hosts.codex import HOOK_SECONDS, Codex
from handoff.hosts.codex_server import AppServer, app_server
from handoff.hosts.host import Host, NoAnswer

# Codex's terminal sends /handoff only after a space, which it trims.
_COMMAND = re.compile(r"\s*[$/]handoff(?:\s+(.*))?", re.DOTALL)


def goal_in(prompt: object) -> str | None:
    """None if the prompt doesn't ask for a handoff."""
    found = _COMMAND.fullmatch(str(prompt))
    return (found[1] or "").strip() if found else None


def start(host: Host, session: str, folder: Path, goal: str) -> Json:
    """The hook's reply."""
    try:
        with app_server(host, folder, 20, background=True) as server:
            turn = server.running_turn(session)
    except NoAnswer:
        turn = None
    if not turn:
        then = ", and then send the goal again" * bool(goal)
        reason = f"This session isn't on Codex's background server, so only you can compact it. Type /compact{then}."
        return {"decision": "block", "reason": reason}
    quiet = subprocess.DEVNULL
    command = [sys.executable, "-P", "-m", __name__]
    child = subprocess.Popen(
        command, env=host.environment, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, start_new_session=True
    )
    assert child.stdin
    with child.stdin as pipe:
        pipe.write(json.dumps([session, goal]).encode())
    return {"decision": "block", "reason": f"Handing off. Next: {goal}" if goal else "Handing off."}


def _compact(session: str, goal: str) -> None:
    with app_server(Codex(), Path.cwd(), 3 * HOOK_SECONDS, background=True) as server:
        before = _ended_turn(server, session)
        server.call("thread/compact/start", threadId=session)
        if _ended_turn(server, session, before["id"])["status"] == "completed" and goal:
            server.call("turn/start", threadId=session, input=[{"type": "text", "text": goal}])


def _ended_turn(server: AppServer, session: str, other_than: str = "") -> Json:
    while True:
        turn = server.last_turn(session)
        # A turn that is just starting can show as interrupted, but has no end time.
        if turn["id"] != other_than and turn["completedAt"] and not server.running_turn(session):
            return turn
        time.sleep(0.2)


if __name__ == "__main__":
    _compact(*json.load(sys.stdin))
