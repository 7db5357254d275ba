"""Many threads use one store, and none of them waits for ever."""

import gc
import os
import resource
import signal
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from itertools import islice

import psycopg
import pytest

from handoff.session.log import InUse, StoreError, collector_paused
from handoff.session.stores import store_at
from tests.stage.logs import said, texts
from tests.stage.servers import PASSWORD, sql, until


@pytest.fixture
def threads():
    with ThreadPoolExecutor(16) as made:
        yield made


def begun(store):
    log = store.create("agent")
    log.append(0, [said("one")])
    return log


def impatient(seconds):
    store = store_at()
    getattr(store, "database", store).patience = seconds
    return store


def add(log, text):
    return log.exclusively(lambda: log.append(log.head, [said(text)]))


@contextmanager
def row_locked(database, log):
    with psycopg.connect(database) as rival:
        rival.execute("SELECT FROM handoff_sessions WHERE key = %s FOR UPDATE", [log.key])
        yield


def test_threads_that_share_logs_lose_no_append_and_read_no_half_of_one(each_store, threads):
    store = store_at()
    logs = [begun(store) for _ in range(3)]
    logs.append(store.open(logs[0].id))

    def work(number):
        log = logs[number % 4]
        add(log, str(number))
        log.refresh()
        return log.config(log.head), log.path(log.head)[0].id

    assert set(threads.map(work, range(120))) == {(None, 1)}
    stored = [text for log in logs[:3] for text in texts(store.open(log.id))[1:]]
    assert sorted(map(int, stored)) == list(range(120))


def test_the_collector_is_on_again_whichever_pause_ends_first():
    for order in (list, reversed):
        pauses = [collector_paused(True), collector_paused(True)]
        for pause in pauses:
            pause.__enter__()
        assert not gc.isenabled()
        for pause in order(pauses):
            pause.__exit__(None, None, None)
        assert gc.isenabled()


def test_a_thread_gives_up_on_another_that_keeps_the_log(each_store, threads):
    log = begun(impatient(0.5))
    error = log.exclusively(lambda: threads.submit(add, log, "two").exception())
    assert isinstance(error, StoreError) and "still busy with other reads or writes after 0.5 seconds" in str(error)
    add(log, "three")
    assert texts(log) == ["one", "three"]


def test_a_held_append_lock_is_named_and_those_in_line_give_up_with_the_first(threads):
    store = impatient(0.3)
    log = begun(store)

    def errors():
        return [str(each.exception()) for each in [threads.submit(add, log, "two") for _ in range(8)]]

    found = store.open(log.id).exclusively(errors)
    assert any(f"append lock after 0.3 seconds. Resume or end the process that has {log.folder}" in e for e in found)
    assert all("after 0.3 seconds" in each and "--fork" not in each for each in found)


def test_a_frozen_server_is_given_up_on_and_the_append_is_stored_at_most_once(database, postgres, threads):
    store = impatient(0.5)
    log = begun(store)

    def append_into_the_cold():
        with postgres.frozen():
            log.append(1, [said("two")])

    with log.leased():
        with pytest.raises(StoreError, match=rf"{postgres.port}/postgres gave no answer in 0\.5 seconds"):
            log.exclusively(append_into_the_cold)
        store.database.patience = 30
        add(log, "three")
        with pytest.raises(InUse), store_at(f"{database}&application_name=b").open(log.id).leased():
            pass
    assert [entry.message["content"] for entry in store.open(log.id).order] in (
        ["one", "three"],
        ["one", "two", "three"],
    )


