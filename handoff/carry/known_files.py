"""Follows a session's calls and notices to the files that they showed, changed, or may have changed."""

import posixpath
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

from handoff.carry.known_text import KnownFile
from handoff.carry.ledger import CallPair, call_pairs, took_effect
from handoff.carry.outcome import succeeded, was_refused
from handoff.dialects.parts import Part
from handoff.files import is_same_path, may_be_inside, may_be_same_path, may_match, path_ends_with
from handoff.profiles import shell
from handoff.profiles.effect import CallEffect, FileText, Moved, Removed, Replaced, Shown
from handoff.profiles.shell import Command, Script, Word
from handoff.profiles.shell_files import moved_by, written_by
from handoff.profiles.tool_effects import ToolEffects, outside_changes_in, user_commands_in
from handoff.session.entries import Message
from handoff.withholding.redacted import NOTHING_WITHHELD, Redacted

MOST_PATTERNS = 100  # wildcards in one script. With more, any file may be meant.
MOST_CODE = 20_000  # characters of a program's text, that are searched for the names of files

_NAME = re.compile(r"[\w./@+-]+")
_PLACEHOLDER = re.compile(r"\s*\[[A-Za-z][^\]\n]{2,200}\]\s*")  # that a caller has put in place of a result
# In the text of a program in any language, such as a script for Python.
_CODE_WRITES = re.compile(r"\.write|\b(?:sed|perl) -\w*i|\s--(?:write|fix)\b|\b(?:cp|mv) ")
# Their arguments are messages or patterns, whatever those say.
_RUN_NO_ARGUMENT = ("echo", "printf", "grep", "egrep", "rg", "git", "gh")
_GIT_REWRITES = ("pull", "merge", "rebase", "revert", "cherry-pick", "apply")
_UNSURE_OPTION = re.compile(r"-[a-zA-Z]*[iInp]|--(?:interactive|dry-run|patch|help|version)")
_FORMATTERS = re.compile(r"(?:uv run )?(?:(?:\w+ (?:run |exec )?)?(?:fmt|format|black|pre-commit run)|\S*fmt -\w*w)\b")


class _Run(NamedTuple):
    """What is known of how a script was run."""

    succeeded: bool = False
    began: bool = True
    folder: str = ""  # where it began, if the call says
    first_folder: str = ""  # the first that any call named, which a relative path is taken to be in


def known_files(
    messages: Sequence[Message], effects: ToolEffects, shown: Redacted = NOTHING_WITHHELD
) -> tuple[list[KnownFile], int]:
    """The files, the one that was used last at the end, and the number of the last call.

    A file of which any text is withheld is forgotten there, since a child would take a text with holes for the file.
    """
    files: dict[str, KnownFile] = {}
    now, folder, first_folder = 0, "", ""
    unread = [(entry.id, part) for entry in reversed(messages) for part in entry.parts]
    for now, (pair, visible) in enumerate(
        zip(call_pairs(messages), call_pairs(shown.messages(messages)), strict=False), 1
    ):
        while unread and unread[-1][0] < pair.entry:
            _read_notices(files, *unread.pop())
        effect = effects.effect(pair.call, pair.result)
        texts = _usable_texts(pair, visible, effect, effects)
        scripts = [shell.parse(text) for text in effect.commands]
        if not (pair.result and was_refused(pair.result)):
            moves = [text for text in texts if isinstance(text, Moved)]
            moved = {_known_as(shell.within(effect.folder, path), files) for move in moves for path in move}
            first_folder = first_folder or effect.folder
            for at, script in enumerate(scripts):
                _discard(files, script, pair.entry, _run_of(pair, effect, at, first_folder))
                _doubt([file for file in files.values() if file.path not in moved], script, pair.entry)
                _doubt([files[path] for path in moved if path in files], script, pair.entry, moves_known=True)

        folder = effect.folder or folder
        for text in texts:
            path = shell.within(effect.folder, text.path)
            if shell.within(folder, path) in files:  # a patch names no folder
                path = shell.within(folder, path)
            file = files.pop(_known_as(path, files), KnownFile(path))
            if isinstance(text, Moved):
                _move(files, file, text)
            elif not isinstance(text, Removed):
                _update(file, text, pair.entry, now)
                files[file.path] = file
                if isinstance(text, Shown):
                    for at, script in enumerate(scripts):
                        rest = _part_after(text, script)
                        _discard(files, rest, pair.entry, _run_of(pair, effect, at, first_folder))
                        _doubt([file], rest, pair.entry)
    for entry, part in reversed(unread):
        _read_notices(files, entry, part)
    return list(files.values()), now


