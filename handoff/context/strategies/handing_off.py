"""`handoff`: at the budget, or earlier where that pays and the model agrees."""

import re
from typing import TYPE_CHECKING

from handoff.context import background, economy, policy
from handoff.context.events import Decided
from handoff.context.handover import Handover
from handoff.context.side import Aside, SideError
from handoff.context.strategies.base import Strategy
from handoff.session.entries import Side

if TYPE_CHECKING:
    from handoff.context.conversation import Conversation

STEPS_BETWEEN_DECISIONS = 10
HEAD_START = 0.75  # the share of the budget at which a background handoff starts, to be done before the limit


class HandingOff(Strategy):
    clips = True

    async def before_request(self, conversation: "Conversation") -> bool:
        try:
            return await self._in_time(conversation)
        except SideError as error:
            conversation.give_up(error)
            return False

    async def after_overflow(self, conversation: "Conversation") -> bool:
        try:
            if await _take_over(conversation, wait=True):
                return True
        except SideError as error:
            conversation.give_up(error)
        await conversation.hand_off("overflow")
        return True

    async def _in_time(self, conversation: "Conversation") -> bool:
        options = conversation.options
        if background.running(conversation) is not None:
            try:
                if await _take_over(conversation, wait=conversation.due()):
                    return True
            except SideError as error:
                conversation.give_up(error)
            if background.running(conversation) is not None:
                return False
        if conversation.due():
            await conversation.hand_off("budget")
            return True
        early = options.background and conversation.due(HEAD_START)
        if early and background.start(conversation, lambda snapshot: snapshot.prepare("budget")):
            return False
        if options.policy == "auto" and conversation.due(economy.SOFT_ZONE) and _pays(conversation):
            if background.start(conversation, _if_agreed):
                return False
            if handover := await _if_agreed(conversation):
                conversation.commit(handover)
                return True
        return False


def _pays(conversation: "Conversation") -> bool:
    verdict, log = economy.weigh(conversation), conversation.log
    if verdict.pays:
        if policy.steps_since(log.back(conversation.tip), log.consulted, STEPS_BETWEEN_DECISIONS - 1) is None:
            return True
        verdict = economy.Verdict(False, "Not now: the model was asked fewer than ten steps ago.")
    conversation.emit(Decided(hand_off=False, reason=verdict.reason))
    return False


async def _if_agreed(conversation: "Conversation") -> Handover | None:
    """The model can only postpone. A reply that can't be read, or none, means not now."""
    view, size = conversation.view(), conversation.size
    prompt = conversation.options.prompts.render("decide", tokens=size)
    try:
        said = (await Aside(conversation, view.messages, size, view.opening).say("decide", prompt, once=True)).text
    except SideError as error:
        said = ""
        if conversation.tip not in conversation.log.consulted:
            conversation.log_side(Side(phase="decide", error=str(error)))
    if not re.match(r"\W*yes\b", said, re.IGNORECASE):
        conversation.emit(Decided(hand_off=False, reason="Not now: the model didn't call this a natural break."))
        return None
    conversation.emit(Decided(hand_off=True, reason=f"{economy.weigh(conversation).reason} The model agrees."))
    return await conversation.prepare("cost")


async def _take_over(conversation: "Conversation", wait: bool) -> bool:
    """Commit the background handoff, if there is one and it is ready."""
    at, messages = background.running(conversation), conversation.generation.messages
    if at is None or messages[-1].from_model or conversation.dialect.hosted_tool_open(conversation.view().messages):
        return False
    handover = await background.collect(conversation, at, wait)
    if handover:
        handover.catch_up(conversation)
        conversation.commit(handover)
    return handover is not None
