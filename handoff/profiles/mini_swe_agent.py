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


def _read_text(text: str, turn: Turn, recognised: bool) -> list[Passage] | None:
    if not recognised:
        return by_start(text, _STARTS)
    lead = next((lead for lead in _USERS if text.startswith(lead)), None)
    if lead is None:
        return by_start(text, [*_STARTS, *_GENERIC_STARTS])
    words, workflow, rest = text.removeprefix(lead).partition(_WORKFLOW)
    about = ""
    if _USERS[lead] == "refusal":
        about = line(" ".join(call.readable for call in turn.calls.values()) or turn.reply[-300:], 300)
    passages = [Passage(_USERS[lead], words, about)]
    if workflow:
        passages.append(Passage("instruction", (workflow + rest).strip(), "workflow"))
    return passages


PROFILE = Profile(
    name="mini-swe-agent",
    system=r"You are a helpful assistant that can interact (?:multiple times )?with a computer",
    read_text=_read_text,
    starts=_STARTS,
)
