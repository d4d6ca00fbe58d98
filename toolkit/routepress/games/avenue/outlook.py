"""How a bot looks ahead: where each loose end could lead, and what the card in hand would change."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from routepress.games.avenue.roads import Drawing, connected
from routepress.games.avenue.rules import AvenueRuleset
from routepress.games.avenue.sheet import SIDES, opposite

Haul = int
"""What some cells hold, as counts packed side by side in one number, so that two hauls add with `+`."""

End = tuple[int, int]
"""The empty cell that a road leads into, and the side of its own cell that it leaves by."""

# Junctions multiply loose ends without limit. Past this many ways from one end, no way is followed further.
_MOST_WAYS = 2000


class Stretch(NamedTuple):
    """Roads that are joined. `cells` is a bit set."""

    cells: int
    haul: Haul
    ends: Sequence[End]


class Aim(NamedTuple):
    """A road to grow from `root`, by weighing about `breadth` ways. `odds` is each road's chance to come."""

    root: int
    payoff: Callable[[Haul], float]
    odds: Mapping[int, float]
    breadth: int


_DEAD_END = Stretch(0, 0, ())


@lru_cache(maxsize=8)
def _turnings(ruleset: AvenueRuleset) -> list[list[tuple[int, int]]]:
    """For a road that leaves a cell by each side: the roads that carry it on, each with its way out."""
    return [
        [
            (road.number, way_out)
            for road in ruleset.roads.values()
            if opposite(side) in road.sides
            for way_out in sorted(road.sides - {opposite(side)})
        ]
        for side in range(len(SIDES))
    ]


@lru_cache(maxsize=8)
def _open_ground(ruleset: AvenueRuleset) -> list[list[Stretch]]:
    """What lies across each side of each cell while nothing is drawn there."""
    return [
        [
            _DEAD_END if beyond is None else Stretch(0, 0, [(beyond, side)])
            for side, beyond in enumerate(neighbors)
        ]
        for neighbors in ruleset.sheet.neighbors
    ]


