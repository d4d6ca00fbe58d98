"""The changes that suit a rail game."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from routepress.core.located import Data
from routepress.core.phrases import counted
from routepress.design.balancing.changes import Change, route_change
from routepress.design.balancing.contract import HeadStart, IsFixed
from routepress.design.contract import Journey
from routepress.games.rail.design.advice import (
    LEAST_TRACK_A_PIECE,
    colored_spaces,
    open_spaces,
    ticket_leeway,
)
from routepress.games.rail.design.deck import ticket_entries
from routepress.games.rail.design.hands import OpeningHands
from routepress.games.rail.rules import RailRuleset
from routepress.maps.network import GRAY, Route
from routepress.simulation.contract import Ending
from routepress.simulation.tally import Tally
from routepress.simulation.wording import percent

_PIECES = ("rules", "pieces")
_SPACES_A_CARD = 1.6
_NO_WAY_ROUND = 20
_KINDS_OF_TICKET = 4


def head_start(ruleset: RailRuleset) -> HeadStart:
    """A card pays for a space, and gains time on the others too."""
    a_space = fmean(ruleset.route_points[route.length] / route.length for route in ruleset.map.routes)
    return HeadStart(("rules", "extra_cards"), _SPACES_A_CARD * a_space)


def hands(ruleset: RailRuleset, players: int) -> OpeningHands | None:
    return OpeningHands(ruleset, players) if ruleset.tickets else None


def ticket_values(ruleset: RailRuleset, spaces: int) -> range:
    return range(max(spaces - ticket_leeway(spaces), 1), spaces + ticket_leeway(spaces) + 1)


def new_ticket(ruleset: RailRuleset, journey: Journey, old: Data) -> Data:
    """Rules may deal kinds out down a deck, so a few are priced, and one of the old kind is taken."""
    priced = ticket_entries(ruleset, [journey] * _KINDS_OF_TICKET)
    alike = max(
        priced, key=lambda entry: sum(old.get(k) == v for k, v in entry.items() if isinstance(v, str))
    )
    return {key: value for key, value in alike.items() if key in old and not isinstance(value, bool)}


def bottleneck(tally: Tally, way: Sequence[tuple[Route, int | None]]) -> tuple[Route, str]:
    ruleset, claimed = tally.series.ruleset, {route.name: use.value for route, use in tally.route_use()}
    assert isinstance(ruleset, RailRuleset)

    def danger(leg: tuple[Route, int | None]) -> float:
        route, detour = leg
        loss = 1 + (_NO_WAY_ROUND if detour is None else detour)
        return claimed[route.name] ** 2 * loss / ruleset.open_tracks(route, len(tally.seats)) ** 2

    route, detour = max(way, key=danger)
    around = (
        "there is no way round"
        if detour is None
        else f"the way round is {counted(detour, 'space') + ' longer' if detour else 'no longer'}"
    )
    return (
        route,
        f"It needs {route.name}, which is claimed in {percent(claimed[route.name])} of games, and {around}.",
    )


def easier(ruleset: RailRuleset, route: Route, players: int) -> Iterator[Change]:
    opened = {} if players >= ruleset.double_routes_from or route.always_open else {"always_open": True}
    if route.tracks > 1 and opened:
        yield route_change(ruleset, route, **opened)
    elif route.tracks == 1 and not ruleset.shared_tracks:
        for color in [GRAY] if GRAY in route.colors else [*_rarest_colors(ruleset, route), GRAY]:
            yield route_change(ruleset, route, colors=[*route.colors, color], **opened)


def more_inviting(ruleset: RailRuleset, route: Route) -> Iterator[Change]:
    """Any cards pay for a gray route, and a longer one pays better for its turn."""
    if GRAY not in route.colors and not route.fares:
        yield route_change(ruleset, route, colors=[GRAY] * route.tracks)
    if route.length < fmean(other.length for other in ruleset.map.routes):
        yield route_change(ruleset, route, length=route.length + 1)


def for_style(ruleset: RailRuleset, style: str, *, is_ahead: bool) -> Iterator[Change]:
    """The styles differ in what they do with the pieces that their tickets leave over.

    On real towns, a tenth fewer helps `blocking` by 6% of its wins, and costs `long-routes` 4%.
    """
    step = max(round(ruleset.pieces / 10), 1)
    is_known = (style, is_ahead) in (("blocking", False), ("long-routes", True))
    yield Change({_PIECES: ruleset.pieces - step}, "likely" if is_known else "guess")
    yield Change({_PIECES: ruleset.pieces + step}, "guess")


def for_ending(ruleset: RailRuleset, ending: Ending) -> Iterator[Change]:
    """Games stall when nobody can lay their last pieces."""
    for pieces in range(min(_most_pieces(ruleset), int(0.85 * ruleset.pieces)), ruleset.pieces):
        yield Change({_PIECES: pieces})
    yield Change({("rules", "last_round_at"): ruleset.last_round_at + 2})
    yield Change({("deck", "wild"): ruleset.deck.wild + max(route.length for route in ruleset.map.routes)})


def for_warnings(ruleset: RailRuleset, is_fixed: IsFixed) -> Iterator[Change]:
    if (most := _most_pieces(ruleset)) < ruleset.pieces:
        yield Change({_PIECES: most})
    spaces, cards = colored_spaces(ruleset.map.routes), ruleset.deck.colors
    crowding = {color: spaces[color] / (cards.get(color) or 0.1) for color in spaces}
    singles = [route for route in ruleset.map.routes if route.tracks == 1 and route.colors[0] in crowding]
    for route in sorted(singles, key=lambda route: (-crowding[route.colors[0]], -route.length)):
        for color in _rarest_colors(ruleset, route)[:1]:
            yield route_change(ruleset, route, colors=[color])


def _most_pieces(ruleset: RailRuleset) -> int:
    counts = range(ruleset.players.fewest, ruleset.players.most + 1)
    return min(int(open_spaces(ruleset, ruleset.map.routes, n) / LEAST_TRACK_A_PIECE / n) for n in counts)


def _rarest_colors(ruleset: RailRuleset, route: Route) -> list[str]:
    spaces, cards = colored_spaces(ruleset.map.routes), ruleset.deck.colors
    others = (color for color in cards if cards[color] and color not in route.colors)
    return sorted(others, key=lambda color: spaces[color] / cards[color])[:2]
