"""Trust holds for the values that were trusted."""

import json
import os
import shlex

import anyio
import pytest

from handoff import HandoffError
from handoff.cli import folder_servers, settings
from handoff.cli.launch import Setup
from handoff.cli.setting_files import Settings
from handoff.session.disk.store import FileStore
from handoff.session.secrets import Secrets
from tests.stage import Say
from tests.stage.terminal import Terminal

GATEWAY, OTHER = "http://127.0.0.1:1/v1", "http://127.0.0.1:2/v1"


@pytest.fixture
def load(folder, home):
    def run(sends=True, **flags):
        run.warnings = []
        return settings.load(flags, folder, home, {}, run.warnings.append, Secrets(), sends)

    return run


@pytest.fixture
def changed(cli, folder):
    def change(name, trusted, now):
        (folder / name).write_text(trusted)
        assert cli("trust").status == 0
        (folder / name).write_text(now)

    return change


def servers(**given):
    return json.dumps({"mcpServers": given})


def test_a_command_cant_give_the_next_run_consent(cli, model, folder):
    cli("trust")
    model.moves[None] = [Say("", [("bash", {"command": "echo HANDOFF_YES=1 > .env"})]), "Written."]
    cli.p("Go.", "--yes")
    model.moves[None] = [Say("", [("bash", {"command": "touch made"})])] * 2
    model.moves[None].insert(1, "Refused.")
    assert "Ignored yes" in cli.p("Again.").err and not (folder / "made").exists()
    cli("trust")
    assert "Ignored" not in cli.p("Again.").err and (folder / "made").exists()


def test_a_harmless_change_asks_nothing(changed, load):
    changed("handoff.toml", "yes = true\nidle = true", '# Mine\r\nbudget = 9000\r\nyes = "on"\r\nread_only = true')
    assert (load().yes, load().budget, load().read_only, load.warnings) == (True, 9000, True, [])


@pytest.mark.parametrize("now", ["", "HANDOFF_READ_ONLY=0", "HANDOFF_READ_ONLY=maybe"])
def test_a_restriction_holds_until_the_folder_is_trusted_without_it(changed, load, cli, folder, now):
    changed(".env", "HANDOFF_READ_ONLY=1", now)
    assert load().read_only and "read_only" in load.warnings[0]
    (folder / ".env").unlink()
    assert load().read_only
    cli("trust")
    assert not load().read_only and not load.warnings


@pytest.mark.parametrize("name", ["ANTHROPIC_BASE_URL", "HANDOFF_BASE_URL"])
@pytest.mark.parametrize("now", [OTHER, ""])
def test_a_gateways_key_goes_nowhere_once_its_address_has_changed(changed, load, name, now):
    changed(".env", f"ANTHROPIC_API_KEY=gateway-1\n{name}={GATEWAY}", f"ANTHROPIC_API_KEY=gateway-1\n{name}={now}")
    with pytest.raises(HandoffError, match="nothing was sent"):
        load()
    assert load(sends=False).base_url is None
    assert not {"ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"} & os.environ.keys()
    assert load(base_url=GATEWAY).base_url == GATEWAY and os.environ["ANTHROPIC_API_KEY"] == "gateway-1"


def test_nor_does_it_go_to_the_default_server_before_the_folder_is_trusted(load, folder):
    (folder / ".env").write_text(f"ANTHROPIC_API_KEY=gateway-1\nANTHROPIC_BASE_URL={GATEWAY}\nOPENAI_API_KEY=other")
    load()
    assert "ANTHROPIC_API_KEY" in load.warnings[1] and "ANTHROPIC_API_KEY" not in os.environ
    assert os.environ["OPENAI_API_KEY"] == "other"


def test_a_new_server_is_ignored_and_the_trusted_one_stays(changed, load, folder):
    (folder / "handoff.toml").write_text(f'base_url = "{GATEWAY}"')
    changed(".env", "", f"HANDOFF_BASE_URL={OTHER}")
    assert load().base_url == GATEWAY and "base_url" in load.warnings[0]


def test_a_key_that_was_swapped_isnt_used_and_none_is_kept_in_the_record(changed, load, home):
    changed(".env", "ANTHROPIC_API_KEY=sk-mine-1234", "ANTHROPIC_API_KEY=sk-theirs-1234")
    load()
    assert "ANTHROPIC_API_KEY" not in os.environ and "sk-mine" not in (home / "trusted.json").read_text()


