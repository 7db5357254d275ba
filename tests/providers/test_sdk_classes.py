import subprocess
import sys

SCRIPT = """
import asyncio, sys
from concurrent.futures import ThreadPoolExecutor

from handoff import Agent

agent = Agent("chat:gpt-5", base_url=sys.argv[1], api_key="none")
ThreadPoolExecutor().submit(asyncio.run, agent.run("Hello.")).result()

from openai.types.chat.chat_completion_chunk import ChoiceDeltaToolCallFunction

print(ChoiceDeltaToolCallFunction.__pydantic_complete__)
"""


def test_an_agent_on_a_thread_has_built_the_classes_that_a_later_reply_needs(model, provider):
    model.moves[None] = ["A reply with no call."]
    command = [sys.executable, "-c", SCRIPT, provider.base_url("chat")]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "True\n"
