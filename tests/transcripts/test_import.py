import copy
import io
import json
import os
import random
import re

import pytest
import zstandard

from handoff import HandoffError, Session
from handoff.session.stores import store_at
from handoff.transcripts.importer import import_file
from tests.stage import ANSWER, NOTE, prose
from tests.stage import made_up_transcripts as made_up
from tests.stage.made_up_transcripts import CONVERTED, EARLY, FIRST, FORMATS, LAST, TYPED_DURING, as_lines
from tests.stage.terminal import Terminal

pytestmark = pytest.mark.usefixtures("each_store")

LAYOUTS = {
    "a mark and CRLF": lambda records: ("\ufeff" + as_lines(records).replace("\n", "\r\n\r\n")).encode(),
    "UTF-16": lambda records: as_lines(records).encode("utf-16"),
    "UTF-16 unmarked": lambda records: as_lines(records).encode("utf-16-be"),
    "joined": lambda records: as_lines(records).replace("\n", "").encode(),
    "indented": lambda records: "\n".join(json.dumps(each, indent=2) for each in records).encode(),
    "an array": lambda records: json.dumps(records, indent=2).encode(),
    "a request": lambda records: json.dumps({"model": "any", "messages": records}).encode(),
    "half a last line": lambda records: (as_lines(records) + as_lines(records[-1:])[:40]).encode(),
    "half a first line": lambda records: ('{"a": "b\n{"a":\n' + as_lines(records)).encode(),
    "compressed": lambda records: zstandard.compress(as_lines(records).encode()),
    "compressed by the line": lambda records: b"".join(zstandard.compress(as_lines([r]).encode()) for r in records),
    "longer than a read": lambda records: b" " * ((1 << 20) - 700) + as_lines(records).encode(),
}


@pytest.fixture(params=FORMATS)
def name(request):
    return request.param


@pytest.fixture
def saved(folder):
    def save(records, path="transcript"):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(as_lines(records), encoding="utf-8")
        return folder / path

    return save


def load(data):
    return import_file(io.BytesIO(data if isinstance(data, bytes) else as_lines(data).encode()), "the file", store_at())


def said_in(text):
    """Without the slash command that only Claude Code's file has."""
    return [each for each in re.findall(r"<user_message .*\n(.*)", text) if each != "/init"]


def test_each_format_gives_the_same_facts(name, cli, saved):
    facts = json.loads(cli("import", saved(FORMATS[name]()), "--json").out)
    assert list(facts) == [
        "id",
        "format",
        "user_messages",
        "tool_calls",
        "tool_results",
        "compactions",
        "files_changed",
        "skipped",
    ]
    assert list(facts.values())[1:7] == [name, 3, 5, 4, int(name in ("claude-code", "codex", "pi")), ["tides.py"]]
    assert EARLY in cli("recall", facts["id"], "harbour_depth").out


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize("make", (FORMATS | CONVERTED).values(), ids=FORMATS | CONVERTED)
def test_however_a_file_was_saved_it_is_the_same_session(make, layout):
    clean, other = load(make()), load(layout(make()))
    other.skipped = clean.skipped
    assert other == clean
    assert Session.ids() == [clean.id]


def test_a_brief_without_a_model_holds_what_code_can_carry(name, cli, saved):
    path = saved(FORMATS[name]())
    before = path.read_bytes()
    text = cli("brief", path).out
    assert said_in(text) == [FIRST, TYPED_DURING, LAST]
    assert f'request="current">\n{LAST}' in text
    assert ("No model wrote" in text) != ("<agent_summary" in text)
    assert all(each in text for each in ("- [done] Rename", "Files changed:\n- tides.py\n", "make => no result"))
    assert re.search(r"refused\.py.* => (failed|exit 1|Error)", text)
    assert cli("brief", "-", typed=before).out == text
    assert cli("brief", path, "-o", path).status == 2
    assert path.read_bytes() == before


def test_a_brief_has_the_agents_own_latest_summary(cli, saved):
    def record(role, text, **more):
        return {"type": role, "message": {"role": role, "content": text}, **more}

    records = [record("user", FIRST), record("assistant", "Begun.")]
    for summary in ("The old summary.", "The new summary."):
        records += [record("user", summary, isCompactSummary=True), record("assistant", "Going on.")]
    text = cli("brief", saved(records)).out
    assert re.search(r'<agent_summary entry="\d+" checked="no">\nThe new summary\.', text)
    assert said_in(text) == [FIRST] and "No model wrote" not in text and "The old summary." not in text


