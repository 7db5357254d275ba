"""What crosses of earlier notes, and what the parent points at."""

import pytest

from tests.stage import NOTE, Say


def test_decisions_accumulate_until_a_note_withdraws_one(busy, wrapped, provider, events):
    busy.moves["note"] = [
        f"{NOTE}\n## Decisions\n- Use SQLite, for one file.\n- Keep cents\n  as integers.\n"
        "## Dead ends\n- Floats drift.",
        f"{NOTE}\n## Decisions\n- Keep cents as integers.\n## Dead ends\nNone.",
        f'{NOTE}\n## Decisions\n- Withdrawn: "Use SQLite", since two hosts write.',
    ]
    caller = wrapped(budget=12_000).tell("Go.").work_until(lambda: len(events.of("handoff")) == 2)
    first, second = (each.entry for each in events.of("handoff"))
    assert f"- Decided (entry {first}): Use SQLite, for one file." in provider.work[-1].text
    assert provider.work[-1].text.count("Keep cents") == 1
    caller.work_until(lambda: len(events.of("handoff")) == 4)
    kept = f"- Dead end (entry {first}): Floats drift.\n- Decided (entry {second}): Keep cents as integers.\n</"
    assert kept in provider.work[-1].text and "SQLite" not in provider.work[-1].text


@pytest.mark.parametrize(
    "start", ["I'm sorry, but I can't help with that.", "I apologize.", "I cannot write that file."]
)
def test_an_apology_is_a_failed_note(busy, wrapped, provider, events, start):
    busy.moves["note"] = [
        f"{start} There is nothing more that I am able to say about this conversation or about its work."
    ] * 2
    wrapped().tell("Go.").work_until(lambda: events.of("handoff"))
    assert "was an apology" in events.of("handoff_failed")[0].message and NOTE in provider.work[-1].text


def test_code_quotes_what_the_parent_points_at(busy, wrapped, provider, events):
    busy.moves[None] = [Say("", [("read", {"path": "src/a.py"})])]
    busy.usual["answer"] = "1. [quote a.py lines 2-3] and [quote entry 4 line 1], not [quote entry 999]."
    caller = wrapped(budget=12_000).tell("Go.")
    caller.send()
    caller.give("one\ntwo_2\nthree\nfour").work_until(lambda: events.of("handoff"))
    answer = events.of("answer")[0].text
    assert "```\ntwo_2\nthree\n```" in answer and "```\none\n```" in answer and "no such text" in answer
    assert answer in provider.work[-1].text and "(unverified)" not in answer


def test_a_short_request_comes_with_what_it_replied_to(busy, wrapped, provider, events):
    busy.moves[None] = ["Shall I drop the table, or rename it?"]
    caller = wrapped(budget=12_000).tell("Tidy up.")
    caller.send()
    caller.tell("the second").work_until(lambda: events.of("handoff"))
    assert provider.work[-1].text.count("Shall I drop the table, or rename it?") == 1


def test_a_template_that_doesnt_offer_a_follow_up_gets_every_round(busy, wrapped, provider, events):
    wrapped(prompts={"ask.j2": "Ask."}).tell("Go.").work_until(lambda: events.of("handoff"))
    assert len(provider.of("ask")) == 2
