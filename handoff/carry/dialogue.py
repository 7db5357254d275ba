"""The user's side of the conversation: their messages, which is the current request, and how its turn stands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from handoff.carry.excerpts import Excerpts
from handoff.dialects.attachments import attachments_in
from handoff.dialects.parts import ATTACHMENT_TOKENS
from handoff.profiles.profile import NOISE, PASSIVE, SYSTEM, UNSURE, Passage
from handoff.profiles.user_messages import Notice, SortedMessages, UserMessage
from handoff.session.entries import Attachment, Message
from handoff.snapshot import Snapshot

MOST_ATTACHMENTS = 8
MOST_LEFT_BEHIND = 20  # entries that are named for having attachments that don't cross


@dataclass(frozen=True)
class Dialogue:
    """What was said in the user's role. Each of the user's messages is in `answered` or in `unanswered`."""

    answered: Sequence[UserMessage] = ()
    unanswered: Sequence[UserMessage] = ()  # the child has to act on these
    harness: Sequence[UserMessage] = ()  # instructions that another agent's program put into user messages
    notices: Sequence[Notice] = ()  # all else that isn't the user's, and is worth the child's knowing
    summary: UserMessage | None = None  # the newest that another agent made of its own history
    finished: bool = False  # the parent's last reply was an answer
    notified: bool = False  # and then its harness sent something
    stopped: bool = False  # the user cut the last turn short, and has asked for nothing since

    @property
    def messages(self) -> list[UserMessage]:
        return sorted([*self.answered, *self.unanswered], key=lambda message: message.entry)

    @property
    def current(self) -> list[UserMessage]:
        """The current request. It is several messages if none of them has had a reply."""
        return [message for message in (*self.answered, *self.unanswered) if message.current]

    @property
    def request_entry(self) -> int:
        return self.current[-1].entry if self.current else 0

    @property
    def begun_at(self) -> int:
        """The entry of the notice that began the newest turn, if the user surely didn't."""
        return max((notice.entry for notice in self.notices if notice.current and notice.source != UNSURE), default=0)

    @property
    def before_system_messages(self) -> set[int]:
        """The entries of the replies after which a system message woke the agent. The log shows no break there."""
        return {notice.entry for notice in self.notices if notice.source == SYSTEM}

    @property
    def unsure_at(self) -> list[int]:
        """The entries of the notices that may hold part of the current request."""
        return sorted({notice.entry for notice in self.notices if notice.source == UNSURE})

    @property
    def resumed_at(self) -> int:
        """The entry in which work that was started for the current request last reported back, after a reply."""
        resuming = [notice.entry for notice in self.notices if notice.resumes and notice.begins_turn]
        return max((entry for entry in resuming if entry > self.request_entry), default=0)

    @property
    def earlier(self) -> list[UserMessage]:
        """The messages that have had a reply, but for the current request and the asides to it."""
        asides = set(self.asides)
        return [message for message in self.answered if not (message.current or message in asides)]

    @property
    def asides(self) -> list[UserMessage]:
        """What the user has added to their newest request while the agent worked, and has had a reply."""
        asked_at = max((message.entry for message in _requests(self.messages)), default=0)
        return [message for message in self.answered if message.kind == "aside" and message.entry > asked_at]

    def excerpts(self, messages: Sequence[UserMessage]) -> Excerpts:
        """Ranks the sentences of these messages, once for any number of tries at a fit."""
        key = tuple(messages)
        if key not in self._ranked:
            self._ranked[key] = Excerpts(key)
        return self._ranked[key]

    @cached_property
    def _ranked(self) -> dict[tuple[UserMessage, ...], Excerpts]:
        return {}


class Attachments(NamedTuple):
    """The images and files of a conversation."""

    crossing: Sequence[Attachment] = ()
    left_behind: Sequence[int] = ()  # the entries of the others


def dialogue_of(
    said: SortedMessages, messages: Sequence[Message], last_step: Sequence[Message], stopped: bool
) -> Dialogue:
    """Sorts what was said by how the last turn stands. `stopped` means that the user has just cut it short."""
    noticed = {notice.entry for notice in said.notices}
    # An item that has no role passes for the model's, though it may be a notice.
    replies = [entry.id for entry in messages if entry.replies and ("role" in entry.message or entry.id not in noticed)]
    replied_at = max(replies, default=0)
    since_reply = [passage for entry, passage in said.set_aside if entry > replied_at]
    notices = _with_current_notices(said, replies)
    if any(notice.current for notice in notices):
        marked = list(said.user)
    else:
        marked = _with_current_marked(said.user, replied_at, stopped)
    woken = any(notice.begins_turn and notice.entry >= replied_at for notice in notices)

    is_waiting = woken and not stopped
    is_waiting |= any(message.current and message.entry > replied_at for message in _requests(marked))
    interrupted = stopped or any(passage.kind == "interruption" for passage in since_reply)
    stopped = interrupted and not is_waiting

    # What asks nothing of the child stands with the earlier messages, and so does all that a stop has overtaken.
    answered, unanswered = [], []
    for message in marked:
        if message.entry <= replied_at or message.kind == "command" or message.stopped or stopped:
            answered.append(message)
        else:
            unanswered.append(message)

    request = next((message.entry for message in reversed(marked) if message.current), 0)
    command_text = _text_of_command(said, messages, request)
    return Dialogue(
        answered=answered,
        unanswered=unanswered,
        harness=[*said.instructions, *command_text],
        notices=[notice for notice in notices if UserMessage(notice.entry, notice.text) not in command_text],
        summary=said.summary,
        finished=not (stopped or woken or _is_at_work(last_step, since_reply)),
        notified=any(_is_notification(passage) for passage in since_reply),
        stopped=stopped,
    )


