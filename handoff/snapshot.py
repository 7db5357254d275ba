"""What a handoff starts from: the conversation at one entry of its log, and why it is being handed off."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from handoff.budget import meter
from handoff.budget.clip import written_out
from handoff.budget.limits import CARRY, USUAL_CARRY, Limits, limits
from handoff.budget.options import Options
from handoff.dialects.base import Dialect
from handoff.dialects.parts import Json, bytes_in
from handoff.profiles.speakers import Speakers
from handoff.profiles.user_messages import SortedMessages, said_on
from handoff.providers.catalog import ModelFacts
from handoff.reporter import Reporter
from handoff.session import recipients
from handoff.session.entries import Config, Instructions, Message, Origin, Phase, Reason
from handoff.session.tree import Generation, Tree
from handoff.session.view import CallersHistory, Prefix, ViewBuilder
from handoff.templates import Prompts
from handoff.withholding.redacted import Redacted, redacted

DIFF_TOOL = "diff"  # a stage that has it is a reviewer


class Project(NamedTuple):
    """The folder that a session works in."""

    folder: str
    text_of: Callable[[str], str | None]  # None for a path outside it, and empty for one that can't be read


class FileChange(NamedTuple):
    """What a run has done to one file. A cassette holds it as a list, so a new field goes last."""

    path: str
    change: str  # "added", "changed", "moved" or "deleted"
    moved_from: str
    was: str  # "file", "executable", "link" or "submodule", and empty where there was none
    now: str  # or "repository", for one inside the worktree, whose work no commit holds
    binary: bool
    added: int  # lines
    removed: int
    hunks: str
    withheld: bool  # it has no `hunks`, since the file is there to hold secrets
    cut: bool = False  # `hunks` is only their start, or empty


@dataclass(frozen=True)
class Snapshot:
    """A conversation at one entry of its log. It never changes, so a handoff can be made while the parent works on.

    `docs/extending.md` lists the attributes that are public.
    """

    log: Tree
    tip: int  # the id of that entry
    dialect: Dialect
    request: Json  # without the history: under its key there are only the system messages that lead
    options: Options
    model_facts: ModelFacts
    report: Reporter
    learned_window: int | None = None
    callers_history: CallersHistory | None = None  # without one, the log's own messages are sent
    surroundings: Callable[[], Json] = dict  # jobs and git, for the ledger
    on_disk: Callable[[list[str]], dict[str, list[str | None]]] | None = None  # a file now, and before we changed it
    run_changes: Callable[[], list[FileChange] | None] = lambda: None  # since its start, if this is a run
    project: Project | None = None  # where another agent works on this machine. It only confirms what the log has.
    recall_name: str | None = None  # set for a model from outside the session: how it can search the log
    ask_parent_name: str | None = None  # and how it can ask its parent
    paused: bool = False  # the caller's edits have made handoffs useless
    provider: str = ""  # who is sent the view, where more is known of that than the model's name
    original: "Snapshot | None" = None  # where `log` is a redacted copy, the snapshot of the whole log

    # Who and where

    @property
    def session(self) -> str:
        return self.report.session

    @property
    def model(self) -> str:
        return str(self.request.get("model", ""))

    @property
    def recipient(self) -> str:
        """Who is sent the view, as `session/recipients.py` names them."""
        return self.provider or recipients.of_model(self.model)

    @property
    def prompts(self) -> Prompts:
        return self.options.prompts

    @cached_property
    def generation(self) -> Generation:
        return self.log.generation(self.tip)

    @property
    def messages(self) -> Sequence[Message]:
        """The messages in the view, after its opening."""
        return self.generation.messages

    @property
    def opening(self) -> str:
        """The text that stands for all before `messages`: a handoff's opening, or the lead of the last edit."""
        return "\n".join(self.generation.opening)

    @cached_property
    def speakers(self) -> Speakers:
        users_part = self.callers_history.users_part if self.callers_history else None
        return Speakers(self.log, self.options.harness, self.options.effects, users_part=users_part)

    @cached_property
    def said(self) -> SortedMessages:
        """All that was said in the user's role up to here, sorted by whose it is."""
        sent = [item.message for item in self.callers_history.seen] if self.callers_history else []
        return said_on(self.log.path(self.tip), self.speakers, sent)

    @cached_property
    def prompt_hash(self) -> str:
        """A hash of the caller's system prompt and tools.

        A handoff that is made here serves only a request with the same hash, or one with a later reply of ours.
        """
        return self.callers_history.prompt_hash(sys.maxsize) if self.callers_history else ""

    # Sizes, in tokens. Those of a redacted copy are those of what was really sent.

    @cached_property
    def tokens(self) -> int:
        if self.original:
            return self.original.tokens
        return meter.size(self.log, self.generation, self.builder.earlier_systems.tokens, self.builder.system_tokens)

    @cached_property
    def overhead(self) -> int:
        """The size of what no handoff removes: the system prompt, the tools, and the system messages that last."""
        if self.original:
            return self.original.overhead
        return meter.overhead(self.log, self.generation) + self.builder.lasting_systems.tokens

    @cached_property
    def limits(self) -> Limits:
        window = self.learned_window or self.options.window or self.model_facts.window
        output = self.dialect.output_limit(self.request)
        return limits(self.options.budget, window, output, self.model_facts.price_step)

    @property
    def budget(self) -> int:
        return self.limits.budget

    @property
    def working_set_tokens(self) -> int:
        """The setting `carry`, or its default."""
        if self.options.carry is None:
            return min(int(CARRY * self.budget), USUAL_CARRY)
        return self.options.carry

    # What a model is sent

    @cached_property
    def builder(self) -> ViewBuilder:
        log_as_text = not self.callers_history and self.must_go_as_text
        history = self.callers_history
        return ViewBuilder(
            self.dialect, self.request, self.log, self.generation, history, self.prompts, log_as_text, self.budget
        )

    @cached_property
    def view(self) -> Prefix:
        """All that the next work request would hold."""
        return self.builder.whole(self.tokens)

    def longest_prefix(self, tokens: int) -> tuple[Prefix, int] | None:
        """The start of the view that fits in `tokens` and is cached, and the id of its last entry."""
        return None if self.must_go_as_text else self.builder.longest_prefix(tokens, self.overhead)

    @cached_property
    def must_go_as_text(self) -> bool:
        """Whether the view can't be sent to this model as it is, being another provider's or another tool's."""
        if self.recall_name or self.callers_history:
            return self.recall_name is not None
        if any(type(entry) is Config and entry.imported for entry in self.generation.entries[:1]):
            return True
        return any(entry.dialect != self.dialect.name for entry in self.messages) or _holds_withheld(self)

    def transcript(self, messages: Sequence[Message], tokens: int, result_bytes: int | None = None) -> str:
        """Writes messages as text, in at most so many tokens. The longest are clipped, and then the oldest left out."""
        shown = self.redacted.messages(messages)
        text, _ = written_out(shown, bytes_in(tokens), self.prompts, self.speakers, users=True, results=result_bytes)
        return text

    # What a model may be shown

    @property
    def unredacted(self) -> "Snapshot":
        return self.original or self

    @cached_property
    def redacted(self) -> Redacted:
        """What this conversation's own model may be shown of the log."""
        return self.redacted_for(self.recipient)

    def redacted_for(self, recipient: str, tip: int = 0) -> Redacted:
        """What `recipient` may be shown. A later `tip` knows of more text that the caller has replaced."""
        if self.original:
            return Redacted(self.log)
        return redacted(self.log, tip or self.tip, recipient, self.prompts, self.options.effects)

    def showing(self, shown: Redacted) -> Self:
        """This place in a redacted copy of the log."""
        return replace(self, log=shown.log, original=self) if shown.changed else self


