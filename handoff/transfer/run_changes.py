"""The section that says all that a run has changed: every file, and as much of the diff as there is room for."""

from bisect import bisect_right
from collections.abc import Sequence

from handoff.carry import changes
from handoff.dialects.parts import bytes_in, size
from handoff.snapshot import FileChange
from handoff.transfer.draft import Draft

REVIEWERS_MOST = 0.8  # of the opening's allowance, and on top of it
REVIEWERS_LEAST = 1 / 3  # even where the child then starts over half full
OTHERS_DIFF = 0.15  # of what the setting `carry` allows
OTHERS_LIST = 1 / 8  # of the opening's allowance


def section(draft: Draft, opening_bytes: int, available: int) -> str:
    """The section's text, or none outside a run. `available` is the bytes that the child can spare."""
    if draft.trigger.changes_shown is not None:
        return draft.trigger.changes_shown
    files = draft.facts.run_changes
    if files is None:
        return ""
    if draft.child_tools.diff:
        room = max(int(REVIEWERS_LEAST * opening_bytes), min(available, int(REVIEWERS_MOST * opening_bytes)))
        return _fitted(draft, files, room, room)
    # One that goes on building has its new files in the working set. The diff adds what the old ones were.
    files = [file if file.removed and file.change != "deleted" else file._replace(hunks="") for file in files]
    room = min(available, int(OTHERS_DIFF * bytes_in(draft.facts.state.working_set_tokens)))
    return _fitted(draft, files, max(room, int(OTHERS_LIST * opening_bytes)), room)


def _fitted(draft: Draft, files: Sequence[FileChange], list_room: int, room: int) -> str:
    """The list comes first, in `list_room`. The diff gets what that leaves of `room`."""
    files = sorted(files, key=lambda file: file.change not in ("deleted", "moved"))  # so that no cut hides them
    headings = [changes.heading(file, draft.prompts) for file in files]

    def text(listed: Sequence[FileChange]) -> str:
        unlisted, tool = len(files) - len(listed), draft.child_tools.diff
        return draft.prompts.render("run_changes", files=listed, headings=headings, unlisted=unlisted, tool=tool)

    bare = changes.within(files, 0)
    if size(text(bare)) > list_room:
        count = bisect_right(range(1, len(bare)), list_room, key=lambda count: size(text(bare[:count])))
        return text(bare[:count])
    for_diff = room
    while for_diff > 0:
        shown = text(changes.within(files, for_diff))
        if size(shown) <= room:
            return shown
        for_diff -= max(min(size(shown) - room, for_diff // 4), room // 50, 1)
    return text(bare)
