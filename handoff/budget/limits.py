"""How large a context may grow, from the settings and what is known of the model."""

from dataclasses import dataclass

from handoff.dialects.parts import bytes_in

LEAST_BUDGET = 1_000
LEAST_WINDOW = 2_000
ASSUMED_WINDOW = 128_000
MOST_BUDGET = 160_000
MOST_RESERVE = 32_000
LEAST_OPENING = 500  # the fixed words of an opening take half of this
CARRY = 1 / 6  # of the budget, by default
USUAL_CARRY = 6_800  # tokens, at most. What the next edits need doesn't grow with the budget.
CROWDED = 0.65  # with more of the budget gone to system prompt and tools, a child would start nearly full


@dataclass(frozen=True, slots=True)
class Limits:
    window: int
    reserve: int  # for the reply
    budget: int

    @property
    def ceiling(self) -> int:
        """The largest prompt that the window holds."""
        return self.window - self.reserve

    @property
    def opening_bytes(self) -> int:
        return bytes_in(max(self.budget // 4, LEAST_OPENING))

    @property
    def result_bytes(self) -> int:
        return bytes_in(self.budget // 8)

    def crowded(self, overhead: int) -> bool:
        return overhead > CROWDED * self.budget

    def threshold(self, overhead: int) -> int:
        """The size past which to hand off."""
        if not self.crowded(overhead):
            return self.budget
        free = max(0, self.ceiling - overhead)
        return max(self.budget, overhead + min(int(0.8 * free), MOST_BUDGET))


def reply_limit(window: int | None) -> int | None:
    """The output limit for a request of our own. In a small window, a reply is held to an eighth of it."""
    return window // 8 if window and window < ASSUMED_WINDOW else None


def limits(budget: int | None, window: int | None, output: int | None, price_step: int | None) -> Limits:
    """Works out the limits from the settings, the request's output limit, and the size at which the price rises."""
    if window is None:
        # Whoever sets a budget past the assumed window, or an output limit past half of it, knows of a larger one.
        window = max(ASSUMED_WINDOW, 2 * (output or 0), int((budget or 0) * 1.25) + (output or MOST_RESERVE))
    reserve = min(output or min(window // 8, MOST_RESERVE), window // 2)
    usable = window - reserve
    if budget is None:
        budget = min(int(0.8 * usable), MOST_BUDGET)
        if price_step:
            budget = min(budget, int(0.9 * price_step))
    elif budget > usable:
        budget = int(0.8 * usable)
    return Limits(window, reserve, max(budget, LEAST_BUDGET))
