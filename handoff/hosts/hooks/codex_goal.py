"""Compacts a session in Codex's terminal after `$handoff`, and sends the goal ahead of what the user has typed since.

The turn of that prompt has to end before a compaction can start. So this file, as a program that outlives the hook,
then has Codex's background server compact the session. The goal waits in a file, and whichever comes first takes it:
this program, to send it, or the hook that adds the opening to a turn of the user's, to put it before their message.
What is typed before the compaction has started would go to the parent, so it is stopped, and sent with the goal.
"""

import json
import subprocess
import sys
import time
from pathlib import Path

from handoff.dialects.parts import Json
from handoff.files import replace_file
from handoff.hosts import compactions
from handoff.hosts.agents import codex_config
from handoff.hosts.agents.codex import HOOK_SECONDS, Codex
from handoff.hosts.agents.codex_server import AppServer, app_server
from handoff.hosts.host import Host, NoAnswer

GOAL = "goal"  # the file's name
FOCUS = "focus"  # the file that tells the compaction's hook that a handoff was typed, and with which goal
PICTURE = "[Image #"  # how a prompt's text names one
TERMINAL_SECONDS = 1.0  # in which the terminal sends what was typed during the compaction
MOST_STARTING_SECONDS = 30  # after which this program is taken to have died

_HELD = "held"


def is_starting(transcript: Path) -> bool:
    """Whether a handoff has been typed, and its compaction is still to start."""
    try:
        return time.time() - _sign(transcript).stat().st_mtime < MOST_STARTING_SECONDS
    except FileNotFoundError:
        return False


def hold(prompt: str, waiting: Path) -> str:
    """Adds a message to the goal. Gives what the user is told."""
    replace_file(waiting / _HELD, f"{compactions.taken(waiting / _HELD)}\n\n{prompt}".encode(errors="replace"))
    if PICTURE in prompt:
        return "This is sent after the handoff, but without its pictures. Paste them again then."
    return "This is sent after the handoff."


def start(host: Host, session: str, folder: Path, transcript: Path, goal: str, waiting: Path) -> str:
    """Gives what the user is told."""
    for stale in (GOAL, _HELD):
        (waiting / stale).unlink(missing_ok=True)
    try:
        with app_server(host, folder, 20, background=True) as server:
            turn = server.running_turn(session)
    except NoAnswer:
        turn = None
    # Off that server a copy writes the note, and no hook of the user's would see the goal on its way there.
    is_unchecked = not turn and bool(goal) and codex_config.has_own_prompt_hook(host, folder)
    replace_file(waiting / FOCUS, b"" if is_unchecked else goal.encode(errors="replace"))
    if not turn:
        then = ", and then send the goal again" * bool(goal)
        return f"This session isn't on Codex's background server, so only you can compact it. Type /compact{then}."
    _sign(transcript).touch()
    command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
    child = subprocess.Popen(
        command, env=host.environment, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, start_new_session=True
    )
    assert child.stdin and child.stdout
    with child.stdin, child.stdout:
        child.stdin.write(json.dumps([session, goal, str(transcript), str(waiting)]).encode() + b"\n")
        child.stdin.flush()
        child.stdout.readline()  # it is ready, so the compaction follows at once
    return f"Handing off. Next: {goal}" if goal else "Handing off."


def _sign(transcript: Path) -> Path:
    """Is beside the transcript, so that the hook at every prompt finds it without reading our settings."""
    return Path(f"{transcript}.handoff")


def _hand_off(session: str, goal: str, transcript: Path, waiting: Path) -> None:
    with app_server(Codex(), Path.cwd(), 3 * HOOK_SECONDS, background=True) as server:
        print(flush=True)
        before = _ended_turn(server, session)
        _sign(transcript).unlink(missing_ok=True)
        goal = f"{goal}{compactions.taken(waiting / _HELD)}".strip()
        replace_file(waiting / GOAL, goal.encode(errors="replace"))
        try:
            server.call("thread/compact/start", threadId=session)
            compaction = _ended_turn_after(server, session, before["id"])
            if compaction["status"] == "completed" and goal:
                _send(server, session, goal, waiting)
        finally:
            (waiting / GOAL).unlink(missing_ok=True)


def _send(server: AppServer, session: str, goal: str, waiting: Path) -> None:
    time.sleep(TERMINAL_SECONDS)
    turn = _ended_turn(server, session)
    if compactions.taken(waiting / GOAL):
        server.call("turn/start", threadId=session, input=[{"type": "text", "text": goal}])
    elif turn["status"] == "completed" and not _has_reply(server, session):
        server.call("turn/start", threadId=session, input=[])  # the turn that took it was only `$handoff show`


def _has_reply(server: AppServer, session: str) -> bool:
    return bool(server.call("thread/turns/list", threadId=session, limit=1, itemsView="summary")["data"][0]["items"])


def _ended_turn(server: AppServer, session: str) -> Json:
    """Waits until no turn runs, and gives the last."""
    while True:
        turn = server.last_turn(session)
        # A turn that is just starting can show as interrupted, but has no end time.
        if turn["completedAt"] and not server.running_turn(session):
            return turn
        time.sleep(0.1)


def _ended_turn_after(server: AppServer, session: str, earlier: str) -> Json:
    """Waits for the end of the turn that follows this one. The user's next may have begun by then."""
    while True:
        turns = server.call("thread/turns/list", threadId=session, limit=5, itemsView="notLoaded")["data"]
        at = [turn["id"] for turn in turns].index(earlier)
        if at and turns[at - 1]["completedAt"]:
            return dict(turns[at - 1])
        time.sleep(0.2)


if __name__ == "__main__":
    thread, words, *paths = json.loads(sys.stdin.readline())
    _hand_off(thread, words, *map(Path, paths))
