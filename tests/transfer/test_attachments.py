"""Images across a handoff."""

import json

import pytest

from handoff import Context
from handoff.dialects.attachments import attachments_in, respelled
from tests.stage import DIALECTS, client_create, prose
from tests.stage.caller import long_chat


def image(dialect, data):
    return {
        "anthropic": {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": data}},
        "chat": {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{data}"}},
        "responses": {"type": "input_image", "image_url": f"data:image/png;base64,{data}", "detail": "auto"},
    }[dialect]


def text(dialect, words):
    return {"type": "input_text" if dialect == "responses" else "text", "text": words}


def test_a_question_arrives_with_its_picture_and_an_older_one_leaves_a_marker(dialect, wrapped, provider):
    caller = wrapped(dialect, budget=8_000).tell([image(dialect, "T0xE"), text(dialect, "Look.")])
    caller.send()
    caller.tell(prose(6_000)).history.append({"role": "assistant", "content": "I see."})
    caller.tell([image(dialect, "TkVX"), text(dialect, "What is this?")]).send()
    first = provider.work[-1]
    assert provider.of("note") and image(dialect, "TkVX") in [
        *attachments_in(first.body.get("input") or first.body["messages"])
    ]
    assert b"T0xE" not in first.raw and "stayed behind, by entry: 2." in first.text
    caller.create = Context(8_000).wrap(client_create(provider, dialect))
    caller.tell("And?").send()
    assert provider.work[-1].extends(first)


@pytest.mark.parametrize("dialect", ["anthropic", "responses"])
def test_the_newest_screenshot_crosses(dialect, busy, wrapped, provider, events):
    caller, shots = wrapped(dialect, budget=12_000).tell("Click around."), []
    while not events.of("handoff") and len(shots) < 40:
        caller.send()
        shots.append(f"U2hvdC{len(shots):02}")
        caller.give([text(dialect, prose(600)), image(dialect, shots[-1])])
    assert [each for each in shots if each.encode() in provider.work[-1].raw] == [shots[-2]]


@pytest.mark.parametrize(("name", "sees"), [("gpt-5", True), ("tiny-text", False)])
def test_another_model_gets_it_only_if_it_is_known_to_see(wrapped, provider, name, sees):
    caller = long_chat(wrapped("chat", caller={"model": "local-eyes"})).tell(
        [image("chat", "TkVX"), text("chat", "Look.")]
    )
    caller.send()
    assert provider.of("note") and b"TkVX" in provider.work[-1].raw
    caller.extra["model"] = name
    caller.tell("More.").send()
    assert (b"TkVX" in provider.work[-1].raw) == sees


@pytest.mark.parametrize("source", DIALECTS)
def test_an_image_is_spelled_in_the_childs_dialect(source, dialect):
    assert json.dumps(respelled(image(source, "TkVX"), source, dialect)) == json.dumps(image(dialect, "TkVX"))
