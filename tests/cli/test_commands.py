import json
import logging
import os
import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from handoff import Session
from tests.stage import ANSWER, QUESTION, Fail, Say
from tests.stage.model import reading

pytestmark = pytest.mark.usefixtures("each_store")


@pytest.fixture
def long_run(cli, model, folder):
    model.moves[None] = [*reading(folder, 10), "The answer."]
    (folder / "f0.txt").write_text("vault_code = 5521")
    return cli.p("Read it all.", "--budget", 7_000)


def test_the_answer_goes_to_stdout_and_progress_to_stderr(long_run):
    assert (long_run.status, long_run.out) == (0, "The answer.\n")
    assert re.search(r"context [\d,]+/7,000 · \d+% cached · \$0\.\d+ · generation 2", long_run.err)
    assert long_run.err.index(QUESTION) < long_run.err.index(ANSWER) < long_run.err.index("takes over")


def test_json_is_one_event_a_line(cli):
    events = [json.loads(line) for line in cli.p("Hello.", "--json").out.splitlines()]
    assert [event["type"] for event in events] == ["step", "text", "text", "usage", "done"]
    assert {event["session"] for event in events} == set(Session.ids())


def test_a_session_is_continued_with_the_model_and_server_that_it_had(cli, provider, folder, monkeypatch):
    cli.p("One.")
    assert cli("-c", "-p", "Two.").status == 0
    assert provider.work[-1].text == "One.\nDone.\nTwo."
    monkeypatch.chdir(folder.parent)
    assert "No session has worked in" in cli("-c", "-p", "Three.").err


def test_a_fork_leaves_the_session_as_it_was(cli, provider):
    cli.p("One.")
    (first,) = Session.ids()
    cli("-r", first, "--fork", "-p", "Aside.")
    assert provider.work[-1].text == "One.\nDone.\nAside."
    cli("-r", first, "-p", "Two.")
    assert provider.work[-1].text == "One.\nDone.\nTwo."
    assert [row["forked_from"] for row in json.loads(cli("sessions", "--json").out)] == [None, first]


def test_a_session_is_listed_shown_searched_rewound_and_deleted(long_run, cli, provider, home):
    (row,) = json.loads(cli("sessions", "--json").out)
    assert (row["title"], row["handoffs"]) == ("Read it all.", 1)
    shown = cli("show", row["id"]).out
    assert Path(re.search(r"\S+handoff\.md", shown)[0]).read_text().startswith("# Handoff")
    entry = re.match(r"\[entry (\d+), result\] vault_code = 5521", cli("recall", row["id"], "-vault_code").out)[1]
    assert cli("show", row["id"], "--entry", entry).out == "[result] vault_code = 5521\n"

    undo = cli("rewind", row["id"], "--before-handoff", 1).out.split("To undo:")[1].split()[1:]
    cli("-c", "-p", "Are you the parent?")
    assert "vault_code" in provider.work[-1].text
    cli(*undo)
    assert cli("show", row["id"]).out == shown

    assert cli("sessions", "rm", row["id"]).status == 0
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_a_write_is_refused_where_nobody_can_be_asked(cli, model, folder):
    for flags, written in (((), False), (("--yes",), True)):
        model.moves[None] = [Say("", [("write", {"path": "a", "content": "x"})])]
        assert ("--yes" in cli.p("Write.", *flags).err) != written
        assert (folder / "a").exists() == written


def test_what_a_model_says_stays_text_in_the_terminal(cli, model):
    hostile = "[bold red]x[/nope] \x1b]0;title\x07\x1b[2J\x9b"
    model.moves[None] = [Say(hostile, [("read", {"path": hostile})]), hostile]
    run = cli.p(hostile)
    for text in (run.out, run.err, cli("show", Session.ids()[0]).out, cli("sessions").out):
        assert "[bold red]x[/nope] \\x1b]0;title" in text
        assert not re.search("[\x1b\x07\x9b]", text)


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["-p", "x"], 2, "Set ANTHROPIC_API_KEY"),
        (["-p", "x", "-m", "acme:one"], 2, "unknown provider 'acme'"),
        (["-p", "x", "--budget", "50"], 2, "budget of 50"),
        (["-p", "x", "--budget", "lots"], 2, "--budget"),
        (["-p", "x", "--budget", "9000", "--window", "8000"], 2, "Lower the budget"),
        (["-p", "x", "--base-url", "localhost:80"], 2, "http or https"),
        (["-p", "x", "--prompts", "nowhere"], 2, "doesn't exist"),
        (["-p", "x", "-r", "nope"], 2, "no session 'nope'"),
        (["-p", "x", "--fork"], 2, "Add -c or -r"),
        (["-p"], 2, "no prompt"),
        (["-p", " ", "-m", "ollama:any"], 2, "task is empty"),
        (["--nonsense"], 2, "--nonsense"),
        (["show", "../../etc/passwd"], 2, "no session"),
        (["sessions", "rm", ""], 2, "no session"),
        (["replay", "nothing.yaml"], 2, "Can't read"),
    ],
)
def test_bad_input_gets_one_line_and_makes_no_session(cli, arguments, status, cause):
    done = cli(*arguments)
    assert (done.status, done.out, done.err.count("\n")) == (status, "", 1)
    assert cause in done.err
    assert not Session.ids()


def test_an_unreachable_server_is_named_and_the_task_is_kept(cli, provider):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        done = cli("-p", "My task.", "-m", "chat:any", "--base-url", url)
    assert done.status == 1
    assert re.fullmatch(
        rf"handoff: The connection to {url} failed\..*To go on: handoff -r \w+ -p", done.err.splitlines()[-1]
    )
    assert cli.p("-c").out == "Done.\n"
    assert provider.work[0].text == "My task."


def test_a_key_in_an_error_is_masked(cli, model):
    os.environ["OPENAI_API_KEY"] = "sk-test-wrong-key"
    model.moves[None] = [Fail(401, {"error": {"message": "Wrong key: sk-test-wrong-key"}})]
    assert "401: Wrong key: [masked key]. Check the API key." in cli.p("Hello.").err


def test_ctrl_c_ends_with_130_and_stops_the_command(model, provider, folder):
    model.moves[None] = [Say("", [("bash", {"command": "echo $$ > pid.new; mv pid.new pid; exec sleep 600"})])]
    command = [
        sys.executable,
        "-m",
        "handoff",
        "-p",
        "--yes",
        "-m",
        "chat:any",
        "--base-url",
        provider.base_url("chat"),
    ]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdin.write("\ufeffA piped task.\r\n".encode())
        process.stdin.close()
        while not (folder / "pid").exists() and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert process.stderr.read().decode().splitlines()[-1].startswith("handoff: Interrupted. To go on:")
    assert process.returncode == 130
    assert provider.work[0].text == "A piped task."
    with pytest.raises(ProcessLookupError):
        os.kill(int((folder / "pid").read_text()), 0)


def test_verbose_logs_each_events_numbers_and_none_of_its_text(cli):
    logger = logging.getLogger("handoff")
    try:
        lines = [json.loads(line) for line in cli.p("Hello.", "--verbose").err.splitlines() if line.startswith("{")]
    finally:
        logger.handlers.clear()
        logger.setLevel(logging.NOTSET)
    assert [line["event"] for line in lines] == ["step", "usage", "done"]
    assert lines[1]["input"] > 0 and "Done." not in str(lines)


def test_help_imports_nothing_slow():
    script = (
        "import sys, handoff.cli.main; print(*{'anthropic', 'openai', 'pydantic', 'jinja2', 'rich'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout == b"\n"
