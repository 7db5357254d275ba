"""How things are put for people, on a page and in the terminal alike."""

import json
from collections.abc import Sequence

from handoff.dialects.parts import Part
from handoff.session.entries import Config, Handoff, Loss
from handoff.session.tree import Tree
from handoff.text import counted, line


def call_summary(name: str, arguments: object) -> str:
    if isinstance(arguments, dict):
        main = next((arguments[key] for key in ("command", "path", "query") if arguments.get(key)), None)
        if name == "plan" and isinstance(arguments.get("steps"), list):
            main = counted(len(arguments["steps"]), "step")
        if main is not None:
            return f"{name} {line(str(main), 100)}"
    return line(Part("call", json.dumps(arguments), name=name).readable, 110)


def between(log: Tree, entry: Handoff) -> str:
    """Who handed off to whom, if they differ. It follows other words."""
    config, after = log.config(entry.parent), log.entries.get(entry.id + 1)
    if config is None:
        return ""
    new = entry.agent or (after.agent if type(after) is Config and after.parent == entry.id else None)
    old = config.agent or config.settings.get("model") or config.request.get("model")
    return f", from {old} to {new}" if new and (entry.agent or new != old) else ""


def loss_lines(loss: Loss) -> list[str]:
    things = [counted(loss.results, "tool result"), counted(loss.replies, "reply", "replies")]
    things += [counted(loss.attachments, "attachment")] * bool(loss.attachments)
    lines = [f"Left in the log: {', '.join(things)} (about {loss.tokens:,} tokens)"]
    listed: dict[str, Sequence[object]] = {
        "Your messages that were clipped, by entry": loss.clipped_words,
        "Your messages that had no room, by entry": loss.omitted_words,
        "Shortened": loss.shortened,
        "Dropped as rules, since you didn't say them": loss.dropped_rules,
        "Dropped as rules, since you asked only once": loss.one_off,
        **{f"Not taken for your words ({kind}), by entry": entries for kind, entries in loss.set_aside.items()},
        "Not found in the log": loss.unverified,
    }
    return lines + [f"{label}: {line(', '.join(map(str, items)), 300)}" for label, items in listed.items() if items]
