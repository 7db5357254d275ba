"""A program with its own loop and its own history, in any dialect."""

import functools
import ssl

import anthropic
import openai

from tests.stage.model import prose

DIALECTS = ("anthropic", "chat", "responses")
MODELS = {"anthropic": "anthropic:claude-sonnet-5-5", "chat": "chat:gpt-5", "responses": "openai:gpt-5"}
SCHEMA = {"type": "object", "properties": {"path": {"type": "string"}}}


@functools.cache
def _tls():
    return ssl.create_default_context()  # slow to make, and never used on loopback


def sdk_client(provider, dialect, is_async=False, key="none", retries=0):
    sdk = anthropic if dialect == "anthropic" else openai
    kind = getattr(sdk, "Async" * is_async + ("Anthropic" if dialect == "anthropic" else "OpenAI"))
    http = (sdk.DefaultAsyncHttpxClient if is_async else sdk.DefaultHttpxClient)(verify=_tls())
    return kind(base_url=provider.base_url(dialect), api_key=key, max_retries=retries, http_client=http)


def client_create(provider, dialect, is_async=False, key="none", retries=0):
    client = sdk_client(provider, dialect, is_async, key, retries)
    if dialect == "chat":
        return client.chat.completions.create
    return client.messages.create if dialect == "anthropic" else client.responses.create


class Caller:
    """It appends the SDK's own objects to its history, as most programs do."""

    def __init__(self, dialect, create, system="Be brief.", tools=("read",), **extra):
        self.dialect = dialect
        self.create = create
        self.system = system
        self.tools = tools
        self.extra = extra
        self.history = []
        self.open = []

    def request(self):
        model = MODELS[self.dialect].partition(":")[2]
        if self.dialect == "anthropic":
            tools = [{"name": name, "input_schema": SCHEMA} for name in self.tools]
            request = {"system": self.system, "messages": self.history, "max_tokens": 500}
        elif self.dialect == "chat":
            tools = [{"type": "function", "function": {"name": name, "parameters": SCHEMA}} for name in self.tools]
            request = {"messages": [{"role": "system", "content": self.system}, *self.history]}
        else:
            tools = [{"type": "function", "name": name, "parameters": SCHEMA} for name in self.tools]
            request = {"instructions": self.system, "input": self.history}
        return {"model": model, "tools": tools, **request, **self.extra}

    def tell(self, content):
        self.history.append({"role": "user", "content": content})
        return self

    def send(self, **more):
        return self.hear(self.create(**self.request(), **more))

    def hear(self, response):
        if self.dialect == "anthropic":
            self.history.append({"role": "assistant", "content": response.content})
            self.open = [block.id for block in response.content if block.type == "tool_use"]
        elif self.dialect == "chat":
            self.history.append(response.choices[0].message)
            self.open = [call.id for call in response.choices[0].message.tool_calls or []]
        else:
            self.history += response.output
            self.open = [item.call_id for item in response.output if item.type == "function_call"]
        return response

    def give(self, text):
        """Answer every open call with `text`."""
        if self.dialect == "anthropic":
            results = [{"type": "tool_result", "tool_use_id": id, "content": text} for id in self.open]
            self.history += [{"role": "user", "content": results}] * bool(results)
        elif self.dialect == "chat":
            self.history += [{"role": "tool", "tool_call_id": id, "content": text} for id in self.open]
        else:
            self.history += [{"type": "function_call_output", "call_id": id, "output": text} for id in self.open]
        self.open = []
        return self

    def work(self, steps, tokens=400):
        for _ in range(steps):
            self.send()
            self.give(prose(tokens, len(self.history)))
        return self

    def work_until(self, done, tokens=400):
        for _ in range(200):
            if done():
                return self
            self.work(1, tokens)
        raise AssertionError("it never happened")


def long_chat(caller):
    for turn in range(4):
        caller.tell(f"Question {turn}.").history.append({"role": "assistant", "content": prose(1_200, turn)})
    return caller.tell("Last question.")
