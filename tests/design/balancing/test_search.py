"""The search and the findings' advice, on playtests whose truth is known."""

from random import Random

import pytest

import routepress
from bike_park import park
from made_up_playtests import lonely_cards_fail, long_tickets_and_first_seats_win, made_up_tally
from rail_village import ruleset
from routepress.core.errors import Problems
from routepress.design.balancing.advice import Adviser
from routepress.design.balancing.changes import changed, in_words
from routepress.design.balancing.concerns import Concern, Risks
from routepress.design.balancing.fixed import Fixed
from routepress.design.balancing.forecast import Forecast
from routepress.design.balancing.mends import mends
from routepress.design.balancing.outcome import made_changes
from routepress.design.balancing.rounds import Round
from routepress.design.balancing.saving import save_values
from routepress.design.balancing.search import Search, net_values
from routepress.maps.paths import Network
from routepress.simulation.contract import Ending
from routepress.simulation.design_checks import design_checks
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


def test_a_hard_card_that_is_fixed_is_helped_by_leading_another_past_it(write):
    card = "Cal Expo - Fruitridge"
    game = routepress.load(write("mine.yaml", f"extends: sacramento\nfixed: [{card}]"))
    number = [ticket.name for ticket in game.tickets].index(card)
    tally = made_up_tally(game, 2000, lambda *key: only("completed", card, 0.25)(*key) or usual_race(*key))
    after = changed(game, Adviser(tally).change("ticket-hard", number).values)
    assert after.tickets[number] == game.tickets[number]
    (new,) = set(after.tickets) - set(game.tickets)
    assert "Fruitridge" in Network(game.map.routes).way(new.ends)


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


@pytest.mark.parametrize(
    ("fixed", "games", "words"), [("", 350, "Swap "), ("tickets", 1000, "Take out the route")]
)
def test_an_idle_bike_route_always_gets_advice(write, fixed, games, words):
    game = routepress.load(write("mine.yaml", f"extends: sacramento\nfixed: [{fixed}]"))
    (finding,) = find(made_up_tally(game, games, only("built", "Haggin Oaks - Cal Expo", 0)), None, Adviser)
    assert words in finding.message


def test_cards_are_weighed_on_the_map_as_it_is_after_a_route_has_gone():
    pairs = ("Gate, to: Pond", "Pond, to: Hill", "Gate, to: Hill", "Cafe, to: Zoo")
    cards = ", ".join(f"{{from: {ends}}}" for ends in pairs)
    game = park(f"rules: {{cards: {{deal: 1}}}}\nscoring: {{points_to_win: 1}}\ntickets: [{cards}]")
    parted = changed(game, {("routes", "Hill - Cafe"): None})
    risks = Risks(Forecast([Round(made_up_tally(game, 1000, usual_race, players=3))]), 2000).after(parted)
    changes = [*mends(parted, risks, Concern("ticket-hard", 0, is_found=True))]
    assert changes and all(change.effect == "known" for change in changes)


def usual_race(kind, _):
    return 0.4 if kind == "completed" else None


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


def only(kind, name, rate):
    return lambda *asked: rate if (asked[0], getattr(asked[1], "name", asked[1])) == (kind, name) else None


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


def test_the_expert_stays_out_of_uneven_styles():
    tally = made_up_tally(ruleset("north-america"), 2000, only("style", "expert", 0.5), bots="expert,tickets")
    assert find(tally, None) == []


def test_a_game_that_stalls_is_given_fewer_pieces():
    tally = made_up_tally(ruleset("north-america"), 100, lambda *_: None)
    tally.endings[Ending("passes", "everyone passed", stalled=True)] = 5
    (finding,) = find(tally, None, Adviser)
    assert finding.message.endswith("Set rules.pieces to 38, not 45.")
