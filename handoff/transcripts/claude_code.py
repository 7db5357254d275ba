"""Claude Code. Records are taken in the order of the file, since its chain of parents leaves results out."""

from collections.abc import Iterator
from typing import Any

from handoff.dialects.base import content_parts
from handoff.dialects.parts import Json, Usage
from handoff.dialects.usage import of_messages
from handoff.profiles.claude_code import REFUSAL_MARK
from handoff.profiles.speakers import OPENING, Speakers
from handoff.text import line
from handoff.transcripts.blocks import text_block
from handoff.transcripts.claude_code_turns import Turns, parents_first
from handoff.transcripts.reader import Counted, Event, Item, Reader, Unknown, failed_item, harness_item, known_role

_MODES = {
    "plan_mode": "Plan mode is active. Nothing but the plan may be changed until the user approves it.",
    "plan_mode_exit": "Exited plan mode.",
}
# Attachments that tell a child nothing, or that are only for the screen.
_ROUTINE = ("skill_listing", "task_reminder", "todo_reminder", "hook_system_message", "hook_non_blocking_error")
_HOOKS_THAT_PRINT = ("SessionStart", "UserPromptSubmit")  # what any other hook prints isn't sent to the model


class ClaudeCode(Reader):
    format = "claude-code"
    dialect = "anthropic"

    def __init__(self) -> None:
        super().__init__()
        self._speakers = Speakers(agent=self.format)
        self._seen: set[str] = set()
        self._queued: list[str] = []  # typed during a step, and not yet delivered
        self._delivered: list[str] = []  # since the last reply; another record may tell of each again
        self._main_chain = False
        self._broken_off = False  # the last message is a text that the model didn't end its turn with
        self._turns = Turns()

    @staticmethod
    def knows(record: Json) -> bool:
        return record.get("type") in ("user", "assistant") and isinstance(record.get("message"), dict)

    def in_order(self, records: Iterator[Any]) -> Iterator[Any]:
        return parents_first(records)

    def read(self, record: Json) -> Iterator[Event]:
        kind = record["type"]
        yield from self._turns.follow(record)
        if isinstance(record.get("message"), dict) and "role" in record["message"]:
            known_role(record["message"], ("user", "assistant", "system"))
        if record.get("isVirtual") or record.get("isDisplayOnly"):  # it is never sent to the model
            raise Unknown
        if kind in ("user", "assistant"):
            yield from self._message(record)
        elif kind == "queue-operation":
            yield from self._queue(record["operation"], _text(record.get("content")))
        elif kind == "attachment" and record["attachment"]["type"] == "queued_command":
            text = _text(record["attachment"]["prompt"])
            if not self._told(text):
                self._delivered.append(text)
                by_user = record["attachment"].get("commandMode", "prompt") == "prompt"
                yield Item({"role": "user", "content": text}, None if by_user else "harness", aside=by_user)
        elif kind == "attachment" and (reminder := _reminder(record["attachment"])):
            if record.get("isSidechain") or self._repeated(record):
                raise Unknown
            yield harness_item(f"<system-reminder>\n{reminder}\n</system-reminder>")
        elif kind == "attachment":
            texts = _attached_texts(record["attachment"])
            if not texts or (record.get("isSidechain") and self._main_chain) or self._repeated(record):
                raise Unknown
            yield from map(harness_item, texts)
        elif kind == "system" and record.get("subtype") == "compact_boundary":
            self.compactions += not self._repeated(record)
        else:
            raise Unknown

    def finish(self) -> Iterator[Event]:
        if self._broken_off:
            yield failed_item("The transcript ends in the middle of a reply.")

    def _message(self, record: Json) -> Iterator[Event]:
        sidechain = bool(record.get("isSidechain"))
        self._main_chain = self._main_chain or not sidechain
        # A subagent's records are a conversation only in a file of their own.
        self.subagent = not self._main_chain
        if (sidechain and self._main_chain) or self._repeated(record):
            raise Unknown
        self.note(None if sidechain else record.get("sessionId"), record.get("cwd"))
        message = {"role": record["type"], "content": record["message"]["content"]}
        if record.get("toolDenialKind") == "user-rejected" and (reason := record.get("userFeedback")):
            # Claude Code sends this beside the result, where no tool can write.
            message["content"] = [*message["content"], text_block(f"{REFUSAL_MARK}{reason}")]
        texts = record["type"] == "assistant" and [part.kind for part in content_parts("reply", message["content"])]
        self._broken_off = texts == ["reply"] and record["message"].get("stop_reason") in ("tool_use", "max_tokens")
        if record["type"] == "assistant":
            self._delivered.clear()
            yield Item(message)
            if usage := usage_of(record["message"].get("usage")):
                yield Counted(str(record["message"].get("model")), usage)
            yield from [failed_item("The request failed.")] if record.get("isApiErrorMessage") else ()
        elif not ((self._queued or self._delivered) and self._told(_text(message["content"]))):
            injected = sidechain or record.get("isMeta") or record.get("isCompactSummary")
            yield Item(message, "harness" if injected else None, summary=bool(record.get("isCompactSummary")))

    def _queue(self, operation: str, text: str) -> Iterator[Item]:
        if operation == "enqueue" and self._speakers.typed(text).strip():
            self._queued.append(text)
        elif operation == "popAll":
            self._queued.clear()
        elif operation == "remove" and self._queued and (not text or text in self._queued):
            text = self._queued.pop(self._queued.index(text) if text else 0)
            self._delivered.append(text)
            yield Item({"role": "user", "content": text}, aside=True)

    def _told(self, text: str) -> bool:
        """Whether this text has been counted already. Either way it is no longer waiting."""
        if text in self._delivered:
            self._delivered.remove(text)
            return True
        if text in self._queued:
            self._queued.remove(text)
        return False

    def _repeated(self, record: Json) -> bool:
        """A resumed session can write earlier records again."""
        uuid = record.get("uuid")
        if uuid in self._seen:
            return True
        self._seen |= {uuid} if uuid else set()
        return False


def usage_of(usage: Json | None) -> Usage | None:
    """As Claude Code gives a count, in its files and in what it prints."""
    counted = of_messages(usage)
    return counted if counted and counted.input else None


def _reminder(attachment: Json) -> str | None:
    if attachment["type"] == "edited_text_file":
        return f"Note: {line(str(attachment['filename']), 400)} changed on disk since it was read."
    return _MODES.get(attachment["type"])


def _attached_texts(attachment: Json) -> list[str]:
    """What a hook has added, or the text of an attachment whose type we don't know. Our opening stays as it is."""
    kind = str(attachment["type"])
    if kind in _ROUTINE or (kind == "hook_success" and attachment.get("hookEvent") not in _HOOKS_THAT_PRINT):
        return []
    given = attachment.get("content") or attachment.get("text") or attachment.get("prompt")
    tag = "hook_output" if kind.startswith("hook_") else "attachment"
    texts = []
    for text in given if isinstance(given, list) else [given]:
        if isinstance(text, str) and text.strip():
            is_opening = kind == "hook_additional_context" and OPENING.match(text)
            texts.append(text if is_opening else f"<{tag}>\n{text}\n</{tag}>")
    return texts


def _text(content: Any) -> str:
    return "\n".join(part.text for part in content_parts("user", content) if part.kind == "user")
