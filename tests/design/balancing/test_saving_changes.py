"""Whatever way a ruleset is written, its files come to say just what was tried in memory."""

import json

import openpyxl
import pytest
import yaml

import routepress
from routepress.design.balancing.changes import changed, value_at
from routepress.design.balancing.saving import save_values
from routepress.design.editing.yaml_text import YamlText

PLACES = """\
  places:
    - {name: Ash, x: 40, y: 40}
    - {name: St. Béa, x: 120, y: 40}
    - {name: Cedar, x: 120, y: 140}
    - {name: Elm, x: 40, y: 140}
"""
HEAD = f"""\
# My town
extends: north-america
players: {{max: 2}}
rules:
  pieces: 6  # few
  tickets: {{deal: 1, keep: 1}}
map:
  scenery: none
{PLACES}"""
TABLES = {
    "ruleset.yaml": f"{HEAD}  routes: routes.csv\ntickets: tickets.csv  # the deck\n",
    "routes.csv": "From;To;Length;Colour\r\nAsh;St. Béa;2;red\r\nSt. Béa;Cedar;3;gray\r\n"
    "Cedar;Elm;2;green\r\nElm;Ash;3;blue\r\nAsh;Cedar;4;red\r\nElm;Cedar;2;white\r\nCedar;Ash;4;black",
    "tickets.csv": "from,to,value,note\nAsh,Cedar,4,# first\nElm,Ash,3,\nCedar,Elm,2,\n",
}
LISTS = {
    "ruleset.yaml": f"""{HEAD}  routes:
    - from: Ash
      to: St. Béa
      length: 2
      color:
      - red
    # the hill
    - {{from: St. Béa, to: Cedar, length: 3, colors: gray}}
    - {{from: Cedar, to: Elm, length: 2, colors: [green, white]}}
    - {{from: Elm, to: Ash, length: 3, colors: [blue]}}
    - from: Ash
      to: Cedar
      length: 4
      colors: [red, black]  # the old road
tickets:
  - {{from: Ash, to: Cedar, value: 4}}  # first
  - {{start: Elm, end: Ash, points: 3}}
  - {{from: Cedar, to: Elm, points: 2}}
"""
}
BASE = {f"base/{name}": text for name, text in TABLES.items()}
VARIANT = BASE | {"ruleset.yaml": "extends: ./base/ruleset.yaml  # as it was\nrules:\n  hand: 3\n"}
CHANGED_VARIANT = BASE | {
    "ruleset.yaml": """extends: ./base/ruleset.yaml
map:
  routes:
    change:
      - {from: Cedar, to: Ash, length: 5}  # longer
tickets: {change: values.csv}
""",
    "values.csv": "from,to,points\nAsh,Elm,5\nAsh,Cedar,3\n",
}


def every_kind_of_change(ruleset):
    def entry(*key, **values):
        return {key: value_at(ruleset, key) | values}

    return {
        **entry("tickets", 0, points=6),
        **entry("tickets", 1, **{"from": "Elm", "to": "St. Béa", "points": 5}),
        **entry("routes", "Ash - St. Béa", colors=["red", "yellow"], bend=20),
        **entry("routes", "Cedar - Elm", colors=["gray", "gray"], length=3),
        ("routes", "Ash - Cedar"): None,
        ("rules", "extra_cards"): [0, 1],
        ("rules", "pieces"): 7,
    }


def essence(ruleset):
    data = ruleset.to_json()
    tickets = sorted(json.dumps(ticket, sort_keys=True) for ticket in data.get("tickets", ()))
    return data | {"name": None, "tickets": tickets}


def comments(text):
    return [line.partition("#")[2] for line in text.splitlines() if "#" in line]


@pytest.mark.parametrize("in_place", [True, False])
@pytest.mark.parametrize("files", [TABLES, LISTS, VARIANT, CHANGED_VARIANT])
def test_the_files_say_what_was_tried_and_keep_their_comments(write, tmp_path, files, in_place):
    paths = {write(f"town/{name}", text): text for name, text in files.items()}
    ruleset = routepress.load(tmp_path / "town")
    values = every_kind_of_change(ruleset)
    folder = tmp_path / ("town" if in_place else "new")
    save_values(ruleset, values, None if in_place else folder / "ruleset.yaml", force=False)
    assert essence(routepress.load(folder)) == essence(changed(ruleset, values))
    assert comments((folder / "ruleset.yaml").read_text()) == comments(files["ruleset.yaml"])
    untouched = [path for path in paths if not in_place or path.parent.name == "base"]
    assert [path.read_bytes().decode() for path in untouched] == [paths[path] for path in untouched]


