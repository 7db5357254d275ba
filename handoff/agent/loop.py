"""The loop: send, run the calls, send again, until the model answers."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import anyio

from handoff.agent.cut_off import CutOffReplies, was_recorded_as_answer
from handoff.agent.limits import LimitTracker, leave_brief
from handoff.agent.prefetch import Prefetcher
from handoff.agent.progress import MOST_IDLE_GENERATIONS, Progress
from handoff.agent.runtime import AgentRuntime
from handoff.agent.team import Team, holder
from handoff.dialects.attachments import picture_block, sees_images, with_attached
from handoff.dialects.parts import Json, Part, Reply
from handoff.engine.conversation import Conversation
from handoff.engine.step import hand_off_to, step
from handoff.errors import HandoffError, InputError, LimitError
from handoff.events import DoneEvent, HandoffEvent, TextEvent, ToolCallEvent, ToolResultEvent
from handoff.providers.client import Response
from handoff.providers.endpoints import Endpoint
from handoff.session import view
from handoff.session.entries import Handoff, Message, TreeState
from handoff.snapshot import Successor, Trigger
from handoff.tools.notes import Cause
from handoff.tools.watching import Watch

T = TypeVar("T")
Between = Callable[[], Awaitable[None]]


class Loop:
    """`runtime` is the agent at work. The limits of the team's first hold for the run, and each other's for itself."""

    def __init__(self, team: Team) -> None:
        self.team = team
        self.journal = team.runtimes[0].journal
        self.after_handoff: Callable[[], None] = lambda: None  # it may raise, to stop before the child's first step
        self.before_sending: Between | None = None  # after any handoff
        self.shares_folder = True  # with the user, so that a rewind has to know who changed what
        self._streamed: list[str] = []  # of the reply that is coming
        first = team.runtimes[0]
        self.limits = LimitTracker(first.config.limits, team.log, first.options, first.config.endpoint)
        self._own_limits: dict[AgentRuntime, LimitTracker] = {}  # from when each first takes over
        for peer in team.runtimes[1:]:
            for limits in (first.config.limits, peer.config.limits):
                limits.check_prices(peer.config.endpoint, peer.options)
        self._stopped_at = 0  # the head when a turn was last cancelled
        self._work_as(team.named(holder(team.log, team.log.head)) or first)

    def use(self, endpoint: Endpoint) -> None:
        """Go on from the session's head with this model."""
        self.conversation: Conversation = self.runtime.conversation(endpoint, self.runtime.log.head)
        self.conversation.after_handoff = lambda: self.after_handoff()
        self.conversation.before_sending = self._before_sending
        self.conversation.snapshot_folder = self.runtime.snapshot
        self.runtime.workspace.sees_pictures = sees_images(endpoint.model)
        self.endpoint = endpoint
        self.settings = self.runtime.settings(endpoint)

    async def _before_sending(self) -> None:
        await self._pause_for(self.before_sending)

    async def _pause_for(self, between: Between | None) -> None:
        with self.journal.pause():
            if between:
                await between()

    def _work_as(self, runtime: AgentRuntime) -> None:
        self.runtime, self.prefetcher = runtime, Prefetcher(runtime)
        if runtime is not self.team.runtimes[0] and runtime not in self._own_limits:
            config = runtime.config
            self._own_limits[runtime] = LimitTracker(config.limits, runtime.log, runtime.options, config.endpoint)
        self.team.offer_peers(runtime)
        self.use(runtime.config.endpoint)

    async def transfer(self, to: AgentRuntime, focus: str = "", *, of_user: bool = False) -> HandoffEvent:
        """Hand off to another agent. Only one that is `of_user` is given up if the parent can't write its note."""
        with self.journal.action("transfer", to=self.team.runtimes.index(to), text=focus, of_user=of_user):
            return await self._transfer(to, focus, of_user)

    async def _transfer(
        self, to: AgentRuntime, focus: str = "", of_user: bool = False, parent: Conversation | None = None
    ) -> HandoffEvent:
        log, name = self.team.log, to.config.label
        if parent is None:
            await self.tell(None)
            await self.runtime.drop_early_handoff()
        by = holder(log, log.head) or self.runtime.config.label
        self.team.offer_peers(to, coming_from=self.runtime)
        child = to.conversation(to.config.endpoint, log.head)
        assignment = child.state.prompts.notice("handed", by=by, to=name, focus=log.secrets.mask(focus))
        parent = to.handing_to_us(parent or self.conversation)
        users_focus = focus if of_user and focus else None
        successor = Successor(name, child.state, assignment)
        trigger = Trigger("requested", users_focus, successor=successor, must_succeed=not of_user)
        event = await hand_off_to(parent, child, trigger)
        self._work_as(to)
        await self.tell(None)
        return event

    async def take_over(self) -> None:
        """If an agent that isn't in the team holds the session, have it hand off, as the log knows it."""
        log = self.team.log
        if holder(log, log.head) in (None, self.runtime.config.label):
            return
        parent = self.conversation
        if view.open_calls(parent.state.messages):
            return
        with self.journal.action("take_over"):
            with suppress(InputError):  # without its key, our own model writes the note
                parent = self.runtime.retired(log.head, self.endpoint)
            await self._transfer(self.runtime, parent=parent)

    @property
    def stopped(self) -> bool:
        """Whether the last turn was cancelled, and nothing has been asked or answered since."""
        for entry in self.runtime.log.back(self.runtime.log.head):
            if entry.id == self._stopped_at:
                return True
            if type(entry) is Message and (entry.from_model or (entry.voice == "user" and not entry.pins)):
                break
        return False

    async def turn(self, task: str | None, between_steps: Between | None = None, pictures: Sequence[str] = ()) -> str:
        """Work until the model answers. Without a task, go on with the one that was cut short."""
        with self.journal.action("turn", text=task, pictures=pictures):
            if task is None and (answer := self.standing_answer()) is not None:
                await self.runtime.report.emit(DoneEvent(text=answer))
                return answer
            await self.take_over()
            await self.tell(task, pictures=pictures)
            return await self.work(between_steps)

    async def work(self, between_steps: Between | None = None, since: int | None = None) -> str:
        """Step until the model answers, or a limit is reached. A turn that is picked up began after entry `since`."""
        log = self.runtime.log
        self._streamed.clear()
        progress = Progress(log, log.last_id if since is None else since)
        try:
            with self.journal.action("work"):
                return await self.within_limits(lambda: self._steps(between_steps, progress))
        except anyio.get_cancelled_exc_class():
            self._stopped_at = log.head
            raise
        finally:
            await self.prefetcher.report()

    async def within_limits(self, work: Callable[[], Awaitable[T]]) -> T:
        """Stop `work` when the run's time is up. Whichever limit ends it, the error says where the work stands."""
        try:
            with anyio.move_on_after(self.limits.seconds_left):
                return await work()
            raise self.limits.out_of_time()
        except LimitError as error:
            if not hasattr(error, "__notes__"):  # an inner call may have said it already
                error.add_note(f"Where it stands: {await leave_brief(self.conversation)}.")
            raise

    async def _steps(self, between_steps: Between | None, progress: Progress) -> str:
        async def work(request: Json) -> Response:
            conversation = self.conversation
            if progress.stuck():
                raise LimitError(
                    f"{MOST_IDLE_GENERATIONS} generations in a row only repeated earlier calls. "
                    "Raise the budget, or make the task smaller."
                )
            async with self.prefetcher.guessing(conversation):
                response = await conversation.client.complete(request, self._on_text, self._streamed.clear)
                self._streamed.clear()
            if response.reply.stop == "refusal":
                raise HandoffError("The model refused the request. Reword it, or rewind the session.")
            return response

        cut_off = CutOffReplies()
        while True:
            if called := self.team.handoff_call(self.runtime):
                progress.check_transfer(self.runtime.config.label, called.to)
                await self.transfer(self.team.named(called.to) or self.runtime, called.focus)
            self.limits.spend_step()
            if own := self._own_limits.get(self.runtime):
                own.spend_step()
            reply = (await step(self.conversation, work)).reply
            if reply.calls:
                await self._run(reply)
            elif reply.stop == "end" or was_recorded_as_answer(self.conversation):
                return await self._finish(reply)
            await cut_off.follow_up(self.conversation, reply)
            await self._pause_for(between_steps)

    async def _on_text(self, text: str) -> None:
        self._streamed.append(text)
        await self.conversation.report.emit(TextEvent(text=text))

    @property
    def streamed(self) -> str:
        """What has come of a reply that isn't whole."""
        return "".join(self._streamed).strip()

    async def note_stop(self, seen: str) -> None:
        """The user has stopped a turn. Log that, and what they saw of the reply, so that they can refer to it."""
        state = self.conversation.state
        self._streamed.clear()
        with self.journal.action("stop", text=seen):
            if seen:
                await self.conversation.add(state.dialect.assistant(seen, []))
            await self.tell(state.prompts.notice("stopped", partial=bool(seen)), "harness")
        self._stopped_at = self.team.log.head

    async def tell(self, text: str | None, voice: str = "user", pictures: Sequence[str] = (), **fields: Any) -> None:
        """Close the calls that an earlier run left open, and add a user message. That can't be stopped halfway."""
        with (
            self.journal.action("tell", text=text, voice=voice, pictures=pictures, fields=fields),
            anyio.CancelScope(shield=True),
        ):
            await self._tell(text, voice, pictures, fields)

    async def _tell(self, text: str | None, voice: str, pictures: Sequence[str], fields: Json) -> None:
        conversation = self.conversation
        if not conversation.state.must_go_as_text and (
            calls := view.open_calls(conversation.state.generation.messages)
        ):
            await self._log_results(calls, {})
        await conversation.configure(self.settings)
        if text is not None:
            dialect, tree = conversation.state.dialect, await self.runtime.snapshot() if voice == "user" else None
            message = with_attached(dialect.user(text), pictures, dialect.name)
            await conversation.add([message], voice=voice, tree=tree, **fields)

    async def _run(self, reply: Reply) -> None:
        conversation, calls = self.conversation, reply.calls
        results: dict[int, Part] = {}
        watch = Watch(self.runtime.snapshot if self.shares_folder else _no_snapshot)

        async def on_result(index: int, result: Part) -> None:
            results[index] = result
            await conversation.report.emit(
                ToolResultEvent(id=result.call_id, name=result.name, text=result.text, failed=result.failed)
            )

        try:
            for call in calls:
                await conversation.report.emit(ToolCallEvent(id=call.call_id, name=call.name, arguments=call.arguments))
            if reply.stop != "end":
                macro = "cut_off" if reply.stop == "length" else "unfinished"
                cut_off = conversation.state.prompts.say("tools", macro)
                for index, call in enumerate(calls):
                    await on_result(index, Part("result", cut_off, call.call_id, call.name, failed=True))
            else:
                await self.runtime.toolbox.run(calls, on_result, watch)
        finally:
            await self._log_results(calls, results, watch.last)

    async def _log_results(self, calls: list[Part], results: dict[int, Part], tree: TreeState | None = None) -> None:
        conversation = self.conversation
        filled = [
            results.get(index)
            or Part("result", conversation.state.prompts.notice("interrupted"), call.call_id, failed=True)
            for index, call in enumerate(calls)
        ]
        dialect, toolbox = conversation.state.dialect, self.runtime.toolbox
        messages, refusals, toolbox.refusals = dialect.results(filled), toolbox.refusals or None, {}
        if toolbox.pictures:
            blocks = {call: picture_block(url, dialect.name) for call, url in toolbox.pictures.items()}
            messages, toolbox.pictures = dialect.with_pictures(messages, blocks), {}
        with anyio.CancelScope(shield=True):
            tree = tree or await self.runtime.snapshot()
        await conversation.add(messages, changes=self.runtime.snapshots.take(), tree=tree, refusals=refusals)

    async def _finish(self, reply: Reply) -> str:
        if not reply.text.strip():
            await self.runtime.report.warn("The model ended its turn without an answer.")
        await self.runtime.report.emit(DoneEvent(text=reply.text))
        return reply.text

    def standing_answer(self) -> str | None:
        """The answer that the session ends in, if it ends in one: a finished task stays finished."""
        conversation = self.conversation
        back = conversation.log.back(conversation.state.tip)
        last = next(
            (
                entry
                for entry in back
                if type(entry) is Message or (type(entry) is Handoff and entry.agent and entry.assignment)
            ),
            None,
        )
        if last is None:
            raise InputError("There is no task to go on with. Give one.")
        if type(last) is not Message:  # the agent that was handed the work hasn't begun
            return None
        texts = [part.text for part in last.parts if part.kind == "reply"]
        open_calls = view.open_calls(conversation.state.generation.messages)
        return "\n".join(texts) if last.from_model and texts and not open_calls else None


async def _no_snapshot(cause: Cause) -> None:
    return None
