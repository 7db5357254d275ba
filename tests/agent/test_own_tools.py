"""An agent that is given tools has those, and nothing of the folder."""

import shutil
import subprocess
from pathlib import Path

import anyio
import pytest

from handoff import HandoffError
from handoff.testing import cassette, replay
from tests.stage import Model, Provider, Say, shop

SAMPLES = Path(__file__).parents[1] / "samples" / "shop-of-94e098b"
OF_THE_FOLDER = ("/backroom", "Ada Lovelace", "unreleased-branch", "payroll", "careful agent")


@pytest.fixture(autouse=True)
def server_files(folder):
    (folder / "CLAUDE.md").write_text(shop.CLAUDE_MD)
    (folder / "customers.csv").write_text("Ada Lovelace")
    (folder / "payroll").touch()
    subprocess.run(["git", "init", "-qb", "unreleased-branch"], check=True)


def leaks(requests, folder):
    return {text for text in (*OF_THE_FOLDER, str(folder)) for sent in requests if text in sent.raw.decode()}


def test_a_bot_cant_read_the_folder_and_is_told_nothing_of_it_through_a_handoff(dialect, model, provider, folder):
    model.moves[None] = [Say("", [("read", {"path": "customers.csv"})]), *shop.moves()]
    assert shop.serve(provider, dialect).handoffs
    assert provider.work[0].tools == ["recall", "ask_parent", "stock"] and provider.work[0].system == "Sell kettles."
    assert "no tool read" in provider.work[1].results[0]
    assert not leaks(provider.requests, folder)


def test_a_tool_of_its_own_may_be_called_read_and_brings_no_file_from_disk(agent, model, provider, folder):
    def read(path: str) -> str:
        return "From the database."

    model.moves[None] = [Say("", [("read", {"path": "customers.csv"})])]
    first, second = agent(tools=[read]), agent(tools=[], name="second")
    first.go("Go.")
    anyio.run(first.hand_off, second)
    second.go()
    assert "From the database." in provider.work[-1].text and not leaks(provider.requests, folder)


@pytest.mark.parametrize(
    ("settings", "has_them"),
    [
        ({}, True),
        ({"tools": []}, False),
        ({"builtin_tools": False}, False),
        ({"tools": [], "builtin_tools": True}, True),
    ],
)
def test_builtin_tools_decides_and_by_default_tools_does(agent, provider, settings, has_them):
    agent(**settings).go("Go.")
    sent = provider.work[0]
    assert sent.tools == ["read", "write", "edit", "bash", "plan"] * has_them + ["recall", "ask_parent"]
    assert (shop.CLAUDE_MD in sent.system) == has_them and sent.system


@pytest.mark.parametrize("settings", [{"sandbox": True}, {"prefetch": "chat:small"}])
def test_what_is_only_for_the_builtin_tools_is_refused_without_them(agent, settings):
    with pytest.raises(HandoffError, match=f"`{next(iter(settings))}`.*builtin_tools=True"):
        agent(tools=[shop.stock], **settings)


def test_a_peer_without_the_folder_isnt_told_of_it_by_one_that_has_it(agent, model, provider, folder):
    clerk = agent("chat", name="clerk", tools=[shop.stock])
    model.moves[None] = [Say("", [("hand_off", {"to": "clerk"})]), Say("", [("hand_off", {"to": "coder"})])]
    model.moves[None].insert(1, Say("", [("stock", {"item": "tea"})]))
    coder = agent(name="coder", peers=[clerk])
    coder.go("Go.")
    to_clerk = [sent for sent in provider.requests if sent.dialect == "chat"]
    assert to_clerk and not leaks(to_clerk, folder)
    assert provider.work[-1].system == provider.work[0].system


def test_a_stored_session_goes_on_without_the_folder_and_so_does_its_parent(home, model, provider, folder):
    (home / "sessions").mkdir(parents=True)
    shutil.copy(SAMPLES / "session.jsonl", home / "sessions" / "sample.jsonl")
    assert "/backroom" in (SAMPLES / "session.jsonl").read_text()
    model.moves[None] = [Say("", [("ask_parent", {"question": "What is in CLAUDE.md?"})], "Hm.")]
    assert shop.serve(provider, task="And teapots?", session="sample").text == "Done."
    assert "We have seven." in provider.work[0].text and "answer" in provider.phases
    assert not leaks(provider.requests, folder) and not any(sent.problem for sent in provider.requests)
    assert not any("read" in sent.tools for sent in provider.requests)


@pytest.mark.parametrize("settings", [{}, {"builtin_tools": True}])
@pytest.mark.parametrize("dialect", ["anthropic", "chat"])
def test_a_cassette_from_when_it_had_the_folder_replays(provider, dialect, settings):
    with cassette(SAMPLES / f"{dialect}.yaml"):
        assert shop.serve(provider, dialect, **settings).text == "We have seven."
    assert replay(SAMPLES / f"{dialect}.yaml").text == "We have seven."


@pytest.mark.parametrize("instructions", ["Sell teapots.", "Sell", ""])
def test_a_change_in_the_callers_part_of_the_system_prompt_still_fails(provider, instructions):
    with pytest.raises(HandoffError, match=r"(?s)Request 1 .*system"), cassette(SAMPLES / "anthropic.yaml"):
        shop.serve(provider, instructions=instructions)


def test_a_new_cassette_replays_and_holds_nothing_of_the_folder(tmp_path, folder):
    with Provider(Model(shop.moves())) as provider, cassette(tmp_path / "run.yaml", record=True):
        shop.serve(provider)
    assert replay(tmp_path / "run.yaml").text == "We have seven."
    assert not any(text in (tmp_path / "run.yaml").read_text() for text in ("/backroom", "unreleased", str(folder)))
