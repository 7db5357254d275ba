"""The files that a shell command plainly shows, writes or moves, and which part of its output is whose."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from handoff.profiles import shell
from handoff.profiles.command_output import output_of
from handoff.profiles.effect import TAB_NUMBERS, FileText, Moved, Shown
from handoff.profiles.shell import Command, Script, Word, within

MOST_ERRORS = 4_000  # characters at the start of a result, in which an error is looked for

_WHOLE_FILE = (["cat"], ["cat", "-n"], ["nl", "-ba"])
_LINE_RANGE = re.compile(r"(\d{1,7}),(?:\d+|\$)p")
_LINE_COUNT = re.compile(r"(?:-n ?-?|-)\d+")
_ERRORS_ASIDE = (("2>&", "1"), ("2>", "/dev/null"))

Pipeline = list[Command]


class _Stretch(NamedTuple):
    """A part of the output: a heading that the command printed itself, and then what some pipelines printed."""

    heading: str
    pipelines: list[list[Shown]]  # the files that each shows


def file_texts(text: str, result: str) -> list[FileText]:
    """What a shell text did to files. A file whose text can't be told from the rest of the output has none."""
    commands = _commands_of(text)
    if written := list(_written(commands, result)):
        return written
    if not all(map(_surely_ran, commands)):
        return []
    commands = [command for command in commands if command.program != "cd" or command.subshell]
    if moved := [move for command in commands for move in moved_by(command)]:
        return moved if _moves_worked(commands, result) else []
    return _shown(commands, result)


def written_by(command: Command) -> Shown | None:
    """The file that a `cat` fills with its heredoc."""
    operators = sorted(redirection.operator for redirection in command.redirections)
    if _texts(command) != ["cat"] or operators != ["<<", ">"] or command.input is None:
        return None
    paths = _paths(command, [redirection.target for redirection in command.redirections if redirection.writes])
    if not paths:
        return None
    return Shown(paths[0], command.input.text.removesuffix("\n"), whole=True, written=True)


def loses_its_folder(script: Script, result: str) -> bool:
    """Whether the paths of a script may start elsewhere than it says, as after a `cd` that failed."""
    if len({command.folder for command in script.commands if command.program == "apply_patch"}) > 1:
        return True
    complains = re.search(r"\b(?:cd|pushd):", result[:MOST_ERRORS])
    for command in script.commands:
        if command.folder is None or (command.changes_folder and (complains or command.redirections)):
            return True
    return False


def _commands_of(text: str) -> Sequence[Command]:
    """The commands of a text that is understood. If it is only `bash -c TEXT`, those of that."""
    script = shell.parse(text)
    if not script.understood:
        return []
    outer = [command for command in script.commands if not command.nested]
    if len(outer) == 1 and outer[0].program in shell.SHELLS and len(outer[0].words) == 3:
        (command,) = outer
        inner = shell.inner_text(command)
        if inner and _surely_ran(command) and not command.redirections and command.words[-1].literal:
            return _commands_of(inner)
    return script.commands


def _surely_ran(command: Command) -> bool:
    """Whether it ran once and in its turn, if the call succeeded."""
    return not (command.nested or command.background or command.joined_by == "||" or command.program == "exec")


def _moves_worked(commands: Sequence[Command], result: str) -> bool:
    """Whether each `mv` ran, and would have been heard if it had failed."""
    for command in commands:
        if command.program in ("exit", "return"):
            return False
        may_fail_unheard = (command.redirections or command.piped) and command is not commands[-1]
        if moved_by(command) and (command.conditional or may_fail_unheard):
            return False
    return not re.search(r"(?m)^(?:mv|fatal): ", result[:MOST_ERRORS])


def _texts(command: Command) -> list[str]:
    return [word.text for word in command.words]


def _paths(command: Command, words: Sequence[Word]) -> list[str]:
    """The files that these words name. None at all if one is an option, or isn't known."""
    for word in words:
        if not word.literal or not word.text or word.text.startswith("-") or not word.text.isprintable():
            return []
    if command.folder is None:
        return []
    return [within(command.folder, word.text) for word in words]


def _written(commands: Sequence[Command], result: str) -> Iterator[FileText]:
    """The heredocs that a text begins with, unless the shell says that it couldn't write one."""
    complaints = re.findall(r"(?m)^(?:\S*sh|\(eval\)):.*", result[:MOST_ERRORS])
    for command in commands:
        file = written_by(command)
        if not _surely_ran(command) or not (file or command.program in ("cd", "pushd", "mkdir")):
            return
        if command.joined_by == "&&" and re.search(r"(?m)^mkdir: ", result[:MOST_ERRORS]):
            return
        if file and not any("cd:" in line or posixpath.basename(file.path) in line for line in complaints):
            yield file


