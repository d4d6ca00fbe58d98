"""The changes that suit a bike game."""

from collections.abc import Iterator, Sequence

from routepress.core.located import Data
from routepress.design.balancing.changes import Change
from routepress.design.balancing.contract import HeadStart, IsFixed
from routepress.design.contract import Journey
from routepress.games.bike.design import card_values
from routepress.games.bike.design.sharing import SharedRoutes
from routepress.games.bike.play.match import OUT_OF_CARDS
from routepress.games.bike.rules import BikeRuleset
from routepress.maps.network import WILD, Route
from routepress.simulation.contract import Ending
from routepress.simulation.tally import Tally
from routepress.simulation.wording import percent

_POINTS_TO_WIN = ("scoring", "points_to_win")
_PLACE, _DRAW = ("rules", "pawns", "place"), ("rules", "pawns", "draw")
_POINTS_A_PAWN = 0.15
_ENOUGH_AT_ONCE = 3


def head_start(ruleset: BikeRuleset) -> HeadStart:
    return HeadStart(("rules", "pawns", "extra"), _POINTS_A_PAWN)


def hands(ruleset: BikeRuleset, players: int) -> SharedRoutes:
    return SharedRoutes(ruleset)


def ticket_values(ruleset: BikeRuleset, spaces: int) -> list[int]:
    return card_values(ruleset, spaces)


def new_ticket(ruleset: BikeRuleset, journey: Journey, old: Data) -> Data:
    return {"from": journey.ends[0], "to": journey.ends[1]}


def bottleneck(tally: Tally, way: Sequence[tuple[Route, int | None]]) -> tuple[Route, str]:
    """Routes serve everyone, so a card fails by the one that nobody else helps with."""
    complete = {route.name: use.value for route, use in tally.route_use()}
    route = min((route for route, _ in way), key=lambda route: complete[route.name])
    return route, f"It needs {route.name}, which is complete in {percent(complete[route.name])} of games."


def for_style(ruleset: BikeRuleset, style: str, *, is_ahead: bool) -> Iterator[Change]:
    """`saver` gains by laying a way in one go, and the others by what makes them do so too.

    A third pawn in each action halves its lead. It also leads where many pawns are pulled up.
    """
    rules, step = ruleset.pawn_rules, 1 if (style == "saver") == is_ahead else -1
    if step > 0 and rules.place < _ENOUGH_AT_ONCE:
        yield Change({_PLACE: rules.place + 1})
    if step > 0 and ruleset.cut_throat and ruleset.cut_throat.pawns > 1:
        yield Change({("rules", "cut_throat", "pawns"): max(ruleset.cut_throat.pawns // 3, 1)})
    if min(rules.place, rules.draw) + step:
        yield Change({_PLACE: rules.place + step, _DRAW: rules.draw + step}, "guess")
    if ruleset.points_to_win > step:
        yield Change({_POINTS_TO_WIN: ruleset.points_to_win - step}, "guess")


def for_ending(ruleset: BikeRuleset, ending: Ending) -> Iterator[Change]:
    """More pawns are no help once the cards have run out."""
    if ending.name != OUT_OF_CARDS:
        yield from _enough_pawns(ruleset)
    yield from _reachable_goal(ruleset)
    if ruleset.points_to_win > 1:
        yield Change({_POINTS_TO_WIN: ruleset.points_to_win - 1})


def for_warnings(ruleset: BikeRuleset, is_fixed: IsFixed) -> Iterator[Change]:
    yield from _enough_pawns(ruleset)
    yield from _reachable_goal(ruleset)


def _reachable_goal(ruleset: BikeRuleset) -> Iterator[Change]:
    reachable = (sum(card.points for card in ruleset.tickets) - 1) // ruleset.players.most + 1
    if 0 < reachable < ruleset.points_to_win:
        yield Change({_POINTS_TO_WIN: reachable})


def _enough_pawns(ruleset: BikeRuleset) -> Iterator[Change]:
    wild = ruleset.spaces[WILD]
    needed = {color: ruleset.spaces[color] + wild for color in ruleset.pawns if ruleset.spaces[color]}
    if more := {("pawns", color): count for color, count in needed.items() if count > ruleset.pawns[color]}:
        yield Change(more)
