"""What a request costs, wherever it is added up, and what is known of a model."""

import json

import anyio
import pytest

from handoff import Agent, Context, Session
from handoff.dialects import DIALECTS
from handoff.dialects.attachments import sees_images
from handoff.errors import LimitError
from handoff.providers import catalog
from handoff.providers.bill import Bill
from tests.stage import Say

SONNET = "claude-sonnet-4-6"  # $3 for a million in, $3.75 and $6 to write, and $15 out
HOUR = {"type": "ephemeral", "ttl": "1h"}
WRITTEN = {"input_tokens": 0, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 100_000, "output_tokens": 0}


def written(for_hour):
    by_lifetime = {"ephemeral_1h_input_tokens": for_hour, "ephemeral_5m_input_tokens": 100_000 - for_hour}
    return WRITTEN | {"cache_creation": by_lifetime}


def stored_cost():
    log = Session(Session.ids()[0]).log
    return Bill().add_entries(log, log.order).total


@pytest.mark.parametrize("prices", [None, {"input": 3, "write": 3.75, "output": 15}])
@pytest.mark.parametrize(
    ("usage", "dollars"),
    [(written(100_000), 0.6), (written(40_000), 0.465), (written(0), 0.375), (WRITTEN, 0.6)],
    ids=["an hour", "mixed", "five minutes", "as the marks ask"],
)
def test_a_write_for_an_hour_costs_more(usage, dollars, prices, wrapped, model, events):
    model.moves[None] = [Say("Hello.", usage=usage)]
    caller = wrapped(budget=None, caller={"model": SONNET}, prices=prices)
    caller.tell([{"type": "text", "text": "Hi.", "cache_control": HOUR}]).send()
    assert events.of("usage")[0].cost == stored_cost() == pytest.approx(dollars)


def test_the_limit_on_cost_counts_a_write_for_an_hour(agent, model, provider):
    model.usual[None] = Say("", [("read", {"path": "."})], usage=written(100_000))
    with pytest.raises(LimitError, match=r"at \$0\.4000"):
        agent(budget=150_000, max_cost=0.3).go("Go.")
    assert len(provider.work) == 1


@pytest.mark.parametrize(
    ("usage", "output"),
    [
        ({"total_tokens": 135, "completion_tokens_details": {"reasoning_tokens": 94}}, 103),
        ({"completion_tokens_details": {"reasoning_tokens": 94}, "total_tokens": None}, 103),
        ({"total_tokens": 45, "completion_tokens_details": {"reasoning_tokens": 4}}, 13),
        ({"total_tokens": 135}, 103),
        ({"total_tokens": 41, "completion_tokens_details": {"reasoning_tokens": 4}}, 9),
        ({"total_tokens": 61, "prompt_tokens_details": {"cached_tokens": 20}}, 9),
    ],
)
def test_reasoning_is_counted_once_as_output(usage, output, agent, model, events):
    model.moves[None] = [Say("Done.", usage={"prompt_tokens": 32, "completion_tokens": 9, **usage})]
    agent("chat").go("Go.")
    assert events.of("usage")[0].output == output


def test_every_step_of_a_providers_own_tool_is_paid_for_and_only_the_last_is_the_size(wrapped, model, events):
    steps = [
        {"type": "message", "input_tokens": 10_000, "output_tokens": 1_000},
        {"type": "advisor_message", "model": "claude-opus-4-6", "input_tokens": 10_000, "output_tokens": 0},
        {"type": "message", "input_tokens": 20_000, "output_tokens": 0},
    ]
    model.moves[None] = [Say("Found.", usage={"iterations": steps, "server_tool_use": {"web_search_requests": 2}})]
    wrapped(budget=None, caller={"model": SONNET}).tell("Search.").send()
    (event,) = events.of("usage")
    assert event.input == 20_000 and event.cost == stored_cost() == pytest.approx(0.045 + 0.05 + 0.06 + 0.02)


def test_a_faster_tier_has_its_own_prices():
    def cost(tier):
        response = {"output": [], "usage": {"input_tokens": 100_000}, "service_tier": tier}
        return catalog.cost("gpt-5", DIALECTS["responses"].reply(response).usage)

    assert (cost("default"), cost("priority"), cost("unheard-of")) == (0.125, 0.25, 0.125)


