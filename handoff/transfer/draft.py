"""The records that the stages of a handoff make. `Facts`, the first, is in `carry/facts.py`."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from handoff.carry.decisions import Decision
from handoff.carry.facts import Facts
from handoff.profiles.user_messages import UserMessage
from handoff.session.entries import Exchange, Loss, Reason, Rule, corrections_in
from handoff.snapshot import Trigger
from handoff.templates import Prompts
from handoff.transfer.child_tools import ChildTools, child_tools
from handoff.transfer.model import SideReply


@dataclass(frozen=True)
class Note:
    """The parent's note once it has been checked against the log, with the rules that were taken out of it."""

    text: str = ""
    entry: int = 0  # where the log has it
    rules: Sequence[Rule] = ()
    earlier_decisions: Sequence[Decision] = ()  # those that this note neither repeats nor withdraws
    unverified: Sequence[str] = ()  # the names in it that the log doesn't hold
    dropped_rules: Sequence[str] = ()  # it gave them as rules, and the user never said them
    one_off: Sequence[str] = ()  # it gave them as rules, and the user asked for them once
    replies: Sequence[SideReply] = ()  # as they were written; a history past the window takes several
    failure: str | None = None  # why no model finished it
    stale: bool = False  # so `text` is an earlier handoff's


@dataclass(frozen=True)
class FirstBlock:
    """All of the opening that is known before the interview. It stays the same at takeover, and so is cached."""

    text: str = ""
    document: str = ""  # handoff.md, which is a part of `text`
    unanswered: Sequence[UserMessage] = ()  # as they were fitted, for the second block
    loss: Loss = field(default_factory=Loss)
    limit: int = 0  # the bytes of the whole opening,
    extra: int = 0  # besides these, which the setting `carry` has paid for

    def followed_by(self, texts: Sequence[str]) -> "FirstBlock":
        return replace(self, text="\n\n".join([self.text, *texts]))


@dataclass(frozen=True)
class Round:
    """One round of the interview."""

    read_back: str
    questions: list[str]
    corrections: list[str]
    answer: str  # the rest of the parent's reply: checked, and with its quotations filled in
    reply: SideReply  # as it was written
    unverified: Sequence[str] = ()

    @property
    def exchange(self) -> Exchange:
        """The round as the log keeps it."""
        return Exchange(
            read_back=self.read_back, questions=self.questions, corrections=self.corrections, answer=self.answer
        )


@dataclass(frozen=True)
class Draft:
    """A handoff that doesn't count yet. Of its attributes, `reason`, `note` and `rules` are public."""

    trigger: Trigger
    facts: Facts
    parent_note: Note
    first: FirstBlock = field(default_factory=FirstBlock)
    rounds: Sequence[Round] = ()
    trace: Any = None  # the context of its OpenTelemetry span, which the span of its commit joins

    @property
    def reason(self) -> Reason:
        return self.trigger.reason

    @property
    def note(self) -> str:
        return self.parent_note.text

    @property
    def rules(self) -> list[Rule]:
        return list(self.parent_note.rules)

    @property
    def corrections(self) -> list[str]:
        return corrections_in([round_.exchange for round_ in self.rounds])

    @property
    def document(self) -> str:
        """handoff.md. The corrections came after the first block was made, so only this has them at its end."""
        added = [correction for correction in self.corrections if correction not in self.first.document]
        if not added:
            return self.first.document
        return f"{self.first.document}\n\n{self.prompts.render('corrections', corrections=added)}"

    @property
    def prompts(self) -> Prompts:
        return self.facts.state.prompts

    @cached_property
    def child_tools(self) -> ChildTools:
        return child_tools(self.facts.state, self.trigger.successor)

    @property
    def has_run_changes(self) -> bool:
        """Whether the opening says all that a run has changed, which replaces what the calls tell of that."""
        return self.facts.run_changes is not None or self.trigger.changes_shown is not None

    @property
    def loss(self) -> Loss:
        """What is lost before any section is fitted."""
        note = self.parent_note
        return self.facts.loss.model_copy(update={"dropped_rules": note.dropped_rules, "one_off": note.one_off})