class Successor(NamedTuple):
    """A different agent that takes over, in place of a fresh copy of the parent."""

    name: str
    state: Snapshot  # the same place, with that agent's instructions and tools
    assignment: str = ""  # what it is handed the work for


@dataclass(frozen=True)
class Trigger:
    """Why a handoff is made, and for whom."""

    reason: Reason
    focus: str | None = None  # what the user wants the child to work on
    recipient: str = ""  # who is sent the opening, if that isn't who is sent the parent's view
    successor: Successor | None = None
    stopped: bool = False  # the user has just cut the turn short, which the log doesn't show
    must_succeed: bool = False  # the parent can't go on in the child's place
    in_other_agent: bool = False  # it is made for a plugin or for `switch`, so no later step will try it again
    origin: Origin | None = None  # where that agent keeps the parent
    instructions: Sequence[Instructions] | None = None  # for a switch, those that the new agent wouldn't read
    files_shown: str | None = None  # for a redo, the working set as it once was, since the disk has moved on
    changes_shown: str | None = None  # and likewise what the run had changed
    # Whether the interview goes on with an "ask" or an "answer", given whether it would. A replay follows its cassette.
    takes_turn: Callable[[Phase, bool], bool] = lambda phase, wanted: wanted


def _holds_withheld(state: Snapshot) -> bool:
    """Whether the view was sent to another provider, and has something that this one mustn't get."""
    handoff, entries = state.generation.handoff, state.generation.entries
    sent_to = {recipients.recipient_from(entry) for entry in entries if type(entry) is Config}
    if handoff:
        sent_to.add(recipients.recipient_at(state.log, handoff.id))
    if sent_to <= {state.recipient}:
        return False
    return any(entry and entry.id in state.redacted.changed for entry in (handoff, *entries))
