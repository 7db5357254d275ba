import json
import os
import re
import shlex

import anyio
import pytest
import yaml
from pydantic import BaseModel

from handoff import HandoffError, Session
from handoff.agent.spec.examples import same
from tests.stage import Say
from tests.stage.model import reading
from tests.stage.repository import git
from tests.stage.sandbox import needs_bubblewrap
from tests.stage.specs import SPEC, write

pytestmark = pytest.mark.usefixtures("each_store")

DOUBLE, ADD = "def double(n):\n    return 2 * n\n", "def add(a, b):\n    return a + b\n"


def test_failures_go_back_until_code_finds_every_item_and_check_right(run, model, provider):
    wrong = [*write("def double(n):\n    return str(n)\n"), *write(DOUBLE.replace("2 *", "3 *"))]
    model.moves[None] = [*wrong, *write(DOUBLE), *write(ADD), *write(DOUBLE + ADD), *write("", "flag")]
    done = run(
        spec="\ufeff" + (SPEC + "setup: touch ready\ncheck: [test -e ready, test -e flag]\n").replace("\n", "\r\n")
    )
    assert (done.status, done.last) == (0, "Every check passed, for 2 items. The work is in this folder.")
    told = provider.work[-1].text
    order = [
        "doesn't fit the output schema",
        "it gave 6, not 4",
        "the item add",
        "no attribute 'double'",
        "`test -e flag` ended",
    ]
    assert sorted(order, key=told.index) == order


def test_a_model_that_only_claims_success_fails_and_an_unclear_spec_gets_a_proposal(run, model, provider, folder):
    model.moves[None] = write(ADD)
    model.usual["answer"] = json.dumps({"unclear": [{"name": "double", "description": "The number times two."}]})
    done = run()
    assert done.status == 1 and "Still failing: double." in done.err and len(provider.work) == 4
    assert provider.of("answer")[0].body["response_format"]["type"] == "json_schema"
    assert (
        yaml.safe_load((folder / "spec.refined.yaml").read_text())["specification"][0]["description"]
        == "The number times two."
    )
    assert (folder / "spec.yaml").read_text() == SPEC


def test_anthropic_is_held_to_the_proposals_schema_too(run, model, provider, folder):
    model.moves[None] = write(ADD)
    model.usual["answer"] = json.dumps({"unclear": [{"name": "double", "description": "The number times two."}]})
    os.environ["ANTHROPIC_API_KEY"] = "none"
    run("-m", "anthropic:claude-sonnet-5-5", "--base-url", provider.base_url("anthropic"))
    assert provider.of("answer")[0].body["output_config"]["format"]["type"] == "json_schema"
    assert "The number times two." in (folder / "spec.refined.yaml").read_text()


def test_the_spec_and_each_items_state_cross_a_handoff(run, model, provider, folder):
    model.moves[None] = [*write(DOUBLE), *reading(folder, 10), *write(DOUBLE + ADD)]
    assert run("--budget", 7_000).status == 0
    assert "Spec items done: double\nSpec items in hand: add" in provider.work[-1].text
    assert "Twice a number." in provider.work[-1].system


@pytest.mark.parametrize("sandbox", ["--no-sandbox", pytest.param("--sandbox", marks=needs_bubblewrap)])
def test_a_repository_is_merged_only_once_all_checks_pass_and_no_hook_runs(run, cli, model, folder, sandbox):
    git("init", "-qb", "main")
    git("commit", "--allow-empty", "-qm", "Start")
    for hook in ("post-checkout", "pre-commit", "post-merge"):
        (folder / ".git/hooks" / hook).write_text(f"#!/bin/sh\ntouch {folder}/hooked\n")
        (folder / ".git/hooks" / hook).chmod(0o755)
    model.moves[None] = [*write(DOUBLE), Say("", [("bash", {"command": "git status --short"})]), *write(DOUBLE + ADD)]
    stopped = run(sandbox, "--merge", "--max-steps", 3)
    assert stopped.status == 3 and not (folder / "solution.py").exists()
    assert cli(*shlex.split(stopped.err.split("To go on: handoff")[1])).out.endswith("The work is merged.\n")
    assert (folder / "solution.py").read_text() == DOUBLE + ADD
    assert git("log", "--format=%s") == "Build the sums.\nStart\n" and not (folder / "hooked").exists()
    assert "?? solution.py" in Session(Session.ids()[0]).path.read_text()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("name: add", "name: double", "line 9, specification.1.name: an earlier item"),
        ("name: add", "nmae: add", "line 9, specification.1.name: Field required"),
        ("input: 2", "input: two", "line 8, specification.0.examples.0.input: it doesn't fit"),
        ("{type: object}", "{type: thing}", "line 11, specification.1.input: type"),
        (
            "{type: object}",
            "{$ref: 'http://127.0.0.1:1/s'}",
            "line 11, specification.1.input: http://127.0.0.1:1/s is a remote",
        ),
        ("The sum.", "[unclosed", "line 11"),
        ("The sum.", "!!python/name:os.getcwd ''", "line 10"),
        ("The sum.", "[" * 60, "line 10: it is nested more than 50"),
        ("The sum.", "&a [*a]", "line 10: its aliases"),
        ("The sum.", "[&a0 [1], " + ", ".join(f"&a{n + 1} [*a{n}, *a{n}]" for n in range(40)) + "]", "its aliases"),
        (SPEC, "", "line 1, the spec"),
    ],
    ids=range(11),
)
def test_a_wrong_spec_is_refused_with_its_line_and_field(run, provider, old, new, message):
    done = run(spec=SPEC.replace(old, new))
    assert (done.status, done.err.count("\n")) == (2, 1) and message in done.err and "spec.yaml" in done.err
    assert not provider.requests


