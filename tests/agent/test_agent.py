import itertools
import os
import platform
import subprocess
import threading
from datetime import date

import anyio
import pytest

from handoff import Agent, Context, HandoffError, Session
from handoff.session.stores import store_at
from tests.stage import ANSWER, DIALECTS, NOTE, Fail, Say, prose
from tests.stage.model import reading

pytestmark = pytest.mark.usefixtures("each_store")


def test_a_task_is_carried_across_handoffs_with_no_word_from_the_user(dialect, agent, model, provider, folder, events):
    model.moves[None] = [
        *reading(folder, 20),
        Say("", [("write", {"path": "out/a.txt", "content": "hi"})]),
        "All done.",
    ]
    result = agent(dialect).go("Read everything.")
    assert (result.text, (folder / "out/a.txt").read_text()) == ("All done.", "hi")
    assert result.handoffs == len(Session(result.session).handoffs) >= 2
    assert result.cost == pytest.approx(sum(event.cost for event in events.of("usage")))
    assert ANSWER in provider.work[-1].text
    assert provider.work[0].tools == ["read", "write", "edit", "bash", "plan", "recall", "ask_parent"]
    assert "".join(event.text for event in events.of("text")) == "Next." * 20 + "All done."
    assert max(request.tokens for request in provider.work) <= 8_000


def test_a_final_answer_that_crosses_the_budget_ends_the_run(dialect, agent, model, provider):
    model.moves[None] = [prose(9_000)]
    running = agent(dialect)
    assert running.go("Write an essay.").handoffs == 0
    assert running.go().text == prose(9_000)
    assert provider.phases == ["work"]


def test_reading_the_same_files_for_three_generations_ends_the_run(dialect, agent, model, provider, folder, events):
    moves = itertools.cycle(reading(folder, 3, tokens=800))
    model.usual[None] = lambda _: next(moves)
    with pytest.raises(HandoffError, match="3 generations") as caught:
        agent(dialect).go("Understand it.")
    assert caught.value.status == 3
    assert len(events.of("handoff")) == 4
    assert "Files read:\n- f" in provider.work[-1].text


