"""Text that a caller has replaced in its own history doesn't come back."""

import itertools
import json

import pytest

from handoff import Context, Session
from tests.stage import ANSWER, NOTE, READ_BACK, Caller, Say, client_create, prose
from tests.stage.histories import read_opening

TASK = "Port the importer."
SECRET = "Zq7-plover-4471-xK"
FILE = f"region = north\nvault code {SECRET}\n"
PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="


def read(path, text="Reading.", thinking=None):
    return Say(text, [("read", {"path": path})], thinking)


@pytest.fixture
def busy(model):
    """It doesn't think, since a provider refuses thinking that follows a changed message."""
    numbers = itertools.count()
    model.usual[None] = lambda _: read(f"f{next(numbers)}.txt")
    return model


def rewrite(caller, old, new):
    """Replace a text wherever the caller's history has it in just these words."""
    spelled = json.dumps(caller.history, default=lambda item: item.to_dict())
    assert json.dumps(old)[1:-1] in spelled
    caller.history = json.loads(spelled.replace(json.dumps(old)[1:-1], json.dumps(new)[1:-1]))


def hand_off(caller):
    caller.create.handoff(**caller.request())
    caller.work(1, tokens=20)


@pytest.fixture
def told(wrapped, busy):
    """Makes a caller whose model has read `text` from a file, and then said `echo`."""

    def make(dialect="anthropic", text=FILE, echo="", thinking=None, budget=8_000, **settings):
        remark = f"{echo} Reading.".strip()  # one short sentence before a call wouldn't be carried
        busy.moves[None] = [read("vault.txt"), read("next.txt", remark, thinking)]
        caller = wrapped(dialect, budget, **settings).tell(TASK)
        caller.send()
        return caller.give(text).work(2, tokens=20)

    return make


def test_a_redacted_result_is_in_no_later_request_and_stays_in_the_log(told, dialect, provider, events):
    caller = told(dialect)
    rewrite(caller, FILE, "[redacted]")
    before = len(provider.requests)
    caller.work_until(lambda: events.of("handoff"))
    assert not any(SECRET in request.text or "north" in request.text for request in provider.requests[before:])
    assert read_opening(provider.work[-1].text).words == [TASK] and "==> vault.txt" not in provider.work[-1].text
    (session,) = Session.ids()
    assert SECRET in Session(session).path.read_text()


def test_a_result_that_isnt_replaced_crosses(told, provider):
    hand_off(told())
    assert SECRET in provider.work[-1].text


@pytest.mark.parametrize("query", [SECRET, "plover", "vault code", "plov"])
def test_recall_neither_shows_it_nor_confirms_a_guess(told, query, each_store):
    caller = told(echo=f"The code is {SECRET}.")
    rewrite(caller, FILE, "[redacted]")
    hand_off(caller)
    for recall in (caller.context.recall, Session(Session.ids()[0]).recall):
        assert "plover" not in recall(query) and "[redacted]" in recall(entry=4)
        assert recall("plover").startswith("Nothing") and "importer" in recall("importer")


@pytest.mark.parametrize(
    ("text", "copy"),
    [
        (FILE, SECRET),
        ("passphrase: correct horse battery staple", "correct horse battery staple"),
        ('{"name": "Jane Okafor", "status": "active"}', "Jane Okafor"),
        ("name,ssn\nokafor,078-05-1120", "078-05-1120"),
        ("DB_PASSWORD=swordfish", "swordfish"),
        ("swordfish", "swordfish"),
        (f"{prose(2_000)}\nowner jane@okafor.example\n{prose(100, 1)}", "jane@okafor.example"),
        ("病历：患者张伟在去年冬天被确诊为二型糖尿病", "张伟在去年冬天被确诊为二型糖尿病"),
    ],
    ids=range(8),
)
def test_its_copies_in_a_reply_a_note_and_an_answer_are_left_out(told, text, copy, model, provider):
    caller = told(text=text, echo=f"I found {copy}, and the account is active.", budget=20_000)
    model.usual["note"], model.usual["answer"] = f"{NOTE}\nUse {copy} next.", f"1. It was {copy}."
    caller.history[2]["content"][0]["content"] = "[redacted]"
    hand_off(caller)
    opening = provider.work[-1].text
    assert copy not in opening and copy not in provider.of("ask")[0].text
    assert "Use [withheld] next." in opening and "the account is active" in opening


