"""Splits shell text into its commands. This is the one shell parser.

It stands on tree-sitter-bash, whose grammar misreads some valid text without
reporting an error. So the grammar gets a simplified copy, and what it finds is checked against the original.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import dropwhile, islice, pairwise
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tree_sitter import Node

# On broken text the grammar's time grows with the square of its length. These don't count the bodies of heredocs.
LONGEST = 30_000  # characters
MOST_PUNCTUATION = 2_000
MOST_HEREDOCS = 100
MOST_UNENDED = 10  # for each such heredoc, all the rest of the text is searched
MOST_ATTEMPTS = 5  # at one text, each after correcting a misreading
DEEPEST = 3  # shells inside shells
MOST_CLOSERS = 20  # parentheses, at which a substitution in a heredoc is tried for its end
MOST_REGEXES = 20
LONGEST_REGEX = 1_000  # characters
MOST_BRACES = 8  # in one word
MOST_EXPANDED = 1_000  # words, that one with braces becomes

SHELLS = ("sh", "bash", "zsh", "dash", "ksh")

_SIMPLE_COMMANDS = ("command", "declaration_command", "unset_command", "test_command")
_ASSIGNMENTS = ("variable_assignment", "variable_assignments")
_REDIRECTS = ("file_redirect", "herestring_redirect")
_SEQUENCES = ("program", "list", "pipeline", "redirected_statement")
_SUBSHELLS = ("subshell", "command_substitution", "process_substitution")
_CONDITIONAL = (
    *("if_statement", "case_statement", "while_statement", "for_statement", "c_style_for_statement"),
    "function_definition",
)
_GROUPS = ("program", "subshell", "compound_statement")  # each ends as its last statement does
_IN_THIS_SHELL = ("builtin", "command", "time")  # so a `cd` behind one of them lasts
_WRAPPERS = (*_IN_THIS_SHELL, "sudo", "env", "nice", "nohup")  # they run the rest of their words, here and once
_WORDS = ("word", "number", "string", "raw_string", "ansi_c_string", "concatenation")
_OPERATORS = {"&&": "&&", "||": "||", "|": "|", "|&": "|", ";": ";", "&": "&"}

_PUNCTUATION = re.compile(r"""[|&;()<>{}\[\]$`"'=]""")
_HEREDOC_OPERATOR = re.compile(r"(?<!<)<<(?!<)-?")
_DELIMITER = re.compile(r"""[ \t]*((?:[\w.+-]|\\\w|'[^'\n]{1,80}'|"[^"\\\n]{1,80}"){1,80})(?![^\s;&|<>)])""")
_REST_OF_LINE = re.compile(r"(?:[^\\\n]|\\.)*+\n", re.DOTALL)
# To a shell these are letters of a word. The grammar takes `\r` and an escaped space for gaps, stumbles on `{}` and
# on a `$` that begins nothing, and reads outside its memory on some characters past ASCII.
_MISREAD = re.compile(r"\\[^'\n]|[^\t\n -~]|(?<![${])\$(?![\w{(\[@*#?$!'\"\\-])|\{\}")
# After `==` or `=~` it reads a pattern, even in `echo == a; b`. It takes `!=` as it should, in a test too.
_COMPARISON = re.compile(r"(?<!\S)=[=~]")
_REGEX_OPERATOR = re.compile(r"(?<!\S)=~[ \t]+")
_REGEX_PIECE = re.compile(r"""\\.|'[^']*'|"(?:[^"\\]|\\.)*+"|.""", re.DOTALL)
_HEREDOC_ESCAPE = re.compile(r"\\([$`\\])|\\\n")
_HEREDOC_MARK = re.compile(r"\\.|\$\(|`|\$\{(?!\w+\})", re.DOTALL)
_BACKTICKS = re.compile(r"`((?:[^`\\]|\\.)*+)`", re.DOTALL)
_ESCAPED = re.compile(r"\\(.)", re.DOTALL)
_ESCAPES = str.maketrans({mark: f"\\{mark}" for mark in "\\{},$*?["})
_NO_TEXT = re.compile("[\0\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Word:
    """One word of a command, or the body of a heredoc."""

    text: str  # without quotes and escapes. A variable or a substitution stays as it was written.
    written: str
    expands: bool = False  # it holds a variable or a substitution, so its value isn't known
    wildcard: bool = False

    @property
    def literal(self) -> bool:
        """Whether the program gets just this text."""
        return not (self.expands or self.wildcard)


@dataclass(frozen=True, slots=True)
class Redirection:
    operator: str  # with its descriptor, such as `>`, `2>&`, `<<` or `<<<`
    target: Word  # a file or a descriptor. After `<<` and `<<<` it is the text itself.

    @property
    def writes(self) -> bool:
        """Whether the target is a file that is written."""
        to_descriptor = self.operator.endswith(("&", "-")) and re.fullmatch(r"\d*-?", self.target.text)
        return ">" in self.operator and not to_descriptor and self.target.text != "/dev/null"


@dataclass(frozen=True, slots=True)
class Command:
    """One simple command. It has no words if it only assigns, or stands for the redirections of a block."""

    words: tuple[Word, ...] = ()
    assignments: tuple[Word, ...] = ()
    redirections: tuple[Redirection, ...] = ()
    joined_by: str = ";"  # to the command before it: `&&`, `||`, `|`, or `;` if it begins a list
    piped: bool = False  # its output goes to the next command
    background: bool = False
    nested: bool = False  # in a block, a loop, a function, a subshell or another shell
    subshell: bool = False  # so its `cd` doesn't last
    conditional: bool = False  # it may not have run, even if the script succeeded
    folder: str | None = ""  # where it runs, from where the script began. None if that can't be told.
    end: int = 0  # its offset in the text without heredocs

    @property
    def program(self) -> str:
        """The first word, without its folder."""
        return posixpath.basename(self.words[0].text) if self.words else ""

    @property
    def arguments(self) -> list[str]:
        return [word.text for word in self.words[1:]]

    @property
    def input(self) -> Word | None:
        """The text of its heredoc or here-string."""
        texts = [redirection.target for redirection in self.redirections if redirection.operator in ("<<", "<<<")]
        return texts[-1] if texts else None

    @property
    def changes_folder(self) -> bool:
        return self._builtin.program in ("cd", "pushd", "popd")

    @property
    def destination(self) -> str | None:
        """The folder that it changes to, if it does and that can be told."""
        command = self._builtin
        operands = [word for word in command.words[1:] if word.text not in ("--", "-L", "-P")]
        if command.program == "cd" and not operands:
            return "~"
        if command.program not in ("cd", "pushd") or len(operands) != 1:
            return None
        (target,) = operands
        return target.text if target.literal and not target.text.startswith(("-", "+")) else None

    @property
    def _builtin(self) -> "Command":
        """The command without a leading `builtin`, `command` or `time`."""
        if self.program not in _IN_THIS_SHELL:
            return self
        words = dropwhile(lambda word: word.text in (*_IN_THIS_SHELL, "-p", "--"), self.words)
        return replace(self, words=tuple(words))


@dataclass(frozen=True, slots=True)
class Script:
    """What a shell text holds. If it isn't `understood`, it may run anything, and the rest is only a guess."""

    commands: tuple[Command, ...]  # in order, with those of a substitution before its command, and of `bash -c` after
    words: tuple[Word, ...]  # every word, also those of no command, such as a loop's values
    understood: bool


def parse(text: str) -> Script:
    """Splits shell text into its commands. It never raises, and any thread may call it."""
    if len(text) > LONGEST:  # too large to keep in the cache
        return _parse(text, depth=0)
    return _parse_cached(text, depth=0)


def split_cd(text: str) -> tuple[str, str]:
    """The folder that a text first changes to, and the rest of it."""
    commands = parse(text).commands
    if not commands or not text.lstrip().startswith(("cd", "pushd")):
        return "", text
    first = commands[0]
    separator = re.match(r"[ \t]*(?:&&|;|\n|\Z)\s*", text[first.end :])
    if not first.destination or first.input or not separator:
        return "", text
    return first.destination, text[first.end + separator.end() :]


def within(folder: str, path: str) -> str:
    """The path that a name has when it is used in this folder."""
    return posixpath.normpath(path if path.startswith("~") else posixpath.join(folder, path))


def inner_text(command: Command) -> str | None:
    """The shell text that a command hands to `eval` or to another shell, also behind `sudo` and the like."""
    if command.program == "eval":
        return " ".join(command.arguments)
    words = [word.text for word in command.words]
    shell = next((at for at, word in enumerate(words) if posixpath.basename(word) in SHELLS), None)
    if shell is None:
        return None
    for option, text in pairwise(words[shell + 1 :]):
        if re.fullmatch(r"-[a-z]{0,8}c[a-z]{0,8}", option):
            return text
    if command.input and all(word.startswith("-") for word in words[shell + 1 :]):
        return command.input.text if command.input.literal else _HEREDOC_ESCAPE.sub(r"\1", command.input.text)
    return None


def unwrapped(command: Command) -> Command:
    """The command without a plain `sudo`, `env` or the like, and in the folder that `env -C` or `git -C` names."""
    if command.program not in (*_WRAPPERS, "git"):
        return command
    words, folder = list(command.words), command.folder
    while words:
        program = posixpath.basename(words[0].text)
        option = words[1].text if len(words) > 1 else ""
        if program in ("env", "git") and option in ("-C", "--chdir") and len(words) > 2:
            folder = _folder_from(folder, words[2].text if words[2].literal else None)
            del words[1:3]
        elif program == "env" and option.startswith("--chdir="):
            folder = _folder_from(folder, option.removeprefix("--chdir=") if words[1].literal else None)
            del words[1]
        elif program in ("env", "sudo") and re.match(r"\w+=", option):
            del words[1]
        elif program in _WRAPPERS and option and not option.startswith("-"):
            del words[0]
        else:
            break
    return replace(command, words=tuple(words), folder=folder)


@lru_cache(maxsize=256)
def _parse_cached(text: str, depth: int, decisive: bool = True) -> Script:
    return _parse(text, depth, decisive)


def _parse(text: str, depth: int, decisive: bool = True) -> Script:
    """Reads a text. `decisive` means that the call which holds it can't succeed unless it does."""
    no_heredocs: set[int] = set()  # offsets of a `<<` that turned out to be quoted, or a shift
    line_ends: set[int] = set()  # offsets at which the grammar ran one command into the next
    for _ in range(MOST_ATTEMPTS):
        code, heredocs = _take_heredocs(text, no_heredocs)
        kept = _affordable_start(code)
        reader = _Reader(kept, heredocs, depth)
        reader.read(_syntax_tree(kept, line_ends), decisive)
        understood = reader.understood and kept == code and not _NO_TEXT.search(text)
        mistaken = [heredoc.offset for at, heredoc in heredocs.items() if at not in reader.heredocs_met]
        if kept != code or not (mistaken or reader.line_ends):
            break
        understood = False
        if mistaken:
            no_heredocs.add(mistaken[0])
            line_ends.clear()
        else:
            line_ends |= reader.line_ends
    return Script(tuple(reader.commands), tuple(reader.words), understood)


class _Heredoc(NamedTuple):
    offset: int  # of its operator, in the whole text
    line_end: int  # the offset, in the text without heredocs, of the line break that its body followed
    body: Word


def _take_heredocs(text: str, no_heredocs: set[int]) -> tuple[str, dict[int, _Heredoc]]:
    """The text without the bodies of what look like heredocs, and those by their operators' offsets in it.

    The grammar ends a body at any line that only begins like its delimiter, and can't read two on a line.
    """
    code = ""
    heredocs: dict[int, _Heredoc] = {}
    copied = 0  # `code` holds the text up to here
    unended = 0
    for _ in range(MOST_HEREDOCS):
        first = _HEREDOC_OPERATOR.search(text, copied, copied + LONGEST)
        rest = first and _REST_OF_LINE.match(text, first.end())
        if not first or not rest:
            break
        shift = len(code) - copied
        code += text[copied : rest.end()]
        copied = rest.end()
        for operator in _HEREDOC_OPERATOR.finditer(text, first.start(), rest.end()):
            if len(code) > LONGEST or len(heredocs) >= MOST_HEREDOCS or unended >= MOST_UNENDED:
                return code + text[copied:], heredocs
            if operator.start() in no_heredocs:
                continue
            if taken := _heredoc_body(text, operator, copied):
                body, copied = taken
                heredocs[operator.start() + shift] = _Heredoc(operator.start(), len(code) - 1, body)
            else:
                unended += 1
    return code + text[copied:], heredocs


def _heredoc_body(text: str, operator: re.Match[str], start: int) -> tuple[Word, int] | None:
    """The body that begins at `start`, and the offset after its delimiter. None if it has no end."""
    written = _DELIMITER.match(text, operator.end())
    if written is None:
        return None
    delimiter = re.sub(r"""'([^']*)'|"([^"]*)"|\\""", r"\1\2", written[1])
    tabs = r"\t*+" if operator[0] == "<<-" else ""
    end = re.compile(rf"\n{tabs}{re.escape(delimiter)}(?:\n|\Z)").search(text, start - 1)
    if end is None:
        return None
    body = text[start : end.start() + 1]
    expands = delimiter == written[1] and bool(re.search(r"[$`]|\\[\\\n]", body))
    return Word(re.sub(r"(?m)^\t+", "", body) if tabs else body, body, expands), end.end()


def _affordable_start(code: str) -> str:
    excess = next(islice(_PUNCTUATION.finditer(code, 0, LONGEST), MOST_PUNCTUATION, None), None)
    return code[: excess.start() if excess else LONGEST]


def _syntax_tree(code: str, line_ends: set[int]) -> "Node":
    """The grammar's reading of a text. A regular expression in `[[ ]]` has a syntax of its own, and is hidden."""
    regexes = dict(islice(_regexes_in(code), MOST_REGEXES))
    while True:
        root = _simplified_tree(code, line_ends, regexes.values())
        confirmed = {operator: span for operator, span in regexes.items() if _is_in_test(root, operator)}
        if confirmed == regexes:
            return root
        regexes = confirmed


def _regexes_in(code: str) -> Iterator[tuple[int, range]]:
    """The offset of each `=~`, and those of the word after it, if that runs no command."""
    for operator in _REGEX_OPERATOR.finditer(code):
        depth, end = 0, operator.end()
        for piece in _REGEX_PIECE.finditer(code, end, end + LONGEST_REGEX):
            if piece[0] == "(":
                depth += 1
            elif piece[0] == ")" and depth:
                depth -= 1
            elif not depth and piece[0] in " \t\n;&<>)":
                end = piece.start()
                break
        if end > operator.end() and not re.search(r"[$<>]\(|`", re.sub(r"\\.", "%", code[operator.end() : end])):
            yield operator.start(), range(operator.end(), end)


def _is_in_test(root: "Node", operator: int) -> bool:
    """Whether an operator is one of `[[ ]]`. Anywhere else it is a word, and what follows it may be more commands."""
    node = root.descendant_for_byte_range(operator, operator + 2)
    if node is None or node.is_named:
        return False
    node = node.parent
    while node is not None and node.type.endswith("_expression"):
        node = node.parent
    return node is not None and node.type == "test_command" and node.children[0].type == "[["


def _simplified_tree(code: str, line_ends: set[int], hidden: Iterable[range]) -> "Node":
    """Parses a copy in ASCII with the same offsets, in which each heredoc is a plain `<`."""
    import tree_sitter_bash  # here, since most runs parse nothing
    from tree_sitter import Language, Parser

    simplified = _MISREAD.sub(lambda found: "%" * len(found[0]), code)
    simplified = _HEREDOC_OPERATOR.sub(lambda found: "<".ljust(len(found[0])), simplified)
    simplified = _COMPARISON.sub("!=", simplified)
    source = bytearray(simplified + "\n", "ascii")
    for offset in line_ends:
        source[offset] = ord(";")
    for span in hidden:
        source[span.start : span.stop] = b"%" * len(span)
    # A parser can't be shared between threads, and a new one costs microseconds.
    return Parser(Language(tree_sitter_bash.language())).parse(bytes(source)).root_node


@dataclass
class _Shell:
    """The state of one shell or subshell, while its commands are read."""

    folder: str | None = ""
    subshell: bool = False
    operator: str = ";"  # the last that was met
    last: int | None = None  # the index of its last command
    list_start: int = 0  # the index of the first command of the current list
    list_folder: str | None = ""  # and where that ran


class _Visit(NamedTuple):
    node: "Node"
    shell: _Shell
    nested: bool = False
    conditional: bool = False  # in a branch, a loop or a function
    in_word: bool = False
    skippable: bool = False  # the script can succeed without running it
    decisive: bool = True  # the script can't succeed unless it does
    finished: bool = False  # its children have been read


class _Reader:
    """Collects the commands of one syntax tree. It keeps its own stack, since a tree can be of any depth."""

    def __init__(self, code: str, heredocs: dict[int, _Heredoc], depth: int) -> None:
        self._code = code
        self._heredocs = heredocs
        self._depth = depth
        self._redirects: dict[int, list[Node]] = {}  # by the id of the command that they belong to
        self._spare = LONGEST  # characters that substitutions in heredocs may still give the grammar
        self._expandable = 10 * LONGEST  # characters that braces may still become
        self.commands: list[Command] = []
        self.words: list[Word] = []
        self.understood = True
        self.heredocs_met: set[int] = set()
        self.line_ends: set[int] = set()

    def read(self, root: "Node", decisive: bool) -> None:
        self.understood = not root.has_error
        for operator, heredoc in self._heredocs.items():
            around = root.descendant_for_byte_range(heredoc.line_end, heredoc.line_end + 1)
            if around and around.start_byte > operator:  # that line break is inside a word, so no body follows it
                self.understood = False
        stack = [_Visit(root, _Shell(), decisive=decisive)]
        while stack:
            visit = stack.pop()
            if visit.finished:
                self._add_command(visit, visit.node.children)
            else:
                stack += reversed(self._enter(visit))

    def _enter(self, visit: _Visit) -> list[_Visit]:
        """Takes note of a node, and returns what to visit next."""
        node, shell, kind = visit.node, visit.shell, visit.node.type
        if kind in _OPERATORS and not visit.in_word:
            self._add_operator(shell, _OPERATORS[kind])
        elif kind in _WORDS and not visit.in_word:
            self.words += self._expanded([node])
        elif kind == "redirected_statement":
            self._assign_redirects(visit)
        if self._is_misread(node):
            self.understood = False

        if kind in _SUBSHELLS:
            shell = _Shell(shell.folder, subshell=True)
        if kind == "subshell":  # the operator before it joined the subshell, and not the next command
            visit.shell.operator = ";"
        nested = visit.nested or kind not in _SEQUENCES
        conditional = visit.conditional or kind in _CONDITIONAL
        in_word = (visit.in_word or kind in _WORDS) and kind not in _SUBSHELLS
        skippable = visit.skippable or conditional or kind == "expansion"
        following = [_Visit(child, shell, nested, conditional, in_word, skippable, False) for child in node.children]
        _mark_certainty(visit, following)
        if kind in _SIMPLE_COMMANDS or (kind in _ASSIGNMENTS and not self._is_part_of_command(node)):
            following.append(visit._replace(finished=True))
        return following

    def _is_part_of_command(self, assignment: "Node") -> bool:
        return assignment.parent is not None and assignment.parent.type in (*_SIMPLE_COMMANDS, *_ASSIGNMENTS)

    def _is_misread(self, node: "Node") -> bool:
        """Whether this is one of the grammar's mistakes that we can't correct."""
        if node.type == "``":  # it joins two substitutions in backticks into one
            return True
        if node.type in ("==", "=~"):
            return node.parent is not None and node.parent.type == "command"
        if node.type == "comment":  # it finds one in the middle of a word
            before = self._code[: node.start_byte]
            while before.endswith("\\\n"):
                before = before[:-2]
            return before[-1:] not in " \t\n;&|()"
        if node.type == "command_substitution":
            return self._written(node).startswith("`") and "\\`" in self._written(node)
        if node.type in ("word", "simple_expansion"):
            has_gap = re.search(r"[ \t\n]", re.sub(r"(?s)\\.", "", self._written(node)))
            return bool(has_gap) and not _is_in_braces(node) and not self._is_regex(node)
        return False

    def _is_regex(self, node: "Node") -> bool:
        operator = node.prev_sibling
        return operator is not None and not operator.is_named and self._written(operator) == "=~"

    def _add_operator(self, shell: _Shell, operator: str) -> None:
        shell.operator = ";" if operator == "&" else operator
        if shell.last is None:
            return
        # A `cd` in a pipeline or in the background is in a subshell.
        if operator == "|":
            self.commands[shell.last] = replace(self.commands[shell.last], piped=True, subshell=True)
            shell.folder = self.commands[shell.last].folder
        elif operator == "&":
            for at in range(shell.list_start, len(self.commands)):
                self.commands[at] = replace(self.commands[at], background=True, subshell=True)
            shell.folder, shell.last = shell.list_folder, None

    def _assign_redirects(self, visit: _Visit) -> None:
        """The grammar gives `a && b > file` its redirection as a whole, but it belongs to the last command."""
        redirects = [child for child in visit.node.children if child.type in _REDIRECTS]
        owner = visit.node.child_by_field_name("body")
        while owner is not None and owner.type in ("list", "pipeline", "negated_command"):
            owner = owner.children[-1]
        if owner is not None and owner.type in _SIMPLE_COMMANDS:
            self._redirects.setdefault(owner.id, []).extend(redirects)
        else:
            self._add_command(visit, redirects)

    def _add_command(self, visit: _Visit, parts: Sequence["Node"]) -> None:
        shell = visit.shell
        command = replace(
            self._command(visit.node, [*parts, *self._redirects.pop(visit.node.id, [])]),
            joined_by=shell.operator,
            nested=visit.nested,
            subshell=shell.subshell or shell.operator == "|",
            conditional=visit.skippable,
            folder=shell.folder,
        )
        for redirection in command.redirections:
            if redirection.operator.endswith("<<") and not redirection.operator.endswith("<<<"):
                self._add_substitutions(redirection.target, command)
        if command.joined_by == ";":
            shell.list_start, shell.list_folder = len(self.commands), shell.folder
        shell.operator, shell.last = ";", len(self.commands)
        self.commands.append(command)

        if command.changes_folder and command.joined_by != "|":
            destination = command.destination
            if destination is None or visit.conditional or command.joined_by == "||":
                shell.folder = None
            else:
                shell.folder = _folder_from(shell.folder, destination)
        if (text := inner_text(command)) is not None:
            self._add_inner_script(text, command, visit.decisive)
        elif command.program in SHELLS and command.joined_by == "|":  # it runs whatever the pipe brings
            self.understood = False

    def _add_inner_script(self, text: str, outer: Command, decisive: bool) -> None:
        if self._depth >= DEEPEST or len(text) > LONGEST:
            self.understood = False
            return
        script = _parse_cached(text, self._depth + 1, decisive)
        self.understood &= script.understood
        outer = unwrapped(outer)
        if outer.program in (*SHELLS, "eval"):
            self._adopt(script, outer)
        else:  # as with `docker exec` or `find -exec`, it runs anywhere and any number of times
            commands = tuple(replace(command, folder=None) for command in script.commands)
            self._adopt(replace(script, commands=commands), replace(outer, conditional=True))

    def _adopt(self, script: Script, outer: Command) -> None:
        """Adds the commands of a script that `outer` runs."""
        self.words += script.words
        for command in script.commands:
            conditional = outer.conditional or command.conditional
            folder = _folder_from(outer.folder, command.folder)
            self.commands.append(replace(command, nested=True, subshell=True, conditional=conditional, folder=folder))

    def _add_substitutions(self, body: Word, outer: Command) -> None:
        """Adds the commands that the shell runs to fill in a heredoc."""
        if not body.expands:
            return
        text = _HEREDOC_ESCAPE.sub(lambda escape: escape[0] if escape[1] else "", body.text)  # joins continued lines
        position = 0
        while self.understood and (mark := _HEREDOC_MARK.search(text, position)):
            position = mark.end()
            if mark[0] == "${":  # such as `${name:-$(command)}`
                outer = replace(outer, conditional=True)
            elif mark[0] in ("$(", "`"):
                found = self._substitution_at(text, mark.start())
                if found is None:
                    self.understood = False
                    return
                script, position = found
                self._adopt(script, outer)

    def _substitution_at(self, text: str, start: int) -> tuple[Script, int] | None:
        """What a substitution runs, and the offset after it. A `$(` ends at the first `)` that makes it valid."""
        if text[start] == "`":
            quoted = _BACKTICKS.match(text, start)
            script = quoted and self._affordable_script(_HEREDOC_ESCAPE.sub(r"\1", quoted[1]))
            return (script, quoted.end()) if quoted and script else None
        end = start
        for _ in range(MOST_CLOSERS):
            end = text.find(")", end) + 1
            if not end:
                break
            if script := self._affordable_script(f": {text[start:end]}"):  # as the argument of a command
                return Script(script.commands[:-1], script.words[1:], understood=True), end
        return None

    def _affordable_script(self, text: str) -> Script | None:
        """The script of a substitution, if it is understood."""
        self._spare -= len(text) + 20  # a short one has its cost too
        if self._depth >= DEEPEST or self._spare < 0:
            return None
        script = _parse_cached(text, self._depth + 1, decisive=False)
        return script if script.understood else None

    def _command(self, node: "Node", parts: list["Node"]) -> Command:
        if node.type == "variable_assignment":
            parts = [node, *(part for part in parts if part.type in _REDIRECTS)]
        pieces: list[Node] = []  # of words
        assignments, redirections = [], []
        for part in parts:
            if part.type in _REDIRECTS:
                redirection, further_words = self._redirection(part)
                redirections.append(redirection)
                pieces += further_words
            elif part.type == "variable_assignment" and not pieces:
                assignments.append(self._word([part]))
            elif part.type != "comment":
                pieces.append(part)
        if node.type != "test_command":
            self._find_line_end(parts)
        words = [word for group in self._adjoining(pieces) for word in self._expanded(group)]
        end = parts[-1].end_byte if parts else node.end_byte
        return Command(tuple(words), tuple(assignments), tuple(redirections), end=end)

    def _find_line_end(self, parts: list["Node"]) -> None:
        """After a long pipeline the grammar may take the next lines for more arguments."""
        spans = []
        for part in parts:
            if part.type in _REDIRECTS:
                spans += part.children
            elif part.type != "comment":
                spans.append(part)
        for before, after in pairwise(spans):
            if "\n" in self._code[before.end_byte : after.start_byte].replace("\\\n", ""):
                self.line_ends.add(before.end_byte)

    def _redirection(self, node: "Node") -> tuple[Redirection, list["Node"]]:
        """The redirection, and the command's words after it, which the grammar takes for more targets."""
        symbol = next((child for child in node.children if not child.is_named), node)
        operator = self._code[node.start_byte : symbol.end_byte]
        pieces = [child for child in node.children if child.start_byte >= symbol.end_byte and child.type != "comment"]
        if operator.endswith("-") or not pieces:  # it closes a descriptor
            return Redirection(operator, Word("", "")), pieces
        target_pieces = next(self._adjoining(pieces))
        target = self._word(target_pieces)
        if symbol.start_byte in self._heredocs:
            self.heredocs_met.add(symbol.start_byte)
            operator, target = f"{operator}<", self._heredocs[symbol.start_byte].body
        elif _HEREDOC_OPERATOR.match(self._code, symbol.start_byte):  # its end wasn't found
            self.understood = False
        return Redirection(operator, target), pieces[len(target_pieces) :]

    def _adjoining(self, pieces: list["Node"]) -> Iterator[list["Node"]]:
        """Groups the pieces that make one word, as when a line is continued in its middle."""
        group: list[Node] = []
        for piece in pieces:
            if group and self._code[group[-1].end_byte : piece.start_byte].replace("\\\n", ""):
                yield group
                group = []
            group.append(piece)
        if group:
            yield group

    def _word(self, pieces: list["Node"]) -> Word:
        """The word with its braces left as they are."""
        escaped, expands = self._escaped(pieces)
        return _word_from(escaped, self._span(pieces), expands or _has_braces(escaped))

    def _expanded(self, pieces: list["Node"]) -> list[Word]:
        """The words that one becomes by its braces, as `{a,b}.py` does."""
        escaped, expands = self._escaped(pieces)
        written = self._span(pieces)
        if not _has_braces(escaped):
            return [_word_from(escaped, written, expands)]
        most = min(MOST_EXPANDED, self._expandable // (len(escaped) + 20))
        texts = _brace_expansions(escaped, most)
        if texts is None:  # a wildcard stands for them all
            return [_word_from(f"**/*{escaped.rpartition('}')[2]}", written, expands)]
        self._expandable -= len(texts) * (len(escaped) + 20)
        return [_word_from(text, written, expands) for text in texts if text]

    def _escaped(self, pieces: list["Node"]) -> tuple[str, bool]:
        """A word with backslashes in place of its quotes, and whether it holds a variable or a substitution."""
        escaped, expands = "", False
        stack = pieces[::-1]
        while stack:
            piece = stack.pop()
            kind, written = piece.type, self._written(piece)
            if kind in ("concatenation", "command_name", "variable_assignment"):
                stack += reversed(piece.children)
            elif kind == "raw_string":
                escaped += written[1:-1].translate(_ESCAPES)
            elif kind == "string":
                escaped += re.sub(r'\\([$`"\\])|\\\n', r"\1", written[1:-1]).translate(_ESCAPES)
                expands |= any(child.type != "string_content" for child in piece.named_children)
            elif kind in ("word", "number", "variable_name", "brace_expression") or not piece.is_named:
                escaped += written.replace("\\\n", "")
            else:
                escaped += written.translate(_ESCAPES)
                expands = True
        return escaped, expands

    def _span(self, pieces: list["Node"]) -> str:
        return self._code[pieces[0].start_byte : pieces[-1].end_byte]

    def _written(self, node: "Node") -> str:
        return self._code[node.start_byte : node.end_byte]


def _mark_certainty(parent: _Visit, children: list[_Visit]) -> None:
    """Tells a node's children which of them ran, and which succeeded, if the whole script succeeded."""
    kind = parent.node.type
    if kind == "list":
        both_succeed = parent.decisive and any(child.node.type == "&&" for child in children)
        children[0] = children[0]._replace(decisive=both_succeed)
        children[-1] = children[-1]._replace(
            decisive=both_succeed, skippable=children[-1].skippable or not both_succeed
        )
    elif kind == "redirected_statement":
        for at, child in enumerate(children):
            if at == 0:
                children[at] = child._replace(decisive=parent.decisive)
            elif children[0].node.type == "list":  # the redirection is that of the list's last command
                children[at] = child._replace(skippable=True)
    elif kind in _GROUPS:
        for at, child in reversed(list(enumerate(children))):
            if child.node.type not in ("comment", ";", ")", "}"):
                children[at] = child._replace(decisive=parent.decisive)
                break


def _word_from(escaped: str, written: str, expands: bool) -> Word:
    text = unquoted = escaped
    if "\\" in escaped:
        text, unquoted = "".join(_ESCAPED.split(escaped)), _ESCAPED.sub("", escaped)
    return Word(text, written, expands or "$" in unquoted, wildcard=any(mark in unquoted for mark in "*?["))


def _has_braces(escaped: str) -> bool:
    if "{" not in escaped:
        return False
    unquoted = _ESCAPED.sub("", escaped)
    return "{" in unquoted and ("," in unquoted or ".." in unquoted)


def _brace_expansions(escaped: str, most: int) -> list[str] | None:
    """The texts that a word's braces give. None if there are more than `most`."""
    import bracex  # here, since few words have braces

    # The library works out each pair of braces in full, and its time on unmatched ones is exponential.
    if _ESCAPED.sub("", escaped).count("{") > MOST_BRACES or re.search(r"\d{5}\.\.|\.\.-?\d{5}", escaped):
        return None
    try:
        return bracex.expand(escaped, keep_escapes=True, limit=max(most, 1))
    except bracex.ExpansionLimitException:
        return None


def _is_in_braces(node: "Node") -> bool:
    """Whether a word is part of an expansion such as `${name:-a b}`, where it may hold a space."""
    parent = node.parent
    if parent is not None and parent.type == "concatenation":
        parent = parent.parent
    return parent is not None and parent.type == "expansion"


def _folder_from(folder: str | None, destination: str | None) -> str | None:
    if destination == "":
        return folder
    if destination is None or (folder is None and not destination.startswith(("/", "~"))):
        return None
    return within(folder or "", destination)
