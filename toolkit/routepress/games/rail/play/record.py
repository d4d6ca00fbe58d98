"""A played game, for the scorer, for a game file and for the statistics."""

from collections.abc import Sequence
from typing import Any

from routepress.games.rail.game import Game, Player, TransitStation
from routepress.games.rail.play.table import Position
from routepress.games.rail.play.totals import journeys, routes_held, totals
from routepress.maps.network import written_pair
from routepress.simulation.contract import Attempt, Observations


def finished_game(positions: Sequence[Position], names: Sequence[str]) -> Game:
    board, table = positions[0].board, positions[0].table
    players = tuple(
        Player(
            name=name,
            routes=routes_held(position),
            tickets=tuple(board.rules.tickets[ticket] for ticket in position.tickets),
            stations=tuple(board.places[place] for place in position.me.stations),
            stations_built=len(position.me.stations),
        )
        for name, position in zip(names, positions, strict=True)
    )
    stops = tuple(TransitStation(board.places[stop.place], stop.type, names[stop.by]) for stop in table.stops)
    return Game(players, transit=stops if board.rules.transit else None)


def game_file(positions: Sequence[Position], names: Sequence[str]) -> dict[str, Any]:
    game = finished_game(positions, names)
    players = [
        {
            "name": player.name,
            "routes": [written_pair(route.ends) for route in player.routes or ()],
            "tickets": [written_pair(ticket.ends) for ticket in player.tickets],
            **({"stations": list(player.stations)} if positions[0].board.rules.stations else {}),
            "claimed": total,
        }
        for player, total in zip(game.players, totals(positions), strict=True)
    ]
    if game.transit is None:
        return {"players": players}
    return {"transit": [station._asdict() for station in game.transit], "players": players}


def observations(positions: Sequence[Position], declined: Sequence[int]) -> Observations:
    board, table = positions[0].board, positions[0].table
    attempts = [
        Attempt(ticket, position.seat, journey.completed)
        for position in positions
        for ticket, journey in zip(position.tickets, journeys(position), strict=True)
    ]
    players = len(positions)
    figures = {
        "tickets per player": len(attempts) / players,
        f"{board.rules.piece_name}s left per player": sum(seat.pieces for seat in table.seats) / players,
    }
    if board.rules.stations:
        figures["stations per player"] = sum(len(seat.stations) for seat in table.seats) / players
    figures |= {f"{kind} stations built": places.bit_count() for kind, places in table.stops_of.items()}
    built = [route for route, tracks in enumerate(table.open_tracks) if tracks != board.tracks[route]]
    return Observations(attempts, declined, built, figures)
