"""The forecast of a ticket's hands, against hands worked out by hand and against the bots."""

from statistics import correlation, fmean

import numpy as np
import pytest

import routepress
from rail_village import ruleset
from routepress.design.balancing.changes import changed
from routepress.games.rail.design.hands import OpeningHands

LINE = """
extends: north-america
players: {min: 2, max: 2}
rules: {pieces: 30, tickets: {deal: 2, keep: 1}}
map:
  scenery: none
  places: [{name: A}, {name: B}, {name: C}, {name: D}, {name: E}, {name: F}]
  routes:
    - {from: A, to: B, length: 2, colors: [red]}
    - {from: B, to: C, length: 2, colors: [blue]}
    - {from: C, to: D, length: 3, colors: [green]}
    - {from: D, to: E, length: 3, colors: [black]}
    - {from: E, to: F, length: 3, colors: [white]}
tickets:
  - {from: A, to: C, points: 9}
  - {from: A, to: B, points: 9}
  - {from: D, to: F, points: 12}
  - {from: E, to: F, points: 9}
"""


def holdings(game):
    hands = OpeningHands(game, 4)
    return [hands.holding(ticket.ends, ticket.points, ticket.long) for ticket in game.tickets]


def test_a_poor_ticket_is_kept_only_beside_one_that_shares_its_way(write):
    hands = OpeningHands(routepress.load(write("line.yaml", LINE)), 2)
    poor, rich = (hands.holding(("B", "C"), points, long=False) for points in (1, 9))
    assert (poor.kept, rich.kept) == (1 / 4, 1)
    # The poor one is held with A - C, for 10 points. The rich one with each of the four, for 18.75.
    assert rich.worth["ticket points"] / poor.worth["ticket points"] == pytest.approx(18.75 / 10)
    # Its way is apart from those of D - F and E - F.
    assert rich.worth["parts"] / poor.worth["parts"] == pytest.approx(1.5)


@pytest.mark.parametrize("name", ["north-america", "europe"])
def test_it_foretells_which_tickets_the_bots_keep_and_win_with(name):
    game = ruleset(name)
    foretold, goals = holdings(game), routepress.playtest(game, games=250, jobs=1).tally.goals
    assert fmean(abs(own.kept - goal.kept.value) for own, goal in zip(foretold, goals, strict=True)) < 0.08
    assert correlation([sum(own.worth.values()) for own in foretold], [g.wins.value for g in goals]) > 0.4


@pytest.mark.parametrize("name", ["north-america", "europe"])
def test_what_one_ticket_does_to_the_rest_is_told_without_dealing_them_again(name):
    game = ruleset(name)
    number = max(range(len(game.tickets)), key=lambda n: game.tickets[n].points)
    old = game.tickets[number]
    richer = changed(game, {("tickets", number): game.data["tickets"][number] | {"points": old.points + 10}})
    before, after = holdings(game), holdings(richer)
    kept, worth = np.array([[own.kept, sum(own.worth.values())] for own in before]).T
    pulls = [(own.worth_beside - own.kept_beside * worth) / kept for own in (before[number], after[number])]
    dealt_again = np.array([sum(own.worth.values()) for own in after]) - worth
    told, found = (np.delete(each, number).mean() for each in (pulls[1] - pulls[0], dealt_again))
    assert found > 0.3 and told == pytest.approx(found, rel=0.3)
