"""Questions to a retired parent."""

import asyncio

from handoff import Context, Session
from handoff.testing import cassette, replay
from tests.stage import ANSWER, Caller, Fail, Say, client_create
from tests.stage.caller import long_chat
from tests.stage.model import reading


def asking(*questions):
    return Say("", [("ask_parent", {"question": each}) for each in questions])


def test_the_agent_asks_from_the_parents_cache_and_is_checked_and_billed(
    dialect, agent, model, provider, folder, events
):
    model.moves[None] = [asking("Anyone?"), *reading(folder, 12), asking("Why f0?")]
    model.usual["answer"] = "I read f0.txt and ghost.txt."
    result = agent(dialect, context={"rounds": 0}).go("Read.")
    assert "none to ask" in provider.work[1].results[0]
    (later,) = provider.of("answer")
    assert "Why f0?" in later.text and later.cached >= 0.8 * provider.of("note")[-1].tokens
    assert provider.work[-1].results[-1] == "I read f0.txt and ghost.txt (unverified)."
    assert abs(result.cost - sum(each.cost for each in events.of("usage"))) < 1e-9
    assert "Why f0?" in Session(result.session).path.read_text() and "`ask_parent` tool" in provider.work[-1].text


def test_a_generation_has_five_questions_even_side_by_side(agent, model, provider, folder):
    model.moves[None] = [*reading(folder, 12), asking(*"abcdefg"), asking("h")]
    agent(context={"rounds": 0}).go("Read.")
    assert len(provider.of("answer")) == 5 and "which is the limit" in provider.work[-1].results[-1]


def test_a_run_with_such_a_question_replays(agent, model, folder, tmp_path):
    model.moves[None] = [*reading(folder, 12), asking("Why?")]
    with cassette(tmp_path / "run.yaml", record=True):
        agent(context={"rounds": 0}).go("Read.")
    assert replay(tmp_path / "run.yaml").answers == [ANSWER]


def test_a_tool_of_the_users_keeps_the_name(agent, model, provider):
    def ask_parent(question: str) -> str:
        return "Ask your mother."

    model.moves[None] = [asking("May I?")]
    agent(tools=[ask_parent]).go("Go.")
    assert provider.work[-1].results == ["Ask your mother."]


def test_a_loop_asks_its_own_conversations_parent(dialect, model, provider):
    context = Context(4_000, rounds=0)
    for name in ("first", "second"):
        create = context.wrap(client_create(provider, dialect), session=name)
        long_chat(Caller(dialect, create, system=f"Serve the {name}.")).send()
    assert context.ask_parent("Why?") == context.ask_parent("Why?", session="first") == ANSWER
    assert [each.system for each in provider.of("answer")] == ["Serve the second.", "Serve the first."]
    assert provider.of("answer")[0].cached >= 0.9 * provider.of("note")[1].tokens
    model.moves["answer"] = [Fail(400)]
    assert "couldn't answer" in context.ask_parent("And?")


def test_an_async_loop_awaits_it(provider):
    async def main():
        context = Context(4_000, rounds=0)
        await context.wrap(client_create(provider, "chat", is_async=True))(**long_chat(Caller("chat", None)).request())
        return await context.ask_parent("Why?")

    assert asyncio.run(main()) == ANSWER
