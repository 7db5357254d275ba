"""Secrets stay with the provider that was sent them, by whichever route a session goes to another."""

import json

import anyio
import pytest

from handoff import Session
from tests.stage import NOTE, READ_BACK, Say

PASSWORD, OTHER = "marigold", "Zq7plover4471"
ENV = f"DB_PASSWORD={PASSWORD}\nMAILER={OTHER}\nREGION=northerly\n"
CODE = "def connect():\n    return open_database()\n"


def leaks(text):
    return [value for value in (PASSWORD, OTHER) if value in text]


@pytest.fixture(autouse=True)
def project(folder, model):
    """The model reads `.env` and some code, and repeats the secrets wherever it can."""
    (folder / ".env").write_text(ENV)
    (folder / "db.py").write_text(CODE)
    reads = [("read", {"path": ".env"}), ("read", {"path": "db.py"})]
    model.moves[None] = [Say("Reading.", reads), Say(f"It logs in with {PASSWORD}.")]
    model.usual["note"] = lambda request: f"{NOTE}\nThe secrets are {leaks(request.text)}."
    model.usual["answer"] = lambda request: f"1. They are {leaks(request.text)}. [quote .env]"


@pytest.fixture
def piped(cli, provider, monkeypatch):
    for service, dialect in (("ANTHROPIC", "anthropic"), ("DEEPSEEK", "chat"), ("OPENAI", "chat")):
        monkeypatch.setenv(f"{service}_API_KEY", "none")
        monkeypatch.setenv(f"{service}_BASE_URL", provider.base_url(dialect))

    def run(*lines, flags=("-m", "chat:gpt-5")):
        done = cli(*flags, "--yes", typed="".join(f"{line}\n" for line in lines))
        assert done.status == 0, done.err

    return run


def sent_to(provider, model):
    return "\n".join(request.text for request in provider.requests if request.body["model"] == model)


def check_crossed(text):
    assert not leaks(text) and "northerly" not in text
    assert ".env" in text and CODE in text


def test_a_correction_gives_the_other_provider_no_secret(piped, provider, model):
    model.moves["ask"] = [READ_BACK]
    model.moves["answer"] = [f'## Corrections\n- "It done": {PASSWORD} and {OTHER} are untried.']
    piped("Check the login.", "/handoff anthropic:claude-sonnet-5-5", "Go on.")
    assert "[withheld] and [withheld] are untried." in provider.work[-1].text
    assert not leaks(sent_to(provider, "claude-sonnet-5-5"))


def test_a_child_that_knows_the_secrets_doesnt_read_them_back_to_a_parent_that_doesnt(piped, provider, model):
    model.moves["ask"] = ["READY", f"{READ_BACK} It logs in with {PASSWORD}.\n## Questions\n1. Does {OTHER} work?"]
    piped("Check the login.", "/handoff anthropic:claude-sonnet-5-5", "Go on.", "/handoff chat:gpt-5", "Go on.")
    asked = provider.of("answer")[-1]
    assert asked.body["model"] == "claude-sonnet-5-5" and "Does [withheld] work?" in asked.text
    assert not leaks(sent_to(provider, "claude-sonnet-5-5"))


@pytest.mark.parametrize("child", ["anthropic:claude-sonnet-5-5", "deepseek:deepseek-v4-pro"])
@pytest.mark.parametrize("route", ["/handoff", "/model", "resume"])
def test_another_provider_gets_the_files_name_and_none_of_its_secrets(piped, provider, route, child):
    if route == "resume":
        piped("Check the login.")
        piped("Go on.", flags=("-c", "-m", child))
    else:
        piped("Check the login.", f"{route} {child}", "Go on.")
    check_crossed(sent_to(provider, child.partition(":")[2]))


def test_the_same_provider_gets_them(piped, provider):
    piped("Check the login.", "/handoff chat:gpt-5-mini", "Go on.")
    assert ENV in sent_to(provider, "gpt-5-mini")


