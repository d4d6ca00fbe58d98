"""What balancing needs from a family's `design.balancing` module."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, cast

import numpy as np
from numpy.typing import NDArray

from routepress.core.located import Data
from routepress.core.registry import find_family
from routepress.core.ruleset import Ruleset
from routepress.design.balancing.changes import Change, Key
from routepress.design.contract import Journey
from routepress.maps.network import Ends, Route
from routepress.maps.ruleset import MapRuleset
from routepress.simulation.contract import Ending
from routepress.simulation.tally import Tally

IsFixed = Callable[[Key], bool]
Numbers = NDArray[np.float64]
Indices = NDArray[np.intp]


class HeadStart(NamedTuple):
    """The rule that gives seats extra cards or pawns. `points` is a first guess at what one is worth."""

    key: Key
    points: float


class Holding(NamedTuple):
    """How often a ticket is `kept`, and what each trait of its holders' hands is `worth` in points.

    The rest have a number for each ticket of the deck. `kept_beside` is the share of its deals in which it
    comes with this one, and is kept. `worth_beside` weighs each such deal by the worth of the hand.
    """

    kept: float
    worth: Mapping[str, float]
    kept_beside: Numbers
    worth_beside: Numbers


class Hands(Protocol):
    """For a game whose players choose among the tickets that they are dealt."""

    def holding(self, ends: Ends, points: int, long: bool) -> Holding:
        """Of a ticket that is dealt beside the deck's others. It need not be in the deck."""


class Outlook(NamedTuple):
    """Each has a row for each deck.

    `chances` is how often each ticket is completed, as a share of the average. `built` is for each route.
    """

    chances: Numbers
    built: Numbers


class Sharing(ABC):
    """For a game in which every route serves every player, so that a ticket makes others easier."""

    @abstractmethod
    def outlook(self, tickets: Sequence[tuple[Ends, int]], decks: Indices) -> Outlook:
        """Each of the `tickets` has its ends and points, and a deck is a row of their numbers."""


class Balancing(Protocol):
    """Changes come best first. One that `validate` would warn of, or that is fixed, is passed over."""

    def head_start(self, ruleset: Any) -> HeadStart | None: ...

    def for_warnings(self, ruleset: Any, is_fixed: IsFixed) -> Iterable[Change]:
        """What may clear a warning of `check_design`."""

    def for_ending(self, ruleset: Any, ending: Ending) -> Iterable[Change]:
        """What may stop games from stalling or locking up in that way."""

    def for_style(self, ruleset: Any, style: str, *, is_ahead: bool) -> Iterable[Change]: ...


class MapBalancing(Balancing, Protocol):
    def hands(self, ruleset: Any, players: int) -> Hands | Sharing | None: ...

    def ticket_values(self, ruleset: Any, spaces: int) -> Sequence[int]:
        """The values that `validate` accepts for a ticket whose shortest way is so long."""

    def new_ticket(self, ruleset: Any, journey: Journey, old: Data) -> Data:
        """The ends and values of a ticket that takes the place of `old`."""

    def bottleneck(self, tally: Tally, way: Sequence[tuple[Route, int | None]]) -> tuple[Route, str]:
        """The route that most often fails a ticket, and a sentence on why.

        Each route of the `way` comes with the spaces that going round it adds, or None if nobody can.
        """


class RouteBalancing(Protocol):
    """For a map without `Sharing`. With it, players build whatever their tickets need."""

    def easier(self, ruleset: Any, route: Route, players: int) -> Iterable[Change]:
        """For a bottleneck."""

    def more_inviting(self, ruleset: Any, route: Route) -> Iterable[Change]:
        """For an idle route."""


class SheetBalancing(Balancing, Protocol):
    def why_hard(self, ruleset: Any, goal: int) -> str:
        """A sentence."""

    def for_hard_goal(self, ruleset: Any, goal: int) -> Iterable[Change]: ...


class BalancedFamily(Protocol):
    def balancing(self) -> Balancing: ...


def balancing_of(ruleset: Ruleset) -> Balancing:
    family: BalancedFamily = find_family(ruleset.family)
    return family.balancing()


def map_balancing_of(ruleset: MapRuleset) -> MapBalancing:
    return cast(MapBalancing, balancing_of(ruleset))


def route_balancing_of(ruleset: MapRuleset) -> RouteBalancing:
    return cast(RouteBalancing, balancing_of(ruleset))


def sheet_balancing_of(ruleset: Ruleset) -> SheetBalancing:
    return cast(SheetBalancing, balancing_of(ruleset))
