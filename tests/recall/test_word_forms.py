import re
import sqlite3
from contextlib import closing

import pytest

from handoff import Session
from handoff.session.entries import Exchange, Handoff, Message
from handoff.session.stores import store_at
from tests.stage import prose

pytestmark = pytest.mark.usefixtures("each_store")


def session_of(*texts):
    log = store_at().create("agent")
    log.append(0, [Message(dialect="chat", message={"role": "user", "content": text}) for text in texts])
    return Session(log.id)


def entries(found):
    return [int(number) for number in re.findall(r"^\[entry (\d+)", found, re.M)]


def finds(query, written):
    found = session_of("Zzz.", f"{'. ' * 400}{written} {'. ' * 400}").recall(query)
    return entries(found) == [2] and written in found


@pytest.mark.parametrize(
    "forms",
    [
        "invoice invoices",
        "policy policies",
        "city cities",
        "run running",
        "migrated migration",
        "Straße Strasse",
        "Häuser Haus",
        "Rechnung Rechnungen",
        "résumé resume",
        "Łódź Lodz",
        "København Kobenhavn",
        "ışık IŞIK",
        "Đorđe Dorde",
        "œuvre oeuvre",
        "factura facturas",
        "счёт счет",
        "Счета счетов",
        "цена цены",
        "τιμολόγιο ΤΙΜΟΛΟΓΙΑ",
        "החשבונית חשבונית",
        "והחשבוניות חשבונית",
        "שָׁלוֹם שלום",
        "الفاتورة فاتورة",
        "بالفاتورة فاتورة",
        "كِتَاب الكتاب",
        "أحمد احمد",
    ],
)
def test_either_form_of_a_word_finds_the_other(forms):
    one, other = forms.split()
    assert finds(one, other)
    assert finds(other, one)


@pytest.mark.parametrize(
    ("query", "written"),
    [
        ("Versicherung", "Haftpflichtversicherungsnummer"),
        ("Rechnungen", "Stromrechnung"),
        ("Tür", "Haustür"),
        ("גן", "הגן"),
    ],
)
def test_a_part_of_a_word_finds_the_word(query, written):
    assert finds(query, written)


def test_the_word_as_given_comes_before_its_other_forms():
    session = session_of(f"The invoices. {prose(300)}", "An invoice.", "We invoke it.")
    assert entries(session.recall("invoices")) == [1, 2]


def test_every_word_in_some_form_is_better_than_one_word_as_given():
    assert entries(session_of("Unpaid leave.", "One unpaid invoice.").recall("unpaid invoices")) == [2]


@pytest.mark.parametrize(("query", "near", "far"), [("tax", "taxes", "syntax"), ("4041", "4041", "140417")])
def test_a_short_word_or_a_number_isnt_found_inside_others(query, near, far):
    assert entries(session_of(near, far).recall(query)) == [1]


def test_an_index_that_kept_accents_is_rebuilt(home):
    session = session_of("счёт")
    session.recall("other")
    (index,) = home.rglob("*.sqlite")
    with closing(sqlite3.connect(index, isolation_level=None)) as database:
        database.execute("INSERT INTO texts (texts) VALUES ('delete-all')")
        database.execute("INSERT INTO texts (rowid, text) VALUES (1, 'счёт')")
        database.execute("UPDATE state SET stamp = '2' || substr(stamp, instr(stamp, ' '))")
    assert entries(session.recall("счет")) == [1]


@pytest.mark.parametrize("said", ["I will deploy to Lisbon.", "The target is Porto."])
def test_a_read_back_and_its_correction_are_found_and_shown(said):
    exchange = Exchange(
        read_back="I will deploy to Lisbon.", questions=[], corrections=["The target is Porto."], answer=""
    )
    log = store_at().create("agent")
    log.append(0, [Handoff(reason="budget", generation=2, opening=["Go."], document="Go.", interview=[exchange])])
    assert said in Session(log.id).recall(said.split()[-1])
    assert said in Session(log.id).recall(entry=1)
