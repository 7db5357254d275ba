"""`handoff doctor`, against a provider with one fault at a time."""

import json
import re

import pytest

from handoff import Session
from tests.stage import MODELS, Fail, Provider, Say

CHECKS = ("requests", "usage", "window", "prices", "handoff", "cache", "thinking")
KEY = "sk-test-0123456789abcdef"


class Forgetful(Provider):
    """It caches nothing."""

    def _use_cache(self, request):
        pass


def does_the_task(request):
    """It knows the code only if the request holds it."""
    if code := re.search(r"door code is (\d+)", request.text):
        return Say(f"The door code is {code[1]}.", thinking="It is on the first line.")
    if len(request.turns) == 1 and "Take over" not in request.text:
        return Say("", [(request.tools[0], {})], "I need the list.")
    return Say("I don't know.")


def changed(move, **fields):
    return lambda request: Say(**vars(move(request) if callable(move) else move) | fields)


def refusal(status, message):
    return Fail(status, {"error": {"message": message}})


@pytest.fixture
def doctor(cli, model, provider, monkeypatch):
    """Gives the JSON report, with the exit status and the checks that aren't ok."""
    model.usual[None] = does_the_task
    for name in ("ANTHROPIC_API_KEY", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, KEY)

    def run(*flags, dialect="chat", name=None, server=provider):
        done = cli("doctor", "-m", name or MODELS[dialect], "--base-url", server.base_url(dialect), "--json", *flags)
        assert KEY not in done.out + done.err
        report = json.loads(done.out)
        assert tuple(report["checks"]) == CHECKS and report["ok"] == (done.status == 0)
        report["details"] = {check: each["detail"] for check, each in report["checks"].items()}
        amiss = {check: each["status"] for check, each in report["checks"].items() if each["status"] != "ok"}
        return done.status, amiss, report

    return run


def test_a_sound_provider_passes_for_a_few_cents_and_no_session_is_left(dialect, doctor, provider, folder):
    (folder / "AGENTS.md").write_text("Private instructions.")
    status, amiss, report = doctor(dialect=dialect)
    assert (status, amiss, report["warnings"]) == (0, {}, [])
    assert provider.phases == ["work", "work", "note", "ask", "answer", "work"]
    assert [(each["input"], each["cached"]) for each in report["requests"]] == [
        (each.tokens, each.cached) for each in provider.requests
    ]
    assert report["cost"] == pytest.approx(sum(each["cost"] for each in report["requests"])) and report["cost"] < 0.05
    assert provider.work[-1].tokens < provider.work[1].tokens / 4
    assert not Session.ids() and not any(b"Private" in each.raw for each in provider.requests)


def test_the_plain_report_has_a_line_for_each_check(doctor, cli, model, provider):
    flags = ("doctor", "-m", "chat:gpt-5", "--base-url", provider.base_url("chat"))
    done = cli(*flags)
    assert done.status == 0 and re.findall(r"^ok +(\w+)", done.out, re.M) == list(CHECKS)
    assert "Nothing failed. This cost $0.0" in done.out
    model.usual["note"] = refusal(400, "no \x1b[2J")
    done = cli(*flags)
    assert done.status == 1 and "Failed: handoff." in done.out and "\x1b" not in done.out


def test_no_cache_fails_unless_the_prompt_was_too_short_to_tell(doctor, model):
    with Forgetful(model) as server:
        status, amiss, report = doctor(server=server)
        assert (status, amiss) == (1, {"cache": "failed"}) and "note 0 of" in report["details"]["cache"]
        assert doctor("--window", 4_096, server=server)[:2] == (0, {"cache": "warning"})


def test_no_usage_is_warned_of_and_not_taken_for_a_cache_miss(doctor, model):
    for phase in (None, "note", "answer"):
        model.usual[phase] = changed(model.usual[phase], counted=False)
    status, amiss, report = doctor()
    assert (status, amiss, report["cost"]) == (0, {"usage": "warning", "cache": "skipped"}, None)


@pytest.mark.parametrize(("phase", "check"), [(None, "requests"), ("note", "handoff")])
def test_refused_thinking_is_named(doctor, model, phase, check):
    usual = model.usual[phase]

    def refuse_thinking(request):
        thought = any(item.kind == "thinking" for item in request.items)
        return refusal(400, "Invalid `signature` in `thinking` block") if thought else usual(request)

    model.usual[phase] = refuse_thinking
    status, amiss, report = doctor(dialect="anthropic")
    assert (status, amiss["thinking"], amiss[check]) == (1, "failed", "failed")
    assert "Invalid `signature`" in report["details"][check]


def test_thinking_is_not_passed_where_there_was_none(doctor, model):
    model.usual[None] = changed(does_the_task, thinking=None)
    assert doctor()[:2] == (0, {"thinking": "skipped"})


