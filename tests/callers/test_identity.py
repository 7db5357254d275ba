"""A conversation finds its stored session after an upgrade only if its id is worked out as before."""

import inspect

import anthropic
import pytest

from handoff import Context, Session
from handoff.callers.frames import library_of
from handoff.integrations.rerouting import ModelCall, Rerouter

REQUEST = {"model": "claude-sonnet-5-5", "max_tokens": 100, "messages": [{"role": "user", "content": "Hello."}]}
REPLY = {"role": "assistant", "content": [{"type": "text", "text": "Hi."}], "stop_reason": "end_turn"}
NAMED = {"X-Handoff-Session": "Job 7"}


def client_of(kind, **settings):
    """Its address is fixed, since a cloud client's is part of its identity. Nothing is sent there."""
    library = library_of(anthropic.DefaultHttpxClient(verify=False))  # an older SDK has another
    http = library.Client(transport=library.MockTransport(lambda request: library.Response(200, json=REPLY)))
    return kind(base_url="http://127.0.0.1", api_key="sk-test-12345678", http_client=http, **settings)


def under_a_framework(client, thread):
    return Rerouter(Context(), lambda body, headers: ModelCall(thread)).client(client, None)


@pytest.mark.parametrize(
    ("session", "headers", "expected"),
    [
        (None, {}, "62bc19133e54ddb45bba"),
        ("job-7", {}, "job-7"),
        ("job-7", NAMED, "job-7-c6eb19cd9879d414"),
        ("for sk-test-12345678", {}, "for-masked-key-4c53baff85ba0e4b"),
    ],
)
def test_wrap_keeps_its_session_ids(session, headers, expected):
    Context().wrap(client_of(anthropic.Anthropic), session=session).messages.create(**REQUEST, extra_headers=headers)
    assert Session.ids() == [expected]


@pytest.mark.parametrize(
    ("thread", "headers", "expected"),
    [
        ("", {}, "48f343b625f86a6a2323"),
        ("", {"x-claude-code-session-id": "abc"}, "4474fc8694050581a5f6"),
        ("", {"cookie": "sid=alice"}, "48f343b625f86a6a2323"),
        ("t1", {"session_id": "abc"}, "t1.8b8ae3b997"),
        ("t1", NAMED, "job-7-8b8ae3b9973ed85c211d592994516bbe6c-37dc0a921bc0b739"),
        ("", NAMED | {"cookie": "sid=alice; lang=en"}, "job-7-d3adc05fd088175bb50ce71f8613954e92-ba1d8376e000b0f6"),
    ],
)
def test_the_gateway_keeps_its_session_ids(thread, headers, expected):
    under_a_framework(client_of(anthropic.Anthropic), thread).messages.create(**REQUEST, extra_headers=headers)
    assert Session.ids() == [expected]


@pytest.mark.parametrize(
    ("thread", "headers", "expected"),
    [
        ("", {}, "76e4893ee47c3c50f927"),
        ("t1", {}, "t1.5133d9e61e"),
        ("t1", NAMED, "job-7-5133d9e61eff4fb8afb4be5fe16a6fbdf2-bcfa069733eb4e4b"),
    ],
)
def test_a_cloud_client_keeps_its_session_ids(thread, headers, expected):
    if "api_key" not in inspect.signature(anthropic.AnthropicBedrock).parameters:
        pytest.skip("this SDK's Bedrock client takes no API key, which these ids were made with")
    client = client_of(anthropic.AnthropicBedrock, aws_region="us-east-1")
    under_a_framework(client, thread).messages.create(**REQUEST, extra_headers=headers)
    assert Session.ids() == [expected]
