"""A scored game on the map: each player's routes and stations, and what the stations borrow."""

from collections.abc import Sequence

from routepress.games.rail.art.tokens import player_colors
from routepress.games.rail.rules import RailRuleset
from routepress.mapart.figure import Highlight, map_figure
from routepress.press.drawing import Picture
from routepress.press.theme import Theme
from routepress.result import Result


def result_map(
    ruleset: RailRuleset, theme: Theme, result: Result, width: float, close_on: Sequence[str] | None = None
) -> Picture:
    """Players take their colours in seat order. `close_on` crops it to the play and those places."""
    routes: list[Highlight] = []
    ringed: dict[str, str] = {}
    for player, color in zip(result.players, player_colors(ruleset), strict=False):
        routes += [Highlight((a, b), color, spaces=True) for a, b in player.details["routes"]]
        routes += [
            Highlight((loan["from"], loan["to"]), color, 0.5, True) for loan in player.details["borrowed"]
        ]
        ringed |= dict.fromkeys(player.details["stations"], color)
        for ticket in player.tickets:
            ringed |= dict.fromkeys(ticket.details.get("transit_path", ()), ticket.details.get("transit", ""))
    touched = [end for route in routes for end in route.ends]
    others = [place.name for place in ruleset.map.places] if close_on is None else close_on
    names = dict.fromkeys([*ringed, *touched, *others])
    return map_figure(
        ruleset, theme, width, routes=routes, places=ringed, names=names, zoom=close_on is not None
    )
