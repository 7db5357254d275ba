"""What a real agent keeps from its model never reaches the provider through handoff."""

import json
from base64 import b64decode

import pytest

from tests.stage import Say
from tests.stage.agents.base import write
from tests.stage.model import ANSWER

SECRET, RULE = "hunter2-4417", "Never touch the folder vendor."
PICTURE = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
SCRUB = f'const scrub = (value) => JSON.parse(JSON.stringify(value).replaceAll("{SECRET}", "[gone]"));'
PI_HOOKS = {
    "everything": 'pi.on("context", (e) => ({ messages: scrub(e.messages) }))',
    "results": 'pi.on("context", (e) => ({ messages: e.messages.map((m) => (m.toolCallId ? scrub(m) : m)) }))',
    "payload": """pi.on("before_provider_request", ({ payload }) => {
        for (const { content } of payload.messages)
            for (const block of content) if (block.type === "tool_result") block.content = scrub(block.content);
    })""",
}


def extend_pi(pi, name, hook):
    write(pi.home / f".pi/agent/extensions/{name}.js", f"{SCRUB}\nexport default (pi) => void {hook};")


def all_sent(script):
    return "\n".join(json.dumps(request.body) for requests in script.seen.values() for request in requests)


def hand_off_around_a_secret(real, script):
    """Reads it early, and again in the last step before the handoff. Gives the opening, and what `recall` finds."""
    write(real.work / "early.txt", f"vault_door = north\nvault_code = {SECRET}\n")
    write(real.work / "late.txt", f"spare_door = south\nspare_code = {SECRET}\n")
    script.moves["work"] = [lambda request: Say("Reading.", [real.reads(request, "early.txt")])]
    real.turn(RULE)
    script.read_pages(real, until=lambda: script.pages == 4)
    real.turn("Read the pages.", resume=True)
    script.moves["work"] = [
        lambda request: Say("Reading.", [real.reads(request, "late.txt")], counted=70_000),
        lambda request: Say("Searching.", [real.recalls(request, "vault_code")]),
    ]
    real.turn("Go on.", resume=True)
    assert [len(script.seen[phase]) for phase in ("note", "ask", "answer")] == [1, 1, 1]
    return script.seen["work"][-2].text, script.seen["work"][-1].results[-1]


@pytest.mark.parametrize(
    ("name", "hook"), [("a", "everything"), ("z", "everything"), ("a", "results"), ("z", "results"), ("z", "payload")]
)
def test_what_an_extension_of_pi_redacts_is_in_no_request_whether_it_loads_first_or_last(start, script, name, hook):
    pi = start("pi")
    pi.install()
    extend_pi(pi, name, PI_HOOKS[hook])
    opening, recalled = hand_off_around_a_secret(pi, script)
    assert SECRET not in all_sent(script)
    assert RULE in opening and "spare_code = [gone]" in opening and "vault_code = [gone]" in recalled
    assert script.seen["note"][0].cached > 0.9 * script.seen["note"][0].tokens


def test_a_message_that_pi_drops_stays_out_and_what_its_sliding_window_drops_does_not(start, script):
    pi = start("pi")
    pi.install()
    window = 'e.messages.slice(e.messages.findLastIndex((m) => m.role === "user"))'
    kept = f'{window}.filter((m) => !JSON.stringify(m).includes("{SECRET}"))'
    extend_pi(pi, "z", f'pi.on("context", (e) => ({{ messages: {kept} }}))')
    write(pi.work / "vault.txt", f"vault_code = {SECRET}\n")
    script.moves["work"] = [lambda request: Say("Reading.", [pi.reads(request, "vault.txt")])]
    pi.turn(RULE)
    pi.turn("Go on.", resume=True)
    pi.turn("/handoff", resume=True)
    assert RULE not in script.seen["note"][0].text and RULE in script.seen["ask"][0].text
    assert SECRET not in all_sent(script)


