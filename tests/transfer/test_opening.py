from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from handoff.carry.dialogue import Dialogue
from handoff.carry.facts import Facts
from handoff.carry.replies import Statement, Statements
from handoff.dialects.parts import bytes_in
from handoff.profiles.user_messages import UserMessage
from handoff.session.entries import Ledger, Message, Rule
from handoff.session.view import Prefix
from handoff.snapshot import Trigger
from handoff.transfer.draft import Draft, Note, Round
from handoff.transfer.model import SideReply
from handoff.transfer.opening import allocate, first_block, second_block
from handoff.transfer.sections import Content, Row
from tests.stage import Say, prose
from tests.stage.snapshots import empty_snapshot

texts = st.builds(
    lambda unit, times: unit * times, st.sampled_from(["word ", "数据", "</ledger>", "\n-"]), st.integers(1, 3_000)
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    budget=st.integers(1_000, 60_000),
    words=st.lists(texts, max_size=30),
    waiting=st.lists(texts, max_size=3),
    rules=st.lists(texts, max_size=5),
    note=texts,
    result=texts,
    answers=st.lists(texts, max_size=3),
    files=st.integers(0, 500),
)
def test_the_opening_fits_its_limit_whatever_it_is_given(budget, words, waiting, rules, note, result, answers, files):
    state = empty_snapshot(budget, rounds=len(answers))
    dialogue = Dialogue(
        answered=[UserMessage(*each) for each in enumerate(words, 1)],
        unanswered=[UserMessage(*each, current=True) for each in enumerate(waiting, 100)],
        harness=[UserMessage(1, note)],
    )
    facts = Facts(
        state,
        dialogue=dialogue,
        statements=Statements(
            plans=[Statement(40, note, "reply", plan="approved")],
            others=[Statement(entry, text, "reply") for entry, text in enumerate(answers, 41)],
        ),
        ledger=Ledger(changed=[f"src/file{number}.py" for number in range(files)]),
        last_step=[Message(dialect="chat", message={"role": "tool", "tool_call_id": "a", "content": result})],
    )
    draft = Draft(Trigger("budget"), facts, Note(note, 50, [Rule(text=text, entry=1) for text in rules]))
    first = first_block(draft, state.limits.opening_bytes)
    rounds = [Round(answer, ["Why?"], [answer], answer, SideReply(answer, 60, Prefix([], 0))) for answer in answers]
    second, loss = second_block(replace(draft, first=first, rounds=rounds))
    assert len((first.text + second).encode()) <= state.limits.opening_bytes + first.extra
    assert first.extra <= bytes_in(budget // 5)  # which the conversation can borrow
    for said in dialogue.messages:
        assert said.text in first.text + second or said.entry in loss.clipped_words + loss.omitted_words
    assert not waiting or 'request="current"' in second


def test_the_longest_old_messages_are_clipped_first_and_the_user_is_told(model, wrapped, provider, events):
    said = ["First.", "Second.", prose(3_000), "A short one.", prose(200, 1), "The current request."]
    caller = wrapped(budget=8_000)
    for text in said:
        caller.tell(text).send()
    caller.create.handoff(**caller.request())
    caller.tell("Go.").send()
    opening, (entry,) = provider.work[-1].text, events.of("handoff")[0].loss.clipped_words
    assert [text in opening for text in said] == [True, True, False, True, True, True]
    assert f"entry {entry} has them all" in opening
    assert said[2][:800] in caller.context.recall(entry=entry)


def test_the_child_hears_of_what_was_left_behind_and_of_recall_only_if_it_has_it(busy, wrapped, provider, events):
    for count, tools in enumerate([("read",), ("read", "recall")], 1):
        caller = wrapped(budget=8_000, caller={"tools": tools}).tell(f"Task {count}.").work(1, tokens=800)
        caller.work_until(lambda count=count: len(events.of("handoff")) == count)
        largest = events.of("handoff")[-1].loss.largest[0]
        listed = f"entry {largest.entry}, {largest.tokens} tokens: read(path="
        assert (listed in provider.work[-1].text) == ("recall" in tools)
        assert ("`recall`" in provider.work[-1].text) == ("recall" in tools)


def test_a_harnesss_text_is_carried_but_not_as_the_users(model, wrapped, provider):
    model.usual[None] = Say("Fine.")
    caller = wrapped(budget=20_000, harness=[r"^STATUS: .*?$"])
    caller.tell("<environment_context>old place</environment_context>\nFix the <system-reminder> parser.").send()
    caller.tell("<environment_context>new place</environment_context>").tell("[Request interrupted by user]").send()
    caller.tell("STATUS: green\nGo on.").send()
    caller.create.handoff(**caller.request())
    caller.tell("Next.").send()
    harness, _, users = provider.work[-1].text.partition("<user_message ")
    assert "new place" in harness and "STATUS: green" in harness
    assert "\nFix the <system-reminder> parser.\n" in users and "\nGo on.\n" in users
    assert not any(text in users for text in ("place", "STATUS", "interrupted"))


def words_row(name, shares, least=0, place="document"):
    """A section of 1,000 bytes, which says nothing in fewer than `least`."""

    def render(draft, room):
        return Content([name * min(room, 1_000)] if room and room >= least else [], shortened=room < 1_000)

    return Row(name, render, place, shares)


def shared_out(*rows):
    draft = Draft(Trigger("budget"), Facts(empty_snapshot()), Note())
    fitted = allocate(draft, rows, 1_000, 1_000, lambda content: sum(map(len, content.text)), only_reserve="second")
    return {text[0]: len(text) for text in fitted.content.text}


def test_every_section_gets_its_first_share_before_any_gets_its_second():
    assert shared_out(words_row("a", (0.3, 1)), words_row("b", (0.2, 1))) == {"a": 800, "b": 200}


def test_a_share_that_is_too_small_to_say_anything_goes_to_the_highest_rank():
    rows = words_row("a", (0.3, 1)), words_row("b", (0.1,), least=150), words_row("c", (0.2, 1))
    assert shared_out(*rows) == {"a": 800, "c": 200}


def test_what_nobody_claims_goes_to_a_section_of_the_second_block_before_one_of_a_lower_rank():
    assert shared_out(words_row("a", (0.3,), place="second"), words_row("b", (0.2,))) == {"b": 200}
