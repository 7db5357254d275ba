"""Claude Code. Records are taken in the order of the file, since its chain of parents leaves results out."""

from collections.abc import Iterator
from typing import Any

from handoff.dialects.base import content_parts
from handoff.dialects.parts import Json, Usage
from handoff.dialects.usage import of_messages
from handoff.profiles.claude_code import REFUSAL_MARK
from handoff.profiles.speakers import Speakers
from handoff.transcripts.blocks import injected, text_block
from handoff.transcripts.claude_code_attachments import items_of, pictures_in
from handoff.transcripts.claude_code_turns import Turns, parents_first
from handoff.transcripts.reader import Counted, Event, Item, Reader, Unknown, failed_item, known_role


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
        self._restoring = False  # since a compaction, nobody has replied or named a file
        self._renders = False  # this version writes down what it sends for an attachment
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
            yield from self._delivery(record)
        elif kind == "attachment":
            yield from self._attachment(record)
        elif kind == "system" and record.get("subtype") == "compact_boundary":
            self.compactions += not self._repeated(record)
            self._restoring = True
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
        if self._restoring and not record.get("isCompactSummary"):
            self._restoring = record["type"] == "user" and "@" not in _text(message["content"])
        if record["type"] == "assistant":
            self._delivered.clear()
            yield Item(message)
            if usage := usage_of(record["message"].get("usage")):
                yield Counted(str(record["message"].get("model")), usage)
            yield from [failed_item("The request failed.")] if record.get("isApiErrorMessage") else ()
        elif not ((self._queued or self._delivered) and self._told(_text(message["content"]))):
            injected = sidechain or record.get("isMeta") or record.get("isCompactSummary")
            yield Item(message, "harness" if injected else None, summary=bool(record.get("isCompactSummary")))

    def _attachment(self, record: Json) -> Iterator[Item]:
        if record.get("isSidechain") and self._main_chain:
            raise Unknown
        # After a compaction Claude Code reads the newest files again. The log has them from the first time.
        restored = self._restoring and record["attachment"]["type"] == "file"
        items = list(items_of(record, self._renders))
        self._renders = self._renders or "rendered" in record
        if restored or not items or self._repeated(record):
            raise Unknown
        yield from items

    def _delivery(self, record: Json) -> Iterator[Item]:
        """A message that waited for the end of a step. The queue's own records have its text, but no picture."""
        attachment = record["attachment"]
        text = _text(attachment["prompt"])
        if not self._told(text):
            self._delivered.append(text)
            by_user = attachment.get("commandMode", "prompt") == "prompt"
            yield Item({"role": "user", "content": text}, None if by_user else "harness", aside=by_user)
        if not self._repeated(record):
            yield from injected(list(pictures_in(attachment["prompt"])))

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


def _text(content: Any) -> str:
    return "\n".join(part.text for part in content_parts("user", content) if part.kind == "user")
