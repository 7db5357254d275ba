"""Shortens a cut with live models: by a handoff, or by one of the ways that it is compared with."""

from contextlib import AsyncExitStack
from dataclasses import replace

from handoff.budget.clip import written_out
from handoff.carry import ledger
from handoff.dialects.parts import Usage, bytes_in
from handoff.engine import step
from handoff.engine.conversation import Conversation, Engine
from handoff.engine.side import SideRequests
from handoff.errors import HandoffError
from handoff.evaluation.results import HandoffResult
from handoff.providers import catalog
from handoff.providers.client import ModelClient
from handoff.providers.endpoints import Endpoint
from handoff.redoing import recorded
from handoff.redoing.cuts import Cut
from handoff.redoing.models import Models
from handoff.redoing.rebuilding import as_sent, live_parent
from handoff.redoing.resuming import KeptReplies, resuming
from handoff.session.entries import Edit, Ledger, Reason, Side
from handoff.session.view import split_last_step
from handoff.snapshot import Snapshot
from handoff.strategies.base import BuiltIn, HandoffStrategy
from handoff.transfer import run
from handoff.transfer.model import Model
from handoff.transfer.note import is_a_note


class PlainSummary(BuiltIn):
    """What most agents do: the parent sums up, and its last step and the files' names are kept."""

    name = "summary"

    async def shorten(self, state: Snapshot, model: Model, reason: Reason) -> Edit:
        reply = await model.ask("note", state.prompts.render("plain_summary"), state.view, accept=is_a_note)
        files = ledger.extended(Ledger(), state.generation.logged, state.options.effects)
        lead = state.prompts.render("compacted", summary=reply.text, turn="", note="", ledger=files)
        _, last_step = split_last_step(state.messages)
        return Edit(strategy=self.name, lead=lead, summary=reply.text, first_kept=last_step[0].id if last_step else 0)


async def shortened(
    cut: Cut, engine: Engine, models: Models, closing: AsyncExitStack, replies: KeptReplies | None = None
) -> HandoffResult:
    """Uses the engine's strategy, and its store for scratch. With `replies`, a request is paid for only once."""
    assert models.parent and models.child

    def reached(endpoint: Endpoint) -> tuple[Endpoint, ModelClient]:
        client = endpoint.client(closing, engine.recorder)
        return endpoint, resuming(client, endpoint, replies, engine) if replies else client

    def price(side: Side, usage: Usage) -> float | None:
        return catalog.cost(side.model or "", usage, engine.options.rates)

    parent, child, trigger = live_parent(cut, engine, reached(models.parent), reached(models.child))
    requests: list[Side] = []
    parent.on_side = child.on_side = requests.append
    if not isinstance(engine.strategy, HandoffStrategy):
        return recorded.described(cut.number, *await _edited(parent), requests, price)

    takeover, in_background = parent.state, cut.noted_at != cut.tip
    if in_background:
        parent.move(cut.noted_at)
    draft = await engine.strategy.prepare(parent.state, SideRequests(parent), SideRequests(child), trigger)
    if failure := draft.parent_note.failure:  # a live run would go on without a note, but that is no comparison
        raise HandoffError(failure)
    if in_background:
        draft = await run.catch_up(takeover, draft, child.state.limits.opening_bytes)
    return recorded.result_of(cut.number, run.finish(takeover, draft), requests, price)


async def _edited(parent: Conversation) -> tuple[str, str]:
    """The view that another strategy leaves, as text, and the part of it that a model wrote."""
    edit = await parent.engine.strategy.shorten(parent.state, SideRequests(parent), "budget")
    if edit:
        await step.commit(parent, edit)
    state = parent.state
    messages = state.prompts.notice("written", text=as_sent(state))
    view = "\n\n".join(filter(None, (state.opening, messages)))
    return view, edit.summary if isinstance(edit, Edit) else ""


def as_it_was(cut: Cut, engine: Engine) -> HandoffResult | None:
    """What the child really got. Of another agent's compaction, that is taken to be its summary and the last step."""
    if cut.handoff:
        return recorded.as_logged(cut)
    if not cut.summary:
        return None
    options = engine.options
    _, last_step = split_last_step(cut.messages)
    most = bytes_in(cut.settings["budget"] // 8)
    text, _ = written_out(last_step, most, options.prompts, options.speakers(cut.log), users=True)
    opening = f"{cut.summary}\n\n{options.prompts.notice('written', text=text)}"
    described = recorded.described(cut.number, opening, cut.summary, [], lambda side, usage: None)
    return replace(described, parent=cut.log.source, cost=None, warm_cost=None)
