"""The threshold that an install gives Codex, and the rest of its config.toml."""

import json
import subprocess
import tomllib

import pytest

from tests.stage import Say, prose
from tests.stage.agents.base import write

LIMIT, SCOPE = "model_auto_compact_token_limit", "model_auto_compact_token_limit_scope"
SUBAGENTS = "subagent_default_context_limits"
STEP = 7_200  # a page of the script's


@pytest.fixture
def config(user):
    return user / ".codex/config.toml"


@pytest.fixture
def real(start):
    codex = start("codex")
    codex.work.mkdir(exist_ok=True)
    return codex


def settings(path):
    return tomllib.loads(path.read_text("utf-8-sig"))


def at_start(cli):
    event = {"hook_event_name": "SessionStart", "source": "startup", "session_id": "one"}
    return json.loads(cli("plugin", "codex", "--hook", typed=json.dumps(event)).out).get("systemMessage", "")


def without_handoff(user):
    (group,) = json.loads((user / ".codex/hooks.json").read_text())["hooks"]["SessionStart"]
    environment = {"HOME": str(user), "PATH": "/usr/bin:/bin"}
    return subprocess.run(["/bin/sh", "-c", group["hooks"][0]["command"]], env=environment, capture_output=True)


@pytest.mark.parametrize(
    ("budget", "own", "limit", "scope", "said"),
    [
        (None, "", 160_000, None, "at 160,000"),
        (60_000, "", 60_000, None, "at 60,000"),
        (60_000, f"{LIMIT}\t= 200_000  # mine [really]", 60_000, None, "at 60,000"),
        (60_000, f'"{LIMIT}" = 50000', 50_000, None, "your own"),
        (None, "model_context_window = 100000", 70_000, None, "at 70,000"),
        (40_000, "", 24_000, "body_after_prefix", "grown by 24,000"),
        (20_000, f"{LIMIT} = 100000", 41_000, None, "would leave no room"),
        (60_000, f'{SCOPE} = "body_after_prefix"', 44_000, "body_after_prefix", "grown by 44,000"),
        (60_000, f'notes = """\n{LIMIT} = 5\n[table]\n"""\n[other]\n{LIMIT} = 7', 60_000, None, "at 60,000"),
    ],
)
def test_the_lower_threshold_holds_and_the_users_comes_back(cli, config, home, budget, own, limit, scope, said):
    write(home / "handoff.toml", f"budget = {budget}" if budget else "")
    before = f'#:schema here\nmodel_provider = "mine"\n{own}\n\n[features]\napps = false\n'
    write(config, before)
    assert said in cli("install", "codex").out
    assert (settings(config)[LIMIT], settings(config).get(SCOPE)) == (limit, scope)
    assert config.read_text().startswith("#:schema")

    write(config, f"personality = 'none'\n{config.read_text()}")
    assert "already" in cli("install", "codex").out
    cli("uninstall", "codex")
    assert config.read_text() == f"personality = 'none'\n{before}"


def test_a_value_that_the_user_gave_our_line_is_theirs(cli, user, config):
    write(config, f"{LIMIT} = 200000\n")
    cli("install", "codex")
    write(config, config.read_text().replace("= 160000", "= 90000"))
    without_handoff(user)
    at_start(cli)
    assert settings(config)[LIMIT] == 90_000
    cli("uninstall", "codex")
    assert config.read_text() == f"{LIMIT} = 90000\n"


def test_no_profiles_threshold_is_raised_and_each_comes_back(cli, config):
    low, high = config.with_name("low.config.toml"), config.with_name("high.config.toml")
    write(low, f"{LIMIT} = 50000\n")
    write(high, f"{LIMIT} = 400000\n")
    cli("install", "codex")
    assert [settings(path)[LIMIT] for path in (config, low, high)] == [160_000, 50_000, 160_000]
    cli("install", "codex", "--project")
    assert LIMIT not in settings(config.parent.parent.parent / "work/.codex/config.toml")

    write(low, f'{low.read_text()}\n[mcp_servers.handoff.tools.recall]\napproval_mode = "approve"\n')
    cli("uninstall", "codex")
    assert (low.read_text(), high.read_text()) == (f"{LIMIT} = 50000\n", f"{LIMIT} = 400000\n")


def test_what_was_added_under_our_server_outlasts_an_upgrade_and_goes_with_it(cli, config):
    cli("install", "codex")
    added = (
        'enabled_tools = [\n  "recall",\n]\n\n[mcp_servers.handoff.tools.recall]\napproval_mode = "approve"\n\n'
        '# Mine\n[mcp_servers.handoffs]\ncommand = "x"\n\n[mcp_servers."handoff".env]\nA = "b"\n'
    )
    write(config, config.read_text().replace(', "--inside", "codex"', "") + added)
    assert "out of date" in at_start(cli) and not at_start(cli)
    cli("install", "codex")
    server = settings(config)["mcp_servers"]["handoff"]
    assert server["args"] == ["mcp", "--inside", "codex"] and {"enabled_tools", "tools", "env"} <= server.keys()
    cli("uninstall", "codex")
    assert config.read_text().lstrip() == '# Mine\n[mcp_servers.handoffs]\ncommand = "x"\n'


