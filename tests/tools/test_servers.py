import json
import socket
import subprocess
import sys
from pathlib import Path

from tests.stage import Say

SCRIPT = str(Path(__file__).with_name("mcp_server.py"))
STDIO = {"command": sys.executable, "args": [SCRIPT], "timeout": 3}


def test_a_server_that_hangs_or_dies_costs_one_error_each(agent, model, provider, events, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test-not-for-servers")
    calls = [
        ("s__triple", {"number": 2}),
        ("s__triple", {"number": "x"}),
        ("s__hang", {}),
        ("s__triple", {"number": 3}),
    ]
    model.moves[None] = [Say("", [call]) for call in (*calls, ("s__die", {}), ("s__triple", {"number": 4}))]
    assert agent(mcp_servers={"s": STDIO, "absent": {"command": "no-such-program"}}).go("Go.").text == "Done."
    results = provider.work[-1].results
    assert [results[0], results[3]] == ["6 None", "9 None"]
    assert "wrong arguments" in results[1] and "in time" in results[2]
    assert all(result.startswith("Error: s: ") for result in results[4:])
    assert provider.work[0].tools[-4:] == ["s__die", "s__hang", "s__triple", "s__view"]
    assert "'absent' did not start" in events.warnings


def test_the_text_of_an_embedded_resource_is_shown(agent, model, provider):
    model.moves[None] = [Say("", [("s__view", {})])]
    agent(mcp_servers={"s": STDIO}).go("Go.")
    assert provider.work[-1].results == ["The file's text.\n[resource: repo://b.png]"]


def test_a_server_over_http_needs_consent_like_any_other(agent, model, provider):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        servers = {"h": {"type": "http", "url": f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"}}
        with subprocess.Popen(
            [sys.executable, SCRIPT, str(listener.fileno())], pass_fds=[listener.fileno()]
        ) as process:
            try:
                for consent in (True, False):
                    model.moves[None] = [Say("", [("h__triple", {"number": 2})])]
                    agent(mcp_servers=servers, consent=consent).go("Go.")
            finally:
                process.kill()
    assert provider.work[1].results == ["6 None"] and "consent" in provider.work[3].results[0]


def test_a_repositorys_servers_start_only_once_it_is_trusted(cli, folder):
    (folder / ".mcp.json").write_text(
        "\ufeff" + json.dumps({"mcpServers": {"s": {"command": "touch", "args": ["started"]}}})
    )
    assert "handoff trust" in cli.p("Hi.").err and not (folder / "started").exists()
    cli("trust")
    assert cli.p("Hi.").status == 0 and (folder / "started").exists()
    (folder / ".mcp.json").write_text('{"mcpServers": {"s": {}}}')
    assert "either `command` or `url`" in cli.p("Hi.").err
