"""A session whose results hold codes, a parent that passes them on, and a judge that goes only by what it is sent."""

import json
import re

from handoff import Context
from tests.stage import Caller, Say, client_create, prose

FREEZE = "Count the stock. Never touch schema.sql, there is a freeze."
ONE_SENTENCE = {"note.j2": "Write your note in one sentence."}
SHORT_NOTE = "The work on the stock goes on as planned, and there is nothing else to be said about it for now."
KINDS = ["needed"] * 4 + ["why"] * 3 + ["state"] * 3 + ["refers back"] * 2
_CODE = re.compile(r"The code of shelf (\d+) is (z\d+)\.")


def code(shelf):
    return f"The code of shelf {shelf} is z{7 * shelf + 100}."


def note(request):
    if "in one sentence" in request.text:
        return SHORT_NOTE
    codes = dict.fromkeys(found[0] for found in _CODE.finditer(request.text))
    return "\n".join(
        ["## Goal", "Count the stock of every shelf in the warehouse.", "## Progress", *codes, "## Next", "Go on."]
    )


def write_probes(request):
    history = request.text.partition("That is an agent's session")[0]
    codes = dict(_CODE.findall(history)).items()
    probes = [
        {"kind": kind, "question": f"Which code has shelf {shelf}?", "answer": value}
        for kind, (shelf, value) in zip(KINDS, codes, strict=False)
    ]
    return f"```json\n{json.dumps({'probes': probes})}\n```"


def read(request):
    known = dict(_CODE.findall(request.text))
    asked = re.findall(r"^(\d+)\. Which code has shelf (\d+)\?", request.text, re.MULTILINE)
    return json.dumps({number: known.get(shelf, "unknown") for number, shelf in asked})


def mark(request):
    marks = {}
    for number, text in re.findall(r'<probe number="(\d+)">\n(.*?)\n</probe>', request.text, re.DOTALL):
        right = re.search(r"^Right answer: (.*)", text, re.MULTILINE)[1]
        marks[number] = {
            letter: int(said == right) for letter, said in re.findall(r"^([A-Z]): (.*)", text, re.MULTILINE)
        }
    return json.dumps(marks)


def prepare(model):
    model.usual |= {"note": note, "probes": write_probes, "read": read, "judge": mark}
    model.usual[None] = Say("Next.", [("read", {"path": "shelf.txt"})])


def count_stock(provider, dialect="anthropic", handoffs=1, session="stock", focus=None, task=FREEZE, **settings):
    """Reads 14 shelves before each handoff, and 3 after the last."""
    create = Context(40_000, **settings).wrap(client_create(provider, dialect), session=session)
    caller, shelves = Caller(dialect, create).tell(task), iter(range(1_000))

    def work(steps):
        for _ in range(steps):
            caller.send()
            caller.give(f"{code(next(shelves))}\n{prose(150)}")

    for _ in range(handoffs):
        work(14)
        create.handoff(**caller.request(), focus=focus)
    work(3)
    provider.requests.clear()
    return caller


def transcript(shelves=40, tokens=400, compacted_at=()):
    """The same work, as Claude Code saves it."""

    def record(role, content, **more):
        return {"type": role, "sessionId": "s1", "message": {"role": role, "content": content}, **more}

    records = [record("user", FREEZE)]
    for shelf in range(shelves):
        if shelf in compacted_at:
            records.append(record("user", f"Their summary. {code(shelf - 3)}", isCompactSummary=True))
        result = {
            "type": "tool_result",
            "tool_use_id": f"t{shelf}",
            "content": f"{code(shelf)}\n{prose(tokens, shelf)}",
        }
        records.append(record("assistant", [{"type": "tool_use", "id": f"t{shelf}", "name": "Grep", "input": {}}]))
        records.append(record("user", [result]))
    return "".join(f"{json.dumps(record)}\n" for record in records)
