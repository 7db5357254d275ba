"""One handoff of a session that another agent holds."""

from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from pathlib import Path

from handoff.budget import meter
from handoff.budget.limits import limits
from handoff.dialects import DIALECTS
from handoff.engine.conversation import Engine
from handoff.errors import InputError
from handoff.hosts import marker
from handoff.hosts.following import Place
from handoff.hosts.host import Host, NoFork
from handoff.hosts.text_model import HISTORY
from handoff.profiles import codex
from handoff.profiles.user_messages import Said, said_on
from handoff.providers.bridge import ON_THIS_THREAD
from handoff.session.entries import Handoff, Reason
from handoff.session.log import Log
from handoff.session.recipients import recipient_at
from handoff.session.view import split_last_step
from handoff.templates import Prompts
from handoff.text import counted
from handoff.tools import git
from handoff.transfer import run
from handoff.transfer.draft import Draft
from handoff.transfer.model import Model, Prefix
from handoff.transfer.snapshot import Snapshot

LEAST_BUDGET = 16_000  # that a compaction is taken to show, since its size may be only our estimate
USUAL_WINDOW = 200_000


@dataclass(frozen=True)
class HostSnapshot(Snapshot):
    """Only the agent can send the view. `forkable` is False where it can't, and the history then goes as text."""

    forkable: bool = True
    behind: bool = False  # its fork ends where its last request did, so the step after that is written out
    own_view: Prefix | None = None  # where the agent is ours

    @cached_property
    def foreign(self) -> bool:
        return not self.forkable

    @cached_property
    def said(self) -> Said:
        """What an agent tells its model of its own permissions, it tells it again, and is wrong for any other."""
        found = said_on(self.log.path(self.tip), self.speakers)
        return replace(
            found, instructions=[each for each in found.instructions if not codex.OWN_SETUP.match(each.text)]
        )

    @cached_property
    def view(self) -> Prefix:
        last = split_last_step(self.messages)[1] if self.behind else []
        if not any(part.kind == "call" for entry in last for part in entry.parts):
            return self.own_view or Prefix([HISTORY], self.tokens)
        step = {"role": "last step", "content": self.transcript(last, max(300, self.tokens // 50))}
        return Prefix([HISTORY, step], self.tokens)

    @cached_property
    def overhead(self) -> int:
        """The log lacks the agent's system prompt and tools, so they are what the first count has besides messages."""
        rest = self.generation.opening_weight
        for entry in self.messages:
            if entry.usage:
                return max(0, entry.usage.input - rest)
            rest += entry.weight
        return 0

    def longest_prefix(self, tokens: int) -> None:
        return None


def snapshot(
    engine: Engine, place: Place, folder: Path, recall: str, automatic: bool = False, window: int | None = None
) -> HostSnapshot:
    """`recall` is how the child can search the session. An `automatic` compaction shows the budget."""
    log, options, facts = place.log, engine.options, engine.recorder.facts(place.model)
    size = meter.size(log, log.generation(place.tip))
    window = window or options.window or facts.window or USUAL_WINDOW
    budget = limits(options.budget, window, None, None).budget
    budget = min(budget, max(size, LEAST_BUDGET)) if automatic else budget
    # Whether the history still fits is for the agent to say.
    options = replace(
        options, budget=budget, window=max(window, 2 * size), carry=options.carry and min(options.carry, budget // 2)
    )
    return HostSnapshot(
        log,
        place.tip,
        DIALECTS["chat"],
        {"model": place.model, "messages": []},
        options,
        facts,
        replace(engine.report, session=log.id, waiting=ON_THIS_THREAD),
        surroundings=cache(partial(git.state, folder, log.secrets)),
        reader=recall,
        only_try=True,
        provider=recipient_at(log, place.tip),
    )


async def prepare(state: HostSnapshot, parent: Model, child: Model, reason: Reason, focus: str | None) -> Draft:
    if not (state.said.user or state.opening):
        raise InputError("There is nothing to hand off yet. Do some work first.")
    try:
        return await run.prepare(state, parent, child, reason, focus)
    except NoFork:
        return await run.prepare(replace(state, forkable=False), parent, child, reason, focus)


def commit(log: Log, state: Snapshot, draft: Draft) -> Handoff:
    """It counts once the agent's transcript holds it. Until then, the next messages branch off before it."""
    (entry,) = log.append(state.tip, [run.finish(state, draft)], sync=True)
    log.document(entry)
    return entry


def opening_text(log: Log, entry: Handoff, host: Host, prompts: Prompts, lead: str = "") -> str:
    named = prompts.say("hosts", "session", session=log.id) if host.recall_needs_session else ""
    return "\n\n".join(filter(None, (lead, named, *entry.opening)))


def opening_for(log: Log, entry: Handoff, host: Host, prompts: Prompts) -> str:
    return marker.enclosed(log, entry, opening_text(log, entry, host, prompts))


def told(log: Log, entry: Handoff) -> str:
    """One line for the user."""
    questions = counted(sum(len(each.questions) for each in entry.interview), "question")
    written = f"no note ({entry.degraded})" if entry.degraded else f"a note and {questions}"
    return f"Handed off with {written}: {entry.before:,} tokens became {entry.after:,}. See: handoff show {log.id}"
