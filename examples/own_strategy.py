"""A summary and the last few messages. To compare it with ours:

handoff eval SESSION --strategy examples/own_strategy.py:SummaryAndTail --strategy handoff
"""

import asyncio

from handoff import Agent, Context
from handoff.extending import Edit, Model, Snapshot


class SummaryAndTail:
    async def shorten(self, state: Snapshot, model: Model, reason: str) -> Edit | None:
        if len(state.messages) <= 4:
            return None
        prompt = "Sum up the task and the work so far. Call no tool."
        if reason == "overflow":  # the view itself can't be sent
            history = state.transcript(state.messages, min(state.budget, state.tokens) // 2)
            summary = await model.ask("note", f"{state.opening}\n{history}\n{prompt}")
        else:  # after `state.view`, the request is read from the provider's cache
            summary = await model.ask("note", prompt, state.view)
        return Edit(lead=f"The story so far:\n{summary.text}", first_kept=state.messages[-4].id)


if __name__ == "__main__":
    agent = Agent("anthropic:claude-sonnet-5-5", context=Context(budget=8_000, strategy=SummaryAndTail()))
    print(asyncio.run(agent.run("Read every file here, and say what the project does.")).text)
