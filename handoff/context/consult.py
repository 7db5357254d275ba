"""Questions that the user puts to an agent without changing what any agent sees."""

from handoff.context.checks import checked
from handoff.context.clip import line
from handoff.context.conversation import Conversation
from handoff.context.parent import is_a_note
from handoff.context.recall import Recall
from handoff.context.side import Aside
from handoff.context.transcript import written_out
from handoff.dialects.estimate import bytes_in
from handoff.session.entries import Phase

_PROMPT_TOKENS = 1_000


async def ask(conversation: Conversation, question: str) -> str:
    """The checked answer of the agent at this place, which may have retired long ago."""
    aside, history = _reach(conversation, question)
    prompt = conversation.options.prompts.render("question", question=question, history=history)
    return await _checked(conversation, aside, "answer", prompt)


async def sum_up_branch(conversation: Conversation, since: str) -> str:
    """What was tried after the user's message `since`, for an agent that is about to forget it."""
    aside, history = _reach(conversation, since)
    prompt = conversation.options.prompts.render("branch", since=line(since, 300), history=history)
    return await _checked(conversation, aside, "note", prompt)


async def _checked(conversation: Conversation, aside: Aside, phase: Phase, prompt: str) -> str:
    said = await aside.say(phase, prompt, enough=is_a_note if phase == "note" else bool)
    return checked(said.text, conversation.log.back(conversation.tip), conversation.notice("unverified"))[0]


def _reach(conversation: Conversation, subject: str) -> tuple[Aside, str]:
    """The agent's own context. Where that can't be sent, what bears on the subject and the end of it, as text."""
    options, limits = conversation.options, conversation.limits
    if not conversation.foreign and conversation.size + _PROMPT_TOKENS <= limits.window:
        view = conversation.view()
        return Aside(conversation, view.messages, conversation.size, view.opening), ""
    room = bytes_in(max(0, min(limits.budget, limits.ceiling) - conversation.overhead - _PROMPT_TOKENS))
    hits = Recall(conversation.log).search(conversation.tip, subject, options, width=min(1_500, room // 20))
    found = [f"{conversation.notice('label', kind=hit.kind, entry=hit.entry)} {hit.excerpt}" for hit in hits]
    end = written_out(conversation.generation.messages, room // 2, options.voices, options.prompts)[0]
    return Aside(conversation, conversation.instructions, conversation.overhead, None), "\n".join([*found, end])