class Outlook:
    """One sheet, kept up to date by `notice`, and the moves that it offers for one card at a time.

    `weigh` adds up what each move would gain, and what filling each cell loses.
    """

    def __init__(self, ruleset: AvenueRuleset, drawing: Drawing, hauls: Sequence[Haul]) -> None:
        self._ruleset, self._drawing, self._hauls = ruleset, drawing, hauls
        self._turnings = _turnings(ruleset)
        self._branches = max(2, *map(len, self._turnings))
        self.stretches: dict[int, Stretch] = {}
        # What a road would join by leaving each cell by each side.
        self._met = [list(sides) for sides in _open_ground(ruleset)]
        self._in_hand: Sequence[int] = ()
        self.gains: defaultdict[tuple[int, int], float] = defaultdict(float)
        self.losses: defaultdict[int, float] = defaultdict(float)

    def notice(self, roads: Sequence[int]) -> None:
        """Takes in a new card, and the roads drawn since the last one."""
        self._in_hand = roads
        self.gains.clear()
        self.losses.clear()
        drawing, neighbors = self._drawing, self._ruleset.sheet.neighbors
        new = drawing.keys() - self.stretches.keys()
        beside = (beyond for cell in new for beyond in neighbors[cell] if beyond is not None)
        changed = new.union(beyond for beyond in beside if beyond in drawing)
        while changed:
            cells = connected(self._ruleset, drawing, changed.pop())
            changed.difference_update(cells)
            self._record(cells)

    def _record(self, cells: list[int]) -> None:
        neighbors, roads, drawing = self._ruleset.sheet.neighbors, self._ruleset.roads, self._drawing
        ends: list[End] = []
        stretch = Stretch(sum(1 << cell for cell in cells), sum(self._hauls[cell] for cell in cells), ends)
        for cell in cells:
            self.stretches[cell] = stretch
            sides = roads[drawing[cell]].sides
            for side, beyond in enumerate(neighbors[cell]):
                if beyond is not None and beyond not in drawing:
                    self._met[beyond][opposite(side)] = stretch if side in sides else _DEAD_END
                    if side in sides:
                        ends.append((beyond, side))

    def weigh(self, aim: Aim) -> None:
        steps = round(math.log(aim.breadth, self._branches))
        if stretch := self.stretches.get(aim.root):
            for end in stretch.ends:
                self._weigh_ends(aim, (stretch.cells, stretch.haul, [end]), steps, 1)
        else:
            self._weigh_empty_root(aim, steps - 1)

    def _weigh_empty_root(self, aim: Aim, steps: int) -> None:
        """Any of its sides may become an end, and each does so about half of the time."""
        root, payoff, odds, _ = aim
        haul, share = self._hauls[root], max(odds.values()) / 2
        alone, by_side = payoff(haul), []
        for cells, gained, ends in self._met[root]:
            start = (cells | 1 << root, haul + gained, ends)
            beyond = self._weigh_ends(aim, start, steps, share) if ends else 0
            by_side.append(payoff(haul + gained) - alone + beyond)
        by_waiting, worth = 0.0, {}
        for number, road in self._ruleset.roads.items():
            value = alone
            for side in road.sides:
                value += by_side[side]
            worth[number], by_waiting = value, max(by_waiting, odds[number] * value)
        for number in self._in_hand:
            self.gains[root, number] += worth[number] - by_waiting

    def _weigh_ends(
        self, aim: Aim, start: tuple[int, Haul, Sequence[End]], steps: int, share: float
    ) -> float:
        """Credits the moves that hasten a way, and debits the cells of the best, whose worth it gives."""
        ways, helped = self._ways(aim, start, steps)
        if not ways:
            return 0
        ways.sort(reverse=True)
        best, on_best = ways[0]
        spoilt = {}
        for cell in _members(on_best):
            left = 0.0
            for worth, way in ways:
                if not way >> cell & 1:
                    left = worth
                    break
            spoilt[cell] = left
            self.losses[cell] += share * (best - left)
        for move, value in helped.items():
            gain = value - spoilt.get(move[0], best)
            if gain > 0:
                self.gains[move] += share * gain
        return best

    def _ways(
        self, aim: Aim, start: tuple[int, Haul, Sequence[End]], steps: int
    ) -> tuple[list[tuple[float, int]], dict[tuple[int, int], float]]:
        """Each gainful way's worth and empty cells, and the best that each move in hand would lead to."""
        hauls, in_hand, met_from, turnings = self._hauls, self._in_hand, self._met, self._turnings
        payoff, odds = aim.payoff, aim.odds
        ways: list[tuple[float, int]] = []
        helped: dict[tuple[int, int], float] = {}

        def grow(
            cells: int,
            haul: Haul,
            ends: Sequence[End],
            way: int,
            value: float,
            chance: float,
            steps_left: int,
        ) -> float:
            best, before = value, payoff(haul)
            for cell, side in ends:
                if cells >> cell & 1:
                    continue
                longer, picked, met = way | 1 << cell, haul + hauls[cell], met_from[cell]
                for road, way_out in turnings[side]:
                    joined, gained, loose = met[way_out]
                    if joined & cells:
                        joined, gained, loose = _DEAD_END
                    more, likely = picked + gained, chance * odds[road]
                    worth = value + likely * (payoff(more) - before)
                    if worth > value:
                        ways.append((worth, longer))
                    if steps_left > 1 and loose and len(ways) < _MOST_WAYS:
                        worth = grow(
                            cells | longer | joined, more, loose, longer, worth, likely, steps_left - 1
                        )
                    if worth > best:
                        best = worth
                    if road in in_hand and worth > value:
                        sooner = value + (worth - value) / odds[road]
                        if sooner > helped.get((cell, road), 0):
                            helped[cell, road] = sooner
            return best

        grow(*start, 0, 0, 1, steps)
        return ways, helped


def _members(cells: int) -> Iterator[int]:
    while cells:
        cell = cells.bit_length() - 1
        yield cell
        cells ^= 1 << cell
