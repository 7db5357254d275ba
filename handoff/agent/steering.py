"""What a person can do to a session between two steps. Whatever sends a request or writes the log is an action."""

from collections.abc import Sequence
from dataclasses import replace

import anyio

from handoff.agent.loop import Loop
from handoff.carry import rules
from handoff.engine import consult, step
from handoff.engine.side import SideRequests
from handoff.errors import HandoffError, InputError
from handoff.providers.endpoints import Endpoint
from handoff.session import rewind
from handoff.session.entries import Change, Head, Message, Rule, TreeState
from handoff.snapshot import Trigger
from handoff.strategies.compact import Compact
from handoff.tools import restoring
from handoff.tools.notes import Cause
from handoff.tools.restoring import Plan
from handoff.tools.snapshots import Restoration
from handoff.transfer import interview, run
from handoff.transfer.draft import Draft
from handoff.transfer.model import SideError


class Steering:
    def __init__(self, loop: Loop) -> None:
        self.loop = loop
        self.log = loop.runtime.log
        self._journal = loop.journal

    def endpoint(self, name: str, effort: str | None = None) -> Endpoint:
        """Another model, on the present server if it is that provider's. The effort stays, unless it is given."""
        made = self.loop.endpoint.sibling(name, effort or self.loop.endpoint.effort)
        made.credentials()
        return made

    async def switch(self, endpoint: Endpoint) -> None:
        with self._journal.action("switch", model=self._journal.endpoint(endpoint)):
            self.loop.use(endpoint)
            if self.log.head:
                await self.loop.tell(None)

    async def prepare_handoff(self, focus: str | None, endpoint: Endpoint | None) -> Draft:
        loop = self.loop
        with self._journal.action("prepare", text=focus, model=self._journal.endpoint(endpoint)):
            if self.log.head:
                await loop.tell(None)
            child = loop.runtime.conversation(endpoint, self.log.head) if endpoint else None
            return await step.draft_handoff(loop.conversation, Trigger("requested", focus, stopped=loop.stopped), child)

    def edit(self, draft: Draft, document: str, shown: str) -> Draft:
        """The draft with the user's own version of `handoff.md`. `shown` is the one that they began from."""
        with self._journal.action("edit", text=document, shown=shown):
            return run.with_document(draft, document, shown)

    async def question(self, draft: Draft, question: str) -> Draft:
        """The draft with one more round, in which the parent answers the user."""
        with self._journal.action("question", text=question):
            answered = await interview.answer(SideRequests(self.loop.conversation), draft, [question])
            return replace(draft, rounds=[*draft.rounds, answered])

    async def accept(self, draft: Draft, endpoint: Endpoint | None) -> None:
        with self._journal.action("accept", model=self._journal.endpoint(endpoint)):
            await step.commit(self.loop.conversation, draft)
            if endpoint:
                await self.switch(endpoint)

    async def hand_off(self, focus: str | None) -> None:
        """Hands off with no preview. If that fails, the parent goes on."""
        with self._journal.action("hand_off", text=focus):
            try:
                await step.hand_off(self.loop.conversation, Trigger("requested", focus))
            except SideError as error:
                await step.postpone(self.loop.conversation, error)

    async def compact(self, focus: str | None) -> None:
        with self._journal.action("compact", text=focus):
            if self.log.head:
                await self.loop.tell(None)
            conversation, state = self.loop.conversation, self.loop.conversation.state
            model = SideRequests(conversation)
            edit = None if state.must_go_as_text else await Compact(rounds=1).shorten(state, model, "requested", focus)
            if edit is None:
                raise InputError("There is nothing to compact yet. Do some more work first.")
            await step.commit(conversation, edit)

    async def ask(self, question: str, generation: int | None = None) -> str:
        """Put a question to a retired parent: the last one, unless `generation` says which."""
        with self._journal.action("ask", text=question, generation=generation):
            count = len(self.log.handoffs(self.log.head))
            if not count:
                raise InputError("No parent has retired yet, so there is none to ask. Ask the agent itself.")
            tip = rewind.parent_of_handoff(self.log, generation or count)
            return await consult.ask(self.loop.runtime.retired(tip, self.loop.endpoint), question)

    @property
    def rules(self) -> list[Rule]:
        return rules.standing(self.log.path(self.log.head))

    async def pin(self, text: str) -> None:
        await self.loop.tell(self.loop.runtime.say("notices", "pinned", rule=text), pins=text)

    async def drop(self, rule: Rule) -> None:
        await self.loop.tell(self.loop.runtime.say("notices", "dropped", rule=rule.text), "harness", drops=rule.text)

    @property
    def last_rewind(self) -> Head | None:
        return next((entry for entry in reversed(self.log.order) if type(entry) is Head and entry.left), None)

    async def restorations(self, target: int, undoing: Head | None = None) -> Plan:
        runtime = self.loop.runtime
        rewind.check_target(self.log, target)
        now = await runtime.snapshot()
        return restoring.plan(self.log, runtime.trees, now, runtime.snapshots, runtime.workspace, target, undoing)

    async def rewind(self, target: int, plan: Plan, files: Sequence[Restoration], summary: bool) -> list[Restoration]:
        """Returns `files`, each with its problem if it wasn't restored after all.

        The summary comes first, so that nothing has changed if it fails.
        """
        loop, runtime = self.loop, self.loop.runtime
        rewind.check_target(self.log, target)
        text = await self.sum_up(target) if summary else ""
        with anyio.CancelScope(shield=True):
            # Again, since the user may have saved a file while they were being asked.
            before = await runtime.snapshot() if files else None
            if not before and any(not file.wanted for file in files):
                raise HandoffError("The files as they are now can't be kept, so nothing was changed.")
            tried: list[Restoration] = []
            try:
                tried = restoring.restore(plan, files, before, runtime.snapshots, runtime.workspace)
            finally:  # whatever was restored has to be on record, for it to be undone
                from_tree = {file.path for file in tried if not (file.problem or file.wanted)}
                cause = Cause(from_tree, restored_from=plan.wanted.state if plan.wanted else None)
                after = await runtime.snapshot(cause) if files else None
                self.go_back(target, runtime.snapshots.take(), before, after)
        if text:
            await loop.tell(runtime.say("notices", "rewound", summary=text), "harness")
        return tried

    async def sum_up(self, target: int) -> str:
        """What has been tried since this entry."""
        with self._journal.action("sum_up", place=self._journal.place(target)):
            return await consult.sum_up_branch(self.loop.conversation, self._last_words(target))

    def go_back(
        self,
        target: int,
        changes: list[Change] | None = None,
        before: TreeState | None = None,
        after: TreeState | None = None,
    ) -> None:
        """Moves the head, and logs what has been done to the files for that."""
        with self._journal.action("go_back", place=self._journal.place(target)):
            rewind.rewind(self.log, target, changes, before, after)
            self.loop.use(self.loop.endpoint)

    def _last_words(self, tip: int) -> str:
        speakers = self.loop.conversation.state.speakers
        texts = (text for entry in self.log.back(tip) if type(entry) is Message for _, text in speakers.passages(entry))
        return next(texts, "")