def test_a_correction_has_no_copy_now_or_in_a_later_handoff(told, model, provider, events):
    caller = told(budget=20_000)
    model.usual["ask"] = lambda request: "READY" if len(request.turns) > 1 else READ_BACK
    model.moves["answer"] = [f'## Corrections\n- "It done": the {lock} needs {SECRET}.' for lock in ("vault", "gate")]
    hand_off(caller)
    assert SECRET in provider.work[-1].text
    rewrite(caller, FILE, "[redacted]")
    hand_off(caller.work(1, tokens=20))
    assert all(f"the {lock} needs [withheld]." in provider.work[-1].text for lock in ("vault", "gate"))
    told_since = [provider.work[-1].text, provider.of("ask")[-1].text, str(events.of("answer")[-1])]
    assert SECRET not in "".join([*told_since, caller.context.recall("needs")])


def test_a_read_back_from_the_background_lacks_what_was_replaced_meanwhile(told, model, provider, events):
    model.moves["ask"] = [Say(f"{READ_BACK} The code is {SECRET}.", delay=0.5)]
    model.moves["answer"] = [f'## Corrections\n- "It done": {SECRET} is untried.']
    caller = told(budget=20_000, background=True)
    caller.work_until(lambda: events.of("handoff_started"), tokens=500)
    assert not events.of("handoff")
    rewrite(caller, FILE, "[redacted]")
    caller.work_until(lambda: events.of("handoff"))
    opening = provider.work[-1].text
    assert "[withheld] is untried." in opening and SECRET not in opening
    assert "The code is [withheld]." in caller.context.recall(entry=events.of("handoff")[0].entry)


def test_the_current_opening_stays_and_the_next_has_no_copy(told, dialect, model, provider):
    caller = told(dialect)
    model.usual["note"] = f"{NOTE}\n## Decisions\n- Open the vault with {SECRET} on Friday."
    hand_off(caller)
    last = provider.work[-1]
    rewrite(caller, FILE, "[redacted]")
    caller.work(1, tokens=20)
    assert provider.work[-1].extends(last)

    model.usual["note"] = NOTE
    hand_off(caller)
    assert SECRET not in provider.work[-1].text and "Open the vault with [withheld] on" in provider.work[-1].text


def test_the_retired_parent_isnt_sent_it_and_cant_tell_it(told, dialect, model, provider):
    caller = told(dialect, echo=f"The code is {SECRET}.", thinking=f"So it is {SECRET}.")
    hand_off(caller)
    rewrite(caller, FILE, "[redacted]")
    caller.work(1, tokens=20)
    model.usual["answer"] = f"It is {SECRET}. [quote vault.txt] [quote entry 4]"
    answer = caller.context.ask_parent("What is the code?")
    assert answer.startswith("It is [withheld].") and SECRET not in answer and "north" not in answer
    asked = provider.requests[-1]
    assert TASK in asked.text and SECRET not in asked.text and not asked.problem


@pytest.mark.parametrize("session", [None, "named"])
@pytest.mark.parametrize("restart", [False, True])
def test_a_part_that_is_replaced_is_left_out_though_that_makes_a_branch(told, session, restart, provider):
    caller = told(text=f"{prose(200)}\n{FILE}", echo=f"The code is {SECRET}.", session=session)
    rewrite(caller, f"vault code {SECRET}", "vault code [redacted]")
    if restart:
        caller.create = Context(8_000).wrap(client_create(provider, "anthropic"), session=session)
    hand_off(caller.work(1, tokens=20))
    assert SECRET not in provider.work[-1].text and "region = north" in provider.work[-1].text


