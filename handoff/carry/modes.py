"""Leaves out what an agent has told its model of a mode that is over. A switch ends every mode of the old agent."""

import re
from collections.abc import Sequence
from dataclasses import replace

from handoff.profiles import codex
from handoff.profiles.profile import SYSTEM
from handoff.profiles.user_messages import SortedMessages
from handoff.session.entries import Entry, Handoff
from handoff.session.recipients import UNKNOWN
from handoff.snapshot import Snapshot, Trigger

FIRST_WORDS = 120  # characters, in which a text names its subject

_ABOUT_A_MODE = re.compile(r"(?<![a-z])(?:mode|output.style)(?![a-z])", re.IGNORECASE)
# What has another label is no word of the agent's own program, such as a file or a subagent's report.
_PROGRAMS_NOTICES = ("message", "mode", "prompt", "attachment", SYSTEM)
_WHOLE_STATE = "environment_details"  # Cline's, which gives its mode at the end
# A switch carries these files itself, and only if the new agent wouldn't read them.
_PROJECTS_INSTRUCTIONS = re.compile(
    r"\s*(?:# AGENTS\.md instructions|<user_instructions>|Instructions from: |<system-reminder>\s*Contents of .+:\n)"
)


def still_holding(state: Snapshot, path: Sequence[Entry], trigger: Trigger) -> tuple[SortedMessages, list[str]]:
    """What was said in the user's role, without what is over. Also gives the texts that were left out."""
    said = state.said
    changes = [entry for entry in path if type(entry) is Handoff and entry.reason == "provider"]
    changed_at = max((entry.id for entry in changes), default=0)
    switched_at = max((entry.id for entry in changes if entry.instructions is not None), default=0)
    if trigger.reason == "provider" and trigger.recipient != UNKNOWN:  # a brief may be for the same agent
        changed_at = state.tip + 1
    if trigger.instructions is not None:
        switched_at = changed_at

    def is_over(entry: int, text: str, label: str | None = None) -> bool:
        """An instruction has no `label`."""
        config = state.log.config(entry) if entry < changed_at else None
        if not (config and config.imported):
            return False
        if _PROJECTS_INSTRUCTIONS.match(text):
            return entry < switched_at
        if label == _WHOLE_STATE or codex.OWN_SETUP.match(text):
            return True
        return label in (None, *_PROGRAMS_NOTICES) and bool(_ABOUT_A_MODE.search(text[:FIRST_WORDS]))

    instructions = [told for told in said.instructions if not is_over(told.entry, told.text)]
    notices = [notice for notice in said.notices if not is_over(notice.entry, notice.text, notice.source)]
    left_out = []
    for entry, passage in said.set_aside:
        if is_over(entry, passage.text, None if passage.kind == "instruction" else passage.about):
            left_out.append(passage.text)
    return replace(said, instructions=instructions, notices=notices), left_out