@pytest.mark.parametrize("loaded", [2_048, 4_096])
def test_silent_truncation_fails_the_window(doctor, model, provider, loaded):
    model.usual[None] = lambda request: changed(does_the_task, counted=min(loaded, request.tokens))(request)
    status, amiss, report = doctor()
    assert (status, amiss["window"], amiss["handoff"]) == (1, "failed", "skipped")
    assert f"counted {loaded:,} tokens" in report["details"]["window"] and not provider.of("note")
    if loaded == 2_048:  # the engine notices this one itself
        assert "cut prompts silently" in report["warnings"][0]
    assert doctor("--window", loaded)[:2] == (0, {})


def test_truncation_without_a_count_shows_in_what_the_model_missed(doctor, model):
    model.moves[None] = [does_the_task, Say("There is no code.", counted=False)]
    _, amiss, report = doctor()
    assert amiss["window"] == "warning" and "may cut prompts" in report["details"]["window"]


def test_a_small_window_that_the_server_names_is_reported(doctor, provider):
    provider.window = 4_000
    status, amiss, report = doctor()
    assert (status, amiss["window"]) == (1, "failed") and "names 4,000" in report["details"]["window"]


def test_a_familys_next_model_is_not_said_to_be_listed(doctor):
    assert doctor(name="anthropic:claude-sonnet-6-9", dialect="anthropic")[:2] == (
        0,
        {"window": "warning", "prices": "warning"},
    )


def test_an_unlisted_model_is_warned_of_until_its_window_and_prices_are_set(doctor, monkeypatch):
    status, amiss, report = doctor(name="chat:home-made")
    assert (status, amiss, report["cost"]) == (0, {"window": "warning", "prices": "warning"}, None)
    monkeypatch.setenv("HANDOFF_PRICES", '{"input": 3, "output": 7}')
    status, amiss, report = doctor("--window", 32_000, name="chat:home-made")
    assert (status, amiss) == (0, {}) and report["cost"] > 0
    assert "32,000" in report["details"]["window"] and "$3 " in report["details"]["prices"]


@pytest.mark.parametrize(
    ("fault", "cure"),
    [
        (refusal(401, f"Incorrect API key: {KEY}"), "Check the API key."),
        (refusal(404, "The model doesn't exist"), "Check the model's name"),
        (refusal(400, "This model has no reasoning"), "Check the model and its settings"),
        (Say("Late.", delay=60), "Raise --timeout."),
    ],
)
def test_a_first_request_that_fails_says_why_and_passes_nothing_untried(doctor, model, fault, cure):
    model.usual[None] = fault
    status, amiss, report = doctor(*["--timeout", 0.2] * isinstance(fault, Say))
    assert (status, amiss) == (1, {each: "skipped" for each in CHECKS if each != "prices"} | {"requests": "failed"})
    assert cure in report["details"]["requests"]


@pytest.mark.parametrize(
    ("phase", "fault", "cause"),
    [
        ("note", Fail(500), "note request failed: .* answered 500"),
        ("note", Say("", [("stock_list", {})]), "was a tool call"),
        ("answer", refusal(400, "No."), "answer request failed"),
    ],
)
def test_a_side_request_that_fails_fails_the_handoff(doctor, model, phase, fault, cause):
    model.usual[phase] = fault
    status, amiss, report = doctor()
    assert (status, amiss["handoff"]) == (1, "failed") and re.search(cause, report["details"]["handoff"])


def test_a_refused_opening_fails_the_handoff(doctor, model):
    model.moves[None] = [does_the_task, does_the_task, refusal(400, "No.")]
    status, amiss, report = doctor()
    assert (status, amiss) == (1, {"handoff": "failed"}) and "child's first request" in report["details"]["handoff"]


def test_a_model_that_ignores_its_task_is_still_checked(doctor, model):
    model.usual[None] = Say("Done.")
    assert doctor()[:2] == (0, {"requests": "warning", "handoff": "warning", "thinking": "skipped"})


def test_the_users_settings_dont_change_the_run(doctor, folder, provider):
    (folder / "handoff.toml").write_text('budget = 2000\nstrategy = "clear"\nrounds = 0\nbackground = true')
    assert doctor()[:2] == (0, {})
    assert provider.phases == ["work", "work", "note", "ask", "answer", "work"] and provider.work[1].tokens > 4_096


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["-m", "anthropic:claude-sonnet-5-5"], "Set ANTHROPIC_API_KEY"),
        (["-m", "nobody:model"], "unknown provider"),
        (["-m", "chat:model", "--base-url", "localhost"], "isn't an http"),
        (["-m", "chat:model", "--window", "5"], "window of 5"),
    ],
)
def test_bad_input_is_refused_before_any_request(cli, provider, flags, cause):
    done = cli("doctor", "--base-url", provider.url, *flags)
    assert (done.status, done.out, provider.requests) == (2, "", []) and cause in done.err


def test_the_word_is_a_prompt_only_after_p(cli, provider):
    flags = ("-m", "chat:gpt-5", "--base-url", provider.base_url("chat"))
    refused = cli("doctor", "-p", *flags)
    assert refused.status == 2 and "-p" in refused.err and not provider.requests
    assert cli("-p", "doctor", *flags).out == "Done.\n"