@pytest.mark.parametrize(
    "records",
    [
        [
            {"type": "user", "message": {"content": FIRST}},
            {"type": "assistant", "message": {"content": "API Error: 529"}, "isApiErrorMessage": True},
        ],
        [
            {"type": "event_msg", "payload": {"type": "task_started"}},
            {"type": "response_item", "payload": {"type": "message", "role": "user", "content": FIRST}},
            {"type": "response_item", "payload": {"type": "message", "role": "assistant", "content": "I will look."}},
            {"type": "event_msg", "payload": {"type": "error", "message": "Overloaded."}},
        ],
        *(
            [{"type": "user", "message": {"content": FIRST}}, {"type": "assistant", "message": last}]
            for last in (
                {"content": [{"type": "text", "text": "I will look."}], "stop_reason": "tool_use"},
                {"content": [{"type": "text", "text": "Now the tests:"}]},
            )
        ),
    ],
)
def test_a_turn_that_died_is_not_called_answered(records, cli, saved):
    assert cli("brief", saved(records)).out.endswith("carry on with the current request.\n")


def test_a_thought_is_no_answer(cli, saved):
    thought = {"content": [{"type": "thinking", "thinking": "Where is it?", "signature": "s"}]}
    records = [{"type": "user", "message": {"content": FIRST}}, {"type": "assistant", "message": thought}]
    assert "Take over now, and act on this:" in cli("brief", saved(records)).out


def long_session(turns):
    for turn in range(turns):
        call = {
            "id": "a",
            "function": {"name": "write", "arguments": json.dumps({"path": f"src/some/folder/file{turn}.py"})},
        }
        yield {"role": "user", "content": f"Task {turn}. {prose(200, turn)}"}
        yield {"role": "assistant", "content": f"mark{turn}x {prose(300)}", "tool_calls": [call]}
        yield {"role": "tool", "tool_call_id": "a", "content": "Written."}


def test_a_brief_fits_its_budget_and_keeps_every_changed_file(cli, saved, folder):
    assert cli("brief", saved(long_session(60)), "--budget", 10_000, "--carry", 500, "-o", "out.md").out == ""
    text = (folder / "out.md").read_text()
    assert len(text.encode()) / 2.5 <= 3_002
    assert "Task 59." in text and all(f"/file{turn}.py" in text for turn in range(60))


def test_a_brief_with_a_model_reads_it_all_in_pieces(cli, saved, provider):
    provider.window = 8_000
    flags = ["-m", "chat:any", "--base-url", provider.base_url("chat"), "--window", 8_000]
    text = cli("brief", saved(long_session(30)), *flags).out
    assert NOTE in text and ANSWER in text
    assert len(provider.of("note")) > 2
    assert all(any(f"mark{turn}x" in each.text for each in provider.of("note")) for turn in range(30))


def test_an_imported_session_goes_on_by_way_of_a_handoff(name, dialect, agent, provider):
    session = load(FORMATS[name]()).id
    assert agent(dialect, budget=30_000, session=session).go("Ship it.").handoffs == 1
    assert said_in(provider.work[0].text) == [FIRST, TYPED_DURING, LAST, "Ship it."]
    assert load(FORMATS[name]()).id == session


def test_a_file_that_has_grown_extends_its_session_unless_that_has_moved_on(agent):
    records = made_up.codex()
    session = load(records[:6]).id
    assert load(records[:9]).id == session
    assert TYPED_DURING in Session(session).recall("alias")
    agent(session=session).go("Mine.")
    assert load(records).id != session


def test_a_copy_that_ends_sooner_holds_nothing_of_what_came_after(name, cli, saved):
    records = FORMATS[name]()
    sooner = records[: next(at for at, each in enumerate(records) if json.dumps(LAST)[1:-1] in json.dumps(each))]
    whole = load(records).id
    assert said_in(cli("brief", saved(sooner)).out) == [FIRST, TYPED_DURING]
    assert load(sooner).id != whole == load(records).id


def test_pis_branches_stay_branches(cli, saved):
    aside = {"type": "message", "id": "x", "parentId": "n3", "message": {"role": "user", "content": "Abandoned."}}
    records = made_up.pi()
    for layout in (
        [*records[:5], aside, *records[5:]],
        [*records, aside, {"type": "label", "id": "y", "parentId": "n14"}],
    ):
        assert load(layout).user_messages == 4
        assert said_in(cli("brief", saved(layout)).out) == [FIRST, TYPED_DURING, LAST]


