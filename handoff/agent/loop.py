"""The loop: send, run the calls, send again, until the model answers."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import anyio

from handoff.agent.desk import Desk
from handoff.agent.events import Done, Text, ToolCalled, ToolReturned
from handoff.agent.limits import Allowance, leave_brief
from handoff.agent.prefetch import Prefetcher
from handoff.agent.progress import MOST_IDLE_GENERATIONS, Progress
from handoff.context.conversation import Conversation
from handoff.dialects.parts import Json, Part, Reply
from handoff.errors import HandoffError, InputError, LimitError
from handoff.providers.clients import Endpoint
from handoff.session import view
from handoff.session.entries import Message

T = TypeVar("T")
Between = Callable[[], Awaitable[None]]


class Loop:
    def __init__(self, desk: Desk, endpoint: Endpoint) -> None:
        self.desk = desk
        self.allowance = Allowance(desk.outfit.limits, desk.log, desk.options, endpoint.model)
        self.prefetcher = Prefetcher(desk)
        self.use(endpoint)
        if desk.log.damage_report:
            self.conversation.warn(desk.log.damage_report)

    def use(self, endpoint: Endpoint) -> None:
        """Go on from the session's head with this model."""
        self.conversation: Conversation = self.desk.conversation(endpoint, self.desk.log.head)
        self.endpoint = endpoint
        self.settings = self.desk.settings(endpoint)

    async def turn(self, task: str | None, between_steps: Between | None = None) -> str:
        """Work until the model answers. Without a task, go on with the one that was cut short."""
        if task is None and (answer := self._standing_answer()) is not None:
            self.conversation.emit(Done(text=answer))
            return answer
        self.tell(task)
        return await self.work(between_steps)

    async def work(self, between_steps: Between | None = None, since: int | None = None) -> str:
        """Step until the model answers, or a limit is reached. A turn that is picked up began after entry `since`."""
        log = self.desk.log
        progress = Progress(log, log.last_id if since is None else since)
        try:
            return await self.within_limits(lambda: self._steps(between_steps, progress))
        finally:
            self.prefetcher.report(self.conversation)

    async def within_limits(self, work: Callable[[], Awaitable[T]]) -> T:
        """Stop `work` when the run's time is up. Whichever limit ends it, the error says where the work stands."""
        try:
            with anyio.move_on_after(self.allowance.seconds_left):
                return await work()
            raise self.allowance.out_of_time()
        except LimitError as error:
            if not hasattr(error, "__notes__"):  # an inner call may have said it already
                error.add_note(f"Where it stands: {leave_brief(self.conversation)}.")
            raise

    async def _steps(self, between_steps: Between | None, progress: Progress) -> str:
        async def work(request: Json) -> Reply:
            conversation = self.conversation
            if progress.stuck():
                raise LimitError(
                    f"{MOST_IDLE_GENERATIONS} generations in a row only repeated earlier calls. "
                    "Raise the budget, or make the task smaller."
                )
            async with self.prefetcher.guessing(conversation):
                return await conversation.wire.complete(request, lambda text: conversation.emit(Text(text=text)))

        while True:
            self.allowance.spend_step()
            reply = await self.conversation.send(work)
            if reply.stop == "refusal":
                raise HandoffError("The model refused the request. Reword it, or rewind the session.")
            self.conversation.record(reply)
            if not reply.calls:
                return self._finish(reply)
            await self._run(reply)
            if between_steps:
                await between_steps()

    def tell(self, text: str | None, voice: str = "user", **fields: Any) -> None:
        """Close the calls that an earlier run left open, and add a user message."""
        conversation = self.conversation
        if not conversation.foreign and (calls := view.open_calls(conversation.generation.messages)):
            self._log_results(calls, {})
        conversation.configure(self.settings)
        if text is not None:
            conversation.add([conversation.dialect.user(text)], voice=voice, **fields)

    async def _run(self, reply: Reply) -> None:
        conversation, calls = self.conversation, reply.calls
        results: dict[int, Part] = {}

        def on_result(index: int, result: Part) -> None:
            results[index] = result
            conversation.emit(ToolReturned(id=result.call_id, name=result.name, text=result.text, failed=result.failed))

        try:
            for call in calls:
                conversation.emit(ToolCalled(id=call.call_id, name=call.name, arguments=call.arguments))
            if reply.stop == "length":
                cut_off = conversation.options.prompts.say("tools", "cut_off")
                for index, call in enumerate(calls):
                    on_result(index, Part("result", cut_off, call.call_id, call.name, failed=True))
            else:
                await self.desk.toolbox.run(calls, on_result)
        finally:
            self._log_results(calls, results)

    def _log_results(self, calls: list[Part], results: dict[int, Part]) -> None:
        conversation = self.conversation
        filled = [
            results.get(index) or Part("result", conversation.notice("interrupted"), call.call_id, failed=True)
            for index, call in enumerate(calls)
        ]
        conversation.add(conversation.dialect.results(filled), changes=self.desk.snapshots.take())

    def _finish(self, reply: Reply) -> str:
        if reply.stop == "length":
            self.conversation.warn("The answer was cut off at the output limit. Ask the agent to go on.")
        elif not reply.text.strip():
            self.conversation.warn("The model ended its turn without an answer.")
        self.conversation.emit(Done(text=reply.text))
        return reply.text

    def _standing_answer(self) -> str | None:
        """The answer that the session ends in, if it ends in one: a finished task stays finished."""
        conversation = self.conversation
        last = next((entry for entry in conversation.log.back(conversation.tip) if type(entry) is Message), None)
        if last is None:
            raise InputError("There is no task to go on with. Give one.")
        texts = [part.text for part in last.parts if part.kind == "reply"]
        open_calls = view.open_calls(conversation.generation.messages)
        return "\n".join(texts) if last.from_model and texts and not open_calls else None