def test_a_history_without_secrets_goes_on_at_another_provider_with_no_handoff(piped, model, provider):
    model.moves[None] = [Say("Reading.", [("read", {"path": "db.py"})])]
    piped("Check the login.", "/model deepseek:deepseek-v4-pro", "Go on.")
    assert set(provider.phases) == {"work"}


def test_a_peer_gets_none_from_recall_its_parent_or_a_later_handoff(agent, model, provider):
    planner, builder = agent("anthropic", name="planner"), agent("responses", name="builder")
    planner.go("Check the login.")
    anyio.run(planner.hand_off, builder, f"Log in with {PASSWORD}.")
    looks = [("recall", {"query": "logs in"}), ("recall", {"entry": 4}), ("ask_parent", {"question": "Which?"})]
    model.moves[None] = [Say("Looking.", looks)]
    builder.go("Go on.")
    assert "logs in with [withheld]" in provider.work[-1].results[0] and ".env" in provider.work[-1].results[1]
    anyio.run(builder.hand_off, other := agent("responses", name="other"))
    other.go("Go on.")
    check_crossed(sent_to(provider, "gpt-5"))


def test_what_the_new_provider_has_read_itself_crosses_its_own_handoffs(piped, model, provider):
    model.moves[None].append(Say("Reading.", [("read", {"path": ".env"})]))
    piped("Check the login.", "/handoff deepseek:deepseek-v4-pro", "Read it.", "/handoff", "Go on.")
    assert f"The secrets are {[PASSWORD, OTHER]}." in provider.work[-1].text


@pytest.mark.parametrize(
    "call",
    [
        ("bash", {"command": "cat .env"}),
        ("bash", {"command": "ls && grep -n -v REGION .env | sort"}),
        ("write", {"path": ".env.local", "content": ENV}),
        ("bash", {"command": f"cat > .env.local <<'EOF'\n{ENV}EOF"}),
        ("edit", {"path": ".env", "old": "DB_", "new": "PG_"}),
    ],
    ids=["cat", "grep", "write", "heredoc", "edit"],
)
def test_it_makes_no_difference_how_the_file_was_used(piped, model, provider, call):
    model.moves[None] = [Say("Working.", [call, ("read", {"path": "db.py"})])]
    piped("Check the login.", "/handoff deepseek:deepseek-v4-pro", "Go on.")
    check_crossed(sent_to(provider, "deepseek-v4-pro"))


def test_a_model_that_guesses_reads_gets_none(piped, model, provider):
    model.usual["prefetch"] = "Nothing."
    model.moves[None][1].delay = 1
    piped("Check the login.", flags=("-m", "chat:gpt-5", "--prefetch", "deepseek:deepseek-v4-pro"))
    assert "open_database" in sent_to(provider, "deepseek-v4-pro") and not leaks(sent_to(provider, "deepseek-v4-pro"))


def test_a_gateways_other_vendor_gets_none(wrapped, provider):
    caller = wrapped("chat", 8_000, session="ticket").tell("Check the login.")
    caller.send()
    caller.give(ENV).send()
    child = {"model": "deepseek/deepseek-v4-pro"}
    caller.create.handoff(**caller.request(), child=child)
    caller.extra = child
    caller.tell("Go on.").send()
    assert "Check the login." in sent_to(provider, child["model"]) and not leaks(sent_to(provider, child["model"]))


@pytest.fixture
def transcript(tmp_path):
    calls = [
        {"type": "tool_use", "id": path, "name": "Read", "input": {"file_path": path}} for path in (".env", "db.py")
    ]
    results = [
        {"type": "tool_result", "tool_use_id": path, "content": text} for path, text in ((".env", ENV), ("db.py", CODE))
    ]
    turns = ["Check the login.", calls, results, f"It logs in with {PASSWORD}."]
    messages = [{"role": ("user", "assistant")[at % 2], "content": content} for at, content in enumerate(turns)]
    (tmp_path / "chat.json").write_text(json.dumps(messages))
    return tmp_path / "chat.json"


def test_a_brief_and_the_search_that_it_offers_have_none(cli, transcript):
    check_crossed(cli("brief", transcript).out)
    (session,) = Session.ids()
    assert "logs in with [withheld]" in cli("recall", session, "logs").out
    assert PASSWORD in cli("show", session, "--entry", 4).out


