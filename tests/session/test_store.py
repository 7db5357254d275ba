"""What every store does. The tests of the commands, the agent, recall, import and the proxy run on each store too."""

import io
import json
import subprocess
import sys

import pytest

from handoff import HandoffError, Session
from handoff.session.entries import Change, Message
from handoff.session.stores import store_at
from tests.stage.logs import said, texts
from tests.stage.servers import until


@pytest.fixture
def store(each_store):
    return store_at()


@pytest.fixture
def log(store):
    made = store.create("agent")
    made.append(0, [said(text) for text in ("one", "two", "three")])
    return made


def elsewhere(log, code):
    start = "import sys; from handoff.session.stores import store_at; from handoff.session.entries import Message\n"
    script = f"{start}log = store_at().open(sys.argv[1])\n{code}"
    return subprocess.Popen([sys.executable, "-c", script, log.id], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def test_any_text_comes_back_as_it_went_in_and_keys_keep_their_order(store):
    odd = [
        "nul \0",
        "line\u2028\r\n",
        "\\u0000 \\N \t",
        "'); DROP TABLE x; -- %s",
        "日本語 🙂",
        '{"a",NULL}',
        "x" * 3_000_000,
    ]
    made = store.create("agent")
    made.append(0, [Message(dialect="chat", message={"role": "user", "content": text, "a": 1}) for text in odd])
    opened = store.open(made.id)
    assert texts(opened) == odd and list(opened.order[0].message) == ["role", "content", "a"]
    header, *lines = map(json.loads, Session(made.id).path.read_bytes().splitlines())
    assert header["format"] == 1 and [line["message"]["content"] for line in lines] == odd


def test_sessions_are_listed_latest_first_once_they_have_an_entry_and_found_by_their_start(store):
    first, second, empty = (store.create("agent", session_id=name) for name in ("ab_1", "abc2", "abd3"))
    with empty.leased():
        for log in (first, second):
            log.append(0, [said("one")])
        assert sorted(store.ids()) == ["ab_1", "abc2"]
    until(lambda: first.append(first.head, [said("more")]) and store.ids() == ["ab_1", "abc2"])
    assert store.find("ab_") == "ab_1"
    for name, problem in (("ab", "begins 2"), ("abd", "no session"), ("%", "no session"), ("a\0\udc80", "no session")):
        with pytest.raises(HandoffError, match=problem):
            store.open(name)
    empty.append(0, [said("late")])
    assert texts(store.open("abd")) == ["late"]


def test_appends_from_several_processes_leave_the_log_whole(store, log):
    code = (
        "for n in range(60): log.append(3, [Message(dialect='chat', message={'role': 'user', 'content': 'x' * 20000})])"
    )
    processes = [elsewhere(log, f"print(flush=True); sys.stdin.read()\n{code}") for _ in range(3)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.close()
    assert [process.wait() for process in processes] == [0, 0, 0]
    opened = store.open(log.id)
    assert ([entry.id for entry in opened.order], opened.damage) == (list(range(1, 184)), [])


def test_a_lease_keeps_other_runs_out_until_its_process_dies(store, log):
    def free():
        try:
            with log.leased():
                return True
        except HandoffError as error:
            assert "in use by another run" in str(error)

    with store.open(log.id).leased():
        assert not free()
    with elsewhere(log, "with log.leased(): print(flush=True); sys.stdin.read()") as holder:
        holder.stdout.readline()
        assert not free()
        holder.kill()
    until(free)


def test_a_rewind_can_be_undone_and_a_fork_has_the_kept_files_and_leaves_its_origin_alone(log):
    log.keep("state", b"\0\xff")
    session = Session(log.id[:5])
    left = session.rewind(to=1)
    fork = session.fork()
    session.rewind(to=left)
    assert (session.head, fork.head) == (3, 1)
    with pytest.raises(HandoffError, match="entry 99"):
        session.rewind(to=99)
    session.delete()
    assert "three" not in fork.path.read_text() and fork.log.kept("state") == b"\0\xff"
    with pytest.raises(OSError):
        log.kept("state")


def test_a_session_that_is_deleted_under_a_writer_stays_deleted(store, log):
    store.delete(store.open(log.id))
    assert log.deleted
    with pytest.raises(HandoffError, match="deleted or replaced"):
        log.append(3, [said("four")])
    assert store.ids() == []


def test_an_import_is_extended_only_by_what_begins_with_it(store, log):
    lines = Session(log.id).path.read_bytes().splitlines(keepends=True)[1:]
    other = [lines[0].replace(b"one", b"uno")]
    bodies = (lines[:2], lines, lines[:1], other)
    assert [store.adopt(["a", "b"], io.BytesIO(b"".join(body)), "pi", None) for body in bodies] == ["a", "a", "a", "b"]
    assert (texts(store.open("a")), texts(store.open("b"))) == (["one", "two", "three"], ["uno"])


def test_a_fork_has_no_copy_of_a_file_that_only_another_branch_wrote(log):
    for state in ("left", "taken"):
        log.keep(state, b"text")
        log.append(3, [said(state).changed(changes=[Change(path="a", before=None, after=state)])])
    assert Session(log.id).fork().log.kept_names() == ["taken"]
