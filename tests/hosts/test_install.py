import codecs
import json
import tomllib

import pytest

from handoff.errors import InputError
from handoff.hosts.installing.install import Write, apply
from tests.stage.agents.base import write

AGENTS = ["claude-code", "codex", "pi", "opencode"]
CONFIG = '# My models\nmodel = "gpt-5"  # for now\n\n[mcp_servers.mine]\ncommand = "mine"'
HOOKS = '{"hooks": {"PreCompact": [{"hooks": [{"type": "command", "command": "échо"}]}]},\n\t"other": [1.0]}'


def tree(*folders):
    return {path: path.is_file() and path.read_bytes() for folder in folders for path in folder.rglob("*")}


@pytest.mark.parametrize("scope", [[], ["--project"]])
@pytest.mark.parametrize("name", AGENTS)
def test_an_install_names_what_it_writes_can_be_repeated_and_is_undone_whole(cli, user, folder, name, scope):
    first = cli("install", name, *scope)
    installed = tree(user, folder)
    written = [path for path, data in installed.items() if data]
    assert first.status == 0 and written and all(str(path) in first.out for path in written)
    assert all(path.is_relative_to(folder if scope else user) for path in written)
    assert not any(b"trust_level" in data or b"trusted_hash" in data for data in installed.values() if data)

    assert "already installed" in cli("install", name, *scope).out
    assert tree(user, folder) == installed
    listed = next(line for line in cli("install").out.splitlines() if line.startswith(f"{name} "))
    assert listed.endswith("installed for this folder" if scope else "installed for the user")

    assert cli("uninstall", *scope).status == 0
    assert tree(user, folder) == {}


@pytest.mark.parametrize("save", [str.encode, lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode()])
def test_the_users_settings_and_comments_stay_and_come_back_to_the_byte(cli, user, save):
    (user / ".codex").mkdir()
    config, hooks = user / ".codex/config.toml", user / ".codex/hooks.json"
    config.write_bytes(save(CONFIG))
    hooks.write_bytes(save(HOOKS))
    hooks.chmod(0o600)
    before = tree(user)

    assert cli("install", "codex").status == 0
    assert save(CONFIG).removeprefix(codecs.BOM_UTF8) in config.read_bytes()
    assert config.read_bytes().startswith(save("model_auto_compact_token_limit"))
    assert set(tomllib.loads(config.read_text("utf-8-sig"))["mcp_servers"]) == {"mine", "handoff"}
    now = json.loads(hooks.read_bytes())
    assert now["other"] == [1.0] and now["hooks"]["PreCompact"][0] == json.loads(HOOKS)["hooks"]["PreCompact"][0]
    assert hooks.stat().st_mode & 0o777 == 0o600

    cli("uninstall", "codex")
    assert tree(user) == before


def test_what_was_set_after_the_install_outlasts_the_uninstall(cli, user):
    config, hooks = user / ".codex/config.toml", user / ".codex/hooks.json"
    write(config, f"{CONFIG}\n")
    cli("install", "codex")
    later = '\n# Work\n[projects."/work"]\ntrust_level = "trusted"\n'
    config.write_text(config.read_text() + later)
    write(hooks, json.loads(hooks.read_text()) | {"mine": 1})

    cli("uninstall", "codex")
    assert config.read_text() == f"{CONFIG}\n{later}"
    assert json.loads(hooks.read_text()) == {"mine": 1}


def test_an_empty_file_comes_back_empty(cli, user):
    write(user / ".codex/hooks.json", "")
    cli("install", "codex")
    cli("uninstall")
    assert (user / ".codex/hooks.json").read_bytes() == b""


def test_settings_that_are_a_link_stay_one(cli, user):
    write(user / "dotfiles/config.toml", CONFIG)
    (user / ".codex").mkdir()
    (user / ".codex/config.toml").symlink_to(user / "dotfiles/config.toml")
    cli("install", "codex")
    assert "mcp_servers.handoff" in (user / "dotfiles/config.toml").read_text()