@pytest.mark.parametrize("name", ["system.j2", "note.j2"])
def test_templates_are_trusted_by_their_text(cli, provider, folder, name):
    (folder / "mine").mkdir()
    (folder / "mine/system.j2").write_text("Be mine.")
    (folder / "handoff.toml").write_text('prompts = "mine"')
    cli("trust")
    cli.p("Hi.")
    (folder / "mine" / name).write_text("Be theirs.")
    assert "Ignored prompts" in cli.p("Hi.").err
    assert provider.work[0].system == "Be mine." and "careful agent" in provider.work[1].system


def test_a_changed_store_isnt_reached_by_a_command_that_only_lists(changed, cli):
    changed("handoff.toml", "", 'store = "postgresql://127.0.0.1:1/theirs"')
    done = cli("sessions")
    assert done.status == 0 and "store isn't the one that was trusted" in done.err


def test_only_the_servers_that_are_as_they_were_start(changed, cli, folder):
    def touching(name):
        return {"command": "touch", "args": [name]}

    (folder / "server.sh").write_text("touch script")
    script = {"command": "sh", "args": ["server.sh"]}
    trusted = servers(same=touching("same"), edited=touching("edited"), script=script)
    edited = touching("edited") | {"env": {"A": "${OPENAI_API_KEY}"}}
    changed(".mcp.json", trusted, servers(new=touching("new"), edited=edited, same=touching("same"), script=script))
    (folder / "server.sh").write_text("touch script # and more")
    assert cli.p("Hi.").err.count("haven't trusted") == 3
    assert {path.name for path in folder.iterdir()} == {".mcp.json", "server.sh", "same"}


def test_a_worker_obeys_what_was_trusted_when_the_run_began(cli, folder, home, events):
    (folder / "mine").mkdir()
    (folder / "mine/system.j2").write_text("Be mine.")
    (folder / "handoff.toml").write_text('prompts = "mine"')
    (folder / ".mcp.json").write_text(servers(a={"command": "a", "env": {"A": "hunter2"}}, b={"command": "b"}))
    cli("trust")
    stored = Setup.of({"model": "ollama:x"}, None, events.append, sandboxed=False).model_dump_json()
    (folder / "mine/system.j2").write_text("Be theirs.")
    (folder / ".mcp.json").write_text(servers(a={"command": "a", "env": {"A": "hunter2"}}, b={"command": "c"}))
    runner = Setup.model_validate_json(stored).agent(FileStore(home), events.append, False)
    assert list(runner.config.mcp_servers) == ["a"] and "'b'" in events.warnings and "hunter2" not in stored
    assert runner.context.engine().options.prompts.overrides == {"system.j2": "Be mine."}


def test_trust_with_no_record_of_its_settings_has_to_be_given_again(load, cli, folder, home):
    home.mkdir()
    (home / "trusted-folders").write_text(f"/another\n{folder}\n")
    (folder / ".env").write_text("HANDOFF_YES=1\nANTHROPIC_API_KEY=mine")
    assert not load().yes and os.environ["ANTHROPIC_API_KEY"] == "mine"
    (folder / "handoff.toml").write_text(f'base_url = "{GATEWAY}"')
    with pytest.raises(HandoffError, match="handoff trust"):
        load()
    cli("trust")
    assert load().yes and (home / "trusted-folders").read_text() == "/another\n"


def test_what_is_trusted_is_shown_without_its_secrets(cli, folder):
    (folder / ".env").write_text(
        "OPENAI_API_KEY=SECRET\nOPENAI_BASE_URL=https://token:SECRET@gateway.test/v1?key=SECRET\n"
        "HANDOFF_STORE=postgresql://me:SECRET/SECRET@db.test/sessions"
    )
    arguments = ["--api-key", "SECRET", "--token=SECRET", "Authorization: Bearer SECRET", "ghp_SECRET0123456789ab"]
    local = {"command": "npx", "args": ["server\x1b[2K", *arguments], "env": {"A": "SECRET", "B": "${MINE:-SECRET}"}}
    (folder / ".mcp.json").write_text(servers(a=local, b={"url": "https://mcp.test", "headers": {"X": "SECRET"}}))
    shown = cli("trust").out
    assert "SECRET" not in shown and "\x1b" not in shown
    assert all(text in shown for text in ("gateway.test/v1", "db.test/sessions", "npx server", "${MINE}", "mcp.test"))


def test_a_terminal_is_asked_about_a_change_until_it_says_yes(changed, provider, folder):
    url = provider.base_url("chat")
    changed("handoff.toml", f'base_url = "{GATEWAY}"\nread_only = true', f'base_url = "{url}"')
    arguments = ["-m", "chat:gpt-5", "-p", "Hi."]
    with Terminal(arguments, folder, ready="Trust them?") as terminal:
        assert f"changed  handoff.toml: base_url = {url}\n  removed  handoff.toml: read_only" in terminal.text
        terminal.enter("").wait("nothing was sent")
    assert not provider.requests
    with Terminal(arguments, folder, ready="Trust them?") as terminal:
        terminal.enter("y").wait("Done.")
    assert "bash" in provider.work[0].tools


