"""`self` and `mode`: a model tends the context with tools. Where it lets the budget pass, `compact` steps in."""

from collections.abc import Callable, Sequence
from functools import partial

from handoff.budget.clip import clip
from handoff.carry.ledger import call_pairs
from handoff.dialects.parts import Json, Part, ToolSpec, tokens
from handoff.session.entries import Edit, Message
from handoff.session.view import split_last_step
from handoff.snapshot import Snapshot
from handoff.strategies.base import Upkeep
from handoff.strategies.clear import results
from handoff.strategies.compact import Compact
from handoff.text import line
from handoff.transfer.model import Model, SideError

INTERVALS = ((0.5, 7), (0.33, 10), (0.2, 15))  # past this share of the window, so many tool calls
_SHOWN_BYTES = 400


def specs(say: Callable[..., str]) -> list[ToolSpec]:
    def spec(name: str, **kinds: str) -> ToolSpec:
        properties = {key: {"type": kind} for key, kind in kinds.items()}
        return ToolSpec(name, say(name), {"type": "object", "properties": properties, "required": list(kinds)})

    return [
        spec("truncate_result", entry="integer", keep="integer"),
        spec("context_note", text="string"),
        spec("compact"),
    ]


class SelfManaged(Compact):
    name = "self"
    needs_tools = True

    async def upkeep(self, state: Snapshot, model: Model) -> Upkeep:
        step = split_last_step(state.messages)[1] if _is_new_request(state) else ()
        return _carry_out(state, self.name, [part for entry in step for part in entry.parts if part.kind == "call"])

    def reminder(self, state: Snapshot) -> str | None:
        if not _is_new_request(state):
            return None
        calls = {pair.entry: line(pair.call.readable, 40) for pair in call_pairs(state.messages)}
        sizes = sorted(((tokens(result.text), result.entry) for result in results(state)), reverse=True)
        largest = [(entry, size, calls.get(entry, "")) for size, entry in sizes[:3] if size > 200]
        return state.prompts.notice("usage", tokens=state.tokens, budget=state.budget, results=largest)


class Mode(Compact):
    name = "mode"
    needs_tools = True

    async def upkeep(self, state: Snapshot, model: Model) -> Upkeep:
        if not _is_time(state):
            return Upkeep()
        prompts, note = state.prompts, state.generation.edit.note if state.generation.edit else ""
        history = state.transcript(state.messages, state.limits.ceiling // 2, _SHOWN_BYTES)
        prompt = prompts.render("manage", history=history, note=note, tokens=state.tokens, budget=state.budget)
        tools = specs(partial(prompts.say, "tools"))
        request = state.dialect.lone_request(
            state.model, state.prompts.notice("manager"), tools, state.limits.reserve, prompt
        )
        try:
            reply = await model.send("manage", request)
        except SideError as error:
            await state.report.warn(str(error))
            return Upkeep()
        return _carry_out(state, self.name, reply.calls if reply.stop == "end" else [])


def _carry_out(state: Snapshot, strategy: str, calls: Sequence[Part]) -> Upkeep:
    """Does what a model's calls ask of its context. Arguments that make no sense do nothing."""
    earlier_note = state.generation.edit.note if state.generation.edit else ""
    edit = Edit(strategy=strategy, note=earlier_note)
    for call in calls:
        arguments: Json = call.arguments if isinstance(call.arguments, dict) else {}
        if call.name == "context_note" and "text" in arguments:
            edit.note = str(arguments["text"])
        elif call.name == "truncate_result":
            keep = arguments["keep"] if isinstance(arguments.get("keep"), int) else 0
            for result in results(state):
                if result.entry == arguments.get("entry"):
                    short = clip(result.text, max(0, keep), result.entry, state.prompts)
                    edit.clips.setdefault(result.entry, {})[result.ordinal] = short
    changed = edit.clips or edit.note != earlier_note
    return Upkeep(edit if changed else None, any(call.name == "compact" for call in calls))


def _is_new_request(state: Snapshot) -> bool:
    """False for one that is being sent again, and so ends in its reminder."""
    return bool(state.messages) and state.messages[-1].voice != "harness"


def _is_time(state: Snapshot) -> bool:
    interval = next((calls for least, calls in INTERVALS if state.tokens / state.limits.window > least), None)
    if interval is None:
        return False
    calls = 0
    for entry in reversed(state.generation.entries):
        if entry.id in state.log.consulted:
            break
        if type(entry) is Message:
            calls += sum(part.kind == "call" for part in entry.parts)
    return calls >= interval
