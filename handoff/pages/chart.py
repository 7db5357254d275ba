"""The geometry of a chart. Shapes are drawn in a 1000 by 1000 box that the page stretches, and labels are HTML."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

SIDE = 1_000
MOST_POINTS = 800


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[float]
    colour: int
    filled: bool = False


@dataclass(frozen=True)
class Chart:
    title: str
    series: Sequence[Series]
    marks: Sequence[int] = field(default_factory=list)  # the steps that a handoff came before
    unit: str = ""
    peaks: Sequence[int] = field(default_factory=list)  # for each mark, the value that it cut short

    @property
    def steps(self) -> int:
        return max((len(each.values) for each in self.series), default=0)

    @property
    def top(self) -> float:
        """A round number at or above the highest value."""
        highest = max([*(max(each.values, default=0) for each in self.series), *self.peaks], default=0) or 1
        power: float = 10 ** math.floor(math.log10(highest))
        return next(power * step for step in (1, 2, 4, 6, 8, 10) if power * step >= highest)

    @property
    def ticks(self) -> list[str]:
        values = (self.top, self.top / 2, 0)
        return [f"{self.unit}{each / 1000:g}K" if each >= 1000 else f"{self.unit}{each:g}" for each in values]

    def x(self, step: float) -> str:
        return f"{SIDE * step / max(1, self.steps):.1f}"

    @property
    def dots(self) -> list[str]:
        top, pairs = self.top, zip(self.marks, self.peaks, strict=False)
        return [f"{self.x(step)} {SIDE - SIDE * peak / top:.1f}" for step, peak in pairs]

    def points(self, series: Series) -> str:
        """One tread for each step. In a long session, one for the highest of every few."""
        top, stride = self.top, math.ceil(max(1, len(series.values)) / MOST_POINTS)
        points = [f"0,{SIDE}"] * series.filled
        for start in range(0, len(series.values), stride):
            group = series.values[start : start + stride]
            y = f"{SIDE - SIDE * max(group) / top:.1f}"
            points += [f"{self.x(start)},{y}", f"{self.x(start + len(group))},{y}"]
        return " ".join(points + [f"{self.x(len(series.values))},{SIDE}"] * series.filled)
