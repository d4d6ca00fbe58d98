"""What a playtest would report of many decks at once, where one card's change moves all the others."""

from collections.abc import Sequence

import numpy as np

from routepress.design.balancing.concerns import Risks, risk_of
from routepress.design.balancing.contract import Indices, Numbers, Outlook
from routepress.design.balancing.forecast import Trait
from routepress.design.balancing.rounds import RIPPLE, Card
from routepress.maps.network import Route

_TRAITS: tuple[Trait, ...] = ("wins", "completed")
_ROUTE_ERROR = 0.25
_AS_A_GAP = 0.25
"""A route that is built e times too seldom is as bad as a card this far beyond its limit."""
_SELDOM = 0.003
"""Added to each route's use, so that one that is never built has a ratio too."""
_ALIKE = 0.1
"""A round in which a route's outlook was within this share of a deck's speaks for that deck."""
_WEIGHT_OF_THE_ROUND_BEFORE = 0.6


class DeckRisks:
    """Games say how the decks so far fared, and an `Outlook` how another differs from them."""

    def __init__(self, risks: Risks, cards: Sequence[Card], routes: Sequence[Route]) -> None:
        self._risks, forecast = risks, risks.forecast
        played = forecast.played_deck
        self._points = np.array([card.points for card in cards])
        self._played = np.array([played.chances.get(card.identity, np.nan) for card in cards])
        self._apart = {t: np.array([forecast.apart_from_chance(card, t) for card in cards]) for t in _TRAITS}
        # A route that was taken out has sent its traffic elsewhere, so the rounds before that mislead.
        rounds = [each for each in forecast.rounds if each.deck.built.keys() == played.built.keys()]
        uses = [{route.name: rate.value for route, rate in each.tally.route_use()} for each in rounds]
        self._use, self._built = (
            np.log(np.array([[rates[route.name] for route in routes] for rates in history]) + _SELDOM)
            for history in (uses, [each.deck.built for each in rounds])
        )
        self._weights = _WEIGHT_OF_THE_ROUND_BEFORE ** np.arange(len(rounds))[::-1, None]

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
        return self._risks.of_gaps(trait, gaps, np.hypot(apart[decks, 1], ripples) / usual)

    def _of_routes(self, built: Numbers) -> Numbers:
        """In logarithms, since a route's use changes by a factor. The rounds most like a deck count most."""
        limit = self._risks.limit_of_routes()
        growths = np.log(built + _SELDOM)[:, None] - self._built
        weights = self._weights / (_ALIKE**2 + growths**2)
        excess = np.log(limit + _SELDOM) - np.average(self._use + growths, axis=1, weights=weights)
        errors = np.hypot(_ROUTE_ERROR, RIPPLE * np.minimum(abs(growths).min(axis=1), 1))
        return risk_of(excess * _AS_A_GAP, errors * _AS_A_GAP)
