import inspect
import os
import re
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest

from handoff import Context, HandoffError
from handoff.cli import settings
from handoff.cli.launch import Setup, context_for
from handoff.cli.setting_files import NAMES, Settings
from handoff.session.secrets import Secrets
from handoff.settings import CommandSettings, EngineSettings, Flag, marked


@pytest.fixture
def load(folder, home):
    def run(resumed=(), **flags):
        return settings.load(flags, folder, home, dict(resumed), run.warnings.append, Secrets())

    run.warnings = []
    home.mkdir()
    return run


def test_each_source_overrides_those_after_it(load, folder, home):
    (home / "handoff.toml").write_text("budget = 1000")
    assert load().budget == 1000
    (folder / "handoff.toml").write_bytes(b"\xef\xbb\xbf\r\nbudget = 2000\r\n")
    assert load().budget == 2000
    (folder / ".env").write_text("# mine\r\nnot ours at all\r\n\r\nexport HANDOFF_BUDGET='3000'\r\n", encoding="utf-16")
    assert load().budget == 3000
    assert load({"budget": 4000}).budget == 4000
    os.environ["HANDOFF_BUDGET"] = "5000"
    assert load({"budget": 4000}).budget == 5000
    assert load(budget=6000).budget == 6000


def test_a_repository_cant_redirect_keys_or_consent_until_it_is_trusted(load, folder, cli):
    (folder / "handoff.toml").write_text('base_url = "http://127.0.0.1:1"\nprompts = "p"')
    (folder / ".env").write_text(
        f"HANDOFF_YES=1\nANTHROPIC_BASE_URL=http://127.0.0.1:2\nHANDOFF_HOME={folder}\nHTTPS_PROXY=x"
    )
    (folder / "trusted-folders").write_text(f"{folder}\n")
    before = dict(os.environ)
    assert load() == Settings()
    assert dict(os.environ) == before
    assert "ANTHROPIC_BASE_URL, yes, base_url, prompts" in load.warnings[0]
    cli("trust")
    assert (load().yes, load().base_url, os.environ["ANTHROPIC_BASE_URL"]) == (
        True,
        "http://127.0.0.1:1",
        "http://127.0.0.1:2",
    )
    cli("trust", "--revoke")
    assert not load().yes


def test_a_key_in_dotenv_is_used_unless_the_environment_has_one(load, folder):
    os.environ["OPENAI_API_KEY"] = "mine"
    (folder / ".env").write_text("OPENAI_API_KEY=theirs\nANTHROPIC_API_KEY=only\nHANDOFF_MODEL=chat:${OPENAI_API_KEY}")
    assert load().model == "chat:${OPENAI_API_KEY}"
    assert (os.environ["OPENAI_API_KEY"], os.environ["ANTHROPIC_API_KEY"]) == ("mine", "only")


def test_a_sessions_server_isnt_given_another_providers_key(load):
    resumed = {"model": "chat:local", "base_url": "http://127.0.0.1:1", "window": 8000}
    assert (load(resumed).base_url, load(resumed).window) == ("http://127.0.0.1:1", 8000)
    assert (load(resumed, model="anthropic:x").base_url, load(resumed, model="anthropic:x").window) == (None, None)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("handoff.toml", "budget = ", "isn't valid TOML"),
        ("handoff.toml", "budgit = 5000", "Did you mean budget"),
        ("handoff.toml", 'budget = "big"', r"budget = 'big' in .*handoff.toml is wrong"),
        (".env", 'A=1\n\nHANDOFF_BUDGET="5', r"Line 3 of .*\.env"),
    ],
)
def test_a_broken_file_is_named_with_what_is_wrong(load, folder, name, text, message):
    (folder / name).write_text(text)
    with pytest.raises(HandoffError, match=message):
        load()


def test_context_takes_every_setting_of_the_engine_as_it_is_declared():
    parameters = inspect.signature(Context).parameters
    for field in fields(EngineSettings):
        parameter = parameters[field.name]
        assert (parameter.annotation, parameter.default) == (get_args(field.type)[0], field.default)
        assert f"\n{field.name}: " in inspect.getdoc(Context).replace("    ", "")


def test_the_manual_lists_every_setting():
    page = (Path(__file__).parents[2] / "docs/command.md").read_text("utf-8")
    table = page.partition("## Settings\n\n")[2].partition("\n\n")[0]
    first_cells = "".join(row.split("|")[1] for row in table.splitlines())
    assert set(re.findall(r"`(\w+)`", first_cells)) == set(NAMES)


def test_each_flag_is_in_the_commands_that_its_setting_names(cli):
    for name, flag in marked(CommandSettings, Flag).items():
        for command in flag.commands:
            shown = cli("--help") if command == "work" else cli(command, "--help")
            assert f"Usage: handoff {command.replace('work', '[OPTIONS]')} " in shown.out
            assert f" --{name.replace('_', '-')} " in shown.out


def test_settings_reach_a_workers_engine_but_the_stores_url_isnt_stored(load):
    given = {"budget": 9_000, "window": 20_000, "rounds": 1, "carry": 500, "timeout": 7.0, "policy": "budget"}
    given |= {"background": True, "idle": True, "cache_lifetime": 60.0}
    stored = Setup(settings=load(**given, store="postgresql://ada:secret@127.0.0.1/db")).model_dump_json()
    assert "secret" not in stored
    options = context_for(Setup.model_validate_json(stored).settings, print).engine().options
    assert {name: getattr(options, name) for name in given} == given
