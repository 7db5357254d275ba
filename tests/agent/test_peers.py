"""Handoffs between different agents."""

import anyio
import pytest

from handoff import Agent, Context, HandoffError, Session
from handoff.testing import cassette, replay
from tests.stage import Fail, Say, client_create
from tests.stage.histories import read_opening
from tests.stage.model import ANSWER

TASK = "Add a parser. Never touch vendor."


def to(name, focus=""):
    return Say("Passing it on.", [("hand_off", {"to": name, "focus": focus})])


def writes(path):
    return Say("Writing.", [("write", {"path": path, "content": "text"})])


def lint() -> str:
    """Only the builder has this."""
    return "clean"


@pytest.fixture
def team(agent):
    def make(**more):
        reviewer = agent("chat", name="reviewer", instructions="You review.", read_only=True)
        builder = agent(
            "responses", name="builder", instructions="You build.", tools=[lint], builtin_tools=True, peers=[reviewer]
        )
        return agent("anthropic", name="planner", instructions="You plan.", consent=False, peers=[builder], **more)

    return make


def test_the_other_agent_asks_the_questions_and_takes_over_the_session(agent, provider, model):
    planner = agent("anthropic", name="planner", instructions="You plan.")
    builder = agent("responses", instructions="You build.", tools=[lint])
    planned = planner.go(TASK)
    event = anyio.run(planner.hand_off, builder, "Build step one.")
    built = builder.go()

    assert (built.session, event.agent) == (planned.session, builder.runner.config.label)
    assert provider.phases == ["work", "note", "ask", "answer", "work"]
    note, ask, answer, work = provider.requests[1:]
    assert all("You plan." in each.system and each.cached for each in (note, answer))
    assert (ask.dialect, ask.system, ask.tools) == ("responses", work.system, work.tools) and "lint" in ask.tools
    assert all("Build step one." in each.text for each in (note, ask, work))
    assert read_opening(work.text).words == [TASK] and ANSWER in work.text and work.cached


def test_a_handoff_that_fails_leaves_the_session_with_the_parent(agent, provider, model):
    planner, builder = agent(name="planner"), agent(name="builder")
    with pytest.raises(HandoffError, match="nothing to hand off"):
        anyio.run(planner.hand_off, builder)
    planner.go(TASK)
    model.moves["note"] = [Fail(400)]
    with pytest.raises(HandoffError, match="note request failed"):
        anyio.run(planner.hand_off, builder, "Build it.")
    assert planner.go("Go on.").agent == "planner" and "Build it." not in provider.work[-1].text


def test_calling_the_first_agent_again_takes_the_session_back_by_a_handoff(agent, provider):
    planner, builder = agent(name="planner"), agent("chat", name="builder", instructions="You build.")
    planner.go(TASK)
    anyio.run(planner.hand_off, builder)
    builder.go()
    assert planner.go("Plan more.").handoffs == 1
    assert "You build." in provider.of("note")[-1].system and provider.of("ask")[-1].dialect == "anthropic"


def test_peers_hand_on_and_back_each_with_its_own_rights(team, provider, model, folder, events, cli):
    model.moves[None] = [
        *(writes("planner.txt"), to("reviewer"), to("builder", "Build the lexer.")),
        *(writes("builder.txt"), to("reviewer", "Review it.")),
        *(writes("reviewer.txt"), to("planner"), to("builder", "It lacks a test.")),
        "Built.",
    ]
    result = team().go(TASK)

    assert (result.text, result.agent, result.handoffs) == ("Built.", "builder", 3)
    assert [each.name for each in folder.iterdir()] == ["builder.txt"]
    assert [each.agent for each in events.of("handoff")] == ["builder", "reviewer", "builder"]
    assert sum("can't hand off to" in each.text for each in events.of("tool_result")) == 2
    opening = read_opening(provider.work[-1].text)
    assert (opening.words, opening.harness) == ([TASK], ["It lacks a test."])
    assert "Build the lexer" not in read_opening(provider.of("note")[0].text).words

    cli("report", result.session, "-o", "report.html")
    for shown in (cli("show", result.session).out, (folder / "report.html").read_text()):
        assert all(f"{a} to {b}" in shown for a, b in [("planner", "builder"), ("reviewer", "builder")])


def test_an_assignment_outlasts_the_agents_own_handoffs_until_the_user_asks_again(team, provider, model, folder):
    (folder / "long.txt").write_text("word " * 500)
    long = [
        Say("x" * 9_000 + str(number), [("read", {"path": "long.txt", "offset": 1, "limit": number})])
        for number in (1, 2, 3)
    ]
    model.moves[None] = [to("builder", "Build the lexer."), *long, "Built.", *long]
    planner = team()
    assert planner.go(TASK).handoffs >= 2
    assert read_opening(provider.work[-1].text).harness == ["Build the lexer."]
    assert planner.go("Now the docs.").agent == "builder"
    assert read_opening(provider.work[-1].text).harness == []


def test_agents_that_pass_the_work_to_and_fro_are_stopped(team, model, provider):
    model.usual[None] = lambda request: to(
        "builder" if "You plan." in request.system else "planner", str(len(provider.work))
    )
    with pytest.raises(HandoffError, match="to and fro") as stopped:
        team().go(TASK)
    assert stopped.value.status == 3 and len(provider.of("note")) == 2


