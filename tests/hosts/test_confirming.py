"""Inside other agents, the disk confirms a file's text or puts it in doubt, and is never shown."""

import re

import pytest

from tests.stage.agents.base import write
from tests.stage.model import NOTE
from tests.stage.plugin import Plugin

TEXT = "rate = 3\nlimit = 10\n"


@pytest.fixture
def session(cli, user, folder):
    """A session of pi's in this folder, which makes the given calls."""

    def make(*steps):
        path = user / f".pi/agent/sessions/-{str(folder).replace('/', '-')}--/one.jsonl"
        write(path, "")
        plugin = Plugin(cli, path).add("user", "Raise the limit.")
        plugin.records[0]["cwd"] = str(folder)
        for number, (name, arguments, result) in enumerate(steps):
            plugin.add("assistant", [{"type": "toolCall", "id": str(number), "name": name, "arguments": arguments}])
            plugin.add("toolResult", result, toolCallId=str(number))
        plugin.add("assistant", [{"type": "text", "text": "I have looked."}]).save()
        return plugin

    return make


@pytest.fixture(params=["plugin", "brief", "switch"])
def opening_of(request, cli, program):
    def opening(plugin):
        if request.param == "plugin":
            said = plugin.hand_off([])
            while "ask" in said:
                text = "READY" if said["ask"]["to"] == "child" else NOTE
                said = plugin.tell(state=said["state"], reply={"text": text})
            return said["opening"]
        if request.param == "brief":
            return cli("brief", "--last").out
        program("pi", None)
        program("claude", '[ "$1" = --version ] && echo 2.1.358 && exit\nexit 1')
        kept = cli("switch", "--to", "claude-code").err.partition("The opening is kept: handoff ")[2]
        return cli(*kept.split()).out

    return opening


def warned(opening):
    """For each file that is shown, whether it has a warning."""
    return {path: "may have changed" in about for path, about in re.findall(r"==> (\S+) \((.*)\) <==", opening)}


def read(path, text=TEXT, **arguments):
    return "read", {"path": path, **arguments}, text


def test_the_disk_ends_a_doubt_or_raises_one_and_adds_no_text(session, opening_of, folder):
    for name in ("same.py", "part.py"):
        write(folder / name, TEXT)
    write(folder / "changed.py", f"{TEXT}unseen = 1\n")
    write(folder / "longer.py", "rate = 30\n")
    steps = [
        read("same.py"),
        read(str(folder / "part.py"), "limit = 10", offset=2),
        ("bash", {"command": "make"}, "ok"),
    ]
    steps += [read("changed.py"), read("longer.py", "rate = 3", limit=1), read("gone.py")]
    opening = opening_of(session(*steps))
    assert warned(opening) == {
        **dict.fromkeys(("same.py", str(folder / "part.py")), False),
        **dict.fromkeys(("changed.py", "longer.py", "gone.py"), True),
    }
    assert "unseen" not in opening and "rate = 30" not in opening


def test_nothing_outside_the_project_is_compared(session, opening_of, folder):
    outside = folder.parent / "outside.py"
    write(outside, TEXT)
    (folder / "link.py").symlink_to(outside)
    plugin = session(read(str(outside)), read("link.py"), ("bash", {"command": "make"}, "ok"))
    assert warned(opening_of(plugin)) == {str(outside): True, "link.py": True}


def test_a_file_of_the_project_that_cant_be_compared_has_a_warning(session, opening_of, folder):
    outside = folder.parent / "outside.py"
    write(outside, TEXT)
    (folder / "link.py").symlink_to(outside)
    (folder / "folder.py").mkdir()
    write(folder / "large.py", TEXT * 300_000)
    names = ["link.py", "folder.py", str(folder / "large.py")]
    opening = opening_of(session(*map(read, names), read(str(folder.parent / "other.py"))))
    assert warned(opening) == {**dict.fromkeys(names, True), str(folder.parent / "other.py"): False}


def test_a_transcript_that_is_named_is_never_compared_with_the_disk(session, cli, folder):
    write(folder / "same.py", TEXT)
    plugin = session(read("same.py"), ("bash", {"command": "make"}, "ok"), read("gone.py"))
    assert warned(cli("brief", plugin.path).out) == {"same.py": True, "gone.py": False}
