"""Collects all that code carries across a handoff. No model has a part in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from handoff.carry import changes, ledger, modes
from handoff.carry.dialogue import Attachments, Dialogue, attachments_of, dialogue_of
from handoff.carry.known_files import Start, known_files, root_named_in
from handoff.carry.known_text import KnownFile
from handoff.carry.replies import Statements, statements_of
from handoff.carry.results import SEND_BACK, results_of
from handoff.dialects.parts import tokens
from handoff.profiles.user_messages import SortedMessages
from handoff.session.entries import Entry, Instructions, Ledger, Left, Loss, Message
from handoff.session.recipients import recipient_from
from handoff.session.view import split_last_step
from handoff.snapshot import DIFF_TOOL, FileChange, Snapshot, Trigger
from handoff.text import line
from handoff.withholding.redacted import Redacted
from handoff.withholding.secrets import is_secret_file, secrets_in

MOST_LISTED = 20  # of the results that stay behind
MOST_FROM_DISK = 30  # files
MOST_COMPARED = 200  # files
MOST_RECENT = 1_500  # entries, from which files are taken


@dataclass(frozen=True)
class WorkingSet:
    """The files that the work has been using."""

    files: Sequence[KnownFile] = ()
    last_call: int = 0  # its number, by which the files' lines are dated


@dataclass(frozen=True)
class Facts:
    """What the log says, as far as the child may be shown it."""

    state: Snapshot  # without what is withheld from the child
    mask: Callable[[str], str] = str  # withholds the same from a text that isn't in the log yet
    noted_at: int = 0  # the last entry that the parent sees when it writes its note
    dialogue: Dialogue = field(default_factory=Dialogue)
    statements: Statements = field(default_factory=Statements)
    assignment: str = ""  # what a different agent was handed the work for, until the user asks for something else
    instructions: list[Instructions] | None = None  # the project's, that a switch has brought along
    over: Sequence[str] = ()  # what the old agent told its model, and that no longer holds
    ledger: Ledger = field(default_factory=Ledger)
    last_step: Sequence[Message] = ()  # and all that came after `noted_at`
    working_set: WorkingSet = field(default_factory=WorkingSet)
    run_changes: Sequence[FileChange] | None = None  # in a run, all that it has changed
    plan_is_a_result: bool = False  # so the ledger needn't give it too
    attachments: Attachments = field(default_factory=Attachments)
    loss: Loss = field(default_factory=Loss)  # what stays behind however much room the opening has

    @property
    def worked_meanwhile(self) -> bool:
        """Whether the parent has taken steps since the one that its note ends with."""
        return any(entry.id > self.noted_at for entry in self.last_step)


def collect(state: Snapshot, trigger: Trigger, noted_at: int | None = None) -> Facts:
    """Reads the facts from the log. `noted_at` is given where the parent has worked on since it wrote its note."""
    noted_at = state.tip if noted_at is None else noted_at
    recipient = trigger.recipient or state.recipient
    redacted = state.redacted if recipient == state.recipient else state.redacted_for(recipient)
    shown = state.showing(redacted)
    path = shown.log.path(shown.tip)
    messages = [entry for entry in path if type(entry) is Message]

    newest_step = _newest_step(shown, messages)
    said, over = modes.still_holding(shown, path, trigger)
    dialogue = dialogue_of(said, messages, newest_step, trigger.stopped)
    if trigger.successor and trigger.successor.assignment:
        dialogue = replace(dialogue, finished=False)

    logged = shown.generation.logged
    left_behind, _ = split_last_step([entry for entry in logged if entry.id <= noted_at])

    # An opening that has overflowed by itself is made again without images.
    overflowed_alone = trigger.reason == "overflow" and not shown.generation.has_worked
    may_cross = not (overflowed_alone or state.recall_name)
    attachments = attachments_of(shown, messages, dialogue.request_entry, may_cross)

    carried = _ledger(state, messages, redacted)
    if (plan := carried.proposal) and plan.state == "waiting" and plan.entry < dialogue.request_entry:
        # Its call was never answered, as after a switch. What the user has said since decides.
        carried.proposal = plan.model_copy(update={"state": "put to the user"})
    last_step = logged[len(left_behind) :] if shown.generation.has_worked else newest_step
    woken_at = max(dialogue.before_system_messages, default=0)
    last_step = [entry for entry in last_step if entry.id > woken_at] or last_step

    run_changes = _run_changes(state, path, redacted, recipient)
    if trigger.successor and (run_changes is not None or trigger.changes_shown):
        # The next stage gets the reasons as a result, and has read no page of the diff.
        carried.tools = [tool for tool in carried.tools if tool.name not in (SEND_BACK, DIFF_TOOL)]

    assignment = _assignment(shown, trigger, dialogue, redacted)
    results = results_of(shown, path, trigger.successor is not None, assignment)
    statements = statements_of(shown, messages, dialogue, carried, last_step)
    return Facts(
        state=shown,
        mask=redacted.mask,
        noted_at=noted_at,
        dialogue=dialogue,
        statements=statements.with_results(results.statements, results.covered),
        assignment=assignment,
        instructions=_instructions(shown, trigger, redacted),
        over=over,
        working_set=_working_set(state, path, redacted, recipient),
        run_changes=run_changes,
        plan_is_a_result=results.hold_plan,
        ledger=carried,
        last_step=last_step,
        attachments=attachments,
        loss=_loss(logged, left_behind, attachments, shown.said),
    )


def recent(path: Sequence[Entry]) -> list[Message]:
    return [entry for entry in path[-MOST_RECENT:] if type(entry) is Message]


def _newest_step(state: Snapshot, messages: Sequence[Message]) -> Sequence[Message]:
    """The last reply and all after it. If this generation has made none, that is an earlier generation's."""
    logged = state.generation.logged
    if not any(entry.from_model for entry in logged) and any(entry.from_model for entry in messages):
        logged = list(messages)
    _, last_step = split_last_step(logged)
    return last_step


