"""The sections of an opening: a function for each, and at the end the one table of their ranks and shares.

To add a section, write a function here, put a row into `SECTIONS`, and give it a template in `prompts/`. The function
takes the draft and its `room` in bytes, and shrinks the section to about that. It is called again with less room until
the section fits, so it mustn't change anything. `last_failure` is a short example.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from handoff.budget.clip import clip, level, written_out
from handoff.carry.decisions import Decision
from handoff.carry.excerpts import LEAST_TEXT, TAGS, frame_bytes
from handoff.carry.ledger import call_pairs
from handoff.carry.replies import Statement
from handoff.dialects.parts import size
from handoff.profiles.user_messages import UserMessage
from handoff.session.entries import Exchange, Instructions, Ledger, Rule
from handoff.text import line
from handoff.transfer import working_set
from handoff.transfer.draft import Draft

T = TypeVar("T")

DECISION_LABEL = 24  # about the bytes that stand before an earlier decision
CLIP_MARKER = 60  # about its bytes
ROUND_BYTES = 3_500  # kept for each round of an interview that is still to come
LEAST_LAST_STEP = 8_000  # bytes that it may take, where a quarter of the opening is less
NEWEST_REPLY = 0.15  # of the opening, at most, before the sections above it have more than their first shares
LEDGER_DETAILS = 0.06  # of the opening, for the ledger's details until the last pass
_LEDGER_DETAILS = ("read", "dirty", "commands")  # each in the order in which its lists give way
_LEDGER_CORE = ("loaded", "pages", "changed", "tools", "plan", "jobs", "items")


@dataclass(frozen=True)
class Content:
    """What a section adds to the opening. Most give `text`, and the others give values for a shared template."""

    text: list[str] = field(default_factory=list)  # rendered by the section's own template

    words: list[UserMessage] = field(default_factory=list)  # for opening.j2
    statements: list[Statement] = field(default_factory=list)
    harness: list[str] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)  # for handoff.md.j2
    note: list[str] = field(default_factory=list)
    ledger: list[str] = field(default_factory=list)
    interview: list[Exchange] = field(default_factory=list)  # for takeover.j2
    unanswered: list[UserMessage] = field(default_factory=list)

    clipped: list[int] = field(default_factory=list)  # for the loss report: the entries of the user's messages
    omitted: list[int] = field(default_factory=list)
    left_out: list[int] = field(default_factory=list)  # and of the other side's statements
    shortened: bool = False  # the loss report is to name this section

    def __add__(self, other: "Content") -> "Content":
        lists = {name: items + getattr(other, name) for name, items in vars(self).items() if name != "shortened"}
        return Content(**lists)


class OwnText(NamedTuple):
    """What a program's own section has given."""

    name: str
    text: str


# The user's words


def request(draft: Draft, room: int) -> Content:
    """The current request, and all that the user has said since the parent's last reply."""
    dialogue = draft.facts.dialogue
    answered = [message for message in dialogue.answered if message.current]
    messages = [*answered, *dialogue.unanswered]
    fitted = _fit_messages(draft, messages, room, always=len(messages) if answered else 1)
    return replace(fitted, words=fitted.words[: len(answered)], unanswered=fitted.words[len(answered) :])


def asides(draft: Draft, room: int) -> Content:
    """What the user has added to the request while the agent worked on it."""
    return _fit_messages(draft, draft.facts.dialogue.asides, room, always=1)


def rules(draft: Draft, room: int) -> Content:
    """The user's rules. Each is whole or absent."""
    kept = _from_both_ends(draft.rules, lambda rule: size(rule.text + rule.about) + TAGS, room)
    return Content(rules=kept, shortened=len(kept) < len(draft.rules))


def first_messages(draft: Draft, room: int) -> Content:
    """The user's first two messages, which most often set the task."""
    return _fit_messages(draft, draft.facts.dialogue.earlier[:2], room, always=2)


def other_messages(draft: Draft, room: int) -> Content:
    """The user's messages between the first two and the current request."""
    return _fit_messages(draft, draft.facts.dialogue.earlier[2:], room, always=0)


def prose_bytes(draft: Draft) -> int:
    """What those other messages would take without the logs and code that are pasted into them."""
    dialogue = draft.facts.dialogue
    return dialogue.excerpts(dialogue.earlier[2:]).prose_bytes()


