"""A ferry needs as many wild cards as it shows."""

from routepress.games.rail.play.moves import Cards
from routepress.maps.network import WILD, Route


def fare_is_met(route: Route, cards: Cards) -> bool:
    return cards.count(WILD) >= route.locomotives
