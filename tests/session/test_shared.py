"""Sessions that have parted ways keep their beginning once, and each is still whole and can be deleted alone."""

import gzip
import itertools
import json
import os
import random
import re
import shutil
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from handoff import HandoffError, Session
from handoff.session.entries import Header, Message
from handoff.session.stores import store_at
from tests.stage.servers import PASSWORD, sql


def said(number, size=9_000):
    return Message(dialect="chat", message={"role": "user", "content": f"mark-{number} {'.' * size}"})


def marks(text):
    return [int(number) for number in re.findall(r"mark-(\d+)", text)]


def whole(session, store=None):
    log = (store or store_at()).open(session)
    assert log.damage_report is None
    return marks(str([entry.message for entry in log.path(log.head)]))


def anywhere(home, url="files"):
    """The marks in all that is stored, packed or not."""
    found = [path.read_bytes() for path in home.rglob("*") if path.is_file()]
    if url != "files":
        found += [line.encode() for (line,) in sql(url, "SELECT line FROM handoff_entries")]
        found += [bytes(data) for (data,) in sql(url, "SELECT data FROM handoff_files")]
    return set(marks(str([gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data for data in found])))


def begun(store, count=6):
    log = store.create("wrap", session_id="origin")
    log.append(0, [said(number) for number in range(count)])
    return log


def part(store, source, name, kept, *numbers):
    path = source.path(source.head)[:kept]
    store.start_with(Header(id=name, source="wrap"), source, path)
    log = store.open(name)
    log.append(log.head, [said(number) for number in numbers])
    return log


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_deleted_the_rest_is_whole_and_nothing_else_stays(each_store, home, seed):
    chance, numbers, store = random.Random(seed), itertools.count(6), store_at()
    expected = {begun(store).id: list(range(6))}
    for turn in range(30):
        store = store_at() if chance.random() < 0.3 else store
        name = chance.choice(sorted(expected))
        if len(expected) > 1 and chance.random() < 0.35:
            Session(name).delete()
            del expected[name]
        else:
            kept, own = chance.randint(1, len(expected[name])), [next(numbers) for _ in range(chance.randrange(4))]
            expected[part(store, store.open(name), f"s{turn}", kept, *own).id] = expected[name][:kept] + own
        assert anywhere(home, each_store) == set().union(*expected.values())
    assert {name: whole(name) for name in store.ids()} == expected
    for name in expected:
        Session(name).delete()
    assert not any(path.stat().st_size for path in home.rglob("*") if path.is_file())
    assert each_store == "files" or sql(each_store, "SELECT id FROM handoff_sessions") == []


def test_partings_and_deletions_at_once_lose_nothing(each_store, home):
    source = begun(store_at())

    def come_and_go(worker):
        store = store_at()
        own_source = store.open(source.id)
        for turn in range(8):
            log = part(store, own_source, f"s{worker}-{turn}", 5, 100)
            assert whole(log.id) == [0, 1, 2, 3, 4, 100]
            store.delete(log)

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(come_and_go, range(3)))
    Session(source.id).delete()
    assert anywhere(home, each_store) == set()


def test_its_path_is_a_whole_log_of_format_1_and_it_is_listed_and_forked_whole(each_store, home, cli):
    store = store_at()
    part(store, begun(store), "parted", 5, 10)
    Session("origin").delete()
    session = Session("parted")
    header, *lines = session.path.read_text().splitlines()
    assert json.loads(header) == {"type": "session", "format": 1, "id": "parted", "source": "wrap"}
    assert marks(str(lines)) == whole(session.fork().id) == [0, 1, 2, 3, 4, 10]
    listed = [(row["title"][:6], row["entries"]) for row in json.loads(cli("sessions", "--json").out)]
    assert listed == [("mark-0", 6)] * 2


def test_one_that_is_deleted_before_its_first_own_entry_stays_deleted(each_store):
    store = store_at()
    log = part(store, begun(store), "parted", 5)
    Session("parted").delete()
    with pytest.raises(HandoffError, match="deleted or replaced"):
        log.append(log.head, [said(10)])


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_bytes(path.read_bytes()[:40])])
def test_a_lost_piece_is_reported_and_what_follows_it_is_read(home, cli, damage):
    store = store_at()
    part(store, begun(store), "parted", 5, 10)
    (first,) = home.glob("sessions/_shared-*/00000000*")
    damage(first)
    shown = cli("show", "parted")
    assert marks(shown.out) == [2, 3, 4, 10] and "missing or damaged" in shown.err
    assert whole("origin") == list(range(6))


def killed_at(count, work):
    """Whether `work`, in a process of its own, got as far as its nth use of the file system."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -signal.SIGKILL)
        return status != 0
    uses = itertools.count()

    def watch(event, _):
        if event in ("open", "os.rename", "os.remove", "os.mkdir", "os.rmdir") and next(uses) == count:
            os.kill(os.getpid(), signal.SIGKILL)

    try:
        sys.addaudithook(watch)
        work()
        os._exit(0)
    finally:
        os._exit(1)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("doing", ["parting", "deleting"])
def test_a_kill_at_any_moment_leaves_each_session_whole_or_gone(home, cli, doing):
    for count in itertools.count():
        shutil.rmtree(home, ignore_errors=True)
        store = store_at()
        source = begun(store)
        part(store, source, "other", 3, 10)
        if doing == "deleting":
            part(store, source, "parted", 6).derive("entry-1/handoff.md", b"mark-5")
        source.refresh()
        store.delete(store.open(source.id))

        def work(store=store, source=source):
            return part(store, source, "parted", 6) if doing == "parting" else store.delete(store.open("parted"))

        killed = killed_at(count, work)
        assert cli("sessions").status == 0
        found = {name: whole(name) for name in store.ids()}
        assert found in ({"other": [0, 1, 2, 10]}, {"other": [0, 1, 2, 10], "parted": list(range(6))})
        assert anywhere(home) == set().union(*found.values())
        if not killed:
            break
    assert count > 10 and ("parted" in found) == (doing == "parting")


def test_a_role_with_no_right_to_the_files_gets_a_copy(database):
    source, ((schema,),) = begun(store_at()), sql(database, "SELECT current_schema()")
    sql(
        database,
        f"""CREATE ROLE {schema} LOGIN PASSWORD '{PASSWORD}'; GRANT USAGE ON SCHEMA {schema} TO {schema};
        GRANT SELECT, INSERT, UPDATE ON handoff_schema, handoff_sessions, handoff_entries TO {schema}""",
    )
    limited = store_at(database.replace("tester", schema))
    part(limited, limited.open(source.id), "parted", 5, 10)
    assert whole("parted") == [0, 1, 2, 3, 4, 10]


def test_a_machine_removes_its_files_of_a_session_that_another_has_deleted(database, postgres, home, tmp_path, cli):
    elsewhere = store_at(postgres.new_store())
    begun(elsewhere).derive("entry-1/handoff.md", b"mark-1")
    store = store_at()
    source = begun(store)
    source.derive("entry-1/handoff.md", b"mark-2")
    part(store, source, "parted", 2).derive("entry-1/handoff.md", b"mark-3")
    Session(source.id, home=tmp_path / "another machine", store=database).delete()
    assert anywhere(home) == {1, 2, 3}
    cli("sessions")
    assert anywhere(home) == {1, 3}
