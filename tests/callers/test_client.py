"""`wrap` on a whole client, on a raw `create`, and on a `create` that is then patched in."""

import inspect
import json

import anthropic
import anyio
import openai
import pytest
from pydantic import BaseModel

from handoff import Context, HandoffError, Session
from tests.stage import Caller, Fail, Say, prose
from tests.stage.caller import sdk_client


class Verdict(BaseModel):
    verdict: str


def resource(client, dialect):
    if dialect == "chat":
        return client.chat.completions
    return client.messages if dialect == "anthropic" else client.responses


def long_request(dialect):
    caller = Caller(dialect, None)
    for turn in range(4):
        caller.tell(f"Question {turn}.").history.append({"role": "assistant", "content": prose(1_200, turn)})
    return {key: value for key, value in caller.tell("Last question.").request().items() if key != "tools"}


async def got(value):
    return await value if inspect.isawaitable(value) else value


async def items(stream):
    return [each async for each in stream] if hasattr(stream, "__aiter__") else list(stream)


async def inside(manager, read):
    if hasattr(manager, "__aenter__"):
        async with manager as opened:
            return await read(opened)
    with manager as opened:
        return await read(opened)


async def parsed(raw):
    return await got(raw.parse())


async def parsed_events(raw):
    return await items(await parsed(raw))


async def lines(raw):
    return [line.partition(" ")[0] for line in await items(raw.iter_lines())]


async def create(methods, request):
    return [await got(methods.create(**request))]


async def create_streaming(methods, request):
    return await items(await got(methods.create(**request, stream=True)))


async def stream(methods, request):
    return await inside(methods.stream(**request), items)


async def raw(methods, request):
    response = await got(methods.with_raw_response.create(**request))
    return [response, response.headers["set-cookie"], await parsed(response)]


async def raw_streaming(methods, request):
    return await parsed_events(await got(methods.with_raw_response.create(**request, stream=True)))


async def streaming_response(methods, request):
    return [await inside(methods.with_streaming_response.create(**request), parsed)]


async def streaming_response_lines(methods, request):
    return await inside(methods.with_streaming_response.create(**request, stream=True), lines)


WAYS = [create, create_streaming, stream, raw, raw_streaming, streaming_response, streaming_response_lines]


@pytest.mark.parametrize("is_async", [False, True])
def test_every_method_of_a_client_is_handed_off_and_gives_what_the_sdk_gives(dialect, provider, is_async, tmp_path):
    bare, request = sdk_client(provider, dialect, is_async), long_request(dialect)

    async def each_way():
        for way in WAYS:
            provider.requests.clear()
            client = Context(4_000, rounds=0, home=tmp_path / way.__name__).wrap(bare).with_options(timeout=30)
            assert type(client) is type(bare)
            ours, theirs = await way(resource(client, dialect), request), await way(resource(bare, dialect), request)
            assert [e if isinstance(e, str) else type(e) for e in ours] == [
                e if isinstance(e, str) else type(e) for e in theirs
            ], way
            assert provider.phases == ["note", "work", "work"], way
            assert provider.work[0].tokens < 4_000 < provider.work[1].tokens, way
            assert any("Done." in each.read_text() for each in (tmp_path / way.__name__).rglob("*.jsonl")), way

    anyio.run(each_way)


def test_parse_gets_its_type_and_the_note_is_prose(dialect, model, provider, events):
    methods = resource(Context(4_000, on_event=events.append).wrap(sdk_client(provider, dialect)), dialect)
    if not hasattr(methods, "parse"):
        pytest.skip("this SDK has no parse")
    model.moves[None] = [json.dumps({"verdict": "good"})]
    argument = {"anthropic": "output_format", "chat": "response_format", "responses": "text_format"}[dialect]
    reply = methods.parse(**long_request(dialect), **{argument: Verdict})
    name = {"anthropic": "parsed_output", "responses": "output_parsed"}.get(dialect)
    assert (getattr(reply, name) if name else reply.choices[0].message.parsed) == Verdict(verdict="good")
    assert [each.degraded for each in events.of("handoff")] == [None]