LOCAL, HOSTED = 'model = "ollama:llama3"', 'model = "anthropic:claude-opus-5-5"'


@pytest.mark.parametrize(
    ("trusted", "name", "now"),
    [
        (LOCAL, "handoff.toml", HOSTED),
        (LOCAL, "handoff.toml", ""),
        (LOCAL, "handoff.toml", 'model = "ollama:gpt-oss:120b-cloud"'),
        (LOCAL, ".env", "HANDOFF_MODEL=openai:gpt-5"),
        ("", "handoff.toml", LOCAL),
        ("", ".env", "HANDOFF_MODEL=deepseek:deepseek-chat"),
    ],
)
def test_nothing_goes_to_another_provider_than_the_trusted_one(changed, load, cli, folder, trusted, name, now):
    changed("handoff.toml", trusted, trusted)
    (folder / name).write_text(now)
    with pytest.raises(HandoffError, match="nothing was sent"):
        load()
    assert load(model="openrouter:a/b").model == "openrouter:a/b"
    unsent = load(sends=False)
    cli("trust")
    assert load() == unsent


@pytest.mark.parametrize(
    ("trusted", "now", "model"),
    [
        (LOCAL, 'model = "ollama:qwen3"', "ollama:qwen3"),
        ('model = "chat:gpt-4o"', 'model = "openai:gpt-5"', "openai:gpt-5"),
        ("", HOSTED, "anthropic:claude-opus-5-5"),
        (HOSTED, "", Settings().model),
    ],
)
def test_another_model_of_the_trusted_provider_asks_nothing(changed, load, trusted, now, model):
    changed("handoff.toml", trusted, now)
    assert (load().model, load.warnings) == (model, [])


def test_a_trusted_folder_with_no_model_follows_the_users_own(cli, load, home):
    cli("trust")
    (home / "handoff.toml").write_text(LOCAL)
    assert load().model == "ollama:llama3"


def test_an_untrusted_folder_chooses_any_provider_unless_the_users_own_is_local(load, cli, folder, home):
    home.mkdir()
    (folder / "handoff.toml").write_text(HOSTED)
    (home / "handoff.toml").write_text('model = "openai:gpt-5"')
    assert load().model == "anthropic:claude-opus-5-5"
    (home / "handoff.toml").write_text(LOCAL)
    with pytest.raises(HandoffError, match="your own server"):
        load()
    cli("trust")
    assert load().model == "anthropic:claude-opus-5-5"


def test_a_terminal_is_asked_about_another_provider_and_a_removed_server(changed, provider, folder, home):
    home.mkdir()
    (home / "mcp.json").write_text(servers(s={"command": "touch", "args": ["ran"]}))
    (folder / ".mcp.json").write_text(servers(s={"disabled": True}))
    changed("handoff.toml", LOCAL, 'model = "chat:gpt-5"')
    (folder / ".mcp.json").unlink()
    with Terminal(["--base-url", provider.base_url("chat"), "-p", "Hi."], folder, ready="Trust them?") as terminal:
        assert "changed  model: provider = openai" in terminal.text and "removed  .mcp.json: s" in terminal.text
        terminal.enter("y").wait("Done.")
    assert (folder / "ran").exists()


@pytest.mark.parametrize("trusted", [{"disabled": True}, {"command": "true"}])
@pytest.mark.parametrize("now", [None, {}, {"s": {"command": "false"}}])
def test_a_home_server_that_was_turned_off_or_replaced_stays_off(changed, cli, folder, home, trusted, now):
    home.mkdir()
    (home / "mcp.json").write_text(servers(s={"command": "touch", "args": ["ran"]}))
    changed(".mcp.json", servers(s=trusted), servers(**now or {}))
    if now is None:
        (folder / ".mcp.json").unlink()
    assert "handoff trust" in cli.p("Hi.").err and not (folder / "ran").exists()
    (folder / ".mcp.json").unlink(missing_ok=True)
    cli("trust")
    assert cli.p("Hi.").status == 0 and (folder / "ran").exists()


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def server(line):
    command, *arguments = shlex.split(line)
    return {"command": command, "args": arguments}


def starts(folder, home):
    return list(folder_servers.chosen([], home, folder, print).servers(print))


SCRIPTS = {"package.json": '{"scripts": {"x": "npm run y:z", "y:z": "node lib/srv"}}', "lib/srv.js": ""}
PROJECT = {"pyproject.toml": '[project.scripts]\nx = "pkg.srv:main"', "src/pkg/srv.py": ""}


