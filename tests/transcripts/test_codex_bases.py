"""A Codex thread that was edited or forked goes on in a new file, whose header points into the old one."""

import json
import os

import pytest
import zstandard

from tests.stage.histories import read_opening

MISSING = "earlier history is missing"


@pytest.fixture(autouse=True)
def sessions(tmp_path):
    os.environ |= {"HOME": str(tmp_path / "user"), "CODEX_HOME": str(tmp_path / "codex")}
    (tmp_path / "codex/sessions/2026").mkdir(parents=True)
    return tmp_path / "codex/sessions/2026"


@pytest.fixture
def rollout(sessions, folder):
    def write(name, *prompts, base=None, numbered=True):
        """Its name is the thread's id, and after an edit also the file's own."""
        records = [{"type": "session_meta", "payload": {"id": name[0], "cwd": str(folder), "history_base": base}}]
        for prompt in prompts:
            for role, kind, text in (("user", "input_text", prompt), ("assistant", "output_text", "Doné.")):
                item = {"type": "message", "role": role, "content": [{"type": kind, "text": text}]}
                records.append({"type": "response_item", "payload": item})
        if numbered:
            first = (base or {}).get("end_ordinal_exclusive", 0)
            records = [record | {"ordinal": number} for number, record in enumerate(records, first)]
        path = sessions / f"rollout-2026-{name}.jsonl"
        path.write_text("".join(f"{json.dumps(record, ensure_ascii=False)}\n" for record in records), "utf-8")
        return path

    return write


def after(path, turns):
    lines = path.read_bytes().splitlines(keepends=True)[: 1 + 2 * turns]
    ordinal = json.loads(lines[-1]).get("ordinal", len(lines) - 1) + 1
    return {"thread_id": path.stem[-1], "end_ordinal_exclusive": ordinal, "end_byte_offset": sum(map(len, lines))}


def briefed(cli, *source, typed=""):
    done = cli("brief", *source, typed=typed)
    assert done.status == 0, done.err
    return read_opening(done.out).words, MISSING in done.err


def packed(path):
    path.with_suffix(".jsonl.zst").write_bytes(zstandard.compress(path.read_bytes()))
    path.unlink()


def archived(path):
    (path.parents[2] / "archived_sessions").mkdir()
    path.rename(path.parents[2] / "archived_sessions" / path.name)


def saved_on_windows(path):
    path.write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")


@pytest.mark.parametrize(
    ("numbered", "keep"),
    [(True, None), (True, packed), (True, archived), (True, saved_on_windows), (False, None), (False, packed)],
)
def test_a_fork_of_an_edited_thread_has_all_but_what_was_cut_off(cli, rollout, numbered, keep):
    first = rollout("a", "Use tabs.", "Cut.", numbered=numbered)
    edited = rollout("a_b", "Edited.", "Also cut.", base=after(first, 1), numbered=numbered)
    fork = rollout("c", "Forked.", base=after(edited, 1), numbered=numbered)
    if keep:
        keep(first)
    assert briefed(cli, fork) == (["Use tabs.", "Edited.", "Forked."], False)


def test_the_base_is_found_for_a_copy_a_pipe_and_a_home_that_was_moved(cli, rollout, folder, tmp_path):
    edited = rollout("a_b", "Edited.", base=after(rollout("a", "Use tabs.", "Cut."), 1))
    whole = (["Use tabs.", "Edited."], False)
    (folder / "copy.jsonl").write_bytes(edited.read_bytes())
    assert briefed(cli, "copy.jsonl") == briefed(cli, "-", typed=edited.read_bytes()) == whole
    archived(edited)
    (tmp_path / "codex").rename(tmp_path / "backup")
    assert briefed(cli, tmp_path / "backup/archived_sessions" / edited.name) == whole
    assert briefed(cli, "copy.jsonl") == (["Edited."], True)


def test_an_edit_that_has_no_message_yet_is_the_newest_session(cli, rollout):
    first = rollout("a", "Use tabs.", "Cut.")
    os.utime(first, (1, 1))
    rollout("a_b", base=after(first, 1))
    assert briefed(cli, "--last") == (["Use tabs."], False)


def test_each_edit_of_a_thread_grows_in_a_session_of_its_own(cli, rollout):
    base, found = after(rollout("a", "Use tabs.", "Cut."), 1), []
    for name, turns in (("a_b", 0), ("a_c", 1), ("a_d", 2)):
        base = after(rollout(name, "One.", "Two.", base=base), turns)
        short = rollout(f"a_{name[-1]}x", "Go.", base=base)
        before = json.loads(cli("import", short, "--json").out)["id"]
        longer = rollout(f"a_{name[-1]}x", "Go.", "On.", base=base)
        assert json.loads(cli("import", longer, "--json").out)["id"] == before
        found.append(before)
    assert len(set(found)) == 3


@pytest.mark.parametrize("fault", ["gone", "short", "packed and cut", "circle", "no id"])
def test_what_can_be_read_is_kept_and_the_user_is_told_of_the_rest(cli, rollout, fault):
    first = rollout("a", "Use tabs.")
    base = after(first, 1)
    if fault == "gone":
        first.unlink()
    elif fault == "short":
        rollout("a")
    elif fault == "packed and cut":
        first.write_bytes(zstandard.compress(first.read_bytes())[:-9])
    elif fault == "circle":
        base["thread_id"] = "c"
    else:
        del base["thread_id"]
    fork = rollout("c", "Forked.", base=after(rollout("a_b", "Edited.", base=base), 1))
    assert briefed(cli, fork) == (["Edited.", "Forked."], True)
    assert MISSING in cli("import", fork).err


def test_a_file_that_has_nothing_without_its_base_is_refused_with_the_cause(cli, rollout):
    done = cli("import", rollout("a_b", base={"thread_id": "../*", "end_ordinal_exclusive": 3}))
    assert done.status == 2 and MISSING in done.err
