"""A player's own stations, one to a place, each dearer than the last."""

from routepress.games.rail.play.moves import BuildStation
from routepress.games.rail.play.payments import is_payment, payments
from routepress.games.rail.play.table import Position


def next_cost(position: Position) -> int | None:
    """None if the player has no station to build."""
    stations, built = position.board.rules.stations, len(position.me.stations)
    return stations.costs[built] if stations and built < len(stations.costs) else None


def is_vacant(position: Position, place: int) -> bool:
    return not any(place in seat.stations for seat in position.table.seats)


def options(position: Position) -> list[BuildStation]:
    cost = next_cost(position)
    if cost is None:
        return []
    ways = payments(position.hand, position.board.colors, cost)
    vacant = [place for place in range(len(position.board.places)) if is_vacant(position, place)]
    return [BuildStation(place, cards) for place in vacant for cards in ways]


def allows(position: Position, move: BuildStation) -> bool:
    cost = next_cost(position)
    return (
        cost is not None
        and isinstance(move.place, int)
        and 0 <= move.place < len(position.board.places)
        and is_vacant(position, move.place)
        and is_payment(position.hand, position.board.colors, cost, move.cards)
    )
