"""Works out the hands in which a ticket would be kept, without playing.

A ticket's holders win by their whole hand. A cheap ticket is kept only beside others that share its way, so
its value alone says little, and a change to one ticket moves the rest.
"""

from itertools import combinations, product
from math import comb
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from routepress.design.balancing.changes import distinct_tickets
from routepress.design.balancing.contract import Holding, Indices, Numbers
from routepress.games.rail.bots.clock import USEFUL_SHARE_OF_HAND, spaces_a_claim
from routepress.games.rail.bots.plan import route_costs
from routepress.games.rail.bots.tastes import Tastes
from routepress.games.rail.bots.ways import exits_from
from routepress.games.rail.play.board import NumberedMap
from routepress.games.rail.rules import RailRuleset
from routepress.maps.network import GRAY, Ends, pair
from routepress.maps.paths import cheapest_ways

_WORTH = {
    "spaces": -0.7,
    "claims": -2.8,
    "route points": 0.57,
    "doubled spaces": 0.16,
    "gray spaces": 0.18,
    "hurdles": -1.4,
    "parts": -5.3,
    "ticket points": 0.87,
}
"""What each trait of a hand adds to its holder's score, on six real towns. Games then correct these."""
_COST, _SPACES, _CLAIMS, _PARTS, _POINTS = 0, 1, 2, -2, -1
_TASTES = Tastes(greed=0.65)
_WHIM = 0.4
"""How far the styles differ on what a ticket brings, in points."""
_MOST_DEALS = 450
_MOST_TICKETS = 70
"""So many stand for a larger deck."""
_FAR = 1e4


class _Ways(NamedTuple):
    """For some tickets: the `places` on each one's way, its traits, and those from each end to anywhere."""

    places: Indices
    alone: Numbers
    from_ends: Numbers

    def added_to(self, others: "_Ways") -> Numbers:
        """For each of the others, what each of these adds to it: by joining its way, if that is cheaper."""
        nearest = self.from_ends[..., _COST][:, :, others.places].argmin(axis=-1)
        joints = others.places[np.arange(len(others.places)), nearest]
        joined = np.take_along_axis(self.from_ends, joints[..., None], axis=2).sum(axis=1).swapaxes(0, 1)
        joined[..., _POINTS] = self.alone[:, _POINTS]
        return np.where(joined[..., :1] <= self.alone[:, :1] + 1e-6, joined, self.alone)


class _Reach:
    """The traits of the way that a bot takes between any two places. The first is its cost to the bot."""

    def __init__(self, board: NumberedMap) -> None:
        self._board, self._costs = board, route_costs(board, _TASTES)
        self._traits = np.array(
            [
                [
                    cost,
                    board.pieces[number],
                    1,
                    board.points[number],
                    route.length * (route.tracks > 1 and not board.one_track_opens[number]),
                    route.length * (GRAY in route.colors),
                    board.wilds[number] + bool(board.hurdles[number]),
                    0,
                    0,
                ]
                for number, (route, cost) in enumerate(zip(board.routes, self._costs, strict=True))
            ]
        )
        self._searches: dict[int, tuple[Numbers, dict[int, list[int]]]] = {}

    def ways(self, tickets: list[tuple[Ends, int]]) -> _Ways:
        ends = [[self._board.numbers[end] for end in places] for places, _ in tickets]
        from_ends = np.array([[self._from(a)[0], self._from(b)[0]] for a, b in ends])
        alone = np.array([self._from(a)[0][b] for a, b in ends])
        alone[:, _PARTS], alone[:, _POINTS] = 1, [points for _, points in tickets]
        ways = [self._from(a)[1].get(b, [a]) for a, b in ends]
        most = max(map(len, ways))
        return _Ways(np.array([way + way[-1:] * (most - len(way)) for way in ways]), alone, from_ends)

    def _from(self, start: int) -> tuple[Numbers, dict[int, list[int]]]:
        if start not in self._searches:
            board = self._board
            reached, came_by = cheapest_ways(exits_from(board, start), self._costs, start)
            traits, ways = np.zeros((len(board.places), self._traits.shape[1])), {start: [start]}
            traits[[place not in reached for place in range(len(traits))], _COST] = _FAR
            for place in list(reached)[1:]:
                before = sum(board.route_ends[came_by[place]]) - place
                traits[place], ways[place] = (
                    traits[before] + self._traits[came_by[place]],
                    [*ways[before], place],
                )
            self._searches[start] = traits, ways
        return self._searches[start]


