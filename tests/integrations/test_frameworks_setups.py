"""The ways in which programs set a framework up: each is handed off and counted, or else refused or warned of."""

import asyncio
import json

import pytest

from handoff import Context, HandoffError, Session
from tests.stage import ANSWER, Fail, Model, Provider, Say, prose

TASK = "Fetch them all."


def fetch(number: int) -> str:
    """Fetch a page."""
    return prose(700, number) if number else "vault_code = 5521"


def fetches(count, start=0):
    return [Say("", [("fetch", {"number": number})]) for number in range(start, start + count)]


RECALLS = [Say("", [("recall", {"query": "vault_code"})]), lambda request: request.results[-1]]


@pytest.fixture
def context(events):
    return Context(5_000, on_event=events.append)


@pytest.fixture
def long_task(model, provider, events):
    """Checks the answer to a task that passes the budget, and the tokens that the framework counted."""
    model.moves[None] = [*fetches(10), *RECALLS]

    def check(answer, read, written):
        assert "5521" in answer and events.of("handoff") and not events.warnings
        assert max(each.tokens for each in provider.work) < 6_000
        assert read == sum(each.reported for each in provider.requests)
        assert written == sum(each.output for each in provider.requests)

    return check


@pytest.fixture
def down():
    """The URL of a provider that fails every request."""
    failing = Model()
    failing.usual = dict.fromkeys(failing.usual, Fail(500))
    with Provider(failing) as running:
        yield running.url


def chat_model(dialect, url, **settings):
    from langchain_anthropic import ChatAnthropic
    from langchain_openai import ChatOpenAI

    settings |= {"api_key": f"key-for-{dialect}", "max_retries": 0, "stream_usage": True}
    if dialect == "anthropic":
        return ChatAnthropic(model="claude-sonnet-5-5", max_tokens=500, base_url=url, **settings)
    return ChatOpenAI(model="gpt-5", base_url=f"{url}/v1", use_responses_api=dialect == "responses", **settings)


def answer_and_counts(messages):
    counts = [each.usage_metadata for each in messages if each.type == "ai"]
    return messages[-1].text, *(sum(each[name] for each in counts) for name in ("input_tokens", "output_tokens"))


@pytest.mark.parametrize(
    ("dialect", "streaming", "around"),
    [("anthropic", False, "config"), ("chat", True, "bind"), ("responses", True, "bind"), ("anthropic", False, "fall")],
)
def test_langchain_models_under_bindings_and_fallbacks(dialect, streaming, around, provider, context, long_task):
    from langchain.agents import create_agent

    from handoff.integrations.langchain import HandoffMiddleware

    model = chat_model(dialect, provider.url, streaming=streaming)
    model = {
        "config": lambda: model.with_config(tags=["mine"]),
        "bind": lambda: model.bind(metadata={"user": "me"}),
        "fall": lambda: model.with_fallbacks([model.with_config(tags=["second"])]),
    }[around]()
    agent = create_agent(model, [fetch], middleware=[HandoffMiddleware(context)])
    long_task(*answer_and_counts(agent.invoke({"messages": [("user", TASK)]})["messages"]))


def test_a_langchain_fallback_is_handed_off_when_it_is_the_one_that_answers(model, provider, down, context):
    from langchain.agents import create_agent

    from handoff.integrations.langchain import HandoffMiddleware

    model.moves[None] = fetches(12)
    both = chat_model("anthropic", down).with_fallbacks([chat_model("chat", provider.url)])
    agent = create_agent(both, [fetch], middleware=[HandoffMiddleware(context)])
    agent.invoke({"messages": [("user", TASK)]}, {"configurable": {"thread_id": "one"}})
    assert provider.of("note") and max(each.tokens for each in provider.work) < 6_000


def test_a_state_graph_calls_the_wrapped_model(provider, context, long_task):
    from langgraph.graph import START, MessagesState, StateGraph
    from langgraph.prebuilt import ToolNode, tools_condition

    from handoff.integrations.langchain import HandoffMiddleware

    middleware = HandoffMiddleware(context)
    tools = [fetch, *middleware.tools]
    model = middleware.wrap(middleware.wrap(chat_model("chat", provider.url)).bind_tools(tools))  # twice is once
    graph = StateGraph(MessagesState).add_node("tools", ToolNode(tools))
    graph.add_node("model", lambda state: {"messages": [model.invoke(state["messages"])]})
    graph.add_edge(START, "model").add_edge("tools", "model").add_conditional_edges("model", tools_condition)
    state = graph.compile().invoke({"messages": [("user", TASK)]}, {"thread_id": "mine", "recursion_limit": 50})
    long_task(*answer_and_counts(state["messages"]))
    assert "5521" in Session("mine").recall("vault_code")