def _with_current_notices(said: SortedMessages, replies: Sequence[int]) -> list[Notice]:
    """Marks the notices that began the newest turn, if the user didn't."""
    asked_at = max((message.entry for message in _requests(said.user)), default=0)
    beginning = [notice for notice in said.notices if notice.begins_turn and not notice.resumes]
    if not beginning or beginning[-1].entry < asked_at:
        return said.notices
    # A system message has the entry of the reply before it.
    idle_since = max((reply for reply in replies if reply <= beginning[-1].entry), default=0)
    current = {notice for notice in beginning if notice.entry >= idle_since}
    return [replace(notice, current=notice in current) for notice in said.notices]


def _requests(messages: Sequence[UserMessage]) -> list[UserMessage]:
    """An aside, an answer or a refusal belongs to the request that was at work, unless there is none."""
    requests = [message for message in messages if message.kind == "request"]
    return requests or [message for message in messages if message.kind == "aside"][:1]


def _with_current_marked(messages: Sequence[UserMessage], replied_at: int, stopped: bool) -> list[UserMessage]:
    """The current request is those that wait for a reply, or else the last. One that was stopped unanswered is over."""
    if stopped and (requests := _requests(messages)):
        messages = [replace(message, stopped=True) if message is requests[-1] else message for message in messages]
    requests = _requests(messages)
    waiting = [request for request in requests if request.entry > replied_at]
    current = [request for request in waiting if not request.stopped] if waiting else requests[-1:]
    chosen = set(map(id, current))
    return [replace(message, current=True) if id(message) in chosen else message for message in messages]


def _is_at_work(last_step: Sequence[Message], since_reply: Sequence[Passage]) -> bool:
    if any(passage.kind == "output" or passage.about == "error" for passage in since_reply):
        return True
    if any(part.kind in ("call", "result", "attachment") for entry in last_step for part in entry.parts):
        return True
    return bool(last_step) and _breaks_off(last_step[-1])


def _breaks_off(last: Message) -> bool:
    """A session that is still running, or was killed, can end in the middle of a reply."""
    announces = any(part.kind == "reply" and part.text.rstrip().endswith((":", "：")) for part in last.parts[-1:])
    return last.message.get("phase") == "commentary" or announces or (last.from_model and not last.replies)


def _is_notification(passage: Passage) -> bool:
    return passage.kind != "summary" and passage.about not in (*NOISE, *PASSIVE)


def _text_of_command(said: SortedMessages, messages: Sequence[Message], request: int) -> list[UserMessage]:
    """What the harness made of the current request, if that is a slash command. The child can't work without it."""
    if not any(message.entry == request and message.text.startswith("/") for message in said.user):
        return []
    end = _end_of_request(messages, request)
    return [
        UserMessage(entry, passage.text)
        for entry, passage in said.set_aside
        if request <= entry < end and passage.about in ("skill", "message")
    ]


def sent_with(messages: Sequence[Message], request: int) -> set[int]:
    """The entries that the model was sent together with a request: those between the replies on each side of it."""
    start = next((entry.id for entry in reversed(messages) if entry.id < request and entry.from_model), 0)
    end = _end_of_request(messages, request)
    return {entry.id for entry in messages if start < entry.id < end}


def _end_of_request(messages: Sequence[Message], request: int) -> float:
    """The entry of the first reply to the request, or infinity while it has none."""
    return next((entry.id for entry in messages if entry.id > request and entry.from_model), float("inf"))


def attachments_of(state: Snapshot, messages: Sequence[Message], request: int, may_cross: bool) -> Attachments:
    """Chooses the images and files that cross: those of the current request, and the newest screenshot."""
    holders = [entry for entry in messages if not entry.from_model and _has(entry, "attachment")]
    in_generation = {entry.id for entry in state.generation.logged}
    with_request = sent_with(messages, request)

    asked = [entry for entry in holders if entry.id in with_request and (entry.user_texts or not _has(entry, "result"))]
    wanted = [attachment for entry in asked for attachment in _attachments_in(state, entry)]
    if holders and holders[-1].id in in_generation and holders[-1] not in asked:
        newest = _attachments_in(state, holders[-1])
        wanted += newest[-1:] if _has(holders[-1], "result") else newest

    most = min(MOST_ATTACHMENTS, max(2, state.budget // 8 // ATTACHMENT_TOKENS))
    if not may_cross:
        wanted = []
    elif len(wanted) > most:
        wanted = [*wanted[: most - 1], wanted[-1]]

    left_behind = []
    for entry in holders:
        matters = entry.id in in_generation or entry.user_texts
        if matters and any(attachment not in wanted for attachment in _attachments_in(state, entry)):
            left_behind.append(entry.id)
    return Attachments(wanted, left_behind[-MOST_LEFT_BEHIND:])


def _attachments_in(state: Snapshot, entry: Message) -> list[Attachment]:
    """They are counted in the log's own message, of which the caller may have dropped some."""
    logged = state.unredacted.log.entries[entry.id]
    blocks = attachments_in(logged.message) if type(logged) is Message else ()
    shown = list(attachments_in(entry.message))
    return [Attachment(entry=entry.id, ordinal=ordinal) for ordinal, block in enumerate(blocks) if block in shown]


def _has(entry: Message, kind: str) -> bool:
    return any(part.kind == kind for part in entry.parts)