def test_a_parent_agent_isnt_the_user(cli, saved):
    own = {"type": "session_meta", "payload": {"id": "s2", "source": {"subagent": {}}}}
    spawned = {"type": "function_call_output", "call_id": "e", "output": "You are the newly spawned agent."}
    task = {"type": "message", "role": "user", "content": "Review the patch."}
    text = cli(
        "brief",
        saved([own, *made_up.codex(), *({"type": "response_item", "payload": each} for each in (spawned, task))]),
    ).out
    assert said_in(text) == [FIRST, TYPED_DURING, LAST]
    assert "<harness_text>\n<parent_agent>\nReview the patch." in text


def test_last_finds_this_folders_newest_session(cli, saved, folder, monkeypatch):
    monkeypatch.setenv("HOME", str(folder))
    for variable in ("CLAUDE_CONFIG_DIR", "CODEX_HOME", "PI_CODING_AGENT_DIR"):
        monkeypatch.delenv(variable, raising=False)
    assert "Name a file" in cli("brief", "--last").err
    dashed = re.sub(r"\W|_", "-", str(folder))
    elsewhere = saved(made_up.codex("/elsewhere"), ".codex/sessions/2026/01/02/rollout-2.jsonl")
    os.utime(elsewhere, (9e9, 9e9))
    for age, (records, path) in enumerate(
        [
            (made_up.claude_code(str(folder)), f".claude/projects/{dashed}/a.jsonl"),
            (made_up.codex(str(folder)), ".codex/sessions/2026/01/01/rollout-1.jsonl"),
            (made_up.pi(str(folder)), f".pi/agent/sessions/-{dashed}--/b.jsonl"),
        ]
    ):
        os.utime(saved(records, path), (age, age))
        assert path in cli("brief", "--last").err


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\n\n",
        random.Random(1).randbytes(100_000),
        b"a,b\n1,2\n",
        b'{"topic": []}',
        b"[" * 100_000,
        b'{"a":\n' * 100_000,
    ],
    ids=["empty", "blank", "binary", "csv", "foreign", "deep", "unclosed"],
)
def test_what_isnt_a_transcript_gets_the_list_of_formats(cli, data):
    done = cli("import", "-", typed=data)
    assert done.status == 2 and "Claude Code, Codex and pi" in done.err
    assert not Session.ids()


def test_a_damaged_record_is_reported(cli):
    done = cli("import", "-", typed=as_lines(made_up.pi()).replace('"Done."}', '"Done.",}'))
    assert done.status == 0 and "Skipped 1 record of Standard input" in done.err


def test_a_key_in_a_transcript_is_masked(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test-in-a-transcript")
    session = Session(load([{"role": "user", "content": "Use sk-test-in-a-transcript."}]).id)
    assert "Use [masked key]." in session.path.read_text()


def mutated(chance, value):
    if isinstance(value, dict | list) and value and chance.random() < 0.75:
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = mutated(chance, value[key])
        return value
    return chance.choice(
        [None, True, -1, 1e400, "", "user", "\ud800", [], [[]], [None], {}, {"type": []}, [{"type": "text"}]]
    )


@pytest.mark.parametrize("name", FORMATS | CONVERTED)
def test_a_mangled_transcript_gives_a_result_or_a_clear_error(name, cli, folder):
    chance, statuses = random.Random(name), set()
    for _ in range(40):
        records = copy.deepcopy((FORMATS | CONVERTED)[name]())
        for _ in range(6):
            at = chance.randrange(len(records))
            records[at] = mutated(chance, records[at])
        data = bytearray("\n".join(map(json.dumps, records)).encode())
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            session = Session(load(bytes(data)).id)
        except HandoffError as error:
            statuses.add(error.status)
            continue
        assert not session.log.damage
        statuses |= {cli("brief", "-", typed=bytes(data)).status, cli("show", session.id).status}
    assert statuses - {2} == {0}


def test_a_terminal_gets_a_progress_bar(saved, folder):
    terminal = Terminal(["import", saved(made_up.pi())], folder).wait("Imported session")
    terminal.process.close()
    assert "Importing" in terminal.raw


@pytest.mark.parametrize("spell", [str.title, str.upper])
def test_a_role_is_read_in_any_case(name, spell, cli):
    text = as_lines(FORMATS[name]())
    respelled = re.sub(r'(?<="role": ")\w+', lambda role: spell(role[0]), text)
    assert respelled != text
    usual, other = load(text.encode()), load(respelled.encode())
    other.id = usual.id
    assert other == usual
    assert said_in(cli("brief", "-", typed=respelled).out) == [FIRST, TYPED_DURING, LAST]