class OpeningHands:
    """Follows the bots' choice at the first deal, roughly and for many deals at once."""

    def __init__(self, ruleset: RailRuleset, players: int) -> None:
        self._board = NumberedMap(ruleset, players)
        self._reach = _Reach(self._board)
        self._tickets = Random(0).sample(ruleset.tickets, min(len(ruleset.tickets), _MOST_TICKETS))
        distinct, sampled = distinct_tickets(ruleset), {t.name: n for n, t in enumerate(self._tickets)}
        # One that the sample lacks gets a number that no deal has, so nothing is told of it.
        self._numbers = [sampled.get(ticket.name, len(self._tickets) + 1) for ticket in distinct]
        self._piles = np.array([int(ticket.long) for ticket in distinct])
        dealt = ruleset.ticket_rules.deal, ruleset.ticket_rules.deal_long
        self._dealt = np.maximum(dealt, 1) / np.maximum(np.bincount(self._piles, minlength=2), 1)
        self._deck = self._reach.ways([(ticket.ends, ticket.points) for ticket in self._tickets])
        self._added = self._deck.added_to(self._deck)
        self._deals: dict[bool, tuple[Indices, Numbers]] = {}
        self._holdings: dict[tuple[Ends, int, bool], Holding] = {}

    def holding(self, ends: Ends, points: int, long: bool) -> Holding:
        if (key := (ends, points, long)) not in self._holdings:
            deals, whims = self._dealt_beside(long)
            is_other = np.array([pair(*ticket.ends) != pair(*ends) for ticket in self._tickets] + [True])
            if (fits := is_other[deals].all(axis=1)).any():
                deals, whims = deals[fits], whims[fits]
            kept, hands = self._choose(self._reach.ways([(ends, points)]), deals, whims)
            worth, own = hands[:, 1:] * [*_WORTH.values()], kept[:, 0]
            usual = worth[own].mean(axis=0) if own.any() else worth.mean(axis=0)
            beside = (
                self._by_ticket(deals, each, long) for each in (kept, kept * worth.sum(axis=1)[:, None])
            )
            traits = dict(zip(_WORTH, usual.tolist(), strict=True))
            self._holdings[key] = Holding(float(own.mean()), traits, *beside)
        return self._holdings[key]

    def _by_ticket(self, deals: Indices, amounts: NDArray[Any], long: bool) -> Numbers:
        """Turns one ticket's deals into a share of each other's. Those of a small pile come up more often."""
        sums = np.bincount(deals.ravel(), amounts.ravel(), len(self._tickets) + 2)[self._numbers]
        return np.asarray(sums / len(deals) * self._dealt[int(long)] / self._dealt[self._piles])

    def _dealt_beside(self, long: bool) -> tuple[Indices, Numbers]:
        """Each deal starts with one more ticket than the deck has, which stands for the one in question."""
        if long not in self._deals:
            rules, random = self._board.rules.ticket_rules, Random(0)
            piles = [
                [n for n, ticket in enumerate(self._tickets) if ticket.long == kind] for kind in (False, True)
            ]
            counts = (rules.deal - (not long), rules.deal_long - long)
            draws = [(pile, min(max(count, 0), len(pile))) for pile, count in zip(piles, counts, strict=True)]
            if comb(len(draws[0][0]), draws[0][1]) * comb(len(draws[1][0]), draws[1][1]) <= _MOST_DEALS:
                others = [*product(*(combinations(*draw) for draw in draws))]
            else:
                others = [tuple(tuple(random.sample(*draw)) for draw in draws) for _ in range(_MOST_DEALS)]
            deals = np.array([[len(self._tickets), *ordinary, *longer] for ordinary, longer in others])
            self._deals[long] = deals, np.array([[random.gauss(0, _WHIM) for _ in deal] for deal in deals])
        return self._deals[long]

    def _choose(self, own: _Ways, deals: Indices, whims: Numbers) -> tuple[NDArray[np.bool_], Numbers]:
        """For each deal, which tickets are kept, and the traits of all that is."""
        last, each = len(self._tickets), np.arange(len(deals))
        added = np.zeros((last + 1, last + 1, own.alone.shape[1]))
        added[:last, :last] = self._added
        added[last, :last], added[:last, last] = self._deck.added_to(own)[0], own.added_to(self._deck)[:, 0]
        alone = np.concatenate([self._deck.alone, own.alone])
        # The last row is for a ticket that joins no other.
        added = np.concatenate([added, alone[None]])
        costs, spaces, claims = (
            np.ascontiguousarray(added[..., trait]) for trait in (_COST, _SPACES, _CLAIMS)
        )
        points, joins = alone[deals, _POINTS], np.full(deals.shape, last + 1)
        traits, kept = np.zeros((len(deals), alone.shape[1])), np.zeros(deals.shape, dtype=bool)
        for count in range(deals.shape[1]):
            cost = costs[joins, deals]
            has_room = self._has_room(
                traits[:, _SPACES, None] + spaces[joins, deals],
                traits[:, _CLAIMS, None] + claims[joins, deals],
            )
            gains = np.where(has_room, points - _TASTES.cost_points * cost + whims, -points - cost / 2)
            gains[kept] = -np.inf
            best = gains.argmax(axis=1)
            takes = (gains[each, best] >= 0) | (count < self._board.rules.ticket_rules.keep)
            taken = deals[each, best]
            traits += added[joins[each, best], taken] * takes[:, None]
            kept[each, best] |= takes
            joins = np.where((costs[taken[:, None], deals] <= cost) & takes[:, None], taken[:, None], joins)
        return kept, traits

    def _has_room(self, spaces: Numbers, claims: Numbers) -> NDArray[np.bool_]:
        """In pieces and in turns, by the bots' own `clock`."""
        rules = self._board.rules
        to_lay, in_hand = rules.pieces - rules.last_round_at, rules.hands[0] * USEFUL_SHARE_OF_HAND
        turns = (to_lay - in_hand) / rules.draw + to_lay / spaces_a_claim(self._board)
        needed = (spaces - in_hand) / rules.draw + claims
        return (spaces <= rules.pieces * (1 - _TASTES.spare_pieces)) & (needed <= turns / _TASTES.caution)
