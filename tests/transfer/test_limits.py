import pytest

from handoff.budget.limits import limits
from handoff.providers.catalog import facts


@pytest.mark.parametrize(
    ("window", "output", "step", "budget"),
    [(100_000, 20_000, None, 64_000), (1_000_000, None, None, 160_000), (8_000, None, None, 5_600)],
)
def test_the_default_budget_is_most_of_what_the_window_leaves(window, output, step, budget):
    assert limits(None, window, output, step).budget == budget


def test_the_default_budget_stays_under_the_first_price_step():
    known = facts("claude-haiku-5-5")
    assert 80_000 < limits(None, known.window, None, known.price_step).budget < known.price_step == 100_000


def test_a_budget_past_the_assumed_window_is_believed_and_one_past_a_known_window_is_not():
    assert limits(500_000, None, None, None).budget == 500_000
    assert limits(500_000, 100_000, 20_000, None).budget == 64_000
