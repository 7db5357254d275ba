import gzip
import json
import os
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import anthropic
import httpx2
import openai
import psycopg
import pytest
import zstandard

from handoff import Session
from tests.stage import NOTE, Caller, Fail, Say, client_create
from tests.stage.caller import long_chat
from tests.stage.histories import read_opening
from tests.stage.proxied import proxied
from tests.stage.proxy_thread import HELLO, serving

pytestmark = pytest.mark.usefixtures("each_store")


@pytest.fixture
def proxy(provider, events):
    with serving(provider.url + "/v1", events) as running:
        yield running


def test_a_client_is_handed_off_and_sees_the_childs_usage(dialect, busy, proxy, provider, events, home, cli):
    caller = Caller(dialect, client_create(proxy, dialect, key="sk-test-clients-key"))
    caller.tell("Start, with sk-test-clients-key.").work_until(lambda: len(events.of("handoff")) == 2)
    usage = caller.send().usage.to_dict()
    assert max(usage.get(key, 0) for key in ("input_tokens", "prompt_tokens", "cache_read_input_tokens")) < 2_000
    assert provider.of("note")[0].cached >= provider.requests[provider.phases.index("note") - 1].tokens
    keys = {request.headers.get("x-api-key") or request.headers["authorization"] for request in provider.requests}
    assert keys in ({"sk-test-clients-key"}, {"Bearer sk-test-clients-key"})
    assert not [path for path in home.rglob("*") if path.is_file() and b"sk-test-clients-key" in path.read_bytes()]
    assert "f0.txt" in cli("recall", Session.ids()[0], "f0.txt").out


def test_a_stream_is_what_the_provider_sent(dialect, proxy, provider):
    request = long_chat(Caller(dialect, None, stream=True)).request()
    ours, theirs = ([type(event) for event in client_create(each, dialect)(**request)] for each in (proxy, provider))
    assert ours == theirs
    assert "Done." in Session(Session.ids()[0]).recall("Done")


def test_statuses_bodies_headers_and_other_routes_pass_through(model, proxy, provider, events):
    model.moves[None] = [Fail(429, {"error": {"message": "Slow down."}}, {"retry-after": "7"})]
    refused = proxy.http.post("/v1/chat/completions", json=HELLO)
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "7")
    assert refused.json() == {"error": {"message": "Slow down."}}
    listed = proxy.http.get("/v1/models?limit=1", headers={"authorization": "Bearer k"})
    assert (listed.json(), listed.headers["x-seen"]) == ({"path": "/v1/models?limit=1"}, "Bearer k")
    assert proxy.http.post("/v1/messages", content=b"[1,  2]").json()["body"] == "[1,  2]"
    held = b'{"model":"gpt-5",  "input":"x","previous_response_id":"r"}'
    for _ in range(2):
        proxy.http.post("/v1/responses", content=held)
    assert provider.work[-1].raw == held and events.warnings.count("previous_response_id") == 1


def test_different_credentials_share_no_session_and_no_cookie(proxy, provider):
    for key in ("one", "two"):
        for named in ({}, {"x-handoff-session": "same"}):
            httpx2.post(
                f"{proxy.url}/v1/chat/completions",
                json=HELLO,
                headers={"authorization": f"Bearer {key}", **named},
                verify=False,
            )
    assert len(Session.ids()) == 4
    assert not any({"cookie", "x-handoff-session"} & request.headers.keys() for request in provider.requests)


def test_users_who_log_in_by_cookie_and_give_one_name_share_no_session(proxy):
    logins = [
        "sid=alice; theme=dark",
        "__cf_bm=1; theme=dark; sid=alice",
        "sid=bob; theme=dark",
        "AWSALB=1",
        "AWSALB=2",
    ]
    counts = []
    for cookie in logins:
        headers = {"cookie": cookie, "x-handoff-session": "same"}
        httpx2.post(f"{proxy.url}/v1/chat/completions", json=HELLO, headers=headers, verify=False)
        counts.append(len(Session.ids()))
    assert counts == [1, 1, 2, 3, 3]


def test_a_cookie_that_came_with_a_reply_starts_no_new_session(proxy):
    with httpx2.Client(verify=False, headers={"x-handoff-session": "same"}) as client:
        for _ in range(3):
            client.post(f"{proxy.url}/v1/chat/completions", json=HELLO)
        assert client.cookies and len(Session.ids()) == 1


