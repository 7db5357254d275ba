"""The entries of a log, and the line of JSON that each is stored as. `docs/sessions.md` describes them."""

import re
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError, from_json, to_json

from handoff.dialects import DIALECTS
from handoff.dialects.base import Clips, DialectName, content_parts, role_of
from handoff.dialects.parts import Json, Part, Usage, tokens, weigh
from handoff.errors import InputError
from handoff.session.plain import MOST_NESTING, storable, whole
from handoff.text import line

FORMAT = 1
MOST_ENTRY_BYTES = 64 << 20
PADDING = b"\x00\xef\xbb\xbf \t\r\n"
NEWEST_FORMAT = 2
LONGEST_NAME = 64  # characters, of a speaker
PIECE_NAME = r"^[0-9a-f]{32}-[0-9a-f]{32}$"
# How an opening begins inside another agent.
OPENING = re.compile(r'<handoff session="([a-z0-9_.-]+)" entry="(\d{1,12})" check="([0-9a-f]+)"[^>\n]*>')

Phase = Literal["note", "ask", "answer", "decide", "manage", "prefetch"]
Reason = Literal["budget", "overflow", "requested", "provider", "cost"]


class Header(BaseModel):
    """The first line."""

    type: Literal["session"] = "session"
    format: int = FORMAT
    id: str
    created: float = 0.0
    source: str = "agent"
    folder: str | None = None
    forked_from: str | None = None
    # The id, in its own agent, of the session that was read or switched from. Or its own, if `Agent` was given a name.
    agent_session: str | None = None


class Beginning(BaseModel):
    """Where the entries are that come before a log's own lines. `shared.py` keeps them."""

    family: str = Field(pattern=r"^[0-9a-f]{20}$")
    piece: str = Field(pattern=PIECE_NAME)  # the last


class SharingHeader(Header):
    """Only such a log has format 2, so an older release still opens all the others."""

    format: int = 2
    beginning: Beginning


class Node(BaseModel):
    """A place in the tree. The log sets these fields as it appends; parent 0 is the root."""

    id: int = 0
    parent: int = 0
    time: float = 0.0


class Config(Node):
    """What goes with the messages from here on: model, system prompt and tools, and how the run was set up."""

    type: Literal["config"] = "config"
    dialect: DialectName
    request: Json
    settings: Json = Field(default_factory=dict)
    window: int | None = None  # as learned from the provider's errors
    prices: dict[str, float] | None = None  # the user's own, in US dollars for a million tokens
    budget: int | None = None  # as it came to, for the report
    imported: bool = False  # the messages after it are another tool's, and are never sent as they are
    agent: str | None = None  # the name of the one that holds the session
    replaced: dict[int, Json] | None = None  # as in a message, for a request that brought no new one

    @cached_property
    def weight(self) -> int:
        return tokens(str(self.request))

    @property
    def system_prompt(self) -> str:
        dialect = DIALECTS[self.dialect]
        parts = content_parts("instruction", self.request.get("system") or self.request.get("instructions"))
        parts += [part for message in dialect.history(self.request) for part in dialect.parts(message)]
        return "\n".join(part.text for part in parts)


class Change(BaseModel):
    """A file that was written. Each state is the hash of its content, or None where there was no file."""

    path: str
    before: str | None
    after: str | None
    mode_before: int | None = None
    mode_after: int | None = None
    folder_modes: dict[str, int] = Field(default_factory=dict)  # of the folders above it, before the write


class Checkout(BaseModel):
    """Where git stood in a run's worktree."""

    commit: str = Field(pattern=r"^[0-9a-f]+$")  # HEAD's
    tip: str = Field(pattern=r"^[0-9a-f]+$")  # of the run's branch
    on_branch: bool
    staged: str | None = Field(default=None, pattern=r"^[0-9a-f]+$")  # the index's tree, which only a rewind keeps


class TreeState(BaseModel):
    """A snapshot of the whole working folder. Its files are on the machine that took it."""

    id: str = Field(pattern=r"^[0-9a-f]+$")
    time: float
    left_out: list[str] = Field(default_factory=list)
    notes: str | None = Field(default=None, pattern=r"^[0-9a-f]+$")  # its record of modes, and of who changed what
    checkout: Checkout | None = None


