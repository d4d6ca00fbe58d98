"""Pools every playtest so far, and foretells the wins of each seat and each style."""

from collections.abc import Sequence
from functools import cached_property
from math import hypot, sqrt
from statistics import fmean

from routepress.core.ruleset import Ruleset
from routepress.design.balancing.changes import value_at
from routepress.design.balancing.contract import balancing_of
from routepress.design.balancing.fitting import Belief, Fit, Sample, Terms
from routepress.design.balancing.rounds import DRIFT, Round, sampling_error, wins_a_point
from routepress.simulation.tally import SCORE, Record, Tally

# Changes move these less than they move a ticket.
_STYLE_DRIFT = DRIFT / 2
_SEAT_DRIFT = DRIFT / 4
_TRUST_IN_SCORES = 0.7
_LUCK_LEFT = 0.7
_SEAT_WINS_A_POINT = 1.25
"""Against `wins_a_point`, as measured. A seat's lead is largest in the close games."""


class SeatingForecast:
    def __init__(self, rounds: Sequence[Round]) -> None:
        self._rounds, self._tally = rounds, rounds[-1].tally
        self._fair = 1 / len(self._tally.seats)

    def of_seat(self, seat: int, extras: Sequence[int]) -> Belief:
        """Its share of wins, if each seat had that head start."""
        return self._seats.belief(_seat_terms(seat, extras))

    @property
    def wins_an_extra(self) -> float:
        return self._seats.mean({"extra": 1})

    def of_style(self, style: str) -> Belief:
        samples = (
            self._sample(
                {"level": 1}, Belief(wins.value, sampling_error(wins, self._fair)), played, _STYLE_DRIFT
            )
            for played in self._rounds
            if (wins := played.tally.styles[style].wins).tries
        )
        return Fit(samples, {"level": Belief(self._fair, 0.2 * self._fair)}).belief({"level": 1})

    def _sample(self, terms: Terms, wins: Belief, played: Round, drift: float) -> Sample:
        """The more has changed since a round, the less it counts."""
        drifted = drift * self._fair * sqrt(self._rounds[-1].upheaval - played.upheaval)
        return Sample(terms, wins.mean, hypot(wins.error, drifted))

    def _steadied(self, seat: Record, tally: Tally) -> Belief:
        """A seat's mean score tells of its wins with less luck than the wins themselves."""
        by_score = self._fair + _SEAT_WINS_A_POINT * wins_a_point(tally) * (
            seat.score.value - tally.mean(SCORE).value
        )
        wins = _TRUST_IN_SCORES * by_score + (1 - _TRUST_IN_SCORES) * seat.wins.value
        return Belief(wins, _LUCK_LEFT * sampling_error(seat.wins, self._fair))

    @cached_property
    def _seats(self) -> Fit:
        ruleset, players = self._tally.series.ruleset, len(self._tally.seats)
        head_start = balancing_of(ruleset).head_start(ruleset)
        slope = head_start.points * wins_a_point(self._tally) if head_start else 0
        samples = (
            self._sample(
                _seat_terms(seat, extras_of(played.tally.series.ruleset, players)),
                self._steadied(record, played.tally),
                played,
                _SEAT_DRIFT,
            )
            for played in self._rounds
            for seat, record in enumerate(played.tally.seats)
            if record.wins.tries
        )
        # Each seat falls behind the one before it by much the same.
        priors = {
            "level": Belief(self._fair, 1e-4),
            "order": Belief(0, 0.3 * self._fair),
            "own": Belief(0, 0.015 * self._fair),
            "extra": Belief(slope, slope / 3 + 1e-4),
        }
        return Fit(samples, priors)


def extras_of(ruleset: Ruleset, players: int) -> tuple[int, ...]:
    """Each seat's head start."""
    head_start = balancing_of(ruleset).head_start(ruleset)
    written = value_at(ruleset, head_start.key) if head_start else None
    return ruleset.players.by_seat(written or ())[:players]


def _seat_terms(seat: int, extras: Sequence[int]) -> Terms:
    order = (seat + 0.5) / len(extras) - 0.5
    return {"level": 1, "order": order, ("own", seat): 1, "extra": extras[seat] - fmean(extras)}