def test_a_table_stays_a_table_as_its_owner_wrote_it(write, tmp_path):
    for name, text in TABLES.items():
        write(f"town/{name}", text)
    ruleset = routepress.load(tmp_path / "town")
    save_values(ruleset, every_kind_of_change(ruleset), tmp_path / "new" / "ruleset.yaml", force=False)
    assert (tmp_path / "new" / "tickets.csv").read_bytes().decode() == (
        "\ufefffrom,to,value,note\nAsh,Cedar,6,# first\nElm,St. Béa,5,\nCedar,Elm,2,\n"
    )
    assert (tmp_path / "new" / "routes.csv").read_bytes().decode().split("\r\n") == [
        "From;To;Length;Colour;bend",
        "Ash;St. Béa;2;red;20",
        "Ash;St. Béa;2;yellow;20",
        "St. Béa;Cedar;3;gray",
        "Cedar;Elm;3;gray;",
        "Elm;Ash;3;blue",
        "Elm;Cedar;3;gray;",
        "",
    ]


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("sacramento-market", {("rules", "pawns", "extra"): [0, 1], ("pawns", "red"): 40}),
        ("avenue", {("sheet", 0, 1): ".", ("sheet", 0, 4): "1p"}),
    ],
)
def test_a_bundled_game_gets_a_variant(tmp_path, name, values):
    ruleset = routepress.load(name)
    save_values(ruleset, values, tmp_path / "ruleset.yaml", force=False)
    assert [path.name for path in tmp_path.iterdir()] == ["ruleset.yaml"]
    assert f"extends: {name}\n" in (tmp_path / "ruleset.yaml").read_text()
    assert essence(routepress.load(tmp_path)) == essence(changed(ruleset, values))


def test_only_the_changed_cells_of_a_sheet_are_written_again(write):
    rows = routepress.load("avenue").data["sheet"]
    lines = [f"  - [{',  '.join(row)}]  # row\n" for row in rows[:-1]] + [f"  - {' | '.join(rows[-1])}\n"]
    path = write("mine.yaml", text := f"extends: avenue\nsheet:\n{''.join(lines)}")
    save_values(routepress.load(path), {("sheet", 0, 1): ".", ("sheet", 0, 4): "1p"}, None, force=False)
    assert path.read_text() == text.replace("1p,  farm A,  2g,  .,  ", ".,   farm A,  2g,  1p, ")


SHARED = f"""{HEAD}  routes:
    - {{from: Ash, to: St. Béa, length: &two 2, colors: &one [red]}}
    - {{from: St. Béa, to: Cedar, length: 3, colors: *one}}  # the hill
    - {{length: *two, from: Cedar, to: Elm, colors: [green, white]}}
    - &old
      from: Ash
      to: Cedar
      length: 4
      colors: [red, black]
      note: "wet, in winter: #1"
    - {{<<: *old, from: Elm, to: Ash, length: 3}}
tickets: [{{from: Ash, to: Cedar, points: &four 4, note: *two}}, &mine {{from: Elm, to: Ash, points: *four}},
  {{<<: *mine, to: Cedar, caption: Our trip}}]
"""


def test_a_value_that_yaml_shares_changes_in_one_place_alone(write):
    path = write("town.yaml", SHARED)
    ruleset = routepress.load(path)
    values = every_kind_of_change(ruleset)
    save_values(ruleset, values, None, force=False)
    assert essence(routepress.load(path)) == essence(changed(ruleset, values))
    assert "length: &two 2" in path.read_text() and "note: *two" in path.read_text()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("pawns: {deal: &n 2, draw: *n, place: *n}", "pawns: {deal: &n 2, draw: *n, place: 3}"),
        ("pawns: {place: &n 2, draw: *n}", "pawns: {place: 3, draw: 2}"),
        ("cards: &few {deal: 1}\n  pawns: *few", "cards: &few {deal: 1}\n  pawns: {deal: 1, place: 3}"),
        ("<<: {pawns: {deal: 1}}", "<<: {pawns: {deal: 1, place: 3}}"),
    ],
)
def test_an_alias_is_written_out_only_if_it_must_be(write, before, after):
    path = write("mine.yaml", f"extends: sacramento\nrules:\n  {before}\n")
    save_values(routepress.load(path), {("rules", "pawns", "place"): 3}, None, force=False)
    assert path.read_text() == f"extends: sacramento\nrules:\n  {after}\n"


