"""The other side of the conversation: what the agent said, and what subagents and programs told it."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from handoff.carry.dialogue import Dialogue, sent_with
from handoff.carry.ledger import call_pairs
from handoff.carry.outline import Outlines
from handoff.dialects.parts import Part, in_words, size
from handoff.profiles.profile import UNSURE
from handoff.session.entries import Ledger, Message
from handoff.snapshot import Snapshot

MOST_RECENT = 3_000  # messages, whose calls are read for plans and findings
MOST_RANKED = 1_500  # statements; no opening has room for more
LONGEST_REMARK = 800  # bytes; a longer text before a call is an explanation or a draft, and counts as a reply
NEWEST_REPLIES = (16, 4)  # times their weight, since the next message most often refers to these
SHORT_REQUEST = 300  # characters, up to which a request leans on the reply before it
LEAST_STEPS = 4  # of a plan
LEAST_CALLS = 3  # that carry one out, if none is known to change a file
GO_AHEAD_TURNS = 4  # the user may ask about a plan before they accept it
PLAN_TURNS = 20  # for which a reply that only looks like a plan stays whole

_STEP = re.compile(r"^[ \t]{0,3}(?:[-*+•]|\d{1,3}[.)]|#{1,6}|\|)[ \t]", re.MULTILINE)
_TAGGED_PLAN = re.compile(r"^<(\w*plan)>$.*^</\1>", re.MULTILINE | re.DOTALL)
# Of a call: one sentence of a few words, or a clause that leads to it.
_ANNOUNCEMENT = re.compile(r"[^\d\n.!?。]{0,32}[.!…。]*|[^\d\n.!?。]{0,120}[:：]")
_REPORT = re.compile(r"agent|notification|teammate")  # in the source of a notice that tells what others have found
_JSON_IN_TAGS = re.compile(r"(<\w+>)\s*(\{.*\})\s*(</\w+>)\s*", re.DOTALL)
_CALL_IN_TEXT = re.compile(r"^\s*(?:```|<(?!think)[a-z_]+[>=])", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Statement:
    """Something in the conversation that the user didn't say."""

    entry: int
    text: str
    # A reply is what the agent said before it waited, and a remark a few words between its calls.
    kind: Literal["reply", "remark", "finding", "notice", "summary"]
    source: str = ""  # the subagent of a finding, or what a notice is
    plan: str = ""  # what became of a reply that was put to the user as a plan, such as "approved" or "waiting"
    begins_turn: bool = False
    current: bool = False  # it began the newest turn
    day: str = ""
    result_of: str = ""  # the earlier agent or stage of whose result it is a part
    sends_back: bool = False  # it is a reason for which that stage sent the work back


@dataclass(frozen=True)
class Statements:
    """All of them, each in one of these lists."""

    current: Sequence[Statement] = ()  # the notices that began the newest turn, came with it, or are in its last step
    plans: Sequence[Statement] = ()  # that are being carried out, the surest first
    remarks: Sequence[Statement] = ()  # oldest first, as the others are
    others: Sequence[Statement] = ()
    results: Sequence[Statement] = ()  # of the agents that have handed on

    @property
    def all(self) -> list[Statement]:
        return [*self.current, *self.plans, *self.remarks, *self.others, *self.results]

    def with_results(self, results: Sequence[Statement], covered: Collection[tuple[int, str]]) -> "Statements":
        """Adds these, and takes out of the other lists the texts that they cover, each given with its entry."""

        def rest(statements: Sequence[Statement]) -> list[Statement]:
            return [statement for statement in statements if (statement.entry, statement.text) not in covered]

        return Statements(self.current, rest(self.plans), rest(self.remarks), rest(self.others), results)

    def fitted(self, statements: Sequence[Statement], room: int, gap: str) -> list[Statement]:
        """Shrinks statements to about `room` bytes. The old ones give way first, and some may be left out."""
        key = tuple(statements[-MOST_RANKED:])
        if key not in self._outlines:
            self._outlines[key] = Outlines([statement.text for statement in key], list(_weights(key)))
        texts = self._outlines[key].fitted(room, gap)
        return [replace(statement, text=text) for statement, text in zip(key, texts, strict=True) if text]

    @cached_property
    def _outlines(self) -> dict[tuple[Statement, ...], Outlines]:
        return {}


