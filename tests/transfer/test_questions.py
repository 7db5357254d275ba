import json

import pytest

from handoff.transfer.questions import questions_in

A, B = "Why was v1.2 kept?", "Did the tests run?"


@pytest.mark.parametrize(
    "layout",
    [
        *("1. {}\n2. {}", "1) {}\n2) {}", "(1) {}\n(2) {}", "[1] {}\n[2] {}", "1: {}\n2: {}", "1 - {}\n2 - {}"),
        *(
            "1.{}\n2.{}",
            "#1 {}\n#2 {}",
            "a) {}\nb) {}",
            "A. {}\nB. {}",
            "i. {}\nii. {}",
            "① {}\n② {}",
            "一、{}\n二、{}",
        ),
        *("- {}\n- {}", "* {}\n\n* {}", "• {}\n• {}", "- 1. {}\n- 2. {}", "- **Q1:** {}\n- **Q2:** {}", "1️⃣ {}\n2️⃣ {}"),
        *("**1.** {}\n**2.** {}", "**1. {}**\n\n**2. {}**", "Q1 — {}\nQ2 — {}", "Question 1: {}\nQuestion 2: {}"),
        *("### 1. {}\n### 2. {}", "## Question 1\n{}\n## Question 2\n\n{}", "**Question 1**\n{}\n\n**Question 2**\n{}"),
        *("> 1. {}\n> 2. {}", "    1. {}\n    2. {}", "```\n1. {}\n2. {}\n```", "Two things: 1. {} 2. {}"),
        *("| # | Question |\n|---|---|\n| 1 | {} |\n| 2 | {} |", "{}\n\n{}", "First, {} Second, {}"),
        "Nearly ready.\r\n\r\n1. {}\r\n2. {}\r\n\r\nFOLLOW-UP",
    ],
)
def test_questions_are_found_however_they_are_listed(layout):
    assert questions_in(layout.format(A, B)) == [A, B]


def test_a_request_for_a_fact_is_a_question():
    asked = ["Confirm that the tests ran.", "Give me the port.", "List the files that are left."]
    assert questions_in("\n".join(f"- {each}" for each in asked)) == asked


def test_a_question_keeps_its_title_and_its_second_line():
    assert questions_in(f"1. **Versions**\n\n   {A}\n   It matters.\n2. Tell me what is untested.") == [
        f"**Versions** {A} It matters.",
        "Tell me what is untested.",
    ]
    assert questions_in(json.dumps({"questions": [A, B]})) == [A, B]


@pytest.mark.parametrize("reply", ["READY", "My plan:\n1. Run the tests.\n2. Ship.", "All clear. Shall I start?"])
def test_a_child_that_is_ready_has_none(reply):
    assert questions_in(reply) == []


@pytest.mark.parametrize("reply", ["I am ready, though was the port ever checked?", "1. Indique the port."])
def test_a_reply_that_may_hold_questions_and_gave_none_is_warned_of(reply, busy, wrapped, provider, events):
    busy.usual["ask"] = reply
    wrapped().tell("Go.").work_until(lambda: events.of("handoff"))
    assert "the port" in events.warnings and not provider.of("answer")
