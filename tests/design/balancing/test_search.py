"""The search, on playtests whose truth is known."""

from random import Random

import numpy as np
import pytest

import routepress
from bike_park import park
from made_up_playtests import (
    lonely_cards_fail,
    long_tickets_and_first_seats_win,
    made_up_tally,
    only,
    usual_race,
)
from rail_village import ruleset
from routepress.core.errors import Problems
from routepress.design.balancing.changes import changed
from routepress.design.balancing.concerns import Concern, Risks
from routepress.design.balancing.deck_risks import DeckRisks
from routepress.design.balancing.fixed import Fixed
from routepress.design.balancing.forecast import Forecast
from routepress.design.balancing.mends import mends
from routepress.design.balancing.rounds import Card, Deck, Round
from routepress.design.balancing.saving import save_values
from routepress.design.balancing.search import Search, net_values
from routepress.maps.paths import Network
from routepress.simulation.findings import find


def searched(game, world):
    """The best draft, and the games that it took."""
    search, random = Search(game, Fixed(game, Problems()), 2000), Random(1)
    search.run(lambda draft, share: made_up_tally(draft, round(2000 * share), world(draft), random))
    return search.best[0], sum(played.tally.games for played in search.rounds)


def test_an_unfair_game_is_brought_inside_the_limits(tmp_path):
    game, world = ruleset("north-america"), long_tickets_and_first_seats_win
    assert len(find(made_up_tally(game, 2000, world(game)), None)) == 3
    draft, games = searched(game, world)
    assert games <= 15_000
    assert not find(made_up_tally(draft.ruleset, 20_000, world(draft.ruleset)), None)
    save_values(game, net_values(game, draft), tmp_path / "ruleset.yaml", force=False)
    assert routepress.validate(tmp_path) == []
    network = Network(game.map.routes)
    before, after = (sum(network.distance(t.ends) for t in each.tickets) for each in (game, draft.ruleset))
    assert after == pytest.approx(before, rel=0.1)


def test_cards_that_share_routes_are_evened_out_and_most_stay(tmp_path):
    game = ruleset("sacramento")
    assert "ticket-hard" in [f.code for f in find(made_up_tally(game, 2000, lonely_cards_fail(game)), None)]
    draft, _ = searched(game, lonely_cards_fail)
    assert not find(made_up_tally(draft.ruleset, 20_000, lonely_cards_fail(draft.ruleset)), None)
    assert len(set(game.tickets) - set(draft.ruleset.tickets)) <= 12 and draft.ruleset.map == game.map
    save_values(game, net_values(game, draft), tmp_path / "ruleset.yaml", force=False)
    assert routepress.validate(tmp_path) == []


@pytest.mark.parametrize(("code", "step"), [("ticket-strong", -1), ("ticket-weak", 1), ("ticket-hard", 1)])
def test_a_cards_value_moves_only_the_way_that_its_reason_explains(code, step):
    game = ruleset("sacramento")
    risks = Risks(Forecast([Round(made_up_tally(game, 1000, lonely_cards_fail(game)))]), 2000)
    steps = {
        change.values["tickets", number]["points"] - card.points
        for number, card in enumerate(game.tickets[:18])
        for change in mends(game, risks, Concern(code, number, is_found=True), may_swap=False)
        if ("tickets", number) in change.values
    }
    assert steps == {step}


def test_cards_are_weighed_on_the_map_as_it_is_after_a_route_has_gone():
    pairs = ("Gate, to: Pond", "Pond, to: Hill", "Gate, to: Hill", "Cafe, to: Zoo")
    cards = ", ".join(f"{{from: {ends}}}" for ends in pairs)
    game = park(f"rules: {{cards: {{deal: 1}}}}\nscoring: {{points_to_win: 1}}\ntickets: [{cards}]")
    parted = changed(game, {("routes", "Hill - Cafe"): None})
    risks = Risks(Forecast([Round(made_up_tally(game, 1000, usual_race, players=3))]), 2000).after(parted)
    changes = [*mends(parted, risks, Concern("ticket-hard", 0, is_found=True))]
    assert changes and all(change.effect == "known" for change in changes)


def test_a_route_that_was_idle_without_a_card_is_foretold_to_be_so_again():
    game = ruleset("sacramento")
    cards = [*map(Card.of, game.tickets)]
    without = changed(game, {("tickets", 0): {"from": "Pocket", "to": "Fruitridge", "points": 2}})
    before, now = (Deck.of(each, 4).built for each in (without, game))
    name = min(now, key=lambda name: before[name] / now[name])
    rounds = [
        Round(made_up_tally(each, 2000, only("built", name, use)))
        for each, use in ((without, 0), (game, 0.3))
    ]

    def risks(rounds):
        forecast = Forecast(rounds)
        both = [*cards, Card.of(without.tickets[0])]
        decks = np.array([[0, *range(1, len(cards))], [len(cards), *range(1, len(cards))]])
        outlook = forecast.hands.outlook([(card.ends, card.points) for card in both], decks)
        found = DeckRisks(Risks(forecast, 2000), both, game.map.routes).of(decks, outlook)
        return found[:, len(cards) + [*now].index(name)]

    assert max(risks(rounds[1:])) < 0.05
    assert risks(rounds)[0] < 0.05 and risks(rounds)[1] > 0.5


