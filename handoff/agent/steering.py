"""What a person can do to a session between two steps."""

from collections.abc import Sequence

from handoff.agent.loop import Loop
from handoff.context import consult, rules, stored
from handoff.context.conversation import Conversation
from handoff.context.handover import Handover
from handoff.context.strategies.compact import Compact
from handoff.context.transcript import passages
from handoff.errors import InputError
from handoff.providers.clients import Endpoint
from handoff.session import secrets
from handoff.session.entries import Head, Message, Rule
from handoff.tools.snapshots import Restoration


class Steering:
    def __init__(self, loop: Loop) -> None:
        self.loop = loop
        self.log = loop.desk.log

    def endpoint(self, name: str) -> Endpoint:
        """Another model. It is on the present server if it is the present provider's."""
        made = self.loop.endpoint.sibling(name)
        made.credentials()
        return made

    def switch(self, endpoint: Endpoint) -> None:
        self.loop.use(endpoint)
        if self.log.head:
            self.loop.tell(None)

    async def prepare_handoff(self, focus: str | None, endpoint: Endpoint | None) -> Handover:
        loop = self.loop
        if self.log.head:
            loop.tell(None)
        child = loop.desk.conversation(endpoint, self.log.head) if endpoint else None
        return await loop.conversation.prepare("requested", focus, child)

    def accept(self, handover: Handover, endpoint: Endpoint | None) -> None:
        self.loop.conversation.commit(handover)
        if endpoint:
            self.switch(endpoint)

    async def compact(self, focus: str | None) -> None:
        if self.log.head:
            self.loop.tell(None)
        conversation = self.loop.conversation
        edit = None if conversation.foreign else await Compact(rounds=1).edit(conversation, focus)
        if edit is None:
            raise InputError("There is nothing to compact yet. Do some more work first.")
        conversation.apply(edit)

    async def ask(self, question: str, generation: int | None = None) -> str:
        """Put a question to a retired parent: the last one, unless `generation` says which."""
        count = len(self.log.handoffs(self.log.head))
        if not count:
            raise InputError("No parent has retired yet, so there is none to ask. Ask the agent itself.")
        return await consult.ask(self._as_it_was(stored.before(self.log, generation or count)), question)

    def _as_it_was(self, tip: int) -> Conversation:
        """Thinking and the cache both need the model, system prompt and tools of the time."""
        config, endpoint = self.log.config(tip), self.loop.endpoint
        if config and config.settings.get("model") not in (None, endpoint.name):
            url = config.settings.get("base_url")
            name = config.settings["model"]
            endpoint = Endpoint(name, url) if url and url != secrets.MASK else endpoint.sibling(name)
        conversation = self.loop.desk.conversation(endpoint, tip)
        if config and config.settings and config.dialect == endpoint.dialect.name:
            conversation.request = conversation.request | config.request
        return conversation

    @property
    def rules(self) -> list[Rule]:
        return rules.standing(self.log.path(self.log.head))

    def pin(self, text: str) -> None:
        self.loop.tell(self.loop.conversation.notice("pinned", rule=text), pins=text)

    def drop(self, rule: Rule) -> None:
        self.loop.tell(self.loop.conversation.notice("dropped", rule=rule.text), "harness", drops=rule.text)

    @property
    def last_rewind(self) -> Head | None:
        return next((entry for entry in reversed(self.log.order) if type(entry) is Head and entry.left), None)

    def restorations(self, target: int, undoing: Head | None = None) -> list[Restoration]:
        stored.check_target(self.log, target)
        return self.loop.desk.snapshots.plan(target, (undoing.changes or ()) if undoing else ())

    async def rewind(self, target: int, files: Sequence[Restoration], summary: bool) -> None:
        """The summary comes first, so that nothing has changed if it fails."""
        loop, snapshots = self.loop, self.loop.desk.snapshots
        stored.check_target(self.log, target)
        text = await consult.sum_up_branch(loop.conversation, self._last_words(target)) if summary else ""
        try:
            snapshots.restore(files)
        finally:  # whatever was restored has to be on record, for it to be undone
            stored.rewind(self.log, target, snapshots.take())
            loop.use(loop.endpoint)
        if text:
            loop.tell(loop.conversation.notice("rewound", summary=text), "harness")

    def _last_words(self, tip: int) -> str:
        voices = self.loop.desk.options.voices
        texts = (text for entry in self.log.back(tip) if type(entry) is Message for _, text in passages(entry, voices))
        return next(texts, "")