def _other_messages_claims(draft: Draft, opening_bytes: int, shares: list[int], need: int) -> list[int]:
    """The first share is only for the sentences that instruct, and the second for prose."""
    first, second, last = shares
    if need <= first:
        return [need]
    dialogue = draft.facts.dialogue
    instructing = dialogue.excerpts(dialogue.earlier[2:]).binding_bytes()
    return [min(first, instructing), min(need, second, prose_bytes(draft)), min(need, last)]


def harness(draft: Draft, room: int) -> Content:
    """Another program's standing instructions. The longest are clipped first, and then the oldest are left out."""
    given = draft.facts.dialogue.harness
    kept = list(given)
    while kept and sum(min(size(message.text), LEAST_TEXT) + TAGS for message in kept) > room:
        del kept[0]
    most = max(LEAST_TEXT, level([size(message.text) for message in kept], room - TAGS * len(kept)))
    texts = [clip(message.text, most, message.entry, draft.prompts) for message in kept]
    return Content(harness=texts, shortened=texts != [message.text for message in given])


def project_instructions(draft: Draft, room: int) -> Content:
    """The files that a switch has brought along. The longest keep their heads, and the child is told to read those."""
    given = draft.facts.instructions
    if not given:
        return Content()
    most = level([size(file.text) for file in given], room - sum(size(file.path) + TAGS for file in given))
    files, unshown = [], []
    for file in given:
        head = file.text.encode()[: max(0, most)].decode(errors="ignore")
        if head != file.text:
            unshown.append(file.path)
            head = head.rpartition("\n")[0]
        if head:
            files.append(Instructions(path=file.path, text=head))
    return Content([draft.prompts.render("instructions", files=files, unshown=unshown)], shortened=bool(unshown))


# The other side of the conversation


def turn_start(draft: Draft, room: int) -> Content:
    """The notices at hand: a goal or a timer that began the turn, and what came with the request, as a document may."""
    return _fit_statements(draft, draft.facts.statements.current, room)


def plans(draft: Draft, room: int) -> Content:
    """The plans that are being carried out. Each is whole before the next gets any room."""
    content, shortened = Content(), False
    for plan in draft.facts.statements.plans:
        fitted = _fit_statements(draft, [plan], room)
        room -= sum(size(statement.text) + TAGS for statement in fitted.statements)
        content, shortened = content + fitted, shortened or fitted.shortened
    return replace(content, shortened=shortened)


def results(draft: Draft, room: int) -> Content:
    """What the earlier stages came to. The longest shrink first, to their outlines, and each then names its entry."""
    statements, prompts = draft.facts.statements, draft.prompts
    most = level([size(result.text) for result in statements.results], room - TAGS * len(statements.results))
    kept = []
    for result in statements.results:
        text = result.text
        if size(text) > max(most, CLIP_MARKER):
            fitted = statements.fitted([result], most - CLIP_MARKER + TAGS, prompts.notice("gap"))
            outline = fitted[0].text if fitted else ""
            marker = prompts.notice("clipped", characters=len(text) - len(outline), entry=result.entry)
            text = f"{outline}\n{marker}" if outline else clip(text, most, result.entry, prompts)
        kept.append(replace(result, text=text))
    return Content(statements=kept, shortened=kept != list(statements.results))


def replies(draft: Draft, room: int) -> Content:
    """The agent's other replies, its subagents' findings, and the notices that it was sent."""
    statements = draft.facts.statements.others
    if not draft.note:  # a summary then stands in for the note
        statements = [statement for statement in statements if statement.kind != "summary"]
    return _fit_statements(draft, statements, room)


def _replies_claims(draft: Draft, opening_bytes: int, shares: list[int], need: int) -> list[int]:
    """The first share grows to hold the newest reply, which answers the request or is what that refers to."""
    first, *later = shares
    newest = [statement for statement in draft.facts.statements.others if statement.kind == "reply"][-1:]
    wanted = sum(size(reply.text) + 4 * TAGS for reply in newest)  # with the line on those that have no room
    first = max(first, min(wanted, int(NEWEST_REPLY * opening_bytes)))
    return [min(need, share) for share in (first, *later)]


def remarks(draft: Draft, room: int) -> Content:
    """What the agent said between its calls. The note covers the same work, so no loss of these is reported."""
    return Content(statements=_fit_statements(draft, draft.facts.statements.remarks, room).statements)


# What models wrote


def note(draft: Draft, room: int) -> Content:
    """The parent's note, of which a long one keeps its head and its tail. Without one, another agent's own summary."""
    if not draft.note and (summary := draft.facts.dialogue.summary):
        return _fit_statements(draft, [Statement(summary.entry, summary.text, "summary")], room)
    text = clip(draft.note, room, draft.parent_note.entry, draft.prompts)
    return Content(note=[text], shortened=text != draft.note)


