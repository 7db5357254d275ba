import re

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
    assert session._recall._index._in_memory is None


def test_recall_needs_to_know_the_conversation():
    with pytest.raises(HandoffError, match="session="):
        Context().recall("anything")
