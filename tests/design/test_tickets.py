import csv
import json
from collections import Counter
from itertools import pairwise

import pytest

import routepress
from routepress.maps.paths import Network


def deck(run, *arguments):
    return list(csv.DictReader(run("tickets", *arguments).stdout.splitlines()))


@pytest.mark.parametrize("name", ["north-america", "europe", "seattle"])
@pytest.mark.parametrize("seed", [0, 1])
def test_a_deck_is_valued_by_shortest_way_spread_out_and_uses_every_place(run, name, seed):
    board = routepress.load(name).map
    network, rows = Network(board.routes), deck(run, name, "--count", 30, "--seed", seed)
    pairs, points = [(row["from"], row["to"]) for row in rows], [int(row["points"]) for row in rows]
    assert points == [network.distance(ends) for ends in pairs]
    assert len(set(pairs)) == 30
    assert {end for ends in pairs for end in ends} == {place.name for place in board.places}
    assert max(points) >= 2.4 * min(points)
    assert len(set(points)) >= 9


def test_no_corridor_is_busier_than_in_the_published_deck(run):
    ruleset = routepress.load("north-america")
    network = Network(ruleset.map.routes)

    def busiest(pairs):
        ways = [network.way(ends) for ends in pairs]
        load = Counter(ruleset.map.route_between(*leg) for way in ways for leg in pairwise(way))
        return max(count / route.tracks for route, count in load.items())

    made = [(row["from"], row["to"]) for row in deck(run, "north-america")]
    assert busiest(made) <= busiest(ticket.ends for ticket in ruleset.tickets)


@pytest.mark.parametrize("name", ["europe", "seattle", "sacramento"])
def test_a_made_deck_serves_its_game(run, write, name):
    write("deck.csv", run("tickets", name).stdout)
    outcome = run("validate", write("mine.yaml", f"extends: {name}\ntickets: deck.csv"), "--json")
    assert json.loads(outcome.stdout)["problems"] == []


def test_decks_have_their_games_own_values(run):
    assert {row["points"] for row in deck(run, "sacramento")} == {"1", "2", "3"}
    assert Counter(row["transit"] for row in deck(run, "seattle")) == {"bus": 20, "train": 20}
    assert deck(run, "europe", "--seed", 1) == deck(run, "europe", "--seed", 1) != deck(run, "europe")


def test_a_deck_can_replace_the_file_that_the_shell_has_just_emptied(run, write):
    write("deck.csv", "")
    assert (
        len(deck(run, write("mine.yaml", "extends: north-america\ntickets: deck.csv"), "--count", 20)) == 20
    )


def test_a_formula_stays_text_in_csv_and_reads_back(run, write, tmp_path):
    run("new", "ruleset", tmp_path / "mine", "--places", write("places.csv", "name\n=1+1\n@SUM(A1)\nB\nC"))
    ruleset = routepress.load(tmp_path / "mine")
    cells = [cell for row in deck(run, tmp_path / "mine") for cell in row.values()]
    assert {"'=1+1", "'@SUM(A1)"} <= set(cells)
    assert [place.name for place in ruleset.map.places][:2] == ["=1+1", "@SUM(A1)"]


def test_more_tickets_than_pairs_is_refused(run):
    assert "only 630 pairs" in run("tickets", "north-america", "--count", 631).stderr
    assert run("tickets", "avenue").exit_code == 1
