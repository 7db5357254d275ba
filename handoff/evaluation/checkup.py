"""The run behind `handoff doctor`: two steps of a made-up task, one handoff, and the child's first step."""

import secrets
import tempfile
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import anyio

from handoff.agent.runtime import AgentConfig, AgentRuntime
from handoff.dialects.parts import Part, Reply, ToolSpec, Usage
from handoff.engine import policy
from handoff.engine.conversation import Conversation, Engine
from handoff.engine.step import hand_off, step
from handoff.events import HandoffEvent
from handoff.providers.endpoints import Endpoint
from handoff.providers.failure import ProviderError
from handoff.snapshot import Snapshot, Trigger
from handoff.transfer.model import SideError

TOOL = "stock_list"
MOST_LINES = 400  # over 4,096 tokens: the least that some models cache, and all that some servers load
WINDOW_PER_LINE = 50  # so that the list takes about a quarter of a small window


@dataclass
class Checkup:
    """What happened. A field stays empty if the run ended before its turn."""

    start: Snapshot  # before any request
    end: Snapshot
    code: str  # on the list's first line, and in no other run
    assumed: bool = False  # the engine has warned of what it takes this model to be
    words: int = 0  # in the list
    first: Reply | None = None  # to the task
    second: Reply | None = None  # to the list
    handoff: HandoffEvent | None = None
    child: Reply | None = None
    error: ProviderError | SideError | None = None

    @property
    def counted(self) -> Usage | None:
        """The provider's count for the request that held the list."""
        return self.second.usage if self.second and self.second.usage and self.second.usage.input else None

    @property
    def truncated(self) -> bool:
        """A word is a token at least, so a lower count means that the server dropped some."""
        return self.counted is not None and self.counted.input < self.words


async def check_up(engine: Engine, endpoint: Endpoint) -> Checkup:
    """Requests are the built-in agent's, in an empty folder. `engine` must neither clip nor hand off by itself."""
    say = partial(engine.options.prompts.say, "doctor")
    tool = ToolSpec(TOOL, say("tool"), {"type": "object", "properties": {}})
    with tempfile.TemporaryDirectory(prefix="handoff-doctor-") as folder:
        config = AgentConfig(endpoint, Path(folder).resolve(), say("instructions"), [], False, True, declared=[tool])
        runtime = AgentRuntime(engine, engine.store.create("eval"), config)
        try:
            endpoint.warm_up()  # or the import would count against the first request's time
            return await _record(runtime.conversation(endpoint, 0))
        finally:
            await runtime.close()


async def _record(conversation: Conversation) -> Checkup:
    await conversation.configure()
    start = conversation.state
    checkup = Checkup(start, start, str(100_000 + secrets.randbelow(900_000)))
    for warning in policy.budget_warnings(start):
        checkup.assumed |= start.model in warning
        await conversation.report.warn(warning)
    try:
        await _play(conversation, checkup, min(MOST_LINES, start.limits.window // WINDOW_PER_LINE))
    except (ProviderError, SideError) as error:
        checkup.error = error
    checkup.end = conversation.state
    return checkup


async def _play(conversation: Conversation, checkup: Checkup, lines: int) -> None:
    say, user = partial(conversation.state.prompts.say, "doctor"), conversation.state.dialect.user
    await conversation.add([user(say("task", tool=TOOL))], voice="user")
    checkup.first = await _step(conversation)

    stock = say("stock", code=checkup.code, lines=lines)
    checkup.words = len(stock.split())
    if checkup.first.calls:
        await _give_results(conversation, checkup.first, stock)
    else:
        await conversation.add([user(say("given", stock=stock))], voice="harness")
    checkup.second = await _step(conversation)
    if checkup.truncated:
        return  # nothing that followed could be judged

    await _give_results(conversation, checkup.second, say("already_given"))
    await conversation.add([user(say("again"))], voice="user")
    checkup.handoff = await hand_off(conversation, Trigger("requested"))
    checkup.child = await _step(conversation)


async def _step(conversation: Conversation) -> Reply:
    seconds = conversation.state.options.timeout
    with anyio.move_on_after(seconds):
        return (await step(conversation, conversation.client.complete)).reply
    raise ProviderError(f"No reply came within {seconds:g} seconds. Raise --timeout.")


async def _give_results(conversation: Conversation, reply: Reply, text: str) -> None:
    """Only the first call gets `text`, so that a model which repeats itself costs no more."""
    repeated = conversation.state.prompts.say("doctor", "already_given")
    results = [Part("result", repeated if at else text, call.call_id, call.name) for at, call in enumerate(reply.calls)]
    if results:
        await conversation.add(conversation.state.dialect.results(results))
