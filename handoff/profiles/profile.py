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
LONGEST_START = 2_000  # characters of a block, that are matched against a `Start`

# What a notice's label says of it. One with any other label is kept, and sets an idle agent to work.
NOISE = ("routine", "tool search", "image", "compaction", "refusal", "rule", "local-command-caveat")
CONTINUING = (  # it sends the agent on with the turn that it was in
    *("error", "warning", "restart", "mode", "prompt", "skill", "hook", "hook_prompt", "compaction", "tool search"),
    "question reply",
)
PASSIVE = (  # it waits in the history until something else calls on the agent
    *("local command", "local-command-stdout", "local-command-stderr", "bash-input", "bash-stdout", "bash-stderr"),
    *("shell command", "user_shell_command", "editor", "ide_opened_file", "ide_selection", "ide_diagnostics"),
    *("attached file", "document", "reminder", "context", "environment_details", "branch summary", "hook_output"),
    "attachment",
)
SYSTEM = "system role"  # a system message, which is a notice only where it sets an idle agent to work
UNSURE = "user or program"  # part of the newest message, where the user's words can't be told from a caller's addition

_ACTION = re.compile(r"(?:</[\w:-]+>|```|\}|^[\w.]+\(.*\);?)\Z|^Action(?: Input)?:", re.MULTILINE)
_BARE_ACTION = re.compile(r"^[\w.]+\(.*\);?\Z|^Action(?: Input)?:", re.MULTILINE)
_GESTURE = (
    r"(?:(?:left|right|middle|double|triple|long|mouse|key)_?)?"
    r"(?:click|tap|swipe|scroll|drag|hover|press|hotkey|move_?to|mouse_?move|goto|navigate|(?:take_?)?screenshot)"
)
# What tells an action in code, JSON or an element from an answer in the same form.
_SCREEN_ACTION = re.compile(
    rf"""\b{_GESTURE}(?:_\w+)?\(|["'<]{_GESTURE}(?:_\w+)?["'>]|<{_GESTURE} |^{_GESTURE} [\[(\d]"""
    r"""|\b(?:pyautogui|xdotool|adb shell)\b|\b(?:type|type_?text|key)\((?:["']|\w+=)"""
    r"""|["'](?:next_)?action(?:s|_type)?["']: ?(?!\s*["']\w+ed["'])|["']coordinate["']"""
    r"|</(?:\w+:)?(?:action|tool_call|tool_use|function|function_calls|invoke)>",
    re.IGNORECASE | re.MULTILINE,
)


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
    commentary: bool = False  # the model has said that the reply isn't its answer
    calls: dict[str, Part] = field(default_factory=dict)
    results: list[tuple[Part, Part]] = field(default_factory=list)  # each after its call
    texts: list[str] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    imported: bool = False  # from the agent's own file, which says which messages it wrote itself
    marked_by: set[str] = field(default_factory=set)  # the agents whose marks are in `texts`
    after_screen_action: bool = False  # the reply before this one acted on a screen, and the user said nothing then

    @property
    def may_be_action(self) -> bool:
        """Whether the reply ends as one does whose tools are text: in an element, code, JSON or a call."""
        return bool(_ACTION.search(self.reply[-LONGEST_START:].strip()))

    @property
    def acts_on_screen(self) -> bool:
        """Whether the reply is an action that a program answers with a screenshot. An answer can be code too."""
        if not self.may_be_action:
            return False
        end = self.reply[-LONGEST_START:].strip()
        return self.after_screen_action or bool(_BARE_ACTION.search(end) or _SCREEN_ACTION.search(end))


class Start(NamedTuple):
    """A block that begins with this pattern is a harness's, to its end."""

    pattern: str
    kind: HarnessKind
    label: str


