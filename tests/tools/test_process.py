"""No command outlives handoff, and a system that can't run one says so."""

import os
import select
import shutil
import subprocess
import sys

import pytest

from handoff import HandoffError
from tests.stage import Say


def until_readable(pipe):
    assert select.select([pipe], [], [], 60)[0]
    return os.read(pipe, 1)


def test_commands_and_jobs_end_when_handoff_is_killed(model, provider, folder):
    os.mkfifo(folder / "alive")
    pipe = os.open(folder / "alive", os.O_RDONLY | os.O_NONBLOCK)
    own_group = "timeout 100" if shutil.which("pkill") else ""
    holding = "exec 3>alive; echo >&3; "
    model.moves[None] = [
        Say("", [("bash", {"command": holding + "trap '' TERM; sleep 100", "background": True})]),
        Say("", [("bash", {"command": holding + "sleep 100 &"})]),
        Say("", [("bash", {"command": holding + f"{own_group} sleep 100; true"})]),
    ]
    flags = ["-p", "Go.", "--yes", "-m", "chat:gpt-5", "--base-url", provider.base_url("chat")]
    with subprocess.Popen([sys.executable, "-m", "handoff", *flags], stderr=subprocess.DEVNULL) as process:
        try:
            assert [until_readable(pipe) for _ in range(3)] == [b"\n"] * 3
        finally:
            process.kill()
    assert until_readable(pipe) == b""  # nothing holds it open any more
    os.close(pipe)


def test_a_system_without_process_groups_is_told_what_to_do(agent, model, monkeypatch):
    monkeypatch.delattr(os, "killpg")
    model.moves[None] = [Say("", [("bash", {"command": "true"})])]
    with pytest.raises(HandoffError, match="WSL"):
        agent().go("Go.")


def test_a_mac_isnt_told_to_install_bubblewrap(agent, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(HandoffError, match=r"^The sandbox needs Linux\..*--no-sandbox"):
        agent(sandbox=True)


@pytest.mark.parametrize(
    "said", ["setting up uid map: Permission denied", "loopback: Failed RTM_NEWADDR: Operation not permitted"]
)
def test_ubuntus_refusal_comes_with_its_cure(agent, tmp_path, monkeypatch, said):
    (tmp_path / "bwrap").write_text(f"#!/bin/sh\necho 'bwrap: {said}' >&2\nexit 1\n")
    (tmp_path / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    with pytest.raises(HandoffError, match=rf"(?s){said}.*AppArmor.*profile bwrap {tmp_path}/bwrap.*apparmor_parser"):
        agent(sandbox=True).go("Go.")
