"""A caller that adds something to its newest message, and takes it off again."""

import pytest

from handoff import Context
from tests.stage import Caller, Say, client_create, prose
from tests.stage.histories import read_opening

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


@pytest.mark.parametrize("name", ADDITIONS)
def test_the_users_message_is_current_and_the_addition_is_not_theirs(name, dialect, model, provider, events):
    said = converse(dialect, ADDITIONS[name], model, provider, events)
    opening = read_opening(provider.work[-1].text)
    assert (opening.words, opening.current) == (said, said[-1:])
    if PASSAGES[1] in "".join(ADDITIONS[name]("", 1)):
        assert PASSAGES[len(said) % 5] in opening.text


@pytest.mark.parametrize("name", ["time", "labelled", "bare"])
def test_an_addition_may_stay_while_the_agent_works(name, model, provider, events):
    said = converse("chat", ADDITIONS[name], model, provider, events, with_calls=True)
    opening = read_opening(provider.work[-1].text)
    assert (opening.words, opening.current) == (said, said[-1:])


def test_a_message_that_gets_no_addition_is_whole(model, provider, events):
    def early(text, turn):
        return ADDITIONS["labelled"](text, turn) if turn < 4 else [text]

    said = converse("chat", early, model, provider, events)
    assert len(said) > 4 and read_opening(provider.work[-1].text).words == said
