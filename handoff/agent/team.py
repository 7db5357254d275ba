"""The agents that work in one session, and which of them holds it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from handoff.agent.runtime import AgentConfig, AgentRuntime
from handoff.errors import InputError
from handoff.session.entries import Config, Handoff
from handoff.session.tree import Tree
from handoff.session.view import split_last_step
from handoff.tools.builtin import HAND_OFF


class HandoffCall(NamedTuple):
    """A model's call to hand off, which has been accepted."""

    to: str
    focus: str


def with_peers(first: AgentConfig) -> list[AgentConfig]:
    """`first`, and all that its model and theirs can reach. Raises if a name is unknown, or stands for two."""
    found = [first]
    for config in found:
        found += [peer for peer in dict.fromkeys(config.peers) if isinstance(peer, AgentConfig) and peer not in found]
    names = [config.label for config in found]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"Two agents are called {twice!r}. Give each a name of its own.")
    for config in found:
        if len(found) > 1 and any(tool.spec.name == HAND_OFF for tool in config.tools):
            raise InputError(f"Two tools of {config.label} are called {HAND_OFF}. Rename yours.")
        if unknown := next((name for name in config.peer_names if name not in names), None):
            raise InputError(f"{config.label} has the unknown peer {unknown!r}. There are: {', '.join(names)}.")
    return found


def holder(log: Tree, tip: int) -> str | None:
    """The name of the agent that has the session at this entry, if it has one."""
    for entry in log.back(tip):
        if type(entry) is Config:
            return None if entry.imported else entry.agent
        if type(entry) is Handoff and entry.agent:
            return entry.agent
    return None


def transfers(log: Tree, tip: int) -> Iterator[tuple[str | None, Handoff]]:
    """Each handoff between agents on the way to `tip`, with the name of the one that left."""
    return ((holder(log, handoff.parent), handoff) for handoff in log.handoffs(tip) if handoff.agent)


class Team:
    """The first is the one that the program called. A model gets to choose only among the peers that it was given."""

    def __init__(self, runtimes: Sequence[AgentRuntime]) -> None:
        self.runtimes = runtimes
        self.log = runtimes[0].log

    def named(self, name: str | None) -> AgentRuntime | None:
        return next((member for member in self.runtimes if member.config.label == name), None)

    def offer_peers(self, runtime: AgentRuntime, coming_from: AgentRuntime | None = None) -> None:
        """Its own, and those whose peer it is and who have handed off to it. That holds until it hands off."""
        name = runtime.config.label
        if not any(member.config.peers for member in self.runtimes):
            return
        came = [self.named(left) for left, handoff in transfers(self.log, self.log.head) if handoff.agent == name]
        runtime.offer(
            [
                member.config
                for member in self.runtimes
                if member is not runtime
                and (
                    member.config.label in runtime.config.peer_names
                    or (member in (*came, coming_from) and name in member.config.peer_names)
                )
            ]
        )

    def handoff_call(self, runtime: AgentRuntime) -> HandoffCall | None:
        """It is read from the log, so a run that is cut short after the call still makes the handoff."""
        if not runtime.offered:
            return None
        step = split_last_step(self.log.generation(self.log.head).messages)[1]
        if any(entry.voice for entry in step):
            return None
        parts = [part for entry in step for part in entry.parts]
        results = {part.call_id: part.text for part in parts if part.kind == "result"}
        for call in (part for part in parts if part.kind == "call" and part.name == HAND_OFF):
            given = call.arguments if isinstance(call.arguments, dict) else {}
            to = given.get("to")
            accepted = runtime.options.prompts.say("tools", "handing_off", to=to)
            if to in runtime.offered and results.get(call.call_id) == accepted:
                return HandoffCall(to, given.get("focus") or "")
        return None