@pytest.mark.parametrize(("patched", "streaming"), [(False, False), (False, True), (True, False)])
def test_the_tool_runner_is_handed_off_and_its_tools_can_recall(patched, streaming, model, provider, events):
    if not hasattr(anthropic, "beta_tool"):
        pytest.skip("this SDK has no tool runner")
    context, client = Context(4_000, on_event=events.append), sdk_client(provider, "anthropic")
    if patched:
        client.messages.create = context.wrap(client.messages.create)
    else:
        client = context.wrap(client)

    @anthropic.beta_tool
    def fetch(number: int) -> str:
        """Fetch a page."""
        return prose(600, number) if number else "vault_code = 5521"

    @anthropic.beta_tool
    def recall(query: str) -> str:
        """Search the history."""
        return context.recall(query)

    model.moves[None] = [Say("", [("fetch", {"number": number})]) for number in range(12)]
    model.moves[None] += [Say("", [("recall", {"query": "vault_code"})]), lambda request: request.results[-1]]
    request = {"model": "claude-sonnet-5-5", "max_tokens": 500, "messages": [{"role": "user", "content": "Fetch."}]}
    if patched and hasattr(client.beta.messages, "thread"):
        request["thread"] = False
    last = client.beta.messages.tool_runner(**request, tools=[fetch, recall], stream=streaming).until_done()
    assert "5521" in last.content[0].text and "5521" not in provider.work[-2].text
    assert events.of("handoff") and len(Session.ids()) == 1 and not events.warnings


@pytest.mark.parametrize("is_async", [False, True])
def test_a_patched_create_covers_its_clients_other_methods_once(dialect, provider, events, is_async):
    client, request = sdk_client(provider, dialect, is_async), long_request(dialect)
    methods = resource(client, dialect)
    wrapped = Context(4_000, rounds=0, on_event=events.append).wrap(methods.create, session="one")

    async def each_way():
        await stream(methods, request)
        assert not events  # until it is patched in, the client is as it was
        methods.create = wrapped
        for way in (stream, *WAYS):
            await way(methods, request)

    anyio.run(each_way)
    assert len(events.of("step")) == len(WAYS) + 1 and len(provider.of("note")) == 1
    assert all(each.tokens < 4_000 for each in provider.work[1:])


def test_a_raw_create_keeps_the_note_that_it_paid_for(dialect, provider):
    methods = resource(sdk_client(provider, dialect), dialect)
    response = Context(4_000).wrap(methods.with_raw_response.create)(**long_request(dialect))
    assert provider.phases == ["note", "ask", "answer", "work"] and provider.work[0].tokens < 4_000
    assert response.status_code == 200 and "Done." in response.parse().model_dump_json()


def test_a_client_raises_its_sdks_errors_and_leaves_other_requests_alone(model, provider):
    client = Context().wrap(sdk_client(provider, "chat"))
    model.moves[None] = [Fail(401)]
    with pytest.raises(openai.AuthenticationError):
        client.chat.completions.create(model="gpt-5", messages=[{"role": "user", "content": "Hello."}])
    assert client.models.with_raw_response.retrieve("gpt-5").http_response.json() == {"path": "/v1/models/gpt-5"}


def test_a_create_of_the_same_context_hands_a_clients_conversation_off(provider, busy):
    context, bare = Context(), sdk_client(provider, "anthropic")
    caller = Caller("anthropic", context.wrap(bare).messages.create).tell("Read.").work(3)
    context.wrap(bare.messages.create).handoff(**caller.request())
    caller.send()
    assert len(provider.work[-1].turns) == 1 and len(Session.ids()) == 1


def test_promise_10_never_silently_off(provider, events):
    """A request past the budget is shortened, or the caller is told why not. What can't be served is refused."""
    context, bare = Context(4_000, on_event=events.append), sdk_client(provider, "responses")
    client, request = context.wrap(bare), long_request("responses")
    anyio.run(stream, client.responses, request)
    assert provider.work[-1].tokens < 4_000 and not events.warnings

    client.responses.create(**request, truncation="auto")
    assert provider.work[-1].tokens > 4_000 and "`truncation" in events.warnings

    for unserved in (bare.responses, bare.responses.stream, bare.responses.with_streaming_response.create):
        with pytest.raises(HandoffError, match="wrap the whole client"):
            context.wrap(unserved)
    for twice in (client, client.responses.create):
        with pytest.raises(HandoffError, match="through handoff already"):
            context.wrap(twice)
