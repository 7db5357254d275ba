"""Claude Code's settings at an install, with a program that only gives its version."""

import json
import os
from pathlib import Path

import pytest

from tests.stage.agents.base import write

USER, PROJECT, LOCAL = "~/.claude/settings.json", ".claude/settings.json", ".claude/settings.local.json"
MANAGED = "~/.claude/remote-settings.json"
MODS_POLICY = {"cc-plugin-sec-default@builtin": {"options": {"allowManagedModsOnly": True}}}
PERCENT, WINDOW = "CLAUDE_AUTOCOMPACT_PCT_OVERRIDE", "CLAUDE_CODE_AUTO_COMPACT_WINDOW"


@pytest.fixture
def put(user, folder):
    def put(name, settings):
        path = folder / Path(name).expanduser()
        write(path, settings)
        return path

    return put


@pytest.fixture
def older(program):
    program("claude", "echo 2.1.250")


def listed(cli):
    return cli("install").out.splitlines()[0]


@pytest.mark.parametrize(
    ("name", "settings", "cause"),
    [
        (USER, {"disableAllHooks": True}, "disableAllHooks"),
        (USER, {"enabledPlugins": {"handoff@skills-dir": False}}, "enabledPlugins"),
        (USER, {"env": {"DISABLE_COMPACT": "1"}}, "DISABLE_COMPACT"),
        (MANAGED, {"disableAllHooks": True}, "disableAllHooks"),
        (MANAGED, {"allowManagedHooksOnly": True}, "allowManagedHooksOnly"),
        (MANAGED, {"pluginConfigs": MODS_POLICY}, "allowManagedModsOnly"),
        (MANAGED, {"strictPluginOnlyCustomization": ["agents"]}, "strictPluginOnlyCustomization"),
        (MANAGED, {"strictKnownMarketplaces": []}, "strictKnownMarketplaces"),
        (MANAGED, {"blockedMarketplaces": [{"source": "skills-dir"}]}, "blockedMarketplaces"),
    ],
)
def test_a_setting_that_keeps_the_mod_from_running_is_named(cli, user, put, name, settings, cause):
    assert cli("install", "claude-code").status == 0
    path = put(name, settings)
    assert "can't run here" in listed(cli) and cause in listed(cli)
    cli("uninstall")
    done = cli("install", "claude-code")
    assert done.status == 2 and str(path) in done.err and cause in done.err
    assert not (user / ".claude/skills").exists()


@pytest.mark.parametrize("name", [PROJECT, LOCAL])
def test_a_folder_that_forbids_hooks_stops_only_its_own_install(cli, put, name):
    path = put(name, {"disableAllHooks": True})
    assert cli("install", "claude-code", "--project").status == 2
    done = cli("install", "claude-code")
    assert done.status == 0 and "won't run in this folder" in done.err and str(path) in done.err


def test_settings_that_are_overridden_or_allow_us_stop_nothing(cli, put):
    put(USER, {"disableAllHooks": True, "allowManagedHooksOnly": True})
    put(LOCAL, {"disableAllHooks": False})
    put(MANAGED, {"strictKnownMarketplaces": [{"source": "skills-dir"}]})
    done = cli("install", "claude-code")
    assert (done.status, done.err) == (0, "")


def test_a_policy_that_only_claude_code_knows_is_told_in_its_words(cli, program):
    program("claude", '[ "$1" = plugin ] && echo "test: hooks modules are turned off here (a policy)" || echo 2.1.358')
    done = cli("install", "claude-code")
    assert done.status == 2 and "turned off here (a policy)" in done.err


def test_the_older_hooks_are_stopped_by_their_own_settings(cli, put, older):
    put(MANAGED, {"strictPluginOnlyCustomization": ["mcp"], "pluginConfigs": MODS_POLICY})
    assert cli("install", "claude-code").status == 0
    put(MANAGED, {"strictPluginOnlyCustomization": ["hooks"]})
    assert cli("install", "claude-code").status == 2


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({}, "at 120,000 tokens"),
        ({"autoCompactWindow": 500_000}, "at 120,000 tokens"),
        ({"autoCompactWindow": 100_000}, "at 67,000 tokens"),
        ({"autoCompactEnabled": False}, "only when you type /handoff"),
        ({"env": {"DISABLE_AUTO_COMPACT": "1"}}, "only when you type /handoff"),
    ],
)
def test_an_install_says_when_it_will_hand_off(cli, put, settings, said):
    put("handoff.toml", "budget = 120000")
    put(USER, settings)
    assert said in cli("install", "claude-code").out


@pytest.mark.parametrize(
    ("budget", "own", "installed", "said"),
    [
        (None, {}, {"autoCompactWindow": 173_000}, "at 140,000 tokens."),
        (90_000, {"autoCompactWindow": 400_000}, {"autoCompactWindow": 123_000}, "at 90,000 tokens."),
        (60_000, {}, {"autoCompactWindow": 100_000, "env": {PERCENT: "75"}}, "at 60,000 tokens."),
        (90_000, {"env": {WINDOW: "400000"}}, {"env": {WINDOW: "123000"}}, "at 90,000 tokens."),
        (
            90_000,
            {"env": {PERCENT: "70"}},
            {"env": {PERCENT: "100"}, "autoCompactWindow": 123_000},
            "at 90,000 tokens.",
        ),
        (90_000, {"autoCompactWindow": 100_000}, {"autoCompactWindow": 100_000}, "at 67,000 tokens and not at 90,000"),
        (90_000, {"env": {PERCENT: "30"}}, {"env": {PERCENT: "30"}}, "at 54,000 tokens (if the model's window is"),
        (300_000, {}, {}, "only if that is under 167,000"),
    ],
)
def test_an_older_version_gets_the_budget_unless_its_own_is_lower(cli, put, home, older, budget, own, installed, said):
    put(home / "handoff.toml", f"budget = {budget}" if budget else "")
    path = put(USER, own)
    assert said in cli("install", "claude-code").out
    now = json.loads(path.read_text())
    assert {key: now[key] for key in ("autoCompactWindow", "env") if key in now} == installed
    os.environ |= now.get("env", {})  # as when it is run from inside Claude Code
    assert "already installed" in cli("install", "claude-code").out

    write(path, now | {"model": "opus"})
    cli("uninstall")
    assert json.loads(path.read_text()) == own | {"model": "opus"}


def test_a_new_budget_replaces_the_old_one_and_an_upgrade_takes_it_out(cli, put, home, older, program):
    path = put(USER, '{"autoCompactWindow":400000}')
    put(home / "handoff.toml", "budget = 40000")
    cli("install", "claude-code")
    put(home / "handoff.toml", "budget = 100000")
    assert "out of date" in listed(cli)
    assert "at 100,000 tokens." in cli("install", "claude-code").out

    program("claude", "echo 2.1.358")
    cli("install", "claude-code")
    assert path.read_text() == '{"autoCompactWindow":400000}'
