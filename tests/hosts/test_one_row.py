"""One conversation is one row of `handoff sessions`, and is deleted as one."""

import json
import shlex
import time

import pytest

from handoff import Session
from handoff.session.entries import Config, Handoff, Message, Side
from handoff.session.marks import followed_id
from handoff.session.stores import store_at
from tests.stage.plugin import Plugin
from tests.stage.servers import sql

pytestmark = pytest.mark.usefixtures("each_store")


def all_stored(home, store):
    stored = [path.read_bytes().decode(errors="replace") for path in home.rglob("*") if path.is_file()]
    for table in ("sessions", "entries", "files", "posts") if store != "files" else ():
        stored.append(str(sql(store, f"SELECT * FROM handoff_{table}")))
    return "\n".join(stored)


def recall_in_pi(cli, session):
    plugin = Plugin(cli, session.path)
    plugin.records = session.records
    return plugin.recall("roof")


def test_switches_there_and_back_are_one_row_that_is_deleted_whole(switching, cli, folder, home, each_store):
    switching.session("codex", "other", age=900).say("Feed the cat.")
    cli("brief", "--last")
    old = switching.session("claude-code", "old", age=60).say("Mend the roof.")
    cli("brief", "--last")
    switching.to("pi").say("Paint it.")
    assert [row["agent"] for row in switching.rows()] == ["pi", "codex"]
    cli("brief", "--last")
    switching.to("claude-code", name="back").say("Use slate.")
    cli("import", old.say("One more word.").path)

    row, other = switching.rows()
    assert (row["title"], row["agent"], row["folder"]) == ("Mend the roof.", "claude-code", str(folder))
    assert (row["handoffs"], row["forked_from"], len(row["logs"])) == (2, None, 5)
    first, _ = cli("sessions").out.splitlines()
    assert first.split()[3:5] == ["claude-code", f"…{str(folder)[-23:]}"] and first.endswith("Mend the roof.")

    assert "roof" in all_stored(home, each_store)
    assert "forks" not in cli("sessions", "rm", row["logs"][-1]).out
    assert switching.rows() == [other] and Session.ids() == [other["id"]]
    assert not any(word in all_stored(home, each_store) for word in ("roof", "Paint it", "slate"))


def test_a_session_that_is_followed_imported_and_resumed_as_a_fork_is_one_row(switching, cli):
    first = switching.session("pi", "first", age=60).say("Mend the roof.")
    recall_in_pi(cli, first)
    cli("import", first.path)
    fork = switching.session("pi", "fork")
    fork.records[2:] = first.records[2:]
    recall_in_pi(cli, fork.say("Paint it."))
    recall_in_pi(cli, switching.session("pi", "alike", age=30).say("Mend the roof."))
    assert [len(row["logs"]) for row in switching.rows()] == [1, 3]


def test_a_users_own_fork_is_a_row_of_its_own_and_stays(switching, cli, provider):
    switching.session("codex", "old").say("Mend the roof.")
    done = cli("switch", "--to", "handoff", "-m", "chat:gpt-5", "--base-url", provider.base_url("chat"))
    resume = shlex.split(done.out)[4:]
    cli(*resume, "--fork", "-p", "Try slate.")
    switching.to("pi")
    untouched = Session(resume[1]).fork().id
    rows = [(row["agent"], row["forked_from"], len(row["logs"])) for row in switching.rows()]
    assert rows == [("handoff", resume[1], 1), ("pi", resume[1], 2), ("handoff", None, 2)]
    assert untouched in cli("sessions", "rm", resume[1]).out.partition("and remain: ")[2]
    assert len(switching.rows()) == 2


def test_a_fork_of_an_import_that_begins_with_a_handoff_is_no_switch(switching, cli):
    imported = json.loads(cli("import", switching.session("codex", "old").say("Mend it.").path, "--json").out)["id"]
    assert cli.p("Go on.", "-r", imported, "--fork").status == 0
    assert [(row["agent"], row["handoffs"]) for row in switching.rows()] == [("handoff", 1), ("codex", 0)]


def test_a_switch_that_fails_leaves_the_row_with_the_old_agent(switching, cli, program):
    switching.session("codex", "old").say("Mend the roof.")
    program("claude", '[ "$1" = --version ] && echo 2.1.358 && exit\nexit 1')
    assert cli("switch", "--to", "claude-code").status == 1
    assert [(row["agent"], row["handoffs"]) for row in switching.rows()] == [("codex", 0)]


def test_nothing_is_deleted_while_a_part_is_in_use(switching, cli):
    switching.session("codex", "old").say("Mend the roof.")
    switching.to("pi")
    (row,) = switching.rows()
    with Session(row["logs"][-1]).log.leased():
        assert "in use" in cli("sessions", "rm", row["id"]).err
    assert switching.rows() == [row]


def test_what_an_earlier_release_stored_is_one_row_too(switching, cli, folder, home, each_store):
    """It marked no copy, and kept neither the agent's id for a session nor the time of a message."""
    store = store_at()

    def stretch(agent, *texts):
        roles = ("user", "assistant") * len(texts)
        messages = [{"role": role, "content": text} for role, text in zip(roles, texts, strict=False)]
        config = Config(dialect="anthropic", request={}, imported=True, agent=agent)
        return [config, *(Message(dialect="anthropic", message=message) for message in messages)]

    def switched(log, *then):
        copy = store.fork(log, folder)
        time.sleep(0.01)  # an entry's time is rounded, and no real note comes within that
        copy.append(copy.head, [Side(phase="note", text="The roof leaks.")])
        copy.append(copy.head, then)
        return copy

    handoff = Handoff(reason="provider", generation=2, opening=["The roof."], document="The roof.")
    followed, imported = (store.create("claude-code", folder, name) for name in (followed_id("claude-code", "s"), None))
    for log in (followed, imported):
        log.append(0, stretch("claude-code", "Mend the roof.", "With what?", "Slate.", "Done."))
    switched(followed)  # interrupted
    switched(switched(followed, handoff, *stretch("codex", "Paint it.", "Done.")), handoff.model_copy())
    for _ in range(2):
        store.create("claude-code", folder).append(0, stretch("claude-code", "Hi.", "Hello."))

    assert [len(row["logs"]) for row in switching.rows()] == [1, 1, 5]
    cli("sessions", "rm", followed.id)
    assert len(Session.ids()) == 2 and "roof" not in all_stored(home, each_store)
