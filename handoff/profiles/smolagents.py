"""smolagents, which sends the output of its tools as the user's text."""

from handoff.profiles.profile import Passage, Profile, Start, Turn, by_start

_TASK = "New task:\n"
_CALLING = "Calling tools:\n["
_STARTS = (
    Start(r"Observation:|Call id: |Error:\n", "output", "tool output"),
    Start(r"Now proceed and carry out this plan\.|Based on the above, please provide an answer", "notice", "prompt"),
)


def _read_text(text: str, turn: Turn, recognised: bool) -> list[Passage] | None:
    if not (recognised or _CALLING in turn.reply):
        return None
    if text.startswith(_TASK):
        return [Passage("request", text.removeprefix(_TASK))]
    found = by_start(text, _STARTS)
    output, joined, task = text.rpartition(f"\n{_TASK}")
    # A second task is joined to the output of the first one's last step.
    if found and joined and "final_answer" in turn.reply:
        return [found[0]._replace(text=output), Passage("request", task)]
    return found


PROFILE = Profile(
    name="smolagents",
    system=r"expert assistant who can solve any task using (?:code|tool calls)",
    first_message=_TASK,
    own_tools=("final_answer", "python_interpreter", "visit_webpage"),
    read_text=_read_text,
    marks=(_CALLING,),
)
