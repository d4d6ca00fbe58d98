"""A finding's cause and mend, on playtests whose truth is known."""

import pytest

import routepress
from made_up_playtests import (
    lonely_cards_fail,
    made_up_tally,
    only,
    usual_race,
)
from rail_village import ruleset
from routepress.design.balancing.acceptance import design_warnings
from routepress.design.balancing.advice import Adviser
from routepress.design.balancing.changes import changed
from routepress.design.balancing.saving import save_values
from routepress.maps.paths import Network
from routepress.simulation.contract import Ending
from routepress.simulation.design_checks import design_checks
from routepress.simulation.findings import find


def test_a_hard_card_that_is_fixed_is_helped_by_leading_another_past_it(write):
    card = "Cal Expo - Fruitridge"
    game = routepress.load(write("mine.yaml", f"extends: sacramento\nfixed: [{card}]"))
    number = [ticket.name for ticket in game.tickets].index(card)
    tally = made_up_tally(game, 2000, lambda *key: only("completed", card, 0.25)(*key) or usual_race(*key))
    after = changed(game, Adviser(tally).change("ticket-hard", number).values)
    assert after.tickets[number] == game.tickets[number]
    (new,) = set(after.tickets) - set(game.tickets)
    assert "Fruitridge" in Network(game.map.routes).way(new.ends)


@pytest.mark.parametrize(
    ("fixed", "games", "words"), [("", 350, "Swap "), ("tickets", 1000, "Take out the route")]
)
def test_an_idle_bike_route_always_gets_advice(write, fixed, games, words):
    game = routepress.load(write("mine.yaml", f"extends: sacramento\nfixed: [{fixed}]"))
    (finding,) = find(made_up_tally(game, games, only("built", "Haggin Oaks - Cal Expo", 0)), None, Adviser)
    assert words in finding.message


def test_a_small_table_leaves_the_later_seats_head_starts_alone():
    game = ruleset("seattle-fair-start")
    tally = made_up_tally(
        game, 4000, lambda kind, seat: [0.6, 0.4][seat] if kind == "seat" else None, players=2
    )
    (extras,) = Adviser(tally).change("seat-unfair", 0).values.values()
    assert extras[1] > 1 and extras[2:] == [1, 2]


def test_all_the_advice_of_one_playtest_can_be_followed_together():
    game = ruleset("sacramento")
    adviser = Adviser(made_up_tally(game, 2000, lonely_cards_fail(game)))
    values, clashes = {}, 0
    for number in range(0, 36, 3):
        change = adviser.change("ticket-hard", number)
        clashes += "clashes" in adviser("ticket-hard", number)
        assert all(values.get(key, new) == new for key, new in change.values.items())
        values |= change.values
    assert not clashes and not design_warnings(changed(game, values))


def test_each_way_of_not_ending_gets_its_own_mend(write):
    game = routepress.load(
        write("mine.yaml", "extends: sacramento\npawns: {red: 8}\nscoring: {points_to_win: 25}")
    )
    tally = made_up_tally(game, 100, lambda *_: None)
    tally.endings.update(
        {Ending("locked_up", "", finished=False): 9, Ending("out_of_cards", "", finished=False): 5}
    )
    locked, out = (finding.message for finding in find(tally, None, Adviser))
    assert "Set pawns.red to 31" in locked and "Set scoring.points_to_win to 18" in out


CARD = ruleset("sacramento").tickets[0].name
LAST = ruleset("switzerland").tickets[-1].name
LANE = ruleset("sacramento").map.routes[0].name