def test_a_function_is_a_tool_and_wrong_arguments_go_back_to_the_model(dialect, agent, model, provider):
    def book(day: date, seats: int = 1, schema: str = "") -> dict:
        """Book seats."""
        return {"weekday": day.strftime("%A"), "seats": 10 // seats}

    calls = [
        ("book", {"day": "2026-01-05"}),
        ("book", {"day": "soon", "extra": 1}),
        ("book", {"day": "2026-01-05", "seats": 0}),
    ]
    model.moves[None] = [Say("", [*calls, ("cook", {})])]
    agent(dialect, tools=[book]).go("Book.")
    good, wrong, raised, unknown = provider.work[1].results
    assert good == '{"weekday": "Monday", "seats": 10}'
    assert wrong.startswith("Error: wrong arguments") and "day: " in wrong and "extra: " in wrong
    assert raised.startswith("Error: ZeroDivisionError")
    assert "no tool cook" in unknown
    assert "Book seats." in provider.work[0].raw.decode()


def test_arguments_that_arent_json_go_back_to_the_model(agent, model, provider):
    model.moves[None] = [Say("", [("read", '{"path": '), ("read", "[" * 5_000), ("read", r'{"path": "\ud800"}')])]
    agent("chat", budget=None).go("Read.")
    assert [result.startswith("Error: wrong arguments") for result in provider.work[1].results] == [True] * 3


def test_a_call_in_a_reply_that_was_cut_off_isnt_run(dialect, agent, model, provider, folder):
    model.moves[None] = [Say("", [("write", {"path": "a", "content": "half"})], cut_off=True)]
    agent(dialect).go("Write.")
    assert not (folder / "a").exists()
    assert "cut off" in provider.work[1].results[0]


def test_independent_calls_run_side_by_side(agent, model, provider):
    barrier = threading.Barrier(3, timeout=10)

    def meet() -> str:
        barrier.wait()
        return "met"

    wait_for = "touch {}; until [ -e {} ]; do sleep 0.01; done"
    shell = [("bash", {"command": wait_for.format(*pair), "timeout": 10}) for pair in ("ab", "ba")]
    model.moves[None] = [Say("", [("meet", {})] * 3 + shell)]
    agent(tools=[meet], builtin_tools=True).go("Meet.")
    assert provider.work[1].results == ["met"] * 3 + ["[exit code 0]"] * 2


def test_calls_on_one_file_keep_their_order(agent, model, provider, folder):
    (folder / "link").symlink_to("a")
    edits = [("edit", {"path": ("a", "./a", "link")[n % 3], "old": f"<{n}>", "new": f"<{n + 1}>"}) for n in range(12)]
    model.moves[None] = [Say("", [("write", {"path": "a", "content": "<0>"}), *edits, ("bash", {"command": "cat a"})])]
    agent().go("Count.")
    assert provider.work[1].results[-1] == "<12>\n[exit code 0]"


def test_without_consent_nothing_is_written_or_run(agent, model, provider, folder):
    model.moves[None] = [
        Say("", [("write", {"path": "a", "content": "x"}), ("bash", {"command": "touch b"}), ("read", {"path": "."})])
    ]
    agent(consent=False).go("Try.")
    assert not list(folder.iterdir())
    assert ["consent" in result for result in provider.work[1].results] == [True, True, False]


def test_consent_is_asked_for_each_write(agent, model, folder):
    async def only_a(name, arguments):
        return name == "write" and arguments["path"] == "a"

    model.moves[None] = [Say("", [("write", {"path": path, "content": "x"}) for path in "ab"])]
    agent(consent=only_a).go("Try.")
    assert [path.name for path in folder.iterdir()] == ["a"]


def test_read_only_offers_nothing_that_writes(agent, provider):
    agent(read_only=True).go("Look.")
    assert provider.work[0].tools == ["read", "plan", "recall", "ask_parent"]


def test_agents_md_is_read_but_not_through_a_link_that_leaves_the_folder(agent, provider, folder):
    (folder / "AGENTS.md").write_bytes("\ufeffUse tabs.\r\nAlways.\r\n".encode())
    agent().go("Hello.")
    assert "Use tabs.\nAlways." in provider.work[0].system
    (folder / "AGENTS.md").rename(folder.parent / "private")
    (folder / "AGENTS.md").symlink_to(folder.parent / "private")
    agent().go("Hello.")
    assert "Use tabs." not in provider.work[1].system


def test_a_changed_system_prompt_drops_the_thinking_that_was_bound_to_the_old(dialect, agent, model, provider, folder):
    model.moves[None] = [*reading(folder, 1), "Done.", *reading(folder, 2)]
    session = agent(dialect).go("Read.").session
    (folder / "AGENTS.md").write_text("New rules.")
    agent(dialect, session=session).go("Again.")
    assert provider.work[-1].extends(provider.work[-2])
    assert provider.work[-1].raw.count(b"Private thought.") == (3 if dialect == "chat" else 2)


def test_a_job_outlives_a_handoff_and_ends_with_the_run(dialect, agent, model, provider, folder):
    start = ("bash", {"command": "echo serving; sleep 600", "background": True})
    other = ("bash", {"command": "echo $$ > pid; exec sleep 600", "background": True})
    model.moves[None] = [
        Say("", [start, other]),
        *reading(folder, 10),
        Say("", [("bash", {"job": 1})]),
        Say("", [("bash", {"job": 1, "stop": True})]),
    ]
    assert agent(dialect).go("Serve.").handoffs == 1
    assert "Running jobs:\n- job 1: echo serving; sleep 600" in provider.work[-1].text
    assert provider.work[-1].results[-2:] == ["serving\n[job 1 is running]", "[job 1 stopped]"]
    assert subprocess.run(["kill", "-0", (folder / "pid").read_text().strip()], capture_output=True).returncode


def test_the_ledger_has_the_plan_and_the_state_of_git(agent, model, provider, folder):
    subprocess.run(["git", "init", "-qb", "topic"], check=True)
    model.moves[None] = [Say("", [("plan", {"steps": [{"step": "Look", "status": "doing"}]})]), *reading(folder, 10)]
    agent().go("Look.")
    assert "- [doing] Look" in provider.work[-1].text
    assert "Git branch: topic; uncommitted: f0.txt" in provider.work[-1].text


def test_the_child_can_recall_what_only_its_parent_saw(dialect, agent, model, provider, folder):
    model.moves[None] = [*reading(folder, 12), Say("", [("recall", {"query": "vault_code"})])]
    (folder / "f0.txt").write_text("vault_code = 5521")
    agent(dialect, context={"carry": 0}).go("Look.")
    assert "5521" not in provider.work[-2].text
    assert "vault_code = 5521" in provider.work[-1].results[-1]


def test_an_interrupted_call_says_so_and_isnt_run_again(dialect, agent, model, provider, folder):
    model.moves[None] = [Say("", [("bash", {"command": "echo x >> runs; sleep 600"}), ("plan", {"steps": []})])]
    running = agent(dialect)

    async def interrupt():
        async with anyio.create_task_group() as group:
            group.start_soon(running.run, "Wait.")
            while not (folder / "runs").exists():
                await anyio.sleep(0.01)
            group.cancel_scope.cancel()

    anyio.run(interrupt)
    running.go()
    assert "interrupted" in provider.work[1].results[0]
    assert provider.work[1].results[1].startswith("Plan set")
    assert (folder / "runs").read_text() == "x\n"


def test_resuming_sends_what_an_unbroken_run_would_have(dialect, agent, model, provider, folder):
    model.moves[None] = [*reading(folder, 12), Fail(400)]
    with pytest.raises(HandoffError, match="400"):
        agent(dialect).go("Read.")
    agent(dialect, session=Session.ids()[0]).go()
    assert "note" in provider.phases
    assert provider.work[-1].raw == provider.work[-2].raw


@pytest.mark.parametrize("number", [1, 2])
def test_rewinding_to_before_a_handoff_gives_the_parents_request_byte_for_byte(
    dialect, agent, model, provider, folder, number
):
    model.moves[None] = reading(folder, 20)
    session = Session(agent(dialect).go("Read.").session)
    note = provider.of("note")[number - 1]
    session.rewind(before_handoff=number)
    agent(dialect, session=session).go()
    rewound = provider.work[-1]
    assert [item[:4] for item in rewound.items] == [item[:4] for item in note.items[:-1]]

    # The same log, cut off where the parent was about to send, and given a budget that lets it.
    lines = session.path.read_bytes().splitlines(keepends=True)
    notes = [at for at, line in enumerate(lines) if b'"phase":"note"' in line]
    store_at().create("agent", session_id="unbroken").write(lines[1 : notes[number - 1]], sync=False)
    agent(dialect, budget=100_000, session="unbroken").go()
    assert provider.work[-1].raw == rewound.raw


@pytest.mark.parametrize(("first", "second"), list(itertools.permutations(DIALECTS, 2)))
def test_a_session_changes_provider_by_way_of_a_handoff(agent, model, provider, folder, first, second):
    model.moves[None] = reading(folder, 2)
    session = agent(first).go("Read two files.").session
    assert agent(second, session=session).go("Now a third.").handoffs == 1
    assert "f1.txt" in provider.of("note")[0].text
    assert all(text in provider.work[-1].text for text in (NOTE, "Read two files.", "Now a third."))


def test_rate_limits_server_errors_and_broken_streams_are_retried(dialect, agent, model, provider, events):
    model.moves[None] = [Fail(200, text="Half"), Fail(429), Fail(503), "Whole."]
    result = agent(dialect).go("Hello.")
    assert result.text == "Whole."
    assert len(events.of("retry")) == 3
    assert "Half" not in Session(result.session).path.read_text()


def test_retries_end(agent, model, provider):
    model.usual[None] = Fail(500)
    with pytest.raises(HandoffError, match="answered 500: scripted failure"):
        agent().go("Hello.")
    assert len(provider.work) == 6


def test_an_empty_reply_doesnt_spoil_the_session(dialect, agent, model, provider, events):
    model.moves[None] = [Say(), Say(thinking="Hm.")]
    running = agent(dialect)
    assert [running.go(task).text for task in ("One.", "Two.", "Three.")] == ["", "", "Done."]
    assert "without an answer" in events.warnings


def test_a_second_run_on_one_session_is_told(agent):
    session = Session(agent().go("Hello.").session)
    with session.log.leased(), pytest.raises(HandoffError, match="in use by another run"):
        agent(session=session.id).go("Me too.")


def test_a_key_reaches_no_command_no_log_and_no_note(dialect, agent, model, provider, folder, home, monkeypatch):
    key = "sk-test-0123456789abcdef"
    monkeypatch.setenv("OPENAI_API_KEY", key)
    monkeypatch.setenv("COPY", f"Bearer {key}")
    (folder / "notes").write_text(f"key={key}")
    model.usual["note"] = f"{NOTE} {key}"
    model.moves[None] = [Say("", [("bash", {"command": "env | rev > seen; cat notes"})]), *reading(folder, 10)]
    assert agent(dialect).go(f"My key is {key}.").handoffs
    assert key[::-1] not in (folder / "seen").read_text()
    assert not [path for path in home.rglob("*") if path.is_file() and key.encode() in path.read_bytes()]
    assert not any(key.encode() in request.raw for request in provider.work)


@pytest.mark.parametrize(
    ("name", "message"), [("gpt-5", "isn't PROVIDER:MODEL"), ("acme:one", "unknown provider 'acme'")]
)
def test_an_unknown_model_lists_the_providers(name, message):
    with pytest.raises(HandoffError, match=f"{message}.*anthropic:"):
        Agent(name)


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("anthropic:claude-sonnet-5-5", {"thinking": {"type": "adaptive"}, "output_config": {"effort": "high"}}),
        ("anthropic:claude-haiku-4-5", {"thinking": {"type": "enabled", "budget_tokens": 16_000}}),
        ("openai:gpt-5", {"reasoning": {"effort": "high"}}),
        ("chat:gpt-5", {"reasoning_effort": "high"}),
    ],
)
def test_the_effort_is_in_every_request_so_a_handoff_reads_the_cache(provider, model, folder, name, fields):
    model.moves[None] = reading(folder, 12)
    url = provider.base_url("anthropic" if name.startswith("anthropic") else "chat")
    anyio.run(Agent(name, effort="high", context=Context(8_000), base_url=url, api_key="none").run, "Read.")
    assert all(each.body.items() >= fields.items() for each in provider.requests)
    assert provider.of("note")[0].cached > 0.8 * provider.of("note")[0].tokens


def test_the_system_prompt_says_where_and_when_the_session_began(agent, provider, folder):
    os.environ.pop("HANDOFF_STORE", None)  # its log is edited as a file
    (folder / "CLAUDE.md").write_text("Use tabs.")
    session = Session(agent().go("Hello.").session)
    today = date.today().isoformat()
    assert all(each in provider.work[0].system for each in (str(folder), today, platform.system(), "Use tabs."))

    session.path.write_text(session.path.read_text().replace(today, "2020-01-02"))
    (folder / "AGENTS.md").write_text("Use spaces.")
    agent(session=session.id).go("More.")
    system = provider.work[1].system
    assert "2020-01-02" in system and "Use spaces." in system and "Use tabs." not in system
