"""How likely a playtest is to report each seat, style, ticket and route, by the playtest's own limits."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache
from math import hypot, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from routepress.design.balancing.changes import TICKETS
from routepress.design.balancing.contract import Numbers
from routepress.design.balancing.fitting import Belief
from routepress.design.balancing.forecast import TRAITS, Forecast, Trait
from routepress.design.balancing.rounds import Card
from routepress.design.balancing.seating import extras_of
from routepress.maps.ruleset import MapRuleset
from routepress.simulation import design_checks as checks
from routepress.simulation.estimates import CONFIDENCE, Rate

_NORMAL = NormalDist()
_KEPT_ERROR = 0.1
_RISK_OF_AN_EXCESS = 2
_NEAR_A_LIMIT = 0.03
LASTING_ERROR = 0.035
"""How far off a goal's forecast stays however much is played, as a share of what is usual."""


class Concern(NamedTuple):
    """`code` is the finding's, and `number` says which seat, style, goal or route.

    `risk` is the chance of that finding if the forecast is right, and `doubt` allows for its being wrong.
    One that `is_found` by a playtest needs advice, even if the forecast puts it down to luck.
    """

    code: str
    number: int
    risk: float = 1
    doubt: float = 1
    is_found: bool = False

    @property
    def subject(self) -> tuple[str, int]:
        """The same for all that may be found of one goal."""
        return (TICKETS if self.code in checks.OF_GOALS else self.code), self.number


