"""Which files a shell script may have changed. It may have changed any, unless each of its commands is listed here."""

import posixpath
import re
from collections.abc import Collection, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from handoff.profiles import shell
from handoff.profiles.effect import FileText
from handoff.profiles.shell import Command, Script, Word
from handoff.profiles.shell_files import moved_by, written_by

MOST_PATTERNS = 100  # wildcards in one script. With more, any file may be meant.

# These change the text of no file, whatever their arguments.
_HARMLESS = {
    *("cat", "head", "tail", "nl", "wc", "grep", "egrep", "fgrep", "diff", "cmp", "comm", "cut", "tr", "od", "jq"),
    *("ls", "stat", "file", "du", "df", "pwd", "realpath", "readlink", "basename", "dirname", "which", "type"),
    *("echo", "printf", "seq", "date", "sleep", "true", "false", ":", "test", "exit", "set", "read"),
    *("cd", "pushd", "popd", "mkdir", "rmdir", "touch", "chmod", "ps", "pgrep", "lsof", "whoami", "id", "uname"),
    *("printenv", "column", "tac", "md5sum", "sha256sum", "shasum"),
}
# These are harmless but for an argument that matches.
_HARMLESS_UNLESS = {
    "find": r"-(?:exec|ok|delete|fprint|fls)",
    "rg": r"--pre|--hostname-bin",
    "sort": r"-[a-zA-Z]*o|--o|--co",
    "tree": r"-[a-zA-Z]*[oR]",
    "uniq": r"[^-]",  # its second file is written
    "awk": r"-[^Fv]|(?s:.*)(?:system|[>|@])",
}
_HARMLESS_GIT = {
    *("status", "diff", "log", "show", "blame", "grep", "shortlog", "describe", "reflog", "add", "fetch", "branch"),
    *("tag", "remote", "ls-files", "ls-tree", "ls-remote", "rev-parse", "rev-list", "merge-base", "cat-file"),
}
_HARMLESS_GH = ("view", "list", "diff", "checks", "status")
_SED_PLACE = r"(?:\d+|\$|/(?:[^/\\]|\\.)*+/)"
# Printing, deleting and substituting. Its other commands can write files and run programs.
_SED_SCRIPT = re.compile(
    rf"(?:\s*+(?:{_SED_PLACE}(?:,\+?{_SED_PLACE})?)?!?"
    r"(?:[pdq=]|s([/|#,@:])(?:(?:(?!\1)[^\\\n]|\\.)*+\1){2}[gpiI\d]*)\s*+(?:;|\Z))+"
)
_SED_OPTION = re.compile(r"-[nErsuze]+|--(?:quiet|regexp-extended)")
_SED_IN_PLACE = re.compile(r"-[nErsuz]*i|--in-place")
_UNSURE_OPTION = re.compile(r"-[a-zA-Z]*[iInp]|--(?:interactive|dry-run|patch|help|version)")
_SYSTEM_FOLDERS = ("", "/bin", "/usr/bin")


class Changes(NamedTuple):
    """The files that something may have changed.

    Only the last part of a path counts, since a link or an unknown working folder can lead anywhere.
    A name with a dot, which is taken for a file's, may also be that of a folder above it.
    """

    anything: bool = False
    names: Collection[str] = ()
    patterns: Collection[str] = ()

    def reach(self, path: str) -> bool:
        *folders, name = path.split("/")
        if any(folder in self.names for folder in folders if "." in folder.lstrip(".")):
            return True
        return self.anything or name in self.names or any(fnmatchcase(name, pattern) for pattern in self.patterns)


ANYTHING = Changes(anything=True)


def changes_to(paths: Collection[str]) -> Changes:
    return Changes(names={posixpath.basename(path) for path in paths})


def changes_by(script: Script, followed: Sequence[FileText] = ()) -> Changes:
    """What a script may have changed, besides the writes, patches and moves that are `followed`."""
    if not script.understood:
        return ANYTHING
    words: list[Word] = []
    for command in script.commands:
        if _is_followed(command, followed):
            continue
        written = _written_words(shell.unwrapped(command))
        if written is None:
            return ANYTHING
        words += written
        words += [redirection.target for redirection in command.redirections if redirection.writes]
    patterns = {posixpath.basename(word.text) for word in words if word.wildcard}
    if any(word.expands for word in words) or len(patterns) > MOST_PATTERNS:
        return ANYTHING
    return changes_to([word.text for word in words])._replace(patterns=patterns)


def leaves_running(script: Script) -> bool:
    """Whether a script starts something that may outlast it."""
    return any(command.background or command.program in ("setsid", "tmux", "screen") for command in script.commands)


