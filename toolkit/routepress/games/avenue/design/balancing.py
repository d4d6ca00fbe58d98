"""The changes that suit an Avenue sheet. Cells exchange their grapes, so that the sheet keeps them all."""

from collections.abc import Callable, Iterator
from heapq import nlargest
from itertools import combinations, product
from statistics import fmean

from routepress.core.phrases import counted
from routepress.design.balancing.changes import SHEET, Change
from routepress.design.balancing.contract import IsFixed
from routepress.games.avenue.design import fair_shares
from routepress.games.avenue.design.fairness import NEAR, grapes_near
from routepress.games.avenue.rules import AvenueRuleset
from routepress.games.avenue.rules.sheet import Cell, Sheet, steps
from routepress.simulation.contract import Ending

_MOST_OFFERED = 40
_MOST_EXCHANGES = 10


def head_start(ruleset: AvenueRuleset) -> None:
    """Everyone draws the same roads at the same time."""


def for_ending(ruleset: AvenueRuleset, ending: Ending) -> Iterator[Change]:
    """The deck always runs out."""
    return iter(())


def why_hard(ruleset: AvenueRuleset, goal: int) -> str:
    near = [grapes_near(ruleset.sheet, cell) for cell in ruleset.sheet.farms.values()]
    return (
        f"It has {counted(near[goal], 'grape')} within {NEAR} steps, and the average farm {fmean(near):.0f}."
    )


def for_hard_goal(ruleset: AvenueRuleset, goal: int) -> Iterator[Change]:
    """Grapes come nearer to the farm, from where the other farms miss them least."""
    sheet = ruleset.sheet
    farms = list(sheet.farms.values())
    own = farms.pop(goal)

    def worth(grapes: Cell, cell: int) -> float:
        others = sum(_nearness(sheet, farm, cell) for farm in farms) / max(len(farms), 1)
        return grapes.grapes() * (_nearness(sheet, own, cell) - others)

    return _best_exchanges(sheet, worth)


def for_style(ruleset: AvenueRuleset, style: str, *, is_ahead: bool) -> Iterator[Change]:
    """Grapes move between the castles and the farms."""
    sheet, towards_castles = ruleset.sheet, 1 if (style == "castles") != is_ahead else -1

    def worth(grapes: Cell, cell: int) -> float:
        near = (grapes.grapes(color) * _nearness(sheet, at, cell) for color, at in sheet.castles.items())
        return towards_castles * sum(near)

    return (change._replace(effect="guess") for change in _best_exchanges(sheet, worth))


def for_warnings(ruleset: AvenueRuleset, is_fixed: IsFixed) -> Iterator[Change]:
    """More and more exchanges, each the one that most evens the sheet out."""
    sheet = ruleset.sheet
    fields = _fields(sheet)
    free = [cell for cell in fields if not is_fixed((SHEET, *sheet.position(cell)))]
    cells = list(sheet.cells)
    for _ in range(_MOST_EXCHANGES if len(free) > 1 else 0):
        pulls: dict[int, dict[str | None, float]] = {cell: {} for cell in fields}
        for share in fair_shares(Sheet(sheet.columns, tuple(cells)), fields):
            for cell in share.cells:
                pulls[cell][share.color] = pulls[cell].get(share.color, 0) - share.weight * share.excess

        def worth(grapes: Cell, cell: int, pulls: dict[int, dict[str | None, float]] = pulls) -> float:
            return sum(grapes.grapes(color) * pull for color, pull in pulls[cell].items())

        for a, b in _ranked(cells, free, worth)[:1]:
            cells[a], cells[b] = cells[b], cells[a]
            yield _change(sheet, dict(enumerate(cells)))


def _nearness(sheet: Sheet, a: int, b: int) -> float:
    return 0.5 ** steps(sheet.columns, a, b)


def _fields(sheet: Sheet) -> list[int]:
    return [index for index, cell in enumerate(sheet.cells) if not cell.farm and not cell.castle]


def _best_exchanges(sheet: Sheet, worth: Callable[[Cell, int], float]) -> Iterator[Change]:
    for a, b in _ranked(list(sheet.cells), _fields(sheet), worth):
        yield _change(sheet, {a: sheet.cells[b], b: sheet.cells[a]})


def _ranked(cells: list[Cell], free: list[int], worth: Callable[[Cell, int], float]) -> list[tuple[int, int]]:
    """The exchanges that gain most, if `worth` is what some grapes are worth in a cell."""
    table = {(grapes, cell): worth(grapes, cell) for grapes, cell in product(set(cells), free)}
    gains = (
        (table[cells[a], b] + table[cells[b], a] - table[cells[a], a] - table[cells[b], b], a, b)
        for a, b in combinations(free, 2)
    )
    return [(a, b) for gain, a, b in nlargest(_MOST_OFFERED, gains) if gain > 0]


def _change(sheet: Sheet, cells: dict[int, Cell]) -> Change:
    return Change(
        {(SHEET, *sheet.position(n)): str(cell) for n, cell in cells.items() if cell != sheet.cells[n]}
    )