def test_a_replacement_counts_in_a_request_that_brings_nothing_new(wrapped, model, provider):
    model.moves[None] = [read("vault.txt"), Say(f"The vault is in the north. {prose(100)}")]
    caller = wrapped("chat", 8_000).tell(TASK)
    caller.send()
    caller.give(FILE).send()
    rewrite(caller, FILE, "[redacted]")
    caller.create.handoff(**caller.request())
    caller.tell("Go on.").send()
    assert provider.phases.count("note") == 1 and SECRET not in provider.work[-1].text


def test_a_key_that_is_cut_from_the_users_last_message_isnt_recalled(wrapped, busy):
    caller = wrapped().tell(f"{TASK} Its password: {SECRET}").work(1, tokens=20)
    rewrite(caller, f" Its password: {SECRET}", "")
    caller.work(1, tokens=20)
    assert TASK in caller.context.recall("importer") and SECRET not in caller.context.recall("importer")


def test_cleared_arguments_are_left_out_and_their_file_is_still_named(wrapped, busy, provider):
    busy.moves[None] = [Say("Saving.", [("write", {"path": "vault.txt", "content": FILE})])]
    caller = wrapped(budget=8_000).tell(TASK).work(3, tokens=20)
    rewrite(caller, TASK, TASK)
    caller.history[1]["content"][-1]["input"] = {}
    hand_off(caller)
    assert SECRET not in provider.work[-1].text and "vault.txt" in provider.work[-1].text


def test_a_picture_that_was_dropped_doesnt_cross(wrapped, busy, provider):
    dropped, kept = ({"type": "base64", "media_type": "image/png", "data": data} for data in (PNG, f"AAAA{PNG}"))
    caller = wrapped(budget=20_000).tell(TASK)
    caller.send()
    caller.give([{"type": "text", "text": "Two."}, *({"type": "image", "source": one} for one in (kept, dropped))])
    caller.work(2, tokens=20)
    del caller.history[2]["content"][0]["content"][2]
    hand_off(caller)
    assert [block["source"] for block in provider.work[-1].turns[0]["content"] if "source" in block] == [kept]


def test_what_a_sliding_window_drops_still_crosses(told, provider):
    caller = told().work(3, tokens=20)
    del caller.history[1:3]
    hand_off(caller)
    assert SECRET in provider.work[-1].text and SECRET in caller.context.recall("plover")


def test_a_caller_that_clears_old_results_keeps_what_it_still_sends(wrapped, busy, model, provider):
    code = "def parse_invoice_row(row):\n    return Invoice(number=row['invoice_number'], order='W2378156')\n"
    busy.moves[None] = [read(f"src/v12/part{number}.py") for number in (1, 2, 3, 1)]
    model.usual["note"] = f"{NOTE}\nMend parse_invoice_row for order W2378156 in src/v12/part1.py."
    caller = wrapped(budget=8_000).tell(TASK)
    for _ in range(4):
        caller.send()
        caller.give(code)
    for result in caller.history[2:-1:2]:
        result["content"][0]["content"] = "[cleared]"
    hand_off(caller)
    assert code in provider.work[-1].text and "[withheld]" not in provider.work[-1].text


def test_what_one_conversation_replaces_changes_nothing_in_another(told, busy, provider):
    first = told()
    rewrite(first, FILE, "[redacted]")
    first.work(1, tokens=20)
    busy.moves[None] = [read("vault.txt")]
    second = Caller("anthropic", first.create).tell("Another task.")
    second.send()
    hand_off(second.give(FILE))
    assert SECRET in provider.work[-1].text


def test_a_summary_isnt_written_from_it(told, provider, events):
    caller = told(strategy="compact", budget=4_000)
    rewrite(caller, FILE, "[redacted]")
    caller.work_until(lambda: events.of("shortened"))
    assert "[redacted]" in provider.of("note")[0].text and SECRET not in provider.of("note")[0].text