def discarded_by(command: Command) -> list[str]:
    """The files that a plain `rm`, `git rm`, `git checkout` or `git restore` names, from where its script began."""
    command = shell.unwrapped(command)
    if command.program == "rm":
        words = command.words[1:]
    elif command.program == "git" and command.arguments[:1] in (["rm"], ["checkout"], ["restore"]):
        words = command.words[2:]
    else:
        return []
    if command.folder is None or _keeps_working_files(command) or any(map(_UNSURE_OPTION.match, command.arguments)):
        return []
    return [shell.within(command.folder, word.text) for word in _operands(words) if word.literal]


def _is_followed(command: Command, followed: Sequence[FileText]) -> bool:
    if not followed:
        return False
    if command.program == "apply_patch":
        return not command.conditional
    if command.input and command.input.literal and written_by(command) in followed:
        return True
    moves = moved_by(command)
    if not moves or any(move not in followed for move in moves):
        return False
    *sources, target = (word.text for word in _operands(command.words[2 if command.program == "git" else 1 :]))
    may_be_file_or_folder = len(sources) == 1 and not (posixpath.splitext(target)[1] or target.endswith(("/", ".")))
    return len(moves) == len(sources) and not may_be_file_or_folder


def _written_words(command: Command) -> Sequence[Word] | None:
    """The arguments that name the files which a command changes. None if it may change others."""
    if any(word.text.startswith(("PATH=", "GIT_EXTERNAL", "LD_")) for word in command.assignments):
        return None
    if not command.words or command.words[0].text in ("[", "[["):
        return []
    program, arguments = command.program, command.words[1:]
    if not command.words[0].literal or posixpath.dirname(command.words[0].text) not in _SYSTEM_FOLDERS:
        return None  # a script of the project's may have any name
    if program in _HARMLESS or _is_plain_shell(command):
        return []
    if any(word.expands for word in arguments):  # it could hold any option
        return None
    if program in _HARMLESS_UNLESS:
        return None if any(re.match(_HARMLESS_UNLESS[program], word.text) for word in arguments) else []
    if program == "git":
        return [] if _is_harmless_git(command) else None
    if program == "gh":
        return [] if any(verb in _HARMLESS_GH for verb in command.arguments[1:2]) else None
    if program in ("sed", "gsed"):
        return _written_by_sed(arguments)
    if program in ("rm", "cp", "mv", "tee"):
        return _plain_files(program, arguments)
    return None


def _is_plain_shell(command: Command) -> bool:
    """Whether it only runs a text, whose commands the script lists too."""
    if command.program not in shell.SHELLS or len(command.words) != 3:
        return False
    return command.arguments[0] in ("-c", "-lc") and command.words[2].literal


def _is_harmless_git(command: Command) -> bool:
    """`commit` and `push` aren't, since their hooks often run formatters."""
    arguments = [argument for argument in command.arguments if argument != "--no-pager"]
    if not arguments or any(argument.startswith(("--output", "-O", "--open-files")) for argument in arguments):
        return False
    if arguments[0] in ("stash", "worktree"):
        return arguments[1:2] in (["list"], ["show"])
    if arguments[0] in ("checkout", "switch"):  # a new branch, from here
        return len(arguments) == 3 and arguments[1] in ("-b", "-c")
    return arguments[0] in _HARMLESS_GIT or (arguments[0] in ("rm", "restore") and _keeps_working_files(command))


def _keeps_working_files(command: Command) -> bool:
    options = set(command.arguments)
    return bool(options & {"--cached", "--staged"}) and not options & {"--worktree", "-W"}


def _written_by_sed(arguments: Sequence[Word]) -> Sequence[Word] | None:
    options = [word.text for word in arguments if word.text.startswith("-")]
    if not all(_SED_OPTION.fullmatch(option) or _SED_IN_PLACE.match(option) for option in options):
        return None
    operands = _operands(arguments)
    has_one_script = sum(option.endswith("e") and not option.startswith("--") for option in options) <= 1
    if not (operands and has_one_script and _SED_SCRIPT.fullmatch(operands[0].text)):
        return None
    return operands[1:] if any(map(_SED_IN_PLACE.match, options)) else []


def _plain_files(program: str, arguments: Sequence[Word]) -> Sequence[Word] | None:
    """The operands of `rm`, `cp`, `mv` or `tee`. None if it may take a folder, which a link can give any name."""
    allowed = r"-a|--" if program == "tee" else r"-[fvi]+|--"
    if not all(re.fullmatch(allowed, word.text) for word in arguments if word.text.startswith("-")):
        return None
    operands = _operands(arguments)
    # Without an extension, it may be a folder or a link to one.
    taken = {"mv": operands[:-1], "rm": operands}.get(program, [])
    return operands if all(posixpath.splitext(word.text)[1] for word in taken) else None


def _operands(words: Sequence[Word]) -> list[Word]:
    return [word for word in words if word.text and not word.text.startswith("-")]
