"""What each earlier agent of a session came to before it handed on, such as the plan or the verdict of a stage."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from handoff.carry.ledger import call_pairs, took_effect
from handoff.carry.replies import LEAST_STEPS, Statement, steps_in
from handoff.dialects.parts import size
from handoff.session.entries import Config, Entry, Handoff, Message
from handoff.snapshot import Snapshot

SEND_BACK = "send_back"
SLIGHT = 300  # bytes, up to which a reply may only point to what was said before it


@dataclass(frozen=True)
class Results:
    """The newest of each agent."""

    statements: Sequence[Statement] = ()
    covered: set[tuple[int, str]] = field(default_factory=set)  # by entry, the texts that they hold or have replaced
    hold_plan: bool = False  # they have the ledger's plan


class _Turn(NamedTuple):
    """One agent's work, from when it took over until it handed on."""

    agent: str
    messages: list[Message]


def results_of(state: Snapshot, path: Sequence[Entry], hands_on: bool, assignment: str) -> Results:
    """Reads them from the path. If the agent at work `hands_on` now, its own is among them."""
    requests = [message.entry for message in state.said.user if message.kind == "request"]
    newest: dict[str, list[Statement]] = {}
    replaced: list[Statement] = []
    for turn in _ended_turns(path, hands_on):
        earlier = newest.get(turn.agent, [])
        if result := _result(state, turn, earlier):
            newest[turn.agent] = result
            # What answered an earlier request of the user's stays a part of the conversation.
            ended_at = turn.messages[-1].id
            replaced += [old for old in earlier if not any(old.entry < entry < ended_at for entry in requests)]
    statements = [statement for result in newest.values() for statement in result]
    plan = _plan(state, _Turn("", [entry for entry in path if type(entry) is Message])) if statements else None
    return Results(
        statements=[statement for statement in statements if not _is_in(assignment, statement)],
        covered={(statement.entry, statement.text) for statement in (*statements, *replaced)},
        hold_plan=any(plan and (plan.entry, plan.text) == (kept.entry, kept.text) for kept in statements),
    )


def objections(messages: Sequence[Message], accepted: str) -> list[tuple[int, str]]:
    """The reasons that were given for sending the work back, each after the entry of its call."""
    return [
        (_entry_of_call(messages, pair.entry), str(pair.call.arguments["reason"]))
        for pair in call_pairs(messages)
        if pair.call.name == SEND_BACK and pair.result and pair.result.text == accepted
    ]


def _ended_turns(path: Sequence[Entry], hands_on: bool) -> Iterator[_Turn]:
    turn = _Turn("", [])
    for entry in path:
        if type(entry) is Message:
            turn.messages.append(entry)
        elif type(entry) is Config and entry.agent and not entry.imported:
            turn = turn._replace(agent=entry.agent)
        elif type(entry) is Handoff and entry.agent:
            if turn.agent:
                yield turn
            turn = _Turn("", [])
    if hands_on and turn.agent:
        yield turn


def _result(state: Snapshot, turn: _Turn, earlier: Sequence[Statement]) -> list[Statement]:
    """Its answer, with what that rests on and its reasons to send the work back. Nothing if it was stopped short."""
    reasons = [
        Statement(entry, reason, "reply", result_of=turn.agent, sends_back=True)
        for entry, reason in objections(turn.messages, state.prompts.say("tools", "sent_back"))
    ]
    replies = [entry for entry in turn.messages if entry.from_model]
    if not replies or any(part.kind == "call" for part in replies[-1].parts):
        return reasons
    *before, answer = (Statement(entry.id, _text(entry), "reply", result_of=turn.agent) for entry in replies)

    result = _leaned_on(answer, before)
    is_slight = size(answer.text) <= SLIGHT and not (result or reasons or _is_list(answer))
    plan = _plan(state, turn)
    if plan and (is_slight or plan.plan == "open"):
        result.append(plan)
    elif not (result or reasons or _is_list(answer) or any(statement.sends_back for statement in earlier)):
        result += earlier if any(map(_is_list, earlier)) else ()  # as in "Change step 3, and keep the rest."
    return [statement for statement in (*result, *reasons, answer) if statement.text]


def _leaned_on(answer: Statement, before: Sequence[Statement]) -> list[Statement]:
    """The newest list of the turn, or else its longest text, if that says far more than the answer does."""
    longer = [statement for statement in before if size(statement.text) > 2 * size(answer.text)]
    if lists := list(filter(_is_list, longer)):
        return lists[-1:]
    long_texts = [statement for statement in longer if size(statement.text) > SLIGHT]
    return sorted(long_texts, key=lambda statement: size(statement.text))[-1:]


def _plan(state: Snapshot, turn: _Turn) -> Statement | None:
    """The last that was given to a tool for plans."""
    for pair in reversed(list(call_pairs(turn.messages))):
        effect = state.options.effects.effect(pair.call, pair.result)
        if effect.plan is not None and took_effect(pair, effect):
            entry, text = _entry_of_call(turn.messages, pair.entry), state.prompts.notice("plan", steps=effect.plan)
            standing = "done" if all(status == "done" for status, _ in effect.plan) else "open"
            return Statement(entry, text, "reply", plan=standing, result_of=turn.agent)
    return None


def _entry_of_call(messages: Sequence[Message], answered_at: int) -> int:
    return max(entry.id for entry in messages if entry.from_model and entry.id < answered_at)


def _text(entry: Message) -> str:
    return "\n".join(part.readable for part in entry.parts if part.kind == "reply").strip()


def _is_list(statement: Statement) -> bool:
    return steps_in(statement) >= LEAST_STEPS


def _is_in(assignment: str, statement: Statement) -> bool:
    """Whether it is a reason that the stage at work has been told to mend. There, some tags in it are defused."""
    return statement.sends_back and statement.text.strip().replace("&lt;", "<") in assignment.replace("&lt;", "<")
