"""`routepress balance`, with real games on a small map."""

import json
import signal

import pytest

import routepress
from bike_park import PARK
from rail_village import VILLAGE
from routepress.design.balancing.outcome import outcome_text

RACE = f"{PARK.read_text()}rules: {{actions_per_turn: 3}}  # a quick game\nscoring: {{points_to_win: 3}}\n"
RIGGED = VILLAGE.read_text().replace("  hand: 4\n", "  hand: 1\n  extra_cards: [8, 0]\n")
QUICK = ("--games", 8, "--jobs", 1)


@pytest.fixture
def overpriced(write):
    return write(
        "park/ruleset.yaml", RACE.replace("Cafe, to: Zoo, points: 1}", "Cafe, to: Zoo, points: 3}  # mine")
    )


def test_it_prints_each_change_and_keeps_comments(run, overpriced, tmp_path):
    before = overpriced.read_text()
    outcome = run("balance", overpriced, "--out", tmp_path / "new", *QUICK)
    assert outcome.exit_code == 0
    assert "Make Cafe - Zoo worth 1 point, not 3." in outcome.stdout
    assert "Validate warned that Cafe - Zoo is worth 3" in outcome.stdout
    assert "The last check, 8 games on the fresh seed" in outcome.stdout
    assert "Round 1 of at most 10: 4 games" in outcome.stderr
    assert "{from: Cafe, to: Zoo, points: 1}  # mine" in (tmp_path / "new" / "ruleset.yaml").read_text()
    assert overpriced.read_text() == before


def test_real_games_get_fairer(run, write):
    path = write("village.yaml", f"{RIGGED}fixed: [tickets, routes, rules.pieces]\n")
    outcome = run("balance", path, "--in-place", "--players", 2, "--games", 60, "--jobs", 1, "--json")
    (seats,) = json.loads(outcome.stdout)["changes"]
    assert seats["change"].startswith("Set rules.extra_cards to ")
    assert abs(seats["before"] - 0.5) > abs(seats["after"] - 0.5) + 0.1


def test_what_is_not_mended_is_said_and_anyone_can_repeat_the_last_check(write):
    path = write("village.yaml", f"{RIGGED}fixed: [tickets, routes, rules]\n")
    balanced = routepress.balance(path, in_place=True, players=2, games=60, jobs=1)
    again = routepress.playtest(path, games=60, players=2, seed=balanced.check_seed, jobs=1)
    assert (balanced.changes, balanced.written, balanced.findings) == ([], [], again.findings)
    assert "That is fixed, so balance will not do it." in outcome_text(balanced).replace("\n     ", " ")


def test_ctrl_c_keeps_the_best_so_far(overpriced):
    def interrupt(progress):
        if progress == (2, 1, 4):
            signal.raise_signal(signal.SIGINT)

    balanced = routepress.balance(overpriced, in_place=True, games=8, jobs=1, on_game=interrupt)
    assert (balanced.interrupted, balanced.games, balanced.written) == (True, 5, [overpriced])
    assert "{from: Cafe, to: Zoo, points: 1}  # mine" in overpriced.read_text()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["seattle", "--in-place"], "seattle is bundled"),
        (["seattle"], "Give either --out DIR or --in-place"),
        (["seattle", "--out", "park"], "pass --force"),
        (["park", "--out", "park", "--force"], "this command reads this file"),
        (["park", "--out", "park/ruleset.yaml/new"], "ruleset.yaml is a file"),
        (["park", "--in-place", "--players", 9], "not 9"),
        (["typo.yaml", "--in-place"], 'typo.yaml:2:9: there is no "Gate - Pnod" to keep fixed. Did you mean'),
        (["germany", "--out", "new"], "scoring"),
    ],
)
def test_it_refuses_before_it_plays(run, write, overpriced, monkeypatch, arguments, words):
    monkeypatch.chdir(write("typo.yaml", "extends: ./park\nfixed: [Gate - Pnod]\n").parent)
    before = overpriced.read_text()
    outcome = run("balance", *arguments)
    assert outcome.exit_code and words in outcome.stderr and "Round" not in outcome.stderr
    assert overpriced.read_text() == before
