"""One task through each real framework: 30 calls, two handoffs or more, and a `recall` of what only the first saw."""

import asyncio

import pytest

from handoff import Context, Session
from tests.stage import Say, prose


def fetch(number: int) -> str:
    """Fetch a page."""
    return "vault_code = 5521" if number == 0 else prose(400, number)


def langchain(dialect, url, context, streaming):
    from langchain.agents import create_agent
    from langchain_anthropic import ChatAnthropic
    from langchain_openai import ChatOpenAI

    from handoff.integrations.langchain import HandoffMiddleware

    settings = {"base_url": url, "api_key": "none", "streaming": streaming}
    if dialect == "anthropic":
        model = ChatAnthropic(model="claude-sonnet-5-5", max_tokens=500, **settings)
    else:
        model = ChatOpenAI(model="gpt-5", use_responses_api=dialect == "responses", **settings)
    agent = create_agent(model, [fetch], middleware=[HandoffMiddleware(context)])
    state = {"messages": [("user", "Fetch them all.")]}
    return (asyncio.run(agent.ainvoke(state)) if dialect == "chat" else agent.invoke(state))["messages"][-1].text


def pydantic_ai(dialect, url, context, streaming):
    from pydantic_ai import Agent
    from pydantic_ai.models import anthropic, openai
    from pydantic_ai.providers.anthropic import AnthropicProvider
    from pydantic_ai.providers.openai import OpenAIProvider

    from handoff.integrations.pydantic_ai import HandoffCapability

    if dialect == "anthropic":
        model = anthropic.AnthropicModel("claude-sonnet-5-5", provider=AnthropicProvider(base_url=url, api_key="none"))
    else:
        kind = openai.OpenAIChatModel if dialect == "chat" else openai.OpenAIResponsesModel
        model = kind("gpt-5", provider=OpenAIProvider(base_url=url, api_key="none"))
    agent = Agent(model, tools=[fetch], capabilities=[HandoffCapability(context)], model_settings={"max_tokens": 500})
    return asyncio.run(agent.run("Fetch them all.")).output


def openai_agents(dialect, url, context, streaming):
    import agents
    from openai import AsyncOpenAI

    from handoff.integrations.openai_agents import with_handoff

    agents.set_tracing_disabled(True)
    kind = agents.OpenAIChatCompletionsModel if dialect == "chat" else agents.OpenAIResponsesModel
    model = kind("gpt-5", AsyncOpenAI(base_url=url, api_key="none"))
    agent = with_handoff(agents.Agent("fetcher", model=model, tools=[agents.function_tool(fetch)]), context)

    async def run():
        if not streaming:
            return await agents.Runner.run(agent, "Fetch them all.", max_turns=50)
        result = agents.Runner.run_streamed(agent, "Fetch them all.", max_turns=50)
        async for _ in result.stream_events():
            pass
        return result

    return asyncio.run(run()).final_output


@pytest.mark.parametrize(
    ("framework", "dialect", "streaming"),
    [
        (langchain, "anthropic", True),
        (langchain, "chat", True),
        (langchain, "responses", False),
        (pydantic_ai, "anthropic", False),
        (pydantic_ai, "chat", False),
        (pydantic_ai, "responses", False),
        (openai_agents, "chat", False),
        (openai_agents, "responses", True),
    ],
)
def test_the_task_is_finished_across_handoffs(framework, dialect, streaming, model, provider, events):
    model.moves[None] = [Say("", [("fetch", {"number": number})]) for number in range(30)]
    model.moves[None] += [Say("", [("recall", {"query": "vault_code"})]), lambda request: request.results[-1]]
    answer = framework(dialect, provider.base_url(dialect), Context(5_000, on_event=events.append), streaming)
    assert "vault_code = 5521" in answer and "5521" not in provider.work[-2].text
    assert len(events.of("handoff")) >= 2 and "`recall`" in provider.work[-1].text and not events.warnings
    for at, request in enumerate(provider.requests):
        assert request.phase != "note" or request.cached >= provider.requests[at - 1].tokens


def langgraph_thread(url):
    from langchain.agents import create_agent
    from langchain_openai import ChatOpenAI
    from langgraph.checkpoint.memory import InMemorySaver

    from handoff.integrations.langchain import HandoffMiddleware

    model = ChatOpenAI(model="gpt-5", base_url=url, api_key="none")
    agent = create_agent(model, middleware=[HandoffMiddleware()], checkpointer=InMemorySaver())

    def say(thread, text):
        arguments = {"messages": [("user", text)]}, {"configurable": {"thread_id": thread}}
        return asyncio.run(agent.ainvoke(*arguments)) if text == "I am <Zoë>." else agent.invoke(*arguments)

    return say


def pydantic_conversation(url):
    from pydantic_ai import Agent
    from pydantic_ai.models.openai import OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider

    from handoff.integrations.pydantic_ai import HandoffCapability

    histories = {}

    def say(thread, text):
        model = OpenAIResponsesModel("gpt-6.2-sol", provider=OpenAIProvider(base_url=url, api_key="none"))
        agent = Agent(model, capabilities=[HandoffCapability()])
        run = agent.run(text, conversation_id=thread, message_history=histories.get(thread))
        histories[thread] = asyncio.run(run).all_messages()

    return say


def agents_session(url):
    import agents
    from openai import AsyncOpenAI

    from handoff.integrations.openai_agents import with_handoff

    agents.set_tracing_disabled(True)

    def say(thread, text):
        model = agents.OpenAIResponsesModel("gpt-5", AsyncOpenAI(base_url=url, api_key="none"))
        session = agents.SQLiteSession(thread, "sessions.db")
        asyncio.run(agents.Runner.run(with_handoff(agents.Agent("helper", model=model)), text, session=session))
        session.close()

    return say


@pytest.mark.parametrize("framework", [langgraph_thread, pydantic_conversation, agents_session])
def test_each_of_a_frameworks_threads_is_a_session(framework, provider):
    say, threads = framework(provider.base_url("chat")), ["user-1", "user-10", "Zoë"]
    for thread in threads:
        say(thread, "Hi")
    assert len(Session.ids()) == 3
    for thread in threads:
        say(thread, f"I am <{thread}>.")
    assert [Session(each).path.read_text().count("I am <") for each in Session.ids()] == [1, 1, 1]
    assert not any("prompt_cache_key" in each.body or "x-handoff-call" in each.headers for each in provider.requests)
    if framework is not agents_session:  # which shows only a hash of its session's id
        assert all(f"I am <{thread}>." in Session(thread).recall("am") for thread in threads)
        Session("user-1").delete()
        assert len(Session.ids()) == 2