def statements_of(
    state: Snapshot, messages: Sequence[Message], dialogue: Dialogue, ledger: Ledger, last_step: Sequence[Message]
) -> Statements:
    """Collects them from all generations. The remarks of the last step stay with their calls."""
    in_last_step = {entry.id for entry in last_step}
    found = [
        statement
        for statement in _said_by_agent(state, messages, dialogue)
        if statement.kind == "reply" or statement.entry not in in_last_step
    ]
    found += _said_through_tools(state, messages[-MOST_RECENT:], ledger)
    for notice in dialogue.notices:
        found.append(
            Statement(
                notice.entry,
                _readable(notice.text),
                "notice",
                source=notice.source,
                begins_turn=notice.begins_turn,
                current=notice.current,
                day=notice.day,
            )
        )
    # A summary that the log begins with is all that is left of what came before.
    summary = dialogue.summary
    if summary and not any(entry.from_model and entry.id < summary.entry for entry in messages):
        found.append(Statement(summary.entry, summary.text, "summary"))
    found.sort(key=lambda statement: statement.entry)

    plans = _plans(state, messages, dialogue, found)
    at_hand = set(in_last_step)
    if dialogue.request_entry:
        at_hand |= sent_with(messages, dialogue.request_entry)
    current = [
        statement
        for statement in found
        if statement.kind == "notice"
        and (statement.current or statement.source == UNSURE or statement.entry in at_hand)
    ]
    placed = {*current, *plans}
    rest = [statement for statement in found if statement not in placed]
    return Statements(
        current=current,
        plans=plans,
        remarks=[statement for statement in rest if statement.kind == "remark"],
        others=[statement for statement in rest if statement.kind != "remark"],
    )


def _readable(text: str) -> str:
    """Writes out JSON that holds a text of several lines, such as a subagent's report, so that it can be shortened."""
    if "\\n" in text and (found := _JSON_IN_TAGS.fullmatch(text)):
        with suppress(ValueError, RecursionError):
            return f"{found[1]}\n{in_words(json.loads(found[2]))}\n{found[3]}"
    return text


def _said_by_agent(state: Snapshot, messages: Sequence[Message], dialogue: Dialogue) -> Iterator[Statement]:
    """Its texts. What came after one tells whether it was a reply or a remark."""
    user_spoke = {message.entry for message in dialogue.messages if message.kind != "aside"}
    has_output = {entry for entry, passage in state.said.set_aside if passage.kind == "output"}
    before_system_message = dialogue.before_system_messages
    texts: list[tuple[int, str]] = []
    called = False
    for entry in [*messages, None]:
        if entry and entry.from_model:
            called = called or any(part.kind == "call" for part in entry.parts)
            if text := "\n".join(part.readable for part in entry.parts if part.kind == "reply").strip():
                texts.append((entry.id, text))
            if entry.id in before_system_message and not called:
                yield from (Statement(said_at, text, "reply") for said_at, text in texts)
                texts = []
            continue
        waited = entry is not None and entry.id in user_spoke
        calls_in_text = entry is not None and entry.id in has_output and not called
        for said_at, text in texts:
            if calls_in_text and not waited:  # such a call may hold a file's text, which is long and goes stale
                text = _CALL_IN_TEXT.split(text, maxsplit=1)[0].strip()
            if waited or not (called or calls_in_text) or size(text) > LONGEST_REMARK:
                yield Statement(said_at, text, "reply")
            elif text and not _ANNOUNCEMENT.fullmatch(text):
                yield Statement(said_at, text, "remark")
        texts, called = [], False


