"""The board of a ruleset."""

from functools import lru_cache

from routepress.games.ruleset import MapRuleset
from routepress.maps.geometry import Board
from routepress.maps.shapes import Point


@lru_cache(maxsize=16)
def board_of(ruleset: MapRuleset) -> Board:
    """Where everything lies."""
    places = ruleset.map.places
    width, height = ruleset.map.board or (790, 525)
    raw = [(p.x, p.y) if p.x is not None and p.y is not None else (p.lon or 0, -(p.lat or 0)) for p in places]
    if any(place.x is None for place in places):
        xs, ys = zip(*raw, strict=True)
        raw = [
            (
                40 + (x - min(xs)) / (max(xs) - min(xs) or 1) * (width - 80),
                40 + (y - min(ys)) / (max(ys) - min(ys) or 1) * (height - 80),
            )
            for x, y in raw
        ]
    points = {place.name: Point(*spot) for place, spot in zip(places, raw, strict=True)}
    return Board(ruleset.map, width, height, points, tuple(route.bend or 0 for route in ruleset.map.routes))
