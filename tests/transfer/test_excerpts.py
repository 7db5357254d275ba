"""When the user's messages must shrink, logs and repeats go first, and what instructs goes last."""

import pytest

from tests.stage import prose
from tests.stage.histories import handed_off, reply, step, user

LOG = "\n".join(
    f"Feb  9 09:00:{n % 60:02}.092 |DEBU| hook {n} must never run twice session={n * 7919:x}" for n in range(200)
)


def chat(*messages, budget=8_000):
    turns = [user(text) + reply() for text in ("Hello.", "Let us begin.", *messages)]
    return handed_off(*turns, user("Now write the summary of it all."), step(), budget=budget)


def story(seed):
    return " ".join(f"The {prose(30, seed * 100 + number)} stood there." for number in range(30))


@pytest.mark.parametrize(
    "rule",
    [
        "Never send mail to the board.",
        "From here on, give all prices in euros.",
        "I'd like you to check with me before any purchase.",
        "Keep your replies under fifty words.",
        "Nunca apague os ficheiros antigos.",
        "不要修改配置文件。",
    ],
)
def test_a_rule_in_the_middle_of_a_long_old_message_is_kept(rule):
    opening = chat(f"{story(0)} {rule} {story(1)}", *map(story, range(2, 30)))
    assert any(rule in each for each in opening.words)
    assert 6 in opening.loss.clipped_words


def test_a_pasted_log_goes_before_the_words_around_it():
    opening = chat(f"Still broken, see this.\n{LOG}\nIt began after the merge.", story(1))
    assert story(1) in opening.words
    assert opening.words[2].startswith("Still broken, see this.") and opening.words[2].endswith("after the merge.")


def test_repeats_go_before_anything_that_was_said_once():
    opening = chat(story(1), *["commit and continue with the next one"] * 150)
    assert story(1) in opening.words and "commit and continue with the next one" in opening.words
    assert opening.loss.omitted_words and "were repeats or had no room" in opening.text


@pytest.mark.parametrize(
    "listed",
    [
        "Do none of these:\n- always use tabs\n- keep your replies short",
        "Never run any of these:\n```\nterraform destroy\n```",
        "- Always use tabs\n- Keep your replies short\n\nThose two will get us fired.",
    ],
)
def test_an_item_is_kept_with_what_governs_it(listed):
    assert listed in "".join(chat(f"{story(0)}\n\n{listed}\n\n{story(1)}", *map(story, range(2, 30))).words)


def test_in_a_chat_the_rules_can_take_the_space_for_files():
    rules = [f"Never write to {prose(6, number)} number {number}." for number in range(90)]
    messages = [f"{story(number)[:300]}. {rule}" for number, rule in enumerate(rules)]
    text = chat(*messages).text
    assert 1.3 * 8_000 / 4 < len(text.encode()) / 2.5 <= 8_000 / 4 + 8_000 / 5
    assert "stood there" not in text and sum(rule in text for rule in rules) > 60
