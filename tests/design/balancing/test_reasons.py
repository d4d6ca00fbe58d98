"""How `balance` tells its changes, their reasons and their figures."""

from random import Random

import pytest

import routepress
from made_up_playtests import (
    lonely_cards_fail,
    made_up_tally,
    only,
)
from rail_village import ruleset
from routepress.core.errors import Problems
from routepress.design.balancing.changes import Change, changed, in_words, route_change
from routepress.design.balancing.concerns import Concern
from routepress.design.balancing.figures import Figure
from routepress.design.balancing.fixed import Fixed
from routepress.design.balancing.outcome import made_changes
from routepress.design.balancing.rounds import Round
from routepress.design.balancing.search import Draft, Search, Step


def test_a_change_for_another_cards_sake_says_so_and_gives_that_cards_figures():
    game, random = ruleset("sacramento"), Random(1)
    search = Search(game, Fixed(game, Problems()), 2000)
    search.run(lambda draft, share: made_up_tally(draft, 1000, lonely_cards_fail(draft), random))
    draft = search.best[0]
    last = made_up_tally(draft.ruleset, 2000, lonely_cards_fail(draft.ruleset))
    made = made_changes(game, draft, search.rounds, last)
    assert len(made) == len(set(game.tickets) - set(draft.ruleset.tickets))
    helped = [
        (each, each.reason.removeprefix("It was changed to help ").split(", which")[0]) for each in made
    ]
    rates = {goal.name: record.completed.value for goal, record in last.goals_with_records()}
    stayed = [(each, name) for each, name in helped if name in rates]
    assert stayed and all(each.after == rates[name] and name not in each.change for each, name in stayed)


def told(game, *steps, tallies):
    """The changes as `balance` prints them, for steps of a change and the finding that called for it."""
    draft = Draft(game)
    for played, (values, why) in enumerate(steps, 1):
        reason = why if isinstance(why, str) else Figure.of(tallies[played - 1], Concern(*why))
        step = Step(Change(values), reason, played, Change({}))
        draft = Draft(changed(draft.ruleset, values), (*draft.steps, step))
    last = made_up_tally(draft.ruleset, 1000, lambda *_: None)
    return made_changes(game, draft, [*map(Round, tallies)], last)


def test_each_change_is_told_with_its_own_reason_and_its_own_tickets_figures():
    game = ruleset("north-america")
    old, route = game.data["tickets"][0], game.map.routes[0]
    tallies = [made_up_tally(game, 1000, only("completed", game.tickets[0].name, r)) for r in (0.3, 0.3, 0.5)]
    doubled, swapped = told(
        game,
        ({("tickets", 0): old | {"points": old["points"] + 1}}, "it is worth too little"),
        (route_change(game, route, colors=["gray", "red"]).values, ("ticket-hard", 0)),
        ({("tickets", 0): {"from": "Miami", "to": "Raleigh", "points": 6}}, ("ticket-hard", 0)),
        tallies=tallies,
    )
    assert (doubled.before, doubled.after) == (0.3, 0.5)
    assert swapped.change.startswith("Swap ") and swapped.reason.endswith(" was too hard.")
    assert swapped.after == 0.9


@pytest.mark.parametrize(
    ("code", "truth", "words"),
    [
        ("ticket-weak", {"wins": 0.15}, "was too weak"),
        ("ticket-weak", {"wins": 0.21}, "was nearly too weak"),
        ("ticket-weak", {"wins": 0.27}, "was at risk of becoming too weak"),
        ("route-idle", {"built": 0}, "was too seldom built"),
        ("route-idle", {"built": 0.04}, "was nearly too seldom built"),
    ],
)
def test_a_reason_agrees_with_the_figure_beside_it(code, truth, words):
    game = ruleset("north-america")
    values = {("tickets", 0): game.data["tickets"][0] | {"points": 10}}
    (made,) = told(
        game, (values, (code, 0)), tallies=[made_up_tally(game, 1000, lambda kind, _: truth.get(kind))]
    )
    assert words in made.reason


def test_a_head_start_of_nothing_is_no_change():
    game = ruleset("north-america")
    steps = [({("rules", "extra_cards"): extras}, "x") for extras in ([0, 1, 1, 2], [0, 0, 0, 0])]
    assert told(game, *steps, tallies=[made_up_tally(game, 100, lambda *_: None)]) == []


def test_a_swap_points_to_the_note_that_it_keeps(write):
    game = routepress.load(
        write(
            "mine.yaml",
            "extends: sacramento\ntickets: {change: [{from: McKinley Park, to: Woodlake, note: We met}]}",
        )
    )
    number, entry = next((n, entry) for n, entry in enumerate(game.data["tickets"]) if "note" in entry)
    assert 'its note "We met"' in in_words(game, {("tickets", number): entry | {"to": "Bryte"}})


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ({(0, 4): "1p", (0, 1): "."}, "move the grapes of r1c2 (1p) to r1c5"),
        ({(0, 1): "2g", (0, 3): "1p"}, "exchange the grapes of r1c2 (1p) and r1c4 (2g)"),
        ({(0, 1): ".", (0, 3): "1p"}, "empty r1c2, and make r1c4 hold 1p"),
    ],
)
def test_a_change_to_a_sheet_is_told_as_a_move(cells, words):
    assert in_words(ruleset("avenue"), {("sheet", *at): cell for at, cell in cells.items()}) == words
