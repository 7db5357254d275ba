import io
import json
import os
import re

import pytest
import zstandard

from handoff import HandoffError, Session
from handoff.session.stores import store_at
from handoff.transcripts.importer import import_file
from tests.stage import made_up_transcripts as made_up
from tests.stage.made_up_transcripts import as_lines

MIB = 1 << 20
HELLO = b'{"role": "user", "content": "Hello."}'
BLOCK = b'{"type": "text", "text": "%s"}, ' % (b"x" * MIB)


class Endless(io.RawIOBase):
    """A start, and then one piece for ever."""

    def __init__(self, start, piece):
        self.count = 0
        self._start, self._piece = start, piece

    def read(self, size):
        data, self._start = self._start + self._piece * max(1, size // len(self._piece)), b""
        self.count += len(data)
        return data


def load(data):
    return import_file(io.BytesIO(data.encode()), "the file", store_at())


@pytest.mark.parametrize("before", [b"", HELLO + b"\n", b"[" + HELLO + b",", b'{"messages": [' + HELLO + b","])
def test_a_text_past_the_limit_is_refused_before_its_end(before):
    file = Endless(before + b'{"role": "user", "content": "', b'a \\"line\\"\\n')
    with pytest.raises(HandoffError, match="limit of 64 MiB"):
        import_file(file, "the file", store_at())
    assert file.count < 100 * MIB and not Session.ids()


def test_a_record_past_the_limit_is_refused_at_the_limit():
    file = Endless(b'{"role": "user", "content": [', BLOCK)
    with pytest.raises(HandoffError, match="limit of 256 MiB"):
        import_file(file, "the file", store_at())
    assert file.count < 260 * MIB


@pytest.mark.parametrize(
    ("start", "piece", "end", "limit"),
    [(b"[", BLOCK, b"{}]", "limit of 64 MiB"), (b"[" * 65, b"[", b"]" * 130, "100 levels")],
    ids=["long", "deep"],
)
def test_a_message_that_no_entry_can_hold_isnt_skipped(cli, start, piece, end, limit):
    done = cli("import", "-", typed=HELLO + b'\n{"role": "user", "content": ' + start + piece * 65 + end + b"}")
    assert done.status == 2 and "Record 2" in done.err and limit in " ".join(done.err.split())
    assert not Session.ids()


@pytest.mark.parametrize(
    ("start", "piece", "limit"),
    [(b'{"role": "user", "content": "', b"x", "limit of 64 MiB"), (HELLO, b" ", "unpacks past the limit")],
)
def test_a_small_file_that_unpacks_without_end_is_refused(start, piece, limit):
    file = io.BytesIO(zstandard.compress(start) + zstandard.compress(piece * MIB) * 10_000)
    with pytest.raises(HandoffError, match=limit):
        import_file(file, "the file", store_at())
    assert not Session.ids()


@pytest.mark.parametrize(
    ("spoil", "cause"), [(lambda data: data[:-9], "cut short"), (lambda data: data[:20] + data[40:] * 2, "damaged")]
)
def test_a_broken_compressed_file_is_refused(cli, spoil, cause):
    done = cli("import", "-", typed=spoil(zstandard.compress(as_lines(made_up.codex()).encode())))
    assert done.status == 2 and f"Zstandard data is {cause}" in done.err
    assert not Session.ids()


def test_a_record_may_be_longer_than_its_message():
    record = {"type": "user", "message": {"content": "Hello."}, "toolUseResult": ["x" * MIB] * 70}
    assert load(json.dumps(record)).user_messages == 1


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "laid_out",
    [
        lambda messages: messages,
        lambda messages: {"messages": messages},
        lambda messages: {"tools": [{"type": "x", "messages": [{}]}], "input": messages, "stop": ["]"], "n": 1},
    ],
    ids=["an array", "a body", "a body with more"],
)
def test_a_long_list_of_ordinary_messages_is_read_like_its_lines(laid_out, indent):
    messages = [{"role": "user", "content": f"{number} {'x' * 100_000}"} for number in range(150)]
    last = as_lines([{"role": "user", "content": "Last."}])
    facts = load(json.dumps(laid_out(messages), indent=indent) + "\n" + last)
    assert facts == load(as_lines(messages) + last)
    assert (facts.user_messages, facts.skipped) == (151, 0)


def test_a_body_may_be_longer_than_a_record():
    class Body(Endless):
        def read(self, size):
            return super().read(size) if self.count < 280 * MIB else next(end, b"")

    end = iter([HELLO + b"]}"])
    assert import_file(Body(b'{"messages": [' + HELLO + b",", BLOCK * 4), "the file", store_at()).user_messages == 2


def test_last_doesnt_pass_over_a_session_that_is_past_a_limit(cli, folder, monkeypatch):
    monkeypatch.setenv("HOME", str(folder))
    for variable in ("CLAUDE_CONFIG_DIR", "CODEX_HOME", "PI_CODING_AGENT_DIR"):
        monkeypatch.delenv(variable, raising=False)
    place = folder / ".claude/projects" / re.sub(r"\W|_", "-", str(folder))
    place.mkdir(parents=True)
    (place / "old.jsonl").write_text(as_lines(made_up.claude_code(str(folder))), encoding="utf-8")
    os.utime(place / "old.jsonl", (1, 1))
    (place / "new.jsonl").write_text('{"type": "user", "message": {"content": "' + "x" * (100 * MIB) + '"}}\n')
    done = cli("brief", "--last")
    assert done.status == 2 and "64 MiB" in done.err
