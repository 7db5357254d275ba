"""Makes today's handoff where the recording has one, with as many rounds as it has."""

from collections.abc import Callable
from dataclasses import replace

from handoff.budget.limits import Limits
from handoff.dialects.parts import Json, Reply
from handoff.engine import policy
from handoff.replay.difference import Difference
from handoff.replay.matcher import Matcher
from handoff.replay.request import HttpRequest, key_of, system_of
from handoff.session.entries import Message, Phase
from handoff.session.view import Prefix
from handoff.snapshot import Snapshot, Trigger
from handoff.strategies.base import HandoffStrategy
from handoff.transfer.draft import Draft
from handoff.transfer.model import Model, SideError, SideReply

# The provider's counts are in the recording, but our estimate of the last step may differ between releases.
_BUDGET_MARGIN = 0.1
_LAST_PARTS = 20  # by which a conversation is told from those that ran beside it


class HandoffAsRecorded(HandoffStrategy):
    """The handoff itself is today's. The recording only says when it comes, and whose turn it is in the interview.

    `infers_settings` is for a cassette that doesn't hold the caller's settings.
    """

    def __init__(self, matcher: Matcher, infers_settings: bool) -> None:
        self._matcher = matcher
        self._infers_settings = infers_settings and not matcher.loose

    def is_due(self, state: Snapshot, wanted: bool) -> bool:
        if self._matcher.is_cut_short and not self._matcher.timeout_is_next:
            return False
        following = self._following(state)
        # A note in pieces can't be told from another conversation's, and one that timed out left no request.
        if following is None or (wanted and self._matcher.timeout_is_next):
            return wanted
        if following.phase == "note":
            while self._matcher.timeout_is_next:
                self._matcher.times_out()  # of a request that today's policy didn't make
        if self._infers_settings:
            self._check_budget(state, following.phase == "note")
        return following.phase == "note"

    def asks_model(self, state: Snapshot, wanted: bool) -> bool:
        following = self._following(state)
        return bool(following and following.phase == "decide") or (wanted and self._matcher.timeout_is_next)

    async def prepare(self, state: Snapshot, parent: Model, child: Model, trigger: Trigger) -> Draft:
        self._keep_users_messages(state)
        turns = _Turns(self._matcher)
        turns.had_no_note = self._had_no_note(state)
        draft = await super().prepare(
            state, _Following(parent, turns), _Following(child, turns), replace(trigger, takes_turn=turns.comes)
        )
        turns.skip_pieces()
        if self._matcher.loose:
            while left := turns.next("ask") or turns.next("answer"):
                self._matcher.skip(left)
        elif self._infers_settings and turns.next("ask"):
            rounds = state.options.rounds
            self._matcher.differs(Difference("your setting `rounds`", f"more than {rounds}", str(rounds)))
        return draft

    def _had_no_note(self, state: Snapshot) -> bool:
        """Whether the recording goes straight on to a child's first step, as when no request for a note could fit."""
        matcher, following = self._matcher, self._following(state)
        if matcher.timeout_is_next or (following and following.phase == "note"):
            return False
        for request in matcher.unplayed():
            if request.phase != "work":
                return False
            if matcher.starts_afresh(request) and "<user_message" in request.user_text:
                return True
        return False

    def _following(self, state: Snapshot) -> HttpRequest | None:
        """The next recorded request of this conversation, by the last reply that it holds."""
        unplayed = [request for request in self._matcher.unplayed() if request.dialect]
        if self._matcher.loose:
            return next(iter(unplayed), None)
        mask = self._matcher.wording.mask
        parts = [part for message in state.messages[-_LAST_PARTS:] for part in message.parts]
        replies = [part for part in parts if part.kind in ("reply", "call")]
        if not replies:
            return None
        last = mask(key_of(replies[-1]))
        candidates = [old for old in unplayed if old.phase in ("work", "note", "decide") and last in old.part_keys]
        if len(candidates) < 2:
            return next(iter(candidates), None)

        recent = {mask(key_of(part)) for part in parts}
        system = [self._matcher.wording.as_recorded(mask(text)) for text in system_of(state.dialect, state.request)]
        messages = (entry for entry in state.log.path(state.tip) if type(entry) is Message)
        task = mask(next((text for entry in messages for text in entry.user_texts), ""))[:100]

        in_view = {key_of(part) for entry in state.messages if entry.from_model for part in entry.parts}

        def likeness(request: HttpRequest) -> int:
            # One with further replies, besides a bridge, is a later request or has the whole history again.
            further = max(0, len(request.reply_keys) - len(in_view) - 1)
            return len(recent & request.part_keys) + (request.system == system) + (task in request.user_text) - further

        return max(candidates, key=likeness)

    def _check_budget(self, state: Snapshot, handed_off: bool) -> None:
        if handed_off and not policy.due(state, 1 - _BUDGET_MARGIN):
            recorded = f"a handoff at about {state.tokens:,} tokens"
        elif not handed_off and policy.due(state, 1 + _BUDGET_MARGIN):
            recorded = f"no handoff at about {state.tokens:,} tokens"
        else:
            return
        self._matcher.differs(Difference("your setting `budget`", recorded, f"a budget of {state.budget:,}"))

    def _keep_users_messages(self, state: Snapshot) -> None:
        path = state.log.path(state.tip)
        said = [message for message in state.said.user if message.text]
        in_view = {message.id for message in state.messages}
        self._matcher.content.add_messages(
            [message.text for message in said],
            recent=[message.text for message in said if message.entry in in_view],
            whole=["\n".join(entry.user_texts) for entry in path if type(entry) is Message],
        )


