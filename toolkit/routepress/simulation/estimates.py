"""Rates and means with 95% confidence intervals, gathered in constant memory."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from math import copysign, inf, log, pi, sqrt, tan
from statistics import NormalDist
from typing import NamedTuple

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def chance_of(z: float) -> float:
    """How often luck alone strays this many standard errors, either way."""
    return 2 * NormalDist().cdf(-abs(z))


@dataclass(slots=True)
class Rate:
    """A shared win is a fraction of a hit."""

    hits: float = 0
    tries: float = 0

    def add(self, hit: float) -> None:
        self.hits += hit
        self.tries += 1

    @property
    def value(self) -> float:
        return self.hits / self.tries if self.tries else 0

    def estimate(self) -> Estimate | None:
        """Wilson's interval, which stays honest near 0 and 1."""
        if not self.tries:
            return None
        rate, weight = self.value, _Z**2 / self.tries
        centre = (rate + weight / 2) / (1 + weight)
        reach = sqrt(max(0, weight * rate * (1 - rate)) + weight**2 / 4) / (1 + weight)
        return Estimate(rate, max(0, min(rate, centre - reach)), min(1, max(rate, centre + reach)))

    def chance_if(self, true_rate: float) -> float:
        """How often luck alone would stray as far from `true_rate`. It holds for few tries too."""
        if not self.tries or not 0 < true_rate < 1:
            return 1
        # The likelihood-ratio statistic, with half a hit given back because hits are whole.
        excess = self.hits - true_rate * self.tries
        rate = true_rate + copysign(max(0, abs(excess) - 0.5), excess) / self.tries
        surprise = rate * log(rate / true_rate) + (1 - rate) * log((1 - rate) / (1 - true_rate))
        return chance_of(sqrt(max(0, 2 * self.tries * surprise)))

    def chance_of_gap(self, other: "Rate") -> float:
        """How often luck alone would part two samples of one rate as far."""
        if not (self.tries and other.tries):
            return 1
        pooled = (self.hits + other.hits) / (self.tries + other.tries)
        scale = 1 / self.tries + 1 / other.tries
        error = sqrt(max(0, pooled * (1 - pooled) * scale))
        return chance_of(max(0, abs(self.value - other.value) - scale / 2) / error) if error else 1


@dataclass(slots=True)
class GroupedRate:
    """A rate whose tries come in groups that share their luck, such as all the tickets of one game."""

    _groups: Counter[tuple[int, int]] = field(default_factory=Counter)

    def add(self, hits: int, tries: int) -> None:
        self._groups[hits, tries] += 1

    def _pooled(self) -> Rate:
        groups = self._groups.items()
        return Rate(
            sum(hits * times for (hits, _), times in groups),
            sum(tries * times for (_, tries), times in groups),
        )

    @property
    def value(self) -> float:
        return self._pooled().value

    def estimate(self) -> Estimate | None:
        """Wilson's interval, for as many independent tries as would scatter as much as the groups do."""
        pooled = self._pooled()
        scatter = sum(
            times * (hits - pooled.value * tries) ** 2 for (hits, tries), times in self._groups.items()
        )
        if_independent = pooled.hits * (1 - pooled.value)
        worth = if_independent / scatter if scatter > if_independent else 1
        return Rate(pooled.hits * worth, pooled.tries * worth).estimate()


@dataclass(slots=True)
class Mean:
    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    def over(self, count: int) -> "Mean":
        """The same values, with zeros to make up `count`."""
        return Mean(count, self.total, self.squares)

    @property
    def value(self) -> float:
        return self.total / self.count if self.count else 0

    @property
    def error(self) -> float:
        if self.count < 2:
            return inf
        return sqrt(max(0, self.squares - self.total * self.value) / (self.count - 1) / self.count)

    def estimate(self) -> Estimate | None:
        """Student's interval. One value alone gives no idea of the spread, so its interval is endless."""
        if not self.count:
            return None
        reach = _student(self.count - 1) * self.error if self.count > 1 else inf
        return Estimate(self.value, self.value - reach, self.value + reach)

    def chance_if_zero(self) -> float:
        """Tests with the spread round zero, which keeps a few equal values from passing as a certainty."""
        return chance_of(self.total / sqrt(self.squares)) if self.squares else 1


def _student(freedom: int) -> float:
    """The t that matches `_Z`: exact for 1 and 2 degrees of freedom, then Fisher's series."""
    if freedom == 1:
        return tan(pi * CONFIDENCE / 2)
    if freedom == 2:
        return CONFIDENCE * sqrt(2 / (1 - CONFIDENCE**2))
    z = _Z
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return sum(term / freedom**power for power, term in enumerate(terms))


@dataclass(slots=True)
class Spread:
    """How often each whole number came up."""

    counts: Counter[int] = field(default_factory=Counter)

    def add(self, value: int) -> None:
        self.counts[value] += 1

    def percentile(self, share: float) -> int:
        """The least value that is no lower than this share of all."""
        values = sorted(self.counts)
        wanted = share * self.counts.total()
        running = accumulate(self.counts[value] for value in values)
        return next(value for value, seen in zip(values, running, strict=True) if seen >= wanted)