class Message(Node):
    """One message, in its provider's JSON. The first message of a reply that we received names its `model`."""

    type: Literal["message"] = "message"
    dialect: DialectName
    message: Json
    voice: Literal["user", "harness"] | None = None  # None leaves it to the table of harness texts
    model: str | None = None
    usage: Usage | None = None
    clips: dict[int, str] | None = None  # what is sent in place of the nth user text or result
    unbound: bool = False  # its thinking belongs to another prefix, and is not sent
    changes: list[Change] | None = None  # made by the calls that this message answers
    pins: str | None = None  # a rule that the user set outright
    drops: str | None = None  # a rule that the user withdrew outright
    said_at: str | None = None  # in ISO 8601, where `time` doesn't tell: a transcript's timestamp, or a cassette's day
    aside: bool = False  # typed while the agent was at work
    posted: str | None = None  # the id that it had on its way from `handoff runs send`
    summary: bool = False  # another agent's, of its own history
    tree: TreeState | None = None  # the folder when the user typed this, or once these calls had run
    refusals: dict[str, str] | None = None  # by call id, what the user said in refusing it
    replaced: dict[int, Json] | None = None  # by entry, what the caller sends from here on in place of its message
    copies: list[str] | None = None  # in the messages from here on, of text that was replaced on another branch

    @cached_property
    def parts(self) -> list[Part]:
        return DIALECTS[self.dialect].parts(self.message)

    @cached_property
    def weight(self) -> int:
        return weigh(DIALECTS[self.dialect].parts(self.as_sent(self.message)) if self.clips else self.parts)

    @cached_property
    def user_texts(self) -> tuple[str, ...]:
        return tuple(part.text for part in self.parts if part.kind == "user")

    @property
    def speaker(self) -> str:
        """The name that a message in the user's role gives for its writer, if any."""
        name = self.message.get("name")
        return line(name, LONGEST_NAME) if isinstance(name, str) and role_of(self.message) == "user" else ""

    @cached_property
    def from_model(self) -> bool:
        kinds = {part.kind for part in self.parts}
        spoke = bool(kinds) and kinds <= {"reply", "call", "thinking", "hosted"}
        return role_of(self.message) == "assistant" or ("role" not in self.message and spoke)

    @property
    def replies(self) -> bool:
        """Whether the model has said or called something here, and not only thought."""
        return self.from_model and not (self.parts and all(part.kind == "thinking" for part in self.parts))

    def changed(self, **fields: Any) -> "Message":
        """A copy with these fields. `model_copy` would keep the parts that were read from the old message."""
        return Message.model_validate({name: getattr(self, name) for name in Message.model_fields} | fields)

    def with_clips(self, clips: dict[int, str]) -> "Message":
        return self.changed(clips=(self.clips or {}) | clips)

    def as_sent(self, message: Json) -> Json:
        """Apply this entry's clips to its message, as the log or the caller has that."""
        return DIALECTS[self.dialect].clipped(message, Clips(self.clips)) if self.clips else message


class Side(Node):
    """A request that is in no view. One with `gave_up` marks a handoff that failed."""

    type: Literal["side"] = "side"
    phase: Phase
    prompt: str = ""
    text: str = ""
    model: str | None = None
    usage: Usage | None = None
    error: str | None = None
    gave_up: bool = False


class Rule(BaseModel):
    """An exact quotation of the user, and the entry that it comes from."""

    text: str
    entry: int
    speaker: str = ""  # their name, where the message gives one
    about: str = ""  # the question or the call that it answered
    # The sentences that notes named, if `text` has more to explain them.
    quoted: list[str] = Field(default_factory=list)


class Exchange(BaseModel):
    """One round of an interview."""

    read_back: str = ""  # what the child said that it understood, without its questions
    questions: list[str]
    corrections: list[str] = Field(default_factory=list)  # the parent's, of the read-back or of its own note
    answer: str  # the rest of what the parent said


def corrections_in(interview: list[Exchange]) -> list[str]:
    """The corrections of all rounds, each once."""
    return list(dict.fromkeys(correction for exchange in interview for correction in exchange.corrections))


