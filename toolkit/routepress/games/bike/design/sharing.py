"""Works out how often each route card would be completed, without playing.

Every route serves every player, so most of a card's way is built for other cards. One is hard where
few others lead, and a change to one card moves those around it.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np

from routepress.design.balancing.contract import Indices, Numbers, Outlook, Sharing
from routepress.games.bike.bots import OVERHEAD
from routepress.games.bike.rules import BikeRuleset
from routepress.maps.network import WILD, Ends, Route, pair
from routepress.maps.paths import Network

# These were fitted to bots' games with 28 decks on seven maps. A ruleset's own games then correct them.
_WILD_SPACE = 0.8
_WAYS_BUILT = 11.3
_LURE_OF_POINTS = 1.43
_CHOICE_OF_WAYS = (0.46, 0.61, 0.76, 0.91, 1.06)
"""For each stage of a game, by how many spaces a way must be longer to be taken e times less often."""
_USUAL_ODDS = -0.5
_SHARE_FINISHED = 0.53

_MOST_WAYS = 6
_SAMPLE_BOARDS = 24
_SHARE_BUILT = 0.4
_FAR = 99


class _Ways:
    """The ways that players would most often take between two places, as the board fills."""

    def __init__(self, routes: Sequence[Route]) -> None:
        self._network, random = Network(routes), Random(0)
        # Two more routes fill the rows out: one that is no way at all, and one of no length.
        self.shut, self.nothing = len(routes), len(routes) + 1
        spaces = [route.length - (1 - _WILD_SPACE) * route.spaces.count(WILD) for route in routes]
        self.spaces = np.array([*spaces, _FAR, 0])
        self._empty = [route.length for route in routes]
        self._boards = [
            [1 if random.random() < _SHARE_BUILT else _FAR * length for length in self._empty]
            for _ in range(_SAMPLE_BOARDS)
        ]
        self._found: dict[Ends, list[list[int]]] = {}

    def table(self, pairs: Sequence[Ends]) -> Indices:
        """For each pair, the routes of each of its ways."""
        found = [self._between(pair(*ends)) for ends in pairs]
        most = max(len(way) for ways in found for way in ways)
        return np.array([[way + [self.nothing] * (most - len(way)) for way in ways] for ways in found])

    def _between(self, ends: Ends) -> list[list[int]]:
        if ends not in self._found:
            boards = (self._empty, *self._boards)
            shortest, *others = (tuple(self._network.cheapest_routes(ends, board)) for board in boards)
            usual = (way for way, _ in Counter(others).most_common() if way != shortest)
            self._found[ends] = [*map(list, (shortest, *usual)), *[[self.shut]] * _MOST_WAYS][:_MOST_WAYS]
        return self._found[ends]


def _log_odds(worth: Numbers, first: Numbers, last: Numbers) -> Numbers:
    """Of completing a card, as fitted. Its empty spaces at the end count most, but less if it pays well."""
    return worth * (0.3 + 0.29 * last) - 0.05 * first - 0.54 * last - 0.8 * np.log1p(last)


_ways_over = lru_cache(maxsize=2)(_Ways)


class SharedRoutes(Sharing):
    def __init__(self, ruleset: BikeRuleset) -> None:
        self._ways = _ways_over(tuple(ruleset.map.routes))

    def outlook(self, tickets: Sequence[tuple[Ends, int]], decks: Indices) -> Outlook:
        ways = self._ways.table([ends for ends, _ in tickets])[decks]
        points = np.array([points for _, points in tickets])[decks]
        first, last, load = self._play(ways, points)
        odds = _log_odds(np.log(points), first, last)
        chances = 1 / (1 + np.exp(odds.mean(axis=1, keepdims=True) - odds - _USUAL_ODDS))
        built = 1 - np.exp(-_SHARE_FINISHED * load[:, : self._ways.shut])
        return Outlook(chances / chances.mean(axis=1, keepdims=True), built)

    def _play(self, ways: Indices, points: Numbers) -> tuple[Numbers, Numbers, Numbers]:
        """Each card's empty spaces at the start and at the end, and the ways built over each route."""
        load = np.zeros((len(ways), len(self._ways.spaces)))
        ways = ways + load.shape[1] * np.arange(len(ways))[:, None, None, None]
        *stages, end = _CHOICE_OF_WAYS
        gaps = []
        for choice in stages:
            empty, shares = self._choose(ways, load, choice)
            gaps.append(empty)
            effort = points**_LURE_OF_POINTS / (empty + OVERHEAD) ** 2
            effort *= _WAYS_BUILT / len(stages) / effort.sum(axis=1, keepdims=True)
            built = np.repeat(shares * effort[..., None], ways.shape[3])
            load += np.bincount(ways.ravel(), built, load.size).reshape(load.shape)
        return gaps[0], self._choose(ways, load, end)[0], load

    def _choose(self, ways: Indices, load: Numbers, choice: float) -> tuple[Numbers, Numbers]:
        """Each card's empty spaces, and how often each of its ways is the nearest."""
        empty = (np.exp(-load) * self._ways.spaces).ravel()[ways].sum(axis=3)
        least = empty.min(axis=2)
        shares = np.exp((least[..., None] - empty) / choice)
        total = shares.sum(axis=2)
        # With several ways to choose from, one of them is likely to be further on than usual.
        return np.maximum(least - choice * np.log(total), 0), shares / total[..., None]
