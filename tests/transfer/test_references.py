import pytest

from handoff.carry.ledger import extended
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Ledger, Message
from handoff.transfer.checks import checked
from tests.stage import NOTE, Say, prose
from tests.stage.tool_steps import entries_of

URL = "https://acme.io/reports/q3"
SEEN = (
    f"RT-40417 ZFA04Y #W2378156 PR 5120, order 88231907, 1,234,567 rows, ana@acme.io, {URL}-final?id=12&x=y "
    "https://de.wikipedia.org/wiki/Stra%C3%9Fe_(Weg) 3f2b8c1a-0d4e-4a6b-9c7d-112233445566"
)
PATH = [Message(dialect="chat", message={"role": "tool", "tool_call_id": "a", "content": SEEN})]
MARK = "(unverified)"


@pytest.mark.parametrize(
    "text",
    [
        "RT-40417, `ZFA04Y`, #W2378156, #5120 and 88231907 are ana@acme.io's. It has 1234567 rows.",
        f"See [it]({URL}-final?id=12&x=y#top), http://www.acme.io/reports/ and acme.io/reports/q3-final.",
        "See https://de.wikipedia.org/wiki/Straße_(Weg).",
        f"见{URL}-final。",
        "Run 3f2b8c1a-0d4e-4a6b-9c7d-112233445566 is in UTF-16, with SHA-256 and ISO-8601, up to 1000000 bytes.",
        "It serves http://localhost:3000/health, and calls https://acme.io/users/{id}.",
    ],
)
def test_a_link_or_an_id_that_was_seen_is_left_alone(text):
    assert checked(text, PATH, MARK) == (text, [])


@pytest.mark.parametrize(
    "made_up",
    [
        *("RT-40471", "`RT-40471`", "**RT-4041**", "ZFA40Y", "#W2378165", "#5102", "INV-2024-0042", "anna@acme.io"),
        *(URL, f"{URL}-final?id=1", "[the report](https://acme.io/news)", "<https://acme.org>", "www.acme.io/news"),
        *("[https://acme.io/news](https://acme.io/news)", "3f2b8c1a-0d4e-4a6b-9c7d-112233445567"),
    ],
)
@pytest.mark.parametrize("sentence", ["I used {}.", "## Next\n1. We will cite {}, if it fits."])
def test_one_that_wasnt_is_marked_once_wherever_it_stands(made_up, sentence):
    marked = sentence.format(f"{made_up} {MARK}")
    assert checked(sentence.format(made_up), PATH, MARK)[0] == marked
    assert checked(marked, PATH, MARK)[0] == marked


def test_a_long_number_that_wasnt_seen_is_marked():
    assert checked("I refunded order 88231970.", PATH, MARK)[1] == ["88231970"]


@pytest.mark.parametrize(
    ("step", "listed"),
    [
        (("WebFetch", {"url": URL, "prompt": "Compare with https://other.io"}, "Text"), True),
        (("mcp__tavily__extract", {"urls": [URL]}, "Text"), True),
        (("web_fetch", {"prompt": f"Summarise {URL}."}, "Text"), True),
        (("Bash", {"command": f"curl -sL '{URL}' | head"}, "Text"), True),
        (("exec", f'text(await tools.web__run({{open: [{{ref_id: "{URL}"}}]}}))', "Text"), True),
        (("WebFetch", {"url": URL}, "Error: 404"), False),
        (("Bash", {"command": f"curl -X POST {URL}"}, "ok"), False),
        (("http", {"method": "delete", "url": URL}, "ok"), False),
        (("create_bookmark", {"url": URL}, "ok"), False),
        (("Grep", {"pattern": URL}, "a.md"), False),
    ],
)
def test_a_page_is_listed_if_it_was_fetched(step, listed):
    pages = extended(Ledger(), entries_of([step, step]), ToolEffects()).pages
    assert [(page.url, page.entry) for page in pages] == [(URL, 4)] * listed


def test_a_page_that_the_provider_opened_is_listed():
    opened = {"type": "web_search_call", "action": {"type": "open_page", "url": f"{URL}/1"}}
    fetched = {"type": "web_fetch_tool_result", "content": {"type": "web_fetch_result", "url": f"{URL}/2"}}
    entries = [
        Message(id=1, dialect="responses", message=opened),
        Message(id=2, dialect="anthropic", message={"role": "assistant", "content": [fetched]}),
    ]
    assert [page.url for page in extended(Ledger(), entries, ToolEffects()).pages] == [f"{URL}/1", f"{URL}/2"]


def test_twenty_pages_are_named_after_several_handoffs(dialect, busy, wrapped, provider, events):
    busy.moves[None] = [Say("", [("fetch_page", {"url": f"{URL}/{number}"})]) for number in range(20)]
    busy.usual["note"] = f"{NOTE}\nThe source is {URL}/77."
    caller = wrapped(dialect, budget=12_000).tell("Research it.")
    for number in range(20):
        caller.send()
        caller.give(prose(900, number))
    caller.create.handoff(**caller.request())
    caller.tell("Go on.").send()
    opening = provider.work[-1].text
    assert len(events.of("handoff")) > 1 and f"{URL}/77 {MARK}" in opening
    assert all(f"- {URL}/{number} (entry " in opening for number in range(20))


@pytest.mark.parametrize(
    ("seen", "made_up"),
    [("arXiv:2401.01234", "arXiv:2401.01243"), ("10.1000/xyz123", "10.1000/xyz132"), ("ab-1234", "ab-1243")],
)
def test_a_papers_id_and_a_short_one_in_lower_case_are_checked(seen, made_up):
    path = [Message(dialect="chat", message={"role": "user", "content": seen})]
    text = f"By mid-2024 the top-1000 will cite {seen} and {made_up}"
    assert checked(f"{text}.", path, MARK)[0] == f"{text} {MARK}."
