"""A handoff that doesn't count yet: what the preview shows and edits, and what a background handoff catches up."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from handoff.carry.decisions import Decision
from handoff.carry.excerpts import Excerpts
from handoff.carry.known_text import KnownFile
from handoff.carry.names import Name
from handoff.profiles.user_messages import UserMessage
from handoff.session.entries import Attachment, Exchange, Ledger, Loss, Message, Reason, Rule
from handoff.transfer.model import Prefix
from handoff.transfer.snapshot import Transfer
from handoff.withholding.redacted import NOTHING_WITHHELD, Redacted


@dataclass(frozen=True)
class FirstBlock:
    """The part of the opening that the child is interviewed on. It stays the same at takeover, and so is cached."""

    text: str
    document: str  # handoff.md
    unanswered: list[UserMessage]  # as they were fitted, for the second block
    loss: Loss
    limit: int  # the bytes of the whole opening,
    carried: int = 0  # besides these of the working set and what goes with it


@dataclass(frozen=True)
class Draft:
    """All that a child could be given. `docs/extending.md` lists the attributes that are public."""

    reason: Reason
    noted_at: int  # the last entry that the parent saw when it wrote
    replies: Sequence[str] = ()  # every note that it wrote, since an early one may be the only one to quote a rule
    note_entry: int = 0
    parent: Prefix | None = None  # its side requests so far, from which its next answer goes on
    degraded: str | None = None  # why no model wrote a note
    interview: Sequence[tuple[Exchange, int]] = ()  # each round, with the entry of its answer
    unverified: Sequence[str] = ()

    # What `checks` makes of the note, and what code adds
    note: str = ""
    stale: bool = False  # the note is an earlier handoff's
    rules: list[Rule] = field(default_factory=list)
    answered: list[UserMessage] = field(default_factory=list)
    unanswered: list[UserMessage] = field(default_factory=list)
    harness: list[UserMessage] = field(default_factory=list)
    summary: UserMessage | None = None  # another agent's own, where no model of ours wrote a note
    ledger: Ledger = field(default_factory=Ledger)
    loss: Loss = field(default_factory=Loss)
    last_step: Sequence[Message] = ()
    decisions: Sequence[Decision] = ()  # of earlier notes
    files: Sequence[KnownFile] = ()
    calls: int = 0  # the number of the last call, by which the files' lines are dated
    names: Sequence[Name] = ()
    attachments: Sequence[Attachment] = ()
    attachments_left: Sequence[int] = ()  # their entries
    previous_answer: tuple[int, str] = (0, "")  # the reply that the current request came after, and its entry
    finished: bool = False  # the parent's last reply was an answer
    notified: bool = False  # and then its harness sent something
    stopped: bool = False  # the user cut the last turn short, and has asked for nothing since
    application: Sequence[tuple[str, str]] = ()  # the name and text of each of the program's own sections
    transfer: Transfer | None = None
    assignment: str = ""  # of that transfer, or of an earlier one that still holds
    meanwhile: bool = False  # `last_step` goes on past the note

    recipient: str = ""  # the child's provider,
    shown: Redacted = NOTHING_WITHHELD  # and what that may be shown of the log

    first: FirstBlock = FirstBlock("", "", [], Loss(), 0)
    usable_after: float = 0.0  # for one that was made in a pause: when the cache expires
    trace: Any = None  # the context of its OpenTelemetry span, which the takeover joins
    recorded_opening: Sequence[str] = ()  # from a cassette, in place of both blocks
    excerpts: dict[tuple[UserMessage, ...], Excerpts] = field(default_factory=dict)  # ranked once, fitted often

    @property
    def before_request(self) -> list[UserMessage]:
        """The user's messages that have had a reply, but for the current request."""
        return [each for each in self.answered if not each.current]
