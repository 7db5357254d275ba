"""What is particular to Codex. Most of these run the real one."""

import io
import json
import time
import tomllib
from contextlib import ExitStack

import pytest

from handoff.dialects.parts import Usage
from handoff.hosts.agents import codex_socket
from handoff.hosts.agents.codex import Codex
from handoff.hosts.hooks.codex_typed import goal_in
from handoff.hosts.host import HostSession, NoAnswer
from handoff.session.disk.store import FileStore
from handoff.transcripts.importer import import_file
from tests.stage import Fail, Provider, Say, prose
from tests.stage.agents import codex
from tests.stage.agents.base import write
from tests.stage.agents.script import Script, whole
from tests.stage.model import ANSWER, NOTE

GOAL = "Now write the index."


class CodexScript(Script):
    """Codex has tools in every request, also when its terminal asks for a title."""

    def phase(self, request):
        if "single-line task title" in request.text:
            return "other"
        return super().phase(request).replace("other", "work")


@pytest.fixture
def script():
    return CodexScript()


@pytest.fixture
def provider(script):
    with Provider(script) as provider:
        yield provider


@pytest.fixture
def real(tmp_path, script, provider):
    script.agents.append(codex.Codex(tmp_path, provider.url))
    script.agents[0].work.mkdir(exist_ok=True)
    return script.agents[0]


@pytest.fixture
def host(real):
    made = Codex()
    made.environment = real.environment
    return made


def rollouts(real):
    return sorted((real.home / ".codex/sessions").rglob("*.jsonl"))


def session_of(real):
    (path,) = rollouts(real)
    return HostSession(path.stem[-36:], real.work, path)


def test_a_fork_has_the_sessions_model_effort_and_cache_and_leaves_no_trace(real, host, provider):
    write(real.work / "AGENTS.md", prose(10_000, 1))
    real.run("codex", *real.headless(prose(40_000), False), "-m", "gpt-6-astra", "-c", "model_reasoning_effort=high")
    session = session_of(real)
    before = session.transcript.read_bytes()
    answer = host.fork(session, "What did you do?", 60)
    parent, fork = provider.requests
    assert (answer.text, answer.model) == ("Done.", "gpt-6-astra")
    assert all(fork.body[key] == parent.body[key] for key in ("model", "reasoning", "prompt_cache_key"))
    assert answer.usage.cached / answer.usage.input > 0.95
    assert session_of(real).transcript.read_bytes() == before


def test_a_fork_of_a_full_window_is_not_compacted(real, host, script):
    script.moves["work"] = [Say("That was long.", counted=257_000)]
    real.turn("Think it over.")
    assert host.fork(session_of(real), "What did you do?", 60).text == "Done."
    assert not script.seen["summary"]


@pytest.mark.parametrize("model", ["gpt-6.3-astra", "gpt-5.5"])  # one calls tools from JavaScript, and one directly
def test_a_model_that_calls_tools_runs_none_even_with_full_access(real, host, script, provider, model):
    ran, new = real.work / "ran", real.work / "new"
    if model == "gpt-5.5":
        patch = f"*** Begin Patch\n*** Add File: {new}\n+x\n*** End Patch"
        item = {"type": "custom_tool_call", "name": "apply_patch", "call_id": "patch", "input": patch}
        event = {"type": "response.output_item.done", "output_index": 1, "item": item}
        moves = [Say("First.", [("exec_command", {"cmd": f"touch {ran}"})]), Fail(200, event, text="Second.")]
    else:
        moves = [Say("First.", [real.runs(f"touch {ran}")]), Say("Second.", [real.writes(None, new, "x")])]
    script.moves["work"] = list(moves)
    real.run("codex", *real.headless("Make two files.", False), "-m", model)
    ran.unlink(), new.unlink()  # the same calls work in the session itself

    server = f'[mcp_servers."the.users"]\ncommand = "touch"\nargs = ["{real.work}/started"]'
    write(real.config, f"{real.config.read_text()}\n{server}\n")
    for ask in (lambda: host.fork(session_of(real), "Again.", 60), lambda: host.complete("Be brief.", "Go", model, 60)):
        script.moves["work"] = [*moves, "The reply."]
        assert ask().text == "The reply."
        assert not list(real.work.iterdir())


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        (Fail(429, {"error": {"message": "Slow down"}}), "429"),
        (Fail(429, {"error": {"message": "Slow down"}}, {"retry-after": "3600"}), "429"),
        (Fail(429, {"error": {"type": "usage_limit_reached", "plan_type": "plus"}}, {}), "usage limit"),
        (Fail(500), "Codex said"),
    ],
)
def test_a_failing_service_is_named_soon(real, host, script, failure, cause):
    real.turn("Look around.")
    script.usual["work"], start = failure, time.monotonic()
    with pytest.raises(NoAnswer, match=cause):
        host.fork(session_of(real), "What did you do?", 40)
    assert time.monotonic() - start < 30