def _run_of(pair: CallPair, effect: CallEffect, at: int, first_folder: str) -> _Run:
    """How the script at this place among a call's was run."""
    began = pair.result is not None and at < len(effect.commands) - effect.conditional
    worked = pair.result is not None and succeeded(pair.result) and not effect.started
    return _Run(worked, began, effect.folder, first_folder)


def _usable_texts(pair: CallPair, visible: CallPair, effect: CallEffect, effects: ToolEffects) -> list[FileText]:
    """What a call tells of files. `visible` is the same step without what is withheld."""
    if pair.result is None or not took_effect(pair, effect):
        return []
    texts = effect.texts
    if texts and visible != pair:
        unchanged = effects.effect(visible.call, visible.result).texts
        texts = [text if text in unchanged else Removed(text.path) for text in texts]
    replaced = _PLACEHOLDER.fullmatch(pair.result.text)
    return [text for text in texts if not isinstance(text, Shown) or text.written or (text.text and not replaced)]


def _move(files: dict[str, KnownFile], file: KnownFile, move: Moved) -> None:
    folder = file.path.removesuffix(move.path) if path_ends_with(file.path, move.path) else ""
    path = shell.within(folder, move.to)
    files.pop(_known_as(path, files), None)
    files[path] = replace(file, path=path)


def _update(file: KnownFile, text: Shown | Replaced, entry: int, now: int) -> None:
    if isinstance(text, Shown):
        file.show(text, now)
    else:
        file.replace(text, now)
    file.entry, file.seen = entry, now
    if isinstance(text, Replaced) or text.written:
        file.edited = now


def _part_after(shown: Shown, script: Script) -> Script:
    """The part of a script that may have gone on to change a file that it showed or wrote."""
    if not shown.written:
        return script
    for at, command in enumerate(script.commands):
        if command.input and written_by(command) == shown:
            # If the shell expanded the heredoc, the file has another text than we saw from the start.
            return replace(script, commands=script.commands[at + 1 if command.input.literal else at :])
    return script


def _read_notices(files: dict[str, KnownFile], entry: int, part: Part) -> None:
    for text in user_commands_in(part):
        script = shell.parse(text)
        _discard(files, script, entry, _Run(succeeded=len(script.commands) == 1))  # a notice has no exit code
        _doubt(files.values(), script, entry)
    for file in _named(files.values(), outside_changes_in(part)):
        file.doubt(entry)


def _discard(files: dict[str, KnownFile], script: Script, entry: int, run: _Run) -> None:
    """Forgets the files that a script surely removed or restored, and doubts those that it may have."""
    if not script.understood:
        return
    for at, command in enumerate(map(shell.unwrapped, script.commands)):
        names = [word.text for word in _discarded_by(command) if word.literal and word.text]
        if not names:
            continue
        paths = [shell.within(command.folder or "", name) for name in names]
        is_plain = _is_plain_removal(command)
        if is_plain and _surely_ran(script.commands, at, run):
            for path in paths:
                for file in _surely_named(files.values(), path, run):
                    file.forget()
                    if command.program == "rm" and at == len(script.commands) - 1:  # nothing has made it anew
                        del files[file.path]
        if not is_plain or _may_be_elsewhere(script.commands[: at + 1]):
            paths += names
        # The home folder could be any.
        for file in _named(files.values(), [re.sub(r"^~[^/]*/", "", path) for path in paths]):
            if file.lines or file.unplaced:
                file.doubt(entry)


def _is_plain_removal(command: Command) -> bool:
    """Whether it is `rm` or git itself, in a known folder, and neither asks first nor only tries."""
    if command.folder is None or command.program not in ("rm", "git"):
        return False
    options = command.arguments[: len(command.arguments) - len(_git_words(command))]
    if command.program == "git" and any(option.startswith(("-C", "--work-tree", "--git-dir")) for option in options):
        return False
    return not any(_UNSURE_OPTION.match(word.text) for word in _discarded_by(command))


def _surely_ran(commands: Sequence[Command], at: int, run: _Run) -> bool:
    """Whether the command at this place ran, and in the folder that it is taken to be in."""
    if not run.began or commands[at].conditional or commands[at].joined_by == "|":
        return False
    if not run.succeeded:  # it may have stopped anywhere, and if there is only one command, that has failed
        return at == 0 and len(commands) > 1
    for earlier in commands[:at]:
        if earlier.program in ("exit", "return", "exec") or (earlier.changes_folder and earlier.conditional):
            return False
    return True


