"""What only Postgres has. `test_store.py` has what holds for every store."""

import os
import re
import shlex
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import pytest

from handoff import Context, HandoffError, Session
from handoff.session.entries import encode
from handoff.session.postgres.address import Address
from handoff.session.postgres.log import Superseded
from handoff.session.secrets import Secrets
from handoff.session.stores import store_at
from tests.stage import Say
from tests.stage.logs import said, texts
from tests.stage.servers import PASSWORD, Postgres, free_port, sql


@pytest.fixture
def log(database):
    made = store_at().create("agent")
    made.append(0, [said(text) for text in ("one", "two", "three")])
    return made


def test_a_superseded_holder_can_write_nothing_and_cant_take_the_lease_back(log):
    successor = store_at().open(log.id)
    unseen = said("sent with no look at the lease")
    unseen.id, unseen.parent = 4, 3
    with log.leased((1, 1, 1)):
        with successor.leased((1, 1, 2)):
            pass
        for write in (
            lambda: log.write([encode(unseen, [])], sync=True),
            lambda: log.append(3, [said("four")]),
            lambda: log.keep("state", b""),
            lambda: log.post("events", {}),
            log.check_space,
        ):
            with pytest.raises(Superseded):
                write()
    for rank in ((1, 1, 1), (1, 1, 2), (0, 9, 9)):
        with pytest.raises(Superseded), log.leased(rank):
            pass
    with successor.leased():
        assert (texts(successor), successor.kept_names(), successor.last_post("events")) == (
            ["one", "two", "three"],
            [],
            None,
        )
    with pytest.raises(Superseded), log.leased((1, 99, 99)):
        pass


def test_work_that_another_process_overtakes_is_done_again_at_the_new_end(log):
    rival, ends = store_at().open(log.id), []

    def work():
        ends.append(log.last_id)
        entry = said("ours")
        entry.id, entry.parent = log.last_id + 1, log.head
        if len(ends) == 1:
            rival.append(3, [said("theirs")])
        log.write([encode(entry, [])], sync=False)

    log.exclusively(work)
    assert ends == [3, 4] and texts(store_at().open(log.id))[3:] == ["theirs", "ours"]


@contextmanager
def losing_the_answer_to(mark, port):
    """A relay to Postgres that breaks, once, when the server has committed the statement that holds `mark`."""
    cut = []

    def relay(client):
        with client, socket.create_connection(("127.0.0.1", port)) as server:
            fatal = threading.Event()

            def up():
                with suppress(OSError):
                    while data := client.recv(1 << 16):
                        if mark in data and not cut:
                            fatal.set()
                        server.sendall(data)

            threading.Thread(target=up, daemon=True).start()
            with suppress(OSError):
                while (data := server.recv(1 << 16)) and not fatal.is_set():
                    client.sendall(data)
                cut.extend([data] * fatal.is_set())
                client.shutdown(socket.SHUT_RDWR)

    def serve():
        with suppress(OSError):
            while True:
                threading.Thread(target=relay, args=[listener.accept()[0]], daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield listener.getsockname()[1]
    assert b"INSERT 0 1" in cut[0]


def test_an_append_whose_answer_is_lost_is_stored_once(log, database, postgres):
    with losing_the_answer_to(b"fourth", postgres.port) as port:
        relayed = store_at(database.replace(f":{postgres.port}/", f":{port}/")).open(log.id)
        relayed.append(3, [said("fourth")])
    log.refresh()
    assert [entry.message["content"] for entry in log.order] == texts(relayed) == ["one", "two", "three", "fourth"]


def test_a_crash_is_waited_out_with_the_lease_kept_and_a_long_one_is_reported(postgres):
    with Postgres() as own:
        store, outages = store_at(own.url()), []
        store.connect(lambda message: outages.append(message) or own.start())
        log = store.create("agent")
        with log.leased():
            log.append(0, [said("one")])
            own.crash()
            log.append(1, [said("two")])
            with (
                pytest.raises(HandoffError, match="in use"),
                store_at(f"{own.url()}&application_name=b").open(log.id).leased(),
            ):
                pass
        assert texts(store.open(log.id)) == ["one", "two"] and f"127.0.0.1:{own.port}" in outages[0]
        store.connect(outages.append)
        store.database.patience = 0.2
        own.crash()
        with pytest.raises(HandoffError, match=f"Lost the connection to Postgres at 127.0.0.1:{own.port}"):
            log.append(2, [said("three")])
        own.start()
        log.append(2, [said("three")])
        assert texts(store.open(log.id)) == ["one", "two", "three"]


def test_a_forked_child_leaves_its_parents_connection_alone_and_both_end_in_silence(log):
    script = """
import os, sys
from handoff import Session
os.session = session = Session(sys.argv[1])  # it lasts until the interpreter is taken down
with session.log.leased():
    if child := os.fork():
        os.waitpid(child, 0)
    database = session.log.database
    print(session.head, database.rows("SELECT pg_backend_pid()")[0][0], len(database.tokens), flush=True)
"""
    done = subprocess.run([sys.executable, "-c", script, log.id], capture_output=True, text=True)
    child, parent = (line.split() for line in done.stdout.splitlines())
    assert (done.stderr, child[::2], parent[::2]) == ("", ["3", "0"], ["3", "1"]) and child[1] != parent[1]


def test_several_first_users_make_the_tables_once(database):
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(lambda n: store_at(f"{database}&application_name={n}").ids(), range(6))) == [[]] * 6
    assert sql(database, "SELECT version FROM handoff_schema") == [(1,)]