def test_points_that_were_left_out_are_written_wherever_the_map_would_give_others(write, tmp_path):
    deck = "from,to\nAsh,Cedar\nElm,Ash\nCedar,Elm\nSt. Béa,Elm\n"
    for name, text in (TABLES | {"tickets.csv": deck}).items():
        write(name, text)
    values = {
        ("tickets", 1): {"from": "Ash", "to": "St. Béa", "points": 3},
        ("routes", "Ash - Cedar"): None,
    }
    save_values(routepress.load(tmp_path), values, None, force=False)
    assert [ticket.points for ticket in routepress.load(tmp_path).tickets] == [4, 3, 2, 5]
    assert (tmp_path / "tickets.csv").read_text().endswith("\nCedar,Elm\nSt. Béa,Elm\n")


@pytest.mark.parametrize("in_place", [True, False])
@pytest.mark.parametrize("slip", ["points: 5", "pints: 6"])
def test_files_that_would_not_say_what_was_tried_are_put_back(write, tmp_path, monkeypatch, in_place, slip):
    path, earlier = write("town.yaml", SHARED), write("new/ruleset.yaml", "extends: seattle\n")
    ruleset, as_text = routepress.load(path), YamlText.__str__
    monkeypatch.setattr(YamlText, "__str__", lambda text: as_text(text).replace("points: 6", slip))
    values = {("tickets", 0): ruleset.data["tickets"][0] | {"points": 6}}
    with pytest.raises(routepress.RoutepressError, match="by hand: make Ash - Cedar worth 6 points, not 4"):
        save_values(ruleset, values, None if in_place else earlier, force=True)
    assert (path.read_text(), earlier.read_text()) == (SHARED, "extends: seattle\n")
    assert sorted(tmp_path.rglob("*.*")) == [earlier, path]


def test_each_sheet_of_a_workbook_gets_only_its_own_changes(write, tmp_path):
    book = openpyxl.Workbook()
    for name, between in (("routes", ";"), ("tickets", ",")):
        sheet = book.create_sheet(name)
        for line in TABLES[f"{name}.csv"].splitlines():
            sheet.append(line.split(between))
    book.save(tmp_path / "all.xlsx")
    path = write("town.yaml", f"{HEAD}  routes: all.xlsx\ntickets: all.xlsx\n")
    ruleset = routepress.load(path)
    values = every_kind_of_change(ruleset)
    save_values(ruleset, values, None, force=False)
    assert essence(routepress.load(path)) == essence(changed(ruleset, values))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("pieces: 6", "trains: 6"),
        ("{from: Ash, to: Cedar, value: 4}", "{<<: {value: 4}, from: Ash, to: Cedar}"),
        ("{from: Ash, to: Cedar, value: 4}", "from: Ash\n    to: Cedar"),
        ("      - red\n", "      # as painted\n      - red  # bright\n"),
        ("      length: 4\n", "      length: 4  # steep\n      note: 'lane #2'\n"),
    ],
)
def test_however_it_is_typed_the_values_are_right_and_no_comment_is_lost(write, before, after):
    path = write("town.yaml", text := LISTS["ruleset.yaml"].replace(before, after))
    ruleset = routepress.load(path)
    values = every_kind_of_change(ruleset)
    save_values(ruleset, values, None, force=False)
    assert essence(routepress.load(path)) == essence(changed(ruleset, values))
    assert comments(path.read_text()) == [comment for comment in comments(text) if comment != "2'"]


@pytest.mark.parametrize(
    "typed",
    ["remove: Denver - El Paso", "add: &mine\n    - # a well-known trip\n      {from: Omaha, to: Boston}"],
)
def test_a_list_is_added_to_however_it_starts(write, typed):
    path = write("mine.yaml", f"extends: north-america\ntickets:\n  {typed}\n")
    ruleset = routepress.load(path)
    values = {("tickets", 0): {"from": "Miami", "to": "Raleigh", "points": 6}}
    save_values(ruleset, values, None, force=False)
    assert essence(routepress.load(path)) == essence(changed(ruleset, values))


def test_a_sheet_that_is_a_block_of_text_stays_one(write):
    rows = "".join(f"  {' | '.join(row)}\n" for row in routepress.load("avenue").data["sheet"])
    path = write("mine.yaml", text := f"extends: avenue\ngrid: |\n{rows}title: Hills\n")
    save_values(routepress.load(path), {("sheet", 0, 1): ".", ("sheet", 0, 4): "1p"}, None, force=False)
    assert path.read_text() == text.replace("1p | farm A | 2g | .", ". | farm A | 2g | 1p")


def test_json_stays_json(write):
    path = write("town.json", json.dumps(yaml.safe_load(LISTS["ruleset.yaml"]), indent=2))
    ruleset = routepress.load(path)
    save_values(ruleset, every_kind_of_change(ruleset), None, force=False)
    assert len(json.loads(path.read_text())["map"]["routes"]) == 4
