"""`/rewind`: choose a point, and what becomes of the files and of what was learned since."""

from handoff.agent.steering import Steering
from handoff.cli.interactive.display import Display
from handoff.cli.interactive.user import User
from handoff.errors import InputError
from handoff.session.entries import Handoff, Head, Message
from handoff.session.rewind import leading_to
from handoff.text import counted, line
from handoff.tools.snapshots import Restoration

MOST_LISTED = 30
MOST_NAMED = 10
_YES_OR_NO = {"y": "yes", "n": "no"}
_FLAGS = ("--files", "--summary")


async def rewind(steering: Steering, user: User, display: Display, argument: str) -> None:
    flags = [word for word in argument.split() if word in _FLAGS]
    named = " ".join(word for word in argument.split() if word not in _FLAGS)
    points = _points(steering)
    if not named:
        if not points:
            raise InputError("There is nothing to rewind to yet.")
        for target, (label, _) in list(points.items())[-MOST_LISTED:]:
            display.show(f"{target:>6}  {label}")
        named = await user.ask("Rewind to which entry? (a number, any from /tree too; undo; or nothing to cancel)")
        if not named:
            return display.show("Nothing was changed. /rewind ENTRY goes straight there.", "dim")
    target, undoing = _target(steering, named)

    plan = await steering.restorations(target, undoing)
    files = await _files(plan.files, user, display, "--files" in flags)
    summary = "--summary" in flags
    if not (summary or undoing or flags):
        summary = await user.choose("Carry a short summary of what you leave?", _YES_OR_NO, "n") == "y"
    tried = await steering.rewind(target, plan, files, summary)
    restored = [file for file in tried if not file.problem]
    done = f"Rewound to entry {target}, and restored {counted(len(restored), 'file')}."
    if plan.dropped:
        done += " Its snapshot has been dropped, or is of another folder, so what commands did isn't undone."
    elif not (plan.wanted or undoing):
        done += " There is no snapshot of it, so what commands did isn't undone."
    display.show(f"{done} /rewind undo goes back.")
    if any(file.contested or file.only_copy_of for file in restored) and (made := steering.last_rewind):
        display.show(f"What it has overwritten is kept. At any later time, /rewind {made.id} --files brings that back.")
    for file in [file for file in tried if file.problem][:MOST_LISTED]:
        display.show(f"leave {file.path} (can't be restored: {file.problem})", "", 2)
    paths = {file.path for file in restored}
    if (files or "--files" in flags) and (left := [file for file in plan.files if file.path not in paths]):
        display.show(f"Not restored: {_named(left)}", "yellow")
    if not undoing and target in points:
        user.offer(points[target][1])
    return None


def _points(steering: Steering) -> dict[int, tuple[str, str]]:
    """For the entry before each of the user's messages and each handoff: its label, and what was typed next."""
    log, speakers = steering.log, steering.loop.conversation.state.speakers
    points = {}
    for entry in log.path(log.head):
        if type(entry) is Handoff:
            points[entry.parent] = (f"before handoff {entry.generation - 1}", "")
        elif type(entry) is Message and entry.parent and (said := speakers.user_text(entry)):
            points[entry.parent] = (f"before: {line(said, 70)}", said)
    return points


def _target(steering: Steering, named: str) -> tuple[int, Head | None]:
    if named == "undo":
        if (last := steering.last_rewind) is None:
            raise InputError("There is no rewind to undo.")
        return last.left, last
    if not (named.isascii() and named.isdigit() and len(named) < 12):
        raise InputError(f"{line(named, 40)!r} isn't an entry. Write: /rewind [ENTRY | undo] [--files] [--summary]")
    return leading_to(steering.log, int(named))


async def _files(found: list[Restoration], user: User, display: Display, wanted: bool) -> list[Restoration]:
    if found:
        display.show("To make the folder as it was, a rewind would:")
    for file in sorted(found, key=lambda file: not (file.problem or file.contested or file.only_copy_of))[:MOST_LISTED]:
        verb = "delete" if file.deletes else "restore"
        if file.moved_to:
            verb = f"move {file.moved_to} back to"
        if file.problem:
            display.show(f"leave {file.path} (can't be restored: {file.problem})", "", 2)
        elif file.only_copy_of:
            display.show(f"{verb} {file.path} (it may hold the only copy of {file.only_copy_of})", "", 2)
        elif file.contested:
            display.show(f"{verb} {file.path} (someone else may have changed it too)", "", 2)
        else:
            display.show(f"{verb} {file.path}", "", 2)
    if len(found) > MOST_LISTED:
        display.show(f"… and {counted(len(found) - MOST_LISTED, 'more file')}", "", 2)
    possible = [file for file in found if not file.problem]
    if not possible or not (wanted or await user.choose("Restore these files?", _YES_OR_NO, "n") == "y"):
        return []
    contested = [file for file in possible if file.contested]
    question = (
        f"{_named(contested)} {'has' if len(contested) == 1 else 'have'} changes that may not be the agent's. "
        "Overwrite them? /rewind undo brings them back."
    )
    if contested and await user.choose(question, _YES_OR_NO, "n") != "y":
        possible = [file for file in possible if not file.contested]
    copies = [file for file in possible if file.only_copy_of]
    originals = list(dict.fromkeys(file.only_copy_of for file in copies))
    question = (
        f"{_named(copies)} may hold the only copy of {_listed(originals)}, which can't be restored. "
        "Delete or overwrite them all the same? /rewind undo brings them back."
    )
    if copies and await user.choose(question, _YES_OR_NO, "n") != "y":
        possible = [file for file in possible if not file.only_copy_of]
    return possible


def _named(files: list[Restoration]) -> str:
    return _listed([file.path for file in files])


def _listed(paths: list[str]) -> str:
    more = f" and {len(paths) - MOST_NAMED} more" * (len(paths) > MOST_NAMED)
    return ", ".join(paths[:MOST_NAMED]) + more