def test_a_newer_schema_or_format_is_refused_and_left_untouched(log, database, cli):
    sql(database, """UPDATE handoff_sessions SET header = replace(header, '"format":1', '"format":99')""")
    assert "format 99" in cli("show", log.id).err and "format 99" in cli("sessions").out
    sql(database, "UPDATE handoff_schema SET version = 2")
    for arguments in (
        ["sessions"],
        ["-p", "x"],
        ["sessions", "rm", log.id],
        ["worker", "--temporal", f"127.0.0.1:{free_port()}"],
    ):
        done = cli(*arguments, "--store", f"{database}&application_name=new")
        assert done.status == 2 and "schema version 2" in done.err and "Upgrade" in done.err
    assert sql(database, "SELECT version, (SELECT count(*) FROM handoff_entries) FROM handoff_schema") == [(2, 3)]


@pytest.mark.parametrize("damage", ["UPDATE handoff_entries SET line = '{'", "DELETE FROM handoff_entries"])
def test_a_damaged_row_is_skipped_and_reported(log, database, damage):
    sql(database, f"{damage} WHERE number = 2")
    opened = store_at().open(log.id)
    opened.append(opened.head, [said("four")])
    assert (texts(store_at().open(log.id)), opened.damage) == (["one", "three", "four"], [3])


def test_a_wrong_password_database_or_right_gets_one_line_with_the_address(database, postgres, cli, provider):
    sql(database, f"CREATE DATABASE latin{postgres.port} ENCODING LATIN1 TEMPLATE template0")
    for url, cause in (
        (database.replace(PASSWORD, "wrong-s3cret"), "password authentication failed"),
        (database.replace("/postgres?", "/absent?"), '"absent" does not exist'),
        (database.replace("/postgres?", f"/latin{postgres.port}?"), "encoding LATIN1"),
        (f"{database}%20-cdefault_transaction_read_only%3Don", "read-only"),
    ):
        done = cli.p("Hello.", "--store", url)
        assert (
            done.status and done.err.count("\n") == 1 and cause in done.err and f"127.0.0.1:{postgres.port}" in done.err
        )
        assert "s3cret" not in done.err and PASSWORD not in done.err
    assert not provider.requests


