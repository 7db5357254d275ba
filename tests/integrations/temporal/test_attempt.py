"""An attempt counts itself lost no later than Temporal can."""

import time

import pytest

from handoff.events import PickedUpEvent
from handoff.integrations.temporal.attempt import Attempt
from handoff.integrations.temporal.workflow import Leg


@pytest.mark.parametrize(
    ("timeout", "confirmed", "silence", "lost"),
    [(30, False, 24, False), (30, False, 26, True), (8, False, 4, True), (8, True, 7, False), (8, True, 9, True)],
)
def test_silence_is_counted_from_the_last_heartbeat_that_temporal_surely_had(
    monkeypatch, timeout, confirmed, silence, lost
):
    now = 0
    monkeypatch.setattr(time, "monotonic", lambda: now)
    attempt = Attempt(None, None, Leg("run", 1, 1, 0, timeout), PickedUpEvent(worker="a", attempt=1), print)
    for now in range(60):
        attempt.beat(now if confirmed else None)
    assert not attempt.disowned
    now += silence
    for _ in range(2):
        attempt.beat()
        assert attempt.disowned == lost