def _may_be_elsewhere(commands: Sequence[Command]) -> bool:
    """Whether the last of these commands would run even if a `cd` before it had failed."""
    first = next((at for at, command in enumerate(commands) if command.changes_folder), len(commands))
    return any(command.joined_by != "&&" for command in commands[first + 1 :])


def _surely_named(files: Collection[KnownFile], path: str, run: _Run) -> list[KnownFile]:
    """The files that a path means, from the folder that its script began in."""
    candidates = _named(files, [path])
    if run.folder:
        path = shell.within(run.folder, path)
        return [file for file in candidates if path in (file.path, shell.within(run.first_folder, file.path))]
    if exact := [file for file in candidates if file.path == path]:
        return exact
    # No call says where the shell is. A full path tells, unless another file has that name or lies further up.
    if len(candidates) != 1 or not candidates[0].path.startswith("/") or not candidates[0].path.endswith(f"/{path}"):
        return []
    start = candidates[0].path.removesuffix(f"/{path}")
    further_up = any(start.startswith(f"{posixpath.dirname(file.path)}/") for file in files if "/" in file.path)
    return candidates if "/" in path or not further_up else []


def _doubt(files: Collection[KnownFile], script: Script, entry: int, moves_known: bool = False) -> None:
    """Marks the files that a script may have changed. They keep their text.

    `moves_known` means that we know where its `mv` takes each file.
    """
    if not files:
        return
    if not script.understood:
        for file in files:
            file.doubt(entry)
        return
    for file in [*_changed_by_name(files, script, moves_known), *_changed_unnamed(files, script)]:
        if file.lines or file.unplaced:
            file.doubt(entry)


def _changed_by_name(files: Collection[KnownFile], script: Script, moves_known: bool) -> Iterator[KnownFile]:
    """The files that a script names, and may have changed."""
    names, patterns = [], []
    any_word = False  # the names may stand anywhere: in a loop's values, a variable, or the start of a pipeline
    for command in script.commands:
        words = _rewritten_by(command, moves_known)
        # `_discard` sees to the plain names.
        words += [word for word in _discarded_by(command) if not word.literal or command.program in ("xargs", "find")]
        names += _paths(command, words)
        patterns += [shell.within(command.folder or "", word.text) for word in words if word.wildcard]
        computed = any(word.expands or command.program in ("xargs", "find") for word in words)
        if computed or _runs_code_that_writes(command, script):
            any_word = True
    if any_word:
        names += _names_in(script)
        folders = {command.folder or "" for command in script.commands if not command.changes_folder}
        wildcards = {word.text for word in script.words if word.wildcard}
        pairs = islice(product(folders, wildcards), MOST_PATTERNS + 1)
        patterns += [shell.within(folder, wildcard) for folder, wildcard in pairs]
    if len(patterns) > MOST_PATTERNS:
        patterns = ["*"]
    yield from _named(files, names)
    for pattern in set(patterns):
        yield from (file for file in files if may_match(file.path, pattern))


def _changed_unnamed(files: Collection[KnownFile], script: Script) -> Iterator[KnownFile]:
    """The files that a script may have changed without naming them."""
    if any(map(_rewrites_any, script.commands)):
        yield from files
    if any(map(_formats, script.commands)):  # those that weren't edited are likely to have been formatted before
        yield from (file for file in files if file.edited is not None)
    for folder in {folder for command in script.commands for folder in _folders_taken(command)}:
        yield from (file for file in files if may_be_inside(posixpath.dirname(file.path), folder))


def _git_words(command: Command) -> Sequence[Word]:
    """The words of a git command from its verb on, and none for any other."""
    if command.program != "git":
        return []
    words = command.words[1:]
    while words and words[0].text.startswith("-"):
        words = words[2:] if words[0].text in ("-C", "-c") else words[1:]
    return words


def _words_after(command: Command, *programs: str) -> Sequence[Word]:
    """The arguments of one of these programs, also behind `sudo`, `xargs`, `find -exec` and the like."""
    if command.program in _RUN_NO_ARGUMENT:
        words = _git_words(command)
        return words[1:] if words and words[0].text in programs else []
    for at, word in enumerate(command.words):
        if posixpath.basename(word.text) in programs:
            return command.words[at + 1 :]
    return []


