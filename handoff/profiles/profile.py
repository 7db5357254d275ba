"""What we know of one agent: how to recognise it, what it sends in the user's role, and what its tools mean."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from handoff.dialects.parts import Part
from handoff.profiles.effect import Meaning
from handoff.text import line

UserKind = Literal["request", "aside", "answer", "refusal", "command"]  # a command asks nothing of the model
HarnessKind = Literal["instruction", "notice", "output", "interruption", "summary"]
USER_KINDS = ("request", "aside", "answer", "refusal", "command")


class Passage(NamedTuple):
    """A stretch of text in the user's role.

    `about` is what the user's words answer. For a harness's text it is a label: a later instruction replaces one that
    has the same, and an empty one only ends it.
    """

    kind: UserKind | HarnessKind
    text: str
    about: str = ""


@dataclass
class Turn:
    """The model's last reply, and what has come in the user's role since."""

    first: bool = True  # there has been no reply
    reply: str = ""
    calls: dict[str, Part] = field(default_factory=dict)
    results: list[tuple[Part, Part]] = field(default_factory=list)  # each after its call
    texts: list[str] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    marked: bool = False  # the agent's own file says which messages it wrote itself


@dataclass(frozen=True)
class Profile:
    """Tags and `read` are tried for any caller, but what is generic counts only if the agent was recognised."""

    name: str  # also that of its format, in an import
    tools: Mapping[str, Meaning] = field(default_factory=dict)  # by name, in lower case
    system: str = ""  # a pattern that its system prompt has,
    first_message: str = ""  # or that its first message begins with,
    own_tools: Sequence[str] = ()  # or tools that it declares, of which two are enough
    tags: Mapping[str, HarnessKind] = field(default_factory=dict)  # around its text, wherever a line begins with one
    generic_tags: Mapping[str, HarnessKind] = field(default_factory=dict)  # around a whole block of its text
    own_blocks: bool = False  # it never puts the user's words between two of its elements in one block
    # A whole block of text, if the profile can tell whose it is. The flag says whether the agent was recognised.
    read: Callable[[str, Turn, bool], list[Passage] | None] = lambda text, turn, recognised: None
    element: Callable[[Passage], Passage] = lambda passage: passage  # what one of its tags turns out to hold
    hear: Callable[[Part, Part, bool], list[Passage]] = lambda call, result, recognised: []  # in a call's result
    endings: Sequence[str] = ()  # patterns for a notice that work in the background has ended. The group is its id.
    user_commands: Sequence[str] = ()  # patterns for a command that the user ran. The group is the command.
    outside_changes: Sequence[str] = ()  # patterns for a notice that a file has changed. The group is its path.


class Start(NamedTuple):
    """A block that begins with this pattern is a harness's, to its end."""

    pattern: str
    kind: HarnessKind
    label: str


def by_start(text: str, starts: Sequence[Start]) -> list[Passage] | None:
    found = next((each for each in starts if re.match(each.pattern, text[:2_000].lstrip())), None)
    return [Passage(found.kind, text, found.label)] if found else None


def refusal(call: Part, reason: str) -> list[Passage]:
    return [Passage("refusal", reason.strip(), line(call.readable, 300))] if reason.strip() else []


def questions_of(call: Part) -> list[Mapping[str, object]]:
    """Those that a call puts to the user. Most agents spell them alike."""
    arguments = call.arguments
    given = arguments.get("questions", [arguments]) if isinstance(arguments, dict) else []
    return [each for each in given if isinstance(each, dict)] if isinstance(given, list) else []


def answer(question: Mapping[str, object], text: str) -> Passage:
    """With its question, and the description of each option that it chose."""
    given = question.get("options")
    options = [each for each in given if isinstance(each, dict)] if isinstance(given, list) else []
    chosen = [
        line(f"{each['label']}: {each['description']}", 300)
        for each in options
        if each.get("label") and each.get("description") and str(each["label"]) in text
    ]
    text = text.encode(errors="replace").decode()  # JSON may spell half a surrogate pair
    return Passage("answer", text.strip(), "\n".join([line(str(question.get("question", "")), 500), *chosen]))


def paired_answers(call: Part, text: str) -> list[Passage]:
    """From `"question"="answer", ...`. Nothing is escaped there, so the call's own questions mark the places."""
    marks: list[tuple[Mapping[str, object], int, int]] = []
    for question in questions_of(call):
        mark = f'"{question.get("question")}"='
        if (at := text.find(mark, marks[-1][2] if marks else 0)) >= 0:
            marks.append((question, at, at + len(mark)))
    if not marks:
        return [Passage("answer", each[2], line(each[1], 500)) for each in re.finditer(r'"([^"]+)"="([^"]+)"', text)]
    found = []
    for (question, _, start), end in zip(marks, [*(at for _, at, _ in marks[1:]), len(text)], strict=True):
        said, preview, rest = text[start:end].removesuffix(", ").partition('" selected preview:\n')
        chosen, *notes = re.split(r'(?<=[")]) (?:user )?notes: ', said + '"' * bool(preview), maxsplit=1)
        chosen, notes = chosen[1:].rpartition('"')[0], notes + rest.split(" notes: ", 1)[1:]
        found.append(answer(question, "\n".join([chosen, *notes])))
    return [each for each in found if each.text]
