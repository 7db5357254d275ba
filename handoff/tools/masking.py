"""Hides keys from the model in tool results, and keeps it from writing the mask where the key belongs."""

from handoff.dialects.parts import Part
from handoff.session.entries import Config, Entry, Message
from handoff.session.log import Log
from handoff.session.plain import whole
from handoff.session.secrets import MASK
from handoff.tools.tool import ToolError

_WRITE_NOTHING = ("read", "plan", "recall", "ask_parent")


class Masking:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._began_after = log.last_id
        self._masked_a_result = False

    def masked(self, result: str) -> str:
        text = whole(result)
        shown = self._log.secrets.mask(text)
        self._masked_a_result |= shown != text
        return shown

    def refuse_copy(self, call: Part) -> None:
        """Raises if a call with valid arguments holds the mask, in a session where that stands for a key."""
        if call.name in _WRITE_NOTHING or MASK not in call.readable:
            return
        arguments = call.arguments
        if call.name == "edit" and str(arguments.get("old")).count(MASK) >= str(arguments.get("new", MASK)).count(MASK):
            return  # it matches only in a file that really has these words
        if self._masked_a_result or any(map(self._may_hide_key, self._log.back(self._log.head))):
            raise ToolError("masked", path=str(arguments.get("path") or "a file"))

    def _may_hide_key(self, entry: Entry) -> bool:
        """Of this run's own results it is known whether the words came from a file."""
        if type(entry) is Config:
            return MASK in str(entry.request)
        kinds = ("user",) if entry.id > self._began_after else ("user", "result")
        return type(entry) is Message and any(MASK in part.text for part in entry.parts if part.kind in kinds)