def earlier_notes(draft: Draft, room: int) -> Content:
    """The findings, decisions, dead ends and corrections of earlier handoffs. Each is whole or absent."""
    decisions = draft.parent_note.earlier_decisions

    def cost(decision: Decision) -> int:
        return size(decision.text) + DECISION_LABEL

    # Corrections go in first, so that nothing wrong is given without its correction.
    chosen = _from_both_ends([decision for decision in decisions if decision.kind == "corrections"], cost, room)
    others = [decision for decision in decisions if decision.kind != "corrections"]
    chosen += _from_both_ends(others, cost, room - sum(map(cost, chosen)))
    kept = [decision for decision in decisions if decision in chosen]
    if not kept:
        return Content(shortened=bool(decisions))
    return Content([draft.prompts.render("earlier_notes", decisions=kept)], shortened=len(kept) < len(decisions))


def interview(draft: Draft, room: int) -> Content:
    """The rounds, without the read-backs, which tell the child nothing new and hold the errors that were corrected.

    The longest answers give way first, then the last rounds, and the corrections last.
    """
    kept = []
    for round_ in draft.rounds:
        corrections = []
        for correction in round_.corrections:
            if room >= min(size(correction), LEAST_TEXT):
                corrections.append(clip(correction, room, round_.reply.entry, draft.prompts))
                room -= size(corrections[-1])
        kept.append(Exchange(questions=[], corrections=corrections, answer=""))

    rounds = [replace(round_, questions=[line(text, 300) for text in round_.questions]) for round_ in draft.rounds]
    asked = [size("".join(round_.questions)) for round_ in rounds]
    while rounds and sum(asked) + sum(min(size(round_.answer), LEAST_TEXT) for round_ in rounds) > room:
        del rounds[-1], asked[-1]
    room -= sum(asked)
    most = level([size(round_.answer) for round_ in rounds], room)
    for exchange, round_ in zip(kept, rounds, strict=False):
        exchange.questions = round_.questions
        exchange.answer = clip(round_.answer, most, round_.reply.entry, draft.prompts)

    said = [(round_.answer, round_.corrections) for round_ in draft.rounds]
    return Content(interview=kept, shortened=said != [(exchange.answer, exchange.corrections) for exchange in kept])