def test_langchain_refuses_what_it_cant_serve_and_warns_of_a_replaced_model(provider, context, events):
    from langchain.agents import create_agent
    from langchain.agents.middleware import wrap_model_call
    from langchain_core.language_models import FakeListChatModel

    from handoff.integrations.langchain import HandoffMiddleware

    model, middleware = chat_model("chat", provider.url), HandoffMiddleware(context)
    with pytest.raises(HandoffError, match="under FakeListChatModel"):
        middleware.wrap(model.with_fallbacks([FakeListChatModel(responses=["Hi."])]))
    with pytest.raises(HandoffError, match="under RunnableSequence"):
        middleware.wrap(model | str)
    replacing = wrap_model_call(lambda request, handler: handler(request.override(model=model)))
    create_agent(model, middleware=[replacing, middleware]).invoke({"messages": [("user", "Hi.")]})
    assert not events.warnings
    create_agent(model, middleware=[middleware, replacing]).invoke({"messages": [("user", "Hi.")]})
    assert "called without handoff" in events.warnings


def claude(client):
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    return AnthropicModel("claude-sonnet-5-5", provider=AnthropicProvider(anthropic_client=client))


def run_pydantic(model, context, streaming=False):
    from pydantic_ai import Agent

    from handoff.integrations.pydantic_ai import HandoffCapability

    async def read(ctx, stream):
        async for _ in stream:
            pass

    agent = Agent(model, tools=[fetch], capabilities=[HandoffCapability(context)], model_settings={"max_tokens": 500})
    result = asyncio.run(agent.run(TASK, event_stream_handler=read if streaming else None))
    usage = result.usage if hasattr(result.usage, "requests") else result.usage()
    return result.output, usage.input_tokens, usage.output_tokens


@pytest.mark.parametrize("streaming", [False, True])
def test_pydantic_ais_fallback_model(streaming, provider, down, context, long_task):
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.fallback import FallbackModel

    models = [claude(AsyncAnthropic(base_url=url, api_key=url, max_retries=0)) for url in (down, provider.url)]
    long_task(*run_pydantic(FallbackModel(*models), context, streaming))


@pytest.mark.parametrize("kind", ["AsyncAnthropicBedrock", "AsyncAnthropicBedrockMantle"])
def test_pydantic_ai_on_bedrocks_clients(kind, provider, context, long_task):
    import anthropic

    paths = []

    async def as_messages(request):
        """The stand-in has only the Messages route, so Bedrock's own is turned back into that."""
        paths.append(request.url.path)
        if request.url.path.endswith("/invoke"):
            body = json.loads(request.content) | {"model": request.url.path.split("/")[2]}
            headers = {name: value for name, value in request.headers.items() if name != "content-length"}
            made = type(request)("POST", f"{provider.url}/v1/messages", headers=headers, json=body)
            vars(request).update(vars(made))

    http = anthropic.DefaultAsyncHttpxClient(event_hooks={"request": [as_messages]})
    client = getattr(anthropic, kind)(base_url=provider.url, api_key="token", aws_region="us-east-1", http_client=http)
    long_task(*run_pydantic(claude(client), context))
    assert set(paths) == {"/v1/messages" if "Mantle" in kind else "/model/claude-sonnet-5-5/invoke"}
    assert not any("x-handoff-call" in each.headers for each in provider.requests)


def test_pydantic_ais_test_model_passes_through_and_another_sdks_is_refused(context, events):
    from pydantic_ai import Agent
    from pydantic_ai.models import Model
    from pydantic_ai.models.fallback import FallbackModel

    from handoff.integrations.pydantic_ai import HandoffCapability

    class Foreign(Model):
        model_name = system = "foreign"
        provider = request = None

    assert "5521" in run_pydantic("test", context)[0] and not events
    with pytest.raises(HandoffError, match="can't go under Foreign"):
        agent = Agent(FallbackModel("test", Foreign()), capabilities=[HandoffCapability()])
        assert not hasattr(HandoffCapability.__base__, "for_agent")  # before that hook, the first run refuses it
        asyncio.run(agent.run("Hello."))


