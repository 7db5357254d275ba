import re
import sqlite3
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from handoff import Context, HandoffError, Session
from handoff.session.entries import Message
from handoff.session.stores import store_at
from tests.stage import prose

pytestmark = pytest.mark.usefixtures("each_store")

TEXTS = [
    "The call to parse_invoice_row failed in src/billing/tax.py at line 40.",
    "Rows are parsed by the invoice reader, and tax comes later.",
    "We use getCustomerName here.",
    "数据库迁移失败了，请检查配置。",
    f"{prose(20_000)} the deep_value is 77 {prose(20_000, 1)}",
]


@pytest.fixture
def session():
    log = store_at().create("agent")
    log.append(0, [Message(dialect="chat", message={"role": "user", "content": text}) for text in TEXTS])
    return Session(log.id)


def entries(found):
    return [int(each) for each in re.findall(r"^\[entry (\d+)", found, re.M)]


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("parse_invoice_row", 1),
        ("billing/tax.py", 1),
        ("invoice reader", 2),
        ("which reader was it?", 2),
        ("getcustomername", 3),
        ("CustomerName", 3),
        ("getCust", 3),
        ("迁移", 4),
        ("为什么数据库迁移失败", 4),
    ],
)
def test_identifiers_paths_and_chinese_are_found(session, query, best):
    assert entries(session.recall(query))[0] == best


def test_an_excerpt_is_short_and_holds_the_match(session):
    found = session.recall("deep_value")
    assert "the deep_value is 77" in found
    assert len(found) < 500


def test_a_long_entry_is_read_whole_page_by_page(session):
    count = int(re.search(r"page 1 of (\d+)", session.recall(entry=5))[1])
    pages = [session.recall(entry=5, page=page) for page in range(1, count + 1)]
    assert "".join(page.split("\n")[2] for page in pages) == f"[entry 5, user] {TEXTS[4]}"
    assert f"pages 1 to {count}" in session.recall(entry=5, page=count + 1)
    assert session.recall("entry 5") == pages[0]


def test_only_ancestors_are_seen(session):
    assert entries(session.recall("迁移")) == [4]
    session.rewind(to=2)
    assert entries(session.recall("迁移")) == []
    assert "isn't in this session's history" in session.recall(entry=4)
    assert entries(session.fork().recall("迁移 invoice")) != []


@pytest.mark.parametrize("damage", [None, b"not a database" * 100])
def test_the_index_can_be_deleted_or_damaged(session, home, damage):
    before = session.recall("invoice")
    (index,) = home.rglob("*.sqlite")
    assert index.stat().st_mode & 0o077 == 0
    index.write_bytes(damage) if damage else index.unlink()
    assert session.recall("invoice") == before


@settings(max_examples=100, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(
    st.text()
    | st.lists(st.sampled_from(['"', "*", " AND ", " NEAR(", "-", "text:", "^", "\0", "\ud800", "tax"])).map("".join)
)
def test_any_text_is_a_valid_query(session, home, query):
    assert session.recall(query).startswith(("<transcript>", "Nothing in", "Entry "))


def test_recall_needs_to_know_the_conversation():
    with pytest.raises(HandoffError, match="session="):
        Context().recall("anything")


def session_of(*texts):
    log = store_at().create("agent")
    log.append(0, [Message(dialect="chat", message={"role": "user", "content": text}) for text in texts])
    return Session(log.id)


@pytest.mark.parametrize(
    "forms",
    [
        ("５４３２", "5432"),
        ("ﾃｽﾄ", "テスト"),
        ("ﾃﾞｰﾀﾍﾞｰｽ", "データベース"),
        ("テ\u3099ータ", "データ"),
        ("ｓｒｃ／ｔａｘ．ｐｙ", "src/tax.py"),
        ("con\ufb01g", "config"),
    ],
)
@pytest.mark.parametrize("filler", ["ｶﾞｷﾞ ", "o\ufb03ce "])
def test_another_form_of_a_word_is_found_and_shown_as_it_was_written(forms, filler):
    for written, query in (forms, forms[::-1]):
        text = f"{filler * 500}{written} {filler * 500}"
        start = text.index(written) - 106
        assert f"[entry 2, user] …{text[start : start + 320].strip()}…" in session_of("Other.", text).recall(query)


def test_a_symbol_doesnt_join_the_word_before_it():
    assert sorted(entries(session_of("Acme™ sells it.", "Acme buys it.").recall("Acme"))) == [1, 2]


def test_an_index_from_before_letters_were_folded_is_rebuilt(home):
    session = session_of("Port ５４３２.")
    session.recall("port")
    (index,) = home.rglob("*.sqlite")
    with closing(sqlite3.connect(index, isolation_level=None)) as database:
        database.execute("INSERT INTO texts (texts) VALUES ('delete-all')")
        database.execute("INSERT INTO texts (rowid, text) VALUES (1, 'Port ５４３２.')")
        database.execute("UPDATE state SET stamp = '1' || substr(stamp, instr(stamp, ' '))")
    assert entries(session.recall("5432")) == [1]
