import pytest

from handoff import Session
from handoff.pages.report import steps_of
from tests.stage import NOTE, Say, prose
from tests.stage.browser import opened
from tests.stage.model import reading

SCRIPT = '"></pre></title><script>alert(1)</script><img src=x onerror=alert(2)>{{ 7*7 }}'


def test_the_report_opens_quietly_on_a_phone_in_light_and_dark_and_markup_stays_text(agent, model, folder, cli):
    model.moves[None] = [
        Say("", [("write", {"path": f"a{SCRIPT}".replace("/", "_"), "content": "x"})]),
        *reading(folder, 12),
    ]
    model.usual |= {"note": f"{NOTE} {SCRIPT} I wrote ghost_name", "ask": f"1. {SCRIPT}?", "answer": SCRIPT + "x" * 300}
    session = agent().go(f"Look at {SCRIPT}").session
    assert cli("report", session, "-o", "page.html").status == 0
    with opened(folder / "page.html", viewport={"width": 360, "height": 700}) as browser:
        page = browser.page
        text = page.inner_text("body")
        assert text.count(SCRIPT) >= 4 and "<script>alert(1)<_script>" in text
        assert page.locator("script, img").count() == 0
        assert page.locator("svg polyline").count() == 5 and "budget" in page.inner_text(".legend")
        peak = max(each.before for each in Session(session).log.order if each.type == "handoff")
        assert f"Peak context\n{peak:,}".lower() in text.lower() and page.locator("svg .dot").count()
        assert "(unverified)" in page.locator("mark").all_inner_texts()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        light = page.evaluate("getComputedStyle(document.body).backgroundColor")
        page.emulate_media(color_scheme="dark")
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light
        assert not browser.noise


def test_the_costs_are_those_of_the_run_and_of_one_that_is_never_shortened(agent, model, folder):
    costs = []
    for budget in (12_000, 200_000):
        model.moves[None] = reading(folder, 60)
        result = agent(budget=budget, instructions=str(budget)).go("Read.")
        costs.append((result.cost, steps_of(Session(result.session).log)))
    (shortened, steps), (whole, _) = costs
    assert sum(steps.costs) == pytest.approx(shortened)
    assert sum(steps.unshortened) == pytest.approx(whole, rel=0.08)


def test_the_report_the_result_and_the_events_use_the_sessions_own_prices(agent, model, events, cli, folder):
    model.moves[None] = [Say("Done.", counted=100_000)]
    result = agent(budget=200_000, context={"prices": {"input": 100, "output": 0, "cached": 100}}).go("Hello.")
    assert result.cost == events.of("usage")[0].cost == 10.0
    cli("report", result.session, "-o", "report.html")
    assert "<dd>$10.00" in (folder / "report.html").read_text()


def test_a_model_with_no_prices_or_counts_still_has_a_report_and_the_log_is_never_its_target(
    cli, model, provider, folder
):
    model.moves[None] = [Say(prose(10), counted=False), "Counted."]
    for flags in ((), ("-c",)):
        cli("-p", "Hello.", "-m", "chat:unheard-of", "--base-url", provider.base_url("chat"), *flags)
        session = Session(Session.ids()[0])
        assert cli("report", session.id).status == 0
        assert "<dd>unknown</dd>" in (folder / f"handoff-{session.id}.html").read_text()
    assert cli("report", session.id, "-o", session.path).status == 2
    assert Session(session.id).head
