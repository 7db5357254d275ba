"""The parent or the child of a handoff, where all that can be sent is one text, through another agent."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from handoff.budget.limits import Limits
from handoff.dialects.estimate import tokens
from handoff.dialects.parts import Json, Reply
from handoff.engine.side import MOST_CHARACTERS
from handoff.errors import InputError
from handoff.hosts.host import Answer, Host, HostSession, NoAnswer, NoFork
from handoff.providers.failure import ProviderError
from handoff.session.entries import Phase, Side
from handoff.session.log import Log
from handoff.transfer.model import Prefix, SideError, SideReply
from handoff.transfer.snapshot import Snapshot

HISTORY: Json = {"role": "history"}  # first in a prefix, it stands for the session as the agent holds it


class Question(NamedTuple):
    to: Literal["parent", "child"]  # after the session's own history, or in a fresh context
    system: str
    prompt: str


Send = Callable[[Question], Answer]  # raises `NoAnswer`


def through(host: Host, session: HostSession | None, seconds: float) -> Send:
    """Asks by running the agent's program. Without a session, its default model answers in a fresh context."""

    def send(question: Question) -> Answer:
        if session and question.to == "parent":
            return host.fork(session, question.prompt, seconds)
        return host.complete(question.system, question.prompt, session.model if session else "", seconds)

    return send


class TextModel:
    """`logged` holds the entry of each request so far. Those that are in it at the start aren't logged again."""

    def __init__(self, log: Log, state: Snapshot, send: Send, model: str, logged: list[int] | None = None) -> None:
        self.logged = logged or []
        self._log, self._state, self._send, self._model = log, state, send, model
        self._asked = 0

    @property
    def limits(self) -> Limits:
        return self._state.limits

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
        state, before = self._state, after or Prefix([], 0)
        turns = [(each["role"], each["content"]) for each in before.messages if each is not HISTORY]
        earlier = state.options.prompts.say("hosts", "earlier", turns=turns) if turns else ""
        to: Literal["parent", "child"] = "parent" if HISTORY in before.messages else "child"
        for text in (prompt, f"{prompt}\n\n{state.notice('again')}")[: 1 + retry]:
            message = "\n\n".join(filter(None, (opening, text)))
            question = Question(to, state.options.prompts.say("hosts", "system"), f"{earlier}\n\n{message}".strip())
            try:
                answer = self._send(question)
            except NoAnswer as error:
                self._record(Side(phase=phase, prompt=text, error=str(error), model=self._model))
                if isinstance(error, NoFork) and phase == "note":
                    raise
                raise SideError(phase, str(error), ProviderError(str(error), body=str(error))) from error
            said, model = answer.text[:MOST_CHARACTERS].strip(), answer.model or self._model
            flaw = None if said and accept(said) else "was empty, an apology, or only a few words"
            entry = self._record(Side(phase=phase, prompt=text, text=said, usage=answer.usage, model=model, error=flaw))
            if flaw is None:
                exchange = [{"role": "user", "content": message}, {"role": "assistant", "content": entry.text}]
                longer = Prefix([*before.messages, *exchange], before.tokens + tokens(message + said))
                return SideReply(entry.text, entry.id, longer)
        raise SideError(phase, f"the reply {flaw}{', twice' * retry}.")

    async def send(self, phase: Phase, request: Json) -> Reply:
        raise InputError("Another agent can be sent only text, and not a whole request.")

    def _record(self, entry: Side) -> Side:
        if self._asked == len(self.logged):
            self.logged.append(self._log.append(self._state.tip, [entry])[0].id)
        logged = self._log.entries[self.logged[self._asked]]
        self._asked += 1
        assert type(logged) is Side
        return logged