def test_the_policy_weighs_a_childs_cold_start_at_the_price_of_an_hour(wrapped, busy, events):
    def cost_of_handoff(mark):
        caller = wrapped(budget=40_000, policy="auto", caller={"extra_body": {"cache_control": mark}})
        caller.tell(f"Go with {len(mark)}.").work(5, tokens=4_000)
        return float(events.of("decision")[-1].reason.split("cost $")[1].split(",")[0])

    assert cost_of_handoff(HOUR) > 1.1 * cost_of_handoff({"type": "ephemeral"})


def test_eval_prices_a_write_for_an_hour(cli, folder):
    reply = {"content": [{"type": "text", "text": "Hello."}]}
    records = [{"type": "user", "message": {"content": "Hi."}}, {"type": "assistant", "message": reply}]
    (folder / "s.jsonl").write_text("\n".join(map(json.dumps, records)))
    short, long = (
        json.loads(cli("eval", "s.jsonl", "--strategy", "none", "--json", "--cache-lifetime", seconds).out)["results"]
        for seconds in (300, 3_600)
    )
    assert long[0]["cost"] == pytest.approx(1.6 * short[0]["cost"], rel=0.01)


@pytest.mark.parametrize(
    "name", ["ollama:deepseek-r1:8b", "ollama:deepseek-r1", "ollama:mine", "chat:deepseek-r1:8b-llama-distill-q4_K_M"]
)
def test_a_local_model_costs_nothing_and_hasnt_the_hosted_window(name, provider, events):
    context = Context(on_event=events.append)
    made = Agent(name, context=context, base_url=provider.base_url("chat"), max_cost=1)
    assert anyio.run(made.run, "Go.").cost == events.of("usage")[0].cost == stored_cost() == 0
    assert "Set `window`" in events.warnings


@pytest.mark.parametrize("name", ["gpt-oss:120b-cloud", "deepseek/deepseek-r1:nitro", "amazon.nova-pro-v1:0"])
def test_a_hosted_model_with_a_tag_isnt_taken_for_a_local_one(name):
    assert catalog.facts(name) != catalog.LOCAL


@pytest.mark.parametrize(
    "name",
    ["gemini-3.1-pro-preview", "gemma-4-31b-it", "us.moonshotai.kimi-k3", "global.zai.glm-5.3", "us.xai.grok-4.6"],
)
def test_a_window_is_found_under_any_services_listing(name):
    assert catalog.facts(name).window > 250_000


def test_a_model_on_bedrock_has_bedrocks_prices():
    assert catalog.facts("us.amazon.nova-pro-v1:0").rates.input == 0.8


def test_a_family_sees_images_from_a_version_on():
    seeing = "kimi-k2.5 kimi-k3p1-pro us.xai.grok-4.7 grok-4-0709 GLM-5.4 glm-4.6v deepseek-flash gemma3:27b gpt-4.1 o3"
    blind = "kimi-k2-thinking grok-3 glm-5.3 deepseek-v4-pro deepseek-v4-flash gemma3:1b gpt-4 gpt-35-turbo o3-mini"
    assert [name for name in seeing.split() if not sees_images(name)] == []
    assert [name for name in (*blind.split(), "codellama-7b", "llama-3.3-70b") if sees_images(name)] == []


@pytest.mark.parametrize("dialect", ["chat", "responses"])
@pytest.mark.parametrize(
    ("fields", "seconds"),
    [
        ({"prompt_cache_options": {"ttl": "12h"}}, 43_200),
        ({"extra_body": {"prompt_cache_options": {"ttl": "12h"}}}, 43_200),
        ({"prompt_cache_retention": "24h"}, 1_800),
        ({"prompt_cache_retention": "24h", "model": "gpt-5.5"}, 300),
    ],
)
def test_openais_cache_is_trusted_for_the_least_that_it_promises(dialect, fields, seconds):
    assert DIALECTS[dialect].cache_lifetime({"model": "gpt-6.2-sol", **fields}) == seconds
