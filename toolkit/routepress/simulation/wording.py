"""Figures as a report says them."""

from math import isfinite

from routepress.simulation.estimates import Estimate

NOTHING = "-"


def games_in_words(games: int) -> str:
    return "1 game" if games == 1 else f"{games:,} games"


def percent(rate: float) -> str:
    """Whole percents, but a rate never rounds to none or all unless it is."""
    if 0 < rate < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < rate < 1 else f"{rate:.0%}"


def figure(value: float, *, rate: bool, signed: bool = False) -> str:
    sign = "+" if signed else ""
    return f"{value:{sign}z.1%}" if rate else f"{value:{sign}z.1f}"


def _interval(estimate: Estimate | None, *, rate: bool, signed: bool = False) -> str:
    """`22.4 to 27.8`, without the unit that the figure beside it shows."""
    if estimate is None or not isfinite(estimate.low):
        return NOTHING
    ends = (figure(end, rate=rate, signed=signed).rstrip("%") for end in (estimate.low, estimate.high))
    return " to ".join(ends)


def with_interval(estimate: Estimate | None, *, rate: bool, signed: bool = False) -> str:
    if estimate is None:
        return NOTHING
    value = figure(estimate.value, rate=rate, signed=signed)
    between = _interval(estimate, rate=rate, signed=signed)
    return value if between == NOTHING else f"{value} ({between})"
