"""mini-swe-agent and SWE-agent, which can send the output of a command as the user's text."""

from handoff.profiles.profile import Passage, Profile, Start, Turn, UserKind, by_start
from handoff.text import line

_STARTS = (
    Start(r"(?:Observation:\s*)?(?:<exception>[\s\S]*?</exception>\s*)?<returncode>-?\d+<", "output", "tool output"),
)
_GENERIC_STARTS = (
    Start(r'(?i:observation):|\{\s*"returncode":|The last command <command>|User command: \n', "output", "tool output"),
    Start(
        r"(?:Format|Tool call) error:|Please always provide EXACTLY ONE|Your previous response reached",
        "notice",
        "error",
    ),
    Start(r"Commands? not executed\. Switching to", "notice", "mode"),
)
_USERS: dict[str, UserKind] = {
    "Please solve this issue: ": "request",
    "The user added a new task: ": "request",
    "Interrupted by user: ": "aside",
    "Commands not executed. The user rejected your commands with the following message: ": "refusal",
    "Command not executed. The user rejected your command with the following message: ": "refusal",
}
_WORKFLOW = "\n\nYou can execute bash commands and edit files to implement the necessary changes."


def _read(text: str, turn: Turn, recognised: bool) -> list[Passage] | None:
    lead = next((each for each in _USERS if text.startswith(each)), None) if recognised else None
    if lead is None:
        return by_start(text, [*_STARTS, *_GENERIC_STARTS] if recognised else _STARTS)
    said, workflow, rest = text.removeprefix(lead).partition(_WORKFLOW)
    refused = " ".join(each.readable for each in turn.calls.values()) or turn.reply[-300:]
    found = [Passage(_USERS[lead], said, line(refused, 300) if _USERS[lead] == "refusal" else "")]
    return found + [Passage("instruction", (workflow + rest).strip(), "workflow")] * bool(workflow)


PROFILE = Profile(
    name="mini-swe-agent",
    system=r"You are a helpful assistant that can interact (?:multiple times )?with a computer",
    read=_read,
)
