import json

import pytest

from handoff import Session
from handoff.dialects import DIALECTS
from handoff.dialects.base import Clips
from handoff.session.entries import Message
from tests.stage import Caller, client_create, prose, reading
from tests.stage.proxy_thread import serving

SPELLINGS = pytest.mark.parametrize("spell", [str.title, str.upper])


def respelled(message, spell):
    return {**message, "role": spell(message["role"])} if isinstance(message, dict) and "role" in message else message


@SPELLINGS
@pytest.mark.parametrize("role", ["user", "assistant", "system", "developer", "tool"])
def test_a_role_is_read_in_any_case(dialect, role, spell):
    def facts(message):
        entry = Message(dialect=dialect, message=message)
        return entry.parts, entry.from_model, DIALECTS[dialect].is_instruction(message)

    message = {"role": role, "content": "Hello.", "tool_call_id": "a"}
    assert facts(respelled(message, spell)) == facts(message)


def test_a_clipped_message_keeps_its_spelling_and_its_place_in_the_count():
    message = {"role": "User", "content": [{"type": "text", "text": text} for text in ("short", "long")]}
    clipped = DIALECTS["chat"].clipped(message, Clips({1: "l…"}))
    assert (clipped["role"], [block["text"] for block in clipped["content"]]) == ("User", ["short", "l…"])


@pytest.fixture
def lenient(provider, monkeypatch):
    """A provider that takes a role in any case."""
    strict = reading.items_of

    def items_of(dialect, body):
        key = DIALECTS[dialect].history_key
        return strict(dialect, {**body, key: [respelled(message, str.lower) for message in body[key]]})

    monkeypatch.setattr(reading, "items_of", items_of)


@SPELLINGS
@pytest.mark.usefixtures("lenient")
@pytest.mark.parametrize("way", ["wrap", "proxy"])
def test_a_caller_that_spells_roles_its_own_way_is_handed_off(dialect, spell, way, model, provider, wrapped, events):
    with serving(provider.url + "/v1", events) as proxy:
        caller = wrapped(dialect) if way == "wrap" else Caller(dialect, client_create(proxy, dialect))
        for turn in range(6):
            caller.history += [{"role": spell("user"), "content": f"Question {turn}."}]
            model.moves[None] = [prose(1_200, turn)]
            caller.create(**caller.request())
            caller.history += [{"role": spell("assistant"), "content": prose(1_200, turn)}]
    assert json.loads(provider.work[0].raw)[DIALECTS[dialect].history_key][-1]["role"] == spell("user")
    assert "Question 0.\n</user_message>" in provider.work[-1].text
    assert len(Session.ids()) == 1 and events.of("handoff")
