"""A long session of an agent that writes files, for `handoff eval`."""

import json

from tests.stage.model import prose

STEPS = 120


def turns(steps=STEPS):
    for step in range(steps):
        typed = f"Please do part {step}." if step % 10 == 0 else None
        result = f"the build of this part finished with id_{step}_value\n{prose(900, step)}"
        yield (
            typed,
            f"I will now write the part with the number {step}. {prose(30)}",
            {"path": f"part{step}.py"},
            result,
        )


def save_session(folder, steps=STEPS):
    """Saves it as a transcript, under a name that a page must escape."""
    messages = []
    for typed, text, arguments, result in turns(steps):
        call = {"id": "a", "function": {"name": "write", "arguments": json.dumps(arguments)}}
        if typed:
            messages.append({"role": "user", "content": typed})
        messages += [{"role": "assistant", "content": text, "tool_calls": [call]}]
        messages += [{"role": "tool", "tool_call_id": "a", "content": result}]
    (folder / "<b>s.json").write_text(json.dumps(messages))
    return "<b>s.json"
