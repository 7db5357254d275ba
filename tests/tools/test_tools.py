import os
import re

import anyio
import pytest

from handoff.session.secrets import Secrets
from handoff.tools.shell import Shell
from handoff.tools.tool import ToolError
from handoff.tools.workspace import Workspace
from tests.stage.servers import until
from tests.stage.tool_texts import say


@pytest.fixture
def files(folder):
    return Workspace(folder, say)


def bash(folder, **arguments):
    async def run():
        shell = Shell(folder, say, Secrets())
        try:
            return await shell.bash(**arguments)
        finally:
            await shell.close()

    return anyio.run(run)


@pytest.mark.parametrize("path", ["../secret", "{outside}/secret", "link", "door/secret", "dangling", "door/new/deep"])
def test_no_file_tool_leaves_the_folder(files, folder, path):
    outside = folder.parent
    (outside / "secret").write_text("old")
    for name, target in {"link": outside / "secret", "door": outside, "dangling": outside / "new"}.items():
        (folder / name).symlink_to(target)
    path = path.format(outside=outside)
    for attempt in (lambda: files.read(path), lambda: files.write(path, "new"), lambda: files.edit(path, "old", "new")):
        with pytest.raises(ToolError, match="outside"):
            attempt()
    assert (outside / "secret").read_text() == "old"
    assert not (outside / "new").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_an_edit_keeps_a_files_encoding_line_ends_and_mode(files, folder, encoding):
    (folder / "a").write_bytes("café\r\none\r\ntwo\r\n".encode(encoding))
    (folder / "a").chmod(0o755)
    assert files.read("a", offset=2) == "one\ntwo"
    files.edit("a", "one\ntwo", "1\n2\n3")
    assert (folder / "a").read_bytes() == "café\r\n1\r\n2\r\n3\r\n".encode(encoding)
    assert os.access(folder / "a", os.X_OK)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    ("before", "old", "new", "after"),
    [
        ("a\r\nb\nc\r\nd", "a\nb\nc\nd", "a\nB\nc\nd", "a\r\nB\nc\r\nd"),
        ("a\nb\nc\r\nd\n", "b\nc\nd", "new\nb\nc\nd", "a\nnew\nb\nc\r\nd\n"),
        ("a\nb\r\nc\nd\r\n", "a\nb\nc\nd\n", "a\nc\nd\n", "a\nc\nd\r\n"),
        ("a\nb\r\nc\n", "b", "b\nb", "a\nb\r\nb\r\nc\n"),
        ("a\r\nb\nc\r\n", "b", "b\nb", "a\r\nb\nb\nc\r\n"),
        ("a\r\nb", "b", "b\nc", "a\r\nb\r\nc"),
        ("a\r\nb\r\n", "\nb", "", "a\r\n"),
        ("a\r\nb\r\n", "a\r\nb", "a\r\nc", "a\r\nc\r\n"),
        ("a\rb\r", "a", "\\1.*", "\\1.*\rb\r"),
    ],
)
def test_edit_and_write_keep_the_mark_the_byte_order_and_each_line_end(
    files, folder, encoding, before, old, new, after
):
    for name in "ab":
        (folder / name).write_bytes(f"\ufeff{before}".encode(encoding))
    files.edit("a", old, new)
    files.write("b", files.read("a"))
    assert (folder / "a").read_bytes() == (folder / "b").read_bytes() == f"\ufeff{after}".encode(encoding)


def test_text_that_reads_the_same_twice_occurs_twice_whatever_its_line_ends(files, folder):
    (folder / "a").write_bytes(b"a\nb\na\r\nb\r\n")
    with pytest.raises(ToolError, match="occurrences"):
        files.edit("a", "a\nb", "1\n2")
    files.edit("a", "a\nb", "1\n2", all=True)
    assert (folder / "a").read_bytes() == b"1\n2\n1\r\n2\r\n"


def test_bytes_that_the_encoding_doesnt_allow_stay_in_lines_that_stay(files, folder):
    (folder / "latin").write_bytes(b"caf\xe9\none\n")
    files.write("latin", "caf\ufffd\ntwo\n")
    assert (folder / "latin").read_bytes() == b"caf\xe9\ntwo\n"
    (folder / "half").write_bytes(b"\xfe\xff\xd8\x00\x00a")
    files.edit("half", "a", "b")
    assert (folder / "half").read_bytes() == b"\xfe\xff\xd8\x00\x00b"


@pytest.mark.parametrize("before", [None, b"\x89PNG\0\r\n", b"one\n"])
def test_write_takes_the_line_ends_that_the_model_spells_out(files, folder, before):
    if before:
        (folder / "a").write_bytes(before)
    files.write("a", "a\r\nb\n")
    assert (folder / "a").read_bytes() == b"a\r\nb\n"


def test_an_edit_keeps_the_whole_mode_and_the_owner(files, folder):
    (folder / "a").write_text("old")
    if os.geteuid() == 0:
        os.chown(folder / "a", 12, 34)
    (folder / "a").chmod(0o2750)
    before = (folder / "a").stat()
    files.edit("a", "old", "new")
    after = (folder / "a").stat()
    assert (after.st_mode, after.st_uid, after.st_gid) == (before.st_mode, before.st_uid, before.st_gid)


@pytest.mark.parametrize("old", ["a", "z", ""])
def test_an_edit_needs_text_that_occurs_once(files, folder, old):
    (folder / "f").write_text("a a")
    with pytest.raises(ToolError, match="occurrences"):
        files.edit("f", old, "b")
    assert (folder / "f").read_text() == "a a"


@pytest.mark.parametrize(
    ("path", "macro"),
    [("missing", "unusable"), ("binary", "not_text"), ("pipe", "not_text"), ("huge", "too_large"), ("a\0", "unusable")],
)
def test_what_cant_be_read_is_an_error_for_the_model(files, folder, path, macro):
    (folder / "binary").write_bytes(b"\x89PNG\0")
    os.mkfifo(folder / "pipe")
    with (folder / "huge").open("wb") as file:
        file.truncate(17 << 20)
    with pytest.raises(ToolError, match=macro):
        files.read(path)


def test_a_command_reports_both_outputs_and_its_exit_code(folder):
    assert bash(folder, command="echo out; echo err >&2; cat; exit 3") == "out\nerr\n[exit code 3]"


def test_a_command_is_stopped_at_its_time_limit_with_all_that_it_started(folder):
    for seconds in (0.25, 2, 16):  # until the command has had the time to start
        result = bash(folder, command="sleep 600 & echo $!; wait", timeout=seconds)
        if started := re.match(r"\d+", result):
            break
    assert result == f"{started[0]}\n[stopped at the time limit of {seconds} seconds]"
    until(lambda: "sleep" not in bash(folder, command=f"cat /proc/{started[0]}/cmdline"))


def test_something_left_in_the_background_doesnt_hold_a_command_up(folder):
    assert bash(folder, command="sleep 600 & echo back") == "back\n[exit code 0]"


def test_endless_output_is_bounded(folder):
    result = bash(folder, command="echo first; head -c 30000000 /dev/zero | tr '\\0' x; echo last")
    assert result.startswith("first") and result.endswith("last\n[exit code 0]")
    assert "bytes of output dropped" in result and len(result) < 5 << 20