def _interview_claims(draft: Draft, opening_bytes: int, shares: list[int], need: int) -> list[int]:
    """The first block is made before the interview, and has to leave room for it."""
    is_to_come = not (draft.rounds or draft.parent_note.failure)
    if is_to_come:
        need = min(draft.facts.state.options.rounds * ROUND_BYTES, max(opening_bytes // 6, 2 * LEAST_TEXT))
    return [min(need, share) for share in shares]


# What the calls did


def ledger(draft: Draft, room: int) -> Content:
    """The ledger. The plan, the jobs and the changed files are its core, and are the last to give way."""
    whole = _said_nowhere_else(draft)
    if not room:
        return Content(shortened=whole != Ledger())
    text, kept = _fit_ledger(draft, whole, room)
    return Content(ledger=[text], shortened=kept != whole)


def _said_nowhere_else(draft: Draft) -> Ledger:
    """The ledger, without the lists that another section gives better."""
    elsewhere = []
    if draft.has_run_changes:
        elsewhere += ["changed", "dirty"]
    if draft.facts.plan_is_a_result:
        elsewhere.append("plan")
    return draft.facts.ledger.model_copy(update={name: [] for name in elsewhere})


def _ledger_claims(draft: Draft, opening_bytes: int, shares: list[int], need: int) -> list[int]:
    """The shares are for its core, and the details have a small one of their own."""
    if need <= LEDGER_DETAILS * opening_bytes:
        return [need]
    without_details = _said_nowhere_else(draft).model_copy(update={name: [] for name in _LEDGER_DETAILS})
    core_text, _ = _fit_ledger(draft, without_details, opening_bytes)
    empty_text, _ = _fit_ledger(draft, Ledger(), opening_bytes)
    core = max(0, size(core_text) - size(empty_text))
    details = min(need - core, int(LEDGER_DETAILS * opening_bytes))
    return [*(min(core, share) + details for share in shares), need]


def _fit_ledger(draft: Draft, whole: Ledger, room: int) -> tuple[str, Ledger]:
    """Thins a ledger until its text fits, and gives that text and what is left of the ledger."""
    kept, loss = whole.model_copy(deep=True), draft.loss
    largest = loss.largest[:5] if draft.child_tools.recall else []  # only that tool can read them
    while True:
        more = {name: len(getattr(whole, name)) - len(getattr(kept, name)) for name in _LEDGER_DETAILS + _LEDGER_CORE}
        text = draft.prompts.attempt("ledger", ledger=kept, more=more, loss=loss, largest=largest)
        if size(text) <= room:
            return text, kept
        if largest:
            largest = []
        elif not _thin(kept):
            return "", Ledger()


def _thin(ledger: Ledger) -> bool:
    """Drops the oldest items of one list. Gives False if there is nothing left to drop."""
    # Lists are first thinned so that a little of each stays, and only then emptied.
    order = [(name, least) for names in (_LEDGER_DETAILS, _LEDGER_CORE) for least in (3, 0) for name in names]
    name = next((name for name, least in order if len(getattr(ledger, name)) > least), None)
    busiest = max(ledger.tools, key=lambda tool: len(tool.calls), default=None)
    if name not in _LEDGER_DETAILS and busiest and len(busiest.calls) > 2:
        del busiest.calls[: max(1, len(busiest.calls) // 4)]
    elif name:
        items = getattr(ledger, name)
        setattr(ledger, name, items[max(1, len(items) // 8) :])
    else:
        return False
    return True


def last_failure(draft: Draft, room: int) -> Content:
    """The failing lines of the newest test or build, unless one has passed since. The middle ones are clipped first."""
    failed = draft.facts.ledger.failure
    if failed is None:
        return Content()
    if room < LEAST_TEXT // 2:
        return Content(shortened=True)
    whole = "\n".join(failed.lines)
    text = clip(whole, room, failed.entry, draft.prompts)
    return Content([draft.prompts.render("failure", failure=failed, text=text)], shortened=text != whole)


def last_step(draft: Draft, room: int) -> Content:
    """The parent's last calls and their results, as text. The longest are clipped first."""
    facts = draft.facts
    messages, state = facts.last_step, facts.state
    entries = {entry.id for entry in messages}
    carried = [statement for statement in facts.statements.all if statement.entry in entries]
    instead = working_set.pointers_to_files(messages, state.options, draft.first.text)
    for call, result, _ in call_pairs(messages) if carried else ():
        effect = state.options.effects.effect(call, result)
        if effect.proposal or effect.reply:
            instead[call] = f"{call.name} {draft.prompts.notice('in_conversation')}"
        if result and effect.findings:
            instead[result] = draft.prompts.notice("in_conversation")

    meanwhile = facts.worked_meanwhile
    if not meanwhile:  # output can be fetched again, where the steps that the note knows nothing of can't
        room = min(room, max(LEAST_LAST_STEP, state.limits.opening_bytes // 4))
    said = [statement.text for statement in carried if statement.kind != "finding"]
    text, is_whole = written_out(
        messages, room, draft.prompts, state.speakers, instead=instead, without=[*said, *facts.over]
    )
    if not text:
        return Content(shortened=not is_whole)
    return Content([draft.prompts.render("last_step", text=text, meanwhile=meanwhile)], shortened=not is_whole)


def own_text(given: OwnText, draft: Draft, room: int) -> Content:
    """A section of the program's own. A long one keeps its head."""
    head = given.text.encode()[:room].decode(errors="ignore")
    if not head:
        return Content(shortened=True)
    cut = len(given.text) - len(head)
    text = f"{head}\n{draft.prompts.notice('cut', characters=cut)}" if cut else head
    return Content([draft.prompts.render("section", name=given.name, text=text)], shortened=bool(cut))


# What sections share


def _fit_messages(draft: Draft, messages: Sequence[UserMessage], room: int, always: int) -> Content:
    """Gives the messages whole if they fit, or else their best sentences. The newest `always` are never left out."""
    if sum(size(message.text) + frame_bytes(message) for message in messages) <= room:
        return Content(words=list(messages))
    content = Content()
    excerpts = draft.facts.dialogue.excerpts(messages).fitted(room, always, draft.prompts)
    for message, excerpt in zip(messages, excerpts, strict=True):
        if excerpt is None:
            content.omitted.append(message.entry)
            continue
        content.words.append(excerpt)
        if excerpt != message:
            content.clipped.append(message.entry)
    return content


def _fit_statements(draft: Draft, statements: Sequence[Statement], room: int) -> Content:
    kept = draft.facts.statements.fitted(statements, room, draft.prompts.notice("gap"))
    present = {(statement.entry, statement.kind) for statement in kept}
    left_out = [statement.entry for statement in statements if (statement.entry, statement.kind) not in present]
    return Content(statements=kept, left_out=left_out, shortened=kept != list(statements))


def _from_both_ends(items: Sequence[T], cost: Callable[[T], int], room: int) -> list[T]:
    """The items that fit, in order. The oldest and the newest go in first, by turns."""
    kept = []
    for index in sorted(range(len(items)), key=lambda index: min(index, len(items) - index - 0.5)):
        if cost(items[index]) <= room:
            kept.append(index)
            room -= cost(items[index])
    return [items[index] for index in sorted(kept)]


def _as_text(render: Callable[[Draft, int], str], draft: Draft, room: int) -> Content:
    text = render(draft, room)
    return Content([text] if text else [])


def _up_to_each_share(draft: Draft, opening_bytes: int, shares: list[int], need: int) -> list[int]:
    return [min(need, share) for share in shares]


# The table


class Row(NamedTuple):
    """A section's row in the table."""

    name: str  # as the loss report gives it
    render: Callable[[Draft, int], Content]
    # "above" stands above handoff.md, "document" in it, "working set" and then "last" below it, and "second" in the
    # second block.
    place: Literal["above", "document", "working set", "last", "second"]
    # Space is shared out in passes down the table, so every section gets its first share before any gets its second.
    # After pass N, a section has at most its Nth share of the whole. What no section has claimed comes on top of that.
    shares: Sequence[float]
    most: float = 1  # of the whole, the most room that `render` is given, even where the others leave more
    claims: Callable[[Draft, int, list[int], int], list[int]] = _up_to_each_share  # its bytes after each pass


OWN_SHARES = (0.1, 0.25)
_OWN = Row("a program's own sections", lambda draft, room: Content(), "document", OWN_SHARES)

# In order of rank: the first is served first in each pass. Sections with a `text` also stand in this order.
SECTIONS = (
    # These share a quarter of the budget.
    Row("the current request", request, "above", (0.4, 1)),
    Row("rules", rules, "document", (0.15, 1)),
    Row("what the user added", asides, "above", (0.25, 0.6, 1)),
    Row("what began the turn", turn_start, "above", (0.08, 0.3), most=0.3),
    Row("the first messages", first_messages, "above", (0.15, 0.5, 1)),
    Row("note", note, "document", (0.12, 0.4, 1)),
    Row("the stages' results", results, "above", (0.25, 0.6, 1)),
    Row("the plan", plans, "above", (0.1, 0.6, 1)),
    Row("the project's instructions", project_instructions, "last", (0.1, 0.4, 1)),
    Row("earlier decisions", earlier_notes, "document", (0.05, 0.3), most=0.3),
    Row("ledger", ledger, "document", (0.1, 0.45), claims=_ledger_claims),
    Row("the last failure", last_failure, "document", (0.08, 0.15)),
    _OWN,
    Row("interview", interview, "second", (0.15, 0.3, 1), claims=_interview_claims),
    Row("last step", last_step, "last", (0.05, 0.1, 0.2, 1)),
    Row("the other messages", other_messages, "above", (0.2, 1, 1), claims=_other_messages_claims),
    Row("replies and notices", replies, "above", (0.04, 0.22), most=0.22, claims=_replies_claims),
    Row("harness instructions", harness, "above", (0.08, 0.3, 1)),
    Row("remarks", remarks, "above", (0, 0.04), most=0.04),
    # These share what the setting `carry` allows.
    Row("the files in use", partial(_as_text, working_set.files), "working set", (1,)),
    Row("the changes made", partial(_as_text, working_set.changes), "working set", (0,), most=0.15),
)


def sections_in(places: Sequence[str], own: Sequence[OwnText] = ()) -> list[Row]:
    """The rows of these places, with one for each of a program's own sections."""
    rows = []
    for row in SECTIONS:
        if row is _OWN:
            rows += [row._replace(name=given.name, render=partial(own_text, given)) for given in own]
        else:
            rows.append(row)
    return [row for row in rows if row.place in places]


def with_more_replies(rows: Sequence[Row], share: float) -> list[Row]:
    """The rows for an opening of which this share would have been the files', so that the replies may have it."""
    widened = []
    for row in rows:
        if row.render is replies:
            most = row.most * (1 - share) + share
            row = row._replace(shares=(*row.shares, most), most=most)
        widened.append(row)
    return widened
