"""Kills a run with SIGKILL at a seeded moment, and checks what is left. The benchmarks run it many more times."""

import json
import os
import random
import signal
import subprocess
import sys
import threading
import time

import anyio

from handoff import Agent, Context, Session
from handoff.session.entries import Handoff, Message
from tests.stage import DIALECTS, MODELS, Model, Provider, Say, prose

# Each moment is counted from an event: the last request of an interview is followed by the commit.
MOMENTS = {"work": "tool_call", "note": "handoff_started", "interview": "question", "commit": "last ask"}


def kill_once(seed, folder):
    """Returns the phase that was aimed at, and the last event before the kill."""
    chance = random.Random(seed)
    dialect, phase = DIALECTS[seed % 3], list(MOMENTS)[seed % 4]
    home, skip, delay = folder / "home", chance.randrange(2), chance.uniform(0, 0.012)
    store = os.environ.get("HANDOFF_STORE", "files")
    for number in range(40):
        (folder / f"f{number}").write_text(prose(600, number))
    model = Model(Say("", [("read", {"path": f"f{n}"}), ("read", {"path": f"f{n + 20}"})], "Hm.") for n in range(20))
    seen = []

    def on_moment(name):
        seen.append(name)
        if name == MOMENTS[phase] and seen.count(name) == skip + 1:
            threading.Timer(delay, process.send_signal, [signal.SIGKILL]).start()

    def ask(request):
        if len(request.turns) == 1:
            return "1. Why?\nFOLLOW-UP"
        on_moment("last ask")
        return "READY"

    model.usual |= {"ask": ask, None: Say("Late.", delay=30)}
    with Provider(model) as provider:
        url = provider.base_url(dialect)
        command = ["-p", "Read it all.", "--json", "-m", MODELS[dialect], "--base-url", url, "--budget", "7000"]
        environment = {
            "PATH": os.environ["PATH"],
            "HANDOFF_HOME": str(home),
            "HANDOFF_STORE": store,
            "ANTHROPIC_API_KEY": "none",
            "OPENAI_API_KEY": "none",
        }
        events = []
        with subprocess.Popen(
            [sys.executable, "-m", "handoff", *command], cwd=folder, env=environment, stdout=subprocess.PIPE
        ) as process:
            for line in process.stdout:
                if line.endswith(b"\n"):
                    events.append(json.loads(line))
                    on_moment(events[-1]["type"])
        assert process.returncode == -signal.SIGKILL
        time.sleep(0.05)  # for the provider to take in a request that was on its way

        session = Session(events[0]["session"], home=home, store=store)
        entries = session.log.order
        parts = [part for entry in entries if type(entry) is Message for part in entry.parts]
        calls, results = ({part.call_id for part in parts if part.kind == kind} for kind in ("call", "result"))
        assert {event["id"] for event in events if event["type"] == "tool_call"} <= calls
        assert {item.ref for request in provider.requests for item in request.items if item.kind == "result"} <= results
        committed = {entry.id for entry in entries if type(entry) is Handoff}
        assert {event["entry"] for event in events if event["type"] == "handoff"} <= committed
        assert len(session.handoffs) == len(committed)

        model.moves[None], model.usual[None], model.usual["ask"] = [], Say("Done."), Say("READY")
        agent = Agent(
            MODELS[dialect],
            context=Context(7_000, home=home, store=store),
            folder=folder,
            session=session.id,
            base_url=url,
            api_key="none",
        )
        assert anyio.run(agent.run).text == "Done."
        assert "Read it all." in provider.work[-1].text
    return phase, events[-1]["type"]
