"""Where a parent ends in opencode's history."""

import pytest

from handoff.hosts.agents.opencode_history import last_point, split_at
from handoff.hosts.host import NoFork


def version_2(*last):
    steps = [{"type": "user"}, {"type": "assistant", "finish": "tool-calls"}, *last]
    return [step | {"id": f"msg_{at}"} for at, step in enumerate(steps)]


def version_1(*last):
    steps = [({"role": "user"}, "text"), ({"role": "assistant", "finish": "tool-calls"}, "tool"), *last]
    return [{"info": info | {"id": f"msg_{at}"}, "parts": [{"type": kind}]} for at, (info, kind) in enumerate(steps)]


@pytest.mark.parametrize(
    "messages",
    [
        version_2({"type": "compaction", "status": "running"}),
        version_1(({"role": "user"}, "compaction"), ({"role": "assistant"}, "text"), ({"role": "user"}, "text")),
    ],
)
def test_a_parent_ends_before_its_compaction_and_is_asked_without_the_results_that_it_was_never_sent(messages):
    assert last_point(messages) == "msg_1"
    assert split_at(messages, "msg_1", with_unsent=True) == (messages[:2], "msg_2")
    assert split_at(messages, "msg_1", with_unsent=False) == (messages[:1], "msg_1")


def test_a_compaction_that_has_ended_is_part_of_the_history():
    messages = version_1(({"role": "user"}, "compaction"), ({"role": "assistant", "finish": "stop"}, "text"))
    assert last_point(messages) == "msg_3"
    assert split_at(messages, "msg_3", with_unsent=False) == (messages, None)


def test_a_parent_whose_messages_were_deleted_is_not_mistaken_for_the_child():
    with pytest.raises(NoFork):
        split_at(version_2(), "msg_7", with_unsent=True)
