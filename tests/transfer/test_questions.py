import json

import pytest

from handoff.transfer.questions import answer_in, questions_in, read_back_in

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


@pytest.mark.parametrize("heading", ["## Questions\n", "**Questions**\n", "Questions:\n", "### 4. My questions\r\n"])
def test_the_steps_of_a_read_back_are_not_taken_for_questions(heading):
    understood = "## I will\n1. Confirm that the port is free.\n2. List the files."
    said = read_back_in(f"{understood}\n\n{heading}1. {A}\n2. {B}\nFOLLOW-UP")
    assert (said.text, said.questions, said.follow_up) == (understood, [A, B], True)
    assert read_back_in(f"{understood}\n\n{heading}None.\n\nREADY")[:3] == (understood, [], True)


@pytest.mark.parametrize(
    ("reply", "text"),
    [
        (f"I will ship it.\n1. {A}", "I will ship it."),
        (f"I will ship it. Then: 1. {A}", "I will ship it. Then:"),
        (f"Two questions:\n1. {A}\n2. {B}", ""),
        (json.dumps([A]), ""),
        ("No questions. READY", ""),
        ("1. Indique the port.", "1. Indique the port."),
        ("## Questions\n1. The name of the branch.", "1. The name of the branch."),
    ],
)
def test_whatever_is_no_question_is_the_read_back(reply, text):
    assert read_back_in(reply).text == text


@pytest.mark.parametrize(
    "layout",
    [
        "## Corrections\n- {}\n- {}\n\n## Answers\n1. Yes.",
        "**Corrections:**\n1. {}\n2. {}\n\n**Answers:**\n1. Yes.",
        "CORRECTIONS:\r\n\r\n* {}\r\n* {}\r\n\r\nAnswers:\r\n1. Yes.",
        "1. Yes.\n\n### Corrections to the read-back\n{}\n\n{}",
        "1. Yes.\n2. ## Corrections\n- {}\n- {}",
        "## Korrekturen\n- {}\n- {}\n## Antworten\n1. Yes.",
    ],
)
def test_corrections_are_found_however_they_are_listed(layout):
    corrections = ["None of the tests ran.", "Nothing in src was committed."]
    found = answer_in(layout.format(*corrections))
    assert found.corrections == corrections and found.text.endswith("1. Yes.")


@pytest.mark.parametrize(
    "none",
    [
        "None.",
        "- none",
        "No corrections.",
        "Nothing to correct.",
        "_(none)_",
        "N/A",
        "",
        "I have no corrections.",
        "Your read-back is accurate.",
        "Looks good.",
    ],
)
def test_a_parent_that_finds_nothing_wrong_has_corrected_nothing(none):
    assert answer_in(f"## Corrections\n{none}\n## Answers\n1. Yes.") == ([], "## Answers\n1. Yes.")
    assert answer_in(f"## Corrections\n{none or 'None.'}\n\n1. Yes.").corrections == []


@pytest.mark.parametrize(
    "correction", ["None, except that the backup is not done.", "Run this:\n```\n# first\n\n- x\n```"]
)
def test_a_correction_is_kept_as_it_is_written(correction):
    assert answer_in(f"## Corrections\n{correction}") == ([correction], "")
