"""opencode. Its tools for files and commands are the common ones."""

from handoff.dialects.parts import Part
from handoff.profiles import common_tools
from handoff.profiles.profile import Passage, Profile, Start, Turn, by_start, paired_answers, refusal

_GENERIC_STARTS = (
    Start(
        r"Called the \w+ tool with the following input: |<path>[^\n]*</path>\n<type>|<file>\n",
        "notice",
        "attached file",
    ),
    Start("Read tool failed to read |Reading MCP resource: |Attached file: ", "notice", "attached file"),
    Start(r"What did we do so far\?$|Continue if you have next steps", "notice", "compaction"),
    Start(r"<conversation-checkpoint>\nThe following is a summary", "summary", "summary"),
    Start("The following shell command was executed by the user:", "notice", "prompt"),
    Start("The following tool was executed by the user|Summarize the task tool output above", "notice", "prompt"),
    Start(
        r"Use the above message and context to generate a prompt|The plan at \S+ has been approved", "notice", "prompt"
    ),
)
_REFUSED = "The user rejected permission to use this specific tool call with the following feedback: "
_EDITING = ("edit", "write", "apply_patch", "patch")
_OTHER_OWN_TOOLS = ("bash", "shell", "read", "glob", "grep", "list", "webfetch", "websearch", "task", "skill")
_ANSWERED = "User has answered your questions: "


def _read_text(text: str, turn: Turn, recognised: bool) -> list[Passage] | None:
    return by_start(text, _GENERIC_STARTS)


def _read_result(call: Part, result: Part, recognised: bool) -> list[Passage]:
    text = result.text
    if call.name == "question" and text.startswith(_ANSWERED):
        answers = paired_answers(call, text.removeprefix(_ANSWERED).rsplit(". You can now continue", 1)[0])
        return [passage for passage in answers if passage.text != "Unanswered"]
    # Only Anthropic's dialect says that a call failed, and what a tool reads or prints may begin with any sentence.
    # A server's tool or a plugin's may fail with any, too.
    sure = call.name in _EDITING or (result.failed and call.name in _OTHER_OWN_TOOLS)
    if recognised and sure and text.removeprefix("Error: ").startswith(_REFUSED):
        return refusal(call, text.partition(_REFUSED)[2])
    return []


PROFILE = Profile(
    name="opencode",
    tools=dict.fromkeys(("list", "todoread", "codesearch", "lsp", "question"), common_tools.harmless),
    user_commands=(r"\AThe following shell command was executed by the user:()", r"\A\$ ()"),
    system=r"(?i:You are (?:an AI agent running in )?opencode)\b",
    read_text=_read_text,
    read_result=_read_result,
    asking_tools=("question",),
)