class _Turns:
    """Follows one handoff through the recording. A request belongs to it if it goes on from one that was played."""

    def __init__(self, matcher: Matcher) -> None:
        self.matcher = matcher
        self.parent: HttpRequest | None = None  # the recorded request that each had last
        self.child: HttpRequest | None = None
        self.note: SideReply | None = None  # the last, unless a request has failed since
        self.had_no_note = False

    def comes(self, phase: Phase, wanted: bool) -> bool:
        """Whether the interview goes on with a request of this phase."""
        self.skip_pieces()
        if wanted and self.matcher.timeout_is_next:
            return True
        if phase == "ask" and self.child is None and not self.matcher.loose:
            return wanted  # a recording without a first round had another setting
        return self.next(phase) is not None

    def next(self, phase: str) -> HttpRequest | None:
        """The recorded request with which this handoff goes on, if that is of this phase."""
        matcher = self.matcher
        unplayed = [request for request in matcher.unplayed() if request.dialect]
        last = self.child if phase == "ask" else self.parent
        if matcher.loose:
            following = unplayed
        elif last and phase != "note":
            following = [request for request in unplayed if request.phase == phase and request.goes_on_from(last)]
        elif self.parent:
            # A piece of a note starts afresh, as a first round does, so only their order ties them to the handoff.
            later = set(matcher.requests[matcher.requests.index(self.parent) :])
            following = [request for request in unplayed if request in later and matcher.starts_afresh(request)]
        else:
            following = []
        return following[0] if following and following[0].phase == phase else None

    def skip_pieces(self) -> None:
        """Go past the rest of a note whose history made more pieces then than it does today."""
        if not (self.parent and self.parent.phase == "note" and self.child is None):
            return
        while (self.matcher.loose or self.matcher.starts_afresh(self.parent)) and (left := self.next("note")):
            self.matcher.skip(left)
            self.parent = left


class _Following:
    """The parent or the child. It tells `_Turns` where in the recording each reply came from."""

    def __init__(self, model: Model, turns: _Turns) -> None:
        self._model = model
        self._turns = turns

    @property
    def limits(self) -> Limits:
        return self._model.limits

    async def send(self, phase: Phase, request: Json) -> Reply:
        return await self._model.send(phase, request)

    async def ask(
        self,
        phase: Phase,
        prompt: str,
        after: Prefix | None = None,
        *,
        opening: str = "",
        accept: Callable[[str], bool] = bool,
        retry: bool = True,
    ) -> SideReply:
        turns, matcher = self._turns, self._turns.matcher
        if phase == "note" and turns.had_no_note:
            raise SideError(phase, "the recording holds no request for it.")
        if phase == "note" and turns.note and not (turns.next("note") or matcher.timeout_is_next):
            matcher.reworded = True
            return turns.note  # the history makes more pieces today, and the recorded note covers them all
        start = len(matcher.played)

        def played() -> HttpRequest | None:
            return matcher.last_played(start, phase, opening or prompt, after.messages if after else ())

        def accept_as_recorded(text: str) -> bool:
            """A reply was turned down then if it was asked for again. Only a second one leaves no such trace."""
            recorded = played()
            if recorded is None or matcher.timeout_is_next or any(map(recorded.asks_again, matcher.requests)):
                return accept(text)
            return not any(request.asks_again(recorded) for request in matcher.unplayed())

        turns.note = None
        try:
            reply = await self._model.ask(phase, prompt, after, opening=opening, accept=accept_as_recorded, retry=retry)
        finally:
            if phase == "ask":
                turns.child = played() or turns.child
            else:
                turns.parent = played() or turns.parent
        if phase == "note":
            turns.note = reply
        return reply
