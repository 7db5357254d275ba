"""A chat loop of your own, with handoff under it. One line changes: `create` is wrapped.

Needs ANTHROPIC_API_KEY. Type a message a line: uv run python examples/own_loop.py
"""

import sys

import anthropic

from handoff import Context


def report(event):
    if event.type == "handoff":
        print(f"[handed off: {event.before} tokens became {event.after}; see {event.path}]")


create = Context(budget=8_000, on_event=report).wrap(anthropic.Anthropic().messages.create)

history = []  # yours, and always whole: the engine decides what is sent
for line in filter(str.strip, sys.stdin):
    history.append({"role": "user", "content": line.strip()})
    reply = create(model="claude-sonnet-5-5", max_tokens=2_000, messages=history)
    history.append({"role": "assistant", "content": reply.content})
    print("".join(block.text for block in reply.content if block.type == "text"))
