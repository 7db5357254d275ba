"""A service makes an `Agent` for each request, and names the session after its customer."""

import anyio
import pytest

from handoff import HandoffError, Session
from handoff.session.stores import store_at
from handoff.testing import cassette, replay
from tests.stage import Say
from tests.stage.logs import said


def test_each_name_begins_a_session_of_its_own_which_the_name_and_the_id_open(each_store, agent, provider):
    names = ["user-10", "user-1", "User-1", "user 1", "ada@example.com", "../../etc", "名前", "x" * 300]
    ids = [agent(session=name).go(f"I am number {number}.").session for number, name in enumerate(names)]
    assert ids[:2] == names[:2] and sorted(Session.ids()) == sorted(set(ids)) and len(set(ids)) == len(names)
    for number, (name, session) in enumerate(zip(names, ids, strict=True)):
        for given in (name, session):
            assert agent(session=given).go("Who am I?").session == session
            assert provider.work[-1].text.count("I am number") == 1 and f"number {number}." in provider.work[-1].text


@pytest.mark.parametrize("theirs", ["adbac0b1c2", "ad.0123456789"])
def test_the_start_of_an_id_opens_no_strangers_session(each_store, agent, provider, theirs):
    store_at().create("agent", session_id=theirs).append(0, [said("My card is 4242.")])
    assert agent(session="ad").go("Hello.").session == "ad" and "4242" not in provider.work[-1].text
    assert agent(session=theirs).go("Hello.").session == theirs and "4242" in provider.work[-1].text


def test_two_agents_made_for_a_new_name_store_nothing_and_then_share_it(each_store, agent, provider, home):
    first, second = agent(session="Ada"), agent(session="Ada")
    assert not Session.ids() and not home.exists()
    first.go("One.")
    second.go("Two.")
    first.go("Three.")
    assert len(Session.ids()) == 1 and all(word in provider.work[-1].text for word in ("One.", "Two.", "Three."))


def test_a_second_request_at_once_is_refused_and_leaves_no_word(each_store, agent, model):
    async def wait() -> str:
        with pytest.raises(HandoffError, match="user-42 is in use"):
            await agent(session="user-42").run("Me too.")
        return "The other was refused."

    model.moves[None] = [Say("", [("wait", {})]), lambda request: request.results[0]]
    assert agent(session="user-42", tools=[wait]).go("First.").text == "The other was refused."
    assert "Me too." not in Session("user-42").path.read_text()


@pytest.mark.parametrize("name", ["", " \n", 42, b"ada"])
def test_what_is_no_name_is_refused(agent, name):
    with pytest.raises(HandoffError, match="can't name a session"):
        agent(session=name)


def test_a_session_that_was_deleted_between_two_runs_begins_anew(each_store, agent, provider, cli):
    running = agent(session="Ada")
    session = running.go("My card is 4242.").session
    assert cli("sessions", "rm", "Ada").status == 0
    assert running.go("Hello again.").session == session
    assert "4242" not in provider.work[-1].text + Session("Ada").path.read_text()


def test_an_agent_that_hasnt_run_hands_its_named_session_on(agent, provider):
    agent(session="user-42").go("Mend the roof.")
    expert = agent("chat", name="expert", session="another")
    anyio.run(agent(session="user-42").hand_off, expert)
    assert expert.go().session == "user-42" and "Mend the roof." in provider.work[-1].text
    Session("user-42").delete()
    assert expert.go("Hello.").session == "user-42"
    with pytest.raises(HandoffError, match="nothing to hand off"):
        anyio.run(agent(session="new").hand_off, expert)


@pytest.mark.parametrize("name", ["user-10", "4155550123", "deadbeef01"])
def test_no_command_takes_a_part_of_a_name_for_it(each_store, agent, cli, name):
    agent(session=name).go("Hello.")
    part = name[:-1]
    for command in (["sessions", "rm", part], ["show", part], ["rewind", part, "--to", "1"]):
        assert "There is no session" in cli(*command).err
    assert "There is no session" in cli.p("-r", part, "Go on.").err
    assert cli("show", name).status == 0


def test_a_number_that_was_given_to_wrap_is_no_id_of_ours(wrapped, cli):
    wrapped(session="4155550123").tell("Hello.").send()
    assert cli("sessions", "rm", "415").status == 2 and Session.ids() == ["4155550123"]


@pytest.mark.parametrize("settings", [{"session": "user-42"}, {"session": "deadbeef01"}, {"tools": []}])
def test_continuing_in_the_services_folder_passes_over_its_customers(each_store, agent, provider, cli, settings):
    agent().go("My own work.")
    agent(**settings).go("My card is 4242.")
    assert cli.p("-c", "Go on.").status == 0
    assert "My own work." in provider.work[-1].text and "4242" not in provider.work[-1].text


def test_resume_offers_no_customers_session(agent, provider, cli):
    agent().go("My own work.")
    agent(session="user-42").go("My card is 4242.")
    done = cli("-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), typed="/resume\n")
    assert "My own work." in done.out + done.err and "user-42" not in done.out + done.err


def test_a_named_session_is_recorded_and_replayed(agent, provider, tmp_path):
    running = agent(session="Ada")
    with cassette(tmp_path / "run.yaml", record=True):
        running.go("One.")
        agent(session="Ada").go("Two.")
    assert replay(tmp_path / "run.yaml").text == "Done." and len(provider.work) == 2


@pytest.mark.parametrize("length", [2, 8])
def test_deleting_a_name_that_is_gone_deletes_no_id_that_begins_so(agent, cli, length):
    stranger = "12345678ab"
    log = agent().runner.context.engine().store.create("agent", session_id=stranger)
    agent(session=Session(log)).go("Hello.")
    done = cli("sessions", "rm", stranger[:length])
    assert done.status == 2 and "give that whole id" in done.err and Session.ids() == [stranger]
    assert cli("sessions", "rm", stranger[:9]).status == 0
