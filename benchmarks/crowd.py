"""Whether one client of the proxy slows the others: SERVERS_BIN=FOLDER uv run python -m benchmarks.crowd

Without SERVERS_BIN the cases on Postgres are left out.
"""

import json
import os
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

import httpx2

from benchmarks.instant import instant
from benchmarks.timing import medians, report
from handoff import Session
from tests.stage import prose, servers
from tests.stage.proxied import proxied

HTTP = httpx2.Client(verify=False, timeout=120)


class Client:
    """A conversation of about `tokens` at its start. Each step adds our reply and a short result."""

    def __init__(self, proxy, key, tokens=2_000, piece=800):
        self.url, self.headers = f"{proxy.url}/v1/chat/completions", {"authorization": f"Bearer sk-test-{key}"}
        self.history = [{"role": "user", "content": f"Task {key}."}]
        for number in range(tokens // piece):
            call = {"id": f"c{number}", "type": "function", "function": {"name": "fetch", "arguments": "{}"}}
            self.history.append({"role": "assistant", "content": None, "tool_calls": [call]})
            self.history.append({"role": "tool", "tool_call_id": call["id"], "content": prose(piece, number % 50)})

    def body(self):
        return json.dumps({"model": "gpt-5", "messages": self.history})

    def step(self, body=None):
        response = HTTP.post(self.url, content=body or self.body(), headers=self.headers)
        if response.is_success:
            reply = response.json()["choices"][0]["message"]
            self.history += [reply, {"role": "tool", "tool_call_id": reply["tool_calls"][0]["id"], "content": "ok"}]
        return response.status_code


def latencies(proxy, name, until):
    """Of another client's steps. Its conversation starts again now and then, so that it stays the same size."""
    taken, client = [], None
    while not until(taken):
        client = Client(proxy, f"{name}-{len(taken)}") if len(taken) % 20 == 0 else client
        start = time.perf_counter()
        client.step()
        taken.append(time.perf_counter() - start)
    return taken


def compare(name, busy, idle):
    report(f"{name}: others' median latency / idle", statistics.median(busy), statistics.median(idle), 2)
    print(f"    the slowest of {len(busy)} took {max(busy) * 1000:.0f} ms")


def idle(proxy, name):
    return latencies(proxy, f"idle-{name}", lambda taken: len(taken) >= 200)[20:]


def large_history(proxy, name):
    quiet, busy = idle(proxy, "large"), []
    with ThreadPoolExecutor(1) as pool:
        for number in range(3):
            client = Client(proxy, f"large-{number}", 3_500_000)
            entering = pool.submit(client.step, client.body())
            busy += latencies(proxy, f"beside-{number}", lambda taken, entering=entering: entering.done())
            assert entering.result() == 200
    compare(f"an 11 MB history enters, {name}", busy, quiet)


def locked_session(proxy):
    quiet, client = idle(proxy, "locked"), Client(proxy, "locked")
    client.step()
    with ThreadPoolExecutor(1) as pool, Session(Session.ids()[0]).log.locked():
        pool.submit(client.step)
        compare("a session is locked", latencies(proxy, "unlocked", lambda taken: len(taken) >= 200), quiet)


def outage(proxy, postgres, how):
    """The others are refused, since they can't be logged."""
    quiet = idle(proxy, how)
    with ThreadPoolExecutor(1) as pool, getattr(postgres, how)():
        pool.submit(Client(proxy, f"first-{how}").step)
        time.sleep(2)
        compare(f"Postgres is {how}", latencies(proxy, f"refused-{how}", lambda taken: len(taken) >= 200), quiet)
    servers.until(lambda: Client(proxy, f"back-{how}").step() == 200)


def many(server, name, count, tokens, by_turns):
    """Two proxies at once, one with a tenth as many clients."""
    with proxied(server.url, "--budget", 300_000) as full, proxied(server.url, "--budget", 300_000) as tenth:
        crowds = [
            [Client(proxy, f"{name}-{size}-{number}", tokens) for number in range(size)]
            for proxy, size in ((full, count), (tenth, count // 10))
        ]
        for client in (*crowds[0], *crowds[1]):
            client.step()
        turns = [iter((crowd if by_turns else crowd[-100:]) * 30) for crowd in crowds]
        report(name, *medians(270, *(lambda each=each: next(each).step() for each in turns)), 1.2)


def main():
    with tempfile.TemporaryDirectory() as home, instant() as server:
        os.environ["HANDOFF_HOME"] = home
        with proxied(server.url) as proxy:
            large_history(proxy, "files")
            locked_session(proxy)
        if servers.BIN:
            with servers.Postgres() as postgres, proxied(server.url, "--store", postgres.new_store()) as proxy:
                large_history(proxy, "Postgres")
                outage(proxy, postgres, "frozen")
                outage(proxy, postgres, "crashed")
        many(server, "a request among 135 conversations by turns / among 13", 135, 50_000, by_turns=True)
        many(server, "a request after 10,000 keys / after 1,000", 10_000, 0, by_turns=False)


if __name__ == "__main__":
    main()