@pytest.mark.parametrize(
    ("name", "truth", "code", "words"),
    [
        ("north-america", only("seat", 3, 0.18), "seat-unfair", "Set rules.extra_cards to [0, "),
        (
            "north-america",
            only("style", "tickets", 0.4),
            "style-uneven",
            "One thing to try: set rules.pieces",
        ),
        (
            "north-america",
            only("wins", "Denver - El Paso", 0.5),
            "ticket-strong",
            "It pays 4 for 4 spaces in 2",
        ),
        (
            "north-america",
            only("wins", "New York - Seattle", 0.16),
            "ticket-weak",
            "It pays 22 for 20 spaces",
        ),
        ("north-america", only("kept", "Denver - El Paso", 0.02), "ticket-shunned", "Denver - El Paso"),
        (
            "north-america",
            only("completed", "Denver - El Paso", 0.4),
            "ticket-hard",
            "Santa Fe a second track",
        ),
        ("north-america", only("built", "Dallas - El Paso", 0), "route-idle", "the route Dallas - El Paso"),
        ("switzerland", only("wins", LAST, 0.15), "ticket-weak", LAST),
        ("sacramento", only("seat", 0, 0.32), "seat-unfair", "Set rules.pawns.extra to [0, "),
        ("sacramento", only("completed", CARD, 0.4), "ticket-hard", f"Swap {CARD} for "),
        ("sacramento", only("built", LANE, 0.005), "route-idle", "Swap "),
        ("sacramento", only("style", "saver", 0.36), "style-uneven", "Set rules.pawns.place to 3, not 2."),
        ("avenue", only("style", "castles", 0.4), "style-uneven", "One thing to try: "),
        ("avenue", only("completed", "Farm A", 0.4), "ticket-hard", " the grapes of r"),
    ],
)
def test_a_finding_names_a_change_that_validate_accepts(tmp_path, name, truth, code, words):
    tally = made_up_tally(ruleset(name), 4000, truth, players=ruleset(name).players.nearest(4))
    (finding,) = find(tally, None, Adviser)
    assert finding.code == code and words in finding.message
    worst = max((check for check in design_checks(tally, None) if check.code == code), key=lambda c: c.size)
    change = Adviser(tally).change(code, worst.number)
    save_values(ruleset(name), change.values, tmp_path / "ruleset.yaml", force=False)
    assert routepress.diff(name, tmp_path) and routepress.validate(tmp_path) == []


@pytest.mark.parametrize("code", ["ticket-strong", "ticket-weak"])
def test_a_finding_that_may_be_luck_still_names_a_change(code):
    adviser = Adviser(made_up_tally(ruleset("london"), 1000, lambda *_: None))
    assert all(adviser.change(code, number) for number in range(0, 20, 4))


def test_an_idle_route_that_must_stay_as_it_is_gets_a_ticket(write):
    game = routepress.load(write("mine.yaml", "extends: north-america\nfixed: [routes]"))
    tally = made_up_tally(game, 1000, only("built", "New York - Washington", 0))
    number = [route.name for route in game.map.routes].index("New York - Washington")
    (new,) = set(changed(game, Adviser(tally).change("route-idle", number).values).tickets) - set(
        game.tickets
    )
    way = " ".join(Network(game.map.routes).way(new.ends))
    assert "New York Washington" in way or "Washington New York" in way


def test_a_card_that_is_strong_for_being_overpriced_is_given_its_usual_value():
    game = ruleset("sacramento")
    game = changed(game, {("tickets", 0): game.data["tickets"][0] | {"points": 3}})

    def truth(kind, subject):
        return {"wins": 0.5, "completed": 0.7}.get(kind) if getattr(subject, "name", "") == CARD else None

    (finding,) = find(made_up_tally(game, 1000, truth), None, Adviser)
    assert finding.message.endswith(f"Make {CARD} worth 1 point, not 3.")


def test_the_expert_stays_out_of_uneven_styles():
    tally = made_up_tally(ruleset("north-america"), 2000, only("style", "expert", 0.5), bots="expert,tickets")
    assert find(tally, None) == []


def test_a_game_that_stalls_is_given_fewer_pieces():
    tally = made_up_tally(ruleset("north-america"), 100, lambda *_: None)
    tally.endings[Ending("passes", "everyone passed", stalled=True)] = 5
    (finding,) = find(tally, None, Adviser)
    assert finding.message.endswith("Set rules.pieces to 38, not 45.")


def test_an_idle_route_with_a_tag_is_never_taken_out(write):
    tagged = "map: {routes: {change: [{from: Dallas, to: El Paso, tags: [desert]}]}}"
    game = routepress.load(write("mine.yaml", f"extends: north-america\n{tagged}"))
    (finding,) = find(made_up_tally(game, 1000, only("built", "Dallas - El Paso", 0)), None, Adviser)
    assert "Make the route Dallas - El Paso gray" in finding.message
