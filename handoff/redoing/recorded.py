"""A handoff as its log has it: what it came to, and the same replies in an opening that is made anew."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from handoff.budget.options import Options
from handoff.carry.facts import Facts
from handoff.dialects.parts import Usage, tokens
from handoff.engine.conversation import Engine
from handoff.evaluation.results import HandoffResult
from handoff.providers.bill import Bill, cost_at
from handoff.redoing.cuts import Cut
from handoff.redoing.logged import after_users_words, requests_for, was_edited, written_note
from handoff.redoing.rebuilding import recorded_parent
from handoff.session.entries import Handoff, Side
from handoff.session.view import Prefix
from handoff.snapshot import Snapshot
from handoff.transfer import run
from handoff.transfer.draft import Draft, Note, Round
from handoff.transfer.model import SideReply

Price = Callable[[Side, Usage], float | None]

_SECTION = re.compile(r"^## (.+)\n<application_state>\n((?s:.*?))\n</application_state>$", re.MULTILINE)


@dataclass(frozen=True)
class RecordedSection:
    """A program's own section, with the text that it gave then."""

    name: str
    text: str

    def render(self, state: Snapshot, draft: Draft, tokens: int) -> str:
        return self.text


def sections_in(opening: Sequence[str]) -> list[RecordedSection]:
    return [RecordedSection(*found) for found in _SECTION.findall(after_users_words(opening))]


def as_logged(cut: Cut) -> HandoffResult:
    assert cut.handoff
    result = result_of(cut.number, cut.handoff, requests_for(cut.log, cut.handoff), partial(cost_at, cut.log))
    return replace(result, note=written_note(cut.log, cut.handoff)) if was_edited(cut.log, cut.handoff) else result


async def played(cut: Cut, engine: Engine, options: Options) -> HandoffResult:
    """The recorded note and interview, in an opening from these templates and settings."""
    assert cut.handoff
    state, trigger = recorded_parent(cut, engine, options)
    requests = requests_for(cut.log, cut.handoff)
    notes = [side for side in requests if side.phase == "note" and not side.error]
    answers = [side for side in requests if side.phase == "answer" and not side.error]
    replies = list(map(_as_reply, notes))
    rounds = []
    for at, exchange in enumerate(cut.handoff.interview[: options.rounds]):
        reply = _as_reply(answers[at] if at < len(answers) else Side(phase="answer"))
        rounds.append(Round(exchange.read_back, exchange.questions, exchange.corrections, exchange.answer, reply))
    facts = Facts(state, noted_at=cut.noted_at)
    draft = Draft(trigger, facts, Note(replies=replies, failure=cut.handoff.degraded))
    if facts.noted_at != cut.tip:  # only in the background is the first block made once the interview is known
        draft = replace(draft, rounds=rounds)
    draft = await run.catch_up(state, draft, state.limits.opening_bytes)
    made = run.finish(state, replace(draft, rounds=rounds))
    if options.rounds < cut.settings.get("rounds", len(cut.handoff.interview)):
        requests = _without_later_rounds(requests, options.rounds)
    return result_of(cut.number, made, requests, partial(cost_at, cut.log))


def result_of(number: int, handoff: Handoff, requests: Sequence[Side], price: Price) -> HandoffResult:
    result = described(number, "\n\n".join(handoff.opening), handoff.note, requests, price)
    read_back = handoff.interview[0].read_back if handoff.interview else ""
    return replace(
        result,
        document=handoff.document,
        exchange=handoff.interview,
        read_back=read_back,
        corrections=handoff.corrections,
    )


def described(number: int, opening: str, note: str, requests: Sequence[Side], price: Price) -> HandoffResult:
    """Any way of shortening, with its size and what its requests cost."""
    answered = [side for side in requests if side.usage or not side.error]
    first = next((side for side in answered if side.phase == "note" and side.usage), None)
    history = max(0, first.usage.input - tokens(first.prompt)) if first and first.usage else 0
    cost, warm = Bill(), Bill()
    for side in answered:
        if not (side.usage and side.usage.input):  # an agent may not say
            cost.add(None)
            warm.add(None)
            continue
        cost.add(price(side, side.usage))
        warm.add(price(side, side.usage if side.phase == "ask" else _with_cached(side.usage, history)))
    return HandoffResult(
        number=number,
        opening=opening,
        note=note,
        tokens=tokens(opening),
        parent=next((side.model or "" for side in answered if side.phase == "note"), ""),
        child=next((side.model or "" for side in answered if side.phase == "ask"), ""),
        cost=cost.total,
        warm_cost=warm.total,
    )


def _as_reply(side: Side) -> SideReply:
    return SideReply(side.text.strip(), side.id, Prefix([], 0))


def _with_cached(usage: Usage, history: int) -> Usage:
    cached = min(usage.input, max(usage.cached, history))
    written = min(usage.written, usage.input - cached)
    return replace(usage, cached=cached, written=written, written_for_hour=min(usage.written_for_hour or 0, written))


def _without_later_rounds(requests: Sequence[Side], rounds: int) -> list[Side]:
    kept, answers = [], 0
    for side in requests:
        if side.phase == "note" or answers < rounds:
            kept.append(side)
        answers += side.phase == "answer" and not side.error
    return kept