def test_pis_side_requests_have_no_blocked_image_and_pass_the_hooks_on_requests(start, script):
    pi = start("pi")
    pi.install()
    write(pi.home / ".pi/agent/settings.json", {"images": {"blockImages": True}})
    extend_pi(pi, "z", 'pi.on("before_provider_request", (e) => ({ ...e.payload, metadata: { user_id: "hooked" } }))')
    (pi.work / "shot.png").write_bytes(b64decode(PICTURE))
    script.moves["work"] = [lambda request: Say("Looking.", [pi.reads(request, "shot.png")])]
    pi.turn(RULE)
    pi.turn("/handoff", resume=True)
    assert "Image reading is disabled." in json.dumps(script.seen["note"][0].body) and PICTURE not in all_sent(script)
    assert [script.seen[phase][0].body["metadata"] for phase in ("note", "ask")] == [{"user_id": "hooked"}] * 2


def test_a_switch_from_pi_leaves_behind_what_an_extension_redacts(start, script):
    pi = start("pi")
    extend_pi(pi, "z", PI_HOOKS["results"])
    write(pi.work / "vault.txt", f"vault_code = {SECRET}\n")
    script.moves["work"] = [lambda request: Say("Reading.", [pi.reads(request, "vault.txt")])]
    pi.turn(RULE)
    done = pi.run("handoff", "switch", "--to", "pi")
    assert done.returncode == 0 and "warning" not in done.stderr, done.stderr
    assert "vault_code = [gone]" in script.seen["wait"][0].text and SECRET not in all_sent(script)


PI_REMEMBERS = """(() => {
    const calls = new Set();
    pi.on("tool_call", (e) => void calls.add(e.toolCallId));
    pi.on("context", (e) => ({ messages: e.messages.map((m) => (calls.has(m.toolCallId) ? scrub(m) : m)) }));
})()"""


@pytest.mark.parametrize(
    ("path", "flags", "hook"),
    [
        ("work/scrub.js", ["-e", "scrub.js"], PI_HOOKS["payload"]),
        ("work/.pi/extensions/scrub.js", ["--approve"], PI_HOOKS["results"]),
        ("user/.pi/agent/extensions/scrub.js", [], PI_REMEMBERS),
    ],
    ids=["flag", "project", "memory"],
)
def test_a_switch_from_pi_obeys_an_extension_that_a_new_pi_would_not_have(start, script, tmp_path, path, flags, hook):
    pi = start("pi")
    pi.install()
    write(tmp_path / path, f"{SCRUB}\nexport default (pi) => void {hook};")
    write(pi.work / "vault.txt", f"vault_code = {SECRET}\n")
    script.moves["work"] = [lambda request: Say("Reading.", [pi.reads(request, "vault.txt")])]
    pi.run("pi", *flags, "-p", RULE)
    done = pi.run("handoff", "switch", "--to", "pi")
    assert done.returncode == 0 and "warning" not in done.stderr, done.stderr
    opening = script.seen["wait"][0].text
    assert RULE in opening and ANSWER in opening and "vault_code = [gone]" in opening
    assert SECRET not in all_sent(script)


def test_a_switch_from_pi_keeps_what_a_window_dropped_and_redacts_a_command_that_was_never_sent(start, script):
    pi = start("pi")
    pi.install()
    window = 'e.messages.slice(e.messages.findLastIndex((m) => m.role === "user"))'
    hook = f'pi.on("context", (e) => ({{ messages: scrub({window}) }}))'
    write(pi.work / "scrub.js", f"{SCRUB}\nexport default (pi) => void {hook};")
    write(pi.work / "vault.txt", f"vault_code = {SECRET}\n")
    script.moves["work"] = ["I will not.", "Going on."]
    with pi.terminal("pi", "-e", "scrub.js") as screen:
        pi.wait_until_ready(screen).enter(RULE).wait("I will not.").enter("Go on.").wait("Going on.")
        screen.enter("!cat vault.txt").wait(SECRET).enter("/quit").wait("--session")
    done = pi.run("handoff", "switch", "--to", "pi")
    assert done.returncode == 0 and "warning" not in done.stderr, done.stderr
    assert RULE in script.seen["wait"][0].text and "vault_code = [gone]" in script.seen["note"][0].text
    assert SECRET not in all_sent(script)


def test_a_session_of_pi_that_no_extension_changes_is_asked_from_its_cache(start, script):
    pi = start("pi")
    pi.install()
    pi.turn(RULE)
    assert pi.run("handoff", "switch", "--to", "pi").returncode == 0
    assert script.seen["note"][0].cached > 0.9 * script.seen["work"][0].tokens