@pytest.mark.parametrize(
    ("headers", "body", "status"),
    [
        ({"host": "pages.example"}, b"{}", 403),
        ({"origin": "https://pages.example"}, b"{}", 403),
        ({"origin": "null"}, b"{}", 403),
        ({}, b'{"model": ', 400),
        ({}, b"[" * 100_000, 400),
        ({"content-encoding": "gzip"}, b"not gzip", 400),
        ({"content-encoding": "gzip"}, gzip.compress(b" " * (65 << 20), 1), 413),
        ({"content-encoding": "zstd"}, zstandard.compress(b" " * (65 << 20)), 413),
    ],
    ids=["host", "origin", "null origin", "broken", "deep", "not gzip", "gzip bomb", "zstd bomb"],
)
def test_a_bad_request_is_refused_in_the_providers_shape(proxy, provider, headers, body, status):
    refused = proxy.http.post("/v1/messages", content=body, headers=headers)
    assert refused.status_code == status and refused.json()["error"]["message"].startswith("handoff: ")
    assert not provider.requests


@pytest.mark.parametrize(("encoding", "compress"), [("gzip", gzip.compress), ("zstd", zstandard.compress)])
def test_a_compressed_body_is_read(proxy, encoding, compress):
    body = compress(json.dumps(HELLO).encode())
    assert "Done." in proxy.http.post("/v1/chat/completions", content=body, headers={"content-encoding": encoding}).text
    assert Session.ids()


def test_a_dead_upstream_is_a_502_that_names_it(events):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        with serving(url, events) as proxy:
            for failed in (proxy.http.post("/v1/chat/completions", json=HELLO), proxy.http.get("/v1/models")):
                assert failed.status_code == 502 and url in failed.text


def test_a_long_handoff_sends_keep_alives_outlives_its_client_and_is_joined_by_the_retry(
    dialect, model, provider, events
):
    gate = threading.Event()
    model.usual["note"] = lambda _: gate.wait(30) and NOTE
    request = long_chat(Caller(dialect, None, stream=True)).request()
    with serving(provider.url, events, keep_alive=0.05) as proxy:
        create = client_create(proxy, dialect)
        first = create(**request)
        assert next(first.response.iter_bytes()).startswith((b"event: ping", b": "))
        first.close()
        retry = create(**request)
        gate.set()
        assert "ne." in str(list(retry))
    assert (len(provider.of("note")), len(provider.work)) == (1, 1)


def test_an_error_after_keep_alives_comes_as_an_event(dialect, model, provider, events):
    model.moves |= {"note": [Say(NOTE, delay=0.3)], None: [Fail(400, {"error": {"message": "No such model."}})]}
    with (
        serving(provider.url, events, keep_alive=0.05) as proxy,
        pytest.raises((anthropic.APIError, openai.APIError), match="No such"),
    ):
        list(client_create(proxy, dialect)(**long_chat(Caller(dialect, None, stream=True)).request()))


@pytest.mark.parametrize("sent", [b"", b'HTTP/1.1 200 OK\r\n\r\ndata: {"choices":[{"delta":{"content":"Hi"}}]}\n\n'])
def test_frames_are_relayed_as_they_come_and_a_hang_up_reaches_upstream(events, sent):
    with (
        socket.create_server(("127.0.0.1", 0)) as upstream,
        serving(f"http://127.0.0.1:{upstream.getsockname()[1]}", events) as proxy,
    ):
        body = json.dumps(HELLO | {"stream": True})
        head = "POST /v1/chat/completions HTTP/1.1\r\nHost: localhost\r\n"
        with socket.create_connection(("127.0.0.1", httpx2.URL(proxy.url).port), timeout=30) as client:
            client.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
            held = upstream.accept()[0]
            held.settimeout(30)
            received, asked = b"", b""
            while not asked.endswith(b"}"):
                asked += held.recv(1 << 16)
            held.sendall(sent)
            while sent and b"Hi" not in received:
                received += client.recv(1 << 16)
        with held:
            assert held.recv(1 << 16) == b""


def test_a_hundred_conversations_arent_mixed_and_a_restart_repeats_no_handoff(model, provider):
    model.usual |= {None: Say("", [("read", {"path": "a"})] * 3), "ask": "READY"}
    callers = [Caller("chat", None, extra_headers={"x-who": f"<{n}>"}).tell(f"I am <{n}>.") for n in range(100)]

    def work(steps, tokens):
        """The proxy is ended with SIGKILL."""
        with proxied(provider.url, "--budget", 3_000) as proxy, ThreadPoolExecutor(100) as pool:
            create = client_create(proxy, "chat")
            for caller in callers:
                caller.create = create
            list(pool.map(lambda caller: caller.work(steps, tokens), callers))

    work(6, 200)
    assert sorted(request.headers["x-who"] for request in provider.of("note")) == sorted(f"<{n}>" for n in range(100))
    work(1, 10)
    assert len(provider.of("note")) == len(Session.ids()) == 100
    assert all(
        request.text.count("I am <") == 1 and request.headers["x-who"] in request.text for request in provider.requests
    )
    assert all(NOTE in request.text for request in provider.work[-100:])