def two_agents(provider, dialect):
    import agents
    from openai import AsyncOpenAI

    agents.set_tracing_disabled(True)
    kind = agents.OpenAIChatCompletionsModel if dialect == "chat" else agents.OpenAIResponsesModel
    model = kind("gpt-5", AsyncOpenAI(base_url=provider.base_url(dialect), api_key="none"))
    tools = [agents.function_tool(fetch)]
    return [agents.Agent(name, instructions=f"You are {name}.", model=model, tools=tools) for name in ("ann", "bob")]


def run_agents(agent, streaming=False, **settings):
    from agents import Runner

    async def run():
        if not streaming:
            return await Runner.run(agent, TASK, max_turns=50, **settings)
        result = Runner.run_streamed(agent, TASK, max_turns=50, **settings)
        async for _ in result.stream_events():
            pass
        return result

    result = asyncio.run(run())
    return result.final_output, result.context_wrapper.usage.input_tokens, result.context_wrapper.usage.output_tokens


def to(name):
    return Say("", [(f"transfer_to_{name}", {})])


@pytest.mark.parametrize(("dialect", "streaming"), [("chat", False), ("responses", True)])
def test_one_line_covers_transfers_there_and_back(dialect, streaming, model, provider, context, long_task):
    from agents import handoff

    from handoff.integrations.openai_agents import with_handoff

    model.moves[None] = [*fetches(2), to("bob"), *fetches(8, 2), to("ann"), *fetches(8, 10), *RECALLS]
    ann, bob = two_agents(provider, dialect)
    ann.handoffs.append(handoff(bob))
    start = with_handoff(ann, context)
    bob.handoffs.append(ann)
    long_task(*run_agents(start, streaming))
    assert {each.system for each in provider.of("note")} == {"You are ann.", "You are bob."}
    assert len(Session.ids()) == 1 and bob.handoffs == [ann] and len(bob.tools) == 1


@pytest.mark.parametrize("dialect", ["chat", "responses"])
def test_at_a_transfer_the_next_agent_reads_the_last_ones_note_and_interviews_it(dialect, model, provider, events):
    from handoff.integrations.openai_agents import with_handoff

    model.moves[None] = [*fetches(4), to("bob"), *fetches(2, 4), to("ann"), *RECALLS]
    ann, bob = two_agents(provider, dialect)
    ann.handoffs, bob.handoffs = [bob], [ann]
    answer = run_agents(with_handoff(ann, Context(rounds=1, on_event=events.append), on_transfer=True))[0]
    sides = [f"{each.phase} {each.system[-4:-1]}" for each in provider.requests if each.phase]
    assert sides == ["note ann", "ask bob", "answer ann", "note bob", "ask ann", "answer bob"]
    assert provider.of("note")[0].cached >= provider.work[4].tokens
    first = provider.work[5]
    assert first.system == "You are bob." and len(first.turns) == 1 and ANSWER[3:] in first.text and TASK in first.text
    assert "5521" in answer and not events.warnings


def test_the_agents_own_hooks_run_and_a_model_in_run_config_is_warned_of(provider, context, events):
    import agents

    from handoff.integrations.openai_agents import with_handoff

    class Counting(agents.AgentHooks):
        calls = 0

        async def on_llm_end(self, *_):
            self.calls += 1

        on_start = on_llm_end

    ann, bob = two_agents(provider, "chat")
    ann.hooks = Counting()
    start = with_handoff(ann, context)
    run_agents(start)
    assert ann.hooks.calls == 2 and not events.warnings
    run_agents(start, run_config=agents.RunConfig(model=two_agents(provider, "chat")[0].model))
    assert "not in RunConfig" in events.warnings

    bob.model, ann.handoffs = agents.OpenAIResponsesWSModel("gpt-5", bob.model._client), [bob]  # noqa: SLF001
    with pytest.raises(HandoffError, match="WebSocket of the agent bob"):
        with_handoff(ann)