def _operands(command: Command, program: str) -> Sequence[Word]:
    """The words after `program` or `git program`, and after a `-f`."""
    for start in ([program, "-f"], [program], ["git", program, "-f"], ["git", program]):
        if _texts(command)[: len(start)] == start:
            return command.words[len(start) :]
    return []


def moved_by(command: Command) -> list[FileText]:
    """The files that an `mv` moves. A name with no extension is taken for a folder."""
    paths = _paths(command, _operands(command, "mv"))
    if len(paths) < 2 or command.subshell:
        return []
    *sources, target = paths
    into_folder = len(sources) > 1 or not posixpath.splitext(command.arguments[-1])[1]
    files = [source for source in sources if posixpath.splitext(source)[1]]
    if into_folder:
        return [Moved(file, within(target, posixpath.basename(file))) for file in files]
    return [Moved(file, target) for file in files if _is_new_name(file, target)]


def _is_new_name(file: str, target: str) -> bool:
    """Whether a target with a dot is plainly a file, as `b.py` or `a.py.bak` is for `a.py`, and `conf.d` isn't."""
    old, new = posixpath.basename(file).split("."), posixpath.basename(target).split(".")
    return new[-1] != "d" and (old[-1] == new[-1] or old[0] == new[0])


def _shown(commands: Sequence[Command], result: str) -> list[FileText]:
    stretches = [_Stretch("", [])]
    for pipeline in _pipelines(commands):
        heading = _printed_by(pipeline)
        if heading.strip():
            stretches.append(_Stretch(heading, []))
        else:
            stretches[-1].pipelines.append(_shown_by(pipeline))
    if not any(files for stretch in stretches for files in stretch.pipelines):
        return []

    shown: list[FileText] = []
    outputs = _cut_at([stretch.heading for stretch in stretches[1:]], output_of(result))
    for stretch, output in zip(stretches, outputs, strict=True):
        files = [file for files in stretch.pipelines for file in files]
        if len(stretch.pipelines) == len(files) == 1:
            shown.append(files[0]._replace(text=output))
        else:
            shown += files
    return shown


def _pipelines(commands: Sequence[Command]) -> list[Pipeline]:
    pipelines: list[Pipeline] = []
    for command in commands:
        if command.joined_by == "|" and pipelines:
            pipelines[-1].append(command)
        else:
            pipelines.append([command])
    return pipelines


def _printed_by(pipeline: Pipeline) -> str:
    """What an `echo` or a `printf` prints, if every shell prints the same."""
    command = pipeline[0]
    if len(pipeline) > 1 or command.redirections or not all(word.literal for word in command.words):
        return ""
    text = " ".join(command.arguments)
    if command.program == "echo" and "\\" not in text and not re.match(r"-[neE]+(?: |$)", text):
        return f"{text}\n"
    if command.program == "printf" and len(command.arguments) == 1 and "%" not in text and text.endswith("\\n"):
        return text.replace("\\n", "\n")
    return ""


def _shown_by(pipeline: Pipeline) -> list[Shown]:
    """The files that a pipeline prints, as yet without their text."""
    for command in pipeline:
        if any((found.operator, found.target.text) not in _ERRORS_ASIDE for found in command.redirections):
            return []
    command, *filters = pipeline
    words = _texts(command)
    numbering = TAB_NUMBERS if words[:2] in (["cat", "-n"], ["nl", "-ba"]) else ""
    if not filters and words[:1] == ["cat"]:
        paths = _paths(command, command.words[2:] if words[1:2] == ["-n"] else command.words[1:])
        return [Shown(path, "", whole=len(paths) == 1, numbering=numbering) for path in paths]

    paths = _paths(command, command.words[-1:])
    if not paths or len(filters) > 1:
        return []
    if words[:-1] not in _WHOLE_FILE:
        first_line = None if filters else _first_line(words[:-1])
    elif filters:
        first_line = _first_line(_texts(filters[0]))
    else:
        return [Shown(paths[0], "", whole=True, numbering=numbering)]
    return [] if first_line is None else [Shown(paths[0], "", first_line, numbering=numbering)]


def _first_line(words: list[str]) -> int | None:
    """The number of the first line that a `head` or a `sed -n` lets through."""
    if words[:1] == ["head"] and (len(words) == 1 or _LINE_COUNT.fullmatch(" ".join(words[1:]))):
        return 1
    if words[:-1] == ["sed", "-n"] and (lines := _LINE_RANGE.fullmatch(words[-1])):
        return int(lines[1])
    return None


def _cut_at(headings: list[str], output: str) -> list[str]:
    """The output before, between and after the headings. Nothing if a file has a line like one, or one is missing."""
    nothing = [""] * (len(headings) + 1)
    if any(output.count(heading) != "".join(headings).count(heading) for heading in headings):
        return nothing
    pieces = []
    for heading in headings:
        piece, found, output = output.partition(heading)
        if not found:
            return nothing
        pieces.append(piece)
    return [*pieces, output]
