"""`handoff sessions rm --older-than DAYS`."""

import gzip
import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from handoff import Session
from handoff.cli.expiring import BATCH, DAY_SECONDS, Expiry
from handoff.rows import rows_in
from handoff.session import input_history
from handoff.session.entries import Header
from handoff.session.stores import store_at
from tests.stage.logs import said, texts
from tests.stage.repository import bash
from tests.stage.servers import sql


@pytest.fixture
def age(each_store, home):
    """Makes the last use of these sessions, or of all, some days ago."""

    def back(*sessions, days=31):
        sessions, then = list(sessions) or Session.ids(), time.time() - days * DAY_SECONDS
        if each_store != "files":
            sql(
                each_store,
                "UPDATE handoff_sessions SET updated = to_timestamp(%s) WHERE id = ANY (%s)",
                [then, sessions],
            )
            return
        for session in sessions:
            for path in (home / f"sessions/{session}.jsonl", *home.glob(f"sessions/{session}/posts/*")):
                os.utime(path, (then, then))

    return back


@pytest.fixture
def expire(cli):
    return lambda: cli("sessions", "rm", "--older-than", "30")


def begun(name, text="Hello.", source="agent"):
    log = store_at().create(source, session_id=name)
    log.append(0, [said(text)])
    return log


def all_stored(home, url):
    found = [path.read_bytes() for path in home.rglob("*") if path.is_file()]
    if url != "files":
        for table in ("handoff_entries", "handoff_posts"):
            found += [line.encode() for (line,) in sql(url, f"SELECT line FROM {table}")]
        found += [bytes(data) for (data,) in sql(url, "SELECT data FROM handoff_files")]
    return str([gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data for data in found])


def test_all_that_was_written_in_old_sessions_goes_and_the_rest_stays(each_store, home, age, expire):
    store, old = store_at(), begun("old", "private " * 3_000, "wrap")
    parted = [f"parted-{number}" for number in range(BATCH + 5)]
    for name in parted:
        store.start_with(Header(id=name, source="wrap"), old, old.order)
    old.post("messages", {"text": "private"})
    old.keep("state", b"private")
    old.derive("entry-1/handoff.md", b"private")
    input_history.add(home, "private", old.header)
    input_history.add(home, "typed lately", begun("newer").header)
    age()
    age("newer", days=29)
    done = expire()
    assert (done.status, done.out) == (0, f"Deleted {BATCH + 6} sessions that had not been used for 30 days.\n")
    assert Session.ids() == ["newer"]
    assert "private" not in all_stored(home, each_store) and "typed lately" in all_stored(home, each_store)
    assert "Deleted 0 sessions" in expire().out


def test_a_newer_session_keeps_the_beginning_that_it_shares(age, expire):
    old = begun("old", "shared " * 3_000, "wrap")
    for name in ("older", "newer"):
        store_at().start_with(Header(id=name, source="wrap"), old, old.order)
    age("old", "older")
    expire()
    assert Session.ids() == ["newer"] and texts(Session("newer").log) == ["shared " * 3_000]


def test_snapshots_go_too(age, expire, piped, model, home):
    for _ in range(2):
        model.moves[None] = [bash("date +%N > made")]
        piped("Go.")
    assert list((home / "trees").iterdir())
    age()
    assert expire().status == 0 and not list((home / "trees").iterdir())


def test_a_conversation_is_as_old_as_its_newest_log_and_what_remains_is_named(age, expire, home):
    store, first = store_at(), begun("first")
    copy, fork = store.fork(first, switched_from="theirs"), store.fork(first)
    (home / "worktrees/first").mkdir(parents=True)
    age("first")
    assert "Deleted 0" in expire().out and len(Session.ids()) == 3
    age(copy.id)
    said_so = expire().out
    assert "Deleted 1 session " in said_so and Session.ids() == [fork.id]
    assert f"remain: {fork.id}\n" in said_so and f"remains: {home / 'worktrees/first'}\n" in said_so


def test_one_that_is_in_use_or_cant_be_read_is_named_and_stops_no_other(each_store, age, expire):
    busy, future, _ = begun("busy"), begun("future"), begun("old")
    header = '{"type":"session","format":99,"id":"future"}'
    if each_store == "files":
        future.file.write_text(f"{header}\n")
    else:
        sql(each_store, "UPDATE handoff_sessions SET header = %s WHERE id = 'future'", [header])
    age()
    with busy.leased():
        done = expire()
    assert done.status == 1 and "Deleted 1 session " in done.out and sorted(Session.ids()) == ["busy", "future"]
    assert "busy is in use" in done.err and "future: " in done.err and "2 old sessions" in done.err


def test_one_that_is_used_or_deleted_after_the_listing_costs_no_session(age):
    store, used, gone = store_at(), begun("used"), begun("user-1")
    age()
    listed = rows_in(store)
    used.append(used.head, [said("I am back.")])
    store.delete(gone)
    begun("user-10")
    expiry = Expiry(store, time.time() - DAY_SECONDS)
    expiry.delete(listed)
    assert sorted(Session.ids()) == ["used", "user-10"] and not (expiry.deleted or expiry.failures)


def test_what_a_caller_adds_without_a_lease_at_the_last_moment_keeps_the_session(age):
    store, log = store_at(), begun("used", source="wrap")
    age()
    with log.leased():
        ThreadPoolExecutor().submit(store.open("used").append, 1, [said("I am back.")]).result()
        store.delete_unused([log], time.time() - DAY_SECONDS)
    assert texts(store.open("used")) == ["Hello.", "I am back."]


def test_a_post_is_a_use(age, expire):
    log = begun("steered")
    age()
    log.post("messages", {"text": "Use tabs."}, sync=True)
    assert expire().status == 0 and Session.ids() == ["steered"]


def test_a_durable_run_stays_until_it_has_ended(age, expire):
    log = begun("waiting", source="spec")
    job = {"spec": {"task": "Go."}, "path": "", "folder": "", "home": None, "merge": False, "setup": {}, "epoch": 1}
    log.post("job", job | {"queue": "handoff"})
    begun("local", source="spec").post("job", job | {"process": {"token": 1, "name": "gone"}})
    age()
    assert "waiting: It is a durable run" in expire().err and Session.ids() == ["waiting"]
    log.post("1 ending", {"status": 0, "message": "Done."})
    age()
    assert expire().status == 0 and not Session.ids()


@pytest.mark.parametrize("days", ["-1", "0", "nan", "inf", "week"])
def test_what_is_no_age_is_refused(cli, days):
    begun("kept")
    done = cli("sessions", "rm", f"--older-than={days}")
    assert done.status == 2 and "--older-than" in done.err and Session.ids() == ["kept"]


@pytest.mark.parametrize("arguments", [[], ["kept", "--older-than", "1"]])
def test_it_takes_an_id_or_an_age(cli, arguments):
    begun("kept")
    done = cli("sessions", "rm", *arguments)
    assert done.status == 2 and "either" in done.err and Session.ids() == ["kept"]
