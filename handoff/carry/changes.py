"""The diff of a run: how a file of it is named, how it shrinks, and what a child may be shown of it."""

import re
from collections.abc import Callable, Sequence

from handoff.dialects.parts import size
from handoff.snapshot import FileChange
from handoff.templates import Prompts
from handoff.withholding.secrets import secrets_in

LEAST_PART = 300  # bytes; less of a file's diff says nothing


def heading(file: FileChange, prompts: Prompts) -> str:
    """One line that says what became of a file."""
    return prompts.say("tools", "changed_file", file=file)


def within(files: Sequence[FileChange], room: int) -> list[FileChange]:
    """All the files, with `room` bytes of diff. The shortest are whole, the next keeps its head, the rest nothing."""
    kept = {}
    for file in sorted(files, key=lambda file: size(file.hunks)):
        hunks = file.hunks
        if hunks and size(hunks) > room:
            head = hunks.encode()[:room].decode(errors="ignore") if room >= LEAST_PART else ""
            hunks = head.rpartition("\n")[0]
        kept[file] = file._replace(hunks=hunks, cut=file.cut or hunks != file.hunks)
        room -= size(hunks)
    return [kept[file] for file in files]


def masked(file: FileChange, mask: Callable[[str], str]) -> FileChange:
    return file._replace(path=mask(file.path), moved_from=mask(file.moved_from), hunks=mask(file.hunks))


def without_secrets(file: FileChange) -> FileChange:
    """For another provider, since the diff may have secrets that no message has. It can ask for the file itself."""
    as_in_file = re.sub(r"(?m)^[-+ ]", "", file.hunks)
    return file._replace(hunks="", cut=True) if secrets_in(as_in_file, file.path) else file