@dataclass(frozen=True)
class Profile:
    """Declares what we know of one agent. Its functions run only where something that it declares is met."""

    name: str  # also that of its format, in an import

    # How it is recognised. One of these is enough.
    system: str = ""  # a pattern that its system prompt has
    first_message: str = ""  # a pattern that its first message begins with
    own_tools: Sequence[str] = ()  # two of these among the tools of a request

    # Elements that it puts into the user's text.
    tags: Mapping[str, HarnessKind] = field(default_factory=dict)  # for any caller, wherever a line begins with one
    generic_tags: Mapping[str, HarnessKind] = field(default_factory=dict)  # around a whole block, if it is recognised
    own_blocks: bool = False  # it never puts the user's words between two of its elements in one block
    read_element: Callable[[Passage], Passage] | None = None  # tells what one of its tags holds

    # `read_text` splits a whole block, if it can tell whose it is. Its flag says whether the agent was recognised.
    # If it wasn't, it is asked only about a block with one of `starts`, and in a turn that has one of `marks` or a
    # result of one of `own_tools`.
    read_text: Callable[[str, Turn, bool], list[Passage] | None] | None = None
    starts: Sequence[Start] = ()
    marks: Sequence[str] = ()

    # `read_result` finds the user's words in a call's result. If the agent wasn't recognised, it is asked only about
    # `asking_tools`.
    read_result: Callable[[Part, Part, bool], list[Passage]] | None = None
    asking_tools: Sequence[str] = ()

    # What its tools do, by their names in lower case. This holds for any caller.
    tools: Mapping[str, Meaning] = field(default_factory=dict)
    # By tool, how a result begins if the command went on in the background. The group is the job's id.
    backgrounded: Mapping[str, str] = field(default_factory=dict)

    # Patterns for its notices.
    endings: Sequence[str] = ()  # work in the background has ended. The group is its id.
    user_commands: Sequence[str] = ()  # the user ran a command. The group is the command.
    user_output: Callable[[str], Part | None] | None = None  # reads what such a command printed, as a result
    outside_changes: Sequence[str] = ()  # a file has changed. The group is its path.


def by_start(text: str, starts: Sequence[Start]) -> list[Passage] | None:
    """The whole text as a harness's passage, if it begins in one of these ways."""
    beginning = text[:LONGEST_START].lstrip()
    for start in starts:
        if re.match(start.pattern, beginning):
            return [Passage(start.kind, text, start.label)]
    return None


def refusal(call: Part, reason: str) -> list[Passage]:
    """The user's reason for refusing a call, if they gave one."""
    if not reason.strip():
        return []
    return [Passage("refusal", reason.strip(), line(call.readable, 300))]


def questions_of(call: Part) -> list[Mapping[str, object]]:
    """The questions that a call puts to the user. Most agents spell them alike."""
    arguments = call.arguments
    if not isinstance(arguments, dict):
        return []
    return _objects_in(arguments.get("questions", [arguments]))


def answer(question: Mapping[str, object], text: str) -> Passage:
    """The user's answer, with its question and the description of each option that it chose."""
    about = [line(str(question.get("question", "")), 500)]
    for option in _objects_in(question.get("options")):
        if option.get("label") and option.get("description") and str(option["label"]) in text:
            about.append(line(f"{option['label']}: {option['description']}", 300))
    text = text.encode(errors="replace").decode()  # JSON may spell half a surrogate pair
    return Passage("answer", text.strip(), "\n".join(about))


def paired_answers(call: Part, text: str) -> list[Passage]:
    """Reads `"question"="answer", ...`. Nothing is escaped there, so the call's own questions mark the places."""
    questions, starts, ends = [], [], []
    searched = 0
    for question in questions_of(call):
        label = f'"{question.get("question")}"='
        if (at := text.find(label, searched)) >= 0:
            searched = at + len(label)
            questions.append(question)
            ends.append(at)  # of the answer before this one
            starts.append(searched)
    if not questions:
        pairs = re.findall(r'"([^"]+)"="([^"]+)"', text)
        return [Passage("answer", chosen, line(asked, 500)) for asked, chosen in pairs]

    answers = []
    for question, start, end in zip(questions, starts, [*ends[1:], len(text)], strict=True):
        quoted, preview, rest = text[start:end].removesuffix(", ").partition('" selected preview:\n')
        if preview:
            quoted += '"'
        chosen, *notes = re.split(r'(?<=[")]) (?:user )?notes: ', quoted, maxsplit=1)
        notes += rest.split(" notes: ", 1)[1:]
        answers.append(answer(question, "\n".join([chosen[1:].rpartition('"')[0], *notes])))
    return [passage for passage in answers if passage.text]


def _objects_in(value: object) -> list[Mapping[str, object]]:
    if not isinstance(value, list):
        return []
    return [item for item in value if isinstance(item, dict)]
