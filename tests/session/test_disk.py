"""What only files can suffer. `test_store.py` has what holds for every store."""

import json
import os
import resource
import signal

import pytest

from handoff import HandoffError, Session
from handoff.session.disk.store import FileStore
from tests.stage import Say
from tests.stage.logs import said, texts


@pytest.fixture
def log():
    made = FileStore().create("agent")
    made.append(0, [said(text) for text in ("one", "two\u2028", "three")])
    return made


def test_a_log_is_private_json_lines_that_begin_with_the_format(log):
    lines = [json.loads(line) for line in log.file.read_bytes().splitlines()]
    assert lines[0]["format"] == 1
    assert [(line["id"], line["parent"]) for line in lines[1:]] == [(1, 0), (2, 1), (3, 2)]
    assert log.file.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("count", [1, 9])
def test_a_session_that_is_made_again_in_the_same_inode_is_another(log, tmp_path, count):
    again = FileStore(tmp_path / "elsewhere").create("wrap", session_id=log.id)
    again.append(0, [said("new") for _ in range(count)])
    log.file.write_bytes(again.file.read_bytes())
    assert log.deleted
    with pytest.raises(HandoffError, match="deleted or replaced"):
        log.refresh()


@pytest.mark.parametrize(
    ("damage", "left", "skipped"),
    [
        (lambda data: data[:-20], ["one", "two\u2028"], [4]),
        (lambda data: data[:-1], ["one", "two\u2028", "three"], []),
        (lambda data: data + b"\0" * 500, ["one", "two\u2028", "three"], [5]),
        (lambda data: data.replace(b'"two', b"\xff\0"), ["one", "three"], [3]),
        (lambda data: b"garbage" + data[30:], ["one", "two\u2028", "three"], [1]),
        (lambda data: data + b"[" * 100_000 + b"\n", ["one", "two\u2028", "three"], [5]),
        (lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n\r\n"), ["one", "two\u2028", "three"], []),
    ],
    ids=["half a line", "no last line feed", "NULs", "the middle", "the header", "deep", "resaved"],
)
def test_a_damaged_log_opens_with_every_whole_entry_and_can_be_added_to(log, damage, left, skipped):
    log.file.write_bytes(damaged := damage(log.file.read_bytes()))
    opened = FileStore().open(log.id)
    assert (texts(opened), opened.damage) == (left, skipped)
    opened.append(opened.head, [said("four")])
    again = FileStore().open(log.id)
    assert (texts(again), again.damage) == ([*left, "four"], skipped)
    assert log.file.read_bytes().startswith(damaged)


def test_whichever_line_is_lost_the_next_request_is_valid(dialect, agent, model, provider, events):
    model.moves[None] = [Say("Look.", [("read", {"path": "."}), ("read", {"path": "."})], "Hm.")] * 2
    path = Session(agent(dialect).go("Look.").session).path
    lines = path.read_bytes().splitlines(keepends=True)
    for lost in range(1, len(lines)):
        path.write_bytes(b"".join([*lines[:lost], b"{damaged\n", *lines[lost + 1 :]]))
        assert agent(dialect, session=path.stem).go("Go on.").text == "Done."
        assert f"damaged line {lost + 1} " in events.warnings


def test_a_newer_format_is_refused_and_left_untouched(log, cli, home):
    log.file.write_bytes(newer := log.file.read_bytes().replace(b'"format":1', b'"format":99'))
    for arguments in (["show", log.id], ["rewind", log.id, "--to", 1], ["-p", "x", "-r", log.id], ["-p", "x", "-c"]):
        done = cli(*arguments)
        assert done.status == 2 and "format 99" in done.err and "Upgrade" in done.err
    assert "format 99" in cli("sessions").out
    assert log.file.read_bytes() == newer


def test_a_full_disk_stops_the_run_before_the_request_and_loses_nothing(agent, provider):
    session = Session(agent().go("Hello.").session)
    usual, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (session.path.stat().st_size + 30, usual[1]))
    try:
        with pytest.raises(HandoffError, match=r"Can't write.*Free some space"):
            agent(session=session.id).go("This doesn't fit on the disk.")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
        signal.signal(signal.SIGXFSZ, handler)
    assert len(provider.requests) == 1
    agent(session=session.id).go("Again.")
    assert provider.work[-1].text == "Hello.\nDone.\nAgain."


def test_a_store_that_cant_be_written_stops_the_run_before_any_request(agent, wrapped, provider, folder):
    (folder / "file").touch()
    os.environ["HANDOFF_HOME"] = str(folder / "file")
    for start in (lambda: agent().go("Hello."), lambda: wrapped().tell("Hello.").send()):
        with pytest.raises(HandoffError, match="point HANDOFF_HOME elsewhere"):
            start()
    assert not provider.requests