def _assignment(state: Snapshot, trigger: Trigger, dialogue: Dialogue, redacted: Redacted) -> str:
    if trigger.successor:
        return redacted.mask(trigger.successor.assignment)
    earlier = state.generation.handoff
    if earlier and dialogue.request_entry < earlier.id:
        return earlier.assignment
    return ""


def _instructions(state: Snapshot, trigger: Trigger, redacted: Redacted) -> list[Instructions] | None:
    if trigger.instructions is not None:
        return [Instructions(path=file.path, text=redacted.mask(file.text)) for file in trigger.instructions]
    earlier = state.generation.handoff
    return earlier.instructions if earlier else None


def _ledger(state: Snapshot, shown: Sequence[Message], redacted: Redacted) -> Ledger:
    """The last handoff's ledger, extended by this generation's calls and by how things stand in the folder."""
    earlier, effects = state.generation.handoff, state.options.effects
    found = ledger.extended(earlier.ledger if earlier else Ledger(), state.generation.logged, effects)
    if redacted.changed:
        # An earlier ledger quotes results as they were, so it is made anew. Only the whole results show success.
        read, changed = list(map(redacted.mask, found.read)), list(map(redacted.mask, found.changed))
        found = ledger.extended(Ledger(), shown, effects)
        found.read, found.changed = read, changed

    found = found.model_copy(update=state.surroundings())
    found.jobs = list(map(redacted.mask, found.jobs))
    if state.on_disk:  # each command of our own agent starts in its folder
        found.folder = ""
    return found


def _working_set(state: Snapshot, shown_path: Sequence[Entry], redacted: Redacted, recipient: str) -> WorkingSet:
    if not state.working_set_tokens:
        return WorkingSet()
    path, earlier = state.log.path(state.tip), state.generation.handoff
    start = Start(
        root=root_named_in(path) or (state.project.folder if state.project else ""),
        shell_stays=bool(state.on_disk),
    )
    if len(path) > MOST_RECENT and earlier:  # only the ledger tells of what came before the recent entries
        start = start._replace(shell_moved=bool(earlier.ledger.folder), jobs=list(earlier.ledger.background))
    files, last_call = known_files(recent(path), state.options.effects, redacted, start)
    if state.project:
        for file in files[-MOST_COMPARED:]:
            if (text := state.project.text_of(file.path)) is not None:
                file.compare_with_disk(text)
    if state.on_disk and files:
        on_disk = state.on_disk([file.path for file in files[-MOST_FROM_DISK:]])
        files = _as_on_disk(files, on_disk, redacted, _has_other_provider(shown_path, recipient))
    return WorkingSet(files, last_call)


def _run_changes(
    state: Snapshot, shown_path: Sequence[Entry], redacted: Redacted, recipient: str
) -> list[FileChange] | None:
    files = state.run_changes()
    if files is None:
        return None
    if _has_other_provider(shown_path, recipient):
        files = list(map(changes.without_secrets, files))
    return [changes.masked(file, redacted.mask) for file in files]


def _has_other_provider(path: Sequence[Entry], recipient: str) -> bool:
    return any(recipient_from(entry) not in ("", recipient) for entry in path)


def _as_on_disk(
    files: list[KnownFile], on_disk: dict[str, list[str | None]], redacted: Redacted, other_provider: bool
) -> list[KnownFile]:
    """The files as they are now. The disk may have secrets that no message has, which another provider mustn't get."""

    def is_withheld(path: str, text: str) -> bool:
        if redacted.mask(text) != text:
            return True
        return other_provider and (is_secret_file(path) or bool(secrets_in(text, path)))

    kept = []
    for file in files:
        if file.path not in on_disk:
            kept.append(file)
        elif any(is_withheld(file.path, text or "") for text in on_disk[file.path]):
            # What the child may see of the log still crosses, and the disk only confirms it.
            file.compare_with_disk(on_disk[file.path][0] or "")
            kept.append(file)
        else:
            still_exists = file.read_from_disk(*on_disk[file.path])
            if still_exists:
                kept.append(file)
    return kept


def _loss(
    logged: Sequence[Message], left_behind: Sequence[Message], attachments: Attachments, said: SortedMessages
) -> Loss:
    """Counts what the child won't get of this generation's messages."""
    parts = [part for entry in left_behind for part in entry.parts]
    results = [(tokens(pair.result.text), pair) for pair in ledger.call_pairs(left_behind) if pair.result]
    largest = sorted(results, key=lambda result: -result[0])[:MOST_LISTED]
    all_attachments = sum(part.kind == "attachment" for entry in logged for part in entry.parts)
    return Loss(
        results=len(results),
        attachments=max(0, all_attachments - len(attachments.crossing)),
        tokens=sum(tokens(part.text) for part in parts if part.kind in ("call", "result")),
        largest=[Left(entry=pair.entry, call=line(pair.call.readable, 80), tokens=count) for count, pair in largest],
        set_aside=_set_aside(logged, said),
    )


def _set_aside(logged: Sequence[Message], said: SortedMessages) -> dict[str, list[int]]:
    """The entries in which text in the user's role wasn't taken for the user's, by what it is. Our own is no news."""
    not_ours = {entry.id for entry in logged if not (entry.voice and entry.time)}
    found: dict[str, list[int]] = {}
    for entry, passage in said.set_aside:
        if entry in not_ours:
            entries = found.setdefault("instructions" if passage.kind == "instruction" else passage.about, [])
            if entry not in entries[-1:]:
                entries.append(entry)
    return found
