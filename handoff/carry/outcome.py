"""How a call ended, as far as its result tells."""

import re

from handoff.dialects.parts import Part
from handoff.profiles.shell import output_of, without_colour, without_heredocs
from handoff.session.entries import Failure
from handoff.text import line

MOST_FAILING_LINES = 40
MOST_READ = 200_000  # characters, from the end of an output

_FAILED = re.compile(
    r"\s*(error\b|<tool_use_error>|apply_patch verification failed|failed to|script failed"
    r"|patch rejected|aborted\b|no replacement was performed|file already exists|the user doesn't want to proceed"
    r"|\[?(?:the )?(?:tool )?(?:call|request|operation|execution)(?: was)? (?:interrupted|aborted|cancell?ed)"
    r"|no result provided|skipped due to)",
    re.I,
)
_EXIT = re.compile(r"""(?:exit[ _]code["']?[:>]?|exited with code|exit status) *(-?\d+)""", re.IGNORECASE)
_CHECKS_NOTHING = re.compile(
    r"\s*(?:cat|cd|echo|find|git|gh|grep|head|ls|mkdir|nl|rg|rm|sed|tail|wc|mv|cp|diff|awk|which)\b"
    r"|.*\b(?:pip3?|uv|poetry|npm|pnpm|yarn|gem|brew|apt|apt-get) (?:install|add|show|i)\b|\s*test -"
)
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
_PASSED = re.compile(r"\b\d+ pass(?:ed|ing)\b|^(?:PASS|OK|ok)\b|^[#ℹ] fail 0")
_SURELY_FAILING = re.compile(  # which a test that passes doesn't log
    r"\b[1-9]\d* (?:failed|failing|failures?)\b|\b[1-9]\d* errors?(?: in |,|\.?$)|^\W*(?:FAIL|not ok|panic:)"
    r"|\berror(?:\[\w+\]| \w+\d+): |^\S+:\d+:\d+: (?!warning|note)|^[#ℹ] fail [1-9]|^make\S*: \*\*\* "
)
_CHOSEN = re.compile(
    r"""(?:\s(?:-k|-t|-run|--grep|--filter|--testNamePattern)[ =]+|\S::)(?:"([^"]*)"|'([^']*)'|([^\s;&|]+))"""
)
_RUNS_NOTHING = re.compile(r"\s--(?:version|help|collect-only|co|list\w*)\b")
_HIDDEN = re.compile(r"(?<![\d&])> *(?!&)\S|\| *(?:grep -\w*[cq]|wc|head)")
_TEST_FILE = re.compile(r"[\w./-]*(?:test|spec)[\w.-]*\.(?:py|[jt]sx?|rb|exs)\b")


def succeeded(result: Part, reading: bool = False) -> bool:
    """OpenAI's dialects have no flag for it. A file that was read can hold anything, so only its start counts."""
    if result.failed or _FAILED.match(result.text):
        return False
    return reading or _exit_code(result.text) in (None, "0")


def check_in(command: str) -> str:
    """ "test" or "build" if the command runs one."""
    parts = re.split(r"&&|[;|\n]", re.sub(r""""[^"]*"|'[^']*'""", "", without_heredocs(command)))
    programs = " ".join(each for each in parts if not _CHECKS_NOTHING.match(each))
    return "test" if _TEST.search(programs) else "build" if _BUILD.search(programs) else ""


def failing_lines(result: Part) -> list[str]:
    """Those that tell of a failure, with the few after each, which say why. A pipe may have hidden the exit code."""
    lines = _lines(result)
    if _only_logged(result, lines):
        return []
    marked = [at for at, each in enumerate(lines) if _FAILING.search(each)]
    if not marked:
        return [] if succeeded(result) else lines[-10:]
    kept = sorted({near for at in marked for near in range(at, min(at + 4, len(lines)))})
    if len(kept) > MOST_FAILING_LINES:
        kept = marked if len(marked) > MOST_FAILING_LINES // 2 else kept
        kept = sorted({*kept[: MOST_FAILING_LINES - 10], *kept[-10:]})
    return [lines[at] for at in kept]


def _only_logged(result: Part, lines: list[str]) -> bool:
    """Whether the tests passed after the last line that looks like an error."""
    last = next((each for each in reversed(lines) if _PASSED.search(each) or _FAILING.search(each)), "")
    if not last or _FAILING.search(last) or result.failed or int(_exit_code(result.text) or 0):
        return False
    return not any(map(_SURELY_FAILING.search, lines))


def shows_mended(failure: Failure, command: str, folder: str, result: Part) -> bool:
    """Whether a run with no failing line says anything of that failure: it may have run other tests, or none."""
    if _RUNS_NOTHING.search(command) or _are_apart(failure.folder, folder):
        return False
    told = "\n".join([failure.command, *failure.lines]).lower()
    chosen = [word for each in _CHOSEN.findall(command[:4_000]) for word in re.findall(r"\w{4,}", "".join(each))]
    if chosen and not any(each.lower() in told for each in chosen):
        return False
    files = [each.rpartition("/")[2] for each in _TEST_FILE.findall(command)]
    if files and not any(each in text for each in files for text in (failure.command, *failure.lines)):
        return False
    return not _HIDDEN.search(command) or any(map(_SUMMARY.search, _lines(result))) or failure.kind == "build"


def _are_apart(one: str, other: str) -> bool:
    """Neither folder holds the other. One may be named in full, and from the working folder."""
    short, long = sorted((f"/{each.strip('./')}/" for each in (one, other)), key=len)
    return short != "//" and short not in long


def has_ended(result: Part) -> bool:
    """Whether a command ran, with whatever exit code."""
    return _exit_code(result.text) is not None


def was_refused(result: Part) -> bool:
    return result.text.startswith(("The user doesn't want", "The user rejected", "The user denied", "Permission "))


def ending(result: Part | None, command: str = "") -> str:
    """In a line: the exit code, and what the output says of it."""
    if result is None:
        return "no result"
    code, lines, check = _exit_code(result.text), _lines(result), check_in(command)
    status = f"exit {code}" if code else "failed" if result.failed else ""
    failing = [each for each in lines if _FAILING.search(each)] if check or not succeeded(result) else []
    if failing and not _only_logged(result, lines):
        told = next((each for each in reversed(failing) if _SUMMARY.search(each)), failing[0])
        return f"{status if code not in (None, '0') else 'failed'}: {line(told, 140)}"
    summary = [each for each in lines if _SUMMARY.search(each)] if check else []
    worded = summary[-1:] or [each for each in lines if re.search(r"\w\w|\d", each)]
    if succeeded(result) and len(worded) > 3:
        return ", ".join(filter(None, (status, f"{len(lines)} lines, from: {line(worded[0], 60)}")))
    return ": ".join(filter(None, (status, line(" / ".join(worded[-3:]), 120)))) or "no output"


def _lines(result: Part) -> list[str]:
    text = without_colour(output_of(result.text)[-MOST_READ:])
    lines = (each[:240].rstrip() for each in text.splitlines())
    return [each for each in lines if each and not (_EXIT.match(each.strip("[ ")) or _TAGS_ONLY.match(each))]


def _exit_code(text: str) -> str | None:
    # Harnesses put it in the last line, or in a short head.
    found = _EXIT.findall(text[-200:].rstrip().rpartition("\n")[2]) or _EXIT.findall(text[:200])
    return str(found[-1]) if found else None
