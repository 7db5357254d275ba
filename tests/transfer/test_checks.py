import pytest

from handoff.session.entries import Handoff, Message
from handoff.transfer.checks import checked
from tests.stage import NOTE

SEEN = "src/app/main.py has load_config() and getUserName on port 8443 in v1.2.3; it says: the  cache\nis cold"
PATH = [
    Message(dialect="chat", message={"role": "tool", "tool_call_id": "a", "content": SEEN}),
    Handoff(reason="budget", generation=2, opening=["made_up"], document="made_up", note="made_up"),
]


@pytest.mark.parametrize(
    "text",
    [
        "See src/app/main.py:12, or ./src/app/main.py.",
        "`load_config()` calls getUserName on 8443 (v1.2.3).",
        'It says "the cache is cold".',
        "12. Plain words and/or small numbers like 3, e.g. these, aren't literals.",
        "It has 214 lines, and 37 of 40 tests pass.",
        "I checked read/write/delete, load_config/getUserName, src/**/*.py and src/{app,lib}/x.py.",
        "The new code will go in src/app/cache.py. There is no save_config yet.",
        "## Next\n1. Create src/app/cache.py with save_config.",
        "`load_config(path, strict=True)` is called once.",
    ],
)
def test_what_the_log_holds_is_left_alone(text):
    assert checked(text, PATH, "(unverified)") == (text, [])


@pytest.mark.parametrize(
    "literal",
    [
        "src/app/other.py",
        "save_config",
        "getUser",
        "parseHTTPHeader",
        "v1.2.4",
        '"the cache is warm"',
        "`run(save_all)`",
        "made_up",
        "src/lib/main.py",
        "3fa9c01",
    ],
)
def test_what_the_log_doesnt_hold_is_marked(literal):
    assert checked(f"Use {literal}, then 8443.", PATH, "(unverified)")[0] == f"Use {literal} (unverified), then 8443."


def test_a_listing_vouches_for_the_paths_in_its_folder():
    path = [Message(dialect="chat", message={"role": "tool", "tool_call_id": "a", "content": "$ ls lib\nshop.py"})]
    assert checked("I saw lib/shop.py and app/shop.py.", path, "(unverified)")[1] == ["app/shop.py"]


def test_the_child_gets_the_marks_and_the_user_the_list(busy, wrapped, provider, events):
    busy.usual |= {"note": f"{NOTE}\nSee f1.txt and ghost.txt.", "answer": "1. It is in max_port."}
    wrapped().tell("Start.").work_until(lambda: events.of("handoff"))
    assert "f1.txt and ghost.txt (unverified)." in provider.work[-1].text
    assert "max_port (unverified)" in provider.work[-1].text
    assert events.of("handoff")[0].loss.unverified == ["ghost.txt", "max_port"]


def test_every_literal_of_a_long_note_is_marked_once():
    names = [f"name_{number}" for number in range(5_000)]
    marked = " ".join(f"{name} (unverified)" for name in names)
    assert checked(" ".join(names), PATH, "(unverified)") == (marked, names)
    assert checked(marked, PATH, "(unverified)") == (marked, names)


@pytest.mark.parametrize("text", ["I fixed `ghost_one` so it will work.", "Used `ghost_one` instead of `ghost_two`."])
def test_what_was_done_is_checked_even_where_the_sentence_looks_ahead(text):
    assert checked(text, PATH, "(unverified)")[1] == ["ghost_one"]