def test_a_secret_that_was_taken_out_of_the_system_prompt_doesnt_reach_the_retired_parent(told, dialect, provider):
    caller = told(dialect, text="Nothing.", session="named", caller={"system": f"Be brief. password: {SECRET}"})
    hand_off(caller)
    caller.system = "Be brief."
    caller.work(1, tokens=20)
    assert caller.context.ask_parent("What did you never check?") == ANSWER
    assert provider.requests[-1].system == "Be brief." and "Nothing." in provider.requests[-1].text


def test_a_handoff_that_was_prepared_in_the_background_lacks_what_was_replaced_meanwhile(told, model, provider, events):
    model.usual["note"] = Say(f"{NOTE}\nUse {SECRET} next.", delay=0.5)
    caller = told(budget=4_000, background=True)
    caller.work_until(lambda: events.of("handoff_started"), tokens=100)
    assert not events.of("handoff")
    rewrite(caller, FILE, "[redacted]")
    caller.work_until(lambda: events.of("handoff"))
    assert "Use [withheld] next." in provider.work[-1].text and SECRET not in provider.work[-1].text


@pytest.mark.parametrize("change", ["regenerates", "masks the first message"])
def test_a_copy_stays_out_when_an_unnamed_conversation_goes_on_in_a_new_session(told, change, provider):
    caller = told(echo=f"The code is {SECRET}.")
    rewrite(caller, FILE, "[redacted]")
    if change == "regenerates":
        caller.work(1, tokens=20)
        del caller.history[-2:]
    else:
        rewrite(caller, TASK, "Port the [redacted].")
    hand_off(caller.work(2, tokens=20))
    assert len(Session.ids()) == 2 and "The code is [withheld]." in provider.work[-1].text
    assert SECRET not in provider.work[-1].text + caller.context.recall("code")
    assert "==> vault.txt" not in provider.work[-1].text


@pytest.mark.parametrize(
    ("hidden", "copy"),
    [("correcthorse", "correcthorse"), ("Margarethe Okonkwo", "Margarethe Okonkwo"), ("Zq8vK2mX", "mysql -pZq8vK2mX")],
)
def test_whatever_is_covered_over_inside_a_result_is_left_out(told, hidden, copy, provider):
    caller = told(text=f"{prose(300)} then {hidden} came by", echo=f"So {copy} it is.")
    rewrite(caller, f"then {hidden}", "then [redacted]")
    hand_off(caller.work(1, tokens=20))
    assert "[withheld] it is." in provider.work[-1].text and hidden not in provider.work[-1].text


@pytest.mark.parametrize("count", [3, 1_000])
def test_each_of_many_keys_that_are_covered_over_is_left_out(told, count, provider):
    keys = [f"Zq{number:04}plover{number * 7919}xK" for number in range(count)]
    text = "".join(f"API_KEY={key}\n" for key in keys)
    caller = told(text=text, echo=f"So x{keys[1]}y and {keys[-1][:9]}… it is.", budget=100_000)
    rewrite(caller, text, "API_KEY=[redacted]\n" * count)
    hand_off(caller.work(1, tokens=20))
    assert "So x[withheld]y and [withheld]… it is." in provider.work[-1].text and "plover" not in provider.work[-1].text


def test_a_caller_that_shortens_one_long_result_keeps_its_edit_of_that_code(wrapped, busy, provider):
    line = "func TestValidateMappingsEmpty(t *testing.T) {"
    code = f"{prose(600)}\n{line}\n"
    edit = {"path": "a.go", "old": line, "new": f"{line} // slow"}
    busy.moves[None] = [read("a.go"), Say("Editing.", [("edit", edit)])]
    caller = wrapped(budget=20_000).tell(TASK)
    caller.send()
    caller.give(code).work(2, tokens=20)
    rewrite(caller, code, code[:200])
    hand_off(caller)
    assert f"{line} // slow" in provider.work[-1].text and "[withheld]" not in provider.work[-1].text
