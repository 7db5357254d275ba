"""Turns tool calls and their results into entries, and shows what a handoff then knows of the files."""

import json
import re

from handoff.carry.known_files import Start, known_files
from handoff.carry.known_text import runs
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Message
from tests.stage.model import Say

TEXT = "".join(f"the line with the number {number}\n" for number in range(1, 31))


def messages_of(steps):
    for name, arguments, result in steps:
        text = arguments if isinstance(arguments, str) else json.dumps(arguments)
        yield {"type": "function_call", "call_id": "same", "name": name, "arguments": text}
        if result is not None:
            yield {"type": "function_call_output", "call_id": "same", "output": result}


def entries_of(steps):
    return [Message(id=at, dialect="responses", message=item) for at, item in enumerate(messages_of(steps), 1)]


def known(*steps, root=""):
    """By path, each stretch's first line number and text. One whose place isn't known has the number 0."""
    return {
        file.path: [
            (0 if part else first, "\n".join(line.text for line in run))
            for part, lines in enumerate((file.lines, *file.unplaced))
            for first, run in runs(lines)
        ]
        for file in known_files(entries_of(steps), ToolEffects(), start=Start(root))[0]
    }


def numbered(lines, first=1, form="{}\t{}"):
    return "\n".join(form.format(at, line) for at, line in enumerate(lines, first))


def section(request, tag):
    return "".join(re.findall(f"<{tag}>(.*?)</{tag}>", request.text, re.DOTALL))


def files_after(steps, model, caller, provider):
    model.moves[None] = [Say("", [(name, arguments)]) for name, arguments, _ in steps]
    caller.tell("Go.")
    for _, _, result in steps:
        caller.send()
        caller.give(result)
    caller.create.handoff(**caller.request())
    caller.tell("Yes.").send()
    return section(provider.work[-1], "working_set")
