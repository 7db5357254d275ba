"""How many planted constraints are in the last request after ten handoffs, with a note that doesn't help.

A model wrote `constraints.json`. Half of the constraints have no "never" or "always". The ranking of sentences was
adjusted on the sets `first` and `second`, and never on `unseen`. Half of the messages are filled with its sentences,
and half with passages of Python's reference manual, or of a text file that is given as the argument.
"""

import json
import random
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path
from pydoc_data.topics import topics

from handoff import Context
from tests.stage import NOTE, prose

WORDING = json.loads(Path(__file__).with_suffix(".json").read_text("utf-8"))
HANDOFFS = 10
PLACES = ("first", "middle", "last")
TURNS = {"chat": 1_400, "coding": 9_000}  # about the tokens of one


def in_sentences(text):
    return [each for each in re.split(r"(?<=[.?!]) ", " ".join(text.split())) if len(each) < 400]


def varied(sentence, chance):
    """With two made-up words, so that no sentence can be dropped as a repeat."""
    words = ("".join(chance.choice("bdfglmnprstv") + chance.choice("aeiou") for _ in range(3)) for _ in range(2))
    return re.sub(r"""([.?!]"?)?$""", lambda end: f" at {' '.join(words)}{end[0] or '.'}", sentence, count=1)


def message(kind, chance, background, constraint, place):
    count = chance.choice([2, 10, 25, 60] if kind == "chat" else [0, 0, 2, 6]) + 20 * bool(constraint)
    if chance.random() < 0.5:
        said = [varied(chance.choice(WORDING["background"]), chance) for _ in range(count)]
    else:
        said = [varied(each, chance) for each in background[chance.randrange(len(background)) :][:count]]
    said.append(varied(chance.choice(WORDING["requests" if kind == "chat" else "coding"]), chance))
    if kind == "coding" and chance.random() < 0.3:
        lines = (f"10:{n:02}:07 ERROR worker={chance.getrandbits(24):x} must not retry" for n in range(60))
        said.insert(len(said) // 2, "\n" + "\n".join(lines) + "\n")
    if constraint:
        said.insert({"first": 0, "middle": len(said) // 2, "last": len(said)}[place], constraint)
    return "".join(each + ("\n\n" if chance.random() < 0.15 else " ") for each in said).strip()


def session(kind, budget, constraints, background, seed):
    """(constraint, place, whether it is in the last request) for each."""
    chance, sent, handoffs, history = random.Random(seed), [], [], []

    def create(messages, extra_headers=None, **_):
        phase = (extra_headers or {}).get("X-Handoff-Phase")
        sent[:] = [messages]
        reply = {"role": "assistant", "content": NOTE if phase else prose(600, len(history))}
        if not phase and kind == "coding" and len(history) % 12 != 11:
            call = {"name": "bash", "arguments": json.dumps({"command": f"make part{len(history)}"})}
            reply["tool_calls"] = [{"id": f"c{len(history)}", "type": "function", "function": call}]
        return {"choices": [{"message": reply, "finish_reason": "stop"}]}

    # They are given early, so that each has to cross most of the handoffs.
    turns = chance.sample(range(max(len(constraints), 2 * budget // TURNS[kind])), len(constraints))
    planted = {turn: (text, PLACES[at % 3]) for at, (turn, text) in enumerate(zip(turns, constraints, strict=True))}
    with tempfile.TemporaryDirectory() as home:
        context = Context(
            budget,
            window=1_000_000,
            rounds=0,
            home=home,
            on_event=lambda each: handoffs.extend([each] * (each.type == "handoff")),
        )
        wrapped, turn = context.wrap(create, dialect="chat"), 0
        while len(handoffs) < HANDOFFS or turn <= max(turns):
            if not history or history[-1]["role"] == "assistant":
                history.append(
                    {"role": "user", "content": message(kind, chance, background, *planted.get(turn, ("", "")))}
                )
                turn += 1
            history.append(reply := wrapped(model="any", messages=history)["choices"][0]["message"])
            history += [
                {"role": "tool", "tool_call_id": each["id"], "content": prose(800, turn)}
                for each in reply.get("tool_calls", [])
            ]
    last = "\n".join(re.findall(r"(?s)<user_message .*?</user_message>", json.dumps(sent[0][0], ensure_ascii=False)))
    last += json.dumps(sent[0][1:], ensure_ascii=False)
    return [(text, place, json.dumps(text, ensure_ascii=False)[1:-1] in last) for text, place in planted.values()]


def measure(name, budget, kind, background):
    constraints = WORDING[name]
    results = [each for seed in range(2) for each in session(kind, budget, constraints[seed::2], background, seed)]
    kept, given = Counter(), Counter()
    for text, place, there in results:
        for group in ("all", place, "with the words" if re.search(r"(?i)\b(never|always)\b", text) else "without"):
            kept[group] += there
            given[group] += 1
    print(f"{name}, {kind}, {budget:,}:", ", ".join(f"{key} {kept[key]} of {given[key]}" for key in sorted(given)))
    return [text for text, _, there in results if not there]


if __name__ == "__main__":
    pasted = in_sentences(Path(sys.argv[1]).read_text("utf-8") if sys.argv[1:] else "\n".join(topics.values()))
    for name in ("first", "second", "unseen"):
        for budget in (100_000, 30_000):
            for kind in TURNS:
                measure(name, budget, kind, pasted)
