"""How a bot looks ahead: where each loose end of a road could lead, and what the card in hand would change."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from routepress.games.avenue.roads import Drawing, connected
from routepress.games.avenue.rules import AvenueRuleset
from routepress.games.avenue.sheet import SIDES, opposite

Haul = int
"""What some cells hold, as counts packed side by side in one number, so that two hauls add with `+`."""

End = tuple[int, int]
"""A cell, and the side by which a road leaves it."""


class Stretch(NamedTuple):
    """Roads that are joined. `cells` is a bit set."""

    cells: int
    haul: Haul
    ends: list[End]


class Aim(NamedTuple):
    """A road to grow from `root`. `odds` is the chance of filling one more cell in time, `depth` cells ahead."""

    root: int
    payoff: Callable[[Haul], float]
    odds: float
    depth: int


class _Prospect(NamedTuple):
    """The expected gain from one end: now, with the card drawn in a cell, and with a cell spoilt."""

    best: float
    helped: dict[tuple[int, int], float]
    spoilt: dict[int, float]


def turnings(ruleset: AvenueRuleset) -> list[list[tuple[int, int]]]:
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


class Outlook:
    """One sheet and one card. `weigh` adds up what each move would gain, and what using each cell would lose."""

    def __init__(
        self, ruleset: AvenueRuleset, drawing: Drawing, hauls: Sequence[Haul], roads: Sequence[int]
    ) -> None:
        self._ruleset, self._drawing, self._hauls, self._roads = ruleset, drawing, hauls, roads
        self._turnings = turnings(ruleset)
        self.gains: defaultdict[tuple[int, int], float] = defaultdict(float)
        self.losses: defaultdict[int, float] = defaultdict(float)
        self.stretches: dict[int, Stretch] = {}
        for cell in drawing:
            if cell not in self.stretches:
                cells = connected(ruleset, drawing, cell)
                self.stretches.update(dict.fromkeys(cells, self._stretch(cells)))

    def _stretch(self, cells: list[int]) -> Stretch:
        neighbors, roads, drawing = self._ruleset.sheet.neighbors, self._ruleset.roads, self._drawing
        ends = [
            (cell, side)
            for cell in cells
            for side in roads[drawing[cell]].sides
            if (beyond := neighbors[cell][side]) is not None and beyond not in drawing
        ]
        return Stretch(sum(1 << cell for cell in cells), sum(self._hauls[cell] for cell in cells), ends)

    def weigh(self, aim: Aim) -> None:
        if stretch := self.stretches.get(aim.root):
            for end in stretch.ends:
                self._credit(self._prospect(aim, [end], stretch.cells, stretch.haul), 1)
        else:
            self._weigh_empty_root(aim)

    def _weigh_empty_root(self, aim: Aim) -> None:
        """Any of its sides may become an end, and each does so about half of the time."""
        haul, by_side = self._hauls[aim.root], []
        for side in range(len(SIDES)):
            cells, joined, ends = self._leave(aim.root, side, 1 << aim.root, haul)
            prospect = self._prospect(aim._replace(depth=aim.depth - 1), ends, cells, joined)
            self._credit(prospect, aim.odds / 2)
            by_side.append(aim.payoff(joined) - aim.payoff(haul) + prospect.best)
        worth = {
            road.number: aim.payoff(haul) + sum(by_side[side] for side in road.sides)
            for road in self._ruleset.roads.values()
        }
        by_waiting = aim.odds * max(worth.values())
        for road in self._roads:
            self.gains[aim.root, road] += worth[road] - by_waiting

    def _credit(self, prospect: _Prospect, share: float) -> None:
        for cell, left in prospect.spoilt.items():
            self.losses[cell] += share * (prospect.best - left)
        for move, value in prospect.helped.items():
            gain = value - prospect.spoilt.get(move[0], prospect.best)
            if gain > 0:
                self.gains[move] += share * gain

    def _leave(self, cell: int, side: int, cells: int, haul: Haul) -> tuple[int, Haul, Iterable[End]]:
        """The cells, haul and loose ends after leaving by `side` and following any road that is met there."""
        beyond = self._ruleset.sheet.neighbors[cell][side]
        if beyond is None or cells >> beyond & 1:
            return cells, haul, ()
        met = self.stretches.get(beyond)
        if met is None:
            return cells, haul, ((cell, side),)
        if opposite(side) in self._ruleset.roads[self._drawing[beyond]].sides:
            return cells | met.cells, haul + met.haul, met.ends
        return cells, haul, ()

    def _prospect(self, aim: Aim, ends: Iterable[End], cells: int, haul: Haul) -> _Prospect:
        neighbors, hauls, in_hand = self._ruleset.sheet.neighbors, self._hauls, self._roads
        payoff, odds = aim.payoff, aim.odds
        ways: list[tuple[float, int]] = [(0, 0)]
        helped: dict[tuple[int, int], float] = {}

        def grow(
            ends: Iterable[End],
            cells: int,
            haul: Haul,
            value: float,
            step: int,
            uses: list[tuple[int, int, float]],
        ) -> None:
            # `uses` are the cells on the way that take the card in hand, each with the value gathered before it.
            chance, before = odds**step, payoff(haul)
            for left, side in ends:
                cell = neighbors[left][side]
                if cell is None or cells >> cell & 1:
                    continue
                for road, way_out in self._turnings[side]:
                    longer, more, loose = self._leave(cell, way_out, cells | 1 << cell, haul + hauls[cell])
                    worth = value + chance * (payoff(more) - before)
                    ways.append((worth, longer))
                    using = [*uses, (cell, road, value)] if road in in_hand else uses
                    for used, drawn, earlier in using:
                        sooner = earlier + (worth - earlier) / odds
                        if sooner > helped.get((used, drawn), 0):
                            helped[used, drawn] = sooner
                    if loose and step < aim.depth:
                        grow(loose, longer, more, worth, step + 1, using)

        grow(ends, cells, haul, 0, 1, [])
        ways.sort(reverse=True)
        best, on_best = ways[0]
        spoilt = {
            cell: next(worth for worth, way in ways if not way >> cell & 1)
            for cell in _members(on_best & ~cells)
            if cell not in self._drawing
        }
        return _Prospect(best, helped, spoilt)


def _members(cells: int) -> Iterable[int]:
    while cells:
        cell = cells.bit_length() - 1
        yield cell
        cells ^= 1 << cell