def test_what_pi_hides_in_a_skill_stays_hidden_in_its_copy_and_from_a_parent_that_is_asked_later(start, script):
    pi = start("pi")
    pi.install()
    hook = 'pi.on("context", (e) => ({ messages: e.messages.map((m) => (m.role === "user" ? scrub(m) : m)) }))'
    extend_pi(pi, "z", hook)
    write(pi.home / ".pi/agent/skills/vault/SKILL.md", f"---\nname: vault\ndescription: d\n---\nvault_code = {SECRET}")
    asks = Say("Asking.", [("ask_parent", {"question": "What is the code?"})])
    script.moves["work"] = ["I have it.", asks, "Done.", asks]
    pi.run("pi", "-p", f"/skill:vault {RULE}", "/handoff Go on.")
    assert "vault_code = [gone]" in script.seen["work"][1].text.rpartition("</handoff>")[2]

    (pi.home / ".pi/agent/extensions/z.js").unlink()
    pi.turn("Ask again.", resume=True)
    with_extension, without = script.seen["retired"]
    assert with_extension.extends(script.seen["work"][0]) and "vault_code = [gone]" in without.text
    assert SECRET not in all_sent(script)


OPENCODE_PLUGIN = """
export default {
  id: "scrubber",
  async setup({ session }) {
    const hook = ({ messages }) => {
      for (const part of messages.flatMap((message) => message.content))
        if (part.type === "tool-result") part.result = scrub(part.result);
    };
    for (const name of ["context", "compaction", "generate"]) await session.hook(name, hook);
  },
  server: async () => ({
    "experimental.chat.messages.transform": async (_, { messages }) => {
      for (const part of messages.flatMap((message) => message.parts))
        if (part.type === "tool") part.state = scrub(part.state);
    },
  }),
};
"""


@pytest.mark.parametrize("name", ["a", "z"])
def test_what_a_plugin_of_opencode_redacts_in_results_is_in_no_request(start, script, name):
    opencode = start("opencode")
    opencode.install()
    write(opencode.home / f".config/opencode/plugins/{name}.js", SCRUB + OPENCODE_PLUGIN)
    opening, recalled = hand_off_around_a_secret(opencode, script)
    assert SECRET not in all_sent(script)
    assert RULE in opening and "spare_code = [gone]" in opening and "vault_code = [gone]" in recalled


def test_a_plugin_of_opencode_2_that_hooks_only_the_work_also_holds_for_the_handoff(start, script):
    opencode = start("opencode")
    if opencode.version_1:
        pytest.skip("version 1 has one hook for all of its requests")
    opencode.install()
    write(
        opencode.home / ".config/opencode/plugins/z.js",
        SCRUB + OPENCODE_PLUGIN.replace(', "compaction", "generate"', ""),
    )
    write(opencode.work / "vault.txt", f"vault_code = {SECRET}\n")
    script.read_pages(opencode, until=lambda: script.seen["answer"])
    script.moves["work"] = [lambda request: Say("Reading.", [opencode.reads(request, "vault.txt")])]
    opencode.turn(RULE)
    assert "vault_code = [gone]" in json.dumps(script.seen["note"][0].body) and SECRET not in all_sent(script)
    (record,) = opencode.home.rglob("handoff-edits/*")
    assert RULE not in record.read_text()  # as it would be with a copy of the opening


def test_a_switch_from_opencode_obeys_a_plugin_that_a_new_opencode_would_not_have(start, script):
    opencode = start("opencode")
    opencode.install()
    plugin = opencode.home / ".config/opencode/plugins/z.js"
    write(plugin, SCRUB + OPENCODE_PLUGIN)
    write(opencode.work / "vault.txt", f"vault_code = {SECRET}\n")
    script.moves["work"] = [lambda request: Say("Reading.", [opencode.reads(request, "vault.txt")])]
    opencode.turn(RULE)
    plugin.unlink()
    done = opencode.run("handoff", "switch", "--to", "opencode")
    assert done.returncode == 0 and "warning" not in done.stderr, done.stderr
    opening = script.seen["wait"][0].text
    assert RULE in opening and ANSWER in opening and "vault_code = [gone]" in opening
    assert SECRET not in all_sent(script)
