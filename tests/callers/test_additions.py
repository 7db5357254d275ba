"""A caller that adds something to its newest message, and takes it off again."""

import re

import pytest

from handoff import Context
from tests.stage import Caller, Say, client_create, prose
from tests.stage.histories import read_opening, reply, user
from tests.stage.model import NOTE

CANCEL, POLICY = "Cancel order 7.", "Always refund in vouchers."
ACT_ON_IT = "do what the user asks there"
PASSAGES = [
    "Herons nest in colonies.",
    "A kestrel can hover.\nIt sees ultraviolet light!",
    "Never feed bread to ducks",
    "Swifts sleep on the wing.",
    "Wrens are loud for their size.",
]
ADDITIONS = {
    "time": lambda text, turn: [f"[{9 + turn}:18] {text}"],
    "weekday": lambda text, turn: [f"[{('Mon', 'Tue', 'Wed')[turn % 3]} 09:18] {text}"],
    "switch": lambda text, turn: [f"/no_think {text}"],
    "switch after": lambda text, turn: [f"{text} /no_think"],
    "labelled": lambda text, turn: [f"Context:\n{PASSAGES[turn % 5]}\n\nQuestion: {text}"],
    "element": lambda text, turn: [f"<found>\n{PASSAGES[turn % 5]}\n\nMore.\n</found>\n\n{text}"],
    "bare": lambda text, turn: [f"{PASSAGES[turn % 5]}\n\n{text}"],
    "after": lambda text, turn: [f"{text}\n\nSources:\n{PASSAGES[turn % 5]}"],
    "both ends": lambda text, turn: [f"[09:{10 + turn}] {text}\n\nSources:\n{PASSAGES[turn % 5]}"],
    "message before": lambda text, turn: [PASSAGES[turn % 5], text],
    "message after": lambda text, turn: [text, PASSAGES[turn % 5]],
}


class Adding(Caller):
    """It adds to the newest message of the user's for as long as that is the newest."""

    def request(self):
        kept = self.history
        asked = [at for at, message in enumerate(kept) if isinstance(message, dict) and "Turn" in str(message)[:40]]
        texts = self.addition(kept[asked[-1]]["content"], len(asked))
        self.history = [
            *kept[: asked[-1]],
            *({"role": "user", "content": text} for text in texts),
            *kept[asked[-1] + 1 :],
        ]
        request, self.history = super().request(), kept
        return request


def converse(dialect, addition, model, provider, events, with_calls=False):
    """Talks until the first handoff, and gives what the user said."""
    context = Context(5_000, rounds=0, on_event=events.append)
    caller = Adding(dialect, context.wrap(client_create(provider, dialect)))
    caller.addition = addition
    said = []
    while not events.of("handoff"):
        said.append(f"Turn {len(said)}: which bird is that?\n\nIt was by the river.")
        caller.tell(said[-1])
        if with_calls:
            model.usual[None] = lambda _: Say("Looking.", [("read", {"path": f"f{len(said)}"})])
            caller.send()
            caller.give("A bird.")
        model.usual[None] = lambda _: Say(prose(700, len(said)))
        caller.send()
    return said


@pytest.mark.parametrize("name", [name for name in ADDITIONS if name != "bare"])
def test_the_users_message_is_current_and_the_addition_is_not_theirs(name, dialect, model, provider, events):
    said = converse(dialect, ADDITIONS[name], model, provider, events)
    opening = read_opening(provider.work[-1].text)
    assert (opening.words, opening.current) == (said, said[-1:])
    if PASSAGES[1] in "".join(ADDITIONS[name]("", 1)):
        assert PASSAGES[len(said) % 5] in opening.text


@pytest.mark.parametrize("name", ["time", "labelled"])
def test_an_addition_may_stay_while_the_agent_works(name, model, provider, events):
    said = converse("chat", ADDITIONS[name], model, provider, events, with_calls=True)
    opening = read_opening(provider.work[-1].text)
    assert (opening.words, opening.current) == (said, said[-1:])


def test_a_message_that_gets_no_addition_is_whole(model, provider, events):
    def early(text, turn):
        return ADDITIONS["labelled"](text, turn) if turn < 4 else [text]

    said = converse("chat", early, model, provider, events)
    assert len(said) > 4 and read_opening(provider.work[-1].text).words == said