def test_transfers_are_bounded_even_with_work_between_them(team, model, provider):
    def work(request):
        return Say(
            "",
            [
                ("recall", {"query": str(len(provider.work))}),
                *to("builder" if "You plan." in request.system else "planner").calls,
            ],
        )

    model.usual[None] = work
    with pytest.raises(HandoffError, match="limit of 20 handoffs"):
        team().go(TASK)


def test_a_run_goes_on_as_the_agent_that_holds_the_head(team, model, provider):
    model.moves[None] = [to("builder"), writes("one.txt")]
    with pytest.raises(HandoffError, match="limit of 2 steps"):
        team(max_steps=2).go(TASK)
    (session,) = Session.ids()
    assert team(session=session).go().agent == "builder" and len(provider.of("note")) == 1

    Session(session).rewind(before_handoff=1)
    assert team(session=session).go("Stay with me.").agent == "planner" and len(provider.of("note")) == 1


def test_of_two_calls_to_hand_off_the_second_is_refused(agent, model, provider):
    model.moves[None] = [Say("", [*to("one").calls, *to("other").calls])]
    assert agent(name="planner", peers=[agent(name="one"), agent(name="other")]).go(TASK).agent == "one"
    assert "other takes over" not in provider.work[-1].text


def test_a_peers_own_limit_holds(agent, model):
    model.moves[None] = [to("builder"), writes("one.txt"), writes("two.txt")]
    with pytest.raises(HandoffError, match="limit of 1 steps"):
        agent(name="planner", peers=[agent(name="builder", max_steps=1)]).go(TASK)


def test_the_child_can_search_and_question_an_agent_on_another_provider(team, model, provider):
    asking = [("recall", {"query": "zebra"}), ("ask_parent", {"question": "Why a zebra?"})]
    model.moves[None] = [Say("Think of a zebra.", to("builder").calls), Say("", asking)]
    team().go(TASK)
    assert "Think of a zebra" in provider.work[-1].results[0] and ANSWER in provider.work[-1].results[1]
    assert "You plan." in provider.of("answer")[-1].system and provider.of("answer")[-1].cached


def test_one_peer_serves_two_sessions_and_keeps_them_apart(agent, model, provider):
    builder = agent(name="builder")
    for task in ("About customer A.", "About customer B."):
        model.moves[None] = [to("builder")]
        agent(name="planner", peers=[builder]).go(task)
        assert read_opening(provider.work[-1].text).words == [task]


def test_a_wrong_team_is_refused_before_any_request(agent, provider):
    for peers, message in [
        (["nobody"], "unknown peer 'nobody'"),
        ([agent(name="twin"), agent(name="twin")], "Two agents are called 'twin'"),
        ([Agent("openai:gpt-5", name="keyless")], "no API key for openai:gpt-5"),
    ]:
        with pytest.raises(HandoffError, match=message):
            agent(name="planner", peers=peers).go(TASK)
    with pytest.raises(HandoffError, match="has a name"):
        agent(peers=[agent()])
    assert not provider.requests and not Session.ids()


def test_a_cassette_of_several_agents_replays_alone(team, agent, model, provider, folder):
    model.moves[None] = [to("builder"), writes("one.txt"), to("reviewer"), to("builder"), "Built.", "Shipped."]
    with cassette(folder / "team.yaml", record=True):
        planner, shipper = team(), agent("chat", name="shipper")
        planner.go(TASK)
        anyio.run(planner.hand_off, shipper, "Ship it.")
        shipper.go()
    sent, run = len(provider.requests), replay(folder / "team.yaml")
    assert [each.agent for each in run.events if each.type == "handoff"] == [
        "builder",
        "reviewer",
        "builder",
        "shipper",
    ]
    assert (run.text, len(provider.requests)) == ("Shipped.", sent)


@pytest.mark.parametrize("session", [None, "named"])
def test_under_wrap_the_child_asks_with_its_own_fields_and_then_gets_the_opening(provider, session):
    create = Context(8_000).wrap(client_create(provider, "anthropic"), session=session)
    parent = {"model": "claude-sonnet-5-5", "max_tokens": 900, "system": "You plan."}
    child = {"model": "claude-haiku-4-5", "system": "You build."}
    history = [{"role": "user", "content": TASK}]
    history += [{"role": "assistant", "content": create(**parent, messages=history).content}]
    create.handoff(**parent, messages=history, child=child, focus="Build it.")
    create(**parent | child, messages=[*history, {"role": "user", "content": "Go."}])

    sent = [(each.phase, each.body["model"], each.system) for each in provider.requests[1:]]
    old, new = ((each["model"], each["system"]) for each in (parent, child))
    assert sent == [("note", *old), ("ask", *new), ("answer", *old), (None, *new)]
    assert ANSWER in provider.work[-1].text and len(Session.ids()) == 1


def test_under_wrap_two_conversations_that_hand_to_one_child_get_no_note_of_the_others(provider, model):
    create = Context(8_000).wrap(client_create(provider, "anthropic"))
    fields, child = {"model": "claude-haiku-4-5", "max_tokens": 900}, {"system": "You build."}
    history = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello."}]
    model.usual["note"] = lambda request: f"## Goal\n{request.system}\n## Next\nGo on."
    for customer in "AB":
        create.handoff(**fields, system=f"Customer {customer}", messages=history, child=child)
    create(**fields, **child, messages=[*history, {"role": "user", "content": "Go."}])
    assert len(provider.of("note")) == 2 and "Customer" not in provider.work[-1].text
