"""Does to an agent again what `agent/journal.py` has kept: each message, turn, handoff and rewind, in order."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from handoff.agent.journal import LANDMARKS, landmark_at
from handoff.agent.loop import Loop
from handoff.agent.spec import checks, refining
from handoff.agent.steering import Steering
from handoff.errors import HandoffError, InputError
from handoff.providers.client import CutShort
from handoff.providers.endpoints import Endpoint
from handoff.replay.action import Action, ModelChoice, Place
from handoff.replay.difference import CassetteError
from handoff.replay.recorders import Player
from handoff.transfer.draft import Draft

# What no event shows: what the user typed, a retired parent's answer to it, and why something ended early.
Remark = Literal["user", "parent", "ended"]
OnRemark = Callable[[Remark, str], None]


@dataclass
class _Waiting:
    """The actions that came during another, and how many of its pauses have passed."""

    actions: list[Action] = field(default_factory=list)
    pauses: int = 0


class Actor:
    """Repeats the actions of one run."""

    def __init__(self, loop: Loop, player: Player, on_remark: OnRemark) -> None:
        self.answer = ""  # the agent's last
        self.ending: str | None = None  # why the last action was cut short, if it was
        self._loop = loop
        self._steering = Steering(loop)
        self._player = player
        self._on_remark = on_remark
        self._draft: Draft | None = None
        self._waiting: list[_Waiting] = []
        self._reworded: dict[str, str] = {}  # today's text of a macro, by the recorded one
        loop.before_sending = self._pause

    async def repeat(self, action: Action) -> None:
        """An action that failed or was stopped in the recording ends at the same point, and raises nothing."""
        if action.do in ("typed", "say", "checked", "items"):
            return await self._show(action)
        waiting = _Waiting(list(action.during))
        self._waiting.append(waiting)
        try:
            with self._player.within(action.span):
                await self._do(action)
        except CassetteError:
            raise
        except (CutShort, HandoffError):
            if action.span is None or action.span.ending is None:
                raise
        finally:
            self._waiting.pop()
        for left in waiting.actions:
            await self.repeat(left)
        self.ending = action.span.ending if action.span else None
        if self.ending:
            self._on_remark("ended", self.ending)
        return None

    async def _do(self, action: Action) -> None:
        loop, steering = self._loop, self._steering
        text = action.text and self._reworded.get(action.text, action.text)
        match action.do:
            case "turn":
                self.answer = await loop.turn(action.text, self._pause, action.pictures)
            case "work":
                self.answer = await loop.work(self._pause)
            case "tell":
                await loop.tell(text, action.voice, action.pictures, **action.fields.model_dump(exclude_unset=True))
            case "take_over":
                await loop.take_over()
            case "transfer":
                to = loop.team.runtimes[action.to % len(loop.team.runtimes)]
                await loop.transfer(to, text or "", of_user=action.of_user)
            case "stop":
                await loop.note_stop(text or "")
            case "switch":
                await steering.switch(_endpoint(action.model) or loop.endpoint)
            case "prepare":
                self._draft = await steering.prepare_handoff(text, _endpoint(action.model))
            case "edit":
                self._draft = steering.edit(self._prepared(), text or "", action.shown)
            case "question":
                self._draft = await steering.question(self._prepared(), text or "")
            case "accept":
                await steering.accept(self._prepared(), _endpoint(action.model))
            case "hand_off":
                await steering.hand_off(text)
            case "compact":
                await steering.compact(text)
            case "ask":
                self._on_remark("parent", await steering.ask(text or "", action.generation))
            case "sum_up":
                await steering.sum_up(self._entry_at(action.place))
            case "go_back":
                steering.go_back(self._entry_at(action.place))
            case "refine":
                await refining.ask_if_unclear(loop, action.unmet, action.failures)

    async def _show(self, action: Action) -> None:
        """These ask nothing of a model or a tool."""
        runtime = self._loop.runtime
        match action.do:
            case "typed":
                self._on_remark("user", action.text or "")
            case "checked":
                await checks.told(runtime, action.name, action.problems)
            case "items":
                runtime.items = action.states
            case "say":
                # The recorded text stands where a later release has dropped the macro, or gives it other values.
                with suppress(InputError):
                    today = runtime.options.prompts.say(action.name, action.macro, **action.values)
                    self._reworded[action.text or ""] = today

    async def _pause(self) -> None:
        waiting = self._waiting[-1]
        while waiting.actions and waiting.actions[0].pause <= waiting.pauses:
            await self.repeat(waiting.actions.pop(0))
        waiting.pauses += 1

    def _prepared(self) -> Draft:
        if self._draft is None:
            raise CassetteError("The cassette goes on with a handoff that it never began. Record it again.")
        return self._draft

    def _entry_at(self, place: Place) -> int:
        """The recorded entry, unless today's log is numbered otherwise."""
        log = self._steering.log
        if log.can_end(place.entry) and landmark_at(log, place.entry) == place.landmark:
            return place.entry
        landmarks = [*log.order[:1], *(entry for entry in log.order if isinstance(entry, LANDMARKS))]
        if place.landmark >= len(landmarks):
            raise CassetteError(f"The cassette rewinds to entry {place.entry}, which isn't there. Record it again.")
        return landmarks[place.landmark].id


def _endpoint(choice: ModelChoice | None) -> Endpoint | None:
    if choice is None:
        return None
    return Endpoint(choice.model, choice.base_url, effort=choice.effort)