@pytest.mark.parametrize(
    ("own", "cause"),
    [
        ('mcp_servers = { x = { command = "x" } }', "as a table [mcp_servers.NAME]"),
        ("mcp_servers = {}", "`mcp_servers = ...`"),
        ("mcp_servers = []", "`mcp_servers = ...`"),
        ('mcp_servers = { handoff = { command = "x" } }', "has one already"),
        ('[mcp_servers.handoff]\ncommand = "x"', "has one already"),
    ],
)
def test_a_file_that_cannot_take_our_server_is_refused_with_the_cause(cli, config, own, cause):
    write(config, own)
    done = cli("install", "codex")
    assert done.status == 2 and cause in done.err and config.read_text() == own


def test_the_threshold_follows_the_users_budget_and_a_folders_is_named_once(cli, config, folder, home):
    cli("install", "codex")
    assert not at_start(cli)
    write(home / "handoff.toml", "budget = 90000")
    assert "90,000" in at_start(cli) and settings(config)[LIMIT] == 90_000

    write(folder / "handoff.toml", "budget = 70000")
    assert "handoff install codex --project" in at_start(cli) and not at_start(cli)
    cli("install", "codex", "--project")
    write(folder / "handoff.toml", "budget = 80000")
    assert "80,000" in at_start(cli)
    assert (settings(config)[LIMIT], settings(folder / ".codex/config.toml")[LIMIT]) == (90_000, 80_000)


@pytest.mark.parametrize(("users", "limit"), [("", 160_000), ("budget = 90000", 90_000)])
def test_a_folders_budget_never_gets_into_the_users_settings(cli, user, config, folder, home, users, limit):
    write(home / "handoff.toml", users)
    write(folder / "handoff.toml", "budget = 200000\nwindow = 400000\ncarry = 90000")
    said = cli("install", "codex").out
    assert f"hands off at {limit:,}" in said and "200,000 holds only with `handoff install codex --project`" in said
    assert settings(config)[LIMIT] == limit and "out of date" not in cli("install").out
    without_handoff(user)
    at_start(cli)
    assert settings(config)[LIMIT] == limit
    assert "holds only" not in cli("install", "codex", "--project").out
    assert settings(folder / ".codex/config.toml")[LIMIT] == 200_000


@pytest.mark.parametrize("inside", [".", "src/deep"])
def test_a_projects_higher_limit_is_named_at_the_install_and_once_at_a_start(
    cli, config, folder, home, monkeypatch, inside
):
    own = folder / ".codex/config.toml"
    write(own, f"{LIMIT} = 200000\n")
    write(home / "handoff.toml", "budget = 60000")
    write(config, f'[projects.{json.dumps(str(folder))}]\ntrust_level = "trusted"\n')
    for made in (".git", inside):
        (folder / made).mkdir(parents=True, exist_ok=True)
    cause, cure = f"{own} sets {LIMIT} = 200000", f"`handoff install codex --project` in {folder}."
    for place in (home, folder / inside):
        monkeypatch.chdir(place)
        said = cli("install", "codex").out
        assert said.count(cause) == 1 and cure in said
    told = at_start(cli)
    assert cause in told and cure in told and not at_start(cli)

    monkeypatch.chdir(folder)
    cli("install", "codex", "--project")
    assert settings(own)[LIMIT] == 60_000 and str(own) not in cli("install", "codex").out


@pytest.mark.parametrize(("limit", "trust"), [(50_000, "trusted"), (200_000, "untrusted")])
def test_a_projects_limit_that_puts_nothing_off_is_not_named(cli, config, folder, limit, trust):
    write(folder / ".codex/config.toml", f"{LIMIT} = {limit}\n")
    write(config, f'[projects.{json.dumps(str(folder))}]\ntrust_level = "{trust}"\n')
    assert "overrides" not in cli("install", "codex").out and not at_start(cli)


