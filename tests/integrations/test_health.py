"""`GET /handoff/health` on the proxy."""

import threading
from concurrent.futures import ThreadPoolExecutor

import anyio
import httpx2
import pytest

from handoff import Context, Session
from handoff.integrations.proxy import Proxy
from handoff.session.disk.store import FileStore
from tests.stage.proxy_thread import HELLO, serving
from tests.stage.servers import until

PATH = "/handoff/health"
WELL = {"status": "ok", "store": "ok"}


@pytest.fixture
def proxy(provider, events):
    with serving(provider.url, events) as running:
        yield running


def test_it_is_answered_by_the_proxy_itself_and_says_nothing_of_conversations(each_store, proxy):
    # The provider would answer any GET with its path, a HEAD with 501, and such a POST with 404.
    proxy.http.post("/v1/chat/completions", json=HELLO, headers={"x-handoff-session": "private"})
    for path in (PATH, f"{PATH}/", f"{PATH}?session=private"):
        answer = proxy.http.get(path)
        assert (answer.status_code, answer.json(), answer.headers["cache-control"]) == (200, WELL, "no-store")
    assert proxy.http.head(PATH).status_code == 200
    refused = proxy.http.post(PATH, json=HELLO)
    assert (refused.status_code, refused.headers["allow"]) == (405, "GET, HEAD")
    assert proxy.http.get(PATH, headers={"origin": "https://example.com"}).status_code == 403
    assert proxy.http.get("/health").json() == {"path": "/health"}
    assert len(Session.ids()) == 1


def test_a_folder_that_cant_be_written_is_down_and_only_the_operator_is_told_where(proxy, home, events):
    home.touch()
    answer = proxy.http.get(PATH)
    assert (answer.status_code, answer.json()) == (503, {"status": "down", "store": "unwritable"})
    assert str(home) in events.warnings
    home.unlink()
    assert proxy.http.get(PATH).json() == WELL


def test_a_store_that_hangs_is_down_and_is_asked_once(provider):
    released, checks = threading.Event(), []

    class Hanging(FileStore):
        def check_writable(self):
            checks.append(self)
            released.wait()

    async def ask():
        transport = httpx2.ASGITransport(Proxy(Context(store=Hanging()), provider.url))
        async with httpx2.AsyncClient(transport=transport, base_url="http://localhost") as http:
            answers = [await http.get(PATH) for _ in range(5)]
            assert {(each.status_code, each.json()["store"]) for each in answers} == {(503, "unanswered")}
            assert len(checks) == 1
            released.set()
            with anyio.fail_after(60):
                while (await http.get(PATH)).json() != WELL:
                    await anyio.sleep(0.01)

    anyio.run(ask)


def test_it_follows_postgres_down_and_up_again(database, postgres, proxy):
    assert proxy.http.get(PATH).json() == WELL
    with postgres.crashed(), ThreadPoolExecutor(5) as pool:
        assert {each.status_code for each in pool.map(proxy.http.get, [PATH] * 5)} == {503}
    until(lambda: proxy.http.get(PATH).json() == WELL)
