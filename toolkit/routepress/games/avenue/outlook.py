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


class _Prospect(NamedTuple):
    """The expected gain from one end: now, with the card drawn in a cell, and with a cell spoilt."""

    best: float
    helped: dict[tuple[int, int], float]
    spoilt: dict[int, float]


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
    """One sheet and one card. `weigh` adds up what each move would gain, and what filling each cell loses."""

    def __init__(
        self, ruleset: AvenueRuleset, drawing: Drawing, hauls: Sequence[Haul], roads: Sequence[int]
    ) -> None:
        self._ruleset, self._drawing, self._hauls, self._in_hand = ruleset, drawing, hauls, roads
        self._turnings = _turnings(ruleset)
        self.gains: defaultdict[tuple[int, int], float] = defaultdict(float)
        self.losses: defaultdict[int, float] = defaultdict(float)
        self.stretches: dict[int, Stretch] = {}
        for cell in drawing:
            if cell not in self.stretches:
                cells = connected(ruleset, drawing, cell)
                self.stretches.update(dict.fromkeys(cells, self._stretch(cells)))
        # What a road would join by leaving each cell by each side.
        self._met = [list(sides) for sides in _open_ground(ruleset)]
        for cell, road in drawing.items():
            for side, beyond in enumerate(ruleset.sheet.neighbors[cell]):
                if beyond is not None:
                    meets = side in ruleset.roads[road].sides
                    self._met[beyond][opposite(side)] = self.stretches[cell] if meets else _DEAD_END

    def _stretch(self, cells: list[int]) -> Stretch:
        neighbors, roads, drawing = self._ruleset.sheet.neighbors, self._ruleset.roads, self._drawing
        ends = [
            (beyond, side)
            for cell in cells
            for side in roads[drawing[cell]].sides
            if (beyond := neighbors[cell][side]) is not None and beyond not in drawing
        ]
        return Stretch(sum(1 << cell for cell in cells), sum(self._hauls[cell] for cell in cells), ends)

    def weigh(self, aim: Aim) -> None:
        if stretch := self.stretches.get(aim.root):
            for end in stretch.ends:
                self._credit(self._prospect(aim, Stretch(stretch.cells, stretch.haul, [end])), 1)
        else:
            self._weigh_empty_root(aim)

    def _weigh_empty_root(self, aim: Aim) -> None:
        """Any of its sides may become an end, and each does so about half of the time."""
        haul, by_side = self._hauls[aim.root], []
        narrower = aim._replace(breadth=aim.breadth // 3)
        for side in range(len(SIDES)):
            met = self._met[aim.root][side]
            prospect = self._prospect(narrower, Stretch(met.cells | 1 << aim.root, haul + met.haul, met.ends))
            self._credit(prospect, max(aim.odds.values()) / 2)
            by_side.append(aim.payoff(haul + met.haul) - aim.payoff(haul) + prospect.best)
        worth = {
            road.number: aim.payoff(haul) + sum(by_side[side] for side in road.sides)
            for road in self._ruleset.roads.values()
        }
        by_waiting = max(aim.odds[road] * value for road, value in worth.items())
        for road in self._in_hand:
            self.gains[aim.root, road] += worth[road] - by_waiting

    def _credit(self, prospect: _Prospect, share: float) -> None:
        for cell, left in prospect.spoilt.items():
            self.losses[cell] += share * (prospect.best - left)
        for move, value in prospect.helped.items():
            gain = value - prospect.spoilt.get(move[0], prospect.best)
            if gain > 0:
                self.gains[move] += share * gain

    def _prospect(self, aim: Aim, start: Stretch) -> _Prospect:
        hauls, in_hand, met_from, turnings = self._hauls, self._in_hand, self._met, self._turnings
        payoff, odds = aim.payoff, aim.odds
        ways: list[tuple[float, int]] = [(0, 0)]
        helped: dict[tuple[int, int], float] = {}

        def grow(
            ends: Sequence[End],
            cells: int,
            haul: Haul,
            value: float,
            chance: float,
            steps_left: int,
            uses: list[tuple[tuple[int, int], float]],
        ) -> None:
            # `uses` are the moves on this way that the card allows, each with the value gathered before it.
            before = payoff(haul)
            for cell, side in ends:
                if cells >> cell & 1:
                    continue
                filled, picked, met = cells | 1 << cell, haul + hauls[cell], met_from[cell]
                for road, way_out in turnings[side]:
                    joined, gained, loose = met[way_out]
                    if joined & cells:
                        joined, gained, loose = _DEAD_END
                    longer, more, likely = filled | joined, picked + gained, chance * odds[road]
                    worth = value + likely * (payoff(more) - before)
                    using = [*uses, ((cell, road), value)] if road in in_hand else uses
                    if worth > value:
                        ways.append((worth, longer))
                        for move, earlier in using:
                            sooner = earlier + (worth - earlier) / odds[move[1]]
                            if sooner > helped.get(move, 0):
                                helped[move] = sooner
                    if loose and steps_left > 1 and len(ways) < _MOST_WAYS:
                        grow(loose, longer, more, worth, likely, steps_left - 1, using)

        branches = max(2, *map(len, self._turnings))
        grow(start.ends, start.cells, start.haul, 0, 1, round(math.log(max(aim.breadth, 1), branches)), [])
        ways.sort(reverse=True)
        best, on_best = ways[0]
        spoilt = {
            cell: next(worth for worth, way in ways if not way >> cell & 1)
            for cell in _members(on_best & ~start.cells)
            if cell not in self._drawing
        }
        return _Prospect(best, helped, spoilt)


def _members(cells: int) -> Iterator[int]:
    while cells:
        cell = cells.bit_length() - 1
        yield cell
        cells ^= 1 << cell
