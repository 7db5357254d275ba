"""How things are put for people, on a page and in the terminal alike."""

import json
import re
from collections.abc import Sequence

from handoff.dialects.parts import Part
from handoff.session.entries import Config, Handoff, Loss
from handoff.session.tree import Tree
from handoff.text import counted, line

MOST_READ_BACK_LINES = 4
READ_BACK_CHARACTERS = 660  # in all of them
_HEADING_START = re.compile(r"^(?=#{1,6} |\*\*[^*\n]+\*\*:?$)", re.MULTILINE)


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


def interview_summary(entry: Handoff) -> str:
    """What the interview held, as in "a read-back, 1 question and 2 corrections". It is empty if there was none."""
    has_read_back = any(exchange.read_back for exchange in entry.interview)
    held = ["a read-back"] if has_read_back else []
    if questions := sum(len(exchange.questions) for exchange in entry.interview):
        held.append(counted(questions, "question"))
    if entry.corrections:
        held.append(counted(len(entry.corrections), "correction"))
    elif has_read_back:
        held.append("no corrections")
    return " and ".join(filter(None, (", ".join(held[:-1]), *held[-1:])))


def correction_lines(entry: Handoff) -> list[str]:
    return [f"Corrected: {correction}" for correction in entry.corrections]


def read_back_lines(read_back: str) -> list[str]:
    """A read-back in brief: one clipped line for each of its first headings."""
    parts = [part.strip() for part in _HEADING_START.split(read_back) if part.strip()]
    lines = []
    for part in parts[:MOST_READ_BACK_LINES]:
        first, _, body = part.partition("\n")
        if _HEADING_START.match(first):
            part = f"{first.strip('#*: ')}: {body}" if body.strip() else first.strip("#* ")
        lines.append(line(part, READ_BACK_CHARACTERS // min(len(parts), MOST_READ_BACK_LINES)))
    if len(parts) > MOST_READ_BACK_LINES:
        lines.append("…")
    return lines


def loss_lines(loss: Loss) -> list[str]:
    """The loss report. Text that wasn't taken for the user's may still have crossed, as a notice."""
    things = [f"{counted(loss.results, 'tool result')} (about {loss.tokens:,} tokens)"]
    if loss.attachments:
        things.append(counted(loss.attachments, "attachment"))
    if loss.replies:
        things.append(f"{counted(loss.replies, 'reply or notice', 'replies or notices')} with no room")
    lines = [f"Left in the log: {', '.join(things)}"]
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