@pytest.mark.parametrize("outage", ["frozen", "crashed"])
def test_in_an_outage_one_caller_waits_the_rest_are_refused_and_service_resumes(database, postgres, threads, outage):
    store, together = store_at(), threading.Barrier(8)
    store.refuse_when_down()
    logs = [begun(store) for _ in range(4)]
    # Each of these finds a connection open, and so none is held up in making one.
    list(threads.map(lambda _: store.database.run(lambda connection: together.wait()), range(8)))
    with getattr(postgres, outage)():
        calls = [threads.submit(add, log, "two") for log in logs * 3]
        refused = [each.exception() for each in islice(as_completed(calls, 25), len(calls) - 1)]
        assert all(isinstance(each, StoreError) and "is down or isn't answering" in str(each) for each in refused)
        with pytest.raises(StoreError, match="is down or isn't answering"):
            store.ids()
    assert sum(each.exception() is None for each in calls) == 1
    assert all(threads.map(lambda log: add(log, "three"), logs))
    assert sum(texts(store.open(log.id)).count("two") for log in logs) == 1


def test_a_locked_row_holds_up_only_its_session_and_is_no_outage(database, threads):
    store = store_at()
    store.refuse_when_down()
    stuck, free = begun(store), begun(store)
    long_wait = "SELECT 1 FROM pg_locks WHERE NOT granted AND waitstart < now() - interval '1.5s'"
    with row_locked(database, stuck):
        waiting = threads.submit(add, stuck, "two")
        until(lambda: sql(database, long_wait))
        with free.leased():
            add(free, "two")
        assert not waiting.done()
    assert waiting.result() and texts(stuck) == texts(free) == ["one", "two"]


def test_a_row_that_stays_locked_ends_in_an_error_and_stores_nothing(database):
    log = begun(impatient(1))
    with row_locked(database, log), pytest.raises(StoreError, match=r"locked for too long|gave no answer"):
        add(log, "two")
    add(log, "three")
    assert texts(log) == ["one", "three"]


def test_connections_are_bounded_and_a_lease_outlasts_the_loss_of_its_own(database, threads):
    store, rival = store_at(f"{database}&application_name=ours"), store_at()
    log = begun(store)
    with log.leased():
        pids = threads.map(lambda _: store.database.rows("SELECT pg_backend_pid(), pg_sleep(0.1)")[0][0], range(32))
        assert 1 < len(set(pids)) <= 8
        holders = "pg_locks JOIN pg_stat_activity USING (pid) WHERE locktype = 'advisory' AND application_name = 'ours'"
        assert sql(database, f"SELECT pg_terminate_backend(pid, 10000) FROM {holders}") == [(True,)]
        add(log, "two")
        with pytest.raises(InUse), rival.open(log.id).leased():
            pass
    with rival.open(log.id).leased():
        assert texts(rival.open(log.id)) == ["one", "two"]


def test_the_check_for_writing_leaves_nothing_behind(each_store, home):
    store = store_at()
    store.check_writable()
    assert store.ids() == [] and not [path for path in home.rglob("*") if path.is_file()]
    assert each_store == "files" or sql(each_store, "SELECT id FROM handoff_sessions") == []


def test_a_home_that_is_a_file_or_is_full_fails_the_check(folder):
    (folder / "file").touch()
    with pytest.raises(StoreError, match=r"Can't write .*file.*point HANDOFF_HOME elsewhere"):
        store_at(home=folder / "file").check_writable()
    usual, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        with pytest.raises(StoreError, match="Free some space"):
            store_at().check_writable()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
        signal.signal(signal.SIGXFSZ, handler)


def test_a_role_that_cant_insert_and_a_read_only_server_fail_the_check(database):
    store_at().check_writable()
    role, ((schema,),) = f"reader{os.urandom(4).hex()}", sql(database, "SELECT current_schema()")
    sql(
        database,
        f"""CREATE ROLE {role} LOGIN PASSWORD '{PASSWORD}'; GRANT USAGE ON SCHEMA {schema} TO {role};
        GRANT SELECT ON ALL TABLES IN SCHEMA {schema} TO {role}; GRANT ALL ON handoff_sessions TO {role}""",
    )
    for url, cause in (
        (database.replace("tester", role), "permission denied for table handoff_entries"),
        (f"{database}%20-cdefault_transaction_read_only%3Don", "read-only"),
    ):
        with pytest.raises(StoreError, match=f"Can't write sessions.*{cause}"):
            store_at(url).check_writable()
    assert sql(database, "SELECT id FROM handoff_sessions") == []
