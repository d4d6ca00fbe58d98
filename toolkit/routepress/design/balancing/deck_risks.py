"""What a playtest would report of many decks at once, where one card's change moves all the others."""

from collections.abc import Sequence

import numpy as np

from routepress.design.balancing.concerns import Risks
from routepress.design.balancing.contract import Indices, Numbers, Outlook
from routepress.design.balancing.forecast import Trait
from routepress.design.balancing.rounds import RIPPLE, Card
from routepress.maps.network import Route

_TRAITS: tuple[Trait, ...] = ("wins", "completed")
_NEAR_THE_LIMIT = 0.03
_COST_OF_A_SHORTFALL = 2
"""As risk, for each share of the average. Without it, a card that is sure to be found could not get worse."""
_ROUTE_ERROR = 0.25
_SELDOM = 0.003
"""Added to each route's use, so that one that is never built has a ratio too."""


class DeckRisks:
    """Games say how the last round's deck fared, and an `Outlook` how another differs from it."""

    def __init__(self, risks: Risks, cards: Sequence[Card], routes: Sequence[Route]) -> None:
        self._risks, forecast = risks, risks.forecast
        played = forecast.played_deck
        self._points = np.array([card.points for card in cards])
        self._played = np.array([played.chances.get(card.identity, np.nan) for card in cards])
        self._apart = {t: np.array([forecast.apart_from_chance(card, t) for card in cards]) for t in _TRAITS}
        use = {route.name: rate.value for route, rate in forecast.tally.route_use()}
        self._use, self._built = (
            np.array([rates[route.name] for route in routes]) + _SELDOM for rates in (use, played.built)
        )

    def of(self, decks: Indices, outlook: Outlook) -> Numbers:
        """A row for each deck: the chance of a finding on each of its cards, and then on each route."""
        cards = sum(self._of_cards(decks, outlook.chances, trait) for trait in _TRAITS)
        return np.hstack([cards, self._of_routes(outlook.built)])

    def _of_cards(self, decks: Indices, chances: Numbers, trait: Trait) -> Numbers:
        forecast, apart = self._risks.forecast, self._apart[trait]
        slopes = forecast.slope(trait, "chance") + forecast.slope(trait, "prize") * self._points[decks]
        rates, usual = apart[decks, 0] + slopes * chances, forecast.usual(trait) or 1
        gaps = (rates - rates.mean(axis=1, keepdims=True)) / usual
        ripples = RIPPLE * slopes * np.nan_to_num(chances - self._played[decks])
        limit, luck = self._risks.limit_of_cards(trait)
        excess = (abs(gaps) if trait == "wins" else -gaps) - limit
        errors = np.sqrt((apart[decks, 1] ** 2 + ripples**2) / usual**2 + luck**2)
        shortfalls: Numbers = np.maximum(excess + _NEAR_THE_LIMIT, 0)
        return _bell_curve(excess / errors) + _COST_OF_A_SHORTFALL * shortfalls

    def _of_routes(self, built: Numbers) -> Numbers:
        """In logarithms, since a route's use changes by a factor."""
        limit = self._risks.limit_of_routes()
        growth = np.log((built + _SELDOM) / self._built)
        excess = np.log((limit + _SELDOM) / self._use) - growth
        errors = np.hypot(_ROUTE_ERROR, RIPPLE * np.clip(growth, -1, 1))
        risks: Numbers = _bell_curve(excess / errors) + np.maximum(excess, 0) / 2
        return risks if limit else np.zeros(built.shape)


def _bell_curve(sigmas: Numbers) -> Numbers:
    """The share that lies below, to within 0.0002."""
    return np.asarray((1 + np.tanh(0.79788 * sigmas * (1 + 0.044715 * sigmas**2))) / 2)
