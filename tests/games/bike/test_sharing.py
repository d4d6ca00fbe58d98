"""The forecast of how cards share routes, on a line of places and against the bots."""

from statistics import correlation

import numpy as np
import pytest

import routepress
from bike_park import SACRAMENTO, park
from routepress.games.bike.design.sharing import SharedRoutes

LINE = """
map:
  routes:
    - {from: Gate, to: Pond, spaces: [red, blue]}
    - {from: Pond, to: Hill, spaces: [red, blue]}
    - {from: Hill, to: Cafe, spaces: [red, blue]}
    - {from: Cafe, to: Zoo, spaces: [red, blue]}
"""
WEST, EAST = (("Gate", "Pond"), 1), (("Zoo", "Cafe"), 1)


def outlook(game, *cards):
    return [rows[0] for rows in SharedRoutes(game).outlook(cards, np.arange(len(cards))[None])]


def test_two_cards_that_mirror_each_other_fare_alike_and_leave_the_middle_empty():
    chances, built = outlook(park(LINE), WEST, EAST)
    assert chances == pytest.approx([1, 1])
    assert built[0] == pytest.approx(built[3]) and built[0] > 0.5 and not built[1:3].any()


@pytest.mark.parametrize("cards", [(WEST, EAST, (("Gate", "Hill"), 2)), ((WEST[0], 2), EAST)])
def test_a_card_is_easier_if_another_shares_its_way_or_it_pays_more(cards):
    (west, east, *_), _ = outlook(park(LINE), *cards)
    assert west > 1.05 * east


def test_decks_that_are_weighed_together_do_not_sway_each_other():
    cards = [(card.ends, card.points) for card in SACRAMENTO.tickets]
    together = SharedRoutes(SACRAMENTO).outlook(cards, np.array([range(20), range(16, 36)]))
    for rows, alone in zip(together, outlook(SACRAMENTO, *cards[16:]), strict=True):
        assert rows[1] == pytest.approx(alone)


def test_it_foretells_which_cards_the_bots_complete_and_which_routes_they_build():
    tally = routepress.playtest(SACRAMENTO, games=250, jobs=1).tally
    chances, built = outlook(SACRAMENTO, *((card.ends, card.points) for card in SACRAMENTO.tickets))
    assert correlation(chances.tolist(), [goal.completed.value for goal in tally.goals]) > 0.65
    assert correlation(built.tolist(), [use.value for _, use in tally.route_use()]) > 0.65