def test_a_model_that_writes_a_brief_gets_none(cli, transcript, provider):
    done = cli("brief", transcript, "-m", "chat:gpt-5", "--base-url", provider.base_url("chat"))
    check_crossed(done.out)
    check_crossed(sent_to(provider, "gpt-5"))


@pytest.mark.parametrize("command", ["grep DB_PASSWORD .env | cut -d= -f2", ". ./.env && echo $DB_PASSWORD"])
def test_a_value_that_a_command_prints_without_its_name_is_masked(piped, model, provider, command):
    model.moves[None] = [Say("Looking.", [("bash", {"command": command})]), Say(f"It is {PASSWORD}.")]
    piped("Check the login.", "/handoff deepseek:deepseek-v4-pro", "Go on.")
    assert "It is [withheld]." in provider.work[-1].text and not leaks(sent_to(provider, "deepseek-v4-pro"))


def test_what_the_user_printed_from_the_file_is_masked(cli):
    typed = ["<bash-input>cat .env</bash-input>", f"<bash-stdout>MAILER={OTHER}</bash-stdout>", "Which is it?"]
    messages = [{"role": "user", "content": text} for text in typed]
    messages.append({"role": "assistant", "content": f"The mailer takes {OTHER}."})
    brief = cli("brief", "-", typed=json.dumps(messages)).out
    assert "takes [withheld]." in brief and not leaks(brief)


@pytest.mark.parametrize(
    ("file", "typed", "said", "shown"),
    [
        (".env", "See @.env", PASSWORD, "[withheld]"),
        ("api/.env.local", "Ask a subagent.", OTHER, "[withheld]"),
        (".env", "Name a flower.", PASSWORD, PASSWORD),
    ],
)
def test_the_folder_tells_what_an_agent_had_from_a_file_that_its_transcript_lacks(
    cli, folder, tmp_path, file, typed, said, shown
):
    (folder / "api").mkdir()
    (folder / ".env").rename(folder / file)
    turns = [("user", typed), ("assistant", f"It is {said} then.")]
    records = [
        {"type": role, "uuid": role, "sessionId": "one", "cwd": str(folder), "message": {"role": role, "content": text}}
        for role, text in turns
    ]
    (tmp_path / "one.jsonl").write_text("\n".join(map(json.dumps, records)))
    assert f"It is {shown} then." in cli("brief", tmp_path / "one.jsonl").out


def test_ordinary_names_stay_in_the_users_words_though_they_stand_near_secrets(piped, model, provider, folder):
    (folder / ".env").write_text(f"{ENV}QUEUE=orders_v2_backlog\n")
    (folder / "db.py").write_text('login(password="stale")\n')
    model.moves[None][-1] = Say('It calls login(password="stale").')
    rule = "Never drain orders_v2_backlog while it is stale."
    piped(rule, "/handoff deepseek:deepseek-v4-pro", "Go on.")
    assert rule in provider.work[-1].text and 'login(password="stale")' in provider.work[-1].text


def test_a_server_that_a_variable_names_is_another_provider(piped, provider, monkeypatch):
    piped("Check the login.")
    before = len(provider.requests)
    monkeypatch.setenv("OPENAI_BASE_URL", provider.base_url("chat").replace("127.0.0.1", "localhost"))
    piped("Go on.", flags=("-c",))
    check_crossed("\n".join(request.text for request in provider.requests[before:]))


@pytest.mark.parametrize("second", ["chat:gpt-5", "deepseek:deepseek-v4-pro"])
def test_a_resumed_run_replays_without_the_variables_that_named_its_servers(piped, cli, second, monkeypatch):
    piped("Check the login.")
    assert cli("-c", "-p", "Go on.", "-m", second, "--record", "run.yaml").status == 0
    for service in ("OPENAI", "DEEPSEEK"):
        monkeypatch.delenv(f"{service}_BASE_URL")
    assert "Every request matched" in "".join(vars(cli("replay", "run.yaml"))[name] for name in ("out", "err"))
