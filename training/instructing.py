"""Fits the weights by which sentences of the user's are ranked: uv run python -m training.instructing

A model wrote and labelled the sentences in `binding.txt` and `other.txt`.
"""

import json
import math
import random
from collections import Counter, defaultdict
from pathlib import Path

from handoff.carry import instructing
from handoff.carry.instructing import odds, scale

PASSES, RATE, DECAY, LEAST_COUNT = 30, 0.5, 0.015, 3


def examples():
    for name, label in (("binding.txt", 1), ("other.txt", 0)):
        lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
        yield from ((instructing.features(each), label) for each in lines if each.strip())


def fit(data):
    counts = Counter(each for features, _ in data for each in features)
    weights, chance = defaultdict(float), random.Random(0)
    for number in range(PASSES):
        rate = RATE / (1 + number / 5)
        for features, label in chance.sample(data, len(data)):
            error = label - 1 / (1 + math.exp(-odds(weights, features)))
            weights[""] += 0.1 * rate * error
            for each in features:
                if counts[each] >= LEAST_COUNT:
                    weights[each] += rate * (error / scale(features) - DECAY * weights[each] / counts[each])
    return {each: round(weight, 1) for each, weight in sorted(weights.items()) if abs(weight) >= 0.25 or not each}


if __name__ == "__main__":
    data = list(examples())
    trial = fit([each for at, each in enumerate(data) if at % 5])
    right = sum((odds(trial, features) > 0) == label for features, label in data[::5])
    print(f"Fitted on four fifths, it labels {right} of the other {len(data[::5])} as given.")
    Path(instructing.__file__).with_suffix(".json").write_text(json.dumps(fit(data), indent=0) + "\n", "utf-8")