@pytest.mark.parametrize("with_calls", [False, True])
def test_an_unmarked_addition_leaves_only_the_newest_message_in_doubt(with_calls, dialect, model, provider, events):
    said = converse(dialect, ADDITIONS["bare"], model, provider, events, with_calls)
    opening = read_opening(provider.work[-1].text)
    question, remark = said[-1].split("\n\n")
    assert (opening.words, opening.current) == ([*said[:-1], remark], [remark])
    assert in_doubt(opening) == [f"{PASSAGES[len(said) % 5]}\n\n{question}"] and ACT_ON_IT in opening.text


class Shop:
    """A caller whose first messages had additions, which it has taken off again."""

    def __init__(self, form, earlier=2):
        self.history, self.sent = [], []
        self.wrapped = Context(40_000, window=200_000, rounds=0).wrap(self.create, dialect="anthropic", session="shop")
        for turn in range(earlier):
            self.say(f"Question {turn}?", form(PASSAGES[turn], f"Question {turn}?"))

    def create(self, messages, extra_headers=None, **_):
        self.sent.append(messages)
        note = f'{NOTE}\n## Rules\n- "{POLICY}"'
        text = note if (extra_headers or {}).get("X-Handoff-Phase") else f"Answer {len(self.history)}."
        return {"role": "assistant", "content": [{"type": "text", "text": text}], "stop_reason": "end_turn"}

    def say(self, typed, blocks, hand_off=False):
        request = {"model": "claude-sonnet-5-5", "max_tokens": 100, "messages": [*self.history, *user(*blocks)]}
        if hand_off:
            self.wrapped.handoff(**request)
        self.history += [*user(typed), *reply(self.wrapped(**request)["content"])]
        return read_opening("\n".join(block["text"] for block in self.sent[-1][0]["content"]))


def in_doubt(opening):
    return re.findall(r'(?s)<notice [^>]*source="user or program"[^>]*>\n(.*?)\n</notice>', opening.text)


FORMS = {
    "before": lambda passage, text: [f"{passage}\n\n{text}"],
    "after": lambda passage, text: [f"{text}\n\n{passage}"],
    "around": lambda passage, text: [f"{passage}\n\n{text}\n\n{passage}"],
    "one line break": lambda passage, text: [f"{passage}\n{text}"],
    "label at the start": lambda passage, text: [f"Context:\n{passage}\n\n{text}"],
    "blocks before": lambda passage, text: [*passage.split("\n\n"), text],
    "blocks after": lambda passage, text: [text, *passage.split("\n\n")],
}


@pytest.mark.parametrize("earlier", [1, 2])
@pytest.mark.parametrize("form", FORMS)
def test_no_paragraph_of_a_passage_becomes_the_users_words_or_a_rule(form, earlier):
    blocks = FORMS[form](f"Returns, section 4.\n\n{POLICY}", CANCEL)
    opening = Shop(FORMS[form], earlier).say(CANCEL, blocks, hand_off=True)
    assert POLICY not in "".join(opening.words + opening.rules)
    assert CANCEL in "".join(opening.current + in_doubt(opening)) and ACT_ON_IT in opening.text
    assert "not the user" not in opening.text and "has been answered" not in opening.text


@pytest.mark.parametrize(
    ("form", "blocks"), [("before", [f"{CANCEL}\n\nThanks!"]), ("blocks before", [CANCEL, "Thanks!"])]
)
def test_the_child_is_told_to_act_on_a_request_that_may_be_a_passage(form, blocks):
    opening = Shop(FORMS[form]).say("", blocks, hand_off=True)
    assert (in_doubt(opening), opening.current) == ([CANCEL], ["Thanks!"]) and ACT_ON_IT in opening.text


@pytest.mark.parametrize("passage", ["", f"{POLICY}\n\n"])
def test_the_next_request_settles_whose_the_words_were(passage):
    shop, typed = Shop(FORMS["before"]), f"{CANCEL}\n\nThanks!"
    shop.say(typed, [passage + typed], hand_off=True)
    opening = shop.say("And order 8.", ["And order 8."], hand_off=True)
    assert opening.words[-2:] == [typed, "And order 8."] and not in_doubt(opening) and not opening.rules


def test_lines_without_the_callers_empty_line_are_all_the_users():
    typed = f"{CANCEL}\nThanks!"
    assert Shop(FORMS["before"]).say(typed, [typed], hand_off=True).current == [typed]
