"""opencode, as it exports a session: its `info`, then messages, which in version 1 are made of parts."""

import re
from collections.abc import Iterator

from handoff.dialects.parts import Json
from handoff.transcripts import opencode_messages
from handoff.transcripts.blocks import (
    attachment_block,
    call_block,
    injected,
    result_block,
    said,
    text_block,
    thinking_block,
)
from handoff.transcripts.reader import (
    Counted,
    Event,
    Item,
    Mark,
    Reader,
    Rewind,
    aborted_item,
    harness_item,
    known_role,
)

_DATA_URL = re.compile(r"data:(image/[\w.+-]+|application/pdf);base64,")
_REVERTED = "reverted"


class Opencode(Reader):
    format = "opencode"
    dialect = "anthropic"

    def __init__(self) -> None:
        super().__init__()
        self._revert: Json = {}  # /undo only names a place; what follows it is deleted at the next message
        self._busy_until = 0  # when the last reply ended, if its turn went on after it
        self._in_mid_turn = False  # the same for version 2, which stores messages in the order that they were sent

    @staticmethod
    def knows(record: Json) -> bool:
        info = record.get("info")
        return isinstance(info, dict) and ("role" in info if "parts" in record else str(info.get("id"))[:4] == "ses_")

    def read(self, record: Json) -> Iterator[Event]:
        if "info" not in record and str(record.get("id")).startswith("msg_"):
            yield from self._typed_message(record)
            return
        info = record["info"]
        if "parts" not in record:
            self.note(info["id"], info.get("directory") or (info.get("location") or {}).get("directory"))
            self.subagent = bool(info.get("parentID"))
            self._revert = dict(info.get("revert") or {})
            self.edits = {**self.edits, **info.get("handoffEdits", {})}
            return
        self.note(info.get("sessionID"), None)
        parts = record["parts"]
        if self._revert and info["id"] == self._revert.get("messageID"):
            named = self._revert.get("partID")
            at = [part["id"] for part in parts].index(named) if named else 0
            yield from self._message(info, parts[:at]) if at else ()
            yield Mark(_REVERTED)
            parts = parts[at:]
        yield from self._message(info, parts)
        if not info.get("summary") and "modelID" in info and (usage := opencode_messages.usage_of(info)):
            yield Counted(f"{info.get('providerID')}/{info['modelID']}", usage)

    def finish(self) -> Iterator[Event]:
        yield Rewind(_REVERTED)

    def _typed_message(self, message: Json) -> Iterator[Event]:
        if message["id"] == self._revert.get("messageID"):
            yield Mark(_REVERTED)
        yield from opencode_messages.events(message, self.subagent, self._in_mid_turn, self.text_as_sent)
        self.compactions += message["type"] == "compaction" and message["status"] == "completed"
        if message["type"] in ("assistant", "idle"):
            self._in_mid_turn = message.get("finish") == "tool-calls" and not message.get("error")

    def _message(self, info: Json, parts: list[Json]) -> Iterator[Item]:
        time, error = info.get("time") or {}, info.get("error")
        if known_role(info, ("user", "assistant")) == "user":
            yield from self._user(parts, aside=0 < time.get("created", 0) < self._busy_until)
            return
        self._busy_until = time.get("completed", 0) if info.get("finish") == "tool-calls" and not error else 0
        if not info.get("summary"):
            yield from _reply(parts, self.text_as_sent)
        elif not error and (text := "\n".join(part["text"] for part in parts if part["type"] == "text")):
            self.compactions += 1
            yield harness_item(text, summary=True)
        if error and error["name"] == "MessageAbortedError":
            yield aborted_item()

    def _user(self, parts: list[Json], aside: bool) -> Iterator[Item]:
        typed: list[Json] = []
        added: list[Json] = []
        for part in parts:
            if part.get("ignored"):  # it is never sent to the model
                continue
            text = part["prompt"] if part["type"] == "subtask" else part.get("text")
            text = text and self.text_as_sent(part.get("id"), text)
            # The content of a mentioned picture is marked as synthetic, though the user chose it.
            foreign = self.subagent or (text and part.get("synthetic"))
            (added if foreign else typed).extend([text_block(text)] if text else _attachments([part]))
        yield from said("user", typed, aside)
        yield from injected(added)


def _reply(parts: list[Json], as_sent: opencode_messages.AsSent) -> Iterator[Item]:
    """Older versions keep all the steps of a turn in one message."""
    blocks: list[Json] = []
    results: list[Json] = []
    for part in [*parts, {"type": "step-start"}]:
        if part["type"] == "step-start":
            yield from said("assistant", blocks)
            yield from said("user", results)
            blocks, results = [], []
        elif part["type"] in ("text", "reasoning") and part["text"]:
            blocks.append(text_block(part["text"]) if part["type"] == "text" else thinking_block(part["text"]))
        elif part["type"] == "tool":
            state = part["state"]
            blocks.append(call_block(part["callID"], part["tool"], state.get("input")))
            if state["status"] in ("completed", "error"):
                failed = state["status"] == "error"
                text = text_block(as_sent(part["callID"], state["error" if failed else "output"]))
                content = [text, *_attachments(state.get("attachments") or []), *_exit_code(state)]
                results.append(result_block(part["callID"], content, failed))


def _exit_code(state: Json) -> list[Json]:
    """A command that failed is `completed` too, and its output doesn't say so."""
    code = (state.get("metadata") or {}).get("exit")
    return [text_block(f"Exit code: {code}")] if code else []


def _attachments(parts: list[Json]) -> list[Json]:
    found = (_DATA_URL.match(part.get("url", "")) for part in parts)
    return [attachment_block(each[1], each.string[each.end() :]) for each in found if each]
