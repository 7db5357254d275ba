import os

import pytest

from handoff import HandoffError
from handoff.cli import settings
from handoff.session.secrets import Secrets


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
    assert load() == settings.Settings()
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
