"""Runs the real pi, Codex and Claude Code through the proxy, against a scripted provider. Needs bubblewrap.

npm install --prefix DIR @mariozechner/pi-coding-agent @openai/codex @anthropic-ai/claude-code
uv run python -m benchmarks.clients DIR [pi|codex|claude]...

Each gets an empty environment, a temporary home, a dummy key, and a network with nothing on it but loopback.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.stage import Model, Provider, Say, prose
from tests.stage.proxied import proxied

CALLS = 44
KEY = "dummy-key-for-loopback"
TASK = "Print each page in turn, then say that you have finished."
SHELLS = {"bash": "command", "Bash": "command", "exec_command": "cmd", "shell_command": "command"}


def pi(home, url):
    provider = {"baseUrl": url, "api": "anthropic-messages", "apiKey": KEY, "models": [{"id": "claude-sonnet-5-5"}]}
    (home / ".pi/agent").mkdir(parents=True)
    (home / ".pi/agent/models.json").write_text(json.dumps({"providers": {"proxy": provider}}))
    return ["-p", "--provider", "proxy", "--model", "claude-sonnet-5-5", TASK], {}


def codex(home, url):
    provider = f'{{name="proxy",base_url="{url}/v1",wire_api="responses",env_key="KEY"}}'
    settings = ["-c", "model_provider=proxy", "-c", f"model_providers.proxy={provider}", "-m", "gpt-5"]
    # It is in a sandbox already, in which it can't make one of its own.
    return ["exec", "--skip-git-repo-check", "--sandbox", "danger-full-access", *settings, TASK], {"KEY": KEY}


def claude(home, url):
    variables = {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": KEY, "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}
    return ["-p", TASK, "--model", "claude-sonnet-5-5", "--allowedTools", "Bash"], variables


def script(made):
    def work(request):
        shell = next((name for name in request.tools if name in SHELLS), None)
        if shell is None or len(made) == CALLS:
            return "I have finished."
        made.append(shell)
        return Say("Next page.", [(shell, {SHELLS[shell]: f"cat page{len(made)}.txt"})], "Hm.")

    model = Model()
    model.usual[None] = work
    return model


def run(program, client):
    made = []
    with tempfile.TemporaryDirectory() as name, Provider(script(made)) as provider:
        home, work = Path(name), Path(name) / "work"
        work.mkdir()
        for number in range(1, CALLS + 1):
            (work / f"page{number}.txt").write_text(
                f"page{number}of " + prose(2_500, number).replace("amber ", "amber\n")
            )
        os.environ["HANDOFF_HOME"] = str(home / "handoff")
        with proxied(provider.url, "--budget", 50_000) as proxy:
            arguments, variables = client(home, proxy.url)
            path = f"{Path(shutil.which('node')).parent}:/usr/bin:/bin"
            options = {"env": {"HOME": name, "PATH": path, **variables}, "cwd": work, "stdin": subprocess.DEVNULL}
            options |= {"capture_output": True, "text": True, "timeout": 200}
            version = subprocess.run([program, "--version"], **options)
            done = subprocess.run([program, *arguments], **options)
        requests = provider.requests
        parents = [each for each in requests if each.phase != "ask"]
        reads = [each.cached / parents[at - 1].tokens for at, each in enumerate(parents) if each.phase]
        facts = {
            "version": (version.stdout or version.stderr).strip(),
            "finished": done.returncode == 0 and "I have finished." in done.stdout,
            "calls that ran": sum(any(f"page{n}of" in each.text for each in requests) for n in range(1, CALLS + 1)),
            "handoffs": len(provider.of("note")),
            "invalid": sum(bool(each.problem) for each in requests),
            "least read from cache": round(min(reads, default=0), 3),
            "task carried as the user's": f'request="current">\n{TASK}\n' in (provider.work or requests)[-1].text
            if requests
            else False,
        }
        print(client.__name__, facts, *(line for line in proxy.said if "generation" not in line), flush=True)
        assert facts["finished"], (done.stdout + done.stderr)[-1_500:]
        assert facts["calls that ran"] >= 30 and facts["handoffs"] >= 2 and facts["least read from cache"] >= 0.95


if __name__ == "__main__":
    if "--inside" not in sys.argv:
        jail = ["bwrap", "--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"]
        sys.exit(
            subprocess.run([*jail, sys.executable, "-m", "benchmarks.clients", "--inside", *sys.argv[1:]]).returncode
        )
    for each in (pi, codex, claude):
        if each.__name__ in (sys.argv[3:] or [each.__name__]):
            run(Path(sys.argv[2]).resolve() / "node_modules/.bin" / each.__name__, each)
