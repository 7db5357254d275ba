"""Sends side requests through another agent, which takes only one text."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from handoff.dialects.chat import Chat
from handoff.dialects.parts import Json, Part, Reply
from handoff.hosts.host import Answer, Host, HostSession, NoAnswer, NoFork
from handoff.providers.bridge import ON_THIS_THREAD
from handoff.providers.client import ModelClient
from handoff.providers.failure import ProviderError
from handoff.templates import Prompts

HISTORY: Json = {"role": "history"}  # first in a prefix, it stands for the session as the agent holds it


class Question(NamedTuple):
    to: Literal["parent", "child"]  # after the session's own history, or in a fresh context
    system: str
    prompt: str
    phase: str = ""
    point: str = ""  # where the history ends, for a parent that has retired


Send = Callable[[Question], Answer]  # raises `NoAnswer`


def through(host: Host, session: HostSession | None, seconds: float) -> Send:
    """Asks by running the agent's program. Without a session, its default model answers in a fresh context."""

    def send(question: Question) -> Answer:
        if session and question.to == "parent":
            return host.fork(session, question.prompt, seconds)
        return host.complete(question.system, question.prompt, session.model if session else "", seconds)

    return send


class _PlainChat(Chat):
    """Adds no output limit and no cache mark, since the agent makes the real request."""

    def __init__(self, agent: str) -> None:
        self.agent = agent

    def side(self, request: Json, limit: int) -> tuple[Json, list[str]]:
        return request, []

    def finish(self, request: Json, *, opening: Json | None, side: bool, bridge: str, lifetime: float = 0) -> Json:
        return request


class TextClient(ModelClient):
    """Writes a side request out as one question to another agent, and gives its answer as a reply."""

    def __init__(self, agent: str, send: Send, prompts: Prompts, provider: str = "") -> None:
        super().__init__(send, _PlainChat(agent), ON_THIS_THREAD, provider=provider)
        self.answered_by: str | None = None  # the model of the last answer, if the agent named it
        self._prompts = prompts

    async def side(self, request: Json, phase: str, seconds: float) -> Reply:
        try:
            answer: Answer = self.create(self._question(request["messages"], phase))
        except NoAnswer as error:
            if isinstance(error, NoFork) and phase == "note":
                raise
            raise ProviderError(str(error), body=str(error)) from error
        self.answered_by, text = answer.model, answer.text.strip()
        return Reply(self.dialect.assistant(text, []), [Part("reply", text)], "end", answer.usage)

    def _question(self, messages: list[Json], phase: str) -> Question:
        turns = [(message["role"], self._text_of(message)) for message in messages if message is not HISTORY]
        *earlier, (_, prompt) = turns
        if earlier:
            prompt = f"{self._prompts.say('hosts', 'earlier', turns=earlier)}\n\n{prompt}"
        system = self._prompts.say("hosts", "system")
        return Question("parent" if HISTORY in messages else "child", system, prompt.strip(), phase)

    def _text_of(self, message: Json) -> str:
        return "\n\n".join(part.text for part in self.dialect.parts(message))
