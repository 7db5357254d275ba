"""Only a reply that is known to have ended normally is taken for a whole one."""

import pytest

from handoff import HandoffError
from handoff.dialects import DIALECTS
from tests.stage import NOTE, Say

UNFINISHED = [
    ("chat", "insufficient_system_resource"),
    ("chat", "aborted"),
    ("chat", "a_word_of_next_year"),
    ("anthropic", "schema_enforcement_failed"),
    ("anthropic", "server_timeout"),
    ("responses", "reasoning_deadline_exceeded"),
]
PIECE = f"{NOTE} Then delete the fo"
WRITE = [("write", {"path": "a", "content": "half"})]


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(("dialect", "reason"), UNFINISHED)
def test_a_note_that_the_provider_cut_off_is_asked_for_again(dialect, reason, stream, wrapped, model, provider):
    model.moves["note"] = [Say(PIECE, stop=reason)]
    caller = wrapped(dialect).tell("Go.")
    caller.send()
    caller.tell("More.").create.handoff(**caller.request(), stream=stream)
    caller.send()
    assert len(provider.of("note")) == 2
    assert "Do the second part" in provider.work[-1].text and "delete the fo" not in provider.work[-1].text


def test_a_note_that_ran_into_the_window_is_not_used(wrapped, model, provider):
    model.moves["note"] = [Say(PIECE, stop="model_context_window_exceeded")]
    caller = wrapped("chat").tell("Go.")
    caller.send()
    caller.tell("More.").create.handoff(**caller.request())
    caller.send()
    assert provider.of("note") and "More." in provider.work[-1].text and "delete the fo" not in provider.work[-1].text


@pytest.mark.parametrize("reason", ["eos", "eos_token", "end_turn", "STOP", "COMPLETE", ""])
def test_other_words_for_a_normal_end_are_taken(reason, wrapped, model, provider):
    model.usual["note"] = Say(NOTE, stop=reason)
    caller = wrapped("chat").tell("Go.")
    caller.send()
    assert not caller.tell("More.").create.handoff(**caller.request()).degraded
    assert len(provider.of("note")) == 1


def test_a_caller_gets_an_unfinished_reply_as_it_is(wrapped, model, provider):
    model.moves[None] = [Say("Hal", stop="aborted")]
    (choice,) = wrapped("chat").tell("Go.").send().choices
    assert (choice.message.content, choice.finish_reason, len(provider.requests)) == ("Hal", "aborted", 1)


@pytest.mark.parametrize(("dialect", "reason"), [*UNFINISHED[2:], ("chat", "length")])
def test_the_agent_runs_no_unfinished_call_and_takes_no_piece_for_the_answer(dialect, reason, agent, model, folder):
    model.moves[None] = [Say("", WRITE, stop=reason), Say("It is do", stop=reason), "It is done."]
    assert agent(dialect).go("Go.").text == "It is done."
    assert not (folder / "a").exists()


def test_the_agent_goes_on_after_a_reply_that_was_cut_off_before_its_first_word(dialect, agent, model):
    model.moves[None] = [Say("", cut_off=True), "It is done."]
    assert agent(dialect).go("Go.").text == "It is done."


def test_a_turn_in_which_no_reply_gets_through_fails_and_can_be_resumed(cli, model, provider):
    model.moves[None] = [Say("It is do", stop="aborted")] * 3
    failed = cli.p("Go.")
    assert failed.status == 1 and "'aborted'" in failed.err and len(provider.work) == 3
    assert cli.p("-c").out.strip() == "Done."


def test_calls_that_are_cut_off_again_and_again_end_the_turn(agent, model):
    model.usual[None] = Say("", WRITE, cut_off=True)
    with pytest.raises(HandoffError, match="3 replies in a row were cut off at the output limit"):
        agent().go("Go.")


@pytest.mark.parametrize(("whole", "item"), [("incomplete", "completed"), ("completed", "incomplete")])
def test_a_response_that_is_incomplete_without_a_reason_is_unfinished(whole, item):
    message = {"type": "message", "role": "assistant", "status": item, "content": []}
    assert DIALECTS["responses"].reply({"status": whole, "output": [message]}).stop == "unfinished"


@pytest.mark.parametrize(("arguments", "stop"), [('{"all": fal', "unfinished"), ("", "end")])
def test_streamed_arguments_that_break_off_are_not_a_call_without_any(arguments, stop):
    dialect = DIALECTS["anthropic"]
    assembler = dialect.assembler()
    call = {"type": "tool_use", "id": "a", "name": "clean", "input": {}}
    assembler.feed({"type": "content_block_start", "index": 0, "content_block": call})
    delta = {"type": "input_json_delta", "partial_json": arguments}
    assembler.feed({"type": "content_block_delta", "index": 0, "delta": delta})
    assembler.feed({"type": "message_delta", "delta": {"stop_reason": "tool_use"}})
    assert dialect.reply(assembler.response()).stop == stop
