import pytest

from handoff import Session
from handoff.session.secrets import MASK, is_secret
from tests.stage import Say

KEY = "sk-test-real-key"


@pytest.mark.parametrize("dummy", ["placeholder", "anything", "EMPTY", "not-needed", "lm-studio", "Dummy_Key", "x1"])
def test_a_dummy_is_no_secret(dummy):
    assert not is_secret(dummy)


@pytest.mark.parametrize("key", ["sk-abcdefgh", "hunter22", "aBcDeFgH", "correct-horse-battery", "q" * 16])
def test_anything_else_is(key):
    assert is_secret(key)


def test_a_file_that_holds_the_dummy_is_copied_as_it_is(agent, model, folder, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "placeholder")
    (folder / "a.py").write_text('Input(placeholder="Name")')
    model.moves[None] = [
        Say("", [("read", {"path": "a.py"})]),
        lambda request: Say("", [("write", {"path": "b.py", "content": request.results[-1]})]),
    ]
    agent("chat", api_key=None).go("Copy it.")
    assert (folder / "b.py").read_text() == 'Input(placeholder="Name")'


@pytest.mark.parametrize("resumed", [False, True])
@pytest.mark.parametrize(
    "call",
    [
        ("write", {"path": ".env", "content": f"KEY={MASK}\nMORE=1"}),
        ("write", {"path": "copy", "content": f"KEY={MASK}"}),
        ("edit", {"path": ".env", "old": "KEY=", "new": f"OLD={MASK}\nKEY="}),
        ("bash", {"command": f"echo 'KEY={MASK}' > copy"}),
    ],
)
def test_a_mask_never_ends_up_in_a_file(agent, model, provider, folder, call, resumed):
    (folder / ".env").write_text(f"KEY={KEY}")
    model.moves[None] = [Say("", [("read", {"path": ".env"})]), *["Read."] * resumed, Say("", [call])]
    session = agent(api_key=KEY).go("Copy it.").session
    if resumed:
        agent(session=Session(session)).go("Go on.")
    assert "only stands for a key" in provider.work[-1].results[-1]
    assert {path.name: path.read_text() for path in folder.iterdir()} == {".env": f"KEY={KEY}"}


def test_the_same_words_can_be_written_where_they_hide_no_key(agent, model, folder):
    (folder / "a.py").write_text(f"MASK = {MASK!r}")
    model.moves[None] = [Say("", [("read", {"path": "a.py"})]), Say("", [("write", {"path": "b", "content": MASK})])]
    agent(api_key=KEY).go("Copy it.")
    assert (folder / "b").read_text() == MASK