def _said_through_tools(state: Snapshot, messages: Sequence[Message], ledger: Ledger) -> Iterator[Statement]:
    """Plans and replies that were given to a tool, and what subagents have reported."""
    called_at: dict[Part, int] = {part: entry.id for entry in messages for part in entry.parts if part.kind == "call"}
    newest = ledger.proposal
    for call, result, entry in call_pairs(messages):
        effect = state.options.effects.effect(call, result)
        said_at = min(called_at[call], entry)
        if effect.reply:
            yield Statement(said_at, effect.reply, "reply")
        if effect.proposal and not (newest and newest.entry == entry):
            yield Statement(said_at, effect.proposal, "reply", plan="replaced by a later one")
        elif effect.proposal and newest:
            newest = newest.model_copy(update={"entry": said_at})
        for finding in effect.findings:
            yield Statement(entry, finding.text, "finding", finding.source)
    if newest:  # the ledger keeps this one, however old it is
        yield Statement(newest.entry, newest.text, "reply", newest.file, newest.state)


def _plans(
    state: Snapshot, messages: Sequence[Message], dialogue: Dialogue, statements: Sequence[Statement]
) -> list[Statement]:
    """The newest plan that was put as one, and of the replies that served as plans, the longest and the newest."""
    replies = [statement for statement in statements if statement.kind == "reply"]
    put_as_plans = [
        reply
        for reply in replies
        if reply.plan in ("approved", "waiting", "put to the user") or _TAGGED_PLAN.search(reply.text)
    ]
    served = [reply for reply in _served_as_plans(state, messages, dialogue, replies) if not reply.plan]
    served = [reply for reply in served if reply not in put_as_plans]
    longest = sorted(served, key=steps_in)[-1:]
    # A plan that is much shorter than the one before it amends that one.
    newest = put_as_plans[-1:]
    amended = [plan for plan in put_as_plans[-2:-1] if len(plan.text) > 2 * len(newest[0].text)]
    return list(dict.fromkeys([*newest, *amended, *longest, *served[-1:]]))


def _served_as_plans(
    state: Snapshot, messages: Sequence[Message], dialogue: Dialogue, replies: Sequence[Statement]
) -> Iterator[Statement]:
    """A plan is a list from a turn that changed no file, soon after which a few words of the user's began the work."""
    requests = [message for message in dialogue.messages if message.kind == "request"][-PLAN_TURNS:]
    if len(requests) < 2:
        return
    calls = [
        (entry.id, part)
        for entry in messages[-MOST_RECENT:]
        if entry.id > requests[0].entry
        for part in entry.parts
        if part.kind == "call"
    ]
    changed_at = [entry for entry, call in calls if state.options.effects.changes(call)]
    ends = [*(request.entry for request in requests[1:]), state.tip + 1]
    talk: list[list[Statement]] = []  # the lists of each turn since a file was last changed
    for request, end in zip(requests, ends, strict=True):
        changed = any(request.entry < entry < end for entry in changed_at)
        worked = changed or sum(request.entry < entry < end for entry, _ in calls) >= LEAST_CALLS
        is_open = request.current and not dialogue.finished
        if (worked or is_open) and len(request.text) <= SHORT_REQUEST:
            yield from next((lists for lists in reversed(talk[-GO_AHEAD_TURNS:]) if lists), [])
        given = [reply for reply in replies if request.entry < reply.entry < end][-1:]
        talk = [] if changed else [*talk, [reply for reply in given if steps_in(reply) >= LEAST_STEPS]]


def steps_in(reply: Statement) -> int:
    return len(_STEP.findall(reply.text))


def _weights(statements: Sequence[Statement]) -> Iterator[float]:
    """How much room each is worth. That falls with the root of its age, so an old one keeps at least its outline."""
    weights: list[float] = []
    later_texts = set()
    later_turns = 0
    for later, statement in enumerate(reversed(statements)):
        if statement.kind == "remark":
            # The shorter it is, the likelier it only announces a call.
            weight = (size(statement.text) / LONGEST_REMARK) ** 2 / (1 + later) ** 0.5
        elif statement.kind == "notice" and not (statement.begins_turn or _REPORT.search(statement.source)):
            weight = 0.3 / (1 + later_turns) ** 0.5
        else:
            weight = 1 / (1 + later_turns) ** 0.5
        if statement.kind == "reply" and later_turns < len(NEWEST_REPLIES):
            weight *= NEWEST_REPLIES[later_turns]
        if statement.text in later_texts:
            weight /= 100
        weights.append(weight)
        later_texts.add(statement.text)
        later_turns += statement.kind == "reply"
    return reversed(weights)
