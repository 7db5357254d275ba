import random

import pytest

from handoff.evaluation.results import Answer, MarkedProbe
from handoff.evaluation.scores import difference, wilson


def probes(*handoffs):
    """Each handoff is a list of (new, old) marks."""
    return [
        MarkedProbe("s", number, "why", "?", "!", {"new": Answer("", new), "old": Answer("", old)})
        for number, marks in enumerate(handoffs)
        for new, old in marks
    ]


def test_wilsons_interval():
    assert wilson(8, 10) == pytest.approx((0.490, 0.943), abs=0.001)


@pytest.mark.parametrize(("lost", "within"), [(0, True), (3, True), (5, False)])
def test_a_few_probes_of_twelve_are_within_the_error(lost, within):
    found = difference("new", "old", probes([(0, 1)] * lost + [(1, 1)] * (12 - lost)))
    assert found.difference == pytest.approx(-lost / 12) and found.within_error == within and found.error > 0.1


def test_one_bad_handoff_among_three_is_within_the_error():
    assert difference("new", "old", probes([(0, 1)] * 12, [(1, 1)] * 12, [(1, 1)] * 12)).within_error
    assert not difference("new", "old", probes(*[[(0, 1)] * 4 + [(1, 1)] * 8] * 3)).within_error


@pytest.mark.parametrize("handoffs", [1, 3, 8])
@pytest.mark.parametrize("share", [0.5, 0.9])
def test_equal_variants_are_called_different_about_one_time_in_twenty_at_most(handoffs, share):
    chance = random.Random(1)

    def trial():
        marks = [[(chance.random() < share, chance.random() < share) for _ in range(12)] for _ in range(handoffs)]
        return difference("new", "old", probes(*marks))

    assert sum(not trial().within_error for _ in range(600)) <= 36