@pytest.mark.parametrize("own", ["", f"{LIMIT} = 200000  # mine\n"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_without_handoff_codex_gets_its_own_threshold_back_until_it_returns(cli, user, config, own, ending):
    before = f'model = "mine"\n{own}'.replace("\n", ending).encode()
    write(user / "dotfiles/config.toml", "")
    (user / "dotfiles/config.toml").write_bytes(before)
    config.parent.mkdir()
    config.symlink_to(user / "dotfiles/config.toml")
    cli("install", "codex")
    for _ in range(2):
        assert without_handoff(user).returncode == 1
        assert settings(config).get(LIMIT) == tomllib.loads(own).get(LIMIT) and config.is_symlink()
    at_start(cli)
    assert settings(config)[LIMIT] == 160_000
    without_handoff(user)
    cli("uninstall", "codex")
    assert config.read_bytes() == before


@pytest.mark.parametrize("scope", [[], ["--project"]])
@pytest.mark.parametrize("key", ["hooks", "codex_hooks"])
def test_an_install_with_the_hooks_turned_off_is_refused(cli, config, key, scope):
    write(config, f"[features]\n{key} = false\n")
    done = cli("install", "codex", *scope)
    assert done.status == 2 and f"`{key} = false`" in done.err and str(config) in done.err
    assert LIMIT not in settings(config)


def test_a_skill_with_the_name_of_our_command_is_named_and_nothing_is_installed(real):
    before = real.config.read_text()
    for skill in (real.home / ".agents/skills/notes/SKILL.md", real.work / ".codex/skills/handoff/SKILL.md"):
        write(skill, "---\nname: handoff\ndescription: Mine.\n---\nWrite notes.")
        done = real.run("handoff", "install", "codex")
        assert done.returncode == 2 and str(skill) in done.stderr and real.config.read_text() == before
        write(skill, skill.read_text().replace("name: handoff", "name: notes"))
    assert real.run("handoff", "install", "codex").returncode == 0


def test_after_an_install_alone_each_handoff_comes_within_a_step_of_the_budget(real, script):
    real.configure()
    before = settings(real.config)
    write(real.users_settings, "budget = 60000")
    real.install()
    script.read_pages(real, until=lambda: script.pages == 4)
    real.turn("Read four pages.")
    script.read_pages(real, until=lambda: len(script.seen["note"]) == 2)
    real.turn("Read on.", resume=True)
    sizes = [request.tokens for request in script.seen["summary"]]
    assert len(sizes) == 2 and all(abs(size - 60_000) < STEP for size in sizes)

    with real.server() as call:
        hook = call("hooks/list", cwds=[str(real.work)])["data"][0]["hooks"][0]
        turned_off = {hook["key"]: {"enabled": False}}
        call("config/batchWrite", edits=[{"keyPath": "hooks.state", "value": turned_off, "mergeStrategy": "upsert"}])
    assert "under /hooks" in real.run("handoff", "install", "codex").stderr
    real.run("handoff", "uninstall", "codex")
    after = settings(real.config)
    del after["hooks"]
    assert after == before


@pytest.mark.parametrize("known_at_install", [True, False])
def test_a_prompt_that_fills_the_budget_gives_no_handoff_after_handoff(real, script, known_at_install):
    real.configure("project_doc_max_bytes = 1000000")
    write(real.users_settings, "budget = 60000")
    if not known_at_install:
        real.install()
    write(real.work / "AGENTS.md", prose(50_000, 1))
    if known_at_install:
        real.install()
    script.read_pages(real, until=lambda: script.pages == 5)
    if known_at_install:
        real.turn("Read five pages.")
        assert not script.seen["summary"]
    else:
        with real.terminal(size=(80, 24)) as screen:
            screen.wait(real.ready).enter("Read five pages.").wait("codex fork")
            command = screen.text[screen.text.index("codex fork") :].split()[:3]
        with real.terminal(*command, size=(80, 24)) as screen:
            screen.wait(real.ready).enter("Go on.").wait("Done.")
        assert len(script.seen["summary"]) == 1
    assert script.pages == 5


@pytest.mark.parametrize("has_cure", [False, True])
def test_the_install_says_that_subagents_share_the_threshold_and_how_to_change_that(real, script, has_cure):
    real.configure(tables=f"[features]\n{SUBAGENTS} = true" if has_cure else "")
    write(real.users_settings, "budget = 60000")
    assert (f"`codex features enable {SUBAGENTS}`" in real.run("handoff", "install", "codex").stdout) != has_cure
    real.trust()
    script.read_pages(real, until=lambda: script.pages == 9)
    read = script.usual["work"]
    searching = [Say("", [real.recalls(None, "Have the pages")])]
    delegating = real.delegates("It has read them.")

    def work(request):
        if not real.is_subagents(request):
            return delegating.pop(0)
        return searching.pop() if searching else read(request)

    script.usual["work"] = work
    real.turn("Have the pages read.")
    (session,) = json.loads(real.run("handoff", "sessions", "--json").stdout)
    assert session["title"] == "Have the pages read."
    found = next(request.results for request in script.seen["work"] if real.is_subagents(request) and request.results)
    assert "Have the pages read." in found[-1]
    assert (script.pages, len(script.seen["summary"]), script.seen["note"]) == (9, 0 if has_cure else 1, [])


def test_while_the_hooks_are_not_trusted_codex_has_its_own_threshold(real, script):
    real.configure()
    real.run("handoff", "install", "codex")
    with real.terminal(size=(80, 24)) as screen:
        screen.wait("Continue without trusting").press("Down").press("Escape").wait(real.ready).enter("Look around.")
        screen.wait(lambda: LIMIT not in settings(real.config))
        real.trust()
        screen.wait(lambda: settings(real.config).get(LIMIT) == 160_000)
