"""Runs mini-swe-agent, smolagents and LiteLLM through the proxy, against a scripted Claude. Needs bubblewrap.

uv venv DIR && uv pip install --python DIR mini-swe-agent "smolagents[litellm]"
uv run python -m benchmarks.agents DIR
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.stage import Model, Provider, Say, prose
from tests.stage.histories import read_opening
from tests.stage.proxied import proxied

STEPS, TASK = 50, "Print each page in turn."
PROGRAMS = {
    "mini-swe-agent": """
from minisweagent.run.mini import app
app(["-y", "--exit-immediately", "-l", "0", "-m", MODEL, "-t", TASK])
""",
    "smolagents": """
from smolagents import CodeAgent, LiteLLMModel, tool
@tool
def page(number: int) -> str:
    '''Gives a page.

    Args:
        number: Which.
    '''
    return open(f"page{number}").read()
CodeAgent([page], LiteLLMModel(MODEL), max_steps=99, verbosity_level=0).run(TASK)
""",
    "LiteLLM": """
import json, litellm
tools = [{"type": "function", "function": {"name": "bash", "parameters": {"type": "object", "properties": {}}}}]
history = [{"role": "user", "content": TASK}]
while (reply := litellm.completion(MODEL, history, tools=tools).choices[0].message).tool_calls:
    file = json.loads(reply.tool_calls[0].function.arguments)["command"].split()[-1]
    history += [reply, {"role": "tool", "tool_call_id": reply.tool_calls[0].id, "content": open(file).read()}]
""",
}


def moves(name):
    if name == "smolagents":
        return [*(f"<code>print(page({n}))</code>" for n in range(STEPS)), "<code>final_answer('done')</code>"]
    last = Say("", [("bash", {"command": "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"})]) if "mini" in name else "Done."
    return [*(Say("Next.", [("bash", {"command": f"cat page{n}"})]) for n in range(STEPS)), last]


def run(python, name, model):
    with tempfile.TemporaryDirectory() as home, Provider(Model(moves(name))) as provider:
        for number in range(STEPS):
            Path(home, f"page{number}").write_text(prose(1_000, number))
        os.environ["HANDOFF_HOME"] = f"{home}/handoff"
        with proxied(provider.url, "--budget", 30_000) as proxy:
            variables = {"HOME": home, "PATH": "/usr/bin:/bin", "LITELLM_LOCAL_MODEL_COST_MAP": "True"}
            variables |= {"MSWEA_CONFIGURED": "true", "MSWEA_COST_TRACKING": "ignore_errors"}
            variables |= {"ANTHROPIC_API_BASE": proxy.url, "OPENROUTER_API_BASE": f"{proxy.url}/v1"}
            variables |= dict.fromkeys(("ANTHROPIC_API_KEY", "OPENROUTER_API_KEY"), "dummy-key-for-loopback")
            Path(home, "main.py").write_text(f"MODEL, TASK = {model!r}, {TASK!r}\n{PROGRAMS[name]}")
            options = {"env": variables, "cwd": home, "stdin": subprocess.DEVNULL, "timeout": 300}
            done = subprocess.run([python, "main.py"], **options, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr[-1_500:]
        requests, opening = provider.requests, read_opening(provider.work[-1].text)
        facts = {
            "steps": len(provider.work),
            "handoffs": len(provider.of("note")),
            "refused": sum(bool(each.problem) for each in requests),
            "from cache": round(sum(each.cached for each in requests) / sum(each.tokens for each in requests), 2),
            "only the task is the user's": opening.words == opening.current == [TASK],
        }
        print(name, model, facts, *(line for line in proxy.said if "generation" not in line), flush=True)


if __name__ == "__main__":
    if "--inside" not in sys.argv:
        jail = ["bwrap", "--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"]
        command = [sys.executable, "-m", "benchmarks.agents", "--inside", *sys.argv[1:]]
        sys.exit(subprocess.run([*jail, *command]).returncode)
    for each in PROGRAMS:
        for route in ("anthropic/", "openrouter/anthropic/"):
            run(Path(sys.argv[2]).absolute() / "bin/python", each, f"{route}claude-sonnet-5-5")