def test_values_are_compared_as_json():
    assert same({"a": [0.1 + 0.2, 2.0]}, {"a": [0.3, 2]})
    assert not any(same(*pair) for pair in ((True, 1), ([1], [1, 1]), ({"a": 1}, {"b": 1}), (10**20 + 1, 10**20)))


@pytest.mark.parametrize("limit", [("--max-steps", 2), ("--max-cost", 0.002)])
def test_a_limit_ends_with_status_3_a_current_brief_and_the_command_that_resumes(cli, model, provider, folder, limit):
    model.moves[None] = [*reading(folder, 1), Say("", [("bash", {"command": "true"})]), "Finished."]
    done = cli.p("Read it.", "--yes", *limit)
    assert done.status == 3
    brief, again = re.search(r"Where it stands: (\S+)\. To go on: handoff (.*)", done.err).groups()
    assert "Read it." in (text := (folder / brief).read_text()) and "f0.txt" in text
    assert cli(*again.split()).out == "Finished.\n"


def test_so_does_the_limit_on_time_whatever_is_under_way(cli, model, folder):
    model.usual[None] = Say("", [("bash", {"command": "sleep 600"})])
    done = cli.p("Wait.", "--yes", "--max-time", 0.5)
    brief, again = re.search(r"Where it stands: (\S+)\. To go on: handoff (.*)", done.err).groups()
    assert done.status == 3 and "Wait." in (folder / brief).read_text()
    model.usual[None] = "Finished."
    assert cli(*again.split()).out == "Finished.\n"


def test_a_limit_on_cost_needs_prices(cli, provider):
    done = cli("-p", "Hi.", "-m", "chat:unheard-of", "--base-url", provider.url, "--max-cost", 1)
    assert done.status == 2 and "aren't known" in done.err


@needs_bubblewrap
def test_agent_takes_the_sandbox_as_arguments(agent, model, provider, tmp_path):
    for name in ("open", "closed"):
        (tmp_path / name).mkdir()
    model.moves[None] = [Say("", [("bash", {"command": f"touch {tmp_path}/open/a {tmp_path}/closed/a here"})])]
    agent(sandbox=True, allow_write=[tmp_path / "open"]).go("Go.")
    assert [(tmp_path / each).exists() for each in ("open/a", "closed/a", "work/here")] == [True, False, True]
    with pytest.raises(ValueError, match="Add sandbox=True"):
        agent(allow_network=True)


@needs_bubblewrap
def test_the_sandbox_holds_and_can_be_opened_on_purpose(cli, model, provider, folder, monkeypatch):
    home = folder.parent / "stand-in"
    home.mkdir()
    (home / "private").write_text("diary")
    monkeypatch.setenv("HOME", str(home))
    git("init", "-q")
    connect = f"exec 3<>/dev/tcp/127.0.0.1/{provider.url.rpartition(':')[2]}"
    commands = ["touch inside", "touch ../outside", f"cat {home}/private", connect, "touch .git/hooks/pre-commit"]
    calls = [*(("bash", {"command": each}) for each in commands), ("write", {"path": ".git/config", "content": ""})]
    for flags, worked in (
        ((), [True, False, False, False, False, False]),
        (
            ("--allow-network", "--allow-read", home, "--allow-write", folder.parent),
            [True, True, True, True, False, False],
        ),
    ):
        model.moves[None] = [Say("", calls)]
        assert cli.p("Try.", "--yes", "--sandbox", *flags).status == 0
        assert [result.endswith("[exit code 0]") for result in provider.work[-1].results] == worked
        assert (folder.parent / "outside").exists() == worked[1]
    assert (folder / ".git/config").read_text()


def test_without_bubblewrap_a_run_stops(cli, provider, folder):
    (folder / "spec.yaml").write_text(SPEC)
    os.environ["PATH"] = str(folder)
    done = cli("run", "spec.yaml", "-m", "chat:gpt-5", "--base-url", provider.url)
    assert done.status == 1 and "--no-sandbox" in done.err and not provider.requests


class City(BaseModel):
    name: str
    people: int


def test_a_typed_answer_is_validated_and_its_schema_crosses_a_handoff(dialect, agent, model, provider, folder):
    model.moves[None] = [*reading(folder, 10), '{"name": "Oslo"}', '```json\n{"name": "Oslo", "people": 7}\n```']
    running = agent(dialect)
    result = anyio.run(lambda: running.run("Which city?", output=City))
    assert result.output == City(name="Oslo", people=7) and result.handoffs == 1
    assert '"people"' in provider.work[-2].text and "people: Field required" in provider.work[-1].text
    with pytest.raises(HandoffError, match="After 3 tries"):
        anyio.run(lambda: running.run("Another?", output=City))


def test_a_prefetched_read_is_used_only_for_the_same_call_on_an_unchanged_file(cli, model, provider, folder):
    model.usual["prefetch"] = Say("", [("read", {"path": name}) for name in ("a", "b", "c", "../outside")])
    calls = [
        ("write", {"path": "b", "content": "new b!"}),
        *(("read", {"path": name}) for name in "ab"),
        ("read", {"path": "c", "limit": 1}),
    ]
    for delay in (0.3, 3, 30):  # until the guesses have come in time
        for name in "abc":
            (folder / name).write_text(f"old {name}")
        model.moves |= {None: [Say("", calls, delay=delay)], "prefetch": [model.usual["prefetch"], Say(delay=600)]}
        done = cli.p("Read.", "--yes", "--prefetch", "chat:small")
        assert provider.work[-1].results[1:] == ["old a", "new b!", "old c"]
        if "of 4 guesses" in done.err:
            break
    assert "Prefetch: 1 of 4 guesses used (25%)" in done.err