def test_a_missing_extra_names_the_install_command(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    done = cli("proxy", "--upstream", "http://127.0.0.1:1")
    assert done.status == 2 and 'pip install ".[proxy]"' in done.err


@pytest.mark.parametrize("header", ["Ocp-Apim-Subscription-Key", "x-goog-api-key", "cf-aig-authorization"])
def test_a_key_in_a_gateways_own_header_is_a_credential_too(proxy, provider, header):
    for key in ("first-key-1", "second-key-2"):
        headers = {header: key, "x-handoff-session": "default", "idempotency-key": key[::-1]}
        long_chat(Caller("chat", client_create(proxy, "chat"), extra_headers=headers).tell(f"Hello, {key}.")).send()
    assert len(provider.of("note")) == len(Session.ids()) == 2
    assert not any("-key-" in Session(each).path.read_text() for each in Session.ids())


def test_two_system_prompts_under_one_key_share_no_handoff(model, proxy, provider):
    model.usual["note"] = lambda request: f"{NOTE}\n{request.system}"
    for name in ("Ada", "Ben"):
        long_chat(Caller("chat", client_create(proxy, "chat"), system=f"You serve {name}.")).send()
    assert "You serve Ben." in provider.work[-1].text and b"Ada" not in provider.work[-1].raw


@pytest.mark.parametrize("key", ["anything", "anything-7"])
def test_one_clients_key_doesnt_rewrite_anothers_words(proxy, provider, key):
    Caller("chat", client_create(proxy, "chat", key=key)).tell("Hello.").send()
    long_chat(Caller("chat", client_create(proxy, "chat")).tell(f"Do not delete {key}")).send()
    assert f"\nDo not delete {key}\n" in provider.work[-1].text


def test_an_agents_own_session_id_keeps_its_branches_together(proxy):
    for session in ("one", "two"):
        for text in ("Suggest a prompt.", "Go on."):
            caller = Caller("chat", client_create(proxy, "chat"), extra_headers={"x-claude-code-session-id": session})
            caller.tell("Hi").history.append({"role": "assistant", "content": "Hello."})
            caller.tell(text).send()
    assert len(Session.ids()) == 2


def test_a_session_that_is_held_holds_up_no_other_client(proxy, provider):
    def post(name):
        return proxy.http.post("/v1/chat/completions", json=HELLO, headers={"x-handoff-session": name})

    post("held")
    log = Session(Session.ids()[0]).log
    with ThreadPoolExecutor(50) as pool, ExitStack() as holding:
        if log.file.exists():
            holding.enter_context(log.locked())
        else:
            holder = holding.enter_context(psycopg.connect(os.environ["HANDOFF_STORE"]))
            holder.execute("SELECT 1 FROM handoff_sessions FOR UPDATE")
        waiting = [pool.submit(post, "held") for _ in range(45)]
        assert [post(f"other-{number}").status_code for number in range(5)] == [200] * 5
        assert not any(each.done() for each in waiting)
    assert {each.result().status_code for each in waiting} == {200}


def test_a_store_that_cant_be_written_stops_the_proxy_at_its_start(cli, folder):
    (folder / "file").touch()
    os.environ["HANDOFF_HOME"] = str(folder / "file")
    done = cli("proxy", "--upstream", "http://127.0.0.1:1", "--port", "0", "--store", "files")
    assert done.status == 1 and "Can't write" in done.err and "Listening" not in done.err


def test_the_proxy_takes_a_harnesss_patterns_and_its_tools_meanings(busy, provider, cli):
    busy.moves[None] = [Say("", [("consult", {"question": "Which port?"})])]
    with proxied(
        provider.url, "--budget", 8_000, "--harness", "^STATUS: .*?$", "--tool-meaning", "consult=ask"
    ) as proxy:
        caller = Caller("chat", client_create(proxy, "chat")).tell("STATUS: green\nServe it.")
        caller.send()
        caller.give("8443").work_until(lambda: provider.of("note"))
    opening = read_opening(provider.work[-1].text)
    assert (opening.words, opening.harness) == (["Serve it.", "8443"], ["STATUS: green"])
    for flag, wrong, cause in [
        ("--harness", "(", "broken"),
        ("--tool-meaning", "a", "TOOL=KIND"),
        ("--tool-meaning", "a=b", "read"),
    ]:
        refused = cli("proxy", "--upstream", provider.url, flag, wrong)
        assert refused.status == 2 and cause in refused.err