def test_changes_that_make_a_game_worse_are_not_written():
    game, random, played = ruleset("north-america"), Random(1), []

    def play(draft, share):
        """One ticket is a little strong, and any change to the deck ruins the seats."""
        played.append(draft)
        if draft.tickets != game.tickets:
            return made_up_tally(
                draft, 2000, lambda kind, seat: [0.4, 0.1, 0.4, 0.1][seat] if kind == "seat" else None
            )
        return made_up_tally(draft, 2000, only("wins", "Denver - El Paso", 0.31), random)

    search = Search(game, lambda key: key[0] != "tickets", 2000)
    search.run(play)
    assert played[-1].tickets != game.tickets and search.best[0].steps == ()


def test_a_colour_of_pawns_can_be_fixed(write):
    game = routepress.load(write("mine.yaml", "extends: sacramento\nfixed: [pawns.red]"))
    is_fixed = Fixed(game, problems := Problems())
    assert (is_fixed(("pawns", "red")), is_fixed(("pawns", "blue")), [*problems]) == (True, False, [])


def test_a_fair_game_is_left_alone_and_soon():
    draft, games = searched(ruleset("north-america"), lambda _: lambda *_: None)
    assert (draft.steps, games < 8000) == ((), True)


def test_what_is_fixed_or_has_a_caption_is_left_alone(write):
    game = routepress.load(
        write(
            "mine.yaml",
            "extends: north-america\nfixed: [new york - seattle, Miami, rules]\n"
            "tickets: {change: [{from: Denver, to: El Paso, caption: Our first trip}]}",
        )
    )
    kept = {
        t
        for t in game.tickets
        if "Miami" in t.ends or t.points == 22 or ("El Paso" in t.ends and "Denver" in t.ends)
    }
    assert len(kept) > 3
    draft, _ = searched(game, long_tickets_and_first_seats_win)
    assert len(draft.steps) > 3 and kept <= set(draft.ruleset.tickets) and not draft.ruleset.extra_cards


def test_a_guess_that_does_not_help_is_taken_back():
    draft, _ = searched(
        ruleset("north-america"), lambda _: lambda *key: 0.15 if key[1] == "tickets" else None
    )
    assert draft.steps == ()


def test_no_guess_is_played_for_a_style_that_is_only_a_little_behind():
    pieces = set()

    def world(draft):
        pieces.add(draft.pieces)
        return only("style", "tickets", 0.21)

    searched(ruleset("north-america"), world)
    assert pieces == {45}


def test_a_guess_that_helped_only_by_luck_is_taken_back_later():
    game, lucky = ruleset("north-america"), [0.2]

    def world(draft):
        wins = lucky.pop() if lucky and draft.pieces != game.pieces else 0.13
        return only("style", "tickets", wins)

    assert searched(game, world)[0].ruleset.pieces == game.pieces and not lucky


@pytest.mark.parametrize(("wins_a_piece", "pieces"), [(0.012, 41), (0, 37)])
def test_blockers_that_lag_are_given_fewer_pieces_until_they_keep_up_but_twice_at_most(wins_a_piece, pieces):
    def world(draft):
        return only("style", "blocking", 0.19 + wins_a_piece * (45 - draft.pieces))

    assert searched(ruleset("north-america"), world)[0].ruleset.pieces == pieces


def test_seats_that_need_two_changes_at_once_get_them(write):
    game = routepress.load(write("mine.yaml", "extends: north-america\nrules: {extra_cards: [0, 0, 1, 1]}"))

    def world(draft):
        ahead = [extra - due for extra, due in zip(draft.extra_cards, (0, 1, 1, 2), strict=False)]
        return lambda kind, seat: 0.25 + 0.05 * (ahead[seat] - sum(ahead) / 4) if kind == "seat" else None

    assert searched(game, world)[0].ruleset.extra_cards == (0, 1, 1, 2)


def test_what_validate_warns_of_is_mended_too(write):
    rows = routepress.load("avenue").to_json()["sheet"]
    rows[5], rows[6] = ["."] * 6, ["purple castle", ".", ".", "farm F", ".", "."]
    rows[4][3:5] = [".", "."]
    game = routepress.load(write("bare.yaml", f"extends: avenue\nsheet: {rows}"))
    assert "starved-farm" in [warning.code for warning in routepress.validate(game)]
    draft, _ = searched(game, lambda _: lambda *_: None)
    assert sorted(map(str, draft.ruleset.sheet.cells)) == sorted(map(str, game.sheet.cells))
    warnings = " ".join(warning.message for warning in routepress.validate(game))
    assert all(step.why in warnings for step in draft.steps)
    save_values(game, net_values(game, draft), None, force=False)
    assert "starved-farm" not in [warning.code for warning in routepress.validate(game.source.file)]


def test_a_ticket_that_a_house_rule_names_is_fixed(write):
    rule = "{title: Our trip, text: Whoever holds El Paso - Denver goes first.}"
    game = routepress.load(write("mine.yaml", f"extends: north-america\nhouse_rules: [{rule}]"))
    is_fixed = Fixed(game, Problems())
    assert [t.name for n, t in enumerate(game.tickets) if is_fixed(("tickets", n))] == ["Denver - El Paso"]
