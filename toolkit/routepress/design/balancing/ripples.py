"""What a change to one ticket does to the others, whose holders are sometimes dealt it too."""

import numpy as np

from routepress.design.balancing.concerns import Risks
from routepress.design.balancing.contract import Hands, Holding, Numbers
from routepress.design.balancing.rounds import Card

_ERROR = 0.045
_BEYOND_HELP = 0.15
"""A ticket at more risk than this will be changed itself, so what happens to it does not count."""
_LEAST_KEPT = 0.05


class Ripples:
    def __init__(self, risks: Risks, hands: Hands) -> None:
        self._risks, self._hands, forecast = risks, hands, risks.forecast
        self._usual = forecast.usual("wins") or 1
        self._holdings = [self._holding(card) for card in forecast.cards]
        self._kept = np.array([max(holding.kept, _LEAST_KEPT) for holding in self._holdings])
        self._worth = np.array([sum(holding.worth.values()) for holding in self._holdings])
        self._wins = np.array([forecast.mean_of_card(card, "wins") for card in forecast.cards])
        self._before = self._risks_of(self._wins, self._kept)

    def added_risk(self, number: int, card: Card, copies: int) -> float:
        """To all the other tickets, if `card` takes the place of one. Below 0, it helps them."""
        holding, forecast = self._holding(card), self._risks.forecast
        points = copies * (self._pull(holding) - self._pull(self._holdings[number]))
        wins, kept = self._wins + forecast.slope("wins", "hand") * points, self._kept.copy()
        wins[number], kept[number] = forecast.mean_of_card(card, "wins"), max(holding.kept, _LEAST_KEPT)
        added = (self._risks_of(wins, kept) - self._before) * (self._before < _BEYOND_HELP)
        return float(added.sum() - added[number])

    def _holding(self, card: Card) -> Holding:
        assert card.ends
        return self._hands.holding(card.ends, card.points, card.long)

    def _pull(self, holding: Holding) -> Numbers:
        """The points by which a ticket lifts the mean hand of each other."""
        return np.asarray((holding.worth_beside - holding.kept_beside * self._worth) / self._kept)

    def _risks_of(self, wins: Numbers, kept: Numbers) -> Numbers:
        gaps = (wins - wins @ kept / kept.sum()) / self._usual
        return self._risks.of_gaps("wins", gaps, _ERROR)