def _discarded_by(command: Command) -> Sequence[Word]:
    """The words that name what a command removes or restores."""
    words = _words_after(command, "rm")
    if command.program == "git":
        words = _words_after(command, "rm", "checkout", "restore")
    options = {word.text for word in words}
    if options & {"--cached", "--staged"} and not options & {"--worktree", "-W"}:
        return []
    return words


def _rewritten_by(command: Command, moves_known: bool) -> list[Word]:
    """The words that may name a file that a command writes."""
    words = [redirection.target for redirection in command.redirections if redirection.writes]
    words += _words_after(command, "tee", "cp")
    moved = _words_after(command, "mv")
    if not (moves_known and moved_by(command)):
        words += moved
    edited = _words_after(command, "sed", "gsed", "perl")
    if any(re.match(r"-[a-zA-Z0-9]*i|--in-place", word.text) for word in edited):
        words += edited
    if command.program not in _RUN_NO_ARGUMENT and {"-w", "--write", "--fix"} & set(command.arguments):
        words += command.words[1:]
    return words


def _paths(command: Command, words: Sequence[Word]) -> list[str]:
    """Each name as it is written, and from the folder that the command is in."""
    names = [word.text for word in words if word.text]
    return [*names, *(shell.within(command.folder or "", name) for name in names)]


def _names_in(script: Script) -> list[str]:
    """Whatever in a script could be a file's name, also inside its longer texts."""
    words = [*script.words, *(command.input for command in script.commands if command.input)]
    texts = dict.fromkeys(word.text[:MOST_CODE] for word in words)
    # A variable could be any folder, so `$HERE/a.py` names `/a.py`.
    return [*texts, *(name for text in texts for name in _NAME.findall(re.sub(r"\$\w+", " ", text)))]


def _folders_taken(command: Command) -> list[str]:
    """The folders that a command may move or remove."""
    taken = list(_words_after(command, "mv")[:-1])
    removed = _words_after(command, "rm")
    if any(re.match(r"-\w*[rR]|--recursive", word.text) for word in removed):
        taken += removed
    return [word.text.rstrip("/*") for word in taken if word.text.strip("./*")]


def _rewrites_any(command: Command) -> bool:
    """Whether it is `patch`, or a git command that may change any file."""
    if command.program == "patch":
        return True
    words = [word.text for word in _git_words(command) or _words_after(command, "git")]
    if not words:
        return False
    verb, *arguments = words
    if verb == "stash":
        return arguments[:1] not in (["list"], ["show"])
    if verb == "reset":
        return "--hard" in arguments
    if verb == "switch":
        return "-c" not in arguments
    if verb in ("checkout", "restore", "rm"):
        return "." in arguments and not {"--staged", "--cached"} & set(arguments)
    return verb in _GIT_REWRITES


def _runs_code_that_writes(command: Command, script: Script) -> bool:
    """Whether a command holds the text of a program that writes files, and that text may have been run."""
    texts = command.arguments
    if command.input:
        texts.append(command.input.text)
    if not any(map(_CODE_WRITES.search, texts)) or shell.inner_text(command) is not None:
        return False
    if command.program not in (*_RUN_NO_ARGUMENT, "cat"):
        return True
    saved = any(redirection.writes for redirection in command.redirections)
    passed_on = command.piped or (saved and command is not script.commands[-1])
    return passed_on and command.program in ("cat", "echo", "printf")


def _formats(command: Command) -> bool:
    if command.program in _RUN_NO_ARGUMENT:
        return False
    options = {argument.partition("=")[0] for argument in command.arguments}
    if options & {"--write", "--fix"}:
        return True
    start = " ".join([command.program, *command.arguments[:5]])
    return bool(_FORMATTERS.match(start)) and not options & {"--check", "--diff"}


def _named(files: Collection[KnownFile], names: Sequence[str]) -> list[KnownFile]:
    """The files that any of these names could mean."""
    by_last_part: dict[str, set[str]] = {}  # a script may have thousands of words
    for name in names:
        by_last_part.setdefault(posixpath.basename(name), set()).add(name)
    return [
        file
        for file in files
        if any(may_be_same_path(file.path, name) for name in by_last_part.get(posixpath.basename(file.path), ()))
    ]


def _known_as(path: str, files: dict[str, KnownFile]) -> str:
    """The name under which a file is known already, or else this one."""
    if path in files:
        return path
    return next((known for known in reversed(files) if is_same_path(path, known)), path)
