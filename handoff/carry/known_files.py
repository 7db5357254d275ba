"""Follows a session's calls and notices to the files that they showed, changed, or may have changed."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from handoff.carry.known_text import KnownFile
from handoff.carry.ledger import steps, took_effect
from handoff.carry.outcome import was_refused
from handoff.dialects.parts import Part
from handoff.profiles import shell
from handoff.profiles.effect import Effect, FileText, Moved, Removed, Replaced, Shown
from handoff.profiles.tool_effects import ToolEffects, outside_changes_in, user_commands_in
from handoff.session.entries import Message
from handoff.withholding.redacted import NOTHING_WITHHELD, Redacted

_WORD = re.compile(r"[\w./@+-]+")
_DISCARDS = re.compile(r"(?:^|[;&|\n]) *(?:rm|git (?:rm|checkout|restore)(?! --(?:cached|staged) )) ([^;&|\n]+)")
_REWRITES = re.compile(r"\b(?:sed|perl) -\w*i|\s(?:-w|--write|--fix)\b|\bcp |\.write")
_MOVES = re.compile(r"\bmv ")
_TAKES_FOLDERS = re.compile(r"\brm -\w*r\w* ([^;&|\n]+)|\bmv ([^;&|\n]+) [^\s;&|]+")
_REWRITES_ANY = re.compile(
    r"\bgit (?:stash(?! list| show)|reset --hard|pull|merge |rebase|switch(?! -c)|revert|cherry-pick|apply"
    r"|(?:checkout|restore)(?: --)? \.(?!\S))|(?:^|[;&|\n]) *patch "
)
_FORMATS = re.compile(
    r"(?m)(?:^|[;&|]) *(?:uv run )?(?:(?:\w+ (?:run |exec )?)?(?:fmt|format|black|pre-commit run)|\S*fmt -\w*w)\b"
    r"(?![^;&|\n]*--(?:check|diff))|\s--(?:write|fix)\b"
)
_PLACEHOLDER = re.compile(r"\s*\[[A-Za-z][^\]\n]{2,200}\]\s*")  # that a caller has put in place of a result
_REDIRECTED = re.compile(r"(?:>>?|\btee(?: -a)? ) *['\"]?([\w./@+-]+)")


def known_files(
    messages: Sequence[Message], effects: ToolEffects, shown: Redacted = NOTHING_WITHHELD
) -> tuple[list[KnownFile], int]:
    """The files, the one that was used last at the end, and the number of the last call.

    A file of which any text is withheld is forgotten there, since a child would take a text with holes for the file.
    """
    files: dict[str, KnownFile] = {}
    now, folder = 0, ""
    said = [(entry.id, part) for entry in reversed(messages) for part in entry.parts]
    for now, (step, visible) in enumerate(zip(steps(messages), steps(shown.messages(messages)), strict=False), 1):
        while said and said[-1][0] < step.entry:
            _notice(files.values(), *said.pop())
        effect = effects.effect(step.call, step.result)
        texts = effect.texts if took_effect(step, effect) else ()
        if texts and visible != step:
            unchanged = effects.effect(visible.call, visible.result).texts
            texts = [text if text in unchanged else Removed(text.path) for text in texts]
        if step.result and _PLACEHOLDER.fullmatch(step.result.text):
            texts = [text for text in texts if not isinstance(text, Shown) or text.written]
        if not (step.result and was_refused(step.result)):
            _doubt(files.values(), effect.commands, step.entry, followed=any(isinstance(e, Moved) for e in texts))
        folder = effect.folder or folder
        for text in texts:
            if isinstance(text, Shown) and not (text.text or text.written):
                continue
            path = shell.within(effect.folder, text.path)
            path = full if (full := shell.within(folder, path)) in files else path  # a patch names no folder
            file = files.pop(_same_file(path, files), KnownFile(path))
            if isinstance(text, Moved):
                to = shell.within(file.path.removesuffix(text.path) if file.path.endswith(text.path) else "", text.to)
                files.pop(_same_file(to, files), None)
                files[to] = replace(file, path=to)
            elif not isinstance(text, Removed):
                file.show(text, now) if isinstance(text, Shown) else file.replace(text, now)
                file.entry, file.seen = step.entry, now
                file.edited = now if isinstance(text, Replaced) or text.written else file.edited
                files[file.path] = file
                _doubt([file], _afterwards(text, effect), step.entry)
    for each in reversed(said):
        _notice(files.values(), *each)
    return list(files.values()), now


def _afterwards(text: FileText, effect: Effect) -> Sequence[str]:
    """What the same call may have gone on to do to a file that it showed or wrote."""
    if not isinstance(text, Shown):
        return ()
    return [each.partition(f"\n{text.text}\n")[2] for each in effect.commands] if text.written else effect.commands


def _notice(files: Collection[KnownFile], entry: int, part: Part) -> None:
    _doubt(files, user_commands_in(part), entry)
    for file in _named(files, outside_changes_in(part)):
        file.doubt(entry)


def _doubt(files: Collection[KnownFile], commands: Sequence[str], entry: int, followed: bool = False) -> None:
    """What a command removes or restores is forgotten. What it may have changed is kept, and says so."""
    for command in commands:
        plain = shell.without_heredocs(command)
        for file in _may_have_changed(files, command, plain, followed):
            file.doubt(entry)
        discarded = " ".join(_DISCARDS.findall(plain)).split()
        for file in _named(files, [each.strip("'\"") for each in discarded]):
            file.lines, file.unplaced, file.whole = [], [], False


def _may_have_changed(files: Collection[KnownFile], command: str, plain: str, followed: bool) -> Iterator[KnownFile]:
    """`plain` is the command without its heredocs. `followed` means that we know where its `mv` takes each file."""
    if _REWRITES_ANY.search(plain):
        yield from files
        return
    if _REWRITES.search(command) or (_MOVES.search(command) and not followed):
        yield from _named(files, _WORD.findall(command[:4_000]))
    yield from _named(files, _REDIRECTED.findall(plain))
    if _FORMATS.search(plain):  # those that weren't edited are likely to have been formatted before
        yield from (file for file in files if file.edited is not None)
    taken = (word.strip("./*") for each in _TAKES_FOLDERS.findall(plain) for word in "".join(each).split())
    for folder in filter(None, taken):
        yield from (file for file in files if f"/{folder}/" in f"/{file.path}")


def _named(files: Collection[KnownFile], paths: Sequence[str]) -> list[KnownFile]:
    ends = tuple(f"/{each.removeprefix('./').lstrip('/')}" for each in paths)
    return [each for each in files if f"/{each.path}".endswith(ends)] if ends else []


def _same_file(path: str, files: dict[str, KnownFile]) -> str:
    """One file may be named in full, and from the working folder."""
    for known in () if path in files else reversed(files):
        short, full = sorted((path, known), key=len)
        if "/" in short and full.startswith("/") and full.endswith(f"/{short}"):
            return known
    return path
