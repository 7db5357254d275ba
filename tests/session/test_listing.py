"""A listing says what a reading of each whole log would, whoever wrote the log."""

import json
import os
import random
import shutil

import pytest

from handoff.session.entries import Config, Handoff, Head, Message, Side, encode
from handoff.session.stores import store_at
from tests.stage.logs import said
from tests.stage.servers import PASSWORD, sql


def handoff():
    return Handoff(reason="budget", generation=2, opening=["Go on."], document="")


def started():
    """A title, four entries and one handoff."""
    log = store_at().create("agent")
    log.append(0, [said("<system-reminder>Hm.</system-reminder>"), said("Mend\nthe roof."), handoff(), said("More.")])
    return log


def rewind_line(number, to):
    return encode(Head(id=number, parent=to), [])


@pytest.fixture
def rows(cli):
    def listed(*flags):
        found = json.loads(cli("sessions", "--json", *flags).out)
        return [row.get("error") or (row["title"], row["entries"], row["handoffs"]) for row in found]

    return listed


@pytest.mark.parametrize("seed", range(3))
def test_the_figures_follow_appends_and_rewinds_by_several_writers(each_store, seed):
    chance, store = random.Random(seed), store_at()
    writers = [store.create("agent", session_id="tree") for _ in range(1 + seed)]
    kinds = [handoff, Head, lambda: said("Hi."), lambda: Side(phase="note"), lambda: Config(dialect="chat", request={})]
    for _ in range(40):
        log = chance.choice(writers)
        log.append(chance.randint(0, log.last_id), [chance.choice(kinds)() for _ in range(chance.randint(1, 3))])
        whole, found = store.open("tree"), store.summary("tree", lambda message: str(message.id))
        title = next((str(entry.id) for entry in whole.order if type(entry) is Message), "")
        assert (found.title, found.entries, found.handoffs) == (title, len(whole.order), len(whole.handoffs(log.head)))


def test_a_log_is_read_up_to_its_title_and_only_once(each_store, rows):
    log, seen = started(), []
    for _ in range(2):
        assert store_at().summary(log.id, lambda message: seen.append(message.id) or "Title").entries == 4
    assert seen == [1]
    log.append(2, [Head()])
    assert rows() == [("Mend the roof.", 5, 0)]


def test_a_file_that_another_program_extends_damages_or_replaces_is_never_stale(rows):
    log = started()
    original, status = log.file.read_bytes(), log.file.stat()
    assert rows() == rows() == [("Mend the roof.", 4, 1)]
    for changed, row in (
        (original.replace(b"roof", b"door"), ("Mend the door.", 4, 1)),
        (original + rewind_line(5, 2), ("Mend the roof.", 5, 0)),
        (original + rewind_line(4, 2) + rewind_line(5, 2)[:-9], ("Mend the roof.", 4, 1)),
        (original.replace(b'"More."', b'"\xffore."'), ("Mend the roof.", 3, 1)),
        (original.replace(b'{"role":"user","content":"More."}', b"[]"), ("Mend the roof.", 3, 1)),
        (original.replace(b'"budget"', b'"budgie"'), ("Mend the roof.", 3, 0)),
        (b"", ("", 0, 0)),
    ):
        log.file.write_bytes(changed)
        os.utime(log.file, ns=(status.st_atime_ns, status.st_mtime_ns))
        assert rows() == rows() == [row]


def test_a_writer_whose_file_was_rewritten_under_it_doesnt_vouch_for_it(rows):
    log = started()
    assert rows() == [("Mend the roof.", 4, 1)]
    log.file.write_bytes(log.file.read_bytes().replace(b'"budget"', b'"budgie"'))
    log.append(4, [said("Again.")])
    assert rows() == [("Mend the roof.", 4, 0)]


def test_a_summary_is_private_survives_damage_and_goes_with_its_session(rows, cli, home):
    log = started()
    shutil.rmtree(log.folder)
    assert rows() == [("Mend the roof.", 4, 1)]
    summary = log.folder / "summary"
    assert (summary.stat().st_mode & 0o777, log.folder.stat().st_mode & 0o777) == (0o600, 0o700)
    summary.write_bytes(summary.read_bytes().replace(b",4,1,", b",7,1,"))
    assert rows() == [("Mend the roof.", 4, 1)]
    cli("sessions", "rm", log.id)
    assert not list((home / "sessions").iterdir())


def test_a_log_is_listed_where_no_summary_can_be_written(rows):
    log = started()
    shutil.rmtree(log.folder)
    log.folder.touch()
    assert rows() == [("Mend the roof.", 4, 1)]


def test_rows_that_an_older_release_adds_are_counted_even_by_a_reader_that_cant_write(database, rows, cli):
    log = started()
    assert rows() == [("Mend the roof.", 4, 1)]
    sql(database, "INSERT INTO handoff_entries VALUES (%s, 5, %s)", [log.key, rewind_line(5, 2).decode().strip()])
    sql(database, "UPDATE handoff_sessions SET lines = 5")
    read_only = f"{database}%20-cdefault_transaction_read_only%3Don"
    assert rows("--store", read_only) == rows("--store", database) == rows() == [("Mend the roof.", 5, 0)]
    cli("sessions", "rm", log.id)
    assert sql(database, "SELECT * FROM handoff_posts") == []


def test_a_role_with_no_right_to_the_posts_appends_and_lists(database, rows):
    log, ((schema,),) = started(), sql(database, "SELECT current_schema()")
    sql(
        database,
        f"""CREATE ROLE {schema} LOGIN PASSWORD '{PASSWORD}'; GRANT USAGE ON SCHEMA {schema} TO {schema};
        GRANT SELECT, INSERT, UPDATE ON handoff_schema, handoff_sessions, handoff_entries TO {schema}""",
    )
    limited = database.replace("tester", schema)
    store_at(limited).open(log.id).append(4, [handoff()])
    assert rows() == rows("--store", limited) == [("Mend the roof.", 5, 2)]
