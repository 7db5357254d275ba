"""Finds the files that a rewind would delete or overwrite, and that may hold all that is left of someone's work."""

import fnmatch
import os
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from handoff.session.entries import Message
from handoff.session.tree import Tree
from handoff.tools.confined import ConfinedFolder
from handoff.tools.contents import Contents
from handoff.tools.snapshots import Restoration
from handoff.tools.survey import TEXT_SAMPLE, is_text
from handoff.tools.tracing import CLOCK_LAG, Lost, Tracer
from handoff.tools.writing_back import folders_above

FROM_ELSEWHERE = "a file from elsewhere"

_WORD = re.compile(r"""[^\s"'`;|&<>()=,]+""")


def only_copies(
    log: Tree,
    files: ConfinedFolder,
    doomed: Mapping[str, Restoration],
    typed: Collection[str],
    wanted: Contents,
    now: Contents,
) -> dict[str, str]:
    """By doomed path, what it may be the only copy of. `typed` is those that only `write` and `edit` have changed.

    Work that isn't found may have been packed, split or converted, so it may be in any file that a command has made.
    It gets into typed or edited text only if the model moves it there on purpose.
    """
    tracer = Tracer(files, doomed, now.unheld)
    found, lost = tracer.trace(wanted.trees.unheld_since(wanted.state))
    coming_back = {stored.blob for stored in wanted.files.values()}
    for original, blob in _erased_edits(wanted, now, coming_back):
        copies = [path for path, stored in now.files.items() if stored.blob == blob]
        if not copies:
            lost.append(Lost(original, is_text=True))
        elif all(path in doomed for path in copies):
            found |= dict.fromkeys(copies, original)
    gone = [original for original in lost if not os.path.lexists(files.root / original.path)]
    moved_by_hand = _named_in_calls(log, files.root, [original.path for original in gone if original.is_text])
    suspected = [*moved_by_hand, *(original.path for original in (*gone, *lost))]

    for path in doomed.keys() - found.keys():
        status = tracer.status(path)
        if not (status and status.st_size) or (path in now.files and now.files[path].blob in coming_back):
            continue
        is_edited_text = path in typed or (path in wanted.files and _holds_text(files, path))
        predates = status.st_mtime < wanted.state.time - CLOCK_LAG
        originals = (original for original in (moved_by_hand if is_edited_text else suspected) if original != path)
        if source := next(originals, None):
            found[path] = source
        elif predates and path not in typed and not doomed[path].contested and now.holds_another(path, wanted):
            found[path] = FROM_ELSEWHERE
    return found


def _erased_edits(wanted: Contents, now: Contents, coming_back: set[str]) -> Iterator[tuple[str, str | None]]:
    """The files that others have written since `wanted`, and that have gone or been reset. Each with what it held."""
    if not (wanted.notes and now.notes and wanted.notes.began == now.notes.began):
        return  # every change is asked about already
    accounted_for = wanted.notes.all_edits()
    for path, held in now.notes.edits.items():
        if now.holds_another(path, wanted):
            accounted_for.update(held)
    files_at = cache(wanted.trees.files_at)
    for path, held in now.notes.edits.items():
        if path.endswith("/"):
            continue
        for time, place in (edit for edit in reversed(held) if edit not in accounted_for):
            files = files_at(time)
            if files is None:
                yield path, None
                break
            if place in files:  # or else that edit deleted it
                if files[place].blob not in coming_back:
                    yield path, files[place].blob
                break


def _named_in_calls(log: Tree, root: Path, gone: list[str]) -> list[str]:
    """Those that the model has named, by their own name, by a pattern, or by a folder that has gone with them."""
    if not gone:
        return []
    replies = (entry for entry in log.order if type(entry) is Message and entry.from_model)
    calls = "\n".join(part.readable for entry in replies for part in entry.parts if part.kind == "call")
    words = {word.removeprefix(f"{root}/").removeprefix("./") for word in _WORD.findall(calls)}
    names = {Path(word).name for word in words}
    matched: set[str] = set()
    for word in words:
        if "*" in word and any(character.isalnum() for character in word):
            matched.update(fnmatch.filter(gone, word), fnmatch.filter(gone, f"*/{word}"))

    def is_named(path: str) -> bool:
        name = Path(path).name
        return name in names or (not _WORD.fullmatch(name) and name in calls)

    def went_with_named_folder(path: str) -> bool:
        return any(is_named(folder) and not os.path.lexists(root / folder) for folder in folders_above(path))

    return [path for path in gone if path in matched or is_named(path) or went_with_named_folder(path)]


def _holds_text(files: ConfinedFolder, path: str) -> bool:
    with suppress(OSError):
        return is_text(files.read_start(files.root / path, TEXT_SAMPLE))
    return False
