"""Avenue's bots. They share one way of looking ahead, and differ in what they care about."""

from collections.abc import Iterator, Mapping
from functools import cache
from random import Random
from typing import NamedTuple

from routepress.games.avenue.boxes import to_beat
from routepress.games.avenue.outlook import Aim, Haul, Outlook
from routepress.games.avenue.play import Draw, Move, Pass, Peek, View
from routepress.games.avenue.roads import open_cells
from routepress.games.avenue.rules import AvenueRuleset
from routepress.simulation.contract import RANDOM_STYLE, BotClass, RandomBot

_FIELD = 1 << 14
_GREEN, _PURPLE, _LATER_FARM, _GREEN_CASTLE, _PURPLE_CASTLE = (_FIELD**place for place in range(5))
_CASTLES = {"green": _GREEN_CASTLE, "purple": _PURPLE_CASTLE}


class Taste(NamedTuple):
    """What a style cares about, in points."""

    farm: float = 1.0
    """For each point that this round's farm would score."""
    restraint: float = 0.5
    """The share of an early farm's lead that is discounted, because the next farm must beat it."""
    long_road: float = 0.3
    """For a grape on the main road, for each round to come."""
    later_farm: float = 0.5
    """For a grape joined to a farm whose round may come."""
    castle: float = 1.0
    side_aims: float = 0.5
    patience: float = 0.7
    """The odds of getting a wanted road before the game ends, at the start."""
    haste: float = 0.6
    """The same before the round ends."""
    peek_below: float = 0.5
    """A card that gains less is given up for a peek."""
    whim: float = 0.2
    """Chance in each choice, so that two bots with the same cards draw different sheets."""
    depth: int = 4
    farm_depth: int = 3
    side_depth: int = 2
    next_farm: float = 0.7


class Planner:
    """Grows one long road, and joins each round's farm to it."""

    taste = Taste()

    def decide(self, view: View, random: Random) -> Move:
        cells = open_cells(view.ruleset, view.drawing)
        if not cells:
            return Pass()
        hauls = _hauls(view)
        outlook = Outlook(view.ruleset, view.drawing, hauls, view.roads)
        for aim in self._aims(view, outlook):
            outlook.weigh(aim)
        # A road that serves no aim is best drawn where little is lost under it.
        sheet, whim = view.ruleset.sheet, self.taste.whim
        gain, cell, road = max(
            (
                outlook.gains.get((cell, road), 0)
                - outlook.losses.get(cell, 0)
                + whim * (random.random() - sheet.cells[cell].grapes()),
                cell,
                road,
            )
            for cell in cells
            for road in view.roads
        )
        return Peek() if view.peeks_left and gain < self.taste.peek_below else Draw(cell, road)

    def _aims(self, view: View, outlook: Outlook) -> Iterator[Aim]:
        ruleset, taste = view.ruleset, self.taste
        sheet = ruleset.sheet
        rounds_left = ruleset.rounds - len(view.farms)
        yellow_left = ruleset.yellow_cards - view.yellow_turned
        above = to_beat(ruleset, view.boxes)
        restraint = taste.restraint * rounds_left / ruleset.rounds if ruleset.must_beat else 0
        later_share = rounds_left / max(1, len(sheet.farms) - len(view.farms))

        @cache
        def this_round(haul: Haul) -> float:
            grapes = haul % _FIELD + haul // _PURPLE % _FIELD
            if grapes <= above:
                return taste.farm * 0.2 * grapes
            return taste.farm * (ruleset.penalty + grapes - 2 * restraint * (grapes - above))

        @cache
        def in_the_end(haul: Haul) -> float:
            green, purple, farms, green_castle, purple_castle = (
                haul // _FIELD**place % _FIELD for place in range(5)
            )
            for_farms = taste.long_road * rounds_left + taste.later_farm * later_share * farms
            return (green + purple) * for_farms + taste.castle * (
                green * green_castle + purple * purple_castle
            )

        @cache
        def aside(haul: Haul) -> float:
            return taste.side_aims * in_the_end(haul)

        @cache
        def next_round(haul: Haul) -> float:
            return taste.next_farm * (haul % _FIELD + haul // _PURPLE % _FIELD + ruleset.penalty)

        farm = sheet.farms[view.farms[-1]]
        yield Aim(farm, this_round, _odds(taste.haste, yellow_left / ruleset.yellow_cards), taste.farm_depth)
        time_left = (rounds_left + yellow_left / ruleset.yellow_cards) / ruleset.rounds
        odds = _odds(taste.patience, time_left)
        main = max(
            outlook.stretches,
            key=lambda c: in_the_end(outlook.stretches[c].haul) if outlook.stretches[c].ends else 0,
            default=farm,
        )
        yield Aim(main, in_the_end, odds, taste.depth)
        on_main = outlook.stretches[main].cells if main in outlook.stretches else 0
        if view.next_farm:
            yield Aim(sheet.farms[view.next_farm], next_round, odds, taste.farm_depth)
        later = [cell for letter, cell in sheet.farms.items() if rounds_left and letter not in view.farms]
        for cell in [*later, *sheet.castles.values()]:
            if not on_main >> cell & 1 and taste.side_aims:
                yield Aim(cell, aside, odds, taste.side_depth)


def _odds(at_first: float, time_left: float) -> float:
    return max(0.02, at_first * time_left**0.3)


def _hauls(view: View) -> list[Haul]:
    return [
        cell.green * _GREEN
        + cell.purple * _PURPLE
        + (_LATER_FARM if cell.farm and cell.farm not in view.farms else 0)
        + (_CASTLES[cell.castle] if cell.castle else 0)
        for cell in view.ruleset.sheet.cells
    ]


def styles(ruleset: AvenueRuleset) -> Mapping[str, BotClass]:
    return {"planner": Planner, RANDOM_STYLE: RandomBot}