class Command(BaseModel):
    command: str
    ending: str
    entry: int


class ToolUse(BaseModel):
    """A tool whose meaning we don't know, and its newest calls."""

    name: str
    count: int = 0
    calls: list[Command] = Field(default_factory=list)


class Failure(BaseModel):
    command: str
    kind: str  # "test" or "build"
    lines: list[str]
    entry: int
    folder: str = ""


class Proposal(BaseModel):
    """A plan that was put to the user."""

    text: str
    file: str = ""
    state: str  # "approved", "not approved", "waiting", or "put to the user" once they have said something else
    entry: int


class Page(BaseModel):
    """A web page that was fetched, and the entry with its text."""

    url: str
    entry: int


class Ledger(BaseModel):
    """What code knows of the work so far. Each list ends with its newest item."""

    read: list[str] = Field(default_factory=list)
    changed: list[str] = Field(default_factory=list)
    commands: list[Command] = Field(default_factory=list)
    plan: list[tuple[str, str]] = Field(default_factory=list)  # (status, step)
    plan_doubted_at: int = 0  # the entry of a call that may have set another
    items: list[tuple[str, str]] = Field(default_factory=list)  # (state, name), of a spec
    jobs: list[str] = Field(default_factory=list)
    branch: str | None = None
    dirty: list[str] = Field(default_factory=list)
    tools: list[ToolUse] = Field(default_factory=list)  # the rarest last
    background: dict[str, str] = Field(default_factory=dict)  # by id, what another agent's tools have started
    printed: dict[str, list[str]] = Field(default_factory=dict)  # by id, what such a job has said of its tests so far
    loaded: list[str] = Field(default_factory=list)  # skills and tools
    pages: list[Page] = Field(default_factory=list)
    folder: str = ""
    failure: Failure | None = None
    proposal: Proposal | None = None


class Left(BaseModel):
    """A tool result that stayed behind."""

    entry: int
    call: str
    tokens: int


class Loss(BaseModel):
    """What the log holds of a parent's generation and its child didn't get."""

    replies: int = 0  # and notices, of which nothing had room
    results: int = 0
    attachments: int = 0
    tokens: int = 0
    largest: list[Left] = Field(default_factory=list)
    clipped_words: list[int] = Field(default_factory=list)
    omitted_words: list[int] = Field(default_factory=list)
    shortened: list[str] = Field(default_factory=list)
    dropped_rules: list[str] = Field(default_factory=list)
    unverified: list[str] = Field(default_factory=list)
    one_off: list[str] = Field(default_factory=list)  # requests that a note gave as rules
    # By kind, the entries with a harness's text in the user's role.
    set_aside: dict[str, list[int]] = Field(default_factory=dict)


class Attachment(BaseModel):
    """The nth image or file of an entry."""

    entry: int
    ordinal: int


class Origin(BaseModel):
    """Where another agent keeps the parent of a handoff."""

    agent: str
    session: str  # the agent's own id
    folder: str
    transcript: str = ""
    model: str = ""
    point: str = ""  # the place in that session, in the agent's own terms


class Instructions(BaseModel):
    """A file of the project's, such as CLAUDE.md."""

    path: str
    text: str


class Handoff(Node):
    """The start of a generation. `opening` is the text of the child's first message, block by block."""

    type: Literal["handoff"] = "handoff"
    reason: Reason
    generation: int  # the child's; the first agent is generation 1
    opening: list[str]
    document: str
    note: str = ""
    rules: list[Rule] = Field(default_factory=list)
    interview: list[Exchange] = Field(default_factory=list)
    ledger: Ledger = Field(default_factory=Ledger)
    loss: Loss = Field(default_factory=Loss)
    before: int = 0
    after: int = 0
    degraded: str | None = None  # why no model could finish this handoff
    setting: str = ""  # for a caller's own history: a hash of what its writer saw besides the messages
    attachments: list[Attachment] = Field(default_factory=list)  # they follow the opening's text
    agent: str | None = None  # the one that takes over, if it isn't the parent's copy
    assignment: str = ""  # what that one was handed the work for, until the user asks for something else
    recipient: str = ""  # the child's provider, as `recipients.py` names it
    origin: Origin | None = None
    instructions: list[Instructions] | None = None  # since a switch, those that the agent doesn't read by itself
    focus: str = ""  # what the user asked the note to dwell on
    settings: Json = Field(default_factory=dict)  # the budget, the rounds and the carry that it was made with
    tree: TreeState | None = None  # the folder as the child found it

    @property
    def corrections(self) -> list[str]:
        """What the parent corrected in all the rounds, each once."""
        return corrections_in(self.interview)

    @cached_property
    def weight(self) -> int:
        texts = [Part("user", text) for text in self.opening]
        return weigh(texts + [Part("attachment") for _ in self.attachments])