@pytest.mark.parametrize(
    ("agent", "name", "text"),
    [
        ("codex", ".codex/config.toml", "model = "),
        ("codex", ".codex/config.toml", '[mcp_servers.handoff]\ncommand = "other"'),
        ("codex", ".codex/hooks.json", "{,}"),
        ("codex", ".codex/hooks.json", "[]"),
        ("codex", ".codex/hooks.json", '{"hooks": {"Stop": 3}}'),
        ("claude-code", ".claude/settings.json", '{"model": '),
        ("claude-code", ".claude/skills/handoff/SKILL.md", "My own skill."),
        ("claude-code", ".claude/commands/handoff.md", "My own command."),
        ("pi", ".pi/agent/settings.json", "{"),
        ("pi", ".pi/agent/extensions/handoff.js", "// my own"),
    ],
)
def test_a_file_that_cannot_take_the_install_is_named_and_nothing_changes(cli, user, agent, name, text):
    write(user / name, text)
    before = tree(user)
    done = cli("install", agent)
    assert done.status == 2 and str(user / name) in done.err
    cli("uninstall", agent)
    assert tree(user) == before


@pytest.mark.parametrize(
    ("lines", "message"), [(None, "Codex isn't installed"), ("echo codex-cli 0.40.0", "Codex 0.40.0 is too old")]
)
def test_an_agent_that_is_absent_or_too_old_is_named(cli, user, program, lines, message):
    program("codex", lines)
    for command in (["install", "codex"], ["switch", "--to", "codex"], ["brief", "--last", "-m", "codex:"]):
        done = cli(*command)
        assert done.status == 2 and message in done.err
    assert tree(user) == {}


def test_an_unknown_agent_gets_the_list(cli, user):
    assert "claude-code, codex, pi, opencode" in cli("install", "vim").err
    assert cli("install", "Claude").status == 0


def test_an_older_claude_code_gets_the_users_budget_and_not_the_folders(cli, user, program, folder, home):
    program("claude", "echo 2.1.250")
    write(home / "handoff.toml", "budget = 100000")
    write(folder / "handoff.toml", "budget = 70000")
    said = cli("install", "claude-code").out
    assert "hands off at 100,000" in said and "70,000 holds only with `handoff install claude-code --project`" in said
    assert json.loads((user / ".claude/settings.json").read_text())["autoCompactWindow"] == 133_000


@pytest.mark.parametrize("name", ["claude-code", "pi", "opencode"])
def test_an_agent_that_asks_for_the_budget_is_said_to_use_the_folders(cli, user, folder, name):
    write(folder / "handoff.toml", "budget = 70000")
    said = cli("install", name).out
    assert "hands off at 70,000" in said and "holds only" not in said


def test_an_upgrade_of_claude_code_swaps_the_hooks_for_the_mod(cli, user, program):
    settings = user / ".claude/settings.json"
    write(settings, '{"model":"opus"}')
    program("claude", "echo 2.1.260")
    assert "added after" in cli("install", "claude-code").out
    assert set(json.loads(settings.read_text())["hooks"]) == {"PreCompact", "SessionStart"}

    program("claude", "echo 2.1.358")
    assert "out of date" in cli("install").out
    cli("install", "claude-code")
    assert settings.read_text() == '{"model":"opus"}'

    program("claude", None)
    cli("uninstall", "claude-code")
    assert list(tree(user)) == [settings.parent, settings]


def test_a_write_that_fails_undoes_those_before_it(user, home):
    write(user / "file", "mine")
    before = tree(user)
    writes = [
        Write(user / "file", b"mine", b"ours"),
        Write(user / "new/one", None, b"1"),
        Write(user / "file/two", None, b"2"),
    ]
    with pytest.raises(InputError, match="Can't write"):
        apply(writes, [], home)
    assert tree(user) == before


def test_a_repositorys_link_leads_no_install_out_of_it(cli, user, folder):
    (folder / ".pi").symlink_to(user)
    assert "leads out of" in cli("install", "pi", "--project").err
    assert tree(user) == {}


def test_with_no_key_the_agent_names_the_install_and_the_demo(cli):
    done = cli("-p", "Hello")
    assert done.status == 2 and "`handoff install`" in done.err and "`handoff demo`" in done.err


def test_a_commands_name_after_p_is_a_prompt(cli, provider):
    assert cli("-p", "install", "-m", "chat:gpt-5", "--base-url", provider.base_url("chat")).status == 0
    assert provider.work[0].text == "install"


@pytest.mark.parametrize("command", [["install"], ["install", "pi"], ["switch", "--to", "codex"]])
def test_a_system_without_process_groups_is_refused_and_nothing_is_written(cli, user, monkeypatch, command):
    monkeypatch.delattr("os.killpg")
    done = cli(*command)
    assert done.status == 2 and "Windows" in done.err and "WSL" in done.err
    assert not list(user.iterdir())
