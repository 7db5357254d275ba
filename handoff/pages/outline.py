"""A session's tree in brief: what the user said, the handoffs, and where branches part and end."""

from typing import NamedTuple

from handoff.pages.words import between
from handoff.profiles.speakers import Speakers
from handoff.session.entries import Edit, Entry, Handoff, Message
from handoff.session.tree import Tree
from handoff.text import line


class Row(NamedTuple):
    entry: int
    depth: int
    label: str
    live: bool  # on the path to the head
    head: bool


def outline(tree: Tree, speakers: Speakers) -> list[Row]:
    """The live path runs down the left. Each other branch stands indented, where it parts from its parent."""
    live = {entry.id for entry in tree.back(tree.head)}
    children: dict[int, list[Entry]] = {}
    for entry in tree.order:
        if tree.can_end(entry.id):
            children.setdefault(entry.parent, []).append(entry)

    def after(parent: int, depth: int) -> list[tuple[Entry, int]]:
        """For the stack, so the one that goes on the trunk is first, and comes out last."""
        found = sorted(children.get(parent, []), key=lambda each: (each.id not in live, -each.id))
        straight = 0 if parent != tree.head else -1
        return [(each, depth + (index != straight)) for index, each in enumerate(found)]

    rows, stack = [], after(0, 0)
    while stack:
        entry, depth = stack.pop()
        label = _label(tree, entry, speakers, notable=len(children.get(entry.id, ())) != 1 or entry.id == tree.head)
        if label:
            rows.append(Row(entry.id, depth, label, entry.id in live, entry.id == tree.head))
        stack += after(entry.id, depth)
    return rows


def _label(tree: Tree, entry: Entry, speakers: Speakers, notable: bool) -> str:
    if type(entry) is Handoff:
        return f"handoff {entry.generation - 1}{between(tree, entry)}: {entry.before:,} tokens became {entry.after:,}"
    if type(entry) is Edit:
        return f"{entry.strategy}, at {entry.before:,} tokens"
    if type(entry) is not Message:
        return entry.type * notable
    if said := speakers.user_text(entry):
        return f"user: {line(said, 70)}"
    part = next((each for each in reversed(entry.parts) if each.readable), None) if notable else None
    return f"{part.kind}: {line(part.readable, 60)}" if part else "message" * notable