class Edit(Node):
    """A change that another strategy makes to the view, on top of the earlier edits of its generation."""

    type: Literal["edit"] = "edit"
    strategy: str = ""
    lead: str = ""  # what is sent in place of the opening and of the messages before `first_kept`
    summary: str = ""  # the part of that which a model wrote
    first_kept: int = 0
    clips: dict[int, dict[int, str]] = Field(default_factory=dict)  # by entry
    note: str = ""  # the agent's own, for the next summary
    before: int = 0
    weight: int = 0  # of the messages in the view that it leaves
    setting: str = ""  # as in a handoff


class Head(Node):
    """A rewind: the session goes on from this entry's parent."""

    type: Literal["head"] = "head"
    left: int = 0  # the head before it
    changes: list[Change] | None = None  # the files that it restored
    tree_before: TreeState | None = None  # where it restored the folder from a snapshot
    tree: TreeState | None = None


Entry = Config | Message | Side | Handoff | Edit | Head
ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="type")])


def as_json(entry: BaseModel) -> Json:
    """An entry's fields, without those that say nothing. `type` leads, so a line can be told by how it starts."""
    fields: dict[str, Any] = entry.model_dump(mode="json", exclude_defaults=True, exclude={"message", "request"})
    # Left as they are, so that the check on nesting meets them before pydantic does.
    raw = {key: getattr(entry, key) for key in ("message", "request") if hasattr(entry, key)}
    always = {key: getattr(entry, key) for key in ("type", "format", "id", "parent") if hasattr(entry, key)}
    return always | fields | raw


def encode(entry: BaseModel, keys: list[str]) -> bytes:
    """An entry's line, with `keys` masked."""
    return as_line(as_json(entry), keys)


def as_line(fields: Json, keys: list[str]) -> bytes:
    """The line for an entry's fields, with `keys` masked."""
    try:
        line = to_json(fields)
    except PydanticSerializationError:
        line = b""
    # Most lines plainly hold no key and can't be too deep, and walking them would double the time of an import.
    if (
        not line
        or line.count(b"{") + line.count(b"[") > MOST_NESTING
        or any(to_json(whole(key))[1:-1] in line for key in keys)
    ):
        line = to_json(storable(fields, keys))
    if len(line) > MOST_ENTRY_BYTES:
        raise InputError(f"A message of {len(line) >> 20} MiB is past the limit of 64 MiB for one entry. Send less.")
    return line + b"\n"


def is_imported(line: bytes | str) -> bool:
    """Whether the line came from another tool's transcript. Only the entries that we make have a time."""
    try:
        return "time" not in from_json(line)
    except (ValueError, TypeError):
        return False


def read_header(place: object, line: bytes) -> Header | None:
    """The header that `line` is, if it is one. A newer format is refused, whatever else the line says."""
    line = line.strip(PADDING)
    version = FORMAT
    if b'"parent":' not in line and (stated := re.search(rb'"format"\s*:\s*(\d{1,9})', line)):
        version = int(stated[1])
    if version > NEWEST_FORMAT:
        raise InputError(
            f"{place} has log format {version}, and this handoff reads up to {NEWEST_FORMAT}. "
            "Upgrade handoff to open it."
        )
    kind = SharingHeader if b'"beginning"' in line and version > 1 else Header
    try:
        return kind.model_validate_json(line)
    except ValidationError:
        return None
