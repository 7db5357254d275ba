"""Runs the real pi, Codex and Claude Code through the proxy, against a scripted provider. Needs bubblewrap.

npm install --prefix DIR @mariozechner/pi-coding-agent @openai/codex @anthropic-ai/claude-code
uv run python -m benchmarks.clients DIR [pi|codex|claude]...

Each gets an empty environment, a temporary home, a dummy key, and a network with nothing on it but loopback. It runs
on its own default model, loads a skill and a deferred tool where it has them, and goes on half way with another key.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.stage import Model, Provider, Say, prose
from tests.stage.histories import read_opening
from tests.stage.proxied import proxied

HANDOFFS, PAGES = 10, 200
TASKS = "Print each page in turn.", "Go on printing the remaining pages, then say that you have finished."
KEYS = "dummy-key-for-loopback", "second-key-for-loopback"
SKILL = "---\nname: paging\ndescription: How to print pages.\n---\nPrint one page at a time.\n"
SERVER = {"command": sys.executable, "args": ["-m", "handoff", "mcp"]}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def pi(home, url, turn):
    write(home / ".pi/agent/models.json", json.dumps({"providers": {"anthropic": {"baseUrl": url}}}))
    write(home / ".pi/agent/skills/paging/SKILL.md", SKILL)
    return ["-p", *["-c"] * turn, TASKS[1] if turn else f"/skill:paging {TASKS[0]}"], {"ANTHROPIC_API_KEY": KEYS[turn]}


def codex(home, url, turn):
    write(home / ".codex/skills/paging/SKILL.md", SKILL)
    write(
        home / ".codex/config.toml",
        # It is in a sandbox already, in which it can't make one of its own.
        'model_provider = "proxy"\nsandbox_mode = "danger-full-access"\n'
        f'[model_providers.proxy]\nname = "proxy"\nbase_url = "{url}/v1"\nwire_api = "responses"\nenv_key = "KEY"\n'
        f'[mcp_servers.handoff]\ncommand = "{SERVER["command"]}"\nargs = {SERVER["args"]}\n'
        "required = true\nstartup_timeout_sec = 60\n",
    )
    task = ["resume", "--last", TASKS[1]] if turn else [f"$paging {TASKS[0]}"]
    return ["exec", "--skip-git-repo-check", *task], {"KEY": KEYS[turn]}


def claude(home, url, turn):
    write(home / ".claude/skills/paging/SKILL.md", SKILL)
    variables = {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": KEYS[turn], "ENABLE_TOOL_SEARCH": "true"}
    servers = ["--mcp-config", json.dumps({"mcpServers": {"handoff": SERVER}})]
    arguments = ["-p", TASKS[turn], *["-c"] * turn, *servers, "--allowedTools", "Bash", "Skill", "Read"]
    return arguments, variables | {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}


def script(made, enough):
    first = [("Skill", {"skill": "paging"}), ("ToolSearch", {"query": "select:WebFetch"})]

    def work(request):
        page = f"page{len(made) + 1}.txt"
        code = f'text((await tools.exec_command({{cmd: "cat {page}"}})).output)'
        calls = {"Read": {"file_path": page}, "read": {"path": page}, "exec": code}
        tool = "exec" if request.dialect == "responses" else next((e for e in calls if e in request.tools), None)
        if tool is None or enough() or len(made) == PAGES:
            return "I have finished."
        if first and first[0][0] in request.tools:
            return Say("First this.", [first.pop(0)], "Hm.")
        made.append(page)
        return Say("Next page.", [(tool, calls[tool])], "Hm.")

    model = Model()
    model.usual[None] = work
    return model


def run(program, client):
    made, turn = [], 0
    model = script(made, lambda: len(provider.of("note")) >= HANDOFFS * (turn + 1) // 2)
    with tempfile.TemporaryDirectory() as name, Provider(model) as provider:
        home, work = Path(name), Path(name) / "work"
        for number in range(1, PAGES + 1):
            write(work / f"page{number}.txt", f"page{number}of " + prose(4_000, number).replace("amber ", "amber\n"))
        os.environ["HANDOFF_HOME"] = str(home / "handoff")
        with proxied(provider.url, "--budget", 60_000) as proxy:
            for turn in (0, 1):
                arguments, variables = client(home, proxy.url, turn)
                path = f"{Path(shutil.which('node')).parent}:/usr/bin:/bin"
                options = {"env": {"HOME": name, "PATH": path, **variables}, "cwd": work, "stdin": subprocess.DEVNULL}
                done = subprocess.run([program, *arguments], **options, capture_output=True, text=True, timeout=400)
                assert done.returncode == 0 and "I have finished." in done.stdout, (done.stdout + done.stderr)[-1_500:]
        opening, shown = read_opening(provider.work[-1].text), "".join(each.text for each in provider.work)
        facts = {
            "model": provider.work[-1].body["model"],
            "calls": len(made),
            "calls that ran": sum(f"page{number + 1}of" in shown for number in range(len(made))),
            "handoffs": len(provider.of("note")),
            "refused": sum(bool(each.problem) for each in provider.requests),
            "the user's words": opening.words,
            "right current request": opening.current == [TASKS[1]],
            "ledger has the files": made[-2] in opening.text.partition("<ledger>")[2].partition("</ledger>")[0],
            "recall announced": "searches the full history" in opening.text,
        }
        print(client.__name__, facts, *(line for line in proxy.said if "generation" not in line), flush=True)
        assert facts["handoffs"] >= HANDOFFS and not facts["refused"] and facts["right current request"]


if __name__ == "__main__":
    if "--inside" not in sys.argv:
        jail = ["bwrap", "--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"]
        sys.exit(
            subprocess.run([*jail, sys.executable, "-m", "benchmarks.clients", "--inside", *sys.argv[1:]]).returncode
        )
    for each in (pi, codex, claude):
        if each.__name__ in (sys.argv[3:] or [each.__name__]):
            run(Path(sys.argv[2]).resolve() / "node_modules/.bin" / each.__name__, each)
