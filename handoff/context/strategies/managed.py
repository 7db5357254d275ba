"""`self` and `mode`: a model tends the context with tools. Where it lets the budget pass, `compact` steps in."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from handoff.context.clip import clip, line
from handoff.context.handover import split_last_step
from handoff.context.ledger import steps
from handoff.context.side import SideError
from handoff.context.strategies.clear import results
from handoff.context.strategies.compact import Compact
from handoff.context.transcript import written_out
from handoff.dialects.estimate import bytes_in, tokens
from handoff.dialects.parts import Json, Part, ToolSpec
from handoff.providers.failure import ProviderError
from handoff.session.entries import Edit, Message, Side

if TYPE_CHECKING:
    from handoff.context.conversation import Conversation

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


class _Managed(Compact):
    needs_tools = True
    name: str

    async def _carry_out(self, conversation: "Conversation", calls: Sequence[Part]) -> bool:
        """Arguments that make no sense do nothing."""
        given: list[tuple[str, Json]] = [(c.name, c.arguments if isinstance(c.arguments, dict) else {}) for c in calls]
        earlier = conversation.generation.edit.note if conversation.generation.edit else ""
        notes = [str(each["text"]) for name, each in given if name == "context_note" and "text" in each]
        edit = Edit(strategy=self.name, note=notes[-1] if notes else earlier)
        for arguments in (each for name, each in given if name == "truncate_result"):
            keep = arguments["keep"] if isinstance(arguments.get("keep"), int) else 0
            for result in (each for each in results(conversation.generation) if each.entry == arguments.get("entry")):
                short = clip(result.text, max(0, keep), result.entry, conversation.options.prompts)
                edit.clips.setdefault(result.entry, {})[result.ordinal] = short
        changed = bool(edit.clips) or edit.note != earlier
        if changed:
            conversation.apply(edit)
        return (any(name == "compact" for name, _ in given) and await self.after_overflow(conversation)) or changed


class SelfManaged(_Managed):
    name = "self"

    async def before_request(self, conversation: "Conversation") -> bool:
        last = conversation.generation.entries[-1]
        fresh = type(last) is Message and last.voice != "harness"  # and not a request that is being sent again
        step = split_last_step(conversation.generation.messages)[1] if fresh else ()
        changed = await self._carry_out(conversation, [p for entry in step for p in entry.parts if p.kind == "call"])
        changed = await super().before_request(conversation) or changed
        if fresh:
            usage = conversation.notice(
                "usage", tokens=conversation.size, budget=conversation.limits.budget, results=_largest(conversation)
            )
            conversation.add([conversation.dialect.user(usage)], voice="harness")
        return changed


class Mode(_Managed):
    name = "mode"

    async def before_request(self, conversation: "Conversation") -> bool:
        changed = _is_time(conversation) and await self._carry_out(conversation, await self._consult(conversation))
        return await super().before_request(conversation) or changed

    async def _consult(self, conversation: "Conversation") -> list[Part]:
        options, dialect, generation = conversation.options, conversation.dialect, conversation.generation
        room = bytes_in(conversation.limits.ceiling // 2)
        history = written_out(
            generation.messages, room, options.voices, options.prompts, users=True, results=_SHOWN_BYTES
        )[0]
        note = generation.edit.note if generation.edit else ""
        prompt = options.prompts.render(
            "manage", history=history, note=note, tokens=conversation.size, budget=conversation.limits.budget
        )
        tools = specs(partial(options.prompts.say, "tools"))
        request = dialect.lone_request(
            conversation.model, conversation.notice("manager"), tools, conversation.limits.reserve, prompt
        )
        try:
            reply = await conversation.wire.side(request, "note", options.timeout)
        except ProviderError as failure:
            conversation.log_side(Side(phase="manage", error=str(failure)))
            conversation.warn(str(SideError("manage", str(failure))))
            return []
        conversation.log_side(Side(phase="manage", text="\n".join(p.readable for p in reply.parts), usage=reply.usage))
        return reply.calls if reply.stop == "end" else []


def _is_time(conversation: "Conversation") -> bool:
    share = conversation.size / conversation.limits.window
    interval = next((calls for least, calls in INTERVALS if share > least), None)
    calls = 0
    for entry in reversed(conversation.generation.entries) if interval else ():
        if entry.id in conversation.log.consulted:
            break
        calls += sum(part.kind == "call" for part in entry.parts) if type(entry) is Message else 0
    return interval is not None and calls >= interval


def _largest(conversation: "Conversation") -> list[tuple[int, int, str]]:
    calls = {step.entry: line(step.call.readable, 40) for step in steps(conversation.generation.messages)}
    sizes = sorted(((tokens(each.text), each.entry) for each in results(conversation.generation)), reverse=True)
    return [(entry, size, calls.get(entry, "")) for size, entry in sizes[:3] if size > 200]