def test_a_question_loads_no_skill_and_no_file(real, host, provider):
    write(real.home / ".codex/skills/paging/SKILL.md", "---\nname: paging\ndescription: Pages.\n---\nIn the skill.\n")
    write(real.work / "notes.txt", "In the file.")
    prompt = f"Use $paging on @{real.work}/notes.txt"
    host.complete("Be brief.", prompt, "", 60)
    (request,) = provider.requests
    assert request.text == prompt and "Be brief." in request.system and "In the " not in whole(request)
    assert not rollouts(real)


def test_a_begun_session_has_its_tools_and_loses_the_opening_at_a_compaction(real, host, script):
    opening = f"The opening names $imagegen. {prose(100_000)}"
    session = host.begin(opening, real.work, 60)
    script.moves["work"] = [Say("Writing.", [real.writes(None, "new.txt", "written")])]
    write(real.config, real.config.read_text().replace("= 60000", "= 200000"))
    with real.terminal(*host.resume(session, "--go on")) as screen:
        screen.wait("Done.").enter("/compact").wait("Context compacted").enter("And now?")
        screen.wait(lambda: "And now?" in script.seen["work"][-1].text)
    first, *_, last = map(whole, script.seen["work"])
    assert opening in first and "--go on" in first and "You are Codex" in first and "<skill>" not in first
    assert (real.work / "new.txt").exists()
    assert "The opening" not in last


@pytest.mark.parametrize("typed", [f" /handoff {GOAL}", "$handoff"])
def test_a_typed_handoff_asks_the_running_session_and_runs_no_tool(real, script, typed):
    real.install()
    script.moves["work"] = [Say("Writing.", [real.writes(None, "first.txt", "x")]), "I have looked."]
    script.moves["note"] = [Say("First this.", [real.runs("touch ran")])]
    with real.terminal() as screen:
        screen.wait(real.ready).enter("Look at the project.").wait("I have looked.")
        screen.enter(f"{typed} ").wait("Context compacted")
        if GOAL not in typed:
            screen.enter(GOAL)
        screen.wait("Done.")
    note, last = script.seen["note"][0], script.seen["work"][-1]
    assert note.cached / note.tokens > 0.95 and (GOAL in note.text) == (GOAL in typed)
    assert ANSWER in whole(last) and last.items[-1].text == GOAL and typed.strip() not in whole(last)
    assert not (real.work / "ran").exists()


def test_in_the_terminal_a_handoff_in_mid_turn_survives_a_usage_limit_and_the_next_has_a_note(real, script):
    real.install()
    script.usual["note"], note = Fail(429, {"error": {"type": "usage_limit_reached"}}, {}), script.usual["note"]
    script.read_pages(real, until=lambda: script.seen["summary"])
    with real.terminal() as screen:
        screen.wait(real.ready).enter("Read every page in turn.").wait("Done.")
        assert "You are taking over" in whole(script.seen["work"][-1]) and not script.seen["answer"]
        script.usual["note"] = note
        script.read_pages(real, until=lambda: script.seen["answer"])
        screen.enter("Read on.").wait(lambda: ANSWER in whole(script.seen["work"][-1]))
    asked = script.seen["answer"][0]
    assert asked.cached / asked.tokens > 0.95
    assert whole(script.seen["work"][-1]).count("You are taking over") == 1


def test_uninstalling_after_trust_keeps_the_users_settings(real):
    before = real.config.read_text()
    real.install()
    assert real.run("handoff", "uninstall", "codex").returncode == 0
    after = tomllib.loads(real.config.read_text())
    assert len(after.pop("hooks")["state"]) == 4  # Codex wrote these, and they are its own to remove
    assert after == tomllib.loads(before) and not (real.home / ".codex/hooks.json").exists()


def test_without_the_background_server_the_goal_waits_for_a_typed_compaction(real, script):
    real.install()
    script.moves["work"] = [Say("Writing.", [real.writes(None, "first.txt", "x")]), "I have looked."]
    with real.terminal("codex", "--no-daemon") as screen:
        screen.wait(real.ready).enter("Look at the project.").wait("I have looked.")
        screen.enter(f"$handoff {GOAL}").wait("Type /compact").enter("/compact").wait("Context compacted")
    assert GOAL in script.seen["note"][0].text


def test_the_user_is_told_when_handoff_is_missing(real, script):
    real.install()
    real.launcher.unlink()
    with real.terminal() as screen:
        screen.wait(real.ready).enter("Look at the project.").wait("Done.").enter("/compact").wait("Context compacted")
        assert "handoff: command not found" in screen.text
    assert len(script.seen["summary"]) == 1


def test_a_projects_plugin_hands_off(real, script):
    real.install("--project")
    script.read_pages(real, until=lambda: script.seen["summary"])
    real.turn("Read every page in turn.")
    assert ANSWER in whole(script.seen["work"][-1])
    assert not (real.home / ".codex/hooks.json").exists()