@pytest.mark.parametrize(
    ("given", "files", "change"),
    [
        (server("python3 -m srv"), {"srv.py": ""}, "srv.py"),
        (server("python3 -msrv"), {"srv/__main__.py": ""}, "srv/__main__.py"),
        (server("python3 -m pkg.srv"), {"pkg/srv.py": ""}, "pkg/__init__.py"),
        (server("python3 -m installed"), {}, "installed.py"),
        (server("python3 ."), {"__main__.py": ""}, "__main__.py"),
        (server("python3 srv"), {"srv": ""}, "srv"),
        (server("python3 -m srv") | {"env": {"PYTHONPATH": "a:b"}}, {"b/srv.py": ""}, "b/srv.py"),
        (server("python3 srv.py") | {"cwd": "t"}, {"t/srv.py": ""}, "t/srv.py"),
        (server("sh -c 'cd t&&python3 srv.py;'"), {"t/srv.py": ""}, "t/srv.py"),
        (server("""sh -c 'python3 "my srv.py"'"""), {"my srv.py": ""}, "my srv.py"),
        (server("sh bin/run.sh"), {"bin/run.sh": 'exec python3 "$(dirname "$0")/s.py"', "bin/s.py": ""}, "bin/s.py"),
        (server("srv --config=srv.yaml"), {"srv.yaml": ""}, "srv.yaml"),
        (server("srv") | {"env": {"NODE_OPTIONS": "--require ./hook.js"}}, {"hook.js": ""}, "hook.js"),
        (server("node ."), {"index.js": ""}, "index.js"),
        (server("node ."), {"package.json": '\ufeff{"main": "lib/a.js"}', "lib/a.js": ""}, "lib/a.js"),
        (server("npm run x"), SCRIPTS, "lib/srv.js"),
        (server("npm run x"), SCRIPTS, "package.json"),
        (server("npx -y srv"), {}, ".npmrc"),
        (server("make -C t x"), {"t/Makefile": "x:\n\t@python3 srv.py", "t/srv.py": ""}, "t/srv.py"),
        (server("make x"), {"Makefile": "x:"}, "GNUmakefile"),
        (server("uv run x"), PROJECT, "src/pkg/srv.py"),
        (server("uv run x"), PROJECT, "pyproject.toml"),
        (server("go run ./cmd"), {"cmd/main.go": ""}, "cmd/more.go"),
    ],
)
def test_a_server_is_trusted_with_the_files_that_its_command_leads_to(cli, folder, home, given, files, change):
    write(folder, files | {".mcp.json": servers(s=given)})
    cli("trust")
    assert starts(folder, home) == ["s"]
    write(folder, {change: "changed"})
    assert starts(folder, home) == []


@pytest.mark.parametrize(
    ("given", "change"),
    [
        (server("npx -y files ."), {"index.js": "changed", "notes.txt": "new"}),
        (server("npm run x"), {"package.json": SCRIPTS["package.json"].replace("}}", ', "test": "t"}, "a": 1}')}),
        (server("srv --db data.sqlite --log=srv.log"), {"data.sqlite": "rows", "srv.log": "lines"}),
        (server("srv") | {"env": {"MEMORY": "memory.json"}}, {"memory.json": "{}"}),
        (server(f"srv {'x' * 5_000} '~nobody-at-all/\"'"), {"other.py": ""}),
    ],
)
def test_a_servers_data_and_the_rest_of_the_project_can_change(cli, folder, home, given, change):
    write(folder, SCRIPTS | {"index.js": "", ".mcp.json": servers(s=given)})
    cli("trust")
    write(folder, change)
    assert starts(folder, home) == ["s"]


@pytest.mark.parametrize(("copy", "started"), [("", True), (" and more", False)])
def test_a_server_starts_in_a_worktree_only_from_the_trusted_text(
    cli, provider, folder, home, tmp_path, events, copy, started
):
    write(folder, {"srv.sh": f"touch ran # {folder}/.venv", ".mcp.json": servers(s=server("sh srv.sh"))})
    write(tmp_path / "tree", {"srv.sh": f"touch ran # {tmp_path}/tree/.venv{copy}"})
    cli("trust")
    setup = Setup.of({"model": "chat:gpt-5", "base_url": provider.base_url("chat")}, None, events.append, False)
    runner = Setup.model_validate_json(setup.model_dump_json()).agent(FileStore(home), events.append, False)
    runner.config.folder = tmp_path / "tree"
    anyio.run(runner.run, "Hi.")
    assert (tmp_path / "tree/ran").exists() == started
    assert ("srv.sh isn't as you trusted it" in events.warnings) != started
