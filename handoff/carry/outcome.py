"""How a call ended, as far as its result tells."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile, pairwise

from handoff.carry.known_text import fields_of
from handoff.dialects.parts import Part
from handoff.files import may_be_inside
from handoff.profiles.command_output import output_of, printed_objects, without_colour
from handoff.profiles.shell import Command, parse
from handoff.session.entries import Failure
from handoff.text import line

MOST_FAILING_LINES = 40
MOST_KEPT = 100  # lines, of a job that goes on
MOST_STATUS_FIELDS = 8  # an object with more is data, which may have an "error" of its own
MOST_ADDED = 8  # counts that are shown beside their sum
MOST_READ = 200_000  # characters, from the end of an output

_FAILED = re.compile(
    r"\s*(error\b|<tool_use_error>|apply_patch verification failed|failed to|script failed"
    r"|patch rejected|aborted\b|no replacement was performed|file already exists|the user doesn't want to proceed"
    r"|\[?(?:the )?(?:tool )?(?:call|request|operation|execution)(?: was)? (?:interrupted|aborted|cancell?ed)"
    r"|no result provided|skipped due to)",
    re.I,
)
_FILE_TOOL_FAILED = re.compile(
    r"\s*(?:(?:[Cc]ould(?: not|n't)|[Cc]an(?:not|'t)|[Uu]nable to) (?:read|write|open|edit|create|find|save|apply)\b"
    r"|(?:Permission|Access) denied|(?:File not found|No such file)\b|(?:(?:Write|Edit|Read) f|F)ailed[:.]"
    r"|(?:EACCES|ENOENT|EPERM|EROFS|EISDIR|ENOSPC|[A-Z]\w{1,40}Error): |\[Errno \d)"
)
_EXIT = re.compile(r"""(?:exit[ _]code["']?[:>]?|exited with code|exit status) *(-?\d+)""", re.IGNORECASE)
_CHECK_NOTHING = {
    *("cat", "cd", "echo", "find", "git", "gh", "grep", "head", "ls", "mkdir", "nl", "rg", "rm", "sed", "tail"),
    *("wc", "mv", "cp", "diff", "awk", "which", "test", "[", "[["),
}
_INSTALLERS = {"pip", "pip3", "uv", "poetry", "npm", "pnpm", "yarn", "gem", "brew", "apt", "apt-get"}
_TAGS_ONLY = re.compile(r"</?(?:output|stdout|stderr)>$|<(\w*status|task_\w+|exit_code|timestamp)>.*</\1>$")
_TEST = re.compile(r"(?:\b|_)(?:py|unit|vi|nex|c)?tests?(?:\b|_)|\b(?:jest|rspec|mocha|tox|phpunit)\b")
_BUILD = re.compile(
    r"\b(?:build|make|compile|check|typecheck|\w*lint|vet|tsc|tsgo|mypy|pyright|ruff|clippy|gcc|clang|javac|rustc|mvn|gradlew?)\b"
)
_FAILING = re.compile(
    r"^\W{0,8}(?:FAIL(?:ED|URE)?|ERROR|[Ee]rror|E {2,}|panic|Traceback|not ok|[\w.]{0,80}(?:Error|Exception))\b"
    r"|^\s*[✗✕×●] |\berror(?:\[\w+\]| \w+\d+)?: |\b[1-9]\d* (?:failed|failing|failures?|errors?)\b"
    r"|^\s*[\w./-]{1,200}\.\w+:\d+:\d+: (?!warning|note)|\.\.\. (?:FAIL|ERROR)|^\*\* \(\w+"
    r"|^[#ℹ] fail [1-9]|\bFailed: +[1-9]|^make(?:\[\d+\])?: \*\*\* "
)
_SUMMARY = re.compile(r"\b\d+ (?:passed|passing|failed|failing|failures?|errors?|tests?)\b|^\W*(?:PASS|OK|ok)\b")
_COUNT = re.compile(r"\b(\d{1,9}) (passed|failed|passing|failing)\b")
_NOT_OF_TESTS = re.compile(r"\b(?:Suites|Files|Snapshots)\b")
_TOTAL = re.compile(r"\W*(?:total|overall)\b", re.IGNORECASE)
_NO_TESTS = re.compile(r"(?<![\d.])\b0 (?:passed|passing|tests|examples)\b|\[no tests? (?:to run|files)\]")
_PASSED = re.compile(r"\b\d+ pass(?:ed|ing)\b|^(?:PASS|OK|ok)\b|^[#ℹ] fail 0")
_SURELY_FAILING = re.compile(  # which a test that passes doesn't log
    r"\b[1-9]\d* (?:failed|failing|failures?)\b|\b[1-9]\d* errors?(?: in |,|\.?$)|^\W*(?:FAIL|not ok|panic:)"
    r"|\berror(?:\[\w+\]| \w+\d+): |^\S+:\d+:\d+: (?!warning|note)|^[#ℹ] fail [1-9]|^make\S*: \*\*\* "
)
_CHOOSING = ("-k", "-t", "-run", "--grep", "--filter", "--testNamePattern")  # options that pick some tests
_RUNS_NOTHING = re.compile(r"--(?:version|help|collect-only|co|list\w*)\b")
_ENDS_RUN = re.compile(rf"{_COUNT.pattern}|\b\d+ errors? in \d|^OK\b|^FAILED \(")
_DISPLAY_OPTION = re.compile(r"-[qvxs]+|--(?:quiet|verbose|tb=\w+)")
_EXIT_LINE = re.compile(r"\[exit code (-?\d+)\]")
_TEST_FILE = re.compile(r"[\w./-]*(?:test|spec)[\w.-]*\.(?:py|[jt]sx?|rb|exs)\b")


def succeeded(result: Part, reading: bool = False) -> bool:
    """Whether a call worked, for which OpenAI's dialects have no flag.

    A file that was read can hold anything, so only its start counts.
    """
    if result.failed or _FAILED.match(result.text):
        return False
    if reading:
        return not (_FILE_TOOL_FAILED.match(result.text) or _reports_failure(result.text))
    if code := _exit_code(result.text):
        return code == "0"
    return not _reports_failure(result.text)


def _reports_failure(text: str) -> bool:
    """Whether a result is an object such as `{"ok": false}` or `{"error": "read-only"}`."""
    fields = fields_of(text)
    if len(fields) > MOST_STATUS_FIELDS:
        return False
    flags = [fields[key] for key in ("success", "succeeded", "ok") if isinstance(fields.get(key), bool)]
    if flags:
        return not all(flags)
    if fields.get("status") in ("error", "failed", "failure", "denied", "rejected"):
        return True
    return any(fields.get(key) for key in ("error", "errors", "isError", "is_error", "returncode"))


def check_in(command: str) -> str:
    """The kind of check that a shell text runs: "test", "build", or none."""
    # A quoted word is a message, a pattern or a program's text, and names nothing that runs.
    words = [word for step in _possible_checks(command) for word in step.words]
    unquoted = " ".join(re.split("['\"]", word.written, maxsplit=1)[0] for word in words)
    if _TEST.search(unquoted):
        return "test"
    return "build" if _BUILD.search(unquoted) else ""


def _possible_checks(command: str) -> Iterator[Command]:
    for step in parse(command).commands:
        pairs = pairwise([step.program, *step.arguments])
        installs = any(tool in _INSTALLERS and verb in ("install", "add", "show", "i") for tool, verb in pairs)
        if step.program not in _CHECK_NOTHING and not installs:
            yield step


def lines_to_keep(piece: Part) -> list[str]:
    """The lines of an unfinished output that count when the whole is judged."""
    lines = _lines(piece)
    kept = {at for at, text in enumerate(lines) if _SUMMARY.search(text) or _PASSED.search(text)}
    kept |= {near for at, text in enumerate(lines) if _FAILING.search(text) for near in range(at, at + 4)}
    found = [text for at, text in enumerate(lines) if at in kept]
    if len(found) > MOST_KEPT:
        found = [*found[: MOST_KEPT // 2], *found[-MOST_KEPT // 2 :]]
    if (code := _exit_code(piece.text)) not in (None, "0"):  # of one of a script's commands
        found.append(f"[exit code {code}]")
    return found


def with_earlier_lines(result: Part, earlier: list[str]) -> Part:
    """The last piece of an output, as if it had come with the lines that were kept of the others."""
    if not earlier:
        return result
    failed = _EXIT_LINE.fullmatch(earlier[-1])
    return _rewritten(result, [*earlier, *_lines(result)], failed[1] if failed else _exit_code(result.text))


def last_run(result: Part, command: str) -> Part:
    """The result without the earlier runs, if a command ran the same tests again and each run's end can be told."""
    runs = [
        (step.folder, *(word.text for word in step.words if not _DISPLAY_OPTION.fullmatch(word.text)))
        for step in _possible_checks(command)
        if _TEST.search(" ".join([step.program, *step.arguments]))
    ]
    if len(runs) < 2 or len(set(runs)) > 1:
        return result
    lines = _lines(result)
    ends = [at for at, text in enumerate(lines) if _ENDS_RUN.search(text) and not _NOT_OF_TESTS.search(text)]
    if len(ends) != len(runs):
        return result
    rest = lines[ends[-2] + 1 :]
    return _rewritten(result, list(dropwhile(_NOT_OF_TESTS.search, rest)), _exit_code(result.text))


def _rewritten(result: Part, lines: list[str], code: str | None) -> Part:
    if code is None:
        return replace(result, text="\n".join(lines), failed=not succeeded(result))
    return replace(result, text="\n".join([*lines, f"[exit code {code}]"]))


def failing_lines(result: Part) -> list[str]:
    """The lines that tell of a failure, with the few after each. A pipe may have hidden the exit code."""
    lines = _lines(result)
    if _only_logged(result, lines):
        return []
    marked = [at for at, text in enumerate(lines) if _FAILING.search(text)]
    if not marked:
        return [] if succeeded(result) else lines[-10:]
    kept = sorted({near for at in marked for near in range(at, min(at + 4, len(lines)))})
    if len(kept) > MOST_FAILING_LINES:
        if len(marked) > MOST_FAILING_LINES // 2:
            kept = marked
        kept = sorted({*kept[: MOST_FAILING_LINES - 10], *kept[-10:]})
    return [lines[at] for at in kept]


def _only_logged(result: Part, lines: list[str]) -> bool:
    """Whether the tests passed after the last line that looks like an error."""
    last = next((text for text in reversed(lines) if _PASSED.search(text) or _FAILING.search(text)), "")
    if not last or _FAILING.search(last) or result.failed or int(_exit_code(result.text) or 0):
        return False
    return not any(map(_SURELY_FAILING.search, lines))


def shows_mended(failure: Failure, command: str, folder: str, result: Part) -> bool:
    """Whether a run with no failing line says anything of that failure: it may have run other tests, or none."""
    commands = parse(command).commands
    arguments = [argument for step in commands for argument in step.arguments]
    same_place = may_be_inside(folder, failure.folder) or may_be_inside(failure.folder, folder)
    if not same_place or any(map(_RUNS_NOTHING.match, arguments)):
        return False
    failed = "\n".join([failure.command, *failure.lines])
    chosen = re.findall(r"\w{4,}", " ".join(_test_filters(arguments)))
    if chosen and not any(name.lower() in failed.lower() for name in chosen):
        return False
    files = [path.rpartition("/")[2] for argument in arguments for path in _TEST_FILE.findall(argument[:400])]
    if files and not any(file in failed for file in files):
        return False
    if failure.kind == "build" or not any(map(_hides_output, commands)):
        return True
    return any(map(_SUMMARY.search, _lines(result)))


def _test_filters(arguments: list[str]) -> Iterator[str]:
    """The values with which a command picks some of the tests."""
    for previous, argument in pairwise(["", *arguments]):
        option, _, value = argument.partition("=")
        if previous in _CHOOSING:
            yield argument
        elif option in _CHOOSING:
            yield value
        else:
            yield argument.partition("::")[2]


def _hides_output(command: Command) -> bool:
    """Whether a failing line may have been kept from the result."""
    if any(redirection.operator in (">", ">>", "1>", "&>", "&>>") for redirection in command.redirections):
        return True
    if command.joined_by != "|":
        return False
    if command.program == "grep":
        return any(re.match(r"-\w*[cq]", argument) for argument in command.arguments)
    return command.program in ("wc", "head")


def has_ended(result: Part) -> bool:
    """Whether a command ran, with whatever exit code."""
    return _exit_code(result.text) is not None


def was_refused(result: Part) -> bool:
    return result.text.startswith(("The user doesn't want", "The user rejected", "The user denied", "Permission "))


def ending(result: Part | None, command: str = "") -> str:
    """Says in a line how a call ended: the exit code, and what the output says of it."""
    if result is None:
        return "no result"
    code, lines, check = _exit_code(result.text), _lines(result), check_in(command)
    status = ""
    if code:
        status = f"exit {code}"
    elif result.failed:
        status = "failed"
    if check or not succeeded(result):
        failing = [text for text in lines if _FAILING.search(text)]
        if failing and not _only_logged(result, lines):
            cause = next(reversed(_summaries(failing)), failing[0])
            if _COUNT.search(cause):
                cause = _added_up(lines) or cause
            return f"{status if code not in (None, '0') else 'failed'}: {line(cause, 140)}"
    worded = [text for text in lines if re.search(r"\w\w|\d", text)]
    # A script of the project's may run tests under any name.
    if check or (any(_possible_checks(command)) and any(map(_COUNT.search, lines[-3:]))):
        worded = _summary(lines) or worded
    if succeeded(result) and len(worded) > 3:
        return ", ".join(filter(None, (status, f"{len(lines)} lines, from: {line(worded[0], 60)}")))
    return ": ".join(filter(None, (status, line(" / ".join(worded[-3:]), 120)))) or "no output"


def _summary(lines: list[str]) -> list[str]:
    """What a run says of its tests. It may report on several groups of them, of which the last is often empty."""
    summaries = _summaries(lines)
    counted = [text for text in summaries if not _NO_TESTS.search(text)]
    if counted != summaries and all(text.strip() in ("PASS", "OK") for text in counted):  # an empty run passes too
        return ["no test is counted in the output that was shown"]
    if total := _added_up(lines):
        return [total]
    return counted[-1:]


def _summaries(lines: list[str]) -> list[str]:
    """The lines that sum up tests. Those that count suites, files or snapshots serve only if there is no other."""
    summaries = [text for text in lines if _SUMMARY.search(text)]
    others = [text for text in summaries if _NOT_OF_TESTS.search(text)]
    of_tests = [text for text in summaries if not _NOT_OF_TESTS.search(text)]
    return of_tests if not others or any(map(_COUNT.search, of_tests)) else summaries


def _added_up(lines: list[str]) -> str:
    """The counts of a run that has several summaries and no total, such as "13 passed (4 + 9)"."""
    summaries = [text for text in lines if _COUNT.search(text) and not _NOT_OF_TESTS.search(text)]
    if len(summaries) < 2 or _TOTAL.match(summaries[-1]):
        return ""
    counts: dict[str, list[int]] = {"failed": [], "passed": []}
    for text in summaries:
        for number, outcome in _COUNT.findall(text):
            if int(number):
                counts["passed" if outcome.startswith("pass") else "failed"].append(int(number))
    told = []
    for outcome, numbers in counts.items():
        if 1 < len(numbers) <= MOST_ADDED:
            told.append(f"{sum(numbers)} {outcome} ({' + '.join(map(str, numbers))})")
        elif numbers:
            told.append(f"{sum(numbers)} {outcome}")
    return ", ".join(told)


def _lines(result: Part) -> list[str]:
    output = without_colour(output_of(result.text)[-MOST_READ:])
    lines = (text[:240].rstrip() for text in output.splitlines())
    return [text for text in lines if text and not (_EXIT.match(text.strip("[ ")) or _TAGS_ONLY.match(text))]


def _exit_code(text: str) -> str | None:
    codes = [str(fields["exit_code"]) for fields in printed_objects(text) if type(fields.get("exit_code")) is int]
    if codes:  # a script's commands each have one
        return next((code for code in codes if code != "0"), "0")
    # Harnesses put it in the last line, or in a short head.
    found = _EXIT.findall(text[-200:].rstrip().rpartition("\n")[2]) or _EXIT.findall(text[:200])
    return str(found[-1]) if found else None