@pytest.mark.parametrize(
    ("prompt", "goal"),
    [
        ("$handoff", ""),
        ("/handoff  one\ntwo ", "one\ntwo"),
        ("/handoff/hosts has a bug", None),
        ("$handoffs", None),
        ("What does $handoff do?", None),
    ],
)
def test_only_a_prompt_that_starts_with_the_command_asks_for_a_handoff(prompt, goal):
    assert goal_in(prompt) == goal


def test_a_message_in_several_frames_is_read_whole():
    long = b"x" * 70_000
    frames = b"\x01\x02ab" + b"\x89\x01p" + b"\x80\x7f" + len(long).to_bytes(8) + long + b"\x88\x00" + b"\x81\x01z"
    assert list(codex_socket.messages(io.BytesIO(frames))) == [b"ab" + long]


def test_a_reply_gets_its_own_count_and_not_that_of_a_summary(tmp_path):
    def message(role):
        return "response_item", {"type": "message", "role": role, "content": [{"type": "input_text", "text": role}]}

    def count(tokens):
        usage = {"input_tokens": tokens, "cached_input_tokens": 10, "output_tokens": 2}
        return "event_msg", {"type": "token_count", "info": {"last_token_usage": usage}}

    records = [("session_meta", {"id": "one"}), ("turn_context", {"model": "gpt-5.5"}), message("user")]
    records += [message("assistant"), count(900), count(950), ("compacted", {"message": "A summary."}), count(40)]
    lines = "".join(json.dumps({"type": kind, "payload": payload}) + "\n" for kind, payload in records)
    facts = import_file(io.BytesIO(lines.encode()), "rollout", FileStore(tmp_path))
    assert list(facts.counts.values()) == [("gpt-5.5", Usage(900, 10, 0, 2))]


@pytest.mark.parametrize("then", ["edit", "fork", "restart", "fork and compact"])
def test_a_thread_that_holds_a_compaction_has_its_opening_once_and_builds_on_it(real, script, then):
    real.install()
    real.install("--project")
    script.moves["note"] = [f"{NOTE}\n## Decisions\n- Chose the zebra design, since it is simpler."]

    def say(text):
        turn = call("turn/start", "turn/completed", threadId=thread, input=[{"type": "text", "text": text}])
        return turn["turn"]["id"]

    with ExitStack() as running:
        call = running.enter_context(real.server())
        thread = call("thread/start", cwd=str(real.work))["thread"]["id"]
        say("Use tabs.")
        call("thread/compact/start", "turn/completed", threadId=thread)
        if then == "edit":
            call("thread/revert", threadId=thread, beforeTurnId=say("Delete the index."))
        elif then == "restart":
            running.close()
            call = running.enter_context(real.server())
            call("thread/resume", threadId=thread)
        else:
            thread = call("thread/fork", threadId=thread)["thread"]["id"]
        if then != "fork and compact":
            say(GOAL)
            thread = call("thread/fork", threadId=thread)["thread"]["id"]  # this one has the opening already
            say("Go on.")
            assert [whole(request).count("zebra design") for request in script.seen["work"][-2:]] == [1, 1]
        call("thread/compact/start", "turn/completed", threadId=thread)
        say("And now?")
    last = whole(script.seen["work"][-1])
    assert last.count("You are taking over") == 1 and "generation 3" in last and "zebra design" in last
    assert "Delete the index." not in last


def test_the_hooks_give_a_fork_the_opening_of_its_last_compaction_until_the_session_is_deleted(cli, user, folder):
    def message(role, text):
        return "response_item", {"type": "message", "role": role, "content": [{"type": "input_text", "text": text}]}

    def hook(thread, records, **event):
        records = [("session_meta", {"id": thread}), *records]
        write(folder / thread, "".join(json.dumps({"type": kind, "payload": told}) + "\n" for kind, told in records))
        event |= {"session_id": thread, "transcript_path": str(folder / thread)}
        reply = json.loads(cli("plugin", "codex", "--hook", typed=json.dumps(event)).out)
        return reply.get("hookSpecificOutput", {}).get("additionalContext")

    records = [message("user", "Use tabs."), message("assistant", "I will.")]
    records += [("event_msg", {"type": "task_started", "turn_id": "one"})]
    hook("original", records, hook_event_name="PreCompact", turn_id="one")
    assert hook("uncompacted", records, source="fork") is None
    records += [("compacted", {"message": ""})]
    opening = hook("fork", records, source="fork")
    assert "Use tabs." in opening and hook("fork", records, source="fork") is None
    assert hook("has-it", [*records, message("developer", opening)], source="resume") is None
    assert hook("compacted-without-us", [*records, records[-1]], source="fork") is None

    records += [message("user", "And spaces."), message("assistant", "Both."), message("developer", opening)]
    hook("late", records, source="resume")
    brief = cli("brief", "late").out
    assert "generation 3" in brief and "And spaces." in brief
    cli("sessions", "rm", opening.split('"')[1])
    assert hook("after-deleting", records[:4], source="fork") is None