@pytest.mark.parametrize(
    ("url", "status"),
    [
        ("postgresql://me:s3cret@127.0.0.1:{port}/db", 1),
        ("postgres://127.0.0.1:{port}/db?password=s3cret", 1),
        ("postgresql://me:x@s3cret@127.0.0.1:{port}/db", 2),
        ("postgresql://me:12/s3cret@127.0.0.1:{port}/db", 2),
        ("postgresql://me:s3cret%zz@127.0.0.1:{port}/db", 2),
        ("postgresql://127.0.0.1:s3cret", 2),
        ("postgresql://127.0.0.1:{port}/db?password=x&s3cret", 2),
        ("mysql://me:s3cret@127.0.0.1:{port}/db", 2),
        ("host=127.0.0.1 port={port} password=s3cret", 2),
    ],
)
def test_an_unreachable_or_mistyped_store_gets_one_line_without_the_password(cli, url, status):
    port = free_port()
    for arguments in (["sessions"], ["proxy", "--upstream", f"http://127.0.0.1:{port}", "--port", 0], ["-p", "Hello."]):
        done = cli(*arguments, "--store", url.format(port=port))
        assert (done.status, done.err.count("\n"), "s3cret" in done.err) == (status, 1, False)
        assert (f"Postgres at 127.0.0.1:{port}/db: Connection refused" in done.err) == (status == 1)


def test_a_url_in_the_wrong_place_is_quoted_without_its_password(cli):
    for arguments in (["sessions"], ["show"], ["import"]):
        for url in ("postgresql://me:s3cret@host/db", "postgresql://host/db?password=s3cret"):
            complaint = cli(*arguments, url).err
            assert "***" in complaint and "s3cret" not in complaint


def test_a_password_that_is_a_word_is_masked_only_in_its_url():
    address = Address("postgresql://harbour:mooring@host/db?sslmode=require&password=Qu4y-side")
    assert address.public == "postgresql://harbour@host/db?sslmode=require"
    address.hide_password(secrets := Secrets())
    assert secrets.mask("mooring, harbour:mooring@host, Qu4y-side") == "mooring, [masked key]host, [masked key]"


def test_the_password_reaches_no_command_no_log_and_no_hint(database, cli, model, provider, folder):
    (folder / "notes").write_text(database)
    model.moves[None] = [Say("", [("bash", {"command": "env; cat notes"})])]
    done = cli.p("Look.", "--yes", "--max-steps", 1, "--store", database)
    stored = str(sql(database, "SELECT line FROM handoff_entries"))
    assert "[masked key]" in stored and "HANDOFF_STORE" not in stored and PASSWORD not in stored + done.err
    del os.environ["HANDOFF_STORE"]
    os.environ["PGPASSWORD"] = PASSWORD
    assert cli(*shlex.split(done.err.split("To go on: handoff")[1])).out == "Done.\n"


def test_the_store_is_a_setting_that_needs_trust(postgres, cli, folder, home):
    url = postgres.new_store()
    (folder / ".env").write_text(f"\ufeff\r\nHANDOFF_STORE={url}\r\n")
    assert "Ignored store" in cli.p("In a file.").err
    cli("trust")
    cli.p("In Postgres.")
    assert "In Postgres." in cli("sessions").out and "In a file." in cli("--store", "files", "sessions").out
    (folder / ".env").unlink()
    (folder / "handoff.toml").write_text("broken")
    (home / "handoff.toml").write_text(f'store = "{url}"')
    assert "In Postgres." in cli("sessions").out


def test_a_program_that_names_a_home_keeps_its_files_and_one_that_names_a_store_gets_it(database, agent, home):
    in_files = agent(context={"home": home}).go("Hello.").session
    del os.environ["HANDOFF_STORE"]
    in_postgres = agent(context={"store": database}).go("Hello.").session
    assert (Session.ids(), Session.ids(store=database)) == ([in_files], [in_postgres])
    assert "Hello." in Context(store=database).recall("Hello", session=Session(in_postgres, store=database).fork().id)


def test_the_demo_can_be_kept_in_the_store_and_evaluated_from_it(database, cli, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert "--store files recall" in cli("demo").out and not Session.ids()
    session = re.search(r"recall (\w+) VAT", cli("demo", "--store", database).out)[1]
    other_home = os.environ["HANDOFF_HOME"] = str(tmp_path / "another machine")
    assert "VAT" in cli("recall", session, "VAT").out and other_home in cli("show", session).out
    assert cli("eval", session, "--strategy", "none").status == 0