class Risks:
    """For a playtest of so many `games`."""

    def __init__(self, forecast: Forecast, games: int) -> None:
        self.forecast = forecast
        self.as_played = cache(self.of_card)
        tally = self._tally = forecast.tally
        self._games = games
        self._scale = games / max(tally.finished, 1)
        tested = len(tally.seats) + len(tally.styles) + 3 * len(tally.goals) + len(tally.route_use())
        self._beyond_noise = _NORMAL.inv_cdf(1 - (1 - CONFIDENCE) / 2 / tested)
        self._usual = {trait: forecast.usual(trait) for trait in TRAITS}
        self._offers = tally.all_goals.kept.tries * self._scale / max(len(tally.goals), 1)
        self._are_chosen, self._sway = tally.goals_are_chosen, tally.goals_differ_in_holders

    def after(self, ruleset: MapRuleset) -> "Risks":
        """For a later version. `as_played` still answers for the one that was played."""
        other = copy(self)
        other.forecast = self.forecast.after(ruleset)
        return other

    def concerns(self) -> list[Concern]:
        """The worst first. A goal comes once, with all its risks under the code of the largest."""
        endings = [
            Concern(checks.STALLS if ending.finished else checks.CANNOT_END, number)
            for number, (ending, _) in enumerate(self._tally.ending_rates())
            if ending.stalled or not ending.finished
        ]
        others = (
            [*self._seats(), *self._styles(), *self._goals(), *self._routes()] if self._tally.finished else []
        )
        return [*endings, *sorted(others, key=lambda concern: -concern.risk)]

    def of_card(self, card: Card, error: float = 0) -> float:
        """`error` is how far off the forecast may be, as a share of what is usual."""
        beliefs = [Belief(self.forecast.mean_of_card(card, t), error * self._usual[t]) for t in TRAITS]
        # A ticket that is seldom kept escapes notice, and that is no mend.
        beliefs[-1] = Belief(beliefs[-1].mean, _KEPT_ERROR)
        return sum(self._card_risks(beliefs, least_kept=self._usual["kept"]).values())

    def of_gaps(self, trait: Trait, gaps: Numbers, errors: Numbers | float) -> Numbers:
        """For many goals at once, each held as often as most. All is in shares of what is usual."""
        usual = min(max(self._usual[trait], 0.01), 0.99)
        luck = sqrt((1 - usual) / usual / max(self._offers * self._usual["kept"], 1))
        excess = (abs(gaps) if trait == "wins" else -gaps) - max(checks.GOAL_GAP, self._beyond_noise * luck)
        return risk_of(excess, np.hypot(errors, luck))

    def limit_of_routes(self) -> float:
        """A route is reported if it is built less often than this. A short playtest needs it never built."""
        luck = sqrt(checks.LEAST_BUILT * (1 - checks.LEAST_BUILT) / self._games)
        return max(checks.LEAST_BUILT - self._beyond_noise * luck, checks.LEAST_BUILT / 6)

    def _card_risks(self, beliefs: Sequence[Belief], least_kept: float = 0.05) -> dict[str, float]:
        wins, completed, kept = beliefs
        held = self._offers * min(max(kept.mean, least_kept), 1)
        usual = self._usual
        return {
            checks.STRONG: self._beyond(wins, usual["wins"], checks.GOAL_GAP, held) * self._sway,
            checks.WEAK: self._beyond(wins, usual["wins"], -checks.GOAL_GAP, held) * self._sway,
            checks.HARD: self._beyond(completed, usual["completed"], -checks.GOAL_GAP, held),
            checks.SHUNNED: self._beyond(kept, checks.LEAST_KEPT, -1e-9, self._offers) * self._are_chosen,
        }

    def _beyond(self, belief: Belief, fair: float, gap: float, tries: float) -> float:
        """The chance that a rate is found above `fair` by `gap` of it, or below if `gap` is negative."""
        if not (tries and 0 < fair < 1):
            return 0
        limit = max(abs(gap) * fair, self._beyond_noise * sqrt(fair * (1 - fair) / tries))
        rate = min(max(belief.mean, 0.01), 0.99)
        excess = belief.mean - fair if gap > 0 else fair - belief.mean
        return _NORMAL.cdf((excess - limit) / hypot(belief.error, sqrt(rate * (1 - rate) / tries)))

    def _either_way(self, code: str, number: int, belief: Belief, fair: float, *size: float) -> Concern:
        gap, tries = size
        risk, doubt = (
            self._beyond(each, fair, gap, tries) + self._beyond(each, fair, -gap, tries)
            for each in (Belief(belief.mean, LASTING_ERROR * fair / 2), belief)
        )
        return Concern(code, number, risk, doubt)

    def _seats(self) -> Iterator[Concern]:
        """As one, since one change serves them all."""
        players = len(self._tally.seats)
        extras = extras_of(self.forecast.ruleset, players)
        beliefs = (self.forecast.seating.of_seat(seat, extras) for seat in range(players))
        yield _as_one(
            [
                self._either_way(checks.SEAT, seat, belief, 1 / players, checks.SEAT_GAP, self._games)
                for seat, belief in enumerate(beliefs)
            ]
        )

    def _styles(self) -> Iterator[Concern]:
        wins, usual = checks.compared_styles(self._tally)
        styles = [
            self._either_way(
                checks.STYLE,
                n,
                self.forecast.seating.of_style(style),
                usual,
                checks.STYLE_GAP,
                rate.tries * self._scale,
            )
            for n, (style, rate) in enumerate(wins.items())
        ]
        if styles:
            yield _as_one(styles)

    def _goals(self) -> Iterator[Concern]:
        for number, card in enumerate(self.forecast.cards if self._tally.all_goals.wins.tries else ()):
            beliefs = [self.forecast.of_card(card, trait) for trait in TRAITS]
            settled = [
                Belief(b.mean, LASTING_ERROR * self._usual[t]) for t, b in zip(TRAITS, beliefs, strict=True)
            ]
            risks, doubts = self._card_risks(settled), self._card_risks(beliefs)
            yield _as_one([Concern(code, number, risks[code], doubts[code]) for code in risks])

    def _routes(self) -> Iterator[Concern]:
        for number, (_, use) in enumerate(self._tally.route_use()):
            belief = _measured(use)
            risk, doubt = (
                self._beyond(b, checks.LEAST_BUILT, -1e-9, self._games) for b in (_sure(belief), belief)
            )
            yield Concern(checks.IDLE, number, risk, doubt)


def risk_of(excess: Numbers, errors: Numbers) -> Numbers:
    """The chance of lying over a limit, by a bell curve.

    Near the limit and beyond, more is added. Otherwise what is sure to be found could get no worse or better.
    """
    sigmas = excess / errors
    # NumPy has no error function. This stands in for it, to within 0.0002.
    chance = (1 + np.tanh(0.79788 * sigmas * (1 + 0.044715 * sigmas**2))) / 2
    return np.asarray(chance + _RISK_OF_AN_EXCESS * np.maximum(excess + _NEAR_A_LIMIT, 0))


def _as_one(concerns: Sequence[Concern]) -> Concern:
    worst = max(concerns, key=lambda concern: concern.risk)
    return worst._replace(risk=sum(c.risk for c in concerns), doubt=sum(c.doubt for c in concerns))


def _sure(belief: Belief) -> Belief:
    return Belief(belief.mean, 0)


def _measured(rate: Rate) -> Belief:
    return Belief(rate.value, sqrt(rate.value * (1 - rate.value) / max(rate.tries, 1)))
